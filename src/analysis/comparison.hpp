// Runs of one map side by side: their names, their figures, and where they part.
#pragma once

#include <span>

#include "analysis/appraisal.hpp"
#include "base/table.hpp"

namespace starstep {

/// `base`, and three more that differ from it in having one of the usual heuristics.
std::vector<Settings> usual_heuristics(const Settings& base);

/// What tells each run from the others.
std::vector<std::string> run_labels(std::span<const Settings> runs);
/// A, B, C…
std::string run_letter(std::size_t index);

/// Of a run that is done: "cost 122 in 32 steps". `appraisal` may be null.
std::string result_in_brief(const Run& run, const Appraisal* appraisal);

struct Metric {
  const char* name;
  const char* help;
  std::optional<double> (*of)(const Appraisal&);
  std::string text(const Appraisal& appraisal) const;
};

std::span<const Metric> all_metrics();

/// A row for each run, with its label and then the metrics.
Table results_table(std::span<const std::string> labels, std::span<const Appraisal* const> appraisals);

/// The first step at which two finished runs take different cells, or at which only one goes on.
std::optional<Step> first_difference(const Trace& a, const Trace& b);

/// What `trace` did at that step, and why it did not do as `other` did.
Prose explain_difference(const Trace& trace, const Trace& other, Step step);

}  // namespace starstep
