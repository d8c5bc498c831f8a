// What is written in an entry of the search tree.
#pragma once

#include <array>
#include <string>

#include "record/record.hpp"

namespace starstep {

/// The entry's f as the search works it out, such as "393 = 140 + 253".
std::string sum_of(const Record& record, PushId id, const Names& names);
/// The same in letters, such as "f = g + h".
std::string formula_of_sums(const Record& record, const Names& names);
/// The two lines of a sum in a narrow entry. The second is empty if the sum is short.
std::array<std::string, 2> broken_sum(const std::string& sum);

}  // namespace starstep
