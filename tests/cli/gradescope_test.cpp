#include "cli/submissions.hpp"

using namespace starstep;

namespace {

/// Checks the fields that Gradescope's specification has, and that the scores add up.
Json checked_results(const std::string& text, double points) {
  const Json results = Json::parse(text);
  CHECK(results["output"].is_string());
  CHECK(results["output_format"] == "text");
  CHECK(results["execution_time"].is_number_integer());
  double earned = 0, most = 0;
  for (const Json& test : results["tests"]) {
    CHECK((test["name"].is_string() && test["output"].is_string() && test["output_format"] == "text"));
    CHECK((test["score"] >= 0 && test["score"] <= test["max_score"] && test["max_score"] > 0));
    CHECK(test["status"] == (test["score"] == test["max_score"] ? "passed" : "failed"));
    earned += test["score"].get<double>();
    most += test["max_score"].get<double>();
  }
  CHECK(most == points);
  CHECK(results["score"] == earned);
  return results;
}

Json test_named(const Json& results, const std::string& name) {
  for (const Json& test : results["tests"]) {
    if (test["name"] == name) return test;
  }
  FAIL("there is no test named ", name);
  return {};
}

Json results_for_command(const Words& command, const std::string& points, const Words& flags = {}) {
  Words words{"test", "--format", "gradescope", "--points", points, "--maps", "70", "--largest", "20"};
  words.insert(words.end(), flags.begin(), flags.end());
  words.emplace_back("--");
  words.insert(words.end(), command.begin(), command.end());
  return checked_results(Invocation(words, "").out, *parse_double(points));
}

}  // namespace

TEST_CASE("a right program earns exactly the points, whatever they are") {
  for (const char* const points : {"100", "1", "7.3", "0.1", "33"})
    CHECK(results_for_command(child(), points)["score"] == *parse_double(points));
}

TEST_CASE("a fault costs at least half of the tests that show it, and none of the others") {
  const Scratch scratch;
  const std::string file = scratch.file("bo.py", crashing_submission());
  const Invocation run = test_class_with({"--format", "gradescope", "--diagonals", "never"}, {file});
  CHECK(run.status == 1);
  const Json results = checked_results(run.out, 100);
  const Json failed = test_named(results, "There is no path");
  CHECK(failed["score"] == 0);
  CHECK(results["score"] == 100 - failed["max_score"].get<double>());
  const std::string output = failed["output"];
  CHECK_HAS(output, fmt::format("bo.py, line {}:   return parent[goal]  # <b>no way</b>", kLineOfCrash));
  // The rows of the map are the only lines that have nothing but its symbols.
  std::string drawn;
  for (const std::string_view line : split(output, '\n'))
    drawn += line.find_first_not_of("SG#.") == std::string_view::npos ? line : "";
  CHECK((holds(drawn, "S") && holds(drawn, "G") && holds(drawn, "#") && drawn.size() <= 4));
  CHECK(output.ends_with("To repeat the test: starstep test bo.py --maps 70 --largest 20 --diagonals never"));

  const Json traps =
      test_named(results_for_command(child("", Bug::HighH), "100"), "Traps for common mistakes");
  CHECK(2 * traps["score"].get<double>() < traps["max_score"].get<double>());
}

TEST_CASE("a program that never finds a path earns nothing") {
  const Scratch scratch;
  const std::string lazy =
      scratch.file("lazy.py", submission_with("        for dr, dc in [", "        for dr, dc in [] and ["));
  CHECK(checked_results(test_python_with({lazy, "--format", "gradescope"}).out, 100)["score"] == 0);
  CHECK(results_for_command(shell("cat >/dev/null; echo no path"), "100")["score"] == 0);
}

TEST_CASE("being too slow for the large map alone costs no points") {
  // The first line of the input is the map's size.
  const Words slow = shell(R"(map=$(cat); case $map in "60 60"*) sleep 100;; esac; echo "$map" | "$0")");
  const Json results = results_for_command(slow, "10", {"--largest", "60", "--timeout", "2"});
  CHECK(results["score"] == 10);
  CHECK_HAS(test_named(results, "A large map")["output"], "costs no points");
}

TEST_CASE("an autograder gets results with no points and the reason, whatever stops the test") {
  const Scratch scratch;
  const std::string broken = scratch.file("ed.py", "def astar(grid, start, goal:\n");
  const Words format{"--format", "gradescope", "--points", "20"};
  const auto alone = [&](Words words) {
    words.insert(words.end(), format.begin(), format.end());
    return test_python_with(words);
  };
  for (const auto& [run, reason] : std::initializer_list<std::pair<Invocation, const char*>>{
           {test_class_with(format, {broken}), "line 1"},
           {test_class_with(format, {scratch.path("gone.py")}), "no such file"},
           {test_class_with(format, {broken, broken}), "give -o FOLDER"},
           {alone({broken}), "line 1"},
           {alone({scratch.path("gone.py")}), "no such file"},
           {alone({broken, "--map", scratch.path("gone.txt")}), "gone.txt"}}) {
    CHECK(run.status != 0);
    const Json results = checked_results(run.out, 20);
    CHECK(results["score"] == 0);
    CHECK_HAS(results["output"], reason);
  }
}

TEST_CASE("each program of a class gets a results file of its own") {
  const Scratch scratch;
  const Invocation run = test_class_with(
      {"--format", "gradescope", "-o", scratch.path("out")},
      {scratch.file("ada.py", right_submission()), scratch.file("bo.py", crashing_submission())});
  CHECK_HAS(run.out, "1 of 2 programs passed.");
  CHECK(checked_results(read_file(scratch.path("out/ada.results.json")), 100)["score"] == 100);
  CHECK(checked_results(read_file(scratch.path("out/bo.results.json")), 100)["score"] < 100);
}
