// Finds evidence with no result: a log or a path that is cut short, or the log of a program that we ran which
// does not show its path.
#include "check/rules/rule.hpp"

#include "words/watching.hpp"

namespace starstep {

void judge_end_of_log(const Recording& recording, const Result& result, Occurrences& found) {
  const Request& request = recording.truth.request;
  const Dialect& dialect = recording.dialect;
  if (recording.cycle || request.evidence->failure || (dialect.is_log && request.log()->crash_line)) return;
  // The path can be rebuilt from a log's parents or its g. For a breadth-first or depth-first search its
  // pushes are enough, since a node's parent is the node that pushed it.
  const bool has_parents =
      dialect.shows_path() || (dialect.has.pushes && counts_moves(recording.truth.ordering()));
  // A search that ends with its first move shows its path without any parents.
  const bool needs_parents =
      recording.path.size() > 2 || (!recording.path.empty() && recording.record.steps() > 2);
  if (!has_parents && needs_parents && request.evidence->is_output && !request.answer)
    return found.report(recording.record.steps(), std::nullopt, cause::kNoPathFollows);
  if (!result.cut_short) return;
  const Record& record = recording.record;
  const Step last = record.steps();
  found.report(last, last > 0 ? std::optional(record.node(record.taken(last))) : std::nullopt,
               cause::kUnfinished(*result.cut_short, is_watched(request) ? cause::kLetSearchFinish
                                                     : !recording.dialect.is_followed ? cause::kPrintItsPath
                                                     : recording.dialect.is_log       ? cause::kLetItFinish
                                                                                : cause::kPrintItWhole));
}

}  // namespace starstep
