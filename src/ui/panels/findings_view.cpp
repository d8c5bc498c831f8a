// The verdict on the user's path or log, and a row for each finding that leads to its step.
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "ui/commands.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/code_text.hpp"
#include "ui/widgets/painter.hpp"
#include "workspace/source/current_line.hpp"

namespace starstep {
namespace {

void finding_line(App& app, const Finding& finding) {
  const auto& [file, line] = *finding.where;
  const std::string place =
      fmt::format("{}{}line {}", shortened(file, em(14), Face::Small), file.empty() ? "" : ", ", line);
  ImGui::PushID(static_cast<int>(finding.code));
  if (link(place, "Go to its step and its line.", Face::Small)) go_to_finding(app, finding);
  ImGui::PopID();
  if (const auto* const lines = app.view.source.lines_of(app.work().program(), file);
      lines != nullptr && line - 1 < lines->size()) {
    const CodeLine& code = (*lines)[line - 1];
    const std::size_t indent = std::min(code.text.find_first_not_of(' '), code.text.size());
    const std::string_view words = std::string_view(code.text).substr(indent);
    const float width = code_text_width(words) + em(0.8F);
    if (last_item().max.x + em(0.5F) + width <= wrap_edge()) ImGui::SameLine(0, em(0.5F));
    ImGui::Dummy({std::min(width, ImGui::GetContentRegionAvail().x), font_of(Face::Small).size});
    const Box box = box_around(last_item().center(), {last_item().width(), code_row_height()});
    paint({Rectangle{box, palette().code_ground, em(0.2F)}}, {});
    const std::string_view shown =
        box.width() >= width - 1 ? words : words.substr(0, code_that_fits(words, box.width() - em(1.6F)));
    const Point corner = box.min + Point{em(0.4F), 0};
    draw_code(corner, shown, std::span(code.tokens).subspan(indent));
    if (shown != words) draw_code(corner + Point{code_text_width(shown), 0}, "…");
  }
  if (!finding.at_line.empty()) code_prose(finding.at_line);
}

void finding_row(App& app, const Finding& finding) {
  const Point corner = point_of(ImGui::GetCursorScreenPos());
  ImGui::GetWindowDrawList()->AddCircleFilled(im(corner + Point{em(0.3F), em(0.5F)}), em(0.25F),
                                              im(finding.is_fault ? palette().fault : palette().quiet));
  ImGui::Indent(em(0.9F));
  if (link(name_of(finding.code),
           app.worded(finding.step ? "Go to its step, and select its cell." : "Go to the end."),
           Face::SmallBold))
    go_to_finding(app, finding);
  ImGui::SameLine();
  text(fmt::format("{}{}", finding.severity(), finding.how_often()), palette().quiet, Face::Small);
  show_prose(app, finding.message, Face::Small);
  if (finding.where) finding_line(app, finding);
  ImGui::Unindent(em(0.9F));
}

void stale_notice(const App& app, Checking& checking) {
  text(fmt::format("Your program's {} is stale.", checking.is_log() ? "log" : "answer"), palette().text,
       Face::Bold);
  text(app.worded("The map or its ends have changed since, and it no longer fits them. That is no fault of "
                  "the program: run it again on this map, or take the change back."),
       palette().quiet, Face::Small);
  if (link(app.worded("Check it against this map all the same"),
           app.worded("For a change that made the map what your program was given."), Face::Small))
    checking.accept_map();
}

/// The markers on the map are starstep's own choice until the user has placed them, or has agreed to them.
void ends_question(App& app) {
  Workspace& work = app.work();
  const Setup& own = work.editor.setup();
  const Setup shown = work.setup();
  const char* const missing = own.start || own.nodes.start           ? "goal"
                              : own.goal || !own.nodes.goals.empty() ? "start"
                                                                     : "start and goal";
  text(fmt::format("Where did your program have its {}?", missing), palette().text, Face::Bold);
  if (work.is_on_graph())
    return text(fmt::format("Neither the graph nor its answer says so, and the verdict depends on it. Mark "
                            "the {} on the graph.",
                            missing),
                palette().quiet, Face::Small);
  text(fmt::format("Neither the map nor its answer says so, and the verdict depends on it. Drag {} to the "
                   "right place on the map.",
                   own.start  ? "G"
                   : own.goal ? "S"
                              : "each of S and G"),
       palette().quiet, Face::Small);
  if (shown.start && shown.goal &&
      link(plain_text(say("It searched from {} to {}, as shown", *shown.start, *shown.goal), app.names()),
           "Judge its answer on the ends that are shown.", Face::Small)) {
    work.editor.change([&](Setup& setup) {
      setup.start = shown.start;
      setup.goal = shown.goal;
    });
  }
}

void program_row(App& app, const FollowedProgram& followed) {
  const std::string& line = followed.program.name;
  text(fmt::format("{} runs after each edit.", shortened(line, em(14), Face::Small)), palette().quiet,
       Face::Small);
  for (const auto& [id, label] :
       {std::pair{CommandId::RunProgram, "Run again"}, {CommandId::FindFailingMap, "Find a failing map"}}) {
    if (last_item().max.x + em(0.9F) + text_width(app.worded(label), Face::Small) <= wrap_edge())
      ImGui::SameLine(0, em(0.9F));
    if (link(app.worded(label), app.worded(command(id).help), Face::Small)) invoke(app, command(id));
  }
  if (!followed.trouble.empty()) show_prose(app, followed.trouble);
}

void show_last_words(const char* stream, const std::string& lines) {
  if (lines.empty()) return;
  text(fmt::format("Its standard {} ends with:", stream), palette().quiet, Face::Small);
  warning_box([&] { text(lines, palette().text, Face::Small); });
}

}  // namespace

void go_to_finding(App& app, const Finding& finding) {
  Workspace& work = app.work();
  const Position position =
      app.has_source() ? position_of(finding, work.live(0)) : Position{finding.step.value_or(kNever)};
  work.set_focus(0);
  work.playback.seek(position.step, position.tried);
  if (finding.node && work.report()->run->problem().space().contains(*finding.node))
    app.select(*finding.node);
  if (!finding.where || !app.has_source()) return;
  app.view.source.is_hidden = false;
  // The next frame looks at the new position, whose own line must not be scrolled to.
  app.later([&app, where = finding.where] { app.view.source.sought = where; });
}

void findings_view(App& app) {
  Workspace& work = app.work();
  if (check_lacks_ends(work)) return ends_question(app);
  for (const std::string& error : {work.in<Checking>()->error(), work.live(0).error()}) {
    if (!error.empty()) warning_box([&] { text(error, palette().warning, Face::Small); });
  }
  Checking& checking = *work.in<Checking>();
  const std::optional<FollowedProgram>& followed = checking.program();
  if (followed) program_row(app, *followed);
  const std::optional<WatchedProgram>& watched = app.session.watched;
  if (watched && watched->shown) watched_row(app);
  const bool is_rerun = watched && watched->reruns.is_on();
  if (checking.is_stale() && is_rerun && (watched->reruns.busy() || !checking.is_outdated())) return;
  if (checking.is_stale() && !followed) return stale_notice(app, checking);
  if (checking.is_stale()) return checking.busy() ? text(app.worded("Running it on this map…")) : void();
  const Report* const report = work.report();
  // What was stated may be why there is no report.
  if (report == nullptr) return work.live(0).error().empty() ? void() : conventions_view(app);
  show_prose(app, report->summary());
  if (!report->answers.empty())
    return text("Click the picture above that is true of it.", palette().quiet, Face::Small);
  for (const Fact& doubt : report->reading.doubts) show_prose(app, doubt, Face::Small, palette().warning);
  // The conventions of a watched program were seen, and not guessed, so its findings come first.
  const std::string summary = work.program() ? work.program()->summary : "";
  if (summary.empty() && (report->is_log || report->failure() == nullptr)) conventions_view(app);
  if (report->unit != 1 && work.has_several_runs())
    text(fmt::format("Your costs are {:.4g} times those of the other runs, which are in the settings' unit.",
                     report->unit),
         palette().quiet, Face::Small);

  for (const Finding& finding : report->findings) finding_row(app, finding);
  tell_of_missing_source(app);
  if (!summary.empty()) code_prose(summary, palette().quiet);
  if (!summary.empty() && !work.is_map_partial()) conventions_view(app);
  const Failure* const failure = report->failure();
  if (failure != nullptr && failure->kind == Failure::Kind::Crashed)
    show_last_words("output", last_lines(checking.file().input->bytes));
  if (report->faulty())
    show_last_words("error", followed ? followed->errors : failure != nullptr ? failure->errors : "");
  std::string rest;
  for (const Notes& sentences : {report->remarks, report->skipped_in_words()}) {
    for (const std::string& sentence : sentences) rest += sentence + " ";
  }
  if (!rest.empty()) text(rest, palette().quiet, Face::Small);
}

}  // namespace starstep
