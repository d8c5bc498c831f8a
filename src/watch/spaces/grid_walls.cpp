#include "watch/spaces/grid_walls.hpp"

#include <unordered_map>

namespace starstep {
namespace {

/// Finds one edge of a map that is given by its obstacles. `outward` is 1 for the high edge and -1 for the
/// low.
int edge_of_obstacles(const CellLayer& layer, const GridClues& clues, int Cell::* axis, int outward) {
  const auto edge_of = [&](const LatticeBox& box) { return (outward > 0 ? box.high : box.low).*axis; };
  const auto is_size = [&](int number) { return std::ranges::binary_search(clues.sizes, number); };
  LatticeBox known = layer.box;
  for (const Cell cell : {clues.lattice.box.low, clues.lattice.box.high, clues.lattice.cells.back()})
    known.include(cell);
  const int reached = edge_of(clues.lattice.box);
  const int farthest = edge_of(known);
  const bool was_stopped = std::ranges::any_of(
      clues.refused, [&](Cell cell) { return cell.*axis == reached + outward && layer.at(cell) == kAbsent; });
  if (was_stopped) {
    // The map goes on where the search stopped only if its obstacles and its size both show that.
    const bool is_last_line = outward > 0 ? is_size(farthest + 1) && !is_size(farthest) : farthest == 0;
    const bool has_goal =
        clues.seen.goal != kNoState && clues.lattice.cells[clues.seen.goal].*axis == farthest;
    return farthest == reached + outward && !is_last_line && !has_goal ? reached : farthest;
  }
  if (outward < 0) return farthest > 0 && farthest <= 100 ? 0 : farthest;
  const auto size = std::ranges::upper_bound(clues.sizes, farthest);
  return size != clues.sizes.end() && *size <= 2 * farthest + 2 && !is_size(farthest) ? *size - 1 : farthest;
}

LatticeBox box_of(const CellLayer& layer, const GridClues& clues) {
  if (!layer.is_sparse) return layer.box;
  LatticeBox box;
  for (int Cell::* const axis : {&Cell::x, &Cell::y}) {
    box.low.*axis = edge_of_obstacles(layer, clues, axis, -1);
    box.high.*axis = edge_of_obstacles(layer, clues, axis, 1);
  }
  return box;
}

/// The value that Python reads at a cell, which for an index below 0 is at the far end of a list.
Datum value_read(const CellLayer& layer, Cell cell) {
  if (layer.form.kind >= LayerForm::Kind::Keyed || layer.box.low != Cell{}) return layer.at(cell);
  return layer.at(
      {cell.x < 0 ? cell.x + layer.box.width() : cell.x, cell.y < 0 ? cell.y + layer.box.height() : cell.y});
}

/// Whether the layer only numbers its rows or its columns, as the field `row` of a cell does.
bool numbers_lines(const CellLayer& layer) {
  const auto holds_along = [&](int Cell::* axis, int Cell::* across) {
    for (std::size_t index = 0; index < layer.values.size(); ++index) {
      Cell first = layer.box.cell(index);
      first.*across = layer.box.low.*across;
      if (layer.values[index] != layer.at(first)) return false;
    }
    std::set<Datum> lines;
    for (Cell cell = layer.box.low; layer.box.contains(cell); ++(cell.*axis)) {
      if (!lines.insert(layer.at(cell)).second) return false;
    }
    return lines.size() > 2;
  };
  return holds_along(&Cell::x, &Cell::y) || holds_along(&Cell::y, &Cell::x);
}

/// The range of the numbers that were entered, if all that were refused lie to one side of it.
std::optional<std::pair<double, double>> range_of_floor(const Data& data, const std::set<Datum>& floor,
                                                        const std::set<Datum>& refused) {
  const auto range_of = [&](const std::set<Datum>& values) -> std::optional<std::pair<double, double>> {
    std::pair range{HUGE_VAL, -HUGE_VAL};
    for (const Datum value : values) {
      const std::optional<double> number = number_of_cell(data, value);
      if (!number) return std::nullopt;
      range = {std::min(range.first, *number), std::max(range.second, *number)};
    }
    return range;
  };
  const auto entered = range_of(floor);
  const auto others = range_of(refused);
  if (!entered || !others || refused.empty()) return std::nullopt;
  if (others->first > entered->second) return std::pair(-HUGE_VAL, entered->second);
  return others->second < entered->first ? std::optional(std::pair(entered->first, HUGE_VAL)) : std::nullopt;
}

void lay_out_walls(FoundWalls& found, const CellLayer& layer, const GridClues& clues, const auto& is_floor) {
  found.grid = Grid(found.box.width(), found.box.height(), kWall);
  for (std::size_t index = 0; index < found.box.area(); ++index) {
    const Cell cell = found.box.cell(index);
    if (is_floor(cell, layer.at(cell)) || cell == clues.lattice.cells.front())
      found.grid.set(cell - found.box.low, kFloor);
  }
  for (const Cell cell : clues.refused)
    found.explained += found.box.contains(cell) && !found.grid.is_floor(cell - found.box.low) ? 1 : 0;
}

}  // namespace

GridClues clues_of(const Data& data, const Seen& seen, const SeenLattice& lattice, std::vector<int> sizes) {
  GridClues clues{data, seen, lattice, std::move(sizes)};
  for (StateId state = 0; state < lattice.cells.size(); ++state)
    clues.states.emplace(lattice.cells[state], state);
  std::set<Cell> refused;
  for (const TakenStep& step : seen.steps) {
    for (int side = 0; step.is_whole && side < square::kSides; ++side) {
      const Cell cell = lattice.cells[step.state] + square::kOffsets[side];
      if (!clues.states.contains(cell)) refused.insert(cell);
    }
  }
  clues.refused.assign(refused.begin(), refused.end());
  return clues;
}

std::optional<FoundWalls> walls_in(const CellLayer& layer, const GridCosts& costs, const GridClues& clues) {
  constexpr std::size_t kFewValues = 4;
  const SeenLattice& lattice = clues.lattice;
  FoundWalls found{.box = box_of(layer, clues), .is_size_guessed = layer.is_sparse};
  if (!found.box.is_small() || !found.box.contains(lattice.cells.front()) || numbers_lines(layer))
    return std::nullopt;
  for (const StateId state : lattice.entered) found.floor.insert(value_read(layer, lattice.cells[state]));
  if (found.floor.empty()) found.floor.insert(layer.at(lattice.cells.front()));
  if (found.floor.contains(kAbsent) && (!layer.is_sparse || found.floor.contains(kPresent)))
    return std::nullopt;
  std::set<Datum> refused;
  for (const Cell cell : clues.refused) {
    if (found.box.contains(cell)) refused.insert(layer.at(cell));
  }
  std::ranges::set_difference(refused, found.floor, std::inserter(found.walls, found.walls.end()));

  std::unordered_map<Datum, std::size_t> counts;
  for (const Datum value : layer.values) ++counts[value];
  const bool is_terrain = costs.terrain == &layer;
  const auto range =
      found.floor.size() > kFewValues ? range_of_floor(clues.data, found.floor, refused) : std::nullopt;
  const auto is_text = [&](Datum value) {
    return value < kPresent && clues.data.kind(value) == DatumKind::Text;
  };
  const bool has_few_values = counts.size() <= std::max(kFewValues, layer.values.size() / 3) &&
                              (found.floor.size() <= kFewValues || std::ranges::all_of(found.floor, is_text));
  if (!has_few_values && !is_terrain && !(range && clues.refused.size() >= 8)) return std::nullopt;

  // The goal is floor if it was entered, or if its value marks it alone. The same value elsewhere is a
  // wall's.
  std::optional<Cell> goal;
  if (clues.seen.goal != kNoState) {
    const Datum mark = layer.at(lattice.cells[clues.seen.goal]);
    found.marks_goal = counts[mark] == 1 && counts.size() > 2;
    // A search that ended early may not have met the goal's value at all.
    const bool is_untried =
        !clues.seen.is_exhausted && !found.walls.contains(mark) && mark != kAbsent && !layer.is_sparse;
    if (clues.seen.reached_goal() || found.marks_goal || is_untried) goal = lattice.cells[clues.seen.goal];
  }
  lay_out_walls(found, layer, clues, [&](Cell cell, Datum value) {
    if (found.floor.contains(value) || cell == goal) return true;
    const std::optional<double> number =
        found.walls.contains(value) ? std::nullopt : number_of_cell(clues.data, value);
    return number && (is_terrain ? costs.weight_at(clues.data, cell).has_value()
                                 : range && *number >= range->first && *number <= range->second);
  });
  return found;
}

std::optional<FoundWalls> ignored_walls_in(const CellLayer& layer, const GridClues& clues) {
  const Data& data = clues.data;
  const SeenLattice& lattice = clues.lattice;
  if (layer.form.kind != LayerForm::Kind::Rows || !layer.form.field.empty() || !clues.seen.reached_goal())
    return std::nullopt;
  std::set<Datum> values;
  for (std::size_t index = 0; index < layer.values.size(); ++index) {
    const Cell cell = layer.box.cell(index);
    if (cell != lattice.cells.front() && cell != lattice.cells[clues.seen.goal])
      values.insert(layer.values[index]);
  }
  if (values.size() != 2 || values.contains(kAbsent)) return std::nullopt;
  for (const Datum wall : values) {
    const Datum floor = wall == *values.begin() ? *values.rbegin() : *values.begin();
    const bool is_usual =
        data.text(wall) == "#" || (number_of_cell(data, wall) == 1 && number_of_cell(data, floor) == 0);
    if (!is_usual || layer.at(lattice.cells.front()) == wall ||
        layer.at(lattice.cells[clues.seen.goal]) == wall)
      continue;
    FoundWalls found{.box = layer.box, .floor = {floor}, .walls = {wall}};
    lay_out_walls(found, layer, clues, [&](Cell /*cell*/, Datum value) { return value != wall; });
    return found;
  }
  return std::nullopt;
}

}  // namespace starstep
