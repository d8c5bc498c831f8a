// The programs of tests/watch/programs give under `test` what index.json there says.
#include "calls/functions.hpp"
#include "io/json.hpp"

namespace starstep {
namespace {

TEST_CASE("each sample program has its first fault on other maps, and that fault's line") {
  const bool can_use_numpy = has_numpy();
  for (const Json& sample : Json::parse(read_file(program_sample("index.json")))) {
    if (sample["needs"] == "numpy" && !can_use_numpy) continue;
    const std::string name = sample["name"];
    INFO(name);
    std::string input = sample["stdin"];
    const auto read_line = [&](const std::string& /*prompt*/) {
      std::string line = input.substr(0, input.find('\n') + 1);
      input.erase(0, line.size());
      return line;
    };
    const TestResult result = test_function({.program = sample[sample["run"].is_null() ? "search" : "run"],
                                             .python = test_python(),
                                             .folder = program_sample(name),
                                             .read_line = read_line},
                                            {.maps = 100, .largest = 24});
    INFO(result.call, result.why_untested);
    CHECK(result.why_untested.empty() == sample["testable"]);
    const Json fault = sample["testable"] == true && !sample["anywhere"].is_null() ? sample["anywhere"]
                                                                                   : sample["on_example"];
    REQUIRE(result.faults.empty() == fault.is_null());
    if (fault.is_null()) continue;
    const Finding& finding = result.failure()->report.findings.front();
    CHECK(name_of(finding.code) == fault.get<std::string>());
    const SourceLine where = finding.where.value_or(SourceLine());
    CHECK(std::ranges::any_of(sample["lines"], [&](const Json& lines) {
      return lines[0] == where.file && lines[1] <= where.line && where.line <= lines[2];
    }));
  }
}

}  // namespace
}  // namespace starstep
