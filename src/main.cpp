// Joins the command line to the terminal and, where it is built, to the window.
#ifndef _WIN32
#include <unistd.h>
#endif

#include <cstdlib>
#include <iostream>

#include "cli/cli.hpp"

#ifdef STARSTEP_GUI
#include "platform/window.hpp"
#endif

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): anything but an Error is a bug
  starstep::Console console{std::cout, std::cerr, std::cin};
#ifndef _WIN32
  console.color = isatty(STDOUT_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr;
  console.shows_progress = isatty(STDERR_FILENO) != 0;
#endif
#ifdef STARSTEP_GUI
  const starstep::OpenWindow open_window = starstep::run_window;
#else
  const starstep::OpenWindow open_window = [](const auto&...) { return "this build has no window"; };
#endif
  return starstep::run_command_line({argv + 1, argv + argc}, console, open_window);
}
