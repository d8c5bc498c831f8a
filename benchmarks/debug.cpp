// What starstep debug costs against the plain run of the same Python program, at two sizes a factor of ten
// apart, and what starstep test costs against starting that program once for each map. An argument names the
// interpreter, which is python3 otherwise.
#include "base/error.hpp"
#include "base/text.hpp"
#include "io/json.hpp"
#include "platform/host.hpp"

using namespace starstep;

namespace {

/// The quickest of some runs.
ProcessResult quickest_run(const std::vector<std::string>& command, int rounds) {
  ProcessResult best{.time = Clock::duration::max()};
  while (rounds-- > 0) {
    const ProcessResult run = run_process(command, "", {std::chrono::minutes(10), kLargestFile});
    if (run.code != 0) throw Error("{} failed: {}{}", command[0], run.out.substr(0, 1000), run.errors);
    if (run.time < best.time) best = run;
  }
  return best;
}

double seconds_of(const ProcessResult& run) { return std::chrono::duration<double>(run.time).count(); }

/// Returns the seconds that debug takes for each expansion.
double time_debug(const std::string& python, const std::string& side) {
  const double plain = seconds_of(quickest_run({python, STARSTEP_WATCHED, side}, 5));
  const ProcessResult watched = quickest_run(
      {STARSTEP_PROGRAM, "debug", STARSTEP_WATCHED, "--python", python, "--json", "--", side}, 3);
  const std::size_t expansions = Json::parse(watched.out)["expanded"].size();
  fmt::print("{} expansions: {:.3f} s plain, {:.2f} s under debug: {:.1f} times as long\n",
             grouped(expansions), plain, seconds_of(watched), seconds_of(watched) / plain);
  return seconds_of(watched) / static_cast<double>(expansions);
}

void time_test(const std::string& python, int maps) {
  const double start = seconds_of(quickest_run({python, STARSTEP_WATCHED, "10"}, 10));
  const double tested = seconds_of(quickest_run({STARSTEP_PROGRAM, "test", STARSTEP_WATCHED, "--python",
                                                 python, "--maps", std::to_string(maps), "--", "10"},
                                                3));
  fmt::print(
      "{} maps: {:.2f} s under test, and {:.2f} s to start the program for each: {:.2f} times as long\n",
      grouped(maps), tested, maps * start, tested / (maps * start));
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  const std::string python = argc > 1 ? argv[1] : "python3";
  const double small = time_debug(python, "101");
  const double large = time_debug(python, "317");
  fmt::print("An expansion of the larger search costs {:.2f} times one of the smaller.\n", large / small);
  for (const int maps : {200, 2000}) time_test(python, maps);
}
