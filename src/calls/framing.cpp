#include "calls/framing.hpp"

#include <map>

#include "base/text.hpp"
#include "harness/test_maps.hpp"
#include "words/calls.hpp"

namespace starstep {
namespace {

Grid with_border(const Grid& grid) {
  Grid walled(grid.width() + 2, grid.height() + 2, kWall);
  for (CellIndex index = 0; index < grid.size(); ++index)
    walled.set(grid.cell(index) + Cell{1, 1}, grid.weight(index));
  return walled;
}

/// Gives each cell a weight that the program has a value for.
void use_own_weights(Grid& grid, const Framing& framing) {
  const std::vector<Weight>& own = framing.weights;
  for (CellIndex index = 0; index < grid.size(); ++index) {
    const Weight weight = grid.weight(index);
    if (weight == kWall ? framing.has_walls : std::ranges::binary_search(own, weight)) continue;
    const std::size_t heavier =
        own.size() > 1 ? 1 + static_cast<std::size_t>(weight / kFloor) % (own.size() - 1) : 0;
    grid.fill(index, 1, weight == kWall ? own.back() : own[weight == kFloor ? 0 : heavier]);
  }
}

std::optional<TestMap> framed_grid(Puzzle puzzle, const Framing& framing) {
  Grid& grid = puzzle.grid;
  Endpoints& ends = puzzle.endpoints;
  if (framing.has_border && !has_walls_around(grid, framing)) {
    grid = with_border(grid);
    ends = {ends.start + Cell{1, 1}, ends.goal + Cell{1, 1}};
  }
  const int side = std::max(grid.width(), grid.height());
  const Cell size =
      framing.size.value_or(framing.is_square ? Cell{side, side} : Cell{grid.width(), grid.height()});
  if (grid.width() > size.x || grid.height() > size.y) return std::nullopt;
  // Walls would seal off an end that cannot be moved.
  const bool is_fixed = framing.start || framing.goal;
  const Grid inner = grid;
  grid = padded(inner, size, kWall);
  const int margin = framing.has_border ? 1 : 0;
  for (CellIndex index = 0; is_fixed && index < grid.size(); ++index) {
    const Cell cell = grid.cell(index);
    if (!inner.contains(cell + Cell{margin, margin}) && grid.contains(cell + Cell{margin, margin}) &&
        grid.contains(cell - Cell{margin, margin}))
      grid.set(cell, kFloor);
  }
  if (framing.start) ends.start = framing.start->on(grid);
  if (framing.goal) ends.goal = framing.goal->on(grid);
  if (!grid.contains(ends.start) || !grid.contains(ends.goal) ||
      (framing.has_marks && ends.start == ends.goal))
    return std::nullopt;
  for (const Cell end : {ends.start, ends.goal}) {
    // An end in the border is an opening, which must lead inside.
    const Cell inside{std::clamp(end.x, margin, size.x - 1 - margin),
                      std::clamp(end.y, margin, size.y - 1 - margin)};
    for (const Cell cell : {end, inside}) {
      if (!grid.is_floor(cell)) grid.set(cell, kFloor);
    }
  }
  use_own_weights(grid, framing);
  if (framing.has_marks) {
    grid.set(ends.start, framing.weights.front());
    grid.set(ends.goal, framing.goal_weight);
  }
  if (framing.has_border && !has_walls_around(grid, framing)) return std::nullopt;
  return TestMap(std::move(puzzle));
}

/// One letter each, since some programs take a name apart. Only Chinese has enough for the large graph.
std::string letter(int number) {
  constexpr int kCapitals = 26;
  if (number < kCapitals) return {static_cast<char>('A' + number)};
  const int code = 0x4E00 + number - kCapitals;
  return {static_cast<char>(0xE0 | code >> 12), static_cast<char>(0x80 | (code >> 6 & 0x3F)),
          static_cast<char>(0x80 | (code & 0x3F))};
}

std::optional<std::vector<std::string>> names_for(NodeIndex count, NodeIndex start, NodeIndex goal,
                                                  const Framing& framing) {
  std::vector<std::string> names(count);
  const std::optional<int> first = framing.first_number;
  const std::string last =
      framing.ends_at_last ? std::to_string(*first + static_cast<int>(count) - 1) : framing.goal_name;
  if (!last.empty() && !framing.start_name.empty() && (start == goal) != (last == framing.start_name))
    return std::nullopt;
  std::set<std::string> taken = framing.names_in_use;
  taken.insert({framing.start_name, last});
  const auto name_end = [&](NodeIndex end, const std::string& own, const char* usual) {
    if (!own.empty()) names[end] = own;
    // The other graphs have other names at their ends, which shows a name that is written into the code.
    if (names[end].empty() && !first && start <= goal && taken.insert(usual).second) names[end] = usual;
  };
  name_end(start, framing.start_name, "S");
  name_end(goal, last, "G");
  int next = 0;
  for (std::string& name : names) {
    while (name.empty()) {
      name = first ? std::to_string(*first + next++) : letter(next++);
      if (taken.contains(name)) name.clear();
    }
    if (first && *parse_int(name) >= *first + static_cast<int>(count)) return std::nullopt;
  }
  return names;
}

/// Where h is the distance from the goal in some measure, no edge may be cheaper than that between its ends.
void price_by_distance(GraphPuzzle& puzzle) {
  GraphParts& parts = puzzle.parts;
  for (NodeIndex node = 0; node < parts.names.size(); ++node) {
    const double across = node % 2 == 0 ? node + 1.0 : -1.0 * node;
    parts.places.push_back({parts.h_of(node)->value(), puzzle.ends.is_goal({node}) ? 0 : across});
  }
  parts.placing = Placing::Plane;
  const auto distance = [](NodePlace a, NodePlace b) {
    return Decimal::nearest(std::hypot(a.x - b.x, a.y - b.y));
  };
  for (Arc& arc : parts.arcs) arc.cost = distance(parts.places[arc.from], parts.places[arc.to]);
  for (NodeIndex node = 0; node < parts.names.size(); ++node)
    parts.set_h(node, distance(parts.places[node], {}));
}

/// The graph gets no loop, no parallel edge and no cost of 0, which few forms of a graph can hold.
std::optional<TestMap> framed_graph(TestMap map, const Framing& framing) {
  const GraphParts& given = map.graph->parts();
  const auto count = framing.size ? static_cast<NodeIndex>(framing.size->x) : given.names.size();
  if (count < given.names.size()) return std::nullopt;
  const auto names = names_for(count, static_cast<NodeIndex>(map.nodes.start->id),
                               static_cast<NodeIndex>(map.nodes.goals.front().id), framing);
  if (!names) return std::nullopt;
  GraphPuzzle puzzle{{}, map.nodes};
  GraphParts& parts = puzzle.parts;
  for (NodeIndex node = 0; node < count; ++node)
    parts.set_h(parts.names.add((*names)[node]), given.h_of(node).value_or(Decimal()));
  std::map<std::pair<NodeIndex, NodeIndex>, std::size_t> known;
  const auto join = [&](NodeIndex from, NodeIndex to, Decimal cost) {
    const auto [place, is_new] = known.try_emplace({from, to}, parts.arcs.size());
    if (is_new) parts.arcs.push_back({from, to, cost});
    parts.arcs[place->second].cost = std::min(parts.arcs[place->second].cost, cost);
  };
  for (const Arc& arc : given.arcs) {
    if (arc.from == arc.to) continue;
    const Decimal cost = framing.pricing == Pricing::Same ? framing.only_cost
                         : arc.cost == Decimal()          ? Decimal::whole(1)
                                                          : arc.cost;
    join(arc.from, arc.to, cost);
    if (framing.is_two_way || arc.both_ways) join(arc.to, arc.from, cost);
  }
  make_consistent(puzzle);
  if (framing.pricing == Pricing::ByDistance) price_by_distance(puzzle);
  map.graph = std::make_shared<Graph>(std::move(parts));
  return map;
}

std::string why_not_this_graph(const TestMap& map, const Framing& framing) {
  const Graph& graph = *map.graph;
  const GraphParts& parts = graph.parts();
  const auto count = static_cast<int>(graph.size());
  if (framing.size && framing.size->x != count)
    return fmt::format("it takes only graphs of {} nodes", framing.size->x);
  for (int number = 0; framing.first_number && number < count; ++number) {
    if (!graph.find(std::to_string(*framing.first_number + number)))
      return fmt::format("its nodes must be numbered from {} up, with no gap", *framing.first_number);
  }
  const std::string goal =
      framing.ends_at_last ? std::to_string(*framing.first_number + count - 1) : framing.goal_name;
  if (!framing.start_name.empty() && graph.name(*map.nodes.start) != framing.start_name)
    return fmt::format("it always starts at {}", framing.start_name);
  if (!goal.empty() && graph.name(map.nodes.goals.front()) != goal)
    return fmt::format("its goal is always {}", goal);
  if (framing.pricing == Pricing::ByDistance) return "it works out its costs from the places of its nodes";
  std::map<std::pair<NodeIndex, NodeIndex>, Decimal> costs;
  for (const Arc& arc : parts.arcs) {
    if (!costs.try_emplace({arc.from, arc.to}, arc.cost).second)
      return "it cannot be given two edges between the same nodes";
    if (framing.is_matrix && arc.cost == Decimal()) return "its matrix cannot hold a cost of 0";
    if (framing.pricing == Pricing::Same && arc.cost != framing.only_cost)
      return fmt::format("each of its edges costs {}", to_text(framing.only_cost));
  }
  const auto has_twin = [&](const Arc& arc) {
    const auto back = costs.find({arc.to, arc.from});
    return back != costs.end() && back->second == arc.cost;
  };
  return framing.is_two_way && !std::ranges::all_of(parts.arcs, has_twin)
             ? "each of its edges must go both ways"
             : "";
}

}  // namespace

Cell FixedEnd::on(const Grid& grid) const {
  const auto along = [](int own, int old_side, int side) {
    return 2 * own < old_side ? own : side - (old_side - own);
  };
  return {along(cell.x, of_size.x, grid.width()), along(cell.y, of_size.y, grid.height())};
}

bool has_walls_around(const Grid& grid, const Framing& framing) {
  for (CellIndex index = 0; index < grid.size(); ++index) {
    const Cell cell = grid.cell(index);
    const bool is_opening = (framing.start && framing.start->on(grid) == cell) ||
                            (framing.goal && framing.goal->on(grid) == cell);
    if (grid.is_floor(cell) && !is_opening &&
        !(grid.contains(cell - Cell{1, 1}) && grid.contains(cell + Cell{1, 1})))
      return false;
  }
  return true;
}

std::optional<TestMap> framed(const TestMap& puzzle, const Framing& framing) {
  return puzzle.graph ? framed_graph(puzzle, framing) : framed_grid(Puzzle(puzzle), framing);
}

std::string why_not_framed(const TestMap& map, const Framing& framing) {
  if (map.graph) return why_not_this_graph(map, framing);
  const Grid& grid = map.grid;
  if (framing.size && *framing.size != Cell{grid.width(), grid.height()})
    return fmt::format("it takes only maps of {} × {}", framing.size->x, framing.size->y);
  if (framing.is_square && grid.width() != grid.height()) return "it takes only square maps";
  if (framing.has_border && !has_walls_around(grid, framing)) return "it needs a border of walls";
  if (framing.start && framing.start->on(grid) != map.endpoints.start)
    return "it always starts at the same cell";
  if (framing.goal && framing.goal->on(grid) != map.endpoints.goal) return "it always has the same goal";
  if (framing.has_marks && map.starts_at_goal())
    return "its map cannot mark one cell as both the start and the goal";
  if (framing.weights.size() == 1 && grid.weights() != framing.weights) return "its map has no weights";
  const std::optional<TestMap> own = framed(map, framing);
  return own && own->grid == grid ? "" : "its example shows no value for some cell of this map";
}

Facts framing_in_words(const Framing& framing, bool is_graph) {
  Facts facts;
  if (framing.size)
    facts.push_back(is_graph ? cause::kKeptToNodes(framing.size->x)
                             : cause::kKeptToSize(framing.size->x, framing.size->y));
  if (framing.is_square && !framing.size) facts.emplace_back(cause::kKeptSquare);
  if (framing.has_border) facts.emplace_back(cause::kKeptBorder);
  if (!framing.has_walls && framing.weights.size() == 1) facts.emplace_back(cause::kKeptNoWalls);
  if (framing.is_two_way) facts.emplace_back(cause::kKeptTwoWay);
  if (framing.start || framing.goal)
    facts.push_back(cause::kKeptEnds(!framing.goal    ? "its start"
                                     : !framing.start ? "its goal"
                                                      : "its start and its goal"));
  if (framing.pricing == Pricing::Same) facts.push_back(cause::kKeptCost(to_text(framing.only_cost)));
  return facts;
}

}  // namespace starstep
