// Someone's A* as the harness sees it: something that is given a map and gives an answer.
#pragma once

#include <functional>

#include "harness/test_map.hpp"
#include "io/logs/evidence_file.hpp"

namespace starstep {

/// How a map is written for the program.
struct Protocol {
  bool json = false;
  bool zero_is_wall = false;
  /// A floor cell is written as its weight, and a wall as -1 unless `zero_is_wall` is set.
  bool terrain = false;
  bool graph = false;  ///< It reads graphs, to which only `json` applies.
};

/// The puzzle as text. Throws if the map has weights and the protocol has no way to write them.
std::string input_for(const TestMap& puzzle, Protocol protocol);

struct Answer {
  EvidenceFile file;     ///< What the program printed, and how it failed if it did.
  std::string errors{};  ///< The last lines of the program's standard error.
  bool read_input = true;
  double seconds = 0;
  std::string last_output{};  ///< The last lines that the program printed, if it gave no usable answer.

  bool timed_out() const { return file.failure && file.failure->kind == Failure::Kind::TimedOut; }
};

/// Gets a program's answer to one puzzle within a number of seconds. A crash or a timeout is an answer with a
/// failure; a runner throws only if it cannot put the puzzle to the program at all. Several threads may call
/// one runner at the same time.
using Runner = std::function<Answer(const TestMap&, Protocol, double seconds, Progress&)>;

inline constexpr double kUsualTimeout = 5;

struct UserProgram {
  Runner runner;
  Protocol protocol{};
  double timeout = kUsualTimeout;  ///< The seconds that the program has for one map.
  std::string name{};              ///< How the program is shown to the user, such as "python3 astar.py".
};

/// Runs the program once, with its own protocol and timeout.
Answer answer_of(const UserProgram& program, const TestMap& puzzle, Progress& progress);

/// The end of a program's output, cut to as many lines as a report has room for.
std::string last_lines(std::string_view bytes);

}  // namespace starstep
