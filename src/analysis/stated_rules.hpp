// A search's rules in words: enough to work it by hand, and to get the same steps.
#pragma once

#include "search/problem.hpp"
#include "words/fact.hpp"

namespace starstep {

/// "h = 10 × (dx + dy)", with the numbers of these settings. `lightest` is the map's lowest weight.
Fact formula_of_h(const Settings& settings, Weight lightest);
Fact formula_of_h(const Settings& settings, const Graph& graph);

struct StatedRule {
  std::string_view name;
  Fact text;
};

/// All that it takes to work out a neighbor's g, h, f and parent on one side of a search.
Fact rule_of_numbers(const Problem& problem, Role side);
/// On a graph, `shown` is not looked at.
std::vector<StatedRule> stated_rules(const Problem& problem, const Coordinates& shown);
/// For the priority, or for ties.
bool needs_h(const Settings& settings);
/// Whether they leave the steps to the search's pseudocode.
bool needs_listing(const Settings& settings);

}  // namespace starstep
