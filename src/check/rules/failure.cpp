// Reports a program that crashed, timed out or printed nothing readable when we ran it, and a log that ends
// in the report of a crash.
#include "check/rules/rule.hpp"

#include "words/watching.hpp"

namespace starstep {
namespace {

void report_failure(const Recording& recording, Failure::Kind kind, Cause<1> cause, Occurrences& found) {
  const std::optional<Failure>& failure = recording.truth.request.evidence->failure;
  if (failure && failure->kind == kind) found.report(std::nullopt, std::nullopt, cause(failure->how));
}

}  // namespace

void judge_crash(const Recording& recording, const Result& /*result*/, Occurrences& found) {
  report_failure(recording, Failure::Kind::Crashed, cause::kCrashed, found);
  // A search that goes round in circles is stopped or runs out of memory, and that is no second fault.
  const Log* const log = recording.truth.request.log();
  if (log != nullptr && log->crash_line && !recording.cycle && !found.finding)
    found.report(recording.record.steps(), std::nullopt,
                 is_watched(recording.truth.request)
                     ? cause::kCrashedWith(log->crash_report)
                     : cause::kCrashFollowsLog(*log->crash_line, log->crash_report));
}

void judge_timeout(const Recording& recording, const Result& /*result*/, Occurrences& found) {
  const std::optional<Failure>& failure = recording.truth.request.evidence->failure;
  const bool is_flooded = failure && failure->how.starts_with(Failure::kFlooded) && !recording.cycle;
  report_failure(recording, Failure::Kind::TimedOut,
                 is_flooded                                         ? cause::kPrintsTooMuch
                 : recording.truth.settings().traits().has_rounds() ? cause::kRoundsTimedOut
                                                                    : cause::kTimedOut,
                 found);
}

void judge_left_state(const Recording& recording, const Result& /*result*/, Occurrences& found) {
  report_failure(recording, Failure::Kind::LeftState, cause::kLeftState, found);
}

void judge_output(const Recording& recording, const Result& /*result*/, Occurrences& found) {
  report_failure(recording, Failure::Kind::Unreadable, cause::kUnreadable, found);
}

}  // namespace starstep
