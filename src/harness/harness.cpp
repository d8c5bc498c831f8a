#include "harness/harness.hpp"

#include <mutex>
#include <utility>

#include "grid/margin.hpp"
#include "harness/shrinking.hpp"
#include "harness/test_graphs.hpp"
#include "harness/test_maps.hpp"
#include "words/testing.hpp"

namespace starstep {
namespace {

/// After this many timeouts the time limit is lowered, and a program that has never answered is given up.
constexpr int kFewTimeouts = 3;
/// After this many timeouts, any program is given up.
constexpr int kManyTimeouts = 30;
/// One process serves all the maps of a function, so its timeouts cannot overlap.
constexpr int kManyTimeoutsOfAFunction = 8;
constexpr int kTimesTheMapsForHarm = 10;
/// All nodes of a function's small graphs are named by capital letters.
constexpr int kLetters = 26;

class Harness {
 public:
  Harness(const UserProgram& program, const TestPlan& plan, ProbeResult probed, Progress& progress)
      : program_(program), plan_(plan), progress_(progress), result_{.probed = std::move(probed)} {
    result_.setup = result_.probed.reading.applied_to(plan.stated);
    result_.maps = static_cast<int>(plan.own_maps.size()) + plan.maps;
  }

  TestResult run() && {
    run_maps(plan_.threads);
    look_for_missing_diagonal();
    // Copies of a program that run side by side may share a file, and that is no fault of its search.
    if (!program_.is_function() && plan_.threads > 1 && result_.probed.trouble.empty() &&
        !fails_alone_too()) {
      result_.remarks.emplace_back(cause::kRanAlone);
      run_maps(1);
    }
    if (program_.is_function() && !plan_.stated.checking.strict && !does_harm()) {
      board_.forgive();
      result_.remarks.push_back(cause::kNoHarm(maps_for_harm()));
    }
    prefer_own_costs();
    gather_faults();
    if (program_.is_function() && !confirm_faults()) {
      result_.remarks.emplace_back(cause::kRanFresh);
      program_.runner = program_.plain = program_.watcher = program_.fresh;
      run_maps(plan_.threads);
      gather_faults();
    }
    if (unread_ > 0) result_.remarks.push_back(cause::kUnread(unread_));
    if (given_up_ > 0) result_.remarks.push_back(cause::kGivenUp(given_up_));
    // A program that is not hooked up passes the maps with no path only by chance, so those do not count.
    const bool counts = result_.faults.empty() || result_.probed.trouble.empty();
    result_.passed = counts ? board_.passed() : 0;
    result_.groups = board_.scores();
    for (GroupScore& score : result_.groups) {
      if (!counts) score = {score.group, score.maps, 0, {result_.faults.front().code}};
    }
    result_.seconds = board_.seconds();
    result_.expansions = board_.expansions();
    result_.skipped = board_.skipped();
    result_.advice = board_.advice();
    if (board_.is_only_slow())
      result_.advice.insert(result_.advice.begin(),
                            {Code::TimedOut, 1,
                             plain_text(cause::kOnlySlow(program_.protocol.graph
                                                             ? say("{#node}", most_nodes())
                                                             : cause::kGridSize(plan_.largest, plan_.largest),
                                                         large_failure_),
                                        result_.names())});
    return std::move(result_);
  }

 private:
  bool is_large(int index) const {
    return plan_.maps > 1 && index + 1 == result_.maps && !program_.only_size;
  }
  int most_nodes() const {
    return std::min(plan_.largest * plan_.largest,
                    program_.only_size ? program_.only_size->x : program_.most_nodes);
  }

  MapGroup group_at(int index) const {
    const int own = static_cast<int>(plan_.own_maps.size());
    if (index < own || is_large(index)) return index < own ? MapGroup::Own : MapGroup::Large;
    return program_.protocol.graph ? group_of_graph(index - own)
                                   : group_of_map(index - own, program_.protocol.terrain);
  }

  TestMap map_at(int index) const {
    const int own = static_cast<int>(plan_.own_maps.size());
    if (index < own) return plan_.own_maps[index];
    // A random map stands in for one that a function cannot take, such as one whose start is its goal.
    constexpr int kFarAhead = 10'000'019;
    TestMap map = generated(index - own, is_large(index));
    for (int round = 1; round < 100 && !program_.takes(map); ++round)
      map = generated(index + round * kFarAhead, false);
    if (!program_.takes(map)) throw Error("no map can be made that the function takes");
    return map;
  }

  TestMap generated(int number, bool is_large) const {
    if (const int nodes = most_nodes(); program_.protocol.graph)
      return suited(is_large ? large_graph(nodes, plan_.seed)
                             : test_graph(number, plan_.seed,
                                          program_.is_function() ? std::min(nodes, kLetters) : nodes),
                    examiner_.settings());
    const bool terrain = program_.protocol.terrain;
    if (program_.only_size) return test_map_within(*program_.only_size, number, plan_.seed, terrain);
    // Maps are magnified for a walker with a radius, so the large map starts out smaller.
    const int side = std::max(plan_.largest / width_needed(examiner_.movement().radius), 2);
    return suited(is_large ? large_map(side, plan_.seed, terrain)
                           : test_map(number, plan_.seed, terrain, plan_.largest),
                  examiner_.movement());
  }

  void run_maps(unsigned threads) {
    board_ = {};
    given_up_ = unread_ = 0;
    int timeouts = 0;
    const int many = program_.is_function() ? kManyTimeoutsOfAFunction : kManyTimeouts;
    std::mutex mutex;
    for_each_parallel(result_.maps, threads, progress_, [&](unsigned /*thread*/, std::size_t item) {
      const auto index = static_cast<int>(item);
      UserProgram program = program_;
      std::unique_lock lock(mutex);
      if (timeouts >= (board_.slowest_answer() > 0 ? many : kFewTimeouts)) {
        ++given_up_;
        return board_.add_unjudged(group_at(index));
      }
      if (timeouts >= (program_.is_function() ? 1 : kFewTimeouts) && !is_large(index))
        program.timeout = std::min(program.timeout, 0.25 + 5 * board_.slowest_answer());
      lock.unlock();
      Attempt attempt = examiner_.tried(program, map_at(index));
      lock.lock();
      if (attempt.answer.is_unread) {
        ++unread_;
        return board_.add_unjudged(group_at(index));
      }
      const bool timed_out = attempt.answer.timed_out();
      timeouts += timed_out ? 1 : 0;
      if (timed_out && is_large(index)) large_failure_ = attempt.answer.file.failure->how;
      board_.add(std::move(attempt), index, group_at(index),
                 !timed_out || program.timeout == program_.timeout);
    });
    if (!program_.is_function()) return;
    board_.look_closer([&](const Attempt& plain) {
      return plain.answer.timed_out() ? plain
                                      : examiner_.tried(program_.through(program_.watcher), plain.asked());
    });
  }

  int maps_for_harm() const { return kTimesTheMapsForHarm * std::max(plan_.maps, 1); }

  /// The steps of a search are inferred from its variables, so a fault in them counts only if some answer is
  /// wrong too. It is true if there is no fault to forgive.
  bool does_harm() const {
    const std::map<Code, const Attempt*> examples = board_.examples();
    const auto is_wrong = [](const auto& example) {
      return example.second->has_wrong_result() && !example.second->report.is_log;
    };
    if (examples.empty() || given_up_ > 0 || std::ranges::any_of(examples, is_wrong)) return true;
    const UserProgram plain = program_.through(program_.plain);
    for (int index = 0; index < static_cast<int>(plan_.own_maps.size()) + maps_for_harm(); ++index) {
      if (is_large(index)) continue;
      const Attempt attempt = examiner_.tried(plain, map_at(index));
      if (!attempt.answer.is_unread && attempt.has_wrong_result()) return true;
    }
    return false;
  }

  /// If a diagonal may cost two straight moves, a program that lacks one diagonal passes on every map. So if
  /// some direction is never taken, the maps are run again without that cost. The second result is kept only
  /// if the missing direction explains every path that is then too long.
  void look_for_missing_diagonal() {
    const auto has = [&](Code code) { return board_.examples().contains(code); };
    std::vector<StepCosts>& costs = result_.probed.reading.costs;
    if (costs.size() < 2 || given_up_ > 0 || !board_.lacks_a_direction() || has(Code::NeighborSkipped))
      return;
    std::pair before(std::move(board_), costs);
    std::erase_if(costs, std::mem_fn(&StepCosts::diagonal_saves_nothing));
    run_maps(plan_.threads);
    if (has(Code::NeighborSkipped) && !has(Code::Suboptimal)) return;
    std::tie(board_, costs) = std::move(before);
    given_up_ = 0;
  }

  /// Whether the example of each kind of fault fails again when no other copy of the program is running.
  bool fails_alone_too() const {
    return std::ranges::all_of(board_.examples(), [&](const auto& example) {
      return example.first == Code::TimedOut ||
             examiner_.tried(program_, example.second->puzzle).report.faulty();
    });
  }

  /// Sorts the possible costs, so that faults are reported under those that fit most of the answers that
  /// passed. Many paths that are too long pass if a diagonal saves nothing, so such costs come last unless a
  /// log has shown them.
  void prefer_own_costs() {
    ProgramReading& reading = result_.probed.reading;
    std::ranges::stable_sort(reading.costs, {}, [&](const StepCosts& one) {
      return std::pair(one.diagonal_saves_nothing() && !reading.knows(Convention::Costs),
                       board_.refutations_of(one));
    });
    result_.has_one_cost = std::ranges::any_of(
        reading.costs, [&](const StepCosts& one) { return board_.refutations_of(one) == 0; });
  }

  void gather_faults() {
    std::vector<FaultKind>& faults = result_.faults = board_.faults();
    // A crash or a timeout on one of the probes counts too.
    if (const auto& failure = result_.probed.failure) {
      Attempt attempt = examiner_.judged(failure->first, failure->second);
      if (std::ranges::count(faults, attempt.fault(), &FaultKind::code) == 0) {
        const Cell size = attempt.puzzle.size();
        faults.push_back(
            {.code = attempt.fault(), .maps = 1, .smallest = std::move(attempt), .first_size = size});
        ++result_.maps;
      }
    }
    if (faults.empty()) return;
    if (!result_.probed.trouble.empty()) {
      faults.erase(faults.begin() + 1, faults.end());
      return;
    }
    for (FaultKind& kind : faults)
      kind.smallest.report = examiner_.judged(kind.smallest.puzzle, kind.smallest.answer).report;
    Shrinking{program_, examiner_, board_, plan_.seed, progress_}.shrink_all(
        faults, {plan_.shrinking_seconds, plan_.shrinking_runs});
    for (FaultKind& kind : faults) board_.name_common_cause(kind.smallest);
  }

  /// Calls a function on the example of each kind of fault in a new process, which also gives the lines.
  /// Returns false if one of them passes there.
  bool confirm_faults() {
    const std::map<Code, const Attempt*> unshrunk = board_.examples();
    return std::ranges::all_of(result_.faults, [&](FaultKind& kind) {
      for (const Attempt* const example : {&std::as_const(kind.smallest), unshrunk.at(kind.code)}) {
        UserProgram fresh = program_.through(program_.fresh);
        // The whole time limit has been tried already.
        if (example->answer.timed_out())
          fresh.timeout = std::min(fresh.timeout, 0.25 + 5 * board_.slowest_answer());
        Attempt again = examiner_.tried(fresh, example->asked());
        if (!again.report.faulty()) continue;
        board_.name_common_cause(again);
        if (again.fault() == kind.code) kind.smallest = std::move(again);
        return true;
      }
      return false;
    });
  }

  UserProgram program_;
  const TestPlan& plan_;
  Progress& progress_;
  TestResult result_;
  Examiner examiner_{result_.probed, result_.setup, progress_};
  Scoreboard board_;
  int given_up_ = 0;
  int unread_ = 0;
  std::string large_failure_;  ///< How the program was stopped on the large map.
};

}  // namespace

TestResult test_program(const UserProgram& program, const TestPlan& plan, ProbeResult probed,
                        Progress& progress) {
  return Harness(program, plan, std::move(probed), progress).run();
}

TestResult test_program(const UserProgram& program, const TestPlan& plan, Progress& progress) {
  Progress part(&progress);
  return test_program(program, plan, probe_program(program, plan.stated, part), progress);
}

}  // namespace starstep
