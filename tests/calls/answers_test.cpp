// What a function returns or prints is judged, in each of its forms.
#include "calls/callee.hpp"
#include "calls/functions.hpp"
#include "io/maps/formats.hpp"
#include "io/maps/import.hpp"

namespace starstep {
namespace {

TestResult returning(std::string_view answer, std::string_view example = kWideExample) {
  return tested_source(edited(kGridFunction, {"return path[::-1]", answer}, example));
}

TEST_CASE("actions are followed, whatever they are called") {
  constexpr std::string_view kMoves =
      "return ''.join({(1, 0): 'v', (-1, 0): 'n', (0, 1): 'o', (0, -1): 'w'}[a[0] - b[0], a[1] - b[1]] for "
      "a, b in zip(path, path[1:]))";
  const TestResult right = returning(fmt::format("{}[::-1]", kMoves));
  CHECK(outcome_of(right) == "ok");
  CHECK(right.call.ends_with("it returns a list of actions."));
  CHECK(returning(fmt::format("{}[::-1][:12]", kMoves)).verdict() == Ruling::Faulty);
  CHECK(returning(kMoves).verdict() == Ruling::Faulty);
}

TEST_CASE("a path that lacks its goal, or that is the list of visits, is a fault") {
  CHECK(outcome_of(returning("return path[:0:-1]")).starts_with("wrong-endpoints"));
  CHECK(tested_source(edited(kGridFunction, {"set()", "[]", "closed.add", "closed.append",
                                             "return path[::-1]", "return closed + [goal]"}))
            .verdict() == Ruling::Faulty);
}

TEST_CASE("a cost that is not its path's is a fault, and a count is no cost") {
  CHECK(outcome_of(returning("return path[::-1], len(path), len(closed)")) == "ok");
  CHECK(outcome_of(returning("return path[::-1], len(path)",
                             fmt::format("route, cost = {}", kWideExample))) == "cost-mismatch:11");
  CHECK(outcome_of(returning("return path[::-1], min(g[goal], 12)")) == "cost-mismatch:11");
  CHECK(outcome_of(tested_source(edited(kGraphFunction, {"return path, g", "return path, g + h[start]"}))) ==
        "cost-mismatch:7");
  CHECK(outcome_of(returning("print('Path:', path[::-1]); print('Steps:', min(g[goal], 12)); return"))
            .starts_with("cost-mismatch"));
}

TEST_CASE("a document of a wrong cost gives the same finding") {
  const TestResult result = returning("return path[::-1], min(g[goal], 12)");
  REQUIRE(result.failure() != nullptr);
  Notes notes;
  const Scratch scratch;
  write_file(scratch.path("bug.starstep"), write_starstep(result.failure()->document({})));
  const Report report = report_on(load_document(scratch.path("bug.starstep"), notes), unwatched());
  REQUIRE(report.faulty());
  CHECK(report.text_of(report.findings.front().message)
            .starts_with("It gives 12 as the cost, but its path costs 1"));
}

TEST_CASE("a start that is the goal may be told at once, but not as no path") {
  const auto guarded = [](std::string_view guard) {
    return outcome_of(tested_source(
        edited(kGridFunction, {"goal):\n", fmt::format("goal):\n    if start == goal: {}\n", guard)},
               kWideExample)));
  };
  CHECK(guarded("return []") == "ok");
  CHECK(guarded("print('You are there'); return") == "ok");
  CHECK(guarded("return None") == "missed-path:3");
}

TEST_CASE("a search over a problem of Russell and Norvig's kind gets one") {
  constexpr std::string_view kSource = R"(import heapq
def astar_search(problem, h=None):
    h = h or problem.h
    heap, best = [(0, 0, problem.initial, [])], {problem.initial: 0}
    while heap:
        _, g, state, plan = heapq.heappop(heap)
        if problem.goal_test(state):
            return plan
        for action in problem.actions(state):
            child = problem.result(state, action)
            cost = problem.path_cost(g, state, action, child)
            if child not in best or cost < best[child]:
                best[child] = cost
                heapq.heappush(heap, (cost + h(child), cost, child, plan + [action]))
)";
  CHECK(outcome_of(tested_source(kSource)) == "ok");
  CHECK(tested_source(edited(kSource, {"plan + [action]", "[action] + plan"})).verdict() == Ruling::Faulty);
  CHECK(tested_source(edited(kSource, {" or cost < best[child]", ""})).verdict() == Ruling::Faulty);
}

}  // namespace
}  // namespace starstep
