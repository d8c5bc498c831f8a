// The documents of maps/, which are built into the program.
#pragma once

#include <vector>

#include "document/document.hpp"

namespace starstep {

struct Example {
  std::string name;  ///< Its file's name without the ending.
  Document document;
};

/// How many of the examples are lessons. They come first, in teaching order.
inline constexpr std::size_t kLessons = 24;

/// All examples, in the order of the menu. The window starts with the first.
const std::vector<Example>& examples();

/// The example's title, with its number if it is a lesson.
std::string numbered_title(const Example& example);

}  // namespace starstep
