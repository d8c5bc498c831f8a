#include "cli/testing/grades.hpp"

#include <fmt/ranges.h>

#include "base/table.hpp"
#include "base/text.hpp"
#include "cli/findings.hpp"
#include "words/terms.hpp"

namespace starstep {
namespace {

std::string map_text(const Attempt& attempt) { return write_text_map(attempt.puzzle.document()); }

std::string message_of(const TestResult& result, const FaultKind& kind) {
  const Report& report = kind.smallest.report;
  if (!result.probed.trouble.empty()) return report.text_of(result.probed.trouble);
  // The finding of a missing move says the same as the pattern.
  const bool repeats = kind.code == Code::NeighborSkipped && !report.is_log;
  return report.text_of(report.findings.front().message) + (repeats ? "" : report.text_of(kind.pattern));
}

std::string first_message(const TestResult& result) {
  return result.faults.empty() ? result.why_untested : message_of(result, result.faults.front());
}

/// As in "astar.py, line 17". Empty if the line is not known.
std::string place_of(const FaultKind& kind) {
  const std::optional<SourceLine>& where = kind.smallest.report.findings.front().where;
  return where ? fmt::format("{}, line {}", where->file, where->line) : "";
}

/// As in "suboptimal (12), missed-path (1)".
template <class Kind>
std::string with_counts(const std::vector<Kind>& kinds) {
  std::vector<std::string> items;
  items.reserve(kinds.size());
  for (const Kind& kind : kinds) items.push_back(fmt::format("{} ({})", name_of(kind.code), kind.maps));
  return fmt::format("{}", fmt::join(items, ", "));
}

/// All that a bare count of the maps passed would hide, a sentence or two each.
Notes caveats_of(const TestResult& result) {
  Notes notes;
  for (const Fact& caveat : result.caveats()) notes.push_back(plain_text(caveat, result.names()));
  std::ranges::move(in_words(result.skipped, result.names()), std::back_inserter(notes));
  return notes;
}

Notes advice_of(const TestResult& result) {
  Notes notes;
  for (const AdviceKind& advice : result.advice)
    notes.push_back(plain_text(advice.in_words(), result.names()));
  return notes;
}

Json map_json(const Attempt& attempt) {
  const std::string text = map_text(attempt);
  const TestMap& map = attempt.puzzle;
  return {{"map", split(trimmed(text), '\n')},
          {"start", map.graph ? Json(map.graph->name(*map.nodes.start)) : Json(map.endpoints.start)},
          {"goal", map.graph ? Json(map.graph->name(map.nodes.goals.front())) : Json(map.endpoints.goal)}};
}

/// For an attribute or an element. XML has no way to hold most control characters.
std::string xml_text(std::string_view text) {
  std::string escaped;
  for (const std::string shown = printable(text); const char byte : shown) {
    const bool is_markup = std::string_view("<>&\"'\n\t").find(byte) != std::string_view::npos;
    escaped += is_markup ? fmt::format("&#{};", static_cast<int>(byte)) : std::string(1, byte);
    if (escaped.ends_with("\uFFFE") || escaped.ends_with("\uFFFF"))
      escaped.replace(escaped.size() - 3, 3, "\uFFFD");
  }
  return escaped;
}

constexpr std::size_t kWordColumns = 4;
constexpr int kExpansionsColumn = 6;

Table grade_table(std::span<const Grade> grades) {
  Table table{{"file", "verdict", "first fault", "rules", "passed", "maps", "expansions", "seconds"}};
  for (const auto& [name, result, document] : grades) {
    table.push_back({name, std::string(name_of(result.verdict())),
                     result.faults.empty() ? "" : std::string(name_of(result.faults.front().code)),
                     result.rules_in_brief(), std::to_string(result.passed), std::to_string(result.maps),
                     result.expansions ? std::to_string(*result.expansions) : "",
                     fmt::format("{:.2f}", result.seconds)});
  }
  return table;
}

Table grade_sheet(std::span<const Grade> grades) {
  Table table = grade_table(grades);
  table[0].insert(table[0].end(), {"message", "faults", "advice", "caveats", "where"});
  for (std::size_t i = 0; i < grades.size(); ++i) {
    const TestResult& result = grades[i].result;
    table[i + 1].insert(table[i + 1].end(),
                        {first_message(result), with_counts(result.faults), with_counts(result.advice),
                         fmt::format("{}", fmt::join(caveats_of(result), " ")),
                         result.faults.empty() ? "" : place_of(result.faults.front())});
  }
  return table;
}

/// Each kind of its faults, or else why it was not tested, or else its advice.
Notes lines_on(const Grade& grade) {
  const TestResult& result = grade.result;
  if (result.verdict() == Ruling::Unsure) return {result.why_untested};
  Notes lines = result.faults.empty() ? advice_of(result) : Notes();
  for (const FaultKind& kind : result.faults) {
    lines.push_back(fmt::format("{}, on {}: {}", name_of(kind.code),
                                counted(kind.maps, in_terms("map", result.names())),
                                message_of(result, kind)));
    if (const std::string place = place_of(kind); !place.empty()) lines.push_back("Look at " + place + '.');
    // An exception is named at the end of its report.
    const Answer& answer = kind.smallest.answer;
    for (const auto& [stream, text] :
         {std::pair{"output", trimmed(answer.last_output)}, {"error", trimmed(answer.errors)}}) {
      if (!text.empty())
        lines.push_back(
            fmt::format("Its standard {} ends with: {}", stream, text.substr(text.rfind('\n') + 1)));
    }
  }
  return lines;
}

}  // namespace

std::string command_to_open(const std::string& document) {
  return "starstep " + shell_word(document.starts_with('-') ? "./" + document : document);
}

Json grade_json(const Grade& grade) {
  const TestResult& result = grade.result;
  const Attempt* const failure = result.failure();
  Json json{{"verdict", name_of(result.verdict())},
            {"call", result.call.empty() ? Json() : Json(result.call)},
            {"maps", result.maps},
            {"passed", result.passed},
            {"flags", result.maps > 0 ? result.flags() : std::vector<std::string>()},
            {"map", nullptr},
            {"findings", failure != nullptr ? findings_json(failure->report) : Json::array()},
            {"faults", Json::array()},
            {"advice", Json::array()},
            {"skipped_checks", codes_json(result.skipped)},
            {"caveats", caveats_of(result)},
            {"expansions", result.expansions ? Json(*result.expansions) : Json()}};
  for (const FaultKind& kind : result.faults) {
    json["faults"].push_back(
        {{"code", name_of(kind.code)}, {"maps", kind.maps}, {"message", message_of(result, kind)}});
    json["faults"].back().update(map_json(kind.smallest));
    if (const std::optional<SourceLine>& where = kind.smallest.report.findings.front().where)
      json["faults"].back().update({{"file", where->file}, {"line", where->line}});
  }
  for (const AdviceKind& advice : result.advice)
    json["advice"].push_back(
        {{"code", name_of(advice.code)}, {"maps", advice.maps}, {"message", advice.message}});
  if (!grade.passes()) json["message"] = first_message(result);
  if (failure == nullptr) return json;
  json.update(map_json(*failure));
  json["stdout"] = failure->answer.last_output;
  json["stderr"] = failure->answer.errors;
  if (!grade.document.empty()) json["document"] = grade.document;
  return json;
}

Json class_json(std::span<const Grade> grades) {
  Json results = Json::array();
  Ruling verdict = Ruling::Ok;
  for (const Grade& grade : grades) {
    results.push_back({{"file", grade.name}});
    results.back().update(grade_json(grade));
    if (verdict != Ruling::Faulty && !grade.passes()) verdict = grade.result.verdict();
  }
  return {{"verdict", name_of(verdict)}, {"results", results}};
}

std::string as_class_report(std::span<const Grade> grades) {
  Table table = grade_table(grades);
  const bool has_logs =
      std::ranges::any_of(grades, [](const Grade& grade) { return grade.result.expansions.has_value(); });
  for (auto& row : table) {
    row[0] = replace_all(replace_all(printable(row[0]), "\n", " "), "\t", " ");
    if (!has_logs) row.erase(row.begin() + kExpansionsColumn);
  }
  // A caveat that holds for several programs is told once, with their names.
  std::map<std::string, std::vector<std::string>> names_by_caveat;
  std::string text = as_columns(table, kWordColumns);
  for (std::size_t i = 0; i < grades.size(); ++i) {
    const std::string& name = table[i + 1][0];
    for (const std::string& caveat : caveats_of(grades[i].result)) names_by_caveat[caveat].push_back(name);
    Notes lines = lines_on(grades[i]);
    if (!grades[i].document.empty()) lines.push_back("To see it: " + command_to_open(grades[i].document));
    if (!lines.empty()) text += fmt::format("\n{}\n  {}\n", name, fmt::join(lines, "\n  "));
  }
  for (const auto& [caveat, names] : names_by_caveat)
    text += fmt::format("\n{}\n  {}\n",
                        names.size() == grades.size() && names.size() > 1 ? "Each program" : listed(names),
                        caveat);
  const auto right = std::ranges::count_if(grades, &Grade::passes);
  return text + fmt::format("\n{} of {} passed.\n", right, counted(grades.size(), "program"));
}

std::string as_grade_sheet(std::span<const Grade> grades) { return as_csv(grade_sheet(grades)); }

std::string as_markdown_grades(std::span<const Grade> grades) {
  return as_markdown(grade_sheet(grades), kWordColumns);
}

std::string as_junit(std::span<const Grade> grades) {
  std::string cases;
  int failures = 0, errors = 0;
  double seconds = 0;
  for (const Grade& grade : grades) {
    const TestResult& result = grade.result;
    seconds += result.seconds;
    cases += fmt::format("    <testcase classname=\"starstep\" name=\"{}\" time=\"{:.3f}\">\n",
                         xml_text(grade.name), result.seconds);
    if (const Attempt* const failure = result.failure()) {
      ++failures;
      cases +=
          fmt::format("      <failure type=\"{}\" message=\"{}\">{}</failure>\n", name_of(failure->fault()),
                      xml_text(first_message(result)), xml_text(map_text(*failure) + failure->answer.errors));
    } else if (!grade.passes()) {
      ++errors;
      cases += fmt::format("      <error type=\"unsure\" message=\"{}\"/>\n", xml_text(result.why_untested));
    }
    Notes lines{fmt::format("It passed {} of {}{}{}", result.passed,
                            counted(result.maps, in_terms("map", result.names())),
                            result.flags().empty() ? "" : ", under ", fmt::join(result.flags(), " "))};
    for (const Notes& more : {lines_on(grade), caveats_of(result)})
      lines.insert(lines.end(), more.begin(), more.end());
    cases += fmt::format("      <system-out>{}</system-out>\n    </testcase>\n",
                         xml_text(fmt::format("{}", fmt::join(lines, "\n"))));
  }
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite name=\"starstep\" "
      "{0}>\n{1}  </testsuite>\n</testsuites>\n",
      fmt::format(R"(tests="{}" failures="{}" errors="{}" time="{:.3f}")", grades.size(), failures, errors,
                  seconds),
      cases);
}

}  // namespace starstep
