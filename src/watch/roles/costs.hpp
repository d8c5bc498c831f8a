// Tells which of a program's numbers are g and h, by how they behave. g grows from a parent to its child, h
// depends on the state alone, and their sum explains the order of the pops. A fault may break any one of
// these.
#pragma once

#include "watch/roles/sums.hpp"
#include "watch/roles/tables.hpp"

namespace starstep {

/// One place from which a number can be read for each push.
struct NumberSource {
  enum class Kind { Field, Table, Terms };

  Kind kind{};
  Part field{};
  TableShape table{};
  SumGroup sums{};
  Binding binding{};
  unsigned terms = 0;  ///< A bit for each term of the sum that counts.
};

/// A number for each push, or NaN.
using Series = std::vector<double>;
Series series_of(const Steps& steps, const NumberSource& source, std::size_t count);
/// The sum of the terms whose bits are set.
double sum_of(std::span<const double> numbers, unsigned terms);
bool is_same_number(double a, double b);

struct CostRoles {
  SeenOrder order = SeenOrder::Sum;
  /// Each source that agrees with g. The first that has a number for a push gives its g.
  std::vector<NumberSource> g{};
  std::optional<NumberSource> h{};
  std::optional<NumberSource> f{};  ///< Where no sum shows h, h is this less g.
  SumGroup g_sums{};                ///< The sums that add a move's cost to the parent's g.
  double h_constancy = 1;           ///< The share of pushes whose h is the one that their state had before.
};

/// Nothing if no number explains the order, and it is not that of a queue or a stack either.
std::optional<CostRoles> find_costs(const Steps& steps);

/// The pushes by which roles are judged are the first so many, and the beats that matter to them end here.
std::size_t pushes_in_sample(const Steps& steps);
Tick end_of_sample(const Steps& steps);

}  // namespace starstep
