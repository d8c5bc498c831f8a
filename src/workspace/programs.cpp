#include "workspace/programs.hpp"
#include "words/terms.hpp"

#include "harness/harness.hpp"
#include "words/testing.hpp"

namespace starstep {
namespace {

/// The verdict is its title. The flags are for the command line.
Question news_of_pass(const TestResult& result) {
  Question news{plain_text(cause::kPassedAll(result.passed), result.names()), ""};
  for (const Facts& facts : {result.summary(), result.caveats()}) {
    for (const Fact& fact : facts) {
      if (fact.cause() != cause::kPassedAll && fact.cause() != cause::kStateRules)
        news.text += plain_text(fact, result.names()) + "\n\n";
    }
  }
  for (const AdviceKind& advice : result.advice)
    news.text += plain_text(advice.in_words(), result.names()) + "\n\n";
  for (const std::string& sentence : in_words(result.skipped, result.names())) news.text += sentence + "\n\n";
  news.text += result.probed.is_of_graphs
                   ? "To step through its search, run it on this graph."
                   : "To state a rule, run it on this map, and choose the rule under Findings.";
  return news;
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
  session.modals.work_on(
      program.protocol.graph ? "Looking for a failing graph" : "Looking for a failing map",
      "Your program was not tested", [&session, program, plan](Progress& progress) -> Action {
        const auto result = std::make_shared<TestResult>(test_program(program, plan, progress));
        if (result->faults.empty()) return [&session, result] { session.modals.ask(news_of_pass(*result)); };
        const Action open = [&session, program, plan, result] {
          const Attempt& failure = *result->failure();
          // The rules that were found stay out of the document, so that they are found anew once it is
          // mended.
          session.adopt(failure.puzzle.document(plan.stated),
                        {.untitled = in_terms("failing map", result->names())});
          const Request request =
              request_about(failure.puzzle, failure.answer, result->probed.reading, plan.stated, unwatched());
          begin_following(session, program, result->probed,
                          {failure.answer.file, request.evidence, failure.answer.errors});
          session.notice = plain_text(result->summary().back(), result->names()) +
                           plain_text(result->faults.front().pattern, result->names());
        };
        return [&session, open, news = in_terms("A failing map was found. ", result->names())] {
          session.unless_unsaved(open, news);
        };
      });
}

}  // namespace starstep
