// Runs of one map side by side: their names, their figures, and where they part.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "analysis/evaluation.hpp"
#include "base/table.hpp"

namespace starstep {

// In these functions, `graph` is null on a grid.

/// `base`, and up to three more that differ from it in having one of the usual heuristics.
std::vector<Settings> usual_heuristics(const Settings& base, const Graph* graph = nullptr);

/// "octile": what Auto is under these settings.
std::string auto_name(const Settings& settings, const Graph* graph = nullptr);
/// "Manhattan", or "Auto: octile".
std::string heuristic_name(const Settings& settings, const Graph* graph = nullptr);

enum class Labels {
  ForScripts,  ///< Auto is only that.
  Full,
  Brief,  ///< "never" stands for "diagonals never", where all differ in that.
};
/// What tells each run from the others.
std::vector<std::string> run_labels(std::span<const Settings> runs, Labels kind = Labels::ForScripts,
                                    const Graph* graph = nullptr);
/// A, B, C…
std::string run_letter(std::size_t index);

/// Of a run that is done: "cost 122 · 32 expansions". `evaluation` may be null.
Fact result_in_brief(const Run& run, const Evaluation* evaluation, bool with_work = true);

/// A column of figures, with one for each run.
struct Series {
  const char* name;
  const char* help;
  bool counts_faults = false;  ///< Any figure above 0 is one.
  std::vector<double> values{};
  std::vector<std::string> texts{};

  /// An excess over a path that costs nothing is infinite. Its value is then merely large, so it can be
  /// drawn.
  void add(double value, std::string text) {
    values.push_back(std::min(value, 1e18));
    texts.push_back(std::isinf(value) ? "infinite" : std::move(text));
  }
};

/// A run that is null has no figures yet. A graph has no column of turns, and needs in_terms() for the help.
std::vector<Series> results_of(std::span<const Evaluation* const> evaluations, const Graph* graph = nullptr);
/// A row for each run, with its label and then the figures.
Table table_of(std::span<const std::string> labels, std::span<const Series> columns);

/// The first step at which two finished runs take different cells, or at which only one goes on.
std::optional<Step> first_difference(const Record& a, const Record& b);

/// What `record` did at that step, and why it did not do as `other` did.
Fact explain_difference(const Record& record, const Record& other, Step step);

}  // namespace starstep
