// A number as the user typed it, held exactly: 1.2 has no binary form.
#pragma once

#include <compare>
#include <cstdint>
#include <numeric>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace starstep {

struct Decimal {
  static constexpr std::int64_t kOne = 1'000'000;
  std::int64_t millionths = 0;

  static constexpr Decimal whole(std::int64_t value) { return {value * kOne}; }
  static Decimal nearest(double value);

  /// The number as a fraction in lowest terms.
  std::int64_t numerator() const { return millionths / std::gcd(millionths, kOne); }
  std::int64_t denominator() const { return kOne / std::gcd(millionths, kOne); }
  double value() const { return static_cast<double>(millionths) / kOne; }

  auto operator<=>(const Decimal&) const = default;
};

/// Reads a number from 0 to 10^9, with a point or a comma. Rounding to six decimals leaves a note.
Decimal parse_decimal(std::string_view text, Notes& notes);

std::string to_text(Decimal number);

}  // namespace starstep
