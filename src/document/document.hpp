// All that a user sets and saves.
#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "document/evidence.hpp"
#include "graph/graph.hpp"
#include "grid/coordinates.hpp"
#include "grid/regions.hpp"
#include "record/breakpoints.hpp"
#include "search/settings.hpp"

namespace starstep {

inline constexpr std::size_t kMostRuns = 4;

/// What the user has said about their own program, beyond the settings.
struct CheckOptions {
  /// The flags, without their dashes, whose values are no mere defaults. A reading leaves these alone.
  std::set<std::string, std::less<>> stated{};
  bool ends_left_out = false;
  bool strict = false;
  std::optional<double> max_expansions{};  ///< As a multiple of the most that a right A* can need.

  bool states(std::string_view flag) const { return stated.contains(flag); }
  bool operator==(const CheckOptions&) const = default;
};

/// One way to read a map whose file does not say which value is the wall.
struct WallChoice {
  std::string walls;  ///< As --wall takes them.
  std::shared_ptr<const Grid> grid;

  bool operator==(const WallChoice&) const = default;
};

/// What a check is asked with, beside the setup and the evidence.
struct CheckTerms {
  KnownEnds typed{};  ///< The ends that the command line gave, in the user's coordinates.
  /// The ways to read the map that are still open. The first is the usual one, unless that is in doubt.
  std::vector<WallChoice> wall_choices{};
  bool is_wall_in_doubt = false;
  /// The map or its ends were changed after the program had answered, and the answer no longer fits.
  bool is_stale = false;

  bool operator==(const CheckTerms&) const = default;
};

/// A convention or an end that nobody stated. A saved document has the value under which its check was read.
struct Assumption {
  std::string flag;
  std::string usual{};    ///< The value that the assumption replaced. An end has none.
  bool is_known = false;  ///< Other answers of the same program have shown it, so it is not worked out again.

  bool operator==(const Assumption&) const = default;
};

/// What a program printed, kept as it was.
struct SavedCheck {
  enum class Kind { Cells, Events, NoPath, Output };

  Kind kind = Kind::NoPath;
  std::string name{};
  std::string text{};
  std::optional<Failure> failure{};
  std::vector<Assumption> assumed{};
  CheckTerms terms{};
  std::optional<ProgramFacts> program{};

  bool operator==(const SavedCheck&) const = default;
};

/// A document apart from its map: small enough to copy for each undo step.
struct Setup {
  std::optional<Cell> start{};
  std::optional<Cell> goal{};
  /// The search, and then those that it is compared with.
  std::vector<Settings> runs{Settings{}};
  std::string title{};
  std::string notes{};
  std::vector<Breakpoint> breakpoints{};
  Coordinates coordinates{};
  CheckOptions checking{};
  /// During a check in the window, this run is the correct A* and moves as the user's search is read to. No
  /// file holds this mark.
  std::optional<std::size_t> correct_run{};
  NodeEnds nodes{};  ///< On a graph, these stand in the place of `start` and `goal`.

  Settings& settings() { return runs.front(); }
  const Settings& settings() const { return runs.front(); }
  bool operator==(const Setup&) const = default;
};

/// How a document's nodes are written: by their names on a graph, and else as the user numbers cells.
struct MapNames final : Names {
  MapNames() = default;
  MapNames(Numbering numbers, std::shared_ptr<const Graph> of)
      : cells(std::move(numbers)), graph(std::move(of)) {}

  Numbering cells;
  std::shared_ptr<const Graph> graph;

  std::string name(Node node) const override { return graph ? graph->name(node) : cells.name(node); }
  bool has_cells() const override { return !graph; }
  /// The node that a user has typed. A cell may be off the map. Throws an Error if the text names no node.
  Node typed(std::string_view text) const {
    return graph ? graph->named(text) : Node(*cells.typed({parse_cell(text)}).start);
  }
};

struct Document {
  Grid grid{};
  Setup setup{};
  std::optional<SavedCheck> check{};
  /// The two numbers of an end as a program wrote them, where nothing shows which of them is the row. The
  /// setup has the cell that was assumed, and a check reads the numbers as it reads that program's answer.
  KnownEnds written_ends{};
  // The map marked no such end, and starstep chose the one that the setup has. No check is judged on it.
  bool is_start_chosen = false;
  bool is_goal_chosen = false;
  /// If there is one, it is the map, and `grid` is a single cell that means nothing.
  std::shared_ptr<const Graph> graph{};

  Numbering numbering() const { return {setup.coordinates, grid}; }
  MapNames names() const { return {numbering(), graph}; }
  /// Graphs are compared by their contents.
  bool operator==(const Document& other) const;
};

/// A document of this graph. If that has a table of h, the table is its heuristic.
Document graph_document(GraphParts parts, NodeEnds ends = {});

/// Unmarks the ends that were chosen, or whose order was assumed. Returns the numbers that were written, for
/// each end that `typed` does not give.
KnownEnds take_unsure_ends(Document& document, KnownEnds typed = {});

/// Connected ends for a map that marks no start or no goal. Nothing if it marks both, or has none to offer.
std::optional<Endpoints> guess_endpoints(const Document& document);

}  // namespace starstep
