// The parts of a .starstep document that have files of their own: its map, its check and its program.
#pragma once

#include <set>

#include "io/json_field.hpp"
#include "io/maps/formats.hpp"

namespace starstep {

void note_unknown(const Field& field, Notes& notes);
void note_unknown_members(const Field& object, const std::set<std::string>& known, Notes& notes);

// A map is stored in the members "weights" and "map" of an object.
Grid read_map(const SourceText& source, const Field& root, Notes& notes);
void add_map(Json& json, const Grid& grid, Progress& progress);

// A check is stored in the members "check", "wall-choices" and "printed". It must be read after the settings.
void read_check(const SourceText& source, const Field& root, Document& document, Notes& notes);
void add_check(Json& json, const SavedCheck& check, const CheckOptions& options, Progress& progress);
/// Applies --wall to a document whose check left open which value is the wall, by taking the saved map for
/// that choice.
void state_walls(const SourceText& source, const std::vector<std::string>& walls, Interpretation& read);

// The program of a check is stored in the members "program", "line-notes" and "sources".
ProgramFacts read_program(const Field& root, Notes& notes);
void add_program(Json& json, const ProgramFacts& program);
/// As in a document and in a command's JSON, such as "grid".
std::string_view name_of(SpaceKind space);

// A text is stored as the list of its lines, so that it diffs well.
std::string read_lines(const Field& list);
Json lines_json(const std::string& text);

}  // namespace starstep
