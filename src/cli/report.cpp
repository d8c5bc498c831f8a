#include "cli/report.hpp"

#include "cli/findings.hpp"
#include "cli/node_json.hpp"
#include "io/maps/document_parts.hpp"

namespace starstep {
namespace {

/// The fields that the reading has too.
Json verdict_json(const Report& report) {
  const bool is_sure = report.verdict() != Ruling::Unsure;
  return {{"verdict", name_of(report.verdict())},
          {"cost", is_sure ? json_or_null(report.evaluation->cost) : Json()},
          {"optimal_cost", is_sure ? json_or_null(report.evaluation->optimal_cost) : Json()},
          {"skipped_checks", codes_json(report.skipped)},
          {"findings", findings_json(report)}};
}

Json reading_json(const Report& report) {
  Json json{{"flags", report.reading.flags()},
            {"summary", report.text_of(report.summary())},
            {"doubts", Json::array()}};
  for (const Fact& doubt : report.reading.doubts) json["doubts"].push_back(report.text_of(doubt));
  json.update(verdict_json(report));
  json["path"] = report.run->found() && report.verdict() != Ruling::Unsure
                     ? route_json(report.reading.request.names(), report.run->path())
                     : Json();
  return json;
}

void print_verdict(const Console& console, const Report& report) {
  for (const Fact& line : {report.summary(), report.how_to_state()}) {
    if (!line.empty()) console.out << report.text_of(line) << '\n';
  }
}

/// Null unless starstep has watched the program that the report is on.
const ProgramFacts* watched_program(const Report& report) {
  const ProgramFacts* const program = report.reading.request.evidence->program.get();
  return program != nullptr && !program->summary.empty() ? program : nullptr;
}

}  // namespace

Json report_json(const Report& report) {
  Json json = verdict_json(report);
  json["heuristic"] = report.heuristic.empty() ? Json() : Json(report.heuristic);
  json["cut_short"] = report.run->cut_short().has_value();
  json["expansions"] = report.is_log ? Json(report.run->record().steps()) : Json();
  json["reading"] = reading_json(report);
  json["answers"] = Json::array();
  for (const Report& answer : report.answers) json["answers"].push_back(reading_json(answer));
  if (const ProgramFacts* const program = watched_program(report)) {
    json["watched"] = program->summary;
    json["space"] = name_of(program->space);
  }
  return json;
}

void tell_remarks(const Console& console, const Report& report) {
  console.tell(report.remarks);
  if (const auto why = report.run->cut_short())
    console.tell({fmt::format("{}: {}", report.reading.request.evidence->name, report.text_of(*why))});
}

void print_report(const Console& console, const Report& report) {
  if (const ProgramFacts* const program = watched_program(report)) console.out << program->summary << '\n';
  print_verdict(console, report);
  for (const Report& answer : report.answers) {
    console.out << '\n';
    print_verdict(console, answer);
    print_picture(console, answer);
  }
  if (!report.answers.empty()) return;
  for (const Fact& doubt : report.reading.doubts) console.out << report.text_of(doubt) << '\n';
  print_findings(console, report);
  print_remarks(console, report);
}

Status status_of(const Report& report) {
  return report.verdict() == Ruling::Unsure ? BadInput : report.faulty() ? No : Yes;
}

}  // namespace starstep
