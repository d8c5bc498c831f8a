#include "search/heuristics.hpp"

#include <array>
#include <cmath>

#include "base/text.hpp"
#include "grid/coordinates.hpp"

namespace starstep {
namespace {

constexpr auto kVariables = std::to_array<std::string_view>({"dx", "dy", "x", "y", "S", "D", "w"});

/// Whether a formula reads more of a cell than its distance to the goal.
bool is_tied_to_places(const Formula& formula) {
  return formula.reads("x") || formula.reads("y") || formula.reads("w");
}

bool counts_hexagons(const GridSpace& space, Heuristic heuristic) {
  using enum Heuristic;
  return space.geometry().is_hex() &&
         (heuristic == Hex || heuristic == Auto || heuristic == Landmarks || heuristic == Perfect);
}

LinearEstimate linear_part(const GridSpace& space, const Settings& settings) {
  switch (settings.heuristic) {
    case Heuristic::Zero:
    case Heuristic::Formula:
    case Heuristic::FromTable:
    case Heuristic::StraightLine:
      return {};
    case Heuristic::Manhattan:
    case Heuristic::Euclidean:  // For these two, only as their scale and their upper bound.
    case Heuristic::Hex:
      return {space.straight(), space.straight()};
    case Heuristic::Octile:
      return {space.straight(), space.diagonal() - space.straight()};
    case Heuristic::Chebyshev:
      return {space.straight(), 0};
    case Heuristic::Auto:
    case Heuristic::Landmarks:
    case Heuristic::Perfect:
      break;
  }
  const Cost straight = space.straight(space.lightest());
  if (!space.geometry().has_diagonals() || named_heuristic(settings) == Heuristic::Euclidean)
    return {straight, straight};
  return {straight, std::min(space.diagonal(space.lightest()) - straight, straight)};
}

}  // namespace

Heuristic auto_heuristic(const Settings& settings) {
  const auto& [straight, diagonal] = settings.costs;
  if (settings.cells().is_hex()) return Heuristic::Hex;
  if (settings.traits().any_angle) return Heuristic::Euclidean;
  if (!settings.cells().has_diagonals() || settings.costs.diagonal_saves_nothing())
    return Heuristic::Manhattan;
  return diagonal == straight ? Heuristic::Chebyshev : Heuristic::Octile;
}

void check_heuristic_formula(std::string_view text) { Formula(text, kVariables).evaluate({}); }

Estimator::Estimator(const GridSpace& space, const Settings& settings, Cell goal, Progress& progress,
                     QuerySeries* series)
    : Estimator(space, settings, goal, false, progress, series) {}

Estimator Estimator::from_start(const Settings& settings, Cell start, Progress& progress) const {
  if (!formula_ || !is_tied_to_places(*formula_)) {
    QuerySeries series{landmarks_, formula_};
    return {*grid_space_, settings, start, true, progress, form_ == Form::Listed ? nullptr : &series};
  }
  // Such a formula knows only the way to its own goal. How far it has fallen is as consistent as it is.
  Estimator fall = *this;
  fall.fall_from_ = computed(start);
  for (Cost& h : fall.table_) h = std::max<Cost>(*fall.fall_from_ - h, 0);
  if (form_ == Form::Listed) fall.highest_ = *fall.fall_from_;
  return fall;
}

Estimator::Estimator(const GridSpace& space, const Settings& settings, Cell goal, bool outward,
                     Progress& progress, QuerySeries* series)
    : grid_space_(&space),
      geometry_(space.geometry()),
      counts_hexagons_(counts_hexagons(space, settings.heuristic)),
      goal_(goal),
      outward_(outward),
      width_(space.grid().width()),
      linear_(linear_part(space, settings)) {
  const Grid& grid = space.grid();
  const int dx = std::max(goal.x, grid.width() - 1 - goal.x);
  const int dy = std::max(goal.y, grid.height() - 1 - goal.y);
  highest_ = checked_product(linear_.per_long, std::max(dx, dy)) +
             checked_product(linear_.per_short, std::min(dx, dy));

  if (counts_hexagons_ || geometry_.wraps()) form_ = Form::Around;
  if (named_heuristic(settings) == Heuristic::Euclidean) {
    form_ = Form::Euclidean;
  } else if (settings.heuristic == Heuristic::Landmarks) {
    form_ = Form::Landmarks;
    landmarks_ = series != nullptr && series->landmarks && series->landmarks->covers(grid.index(goal))
                     ? series->landmarks
                     : std::make_shared<Landmarks>(space, goal, settings.landmarks, progress);
    if (series != nullptr) series->landmarks = landmarks_;
    highest_ = std::max(highest_, landmarks_->highest());
  } else if (settings.heuristic == Heuristic::Perfect) {
    table_ = outward ? distances_from(space, goal, progress) : distances_to(space, goal, progress);
    for (CellIndex cell = 0; cell < grid.size(); ++cell) {
      if (table_[cell] == kUnreachable) table_[cell] = on_empty_map(grid.cell(cell));
    }
  } else if (settings.heuristic == Heuristic::Formula) {
    straight_ = space.value(space.straight());
    diagonal_ = space.value(space.diagonal());
    formula_ = series != nullptr && series->formula ? series->formula
                                                    : std::make_shared<Formula>(settings.formula, kVariables);
    if (series != nullptr) {
      series->formula = formula_;
      form_ = Form::Asked;
      // Its highest is not known, so each value must leave room for the weight.
      highest_ = kMaxCost /
                 (settings.ordering() == Ordering::Sum ? std::max<Cost>(settings.weight.numerator(), 1) : 1);
    } else {
      highest_ = kMaxCost;
      table_ = formula_table(progress);
    }
  }
  if (!table_.empty()) {
    form_ = Form::Listed;
    highest_ = *std::max_element(table_.begin(), table_.end());
  }
}

Cost Estimator::on_empty_map(Cell cell) const {
  return counts_hexagons_ ? linear_.per_long * geometry_.distance(goal_, cell)
                          : linear_(geometry_.offset(goal_, cell));
}

double Estimator::evaluate(Cell cell) const {
  const auto real = [](int whole) { return static_cast<double>(whole); };
  const Cell apart = geometry_.offset(goal_, cell);
  return formula_->evaluate({real(std::abs(apart.x)), real(std::abs(apart.y)), real(cell.x), real(cell.y),
                             straight_, diagonal_, weight_value(grid_space_->grid().weight(cell))});
}

bool Estimator::is_zero() const {
  if (form_ != Form::Asked) return highest_ == 0;
  const Grid& grid = grid_space_->grid();
  for (CellIndex index = 0; index < grid.size(); ++index) {
    const Cell cell = grid.cell(index);
    // A value that is invalid is not 0, and is refused only if a search asks for it.
    if (grid.is_floor(cell) && !(std::abs(evaluate(cell)) * static_cast<double>(grid_space_->unit()) < 1))
      return false;
  }
  return true;
}

Cost Estimator::by_formula(Cell cell) const {
  const double h = evaluate(cell);
  // The nudge undoes floating-point error, which would round 0.1 × 30 down to just below 3.
  const double units = h * static_cast<double>(grid_space_->unit());
  const double nudged = units + std::min(units * 1e-14, 0.25);
  if (h >= 0 && nudged <= static_cast<double>(highest_)) return static_cast<Cost>(nudged);
  const std::string what = std::isnan(h)   ? "not a number"
                           : std::isinf(h) ? "infinite"
                           : h < 0         ? fmt::format("negative ({:g})", h)
                                           : fmt::format("too large to hold ({:g})", h);
  throw FactError(say("the heuristic {} is {} at cell {}", in_quotes(formula_->text()), what, cell),
                  Numbering());
}

std::vector<Cost> Estimator::formula_table(Progress& progress) const {
  const Grid& grid = grid_space_->grid();
  std::vector<Cost> table(grid.size());
  for (Cell cell; cell.y < grid.height(); ++cell.y) {
    progress.report(static_cast<double>(cell.y) / grid.height());
    for (cell.x = 0; cell.x < grid.width(); ++cell.x) {
      if (grid.is_floor(cell)) table[grid.index(cell)] = by_formula(cell);
    }
  }
  return table;
}

Cost Estimator::computed(Cell cell) const {
  if (form_ == Form::Asked)
    return fall_from_ ? std::max<Cost>(*fall_from_ - by_formula(cell), 0) : by_formula(cell);
  if (form_ == Form::Around) return on_empty_map(cell);
  const auto index = [this](Cell at) { return static_cast<CellIndex>(at.y * width_ + at.x); };
  if (form_ == Form::Listed) return table_[index(cell)];
  if (form_ == Form::Euclidean) return scaled_length(linear_.per_long, geometry_.offset(goal_, cell));
  const Cost bound = !outward_                         ? landmarks_->lower_bound(index(cell), index(goal_))
                     : landmarks_->covers(index(cell)) ? landmarks_->lower_bound(index(goal_), index(cell))
                                                       : 0;
  return std::max(on_empty_map(cell), bound);
}

}  // namespace starstep
