// The .starstep document: JSON with a format version and one map row a line.
#include <algorithm>
#include <set>
#include <utility>

#include "base/choice.hpp"
#include "base/table.hpp"
#include "base/text.hpp"
#include "io/graphs/document_graph.hpp"
#include "io/json_text.hpp"
#include "io/maps/document_parts.hpp"
#include "io/maps/formats.hpp"
#include "io/scanning.hpp"
#include "record/formula.hpp"
#include "search/setting_table.hpp"

namespace starstep {
namespace {

/// Raise this with any change to what is written, and add a sample of the new version to the tests.
constexpr int kFormatVersion = 3;

constexpr auto kTriggerKeys = enum_table<Trigger, Choice>({
    {Trigger::Pushed, "pushed"},
    {Trigger::Improved, "improved"},
    {Trigger::Expanded, "expanded"},
    {Trigger::Condition, "condition"},
    {Trigger::AnyReopening, "reopening"},
    {Trigger::AnyIgnored, "ignored"},
    {Trigger::Line, "line"},
});

/// Parses all but the value of "graph", which is read where it stands.
Json parse(const SourceText& source, std::string_view text) {
  // Refuse duplicate keys, since the parser would silently keep the last.
  std::vector<std::set<std::string>> keys;
  bool is_in_graph = false;
  const auto check = [&](int depth, Json::parse_event_t event, const Json& value) {
    const bool is_member = depth == 1 && event == Json::parse_event_t::key;
    if (is_in_graph && depth > 0 && !is_member) return false;
    if (is_member) is_in_graph = value == "graph";
    if (event == Json::parse_event_t::object_start) keys.emplace_back();
    if (event == Json::parse_event_t::object_end) keys.pop_back();
    if (event == Json::parse_event_t::key && !keys.back().insert(value.get<std::string>()).second) {
      throw Error("{}: {} is given twice", source.name(), in_quotes(value.get<std::string>()));
    }
    return !is_in_graph || depth == 0;
  };
  return parse_json(source, text, check);
}

std::string read_formula(const Field& field, Notes& notes) {
  std::string text = with_chains_bracketed(field.text_or_number());
  if (text != field.text_or_number())
    notes.push_back(fmt::format("{}: this means {}; for a range, join two comparisons with &&", field.place(),
                                in_quotes(text)));
  return text;
}

/// What the object leaves out is as in `settings`.
Settings read_settings(const Field& object, Settings settings, Notes& notes) {
  for (const auto& member : object.members()) {
    const Field& field = member.second;
    if (const Setting* const setting = find_setting(member.first)) {
      const std::string text =
          member.first == "heuristic" ? read_formula(field, notes) : field.text_or_number();
      field.checked([&] { setting->set(settings, text, notes); });
    } else {
      note_unknown(field, notes);
    }
  }
  return settings;
}

Node read_node(const Field& field, const Graph& graph) {
  const std::string name = field.text_or_number();
  return field.checked([&] { return graph.named(name); });
}

Breakpoint read_breakpoint(const Field& field, const Graph* graph, Notes& notes) {
  note_unknown_members(
      field, {"when", graph != nullptr ? "node" : "cell", "condition", "file", "line", "enabled"}, notes);
  Breakpoint breakpoint{field["when"].choice<Trigger>(kTriggerKeys)};
  if (breakpoint.on_node())
    breakpoint.node = graph != nullptr ? read_node(field["node"], *graph) : Node(field["cell"].cell());
  if (breakpoint.trigger == Trigger::Condition) {
    breakpoint.condition = read_formula(field["condition"], notes);
    field["condition"].checked([&] { return Condition(breakpoint.condition); });
  }
  if (breakpoint.trigger == Trigger::Line) {
    const int line = field["line"].whole();
    if (line < 1) field["line"].refuse("lines count from 1");
    breakpoint.file = field["file"].text();
    breakpoint.line = static_cast<std::uint32_t>(line);
  }
  if (const auto enabled = field.find("enabled")) breakpoint.enabled = enabled->truth();
  return breakpoint;
}

Coordinates read_coordinates(const Field& object, Notes& notes) {
  Coordinates coordinates;
  for (const auto& member : object.members()) {
    const Field& field = member.second;
    if (const CoordinateFlag* const flag = find_coordinate_flag(member.first)) {
      const std::string text = field.text_or_number();
      field.checked([&] { flag->set(coordinates, text); });
    } else {
      note_unknown(field, notes);
    }
  }
  return coordinates;
}

Json settings_json(const Settings& settings, bool is_graph) {
  Json json;
  for (const Setting& setting : all_settings()) {
    if (setting.is_for(is_graph)) json[std::string(setting.name)] = setting.get(settings);
  }
  return json;
}

Json breakpoint_json(const Breakpoint& breakpoint, const Graph* graph) {
  Json json{{"when", row_of(kTriggerKeys, breakpoint.trigger).name}};
  if (breakpoint.on_node() && graph != nullptr) json["node"] = graph->name(breakpoint.node);
  if (breakpoint.on_node() && graph == nullptr) json["cell"] = cell_of(breakpoint.node);
  if (breakpoint.trigger == Trigger::Condition) json["condition"] = breakpoint.condition;
  if (breakpoint.trigger == Trigger::Line) {
    json["file"] = breakpoint.file;
    json["line"] = breakpoint.line;
  }
  json["enabled"] = breakpoint.enabled;
  return json;
}

/// Formats JSON with one line for each setting, row, breakpoint, compared run or line of source, so that
/// documents diff well. What is nested `inline_depth` deep stays on one line.
std::string laid_out(const Json& json, int depth = 0, int inline_depth = 2) {
  const bool is_cell = json.is_array() && !json.empty() && json.front().is_number();
  if (is_cell) return fmt::format("[{}, {}]", json_text(json[0]), json_text(json[1]));
  if (!json.is_structured() || json.empty()) return json_text(json);
  const auto line_at = [=](int level) {
    return depth < inline_depth ? fmt::format("\n{:{}}", "", 2 * level) : "";
  };
  std::string text = json.is_object() ? "{" : "[";
  for (const auto& [key, value] : json.items()) {
    if (text.size() > 1) text += depth < inline_depth ? "," : ", ";
    text += line_at(depth + 1);
    if (json.is_object()) text += json_text(key) + ": ";
    text += laid_out(value, depth + 1, depth == 0 && key == "sources" ? 3 : inline_depth);
  }
  return text + line_at(depth) + (json.is_object() ? "}" : "]");
}

/// Finds the document's JSON, which is the whole text or stands in a code fence of a message. Returns nothing
/// if there is no document.
std::optional<std::string_view> document_in(std::string_view text) {
  const auto has = [&](std::string_view key) { return holds(text, key); };
  if (const std::size_t mark = text.find(R"("starstep")");
      mark != text.npos && !is_object(past_comments(text))) {
    const std::size_t open = text.find('\n', text.rfind("```", mark));
    if (open > mark) return std::nullopt;
    text = text.substr(open, text.find("\n```", mark) - open);
  }
  // Other JSON, and a C array of strings, may begin with a brace and hold a map too. Ours says "starstep", or
  // has a format or a version, and rows that are strings.
  const std::string_view map = trimmed(text.substr(std::min(text.find(R"("map":)"), text.size())));
  const std::size_t first = map.find_first_not_of(" \t\r\n[", std::string_view(R"("map":)").size());
  const bool has_rows = first != map.npos && map[first] == '"';
  const bool is_ours = has(R"("starstep")") || ((has(R"("format")") || has(R"("version")")) && has_rows);
  return is_object(past_comments(text)) && is_ours ? std::optional(text) : std::nullopt;
}

/// Reads the grid and its ends.
Document with_grid(const SourceText& source, const Field& root, Notes& notes) {
  Document document{read_map(source, root, notes)};
  if (const auto field = root.find("start")) document.setup.start = field->cell();
  if (const auto field = root.find("goal")) document.setup.goal = field->cell();
  if (const auto field = root.find("written-start")) document.written_ends.start = field->cell();
  if (const auto field = root.find("written-goal")) document.written_ends.goal = field->cell();
  if (const auto field = root.find("coordinates"))
    document.setup.coordinates = read_coordinates(*field, notes);
  return document;
}

/// Reads the graph, whose text is `object`, and its ends.
Document with_graph(const SourceText& source, const Field& root, std::string_view object, Notes& notes) {
  Document document = graph_document(read_document_graph(source, object, notes));
  NodeEnds& ends = document.setup.nodes;
  if (const auto field = root.find("start")) ends.start = read_node(*field, *document.graph);
  for (const Field& item : root.items("goals")) ends.goals.push_back(read_node(item, *document.graph));
  return document;
}

std::optional<std::string_view> graph_in(std::string_view document) {
  if (!holds(document, R"("graph")")) return std::nullopt;
  for (JsonItems members(json_value_at(past_comments(document))); const auto member = members.next();) {
    if (member->key == "graph") return member->value;
  }
  return std::nullopt;
}

}  // namespace

void note_unknown(const Field& field, Notes& notes) {
  notes.push_back(fmt::format("{}: this is unknown; it is ignored, and a save leaves it out", field.place()));
}

void note_unknown_members(const Field& object, const std::set<std::string>& known, Notes& notes) {
  for (const auto& [key, field] : object.members()) {
    if (!known.contains(key)) note_unknown(field, notes);
  }
}

std::optional<Interpretation> read_starstep(const Input& /*input*/, const SourceText& source,
                                            const ImportOptions& options) {
  const std::optional<std::string_view> text = document_in(source.text());
  if (!text) return std::nullopt;
  const Json json = parse(source, *text);
  const Field root(json, "", source);
  if (const auto format = root.find("format"); !format || format->text() != "starstep") {
    root.refuse(R"(this JSON is not a starstep document, which has "format": "starstep")");
  }
  const int version = root["version"].whole();
  if (version < 1) root["version"].refuse("versions begin at 1");
  if (version > kFormatVersion) {
    root.refuse(
        fmt::format("it was saved by a newer starstep, in format version {}; this one reads up to version {}",
                    version, kFormatVersion));
  }

  Notes notes;
  const std::optional<std::string_view> graph = graph_in(*text);
  Document document = graph ? with_graph(source, root, *graph, notes) : with_grid(source, root, notes);
  Setup& setup = document.setup;
  if (const auto field = root.find("title")) setup.title = field->text();
  if (const auto field = root.find("notes")) setup.notes = field->text();
  // Earlier releases could save NUL bytes here, at which a copy or a figure would end the text.
  for (std::string* const words : {&setup.title, &setup.notes}) std::erase(*words, '\0');
  if (const auto field = root.find("start-chosen")) document.is_start_chosen = field->truth();
  if (const auto field = root.find("goal-chosen")) document.is_goal_chosen = field->truth();
  const Settings usual = setup.settings();
  if (const auto field = root.find("settings")) setup.settings() = read_settings(*field, usual, notes);
  if (const auto field = root.find("comparisons")) {
    for (const Field& item : field->items()) setup.runs.push_back(read_settings(item, usual, notes));
    if (setup.runs.size() > kMostRuns) field->refuse(fmt::format("there are at most {}", kMostRuns - 1));
  }
  if (const auto field = root.find("breakpoints")) {
    for (const Field& item : field->items())
      setup.breakpoints.push_back(read_breakpoint(item, document.graph.get(), notes));
  }
  if (root.find("check")) read_check(source, root, document, notes);
  std::set<std::string> known{"format",       "version",     "title",    "notes",       "start",
                              "start-chosen", "goal-chosen", "settings", "comparisons", "breakpoints",
                              "check",        "printed",     "program",  "line-notes",  "sources"};
  if (graph) {
    known.insert("goals");
  } else {
    known.insert({"goal", "written-start", "written-goal", "coordinates", "weights", "map", "wall-choices"});
  }
  note_unknown_members(root, known, notes);
  Interpretation result{.document = std::move(document),
                        .notes = std::move(notes),
                        .is_document = text->size() == source.text().size()};
  if (options.walls && result.document.check) state_walls(source, *options.walls, result);
  return result;
}

std::string write_starstep(const Document& document) { return document_json(document, unwatched()); }

std::string document_json(const Document& document, Progress& progress) {
  const Setup& setup = document.setup;
  const Graph* const graph = document.graph.get();
  Json json{
      {"format", "starstep"}, {"version", kFormatVersion}, {"title", setup.title}, {"notes", setup.notes}};
  if (graph != nullptr) {
    json["start"] = setup.nodes.start ? Json(graph->name(*setup.nodes.start)) : Json();
    json["goals"] = Json::array();
    for (const Node goal : setup.nodes.goals) json["goals"].push_back(graph->name(goal));
  } else {
    json["start"] = json_or_null(setup.start);
    json["goal"] = json_or_null(setup.goal);
  }
  json["settings"] = settings_json(setup.settings(), graph != nullptr);
  json["comparisons"] = Json::array();
  for (const Settings& run : std::span(setup.runs).subspan(1))
    json["comparisons"].push_back(settings_json(run, graph != nullptr));
  json["breakpoints"] = Json::array();
  for (const Breakpoint& breakpoint : setup.breakpoints)
    json["breakpoints"].push_back(breakpoint_json(breakpoint, graph));
  if (graph == nullptr) {
    for (const CoordinateFlag& flag : coordinate_flags())
      json["coordinates"][std::string(flag.name)] = flag.get(setup.coordinates);
  }
  if (document.written_ends.start) json["written-start"] = *document.written_ends.start;
  if (document.written_ends.goal) json["written-goal"] = *document.written_ends.goal;
  if (document.is_start_chosen) json["start-chosen"] = true;
  if (document.is_goal_chosen) json["goal-chosen"] = true;
  if (graph == nullptr) add_map(json, document.grid, progress);
  if (document.check) add_check(json, *document.check, setup.checking, progress);
  std::string text = laid_out(json);
  if (graph != nullptr) {
    text.replace(text.rfind('\n'), text.npos, ",\n  \"graph\": ");
    add_document_graph(text, graph->parts(), progress);
    text += "\n}";
  }
  text += '\n';
  return text;
}

}  // namespace starstep
