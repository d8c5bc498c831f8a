// Works out a log's unit of cost from its first moves, and how far its printed numbers can be trusted.
#include <map>
#include <numbers>

#include "base/text.hpp"
#include "check/dialect/dialect.hpp"

namespace starstep {
namespace {

/// The ways in which programs write √2.
constexpr std::array kRoots{std::numbers::sqrt2, 1.41421, 1.4142, 1.414, 1.41};

bool is_whole(double number) { return std::abs(number - std::round(number)) < 1e-6; }

/// One move of the log, which shows its unit: a rise of 10 in g for a move that costs 1 suggests a unit of
/// 10.
struct Sample {
  double g;     ///< The g after the move.
  double move;  ///< The move's stated cost.
  /// The rise in g divided by `move`, in three ways: as it is, less the parent's h, and less the cell's own
  /// h. Some programs add one of those into g by mistake.
  std::array<double, 3> ratios;
  /// 2 for a straight move on plain floor, 1 for another straight move, and 0 for a diagonal. The plainer a
  /// move is, the less its cost depends on the program's conventions.
  int plainness;
  double error = 0;  ///< How far rounding may have moved the ratios.
};

std::vector<Sample> first_moves(const Log& log, const GroundTruth& truth) {
  const Grid& grid = truth.grid();
  std::vector<Sample> samples;
  std::map<Cell, LogEvent> known;
  std::optional<Cell> current;
  int pops = 0;
  const std::span events = first_events(log, 60);
  for (const LogEvent& event : events) {
    // A pop that names no parent has no known one, except the second pop, which can only have come from the
    // first.
    const std::optional<Cell> parent =
        event.parent() || (is_pop(event) && pops != 1) ? event.parent_cell() : current;
    if (is_pop(event)) std::tie(current, pops) = std::pair(event.cell(), pops + 1);
    if (!event.g() || event.g() >= kUnsetG) continue;
    const bool is_new = known.try_emplace(event.cell(), event).second;
    const bool expands = is_pop(event) && &event != &events.back() && !is_pop((&event)[1]);
    // Remember the g from which this cell's neighbors are measured. That is the g of the pop that expanded
    // it, or the lowest g that the log has given it.
    if (LogEvent& own = known.at(event.cell()); expands || event.g() < own.g()) own = event;
    if (!is_new || !parent || !known.contains(*parent)) continue;
    const std::optional<Direction> direction = truth.geometry().heading(*parent, event.cell());
    const double rise = *event.g() - *known.at(*parent).g();
    if (!direction || rise <= 0 || !grid.is_floor(*parent) || !grid.is_floor(event.cell())) continue;
    const double move = truth.grid_space().value(truth.grid_space().cost_between(*parent, event.cell()));
    const bool straight = !truth.geometry().is_diagonal(*direction);
    const bool on_floor = grid.weight(*parent) == kFloor && grid.weight(event.cell()) == kFloor;
    const double parents_h = known.at(*parent).h().value_or(0);
    samples.push_back({*event.g(),
                       move,
                       {rise / move, (rise - parents_h) / move, (rise - event.h().value_or(0)) / move},
                       straight ? on_floor ? 2 : 1 : 0});
    // If the first move reaches the goal, there is only one sample, and a wrong g would look like another
    // unit. If the start's h equals the stated cost of that move, the unit is probably 1, so add a sample
    // that says so.
    if (event.cell() == truth.ends.goal && samples.size() == 1 && on_floor &&
        std::abs(parents_h - move) < 1e-9 * move)
      samples.push_back({*event.g(), move, {1, 0, 0}, samples[0].plainness});
  }
  return samples;
}

/// Returns the ratio that most of the plainest moves agree on, and its error. If the moves disagree, the
/// program may be adding an h into g, so the other two ratios of each Sample are tried too. A ratio near 1,
/// or one that makes a straight move cost a power of ten, is preferred however many moves show another.
std::pair<double, double> typical_ratio(const Units& units, std::vector<Sample> samples) {
  const auto votes = [&](const Sample& one, std::size_t way) {
    return std::ranges::count_if(samples, [&](const Sample& other) {
      return std::abs(other.ratios[way] - one.ratios[way]) <= one.error + other.error;
    });
  };
  const bool all_agree = votes(samples.front(), 0) == std::ssize(samples);
  const int plainest = std::ranges::max(samples, {}, &Sample::plainness).plainness;
  std::erase_if(samples, [&](const Sample& sample) { return sample.plainness < plainest; });
  const double straight = units.space.value(units.usual_move);
  std::pair best{samples.front().ratios[0], samples.front().error};
  std::pair<bool, std::ptrdiff_t> best_support;
  for (std::size_t way = 0; way < (all_agree ? 1 : 3); ++way) {
    for (const Sample& sample : samples) {
      const double ratio = sample.ratios[way];
      if (ratio <= 0) continue;
      const auto is_near = [&](double unit) {
        return std::abs(ratio - unit) <= std::min(sample.error, 0.05 * unit);
      };
      const std::ptrdiff_t agreeing = votes(sample, way);
      const bool is_decade = is_near(std::pow(10, std::round(std::log10(ratio * straight))) / straight);
      const std::pair support{is_near(1) || (is_decade && (way == 0 || agreeing > 1)), agreeing};
      if (support > best_support)
        std::tie(best_support, best) = std::pair(support, std::pair(ratio, sample.error));
    }
  }
  return best;
}

/// Sets the unit to the roundest number that the samples allow, so that a measured 9.98 becomes 10.
void find_unit(Units& units, std::vector<Sample> samples) {
  if (samples.empty()) return;
  for (Sample& sample : samples) {
    // A diagonal may be off a little more, since the program may write √2 as 1.41.
    const double cut_root = units.has_root && sample.plainness == 0 ? 1 - kRoots.back() / kRoots.front() : 0;
    sample.error = 2 * units.slack(sample.g) / sample.move + cut_root * sample.ratios[0];
  }
  const auto [ratio, error] = typical_ratio(units, std::move(samples));

  const double uncertainty = units.digits.decimals > 0 ? error / ratio : 0;
  const double straight = units.space.value(units.usual_move);
  // First try the ratio rounded to one significant digit. Then round the cost of a straight move to one, two
  // and three significant digits. Three digits may fit by chance, so half of the uncertainty is then kept.
  for (const double base : {1.0, 1 / straight}) {
    for (const double per_decade : {1, 10, 100}) {
      const double grain = base * std::pow(10, std::floor(std::log10(ratio / base))) / per_decade;
      units.unit = std::round(ratio / grain) * grain;
      if (std::abs(units.unit - ratio) <= std::min(error, 0.05 * ratio) &&
          (per_decade == 1 || base != 1 || straight == 1)) {
        if (per_decade == 100) units.relative_error += uncertainty / 2;
        return;
      }
    }
  }
  units.unit = ratio;
  units.relative_error += uncertainty;
}

Cost usual_move(const GroundTruth& truth) {
  return truth.is_on_grid() ? truth.grid_space().straight() : truth.space().unit();
}

/// Whether the digits that g is printed with are enough for the cost of every move.
bool prints_every_cost_whole(const Units& units, const GroundTruth& truth) {
  const auto fits = [&](Cost cost) { return is_whole(units.of(cost) / units.grain()); };
  if (!truth.is_on_grid()) {
    return std::ranges::all_of(std::views::iota(NodeIndex{0}, truth.space().size()), [&](NodeIndex node) {
      return std::ranges::all_of(truth.space().edges(node, Along::Out), fits, &Edge::cost);
    });
  }
  return std::ranges::all_of(truth.grid().weights(), [&](Weight weight) {
    return std::ranges::all_of(truth.geometry().directions(), [&](Direction direction) {
      return !truth.geometry().allows(direction) || fits(truth.grid_space().move_cost(direction, weight));
    });
  });
}

}  // namespace

Units plain_units(const GroundTruth& truth) {
  // If the user has not stated the costs, report them in a unit in which one straight move costs 1.
  const Cost move = usual_move(truth);
  const double unit = truth.request.states(Convention::Costs) || is_watched(truth.request)
                          ? 1
                          : 1 / truth.space().value(move);
  return {truth.space(), move, truth.request.unit.value_or(unit)};
}

Units units_of(const Log& log, const LogFields& has, const GroundTruth& truth) {
  Units units{.space = truth.space(),
              .usual_move = usual_move(truth),
              .digits = log.g_digits,
              .has_root = truth.is_on_grid() && !truth.settings().costs.diagonal};
  units.most_decimals = std::max({log.g_digits.decimals, log.h_digits.decimals, log.f_digits.decimals});
  Digits& digits = units.digits;
  // A g that never has decimals beside an h that has them is whole, and not rounded.
  if (digits.decimals == 0 && units.most_decimals > 0)
    digits = {units.most_decimals, std::numeric_limits<double>::digits10};
  if (!has.g) digits = log.f_digits.significant > 1 ? log.f_digits : log.h_digits;
  // Watching loses no digit. The map's costs are held to six decimals, though, and their errors add up.
  const bool is_exact = is_watched(truth.request);
  if (is_exact) std::tie(digits, units.relative_error) = std::pair(Digits{5, 17}, 2e-6);
  // Programs on a grid choose their own unit, such as 1 or 10 for a move, so it is measured from the log. Any
  // other space comes with the cost of each edge, so its unit stays 1. So does that of a watched search,
  // whose map has its own costs.
  if (truth.is_on_grid() && (!is_exact || truth.request.states(Convention::Costs)))
    find_unit(units, first_moves(log, truth));

  // A g with decimals and three or more digits may have been rounded by a format such as %g, so it is never
  // taken as exact.
  if (is_exact) return units;
  units.exact = (digits.decimals == 0 || digits.significant < 3) && prints_every_cost_whole(units, truth);
  units.coarse = has.g && !units.exact && units.straight() < 5 * units.grain();
  return units;
}

bool Units::is_sum(double g, double before, Node from, Node to) const {
  const auto fits = [&](double move) { return std::abs(g - before - move) <= slack(g) + slack(before); };
  const double cost = of_move(from, to);
  if (fits(cost)) return true;
  if (has_root) {
    const Geometry& geometry = as_grid(space)->geometry();
    if (from == to || !geometry.is_diagonal(geometry.towards(cell_of(from), cell_of(to)))) return false;
    const double across = of_move(from, geometry.bend(cell_of(from), cell_of(to)));
    return std::ranges::any_of(
        kRoots, [&](double root) { return fits(cost + across * (root / kRoots.front() - 1)); });
  }
  // Where parallel edges join the two nodes, the move may have taken any of them, and not only the cheapest.
  return space.contains(from) &&
         std::ranges::any_of(space.edges(space.index(from), Along::Out), [&](const Edge& edge) {
           return edge.end == space.index(to) && fits(of(edge.cost));
         });
}

std::string Units::text(double number) const {
  if (number != 0 && std::abs(number) < 0.01) return fmt::format("{:.6g}", number);
  return format_number(number, std::clamp(most_decimals, 2, 6));
}

}  // namespace starstep
