#include "harness/user_program.hpp"

#include <fmt/ranges.h>

#include "base/text.hpp"

namespace starstep {
namespace {

std::string number_for(Weight weight, Protocol protocol) {
  if (weight == kWall) return protocol.zero_is_wall ? "0" : protocol.terrain ? "-1" : "1";
  if (protocol.terrain) return weight_text(weight);
  if (weight != kFloor)
    throw Error(
        "the map has weights, and the program is only told of walls; erase them, or let it read weights");
  return protocol.zero_is_wall ? "1" : "0";
}

std::string input_on_graph(const Graph& graph, const NodeEnds& ends, bool is_json) {
  std::vector<std::string> h;
  h.reserve(graph.size());
  for (NodeIndex node = 0; node < graph.size(); ++node) h.push_back(to_text(*graph.parts().h_of(node)));
  std::vector<std::string> edges;
  edges.reserve(graph.parts().arcs.size());
  for (const Arc& arc : graph.parts().arcs) {
    edges.push_back(is_json ? fmt::format("[{}, {}, {}]", arc.from, arc.to, to_text(arc.cost))
                            : fmt::format("{} {} {}\n", arc.from, arc.to, to_text(arc.cost)));
  }
  if (is_json)
    return fmt::format("{{\"nodes\": {}, \"start\": {}, \"goal\": {}, \"h\": [{}], \"edges\": [{}]}}\n",
                       graph.size(), ends.start->id, ends.goals.front().id, fmt::join(h, ", "),
                       fmt::join(edges, ", "));
  return fmt::format("{} {}\n{} {}\n{}\n{}", graph.size(), edges.size(), ends.start->id,
                     ends.goals.front().id, fmt::join(h, " "), fmt::join(edges, ""));
}

}  // namespace

std::string input_for(const TestMap& puzzle, Protocol protocol) {
  if (puzzle.graph) return input_on_graph(*puzzle.graph, puzzle.nodes, protocol.json);
  const Grid& grid = puzzle.grid;
  const auto [start, goal] = puzzle.endpoints;
  std::string rows;
  for (int y = 0; y < grid.height(); ++y) {
    if (y > 0) rows += protocol.json ? "], [" : "\n";
    for (int x = 0; x < grid.width(); ++x) {
      if (x > 0) rows += protocol.json ? ", " : " ";
      rows += number_for(grid.weight({x, y}), protocol);
    }
  }
  if (protocol.json)
    return fmt::format("{{\"grid\": [[{}]], \"start\": [{}, {}], \"goal\": [{}, {}]}}\n", rows, start.y,
                       start.x, goal.y, goal.x);
  return fmt::format("{} {}\n{} {} {} {}\n{}\n", grid.height(), grid.width(), start.y, start.x, goal.y,
                     goal.x, rows);
}

std::string last_lines(std::string_view bytes) {
  constexpr int kMostLines = 12;
  constexpr std::size_t kMostBytes = 2000;
  bytes = bytes.substr(0, bytes.find_last_not_of(" \t\r\n") + 1);
  bytes.remove_prefix(bytes.size() - std::min(bytes.size(), kMostBytes));
  for (auto lines = std::ranges::count(bytes, '\n'); lines >= kMostLines; --lines)
    bytes.remove_prefix(bytes.find('\n') + 1);
  std::string text = decode_text(bytes);
  std::erase(text, '\r');
  return text;
}

Answer answer_of(const UserProgram& program, const TestMap& puzzle, Progress& progress) {
  Answer answer = program.runner(puzzle, program.protocol, program.timeout, progress);
  if (!answer.document) answer.file.graph = puzzle.graph;
  return answer;
}

}  // namespace starstep
