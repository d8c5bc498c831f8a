// What the user's own program printed: a path, or a log of its search.
#pragma once

#include <cmath>
#include <variant>

#include "grid/graph.hpp"

namespace starstep {

enum class Act { Push, Update, Pop };

struct LogEvent {
  Act act = Act::Push;
  Cell cell{};
  std::optional<Cell> parent{};
  std::optional<double> g{};
  std::optional<double> h{};
  std::optional<double> f{};
  std::uint32_t line = 0;
};

/// The most that a field was printed with. One number alone says little: 1.5 may stand for 1.50000.
struct Digits {
  int decimals = 0;
  int significant = 0;

  /// How far a number may be from what was printed for it.
  double rounding(double number) const {
    const double last_significant =
        number != 0 ? std::floor(std::log10(std::abs(number))) + 1 - significant : -decimals;
    return 0.5001 * std::pow(10, std::max<double>(-decimals, last_significant));
  }
};

struct Log {
  std::vector<LogEvent> events{};
  std::optional<Cell> start{};  ///< If it names them.
  std::optional<Cell> goal{};
  bool says_end = false;
  std::optional<std::uint32_t> broken_line{};  ///< It breaks off inside this line.
  Digits g_digits{};
  Digits h_digits{};
  Digits f_digits{};
};

struct Evidence {
  std::string name;
  std::variant<Path, Log> content{};  ///< An empty path says that none was found.
  Notes notes{};
};

}  // namespace starstep
