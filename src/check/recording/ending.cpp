#include "check/recording/ending.hpp"

#include <map>

#include "words/findings.hpp"
#include "words/watching.hpp"

namespace starstep {
namespace {

/// The index of the last pop that makes progress: it takes a node for the first time, or with a lower g than
/// ever.
std::size_t last_advance(std::span<const LogEvent> events, const Space& space) {
  constexpr float kNeverTaken = std::numeric_limits<float>::infinity();
  std::vector<float> lowest(space.size(), kNeverTaken);
  std::size_t last = 0;
  for (std::size_t i = 0; i < events.size(); ++i) {
    if (!is_pop(events[i]) || !space.contains(events[i].node)) continue;
    float& known = lowest[space.index(events[i].node)];
    const float g = events[i].g() ? static_cast<float>(*events[i].g()) : known == kNeverTaken ? 0 : known;
    if (g < known) std::tie(known, last) = std::pair(g, i);
  }
  return last;
}

std::ptrdiff_t edges_into(Node node, const Space& space) {
  return space.contains(node) ? std::ssize(space.edges(space.index(node), Along::In)) : 0;
}

/// Whether the search ended with a path. Many programs never print the goal's pop, so a pushed goal may be
/// enough.
bool reached_goal(const Log& log, const Recording& recording) {
  if (recording.goal_step) return !log.crash_line && !recording.cycle;
  const PushId goal = recording.push_of(recording.truth.ends.goal);
  if (goal == kNoPush || recording.breaks_off) return false;
  // A program may test for the goal before it prints the pop, and then the goal is next in the queue. Or it
  // may return as soon as it pushes the goal, and then that push is in the last step.
  const Record& record = recording.record;
  const bool is_next = recording[goal].has_f && !recording.comes_before(recording.next_in_queue, goal);
  const bool just_pushed = record.born(goal) == record.steps() && record.kind(goal) == PushKind::New;
  return log.says_end || recording.truth.settings().stop_at == StopAt::Push ||
         (recording.dialect.has.pushes && (is_next || just_pushed));
}

/// Sets the recording's path by following each node's latest parent back from the goal. On a grid, the cells
/// that a jump passes over are filled in.
void follow_parents(Recording& recording) {
  const GroundTruth& truth = recording.truth;
  Route chain{truth.ends.goal};
  while (const std::optional<Node> parent = recording.record.parent(recording.push_of(chain.back()))) {
    if (chain.size() > truth.space().size() || chain.back() == *parent) {
      recording.loop = parent;
      chain.resize(1);
      break;
    }
    chain.push_back(*parent);
  }
  std::ranges::reverse(chain);
  recording.path = chain;
  if (!truth.is_on_grid()) return;
  Path filled{cell_of(chain.front())};
  for (const Node node : chain)
    extend_to(cell_of(node), filled, truth.geometry(), recording.dialect.leaps == Leaps::Bent);
  recording.path = nodes_of(filled);
}

Fact where_it_ends(const Log& log, const Recording& recording) {
  if (is_watched(recording.truth.request)) {
    return log.crash_line    ? cause::kEndedInCrash()
           : recording.cycle ? cause::kStoppedAsEndless()
                             : cause::kLeftHalfWay(recording.open_cells());
  }
  if (log.crash_line) return cause::kCrashedInLine(*log.crash_line);
  if (log.broken_line) return cause::kCutInLine(*log.broken_line, recording.open_cells());
  return recording.cycle ? cause::kCutInCycle(log.events.back().line)
                         : cause::kCutAfterLine(log.events.back().line, recording.open_cells());
}

}  // namespace

std::optional<Cycle> find_cycle(const Log& log, const Space& space) {
  constexpr int kFewestRounds = 3;
  const std::span events(log.events);
  const auto pops = static_cast<std::size_t>(std::ranges::count_if(events, is_pop));
  // With at least as many pops as pushes, the queue has been emptied.
  const bool is_drained = 2 * pops >= events.size();
  // Only the events after the last progress are examined. A search without a closed list still finds a new
  // node now and then, though, so if nodes are left in the queue, at least the second half of the log is
  // examined.
  const std::size_t first =
      std::min(last_advance(events, space) + 1, is_drained ? events.size() : events.size() / 2);

  struct Rounds {
    int taken = 0;
    int expanded = 0;         ///< How often the node was expanded again for no gain.
    std::optional<double> g;  ///< Its lowest g so far.
  };
  std::map<Node, Rounds> rounds;
  std::size_t repeats = 0;
  std::size_t others = 0;
  std::optional<Node> worst;
  for (std::size_t i = first; i < events.size(); ++i) {
    const LogEvent& event = events[i];
    if (!is_pop(event)) continue;
    Rounds& seen = rounds[event.node];
    const bool pushes = i + 1 < events.size() && !is_pop(events[i + 1]);
    // A repeated pop is in vain if its g is no lower. If the queue was emptied, an equal g is forgiven, since
    // a search that ends may still have held equally cheap duplicates.
    const bool in_vain =
        seen.taken > 0 && (!event.g() || !seen.g || (is_drained ? event.g() > seen.g : event.g() >= seen.g));
    seen.expanded += pushes && in_vain ? 1 : 0;
    if (seen.taken++ == 0 || event.g() < seen.g) seen.g = event.g();
    // A program that forgets to remove the node from its open list pops it for ever, and pushes nothing.
    // Stale entries look the same, but each neighbor leaves only one of those, so the count must be well
    // above the number of neighbors.
    const bool never_leaves = seen.taken > 2 * kMostDirections && 2 * pops > events.size() &&
                              seen.taken > 2 * edges_into(event.node, space);
    if (pushes || never_leaves) ++(in_vain || never_leaves ? repeats : others);
    if (!worst && (seen.expanded >= kFewestRounds || never_leaves)) worst = event.node;
  }
  // The log is a cycle only if some node goes round and round, and at least half of the work is repeated.
  if (!worst || repeats < others) return std::nullopt;
  const auto takes_it = [&](const LogEvent& event) { return is_pop(event) && event.node == worst; };
  return Cycle{*worst, static_cast<std::uint64_t>(std::ranges::count_if(events, takes_it))};
}

std::optional<Cycle> commonest_pop(const Log& log) {
  std::map<Node, std::uint64_t> times;
  std::optional<Cycle> commonest;
  for (const LogEvent& event : log.events) {
    if (is_pop(event) && ++times[event.node] > (commonest ? commonest->times : 0))
      commonest = {event.node, times[event.node]};
  }
  return commonest;
}

void record_ending(const Log& log, Recording& recording) {
  if (reached_goal(log, recording)) {
    follow_parents(recording);
  } else if (recording.breaks_off || (!log.says_end && recording.open_cells() > 0)) {
    recording.cut_short = where_it_ends(log, recording);
  }
}

}  // namespace starstep
