// Gathers a log from the fields of its events, whichever syntax they were written in.
#pragma once

#include <map>
#include <unordered_map>

#include "document/evidence.hpp"
#include "io/logs/node_finder.hpp"
#include "io/source_text.hpp"

namespace starstep {

/// An event's fields as text. Those that it lacks are empty.
struct EventFields {
  std::string type{}, x{}, y{}, g{}, h{}, f{}, id{}, parent_id{}, parent_x{}, parent_y{};
  std::string node{}, parent_node{};  ///< These are read only on a graph.
  std::string source_file{}, source_line{};
  std::uint32_t line = 0;  ///< In the log.
  bool names_rows = false;
  bool parent_is_pair = false;  ///< The parent is a bare pair, whose first number is in parent_x.

  /// Empties the fields for a new event, and keeps their memory for reuse.
  void begin(std::uint32_t in_line);
  /// The field that a key stands for, or null if the key is not one that is read.
  std::string* named(std::string_view key);
  /// Whether the event is a push, an update, a pop or a closing, which must have a cell.
  bool needs_cell() const;
};

inline constexpr std::size_t kMostEvents = 20'000'000;
std::string too_many_events(std::size_t most = kMostEvents);

class LogBuilder {
 public:
  /// With a graph, which must outlive the builder, events name its nodes and not cells.
  explicit LogBuilder(const SourceText& source, const Graph* graph = nullptr) : source_(source) {
    if (graph != nullptr) finder_.emplace(*graph);
  }

  /// Null unless the log is of a graph.
  const NodeFinder* finder() const { return finder_ ? &*finder_ : nullptr; }

  /// Adds an event, or skips it if its type is unknown. Throws if an event of a known type cannot be read.
  void add(const EventFields& fields);
  /// Notes that the text ends in the middle of the event on this line.
  void break_off(std::uint32_t line) { log_.broken_line = line; }
  Error error(std::uint32_t line, std::string_view why) const {
    return Error("{}, line {}: {}", source_.name(), line, why);
  }

  std::size_t size() const { return events_.size(); }
  std::uint32_t line_of_last_event() const { return last_event_line_; }
  /// The line of the last event of any known type, also one that is not stored, such as "end".
  std::uint32_t last_line() const { return last_line_; }
  bool has_begun() const { return size() > 0 || log_.broken_line; }

  /// Returns the log, or nothing if there was no event.
  std::optional<Log> finish(Notes& notes) &&;

 private:
  /// Counts the digits with which g, h or f was printed, which tells how far its values were rounded.
  struct Tally {
    int decimals = 0;
    std::array<std::size_t, 18> by_significant{};  ///< How many numbers had each count of significant digits.

    std::optional<double> read(std::string_view name, const std::string& text);
    Digits digits() const;
  };

  /// An event's node and its parent.
  using Place = std::pair<Node, std::optional<Node>>;

  Place place_on_grid(const EventFields& fields);
  Place place_on_graph(const EventFields& fields) const;
  /// The value for LogEvent::source_line.
  std::uint16_t source_line_of(const EventFields& fields);
  void pass_over(const std::string& type);

  const SourceText& source_;
  std::optional<NodeFinder> finder_;
  Log log_;
  std::vector<LogEvent>& events_ = log_.events.edit();
  bool has_cell_ = false;
  bool has_pop_ = false;
  std::uint32_t last_line_ = 1;
  std::uint32_t last_event_line_ = 0;
  std::map<std::string, std::size_t> passed_over_;
  Tally g_, h_, f_;
  std::unordered_map<std::string, Cell> cells_by_id_;
  std::map<std::string, std::map<int, std::uint16_t>> source_lines_;  ///< By the file, and then by the line.
};

}  // namespace starstep
