// The line and the sentence of a finding, and the values of a step. Each program of planted/ is right, and an
// edit plants one fault in it, so the line to blame is known.
#include <algorithm>

#include "base/text.hpp"
#include "io/json.hpp"
#include "support/watching.hpp"
#include "watch/debug.hpp"
#include "watch/judging.hpp"
#include "watch/lines/moments.hpp"

#ifndef __EMSCRIPTEN__

using namespace starstep;

namespace {

std::string planted_file(const std::string& name) { return sample_path("../watch/planted/" + name + ".py"); }

/// Each edit replaces the first occurrence of its text in the program, or else in a file that programs
/// import.
Debugged debug_planted(const std::string& program, const SourceEdits& edits) {
  std::vector<SourceFile> files;
  for (const std::string& name : std::vector<std::string>{program, "roads", "pile"})
    files.push_back({name + ".py", read_file(planted_file(name))});
  for (const auto& edit : edits) {
    const auto file = std::ranges::find_if(
        files, [&](const SourceFile& own) { return own.text.find(edit.first) != std::string::npos; });
    REQUIRE_MESSAGE(file != files.end(), edit.first);
    file->text.replace(file->text.find(edit.first), edit.first.size(), edit.second);
  }
  const Scratch scratch;
  for (const SourceFile& file : files) scratch.file(file.name, file.text);
  WatchedRun run{.tape = watched_file(scratch.path(files.front().name))};
  Debugged debugged = check_watched(run, {.program = files.front().name});
  REQUIRE_MESSAGE(debugged.report, debugged.why_not);
  return debugged;
}

/// The first finding must be at a line that begins with `line`, and its sentence must have these words.
void expect_line(const std::string& program, const SourceEdits& edits, const std::string& line,
                 const std::string& words) {
  INFO(program, " with ", edits.back().second);
  const Debugged debugged = debug_planted(program, edits);
  const std::vector<Finding>& findings = debugged.report->findings;
  CHECK((!findings.empty() && findings.front().where));
  if (findings.empty() || !findings.front().where) return;
  const std::vector<SourceFile>& files = debugged.document->check->program->files;
  const SourceLine& where = *findings.front().where;
  const std::string source(
      split(std::ranges::find(files, where.file, &SourceFile::name)->text, '\n').at(where.line - 1));
  CHECK(source.substr(0, line.size()) == line);
  CHECK_HAS(findings.front().at_line, words);
}

/// The extra members of each event of a planted program, in which a state is placed by its text.
std::vector<Json> moments_in(const std::string& program) {
  Tape tape = watched_file(planted_file(program));
  const Following following = follow_search(tape, {});
  REQUIRE_MESSAGE(following.search, following.why_not);
  const auto place = [&](Datum state) { return "\"node\":" + json_text(tape.data.shown(state)); };
  std::vector<Json> moments;
  for (const std::string& members : moments_of(tape, *following.search, place))
    moments.push_back(Json::parse("{\"event\":0" + members + "}"));
  REQUIRE(moments.size() == following.search->events.size());
  return moments;
}

/// The number of the first line of a planted program that begins with this text.
std::size_t planted_line(const std::string& program, std::string_view begin) {
  const std::string text = read_file(planted_file(program));
  const std::vector<std::string_view> all = split(text, '\n');
  const auto found =
      std::ranges::find_if(all, [&](std::string_view line) { return line.starts_with(begin); });
  REQUIRE(found != all.end());
  return static_cast<std::size_t>(found - all.begin()) + 1;
}

}  // namespace

TEST_CASE("the programs in which faults are planted have none of their own") {
  for (const char* const program :
       {"heap_grid", "queue_class", "heap_of_objects", "scanned_list", "top_level_set", "sorted_list",
        "open_dict", "library_queue", "prepared_neighbors", "helper_test", "stepped_class", "weighted_grid"})
    CHECK_MESSAGE(debug_planted(program, {}).report->verdict() == Ruling::Ok, std::string(program));
}

TEST_CASE("a skipped neighbor is traced to its test, its loop or its offsets") {
  expect_line("prepared_neighbors", {{"self.col > 0", "self.col > 2"}}, "if self.col > 2",
              "(2, 0) was not pushed");
  expect_line("open_dict", {{"!= \"#\"", "!= \"#\" and nxt[0] > 0"}}, "free =", "(0, 2) was not pushed");
  expect_line(
      "heap_grid",
      {{"best[r, c] = new", "best[r, c] = new\n                if (r, c) == (1, 0): done.add((r, c))"}},
      "if cell in done", "no neighbor of (1, 0) was looked at");
  expect_line("heap_grid", {{"if r < 0", "if r <= 0"}}, "if r <= 0",
              "`r <= 0` was true (r = 0), which made `not inside(r, c)`");
  expect_line("heap_grid", {{"c < len(MAZE[0])", "c < len(MAZE)"}}, "return r < len", "c = 6");
  expect_line("heap_grid", {{", (-1, 0)]", ", (1, 0)]"}}, "STEPS =", "twice");
  expect_line("scanned_list", {{"spot[0] > len(maze) - 1", "spot[0] >= len(maze) - 1"}}, "if spot[0] >",
              "(4, 0) was not pushed");
  expect_line("scanned_list",
              {{"closed_list:\n                continue", "closed_list:\n                break"}}, "break",
              "left the whole loop over `children`");
  expect_line("open_dict", {{"y > 0", "y > 1"}}, "if y > 1", "`y > 1` was false (y = 1)");
  expect_line("open_dict", {{"    if y > 0:\n        yield x, y - 1\n", ""}}, "for nxt", "never to (3, 1)");
  expect_line("library_queue", {{"0 <= p[0] + dr", "0 < p[0] + dr"}}, "if 0 <", "dr = -1");
  expect_line("library_queue", {{"for dc in (-1, 0, 1)", "for dc in range(0, 2)"}}, "for dc",
              "never to (0, 0)");
}

TEST_CASE("a dropped route is traced to the test that dropped it") {
  expect_line("queue_class",
              {{"if other not in cost or total < cost[other]:",
                "known = False\n            for seen in cost:\n                if seen == other:\n           "
                "         known = True\n            if not known:"}},
              "if seen == other", "which made `not known`");
  expect_line("queue_class", {{" or total < cost[other]", ""}}, "if other not",
              "the cheaper route to 'B' through 'A'");
  expect_line("queue_class", {{"total < cost[other]", "total > cost[other] + 50"}}, "if other not",
              "total = 2, cost[other] = 5");
  expect_line("heap_of_objects",
              {{"heapq.heappush(heap, nodes[name])",
                "heapq.heappush(heap, nodes[name])\n                closed.add(name)"}},
              "if name in closed", "`name in closed` was true");
  expect_line("heap_of_objects", {{"elif g <", "elif g > 50 +"}}, "elif g >", "g = 2");
  expect_line("top_level_set", {{" or g[town] + km < g[other]", ""}}, "if other not",
              "`other not in g` was false");
  expect_line("helper_test", {{"neighbor.f >= node.f", "neighbor.f < node.f"}}, "if neighbor == node",
              "neighbor.f = 6, node.f = 9");
  expect_line("heap_of_objects",
              {{"elif g <", "elif g !="}, {"(\"S\", 1), (\"B\", 1)", "(\"S\", 1), (\"B\", 7)"}},
              "elif g !=", "a g of 8 when it had 5");
}

TEST_CASE("a wrong g is traced to the term of its sum, or to the parent that was not set with it") {
  expect_line("heap_grid", {{"new = g + 1", "new = g + 1 + guess((r, c), goal)"}}, "new = g",
              "`guess((r, c), goal)` added 4");
  expect_line("queue_class", {{"cost[town] + km", "cost[town] + 1"}},
              "total =", "added 1 for a move that costs 5");
  expect_line("heap_of_objects", {{"                known.parent = node\n", ""}}, "known.g = g",
              "`self.parent` was set in line");
  expect_line("queue_class",
              {{"came[other] = town", "if other not in came:\n                    came[other] = town"}},
              "if other not in came", "by way of 'A', but its parent stayed 'S'");
  expect_line("heap_grid", {{"new = g + 1", "new = f + 1"}}, "new = f", "holds the f of");
  expect_line("heap_of_objects", {{"node.g + km", "node.f + km"}}, "g = node.f",
              "`node.f` holds the f of 'S', 5, and not its g, 0");
  expect_line("sorted_list", {{"(g + km + GUESS[other], g + km,", "(f + km + GUESS[other], f + km,"}},
              "fringe.append", "holds the f of 'S', 5, and not its g, 0");
  expect_line("scanned_list", {{"current.g + 1", "current.f + 1"}}, "child.g =", "`current.f` holds the f");
}

TEST_CASE("a wrong h is traced to its formula, its table or its argument") {
  expect_line("heap_grid",
              {{"abs(a[0] - b[0]) + abs(a[1] - b[1])", "(a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2"}},
              "return (a", "gives (2, 2) an h of 16");
  expect_line("heap_grid", {{"new + guess", "new + 3 * guess"}}, "heapq.heappush",
              "Without the factor of 3 it would be 4");
  expect_line("heap_grid",
              {{"abs(a[0] - b[0]) + abs(a[1] - b[1])", "(abs(a[0] - b[0]) + abs(a[1] - b[1])) / 10"}},
              "return (abs", "/ 10");
  expect_line("heap_grid", {{"guess((r, c), goal)", "guess(cell, goal)"}}, "heapq.heappush",
              "`guess(cell, goal)` is worked out for");
  expect_line("queue_class", {{"GUESS[other]", "GUESS[town]"}}, "pile.put(other",
              "`GUESS[town]` is worked out for");
  expect_line("scanned_list",
              {{"abs(child.position[0] - end[0]) + abs(child.position[1] - end[1])",
                "abs(current.position[0] - end[0]) + abs(current.position[1] - end[1])"}},
              "child.h =", "which was being expanded");
  expect_line("scanned_list",
              {{"abs(child.position[0] - end[0]) + abs(child.position[1] - end[1])",
                "(child.position[0] - end[0]) ** 2 + (child.position[1] - end[1]) ** 2"}},
              "child.h =", "gives (1, 1) an h of 26");
  expect_line("open_dict", {{"abs(p - q)", "(p - q) ** 2"}}, "total +=", "adds up `total` in `far`");
  expect_line("library_queue", {{"math.dist(n, goal)", "abs(n[0] - goal[0]) + abs(n[1] - goal[1])"}},
              "q.put((t", "that is not g");
  expect_line("queue_class", {{"\"C\": 4", "\"C\": 9"}}, "\"C\": 9",
              "gives 'C' an h of 9, where at most 5 is safe");
  expect_line("queue_class", {{"\"A\": 5", "\"A\": 7"}}, "\"A\": 7", "its neighbor 'B' has only 4");
  expect_line("heap_of_objects", {{"\"D\": 2", "\"D\": 8"}}, "\"D\": 8",
              "gives 'D' an h of 8, where at most 3");
  expect_line("top_level_set", {{"\"B\": 4", "\"B\": 11"}}, "\"B\": 11",
              "gives 'B' an h of 11, where at most 6");
}

TEST_CASE("a wrong order of a heap is traced to its entries or its calls") {
  expect_line("library_queue",
              {{"q.put((0, start))", "q.put(start, 0)"},
               {"q.get()[1]", "q.get()"},
               {"q.put((t + math.dist(n, goal), n))", "q.put(n, t + math.dist(n, goal))"}},
              "q.put(n", "ignores the priority");
  expect_line("library_queue", {{"import PriorityQueue", "import Queue"}, {"= PriorityQueue", "= Queue"}},
              "q = Queue", "gives its oldest entry");
  expect_line("heap_grid",
              {{"(guess(start, goal), 0, start)", "(start, guess(start, goal), 0)"},
               {"f, g, cell =", "cell, f, g ="},
               {"(new + guess((r, c), goal), new, (r, c))", "((r, c), new + guess((r, c), goal), new)"}},
              "heapq.heappush", "is not its f, 5, but (2, 2)");
  expect_line("heap_grid",
              {{"(guess(start, goal), 0, start)", "(0, guess(start, goal), start)"},
               {"f, g, cell =", "g, f, cell ="},
               {"(new + guess((r, c), goal), new, (r, c))", "(new, new + guess((r, c), goal), (r, c))"}},
              "heapq.heappush", "but its g");
  expect_line("heap_grid", {{"heapq.heappush(heap, ", "heap.append("}}, "heap.append",
              "This `append` changed `heap`");
  expect_line("heap_grid", {{"heapq.heappop(heap)", "heap.pop()"}}, "f, g, cell", "is filled by `heappush`");
  expect_line("heap_of_objects", {{"self.f < other.f", "self.f > other.f"}}, "return self.f",
              "`self.f > other.f`");
  expect_line("heap_of_objects", {{"self.f < other.f", "self.h < other.h"}}, "return self.h",
              "took 'E' (f = 8) before 'A' (f = 6)");
  expect_line("heap_of_objects", {{"                heapq.heapify(heap)\n", ""}}, "known.f",
              "lowered `known.f` to 6 while 'B' was in `heap`");
  expect_line("heap_of_objects", {{"                known.f = g + known.h\n", ""}}, "known.g",
              "its f stayed 9");
  expect_line("queue_class",
              {{"cost[other] = total", "is_new = other not in cost\n                cost[other] = total"},
               {"pile.put(other", "if is_new:\n                    pile.put(other"}},
              "if is_new", "kept the priority 9");
}

TEST_CASE("a wrong order of a list is traced to its scan, its sort or its pop") {
  expect_line("scanned_list", {{"item.f < current.f", "item.f > current.f"}}, "if item.f >",
              "`item.f > current.f`");
  expect_line("top_level_set", {{"min(", "max("}}, "town = max", "took 'C' (f = 10) before 'A' (f = 6)");
  expect_line("open_dict", {{", key=todo.get", ""}}, "spot = min", "With no `key`");
  expect_line("queue_class",
              {{"heapq.heappush(self.items, ", "self.items.append("},
               {"heapq.heappop(self.items)", "self.items.pop(0)"}},
              "return self.items.pop", "Nothing sorted `self.items`");
  expect_line("sorted_list", {{"        fringe.sort()\n", ""}}, "f, g, town", "Nothing sorted `fringe`");
  expect_line("sorted_list", {{"fringe.sort()", "sorted(fringe)"}}, "sorted(fringe)", "thrown away");
  expect_line("sorted_list", {{"pop(0)", "pop()"}}, "f, g, town", "puts the highest last");
  expect_line("sorted_list", {{"sort()", "sort(key=lambda e: e[2])"}}, "fringe.sort", "key=lambda e: e[2]");
  expect_line("sorted_list", {{"sort()", "sort(reverse=True)"}}, "fringe.sort", "reverse=True");
  expect_line("helper_test", {{"self.f < other.f", "self.h < other.h"}}, "return self.h",
              "is ordered by this `__lt__`");
}

TEST_CASE("a repeated expansion is traced to the closed test that failed") {
  expect_line("scanned_list", {{"        closed_list.append(current)\n", ""}}, "if child in closed_list",
              "no line adds anything to `closed_list`");
  expect_line("scanned_list",
              {{"            if child in closed_list:\n                continue",
                "            for closed in closed_list:\n                if child == closed:\n               "
                "     continue  #"}},
              "continue  #", "leaves only a round of the inner loop over `closed_list`");
  expect_line("scanned_list",
              {{"    def __eq__(self, other):\n        return self.position == other.position\n", ""},
               {"child == other", "child.position == other.position"},
               {"if child in", "if child.position in"}},
              "if child.position in", "It asks for a state");
  expect_line("scanned_list",
              {{"    def __eq__(self, other):\n        return self.position == other.position\n", ""},
               {"child == other", "child.position == other.position"}},
              "if child in closed", "`Node` has no `__eq__`");
}

TEST_CASE("the end of a search is traced to the line that ended it") {
  expect_line("queue_class",
              {{"pile.put(other, total + GUESS[other])",
                "pile.put(other, total + GUESS[other])\n                if other == goal:\n                  "
                "  return total"}},
              "if other == goal", "when 'G' was only a neighbor of 'B'");
  expect_line("top_level_set",
              {{"    waiting.remove(town)",
                "        if other == goal:\n            waiting = {town}\n            break\n    "
                "waiting.remove(town)"}},
              "if other == goal", "only a neighbor");
  expect_line(
      "sorted_list",
      {{"            fringe.append",
        "            if other == goal:\n                return path + [other]\n            fringe.append"}},
      "if other == goal", "before that node was taken from `fringe`");
  expect_line("top_level_set", {{"while waiting", "while goal not in g"}}, "while goal",
              "`goal not in g` became false");
  expect_line("heap_grid",
              {{"            return path[::-1]\n", ""},
               {"path = [cell]\n            while cell in back:\n                cell = back[cell]\n         "
                "       path.append(cell)",
                "found = g"},
               {"(2, 6)", "(3, 4)"}},
              "if cell == goal", "the search went on");
  expect_line("heap_grid",
              {{"[0, 1, 1, 1, 0, 1, 0]", "[0, 1, 1, 1, 0, 1, 1]"},
               {"[1, 1, 0, 1, 0, 0, 0]", "[1, 1, 0, 1, 0, 0, 1]"}},
              "while heap", "nothing left in `heap`");
}

TEST_CASE("a crash says what was empty or missing") {
  expect_line("top_level_set",
              {{"while waiting", "while True"},
               {"goal = \"S\", \"G\"", "goal = \"S\", \"X\""},
               {"\"G\": 0,", "\"G\": 0, \"X\": 0,"},
               {"\"E\": [", "\"X\": [],\n    \"E\": ["}},
              "town = min", "`waiting` was empty here");
  expect_line("heap_grid", {{"r < len(MAZE) and c < len(MAZE[0])", "r <= len(MAZE) and c <= len(MAZE[0])"}},
              "if MAZE", "c = 7");
  expect_line("queue_class",
              {{"search(\"S\", \"G\")", "search(\"S\", \"X\")"},
               {"\"G\": 0,", "\"G\": 0, \"X\": 0,"},
               {"\"E\": [", "\"X\": [],\n    \"E\": ["}},
              "path.append", "`came` has no key 'X'. That is the goal");
  expect_line("queue_class", {{"    \"D\": 2,\n", ""}}, "pile.put(other", "`GUESS` has no key 'D'");
  expect_line("heap_of_objects", {{"    def __lt__(self, other):\n        return self.f < other.f\n", ""}},
              "heapq.heappush", "items that have no order");
}

TEST_CASE("an illegal move is traced to the test or the loop that made it") {
  expect_line("scanned_list", {{"!= 0", "!= 0 and spot[0] > 0"}}, "if maze[",
              "let the move from (0, 3) to (0, 4) through");
  expect_line(
      "heap_grid",
      {{"    if r < 0 or c < 0:\n        return False\n", ""}, {"return r <", "return -2 < c and -2 < r <"}},
      "return -2", "let the move from (2, 0) to (2, -1) through");
  expect_line("heap_grid", {{"cell = back[cell]", "cell = back.get(back[cell], start)"}}, "while cell",
              "ran while `cell in back` held");
}

TEST_CASE("a search that is stepped until its dict is empty has finished") {
  const Debugged debugged = debug_planted("stepped_class", {{"q[1] < 8", "q[1] < 7"}});
  const Report& report = *debugged.report;
  CHECK_FALSE(report.run->cut_short());
  CHECK(faults_of(report) == "neighbor-skipped missed-path");
}

TEST_CASE("a wrong choice is blamed on the line that chose, and its effects on no line") {
  const SourceEdits keyless{{", key=self.open.get", ""}};
  expect_line("stepped_class", keyless, "p = min(", "With no `key`");
  const Debugged debugged = debug_planted("stepped_class", keyless);
  REQUIRE(faults_of(*debugged.report) == "pop-not-minimum suboptimal");
  CHECK_FALSE(debugged.report->findings[1].where);
  CHECK(moments_in("stepped_class").at(1)["values"]["p"] == "(4, 0)");
}

TEST_CASE("the parent's h is a fault, and a constant that is added to h is advice") {
  const Debugged of_parent = debug_planted("stepped_class", {{"self.h(q)", "self.h(p)"}});
  CHECK_HAS(faults_of(*of_parent.report), "h-overestimates");
  CHECK_HAS(of_parent.report->text_of(of_parent.report->findings.at(0).message), "may be passed over");
  const Debugged raised = debug_planted("stepped_class", {{"return abs", "return 1 + abs"}});
  CHECK_FALSE(raised.report->faulty());
  CHECK_HAS(raised.report->text_of(raised.report->findings.at(0).message), "The same amount");
}

TEST_CASE("an h that differs between two pushes of one node is a fault") {
  // B is pushed from S with h = 3, and then from A with h = 2.
  const JudgedProgram judged = judged_program(R"(import heapq
ROADS = {'S': {'A': 1, 'B': 4}, 'A': {'B': 1}, 'B': {'C': 1}, 'C': {'G': 1}, 'G': {}}
H = {'S': 3, 'A': 2, 'B': 2, 'C': 1, 'G': 0}
heap, cost = [(0, 'S')], {'S': 0}
while heap:
    _, town = heapq.heappop(heap)
    if town == 'G':
        break
    for other, km in ROADS[town].items():
        if cost[town] + km < cost.get(other, 99):
            cost[other] = cost[town] + km
            heapq.heappush(heap, (cost[other] + H[town], other))
)");
  CHECK(judged.fault() == "h-overestimates");
  CHECK_HAS(judged.words(), "B was pushed with two values of h");
}

TEST_CASE("a wrong g is told from the path's real cost, and traced to the test that raised it") {
  const Debugged debugged = debug_planted("weighted_grid", {{"new = cost[cur]", "new = pri"}});
  CHECK_HAS(debugged.report->text_of(debugged.report->summary()), "the path really costs 12");
  expect_line("weighted_grid", {{"new < cost[nxt]", "new > cost[nxt]"}}, "if nxt not in cost", "when it had");
}

TEST_CASE("a node that was pushed once and never removed is not said to have a second entry") {
  const Scratch scratch;
  const std::string path = scratch.file("main.py", R"(
edges = [('K', 'L', 3), ('K', 'M', 5), ('K', 'N', 16), ('K', 'P', 13), ('L', 'M', 3), ('M', 'R', 5)]
h = {'K': 7, 'L': 7, 'M': 5, 'N': 8, 'P': 8, 'R': 0}
opened, closed, g = {'K'}, set(), {'K': 0}
while opened:
    x = min(opened, key=lambda k: (g[k] + h[k], k))
    if x == 'R':
        break
    for a, b, w in edges:
        if a == x and (b not in g or g[x] + w < g[b]):
            g[b] = g[x] + w
            opened.add(b)
            closed.discard(b)
    closed.add(x)
)");
  const Debugged debugged = debug_program({.program = path, .python = test_python()});
  REQUIRE_MESSAGE(debugged.report, debugged.why_not);
  REQUIRE(faults_of(*debugged.report) == "endless");
  CHECK_HAS(debugged.report->findings.front().at_line, "nothing had removed it");
}

TEST_CASE("a step has its values, the lines that ran, and the neighbors that it passed over") {
  // The start is (2, 1). It pushes (2, 2) and (2, 0), and has walls below and above it.
  const std::vector<Json> moments = moments_in("heap_grid");
  const Json& pop = moments.at(1);
  CHECK(pop["values"] == Json{{"cell", "(2, 1)"}, {"f", "5"}, {"g", "0"}});
  const Json& ran = pop["ran"]["heap_grid.py"];
  CHECK(std::count(ran.begin(), ran.end(), planted_line("heap_grid", "new = g + 1")) == 1);
  CHECK(std::count(ran.begin(), ran.end(), planted_line("heap_grid", "return False")) == 0);
  REQUIRE(pop["passed"].size() == 2);
  CHECK(pop["passed"][0] == Json{{"node", "(3, 1)"},
                                 {"file", "heap_grid.py"},
                                 {"line", planted_line("heap_grid", "if MAZE[r][c]")},
                                 {"values", {{"r", "3"}, {"c", "1"}}}});
  CHECK(pop["passed"][1]["node"] == "(1, 1)");

  const Json& push = moments.at(2)["values"];
  CHECK(push["cell"] == "(2, 1)");
  CHECK(push["new"] == "1");
  CHECK(push["best[r, c]"] == "1");
  CHECK(push.size() <= 6);
}

TEST_CASE("a route that is no cheaper is passed over with the two costs that were compared") {
  // S pushes its four neighbors, and then A is taken, which offers S a g of 2.
  const std::vector<Json> moments = moments_in("queue_class");
  CHECK(moments.at(6)["values"] == Json{{"town", "'A'"}});
  CHECK(moments.at(6)["ran"].contains("pile.py"));
  CHECK(moments.at(6)["passed"].at(0)["node"] == "'S'");
  CHECK(moments.at(6)["passed"].at(0)["values"]["total"] == "2");
  // B is taken next, and offers A a g of 3.
  CHECK(moments.at(9)["passed"].at(1)["values"] ==
        Json{{"other", "'A'"}, {"total", "3"}, {"cost[other]", "1"}});
  CHECK(moments.at(7)["values"].begin().key() == "other");
}

#endif
