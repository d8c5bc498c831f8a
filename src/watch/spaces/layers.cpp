#include "watch/spaces/layers.hpp"

#include <map>

#include "base/text.hpp"

namespace starstep {
namespace {

using CellRows = std::vector<std::vector<Datum>>;

class LayerFinder {
 public:
  LayerFinder(const Holdings& holdings, const SeenLattice& lattice)
      : holdings_(holdings), lattice_(lattice) {}

  void add(const Holding& holding) {
    using enum LayerForm::Kind;
    if (data_.kind(holding.value) == DatumKind::Text) {
      const std::string text(data_.text(holding.value));
      CellRows rows;
      for (const std::string_view line : split(trimmed(text), '\n')) rows.push_back(characters_of(line));
      if (rows.size() > 1) return add_rows({holding, Lines}, rows);
      return add_flat(holding, characters_of(text));
    }
    const std::vector<Holdings::Entry> entries = holdings_.entries(holding.value);
    if (entries.empty()) return;
    add_keyed(holding, entries);
    // A dict of rows is like a list of them, if its keys are the indices.
    std::vector<Datum> items;
    for (const auto& [key, item] : entries) {
      if (data_.number(key) != static_cast<double>(items.size())) return;
      items.push_back(item);
    }
    if (data_.kind(holding.value) == DatumKind::Set) return;
    if (data_.kind(items.front()) != DatumKind::Sequence) add_flat(holding, items);
    CellRows rows;
    for (const Datum row : items) {
      if (data_.kind(row) == DatumKind::Text) {
        std::string text(data_.text(row));
        while (text.ends_with('\n') || text.ends_with('\r')) text.pop_back();
        rows.push_back(characters_of(text));
      } else if (data_.kind(row) == DatumKind::Sequence) {
        rows.emplace_back(data_.items(row).begin(), data_.items(row).end());
      } else {
        return;
      }
    }
    add_rows({holding, Rows}, rows);
  }

  std::vector<CellLayer> layers;

 private:
  std::vector<Datum> characters_of(std::string_view text) {
    std::vector<Datum> characters;
    for (std::size_t begin = 0, end = 1; begin < text.size(); begin = end++) {
      while (end < text.size() && continues_character(text[end])) ++end;
      characters.push_back(data_.add_text(text.substr(begin, end - begin)));
    }
    return characters;
  }

  /// A flat list has as many columns as some number of the program says.
  void add_flat(const Holding& holding, const std::vector<Datum>& items) {
    for (const int width : holdings_.sizes()) {
      if (std::ssize(items) % width != 0 || std::ssize(items) < 2 * width) continue;
      CellRows rows;
      for (auto row = items.begin(); row != items.end(); row += width) rows.emplace_back(row, row + width);
      add_rows({holding, LayerForm::Kind::Flat}, rows);
    }
  }

  void add_rows(LayerForm form, const CellRows& rows) {
    const auto columns = static_cast<int>(std::ranges::max(rows, {}, &std::vector<Datum>::size).size());
    const Cell size{columns, static_cast<int>(rows.size())};
    const LatticeBox& used = lattice_.box;
    for (const int first : {0, 1}) {
      for (const bool row_first : {true, false}) {
        const LatticeBox box{{first, first},
                             (row_first ? transposed(size) : size) + Cell{first - 1, first - 1}};
        // Python takes an index below 0 from the far end, so a program may go there by mistake.
        const bool is_within = used.high.x <= box.high.x && used.high.y <= box.high.y &&
                               used.low.x >= (first == 0 ? -box.width() : 1) &&
                               used.low.y >= (first == 0 ? -box.height() : 1);
        if (columns == 0 || !box.is_small() || !is_within || !box.contains(lattice_.cells.front())) continue;
        form.row_first = row_first;
        CellLayer layer{form, box, std::vector(box.area(), kAbsent)};
        for (int y = 0; y < size.y; ++y) {
          for (int x = 0; x < std::ssize(rows[y]); ++x)
            layer.values[box.index(box.low + (row_first ? Cell{y, x} : Cell{x, y}))] = rows[y][x];
        }
        add_fields_or_itself(std::move(layer));
      }
    }
  }

  std::optional<Cell> cell_named(Datum value) const {
    const std::optional<Datum> state = holdings_.state_of(value);
    const auto pair = state ? pair_in(data_, *state) : std::nullopt;
    return pair ? lattice_.frame.cell_at(*pair) : std::nullopt;
  }

  void add_keyed(const Holding& holding, const std::vector<Holdings::Entry>& entries) {
    const bool has_keys = data_.kind(holding.value) == DatumKind::Mapping;
    std::vector<std::pair<Cell, Datum>> cells;
    LatticeBox box;
    for (const auto& [key, item] : entries) {
      const std::optional<Cell> cell = cell_named(has_keys ? key : item);
      if (!cell) return;
      if (cells.empty()) box = {*cell, *cell};
      box.include(*cell);
      cells.emplace_back(*cell, item);
    }
    if (!box.is_small()) return;
    CellLayer members{{holding, LayerForm::Kind::Members}, box, std::vector(box.area(), kAbsent)};
    CellLayer keyed{{holding, LayerForm::Kind::Keyed}, box, members.values};
    for (const auto& [cell, item] : cells) {
      members.values[box.index(cell)] = kPresent;
      keyed.values[box.index(cell)] = item;
    }
    const auto is_listed = [&](StateId state) { return members.at(lattice_.cells[state]) == kPresent; };
    members.is_sparse = keyed.is_sparse =
        lattice_.entered.empty() ? !is_listed(0) : !std::ranges::all_of(lattice_.entered, is_listed);
    if (has_keys || data_.kind(cells.front().second) != DatumKind::Sequence)
      add_fields_or_itself(std::move(keyed));
    layers.push_back(std::move(members));
  }

  /// A layer of objects is one layer for each field, and one of their classes.
  void add_fields_or_itself(CellLayer layer) {
    std::map<Datum, std::vector<Datum>> by_field;
    bool is_telling = false;
    for (std::size_t index = 0; index < layer.values.size(); ++index) {
      Datum& value = layer.values[index];
      if (value == kAbsent) continue;
      const std::vector<Holdings::Entry> fields = holdings_.fields(value);
      for (const auto& [name, part] : fields)
        by_field.try_emplace(name, layer.values.size(), kAbsent).first->second[index] = part;
      is_telling = is_telling || fields.empty() || data_.kind(value) == DatumKind::Reference;
      if (data_.kind(value) == DatumKind::Reference) value = holdings_.class_of(value);
    }
    for (auto& [name, values] : by_field) {
      layers.push_back({layer.form, layer.box, std::move(values), layer.is_sparse});
      layers.back().form.field = data_.text(name);
    }
    if (is_telling) layers.push_back(std::move(layer));
  }

  const Holdings& holdings_;
  const SeenLattice& lattice_;
  Data& data_ = holdings_.data();
};

}  // namespace

std::vector<CellLayer> layers_in(const Holdings& holdings, const SeenLattice& lattice, Progress& progress) {
  LayerFinder finder(holdings, lattice);
  for (const Holding& holding : holdings.all()) {
    progress.check();
    finder.add(holding);
  }
  return std::move(finder.layers);
}

std::vector<CellLayer> layers_of(const Holding& holding, const Holdings& holdings,
                                 const SeenLattice& lattice) {
  LayerFinder finder(holdings, lattice);
  finder.add(holding);
  return std::move(finder.layers);
}

CellLayer layer_of_seen_cells(const SeenLattice& lattice) {
  CellLayer layer{.form = {.kind = LayerForm::Kind::Members}, .box = lattice.box};
  for (const Cell cell : lattice.cells) layer.box.include(cell);
  // Where that adds little, the grid begins at 0, so that its cells have the program's numbers.
  for (int Cell::* const axis : {&Cell::x, &Cell::y}) {
    if (layer.box.low.*axis > 0 && layer.box.low.*axis <= 100) layer.box.low.*axis = 0;
  }
  if (!layer.box.is_small()) return layer;
  layer.values.assign(layer.box.area(), kAbsent);
  for (const Cell cell : lattice.cells) layer.values[layer.box.index(cell)] = kPresent;
  return layer;
}

}  // namespace starstep
