// What the commands print to and read from.
#pragma once

#include <ostream>

#include "grid/grid_space.hpp"
#include "io/maps/formats.hpp"
#include "search/problem.hpp"

namespace starstep {

/// With each control character but newline and tab written out, as in \x1B. JSON keeps its meaning.
std::string printable(std::string_view text);

/// Names for a terminal, in which even a line break or a tab is written out, so that a name keeps to its line
/// and its column.
class PrintedNames final : public Names {
 public:
  /// `names` must outlive it.
  explicit PrintedNames(const Names& names) : names_(names) {}

  std::string name(Node node) const override;
  bool has_cells() const override { return names_.has_cells(); }

 private:
  const Names& names_;
};

/// File names and what files hold can thus never steer a terminal.
struct Sink {
  std::ostream& raw;  ///< For escape sequences of our own.

  const Sink& operator<<(const auto& value) const {
    raw << printable(fmt::format("{}", value));
    return *this;
  }
};

/// Answers go to `out`; notes, progress and errors to `err`. `in` is the file that is called -.
struct Console {
  Sink out;
  Sink err;
  std::istream& in;
  Terminal terminal{};

  void tell(const Notes& notes) const;
  std::shared_ptr<const Input> read(const std::string& path) const;
};

/// Runs `work`. On a terminal a bar is shown meanwhile, and wiped at the end.
void with_progress(const Console& console, std::string_view activity, const Task::Work& work);

/// Clears the line of that bar, for something else to be written to standard error meanwhile.
void wipe_progress(const Console& console);

/// The text map with * on the path, X where that is in a wall, and o on the other one. A map too large for a
/// terminal is drawn to a smaller scale.
void print_map(const Console& console, const Document& document, const Path& path, const Path& other = {});
/// A row for each node of a path on a graph, with its costs. A long path is shortened in the middle.
void print_route(const Console& console, const Problem& problem, const Route& path, Cost cost);

}  // namespace starstep
