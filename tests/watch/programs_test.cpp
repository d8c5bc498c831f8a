// The programs of tests/watch/programs give what index.json there says. A model wrote and labelled them.
#include "io/json.hpp"
#include "support/watching.hpp"

namespace starstep {
namespace {

TEST_CASE("each sample program has its space, its expansions, its first fault and that fault's line") {
  const bool can_use_numpy = has_numpy();
  for (const Json& sample : Json::parse(read_file(program_sample("index.json")))) {
    if (sample["needs"] == "numpy" && !can_use_numpy) continue;
    const std::string name = sample["name"];
    INFO(name);
    const std::string file = sample[sample["run"].is_null() ? "search" : "run"];
    const ProcessResult ran =
        run_process({STARSTEP_PROGRAM, "debug", in_folder(program_sample(name), file), "--json", "--python",
                     test_python()},
                    sample["stdin"].get<std::string>(), {std::chrono::minutes(5), std::size_t{1} << 26});
    INFO(ran.errors);
    CHECK(ran.code == (sample["run"].is_null() ? 2 : sample["on_example"].is_null() ? 0 : 1));
    if (sample["run"].is_null()) continue;
    const Json report = Json::parse(ran.out);
    CHECK(report["space"] == sample["space"]);
    CHECK(report["expanded"] == sample["expanded"]);
    if (sample["on_example"].is_null() || report["findings"].empty()) continue;
    const Json& fault = report["findings"].front();
    INFO(fault.dump());
    CHECK(fault["code"] == sample["on_example"]);
    CHECK(std::ranges::any_of(sample["lines"], [&](const Json& lines) {
      return lines[0] == fault["file"] && lines[1] <= fault["line"] && fault["line"] <= lines[2];
    }));
  }
}

}  // namespace
}  // namespace starstep
