// What a check keeps of the program that made its log: the source, and what watching the program showed.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace starstep {

/// A line of the user's source. The file is named from the program's folder, and lines count from 1.
struct SourceLine {
  std::string file;
  std::uint32_t line = 0;

  auto operator<=>(const SourceLine&) const = default;
};

struct SourceFile {
  std::string name;
  std::string text;

  bool operator==(const SourceFile&) const = default;
};

/// The line behind one finding. It holds only for a finding with this code at this step.
struct LineNote {
  std::string code;
  std::optional<std::uint32_t> step{};
  SourceLine where{};
  std::string sentence{};  ///< What that line did, in the program's own names. It may be empty.

  bool operator==(const LineNote&) const = default;
};

/// What a program's states are: cells, the nodes of a graph, or anything else, such as a puzzle's boards.
enum class SpaceKind { Grid, Graph, States };

struct ProgramFacts {
  std::vector<SourceFile> files{};
  std::vector<LineNote> notes{};
  /// The sentence that says what was watched, and which variables have which roles. It is empty if the
  /// program printed its log itself.
  std::string summary{};
  SpaceKind space = SpaceKind::Grid;
  /// The program's own map was not found, so the document's map has only what the search was seen to visit.
  bool is_map_partial = false;
  std::optional<double> cost{};  ///< What a call of its search gave as the path's cost.
  bool gives_only_cost = false;  ///< That is all of its answer, so the lack of a path says nothing.

  bool operator==(const ProgramFacts&) const = default;
};

}  // namespace starstep
