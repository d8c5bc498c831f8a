#include "cli/testing/prose.hpp"

#include "base/text.hpp"
#include "cli/findings.hpp"
#include "words/terms.hpp"

namespace starstep {
namespace {

/// Prints the map that the program was given, unless print_findings() will draw it. That draws no graph, and
/// no grid if the search was followed over states, such as those of a robot with a heading.
void print_puzzle(const Console& console, const Attempt& attempt) {
  constexpr int kMostLinesOfGraph = 40;
  const TestMap& map = attempt.puzzle;
  if (!map.graph) {
    if (has_picture(attempt.report) && attempt.report.run->problem().is_on_grid()) return;
    console.out << '\n';
    return print_map(console, map.document(), {});
  }
  if (map.size().x + map.size().y > kMostLinesOfGraph) return;
  console.out << '\n';
  const std::string text = write_text_map(map.document());
  for (const std::string_view line : split(trimmed(text), '\n')) console.out << "  " << line << '\n';
}

}  // namespace

void print_overview(const Console& console, const TestResult& result) {
  if (!result.call.empty()) console.out << result.call << '\n';
  for (const Facts& facts : {result.summary(), result.caveats()}) {
    for (const Fact& fact : facts) console.out << plain_text(fact, result.names()) << '\n';
  }
}

void print_advice(const Console& console, const TestResult& result) {
  for (const AdviceKind& advice : result.advice)
    console.out << fmt::format("\nadvice: {}, on {}\n  {}\n", name_of(advice.code),
                               counted(advice.maps, in_terms("map", result.names())), advice.message);
  if (!result.skipped.empty()) console.out << '\n';
  for (const std::string& sentence : in_words(result.skipped, result.names()))
    console.out << sentence << '\n';
}

void print_fault(const Console& console, const TestResult& result, const FaultKind& kind) {
  const Attempt& attempt = kind.smallest;
  if (result.probed.trouble.empty()) {
    console.out << '\n' << attempt.report.text_of(result.describe(kind)) << '\n';
    print_puzzle(console, attempt);
    print_findings(console, attempt.report);
    if (&attempt == result.failure()) print_remarks(console, attempt.report);
  } else if (result.call.empty()) {
    console.out << "starstep test " << (attempt.puzzle.graph ? "--as graph " : "")
                << "--starter LANGUAGE prints a program to begin with, and --help the forms of input.\n";
  }
  print_last_words(console.out, attempt.answer.last_output, attempt.answer.errors);
}

void print_grade(const Console& console, const Grade& grade) {
  const TestResult& result = grade.result;
  print_overview(console, result);
  if (result.faults.empty()) return print_advice(console, result);
  for (const FaultKind& kind : result.faults) print_fault(console, result, kind);
  if (!grade.document.empty()) console.out << "\nTo debug it: " << command_to_open(grade.document) << '\n';
}

}  // namespace starstep
