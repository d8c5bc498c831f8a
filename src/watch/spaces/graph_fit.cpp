#include "watch/spaces/graph_fit.hpp"

#include <set>

namespace starstep {

EdgeFit fit_edges(std::span<const HeldEdge> edges, bool both_ways, const Followed& search, const Seen& seen) {
  std::vector<HeldEdge> sorted;
  for (const HeldEdge& edge : edges) {
    if (search.id_of(edge.from) != kNoState) sorted.push_back(edge);
    if (both_ways && search.id_of(edge.to) != kNoState) sorted.push_back({edge.to, edge.from, edge.cost});
  }
  std::ranges::sort(sorted);
  const auto ends_of = [](const HeldEdge& edge) { return std::pair(edge.from, edge.to); };
  const auto between = [&](StateId from, StateId to) {
    return std::ranges::equal_range(sorted, std::pair(search.states[from], search.states[to]), {}, ends_of);
  };
  EdgeFit fit{.has_costs = true};
  for (const SeenMove& move : seen.moves) {
    const auto parallel = between(move.from, move.to);
    if (parallel.empty()) return {};
    fit.has_costs = fit.has_costs && std::ranges::any_of(parallel, [&](const HeldEdge& edge) {
                      return is_same_cost(edge.cost, move.cost);
                    });
  }
  fit.has_moves = std::ranges::none_of(
      seen.dropped, [&](const SeenMove& move) { return between(move.from, move.to).empty(); });
  for (std::uint32_t step = 0; step < seen.steps.size(); ++step) {
    const StateId from = seen.steps[step].state;
    if (!seen.steps[step].is_whole) continue;
    for (const HeldEdge& edge : std::ranges::equal_range(sorted, search.states[from], {}, &HeldEdge::from)) {
      if (seen.passes_over(step, search.id_of(edge.to))) fit.omitted.emplace_back(step, edge);
    }
  }
  return fit;
}

bool may_omit_by_design(const EdgeFit& fit, const Followed& search, const Holdings& holdings,
                        const Seen& seen) {
  double dearest_move = 0;
  double highest_g = 0;
  for (const SeenMove& move : seen.moves) {
    const SeenEvent& event = search.events[move.event];
    dearest_move = std::max(dearest_move, move.cost);
    highest_g = std::max(highest_g, event.g.value_or(0));
  }
  const auto all_omitted = [&](const auto& holds) {
    return std::ranges::all_of(fit.omitted,
                               [&](const auto& one) { return holds(seen.steps[one.first], one.second); });
  };
  if (all_omitted([](const TakenStep& step, const HeldEdge& /*edge*/) { return step.breaks; })) return false;
  if (all_omitted(
          [&](const TakenStep& /*step*/, const HeldEdge& edge) { return edge.cost > dearest_move; }) ||
      all_omitted([&](const TakenStep& step, const HeldEdge& edge) {
        return step.g.value_or(0) + edge.cost > highest_g;
      }))
    return true;

  // Look for a value that names each omitted node or edge, and none that was pushed.
  Data& data = holdings.data();
  const auto explains = [&](const std::set<Datum>& named) {
    const auto is_named = [&](Datum from, Datum to) {
      return named.contains(to) || named.contains(data.add_sequence(std::array{from, to})) ||
             named.contains(data.add_sequence(std::array{to, from}));
    };
    return all_omitted([&](const TakenStep& /*step*/, const HeldEdge& edge) {
             return is_named(edge.from, edge.to);
           }) &&
           std::ranges::none_of(seen.moves, [&](const SeenMove& move) {
             return is_named(search.states[move.from], search.states[move.to]);
           });
  };
  return std::ranges::any_of(holdings.all(), [&](const Holding& holding) {
    std::set<Datum> named{holding.value};
    for (const auto& [key, item] : holdings.entries(holding.value)) {
      const Datum member = data.kind(holding.value) == DatumKind::Mapping ? key : item;
      named.insert(holdings.state_of(member).value_or(member));
    }
    const bool is_goal = seen.goal != kNoState && holding.value == search.states[seen.goal];
    return !is_goal && explains(named);
  });
}

}  // namespace starstep
