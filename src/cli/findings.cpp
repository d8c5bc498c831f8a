#include "cli/findings.hpp"

#include <fmt/ranges.h>

#include "cli/node_json.hpp"

#include "base/text.hpp"
#include "io/logs/printed.hpp"

namespace starstep {

namespace {

std::string cut_short(std::string_view text, std::size_t longest) {
  if (text.size() <= longest) return std::string(text);
  while (longest > 0 && continues_character(text[longest])) --longest;
  return fmt::format("{}…", text.substr(0, longest));
}

/// A long route is shortened in the middle. States, such as a puzzle's boards, have long names that differ
/// little, so a few of them stand below each other.
std::string route_in_brief(const Route& route, const Names& names, bool has_states) {
  const std::size_t shown_at_each_end = has_states ? 3 : 10;
  constexpr std::size_t kLongestState = 64;
  std::vector<std::string> shown;
  for (std::size_t i = 0; i < route.size(); ++i) {
    if (i < shown_at_each_end || i + shown_at_each_end >= route.size()) {
      shown.push_back(has_states ? cut_short(names.name(route[i]), kLongestState) : names.name(route[i]));
    } else if (i == shown_at_each_end) {
      shown.emplace_back("…");
    }
  }
  return fmt::format("{}", fmt::join(shown, has_states ? "\n            → " : " → "));
}

void print_routes(const Console& console, const Report& report) {
  const Space& space = report.run->problem().space();
  const std::optional<Blame>& blame = report.evaluation->blame;
  const ProgramFacts* const program = report.reading.request.evidence->program.get();
  const bool has_states = program != nullptr && program->space == SpaceKind::States;
  if (report.run->found() || blame) console.out << '\n';
  if (report.run->found())
    console.out << "Your path:    " << route_in_brief(report.run->path(), space, has_states) << '\n';
  if (blame) console.out << "The cheapest: " << route_in_brief(blame->optimal, space, has_states) << '\n';
}

/// That line of the source without its indentation, if the source is at hand. A long line is cut short.
std::string quoted_source(const ProgramFacts* program, const SourceLine& where) {
  constexpr std::size_t kLongestQuote = 160;
  if (program == nullptr) return {};
  const auto file = std::ranges::find(program->files, where.file, &SourceFile::name);
  if (file == program->files.end()) return {};
  std::string_view rest = file->text;
  for (std::uint32_t line = 1; line < where.line && !rest.empty(); ++line) take_line(rest);
  return cut_short(trimmed(take_line(rest)), kLongestQuote);
}

void print_source_line(const Console& console, const Report& report, const Finding& finding) {
  if (!finding.where) return;
  const std::string quote = quoted_source(report.reading.request.evidence->program.get(), *finding.where);
  console.out << fmt::format("  {}, line {}{}{}\n", finding.where->file, finding.where->line,
                             quote.empty() ? "" : ":   ", quote);
  if (!finding.at_line.empty()) console.out << "  " << finding.at_line << '\n';
}

}  // namespace

Json findings_json(const Report& report) {
  const MapNames names = report.reading.request.names();
  Json findings = Json::array();
  for (const Finding& finding : report.findings) {
    findings.push_back({{"code", name_of(finding.code)},
                        {"severity", finding.severity()},
                        {"message", report.text_of(finding.message)},
                        {"step", finding.step ? Json(*finding.step) : Json()},
                        {"cell", node_json(names, finding.node)},
                        {"count", finding.count}});
    if (!names.has_cells()) findings.back()["node"] = node_json(names, finding.node);
    if (!finding.where && !report.reading.request.evidence->program) continue;
    findings.back().update({{"file", finding.where ? Json(finding.where->file) : Json()},
                            {"line", finding.where ? Json(finding.where->line) : Json()},
                            {"at_line", finding.at_line.empty() ? Json() : Json(finding.at_line)}});
  }
  return findings;
}

Json codes_json(const SkippedChecks& skipped) {
  Json codes = Json::array();
  for (const auto& [code, why] : skipped) codes.push_back(name_of(code));
  return codes;
}

void print_picture(const Console& console, const Report& report) {
  const std::optional<Blame>& blame = report.evaluation->blame;
  const Problem& problem = report.run->problem();
  if (!problem.is_on_grid()) return print_routes(console, report);
  console.out << '\n';
  // A path hides the weights that it is judged by.
  if (blame && problem.grid().weights().size() > 1 && problem.grid().height() <= 12) {
    print_map(console, {problem.grid_space().map(), {problem.endpoints().start, problem.endpoints().goal}},
              {}, {});
    console.out << "the weights, which the paths below hide\n\n";
  }
  print_map(console,
            {problem.grid_space().map(),
             {problem.endpoints().start, problem.endpoints().goal, {problem.settings()}}},
            cells_of(report.run->path()), blame ? cells_of(blame->optimal) : Path());
  if (blame)
    console.out << (report.run->found() ? "* your path, X where it is in a wall; " : "")
                << "o the cheapest\n";
}

bool has_picture(const Report& report) {
  return report.run->found() || report.evaluation->blame || report.failure() != nullptr;
}

void print_findings(const Console& console, const Report& report) {
  if (has_picture(report)) print_picture(console, report);
  for (const Finding& finding : report.findings) {
    console.out << fmt::format("\n{}: {}{}\n  {}\n", finding.severity(), name_of(finding.code),
                               finding.how_often(), report.text_of(finding.message));
    print_source_line(console, report, finding);
  }
}

void print_remarks(const Console& console, const Report& report) {
  Notes rest = report.remarks;
  for (const std::string& sentence : report.skipped_in_words()) rest.push_back(sentence);
  if (!rest.empty()) console.out << '\n';
  for (const std::string& sentence : rest) console.out << sentence << '\n';
}

void print_last_words(const Sink& sink, const std::string& output, const std::string& errors) {
  for (auto [stream, rest] :
       {std::pair<const char*, std::string_view>{"output", output}, {"error", errors}}) {
    if (!rest.empty()) sink << fmt::format("\nIts standard {} ends with:\n", stream);
    while (!rest.empty()) sink << "  " << take_line(rest) << '\n';
  }
}

}  // namespace starstep
