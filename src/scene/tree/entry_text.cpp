#include "scene/tree/entry_text.hpp"

#include <cmath>

#include "base/text.hpp"
#include "words/terms.hpp"

namespace starstep {
namespace {

std::string times_weight(const Order& order) {
  return order.weight == Decimal::whole(1) ? "" : format_number(order.weight.value(), 6) + " × ";
}

}  // namespace

std::string sum_of(const Record& record, PushId id, const Names& names) {
  const Order order = record.source().order();
  const Row row = record.row(id);
  const auto is_f = [&](double value) {
    return std::abs(row.f - value) <= record.source().tolerance() + 1e-9 * std::abs(value);
  };
  if (counts_moves(order.by))
    return counted(static_cast<std::uint64_t>(std::abs(row.f)), in_terms("move", names));
  if (order.by == Ordering::G && is_f(row.g)) return "g = " + format_cost(row.g);
  if (order.by == Ordering::H && is_f(row.h)) return "h = " + format_cost(row.h);
  // A user's program may print an f that is not the sum.
  if (!is_f(row.g + order.weight.value() * row.h))
    return fmt::format("f {}, g {}, h {}", format_cost(row.f), format_cost(row.g), format_cost(row.h));
  return fmt::format("{} = {} + {}{}", format_cost(row.f), format_cost(row.g), times_weight(order),
                     format_cost(row.h));
}

std::string formula_of_sums(const Record& record, const Names& names) {
  const Order order = record.source().order();
  if (counts_moves(order.by)) return in_terms("moves from the start", names);
  if (order.by == Ordering::G) return "f = g";
  if (order.by == Ordering::H) return "f = h";
  return fmt::format("f = g + {}h", times_weight(order));
}

std::array<std::string, 2> broken_sum(const std::string& sum) {
  const std::size_t end = sum.find_first_of("=,");
  if (end == sum.npos || sum.find_first_of("+,", end + 1) == sum.npos) return {sum, ""};
  return {sum.substr(0, end + 1), sum.substr(end + 2)};
}

}  // namespace starstep
