// Turns a comparison off and on, and keeps its runs in between.
#pragma once

#include "document/document.hpp"

namespace starstep {

/// Runs that were set aside during a check come back only in one, and others only outside one. On a grid,
/// `graph` is null.
class ComparisonSwitch {
 public:
  /// Leaves only the run at `kept`, and sets the others aside.
  void turn_off(Setup& setup, std::size_t kept, bool in_check, const Graph* graph);
  /// Brings back the runs that were set aside. Without any, it sets the usual heuristics beside the search,
  /// or a correct A* beside the user's. Returns the place of the run that was there before.
  std::size_t turn_on(Setup& setup, bool in_check, const Graph* graph) const;
  void forget() { aside_.reset(); }

  /// What a save writes. Turning a comparison off does not take it out of a file that has it.
  Setup to_save(Setup setup, bool in_check) const;
  void note_saved(const Setup& saved) { is_saved_ = saved.runs.size() > 1; }

 private:
  struct Aside {
    std::vector<Settings> runs;
    std::optional<std::size_t> correct_run;
    std::size_t kept;
    bool in_check;
  };

  bool has_runs_for(const Setup& setup, bool in_check) const {
    return setup.runs.size() == 1 && aside_ && aside_->in_check == in_check;
  }

  std::optional<Aside> aside_;
  bool is_saved_ = false;
};

}  // namespace starstep
