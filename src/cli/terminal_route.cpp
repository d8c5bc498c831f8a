// A path on a graph, as a table of its nodes and costs.
#include "base/table.hpp"
#include "base/text.hpp"
#include "cli/console.hpp"

namespace starstep {

void print_route(const Console& console, const Problem& problem, const Route& path, Cost cost) {
  constexpr std::size_t kAtEachEnd = 20;
  const Space& space = problem.space();
  const PrintedNames names(space);
  // A path is a list of nodes, and does not tell which of several parallel edges it took.
  const bool takes_cheapest = space.route_cost(path) == cost;
  const bool has_h = uses_heuristic(problem.settings()) && !problem.is_h_zero();
  const auto text_of = [&](Cost value) { return format_number(space.value(value), 6); };
  Table table{{"node"}};
  if (takes_cheapest) table.back().insert(table.back().end(), {"edge", "g"});
  if (has_h) table.back().emplace_back("h");
  Cost g = 0;
  for (std::size_t at = 0; at < path.size(); ++at) {
    const Cost edge = at > 0 ? space.cost_between(path[at - 1], path[at]) : 0;
    g += edge;
    if (path.size() > 2 * kAtEachEnd + 1 && at >= kAtEachEnd && at < path.size() - kAtEachEnd) {
      if (at == kAtEachEnd)
        table.push_back({fmt::format("({} more)", grouped(path.size() - 2 * kAtEachEnd))});
      continue;
    }
    table.push_back({names.name(path[at])});
    if (takes_cheapest) table.back().insert(table.back().end(), {at > 0 ? text_of(edge) : "", text_of(g)});
    if (has_h) table.back().push_back(format_cost(space.value(problem.h(path[at]))));
  }
  console.out << as_columns(table, 1);
  if (!takes_cheapest)
    console.out << "(between some of these nodes, it takes a dearer one of parallel edges)\n";
}

}  // namespace starstep
