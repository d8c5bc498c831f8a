#include "watch/lines/line_notes.hpp"

#include "check/source_lines.hpp"
#include "watch/lines/inquiry.hpp"

namespace starstep {
namespace {

/// Null for a finding that no line of a watched search is behind.
lines::Lead* lead_for(Code code, bool is_of_path) {
  switch (code) {
    case Code::Crashed:
      return lines::crash;
    case Code::WallsInverted:
    case Code::AxesSwapped:
    case Code::IllegalMove:
    case Code::CornerCut:
      return is_of_path ? lines::wrong_path : lines::wrong_move;
    case Code::GMismatch:
      return lines::wrong_g;
    case Code::Endless:
    case Code::NeedlessReexpansion:
      return lines::repeated_expansion;
    case Code::NeighborSkipped:
      return lines::skipped_neighbor;
    case Code::ImprovementIgnored:
      return lines::dropped_route;
    case Code::PopNotMinimum:
      return lines::wrong_order;
    case Code::HOverestimates:
    case Code::HInconsistent:
    case Code::HMismatch:
    case Code::WeakHeuristic:
    case Code::TooManyExpansions:
      return lines::wrong_h;
    case Code::WrongEndpoints:
    case Code::MissedPath:
      return is_of_path ? lines::wrong_path : lines::end_of_search;
    case Code::StoppedEarly:
    case Code::Unfinished:
    case Code::Unreachable:
      return lines::end_of_search;
    case Code::Suboptimal:
      return is_of_path ? lines::wrong_path : lines::dearer_route;
    case Code::TieFlood:
    case Code::ExtraTurns:
      return lines::order_of_ties;
    case Code::RanPastGoal:
      return lines::missed_goal;
    case Code::TimedOut:
    case Code::Unreadable:
    case Code::StateLeftBehind:
    case Code::CostMismatch:
      break;
  }
  return nullptr;
}

}  // namespace

std::vector<LineNote> line_notes(Tape& tape, const Followed& search, const Placed& placed,
                                 const Report& report) {
  std::vector<LineNote> notes;
  for (const Report& answer : report.answers)
    std::ranges::move(line_notes(tape, search, placed, answer), std::back_inserter(notes));
  if (report.findings.empty()) return notes;
  const lines::Trail trail(tape, search, static_cast<Tick>(tape.beats.size()));
  const lines::Turns turns(trail);
  const lines::DroppingTests dropping(trail);
  const SteppedLog steps = report.is_log ? stepped_log_of(report) : SteppedLog();
  for (const Finding& finding : report.findings) {
    lines::Inquiry inquiry{trail, turns, dropping, placed, report, finding};
    if (finding.step > 0U && *finding.step <= steps.pops.size())
      inquiry.pop = trail.pop_of(placed.events[steps.log.events[steps.pops[*finding.step - 1]].line - 1]);
    if (finding.node) inquiry.state = inquiry.state_at(*finding.node);
    lines::Lead* const lead = lead_for(finding.code, !report.is_log);
    if (std::optional<lines::Pointer> pointer = lead != nullptr ? lead(inquiry) : std::nullopt)
      notes.push_back({std::string(name_of(finding.code)), finding.step, std::move(pointer->where),
                       std::move(pointer->sentence)});
  }
  return notes;
}

}  // namespace starstep
