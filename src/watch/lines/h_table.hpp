// Finds where a program's source writes out the h of one node.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "document/program.hpp"

namespace starstep::lines {

struct TableEntry {
  std::string name;
  double h = 0;
};

/// The line with this entry, in any form that has the name before the number: `'A': 5`, `h["A"] = 5` or
/// `Node("A", 5)`. An edge may look the same, so most of the `others` must stand near it in that form too.
std::optional<SourceLine> line_of_entry(const std::vector<SourceFile>& files, const TableEntry& entry,
                                        const std::vector<TableEntry>& others);

}  // namespace starstep::lines
