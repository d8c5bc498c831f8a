// Documents like those that watching a program gives, with logs that were worked out by hand.
#pragma once

#include "support/graphs.hpp"

namespace starstep {

/// It marks a node as seen when it pushes it, so line 11 drops the cheaper route to B.
inline constexpr const char* kRouteSource = R"(import heapq

def search(graph, start, goal):
    heap = [(0, start)]
    seen = {start}
    while heap:
        g, node = heapq.heappop(heap)
        if node == goal:
            return g
        for nxt, cost in graph[node]:
            if nxt in seen:
                continue
            seen.add(nxt)
            heapq.heappush(heap, (g + cost, nxt))
)";

inline Document with_log(Document document, std::string log, ProgramFacts program) {
  document.check = {
      .kind = SavedCheck::Kind::Events, .name = "log", .text = std::move(log), .program = std::move(program)};
  return document;
}

inline Document route_document() {
  const auto graph = brief_graph("S>A 1, S>B 4, A>B 1, B>G 1");
  Document document = graph_document(graph->parts(), {graph->named("S"), {graph->named("G")}});
  set_flags(document.setup.settings(), "algorithm=dijkstra");
  return with_log(document,
                  R"({"event":"push","node":"S","g":0,"file":"route.py","line":4}
{"event":"pop","node":"S","g":0,"file":"route.py","line":7,"values":{"node":"'S'"},"ran":{"route.py":[7,8,10,11,13,14]}}
{"event":"push","node":"A","g":1,"file":"route.py","line":14,"values":{"nxt":"'A'","cost":1}}
{"event":"push","node":"B","g":4,"file":"route.py","line":14,"values":{"nxt":"'B'","cost":4}}
{"event":"pop","node":"A","g":1,"file":"route.py","line":7,"values":{"node":"'A'"},"ran":{"route.py":[7,8,10,11,12]},)"
                  R"("passed":[{"node":"B","file":"route.py","line":11,"values":{"g":"1","nxt":"'B'"}}]}
{"event":"pop","node":"B","g":4,"file":"route.py","line":7,"values":{"node":"'B'"},"ran":{"route.py":[7,8,10,11,13,14]}}
{"event":"push","node":"G","g":5,"file":"route.py","line":14}
{"event":"pop","node":"G","g":5,"file":"route.py","line":7}
)",
                  {.files{{"route.py", kRouteSource}},
                   .notes{{"improvement-ignored", 2, {"route.py", 11}, "`seen` already has B."}},
                   .summary = "Watched search() in route.py.",
                   .space = SpaceKind::Graph});
}

/// A search that takes the first state, pushes the other two, and takes the second, which is its goal.
inline Document states_document(const std::array<std::string, 3>& states) {
  GraphParts parts;
  parts.join(states[0], states[1], Decimal::whole(1), false);
  parts.join(states[0], states[2], Decimal::whole(2), false);
  const Graph graph(parts);
  Document document = graph_document(parts, {graph.named(states[0]), {graph.named(states[1])}});
  set_flags(document.setup.settings(), "algorithm=dijkstra");
  std::string log;
  for (const auto& [act, state] : {std::pair{"push", 0}, {"pop", 0}, {"push", 1}, {"push", 2}, {"pop", 1}})
    log += fmt::format("{{\"event\":\"{}\",\"node\":\"{}\",\"g\":{}}}\n", act, states[state], state);
  return with_log(document, log, {.summary = "Watched.", .space = SpaceKind::States, .is_map_partial = true});
}

}  // namespace starstep
