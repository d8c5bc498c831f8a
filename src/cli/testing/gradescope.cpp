#include "cli/testing/gradescope.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <sstream>

#include "base/text.hpp"
#include "cli/testing/points.hpp"
#include "cli/testing/prose.hpp"
#include "words/terms.hpp"

namespace starstep {
namespace {

std::string title_of(MapGroup group, const TestResult& result) {
  using enum MapGroup;
  const std::string map(in_terms("map", result.names()));
  switch (group) {
    case Example:
      return "Your own example";
    case Own:
      return fmt::format("The assignment's {}s", map);
    case Large:
      return "A large " + map;
    case StartIsGoal:
      return "The start is the goal";
    case NoPath:
      return "There is no path";
    case EdgeCases:
      return "Edge cases";
    case Traps:
      return "Traps for common mistakes";
    case SecondCall:
      return "A second call";
    case Random:
      break;
  }
  return fmt::format("Random {}s", map);
}

/// What `print` writes to standard output, without the blank lines around it.
std::string printed_by(const std::function<void(const Console&)>& print) {
  std::stringstream text;
  print({{text}, {text}, text});
  return std::string(trimmed(text.str()));
}

/// The format "text" renders no HTML, Markdown or escape sequence, so a student's own text stays text.
Json gradescope_test(const std::string& name, double earned, double most, const std::string& output) {
  return {{"name", name},
          {"name_format", "text"},
          {"score", earned},
          {"max_score", most},
          {"status", earned < most ? "failed" : "passed"},
          {"output", output},
          {"output_format", "text"},
          {"visibility", "visible"}};
}

Json gradescope_results(const std::string& output, double seconds, const Json& tests) {
  double score = 0;
  for (const Json& test : tests) score += test["score"].get<double>();
  return {{"score", score},          {"execution_time", std::lround(std::ceil(seconds))},
          {"output", output},        {"output_format", "text"},
          {"visibility", "visible"}, {"tests", tests}};
}

/// Tells each kind of fault in full under the first test that shows it, and refers to that under the others.
class Feedback {
 public:
  Feedback(const TestResult& result, const std::string& command) : result_(result), command_(command) {}

  std::string on(const Mark& mark) {
    return printed_by([&](const Console& console) {
      const GroupScore& group = mark.maps;
      console.out << fmt::format("It passed {} of {}.\n", group.passed,
                                 counted(group.maps, in_terms("map", result_.names())));
      if (mark.is_withheld) {
        console.out << "This test earns points only when the program also finds paths in the other tests.\n";
      } else if (group.faults.empty() && group.passed < group.maps) {
        console.out << (group.group == MapGroup::Large ? "It was not judged there, as when it is too slow"
                                                       : "The others were not run, or could not be judged")
                    << (mark.earned < mark.most ? ".\n" : ", which costs no points.\n");
      }
      for (const Code code : group.faults) tell_fault(console, code, group.group);
      if (mark.earned < mark.most) console.out << "\nTo repeat the test: " << command_ << '\n';
    });
  }

 private:
  void tell_fault(const Console& console, Code code, MapGroup group) {
    const auto kind = std::ranges::find(result_.faults, code, &FaultKind::code);
    if (kind == result_.faults.end()) return;
    if (const auto [told, is_new] = told_under_.try_emplace(code, group); !is_new) {
      console.out << fmt::format("\nThe fault {} shows here too. See \"{}\".\n", name_of(code),
                                 title_of(told->second, result_));
      return;
    }
    if (!result_.probed.trouble.empty())
      console.out << plain_text(result_.probed.trouble, result_.names()) << '\n';
    print_fault(console, result_, *kind);
  }

  const TestResult& result_;
  const std::string& command_;
  std::map<Code, MapGroup> told_under_;
};

}  // namespace

Json untested_for_gradescope(const std::string& reason, double points) {
  const std::string output = printable("The program could not be tested: " + reason);
  return gradescope_results(output, 0, Json::array({gradescope_test("It can be tested", 0, points, output)}));
}

Json as_gradescope(const TestResult& result, double points, const std::string& command) {
  if (!result.why_untested.empty()) {
    // Its own example may have shown a fault all the same.
    const std::string faults = printed_by([&](const Console& console) {
      for (const FaultKind& kind : result.faults) print_fault(console, result, kind);
    });
    return untested_for_gradescope(fmt::format("{}\n\n{}{}To repeat the test: {}", result.why_untested,
                                               faults, faults.empty() ? "" : "\n\n", command),
                                   points);
  }
  Feedback feedback(result, command);
  Json tests = Json::array();
  for (const Mark& mark : marks_for(result, points))
    tests.push_back(
        gradescope_test(title_of(mark.maps.group, result), mark.earned, mark.most, feedback.on(mark)));
  const std::string overview = printed_by([&](const Console& console) {
    print_overview(console, result);
    print_advice(console, result);
  });
  return gradescope_results(overview, result.seconds, tests);
}

}  // namespace starstep
