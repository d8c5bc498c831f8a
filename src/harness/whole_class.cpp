// Tests the programs of a class, all under the same rules.
#include "harness/harness.hpp"
#include "words/testing.hpp"

namespace starstep {
namespace {

/// A class gets fewer runs for shrinking than one program does. Shrinking then seldom reaches its time limit,
/// so a student's report does not depend on the speed of the machine.
constexpr int kShrinkingRunsOfAGrade = 200;

/// The program's value for a convention, or an empty string if its answers have not shown one.
std::string shown_by(const ProbeResult& probed, Convention convention) {
  const auto known = probed.reading.known.find(convention);
  return known != probed.reading.known.end() ? known->second : "";
}

/// The value that most programs show. The result is empty on a tie, and if most programs show no value.
std::string shown_by_most(std::span<const ProbeResult> all, Convention convention) {
  std::map<std::string, int> votes;
  for (const ProbeResult& probed : all) {
    if (probed.has_cells && !probed.is_of_graphs && probed.trouble.empty())
      ++votes[shown_by(probed, convention)];
  }
  const auto count_of = [](const auto& vote) { return vote.second; };
  const auto most = std::ranges::max_element(votes, {}, count_of);
  return most != votes.end() && std::ranges::count(votes, most->second, count_of) == 1 ? most->first : "";
}

/// States each rule of the class that this program does not show, and returns the words for them.
Facts hold_to_class(std::span<const ProbeResult> all, const ProbeResult& own, Setup& stated) {
  Facts rules;
  // Each program may print its cells in its own way.
  for (const Convention convention : all_conventions()) {
    if (is_printing(convention) || convention == Convention::Wall) continue;
    const std::string usual = shown_by_most(all, convention);
    if (usual.empty() || usual == shown_by(own, convention)) continue;
    set_value(convention, stated, usual);
    set_stated(convention, stated.checking);
    rules.push_back(words_for(convention, request_for({{}, stated}, nullptr)));
  }
  return rules;
}

}  // namespace

std::vector<TestResult> test_submissions(std::span<const Submission> programs, TestPlan plan,
                                         Progress& progress) {
  const unsigned threads = plan.threads;
  plan.threads = std::max(threads / static_cast<unsigned>(programs.size()), 1U);
  plan.shrinking_runs = kShrinkingRunsOfAGrade;
  // Each program gets a progress of its own, which is cancelled with the whole. The progress bar counts
  // programs.
  std::vector<ProbeResult> shown(programs.size());
  for_each_parallel(programs.size(), threads, progress, [&](unsigned /*thread*/, std::size_t i) {
    Progress own(&progress);
    shown[i] = programs[i].probe(plan.stated, own);
  });
  std::vector<TestResult> results(programs.size());
  for_each_parallel(programs.size(), threads, progress, [&](unsigned /*thread*/, std::size_t i) {
    Progress own(&progress);
    TestPlan its = plan;
    const Facts imposed =
        shown[i].has_cells && !shown[i].is_of_graphs ? hold_to_class(shown, shown[i], its.stated) : Facts();
    results[i] = programs[i].test(its, imposed.empty() ? shown[i] : programs[i].probe(its.stated, own), own);
    if (!imposed.empty()) results[i].remarks.push_back(cause::kHeldToClass(imposed));
  });
  return results;
}

std::vector<TestResult> test_class(std::span<const UserProgram> programs, TestPlan plan, Progress& progress) {
  std::vector<Submission> submissions;
  for (const UserProgram& program : programs) {
    submissions.push_back({std::bind_front(probe_program, std::cref(program)),
                           [&program](const TestPlan& its, ProbeResult probed, Progress& own) {
                             return test_program(program, its, std::move(probed), own);
                           }});
  }
  return test_submissions(submissions, std::move(plan), progress);
}

}  // namespace starstep
