#include "record/breakpoints.hpp"

#include "search/run.hpp"
#include "support/oracle.hpp"
#include "support/support.hpp"

using namespace starstep;

namespace {

const Row* find(const std::vector<Row>& rows, Node node) {
  const auto found = std::find_if(rows.begin(), rows.end(), [&](const Row& row) { return row.node == node; });
  return found == rows.end() ? nullptr : &*found;
}

/// From the lists of two fresh searches, one step apart.
bool should_hit(const Breakpoint& breakpoint, const oracle::Lists& before, const oracle::Lists& after) {
  const Row* const now = find(after.open, breakpoint.node);
  const Row* const open = find(before.open, breakpoint.node);
  const Row* const known = open != nullptr ? open : find(before.closed, breakpoint.node);
  const Row& taken = before.open.front();
  switch (breakpoint.trigger) {
    case Trigger::Pushed:
      return now != nullptr && known == nullptr;
    case Trigger::Improved:
      return now != nullptr && known != nullptr && now->g < known->g;
    case Trigger::Expanded:
      return taken.node == breakpoint.node;
    case Trigger::Condition:
      return cell_of(taken.node).x > cell_of(taken.node).y && taken.g >= taken.h && after.open.size() > 2;
    case Trigger::AnyReopening:
      return after.closed.size() <= before.closed.size();
    case Trigger::Line:
      return false;
    case Trigger::AnyIgnored:
      break;
  }
  return after.ignored > 0;
}

}  // namespace

TEST_CASE("each kind of breakpoint hits exactly where a fresh search says") {
  Random random(11);
  std::array<std::size_t, 6> hits_by_kind{};
  for (int round = 0; round < 120; ++round) {
    Run run(problem_of(round % 2 == 0 ? random_reopening(random) : random_search(random, 7)));
    run.finish();
    const Record& record = run.record();
    std::vector<oracle::Lists> lists;
    for (Step step = 0; step <= record.steps(); ++step)
      lists.push_back(oracle::search_until(run.problem(), step));
    const Node cell = record.node(record.taken(1 + random.below(static_cast<int>(record.steps()))));

    for (std::size_t kind = 0; kind < hits_by_kind.size(); ++kind) {
      const Breakpoint breakpoint{static_cast<Trigger>(kind), cell, "x > y && g >= h && open > 2"};
      std::vector<Step> expected;
      if (breakpoint.trigger == Trigger::Pushed && cell == run.problem().start()) expected.push_back(0);
      for (Step step = 1; step <= record.steps(); ++step) {
        if (should_hit(breakpoint, lists[step - 1], lists[step])) expected.push_back(step);
      }
      BreakpointHits hits({&breakpoint, 1});
      while (hits.scanned() <= record.steps()) hits.scan(record, random.between(1, 9));
      REQUIRE(hits.steps() == expected);
      hits_by_kind[kind] += expected.size();
    }
  }
  CHECK(*std::min_element(hits_by_kind.begin(), hits_by_kind.end()) > 5);
}
