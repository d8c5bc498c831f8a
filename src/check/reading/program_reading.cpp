#include "check/reading/program_reading.hpp"

#include <cmath>

#include "check/reading/scorer.hpp"

namespace starstep {
namespace {

constexpr auto kUsualCosts = std::to_array<StepCosts>({
    {},
    {Decimal::whole(1), std::nullopt},
    {Decimal::whole(1), Decimal::whole(1)},
    {Decimal::whole(1), Decimal::whole(2)},
    {Decimal::whole(2), Decimal::whole(3)},
});

/// Scales the costs so that a straight move costs 1: 10,14 becomes 1,1.4.
StepCosts in_moves(const StepCosts& costs) {
  if (!costs.diagonal) return {Decimal::whole(1), std::nullopt};
  return {Decimal::whole(1), Decimal{std::llround(1e6 * costs.diagonal->value() / costs.straight.value())}};
}

bool joins_ends(const Request& answer, Progress& progress) {
  return !Scorer(answer, progress).score(answer).misses_end;
}

/// The answer under its own reading, or nothing if it misses an end even then.
std::optional<Request> read_alone(const Request& answer, Progress& progress) {
  Request read = find_reading(answer, progress).request;
  return joins_ends(read, progress) ? std::optional(std::move(read)) : std::nullopt;
}

/// The path of an answer under its own reading. A path after a log is printed by other statements than the
/// log is, and may number its cells differently.
std::optional<Request> read_path(const Request& answer, Progress& progress) {
  if (!answer.answer || answer.answer->cells.empty()) return std::nullopt;
  return read_alone(answer.for_path(answer.answer), progress);
}

/// The answers that can show the rule for diagonals. A log of pops alone may not show its moves, so the path
/// after a log counts as an answer of its own. An answer that cannot be scored is left out, and is reported
/// when it is checked.
std::vector<Request> showing_moves(std::span<const Request> answers, KnownConventions known,
                                   Progress& progress) {
  known.erase(Convention::Diagonals);
  std::vector<Request> showing;
  for (const Request& answer : answers) {
    failure_of([&] {
      Scorer(answer, progress).cost_errors(answer);
      showing.emplace_back(answer).known = known;
      if (answer.log() == nullptr) return;
      if (std::optional<Request> path = read_path(answer, progress)) showing.push_back(std::move(*path));
    });
  }
  return showing;
}

/// Narrows the possible costs to those under which the g of a log adds up. `answer` has the program's
/// settings.
void learn_costs(ProgramReading& reading, Request answer, Progress& progress) {
  std::vector<StepCosts>& costs = reading.costs;
  if (!answer.settings.cells().has_diagonals()) return costs.resize(1);
  if (answer.log() == nullptr) return;
  answer.known = reading.known;
  const Request read = find_reading(answer, progress).request;
  const std::vector<StepCosts> ruled_out = costs_ruled_out(answer, costs, progress);
  std::erase_if(costs, [&](const StepCosts& one) {
    return one == read.settings.costs || std::ranges::count(ruled_out, one) > 0;
  });
  costs.insert(costs.begin(), read.settings.costs);
  // A log that rules out none of the usual costs has not shown its own.
  if (costs.size() < kUsualCosts.size()) reading.known[Convention::Costs] = value_of(Convention::Costs, read);
}

bool learn_habits_on_graph(ProgramReading& reading, const Request& answer, Progress& progress) {
  if (!answer.answer || answer.answer->nodes.empty()) return false;
  const Request path = find_reading(answer.for_path(answer.answer), progress).request;
  const bool leaves_out_ends = path.options.ends_left_out;
  if (!leaves_out_ends &&
      std::ranges::find_first_of(path.answer->nodes, path.nodes.goals) == path.answer->nodes.end())
    return false;
  reading.habits.learn_nodes(answer);
  reading.learn(Convention::EndsLeftOut, value_of(Convention::EndsLeftOut, path), answer.options);
  return true;
}

}  // namespace

Setup ProgramReading::applied_to(Setup stated) const {
  for (const auto& [convention, value] : known) set_value(convention, stated, value);
  stated.settings().costs = costs.front();
  return stated;
}

Request ProgramReading::request_on(const Grid& grid, Endpoints ends, const Setup& setup,
                                   Evidence printed) const {
  Request request =
      request_for({grid, setup}, std::make_shared<Evidence>(habits.as_meant(std::move(printed), ends)));
  request.marked = {ends.start, ends.goal};
  return request;
}

Request ProgramReading::request_on(std::shared_ptr<const Graph> graph, const NodeEnds& ends,
                                   const Setup& setup, Evidence printed) const {
  Request request = request_for(std::move(graph), setup,
                                std::make_shared<Evidence>(habits.as_meant(std::move(printed), ends)));
  request.nodes = ends;
  return request;
}

void ProgramReading::learn(Convention convention, std::string value, const CheckOptions& stated) {
  if (!is_stated(convention, stated)) known[convention] = std::move(value);
}

bool ProgramReading::learn_habits(const Request& answer, Progress& progress) {
  if (answer.graph) return learn_habits_on_graph(*this, answer, progress);
  std::optional<Request> path = read_path(answer, progress);
  if (!path) return false;
  path->evidence = answer.evidence;
  habits.learn(*path, {*answer.marked.start, *answer.marked.goal});
  return true;
}

void ProgramReading::learn_numbering(const Request& answer, Progress& progress) {
  const std::optional<Request> read = read_alone(answer, progress);
  for (const Convention convention : all_conventions()) {
    if (read && is_printing(convention)) learn(convention, value_of(convention, *read), answer.options);
  }
}

void ProgramReading::learn_moves(std::span<const Request> answers, const Setup& stated, Progress& progress) {
  const bool is_hex = applied_to(stated).settings().cells().is_hex();
  const bool states_costs = is_stated(Convention::Costs, stated.checking);
  known.erase(Convention::Costs);
  costs = {stated.settings().costs};
  if (!states_costs && !is_hex) costs.assign(kUsualCosts.begin(), kUsualCosts.end());

  if (!is_stated(Convention::Diagonals, stated.checking) && !is_hex) {
    if (const std::vector<Request> showing = showing_moves(answers, known, progress); !showing.empty())
      known[Convention::Diagonals] =
          value_of(Convention::Diagonals, find_reading(showing, costs, progress).request);
  }
  if (states_costs) return;
  if (!answers.empty()) {
    Request first = answers.front();
    first.settings = applied_to(stated).settings();
    learn_costs(*this, std::move(first), progress);
  }
  // If no answer has shown the program's unit, reports give costs in straight moves.
  if (!knows(Convention::Costs)) std::ranges::transform(costs, costs.begin(), in_moves);
}

ProgramReading unlearned_reading(const Setup& stated) {
  ProgramReading reading{.costs{stated.settings().costs}};
  for (const Convention convention : all_conventions()) {
    if (convention != Convention::Wall && convention != Convention::Costs)
      reading.learn(convention, value_of(convention, stated), stated.checking);
  }
  return reading;
}

std::vector<StepCosts> costs_ruled_out(Request answer, std::span<const StepCosts> costs, Progress& progress) {
  Scorer scorer(answer, progress);
  std::vector<StepCosts> ruled_out;
  for (const StepCosts& one : costs) {
    answer.settings.costs = one;
    if (scorer.rules_out_costs(answer)) ruled_out.push_back(one);
  }
  return ruled_out;
}

bool leaves_start(Request answer, Progress& progress) {
  if (const Log* const log = answer.log()) {
    return std::ranges::any_of(log->events, [&](const LogEvent& event) {
      const Cell cell = answer.printed_numbering().cell_at(event.cell());
      return cell != answer.marked.start && answer.grid->is_floor(cell);
    });
  }
  if (answer.is_bare()) return false;
  // A path of directions may cross an edge, and reaches its goal only if it is walked across.
  answer.settings.wrap = Wrap::Both;
  return joins_ends(answer, progress);
}

Settings settings_that_explain(std::span<const Request> answers, Convention convention, Progress& progress) {
  Request usual = answers.front();
  set_value(convention, usual, default_of(convention));
  set_stated(convention, usual.options, false);
  for (const Candidate& candidate :
       all_candidates(usual, [&](Convention one) { return one == convention; })) {
    const auto is_explained = [&](const Request& answer) {
      Request read = answer;
      read.settings = candidate.request.settings;
      return Scorer(read, progress).has_path(read) == leaves_start(answer, progress);
    };
    if (std::ranges::all_of(answers, is_explained)) return candidate.request.settings;
  }
  return usual.settings;
}

}  // namespace starstep
