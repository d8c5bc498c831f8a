// The right panel while a program's source is shown: its file, the values at this position, and the open
// list.
#include <algorithm>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "ui/panels/code_view.hpp"
#include "ui/panels/command_buttons.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/code_text.hpp"
#include "ui/widgets/painter.hpp"
#include "workspace/files/opening_checks.hpp"

namespace starstep {
namespace {

struct FollowedLine {
  std::uint64_t run = 0;
  std::uint64_t revision = 0;
  Position position{};
  CurrentLine current{};
};

/// A check opens at its end, where the line of its first fault matters more than that of the last pop.
std::optional<SourceLine> line_to_open_at(const Workspace& work) {
  const Report* const report = work.report();
  return report != nullptr && report->faulty() && work.playback.at_end() ? report->findings.front().where
                                                                         : std::nullopt;
}

/// Chooses the file to show. Returns the lines of it to scroll to, if the position has changed.
std::vector<std::uint32_t> follow_position(App& app, FollowedLine& followed) {
  SourceView& view = app.view.source;
  const LiveRun& live = app.work().live(0);
  std::optional<SourceLine> wanted;
  if (std::exchange(followed.revision, live.revision()) != live.revision()) {
    followed.current = current_line(live);
    const Position position = live.snapshot() != nullptr ? live.snapshot()->position : Position();
    if (std::exchange(followed.position, position) != position) wanted = followed.current.line;
    if (std::exchange(followed.run, live.serial()) != live.serial())
      wanted = line_to_open_at(app.work()) ? line_to_open_at(app.work()) : followed.current.line;
  }
  if (view.sought) wanted = std::exchange(view.sought, std::nullopt);

  const auto has_file = [&](const std::string& name) {
    return view.lines_of(app.work().program(), name) != nullptr;
  };
  if (!has_file(view.file)) view.file = app.work().program()->files.front().name;
  if (!wanted || wanted->line == 0 || !has_file(wanted->file)) return {};
  view.file = wanted->file;
  std::vector lines{wanted->line};
  for (const Deed& deed : followed.current.step.neighbors) {
    if (deed.where.file == view.file) lines.push_back(deed.where.line);
  }
  // The rest of the loop is likely to follow.
  constexpr std::uint32_t kLinesAhead = 6;
  if (!followed.position.tried) lines.push_back(wanted->line + kLinesAhead);
  return lines;
}

/// Stands at the right of the box. Returns its width.
float test_button(App& app, Box box) {
  const SmallControls small({em(0.5F), em(0.2F)});
  const std::string label = label_of(app, command(CommandId::FindFailingMap));
  const float width = button_width(label.c_str());
  ImGui::SetCursorScreenPos({box.max.x - width, std::floor(box.center().y - ImGui::GetFrameHeight() / 2)});
  command_button(app, CommandId::FindFailingMap, label.c_str());
  return width;
}

void file_row(App& app, const CurrentLine& current, Box box) {
  SourceView& view = app.view.source;
  const std::vector<SourceFile>& files = app.work().program()->files;
  ImGui::SetCursorScreenPos({box.max.x - em(), box.center().y - em(0.5F)});
  if (close_button("Hide the source", "Hide the source (L).")) view.is_hidden = true;
  box.max.x -= em(1.5F);
  if (app.session.watched && app.session.watched->shown) box.max.x -= test_button(app, box);
  const float most = box.width() * 0.6F;
  float end = box.min.x;
  if (files.size() == 1) {
    const std::string name = shortened(view.file, most, Face::Bold);
    draw_text({box.min.x, box.center().y}, {0, 0.5F}, name, palette().text, Face::Bold);
    end += text_width(name, Face::Bold);
  } else {
    const SmallControls small({em(0.5F), em(0.2F)});
    ImGui::SetCursorScreenPos({box.min.x, std::floor(box.center().y - ImGui::GetFrameHeight() / 2)});
    const float width = std::min(text_width(view.file, Face::SmallBold) + em(2.2F), most);
    end += width;
    if (begin_dropdown("Source file", view.file,
                       "The file that is shown. Stepping goes to that of the current line.", width, em(16),
                       Face::SmallBold)) {
      for (const SourceFile& file : files) {
        if (row_item(file.name, file.name == view.file)) view.file = file.name;
      }
      ImGui::EndPopup();
    }
  }
  if (current.line) {
    const std::string place = fmt::format("line {}{}", current.line->line,
                                          current.line->file == view.file ? "" : " of " + current.line->file);
    ImGui::SetCursorScreenPos({end + em(0.6F), std::round(box.center().y - font_of(Face::Small).size / 2)});
    if (link(shortened(place, box.max.x - end - em(0.8F), Face::Small), "Scroll to the current line.",
             Face::Small))
      view.sought = current.line;
  }
}

std::string moment_of(const App& app, const CurrentLine& current, Step last_with_values) {
  if (current.deed && !current.deed->values.empty())
    return fmt::format("as {} is {}", app.names().name(current.deed->node), verb_of(*current.deed));
  const Snapshot* const snapshot = app.work().live(0).snapshot();
  if (snapshot != nullptr && snapshot->position.step > last_with_values)
    return fmt::format("are logged only up to step {}", grouped(last_with_values));
  return snapshot != nullptr && snapshot->trial() != nullptr && !current.deed
             ? "are not logged for this neighbor, nor is its line"
             : "are not logged here";
}

void values_view(const App& app, const CurrentLine& current, Step last_with_values) {
  text("Values", palette().text, Face::SmallBold);
  ImGui::SameLine();
  text(
      shortened(moment_of(app, current, last_with_values), ImGui::GetContentRegionAvail().x - 2, Face::Small),
      palette().quiet, Face::Small);
  if (!current.deed) return;
  const float whole = ImGui::GetContentRegionAvail().x;
  const float right = wrap_edge();
  const float padding = em(0.35F);
  for (const auto& variable : current.deed->values) {
    const std::string name = shortened(on_one_line(variable.first), whole / 2, Face::Small);
    const float name_width = text_width(name, Face::Small) + em(0.35F);
    const std::string value =
        shortened(on_one_line(variable.second), whole - name_width - 3 * padding, Face::Small);
    const Point size{std::ceil(name_width + text_width(value, Face::Small)) + 2 * padding, em(1.15F)};
    if (&variable != current.deed->values.data() && last_item().max.x + em(0.3F) + size.x <= right)
      ImGui::SameLine(0, em(0.3F));
    ImGui::Dummy(im(size));
    const Box chip = last_item();
    if (value != variable.second) tooltip(variable.second);
    paint({Rectangle{chip, palette().control, em(0.2F)}}, {});
    draw_text({chip.min.x + padding, chip.center().y}, {0, 0.5F}, name, palette().quiet, Face::Small);
    draw_text({chip.min.x + padding + name_width, chip.center().y}, {0, 0.5F}, value, palette().text,
              Face::Small);
    observe(fmt::format("value {} = {}", name, value), chip);
  }
}

void child_in(const char* name, Box box, const std::function<void()>& contents) {
  ImGui::SetCursorScreenPos(im(box.min));
  ImGui::BeginChild(name, {std::max(box.width(), 1.0F), std::max(box.height(), 1.0F)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.3F), em(0.2F)});
  contents();
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

/// Where the open list and the inspector do not both fit, the inspector is shown only for a selected node.
void lists_under_source(App& app, Box box) {
  const Snapshot* const snapshot = app.work().focused().snapshot();
  const bool has_both = box.width() >= em(31) && !app.work().is_of_states;
  const bool is_asked = app.work().selected || app.view.focus_find || app.view.is_finding;
  if (snapshot != nullptr && (has_both || !is_asked)) {
    const float right = box.min.x + std::round(box.width() * (has_both ? 0.53F : 1));
    list_table(app, List::Open, {box.min, {right, box.max.y}});
    box.min.x = right + em(0.4F);
  }
  if (has_both || is_asked)
    child_in("inspector", {box.min, box.max - Point{em(0.3F), 0}}, [&] { inspector(app, snapshot); });
}

}  // namespace

void source_panel(App& app, Box box) {
  begin_panel("source", box, {});
  auto& followed = app.view.states.get<FollowedLine>();
  const std::vector<std::uint32_t> reveal = follow_position(app, followed);
  const auto inner = [](Box part) {
    return Box{part.min + Point{em(0.8F), 0}, part.max - Point{em(0.5F), 0}};
  };
  const auto take_bottom = [&](float height) {
    const Box strip{{box.min.x, box.max.y - height}, box.max};
    box.max.y = strip.min.y;
    paint({Rectangle{{strip.min, {strip.max.x, strip.min.y + 1}}, palette().border}}, {});
    return Box{strip.min + Point{em(0.8F), em(0.5F)}, strip.max - Point{em(0.2F), em(0.2F)}};
  };
  file_row(app, followed.current, inner(cut_top(box, em(2))));
  if (app.presenting ? app.presents_list : !app.preferences.folds_lists || app.view.focus_find)
    lists_under_source(app,
                       take_bottom(std::max(std::round(box.height() * 0.25F), list_height(3) + em(0.8F))));
  if (const LineTrace* const trace = app.work().live(0).trace();
      trace != nullptr && trace->last_with_values())
    child_in("values", take_bottom(em(4.7F)),
             [&] { values_view(app, followed.current, *trace->last_with_values()); });
  box.max.y = std::max(box.max.y, box.min.y + em());
  code_view(app, followed.current, reveal, box);
  ImGui::End();
}

void tell_of_missing_source(App& app) {
  const Checking* const checking = app.work().in<Checking>();
  if (checking == nullptr || !checking->is_log()) return;
  const std::vector<SourceLine>& lines = checking->evidence()->log->source_lines;
  const auto missing = std::ranges::find_if(lines, [&](const SourceLine& where) {
    const auto& program = app.work().program();
    return !program || std::ranges::count(program->files, where.file, &SourceFile::name) == 0;
  });
  if (missing == lines.end()) return;
  text(fmt::format("The log names lines of {}, which is not at hand.",
                   missing->file.empty() ? "its source" : in_quotes(missing->file)),
       palette().quiet, Face::Small);
  if (link("Choose that file…",
           "Show it in the place of the pseudocode, and keep it with the check. It is not run.", Face::Small))
    app.later([&app, name = missing->file] { pick_source(app.session, name); });
}

}  // namespace starstep
