// The pseudocode with its current line lit, and the verdict on each neighbor.
#include "base/text.hpp"
#include "ui/panels/panels.hpp"

namespace starstep {
namespace {

void light(float top, float bottom) {
  ImGui::GetWindowDrawList()->AddRectFilled({ImGui::GetWindowPos().x, top - 1}, {wrap_edge(), bottom + 1},
                                            im(faded(palette().accent, 0.3F)), em(0.2F));
}

/// Keeps the lit line in sight, without taking the scroll bar from the user.
void follow(const App& app) {
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const auto revision = static_cast<int>(app.work().focused().revision());
  if (storage.GetInt(0, -1) != revision) ImGui::SetScrollHereY();
  storage.SetInt(0, revision);
}

float code_width(const std::vector<ListingLine>& lines, Face face) {
  float width = 0;
  for (const ListingLine& line : lines)
    width = std::max(width, em(0.5F + 0.6F * static_cast<float>(line.indent)) + text_width(line.text, face));
  return width;
}

/// A line that is too long even so is wrapped.
void code(const App& app, const std::vector<ListingLine>& lines, Face face) {
  for (const ListingLine& line : lines) {
    const Point at = point_of(ImGui::GetCursorScreenPos());
    const bool lit = line.current;
    const float indent = em(0.3F + 0.6F * static_cast<float>(line.indent));
    if (lit) light(at.y, at.y + text_height(line.text, wrap_edge() - at.x - indent, face));
    ImGui::SetCursorScreenPos(im(at + Point{indent, 0}));
    text(line.text, lit ? palette().text : palette().quiet, face);
    if (lit) {
      observe("lit: " + line.text, last_item());
      follow(app);
    }
  }
}

}  // namespace

void neighbor_verdicts(App& app, const Snapshot& snapshot) {
  const int tried = snapshot.position.tried.value_or(static_cast<int>(snapshot.trials.size()));
  const bool is_on_grid = snapshot.run->problem().is_on_grid();
  // A node of a graph may have thousands of edges. Those around the present one are listed.
  constexpr int kMostListed = 100;
  const int first = snapshot.position.tried ? std::max(tried - kMostListed / 2, 0) : 0;
  const int end = std::min(first + kMostListed, static_cast<int>(snapshot.trials.size()));
  if (first > 0) text(counted(first, "earlier edge"), palette().quiet, Face::Small);
  for (int i = first; i < end; ++i) {
    const Trial& trial = snapshot.trials[i];
    const Point at = point_of(ImGui::GetCursorScreenPos());
    if (is_on_grid && trial.verdict != Verdict::NewRound)
      draw_text(at + Point{em(0.3F), 0}, {}, snapshot.run->problem().grid_space().geometry().name(trial.slot),
                palette().quiet, Face::Small);
    ImGui::SetCursorScreenPos(im(at + Point{em(is_on_grid ? 1.9F : 0.3F), 0}));
    const Fact verdict =
        i < tried ? explain_trial(snapshot.view.record(), snapshot.position.step, trial) : Fact{};
    const bool wraps =
        text_width(plain_text(say("{} {}", trial.node, verdict), app.names()), Face::Small) + em(0.3F) >
        ImGui::GetContentRegionAvail().x;
    if (&trial == snapshot.trial()) light(at.y, at.y + font_of(Face::Small).size * (wraps ? 2.1F : 1));
    show_prose(app, say("{} {}", trial.node, verdict), Face::Small);
    if (&trial == snapshot.trial()) follow(app);
  }
  if (end < std::ssize(snapshot.trials))
    text(counted(snapshot.trials.size() - end, "later edge"), palette().quiet, Face::Small);
  if (snapshot.position.step == 0)
    text("Step into walks through the first expansion.", palette().quiet, Face::Small);
}

float listing_height(const Snapshot& snapshot) {
  const std::size_t lines = snapshot.listing().size() + kMostDirections + 1;
  return em(2) + static_cast<float>(lines) * (font_of(Face::Small).size + em(0.12F));
}

void listing_view(App& app, const Snapshot& snapshot) {
  const std::vector<ListingLine> lines = snapshot.listing();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.3F), em(0.12F)});
  const Point corner = point_of(ImGui::GetCursorScreenPos());
  const float width = ImGui::GetContentRegionAvail().x;
  if (width > code_width(lines, Face::Small) + em(14)) {
    ImGui::BeginChild("code", {code_width(lines, Face::Small) + em(0.7F), 0});
    code(app, lines, Face::Small);
    ImGui::EndChild();
    ImGui::SameLine();
  } else {
    heading("Pseudocode");
    ImGui::SetCursorScreenPos({corner.x + width - em(1.2F), corner.y});
    if (close_button("Hide the pseudocode", "Hide the pseudocode (L).")) app.show_listing = false;
    tell_of_missing_source(app);
    const Face face = code_width(lines, Face::Small) <= width ? Face::Small : Face::Tiny;
    float height = em(0.4F);
    for (const ListingLine& line : lines)
      height +=
          text_height(line.text, width - em(0.3F + 0.6F * static_cast<float>(line.indent)), face) + em(0.12F);
    ImGui::BeginChild("code", {0, std::min(height, std::round(ImGui::GetContentRegionAvail().y * 0.58F))});
    gap(0.05F);
    code(app, lines, face);
    ImGui::EndChild();
    ImGui::Separator();
  }
  ImGui::BeginChild("verdicts");
  gap(0.05F);
  neighbor_verdicts(app, snapshot);
  ImGui::EndChild();
  ImGui::PopStyleVar();
}

}  // namespace starstep
