// Finds the cost in what a function returns or prints, and tells it from its other numbers, such as a count
// of steps.
#pragma once

#include "calls/returned_paths.hpp"

namespace starstep {

struct CostReader {
  /// Nothing if the call gives no such number.
  std::function<std::optional<double>(const Call&)> read;
  bool is_printed = false;
};

/// A call that found a path, with what that path really costs and how many moves it has.
struct PricedCall {
  const Call* call = nullptr;
  double cost = 0;
  std::size_t moves = 0;
};

/// On a graph, the paths must cost far more than they have nodes.
std::optional<CostReader> find_cost_reader(std::span<const PricedCall> calls, const std::string& function);

/// The last `return` that a watched call ran. kNoSite if it ran none.
SiteId last_return(const Call& call);

}  // namespace starstep
