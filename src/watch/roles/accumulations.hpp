// Finds the sums that add up g. One term of such a sum is the same for all of a step's neighbors, and is what
// the sum came to when that step's state was reached. The other terms never lower it.
#pragma once

#include <map>
#include <set>

#include "watch/roles/series.hpp"

namespace starstep {

class Accumulations {
 public:
  Accumulations(const Steps& steps, const Sample& sample);

  /// Whether the terms whose bits are set add up a g.
  bool has(const SumGroup& group, unsigned terms) const;
  /// The sums that gave these numbers, each in the step of its push. Null if there are none.
  const SumGroup* origin_of(const Series& g) const;

 private:
  struct Accumulation {
    SumGroup sums;
    unsigned terms = 0;
    std::vector<std::set<double>> totals{};  ///< By step.
    std::map<std::size_t, double> bases{};   ///< The parent's g, in each step that has such a sum.
  };
  /// For each step, the terms of each sum that it works out.
  using TermsByStep = std::vector<std::vector<std::vector<double>>>;

  void find_in(const SumGroup& group);
  /// Whether the term at `base` is the parent's g. It fills in the totals and the bases.
  bool feeds(const TermsByStep& by_step, unsigned base, Accumulation& found) const;

  const Steps& steps_;
  const Sample& sample_;
  std::vector<Accumulation> found_;
};

}  // namespace starstep
