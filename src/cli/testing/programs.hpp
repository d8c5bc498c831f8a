// Tests the programs that the command line names: a command or a Python file, alone or as a class.
#pragma once

#include "cli/commands.hpp"
#include "cli/testing/grades.hpp"

namespace starstep {

/// Whether the word has the {} whose place each file of a class takes.
bool has_placeholder(const std::string& word);

/// A grade for each file of a class, or else just one.
std::vector<Grade> grades_for(const TestOptions& wanted, const TestPlan& plan, const Console& console);

/// The command with which a student repeats the test in the submission's own folder. It leaves out the
/// instructor's maps. `rules` are flags and their values, of which it adds those that were not given.
std::string command_to_repeat(const MapOptions& options, const TestOptions& wanted, const std::string& file,
                              const std::vector<std::string>& rules);

}  // namespace starstep
