// What the user says about a Python program whose search is to be called.
#pragma once

#include <functional>

#include "platform/host.hpp"
#include "watch/followed.hpp"

namespace starstep {

/// A call starts no process, so it gets less time than a command does.
inline constexpr double kUsualCallTimeout = 2;

struct CallOptions {
  std::string program;
  std::vector<std::string> arguments{};  ///< Those of its example.
  std::string python{};                  ///< Empty for the first of python3 and python that is found.
  std::string function{};                ///< Empty if the example or the names are to show it.
  SearchChoice choice{};                 ///< Which of the example's searches shows the call.
  std::string folder{};                  ///< Its working folder. Empty for starstep's own.
  std::shared_ptr<const Confinement> confinement{};
  double timeout = kUsualCallTimeout;  ///< The seconds that it has for one map.
  /// Gives the next line that the example reads, with its line break, or an empty string at the end of the
  /// input. It is told what the program has printed since the last line. Each line is asked for only once.
  /// Without this, the example has no input.
  std::function<std::string(const std::string& prompt)> read_line{};
};

}  // namespace starstep
