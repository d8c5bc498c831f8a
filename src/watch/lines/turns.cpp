#include "watch/lines/turns.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "watch/lines/expressions.hpp"
#include "watch/spaces/placement.hpp"

namespace starstep::lines {
namespace {

/// The calls and the rounds of loops that are under way, as the beats of a step go by.
class Nesting {
 public:
  struct Round {
    Turn turn;
    std::size_t depth = 0;  ///< How many calls are under way in it.
    bool has_state = false;
    bool is_by_offset = false;  ///< Only an offset has told its state so far.
  };

  explicit Nesting(const Trail& trail) : trail_(trail), calls_{trail.search.roles.search} {}

  void pass(Tick tick) {
    const SiteId site = trail_.site(tick);
    const SiteRole role = trail_.role(tick);
    const SiteId function = trail_.function_of(site);
    if (has_left_ && calls_.size() > 1) calls_.pop_back();
    has_left_ = role == SiteRole::Return || role == SiteRole::Yield;
    end_calls(tick);
    const auto known = std::ranges::find(calls_.rbegin(), calls_.rend(), function);
    if (role != SiteRole::Function && known != calls_.rend()) {
      calls_.erase(known.base(), calls_.end());
      end_calls(tick);
      while (is_in_own_loop() &&
             (site == open_.back().turn.site || !trail_.is_inside(site, open_.back().turn.site)))
        end_round(tick);
    } else {
      // A generator goes on when the loop over it has finished a round.
      if (role != SiteRole::Function && trail_.is_generator(function)) {
        while (is_in_own_loop() && std::ranges::any_of(open_, &Round::has_state)) end_round(tick);
      }
      calls_.push_back(function);
    }
    if (role == SiteRole::Function || (role == SiteRole::Loop && site != trail_.search.roles.loop))
      open_.push_back({{.site = site, .beats = {tick, tick}}, calls_.size()});
  }

  /// The round that a carrier's value belongs to: the one that has a state, or else the innermost loop's.
  /// Outside all loops, a parameter makes a turn of its call.
  Round* owner(bool is_parameter) {
    const auto taken = std::ranges::find_if(open_, &Round::has_state);
    if (taken != open_.end()) return &*taken;
    const auto loop =
        std::find_if(open_.rbegin(), open_.rend(), [&](const Round& round) { return is_loop(round); });
    if (loop != open_.rend()) return &*loop;
    return is_parameter && !open_.empty() ? &open_.back() : nullptr;
  }

  std::vector<Turn> finish(Tick end) {
    while (!open_.empty()) end_round(end);
    return std::move(turns_);
  }

 private:
  bool is_loop(const Round& round) const { return trail_[round.turn.site].role == SiteRole::Loop; }
  bool is_in_own_loop() const {
    return !open_.empty() && open_.back().depth == calls_.size() && is_loop(open_.back());
  }
  void end_calls(Tick tick) {
    while (!open_.empty() && open_.back().depth > calls_.size()) end_round(tick);
  }
  void end_round(Tick tick) {
    open_.back().turn.beats.end = tick;
    if (open_.back().has_state) turns_.push_back(open_.back().turn);
    open_.pop_back();
  }

  const Trail& trail_;
  std::vector<SiteId> calls_;
  std::vector<Round> open_;
  std::vector<Turn> turns_;
  bool has_left_ = false;  ///< The last beat left its function.
};

/// Whether the round only looked at an edge of other states, as a loop over a list of all edges does. Such a
/// round compares the current state with another end than the neighbor, and never finds the two equal.
bool is_of_other_edge(const Trail& trail, const Turn& turn, Datum current) {
  bool has_other_end = false;
  for (const Tick tick : Stretch{turn.beats.begin + 1, turn.beats.end}.ticks()) {
    if (trail.role(tick) != SiteRole::Compared || trail.role(tick - 1) != SiteRole::Compared ||
        trail.site(tick - 1) + 1 != trail.site(tick))
      continue;
    const Datum left = trail.value(tick - 1);
    const Datum right = trail.value(tick);
    if (left == current && right == current) return false;
    if (has_other_end || (left != current && right != current)) continue;
    const Tick side = left == current ? tick : tick - 1;
    const std::vector<std::string_view> names = names_in(trail.tape.site_at(side).text);
    has_other_end = trail.value(side) != turn.state && names.size() == 1 &&
                    trail.loop_of(trail.site(side)) == turn.site &&
                    trail.assignment(names.front(), side) >= turn.beats.begin;
  }
  return has_other_end;
}

}  // namespace

Turns::Turns(const Trail& trail) : trail_(trail), carriers_(trail.tape.sites.size()) {
  constexpr int kMostSamples = 40;
  const Followed& search = trail.search;
  std::vector<bool> is_seen(search.states.size());
  std::map<Carrier, int> votes;
  int samples = 0;
  for (EventId id = 0; id < search.events.size(); ++id) {
    const SeenEvent& event = trail.event(id);
    const bool is_new = !is_seen[event.state];
    is_seen[event.state] = true;
    if (!is_new || event.act == Act::Pop || event.parent == kNoState) continue;
    const auto to = pair_in(trail.tape.data, search.states[event.state]);
    const auto from = pair_in(trail.tape.data, search.states[event.parent]);
    if (to && from)
      reach_ = std::max({reach_, std::abs((*to)[0] - (*from)[0]), std::abs((*to)[1] - (*from)[1])});
    if (samples == kMostSamples) continue;
    ++samples;
    for (const Carrier& carrier : carriers_of(id)) ++votes[carrier];
  }
  // The map's order puts a state before an offset, and the numbers as they stand before the swapped ones.
  for (const auto& [carrier, count] : votes) {
    if (10 * count >= 9 * samples) carriers_[carrier.last].push_back(carrier);
  }
}

/// The carriers that held the pushed state before its push. A variable of the loop that pushes must still
/// hold it.
std::vector<Turns::Carrier> Turns::carriers_of(EventId push) const {
  constexpr Tick kLongest = 20'000;
  constexpr std::size_t kPartners = 3;
  const std::optional<EventId> pop = trail_.pop_of(push);
  if (!pop) return {};
  const Tick end = trail_.event(push).tick;
  const Datum current = trail_.state_of(*pop);
  const Datum pushed = trail_.state_of(push);
  const bool is_pair = pair_in(trail_.tape.data, pushed).has_value();
  std::map<Carrier, bool> held;
  std::vector<SiteId> numbers;  // The variables that were given a number, the latest first.
  for (const Tick tick :
       Stretch{std::max(trail_.event(*pop).tick, end - std::min(end, kLongest)), end}.ticks()) {
    const SiteId variable = trail_.variable_of(trail_.site(tick));
    if (variable == kNoSite) continue;
    const SiteId loop = trail_.loop_of(trail_.site(tick));
    const bool must_last = loop != trail_.search.roles.loop && trail_.spans(loop, trail_.event(push).where);
    const auto attempt = [&](Carrier carrier) {
      bool& holds = held[carrier];
      holds = (holds && !must_last) || carried(carrier, tick, current) == pushed;
    };
    attempt({.last = variable});
    if (!is_pair) continue;
    std::vector<SiteId> partners{kNoSite};
    if (trail_.number(tick)) {
      std::erase(numbers, variable);
      partners.clear();
      for (const SiteId other : numbers) {
        if (other < variable && trail_.function_of(other) == trail_.function_of(variable) &&
            partners.size() < kPartners)
          partners.push_back(other);
      }
      numbers.insert(numbers.begin(), variable);
    }
    for (const SiteId partner : partners) {
      for (const int way : {0, 1, 2, 3}) attempt({way >= 2, way % 2 == 1, variable, partner});
    }
  }
  std::vector<Carrier> found;
  for (const auto& [carrier, holds] : held) {
    if (holds) found.push_back(carrier);
  }
  return found;
}

std::optional<Datum> Turns::carried(const Carrier& carrier, Tick tick, Datum current) const {
  Data& data = trail_.tape.data;
  if (carrier.first == kNoSite && !carrier.is_offset && !carrier.is_swapped) return trail_.state(tick);
  std::optional<std::array<double, 2>> numbers;
  if (carrier.first == kNoSite) {
    numbers = pair_in(data, trail_.value(tick));
  } else if (const std::optional<Tick> other = trail_.assignment(trail_[carrier.first].name, tick);
             other && trail_.number(*other) && trail_.number(tick)) {
    numbers = {*trail_.number(*other), *trail_.number(tick)};
  }
  const std::optional<std::array<double, 2>> base = pair_in(data, current);
  if (!numbers || !base) return std::nullopt;
  if (carrier.is_swapped) std::swap((*numbers)[0], (*numbers)[1]);
  const double share = carrier.is_offset ? 1 : 0;
  return data.add_sequence(std::array{data.add_number((*numbers)[0] + share * (*base)[0]),
                                      data.add_number((*numbers)[1] + share * (*base)[1])});
}

bool Turns::is_in_reach(Datum state, Datum current) const {
  const auto to = pair_in(trail_.tape.data, state);
  const auto from = pair_in(trail_.tape.data, current);
  // Twice the longest move leaves room for the moves that the search never made.
  return !to || !from ||
         std::max(std::abs((*to)[0] - (*from)[0]), std::abs((*to)[1] - (*from)[1])) <= 2 * reach_;
}

std::vector<Turn> Turns::of_step(EventId pop) const {
  const Datum current = trail_.state_of(pop);
  const Stretch step = trail_.expansion(pop);
  Nesting nesting(trail_);
  for (const Tick tick : step.ticks()) {
    nesting.pass(tick);
    const SiteId variable = trail_.variable_of(trail_.site(tick));
    if (variable == kNoSite || carriers_[variable].empty()) continue;
    const Carrier& carrier = carriers_[variable].front();
    Nesting::Round* const round = nesting.owner(trail_.role(tick) == SiteRole::Parameter);
    if (round == nullptr || (round->has_state && (carrier.is_offset || !round->is_by_offset))) continue;
    const std::optional<Datum> state = carried(carrier, tick, current);
    // A helper that is given the current state says nothing of the neighbor.
    if (!state || (state == current && trail_.role(tick) == SiteRole::Parameter) ||
        !is_in_reach(*state, current))
      continue;
    round->turn.state = *state;
    round->has_state = true;
    round->is_by_offset = carrier.is_offset;
  }
  std::vector<Turn> turns = nesting.finish(step.end);
  std::erase_if(turns, [&](const Turn& turn) { return is_of_other_edge(trail_, turn, current); });
  return turns;
}

Turn Turns::of_push(EventId push, const std::vector<Turn>& of_its_step) const {
  const Tick tick = trail_.event(push).tick;
  const auto found =
      std::ranges::upper_bound(of_its_step, tick, {}, [](const Turn& turn) { return turn.beats.end; });
  if (found != of_its_step.end() && found->beats.contains(tick)) return *found;
  const Tick begin = push > 0 ? trail_.event(push - 1).tick + 1 : trail_.search.begin;
  return {trail_.state_of(push), kNoSite, {std::min(begin, tick), tick + 1}};
}

Turn Turns::of_push(EventId push) const {
  const std::optional<EventId> pop = trail_.pop_of(push);
  return of_push(push, pop ? of_step(*pop) : std::vector<Turn>());
}

bool hands_on(const Trail& trail, const Turn& turn) {
  const std::optional<Tick> last = turn.beats.last([&](Tick tick) {
    const bool is_own = trail.function_of(trail.site(tick)) == trail.function_of(turn.site);
    return (is_own && trail.is_branch(tick)) || trail.role(tick) == SiteRole::Change ||
           trail.role(tick) == SiteRole::Yield;
  });
  return last && !trail.is_branch(*last);
}

const Turn* last_turn_of(Datum state, const std::vector<Turn>& turns) {
  const auto length = [](const Turn& turn) { return turn.beats.end - turn.beats.begin; };
  const Turn* found = nullptr;
  for (const Turn& turn : turns) {
    if (turn.state == state &&
        (found == nullptr || found->site != turn.site || length(turn) >= length(*found)))
      found = &turn;
  }
  return found;
}

}  // namespace starstep::lines
