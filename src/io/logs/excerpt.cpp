#include "io/logs/excerpt.hpp"

#include <fmt/ranges.h>

#include "base/text.hpp"
#include "io/json.hpp"

namespace starstep {
namespace {

std::string numbers_of(Cell cell, bool names_rows) {
  return names_rows ? fmt::format("(row={}, col={})", cell.y, cell.x)
                    : fmt::format("({}, {})", cell.x, cell.y);
}

/// Formats a number with as many digits as the program printed, since those say how far it may have been
/// rounded.
std::string with_digits(double number, Digits digits) {
  const int whole = number == 0 ? 1 : static_cast<int>(std::floor(std::log10(std::abs(number)))) + 1;
  const std::string fixed =
      fmt::format("{:.{}f}", number, std::clamp(digits.significant - whole, 0, digits.decimals));
  return parse_double(fixed) == number ? fixed : fmt::format("{}", number);
}

void add_ending(const Log& log, std::string_view broken_event, std::string& text) {
  if (log.says_end) text += "{\"event\": \"end\"}\n";
  if (log.crash_line) {
    text += "Fatal error (the rest of its report is left out)\n";
  } else if (log.broken_line) {
    text += broken_event;
  }
}

void add_log(const Log& log, std::string& text) {
  const auto add_end = [&](const char* type, std::optional<Cell> cell) {
    if (!cell) return;
    text += fmt::format("{{\"event\": \"{}\", \"{}\": {}, \"{}\": {}}}\n", type, log.names_rows ? "col" : "x",
                        cell->x, log.names_rows ? "row" : "y", cell->y);
  };
  add_end("start", log.start);
  add_end("goal", log.goal);
  for (const LogEvent& event : log.events) {
    text += is_pop(event) ? "pop " : event.act == Act::Push ? "push " : "update ";
    text += numbers_of(event.cell(), log.names_rows);
    if (event.g()) text += " g=" + with_digits(*event.g(), log.g_digits);
    if (event.h()) text += " h=" + with_digits(*event.h(), log.h_digits);
    if (event.f()) text += " f=" + with_digits(*event.f(), log.f_digits);
    if (event.parent()) text += " parent=" + numbers_of(*event.parent_cell(), log.names_rows);
    text += '\n';
  }
  add_ending(log, "push (", text);
}

/// A name is any text, so on a graph the events are written as JSON.
void add_log(const Log& log, const Graph& graph, std::string& text) {
  const auto name = [&](Node node) { return Json(graph.name(node)).dump(); };
  const auto begin_event = [&](const char* type, Node node) {
    text += fmt::format(R"({{"event": "{}", "node": {})", type, name(node));
  };
  const auto add_end = [&](const char* type, Node node) {
    begin_event(type, node);
    text += "}\n";
  };
  if (log.nodes.start) add_end("start", *log.nodes.start);
  for (const Node goal : log.nodes.goals) add_end("goal", goal);
  for (const LogEvent& event : log.events) {
    begin_event(is_pop(event) ? "pop" : event.act == Act::Push ? "push" : "update", event.node);
    if (event.g()) text += ", \"g\": " + with_digits(*event.g(), log.g_digits);
    if (event.h()) text += ", \"h\": " + with_digits(*event.h(), log.h_digits);
    if (event.f()) text += ", \"f\": " + with_digits(*event.f(), log.f_digits);
    if (event.parent()) text += ", \"parent\": " + name(*event.parent());
    text += "}\n";
  }
  add_ending(log, "push ", text);
}

std::string path_text(const PrintedPath& path, const Graph& graph) {
  std::vector<std::string> names;
  names.reserve(path.nodes.size() + 1);
  for (const Node node : path.nodes) names.push_back(fmt::format("'{}'", graph.name(node)));
  if (path.cut_line) names.emplace_back("...");
  return fmt::format("path: [{}]\n", fmt::join(names, ", "));
}

std::string name_of_move(Cell step) {
  return fmt::format("{}{}{}",
                     step.y < 0   ? "up"
                     : step.y > 0 ? "down"
                                  : "",
                     step.x != 0 && step.y != 0 ? "_" : "",
                     step.x < 0   ? "left"
                     : step.x > 0 ? "right"
                                  : "");
}

std::string path_text(const PrintedPath& path) {
  using enum PrintedPath::Form;
  if (path.form == None) return "path: None\n";
  if (path.form == Drawn) return path.drawing + '\n';
  if (path.form == Moves && path.cells.size() == 1) return "It is already at the goal.\n";
  std::vector<std::string> items;
  for (std::size_t i = path.form == Moves ? 1 : 0; i < path.cells.size(); ++i) {
    const Cell cell = path.cells[i];
    items.push_back(path.form == Moves     ? name_of_move(cell - path.cells[i - 1])
                    : path.form == Indices ? std::to_string(cell.x)
                                           : numbers_of(cell, path.form == NamedRows));
  }
  if (path.cut_line) items.emplace_back("...");
  return fmt::format("path: [{}]\n", fmt::join(items, ", "));
}

}  // namespace

std::string excerpt_of(const Log* log, const PrintedPath* path, const Graph* graph) {
  std::string text;
  if (log != nullptr) graph != nullptr ? add_log(*log, *graph, text) : add_log(*log, text);
  if (path == nullptr) return text;
  return text + (path->form == PrintedPath::Form::Nodes ? path_text(*path, *graph) : path_text(*path));
}

}  // namespace starstep
