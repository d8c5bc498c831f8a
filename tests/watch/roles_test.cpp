// Which collection is the open list, which part of an entry the state, and which numbers g and h.
#include <fmt/ranges.h>

#include <set>

#include "base/text.hpp"
#include "support/watching.hpp"
#include "watch/followed.hpp"
#include "watch/judging.hpp"

namespace starstep {
namespace {

// A* takes S, A, C, B and G, in that order. B is first reached for 5, and then from C for 3.
constexpr std::string_view kRoads = R"(
import heapq
ROADS = {'S': {'A': 1, 'B': 5}, 'A': {'C': 1, 'G': 9}, 'C': {'B': 1}, 'B': {'G': 2}, 'G': {}}
GUESS = {'S': 4, 'A': 3, 'B': 2, 'C': 3, 'G': 0}
)";
constexpr std::string_view kStory =
    "push S 0, pop S 0, push A 1, push B 5, pop A 1, push C 2, push G 10, pop C 2, update B 3, pop B 3, "
    "update G 5, "
    "pop G 5";

constexpr std::string_view kWithHeap = R"(
def find(start, goal):
    waiting, best = [(0, start)], {start: 0}
    while waiting:
        _, here = heapq.heappop(waiting)
        if here == goal:
            return best[here]
        for there, price in ROADS[here].items():
            paid = best[here] + price
            if there not in best or paid < best[there]:
                best[there] = paid
                heapq.heappush(waiting, (paid + GUESS[there], there))
find('S', 'G')
)";

struct FollowedProgram {
  Tape tape;
  Following following;

  explicit FollowedProgram(std::string_view source, const SearchChoice& choice = {})
      : tape(watched(std::string(kRoads) + std::string(source))), following(follow_search(tape, choice)) {}

  const Followed& search() const {
    REQUIRE_MESSAGE(following.search, following.why_not);
    return *following.search;
  }
  std::string name(StateId state) const {
    return replace_all(tape.data.shown(search().states[state]), "'", "");
  }
  /// Each event with its g.
  std::string story() const {
    std::vector<std::string> events;
    for (const SeenEvent& event : search().events) {
      const char* const act = event.act == Act::Pop ? "pop" : event.act == Act::Push ? "push" : "update";
      events.push_back(fmt::format("{} {} {}", act, name(event.state), event.g.value_or(-1)));
    }
    return fmt::to_string(fmt::join(events, ", "));
  }
};

TEST_CASE("one search is read alike from every kind of open list") {
  const std::vector<std::pair<std::string, std::string_view>> programs{{"waiting", kWithHeap},
                                                                       {"rest", R"(
def find(start, goal):
    rest, best = [start], {start: 0}
    while rest:
        here = sorted(rest, key=lambda n: best[n] + GUESS[n])[0]
        if here == goal:
            return
        others = []
        for n in rest:
            if n != here:
                others.append(n)
        rest = others
        for there, price in ROADS[here].items():
            if there not in best:
                rest.append(there)
            if best[here] + price < best.get(there, 99):
                best[there] = best[here] + price
find('S', 'G')
)"},
                                                                       {"later", R"(
def find(start, goal):
    later, best = [], {start: 0}
    here = start
    while here != goal:
        for there, price in ROADS[here].items():
            if best[here] + price < best.get(there, 99):
                best[there] = best[here] + price
                heapq.heappush(later, (best[there] + GUESS[there], there))
        _, here = heapq.heappop(later)
find('S', 'G')
)"},
                                                                       {"routes", R"(
def worth(route):
    paid = 0
    for town, price in route:
        paid += price
        total = paid + GUESS[town]
    return total
def find(start, goal):
    routes = [[(start, 0)]]
    while routes:
        routes.sort(key=worth)
        route = routes.pop(0)
        if route[-1][0] == goal:
            return
        for step in ROADS[route[-1][0]].items():
            routes.append(route + [step])
find('S', 'G')
)"},
                                                                       {"lit", R"(
lit, best = dict.fromkeys(ROADS, False), {'S': 0}
lit['S'] = True
while True:
    here = min((n for n in ROADS if lit[n]), key=lambda n: best[n] + GUESS[n])
    if here == 'G':
        break
    for there, price in ROADS[here].items():
        if best[here] + price < best.get(there, 99):
            best[there] = best[here] + price
            lit[there] = True
    lit[here] = False
)"},
                                                                       {"best", R"(
def find(start, goal):
    todo, best = set(ROADS), dict.fromkeys(ROADS, float('inf'))
    best[start] = 0
    while todo:
        here = min(sorted(todo), key=lambda n: best[n] + GUESS[n])
        todo.remove(here)
        if here == goal:
            return
        for there, price in ROADS[here].items():
            if best[here] + price < best[there]:
                best[there] = best[here] + price
find('S', 'G')
)"},
                                                                       {"self.row", R"(
class Stop:
    __slots__ = ('town', 'paid', 'before')
    def __init__(self, town, paid, before):
        self.town, self.paid, self.before = town, paid, before
    def __lt__(self, other):
        return self.paid + GUESS[self.town] < other.paid + GUESS[other.town]
class Walk:
    def __init__(self):
        self.row, self.done = [Stop('S', 0, None)], False
    def step(self):
        self.row.sort()
        stop = self.row.pop(0)
        self.done = stop.town == 'G'
        for there, price in ROADS[stop.town].items():
            self.row.append(Stop(there, stop.paid + price, stop))
walk = Walk()
while not walk.done:
    walk.step()
)"}};
  for (const auto& [list, source] : programs) {
    INFO(list);
    const FollowedProgram program(source);
    CHECK(program.story() == kStory);
    CHECK(program.search().roles.open_list == list);
    CHECK(program.search().order == SeenOrder::Sum);
    REQUIRE(program.search().goal != kNoState);
    CHECK(program.name(program.search().goal) == "G");
    CHECK(program.search().has_ended);
  }
}

TEST_CASE("each push has its parent, its h, the cost of its move and its line") {
  const FollowedProgram program(kWithHeap);
  const SeenEvent& lowered = program.search().events[8];
  CHECK(program.name(lowered.parent) == "C");
  CHECK(lowered.h == 2);
  CHECK(lowered.cost == 1);
  CHECK(lowered.where == SourceLine{"main.py", 16});
  CHECK(program.search().roles.g == "best[there]");
  CHECK(program.search().roles.h == "GUESS[there]");
}

TEST_CASE("the order is the one that the priorities show") {
  const auto order_with = [](std::string_view priority) {
    return FollowedProgram(replace_all(std::string(kWithHeap), "paid + GUESS[there]", priority))
        .search()
        .order;
  };
  CHECK(order_with("paid") == SeenOrder::G);
  CHECK(order_with("sum([paid, GUESS[there]])") == SeenOrder::Sum);
  // It looks for cheaper routes, as only an A* would.
  CHECK(order_with("GUESS[there]") == SeenOrder::Sum);
  const std::string greedy = replace_all(replace_all(std::string(kWithHeap), " or paid < best[there]", ""),
                                         "paid + GUESS[there]", "GUESS[there]");
  CHECK(FollowedProgram(greedy).search().order == SeenOrder::H);
}

TEST_CASE("f is not taken for g where g soon passes the first f") {
  // The goal lies two cells from the start, behind a long wall.
  const FollowedProgram program(R"(
waiting, seen = [(0, 0, (0, 0))], {(0, 0)}
while waiting:
    f, g, (x, y) = heapq.heappop(waiting)
    if (x, y) == (2, 0):
        break
    for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= a < 3 and 0 <= b < 60 and (a != 1 or b == 59) and (a, b) not in seen:
            seen.add((a, b))
            cost = g + 1
            guess = abs(a - 2) + b
            heapq.heappush(waiting, (cost + guess, cost, (a, b)))
)");
  CHECK(program.search().order == SeenOrder::Sum);
  CHECK(program.search().events.back().g == 59 + 2 + 59);
}

TEST_CASE("g and h are those that an object is given, even after its push") {
  const FollowedProgram program(R"(
class Stop:
    def __init__(self, town):
        self.town, self.paid, self.left = town, 0, 0
    def __lt__(self, other):
        return self.paid + self.left < other.paid + other.left
waiting = [Stop('S')]
while waiting:
    stop = heapq.heappop(waiting)
    if stop.town == 'G':
        break
    for there, price in ROADS[stop.town].items():
        child = Stop(there)
        heapq.heappush(waiting, child)
        child.paid, child.left = stop.paid + price, GUESS[there]
    heapq.heapify(waiting)
)");
  CHECK(program.story() == kStory);
}

TEST_CASE("a long preparation inside the search's function is left off the tape") {
  const FollowedProgram program(replace_all(std::string(kWithHeap), "    waiting, best =",
                                            "    for i in range(400_000): spare = i\n    waiting, best ="));
  CHECK(!program.tape.gaps.empty());
  CHECK(program.story() == kStory);
}

TEST_CASE("a g that is written over with a higher one is a fault, though its node is never taken") {
  // X is reached for 7, and then from A for 10. The route through A and C costs 3.
  const std::string source =
      "import heapq\nROADS = {'S': {'A': 1, 'X': 7}, 'A': {'X': 9, 'C': 1}, 'C': {'G': 1}, 'X': {}, 'G': "
      "{}}\n"
      "GUESS = {'S': 3, 'A': 2, 'C': 1, 'X': 5, 'G': 0}" +
      std::string(kWithHeap);
  CHECK(judged_program(source).fault().empty());
  CHECK(judged_program(source, {{"there not in best or paid < best[there]", "True"}}).fault() ==
        "improvement-ignored");
}

TEST_CASE("a dict that a method fills is an open list too") {
  const FollowedProgram program(R"(
class Walk:
    def offer(self, town, paid):
        if paid < self.best.get(town, 99):
            self.best[town] = paid
            self.ahead[town] = paid + GUESS[town]
    def run(self):
        self.ahead, self.best, here = {}, {'S': 0}, 'S'
        while here != 'G':
            for there, price in ROADS[here].items():
                self.offer(there, self.best[here] + price)
            here = min(self.ahead, key=self.ahead.get)
            del self.ahead[here]
Walk().run()
)");
  CHECK(program.story() == kStory);
}

TEST_CASE("a parent that is not stored with a lower g stays what it was") {
  const FollowedProgram program(replace_all(
      replace_all(
          std::string(kWithHeap), "                best[there] = paid\n",
          "                if there not in best: came[there] = here\n                best[there] = paid\n"),
      "def find", "came = {}\ndef find"));
  CHECK(program.name(program.search().events[8].parent) == "S");
}

TEST_CASE("the last search is followed, unless another is asked for") {
  const std::string source = std::string(kWithHeap) + "find('A', 'B')\n";
  const FollowedProgram last(source);
  CHECK(last.following.searches == 2);
  CHECK(last.name(0) == "A");
  CHECK(FollowedProgram(source, {1}).story() == kStory);
  CHECK(FollowedProgram(source, {3}).following.why_not == "There is no search 3: the program ran 2.");
  CHECK(FollowedProgram(source, {{}, "best"}).following.why_not ==
        "`best` was not seen as an open list. --open-list takes `waiting`.");
}

TEST_CASE("a search from both ends is not guessed at") {
  constexpr std::string_view kSource = R"(
def meet():
    left, right, from_left, from_right = [(0, 0)], [(0, 20)], {0: 0}, {20: 0}
    while not from_left.keys() & from_right.keys():
        _, a = heapq.heappop(left)
        for n in (a - 1, a + 1):
            if n not in from_left:
                from_left[n] = from_left[a] + 1
                heapq.heappush(left, (from_left[n] + abs(20 - n), n))
        _, b = heapq.heappop(right)
        for n in (b - 1, b + 1):
            if n not in from_right:
                from_right[n] = from_right[b] + 1
                heapq.heappush(right, (from_right[n] + abs(n), n))
meet()
)";
  const FollowedProgram asked(kSource);
  CHECK(!asked.following.search);
  CHECK(std::set(asked.following.candidates.begin(), asked.following.candidates.end()) ==
        std::set<std::string>{"left", "right"});
  const FollowedProgram chosen(kSource, {{}, "right"});
  CHECK(chosen.name(0) == "20");
  CHECK(!chosen.search().has_ended);
}

TEST_CASE("a snake's body and the route of a recursive search are no open lists") {
  const FollowedProgram program(R"(
body = [(0, 0)]
for i in range(1, 30):
    body.append((i, i % 3))
    body.pop(0)
body = [(0, 0), (1, 1), (2, 2)]
body = [(y, x + 1) for x, y in body]
route = ['S']
def visit():
    for there in ROADS[route[-1]]:
        route.append(there)
        visit()
        route.pop()
visit()
)");
  CHECK(program.following.searches == 0);
}

TEST_CASE("a search with no closed list is endless only if it can reach nothing new") {
  const auto is_endless = [](std::string_view goal_cost) {
    const Scratch scratch;
    // It goes back and forth between two nodes until g passes the cost of the edge to the goal, if there is
    // one.
    const std::string path = scratch.file("main.py", replace_all(R"(
import heapq
edges = {'a': [('b', 1), ('c', 2)GOAL], 'b': [('a', 1)], 'c': [('a', 1)], 'goal': []}
waiting = [(0, 'a')]
for _ in range(20_000):
    g, here = heapq.heappop(waiting)
    if here == 'goal':
        break
    for there, price in edges[here]:
        heapq.heappush(waiting, (g + price, there))
)",
                                                                 "GOAL", goal_cost));
    Tape tape = watched_file(path, "", std::chrono::seconds(60), 100'000);
    const Following following = follow_search(tape, {});
    REQUIRE(following.search);
    CHECK(tape.is_full);
    return following.search->is_endless;
  };
  CHECK(is_endless(""));
  CHECK(!is_endless(", ('goal', 99)"));
}

}  // namespace
}  // namespace starstep
