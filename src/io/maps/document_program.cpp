// What a document keeps of the program that made its log: the source, and the line of each finding.
#include <algorithm>

#include "io/maps/document_parts.hpp"

namespace starstep {
namespace {

constexpr auto kSpaceKinds = enum_table<SpaceKind, Choice>({
    {SpaceKind::Grid, "grid"},
    {SpaceKind::Graph, "graph"},
    {SpaceKind::States, "states"},
});

std::uint32_t read_at_least(const Field& field, int least) {
  if (field.whole() < least) field.refuse(fmt::format("expected a number of at least {}", least));
  return static_cast<std::uint32_t>(field.whole());
}

LineNote read_line_note(const Field& item, Notes& notes) {
  note_unknown_members(item, {"code", "step", "file", "line", "sentence"}, notes);
  LineNote note{.code = item["code"].text(),
                .where = {item["file"].text(), read_at_least(item["line"], 0)},
                .sentence = item.text("sentence")};
  if (const auto step = item.find("step")) note.step = read_at_least(*step, 0);
  return note;
}

Json line_note_json(const LineNote& note) {
  return {{"code", note.code},
          {"step", note.step ? Json(*note.step) : Json()},
          {"file", note.where.file},
          {"line", note.where.line},
          {"sentence", note.sentence}};
}

}  // namespace

std::string_view name_of(SpaceKind space) { return row_of(kSpaceKinds, space).name; }

std::string read_lines(const Field& list) {
  std::string text;
  for (const Field& line : list.items()) (text += line.text()) += '\n';
  if (!text.empty()) text.pop_back();
  return text;
}

Json lines_json(const std::string& text) {
  Json lines;
  for (std::size_t begin = 0, end = 0; begin <= text.size(); begin = end + 1) {
    end = std::min(text.find('\n', begin), text.size());
    lines.push_back(text.substr(begin, end - begin));
  }
  return lines;
}

ProgramFacts read_program(const Field& root, Notes& notes) {
  const Field object = root["program"];
  note_unknown_members(object, {"summary", "space", "partial-map", "cost", "only-cost"}, notes);
  ProgramFacts program{.summary = object.text("summary")};
  if (const auto field = object.find("space")) program.space = field->choice<SpaceKind>(kSpaceKinds);
  if (const auto field = object.find("partial-map")) program.is_map_partial = field->truth();
  if (const auto field = object.find("cost")) program.cost = field->number();
  if (const auto field = object.find("only-cost")) program.gives_only_cost = field->truth();
  for (const Field& item : root.items("line-notes")) program.notes.push_back(read_line_note(item, notes));
  if (const auto sources = root.find("sources")) {
    for (const auto& [name, lines] : sources->members()) program.files.push_back({name, read_lines(lines)});
  }
  return program;
}

void add_program(Json& json, const ProgramFacts& program) {
  json["program"] = {{"summary", program.summary},
                     {"space", name_of(program.space)},
                     {"partial-map", program.is_map_partial}};
  if (program.cost) json["program"]["cost"] = json_number(*program.cost);
  if (program.gives_only_cost) json["program"]["only-cost"] = true;
  for (const LineNote& note : program.notes) json["line-notes"].push_back(line_note_json(note));
  for (const SourceFile& file : program.files) json["sources"][file.name] = lines_json(file.text);
}

}  // namespace starstep
