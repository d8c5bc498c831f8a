// A run that follows the document: it starts over when its question changes, and records a slice a frame.
#pragma once

#include <variant>

#include "analysis/evaluation.hpp"
#include "analysis/snapshot.hpp"
#include "check/check.hpp"
#include "record/breakpoints.hpp"
#include "workspace/job.hpp"
#include "workspace/source/line_trace.hpp"

namespace starstep {

/// All that one of starstep's own searches depends on. Maps are told apart by identity.
struct Query {
  std::shared_ptr<const Grid> grid{};
  Settings settings{};
  KnownEnds ends{};
  std::shared_ptr<const Graph> graph{};  ///< If there is one, it is searched in the place of the grid.
  NodeEnds nodes{};

  bool operator==(const Query&) const = default;
};

/// A check, with the text that its evidence was read from. That may say more of each event than a check
/// needs.
struct CheckQuery : Request {
  std::shared_ptr<const Input> printed{};

  bool operator==(const CheckQuery&) const = default;
};

/// A run is made by searching, or by checking what a user's program did. LiveRun has a prepare() for each.
using RunInput = std::variant<Query, CheckQuery>;

class LiveRun {
 public:
  void ask(const RunInput& input, const std::vector<Breakpoint>& breakpoints, const Coordinates& shown);
  void work_until(Clock::time_point deadline);
  void look_at(Position position);

  /// Null when error() says why. While a new run is being prepared, this is still the old one.
  const Run* run() const { return run_.get(); }
  /// For another thread, once the run is finished.
  std::shared_ptr<const Run> shared_run() const { return run_; }
  std::shared_ptr<const Evaluation> shared_evaluation() const { return finished() ? evaluation_ : nullptr; }
  /// Tells this run from every other that the program has made.
  std::uint64_t serial() const { return serial_; }
  /// Null unless the run is of evidence.
  const Report* report() const { return report_.get(); }
  /// Null unless the run is of a log that names lines of source.
  const LineTrace* trace() const { return trace_.get(); }
  /// Of the run. There may be one even without a run, when the radius closes an end. Null on a graph.
  const GridSpace* grid_space() const { return run_ ? as_grid(run_->problem().space()) : grid_space_.get(); }
  /// Those that it was last asked for.
  const Settings& settings() const;
  /// Null unless it was last asked for a check.
  const Request* request() const { return std::get_if<CheckQuery>(&input_); }
  const Snapshot* snapshot() const { return snapshot_ ? &*snapshot_ : nullptr; }
  /// How far back its chain of parents is followed, and any other should be.
  std::size_t longest_chain() const;
  const std::string& error() const { return error_; }
  /// The error is that a check does not know its start or its goal.
  bool lacks_ends() const { return lacks_ends_; }
  const BreakpointHits& hits() const { return hits_; }
  /// The breakpoint that the snapshot's step hits.
  const Breakpoint* hit() const { return hit_; }

  /// Made in the background once the run is done; null until then, and from the moment that the input
  /// changes.
  const Evaluation* evaluation() const { return finished() ? evaluation_.get() : nullptr; }

  /// Goes up whenever the snapshot changes, for what is cached from it.
  std::uint64_t revision() const { return revision_; }

  /// The run is of the latest input, and is done.
  bool finished() const { return run_ && run_->done() && !preparation_.busy(); }
  /// The run, the report and the error are still those of an earlier input.
  bool preparing() const { return preparation_.busy(); }
  bool searching() const;
  bool busy() const { return searching() || evaluating_.busy(); }
  /// Of the work at hand: preparing, searching or evaluating.
  double fraction() const;

  /// Stops a long search where it is, until resume() or the next change.
  void halt();
  /// The same, and frees the run.
  void give_up(std::string why);
  void resume();
  bool halted() const { return halted_; }

 private:
  struct Prepared {
    std::shared_ptr<Run> run{};
    std::shared_ptr<const Report> report{};
    std::shared_ptr<const GridSpace> grid_space{};
    std::string refusal{};  ///< Why there is no run.
    bool lacks_ends = false;
    std::shared_ptr<const LineTrace> trace{};
  };

  static Prepared prepare(const Query& query, const Coordinates& shown, Progress& progress);
  static Prepared prepare(const CheckQuery& query, const Coordinates& shown, Progress& progress);
  const Grid* asked_grid() const;
  const Graph* asked_graph() const;
  /// Whether the nodes of the last run are still those of the map, so that it can be shown for a little
  /// longer.
  bool has_same_nodes() const;
  void restart();

  void forget_hits();
  void replace_run(Prepared prepared);
  void evaluate_until(Clock::time_point deadline);

  RunInput input_;
  Coordinates worded_in_;  ///< Those in which `error_` names a cell.
  std::vector<Breakpoint> breakpoints_;
  Job<Prepared> preparation_;
  std::shared_ptr<const Report> report_;
  std::shared_ptr<const LineTrace> trace_;
  std::shared_ptr<Run> run_;
  std::shared_ptr<const GridSpace> grid_space_;

  std::uint64_t serial_ = 0;
  Job<Evaluation> evaluating_;
  std::shared_ptr<const Evaluation> evaluation_;
  bool evaluated_ = false;
  std::string error_;
  bool lacks_ends_ = false;
  BreakpointHits hits_;
  const Breakpoint* hit_ = nullptr;
  std::optional<Snapshot> snapshot_;
  std::pair<Position, bool> looked_at_;  ///< The snapshot's position, and whether the run was done then.
  int frames_in_motion_ = 0;
  std::uint64_t revision_ = 0;
  bool halted_ = false;
};

}  // namespace starstep
