// A number for each push of a search, and the ways in which such numbers behave.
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

/// It has NaN where the number is not known, as it is for the start's push.
using Series = std::vector<double>;
Series series_of(const Steps& steps, const NumberSource& source, std::size_t count);
/// The sum of the terms whose bits are set.
double sum_of(std::span<const double> numbers, unsigned terms);
bool is_same_number(double a, double b);

// A fault, or a g that is lowered in place, spoils a measure for some pushes.
inline constexpr double kNearlyAll = 0.9;
inline constexpr double kMost = 0.75;

/// The first pushes of a search, by which its roles are judged. Each measure is a share of the pushes that
/// can show it.
class Sample {
 public:
  explicit Sample(const Steps& steps);

  std::size_t size() const { return parents_.size(); }
  /// The beats that matter to these pushes end here.
  Tick end() const;

  double coverage(const Series& values) const;
  double share_where(const Series& values, bool (*holds)(double)) const;
  /// How often a number is above its parent's. The start's is taken to be 0.
  double growth(const Series& values) const;
  /// How often it differs from its parent's by `rise`, or is below it if that is nothing. The start's
  /// children do not count.
  double change_by(const Series& values, std::optional<double> rise) const;
  double agreement(const Series& a, const Series& b) const;
  /// How often a state that is pushed again has the number that it had before.
  double constancy(const Series& values) const;
  /// How often the state that is taken has the lowest number of those that are open. Nothing if they never
  /// differ.
  std::optional<double> order_fit(const Series& values) const;
  bool is_counter(const Series& values) const;
  /// Whether each step takes the oldest entry, or else whether it takes the newest.
  bool takes_in_order(bool is_oldest) const;

 private:
  const Steps& steps_;
  std::vector<std::uint32_t> parents_;  ///< For each push, the push that its step took.
};

bool is_constant(const Series& values);

}  // namespace starstep
