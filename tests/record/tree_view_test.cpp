// A record in which a node has several open pushes.
#include "record/breakpoints.hpp"
#include "record/open_list.hpp"
#include "search/run.hpp"
#include "support/graphs.hpp"

using namespace starstep;

TEST_CASE(
    "in a tree search a node shows the entry just taken, or else its first open one, or else its last") {
  // By hand: S; A 1; C 2 by A; B 3; C 4 by B; C 6 from S; G 12.
  const auto graph = brief_graph("S>C 6, S>A 1, S>B 3, A>C 1, B>C 1, C>G 10");
  Run run(brief_problem(graph, "S G", "repeats=keep"));
  run.finish();
  const Record& record = run.record();
  REQUIRE(record.steps() == 7);
  CHECK(record.source().traits().tree);
  const Node c = graph->named("C");
  std::string shown;
  for (Step step = 1; step <= 7; ++step) {
    const View view(record, step);
    shown += fmt::format("{}{} ", view.state(c) == NodeState::Open ? "open" : "closed",
                         record.row(view.push_at(c)).g);
    CHECK(view.has_expanded(graph->index(c)) == (step >= 3));
    CHECK(view.closed_list().size() == step);
  }
  CHECK(shown == "open6 open2 closed2 open4 closed4 closed6 closed6 ");
  CHECK(View(record, 0).state(c) == NodeState::Unseen);
  CHECK(record.row(View(record, 3).open_push(graph->index(c), Role::Open)).g == 6);

  // Each entry keeps its own route.
  const View view(record, 6);
  const OpenList open(view);
  std::string routes;
  for (std::size_t place = 0; place < open.size(); ++place) {
    for (const Node node : view.route_of(open[place])) routes += graph->name(node);
    routes += ' ';
  }
  CHECK(routes == "SACG SBCG SCG ");

  const auto hits = [&](Trigger trigger) {
    BreakpointHits found(std::vector<Breakpoint>{{trigger, c}});
    found.scan(record, 100);
    return found.steps();
  };
  CHECK(hits(Trigger::Pushed) == std::vector<Step>{1, 2, 4});
  CHECK(hits(Trigger::Expanded) == std::vector<Step>{3, 5, 6});
  CHECK(hits(Trigger::Improved).empty());
  CHECK(hits(Trigger::AnyReopening).empty());
}
