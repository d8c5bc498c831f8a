// Which lines of the user's source each step of a checked log came from, and the values that it had there.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "check/check.hpp"
#include "io/json.hpp"
#include "io/maps/formats.hpp"
#include "record/breakpoints.hpp"

namespace starstep {

/// What one line did with one node.
struct Deed {
  std::optional<Act> act;  ///< Nothing for a neighbor that it looked at and did not push.
  Node node;
  SourceLine where;
  std::vector<std::pair<std::string, std::string>> values{};  ///< Each variable's name and its text.
};

/// What was done with the node, such as "pushed".
std::string_view verb_of(const Deed& deed);

inline bool is_on_line(const Breakpoint& breakpoint, const SourceLine& where) {
  return breakpoint.trigger == Trigger::Line && breakpoint.line == where.line &&
         breakpoint.file == where.file;
}

struct StepLines {
  std::optional<Deed> first{};  ///< The pop, or in step 0 the push of the start.
  std::vector<Deed> neighbors{};
  std::set<SourceLine> ran{};  ///< With the lines of those deeds.

  /// Null if the log does not say which line dealt with this neighbor.
  const Deed* deed_on(Node neighbor) const;
};

class LineTrace {
 public:
  /// The report is of a log, and `printed` is the text of that log.
  LineTrace(const Report& report, std::shared_ptr<const Input> printed, Progress& progress);

  StepLines lines_of(Step step) const;
  bool has_run(const SourceLine& line, Step step) const;
  /// Whether it did in any step.
  bool has_run(const SourceLine& line) const { return numbers_.contains(line); }
  /// The last step whose pop has values. Nothing if none has.
  std::optional<Step> last_with_values() const { return last_with_values_; }

 private:
  std::span<const LogEvent> events_of(Step step) const;
  /// The object in the event's line of the log. It is empty unless that has one of the optional members.
  Json members_of(const LogEvent& event) const;
  /// Adds the lines that a pop says have run, and the neighbors that it says were passed over.
  void read_pop(const Json& members, StepLines& lines) const;

  std::shared_ptr<const Input> printed_;
  std::vector<std::size_t> line_starts_;   ///< In that text, with one more for its end.
  MapNames names_;                         ///< As the log writes nodes.
  Log log_;                                ///< With its events on the map, and in the order of the steps.
  std::vector<std::size_t> first_events_;  ///< By step, with one more for the end.

  /// A number for each line that ran. Those of a step are in `ran_`, from its item of `first_ran_` to the
  /// next.
  std::map<SourceLine, std::uint32_t> numbers_;
  std::vector<std::uint32_t> ran_;
  std::vector<std::size_t> first_ran_;
  std::optional<Step> last_with_values_;
};

}  // namespace starstep
