#include "workspace/source/failing_maps.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/text.hpp"
#include "calls/test_function.hpp"
#include "workspace/programs.hpp"
#include "workspace/source/watching.hpp"

namespace starstep {
namespace {

/// A failure's own document has the h that the search made of the one that it was given. A function that is
/// mended must get the same graph again, and not inherit that.
Document as_it_was_given(const FaultKind& kind, const Setup& stated) {
  Document document = kind.smallest.document(stated);
  const std::shared_ptr<const Graph>& given = kind.smallest.puzzle.graph;
  if (!kind.is_of_example && document.graph && given &&
      document.graph->parts().names == given->parts().names) {
    GraphParts parts = document.graph->parts();
    parts.h = given->parts().h;
    document.graph = std::make_shared<Graph>(std::move(parts));
  }
  return document;
}

struct FunctionTest {
  CallOptions options;
  TestPlan plan;
  bool is_shown;  ///< The window shows a search of the program.
  int runs;       ///< The program's count of them when the test began.
};

struct FailingSearch {
  std::shared_ptr<FoundSearch> found;
  bool is_of_example;
  std::string summary;
};

FailingSearch failing_search_of(const TestResult& result, const Setup& stated, Progress& progress) {
  const FaultKind& kind = result.faults.front();
  std::string summary = result.call + " " + failure_in_brief(result);
  if (kind.code == Code::StateLeftBehind)
    summary += " A rerun here is a first call, so only another test shows whether this is mended.";
  return {search_in(as_it_was_given(kind, stated), progress), kind.is_of_example, std::move(summary)};
}

void show_failure(Session& session, const FunctionTest& test, const FailingSearch& failing) {
  WatchedProgram& watched = *session.watched;
  FoundSearch found = *failing.found;
  if (test.is_shown) {
    std::ranges::copy_if(session.workspace().editor.setup().breakpoints,
                         std::back_inserter(found.document.setup.breakpoints),
                         [](const Breakpoint& one) { return one.trigger == Trigger::Line; });
  }
  watched.drop_run();
  open_search(session, std::move(found), failing.is_of_example);
  session.workspace().seeks_fault = true;
  watched.test_summary = failing.summary;
  // The source may have been saved while the user was asked about unsaved work.
  if (watched.runs() != test.runs) watched.run_again();
}

Action telling_why_untested(Session& session, std::string why) {
  return [&session, why = std::move(why)] {
    session.modals.ask({kNotTested, replace_all(session.watched->as_sentence(why), "`", "\"")});
  };
}

/// It runs in the background, and touches the session only in the action that it returns.
Action outcome_of_test(Session& session, const FunctionTest& test, Progress& progress) {
  const TestResult result = test_function(test.options, test.plan, progress);
  if (!result.why_untested.empty()) return telling_why_untested(session, result.why_untested);
  if (result.faults.empty()) return telling_pass(session, result, "");
  const Action open = [&session, test, failing = failing_search_of(result, test.plan.stated, progress)] {
    show_failure(session, test, failing);
  };
  // Run and watch has already asked about the work that its first search replaces.
  return test.is_shown ? opening_failure(session, result, open) : open;
}

}  // namespace

void find_failing_map(Session& session) {
  const WatchedProgram& watched = *session.watched;
  const Workspace& work = session.workspace();
  // Until a search is shown, the open document has nothing to do with the program.
  const FunctionTest test{watched.call_options(),
                          {watched.shown ? stated_rules(work) : Setup()},
                          watched.shown != nullptr,
                          watched.runs()};
  test_in_window(
      session, test.is_shown && work.is_on_graph(), [&session, test](Progress& progress) -> Action {
        Action conclude;
        if (const auto error = failure_of([&] { conclude = outcome_of_test(session, test, progress); }))
          conclude = telling_why_untested(session, *error);
        return [&session, conclude, runs = test.runs] {
          if (session.watched->runs() == runs) return conclude();
          // A test starts Python several times, so it may have met both versions.
          session.modals.ask({kNotTested, "Its source was saved while the test ran. Try again."});
        };
      });
}

}  // namespace starstep
