// Checks a path or a log from the user's own program against a map.
#pragma once

#include "analysis/evaluation.hpp"
#include "check/finding.hpp"
#include "check/reading/reading.hpp"

namespace starstep {

/// The checks that could not be made, each with the reason.
using SkippedChecks = std::vector<std::pair<Code, Fact>>;

enum class Ruling { Ok, Faulty, Unsure };
/// The verdict's name in JSON and for scripts, such as "unsure".
std::string_view name_of(Ruling verdict);

struct Report {
  Reading reading;                  ///< The conventions under which the evidence was judged.
  std::vector<Finding> findings{};  ///< The likeliest root cause first, and advice last.
  SkippedChecks skipped{};
  Notes remarks{};          ///< How the evidence was understood.
  std::string heuristic{};  ///< The formula that the logged h fits, if one does.
  bool is_log = false;
  bool is_smoothed = false;
  /// The evidence replayed as a run, and that run's figures. They have a cost only if the path is known and
  /// legal.
  std::shared_ptr<Run> run{};
  std::shared_ptr<const Evaluation> evaluation{};
  double unit = 1;  ///< What a cost of 1 under the settings is in the user's own numbers.

  /// These two are set when the evidence cannot settle the verdict. `question` is what to ask the user.
  /// `answers` has a report for each answer, the faulty one first, each with the flags that would state it.
  /// This report then has no findings, and shows the run of the first answer. A question about which
  /// algorithm a watched program means has no `answers`, and leaves the rest of the report as it is.
  Fact question{};
  std::vector<Report> answers{};

  Ruling verdict() const {
    return !question.empty() ? Ruling::Unsure : faulty() ? Ruling::Faulty : Ruling::Ok;
  }
  bool faulty() const { return !findings.empty() && findings.front().is_fault; }
  std::ptrdiff_t faults() const { return std::ranges::count_if(findings, &Finding::is_fault); }
  /// Null unless the program was run and gave no answer.
  const Failure* failure() const {
    const auto& own = reading.request.evidence->failure;
    return own ? &*own : nullptr;
  }
  /// Words one of its facts, with the nodes as the user writes them.
  std::string text_of(const Fact& fact) const;
  /// The verdict in a sentence or two, with what it assumes.
  Fact summary() const;
  /// A sentence with the flags that would state all that the verdict assumes. Empty if it assumes nothing.
  Fact how_to_state() const;
  Notes skipped_in_words() const;
};

/// Groups the skipped checks by their reason, and gives one sentence for each group.
Notes in_words(const SkippedChecks& skipped, const Names& names = Numbering());

/// Checks the evidence under the request's conventions as they stand, and infers none.
Report check(const Request& request, Progress& progress = unwatched());
/// Checks the evidence under the conventions that `find_reading` chose. The report is unsure if that reading
/// would excuse a fault on thin evidence.
Report check(const Reading& reading, Progress& progress = unwatched());

// These two check evidence on any space. The evidence names the space's own nodes, so there are no
// conventions to work out.
Report check(const Problem& asked, const Log& log, const CheckOptions& options = {},
             Progress& progress = unwatched());
Report check(const Problem& asked, const Route& path, const CheckOptions& options = {},
             Progress& progress = unwatched());

}  // namespace starstep
