// Someone's A* as the harness sees it: something that is given a map and gives an answer.
#pragma once

#include <functional>
#include <limits>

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
  /// A function that was called has its answer here, with the map and the rules that it is judged under.
  /// `file` is then that document's check.
  std::shared_ptr<const Document> document{};
  bool is_watched = false;
  bool is_unread =
      false;  ///< Nothing shows what the function found, so the map can be neither passed nor failed.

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

  // The rest is for a function that is called, and is left empty for a command.
  Runner plain{};    ///< It only asks for the answer, unless nothing but watching shows that.
  Runner watcher{};  ///< It watches the search on any map on which that can be done in time, and finds the
                     ///< lines.
  Runner fresh{};    ///< The same in a new process, with the values of each step.
  /// Turns a puzzle into one that the function can take. Nothing if there is none like it.
  std::function<std::optional<TestMap>(const TestMap&)> fit{};
  std::optional<Cell> only_size{};  ///< The size of all its maps. For a graph, x is the number of nodes.
  int most_nodes = std::numeric_limits<int>::max();  ///< Of the large graph.

  bool is_function() const { return fit != nullptr; }
  bool takes(const TestMap& puzzle) const { return !fit || fit(puzzle); }
  /// A copy that gets its answers from this runner.
  UserProgram through(const Runner& other) const {
    UserProgram copy = *this;
    copy.runner = other;
    return copy;
  }
};

/// Runs the program once, with its own protocol and timeout.
Answer answer_of(const UserProgram& program, const TestMap& puzzle, Progress& progress);

/// The end of a program's output, cut to as many lines as a report has room for.
std::string last_lines(std::string_view bytes);

}  // namespace starstep
