// starstep solve: one search, and its path.
#include <fmt/ranges.h>

#include <numbers>

#include "analysis/evaluation.hpp"
#include "analysis/explanation.hpp"
#include "analysis/right_range.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/node_json.hpp"
#include "io/logs/trace_file.hpp"
#include "search/algorithms.hpp"
#include "search/run.hpp"
#include "search/search.hpp"
#include "words/terms.hpp"

namespace starstep {
namespace {

/// Whether weight × h can fall by more than the cheapest move costs. It is not for a formula, and it trusts a
/// table, which is audited instead.
bool can_overestimate(const Problem& problem) {
  using enum Heuristic;
  const Settings& settings = problem.settings();
  const Heuristic heuristic = settings.heuristic;
  if (heuristic == Zero) return false;
  if (heuristic == Auto || heuristic == Landmarks || heuristic == Perfect || heuristic == FromTable)
    return settings.weight > Decimal::whole(1);
  if (heuristic == StraightLine) return settings.weight.value() > problem.graph()->straight_line_factor();

  // All in straight moves: what h makes of a change in both x and y, and the least that this costs.
  const double stated = settings.costs.diagonal_in_moves();
  const double estimate = heuristic == Manhattan   ? 2
                          : heuristic == Octile    ? stated
                          : heuristic == Euclidean ? std::numbers::sqrt2
                                                   : 1;
  const double least = settings.cells().is_hex()          ? 1
                       : settings.traits().any_angle      ? std::numbers::sqrt2
                       : settings.cells().has_diagonals() ? std::min(stated, 2.0)
                                                          : 2;
  const double scale = settings.weight.value() * kFloor / problem.grid_space().lightest();
  return scale * std::max({1.0, estimate - 1, estimate / least}) > 1;
}

/// Tells what is wrong with a table of h that the search adds to g, since nothing else would tell its author.
/// Returns the audit of the table before its weight, or one without faults if there is no such table.
Audit tell_faults_of_table(const Document& document, const Console& console) {
  Settings settings = document.setup.settings();
  if (settings.heuristic != Heuristic::FromTable || settings.ordering() != Ordering::Sum) return {};
  settings.weight = Decimal::whole(1);
  const Problem problem(document.graph, settings, document.setup.nodes);
  Audit table = audit(problem);
  const FaultList faults = list_faults(problem, table, 1);
  const auto tell = [&](Cause<3> sentence, std::size_t count, const Facts& worst) {
    if (count == 0) return;
    const Fact more = count > 1 ? cause::kCompareListsAll() : Fact();
    console.tell({plain_text(sentence(count, worst.front(), more), PrintedNames(*document.graph))});
  };
  tell(cause::kTableOverestimates, table.overestimated_nodes, faults.too_high);
  tell(cause::kTableInconsistent, table.inconsistent_edges, faults.inconsistent);
  return table;
}

/// A sentence for each setting in force that can lose the cheapest path. It takes no search to tell.
std::vector<std::string> risks_of(const Problem& problem, const Audit& table) {
  const Settings& settings = problem.settings();
  if (const Cause flaw = row_of(kAlgorithms, settings.algorithm).flaw; flaw != Cause())
    return {plain_text(flaw, problem.space())};
  std::vector<std::string> risks;
  if (uses_heuristic(settings) && settings.weight > Decimal()) {
    const std::string h =
        settings.weight == Decimal::whole(1) ? "The heuristic" : to_text(settings.weight) + " × h";
    if (settings.heuristic == Heuristic::Formula) {
      risks.push_back(h + " may overestimate or be inconsistent.");
    } else if (can_overestimate(problem)) {
      risks.push_back(h + (problem.is_on_grid() ? " can overestimate under these rules."
                                                : " can overestimate on this graph."));
    }
  }
  const bool keeps_one_route = !settings.traits().tree;
  if (!table.admissible()) {
    risks.emplace_back("The table of h overestimates.");
  } else if (!table.consistent() && settings.traits().has_two_sides()) {
    risks.emplace_back("The table of h is inconsistent.");
  } else if (!table.consistent() && keeps_one_route && settings.on_better == OnBetter::Update) {
    risks.emplace_back("The table of h is inconsistent, which needs --on-better reopen.");
  }
  if (settings.on_better == OnBetter::Ignore && keeps_one_route)
    risks.push_back(
        in_terms("With --on-better ignore, a cheaper route to a known cell is dropped.", problem.space()));
  if (settings.stop_at == StopAt::Push)
    risks.emplace_back("With --stop-at push, the search can end before a cheaper route is found.");
  return risks;
}

/// Only settings with a risk pay for the second search that finds the cheapest cost.
void tell_if_too_long(const Problem& problem, Cost cost, const Audit& table, Search& search,
                      const Console& console) {
  const std::vector<std::string> risks = risks_of(problem, table);
  if (risks.empty()) return;
  const Space& space = problem.space();
  Cost cheapest = cost;
  const std::optional<std::string> obstacle =
      failure_of([&] { cheapest = optimal_cost(problem, search).value_or(cost); });
  const std::string why = fmt::format("{}", fmt::join(risks, " "));
  if (obstacle)
    return console.tell({fmt::format("this path may not be the cheapest ({}). {}", *obstacle, why)});
  const std::string found = format_number(space.value(cost), 6);
  const std::string best = format_number(space.value(cheapest), 6);
  // A leg at any angle is rounded in another way than the moves along it, far below what is shown.
  if (cost <= cheapest || found == best) return;
  console.tell({fmt::format("this path costs {}, and the cheapest{} costs {}. {}", found,
                            problem.settings().traits().any_angle ? " from cell to cell" : "", best, why)});
}

}  // namespace

Status solve_command(MapOptions options, const Console& console) {
  // Before any note is printed, since the trace may be going to where those do.
  const bool holds_other =
      options.output && file_info(*options.output).is_regular && !holds_only_our_trace(*options.output);
  const Document document = load_with_flags(options, console);
  // The text of a large graph takes about as much memory as its search will.
  if (options.input) options.input = std::make_shared<Input>(Input{options.input->name, ""});
  const Problem problem = required_problem(options, document);

  Search search;
  Route path;
  Cost exact_cost = 0;
  std::uint64_t expansions = 0;
  if (options.output) {
    if (holds_other)
      refuse_output(options,
                    "not a trace that starstep marked as its own (check --trace is what reads a log)");
    Run run(problem);
    run.finish();
    write_trace(*options.output, run);
    if (const Settings& settings = problem.settings();
        problem.is_on_grid() && (!settings.is_plain() || problem.grid_space().has_margin()))
      console.tell({fmt::format(
          "{}: a trace does not hold the grid, the wrap or the radius; give them again where it is read",
          *options.output)});
    path = run.path();
    exact_cost = run.cost();
    expansions = run.record().steps();
  } else {
    search.solve(problem);
    path = search.path();
    exact_cost = search.cost();
    expansions = search.expansions();
  }

  const bool found = !path.empty();
  const double cost = problem.space().value(exact_cost);
  const MapNames names = document.names();
  if (options.json) {
    const Json answer{{"found", found},
                      {"cost", found ? json_number(cost) : Json()},
                      {"path", route_json(names, path)},
                      {"expansions", expansions}};
    console.out << json_text(answer) << '\n';
  } else {
    if (problem.is_on_grid()) print_map(console, document, cells_of(path));
    if (!problem.is_on_grid() && found) print_route(console, problem, path, exact_cost);
    if (problem.is_on_grid() || found) console.out << '\n';
    const Route goals = problem.node_ends().goals;
    const Fact result = found ? say("Path from {} to {}: cost {}, {}", problem.start(), path.back(),
                                    format_number(cost, 6), length_of(path, problem.settings().traits()))
                              : say("No path from {} to {or}", problem.start(), goals);
    console.out << plain_text(say("{}, {#expansion}.\n", result, expansions), PrintedNames(names));
    if (!found && problem.is_on_grid() && problem.grid_space().has_margin())
      console.out << plain_text(describe_breach(problem.grid_space(), walls_to_remove(problem)),
                                document.numbering())
                  << '\n';
  }
  const Audit table = tell_faults_of_table(document, console);
  if (found) tell_if_too_long(problem, exact_cost, table, search, console);
  return found ? Yes : No;
}

}  // namespace starstep
