// A table of runs with a bar under each figure, and the links that copy it.
#include <algorithm>
#include <cmath>

#include "ui/panels/panels.hpp"

namespace starstep {

void copy_links(App& app, const Table& table) {
  const auto offer = [&](const char* label, const std::string& text) {
    if (!link(label, "Put the table on the clipboard.", Face::Small)) return;
    ImGui::SetClipboardText(text.c_str());
    app.session.notice = "Copied the table";
  };
  offer("Copy as Markdown", as_markdown(table, 1));
  ImGui::SameLine(0, em());
  if (ImGui::GetContentRegionAvail().x < em(5)) ImGui::NewLine();
  offer("Copy as CSV", as_csv(table));
}

void bar_table(App& app, std::string corner_text, std::span<const std::string> labels,
               std::span<const Series> series) {
  Table table = table_of(labels, series);
  table[0][0] = std::move(corner_text);
  const Point corner = point_of(ImGui::GetCursorScreenPos());
  const float right = wrap_edge();
  const float height =
      std::clamp(std::floor((ImGui::GetContentRegionAvail().y - em(1.2F)) / static_cast<float>(table.size())),
                 em(1.05F), em(1.3F));
  const std::size_t columns = table.front().size();

  // The numbers get the room that they need, in a smaller face if they must; the labels get the rest.
  std::vector<float> widths(columns);
  Face face = Face::Small;
  float spare = 0;
  for (const Face candidate : {Face::Small, Face::Tiny}) {
    face = candidate;
    spare = right - corner.x;
    for (std::size_t c = 0; c < columns; ++c) {
      widths[c] = 0;
      for (const auto& row : table)
        widths[c] = std::max(widths[c], text_width(row[c], face) + em(c == 0 ? 1.4F : 0.5F));
      spare -= widths[c];
    }
    if (spare >= 0) break;
  }
  widths[0] += std::min(spare, 0.0F);
  for (float& width : widths) width += std::max(spare, 0.0F) / static_cast<float>(columns);

  ImDrawList& draw = *ImGui::GetWindowDrawList();
  for (std::size_t r = 1; r < table.size(); ++r) {
    ImGui::SetCursorScreenPos(im(corner + Point{0, height * static_cast<float>(r)}));
    if (ImGui::InvisibleButton(run_letter(r - 1).c_str(), {std::max(right - corner.x, 1.0F), height}))
      app.work().set_focus(r - 1);
    tooltip(table[r][0] + ". Click to show this run in the side panels.");
    const Box line = last_item();
    if (observer) observe(as_csv({table[r]}), line);
    if (r - 1 == app.work().focus() || ImGui::IsItemHovered())
      draw.AddRectFilled(im(line.min), im(line.max), im(faded(palette().control, 0.6F)), em(0.2F));
    draw_text({corner.x + em(0.3F), line.center().y}, {0, 0.5F}, run_letter(r - 1), palette().link,
              Face::SmallBold);
    draw_text({corner.x + em(1.2F), line.center().y}, {0, 0.5F},
              shortened(table[r][0], widths[0] - em(1.3F), face), palette().text, face);
  }

  draw_text({corner.x + em(0.3F), corner.y + height / 2}, {0, 0.5F}, shortened(table[0][0], widths[0], face),
            palette().quiet, face);
  float left = corner.x + widths[0];
  for (std::size_t c = 1; c < columns; left += widths[c++]) {
    const float edge = left + widths[c] - em(0.2F);
    ImGui::SetCursorScreenPos({left, corner.y});
    ImGui::Dummy({widths[c], height});
    const Series& column = series[c - 1];
    tooltip(app.worded(column.help));
    draw_text({edge, corner.y + height / 2}, {1, 0.5F}, table[0][c], palette().quiet, face);
    const double largest = std::ranges::max(column.values);
    const bool faults = column.counts_faults;
    for (std::size_t r = 1; r < table.size(); ++r) {
      const float top = corner.y + height * static_cast<float>(r);
      const double value = column.values[r - 1];
      const float length =
          value > 0 ? std::max((widths[c] - em(0.5F)) * static_cast<float>(value / largest), 1.0F) : 0;
      draw.AddRectFilled({edge - length, top + height - em(0.22F)}, {edge, top + height - em(0.06F)},
                         im(faults ? palette().warning : palette().accent));
      draw_text({edge, top + height / 2 - 1}, {1, 0.5F}, table[r][c],
                faults && value > 0 ? palette().warning : palette().text, face);
    }
  }
  ImGui::SetCursorScreenPos(im(corner));
  ImGui::Dummy({right - corner.x, height * static_cast<float>(table.size())});
}

}  // namespace starstep
