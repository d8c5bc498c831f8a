// The usual ways in which programs write a grid or a graph.
#pragma once

#include "calls/call_form.hpp"
#include "watch/spaces/map_form.hpp"

namespace starstep {

/// What a layer of a grid has for each cell. A cell with no value is left out of it.
struct CellValues {
  std::map<Weight, Json> by_weight{};
  std::optional<Json> start{};
  std::optional<Json> goal{};
  std::vector<Json> other_floor{};  ///< The example has these too, and its search pays no more for them.

  /// "0 for floor and 1 for a wall".
  std::string in_words() const;
};

/// `rows_are_texts` is for a list of strings, and `is_set` for Members.
struct LayerShape {
  LayerForm::Kind kind{};
  bool row_first = true;
  bool rows_are_texts = false;
  bool is_dict = false;  ///< Rows are in a dict by their numbers, or Members are its keys.
};

using CellWriter = std::function<std::optional<Json>(const PosedMap&, Cell)>;
CellWriter cell_writer(CellValues values);
Writer layer_writer(LayerShape shape, CellWriter cell);

/// The sides of a grid along each of a state's two numbers, or the number of a graph's nodes. Each is also
/// given less 1, and a number of nodes plus 1.
std::vector<Writer> size_writers(bool is_graph);

// These write a part of a graph. The first two are for a node, and the others for an edge.
Json write_node(const MapPart& part);
Json write_h(const MapPart& part);
Json write_end(const MapPart& part);
Json write_cost(const MapPart& part);

/// `tag` is "m" for a dict, which takes a key and a value for each, or "s" for a set. It is null for a list.
Writer for_each_node(const char* tag, std::vector<Writer> writers);
Writer for_each_own_edge(const char* tag, std::vector<Writer> writers);
/// With `once`, an edge that goes both ways is written in one direction.
Writer for_each_edge(const char* tag, std::vector<Writer> writers, bool once);
/// A row of a matrix, with `blank` where there is no edge.
Writer matrix_row(const char* tag, const Writer& cost, const Json& blank, const Json& diagonal);
/// `tag` is "t" for a tuple, or "m" or "o" if keys and values alternate.
Writer together(const char* tag, std::vector<Writer> parts);

/// The graph as a problem of watcher/values.py. An action is the names of its edge's ends, with kActionSign
/// between.
Json write_problem(const MapPart& part);
inline constexpr std::string_view kActionSign = "→";

}  // namespace starstep
