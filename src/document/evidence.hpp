// What the user's own program printed: a path, or a log of its search.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>

#include "document/program.hpp"
#include "graph/graph.hpp"
#include "grid/grid_space.hpp"

namespace starstep {

enum class Act : std::uint8_t { Push, Update, Pop };

/// One push, update or pop of a log. It is packed into 48 bytes, since a log has millions of them.
class LogEvent {
 public:
  LogEvent(Act what, Node where, std::uint32_t in_line = 0, std::optional<double> g = {},
           std::optional<double> h = {}, std::optional<double> f = {})
      : act(what),
        line(in_line),
        node(where),
        g_(g.value_or(kNone)),
        h_(h.value_or(kNone)),
        f_(f.value_or(kNone)) {}

  Act act;
  /// The line of the source that made it, as its place in `Log::source_lines` plus 1. It is 0 if none is
  /// known.
  std::uint16_t source_line = 0;
  std::uint32_t line;
  Node node;

  std::optional<Node> parent() const { return parent_ != kNoParent ? std::optional(parent_) : std::nullopt; }
  // The node and its parent as cells, for a log of a grid.
  Cell cell() const { return cell_of(node); }
  std::optional<Cell> parent_cell() const { return cell_of(parent()); }

  std::optional<double> g() const { return number(g_); }
  std::optional<double> h() const { return number(h_); }
  std::optional<double> f() const { return number(f_); }
  void set_parent(std::optional<Node> parent) { parent_ = parent.value_or(kNoParent); }
  void set_g(std::optional<double> g) { g_ = g.value_or(kNone); }

 private:
  static constexpr double kNone = std::numeric_limits<double>::quiet_NaN();
  static constexpr Node kNoParent = Cell{std::numeric_limits<int>::min(), 0};
  static std::optional<double> number(double kept) {
    return std::isnan(kept) ? std::nullopt : std::optional(kept);
  }

  Node parent_ = kNoParent;
  double g_;
  double h_;
  double f_;
};

/// The events of a log. Copies share their memory until one of them is edited.
class LogEvents {
 public:
  LogEvents() = default;
  explicit LogEvents(std::span<const LogEvent> events)
      : all_(std::make_shared<std::vector<LogEvent>>(events.begin(), events.end())) {}

  const LogEvent* begin() const { return all_->data(); }
  const LogEvent* end() const { return begin() + size(); }
  auto rbegin() const { return std::reverse_iterator(end()); }
  auto rend() const { return std::reverse_iterator(begin()); }
  std::size_t size() const { return all_->size(); }
  bool empty() const { return all_->empty(); }
  const LogEvent& operator[](std::size_t i) const { return (*all_)[i]; }
  const LogEvent& front() const { return all_->front(); }
  const LogEvent& back() const { return all_->back(); }

  std::vector<LogEvent>& edit() {
    if (all_.use_count() > 1) {
      auto own = std::make_shared<std::vector<LogEvent>>();
      own->reserve(size() + 1);  // Leaves room to add a start that was not printed.
      own->assign(begin(), end());
      all_ = std::move(own);
    }
    return *all_;
  }

 private:
  std::shared_ptr<std::vector<LogEvent>> all_ = std::make_shared<std::vector<LogEvent>>();
};

inline bool is_pop(const LogEvent& event) { return event.act == Act::Pop; }

/// The most digits that a field, such as g, has anywhere in a log. One number alone says little about
/// rounding, since 1.5 may stand for 1.50000.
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

/// Something in a program's output that may be its answer: a list of cells, a drawing, or the word None.
struct PrintedPath {
  enum class Form {
    None,       ///< The program says in words that it found no path. `[]` counts as Pairs.
    Pairs,      ///< Each cell is two numbers, with the first kept in x. Either may be the row.
    NamedRows,  ///< The text says which number is the row, and the row is kept in y.
    Indices,    ///< Each cell is one number, y × width + x, which is kept in x.
    Drawn,      ///< Marks in a picture of the map, counted from its top left and put in order.
    Moves,      ///< Directions, kept as the cells that they visit from 0,0. North lowers y.
    Nodes,      ///< Names of a graph's nodes, which are kept in `nodes`.
  };
  /// How plainly the text presents this candidate as the answer.
  enum class Claim {
    Stray,    ///< It is likely something else, as a cell or two in a sentence are.
    Plain,    ///< Nothing speaks for it or against it.
    Called,   ///< Its label ends in "path", or it is a sentence that says there is none.
    Certain,  ///< It follows "path:".
  };

  Form form = Form::None;
  Path cells{};
  /// This line says that more cells follow, which were not printed.
  std::optional<std::uint32_t> cut_line{};
  Cell picture{};            ///< The width and height of a drawing.
  std::string drawing{};     ///< The text of the drawing.
  bool is_one_word = false;  ///< Its directions run together, as in "NNEES" and "up-up-left".
  std::string refusal{};     ///< If its cells cannot be read, the reason and the place.

  Claim claim = Claim::Plain;
  /// The words before the candidate, and its opening bracket. A program prints the same label on every map,
  /// so the label tells its lists apart.
  std::string label{};
  bool is_alone = true;  ///< The text has no other word.
  std::uint32_t line = 1;
  std::size_t begin = 0;  ///< Where it stands in the text, in bytes.
  std::size_t end = 0;
  /// On a graph, these stand in the place of `cells`. In a list that is refused, some are not of the graph.
  Route nodes{};
  std::optional<double> unknown_number{};  ///< The first of those, if it is a number, and so may be a cost.

  /// How many cells or nodes it has.
  std::size_t size() const { return cells.size() + nodes.size(); }
  /// A program's prints are told apart by their labels and their forms, such as "Path: [" and a list of
  /// pairs.
  std::pair<std::string, Form> look() const { return {label, form}; }
  /// Whether the two were read from some of the same text.
  bool overlaps(const PrintedPath& other) const { return begin < other.end && other.begin < end; }
  bool says_none() const { return size() == 0 && refusal.empty(); }
  bool names_path() const { return claim >= Claim::Called || label.find("path") != label.npos; }
  bool has_pairs() const { return form == Form::Pairs || form == Form::NamedRows; }
};

struct Log {
  LogEvents events{};
  bool names_rows = false;      ///< The log says which number is the row, and the row is kept in y.
  std::optional<Cell> start{};  ///< The start and the goal, if the log names them.
  std::optional<Cell> goal{};
  bool says_end = false;                       ///< The log is known to be complete.
  std::optional<std::uint32_t> broken_line{};  ///< The log breaks off inside this line.
  std::optional<std::uint32_t> crash_line{};   ///< After the last event, this line reports a crash.
  std::string crash_report{};                  ///< What that line says.
  Digits g_digits{};
  Digits h_digits{};
  Digits f_digits{};
  NodeEnds nodes{};                        ///< On a graph, these stand in the place of `start` and `goal`.
  std::vector<SourceLine> source_lines{};  ///< Each line of the source that an event names.
};

/// Whether a log has several events and no pop, although it is not cut short.
inline bool lacks_pops(const Log& log) {
  return log.events.size() > 1 && !log.broken_line && !log.crash_line &&
         std::ranges::none_of(log.events, is_pop);
}

/// Why a program that was run gave no answer.
struct Failure {
  enum class Kind { Crashed, TimedOut, Unreadable, LeftState };

  /// The first words of `how` if the program was stopped for printing too much, and not for being slow.
  static constexpr std::string_view kFlooded = "it printed more than";

  Kind kind = Kind::Crashed;
  std::string how{};     ///< What happened, as a part of a sentence.
  std::string errors{};  ///< The end of its standard error.

  bool operator==(const Failure&) const = default;
};

/// All that was read from a program's output. Its cells are still the numbers that were printed, until a
/// reading puts them on the map.
struct Evidence {
  std::string name;
  std::optional<Log> log{};
  /// Each part of the text that may be the path, in order. With a log, only those after its last event count.
  /// Choosing among them takes the map.
  std::vector<PrintedPath> paths{};
  Notes notes{};
  std::optional<Failure> failure{};
  /// The text comes from a program that we ran. If it cannot be read, that is then a finding against the
  /// program, and not an error of the user's.
  bool is_output = false;
  /// The graph with whose names the text was read. Null if it was read for cells.
  std::shared_ptr<const Graph> graph{};
  std::shared_ptr<const ProgramFacts> program{};  ///< Null if nothing is known of the source.

  /// Whether it has neither a log nor any cell of a path.
  bool is_bare() const {
    return !log && std::ranges::all_of(paths, [](const PrintedPath& path) {
      return path.size() == 0 || path.claim == PrintedPath::Claim::Stray;
    });
  }
};

}  // namespace starstep
