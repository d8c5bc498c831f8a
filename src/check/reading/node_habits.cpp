// How a program prints its path on a graph.
#include <algorithm>

#include "check/reading/print_habits.hpp"

namespace starstep {

void PrintHabits::learn_nodes(const Request& read) {
  const PrintedPath& own = *read.answer;
  path = own.look();
  lists_after_path = 0;
  for (const PrintedPath& other : read.evidence->paths) {
    if (other.overlaps(own) || other.says_none()) continue;
    others.insert(other.look());
    lists_after_path += other.look() == path && other.begin > own.begin && other.size() > 1 ? 1 : 0;
  }
  is_reversed = read.nodes.is_goal(own.nodes.front()) || own.nodes.back() == read.nodes.start;
  leaves_out_start = std::ranges::count(own.nodes, read.nodes.start) == 0;
}

Evidence PrintHabits::as_meant(Evidence evidence, const NodeEnds& ends) const {
  if (evidence.failure || (evidence.log && !path)) return evidence;
  std::vector<PrintedPath>& paths = evidence.paths;
  const auto has_goal = [&](const PrintedPath& one) {
    return std::ranges::find_first_of(one.nodes, ends.goals) != one.nodes.end();
  };
  const auto is_own = [&](const PrintedPath& one) { return !one.says_none() && one.look() == path; };
  const bool is_at_goal = ends.start && ends.is_goal(*ends.start);
  const bool names_goal = std::ranges::any_of(
      paths, [&](const PrintedPath& one) { return has_goal(one) && !others.contains(one.look()); });

  if (path && others.contains(*path)) {
    // Other lists look just like the path, so it is told by its place among those that reach the goal.
    std::erase_if(paths, [&](const PrintedPath& one) { return is_own(one) && !has_goal(one); });
    const auto is_counted = [&](const PrintedPath& one) {
      return is_own(one) && (one.size() > 1 || is_at_goal);
    };
    const std::ptrdiff_t lists = std::ranges::count_if(paths, is_counted);
    const std::ptrdiff_t place = std::max<std::ptrdiff_t>(lists - 1 - lists_after_path, 0);
    std::ptrdiff_t seen = 0;
    std::erase_if(paths, [&](const PrintedPath& one) { return is_counted(one) && seen++ != place; });
  }
  const bool has_own = std::ranges::any_of(paths, is_own);
  std::erase_if(paths, [&](const PrintedPath& one) {
    return path && !one.says_none() && !is_own(one) && (has_own || others.contains(one.look()));
  });
  for (PrintedPath& one : paths) {
    if (is_own(one)) one.claim = std::max(one.claim, PrintedPath::Claim::Called);
  }

  // A path of no edges may be printed in another form than longer ones. It is even right to print nothing, or
  // an empty list, for a program that prints only edges, only a log, or a path without its start.
  const bool is_wordless = path ? leaves_out_start || path->first.ends_with("|pairs") : prints_log;
  const bool denies_path = std::ranges::any_of(paths, [&](const PrintedPath& one) {
    return one.says_none() && one.claim != PrintedPath::Claim::Stray &&
           !(is_wordless && one.form != PrintedPath::Form::None);
  });
  if (is_at_goal && !has_own && !denies_path && (is_wordless || (path && names_goal)))
    paths = {{.form = PrintedPath::Form::Nodes,
              .claim = PrintedPath::Claim::Certain,
              .label = "[",
              .nodes{*ends.start}}};
  // The program is known to print its path after its log, so a log with no nodes after it means "no path".
  if (evidence.log)
    paths.insert(paths.begin(), {.form = PrintedPath::Form::Pairs, .claim = PrintedPath::Claim::Stray});
  return evidence;
}

}  // namespace starstep
