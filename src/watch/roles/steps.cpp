#include "watch/roles/steps.hpp"

#include <map>
#include <set>

namespace starstep {
namespace {

/// Notes each object on the way from an entry to its state, since the program may name the state by any of
/// them.
void note_objects(Tape& tape, Followed& search, const ListOp& op, StateId state) {
  const Part& way = search.state_form.front();
  for (std::size_t hops = 0; hops <= way.size(); ++hops) {
    const Datum part = part_of(tape, op.entry, std::span(way).first(hops), op.tick).value_or(Datum::None);
    const Datum identity = identity_of(tape.data, part);
    if (tape.data.kind(identity) == DatumKind::Reference) search.state_ids[identity] = state;
  }
}

/// The site that holds the state which a round expands, as `current` does. A program that removes an entry
/// only after expanding it shows its last choice only there.
SiteId site_of_current(const Steps& steps) {
  constexpr std::size_t kStepsTried = 30;
  const std::size_t tried = std::min(steps.all.size(), kStepsTried);
  SiteId best = kNoSite;
  for (const SiteRole role : {SiteRole::Variable, SiteRole::Compared}) {
    for (const SiteId site : steps.index.active(role, steps.all.front().begin, steps.all[tried - 1].end)) {
      const auto holds_it = [&](const SeenStep& step) {
        const std::span<const Tick> ticks = steps.index.ticks(site, step.begin, step.end);
        // A scan that begins with its first entry may never assign another.
        return ticks.empty()
                   ? role == SiteRole::Variable && steps.all.size() > 1
                   : steps.state_of(steps.tape.beats[ticks.back()].value, ticks.back()) == step.state();
      };
      const ListRound& last = steps.use.rounds.back();
      if (std::ranges::all_of(std::span(steps.all).first(tried), holds_it) &&
          !steps.index.ticks(site, last.begin, last.end).empty())
        best = site;
    }
  }
  return best;
}

/// The start of a search that never puts it in the open list. It is in the variable that holds the next state
/// when that is expanded.
std::optional<Datum> unqueued_start(const Steps& steps) {
  Tape& tape = steps.tape;
  const std::vector<ListRound>& rounds = steps.use.rounds;
  const auto next =
      std::find_if(rounds.begin() + 1, rounds.end(), [](const ListRound& one) { return !one.adds.empty(); });
  if (next == rounds.end() || rounds.front().adds.empty()) return std::nullopt;
  const auto state_of = [&](const ListOp& op) {
    return value_of_parts(tape, op.entry, steps.search.state_form, op.tick);
  };
  const std::optional<Datum> taken = state_of(next->takes.front());
  if (!taken) return std::nullopt;
  const Followed model{.roles = {}, .states = {*taken}, .state_form = steps.search.state_form};
  const auto name_at = [&](Tick tick) {
    const Site& site = tape.site_at(tick);
    if (site.role == SiteRole::Stored) return tape.sites[site.parent].text;
    if (site.role == SiteRole::Key) return site.text;
    return site.role == SiteRole::Variable || site.role == SiteRole::Parameter ? site.name : std::string();
  };
  std::set<std::string> names;
  for (Tick tick = rounds.front().adds.back().tick; tick < next->adds.front().tick; ++tick) {
    if (!name_at(tick).empty() && state_in(tape, model, tape.beats[tick].value, tick) == taken)
      names.insert(name_at(tick));
  }
  for (Tick tick = rounds.front().adds.front().tick; tick-- > steps.use.begin;) {
    if (!names.contains(name_at(tick))) continue;
    const std::optional<Datum> state = state_in(tape, model, tape.beats[tick].value, tick);
    if (state && std::ranges::count(rounds.front().adds, state, state_of) == 0) return state;
  }
  return std::nullopt;
}

/// The entry that the last round chose and did not remove.
std::optional<Queued> last_choice(const Steps& steps) {
  const SiteId site = steps.all.empty() ? kNoSite : site_of_current(steps);
  if (site == kNoSite) return std::nullopt;
  const ListRound& round = steps.use.rounds.back();
  // The same variable may go on to walk back along the path.
  const std::span<const Tick> ticks = steps.index.ticks(site, round.begin, round.end);
  const Tick tick = steps.tape.sites[site].role == SiteRole::Compared ? ticks.front() : ticks.back();
  const StateId state = steps.state_of(steps.tape.beats[tick].value, tick);
  if (state == kNoState) return std::nullopt;
  return Queued{{tick, Datum::None, kNoChange, steps.tape.line_of(site)}, state};
}

/// Moves a pop whose entry was removed after its expansion to where that entry was chosen.
void move_to_choice(const Steps& steps, Queued& take, Tick begin, Tick first_push) {
  const Tape& tape = steps.tape;
  for (Tick tick = begin; tick < first_push; ++tick) {
    const SiteId site = tape.beats[tick].site;
    if (tape.sites[site].role != SiteRole::Variable ||
        tape.enclosing(site, SiteRole::Function) != steps.use.function ||
        tape.enclosing(site, SiteRole::Loop) == kNoSite)
      continue;
    // The variable of a scan passes over the entry too.
    const bool is_of_loop = tape.sites[tape.sites[site].parent].role == SiteRole::Loop &&
                            tape.sites[tape.sites[site].parent].line == tape.sites[site].line;
    if (is_of_loop || steps.state_of(tape.beats[tick].value, tick) != take.state) continue;
    take.op.tick = tick;
    take.op.where = tape.line_of(site);
    return;
  }
  take.op.tick = begin;
}

/// A neighbor's turn begins with a round of the loop around its push, or else after the push before it.
void mark_turns(Steps& steps) {
  const std::vector<SiteId> loops = steps.index.active(SiteRole::Loop, steps.use.begin, steps.use.end);
  std::map<SourceLine, SiteId> loop_of_line;
  for (std::size_t i = 1; i < steps.pushes.size(); ++i) {
    Queued& push = steps.pushes[i];
    push.turn = std::max(steps.pushes[i - 1].op.tick, steps.all[push.step].takes.back().op.tick);
    const auto [loop, is_new] = loop_of_line.emplace(push.op.where, kNoSite);
    for (std::size_t k = 0; is_new && k < loops.size(); ++k) {
      if (lies_in(steps.tape, loops[k], push.op.where)) loop->second = loops[k];
    }
    if (loop->second == kNoSite) continue;
    const std::span<const Tick> rounds = steps.index.ticks(loop->second, push.turn, push.op.tick);
    if (!rounds.empty()) push.turn = rounds.back();
  }
}

}  // namespace

StateId Steps::state_of(Datum value, Tick tick) const {
  const StateId known = search.id_of(identity_of(tape.data, value));
  return known != kNoState ? known : search.id_of(state_in(tape, search, value, tick));
}

std::optional<Datum> state_in(Tape& tape, const Followed& search, Datum value, Tick tick) {
  const Data& data = tape.data;
  if (const auto known = search.state_ids.find(identity_of(tape.data, value));
      known != search.state_ids.end())
    return search.states[known->second];
  const Datum model = search.states.front();
  const auto is_alike = [&](std::optional<Datum> state) {
    if (!state || data.kind(*state) != data.kind(model)) return false;
    const auto kind_of = [&](Datum item) { return data.kind(item); };
    return !search.has_one_shape ||
           std::ranges::equal(data.items(*state), data.items(model), {}, kind_of, kind_of);
  };
  if (data.kind(value) != DatumKind::Reference && data.kind(value) != DatumKind::Record) {
    if (const std::optional<Datum> plain = plain_value(tape, value, tick); is_alike(plain)) return plain;
  }
  const std::size_t hops = search.state_form.front().size();
  for (std::size_t skipped = 0; skipped < hops + (search.state_form.size() == 1 ? 1 : 0); ++skipped) {
    const std::optional<Datum> state = value_of_parts(tape, value, search.state_form, tick, skipped);
    if (is_alike(state)) return state;
  }
  return std::nullopt;
}

std::optional<Steps> read_steps(Tape& tape, const BeatIndex& index, const OpenListUse& use,
                                Followed& search) {
  Steps steps{tape, index, use, search};
  const auto push = [&](const ListOp& op) {
    const std::optional<Datum> state = value_of_parts(tape, op.entry, search.state_form, op.tick);
    if (!state) return false;
    const auto [known, is_new] = search.state_ids.emplace(*state, static_cast<StateId>(search.states.size()));
    const StateId id = known->second;
    if (is_new) search.states.push_back(*state);
    search.has_one_shape = search.has_one_shape &&
                           tape.data.items(*state).size() == tape.data.items(search.states.front()).size();
    note_objects(tape, search, op, id);
    if (use.is_dict) search.state_ids.emplace(tape.data.items(op.entry).front(), id);
    steps.pushes.push_back(
        {op, id, static_cast<std::uint32_t>(std::max<std::size_t>(steps.all.size(), 1) - 1)});
    return true;
  };
  const std::optional<Datum> unqueued = use.lacks_start ? unqueued_start(steps) : std::nullopt;
  if (unqueued) {
    search.states = {*unqueued};
    search.state_ids.emplace(*unqueued, 0);
    steps.pushes.push_back({{use.begin, Datum::None, kNoChange, tape.line_of(use.rounds_site)}});
  } else if (use.lacks_start || !push(use.start)) {
    return std::nullopt;
  }
  for (const ListRound& round : use.rounds) {
    SeenStep step{round.begin, round.end};
    for (ListOp take : round.takes) {
      take.entry = entry_taken(tape, use, take, round.end);
      // A queue may mark an entry as dead by writing over its state.
      const auto known = search.state_ids.find(
          value_of_parts(tape, take.entry, search.state_form, take.tick).value_or(Datum::None));
      if (known != search.state_ids.end()) step.takes.push_back({std::move(take), known->second});
    }
    if (unqueued && steps.all.empty()) step.takes.push_back(steps.pushes.front());
    const bool is_last = &round == &use.rounds.back();
    if (const auto choice = is_last && round.takes.empty() ? last_choice(steps) : std::nullopt)
      step.takes.push_back(*choice);
    if (!step.takes.empty()) {
      // A step that pushes nothing cannot show when it removes its entry, and is taken to do as the first
      // did.
      const Tick first_push = round.adds.empty() ? step.takes.back().op.tick : round.adds.front().tick;
      step.is_removed_late =
          (round.takes.empty() && !unqueued) ||
          (round.adds.empty() && !steps.all.empty() && steps.all.front().is_removed_late) ||
          (!round.adds.empty() && round.adds.front().tick < step.takes.back().op.tick);
      if (step.is_removed_late && !round.takes.empty())
        move_to_choice(steps, step.takes.back(), round.begin, first_push);
      step.first_push = static_cast<std::uint32_t>(steps.pushes.size());
      steps.all.push_back(std::move(step));
    }
    if (steps.all.empty() || !std::ranges::all_of(round.adds, push)) return std::nullopt;
    steps.all.back().end = round.end;
    steps.all.back().end_push = static_cast<std::uint32_t>(steps.pushes.size());
  }
  mark_turns(steps);
  return steps;
}

}  // namespace starstep
