#include "watch/spaces/grid_costs.hpp"

#include <set>

#include "base/text.hpp"

namespace starstep {
namespace {

std::optional<Weight> exact_weight(double times) {
  const double hundredths = times * kFloor;
  const bool fits =
      hundredths > 0.5 && hundredths <= kHeaviest && is_same_cost(hundredths, std::round(hundredths));
  return fits ? std::optional(static_cast<Weight>(std::lround(hundredths))) : std::nullopt;
}

/// The line through the costs of all terrains that are numbers, if there are two and a line holds them.
std::optional<std::pair<double, double>> line_through(const Data& data,
                                                      const std::map<Datum, double>& costs) {
  std::map<double, double> points;
  for (const auto& [terrain, cost] : costs) {
    if (const std::optional<double> number = number_of_cell(data, terrain)) points[*number] = cost;
  }
  if (points.size() < 2) return std::nullopt;
  const auto [low, at_low] = *points.begin();
  const double slope = (points.rbegin()->second - at_low) / (points.rbegin()->first - low);
  const double base = at_low - slope * low;
  const auto is_on_it = [&](const auto& point) {
    return is_same_cost(slope * point.first + base, point.second);
  };
  // Any two points lie on a line, so they must also show a usual one: the number itself, or 1 more.
  const bool is_shown =
      points.size() > 2 || is_same_cost(base, 0) || (is_same_cost(base, 1) && is_same_cost(slope, 1));
  return slope > 0 && is_shown && std::ranges::all_of(points, is_on_it)
             ? std::optional(std::pair(slope, base))
             : std::nullopt;
}

std::optional<GridCosts> costs_on(const CellLayer* terrain, const Data& data, const Seen& seen,
                                  const SeenLattice& lattice, const std::vector<bool>& is_diagonal) {
  std::array<std::map<Datum, double>, 2> paid;  // For straight moves, and for diagonal ones.
  for (std::size_t i = 0; i < seen.moves.size(); ++i) {
    const SeenMove& move = seen.moves[i];
    // A g that is not added up is still right in the first step.
    if (seen.is_g_broken && move.from != 0) continue;
    const Datum value = terrain != nullptr ? terrain->at(lattice.cells[move.to]) : kAbsent;
    if (!is_same_cost(paid[is_diagonal[i] ? 1 : 0].try_emplace(value, move.cost).first->second, move.cost))
      return std::nullopt;
  }
  GridCosts costs{.terrain = terrain, .seen = paid[0]};
  std::optional<double> ratio;
  for (const auto& [value, cost] : paid[1]) {
    if (paid[0].contains(value)) ratio = cost / paid[0].at(value);
  }
  if (!ratio && !paid[1].empty()) return std::nullopt;
  for (const auto& [value, cost] : paid[1]) {
    if (!is_same_cost(costs.seen.try_emplace(value, cost / *ratio).first->second * *ratio, cost))
      return std::nullopt;
  }
  if (costs.seen.empty()) return costs;
  costs.line = line_through(data, costs.seen);
  // A layer whose values hardly repeat, such as a table of h, would explain any costs by chance.
  if (terrain != nullptr && !costs.line &&
      (costs.seen.size() > 12 || costs.seen.size() > std::max<std::size_t>(3, lattice.entered.size() / 2)))
    return std::nullopt;
  const double cheapest =
      std::ranges::min_element(costs.seen, {}, [](const auto& one) { return one.second; })->second;
  for (const double straight : {costs.line ? costs.line->first : cheapest, cheapest, 1.0}) {
    const auto has_weight = [&](const auto& one) { return exact_weight(one.second / straight).has_value(); };
    const double diagonal = straight * ratio.value_or(1);
    if (!(straight >= 0.01 && diagonal >= straight && diagonal <= 1e4) ||
        !std::ranges::all_of(costs.seen, has_weight))
      continue;
    costs.steps = {Decimal::nearest(straight), Decimal::nearest(diagonal)};
    if (is_same_cost(diagonal, std::numbers::sqrt2)) costs.steps.diagonal.reset();
    return costs;
  }
  return std::nullopt;
}

}  // namespace

std::optional<double> number_of_cell(const Data& data, Datum value) {
  if (value == kAbsent || value == kPresent) return std::nullopt;
  return data.kind(value) == DatumKind::Text ? parse_double(data.text(value)) : data.number(value);
}

std::optional<Weight> GridCosts::weight_at(const Data& data, Cell cell) const {
  if (terrain == nullptr) return kFloor;
  const Datum value = terrain->at(cell);
  if (const auto known = seen.find(value); known != seen.end())
    return exact_weight(known->second / steps.straight.value());
  const std::optional<double> number = number_of_cell(data, value);
  return number && line ? exact_weight((line->first * *number + line->second) / steps.straight.value())
                        : std::nullopt;
}

std::optional<GridCosts> fit_grid_costs(const Data& data, const Seen& seen, const SeenLattice& lattice,
                                        const std::vector<bool>& is_diagonal,
                                        std::span<const CellLayer* const> terrains) {
  std::optional<GridCosts> costs = costs_on(nullptr, data, seen, lattice, is_diagonal);
  for (std::size_t i = 0; !costs && i < terrains.size(); ++i)
    costs = costs_on(terrains[i], data, seen, lattice, is_diagonal);
  return costs;
}

}  // namespace starstep
