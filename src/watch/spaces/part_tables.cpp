#include "watch/spaces/part_tables.hpp"

#include <fmt/format.h>

namespace starstep {
namespace {

void add_parts(PartTable& table, const Holdings& holdings, const std::string& name, Datum value, int levels) {
  constexpr std::size_t kLongestTuple = 5;
  constexpr std::size_t kMostColumns = 64;
  if (table.columns.size() == kMostColumns && !table.columns.contains(name)) return;
  std::vector<Datum>& column = table.columns[name];
  column.resize(table.rows(), kNoPart);
  column.back() = value;
  if (levels == 0) return;
  const Data& data = holdings.data();
  if (data.kind(value) == DatumKind::Sequence && data.items(value).size() <= kLongestTuple) {
    for (std::size_t i = 0; i < data.items(value).size(); ++i)
      add_parts(table, holdings, fmt::format("{}[{}]", name, i), data.items(value)[i], levels - 1);
  }
  for (const auto& [field, part] : holdings.fields(value))
    add_parts(table, holdings, fmt::format("{}.{}", name, data.text(field)), part, levels - 1);
}

}  // namespace

PartTable table_of(const Holdings& holdings, std::span<const Datum> collections, const std::string& prefix,
                   Progress& progress) {
  PartTable table;
  const std::string of_key = prefix + "key";
  const std::string of_item = prefix + "item";
  for (std::uint32_t owner = 0; owner < collections.size(); ++owner) {
    if (collections[owner] == kNoPart) continue;
    for (const auto& [key, item] : holdings.entries(collections[owner])) {
      progress.check();
      table.owners.push_back(owner);
      add_parts(table, holdings, of_key, key, 1);
      add_parts(table, holdings, of_item, item, 2);
    }
  }
  for (auto& [name, column] : table.columns) column.resize(table.rows(), kNoPart);
  return table;
}

}  // namespace starstep
