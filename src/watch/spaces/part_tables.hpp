// Flattens any collection into a table, so that one search for columns finds a graph in whatever form it has.
#pragma once

#include <map>

#include "watch/spaces/holdings.hpp"

namespace starstep {

/// The value of a part that an entry lacks.
inline constexpr Datum kNoPart{~std::uint32_t{0}};

/// A row for each entry of some collections, and a column for each part of an entry, named as in GraphForm.
struct PartTable {
  std::map<std::string, std::vector<Datum>> columns{};
  std::vector<std::uint32_t> owners{};  ///< For each row, the place of its collection among those.

  std::size_t rows() const { return owners.size(); }
};

/// `prefix` stands before the names of the columns. A value that is no collection has no rows.
PartTable table_of(const Holdings& holdings, std::span<const Datum> collections, const std::string& prefix,
                   Progress& progress);

}  // namespace starstep
