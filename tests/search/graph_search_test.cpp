// The searches on graphs: against the model's runs, with several goals, and as tree searches.
#include <fstream>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "record/open_list.hpp"
#include "search/run.hpp"
#include "search/search.hpp"
#include "support/graphs.hpp"

using namespace starstep;

namespace {

Problem problem_of_model(const nlohmann::json& model) {
  GraphParts parts;
  Notes notes;
  const auto text = [](const nlohmann::json& value) { return value.get<std::string>(); };
  for (const auto& edge : model["edges"])
    parts.join(text(edge[0]), text(edge[1]), parse_decimal(text(edge[2]), notes), edge[3].get<bool>());
  for (const auto& h : model["h"]) parts.set_h(parts.names.add(text(h[0])), parse_decimal(text(h[1]), notes));
  const auto graph = std::make_shared<const Graph>(std::move(parts));
  NodeEnds ends{graph->named(text(model["start"]))};
  for (const auto& goal : model["goals"]) ends.goals.push_back(graph->named(text(goal)));
  Settings settings;
  set_flags(settings, text(model["flags"]));
  return {graph, settings, ends};
}

std::string events_as_modeled(const Record& record) {
  std::string events;
  const auto add = [&](const char* event, PushId id) {
    const Row row = record.row(id);
    events += fmt::format("{}{} {} {} {} {}", events.empty() ? "" : ";", event, record.space().name(row.node),
                          format_number(row.g, 6), format_number(row.h, 6),
                          row.parent ? record.space().name(*row.parent) : "-");
  };
  for (Step step = 0; step <= record.steps(); ++step) {
    if (step > 0) add("pop", record.taken(step));
    for (const PushId id : record.pushes_of(step))
      add(record.kind(id) == PushKind::New ? "push" : "update", id);
  }
  return events;
}

}  // namespace

TEST_CASE(
    "on named graphs, under every setting, a search has the events, the path and the cost of the model") {
  std::ifstream lines(sample_path("model-runs-named-graphs.jsonl"));
  Search search;
  int runs = 0;
  for (std::string line; std::getline(lines, line); ++runs) {
    CAPTURE(line);
    const nlohmann::json model = nlohmann::json::parse(line);
    Run run(problem_of_model(model));
    run.finish();
    const Record& record = run.record();
    REQUIRE(events_as_modeled(record) == model["events"].get<std::string>());
    std::vector<std::string> path;
    for (const Node node : run.path()) path.push_back(record.space().name(node));
    CHECK(path == model["path"].get<std::vector<std::string>>());
    CHECK(format_number(record.space().value(run.cost()), 6) == model["cost"].get<std::string>());

    CHECK(search.solve(run.problem()) == run.found());
    CHECK(search.path() == run.path());
    CHECK(search.cost() == run.cost());
    CHECK(search.expansions() == record.steps());

    // The record is read as it was written: each step takes the first of the list, and its trials make its
    // pushes.
    for (Step step = 1; step <= record.steps(); ++step) {
      const OpenList open{View(record, step - 1)};
      REQUIRE(open.size() == record.open_size(step - 1));
      CHECK(open[0] == record.taken(step));
      CHECK(std::ranges::count_if(trials_of(record, step), &Trial::pushed) ==
            std::ssize(record.pushes_of(step)));
    }
    if (run.found()) CHECK(View(record, record.steps()).route_to(run.path().back()) == run.path());
  }
  CHECK(runs >= 300);
}

TEST_CASE("with several goals, each search that promises the cheapest path reaches the nearest") {
  Random random(3001);
  Search search;
  int found = 0;
  for (int round = 0; round < rounds(1500); ++round) {
    const auto graph =
        seeded_graph(random, random.between(4, 14), 6, round % 2 == 0 ? Decimal::kOne : 100'001);
    const std::string flags =
        fmt::format("algorithm={} heuristic={} ties={} landmarks={}",
                    random.pick(std::array{"astar", "dijkstra", "bidirectional", "ida"}),
                    random.pick(std::array{"auto", "zero", "landmarks", "perfect"}),
                    random.pick(std::array{"newest", "oldest", "name"}), 1 + round % 3);
    CAPTURE(round);
    CAPTURE(flags);
    Run run(brief_problem(graph, random.pick(std::array{"0 1", "0 1 2", "0 3 2 1 2", "0 1 0"}), flags));
    run.finish();
    const Problem& problem = run.problem();
    const Cost truth = costs_to_goals(*graph, problem.goals())[graph->index(problem.start())];
    REQUIRE((run.found() ? run.cost() : -1) == truth);
    CHECK(optimal_cost(problem, search).value_or(-1) == truth);
    if (!run.found()) continue;
    ++found;
    CHECK(run.path().front() == problem.start());
    CHECK(problem.is_goal(run.path().back()));
    CHECK(graph->route_cost(run.path()) == truth);
  }
  CHECK(found > rounds(1500) / 2);
}

TEST_CASE("a tree search that cannot end stops at its limit, and says what would end it") {
  const Problem problem =
      brief_problem(brief_graph("S>S 0, S>S 0, S>S 0, S>S 0, S>G 1"), "S G", "repeats=keep");
  // Each step pushes five, after the start.
  const char* const why =
      "the tree search was stopped after 200,000 steps, because its record is full at the limit of 1,000,000 "
      "pushes; routes that run in a circle can keep it from ever ending, so set repeats to no-cycles or "
      "prune";
  CHECK(error_of([&] { Search().solve(problem); }) == why);
  Run run(problem);
  CHECK(error_of([&] { run.finish(); }) == why);
  CHECK(run.record().pushes() == 1'000'001);
}

TEST_CASE("tree search finds a cycle far up a long route") {
  // A chain, in which each node also leads back to the one at half its depth.
  std::string edges;
  for (int node = 0; node < 500; ++node)
    edges += fmt::format("{0}>{1} 1, {0}>{2} 1, ", node, node + 1, node / 2);
  Run run(brief_problem(brief_graph(edges), "0 500", "repeats=no-cycles"));
  run.finish();
  CHECK(run.record().pushes() == 501);
}

TEST_CASE("the searches that need one route to each node refuse to be tree searches") {
  const auto graph = brief_graph("S>G 1");
  for (const char* const flags : {"algorithm=ida repeats=keep", "algorithm=bidirectional repeats=no-cycles"})
    CHECK_HAS(error_of([&] { brief_problem(graph, "S G", flags); }),
              "cannot be a tree search; set repeats to prune");
}

TEST_CASE("under ties by name, IDA* takes the first name first") {
  Run run(brief_problem(brief_graph("S>B 1, S>A 1, S>C 1, A>G 1, B>G 1, C>G 1"), "S G",
                        "algorithm=ida ties=name"));
  run.finish();
  CHECK(run.problem().space().name(run.path()[1]) == "A");
}
