#include "check/source_lines.hpp"

#include <algorithm>

#include "check/normalize.hpp"
#include "check/watched.hpp"

namespace starstep {
namespace {

/// The first event of the finding's step that is about its node, or else that step's pop.
std::optional<SourceLine> line_of_event(const SteppedLog& stepped, const Finding& finding) {
  // That the map has no path is not the doing of any event.
  if (!finding.step || !finding.node || *finding.step > stepped.pops.size() ||
      finding.code == Code::Unreachable)
    return std::nullopt;
  const LogEvents& events = stepped.log.events;
  const Step step = *finding.step;
  const LogEvent* const first = events.begin() + (step > 0 ? stepped.pops[step - 1] : 0);
  const LogEvent* const last =
      step < stepped.pops.size() ? events.begin() + stepped.pops[step] : events.end();
  if (first == last) return std::nullopt;
  const LogEvent* const own = std::ranges::find(first, last, *finding.node, &LogEvent::node);
  const std::uint16_t line = (own != last ? own : first)->source_line;
  return line > 0 ? std::optional(stepped.log.source_lines[line - 1]) : std::nullopt;
}

const LineNote* note_on(const Finding& finding, const ProgramFacts* program) {
  if (program == nullptr) return nullptr;
  const auto found = std::ranges::find_if(program->notes, [&](const LineNote& note) {
    return note.code == name_of(finding.code) && note.step == finding.step;
  });
  return found != program->notes.end() ? &*found : nullptr;
}

/// A path that is too dear, or missing, has no line of its own if an earlier fault of a watched search
/// explains it.
bool is_only_an_effect(const Finding& finding, const Report& report) {
  const Finding& first = report.findings.front();
  return (finding.code == Code::Suboptimal || finding.code == Code::MissedPath) && &finding != &first &&
         first.is_fault && is_watched(report.reading.request);
}

}  // namespace

void add_source_lines(Report& report) {
  for (Report& answer : report.answers) add_source_lines(answer);
  const Request& request = report.reading.request;
  const bool has_lines = report.is_log && request.log() != nullptr && !request.log()->source_lines.empty();
  std::optional<SteppedLog> stepped;
  for (Finding& finding : report.findings) {
    if (is_only_an_effect(finding, report)) continue;
    if (const LineNote* const note = note_on(finding, request.evidence->program.get())) {
      finding.where = note->where;
      finding.at_line = note->sentence;
    } else if (has_lines) {
      if (!stepped) stepped = stepped_log_of(report);
      finding.where = line_of_event(*stepped, finding);
    }
  }
}

SteppedLog stepped_log_of(const Report& report) {
  const Request& request = report.reading.request;
  Facts remarks;
  SteppedLog stepped{request.grid ? normalized(*request.log(), request, remarks)
                                  : normalized(*request.log(), report.run->problem(), remarks)};
  const LogEvents& events = stepped.log.events;
  const Record& record = report.run->record();
  const auto takes = [&](std::size_t step, Node node) {
    return step >= 1 && step <= record.steps() && record.node(record.taken(static_cast<Step>(step))) == node;
  };
  for (std::size_t i = 0; i < events.size(); ++i) {
    if (!is_pop(events[i])) continue;
    if (takes(stepped.pops.size() + 1, events[i].node)) {
      stepped.pops.push_back(i);
    } else if (i + 1 < events.size() && !is_pop(events[i + 1]) &&
               takes(stepped.pops.size(), events[i].node)) {
      // A pop with pushes after it is never stale, so the one that was matched with this step was.
      stepped.pops.back() = i;
    }
  }
  return stepped;
}

}  // namespace starstep
