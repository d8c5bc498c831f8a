#include "harness/attempt.hpp"

#include "check/reading/answer.hpp"
#include "check/watched.hpp"
#include "harness/stored_check.hpp"

namespace starstep {
namespace {

Directions directions_of(const Path& path, const Geometry& geometry) {
  Directions directions;
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (geometry.distance(path[i - 1], path[i]) == 1) directions.set(geometry.towards(path[i - 1], path[i]));
  }
  return directions;
}

}  // namespace

Situation Attempt::situation() const {
  if (puzzle.starts_at_goal()) return Situation::StartIsGoal;
  return report.evaluation->optimal_cost || (has_partial_map(report.reading.request) && report.run->found())
             ? Situation::Ordinary
             : Situation::NoPath;
}

bool Attempt::has_wrong_result() const {
  using enum Code;
  constexpr std::array kOfSteps{GMismatch,      NeighborSkipped, ImprovementIgnored, PopNotMinimum,
                                HOverestimates, HInconsistent,   HMismatch,          StoppedEarly};
  // On a map that is only what the search saw, nothing but its steps can be judged.
  return std::ranges::any_of(report.findings, [&](const Finding& finding) {
    return finding.is_fault &&
           (std::ranges::count(kOfSteps, finding.code) == 0 || has_partial_map(report.reading.request));
  });
}

Directions Attempt::directions_taken() const {
  if (!is_on_grid()) return {};
  return directions_of(cells_of(report.run->path()), report.run->problem().grid_space().geometry());
}

Directions Attempt::directions_needed() const {
  const std::optional<Blame>& blame = report.evaluation->blame;
  if (!is_on_grid() || !report.faulty() || !blame ||
      (fault() != Code::Suboptimal && fault() != Code::MissedPath))
    return {};
  return directions_of(cells_of(blame->optimal), report.run->problem().grid_space().geometry());
}

Document Attempt::document(Setup stated) const {
  const Request& judged = report.reading.request;
  if (answer.document) {
    Document own = *answer.document;
    own.setup.settings().costs = judged.settings.costs;
    return own;
  }
  stated = puzzle.document(stated).setup;
  Document read = puzzle.document(
      {.runs{judged.settings}, .coordinates = judged.coordinates, .checking = judged.options});
  // The test judged all answers under one reading. Every convention is saved as known, so that opening the
  // document does not find another reading from this answer alone.
  AskedCheck asked{answer.file};
  for (const Convention convention : all_conventions())
    asked.known.emplace(convention, value_of(convention, judged));
  put_check(read, stated, asked, judged);
  return read;
}

Attempt Examiner::tried(const UserProgram& program, const TestMap& puzzle) const {
  Progress part(&progress_);
  TestMap roomy = program.fit ? *program.fit(puzzle) : with_room(puzzle, probed_, movement());
  Answer answer = answer_of(program, roomy, part);
  Attempt attempt = judged(std::move(roomy), std::move(answer));
  if (program.fit && !puzzle.graph) attempt.unpadded = Puzzle{puzzle.grid, puzzle.endpoints};
  return attempt;
}

Attempt Examiner::judged(TestMap puzzle, Answer answer) const {
  Progress part(&progress_);
  if (answer.document) {
    Document own = *answer.document;
    const AskedCheck asked = *take_check(own);
    const Request request = with_answer(asked.request_on(own, part), part);
    Attempt attempt{std::move(puzzle), std::move(answer), {}};
    if (request.log() == nullptr && probed_.reading.costs.size() > 1) {
      judge(request, attempt, part);
    } else {
      attempt.report = check(request, part);
    }
    return attempt;
  }
  Request request = request_about(puzzle, answer, probed_.reading, setup_, part);
  request.known = probed_.reading.known;
  set_stated(Convention::Diagonals, request.options);
  if (probed_.reading.knows(Convention::Costs)) set_stated(Convention::Costs, request.options);
  Attempt attempt{std::move(puzzle), std::move(answer), {}};
  request = with_answer(std::move(request), part);
  std::optional<Failure>& failure = attempt.answer.file.failure;
  if (const auto refusal = failure_of([&] { judge(request, attempt, part); })) {
    failure = {Failure::Kind::Unreadable, *refusal};
    request.evidence = std::make_shared<Evidence>(attempt.answer.file.read(part));
    request.answer.reset();
    attempt.report = check(request, part);
  }
  if (const Failure* const found = attempt.report.failure()) {
    failure = {found->kind, found->how, attempt.answer.errors};
    if (found->kind == Failure::Kind::Unreadable)
      attempt.answer.last_output = last_lines(attempt.answer.file.input->bytes);
  }
  return attempt;
}

void Examiner::judge(Request request, Attempt& attempt, Progress& progress) const {
  std::vector<StepCosts>& refuted = attempt.refuted_costs;
  // Ruling out costs for a path takes one search each, which is far quicker than a check under each.
  if (request.log() == nullptr && probed_.reading.costs.size() > 1)
    refuted = costs_ruled_out(request, probed_.reading.costs, progress);
  std::vector<StepCosts> open = probed_.reading.costs;
  std::erase_if(open, [&](const StepCosts& costs) { return std::ranges::count(refuted, costs) > 0; });
  if (open.empty()) open = {probed_.reading.costs.front()};
  // Apart from its length, no fault of a path depends on the costs, so one check is enough.
  if (request.log() == nullptr) open.resize(1);
  for (const StepCosts& costs : open) {
    request.settings.costs = costs;
    Report report = check(request, progress);
    const bool is_right = !report.faulty();
    if (&costs == open.data() || report.faults() < attempt.report.faults())
      attempt.report = std::move(report);
    if (is_right) return;
    refuted.push_back(costs);
  }
}

}  // namespace starstep
