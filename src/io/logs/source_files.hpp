// Finds the source files that a log names in its events.
#pragma once

#include <span>

#include "document/program.hpp"

namespace starstep {

/// Whether the path ends as the files of some programming language do.
bool has_source_ending(const std::string& path);
bool is_python_file(const std::string& path);

/// Reads those that lie in or below the log's folder or the working folder, each under the name that the log
/// gives it. `log_path` is empty for a log that is no file. A log may come from a stranger, and what is read
/// here is saved with it. So only files with the ending of a programming language are read, none that is
/// hidden, and none that a link or ".." reaches outside those folders.
std::vector<SourceFile> find_sources(std::span<const SourceLine> lines, const std::string& log_path);

}  // namespace starstep
