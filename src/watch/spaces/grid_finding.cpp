#include "watch/spaces/grid_finding.hpp"

#include "watch/spaces/grid_rules.hpp"

namespace starstep {
namespace {

struct GridFit {
  const CellLayer* layer = nullptr;
  FoundWalls walls{};
  FoundRules rules{};
  GridCosts costs{};
  std::vector<LayerForm> obstacles{};
  bool ignores_walls = false;

  /// A list that is flat, or counted from 1, can be read in many ways, one of which may fit by chance.
  bool is_unusual() const {
    return layer->form.kind == LayerForm::Kind::Flat ||
           (layer->form.kind < LayerForm::Kind::Keyed && layer->box.low != Cell{});
  }

  /// Lower is better. Fits of one rank are rivals.
  auto rank() const {
    const bool is_shown = walls.explained > 0 || costs.terrain == layer;
    // A collection of free cells may be what an earlier search visited, and would then excuse any omission.
    const bool lists_floor = layer->form.kind == LayerForm::Kind::Members && !layer->is_sparse;
    // A list with walls that the search never met has still agreed with it, in its edges and its floor.
    const bool has_walls = walls.grid.floor_cells() < walls.grid.size();
    const bool is_list = layer->form.kind == LayerForm::Kind::Rows && !ignores_walls;
    const int kind = is_shown || (has_walls && is_list) ? (lists_floor ? 1 : 0) : has_walls ? 2 : 3;
    return std::tuple(kind, ignores_walls ? 0 : rules.flaws(), walls.is_size_guessed, is_unusual(),
                      walls.floor.size(), layer->form.holding.depth);
  }
};

std::vector<bool> diagonal_moves(const Seen& seen, const SeenLattice& lattice) {
  std::vector<bool> is_diagonal;
  for (const SeenMove& move : seen.moves) {
    const Cell step = lattice.cells[move.to] - lattice.cells[move.from];
    is_diagonal.push_back(step.x != 0 && step.y != 0);
  }
  return is_diagonal;
}

/// Gives the floor its weights. Floor whose cost is unknown becomes wall, unless it is an end. Returns false
/// if the grid cannot hold so many weights.
bool add_weights(GridFit& fit, const GridClues& clues) {
  if (fit.costs.terrain == nullptr) return true;
  std::set<Weight> weights;
  for (std::size_t index = 0; index < fit.walls.box.area(); ++index) {
    const Cell cell = fit.walls.box.cell(index);
    if (!fit.walls.grid.is_floor(cell - fit.walls.box.low)) continue;
    const Weight weight =
        fit.costs.weight_at(clues.data, cell).value_or(clues.states.contains(cell) ? kFloor : kWall);
    if (weights.insert(weight); weights.size() >= kTerrains - 1) return false;
    fit.walls.grid.set(cell - fit.walls.box.low, weight);
  }
  return true;
}

/// Makes walls of each further collection of obstacles that has a cell which the search left out.
void add_obstacles(GridFit& fit, std::span<const CellLayer> layers, const GridClues& clues) {
  for (const CellLayer& other : layers) {
    const auto is_listed = [&](Cell cell) { return other.at(cell) == kPresent; };
    if (!other.is_sparse || std::ranges::count(clues.marks, &other) > 0 ||
        std::ranges::none_of(fit.rules.omitted, is_listed, &std::pair<std::uint32_t, Cell>::second) ||
        std::ranges::any_of(clues.seen.moves,
                            [&](const SeenMove& move) { return is_listed(clues.lattice.cells[move.to]); }))
      continue;
    FoundWalls walls = fit.walls;
    for (std::size_t index = 0; index < walls.box.area(); ++index) {
      const Cell cell = walls.box.cell(index);
      if (is_listed(cell) && cell != clues.lattice.cells.front()) walls.grid.set(cell - walls.box.low, kWall);
    }
    walls.explained += static_cast<std::size_t>(std::ranges::count_if(clues.refused, is_listed));

    if (std::optional<FoundRules> rules = rules_on(walls, clues);
        rules && walls.explained > fit.walls.explained) {
      std::tie(fit.walls, fit.rules) = std::pair(std::move(walls), std::move(*rules));
      fit.obstacles.push_back(other.form);
    }
  }
}

/// If the search went on from a cell that has a wall's usual value, its test for walls fails. A program that
/// tests a cell only when it takes it pushes walls too, but never goes on from one.
void take_ignored_walls(GridFit& fit, const GridClues& clues) {
  std::optional<FoundWalls> walls =
      fit.walls.floor.size() == 2 ? ignored_walls_in(*fit.layer, clues) : std::nullopt;
  if (!walls) return;
  const auto is_wall = [&](Cell cell) { return !walls->grid.is_floor(cell - walls->box.low); };
  const auto leaves_wall = [&](const SeenMove& move) { return is_wall(clues.lattice.cells[move.from]); };
  if (std::ranges::none_of(clues.seen.moves, leaves_wall) ||
      !std::ranges::all_of(fit.rules.omitted, is_wall, &std::pair<std::uint32_t, Cell>::second))
    return;
  fit.walls = std::move(*walls);
  fit.ignores_walls = true;
}

/// Turns the lattice into the document's grid.
FoundMap map_of(const GridFit& fit, const SeenLattice& lattice, const Setup& stated) {
  const LayerForm& form = fit.layer->form;
  FoundMap map;
  Coordinates& shown = map.document.setup.coordinates;
  Movement& movement = map.document.setup.settings() = Settings{fit.rules.movement};
  shown.row_first = stated.checking.states("coords") ? stated.coordinates.row_first
                                                     : form.kind < LayerForm::Kind::Keyed && form.row_first;
  Grid& grid = map.document.grid = shown.row_first ? transposed(fit.walls.grid) : fit.walls.grid;
  if (shown.row_first) transpose(movement);
  CellFrame& frame = map.placement.frame.emplace(
      CellFrame{shown.row_first, lattice.frame.numbers_of(fit.walls.box.low), lattice.frame.spacing});
  if (stated.coordinates.y_up && movement.tiling == Tiling::Square) {
    frame.bottom = grid.height() - 1;
    const Grid upright = grid;
    for (CellIndex index = 0; index < grid.size(); ++index)
      grid.set({grid.cell(index).x, *frame.bottom - grid.cell(index).y}, upright.weight(index));
    shown.y_up = true;
  }
  if (frame.origin == std::array{1.0, 1.0} && frame.spacing == 1) shown.count_from = 1;
  if (frame.spacing == std::floor(frame.spacing) && frame.spacing <= kMostPixelsACell &&
      frame.origin == std::array{0.0, 0.0})
    shown.scale = static_cast<int>(frame.spacing);
  return map;
}

GridForm form_of(const GridFit& fit) {
  const auto listed_values = [](const std::set<Datum>& values) {
    return std::vector(values.begin(), values.lower_bound(kPresent));
  };
  GridForm form{fit.layer->form, listed_values(fit.walls.floor), listed_values(fit.walls.walls),
                fit.obstacles};
  if (fit.costs.terrain == nullptr) return form;
  form.terrain = fit.costs.terrain->form;
  form.costs.assign(fit.costs.seen.begin(), fit.costs.seen.lower_bound(kPresent));
  return form;
}

class GridFinder {
 public:
  GridFinder(const GridClues& clues, std::span<const CellLayer> layers) : clues_(clues), layers_(layers) {}

  /// With `keeps_flaws`, the user has stated the rules, so any departure from them is for the check to
  /// report.
  std::optional<GridFit> fit(const CellLayer& layer, bool keeps_flaws) {
    std::vector<const CellLayer*> terrains{&layer};
    for (const CellLayer& other : layers_) terrains.push_back(&other);
    const std::optional<GridCosts> costs =
        fit_grid_costs(clues_.data, clues_.seen, clues_.lattice, is_diagonal_, terrains);
    std::optional<FoundWalls> walls = walls_in(layer, costs.value_or(GridCosts()), clues_);
    // A table of some cells is no map unless it has walls that the search met, or tells what moves cost.
    if (!walls || (layer.is_sparse && walls->explained == 0 && (!costs || costs->terrain != &layer)))
      return std::nullopt;
    has_walls =
        has_walls || (walls->explained >= 3 && !layer.is_sparse && layer.form.kind != LayerForm::Kind::Flat);
    std::optional<FoundRules> rules = rules_on(*walls, clues_);
    if (!rules) return std::nullopt;
    GridFit fit{&layer, std::move(*walls), std::move(*rules)};
    add_obstacles(fit, layers_, clues_);
    // All moves between hexagons cost the same, though some change both numbers.
    const auto priced = fit.rules.movement.tiling == Tiling::Square
                            ? costs
                            : fit_grid_costs(clues_.data, clues_.seen, clues_.lattice,
                                             std::vector(is_diagonal_.size(), false), terrains);
    if (!priced) return std::nullopt;
    if (priced->terrain == nullptr) take_ignored_walls(fit, clues_);
    if (!fit.ignores_walls && !are_flaws_of_a_bug(fit.rules, fit.walls, clues_) &&
        !(keeps_flaws && fit.walls.explained > 0))
      return std::nullopt;
    fit.costs = *priced;
    fit.rules.movement.costs = fit.costs.steps;
    return add_weights(fit, clues_) ? std::optional(std::move(fit)) : std::nullopt;
  }

  bool has_walls = false;

 private:
  const GridClues& clues_;
  std::span<const CellLayer> layers_;
  std::vector<bool> is_diagonal_ = diagonal_moves(clues_.seen, clues_.lattice);
};

/// The names that the search stores into or adds to, such as "cost" for `cost[r][c] = g` and ".g" for `node.g
/// = g`.
std::set<std::string> names_stored_into(const Tape& tape, const Seen& seen) {
  std::vector<bool> has_run(tape.sites.size());
  for (Tick tick = seen.steps.front().begin; tick < seen.steps.back().end; ++tick)
    has_run[tape.beats[tick].site] = true;
  std::set<std::string> names;
  for (SiteId id = 0; id < tape.sites.size(); ++id) {
    const Site& site = tape.sites[id];
    if (has_run[id] && (site.role == SiteRole::Store || site.role == SiteRole::Change))
      names.insert(site.name.substr(0, site.name.find('[')));
  }
  return names;
}

/// The fits of the best rank, each with another grid. A list that explains everything when it is read in one
/// way is never held against the program when it is read in another.
std::vector<const GridFit*> best_fits(std::span<const GridFit> fits) {
  std::vector<const GridFit*> best;
  for (const GridFit& fit : fits) {
    const auto clears_it = [&](const GridFit& other) {
      const LayerForm& own = fit.layer->form;
      const LayerForm& form = other.layer->form;
      return other.rules.flaws() == 0 && form.holding.value == own.holding.value && form.kind == own.kind &&
             form.field == own.field;
    };
    if (fit.rules.flaws() > 0 &&
        ((fit.is_unusual() && fit.walls.explained < 6) || std::ranges::any_of(fits, clears_it)))
      continue;
    if (!best.empty() && fit.rank() < best.front()->rank()) best.clear();
    const auto is_same = [&](const GridFit* other) { return other->walls.grid == fit.walls.grid; };
    if (best.empty() || (fit.rank() == best.front()->rank() && best.size() < kMostRivalMaps &&
                         std::ranges::none_of(best, is_same)))
      best.push_back(&fit);
  }
  return best;
}

}  // namespace

GridsFound find_grids(const Tape& tape, const Followed& search, const Holdings& holdings, const Seen& seen,
                      const SeenLattice& lattice, const Setup& stated, Progress& progress) {
  const std::vector<CellLayer> layers = layers_in(holdings, lattice, progress);
  GridClues clues = clues_of(tape.data, seen, lattice, holdings.sizes());
  const std::set<std::string> stored = names_stored_into(tape, seen);
  for (const CellLayer& layer : layers) {
    if (stored.contains(layer.form.field.empty() ? layer.form.holding.name : "." + layer.form.field))
      clues.marks.push_back(&layer);
  }
  GridFinder finder(clues, layers);
  std::vector<GridFit> fits;
  for (const CellLayer& layer : layers) {
    progress.check();
    const LayerForm& form = layer.form;
    if (form.holding.name == search.roles.open_list) continue;
    std::optional<GridFit> fit = finder.fit(layer, stated.checking.states("diagonals"));
    if (!fit) continue;
    // A table that the search fills in is still blank. It is no map, unless it has walls that the search met.
    const bool is_stored = std::ranges::count(clues.marks, &layer) > 0;
    if (fit->walls.explained == 0 &&
        (is_stored || (form.kind == LayerForm::Kind::Flat && fit->costs.terrain != &layer) ||
         lattice.entered.empty()))
      continue;
    fits.push_back(std::move(*fit));
  }
  GridsFound found{.has_walls = finder.has_walls};
  for (const GridFit* const fit : best_fits(fits))
    found.maps.emplace_back(map_of(*fit, lattice, stated)).form = form_of(*fit);
  return found;
}

std::optional<FoundMap> grid_of_seen_cells(const Data& data, const Seen& seen, const SeenLattice& lattice,
                                           const Setup& stated) {
  const CellLayer layer = layer_of_seen_cells(lattice);
  if (layer.values.empty()) return std::nullopt;
  const GridClues clues = clues_of(data, seen, lattice, {});
  const std::optional<GridFit> fit = GridFinder(clues, {}).fit(layer, false);
  if (!fit || fit->rules.flaws() > 0 || !fit->rules.movement.is_plain() ||
      has_untried_shortcut(fit->rules, fit->walls, clues))
    return std::nullopt;
  return map_of(*fit, lattice, stated);
}

}  // namespace starstep
