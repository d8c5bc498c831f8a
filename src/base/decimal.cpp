#include "base/decimal.hpp"

#include <cmath>

#include "base/text.hpp"

namespace starstep {

Decimal Decimal::nearest(double value) { return {std::llround(value * kOne)}; }

Decimal parse_decimal(std::string_view text, Notes& notes) {
  const auto value = parse_typed_number(text);
  if (!value || std::isnan(*value)) throw Error("{} is not a number", in_quotes(text));
  if (*value < 0) throw Error("{} is negative", in_quotes(text));
  if (*value > 1e9) throw Error("{} is too large to hold; the limit is 1000000000", in_quotes(text));
  const Decimal number = Decimal::nearest(*value);
  if (number.value() != *value)
    notes.push_back(fmt::format("{} is rounded to {}", trimmed(text), to_text(number)));
  return number;
}

std::string to_text(Decimal number) { return format_number(number.value(), 6); }

}  // namespace starstep
