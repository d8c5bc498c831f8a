#include "cli/testing/gradescope.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <span>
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

/// A kind of fault is told in full under one test: of those that show it, the one with the most failed maps.
MapGroup group_that_tells(Code code, std::span<const Mark> marks) {
  const auto failed_maps = [code](const Mark& mark) {
    return std::ranges::count(mark.maps.faults, code) > 0 ? mark.maps.maps - mark.maps.passed : -1;
  };
  return std::ranges::max_element(marks, {}, failed_maps)->maps.group;
}

void print_feedback(const Console& console, const TestResult& result, const Mark& mark,
                    std::span<const Mark> all_marks) {
  const GroupScore& group = mark.maps;
  console.out << fmt::format("It passed {} of {}.\n", group.passed,
                             counted(group.maps, in_terms("map", result.names())));
  if (!result.probed.trouble.empty() && mark.earned < mark.most) {
    console.out << plain_text(result.probed.trouble, result.names()) << '\n';
  } else if (mark.is_withheld) {
    console.out << "This test earns points only when the program also finds paths in the other tests.\n";
  } else if (group.faults.empty() && group.passed < group.maps) {
    console.out << (group.group == MapGroup::Large ? "It was not judged there, as when it is too slow"
                                                   : "The others were not run, or could not be judged")
                << (mark.earned < mark.most ? ".\n" : ", which costs no points.\n");
  }
  for (const FaultKind& kind : result.faults) {
    if (std::ranges::count(group.faults, kind.code) == 0) continue;
    if (const MapGroup teller = group_that_tells(kind.code, all_marks); teller == group.group) {
      print_fault(console, result, kind);
    } else {
      console.out << fmt::format("\nThe fault {} shows here too. See \"{}\".\n", name_of(kind.code),
                                 title_of(teller, result));
    }
  }
}

}  // namespace

Json untested_for_gradescope(const std::string& reason, double points) {
  const std::string output = printable("The program could not be tested, so it has no points.\n\n" + reason);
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
  const std::vector<Mark> marks = marks_for(result, points);
  Json tests = Json::array();
  for (const Mark& mark : marks) {
    const std::string feedback = printed_by([&](const Console& console) {
      print_feedback(console, result, mark, marks);
      if (mark.earned < mark.most) console.out << "\nTo repeat the test: " << command << '\n';
    });
    tests.push_back(gradescope_test(title_of(mark.maps.group, result), mark.earned, mark.most, feedback));
  }
  const std::string overview = printed_by([&](const Console& console) {
    print_overview(console, result);
    print_advice(console, result);
  });
  return gradescope_results(overview, result.seconds, tests);
}

}  // namespace starstep
