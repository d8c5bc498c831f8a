#include "calls/test_function.hpp"

#include "base/text.hpp"
#include "calls/learning.hpp"
#include "check/reading/conventions.hpp"
#include "check/watched.hpp"
#include "harness/test_graphs.hpp"
#include "words/calls.hpp"

namespace starstep {
namespace {

ProbeResult probe_result_of(const Learned& learned, const Setup& stated) {
  ProbeResult probed{unlearned_reading(stated)};
  ProgramReading& reading = probed.reading;
  if (!learned.callee) return probed;
  const Callee& callee = *learned.callee;
  probed.is_of_graphs = callee.form.is_graph;
  probed.has_cells = !callee.form.is_graph && !callee.form.has_own_states;
  if (!probed.has_cells) {
    reading.known.clear();
    return probed;
  }
  for (const Convention convention : {Convention::Diagonals, Convention::Grid, Convention::Wrap})
    reading.learn(convention, value_of(convention, callee.setup), stated.checking);
  reading.costs = {callee.setup.settings().costs};
  if (!callee.knows_costs) {
    reading.learn_moves({}, stated, unwatched());
  } else if (callee.setup.settings().cells().has_diagonals()) {
    reading.learn(Convention::Costs, value_of(Convention::Costs, callee.setup), stated.checking);
  }
  return probed;
}

UserProgram program_of(const Callee& callee, const CallOptions& options) {
  // A matrix of the large graph would have a hundred million entries.
  constexpr int kMostNodesOfMatrix = 200;
  constexpr int kMostNodes = 20'000;
  const auto runner = [&](Look look) {
    return [callee, look](const TestMap& map, Protocol /*protocol*/, double seconds, Progress& progress) {
      return callee.answer(map, look, seconds, progress);
    };
  };
  const Framing& framing = callee.form.framing;
  return {.runner = runner(Look::Usual),
          .protocol{.terrain = framing.weights.size() > 1, .graph = callee.form.is_graph},
          .timeout = options.timeout,
          .name = options.program,
          .plain = runner(Look::Plain),
          .watcher = runner(Look::Watched),
          .fresh = runner(Look::Fresh),
          .fit = [framing](const TestMap& map) { return framed(map, framing); },
          .only_size = room_in(framing),
          .most_nodes = framing.is_matrix ? kMostNodesOfMatrix : kMostNodes};
}

void add_group(TestResult& result, MapGroup group, const Attempt& attempt, bool is_judged) {
  const bool passes = is_judged && attempt.report.verdict() == Ruling::Ok;
  result.groups.push_back({group, 1, passes ? 1 : 0,
                           attempt.report.faulty() ? std::vector{attempt.fault()} : std::vector<Code>()});
  std::ranges::sort(result.groups, {}, &GroupScore::group);
  ++result.maps;
  result.passed += passes ? 1 : 0;
}

/// A fault of the example comes first, since that is the one that the user can see by running the program.
void add_example(TestResult& result, const Attempt& example) {
  add_group(result, MapGroup::Example, example, !example.report.run->cut_short());
  if (!example.report.faulty()) return;
  std::vector<FaultKind>& faults = result.faults;
  auto same = std::ranges::find(faults, example.fault(), &FaultKind::code);
  if (same == faults.end())
    same = faults.insert(same, {.code = example.fault(),
                                .smallest = example,
                                .first_size = example.puzzle.size(),
                                .is_of_example = true});
  ++same->maps;
  std::rotate(faults.begin(), same, same + 1);
}

/// Where the variable is made, or the function that has it as a parameter.
std::optional<SourceLine> line_of_variable(const Tape& tape, const std::string& name) {
  for (SiteId id = 0; id < tape.sites.size(); ++id) {
    const Site& site = tape.sites[id];
    const bool is_global = site.role == SiteRole::Variable &&
                           tape.sites[tape.enclosing(id, SiteRole::Function)].parent == kNoSite;
    if (site.name == name && (is_global || site.role == SiteRole::Parameter)) return tape.line_of(id);
  }
  return std::nullopt;
}

/// Each map is judged from the state that the program had at first. This looks at a call that follows
/// another.
void try_second_calls(TestResult& result, const Callee& callee, const CallOptions& options,
                      Progress& progress) {
  constexpr std::size_t kTries = 3;
  const Examiner examiner(result.probed, result.setup, progress);
  const std::vector<TestMap> maps = rehearsal_maps(callee.form);
  std::optional<Attempt> passed;
  for (std::size_t index = 0; index < std::min(maps.size(), kTries); ++index) {
    const TestMap& map = maps[index];
    const auto attempt = [&](const TestMap* after) {
      return examiner.judged(map, callee.answer(map, Look::Watched, options.timeout, progress, after));
    };
    const Attempt first = attempt(nullptr);
    if (first.report.faulty() || first.answer.is_unread) continue;
    passed = first;
    for (const TestMap* const before : {&map, &maps[(index + 1) % maps.size()]}) {
      const Attempt second = attempt(before);
      if (!second.report.faulty() && !second.answer.is_unread) continue;
      // Only the names of what has changed are wanted of this call.
      const Call call = callee.call(map, {options.timeout, 1, false, before}, progress);
      std::vector<std::string> names;
      std::optional<SourceLine> line;
      for (const Datum name : call.tape.data.items(call.tape.told.find("changed").value_or(Datum::None))) {
        const std::string own(call.tape.data.text(name));
        if (own.empty() || callee.form.variables.contains(own)) continue;
        names.push_back(in_quotes(own));
        if (!line) line = line_of_variable(call.tape, own);
      }
      const std::string how = fmt::format(
          "{} from one call to the next{}",
          names.empty() ? "something lasts" : listed(names) + (names.size() == 1 ? " lasts" : " last"),
          second.report.faulty()
              ? fmt::format(", and the second call then has the fault {}", name_of(second.fault()))
              : "");
      Document document = map.document(callee.setup);
      ProgramFacts facts = *first.answer.file.program;
      facts = {facts.files,
               {{std::string(name_of(Code::StateLeftBehind)), std::nullopt, line.value_or(callee.defined)}},
               facts.summary,
               facts.space};
      document.check = {.kind = SavedCheck::Kind::Output,
                        .name = callee.defined.file,
                        .failure = Failure{Failure::Kind::LeftState, how},
                        .program = facts};
      const Attempt left = examiner.judged(map, answer_in(std::move(document)));
      // A script whose map is a global is written for one search, so nobody need ever call it twice.
      if (!callee.form.is_map_passed && !callee.setup.checking.strict)
        return result.advice.push_back(
            {Code::StateLeftBehind, 1, left.report.text_of(left.report.findings.front().message)});
      add_group(result, MapGroup::SecondCall, left, true);
      return result.faults.push_back(
          {.code = Code::StateLeftBehind, .maps = 1, .smallest = left, .first_size = map.size()});
    }
  }
  if (passed && callee.form.is_map_passed) result.groups.push_back({MapGroup::SecondCall, 1, 1});
}

/// Generated graphs have a consistent h, under which a search need not reopen a node. This one has not.
void try_inconsistent_h(TestResult& result, const Callee& callee, const CallOptions& options,
                        Progress& progress) {
  if (!callee.form.has_estimates || callee.form.framing.pricing != Pricing::Any ||
      callee.order != SeenOrder::Sum)
    return;
  GraphPuzzle puzzle{{}, {Node{0}, {Node{3}}}};
  for (const auto& [from, to, cost] : {std::tuple{"S", "A", 1}, {"A", "B", 1}, {"S", "B", 3}, {"B", "G", 3}})
    puzzle.parts.join(from, to, Decimal::whole(cost));
  std::optional<TestMap> map = framed(TestMap(puzzle), callee.form.framing);
  if (!map) return;
  GraphParts parts = map->graph->parts();
  parts.set_h(1, Decimal::whole(4));
  map->graph = std::make_shared<Graph>(std::move(parts));
  const Report report =
      report_on(*callee.answer(*map, Look::Plain, options.timeout, progress).document, progress);
  const auto name = [&](NodeIndex node) { return map->graph->name({node}); };
  if (report.evaluation->cost > report.evaluation->optimal_cost)
    result.advice.push_back(
        {Code::HInconsistent, 1,
         plain_text(cause::kNeverReopens(name(0), name(1), name(2), name(3)), Numbering())});
}

Facts remarks_on(const Callee& callee) {
  Facts remarks = framing_in_words(callee.form.framing, callee.form.is_graph);
  if (callee.is_held_to_a_star()) {
    const std::array others{Algorithm::Greedy, Algorithm::Bfs, Algorithm::Dfs};
    remarks.push_back(cause::kActsAs(name_in_sentence(
        others[static_cast<std::size_t>(callee.order) - static_cast<std::size_t>(SeenOrder::H)])));
  }
  if (callee.form.has_own_states) remarks.emplace_back(cause::kOwnStates);
  if (callee.must_be_watched() && !callee.form.has_own_states) remarks.emplace_back(cause::kOnlyWatched);
  if (!callee.pattern) remarks.emplace_back(cause::kOnlyAnswers);
  if (!callee.form.estimator.empty()) remarks.push_back(cause::kOwnEstimates(callee.form.estimator));
  if (callee.form.is_problem) remarks.emplace_back(cause::kOwnProblem);
  return remarks;
}

TestResult test_learned(const Learned& learned, const CallOptions& options, TestPlan plan,
                        Progress& progress) {
  TestResult result{
      .why_untested = learned.why_not, .probed = probe_result_of(learned, plan.stated), .setup = plan.stated};
  if (learned.callee) {
    const Callee& callee = *learned.callee;
    UserProgram program = program_of(callee, options);
    for (const TestMap& map : plan.own_maps) {
      if ((map.graph != nullptr) != callee.form.is_graph)
        throw Error("{} searches a {}, and --map gives a {}", callee.name(),
                    callee.form.is_graph ? "graph" : "grid", map.graph ? "graph" : "grid");
      if (!program.takes(map))
        throw Error("{} cannot be given a map of --map, since {}", callee.name(),
                    why_not_framed(map, callee.form.framing));
    }
    constexpr int kLargestWatched = 14;
    if (callee.must_be_watched()) plan.largest = std::min(plan.largest, kLargestWatched);
    if (std::optional<Cell>& size = program.only_size;
        size && callee.must_be_watched() && !callee.form.framing.start && !callee.form.framing.goal)
      size = Cell{std::min(size->x, kLargestWatched), std::min(size->y, kLargestWatched)};
    if (callee.form.is_graph) plan.stated.settings().heuristic = Heuristic::FromTable;
    result = test_program(program, plan, result.probed, progress);
    const Facts remarks = remarks_on(callee);
    result.remarks.insert(result.remarks.begin(), remarks.begin(), remarks.end());
    // The checks of a log were made on the small maps.
    if (callee.pattern && !callee.is_held_to_a_star() && !callee.form.has_own_states) result.skipped.clear();
    try_second_calls(result, callee, options, progress);
    if (result.faults.empty()) try_inconsistent_h(result, callee, options, progress);
    if (result.faults.empty() && 10 * result.passed < std::max(9 * result.maps - 10, 1))
      result.why_untested = fmt::format(
          "{} cannot be tested: on many maps nothing shows what {}() finds. Have it return its path.",
          options.program, callee.function);
    callee.caller->close();
  } else if (learned.example) {
    result.probed.is_of_graphs = learned.example->puzzle.graph != nullptr;
  }
  result.call = call_in_words(learned);
  if (learned.example) add_example(result, *learned.example);
  return result;
}

}  // namespace

TestResult test_function(const CallOptions& options, const TestPlan& plan, Progress& progress) {
  Progress part(&progress);
  return test_learned(learn_call(std::make_shared<Launcher>(options), plan.stated, part), options, plan,
                      progress);
}

std::vector<TestResult> test_functions(std::span<const CallOptions> programs, const TestPlan& plan,
                                       Progress& progress) {
  std::vector<Learned> learned(programs.size());
  std::vector<Submission> submissions;
  for (std::size_t index = 0; index < programs.size(); ++index) {
    const auto probe = [&, index](const Setup& stated, Progress& own) {
      Learned& its = learned[index];
      if (const auto refusal =
              failure_of([&] { its = learn_call(std::make_shared<Launcher>(programs[index]), stated, own); }))
        its = {.why_not = *refusal};
      // The whole class is probed before any of it is tested.
      if (its.callee) its.callee->caller->close();
      return probe_result_of(its, stated);
    };
    const auto test = [&, index](const TestPlan& its, const ProbeResult& /*probed*/, Progress& own) {
      TestResult result;
      if (const auto refusal =
              failure_of([&] { result = test_learned(learned[index], programs[index], its, own); }))
        result = {.why_untested = *refusal};
      learned[index] = {};
      return result;
    };
    submissions.push_back({probe, test});
  }
  return test_submissions(submissions, plan, progress);
}

CallOnMap caller_of(const CallOptions& options, const Setup& stated, Progress& progress) {
  const Learned learned = learn_call(std::make_shared<Launcher>(options), stated, progress);
  if (!learned.callee) throw Error("{}", learned.why_not);
  return [learnt = *learned.callee, seconds = options.timeout](const Document& document, Progress& own) {
    Callee callee = learnt;
    const Setup& setup = document.setup;
    const auto refuse = [&](std::string_view why) {
      throw Error("{} cannot be given this map, since {}", callee.name(), why);
    };
    if ((document.graph != nullptr) != callee.form.is_graph)
      refuse(callee.form.is_problem ? "a search over a problem object is given only graphs"
                                    : "it searches another kind of map");
    TestMap map(Grid(), {});
    if (document.graph) {
      if (!setup.nodes.start || setup.nodes.goals.size() != 1) refuse("it needs a start and one goal");
      GraphParts parts{.names = document.graph->parts().names};
      for (NodeIndex node = 0; node < parts.names.size(); ++node)
        parts.set_h(node, document.graph->parts().h_of(node).value_or(Decimal()));
      for (const Arc& arc : document.graph->parts().arcs) {
        parts.arcs.push_back({arc.from, arc.to, arc.cost});
        if (arc.both_ways && arc.from != arc.to) parts.arcs.push_back({arc.to, arc.from, arc.cost});
      }
      std::tie(map.graph, map.nodes) = std::pair(std::make_shared<Graph>(std::move(parts)), setup.nodes);
    } else {
      map = {document.grid,
             checked_endpoints(document.grid, {setup.start, setup.goal}, document.numbering())};
    }
    if (const std::string why = why_not_framed(map, callee.form.framing); !why.empty()) refuse(why);
    Document rules = map.document(callee.setup);
    apply_stated(setup, rules);
    callee.setup = rules.setup;
    const Answer answer = callee.answer(map, Look::Shown, seconds, own);
    if (answer.is_unread)
      throw Error("nothing shows what {} finds on this map; have it return its path", callee.name());
    return *answer.document;
  };
}

}  // namespace starstep
