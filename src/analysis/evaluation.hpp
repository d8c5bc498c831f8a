// A finished run, measured and judged.
#pragma once

#include "analysis/blame.hpp"
#include "analysis/walls.hpp"

namespace starstep {

struct Evaluation {
  Audit audit{};
  std::optional<double> cost{};
  std::optional<double> optimal_cost{};
  std::uint64_t expansions = 0;
  std::uint64_t pushes = 0;  ///< Improvements and reopenings count too.
  std::optional<std::uint64_t> scanned{};
  std::uint64_t reopenings = 0;
  std::uint64_t peak_open = 0;
  std::uint64_t turns = 0;
  std::optional<double> seconds{};  ///< Of the same search without its record.

  std::optional<Blame> blame{};
  std::vector<Cell> walls_to_remove{};  ///< When there is no path.
  /// What is wrong with the result, with the numbers; empty if nothing is.
  Fact verdict{};

  bool optimal() const { return !blame; }
  /// How much longer than the optimum, in percent. It is infinite if the optimum costs nothing.
  double excess() const { return blame && cost ? 100 * (*cost - *optimal_cost) / *optimal_cost : 0; }
};

std::uint64_t count_turns(const Geometry& geometry, const Route& path);

/// Only the figures that the record gives.
Evaluation count_work(const Run& run);

/// `run` is done, and was not cut short.
Evaluation evaluate(const Run& run, Progress& progress = unwatched());

}  // namespace starstep
