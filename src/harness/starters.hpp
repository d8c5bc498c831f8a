// Whole programs that read a map and print a path, with a gap for the search.
#pragma once

#include <span>
#include <string_view>

namespace starstep {

struct Starter {
  std::string_view language;  ///< As the print statements name it.
  std::string_view name;      ///< As --starter takes it, beside the language and the file's ending.
  std::string_view ending;
  std::string_view text;  ///< The one that reads a grid.

  std::string_view text_for(bool is_graph) const;
};

std::span<const Starter> all_starters();

/// Throws an Error that lists the names.
const Starter& starter_for(std::string_view language);

}  // namespace starstep
