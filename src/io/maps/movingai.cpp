// The maps of the MovingAI pathfinding benchmarks.
#include <cctype>

#include "base/text.hpp"
#include "io/graphs/graph_writing.hpp"
#include "io/maps/formats.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

/// Splits a line of the header into its first word, in lower case, and the rest.
std::pair<std::string, std::string_view> key_and_value(std::string_view line) {
  const std::size_t gap = std::min(line.find_first_of(" \t"), line.size());
  return {lowercase(line.substr(0, gap)), trimmed(line.substr(gap))};
}

bool is_movingai(const SourceText& source) {
  const std::string_view text = trimmed(source.text());
  const auto [key, value] = key_and_value(text.substr(0, text.find('\n')));
  // A MovingAI map begins with "type octile", but source code may begin with "type Grid = …".
  return key == "type" && !holds_any(value, " =[{");
}

}  // namespace

std::optional<Interpretation> read_movingai(const Input& /*input*/, const SourceText& source,
                                            const ImportOptions& /*options*/) {
  if (!is_movingai(source)) return std::nullopt;
  std::vector<std::string_view> lines;
  for (const std::string_view line : source.lines(kMostMapLines)) {
    if (!trimmed(line).empty()) lines.push_back(trimmed(line));
  }

  std::optional<int> width;
  std::optional<int> height;
  auto line = lines.begin() + 1;
  for (; line != lines.end() && key_and_value(*line).first != "map"; ++line) {
    const auto [key, value] = key_and_value(*line);
    if (key != "width" && key != "height") {
      throw source.error(*line, "expected height, width or map in the header, not {}", in_quotes(*line));
    }
    std::optional<int>& side = key == "width" ? width : height;
    side = parse_int(value);
    if (!side) {
      throw source.error(*line, "the {} {} is not a whole number from 1 to {}", key, in_quotes(value),
                         kMaxSide);
    }
  }
  if (line == lines.end() || !width || !height) {
    throw source.error(line[-1], "the header needs a height, a width and then the line \"map\"");
  }
  source.at(line[-1], [&] { check_size(*width, *height); });
  const std::span rows(line + 1, lines.end());
  if (std::ssize(rows) != *height) {
    throw source.error(std::ssize(rows) > *height ? rows[*height] : lines.back(),
                       "the map has {}, but its header says height {}", counted(rows.size(), "row"), *height);
  }

  Document document{Grid(*width, *height)};
  document.setup.settings().costs = {Decimal::whole(1), std::nullopt};
  std::size_t water = 0;
  for (int y = 0; y < *height; ++y) {
    source.report(y, *height);
    const std::string_view row = rows[y];
    if (const std::size_t bad = row.find_first_not_of(".GS@OTWgsotw"); bad != std::string_view::npos) {
      std::string_view rest = row.substr(bad);
      throw source.error(row.substr(bad),
                         "{} is not a MovingAI symbol; . G S are floor and @ O T W are walls",
                         in_quotes(take_symbol(rest)));
    }
    if (std::ssize(row) != *width) {
      throw source.error(row, "this row has {}, but the header says width {}", counted(row.size(), "cell"),
                         *width);
    }
    for (int x = 0; x < *width; ++x) {
      const int symbol = std::toupper(row[x]);
      if (symbol != '.' && symbol != 'G' && symbol != 'S') document.grid.set({x, y}, kWall);
      if (symbol == 'W') ++water;
    }
  }
  Interpretation result{std::move(document)};
  if (water > 0)
    result.notes.push_back(
        fmt::format("{}: water (W, {}) is read as wall", source.name(), counted(water, "cell")));
  return result;
}

std::string write_movingai(const Document& document) {
  refuse_graph(document, "MovingAI map");
  const Grid& grid = document.grid;
  std::string text = fmt::format("type octile\nheight {}\nwidth {}\nmap\n", grid.height(), grid.width());
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) text += grid.is_floor({x, y}) ? '.' : '@';
    text += '\n';
  }
  return text;
}

}  // namespace starstep
