// Finding a watched program's graph in whatever form it has, and the verdict with and without that graph.
#include "watch/judging.hpp"

namespace starstep {
namespace {

/// A right A*. By hand, its cheapest path is S A B C G, at 9, and B and C are each reached twice. D is never
/// expanded, and Z never seen.
constexpr const char* kGraphProgram = R"(
import heapq
def roads():
    return [("S", "A", 2), ("S", "B", 5), ("A", "B", 1), ("A", "C", 7), ("B", "C", 3), ("B", "D", 20),
            ("C", "G", 3), ("D", "Z", 4), ("Z", "G", 6)]
def out_of(n):
    return [(b, w) for a, b, w in roads() if a == n]
world = {n: out_of(n) for n in "SABCDGZ"}
def exits(n):
    return world[n]
far = {"S": 6, "A": 5, "B": 4, "C": 2, "D": 8, "G": 0, "Z": 5}
def find(start, goal):
    heap = [(far[start], start)]
    cost = {start: 0}
    back = {}
    while heap:
        f, here = heapq.heappop(heap)
        if here == goal:
            path = [here]
            while path[-1] in back:
                path.append(back[path[-1]])
            return path[::-1]
        for there, w in exits(here):
            g = cost[here] + w
            if there not in cost or g < cost[there]:
                cost[there] = g
                back[there] = here
                heapq.heappush(heap, (g + far[there], there))
find("S", "G")
)";

constexpr const char* kGraphLine = R"(world = {n: out_of(n) for n in "SABCDGZ"})";
constexpr const char* kExits = "return world[n]";
const SourceEdits kWithoutGraph{{kGraphLine, ""}, {kExits, "return out_of(n)"}};

SourceEdits with_edit(SourceEdits edits, const std::string& old, const std::string& fresh) {
  edits.emplace_back(old, fresh);
  return edits;
}

TEST_CASE("A watched program's graph is found in each form that programs give it") {
  const std::vector<std::pair<std::string, std::string>> forms{
      {kGraphLine, "world[n]"},
      {"world = {n: [(w, b) for b, w in out_of(n)] for n in 'SABCDGZ'}", "[(b, w) for w, b in world[n]]"},
      {"world = {n: dict(out_of(n)) for n in 'SABCDZ'}", "world[n].items()"},
      {"world = {n: {b: {'km': w} for b, w in out_of(n)} for n in 'SABCDGZ'}",
       "[(b, e['km']) for b, e in world[n].items()]"},
      {"world = roads()", "[(b, w) for a, b, w in world if a == n]"},
      {"world = {(a, b): w for a, b, w in roads()}", "[(b, w) for (a, b), w in world.items() if a == n]"},
      {"names = list('ABCDGSZ')\nworld = [[dict(out_of(a)).get(b, 0) for b in names] for a in names]",
       "[(names[i], w) for i, w in enumerate(world[names.index(n)]) if w]"},
      {"names = list('ABCDGSZ')\nworld = [[dict(out_of(a)).get(b, 999) for b in names] for a in names]",
       "[(names[i], w) for i, w in enumerate(world[names.index(n)]) if w < 999]"},
      {"class Road:\n    def __init__(self, to, km):\n        self.to, self.km = to, km\n"
       "class Town:\n    def __init__(self, n):\n        self.roads = [Road(*e) for e in out_of(n)]\n"
       "world = {n: Town(n) for n in 'SABCDGZ'}",
       "[(road.to, road.km) for road in world[n].roads]"},
  };
  for (const auto& [world, exits] : forms) {
    const SourceEdits edits{{kGraphLine, world}, {kExits, "return " + exits}};
    const JudgedProgram right = judged_program(kGraphProgram, edits);
    INFO(world, "\n", right.words());
    CHECK(right.facts.summary.starts_with("Watched find() in main.py, on `world` (7 nodes, 9 edges)"));
    CHECK(right.facts.space == SpaceKind::Graph);
    CHECK(right.is_called_correct());
    CHECK(right.report.evaluation->cost == 9);
    const Graph& graph = *right.placed.document.graph;
    CHECK(graph.parts().h_of(graph.index(graph.named("Z"))) == Decimal::whole(5));
    CHECK(judged_program(kGraphProgram, with_edit(edits, " or g < cost[there]", "")).fault() ==
          "improvement-ignored");
  }
}

TEST_CASE("A watched graph of objects is found although no collection holds its nodes") {
  const JudgedProgram judged = judged_program(R"(
import heapq
class Town:
    def __init__(self, name):
        self.name, self.roads, self.g = name, [], 99
class Road:
    def __init__(self, near, far, km):
        self.near, self.far, self.km = near, far, km
def ends():
    towns = {name: Town(name) for name in "abcde"}
    for a, b, km in [("a", "b", 3), ("a", "c", 4), ("b", "d", 7), ("c", "d", 2), ("d", "e", 5)]:
        towns[a].roads.append(Road(towns[a], towns[b], km))
        towns[b].roads.append(Road(towns[b], towns[a], km))
    return towns["a"], towns["d"]
def find(start, goal):
    start.g = 0
    heap = [(0, start)]
    while heap:
        _, town = heapq.heappop(heap)
        if town is goal:
            return town.g
        for road in town.roads:
            if town.g + road.km < road.far.g:
                road.far.g = town.g + road.km
                heapq.heappush(heap, (road.far.g, road.far))
find(*ends())
)");
  INFO(judged.words());
  CHECK(judged.facts.summary.find("(5 nodes, 10 edges)") != std::string::npos);
  CHECK(judged.report.evaluation->optimal_cost == 6);
}

TEST_CASE("Two graphs that explain a watched search, and give different verdicts, are neither its map") {
  // The search never looks at the edges out of D. In `other`, they show that the h of D is too high.
  const JudgedProgram judged =
      judged_program(kGraphProgram, {{"def exits", "other = {**world, 'D': [('G', 1)]}\ndef exits"}});
  INFO(judged.words());
  CHECK(judged.facts.is_map_partial);
  CHECK(judged.fault().empty());
}

TEST_CASE("A watched list of edges goes both ways if the search went against one") {
  const JudgedProgram judged = judged_program(
      kGraphProgram, {{kGraphLine, "world = [(max(a, b), min(a, b), w) for a, b, w in roads()]"},
                      {kExits, "return [(b if a == n else a, w) for a, b, w in world if n in (a, b)]"}});
  INFO(judged.words());
  CHECK(judged.is_called_correct());
  CHECK(std::ranges::all_of(judged.placed.document.graph->parts().arcs, &Arc::both_ways));
}

TEST_CASE("A watched program's table of h is audited also where the search never looked") {
  const JudgedProgram judged = judged_program(kGraphProgram, {{R"("Z": 5)", R"("Z": 7)"}});
  INFO(judged.words());
  CHECK(judged.fault().empty());
  REQUIRE(!judged.report.findings.empty());
  CHECK(judged.report.findings.front().code == Code::HOverestimates);
  CHECK(judged.report.findings.front().node == judged.placed.document.graph->named("Z"));
}

TEST_CASE("The bugs that need no map are found with and without the watched program's graph") {
  const std::vector<std::tuple<std::string, std::string, std::string>> bugs{
      {" or g < cost[there]", "", "improvement-ignored"},
      {"g = cost[here] + w", "g = f + w", "g-mismatch"},
      {"g = cost[here] + w", "g = w", "g-mismatch"},
      {"g = cost[here] + w", "g = cost[here] + far[here] + w", "g-mismatch"},
      {"heapq.heappop(heap)", "heap.pop(heap.index(max(heap)))", "pop-not-minimum"},
      {R"("C": 2)", R"("C": 4)", "h-overestimates"},
      {"path = [here]", "path = [back[0]]", "crashed"},
      {"return path[::-1]", "return [start, path[1], path[2], goal]", "illegal-move"},
  };
  for (const SourceEdits& form : {SourceEdits(), kWithoutGraph}) {
    for (const auto& [old, fresh, fault] : bugs) {
      const JudgedProgram judged = judged_program(kGraphProgram, with_edit(form, old, fresh));
      INFO(fresh, "\n", judged.words());
      CHECK(judged.fault() == fault);
      CHECK(judged.facts.is_map_partial == !form.empty());
    }
  }
}

TEST_CASE("Without its graph, a right search is not called correct, and the skipped checks are listed") {
  const JudgedProgram judged = judged_program(kGraphProgram, kWithoutGraph);
  CHECK(judged.facts.space == SpaceKind::Graph);
  CHECK(judged.report.text_of(judged.report.summary()) ==
        "No fault shows in what was seen. Its path costs 9.");
  for (const Code code : {Code::IllegalMove, Code::NeighborSkipped, Code::MissedPath, Code::Suboptimal})
    CHECK(!why_skipped(judged.report, code).empty());
}

TEST_CASE("A crash of a watched search is told in the exception's words") {
  const JudgedProgram judged =
      judged_program(kGraphProgram, {{"path = [here]", "raise StopIteration('far enough')"}});
  REQUIRE(judged.fault() == "crashed");
  CHECK(judged.report.text_of(judged.report.findings.front().message).find("StopIteration: far enough") !=
        std::string::npos);
}

TEST_CASE("An edge that a watched search skips is a fault, unless the program has a reason for it") {
  const std::string loop = "            g = cost[here] + w";
  CHECK(judged_program(kGraphProgram, {{"in exits(here):", "in exits(here)[-1:]:"}}).fault() ==
        "neighbor-skipped");
  const JudgedProgram closed = judged_program(
      kGraphProgram, {{loop, "            if there in shut:\n                continue\n" + loop},
                      {"def find", "shut = {'B'}\ndef find"}});
  INFO(closed.words());
  CHECK(closed.fault().empty());
  CHECK(closed.facts.is_map_partial);
}

TEST_CASE("An h that does no harm is only advice to a watched program") {
  const std::string table = R"({"S": 6, "A": 5, "B": 4, "C": 2, "D": 8, "G": 0, "Z": 5})";
  for (const std::string other :
       {R"({n: 1 for n in "SABCDGZ"})", R"({"S": 60, "A": 5, "B": 4, "C": 2, "D": 8, "G": 0, "Z": 5})",
        R"({"S": 6, "A": 7, "B": 5, "C": 2, "D": 8, "G": 0, "Z": 5})"}) {
    const JudgedProgram judged = judged_program(kGraphProgram, {{table, other}});
    INFO(judged.words());
    CHECK(judged.fault().empty());
    CHECK(!judged.report.findings.empty());
  }
}

TEST_CASE("A watched search that goes by the age of its entries need not find the cheapest path") {
  for (const auto& [take, name] :
       {std::pair{"pop(0)", "a breadth-first search"}, {"pop()", "a depth-first search"}}) {
    const JudgedProgram judged = judged_program(
        kGraphProgram, {{"(far[start], start)", "start"},
                        {"f, here = heapq.heappop(heap)", std::string("here = heap.") + take},
                        {"g = cost[here] + w", "g = 'known'"},
                        {" or g < cost[there]", ""},
                        {"heapq.heappush(heap, (g + far[there], there))", "heap.append(there)"}});
    INFO(judged.words());
    CHECK(judged.report.verdict() == Ruling::Ok);
    CHECK(judged.words().find(name) != std::string::npos);
  }
}

TEST_CASE("A watched tree search is right without a closed list") {
  const JudgedProgram judged = judged_program(R"(
import heapq
world = {"S": {"A": 1, "B": 2}, "A": {"S": 1, "B": 2}, "B": {"S": 2, "A": 2, "G": 5}, "G": {}}
far = {"S": 2, "A": 1, "B": 1, "G": 0}
heap = [(2, 0, "S")]
while heap:
    f, g, here = heapq.heappop(heap)
    if here == "G":
        break
    for there, w in world[here].items():
        heapq.heappush(heap, (g + w + far[there], g + w, there))
)");
  INFO(judged.words());
  CHECK(judged.is_called_correct());
  CHECK(judged.report.evaluation->cost == 7);
  CHECK(judged.placed.document.setup.settings().repeats == Revisits::Keep);
}

TEST_CASE("A watched search with no goal is checked as far as that needs none") {
  const JudgedProgram judged = judged_program(R"(
import heapq
world = [[0, 4, 1, 0], [4, 0, 2, 5], [1, 2, 0, 9], [0, 5, 9, 0]]
cost = {0: 0}
heap = [(0, 0)]
while heap:
    g, here = heapq.heappop(heap)
    for there, w in enumerate(world[here]):
        if w and g + w < cost.get(there, 99):
            cost[there] = g + w
            heapq.heappush(heap, (g + w, there))
)");
  INFO(judged.words());
  CHECK(!judged.facts.is_map_partial);
  CHECK(judged.report.findings.empty());
  CHECK(why_skipped(judged.report, Code::MissedPath) == "the search never showed its goal");
}

TEST_CASE("Pairs of numbers that do not change as cells do are states, which are named by their JSON") {
  const JudgedProgram judged = judged_program(R"(
from collections import deque
todo, known = deque([(0, 0)]), {(0, 0)}
while todo:
    a, b = todo.popleft()
    if (a, b) == (2, 0):
        break
    over, back = min(a, 3 - b), min(b, 4 - a)
    for state in [(4, b), (a, 3), (0, b), (a, 0), (a - over, b + over), (a + back, b - back)]:
        if state not in known:
            known.add(state)
            todo.append(state)
)");
  INFO(judged.words());
  CHECK(judged.facts.space == SpaceKind::States);
  CHECK(judged.placed.document.graph->find("[4,3]"));
  CHECK(judged.fault().empty());
}

}  // namespace
}  // namespace starstep
