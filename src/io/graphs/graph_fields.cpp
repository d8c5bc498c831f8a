#include "io/graphs/graph_fields.hpp"

#include "base/text.hpp"
#include "io/maps/names.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

constexpr int kNoCost = 3;

}  // namespace

int cost_rank(std::string_view name) {
  const Name words(name);
  if (words.has({"weight", "cost", "wt"}) || lowercase(name) == "w") return 0;
  if (words.has({"length", "len", "distance", "dist", "km", "mile"})) return 1;
  return words.has({"time", "duration", "minute", "price"}) ? 2 : kNoCost;
}

GraphField field_named(std::string_view name) {
  using enum GraphField;
  const Name words(name);
  const auto is = [&](std::initializer_list<std::string_view> all) {
    return words.has(all) && words.has_only(all);
  };
  const std::string lower = lowercase(name.substr(0, 200));
  // A letter beyond ASCII splits a word, so that the German for height would begin with the word "h".
  const bool is_ascii = count_characters(lower) == lower.size();
  if (holds(lower, "heur") || words.has({"hval", "hvalue", "hn", "estimate", "estimated", "sld"}) ||
      (words.has({"h"}) && is_ascii) || (words.has({"straight"}) && words.has({"line"})))
    return H;
  if (words.has({"undirected", "bidirectional", "bidirected", "bidir", "both", "twoway"}) ||
      (words.has({"two", "bi", "un"}) && words.has({"way", "directional", "directed"})))
    return TwoWay;
  if (words.has({"directed", "oneway", "unidirectional"}) || (words.has({"one"}) && words.has({"way"})))
    return OneWay;
  if (is({"direction"})) return WayWord;
  if (cost_rank(name) != kNoCost) return EdgeCost;
  if (words.has({"lon", "lng", "longitude"}) || is({"long"})) return Longitude;
  if (words.has({"lat", "latitude"})) return Latitude;
  if (words.has({"x", "y"}) && words.has_only({"x", "y", "pos", "position", "coord", "coordinate"}))
    return words.has({"x"}) ? X : Y;
  if (words.has({"pos", "position", "coord", "coordinate", "location", "xy"})) return Place;
  if (words.has({"neighbors", "neighbours", "edges", "children", "adj", "adjacent", "adjacency",
                 "adjacencies", "connections", "successors", "links"}))
    return Links;
  if (words.has({"x", "y", "row", "col", "column"})) return None;
  if (words.has({"from", "source", "src", "origin", "start", "von"}) || lower == "u") return From;
  if (words.has({"to", "target", "dst", "dest", "destination", "end", "neighbor", "neighbour", "nach"}) ||
      lower == "v")
    return To;
  const bool is_node =
      words.has({"node", "id", "name", "vertex", "city", "state", "label"}) &&
      words.has_only({"node", "id", "name", "vertex", "city", "state", "label", "a", "b", "n"});
  return is_node ? Node : None;
}

std::optional<bool> says_two_way(GraphField field, std::string_view value) {
  const GraphField word = field_named(value);
  if (word == GraphField::TwoWay || value == "--" || value == "<->") return true;
  if (word == GraphField::OneWay || value == "->") return false;
  if (field == GraphField::WayWord) return std::nullopt;
  const std::string lower = lowercase(value);
  if (is_among(lower, {"true", "yes", "y", "1"})) return field == GraphField::TwoWay;
  if (is_among(lower, {"false", "no", "n", "0"})) return field == GraphField::OneWay;
  return std::nullopt;
}

bool names_start(std::string_view name) {
  const Name words(name);
  return words.has({"start", "starting", "source", "src", "initial", "origin"}) &&
         words.has_only({"start", "starting", "source", "src", "initial", "origin", "node", "state", "city",
                         "vertex", "point", "the"});
}

bool names_goal(std::string_view name) {
  const Name words(name);
  return words.has({"goal", "target", "end", "destination", "dest", "stop", "finish"}) &&
         words.has_only({"goal", "target", "end", "destination", "dest", "stop", "finish", "node", "state",
                         "city", "vertex", "point", "the"});
}

}  // namespace starstep
