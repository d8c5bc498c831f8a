#include "workspace/programs.hpp"

#include <fmt/ranges.h>

#include <utility>

#include "base/text.hpp"
#include "words/calls.hpp"
#include "words/terms.hpp"
#include "words/testing.hpp"

namespace starstep {
namespace {

std::string without_flag(const std::string& sentence) {
  return replace_all(sentence, " with --algorithm", " under Algorithm");
}

/// It has answered the open map.
void begin_following(Session& session, const UserProgram& program, const ProbeResult& probed,
                     const ProgramAnswer& answer) {
  Workspace& work = session.workspace();
  Checking& checking =
      start_checking(work, {.file = answer.file, .known = probed.reading.known}, *answer.evidence);
  checking.follow({program, probed.reading.habits, probed.trouble, answer.errors, question_of(work)});
}

/// What the user's search is meant to do, apart from all that belongs to the open map.
Setup rules_of(const Workspace& work) {
  const Setup& own = work.editor.setup();
  Setup rules{.runs{own.settings()}, .coordinates = own.coordinates, .checking = own.checking};
  if (work.is_on_graph()) rules.settings().heuristic = Heuristic::FromTable;
  return rules;
}

void offer_plain_map(Session& session, const UserProgram& program) {
  const Action remove = [&session, program] {
    Editor& editor = session.workspace().editor;
    Document plain = editor.document();
    plain.grid.drop_weights();
    editor.replace(std::move(plain));
    check_program(session, program);
  };
  session.modals.ask({"Remove the terrain?",
                      "This map has weights, and your program is only told of walls. Undo brings them back.",
                      {{"Remove and run", remove}, {"Cancel"}}});
}

}  // namespace

void check_program(Session& session, const UserProgram& program) {
  Workspace& work = session.workspace();
  if (!program.protocol.terrain && work.editor.grid().weights() > std::vector{kFloor})
    return offer_plain_map(session, program);
  const Setup shown = work.setup();
  if (!work.is_on_graph())
    checked_endpoints(work.editor.grid(), {shown.start, shown.goal}, shown.coordinates);
  session.modals.work_on("Running your program", "Your program was not checked",
                         [&session, program, question = question_of(work),
                          stated = rules_of(work)](Progress& progress) -> Action {
                           const ProbeResult probed = probe_program(program, stated, progress);
                           const ProgramAnswer answer = answer_to(question, program, probed.reading.habits,
                                                                  stated.coordinates, progress);
                           return [=, &session] {
                             session.notice.clear();
                             begin_following(session, program, probed, answer);
                           };
                         });
}

void find_failing_map(Session& session, const UserProgram& program) {
  const TestPlan plan{rules_of(session.workspace())};
  test_in_window(session, program.protocol.graph, [&session, program, plan](Progress& progress) -> Action {
    const auto result = std::make_shared<TestResult>(test_program(program, plan, progress));
    if (result->faults.empty()) {
      return telling_pass(session, *result,
                          result->probed.is_of_graphs
                              ? "To step through its search, run it on this graph."
                              : "To state a rule, run it on this map, and choose the rule under Findings.");
    }
    return opening_failure(session, *result, [&session, program, plan, result] {
      const Attempt& failure = *result->failure();
      // The rules that were found stay out of the document, so that they are found anew once it is mended.
      session.adopt(failure.puzzle.document(plan.stated),
                    {.untitled = in_terms("failing map", result->names())});
      const Request request =
          request_about(failure.puzzle, failure.answer, result->probed.reading, plan.stated, unwatched());
      begin_following(session, program, result->probed,
                      {failure.answer.file, request.evidence, failure.answer.errors});
      session.notice = failure_in_brief(*result);
    });
  });
}

void test_in_window(Session& session, bool is_on_graphs, Job<Action>::Work test) {
  session.modals.work_on(is_on_graphs ? "Looking for a failing graph" : "Looking for a failing map",
                         kNotTested, std::move(test));
}

Action telling_pass(Session& session, const TestResult& result, std::string_view next) {
  Notes paragraphs{result.call};
  for (const Facts& facts : {result.summary(), result.caveats()}) {
    for (const Fact& fact : facts) {
      // The verdict is the title, and the flags are for the command line.
      if (fact.cause() != cause::kPassedAll && fact.cause() != cause::kStateRules)
        paragraphs.push_back(plain_text(fact, result.names()));
    }
  }
  for (const AdviceKind& advice : result.advice)
    paragraphs.push_back(plain_text(advice.in_words(), result.names()));
  for (const std::string& sentence : in_words(result.skipped, result.names())) paragraphs.push_back(sentence);
  paragraphs.emplace_back(next);
  std::erase(paragraphs, "");
  for (std::string& one : paragraphs) one = replace_all(without_flag(one), "`", "\"");
  return [&session, news = Question{plain_text(cause::kPassedAll(result.passed), result.names()),
                                    fmt::format("{}", fmt::join(paragraphs, "\n\n"))}] {
    session.modals.ask(news);
  };
}

Action opening_failure(Session& session, const TestResult& result, Action open) {
  return [&session, open = std::move(open), news = in_terms("A failing map was found. ", result.names())] {
    session.unless_unsaved(open, news);
  };
}

std::string failure_in_brief(const TestResult& result) {
  std::string words = plain_text(result.summary().back(), result.names()) +
                      plain_text(result.faults.front().pattern, result.names());
  // Without this, a search that was meant to be greedy would seem to be accused for nothing.
  for (const Fact& remark : result.remarks) {
    if (remark.cause() == cause::kActsAs) words += " " + without_flag(plain_text(remark, result.names()));
  }
  return words;
}

}  // namespace starstep
