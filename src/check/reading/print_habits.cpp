#include "check/reading/print_habits.hpp"

#include "check/normalize.hpp"

namespace starstep {
namespace {

using Claim = PrintedPath::Claim;

}  // namespace

void PrintHabits::learn(const Request& read, Endpoints ends) {
  const PrintedPath& own = *read.answer;
  path = own.look();
  for (const PrintedPath& other : read.evidence->paths) {
    if (!other.overlaps(own) && other.cells != own.cells) others.insert(other.look());
  }
  joins_directions = own.is_one_word;
  Facts remarks;
  const Walk walk = normalized(own, read.for_path(read.answer), remarks);
  leaves_out_start = walk.printed.front() != ends.start;
  is_reversed = walk.is_reversed;
}

Evidence PrintHabits::as_meant(Evidence evidence, Endpoints ends) const {
  using enum PrintedPath::Form;
  if (evidence.failure || (evidence.log && !path)) return evidence;
  std::vector<PrintedPath>& paths = evidence.paths;
  std::erase_if(paths, [&](const PrintedPath& one) {
    // If the program prints indices, a path of two indices can also be misread as one cell.
    return one.look() != path &&
           (others.contains(one.look()) || (form() == Indices && one.has_pairs() && !one.says_none()));
  });
  // A program may have a special message for a path of one move or none, such as "already at the goal".
  const bool is_near = Geometry().distance(ends.start, ends.goal) <= 1;
  const bool denies_path = std::ranges::any_of(
      paths, [](const PrintedPath& one) { return one.says_none() && one.claim != Claim::Stray; });
  for (PrintedPath& one : paths) {
    if (!path || one.says_none() || one.claim >= Claim::Called) continue;
    if (denies_path && one.form == Drawn && one.claim == Claim::Stray) continue;
    if (one.look() == path && (is_near || !others.contains(*path))) one.claim = Claim::Called;
    const bool stays = ends.start == ends.goal && one.cells.size() == 1 && one.form == Moves;
    if (one.look() != path && one.refusal.empty())
      one.claim = stays || (is_near && one.form == form()) ? Claim::Plain : Claim::Stray;
  }
  // "NE" or "down-right" alone is two moves if the program always runs its directions together, and otherwise
  // one diagonal move.
  for (PrintedPath& one : paths) {
    if (!one.is_one_word || form() != Moves) continue;
    Path& cells = one.cells;
    if (!joins_directions && cells.size() == 3) cells.erase(cells.begin() + 1);
    if (joins_directions && cells.size() == 2 && cells[1].x != 0 && cells[1].y != 0)
      cells.insert(cells.begin() + 1, {0, cells[1].y});
  }

  // If the start is the goal, there is no move to name, draw or log, and a path that leaves out its start is
  // empty. Such a program is right to print no cell, so its answer is taken to be the path of no moves.
  const bool is_wordless = form() == Moves || (form() == None && prints_log) || leaves_out_start;
  const bool has_cells = std::ranges::any_of(
      paths, [](const PrintedPath& one) { return !one.cells.empty() && one.claim != Claim::Stray; });
  if (ends.start == ends.goal && (form() == Drawn || (is_wordless && !has_cells)))
    paths = {{.form = Moves, .cells{{0, 0}}}};
  // The program is known to print its path after its log, so a log with no cells after it means "no path".
  if (evidence.log) paths.insert(paths.begin(), {.form = Pairs, .claim = Claim::Stray});
  return evidence;
}

}  // namespace starstep
