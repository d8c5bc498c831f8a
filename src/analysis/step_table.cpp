#include "analysis/step_table.hpp"

#include "analysis/routes.hpp"
#include "base/text.hpp"
#include "record/open_list.hpp"
#include "words/terms.hpp"

namespace starstep {

Table step_table(const Record& record, Step last, const Names& names, Entries entries, Progress& progress) {
  const bool as_routes = entries == Entries::Routes;
  const RouteWriter route(record, names);
  last = std::min(last, record.steps());
  std::size_t cells = 0;
  for (Step step = 1; step <= last; ++step) {
    cells += std::size_t{record.open_size(step)} * (as_routes ? kMostNodesOfRoute : 1) + 1;
    if (cells > kMostListedCells)
      throw Error("the table would list over {} {}; end it at step {} or before", grouped(kMostListedCells),
                  in_terms("cells", names), step - 1);
  }

  Table table{{"step", in_terms("cell", names), "g", "h", "f", "open list after it (f)"}};
  const bool two_sides = record.source().traits().has_two_sides();
  if (two_sides) table.back().emplace_back("open list from the goal (f)");
  if (record.source().traits().has_rounds()) table.back().emplace_back("bound");
  for (Step step = 1; step <= last; ++step) {
    progress.report(static_cast<double>(step) / last);
    const auto list_of = [&](Role role) {
      const OpenList open(View(record, step), role);
      std::string list;
      for (std::size_t place = 0; place < open.size(); ++place) {
        const Row row = record.row(open[place]);
        list += fmt::format("{}{} ({})", place > 0 ? "; " : "",
                            as_routes ? route(open[place]) : names.name(row.node), format_cost(row.f));
      }
      return list;
    };
    const Row row = record.row(record.taken(step));
    table.push_back({std::to_string(step), names.name(row.node), format_cost(row.g), format_cost(row.h),
                     format_cost(row.f), list_of(Role::Open)});
    if (two_sides) table.back().push_back(list_of(Role::OpenFromGoal));
    if (const auto bound = record.source().bound(record, step)) table.back().push_back(format_cost(*bound));
  }
  return table;
}

}  // namespace starstep
