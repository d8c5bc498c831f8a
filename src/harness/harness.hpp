// Runs someone's A* on many maps, and shrinks one for each kind of fault.
#pragma once

#include "harness/scoreboard.hpp"

namespace starstep {

struct TestPlan {
  Setup stated{};  ///< What the program was meant to do.
  std::vector<TestMap> own_maps{};
  int maps = 200;  ///< How many maps are generated. If there are several, the last is the large map.
  int seed = 1;
  int largest = 100;  ///< The side of the large map. A large graph has as many nodes as that has cells.
  double shrinking_seconds = 10;
  int shrinking_runs = 1000;
  unsigned threads = core_count();
};

struct TestResult {
  /// For a Python program as it is, the sentence that says which function was called, and with what.
  std::string call{};
  /// Why no map but its own example could be given to it, and what would do instead. Empty if others were.
  std::string why_untested{};
  ProbeResult probed{};
  Setup setup{};  ///< The plan's setup, with the conventions that the probes found.
  int maps = 0;
  int passed = 0;
  std::vector<FaultKind> faults{};
  std::vector<AdviceKind> advice{};
  std::vector<GroupScore> groups{};  ///< In the order of MapGroup. A group with no map is left out.
  SkippedChecks skipped{};
  Facts remarks{};                            ///< Sentences on how the test went.
  std::optional<std::uint64_t> expansions{};  ///< The sum over all the program's logs.
  double seconds = 0;                         ///< The program's own time on the maps.
  bool has_one_cost = true;                   ///< One cost of a diagonal fits every answer that passed.

  /// It is unsure if the program has no fault that is known, and could not be tested.
  Ruling verdict() const {
    return !faults.empty() ? Ruling::Faulty : why_untested.empty() ? Ruling::Ok : Ruling::Unsure;
  }
  /// For facts that name no node. They only choose between the words for grids and those for graphs.
  MapNames names() const;
  /// The smallest map of the first kind of fault, or null.
  const Attempt* failure() const { return faults.empty() ? nullptr : &faults.front().smallest; }
  /// The words that state the program's conventions on the command line.
  std::vector<std::string> flags() const;
  /// The program's conventions, and the verdict on the whole test.
  Facts summary() const;
  /// Says on how many maps a kind of fault shows, what those maps have in common, and how the example was
  /// shrunk.
  Fact describe(const FaultKind& kind) const;
  /// What a bare count of the maps passed would hide, apart from advice and skipped checks.
  Facts caveats() const;
  /// The rules of moving for a column of a table, as in "four-way" or "always 1,sqrt2".
  std::string rules_in_brief() const;
};

/// Throws if the program cannot be started.
TestResult test_program(const UserProgram& program, const TestPlan& plan, Progress& progress = unwatched());
/// Skips the probes, and uses a result that `probe_program` gave for the same plan.
TestResult test_program(const UserProgram& program, const TestPlan& plan, ProbeResult probed,
                        Progress& progress);

/// One program of a class.
struct Submission {
  std::function<ProbeResult(const Setup& stated, Progress&)> probe;
  /// It is given what `probe` gave for the plan's own setup.
  std::function<TestResult(const TestPlan&, ProbeResult, Progress&)> test;
};
std::vector<TestResult> test_submissions(std::span<const Submission> programs, TestPlan plan,
                                         Progress& progress);

/// If the plan does not state a rule of moving, every program is held to the rule that most of them show.
std::vector<TestResult> test_class(std::span<const UserProgram> programs, TestPlan plan,
                                   Progress& progress = unwatched());

}  // namespace starstep
