// Where two of the compared runs part, with both open lists and the reason.
#include "analysis/comparison.hpp"

#include "ui/panels/panels.hpp"

namespace starstep {
namespace {

struct Divergence {
  struct Side {
    Fact reason;
    Fact open_list;
  };

  std::array<std::uint64_t, 2> made_from{};  ///< It is kept, because finding it reads both runs.
  std::optional<Step> step;
  std::array<Side, 2> sides;
};

void run_choice(const char* id, std::size_t& chosen, std::size_t& other,
                const std::vector<std::string>& labels) {
  const auto name = [&](std::size_t i) { return fmt::format("{}  {}", run_letter(i), labels[i]); };
  if (!begin_dropdown(id, name(chosen), "One of the two runs to set against each other.", em(7))) return;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (!row_item(name(i), i == chosen)) continue;
    if (i == other) other = chosen;
    chosen = i;
  }
  ImGui::EndPopup();
}

Divergence::Side side_of(const Record& record, const Record& other, Step step) {
  constexpr std::size_t kMostListed = 6;
  const OpenList open(View(record, step - 1), View(record, std::min(step, record.steps())).role());
  Facts cells;
  for (std::size_t i = 0; i < std::min(open.size(), kMostListed); ++i)
    cells.push_back(say("{} (f {})", record.node(open[i]), record.row(open[i]).f));
  if (open.size() > kMostListed) cells.push_back(say("and {#} more", open.size() - kMostListed));
  return {explain_difference(record, other, step), say("<quiet>Open before it:</> {, }", cells)};
}

}  // namespace

void differences_view(App& app) {
  Workspace& work = app.work();
  const std::vector<std::string> labels = work.labels(true);
  if (labels.size() != work.run_count()) return;
  auto& [first, second] = app.view.pair;

  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.5F), em(0.15F)});
  run_choice("First run", first, second, labels);
  ImGui::SameLine();
  run_choice("Second run", second, first, labels);
  ImGui::PopStyleVar();
  ImGui::SameLine(0, em(0.7F));
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + em(0.15F));
  bool overlay = app.look.color_by == ColorBy::Difference;
  if (checkbox("Overlay", overlay, app.worded("Color the cells that only one of the two has expanded."))) {
    app.look.color_by = overlay ? ColorBy::Difference : ColorBy::State;
  }

  const LiveRun& a = work.live(first);
  const LiveRun& b = work.live(second);
  if (!a.finished() || !b.finished()) return;
  auto& divergence = app.view.states.get<Divergence>();
  if (const std::array source{a.serial(), b.serial()};
      std::exchange(divergence.made_from, source) != source) {
    const Record& one = a.run()->record();
    const Record& other = b.run()->record();
    divergence.step = first_difference(one, other);
    if (divergence.step)
      divergence.sides = {side_of(one, other, *divergence.step), side_of(other, one, *divergence.step)};
  }
  if (!divergence.step)
    return text(app.worded("They expand the same cells in the same order."), palette().quiet);

  ImGui::SameLine(0, em(0.7F));
  if (link(fmt::format("They part at step {}", *divergence.step),
           app.worded("Go to the first step at which they take different cells."))) {
    work.playback.seek(*divergence.step);
  }
  const float width = (ImGui::GetContentRegionAvail().x - em(0.8F)) / 2;
  for (const std::size_t side : {0, 1}) {
    const std::string letter = run_letter(side == 0 ? first : second);
    if (side == 1) ImGui::SameLine(0, em(0.8F));
    ImGui::BeginChild(letter.c_str(), {width, 0});
    show_prose(app, say("<strong>{}</> {}", letter, divergence.sides[side].reason), Face::Small);
    show_prose(app, divergence.sides[side].open_list, Face::Small);
    ImGui::EndChild();
  }
}

}  // namespace starstep
