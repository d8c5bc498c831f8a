#include "watch/spaces/grid_rules.hpp"

#include <bitset>

namespace starstep {
namespace {

StateId state_at_cell(const GridClues& clues, Cell cell) {
  const auto found = clues.states.find(cell);
  return found != clues.states.end() ? found->second : kNoState;
}

/// Calls `visit(direction, cell)` for each legal move from a state, with the cell of the lattice.
void for_each_exit(StateId state, const Geometry& geometry, const FoundWalls& walls, const GridClues& clues,
                   const auto& visit) {
  const Cell from = clues.lattice.cells[state] - walls.box.low;
  if (!walls.grid.is_floor(from)) return;
  for (const Direction direction : geometry.directions()) {
    if (geometry.allows(direction) && !geometry.obstacle(walls.grid, from, direction))
      visit(direction, geometry.neighbor(from, direction) + walls.box.low);
  }
}

std::optional<FoundRules> flaws_under(const Movement& movement, const FoundWalls& walls,
                                      const GridClues& clues) {
  const Seen& seen = clues.seen;
  const Geometry geometry = movement.geometry(walls.grid);
  FoundRules rules{movement};
  for (const SeenMove& move : seen.moves) {
    const Cell from = clues.lattice.cells[move.from] - walls.box.low;
    const Cell to = clues.lattice.cells[move.to] - walls.box.low;
    if (from == to) continue;
    if (geometry.distance(from, to) != 1 || !geometry.allows(geometry.towards(from, to))) return std::nullopt;
    if (!walls.grid.contains(from) || !walls.grid.is_floor(to)) {
      ++rules.illegal;
    } else if (geometry.obstacle(walls.grid, from, geometry.towards(from, to))) {
      return std::nullopt;
    }
  }
  for (std::uint32_t step = 0; step < seen.steps.size(); ++step) {
    for_each_exit(seen.steps[step].state, geometry, walls, clues, [&](Direction /*direction*/, Cell cell) {
      if (seen.passes_over(step, state_at_cell(clues, cell))) rules.omitted.emplace_back(step, cell);
    });
  }
  return rules;
}

/// Whether a bounds test that is off by one, or that has the other axis's size, keeps the search from this
/// cell.
bool lies_past_wrong_bound(Cell cell, const FoundWalls& walls, const LatticeBox& entered) {
  return std::ranges::any_of(std::array{&Cell::x, &Cell::y}, [&](int Cell::* axis) {
    const int other_size = axis == &Cell::x ? walls.box.height() : walls.box.width();
    if (cell.*axis < entered.low.*axis) return cell.*axis == walls.box.low.*axis;
    return cell.*axis > entered.high.*axis &&
           (cell.*axis == walls.box.high.*axis || cell.*axis == walls.box.low.*axis + other_size);
  });
}

/// Whether an earlier search has left its marks on just the cells that this one skips.
bool has_old_marks(const CellLayer& marks, const FoundRules& rules, const GridClues& clues) {
  std::set<Datum> blank;
  for (const StateId state : clues.lattice.entered) blank.insert(marks.at(clues.lattice.cells[state]));
  return blank.size() == 1 && std::ranges::none_of(rules.omitted, [&](const auto& one) {
           return blank.contains(marks.at(one.second));
         });
}

/// Whether the rows of a table act as one list, as `[[False] * columns] * rows` does. A mark then closes a
/// whole column, so no move stays in its column, and each skipped cell is in one that was reached.
bool has_one_row(const CellLayer& marks, const FoundRules& rules, const GridClues& clues) {
  if (marks.form.kind != LayerForm::Kind::Rows || !marks.form.field.empty()) return false;
  int Cell::* const column = marks.form.row_first ? &Cell::y : &Cell::x;
  const std::vector<Cell>& cells = clues.lattice.cells;
  const auto stays = [&](const SeenMove& move) { return cells[move.from].*column == cells[move.to].*column; };
  const auto is_in_reached = [&](const auto& one) {
    return one.second.*column >= clues.lattice.box.low.*column &&
           one.second.*column <= clues.lattice.box.high.*column;
  };
  return std::ranges::none_of(clues.seen.moves, stays) && std::ranges::all_of(rules.omitted, is_in_reached);
}

}  // namespace

std::optional<FoundRules> rules_on(const FoundWalls& walls, const GridClues& clues) {
  std::optional<FoundRules> best;
  const auto try_rules = [&](const Movement& movement) {
    if ((best && best->flaws() == 0) || movement.why_unfit(walls.grid)) return;
    std::optional<FoundRules> rules = flaws_under(movement, walls, clues);
    // Hexagons would excuse a direction that was left out, so they must explain everything.
    const bool is_hex = movement.tiling != Tiling::Square;
    if (rules && (is_hex ? rules->flaws() == 0 : !best || rules->flaws() < best->flaws()))
      best = std::move(rules);
  };
  for (const Wrap wrap : {Wrap::None, Wrap::X, Wrap::Y, Wrap::Both}) {
    if (best && best->movement.wrap == Wrap::None) break;
    for (const Diagonals rule :
         {Diagonals::Never, Diagonals::NoCornerCutting, Diagonals::NoSqueezing, Diagonals::Always})
      try_rules({.diagonals = rule, .wrap = wrap});
  }
  if (best && best->movement.diagonals == Diagonals::Never) return best;
  for (const Tiling tiling : {Tiling::OddRows, Tiling::EvenRows, Tiling::OddColumns, Tiling::EvenColumns})
    try_rules({.tiling = tiling});
  return best;
}

bool are_flaws_of_a_bug(const FoundRules& rules, const FoundWalls& walls, const GridClues& clues) {
  const Seen& seen = clues.seen;
  const SeenLattice& lattice = clues.lattice;
  // A program that pushes cells off the map, and tests them only when it takes them, pushes the walls too.
  if (rules.illegal > 0 && walls.explained == 0) return false;
  if (rules.omitted.empty()) return true;
  const Geometry geometry = rules.movement.geometry(walls.grid);
  const auto direction_of = [&](StateId from, Cell to) {
    return geometry.towards(lattice.cells[from] - walls.box.low, to - walls.box.low);
  };
  std::bitset<kMostDirections + 1> used;
  for (const SeenMove& move : seen.moves) used.set(direction_of(move.from, lattice.cells[move.to]));
  std::bitset<kMostDirections + 1> missing;
  for (const auto& [step, cell] : rules.omitted) {
    const Direction direction = direction_of(seen.steps[step].state, cell);
    if (!used[direction]) missing.set(direction);
  }
  const auto all_omitted = [&](const auto& holds) {
    return std::ranges::all_of(rules.omitted,
                               [&](const auto& one) { return holds(seen.steps[one.first], one.second); });
  };
  if (all_omitted([](const TakenStep& step, Cell /*cell*/) { return step.breaks; })) return true;
  if (seen.moves.empty()) return false;
  const bool has_walls = walls.grid.floor_cells() < walls.grid.size();
  // The goal's own mark may fail a test for floor.
  if (seen.goal != kNoState &&
      all_omitted([&](const TakenStep& /*step*/, Cell cell) { return cell == lattice.cells[seen.goal]; }) &&
      walls.marks_goal)
    return true;
  const auto are_marked = [&](const CellLayer* marks) {
    return has_old_marks(*marks, rules, clues) || has_one_row(*marks, rules, clues);
  };
  if (std::ranges::any_of(clues.marks, are_marked) && has_walls) return true;
  // One direction that is left out is a slip, and so are all but one, when the push stands after the loop.
  // Any other number is a choice, as in moving only right and down.
  if (!seen.pushes_in_loop && used.count() == 1 && missing.count() >= 3 && seen.moves.size() > 1) return true;
  const auto sides_used = std::ranges::count_if(geometry.sides(), [&](Direction side) { return used[side]; });
  const auto is_lone = [&](Direction direction) {
    return missing[direction] && used[compass::opposite(direction)];
  };
  if (missing.any() &&
      (missing.count() > 1 || sides_used < 3 || std::ranges::none_of(geometry.directions(), is_lone)))
    return false;

  LatticeBox entered{lattice.cells[seen.moves.front().to], lattice.cells[seen.moves.front().to]};
  for (const SeenMove& move : seen.moves) {
    if (move.to != 0) entered.include(lattice.cells[move.to]);
  }
  return all_omitted([&](const TakenStep& step, Cell cell) {
    return missing[direction_of(step.state, cell)] ||
           (has_walls && lies_past_wrong_bound(cell, walls, entered));
  });
}

bool has_untried_shortcut(const FoundRules& rules, const FoundWalls& walls, const GridClues& clues) {
  const Seen& seen = clues.seen;
  const Geometry geometry = rules.movement.geometry(walls.grid);
  std::set<std::pair<StateId, StateId>> tried;
  for (const auto* const moves : {&seen.moves, &seen.dropped}) {
    for (const SeenMove& move : *moves) tried.emplace(move.from, move.to);
  }
  std::vector<double> lowest(seen.reached_in.size(), HUGE_VAL);
  lowest.front() = 0;
  auto move = seen.moves.begin();
  bool has_one = false;
  for (std::uint32_t step = 0; step < seen.steps.size(); ++step) {
    const StateId from = seen.steps[step].state;
    for (; move != seen.moves.end() && move->step == step; ++move)
      lowest[move->to] = std::min(lowest[move->to], lowest[move->from] + move->cost);
    if (!seen.steps[step].is_whole) continue;
    for_each_exit(from, geometry, walls, clues, [&](Direction direction, Cell cell) {
      const StateId to = state_at_cell(clues, cell);
      const StepCosts& costs = rules.movement.costs;
      const double g = lowest[from] + costs.straight.value() *
                                          (geometry.is_diagonal(direction) ? costs.diagonal_in_moves() : 1);
      has_one = has_one || (to != kNoState && seen.reached_in[to] != kUnpushed && g < lowest[to] &&
                            !is_same_cost(g, lowest[to]) && !tried.contains({from, to}));
    });
  }
  return has_one;
}

}  // namespace starstep
