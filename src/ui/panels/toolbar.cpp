// The row of tools, the options of the one in hand, and the playback controls.
#include "base/text.hpp"
#include "ui/panels/command_buttons.hpp"
#include "ui/panels/panels.hpp"

namespace starstep {
namespace {

constexpr auto kForms = enum_table<BrushForm, Choice>({
    {BrushForm::Brush, "", "Brush", "Paint wherever you drag."},
    {BrushForm::Line, "", "Line", "Drag from one end of a line to the other."},
    {BrushForm::Block, "", "Rectangle", "Drag from one corner to the opposite one."},
    {BrushForm::Fill, "", "Fill", "Click to paint a whole area of cells that are alike."},
});

void weight_field(App& app) {
  const auto apply = [&](const std::string& typed) {
    const std::optional<double> value = parse_typed_number(typed);
    if (!value) throw Error("a weight is a number, as in 3 or 0.5");
    Notes rounding;
    app.toolbox.terrain = to_weight(*value, rounding);
    app.session.notice = rounding.empty() ? "" : rounding.front();
  };
  ImGui::TextUnformatted(is_wide() ? "weight" : "×");
  ImGui::SameLine(0, em(0.2F));
  const FieldResult result =
      text_field("Terrain weight", weight_text(app.toolbox.terrain),
                 "The terrain's weight, from 0.01 to 1000. Below 1 it is a road.", apply, em(2.6F));
  if (!result.error.empty()) app.session.notice = result.error;
}

void brush_dropdown(Toolbox& toolbox) {
  const char* const form = row_of(kForms, toolbox.form).label;
  if (!begin_dropdown("Brush options", toolbox.has_size() ? fmt::format("{} {}", form, toolbox.size) : form,
                      "What a drag paints, and how wide.", em(5.9F)))
    return;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.4F), em(0.4F)});
  for (const Choice& choice : kForms) {
    if (row_item(choice.label, choice.is(toolbox.form))) toolbox.form = static_cast<BrushForm>(choice.id);
    tooltip(choice.help);
  }
  if (toolbox.has_size()) {
    slider("Size", toolbox.size, 1, Toolbox::kLargestBrush, fmt::format("Size {}", toolbox.size),
           "How many cells wide the brush is. B makes it larger, and Shift+B smaller.");
  }
  ImGui::PopStyleVar();
  ImGui::EndPopup();
}

void edge_dropdown(Toolbox& toolbox) {
  const auto label_for = [](bool both_ways) { return both_ways ? "Two-way" : "One-way"; };
  if (!begin_dropdown("New edges", label_for(toolbox.draws_both_ways), "How the edges that you draw go.",
                      em(5.9F)))
    return;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.4F), em(0.4F)});
  for (const bool both_ways : {true, false}) {
    if (row_item(label_for(both_ways), both_ways == toolbox.draws_both_ways))
      toolbox.draws_both_ways = both_ways;
    tooltip(both_ways ? "An edge can be taken in either direction." : "An edge goes the way that you drag.");
  }
  ImGui::PopStyleVar();
  ImGui::EndPopup();
}

}  // namespace

void toolbar(App& app, Box box) {
  begin_panel("toolbar", box, {em(0.8F), std::floor((box.height() - ImGui::GetFrameHeight()) / 2)});
  const bool roomy = is_wide();
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                      {em(roomy ? 0.7F : 0.4F), ImGui::GetStyle().FramePadding.y});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(roomy ? 0.35F : 0.2F), 0});
  for (const CommandId tool : {CommandId::Wall, CommandId::Draw, CommandId::Move, CommandId::Erase,
                               CommandId::Weighted, CommandId::Start, CommandId::Goal, CommandId::Inspect}) {
    if (!is_offered(app, command(tool))) continue;
    command_button(app, tool);
    ImGui::SameLine();
  }
  const float options = ImGui::GetCursorPosX() + em(0.3F);
  ImGui::SetCursorPosX(options);
  const Tool in_hand = app.shows_tree ? Tool::Inspect : app.toolbox.tool;
  if (in_hand == Tool::Draw) edge_dropdown(app.toolbox);
  if (app.toolbox.paints() && !app.shows_tree && !app.work().is_on_graph()) brush_dropdown(app.toolbox);
  ImGui::SameLine();
  if (in_hand == Tool::Weighted) weight_field(app);

  // They keep their place whichever tool is in hand.
  const float speed = em(roomy ? 8 : 6);
  const float least = options + em(roomy ? 12.2F : 9.8F);
  const auto start_of = [&](bool with_names) {
    return box.width() - em(1.2F) - speed - playback_width(app, with_names);
  };
  const bool with_names = start_of(true) >= least;
  ImGui::SameLine();
  ImGui::SetCursorPosX(std::max(least, std::min(start_of(with_names), std::round(box.width() / 2 - em(6)))));
  playback_buttons(app, with_names);
  ImGui::SameLine(0, em(0.4F));
  speed_slider(app.work().playback, speed);
  ImGui::PopStyleVar(2);
  ImGui::End();
}

}  // namespace starstep
