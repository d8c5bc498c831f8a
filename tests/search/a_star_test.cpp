// The textbook's A* against the tuned loops, and each search over a Space on graphs.
#include <fstream>
#include <nlohmann/json.hpp>

#include "record/open_list.hpp"
#include "search/algorithms.hpp"
#include "search/run.hpp"
#include "search/search.hpp"
#include "support/graphs.hpp"
#include "support/named_space.hpp"
#include "support/support.hpp"

using namespace starstep;

namespace {

/// All that can be read of one step: its pop, its pushes, each neighbor's verdict, and the open list in
/// order.
std::string all_of_step(const Record& record, Step step) {
  std::string text;
  const auto add = [&](const char* what, PushId id) {
    const Row row = record.row(id);
    text += fmt::format("{} {} g {} h {} f {} from {} kind {}\n", what, record.space().name(row.node), row.g,
                        row.h, row.f, row.parent ? record.space().name(*row.parent) : "-",
                        static_cast<int>(record.kind(id)));
  };
  if (step > 0) add("pop", record.taken(step));
  for (const PushId id : record.pushes_of(step)) add("push", id);
  for (const Trial& trial : trials_of(record, step))
    text += fmt::format("try {} {} {}\n", record.space().name(trial.node), static_cast<int>(trial.verdict),
                        trial.g);
  const OpenList open{View(record, step)};
  for (std::size_t place = 0; place < open.size(); ++place)
    text += record.space().name(record.node(open[place])) + " ";
  return text;
}

void check_against_textbook(const Run& tuned) {
  const std::shared_ptr<Stepper> textbook = make_a_star();
  Record record(tuned.problem().shared_space(), textbook);
  textbook->begin(tuned.problem(), &record);
  Outcome outcome = Outcome::Running;
  while (outcome == Outcome::Running) outcome = textbook->advance(7);

  REQUIRE(record.steps() == tuned.record().steps());
  for (Step step = 0; step <= record.steps(); ++step)
    REQUIRE(all_of_step(record, step) == all_of_step(tuned.record(), step));
  CHECK((outcome == Outcome::Found ? textbook->path() : Route()) == tuned.path());
  if (tuned.found()) CHECK(textbook->cost_of(textbook->path()) == tuned.cost());
}

}  // namespace

TEST_CASE("on a grid the textbook's A* gives every event that the tuned loop gives") {
  Random random(2901);
  std::set<Algorithm> algorithms;
  std::size_t reopenings = 0;
  for (int round = 0; round < 240; ++round) {
    Document document = round % 4 == 0   ? random_other_grid(random, 9)
                        : round % 4 == 1 ? random_reopening(random)
                        : round % 8 == 2 ? random_map(random, 9)
                                         : random_search(random, 9);
    const Problem problem = problem_of(document);
    REQUIRE((stepper_maker(problem) == make_tuned_a_star));
    Run tuned(problem);
    tuned.finish();

    CAPTURE(round);
    check_against_textbook(tuned);
    algorithms.insert(problem.settings().algorithm);
    reopenings += tuned.record().reopenings().size();
  }
  CHECK(algorithms.size() == 4);
  CHECK(reopenings > 0);
}

TEST_CASE("on a graph the textbook's A* gives every event that the tuned loops give") {
  Random random(3002);
  // One run and one search take all the problems, so that what each leaves behind is tried too.
  Run tuned(brief_problem(brief_graph("S>G 1"), "S G"));
  Search search;
  std::map<StepperMaker, int> uses;
  for (int round = 0; round < rounds(600); ++round) {
    const auto graph = seeded_graph(random, round % 8 < 4 ? 30 : random.between(4, 40),
                                    random.pick(std::array{1, 5, 70, 3000}),
                                    random.pick(std::array{1, 250'000, 300'007, 1'000'000}));
    const std::string flags =
        round % 3 == 0
            ? "algorithm=dijkstra"
            : fmt::format("algorithm={} heuristic={} weight={} ties={} on-better={} stop-at={}",
                          random.pick(std::array{"astar", "astar", "dijkstra", "greedy", "bfs"}),
                          random.pick(std::array{"table", "table", "auto", "zero", "perfect"}),
                          random.pick(std::array{"1", "1", "2.5"}),
                          random.pick(std::array{"newest", "oldest", "lower-h", "higher-h", "name"}),
                          random.pick(std::array{"update", "reopen", "ignore"}),
                          random.pick(std::array{"pop", "push"}));
    CAPTURE(round);
    CAPTURE(flags);
    tuned.restart(brief_problem(graph, round % 2 == 0 ? "0 1" : "0 3 1 2", flags));
    while (!tuned.done()) tuned.advance(1 + round % 5);
    check_against_textbook(tuned);
    search.solve(tuned.problem());
    CHECK(search.path() == tuned.path());
    CHECK(search.cost() == tuned.cost());
    CHECK(search.expansions() == tuned.record().steps());
    ++uses[stepper_maker(tuned.problem())];
  }
  CHECK(uses[make_ring_dijkstra] > rounds(600) / 4);
  CHECK(uses[make_graph_a_star] > rounds(600) / 4);
}

TEST_CASE("on graphs each search gives the events, the path and the cost of the model") {
  std::ifstream lines(sample_path("model-runs-graphs.jsonl"));
  int runs = 0;
  for (std::string line; std::getline(lines, line); ++runs) {
    const nlohmann::json model = nlohmann::json::parse(line);
    std::vector<NamedSpace::Arc> arcs;
    for (const std::string arc : model["edges"]) arcs.push_back({arc[0], arc[1], arc[2] - '0'});
    const auto space = std::make_shared<NamedSpace>(model["nodes"], arcs);
    Settings settings;
    set_flags(settings, model["flags"].get<std::string>());
    Run run(Problem(space, settings, {(*space)['a'], (*space)['b']}, model["h"].get<std::vector<Cost>>()));
    run.finish();

    const Record& record = run.record();
    std::string events;
    for (Step step = 0; step <= record.steps(); ++step) {
      if (step > 0) events += fmt::format("-{} ", space->name(record.node(record.taken(step))));
      for (const PushId id : record.pushes_of(step))
        events += fmt::format("+{}{} ", space->name(record.node(id)), record.g(id));
    }
    CAPTURE(line);
    CHECK(events == model["events"].get<std::string>());
    CHECK(space->spelled(run.path()) == model["path"].get<std::string>());
    CHECK(run.cost() == model["cost"].get<Cost>());
  }
  CHECK(runs == 200);
}

TEST_CASE("on graphs with one-way edges, bidirectional search and IDA* find the cheapest path") {
  Random random(2902);
  int found = 0;
  for (int round = 0; round < 400; ++round) {
    const auto space = random_space(random);
    const std::vector<Cost> truth = space->costs_to('b');
    // A share of the true cost, rounded down, is consistent. A node that cannot reach the goal gets the
    // highest.
    std::vector<Cost> h = truth;
    for (Cost& one : h) one = (one < 0 ? std::ranges::max(truth) : one) * (round % 3) / 2;
    Settings settings;
    settings.algorithm = round % 2 == 0 ? Algorithm::Bidirectional : Algorithm::Ida;
    Run run(Problem(space, settings, {(*space)['a'], (*space)['b']}, h));
    run.finish();
    CAPTURE(round);
    REQUIRE((run.found() ? run.cost() : -1) == truth[0]);
    for (std::size_t i = 1; i < run.path().size(); ++i)
      CHECK(space->has_edge(run.path()[i - 1], run.path()[i]));
    found += run.found() ? 1 : 0;
  }
  CHECK(found > 150);
}

TEST_CASE("what follows straight lines over cells is refused on another space") {
  const auto space = std::make_shared<NamedSpace>("ab", std::vector<NamedSpace::Arc>{{'a', 'b', 1}});
  for (const char* const flags : {"algorithm=jps", "algorithm=theta", "ties=straight-line"}) {
    Settings settings;
    set_flags(settings, flags);
    CHECK_HAS(error_of([&] { Problem(space, settings, {(*space)['a'], (*space)['b']}, {0, 0}); }),
              "needs a grid");
  }
}
