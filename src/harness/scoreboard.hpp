// Collects what all the answers of one program show together. The result does not depend on their order.
#pragma once

#include <map>

#include "harness/attempt.hpp"

namespace starstep {

/// One kind of fault, over all maps.
struct FaultKind {
  Code code;
  int maps = 0;
  Attempt smallest;
  Situation situation = Situation::Ordinary;  ///< The situation of the smallest map.
  Fact pattern{};                             ///< What the maps share, if that hints at the cause.
  Cell first_size{};                          ///< TestMap::size() of the map before it was shrunk.
  bool is_shrunk_in_part = false;             ///< Shrinking ran out of time or of runs.
  bool is_of_example = false;                 ///< It shows only on the program's own example.
};

/// One kind of advice, over the maps that were passed.
struct AdviceKind {
  Code code;
  int maps = 0;
  std::string message{};  ///< The advice as it was given on one of the maps.

  Fact in_words() const;
};

struct GroupScore {
  MapGroup group{};
  int maps = 0;
  int passed = 0;
  /// The kinds of fault that its maps show, the most frequent first. Each is among the test's `faults`. If
  /// there is none, a map that was not passed was too slow, or was never tried.
  std::vector<Code> faults{};
};

class Scoreboard {
 public:
  /// `index` is the map's place in the list. Unless `is_example` is set, the attempt is the last choice as an
  /// example.
  void add(Attempt attempt, int index, MapGroup kind, bool is_example = true);
  /// Counts a map that was neither passed nor failed.
  void add_unjudged(MapGroup kind);
  /// Has `watch` repeat each example. The cause that this shows then stands for all the maps that failed like
  /// it.
  void look_closer(const std::function<Attempt(const Attempt&)>& watch);

  /// Counts the failed maps as passed, and turns each kind of fault into advice.
  void forgive();

  int passed() const { return passed_; }
  double seconds() const { return seconds_; }
  double slowest_answer() const { return slowest_answer_; }
  std::optional<std::uint64_t> expansions() const { return expansions_; }
  /// How many of the answers that passed were found wrong under these costs.
  int refutations_of(const StepCosts& costs) const;
  /// The best example of each kind of fault. The pointers last until the next `add`.
  std::map<Code, const Attempt*> examples() const;
  /// The kinds of fault for the report, each with a copy of its example. Faults of the search come before
  /// those of a special case.
  std::vector<FaultKind> faults() const;
  std::vector<AdviceKind> advice() const;
  std::vector<GroupScore> scores() const;
  /// The checks that were skipped on every map that the program passed.
  SkippedChecks skipped() const;
  /// Whether the program timed out on the large map, and on no other.
  bool is_only_slow() const;
  /// Whether the program has made many moves, and never one in some direction that its rules allow.
  bool lacks_a_direction() const;

  /// The kind of a faulty attempt is its first fault, unless all the maps together show another cause.
  Code kind_of(const Attempt& attempt) const;
  /// If all the maps together show another cause than the attempt's first finding, makes that cause the
  /// first.
  void name_common_cause(Attempt& attempt) const;

 private:
  /// The attempt with the lower rank is the better example.
  using Rank = std::tuple<bool, std::pair<CellIndex, int>, int>;
  struct Group {
    int maps = 0;
    int short_of_goal = 0;
    Rank rank{};
    std::optional<Attempt> smallest{};
    std::map<MapGroup, int> maps_by_kind{};
  };

  /// All groups that have the same kind of fault.
  struct Merged {
    const Group* best = nullptr;
    Situation situation{};  ///< The situation of the best group.
    std::map<Situation, int> maps{};
    int all = 0;
    int short_of_goal = 0;
  };

  std::map<Code, Merged> merged_by_kind() const;
  void add_pass(const Attempt& attempt, Rank rank);
  int maps_with(Code first_fault) const;
  Directions directions_never_taken(const Geometry& geometry) const;
  Fact pattern_of(const FaultKind& kind, const std::map<Situation, int>& maps, int short_of_goal) const;

  int passed_ = 0;
  int paths_passed_ = 0;  ///< Only paths with at least one move are counted.
  double seconds_ = 0;
  double slowest_answer_ = 0;
  std::optional<std::uint64_t> expansions_;
  std::map<Situation, int> maps_;
  std::map<MapGroup, GroupScore> scores_;
  Directions taken_;
  Geometry geometry_;  ///< Taken from any map, and used only for the directions that it allows.
  std::uint64_t moves_ = 0;
  std::vector<std::pair<StepCosts, int>> refutations_;
  /// Failures are grouped by their first fault, their situation, and the directions that they needed.
  std::map<std::tuple<Code, Situation, unsigned long>, Group> failures_;
  std::map<Code, std::pair<Rank, AdviceKind>> advice_;
  std::map<Code, std::tuple<int, Rank, Fact>> skipped_;
};

}  // namespace starstep
