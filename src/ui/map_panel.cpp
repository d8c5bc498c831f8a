// The middle of the window: the tool's options above the canvas.
#include "ui/commands.hpp"
#include "ui/panels.hpp"

namespace starstep {

void map_panel(App& app, Box box) {
  begin_panel("map", box, {em(0.8F), em(0.45F)}, kPalette.canvas);
  compat::push_font(font_of(Face::Small));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.5F), em(0.2F)});
  ImGui::PushStyleColor(ImGuiCol_Button, im(kPalette.panel));
  ImGui::PushStyleColor(ImGuiCol_FrameBg, im(kPalette.panel));
  const Point corner = point_of(ImGui::GetCursorScreenPos());
  const float bottom = corner.y + ImGui::GetFrameHeight() + em(0.2F);
  tool_options(app);

  const float square = ImGui::GetFrameHeight();
  ImGui::SetCursorScreenPos({box.max.x - em(0.8F) - em(2.2F) - 2 * (square + em(0.15F)), corner.y});
  command_button(app, "Zoom out", "−", false, square);
  ImGui::SameLine(0, em(0.15F));
  command_button(app, "Zoom in", "+", false, square);
  ImGui::SameLine(0, em(0.15F));
  command_button(app, "Fit", "Fit", false, em(2.2F));
  ImGui::PopStyleColor(2);
  ImGui::PopStyleVar();
  ImGui::PopFont();

  canvas(app, {{box.min.x, bottom}, box.max});
  ImGui::End();
}

}  // namespace starstep
