// Finds each slot that holds the example's grid, its ends or its size.
#include "base/text.hpp"
#include "calls/forms.hpp"
#include "calls/writers.hpp"
#include "watch/spaces/layers.hpp"

namespace starstep {
namespace {

/// The example in terms of cells. States with more than two numbers count by their first two.
struct CellExample {
  Followed search{};
  SeenLattice lattice{};
  CellFrame frame{};
  Puzzle puzzle{};
  bool is_size_declared = false;  ///< A list of obstacles has no size, but the file has constants for one.
};

Followed projected(Data& data, const Followed& search) {
  Followed cells = search;
  cells.state_ids.clear();
  for (Datum& state : cells.states) {
    if (data.items(state).size() > 2)
      state = data.add_sequence(std::array{data.items(state)[0], data.items(state)[1]});
  }
  return cells;
}

std::optional<SeenLattice> lattice_of_cells(const Data& data, const Followed& cells, const Seen& seen) {
  if (std::optional<SeenLattice> own = lattice_of(data, cells, seen)) return own;
  // Several states may share a cell, as a robot's do when it turns.
  SeenLattice lattice;
  for (StateId state = 0; state < cells.states.size(); ++state) {
    const auto pair = pair_in(data, cells.states[state]);
    const std::optional<Cell> cell = pair ? lattice.frame.cell_at(*pair) : std::nullopt;
    if (!cell) return std::nullopt;
    if (state == 0) lattice.box = {*cell, *cell};
    lattice.box.include(lattice.cells.emplace_back(*cell));
  }
  for (StateId state = 1; state < cells.states.size(); ++state) {
    if (lattice.cells[state] != lattice.cells[0] &&
        (seen.goal == kNoState || lattice.cells[state] != lattice.cells[seen.goal]))
      lattice.entered.push_back(state);
  }
  return lattice;
}

/// For a search whose map was not found: a list of rows with some value that it never entered is the map.
bool take_as_map(const CellLayer& layer, CellExample& example, StateId goal) {
  const SeenLattice& lattice = example.lattice;
  constexpr std::size_t kMostKindsOfFloor = 4;
  std::set<Datum> floor;
  for (const StateId state : lattice.entered) floor.insert(layer.at(lattice.cells[state]));
  const std::set<Datum> values(layer.values.begin(), layer.values.end());
  if (layer.form.kind > LayerForm::Kind::Lines || !layer.form.field.empty() || layer.box.low != Cell{} ||
      floor.empty() || floor.size() > kMostKindsOfFloor || floor.size() == values.size() ||
      values.contains(kAbsent) || !layer.box.contains(lattice.cells[goal]))
    return false;
  example.frame = {layer.form.row_first, lattice.frame.origin, lattice.frame.spacing};
  const auto shown = [&](Cell cell) { return layer.form.row_first ? transposed(cell) : cell; };
  const Cell size = shown({layer.box.width(), layer.box.height()});
  Puzzle& puzzle =
      example.puzzle = {Grid(size.x, size.y), {shown(lattice.cells[0]), shown(lattice.cells[goal])}};
  for (std::size_t index = 0; index < layer.values.size(); ++index) {
    const Cell cell = shown(layer.box.cell(index));
    // The weights only tell the kinds of floor apart, since what those cost is not known.
    const auto kind = floor.find(layer.values[index]);
    if (kind != floor.end())
      puzzle.grid.set(cell, kFloor * static_cast<Weight>(1 + std::distance(floor.begin(), kind)));
    if (kind == floor.end() && cell != puzzle.endpoints.start && cell != puzzle.endpoints.goal)
      puzzle.grid.set(cell, kWall);
  }
  return true;
}

/// The usual value for a wall beside this one for floor.
std::optional<Json> wall_beside(const Json& floor) {
  if (floor.is_boolean()) return Json(floor != true);
  if (floor == 0 || floor == 1) return Json(floor == 0 ? 1 : 0);
  if (floor == "0" || floor == "1") return Json(floor == "0" ? "1" : "0");
  return floor.is_string() ? std::optional<Json>("#") : std::nullopt;
}

class GridFormFinder {
 public:
  GridFormFinder(const Example& example, const CellExample& cells, Slots slots)
      : example_(example), cells_(cells), slots_(std::move(slots)), map_(cells.puzzle) {
    form_.frame = cells.frame;
    form_.is_size_in_doubt = cells.is_size_declared;
    form_.has_own_states = example.placed.is_partial();
    const Grid& grid = map_.grid;
    Framing& framing = form_.framing;
    framing.size = Cell{grid.width(), grid.height()};
    framing.is_square = grid.width() == grid.height();
    framing.weights = grid.weights();
    framing.goal_weight =
        grid.is_floor(map_.endpoints.goal) ? grid.weight(map_.endpoints.goal) : framing.weights.front();
  }

  std::vector<CallForm> find() && {
    const Holdings holdings(example_.tape, cells_.search);
    slots_.for_each_free([&](Slot& slot) { take_layer(slot, holdings); });
    if (!has_map_) return {};
    std::vector<CallForm> forms;
    for (const bool takes_globals : {true, false}) {
      for (const int order : {1, -1, 0}) {
        Slots slots = slots_;
        CallForm form = form_;
        add_ends(form, slots, takes_globals, order);
        form.framing.has_border = form.framing.has_border || has_walls_around(map_.grid, form.framing);
        const PosedMap posed = form.posed(map_);
        slots.for_each_free([&](const Slot& slot) { form.doubt(slot, data_, posed, size_writers(false)); });
        forms.push_back(std::move(form));
      }
    }
    // A search whose example has no wall may know of none.
    if (map_.grid.floor_cells() == map_.grid.size()) {
      forms.push_back(forms.front());
      forms.back().framing.has_walls = forms.back().framing.has_border = false;
    }
    if (!stranger_.empty()) {
      // A constructor may make such a table from the map.
      if (!form_.constructs)
        throw Error(
            "its search also reads `{}`, which has a value for each cell, and starstep cannot tell what "
            "those would be on another map. Work them out inside the function",
            stranger_);
    }
    return forms;
  }

 private:
  Datum value_at(const CellLayer& layer, Cell cell) const {
    return layer.at(*cells_.lattice.frame.cell_at(cells_.frame.numbers_of(cell)));
  }

  bool has_extent_of_map(const CellLayer& layer) const {
    if (layer.form.kind >= LayerForm::Kind::Keyed) return true;
    const Grid& grid = map_.grid;
    return layer.box.area() == grid.size() && value_at(layer, {0, 0}) != kAbsent &&
           value_at(layer, {grid.width() - 1, grid.height() - 1}) != kAbsent;
  }

  /// The values of a layer in which each cell's follows from its weight.
  std::optional<CellValues> values_of(const CellLayer& layer) const {
    constexpr std::size_t kMostValues = 16;
    const Grid& grid = map_.grid;
    const auto [start, goal] = map_.endpoints;
    std::map<Weight, std::map<Datum, int>> counts;
    std::map<Datum, std::set<Weight>> weights;
    for (CellIndex index = 0; index < grid.size(); ++index) {
      if (grid.cell(index) == start || grid.cell(index) == goal) continue;
      const Datum value = value_at(layer, grid.cell(index));
      ++counts[grid.weight(index)][value];
      weights[value].insert(grid.weight(index));
    }
    if (weights.size() > kMostValues + counts.size()) return std::nullopt;
    const auto json = [&](Datum value) {
      return value == kPresent ? std::optional<Json>(true) : json_of(data_, value);
    };
    CellValues values;
    for (const auto& [weight, own] : counts) {
      const Datum usual =
          std::ranges::max_element(own, {}, [](const auto& one) { return one.second; })->first;
      for (const auto& [value, count] : own) {
        // A table of costs may have any value under a wall. No cell but a wall may be in a list of obstacles.
        const bool is_shared = weights.at(value).size() > 1 || value == kPresent || value == kAbsent;
        if (own.size() > 1 && is_shared && !(weight == kWall && counts.size() > 2)) return std::nullopt;
        if (weight != kWall && value != usual && json(value)) values.other_floor.push_back(*json(value));
      }
      if (usual == kAbsent) continue;
      if (!json(usual)) return std::nullopt;
      values.by_weight[weight] = *json(usual);
    }
    for (const auto& [end, mark] : {std::pair{start, &values.start}, {goal, &values.goal}}) {
      const Datum value = value_at(layer, end);
      // A cost that only an end has is no mark.
      if (grid.weights().size() > 1 && grid.is_floor(end) && data_.number(value) &&
          values.by_weight.try_emplace(grid.weight(end), *json(value)).first->second == *json(value))
        continue;
      if (!weights.contains(value) && value != kAbsent && layer.form.kind != LayerForm::Kind::Members)
        *mark = json(value);
    }
    if (values.by_weight.empty()) return std::nullopt;
    return values;
  }

  LayerShape shape_of(const CellLayer& layer, Datum value) const {
    const std::span<const Datum> items = data_.items(value);
    const bool has_texts =
        data_.kind(value) == DatumKind::Text ||
        (layer.form.kind == LayerForm::Kind::Rows && data_.kind(items.back()) == DatumKind::Text);
    return {layer.form.kind, layer.form.row_first, has_texts, data_.kind(value) == DatumKind::Mapping};
  }

  bool is_table_of_h(const CellLayer& layer) const {
    const PosedMap posed = form_.posed(map_);
    for (CellIndex index = 0; index < map_.grid.size(); ++index) {
      const Datum value = value_at(layer, map_.grid.cell(index));
      if (value >= kPresent || data_.number(value) != posed.h(index)) return false;
    }
    return true;
  }

  void take_layer(Slot& slot, const Holdings& holdings) {
    const auto* const found = std::get_if<GridForm>(&example_.placed.form);
    const bool is_found_map = found != nullptr && found->cells.holding.value == slot.value;
    bool is_strange = false;
    for (const CellLayer& layer : layers_of({slot.name, slot.value}, holdings, cells_.lattice)) {
      if (!layer.form.field.empty() || !has_extent_of_map(layer)) continue;
      if (is_found_map &&
          (layer.form.kind != found->cells.kind || layer.form.row_first != found->cells.row_first))
        continue;
      const LayerShape shape = shape_of(layer, slot.value);
      if (is_table_of_h(layer)) {
        return form_.add(slots_, slot, layer_writer(shape, [](const PosedMap& posed, Cell cell) {
                           return json_number(posed.h(posed.map.grid.index(cell)));
                         }));
      }
      std::optional<CellValues> values = values_of(layer);
      const bool is_list = shape.kind < LayerForm::Kind::Keyed;
      // Objects are left as they are. If they are the search's own records, the map keeps its size.
      is_strange = is_strange ||
                   (is_list && shape.kind != LayerForm::Kind::Flat && !values && json_of(data_, slot.value));
      if (!values) continue;
      const auto& by_weight = values->by_weight;
      const bool is_blank = by_weight.size() == map_.grid.weights().size() +
                                                    (map_.grid.floor_cells() < map_.grid.size() ? 1 : 0) &&
                            std::ranges::all_of(by_weight, [&](const auto& one) {
                              return one.second == by_weight.begin()->second;
                            });
      const bool is_map =
          !is_blank ||
          (is_found_map && (!has_map_ || slot.word == map_word_ || slot.reach == Reach::OfConstructor));
      if (!is_map) {
        values->by_weight.try_emplace(kWall, by_weight.begin()->second);
        return form_.add(slots_, slot, layer_writer(shape, cell_writer(*values)));
      }
      return take_map(slot, shape, std::move(*values));
    }
    if (is_strange && stranger_.empty()) stranger_ = slot.name;
  }

  void take_map(Slot& slot, const LayerShape& shape, CellValues values) {
    Framing& framing = form_.framing;
    const bool is_members = shape.kind == LayerForm::Kind::Members;
    if (shape.kind < LayerForm::Kind::Keyed && !values.by_weight.contains(kWall)) {
      const std::optional<Json> wall =
          framing.weights.size() == 1 ? wall_beside(values.by_weight.begin()->second) : std::nullopt;
      if (wall) values.by_weight[kWall] = *wall;
      framing.has_walls = wall.has_value();
    }
    // Nothing shows where such a map ends, but walls.
    framing.has_border =
        framing.has_border || (is_members && values.by_weight.contains(kWall) && !cells_.is_size_declared);
    framing.has_marks = framing.has_marks || values.start || values.goal;
    marks_ = {marks_[0] || values.start, marks_[1] || values.goal};
    const std::string how =
        is_members ? fmt::format("as its {}", values.by_weight.contains(kWall) ? "walls" : "free cells")
                   : fmt::format("with {}", values.in_words());
    form_.add_map(slots_, slot, layer_writer(shape, cell_writer(std::move(values))), how);
    if (!std::exchange(has_map_, true)) map_word_ = slot.word;
  }

  static Writer number_of_end(bool is_goal, std::size_t axis) {
    return [=](const MapPart& part) { return Json(end_writer(is_goal)(part)["t"][axis]); };
  }

  /// A state may go on after its cell, as with a heading. A set or a dict may hold just the end.
  std::optional<Writer> writer_of_end(Datum value, bool is_goal, bool is_swapped) const {
    const std::span<const Datum> items = data_.items(value);
    if (data_.kind(value) == DatumKind::Set ? items.size() == 1
                                            : data_.kind(value) == DatumKind::Mapping && items.size() == 2) {
      const std::optional<Writer> key = writer_of_end(items[0], is_goal, is_swapped);
      const std::optional<Json> rest = json_of(data_, items.back());
      if (!key || !rest) return std::nullopt;
      return items.size() == 1 ? together("s", {*key})
                               : together("m", {*key, items[0] == items[1] ? *key : constant(*rest)});
    }
    const std::size_t longest = data_.items(example_.search.states.front()).size();
    if (data_.kind(value) != DatumKind::Sequence || (items.size() != 2 && items.size() != longest) ||
        !is_end(items[0], items[1], is_goal, is_swapped))
      return std::nullopt;
    std::vector<Writer> parts{number_of_end(is_goal, is_swapped ? 1 : 0),
                              number_of_end(is_goal, is_swapped ? 0 : 1)};
    for (const Datum more : items.subspan(2))
      parts.push_back(constant(json_of(data_, more).value_or(Json())));
    return together("t", std::move(parts));
  }

  bool is_end(Datum first, Datum second, bool is_goal, bool is_swapped) const {
    const std::array<double, 2> own =
        cells_.frame.numbers_of(is_goal ? map_.endpoints.goal : map_.endpoints.start);
    return data_.number(first) == own[is_swapped ? 1 : 0] && data_.number(second) == own[is_swapped ? 0 : 1];
  }

  /// A robot's planner takes its ends in meters. Four arguments in a row are the ends if the same scale leads
  /// from the cells to them along both axes.
  void add_ends_in_other_unit(CallForm& form, Slots& slots,
                              std::array<std::vector<std::string>, 2>& names) const {
    const std::array own{cells_.frame.numbers_of(map_.endpoints.start),
                         cells_.frame.numbers_of(map_.endpoints.goal)};
    slots.for_each_free([&](Slot& slot) {
      std::vector<Slot*> four;
      for (Slot* next = &slot; next != nullptr && four.size() < 4 && data_.number(next->value);
           next = slots.sibling_after(*next))
        four.push_back(next);
      if (four.size() < 4 || slot.place.size() > 1 || slot.reach != Reach::Argument || !names[0].empty())
        return;
      const auto number = [&](std::size_t index) { return data_.scalar(four[index]->value); };
      const auto scale = [&](std::size_t axis) {
        return (number(2 + axis) - number(axis)) / (own[1][axis] - own[0][axis]);
      };
      if (!(scale(0) > 0 && std::abs(scale(0) / scale(1) - 1) < 0.1)) return;
      // The ends need not lie at the centers of their cells, and the size of a cell is a round number.
      const double digit = std::pow(10, std::floor(std::log10(1.1 * scale(0)))) / 2;
      const double times = digit * std::round((scale(0) + scale(1)) / 2 / digit);
      for (std::size_t index = 0; index < 4; ++index) {
        const std::size_t axis = index % 2;
        form.add(
            slots, *four[index],
            [write = number_of_end(index >= 2, axis), first = number(axis), from = own[0][axis], times](
                const MapPart& part) { return Json(first + times * (write(part).get<double>() - from)); });
        if (axis == 1)
          names[index / 2].push_back(fmt::format("`{}`, `{}`", four[index - 1]->name, four[index]->name));
      }
    });
  }

  /// `order` is -1 to take an end's numbers as exchanged, and 0 to take none that stand apart. Without
  /// `takes_globals`, a global that equals an argument is taken for something else.
  void add_ends(CallForm& form, Slots& slots, bool takes_globals, int order) const {
    std::array<std::vector<std::string>, 2> names;
    for (const bool are_apart : {false, true}) {
      for (const bool is_goal : {false, true}) {
        std::vector<std::string>& own = names[is_goal ? 1 : 0];
        if (are_apart && (order == 0 || !own.empty())) continue;
        std::set<Reach> reaches;
        slots.for_each_free([&](Slot& slot) {
          if (slot.reach == Reach::Global && !takes_globals && !own.empty()) return;
          if (!are_apart) {
            const std::optional<Writer> write = writer_of_end(slot.value, is_goal, order < 0);
            if (!write) return;
            form.add(slots, slot, *write);
            return own.push_back(fmt::format("`{}`", slot.name));
          }
          Slot* const next = slots.sibling_after(slot);
          if (next == nullptr || !is_end(slot.value, next->value, is_goal, order < 0) ||
              !reaches.insert(slot.reach).second)
            return;
          form.add(slots, slot, number_of_end(is_goal, order < 0 ? 1 : 0));
          form.add(slots, *next, number_of_end(is_goal, order < 0 ? 0 : 1));
          own.push_back(fmt::format("`{}`, `{}`", slot.name, next->name));
        });
      }
    }
    if (names[0].empty() && names[1].empty() && order != 0) add_ends_in_other_unit(form, slots, names);
    for (const std::size_t end : {0, 1}) {
      if (!names[end].empty())
        form.words.push_back(fmt::format("the {} in {}", end == 0 ? "start" : "goal", names[end].front()));
      if (names[end].empty() && !marks_[end])
        (end == 0 ? form.framing.start : form.framing.goal) =
            FixedEnd{end == 0 ? map_.endpoints.start : map_.endpoints.goal, *form.framing.size};
    }
  }

  const Example& example_;
  const CellExample& cells_;
  Slots slots_;
  const TestMap map_;
  Data& data_ = example_.tape.data;
  CallForm form_;
  bool has_map_ = false;
  std::string map_word_;
  std::array<bool, 2> marks_{};
  std::string stranger_;  ///< A table of the map's size that does not follow from the map.
};

/// A collection of obstacles does not show where its map ends. Where the file has numbers for its rows and
/// its columns, they do, with either as the first of a state's numbers.
std::vector<CellExample> with_declared_sizes(const Example& example, const CellExample& cells,
                                             const Slots& slots) {
  constexpr int kLongestSide = 200;
  const auto* const found = std::get_if<GridForm>(&example.placed.form);
  const Grid& grid = cells.puzzle.grid;
  if (found == nullptr || found->cells.kind != LayerForm::Kind::Members ||
      cells.frame.origin != std::array{0.0, 0.0} || cells.frame.spacing != 1 ||
      std::ranges::none_of(slots.all, [](const Slot& slot) {
        return meaning_of(slot.word) == Meaning::Rows || meaning_of(slot.word) == Meaning::Columns;
      }))
    return {cells};
  std::map<Meaning, int> sides;
  for (const ScopeVariable& variable : example.search.scope->variables) {
    const std::optional<double> number = example.tape.data.number(variable.value);
    if (variable.depth > 0 && number > 1 && number <= kLongestSide)
      sides.try_emplace(meaning_of(lowercase(variable.name)), static_cast<int>(*number));
  }
  std::vector<CellExample> sized;
  const Cell own{sides[Meaning::Rows], sides[Meaning::Columns]};
  for (const Cell size : own.x == own.y ? std::vector{own} : std::vector{own, transposed(own)}) {
    const auto is_outside = [&](Cell cell) { return cell.x >= size.x || cell.y >= size.y; };
    bool fits = !is_outside(cells.puzzle.endpoints.start) && !is_outside(cells.puzzle.endpoints.goal);
    for (CellIndex index = 0; index < grid.size(); ++index)
      fits = fits && (grid.weight(index) == kFloor || !is_outside(grid.cell(index)));
    if (!fits || !found->floor.empty()) continue;
    sized.push_back(cells);
    sized.back().puzzle.grid = cropped(grid, {}, size.x, size.y);
    sized.back().is_size_declared = true;
  }
  return sized.empty() ? std::vector{cells} : sized;
}

}  // namespace

std::vector<CallForm> forms_of_grid(const Example& example, const Slots& slots, Progress& progress) {
  Tape& tape = example.tape;
  const Seen seen = seen_of(tape, example.search, progress);
  CellExample cells{projected(tape.data, example.search)};
  cells.search.scope = nullptr;
  const std::optional<SeenLattice> lattice = lattice_of_cells(tape.data, cells.search, seen);
  if (!lattice) return {};
  if (seen.goal == kNoState) throw Error("its example does not show a goal. Have the search end at one");
  cells.lattice = *lattice;
  const Placed& placed = example.placed;
  if (const auto* const found = std::get_if<GridForm>(&placed.form)) {
    const Setup& setup = placed.document.setup;
    if (!found->cells.field.empty() || !json_of(tape.data, found->cells.holding.value))
      throw Error(
          "its map `{}` is made of objects, and starstep makes only plain data. Give it a function that "
          "takes a list of rows, the start and the goal, makes the objects and searches, and call that",
          found->cells.holding.name);
    if (!setup.goal) throw Error("its example's goal is off its map. Give it one that is on the map");
    cells.frame = *placed.placement.frame;
    cells.puzzle = {placed.document.grid, {*setup.start, *setup.goal}};
  } else {
    const Holdings holdings(tape, cells.search);
    const auto is_map = [&](const Slot& slot) {
      return std::ranges::any_of(
          layers_of({slot.name, slot.value}, holdings, cells.lattice),
          [&](const CellLayer& layer) { return take_as_map(layer, cells, seen.goal); });
    };
    if (std::ranges::none_of(slots.all, is_map)) return {};
  }
  std::vector<CallForm> forms;
  for (const CellExample& sized : with_declared_sizes(example, cells, slots))
    std::ranges::move(GridFormFinder(example, sized, slots).find(), std::back_inserter(forms));
  // A fault may keep a search on its example from looking like one of a plain grid.
  if (!placed.is_partial() || !pair_in(tape.data, example.search.states.front())) return forms;
  std::vector<CallForm> plain = forms;
  for (CallForm& form : plain) std::tie(form.has_own_states, form.must_fit_plainly) = std::pair(false, true);
  forms.insert(forms.begin(), plain.begin(), plain.end());
  return forms;
}

}  // namespace starstep
