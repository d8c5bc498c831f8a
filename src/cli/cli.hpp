// The command line: which command was asked for, with which flags.
#pragma once

#include <functional>
#include <vector>

#include "cli/commands.hpp"
#include "io/launch.hpp"

namespace starstep {

/// Returns when the user quits, or with the reason why it cannot open a window.
using OpenWindow = std::function<std::optional<std::string>(Launch)>;

/// `arguments` do not include the program's name.
Status run_command_line(std::vector<std::string> arguments, const Console& console,
                        const OpenWindow& open_window);

}  // namespace starstep
