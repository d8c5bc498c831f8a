// The command line: which command was asked for, with which flags.
#pragma once

#include <functional>
#include <vector>

#include "cli/commands.hpp"
#include "io/files.hpp"

namespace starstep {

/// Shows the document, which came from `path` unless that is empty, until the user quits.
/// Returns why there is no window if it cannot open one.
using OpenWindow =
    std::function<std::optional<std::string>(Document document, const fs::path& path, const Notes&)>;

/// `arguments` do not include the program's name.
Status run_command_line(std::vector<std::string> arguments, const Console& console,
                        const OpenWindow& open_window);

}  // namespace starstep
