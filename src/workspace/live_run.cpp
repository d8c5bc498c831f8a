#include "workspace/live_run.hpp"

#include <utility>

#include "platform/host.hpp"

namespace starstep {
namespace {

constexpr Step kSlice = 1024;
constexpr int kUnhurriedFrames = 2;
constexpr std::size_t kHurriedChain = 256;

}  // namespace

void LiveRun::ask(const RunInput& input, const std::vector<Breakpoint>& breakpoints,
                  const Coordinates& shown) {
  if (breakpoints != breakpoints_) {
    breakpoints_ = breakpoints;
    forget_hits();
  }
  const bool is_misworded = std::exchange(worded_in_, shown) != shown && !error_.empty() && !halted_;
  if (input == input_ && !is_misworded) return;
  input_ = input;
  restart();
}

void LiveRun::forget_hits() {
  hits_ = BreakpointHits(breakpoints_, [trace = trace_](const Breakpoint& breakpoint, Step step) {
    return trace && trace->has_run({breakpoint.file, breakpoint.line}, step);
  });
  hit_ = nullptr;
  snapshot_.reset();
}

void LiveRun::replace_run(Prepared prepared) {
  static std::uint64_t serials = 0;
  serial_ = ++serials;
  discard(std::exchange(trace_, std::move(prepared.trace)));
  forget_hits();
  discard(std::exchange(run_, std::move(prepared.run)));
  discard(std::exchange(report_, std::move(prepared.report)));
  discard(std::exchange(grid_space_, std::move(prepared.grid_space)));
  lacks_ends_ = prepared.lacks_ends;
  evaluated_ = report_ != nullptr;
  discard(std::exchange(evaluation_, report_ ? report_->evaluation : nullptr));
}

bool LiveRun::has_same_nodes() const {
  if (const Graph* const graph = asked_graph()) {
    const Graph* const old = run_ ? run_->problem().graph() : nullptr;
    return old == graph || (old != nullptr && old->parts().names == graph->parts().names);
  }
  const Grid& grid = *asked_grid();
  return grid_space() != nullptr && grid_space()->grid().width() == grid.width() &&
         grid_space()->grid().height() == grid.height();
}

void LiveRun::restart() {
  halted_ = false;
  evaluating_.cancel();
  if ((run_ || grid_space_) && !has_same_nodes()) replace_run({});
  preparation_.request([input = input_, shown = worded_in_](Progress& progress) {
    return std::visit([&](const auto& one) { return prepare(one, shown, progress); }, input);
  });
}

LiveRun::Prepared LiveRun::prepare(const Query& query, const Coordinates& shown, Progress& progress) {
  if (query.graph)
    return {std::make_shared<Run>(Problem(query.graph, query.settings, query.nodes, progress))};
  Prepared prepared{.grid_space = make_grid_space(*query.grid, query.settings)};
  try {
    const Endpoints endpoints = checked_endpoints(*query.grid, query.ends, shown);
    Problem problem = with_names(Numbering(shown, *query.grid), [&] {
      return Problem(prepared.grid_space, query.settings, endpoints, progress);
    });
    progress.check();
    prepared.run = std::make_shared<Run>(std::move(problem));
  } catch (const Error& error) {
    prepared.refusal = error.what();
  }
  return prepared;
}

LiveRun::Prepared LiveRun::prepare(const CheckQuery& query, const Coordinates& /*shown*/,
                                   Progress& progress) try {
  const auto report = std::make_shared<Report>(check(find_reading(query, progress), progress));
  const Log* const log = report->reading.request.log();
  const bool has_lines = report->is_log && log != nullptr && !log->source_lines.empty() && query.printed;
  return {.run = report->run,
          .report = report,
          .trace = has_lines ? std::make_shared<LineTrace>(*report, query.printed, progress) : nullptr};
} catch (const EndsUnknown& error) {
  return {.refusal = error.what(), .lacks_ends = true};
}

const Settings& LiveRun::settings() const {
  return std::visit([](const auto& one) -> const Settings& { return one.settings; }, input_);
}

const Grid* LiveRun::asked_grid() const {
  return std::visit([](const auto& one) { return one.grid.get(); }, input_);
}

const Graph* LiveRun::asked_graph() const {
  return std::visit([](const auto& one) { return one.graph.get(); }, input_);
}

void LiveRun::give_up(std::string why) {
  preparation_.cancel();
  evaluating_.cancel();
  replace_run({});
  error_ = std::move(why);
  halted_ = true;
}

void LiveRun::work_until(Clock::time_point deadline) try {
  if (auto result = preparation_.poll(deadline)) {
    error_ = result->value ? result->value->refusal : result->error;
    replace_run(result->value.value_or(Prepared{}));
  }
  if (!run_ || preparation_.busy() || halted_) return;
  do {
    run_->advance(kSlice);
    hits_.scan(run_->record(), 2 * kSlice);
  } while (searching() && Clock::now() < deadline);
  if (run_->done() && !evaluated_) evaluate_until(deadline);
} catch (const std::bad_alloc&) {
  give_up(kOutOfMemory);
}

void LiveRun::evaluate_until(Clock::time_point deadline) {
  std::optional<Job<Evaluation>::Result> result;
  if (run_->cut_short()) {
    result.emplace();
  } else {
    // The worker only reads the run, which no longer changes.
    if (!evaluating_.busy())
      evaluating_.request([run = run_](Progress& progress) { return evaluate(*run, progress); });
    result = evaluating_.poll(deadline);
  }
  if (!result) return;
  error_ = std::move(result->error);
  if (result->value) evaluation_ = std::make_shared<Evaluation>(std::move(*result->value));
  evaluated_ = true;
}

void LiveRun::look_at(Position position) try {
  if (!run_) return;
  if (position.step > run_->record().steps()) position = {run_->record().steps()};
  const bool moved = !snapshot_ || looked_at_ != std::pair(position, run_->done());
  // Following a long chain of parents takes most of a frame, and nobody can read one that changes each frame.
  const bool was_hurried = frames_in_motion_ > kUnhurriedFrames;
  frames_in_motion_ = moved ? std::min(frames_in_motion_, kUnhurriedFrames) + 1 : 0;
  if (!moved && !was_hurried) return;
  looked_at_ = {position, run_->done()};
  snapshot_.emplace(*run_, position, longest_chain());
  hit_ = hits_.hit_at(run_->record(), position.step);
  static std::uint64_t revisions = 0;
  revision_ = ++revisions;
} catch (const std::bad_alloc&) {
  give_up(kOutOfMemory);
}

std::size_t LiveRun::longest_chain() const {
  return frames_in_motion_ > kUnhurriedFrames ? kHurriedChain : kLongestChain;
}

bool LiveRun::searching() const {
  return preparation_.busy() ||
         (run_ && !halted_ && (!run_->done() || hits_.scanned() <= run_->record().steps()));
}

double LiveRun::fraction() const {
  if (preparation_.busy() || !run_) return preparation_.fraction();
  if (!searching()) return evaluating_.fraction();
  if (run_->done()) return static_cast<double>(hits_.scanned()) / run_->record().steps();
  const Problem& problem = run_->problem();
  const NodeIndex nodes = problem.is_on_grid() ? problem.grid().floor_cells() : problem.space().size();
  return std::min(1.0, static_cast<double>(run_->record().steps()) / nodes);
}

void LiveRun::halt() {
  halted_ = busy();
  evaluating_.cancel();
  if (preparation_.busy()) give_up("the search was cancelled");
}

void LiveRun::resume() {
  if (std::exchange(halted_, false) && !run_ && (asked_grid() != nullptr || asked_graph() != nullptr))
    restart();
}

}  // namespace starstep
