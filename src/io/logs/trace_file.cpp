#include "io/logs/trace_file.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "io/json.hpp"
#include "io/json_text.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

/// Calls `visit(id, is_pop)` in the order in which things happened.
template <class Visit>
void for_each_event(const Record& record, Visit visit) {
  for (Step step = 0; step <= record.steps(); ++step) {
    if (step > 0) visit(record.taken(step), true);
    for (const PushId id : record.pushes_of(step)) {
      if (record.role(id) != Role::CutOff) visit(id, false);
    }
  }
}

/// Adds our mark to the first event of a trace, since a user's own log may otherwise look exactly like ours.
std::string marked(std::string event) { return event.insert(event.size() - 1, R"(, "by": "starstep")"); }

std::string place_fields(Node cell) {
  return fmt::format(R"("x": {}, "y": {})", cell_of(cell).x, cell_of(cell).y);
}

std::string json_line(std::string_view event, const Row& row, Role role, const Space& space) {
  const std::string parent = !row.parent ? "null"
                             : space.has_cells()
                                 ? fmt::format("[{}, {}]", cell_of(*row.parent).x, cell_of(*row.parent).y)
                                 : json_text(space.name(*row.parent));
  return fmt::format(
      R"({{"event": "{}", {}, "g": {}, "h": {}, "parent": {}{}}})", event,
      space.has_cells() ? place_fields(row.node) : R"("node": )" + json_text(space.name(row.node)), row.g,
      row.h, parent, role == Role::OpenFromGoal ? R"(, "side": "goal")" : "");
}

void write_json_lines(const Write& write, const Record& record) {
  bool first = true;
  for_each_event(record, [&](PushId id, bool is_pop) {
    const bool is_new = record.kind(id) == PushKind::New;
    const std::string line = json_line(is_pop   ? "pop"
                                       : is_new ? "push"
                                                : "update",
                                       record.row(id), record.role(id), record.space());
    write((std::exchange(first, false) ? marked(line) : line) + '\n');
  });
}

std::string posthoc_header(bool yaml, const Space& space) {
  // Posthoc lays out a graph by itself, from the ids of the nodes and of their parents.
  if (!space.has_cells()) return yaml ? "version: 1.4.0\nevents:" : "{\"version\": \"1.4.0\",\n\"events\": [";
  // The objects are written in JSON's syntax, which is valid YAML too.
  constexpr std::string_view kView =
      R"([{"$": "rect", "x": "${{ $.x }}", "y": "${{ $.y }}", "width": 1, "height": 1, "fill": "${{ color[$.type] }}"}])";
  constexpr std::string_view kPivot = R"({"x": "${{ $.x + 0.5 }}", "y": "${{ $.y + 0.5 }}", "scale": 1})";
  if (yaml) return fmt::format("version: 1.4.0\nviews:\n  main: {}\npivot: {}\nevents:", kView, kPivot);
  return fmt::format("{{\"version\": \"1.4.0\",\n\"views\": {{\"main\": {}}},\n\"pivot\": {},\n\"events\": [",
                     kView, kPivot);
}

std::string posthoc_event(std::string_view type, const Row& row, const Space& space) {
  // A cell's id begins at 1, since Posthoc reads a parent of 0 as no parent.
  const auto id_of = [&](Node node) {
    return space.has_cells() ? std::to_string(space.index(node) + 1) : json_text(space.name(node));
  };
  std::string text = fmt::format(R"({{"type": "{}", "id": {})", type, id_of(row.node));
  if (space.has_cells()) text += ", " + place_fields(row.node);
  if (type == "source" || type == "destination") return text + '}';
  return fmt::format(R"({}, "g": {}, "h": {}, "f": {}, "pId": {}}})", text, row.g, row.h, row.f,
                     row.parent ? id_of(*row.parent) : "null");
}

void write_posthoc(const Write& write, const Run& run, bool yaml) {
  const Record& record = run.record();
  const Problem& problem = run.problem();
  const Space& space = problem.space();
  const auto event = [&](std::string_view type, const Row& row) {
    write(yaml ? "\n  - " : ",\n");
    write(posthoc_event(type, row, space));
  };
  write(posthoc_header(yaml, space) + (yaml ? "\n  - " : "\n"));
  write(marked(posthoc_event("source", {.node = problem.start(), .parent = {}}, space)));
  for (const Node goal : problem.goals()) event("destination", {.node = goal, .parent = {}});
  PushId expanding = kNoPush;
  const auto close = [&] {
    if (expanding != kNoPush) event("closing", record.row(expanding));
  };
  for_each_event(record, [&](PushId id, bool is_pop) {
    if (is_pop) close();
    if (is_pop) expanding = id;
    const bool is_new = record.kind(id) == PushKind::New;
    event(is_pop ? "expanding" : is_new ? "generating" : "updating", record.row(id));
  });
  close();
  if (run.found()) {
    const Node goal = run.path().back();
    const bool took_goal = record.node(expanding) == goal && record.role(expanding) == Role::Open;
    const PushId last = took_goal ? expanding : record.last_push(space.index(goal));
    if (last != kNoPush) event("end", record.row(last));
  }
  write(yaml ? "\n" : "\n]}\n");
}

/// Replaces each number that is formatted as we format them with 0, and each node's name with "", so that
/// lines can be compared by their layout alone.
std::string shape_of(std::string_view line) {
  constexpr std::array kBeforeNames{R"("node": )", R"("parent": )", R"("id": )", R"("pId": )"};
  std::string shape;
  while (!line.empty()) {
    if (line.starts_with('"') &&
        std::ranges::any_of(kBeforeNames, [&](const char* key) { return shape.ends_with(key); })) {
      line.remove_prefix(json_value_at(line).size());
      shape += R"("")";
      continue;
    }
    const std::string_view word = line.substr(0, std::max<std::size_t>(line.find_first_of(" ,[]}"), 1));
    const std::optional<double> number = parse_double(word);
    shape += number && fmt::to_string(*number) == word ? "0" : word;
    line.remove_prefix(word.size());
  }
  return shape;
}

/// The first lines of a trace of ours, up to the marked event, in the format that `start` shows.
std::string sample_opening(std::string_view start, const Space& space) {
  const std::string source = marked(posthoc_event("source", Row{}, space));
  if (start.starts_with(posthoc_header(true, space)))
    return fmt::format("{}\n  - {}\n", posthoc_header(true, space), source);
  if (start.starts_with(posthoc_header(false, space)))
    return fmt::format("{}\n{},\n", posthoc_header(false, space), source);
  return marked(json_line("push", Row{}, Role::Open, space)) + '\n';
}

/// An example of each kind of line that may follow that opening.
std::string sample_trace(std::string_view start, const Space& space) {
  const bool yaml = start.starts_with(posthoc_header(true, space));
  const std::array rows{Row{}, Row{.node = {}, .parent = Node{}}};
  std::string text;
  if (!yaml && !start.starts_with(posthoc_header(false, space))) {
    for (const Row& row : rows) {
      for (const char* const event : {"push", "update", "pop"})
        text += json_line(event, row, Role::Open, space) + '\n' +
                json_line(event, row, Role::OpenFromGoal, space) + '\n';
    }
    return text;
  }
  if (!yaml) text = "]}\n";
  for (const Row& row : rows) {
    for (const char* const type : {"destination", "generating", "updating", "expanding", "closing", "end"}) {
      const std::string event = posthoc_event(type, row, space);
      text += yaml ? fmt::format("  - {}\n", event) : fmt::format("{0}\n{0},\n", event);
    }
  }
  return text;
}

/// `space` is of the kind that the trace is taken to be on, and has the node 0.
bool holds_only_trace_on(const std::string& path, const Space& space) {
  constexpr std::size_t kLongestLine = 100'000;
  const std::string start = read_start(path);
  const std::string opening = sample_opening(start, space);
  const std::string sample = sample_trace(start, space);
  std::set<std::string> shapes;
  for (std::string_view rest = sample; !rest.empty();) shapes.insert(shape_of(take_line(rest)));
  std::string_view awaited = opening;
  const auto is_ours = [&](const std::string& shape) {
    return awaited.empty() ? shapes.contains(shape) : shape == shape_of(take_line(awaited));
  };
  std::string line;
  // A trace may be larger than any file that is read whole.
  const Pieces next = read_pieces(path);
  for (std::string piece = next(); !piece.empty(); piece = next()) {
    for (const char byte : piece) {
      if (byte == '\n' && is_ours(shape_of(line))) {
        line.clear();
      } else if (line += byte; byte == '\n' || line.size() > kLongestLine) {
        return false;
      }
    }
  }
  return line.empty() && (awaited.empty() || start.empty());
}

}  // namespace

bool holds_only_our_trace(const std::string& path) {
  GraphParts one_node;
  one_node.names.add("");
  return holds_only_trace_on(path, GridSpace(Grid(), Movement())) ||
         holds_only_trace_on(path, Graph(one_node));
}

void write_trace(const std::string& path, const Run& run) {
  const std::string name = lowercase(file_name(path));
  const bool yaml = name.ends_with(".trace.yaml") || name.ends_with(".trace.yml");
  const bool posthoc = yaml || name.ends_with(".trace.json");
  write_file(path, [&](const Write& write) {
    if (posthoc) return write_posthoc(write, run, yaml);
    write_json_lines(write, run.record());
  });
}

}  // namespace starstep
