// Saves the failing maps of a test.
#pragma once

#include "cli/console.hpp"
#include "cli/testing/grades.hpp"

namespace starstep {

/// Saves its first failure, if it has one. Throws if the file cannot be written.
void save_failure(Grade& grade, const Setup& stated, const std::string& path, const Console& console);

/// For each grade, a name without an ending for the files that are written about it. That is its own file's
/// name, with its folders where names repeat, as they do when each student has a main.py.
std::vector<std::string> file_stems(std::span<const Grade> grades);

/// Saves a document for each who fails, and removes that of an earlier run for each who does not. What cannot
/// be written is told.
void save_failures(std::span<Grade> grades, const Setup& stated, const std::string& folder,
                   const Console& console);

}  // namespace starstep
