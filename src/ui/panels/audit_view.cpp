// Beside the heuristic's control: whether it can be trusted on this map.
#include "analysis/right_range.hpp"
#include "ui/commands.hpp"
#include "ui/panels/panels.hpp"

namespace starstep {
namespace {

/// The last verdict's, which is kept free while the next is made so that the controls below do not jump
/// about.
struct AuditRoom {
  float height = 0;
};

void no_verdict(const LiveRun& live, float height) {
  const float top = ImGui::GetCursorPosY();
  text(live.busy() ? "Auditing…" : "Not audited", palette().quiet, Face::Small);
  const float rest = top + height - ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y;
  if (live.busy() && rest > 0) ImGui::Dummy({0, rest});
}

void clean_verdict(const App& app, const Settings& settings) {
  text(settings.traits().any_angle ? "Consistent, by moves" : "Admissible and consistent", palette().quiet,
       Face::Small);
  tooltip(app.worded(
      "On this map, weight × h is never above the true cost to the goal, and never falls by more than a move "
      "costs."));
}

/// A table of h can be mended value by value, so each of its faults is told. Otherwise the list is empty.
const FaultList& listed_faults(App& app, const Audit& audit) {
  struct Listed {
    std::uint64_t run = 0;
    FaultList faults;
  };
  constexpr std::size_t kMostListed = 5;
  const LiveRun& live = app.work().focused();
  auto& listed = app.view.states.get<Listed>();
  if (listed.run != live.serial()) {
    const Problem& problem = live.run()->problem();
    listed = {live.serial(), problem.settings().heuristic == Heuristic::FromTable
                                 ? list_faults(problem, audit, kMostListed)
                                 : FaultList()};
  }
  return listed.faults;
}

void faults_of(App& app, const Audit& audit) {
  const bool is_open = app.look.color_by == ColorBy::Truth;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.4F), em(0.25F)});
  const FaultList& listed = listed_faults(app, audit);
  const auto finding = [&](const Fact& summary, const Fact& worst, const Facts& each) {
    show_prose(app, say("{} {}", summary, is_open && each.empty() ? worst : Fact{}), Face::Small,
               palette().warning);
    if (!is_open) return;
    for (const Fact& fault : each) show_prose(app, fault, Face::Small);
  };
  if (!audit.admissible())
    finding(say("{}, so the path may not be the shortest.", audit.overestimates()), audit.overestimate,
            listed.too_high);
  if (!audit.consistent() && (audit.admissible() || is_open))
    finding(say("{}.", audit.inconsistencies()), audit.inconsistency, listed.inconsistent);
  if (audit.consistent() && is_open) text("It is consistent.", palette().warning, Face::Small);
  if (link(is_open ? "Hide" : "Show them",
           app.worded("Color each cell by h against its true cost, and mark each inconsistent move."),
           Face::Small)) {
    app.view.shows_faults_of_h = !is_open;
    app.look.color_by = is_open ? ColorBy::State : ColorBy::Truth;
  }
  if (is_open) {
    ImGui::SameLine(0, em(0.8F));
    if (link("Counterexample", help_of(app, command(CommandId::Counterexample)), Face::Small))
      invoke(app, command(CommandId::Counterexample));
  }
  ImGui::PopStyleVar();
}

}  // namespace

void audit_view(App& app) {
  const LiveRun& live = app.work().focused();
  const Settings settings = app.work().settings();
  if (live.request() != nullptr || !uses_heuristic(settings) || app.work().is_map_partial()) return;
  if (live.run() == nullptr && !live.halted() && !live.error().empty()) {
    if (settings.heuristic == Heuristic::Formula)
      warning_box([&] { text(live.error(), palette().warning, Face::Small); });
    return;
  }
  float& height = app.view.states.get<AuditRoom>().height;
  if (live.evaluation() == nullptr) return no_verdict(live, height);
  const Audit& audit = live.evaluation()->audit;
  const float top = ImGui::GetCursorPosY();
  audit.admissible() && audit.consistent() ? clean_verdict(app, settings)
                                           : warning_box([&] { faults_of(app, audit); });
  height = ImGui::GetCursorPosY() - top;
}

}  // namespace starstep
