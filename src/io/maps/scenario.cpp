#include "io/maps/scenario.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "io/maps/formats.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

constexpr std::size_t kMostLines = 2'000'000;
constexpr std::string_view kBlanks = " \t";

ScenarioRow read_row(const SourceText& source, std::string_view line) {
  // The numbers are taken from the right, because the map's name may hold spaces.
  std::string_view rest = trimmed(line);
  const auto last_word = [&] {
    const std::size_t gap = rest.find_last_of(kBlanks);
    if (gap == std::string_view::npos) {
      throw source.error(
          line,
          "a row has nine fields: bucket, map, width, height, start x, start y, goal x, goal y, length");
    }
    const std::string_view word = rest.substr(gap + 1);
    rest = trimmed(rest.substr(0, gap));
    return word;
  };
  std::array<std::string_view, 7> words;
  std::generate(words.rbegin(), words.rend(), last_word);
  const std::string_view bucket_and_map = rest;
  last_word();

  const auto whole = [&](std::size_t i) {
    if (const std::optional<int> number = parse_int(words[i])) return *number;
    throw source.error(words[i], "{} is not a whole number", in_quotes(words[i]));
  };
  ScenarioRow row{std::string(trimmed(bucket_and_map.substr(bucket_and_map.find_first_of(kBlanks)))),
                  {whole(0), whole(1)},
                  {{whole(2), whole(3)}, {whole(4), whole(5)}},
                  parse_double(words[6]).value_or(-1)};
  if (!(row.length >= 0) || std::isinf(row.length))
    throw source.error(words[6], "{} is not a length, as in 12.5", in_quotes(words[6]));
  return row;
}

std::vector<ScenarioRow> load_scenario(const std::string& path) {
  return read_scenario(SourceText(path, read_file(path)));
}

}  // namespace

std::string find_map(const std::string& scenario, std::string name, const std::string& hint) {
  if (!hint.empty() && !file_info(hint).is_folder) return hint;
  std::replace(name.begin(), name.end(), '\\', '/');

  const std::string folder = hint.empty() ? folder_of(scenario) : hint;
  for (const std::string& path : {in_folder(folder, name), in_folder(folder, file_name(name)), name}) {
    if (file_info(path).is_regular) return path;
  }
  throw Refusal({fmt::format("{}: its map {} is missing ({})", scenario, in_quotes(name),
                             why_missing(in_folder(folder, file_name(scenario)), name)),
                 "put it there, or give bench --map"});
}

bool is_scenario(const SourceText& source) {
  // The first word is not enough, since a text map may have the title "Version 1".
  const std::string head = lowercase(trimmed(source.text()).substr(0, 1000));
  return head.starts_with("version") && holds(head, ".map");
}

std::vector<ScenarioRow> read_scenario(const SourceText& source) {
  std::vector<ScenarioRow> rows;
  for (const std::string_view line : source.lines(kMostLines)) {
    const bool header = rows.empty() && lowercase(trimmed(line)).starts_with("version");
    if (!header && !trimmed(line).empty()) rows.push_back(read_row(source, line));
  }
  if (rows.empty()) throw Error("{}: there are no queries in it", source.name());
  return rows;
}

void check_fit(const std::string& scenario, const ScenarioRow& row, const Grid& grid) {
  if (row.map_size == Cell{grid.width(), grid.height()}) return;
  throw Error("{}: its queries are for {}, a map of {} × {}, but this map is {} × {}", scenario,
              in_quotes(row.map), row.map_size.x, row.map_size.y, grid.width(), grid.height());
}

std::vector<Endpoints> load_queries(const std::string& path, const Grid& grid) {
  std::vector<Endpoints> queries;
  for (const ScenarioRow& row : load_scenario(path)) {
    check_fit(path, row, grid);
    queries.push_back(row.endpoints);
  }
  return queries;
}

std::map<std::string, std::vector<ScenarioRow>> rows_by_map(const std::string& scenario,
                                                            const std::string& hint) {
  return rows_by_map(SourceText(scenario, read_file(scenario)), hint);
}

std::map<std::string, std::vector<ScenarioRow>> rows_by_map(const SourceText& scenario,
                                                            const std::string& hint) {
  std::map<std::string, std::string> found;
  std::map<std::string, std::vector<ScenarioRow>> rows;
  for (ScenarioRow& row : read_scenario(scenario)) {
    if (!found.contains(row.map)) found[row.map] = find_map(scenario.name(), row.map, hint);
    rows[found[row.map]].push_back(std::move(row));
  }
  return rows;
}

}  // namespace starstep
