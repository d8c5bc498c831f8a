// Finds the test that let an illegal move into the open list.
#include <map>
#include <tuple>

#include "check/legality.hpp"
#include "watch/lines/inquiry.hpp"

namespace starstep::lines {
namespace {

/// How often each test was seen to drop a neighbor that `is_alike` accepts.
std::map<SiteId, int> drops_of(const Inquiry& inquiry, const auto& is_alike) {
  const Trail& trail = inquiry.trail;
  std::map<SiteId, int> drops;
  for (EventId id = 0; id < std::min(trail.search.events.size(), kMostEventsCompared); ++id) {
    if (trail.event(id).act != Act::Pop) continue;
    for (const Turn& turn : inquiry.turns.of_step(id)) {
      const std::optional<Decision> test =
          is_alike(turn.state) && !hands_on(trail, turn) ? inquiry.dropping.in(turn) : std::nullopt;
      if (!test) continue;
      const SiteId site = trail.site(root_of(trail, *test, turn.beats.begin).tick);
      ++drops[trail[site].role == SiteRole::Then || trail[site].role == SiteRole::Else ? trail[site].parent
                                                                                       : site];
    }
  }
  return drops;
}

}  // namespace

std::optional<Pointer> wrong_move(const Inquiry& inquiry) {
  const Trail& trail = inquiry.trail;
  const std::optional<EventId> push = inquiry.own_push();
  if (!push) return std::nullopt;
  const SeenEvent& event = trail.event(*push);
  const std::string own = inquiry.name(*inquiry.state);
  const std::optional<EventId> pop = trail.pop_of(*push);
  if (!pop) return Pointer{event.where, fmt::format("This line began the search at {}.", own)};
  const std::string from = inquiry.name(trail.state_of(*pop));
  std::vector<Turn> turns = inquiry.turns.of_step(*pop);
  std::erase_if(turns, [&](const Turn& turn) { return turn.state != inquiry.state; });

  // The test that should have stopped this cell is the one that stops most others of its kind.
  const Grid* const grid = inquiry.report.reading.request.grid.get();
  const auto kind_of = [&](Datum state) -> std::optional<Flaw> {
    const std::optional<Node> node = inquiry.placed.placement.node_of(inquiry.data(), state);
    if (grid == nullptr || !node) return std::nullopt;
    if (!grid->contains(cell_of(*node))) return Flaw::OffMap;
    return grid->is_floor(cell_of(*node)) ? std::nullopt : std::optional(Flaw::Wall);
  };
  const std::optional<Flaw> kind =
      inquiry.finding.code == Code::CornerCut ? Flaw::Wall : kind_of(*inquiry.state);
  std::map<SiteId, int> drops;
  if (kind) drops = drops_of(inquiry, [&](Datum state) { return kind_of(state) == kind; });
  std::optional<Tick> passed;
  int most = 0;
  for (const Turn& turn : turns) {
    for (const Tick tick : turn.beats.ticks()) {
      const int count = drops[trail.is_branch(tick) ? trail.tape.site_at(tick).parent : trail.site(tick)];
      if (count > most) std::tie(most, passed) = std::pair(count, tick);
    }
  }
  if (passed) {
    const Decision test = trail.is_branch(*passed)
                              ? decision_at(trail, *passed)
                              : Decision{*passed, trail.expression_of(trail.site(*passed)),
                                         inquiry.data().is_true(trail.value(*passed))};
    return Pointer{
        trail.line(*passed),
        fmt::format("This test stops {}, but it let the move from {} to {} through: {}.",
                    kind == Flaw::OffMap ? "other cells off the map" : "moves into walls elsewhere", from,
                    own, outcome_words(trail, test))};
  }
  if (turns.empty())
    return Pointer{event.where, fmt::format("This line pushed {} as a neighbor of {}.", own, from)};
  const SourceLine loop = trail.line_of(turns.front().site);
  return Pointer{
      loop,
      fmt::format("This line gave {} as a neighbor of {}, and no test stopped it before the push in {}.", own,
                  from, line_words(event.where, loop))};
}

}  // namespace starstep::lines
