#include "watch/spaces/placement.hpp"

#include <cmath>

namespace starstep {

std::optional<Cell> CellFrame::cell_at(std::array<double, 2> numbers) const {
  std::array<int, 2> whole{};
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const double place = (numbers[axis] - origin[axis]) / spacing;
    if (!(std::abs(place) < 1e9) || std::abs(place - std::round(place)) > 1e-6) return std::nullopt;
    whole[axis] = static_cast<int>(std::lround(place));
  }
  const Cell cell = row_first ? Cell{whole[1], whole[0]} : Cell{whole[0], whole[1]};
  return bottom ? Cell{cell.x, *bottom - cell.y} : cell;
}

std::array<double, 2> CellFrame::numbers_of(Cell cell) const {
  if (bottom) cell.y = *bottom - cell.y;
  if (row_first) cell = transposed(cell);
  return {origin[0] + spacing * cell.x, origin[1] + spacing * cell.y};
}

std::optional<std::array<double, 2>> pair_in(const Data& data, Datum state) {
  if (data.kind(state) != DatumKind::Sequence || data.items(state).size() != 2) return std::nullopt;
  const std::optional<double> first = data.number(data.items(state)[0]);
  const std::optional<double> second = data.number(data.items(state)[1]);
  return first && second ? std::optional(std::array{*first, *second}) : std::nullopt;
}

Datum Placement::state_at(Data& data, Node node) const {
  if (!frame) return states[static_cast<std::size_t>(node.id)];
  const std::array<double, 2> numbers = frame->numbers_of(cell_of(node));
  return data.add_sequence(std::array{data.add_number(numbers[0]), data.add_number(numbers[1])});
}

std::optional<Node> Placement::node_of(const Data& data, Datum state) const {
  if (const auto known = nodes.find(state); known != nodes.end()) return known->second;
  const auto numbers = frame ? pair_in(data, state) : std::nullopt;
  const std::optional<Cell> cell = numbers ? frame->cell_at(*numbers) : std::nullopt;
  return cell ? std::optional<Node>(*cell) : std::nullopt;
}

}  // namespace starstep
