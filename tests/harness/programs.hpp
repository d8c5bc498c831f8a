// Programs for the harness to test: the tests' own A* without a process, and shell scripts around it.
#pragma once

#include <sstream>

#include "harness/child/child.hpp"
#include "harness/process/process_runner.hpp"
#include "support/child.hpp"

namespace starstep {

/// The program that `child` would start, behind a runner that calls it directly.
inline UserProgram in_process(std::string_view arguments = "", Bug bug = Bug::None, Protocol protocol = {}) {
  const auto runner = [words = child(arguments, bug)](const TestMap& puzzle, Protocol told,
                                                      double /*seconds*/, Progress& /*progress*/) {
    std::istringstream input(input_for(puzzle, told));
    std::ostringstream output;
    answer_as_child(std::span(words).subspan(1), input, output);
    return Answer{{std::make_shared<Input>(Input{"its output", output.str()}), Expected::Output}};
  };
  return {runner, protocol};
}

/// In the script, "$0" is the tests' own A*.
inline UserProgram scripted(std::string script) { return program_for({shell(std::move(script))}); }

}  // namespace starstep
