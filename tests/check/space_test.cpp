// A search and a check from end to end, with no grid anywhere.
#include "analysis/history.hpp"
#include "analysis/snapshot.hpp"
#include "check/check.hpp"
#include "record/breakpoints.hpp"
#include "support/named_space.hpp"
#include "support/support.hpp"

using namespace starstep;

namespace {

/// Only the edge from A to B goes one way. The true costs to G are 7 from S, 6 from A, 4 from B and 3 from C.
struct FiveNodes {
  std::shared_ptr<const NamedSpace> space =
      std::make_shared<NamedSpace>("SABCG", std::vector<NamedSpace::Arc>{{'S', 'A', 1},
                                                                         {'S', 'B', 4},
                                                                         {'A', 'S', 1},
                                                                         {'A', 'B', 2},
                                                                         {'A', 'G', 12},
                                                                         {'B', 'S', 4},
                                                                         {'B', 'C', 1},
                                                                         {'C', 'B', 1},
                                                                         {'C', 'G', 3},
                                                                         {'G', 'A', 12},
                                                                         {'G', 'C', 3}});

  Problem problem(std::vector<Cost> h = {6, 5, 4, 3, 0}, std::string_view flags = "") const {
    Settings settings;
    set_flags(settings, flags);
    return {space, settings, {(*space)['S'], (*space)['G']}, std::move(h)};
  }
  Problem way_back() const { return {space, {}, {(*space)['G'], (*space)['S']}, std::vector<Cost>(5)}; }
  std::string text(const Fact& fact) const { return plain_text(fact, *space); }

  /// As in "A6 B8": each open node with its f, in the order in which they would be taken.
  std::string open_list(const Snapshot& snapshot) const {
    std::string list;
    for (std::size_t place = 0; place < snapshot.open.size(); ++place) {
      const Row row = snapshot.view.record().row(snapshot.open[place]);
      list += fmt::format("{}{}{}", place > 0 ? " " : "", space->name(row.node), row.f);
    }
    return list;
  }

  /// In "-S0 +A1", S is popped with a g of 0, and A is pushed with a g of 1. Each event has its node's h.
  Log log(std::string_view events, const std::vector<double>& h = {6, 5, 4, 3, 0}) const {
    Log all;
    for (const std::string_view event : split(events, ' ')) {
      const Node node = (*space)[event[1]];
      all.events.edit().emplace_back(event[0] == '+' ? Act::Push : Act::Pop, node, 0,
                                     *parse_int(event.substr(2)), h[space->index(node)]);
    }
    return all;
  }
};

std::string codes_in(const Report& report) {
  std::string codes;
  for (const Finding& finding : report.findings) {
    if (finding.is_fault) codes += fmt::format("{}{}", codes.empty() ? "" : " ", name_of(finding.code));
  }
  return codes;
}

/// What a program that searched like this run would have printed.
Log log_of_run(const Record& record, bool with_parents) {
  Log log{.says_end = true};
  const auto add = [&](Act act, PushId id) {
    const Row row = record.row(id);
    log.events.edit()
        .emplace_back(act, row.node, 0, row.g, row.h)
        .set_parent(with_parents ? row.parent : std::nullopt);
  };
  for (Step step = 0; step <= record.steps(); ++step) {
    if (step > 0) add(Act::Pop, record.taken(step));
    for (const PushId id : record.pushes_of(step)) add(Act::Push, id);
  }
  return log;
}

}  // namespace

TEST_CASE_FIXTURE(FiveNodes, "five named nodes are searched, recorded, stepped back and explained") {
  Run run(problem());
  run.finish();
  CHECK(space->spelled(run.path()) == "SABCG");
  CHECK(run.cost() == 7);

  const std::array<const char*, 6> open{"S6", "A6 B8", "B7 G13", "C7 G13", "G7", ""};
  REQUIRE(run.record().steps() == 5);
  for (Step step = 6; step-- > 0;) {
    const Snapshot snapshot(run, {step});
    CHECK(open_list(snapshot) == open[step]);
    CHECK(snapshot.closed.size() == step);
  }

  const Snapshot second(run, {2});
  CHECK(text(second.choice) == "Took A: lowest f = 1 + 5 = 6, ahead of B at 8.");
  CHECK(text(second.changes) ==
        "B improved: g 4 → 3 (1 + 2). G new: g = 1 + 12 = 13. Passed over: 1 closed.");
  // Inside the step, before the edge to B is tried.
  CHECK(open_list(Snapshot(run, {2, 1})) == "B8");
  const std::vector<ListingLine> lines = Snapshot(run, {2, 2}).listing();
  CHECK(std::ranges::find_if(lines, &ListingLine::current)->text == "else if g < next.g: update it");

  std::string history;
  for (const NodeEvent& event : history_of(run.record(), (*space)['B'])) history += text(event.what) + "; ";
  CHECK(history == "pushed, g 4 from S; improved, g 3 from A; expanded, g 3 from A; ");
  CHECK(text(explain_fate(run, (*space)['C'])) == "On the path, 3 edges from the start.");

  const std::array breakpoints{Breakpoint{Trigger::Improved, (*space)['G']}};
  BreakpointHits hits(breakpoints);
  hits.scan(run.record(), 100);
  CHECK(hits.steps() == std::vector<Step>{4});
}

TEST_CASE_FIXTURE(FiveNodes, "no search of five named nodes goes against the one-way edge") {
  for (const Algorithm algorithm : {Algorithm::AStar, Algorithm::Bidirectional, Algorithm::Ida}) {
    Settings settings;
    settings.algorithm = algorithm;
    Run there(Problem(space, settings, problem().ends(), std::vector<Cost>(5)));
    Run back(Problem(space, settings, way_back().ends(), std::vector<Cost>(5)));
    there.finish();
    back.finish();
    CHECK(space->spelled(there.path()) == "SABCG");
    CHECK(space->spelled(back.path()) == "GCBS");
  }
}

TEST_CASE_FIXTURE(FiveNodes, "the h of five named nodes is audited, and blamed for a longer path") {
  const Audit sound = audit(problem());
  CHECK((sound.admissible() && sound.consistent()));
  CHECK(sound.truth == Distances{7, 6, 4, 3, 0});

  // From B to A, h would fall by 4, but no edge goes that way.
  CHECK(audit(problem({0, 0, 4, 3, 0})).consistent());

  Run run(problem({6, 9, 4, 3, 0}));
  run.finish();
  const Evaluation evaluation = evaluate(run);
  CHECK(evaluation.audit.overestimated_nodes == 1);
  CHECK(evaluation.audit.inconsistent_edges == 2);
  CHECK(evaluation.audit.worst_edge == std::array{(*space)['A'], (*space)['B']});
  CHECK_HAS(text(evaluation.audit.overestimate), "A");
  CHECK(evaluation.cost == 8);
  REQUIRE(evaluation.blame);
  CHECK(space->spelled(evaluation.blame->optimal) == "SABCG");
}

TEST_CASE_FIXTURE(FiveNodes, "paths through five named nodes are checked") {
  const Report right = check(problem(), space->route("SABCG"));
  CHECK(right.text_of(right.summary()) == "Your path is correct. Its cost, 7, is the lowest possible.");

  const Report longer = check(problem(), space->route("SBCG"));
  REQUIRE(codes_in(longer) == "suboptimal");
  CHECK_HAS(longer.text_of(longer.findings[0].message), "costs 8, and the cheapest 7");
  CHECK(longer.findings[0].node == (*space)['B']);

  const Report against = check(way_back(), space->route("GCBAS"));
  REQUIRE(codes_in(against) == "illegal-move");
  CHECK_HAS(against.text_of(against.findings[0].message),
            "from B to A, but the edge between them goes only the other way");
  CHECK(codes_in(check(problem(), space->route("SCG"))) == "illegal-move");
  CHECK(codes_in(check(problem(), space->route("SABC"))) == "wrong-endpoints");
  CHECK(codes_in(check(problem(), Route())) == "missed-path");
  CHECK_HAS(error_of([&] { check(problem(), Route{(*space)['S'], Node{5}}); }),
            "item 2: there is no such node");

  for (const char* const habit : {"SSABCG", "GCBAS", "ABCG", "GCBA"}) {
    const Report report = check(problem(), space->route(habit));
    CHECK(codes_in(report).empty());
    CHECK(space->spelled(report.run->path()) == "SABCG");
  }
  CHECK(codes_in(check(problem(), space->route("ABC"), {.ends_left_out = true})).empty());
  CHECK(codes_in(check(problem(), space->route("BC"), {.ends_left_out = true})) == "suboptimal");
}

TEST_CASE_FIXTURE(FiveNodes, "logs of a search of five named nodes are checked") {
  const std::string opening = "-S0 +A1 +B4 -A1 +B3 +G13 -B3 +C4 -C4 ";
  const Report right = check(problem(), log(opening + "+G7 -G7"));
  CHECK(right.findings.empty());
  CHECK(right.skipped.empty());
  CHECK(space->spelled(right.run->path()) == "SABCG");
  CHECK(open_list(Snapshot(*right.run, {2})) == "B7 G13");

  // It prints no pushes and no parents, so those are worked out.
  const Report pops = check(problem(), log("-S0 -A1 -B3 -C4 -G7"));
  CHECK(codes_in(pops).empty());
  CHECK(space->spelled(pops.run->path()) == "SABCG");

  const Report dropped = check(problem(), log(opening + "-G13"));
  REQUIRE(codes_in(dropped) == "improvement-ignored suboptimal");
  CHECK(dropped.findings[0].step == 4U);
  CHECK(dropped.findings[0].node == (*space)['G']);

  CHECK(codes_in(check(problem(), log("-S0 +B4 -B4 +C5 -C5 +G8 -G8"))) == "neighbor-skipped suboptimal");
  CHECK(codes_in(check(problem(), log(opening + "+G3 -G3"))) == "g-mismatch");
  // Its h is that of a search for C.
  CHECK_HAS(codes_in(check(problem(), log("-S0 +A1 +B4 -A1 +B3 +G13 -B3 +C4 -C4", {4, 3, 1, 0, 3}))),
            "wrong-endpoints");
  CHECK(codes_in(check(way_back(), log("-G0 +A12 +C3 -C3 +B4 -B4 +S8 +A6 -A6 +S7 -S7", {0, 0, 0, 0, 0}))) ==
        "illegal-move");
}

TEST_CASE("on random graphs every step is explained, and a log is faulty whenever its path is too long") {
  Random random(2903);
  int too_long = 0;
  for (int round = 0; round < 1000; ++round) {
    CAPTURE(round);
    const auto space = random_space(random);
    const std::vector<Cost> truth = space->costs_to('b');
    const Ends ends{(*space)['a'], (*space)['b']};
    const bool is_right = round % 2 == 0;
    std::vector<Cost> h = truth;
    for (Cost& one : h) one = is_right ? (one < 0 ? std::ranges::max(truth) : one) / 2 : random.below(12);
    h[1] = 0;
    Settings settings;
    if (!is_right)
      set_flags(settings,
                std::array{"on-better=ignore", "stop-at=push", "algorithm=greedy", "algorithm=dfs",
                           "algorithm=bidirectional", "algorithm=ida", "on-better=reopen"}[round / 2 % 7]);
    Run run(Problem(space, settings, ends, h));
    run.finish();

    for (Step step = 0; step <= run.record().steps(); ++step) {
      const Snapshot snapshot(run, {step});
      CHECK_FALSE(plain_text(snapshot.choice, *space).empty());
      CHECK(std::ranges::count(snapshot.trials, Verdict::Skipped, &Trial::verdict) == 0);
    }
    for (NodeIndex node = 0; node < space->size(); ++node)
      CHECK_FALSE(explain_fate(run, space->node(node)).empty());
    CHECK(evaluate(run).optimal() == (!run.found() || run.cost() == truth[0]));
    if (settings.traits().second_list) continue;

    // Each log is held against what a right A* does.
    const Report report = check(Problem(space, {}, ends, h), log_of_run(run.record(), round % 3 == 0));
    if (is_right) CHECK(codes_in(report) == "");
    if (run.found() && run.cost() > truth[0]) {
      CHECK(report.faulty());
      ++too_long;
    }
  }
  CHECK(too_long > 10);
}
