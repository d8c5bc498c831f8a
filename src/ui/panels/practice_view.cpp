// Practice, in the place of the narration, which would give the answers away.
#include "analysis/stated_rules.hpp"
#include "base/text.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/text_box.hpp"
#include "words/rules.hpp"

namespace starstep {
namespace {

constexpr auto kLevels = enum_table<Practice::Level, Choice>({
    {Practice::Level::NextNode, "", "Next cell", "Click the cell that is expanded next."},
    {Practice::Level::Numbers, "", "A neighbor's numbers", "Work out a neighbor's g, h, f and parent."},
});

struct AnswerForm {
  std::array<std::string, 3> numbers;
  std::string parent;
  std::string error;
  // What it was typed for.
  Step step = kNever;
  std::uint64_t run = 0;
};

/// Throws an Error that names the field. `h` is there if it was not asked for.
Row read_answer(const AnswerForm& form, std::optional<double> h, const Workspace& work) {
  const auto number = [&](std::size_t field, const char* name) {
    const std::optional<double> value = parse_typed_number(form.numbers[field]);
    if (!value || !std::isfinite(*value)) throw Error("{} needs a number", name);
    return *value;
  };
  Row row{{}, number(0, "g"), h ? *h : number(1, "h"), number(2, "f"), {}};
  if (trimmed(form.parent).empty()) throw Error("type the parent, or click it");
  row.parent = work.names().typed(form.parent);
  return row;
}

void level_row(App& app, Practice& practice) {
  const SmallControls small({em(0.5F), em(0.2F)});
  Workspace& work = app.work();
  const Practice::Level before = practice.level;
  segments(practice.level, kLevels, app.names());
  if (practice.level == Practice::Level::Numbers && before != practice.level) seek_next_question(work);
  if (const Position at = work.playback.position(); practice.level == Practice::Level::NextNode && at.tried)
    work.playback.seek(at.step - 1);
  const float end = wrap_edge();
  draw_text({end, last_item().center().y}, {1, 0.5F},
            plain_text(say("Score: {}.", practice.score()), app.names()), palette().quiet, Face::Small);
}

void next_cell_task(App& app, const Snapshot& snapshot) {
  if (snapshot.at_end) return show_prose(app, snapshot.outcome);
  show_prose(app, say("<strong>Click the cell that step {} expands.</>", snapshot.position.step + 1));
  if (snapshot.traits().has_rounds()) show_prose(app, snapshot.standing, Face::Small);
  if (snapshot.traits().has_two_sides()) show_prose(app, Fact(cause::kWhoseTurn), Face::Small);
  if (!snapshot.changes.empty())
    show_prose(app, say("Step {}: {}", snapshot.position.step, snapshot.changes), Face::Small,
               palette().quiet);
}

/// Returns whether Enter was pressed in it.
bool answer_field(const char* name, std::string& typed, const char* help, float width,
                  bool takes_keyboard = false) {
  ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted(name);
  ImGui::SameLine(0, em(0.3F));
  if (takes_keyboard) ImGui::SetKeyboardFocusHere();
  const bool entered = text_box(name, typed, {.width = width, .selects_all = true}).entered;
  observe(fmt::format("Your {}", name), last_item());
  tooltip(help);
  ImGui::SameLine(0, em(0.6F));
  return entered;
}

void ask_numbers(App& app, const Snapshot& snapshot, const NeighborQuestion& question) {
  const Problem& problem = snapshot.run->problem();
  const Record& record = snapshot.view.record();
  auto& form = app.view.states.get<AnswerForm>();
  const bool is_new = form.step != question.step || form.run != app.work().focused().serial();
  const bool has_h = uses_heuristic(problem.settings());
  const bool is_on_graph = app.work().is_on_graph();
  const double right_h = record.row(question.answer()).h;
  if (is_new) {
    form = {{}, "", "", question.step, app.work().focused().serial()};
    // Working these out would take a search of its own, or places that are not on show.
    if (const Heuristic kind = problem.settings().heuristic; kind == Heuristic::Landmarks ||
                                                             kind == Heuristic::Perfect ||
                                                             (is_on_graph && kind != Heuristic::FromTable))
      form.numbers[1] = format_cost(right_h);
    app.queue.hold();
  }
  const Role side = record.role(record.taken(question.step));
  show_prose(app, say("Step {} expands {}{}. <strong>What does {} have after that?</>", question.step,
                      *snapshot.view.current(),
                      snapshot.traits().has_two_sides() ? say(" on the {}'s side", end_of(side)) : Fact(),
                      question.trial.node));
  ImGui::PushID(static_cast<int>(question.step));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.4F), em(0.2F)});
  bool checks =
      answer_field("g", form.numbers[0], "The cost of the route that it has after this step, new or kept.",
                   em(3.2F), is_new);
  if (has_h)
    checks = answer_field("h", form.numbers[1], "The estimate of the rest, before its weight.", em(3.2F)) ||
             checks;
  checks = answer_field("f", form.numbers[2], "Its priority in this search.", em(3.2F)) || checks;
  checks =
      answer_field("parent", form.parent,
                   is_on_graph ? "The node that its route comes through. Type its name, or click it."
                               : "The cell that its route comes through. Type it, as in 3,4, or click it.",
                   em(is_on_graph ? 6 : 3.6F)) ||
      checks;
  checks = button("Check", "Compare your answer with the search's. Key: Enter", true) || checks ||
           app.input.pressed == Chord{Key::Enter};
  ImGui::PopStyleVar();
  ImGui::PopID();
  if (checks && !app.has_dialog()) {
    const std::optional<double> unasked = has_h ? std::nullopt : std::optional(right_h);
    Workspace& work = app.work();
    form.error = failure_of([&] {
                   work.in<Practicing>()->answer(work, read_answer(form, unasked, work));
                 }).value_or("");
    // So that a doubled Enter does not pass over the verdict.
    app.queue.hold();
  }
  if (!form.error.empty()) text(form.error, palette().warning, Face::Small);
  show_prose(app, rule_of_numbers(problem, side), Face::Small, palette().quiet);
}

void numbers_task(App& app, const Snapshot& snapshot) {
  if (const std::optional<NeighborQuestion> question = practice_question(app.work()))
    return ask_numbers(app, snapshot, *question);
  app.view.states.get<AnswerForm>().step = kNever;
  if (snapshot.at_end) return show_prose(app, snapshot.outcome);
  if (button("Next question", "Go on to the next step that has a neighbor to work out. Key: Enter", true) ||
      (app.input.pressed == Chord{Key::Enter} && !app.has_dialog()))
    seek_next_question(app.work());
}

}  // namespace

void practice_view(App& app, const Snapshot& snapshot) {
  Practice& practice = app.work().in<Practicing>()->practice;
  level_row(app, practice);
  if (const Fact verdict = practice.verdict_at(snapshot.position.step);
      !verdict.empty() && !snapshot.position.tried)
    show_prose(app, verdict, is_tall() ? Face::Body : Face::Small);
  (practice.level == Practice::Level::NextNode ? next_cell_task : numbers_task)(app, snapshot);
}

void practice_click(App& app, Node node) {
  Practicing& mode = *app.work().in<Practicing>();
  if (mode.practice.level == Practice::Level::NextNode) return mode.guess(app.work(), node);
  if (app.work().editor.is_floor(node)) app.view.states.get<AnswerForm>().parent = app.names().name(node);
}

}  // namespace starstep
