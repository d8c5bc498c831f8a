// Which known formula a log's h is.
#pragma once

#include "check/log_shape.hpp"

namespace starstep {

struct HFit {
  std::string name{};         ///< "manhattan"
  std::string description{};  ///< "10 × (dx + dy), the Manhattan distance"
  double factor = 0;          ///< Its value for one straight move.
  double error = 0;           ///< At the cell that is furthest off.
};

/// The h of an event: as printed, or from its f and g.
std::optional<double> logged_h(const LogEvent& event, const Settings& settings);

std::optional<HFit> fit_heuristic(const Log& log, const LogShape& shape, const Case& inquiry);

}  // namespace starstep
