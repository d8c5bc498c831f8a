#include "watch/spaces/dropped_moves.hpp"

#include <functional>
#include <map>

#include "base/text.hpp"

namespace starstep {
namespace {

/// The innermost loop around the line that pushes neighbors, other than the main loop; or kNoSite.
SiteId loop_over_neighbors(const Tape& tape, const Followed& search, const Seen& seen) {
  const SourceLine& push = search.events[seen.moves.front().event].where;
  SiteId found = kNoSite;
  for (SiteId id = 0; id < tape.sites.size(); ++id) {
    const Site& site = tape.sites[id];
    if (site.role == SiteRole::Loop && site.line < push.line && push.line <= site.last_line &&
        tape.files[site.file].name == push.file && (found == kNoSite || site.line > tape.sites[found].line))
      found = id;
  }
  return found == search.roles.loop ? kNoSite : found;
}

/// One turn of that loop.
struct NeighborRound {
  std::uint32_t step = 0;
  Tick begin = 0;
  Tick end = 0;
  const SeenMove* pushed = nullptr;
};

std::vector<NeighborRound> neighbor_rounds(const Tape& tape, const Followed& search, Seen& seen,
                                           SiteId loop) {
  std::vector<NeighborRound> rounds;
  std::vector<bool> is_break(tape.sites.size());
  for (SiteId id = 0; id < tape.sites.size(); ++id)
    is_break[id] = tape.sites[id].role == SiteRole::Jump && tape.sites[id].name == "break" &&
                   tape.enclosing(id, SiteRole::Loop) == loop;
  for (std::uint32_t index = 0; index < seen.steps.size(); ++index) {
    TakenStep& step = seen.steps[index];
    for (Tick tick = step.begin; tick < step.end; ++tick) {
      step.breaks = step.breaks || is_break[tape.beats[tick].site];
      // A program that removes its node late may be at its next one before that pop is seen.
      if (tape.beats[tick].site == search.roles.loop && !rounds.empty() && rounds.back().step == index) {
        rounds.back().end = tick;
        break;
      }
      if (tape.beats[tick].site != loop) continue;
      if (!rounds.empty() && rounds.back().step == index) rounds.back().end = tick;
      rounds.push_back({index, tick, step.end});
    }
  }
  for (const SeenMove& move : seen.moves) {
    const Tick tick = search.events[move.event].tick;
    const auto after = std::ranges::upper_bound(rounds, tick, {}, &NeighborRound::begin);
    if (after != rounds.begin() && tick < after[-1].end) after[-1].pushed = &move;
  }
  return rounds;
}

/// Where a round shows the cost of its move: as the value of a site, as the new g, or nowhere if it is a
/// constant.
struct CostSource {
  SiteId site = kNoSite;
  bool is_g = false;
  double constant = 0;
};

/// The sources that the sum for g names, those that come earliest in a round first.
std::vector<CostSource> cost_sources(const Tape& tape, const Followed& search, SiteId loop) {
  const SiteId sum = search.roles.sum_with_cost();
  std::vector<CostSource> sources;
  if (sum == kNoSite) return sources;
  for (const Site& term : tape.sites) {
    if (term.role != SiteRole::Term || term.parent != sum) continue;
    if (const std::optional<double> constant = parse_double(term.text))
      sources.push_back({.constant = *constant});
    for (SiteId id = 0; id < tape.sites.size(); ++id) {
      if (tape.sites[id].role == SiteRole::Variable && tape.sites[id].name == term.text &&
          tape.enclosing(id, SiteRole::Loop) == loop)
        sources.push_back({id});
    }
  }
  if (search.roles.g_sum != kNoSite) sources.push_back({sum, true});
  return sources;
}

class RoundReader {
 public:
  RoundReader(Tape& tape, const Followed& search, const Seen& seen, Progress& progress)
      : tape_(tape), search_(search), seen_(seen), progress_(progress) {}

  /// The moves that were dropped, if this variable holds each round's neighbor and this source its cost.
  /// Nothing if a push shows otherwise, or if a state that was new is dropped, which shows a later test for
  /// walls.
  std::optional<std::vector<SeenMove>> dropped(std::span<const NeighborRound> rounds, SiteId variable,
                                               const CostSource& source) {
    std::vector<SeenMove> moves;
    for (const NeighborRound& round : rounds) {
      progress_.check();
      const std::optional<Tick> held = find(round, variable);
      const std::optional<Datum> state =
          held ? state_in(tape_, search_, tape_.beats[*held].value, round.end - 1) : std::nullopt;
      const StateId to = search_.id_of(state);
      const std::optional<double> cost = cost_in(round, source);
      if (round.pushed != nullptr) {
        if (to != round.pushed->to || !cost || !is_same_cost(*cost, round.pushed->cost)) return std::nullopt;
      } else if (state && cost) {
        if (seen_.passes_over(round.step, to)) return std::nullopt;
        if (to != kNoState && *cost >= 0 && *cost < 1e9)
          moves.push_back({seen_.steps[round.step].state, to, *cost, round.step});
      }
    }
    return moves;
  }

 private:
  std::optional<Tick> find(const NeighborRound& round, SiteId site) const {
    for (Tick tick = round.begin; tick < round.end; ++tick) {
      if (tape_.beats[tick].site == site) return tick;
    }
    return std::nullopt;
  }

  std::optional<double> cost_in(const NeighborRound& round, const CostSource& source) const {
    if (source.site == kNoSite) return source.constant;
    const std::optional<Tick> tick = find(round, source.site);
    const std::optional<double> value = tick ? tape_.data.number(tape_.beats[*tick].value) : std::nullopt;
    if (!value || !source.is_g) return value;
    const std::optional<double> base = seen_.steps[round.step].g;
    return base ? std::optional(*value - *base) : std::nullopt;
  }

  Tape& tape_;
  const Followed& search_;
  const Seen& seen_;
  Progress& progress_;
};

}  // namespace

void find_dropped_moves(Tape& tape, const Followed& search, Seen& seen, Progress& progress) {
  const SiteId loop = seen.moves.empty() ? kNoSite : loop_over_neighbors(tape, search, seen);
  if (loop == kNoSite) return;
  seen.pushes_in_loop = true;
  const std::vector<NeighborRound> rounds = neighbor_rounds(tape, search, seen, loop);
  if (!seen.has_costs || seen.is_g_broken || std::ranges::none_of(rounds, &NeighborRound::pushed)) return;
  RoundReader reader(tape, search, seen, progress);
  for (const CostSource& source : cost_sources(tape, search, loop)) {
    for (SiteId id = 0; id < tape.sites.size(); ++id) {
      if (tape.sites[id].role != SiteRole::Variable || tape.enclosing(id, SiteRole::Loop) != loop) continue;
      if (auto dropped = reader.dropped(rounds, id, source)) {
        seen.dropped = std::move(*dropped);
        return;
      }
    }
  }
}

}  // namespace starstep
