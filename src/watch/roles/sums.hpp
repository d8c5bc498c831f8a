// The sums that a program works out, and which of them belongs to which push.
#pragma once

#include "watch/roles/steps.hpp"

namespace starstep {

/// Sums that are written alike, as both sides of `g[a] + h(a) < g[b] + h(b)` are. A Return counts as a sum of
/// one term.
using SumGroup = std::vector<SiteId>;

/// How to tell the state that a sum is about: by one of its keys, by two that are a cell, or by the push that
/// follows.
struct Binding {
  static constexpr int kByTime = -1;

  int key = kByTime;
  int second_key = kByTime;
};

std::vector<SumGroup> sum_groups(const Steps& steps, Tick end);
std::vector<Binding> bindings_of(const Steps& steps, const SumGroup& group);
/// The beats of a group up to `end`, by the state that each is about.
std::vector<std::vector<Tick>> sums_by_state(const Steps& steps, const SumGroup& group, Binding binding,
                                             Tick end);
/// For each of the first `count` pushes, the beat of the sum that belongs to it, or kNoTick.
std::vector<Tick> sums_of_pushes(const Steps& steps, const SumGroup& group, Binding binding,
                                 std::size_t count);
/// Those of its first sum.
std::vector<SiteId> term_sites(const Steps& steps, const SumGroup& group);
/// The terms of the sum at this beat.
std::vector<double> terms_at(const Steps& steps, Tick tick);

}  // namespace starstep
