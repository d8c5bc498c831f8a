// MovingAI scenario files: queries on a map, with the lengths that they should have.
#pragma once

#include <map>
#include <vector>

#include "grid/regions.hpp"
#include "io/source_text.hpp"
#include "platform/host.hpp"

namespace starstep {

struct ScenarioRow {
  std::string map;  ///< The map's path as the scenario gives it, which is often not where the map is.
  Cell map_size;
  Endpoints endpoints;
  /// The rounded cost of the shortest path, with moves of 1 and sqrt(2) and no corner cutting. 0 may also
  /// mean that there is no path.
  double length = 0;

  bool matches(double cost) const { return std::abs(cost - length) <= 0.0051 + 1e-6 * length; }
};

bool is_scenario(const SourceText& source);
std::vector<ScenarioRow> read_scenario(const SourceText& source);

/// The file of the map that a row names. `hint` is the map itself, a folder to look in, or empty.
std::string find_map(const std::string& scenario, std::string name, const std::string& hint);

/// Throws if the row was made for a map of another size.
void check_fit(const std::string& scenario, const ScenarioRow& row, const Grid& grid);

/// The endpoints of a scenario's rows, which must fit `grid`.
std::vector<Endpoints> load_queries(const std::string& path, const Grid& grid);

/// A scenario's rows, grouped by the path of their map's file.
std::map<std::string, std::vector<ScenarioRow>> rows_by_map(const std::string& scenario,
                                                            const std::string& hint);
std::map<std::string, std::vector<ScenarioRow>> rows_by_map(const SourceText& scenario,
                                                            const std::string& hint);

}  // namespace starstep
