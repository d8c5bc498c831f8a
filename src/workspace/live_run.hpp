// A run that follows the document: it starts over when its question changes, and records a slice a frame.
#pragma once

#include "analysis/appraisal.hpp"
#include "analysis/moment.hpp"
#include "check/check.hpp"
#include "trace/breakpoints.hpp"
#include "workspace/job.hpp"

namespace starstep {

/// All that a search depends on. Grids are told apart by identity.
struct Query {
  std::shared_ptr<const Grid> grid;
  std::optional<Cell> start;
  std::optional<Cell> goal;
  Settings settings;
  std::shared_ptr<const Evidence> evidence{};  ///< With this, the run is the user's own, and is checked.

  bool operator==(const Query&) const = default;
};

class LiveRun {
 public:
  void ask(const Query& query, const std::vector<Breakpoint>& breakpoints);
  void work_until(Clock::time_point deadline);
  void look_at(Position position);

  /// Null when error() says why. While a new run is being prepared, this is still the old one.
  const Run* run() const { return run_.get(); }
  /// For another thread, once the run is finished.
  std::shared_ptr<const Run> shared_run() const { return run_; }
  std::shared_ptr<const Appraisal> shared_appraisal() const { return appraised_ ? appraisal_ : nullptr; }
  /// Tells this run from every other that the program has made.
  std::uint64_t serial() const { return serial_; }
  /// Null unless the run is of evidence.
  const Report* report() const { return report_.get(); }
  const Moment* moment() const { return moment_ ? &*moment_ : nullptr; }
  const std::string& error() const { return error_; }
  const BreakpointHits& hits() const { return hits_; }
  /// The breakpoint that the moment's step hits.
  const Breakpoint* hit() const { return hit_; }

  /// Made in the background once the run is done; null until then.
  const Appraisal* appraisal() const { return appraised_ ? last_appraisal() : nullptr; }
  /// Perhaps of an earlier run.
  const Appraisal* last_appraisal() const { return appraisal_.get(); }

  /// Goes up whenever the moment changes, for what is cached from it.
  std::uint64_t revision() const { return revision_; }

  /// The run is of the latest query, and is done.
  bool finished() const { return run_ && run_->done() && !preparation_.busy(); }
  bool searching() const;
  bool busy() const { return searching() || appraising_.busy(); }
  /// Of the work at hand: preparing, searching or appraising.
  double fraction() const;

  /// Stops a long search where it is, until resume() or the next change.
  void halt();
  void resume();
  bool halted() const { return halted_; }

 private:
  struct Prepared {
    std::shared_ptr<Run> run{};
    std::shared_ptr<const Report> report{};
  };

  void restart();
  void forget_hits();
  void replace_run(Prepared prepared);
  void appraise_until(Clock::time_point deadline);

  Query query_;
  std::vector<Breakpoint> breakpoints_;
  Job<Prepared> preparation_;
  std::shared_ptr<const Report> report_;
  std::shared_ptr<Run> run_;

  std::uint64_t serial_ = 0;
  Job<Appraisal> appraising_;
  std::shared_ptr<const Appraisal> appraisal_;
  bool appraised_ = false;
  std::string error_;
  BreakpointHits hits_;
  const Breakpoint* hit_ = nullptr;
  std::optional<Moment> moment_;
  std::pair<Position, bool> looked_at_;  ///< The moment's position, and whether the run was done then.
  int frames_in_motion_ = 0;
  std::uint64_t revision_ = 0;
  bool halted_ = false;
};

/// The cells at which a user's run went wrong.
std::vector<Cell> faults_of(const LiveRun& live);

}  // namespace starstep
