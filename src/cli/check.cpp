// starstep check: the findings on a path or a log from the user's own program.
#include "check/check.hpp"

#include "cli/findings.hpp"
#include "cli/map_to_check.hpp"
#include "cli/report.hpp"

namespace starstep {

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
    tell_remarks(console, report);
    console.out << json_text(report_json(report)) << '\n';
  } else {
    print_report(console, report);
    if (const Failure* const failure = report.answers.empty() ? report.failure() : nullptr)
      print_last_words(console.out,
                       failure->kind == Failure::Kind::Crashed ? last_lines(map.asked.file.input->bytes) : "",
                       failure->errors);
  }
  return status_of(report);
}

}  // namespace starstep
