// starstep check: the findings on a path or a log from the user's own program.
#include "check/check.hpp"

#include "cli/findings.hpp"
#include "cli/map_to_check.hpp"
#include "cli/node_json.hpp"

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

Json report_json(const Report& report) {
  Json json = verdict_json(report);
  json["heuristic"] = report.heuristic.empty() ? Json() : Json(report.heuristic);
  json["cut_short"] = report.run->cut_short().has_value();
  json["expansions"] = report.is_log ? Json(report.run->record().steps()) : Json();
  json["reading"] = reading_json(report);
  json["answers"] = Json::array();
  for (const Report& answer : report.answers) json["answers"].push_back(reading_json(answer));
  return json;
}

void print_verdict(const Console& console, const Report& report) {
  for (const Fact& line : {report.summary(), report.how_to_state()}) {
    if (!line.empty()) console.out << report.text_of(line) << '\n';
  }
}

void print_report(const Console& console, const Report& report, const EvidenceFile& file) {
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
  if (const Failure* const failure = report.failure())
    print_last_words(console.out,
                     failure->kind == Failure::Kind::Crashed ? last_lines(file.input->bytes) : "",
                     failure->errors);
}

}  // namespace

Status check_command(const MapOptions& options, const std::optional<EvidenceFile>& evidence_file, bool infers,
                     const Console& console) {
  Import import = import_of(options, console);
  if (!evidence_file && !import.document.check)
    throw Error("check takes one of --path FILE, --trace FILE and --no-path");

  const auto guess = std::ranges::find(import.guesses, true, &Guess::of_walls);
  const Notes guessed = guess == import.guesses.end() || import.wall_choices.empty()
                            ? Notes()
                            : Notes{fmt::format("{}: {}", import.input->name, guess->with_remedy())};
  Notes notes;
  const MapToCheck map(std::move(import), evidence_file, options, notes);
  console.tell(notes);
  if (map.asked.terms.is_stale) {
    throw Error(
        "{}: its map or its ends were changed after the program had answered; run the program on this map, "
        "and give --path FILE or --trace FILE",
        options.input->name);
  }
  if (map.doubt && !infers) throw Error("{}", map.doubt->with_remedy());

  Report report;
  with_progress(console, "Checking", [&](Progress& progress) {
    Request request = map.request(progress);
    for (const Convention convention : all_conventions()) {
      const std::string usual = value_of(convention, request);
      if (!infers && !usual.empty()) request.known.emplace(convention, usual);
    }
    report = check(map.reading(request, progress), progress);
  });
  const std::vector<WallChoice>& choices = map.asked.terms.wall_choices;
  if (!choices.empty() && report.reading.request.walls == choices.front().walls) console.tell(guessed);
  if (options.json) {
    console.tell(report.remarks);
    if (const auto why = report.run->cut_short())
      console.tell({fmt::format("{}: {}", report.reading.request.evidence->name, report.text_of(*why))});
    console.out << json_text(report_json(report)) << '\n';
  } else {
    print_report(console, report, map.asked.file);
  }
  return report.verdict() == Ruling::Unsure ? BadInput : report.faulty() ? No : Yes;
}

}  // namespace starstep
