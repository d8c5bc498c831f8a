// What evidence shows of its own habits: its ends, and the fields, the units and the h of a log.
#pragma once

#include <cmath>

#include "check/ground_truth.hpp"
#include "check/normalize.hpp"

namespace starstep {

/// Whether the priority follows from the numbers that are at hand.
inline bool gives_priority(Ordering by, bool has_g, bool has_h) {
  return counts_moves(by) || ((has_g || by == Ordering::H) && (has_h || by == Ordering::G));
}

/// A g this high is no cost. It is the "infinity", such as 2^53, that a program gives a node it has not
/// reached.
inline constexpr double kUnsetG = 1e9;

/// Which fields a log has. Each is true if at least one event has it.
struct LogFields {
  bool pushes = false;
  bool updates = false;  ///< Some node is updated, or pushed a second time.
  bool parents = false;
  bool g = false;
  bool pushed_g = false;  ///< A push has a g, and not only a pop.
  bool h = false;
  bool derived_h = false;  ///< h is not printed, but follows from f and g.
  bool order = false;      ///< The priority of a push is printed, or follows from its g and h.
  bool jumps = false;      ///< The search leaps along lines by design, as jump point search does.
};

/// How a log's numbers relate to the stated costs, and how finely they are printed.
struct Units {
  const Space& space;
  Cost usual_move;               ///< On a grid, a straight move over plain floor; elsewhere, a cost of 1.
  double unit = 1;               ///< A cost of 1 in the log's numbers.
  Digits digits{};               ///< The digits that g is printed with.
  int most_decimals = 0;         ///< The most decimals of g, h or f.
  double relative_error = 3e-7;  ///< Many programs add in 32-bit floats.
  bool exact = false;            ///< No g has lost anything to rounding in print.
  bool has_root = false;         ///< The settings make a diagonal cost √2.
  bool coarse = false;           ///< g is printed too coarsely to show one wrong move.

  double of(Cost cost) const { return unit * space.value(cost); }
  double of_move(Node from, Node to) const { return of(space.cost_between(from, to)); }
  double straight() const { return of(usual_move); }
  /// The value of g's last printed decimal, such as 0.01.
  double grain() const { return std::pow(10, -digits.decimals); }
  /// How far a cost may be off through the program's arithmetic, or through our estimate of its unit.
  double drift(double cost) const { return relative_error * std::abs(cost); }
  /// How far a g may be from what was printed for it.
  double slack(double g) const { return drift(g) + (exact ? 0 : digits.rounding(g)); }
  bool is_below(double a, double b) const { return a < b - slack(a) - slack(b); }
  bool is_near(double a, double b) const { return !is_below(a, b) && !is_below(b, a); }
  /// Whether g is `before` plus the cost of this move. A diagonal may use √2 with few digits, such as 1.41.
  bool is_sum(double g, double before, Node from, Node to) const;
  /// Writes a number with about as many decimals as the log has.
  std::string text(double number) const;
};

/// The known formula that a log's h fits, if any.
struct HFit {
  std::string_view name{};  ///< "manhattan"; empty if none fits.
  Fact description{};
  /// The logged h is about this number times the formula. It is usually h at one straight move from the goal.
  double factor = 0;
  double error = 0;  ///< The largest difference between h and that multiple, at any cell.
  /// The formula can overestimate on an empty map under these rules, and no safe formula fits as well.
  bool can_overestimate = false;
  bool ignores_wrap = false;
  /// The map has hexagons, and the formula is for squares or for other hexagons.
  bool is_of_other_grid = false;
};

/// All that is inferred about how one path or log is written, before it is recorded.
struct Dialect {
  Ends ends;  ///< Where the evidence begins and where it heads, whatever was asked.
  Units units;
  bool is_log = false;
  /// False if the log's steps cannot be replayed, as for a bidirectional search.
  bool is_followed = true;
  Leaps leaps = Leaps::None;
  LogFields has{};
  HFit fit{};
  double weight = 1;                   ///< The factor of the logged h in the priority.
  std::optional<Digits> h_rounding{};  ///< The digits of h, if its rounding could change an order.
  bool whole_f = false;                ///< Every f is printed as a whole number.

  /// Whether the path that the search found is known. A log shows it through its parents or its g.
  bool shows_path() const { return !is_log || has.g || has.parents; }
};

/// The likeliest goal of a log that names none. Nothing if the log breaks off before its goal shows.
std::optional<Node> apparent_goal(const Log& log);
/// The node of the log's last event, if that is a pop with an h of 0 and is not the start. Returns nothing if
/// another node than the start has an h of 0 too, or if no event has an h above 0.
std::optional<Node> last_with_no_h(const Log& log);

/// The ends that are stated, or else those of the evidence. Throws if neither gives them.
Endpoints ends_of(const Walk& walk, const Request& request);
Endpoints ends_of(const Log& log, const Request& request);

Dialect dialect_of(const ReturnedPath& path, const GroundTruth& truth, Facts& remarks);
Dialect dialect_of(const Log& log, const GroundTruth& truth, Facts& remarks);

/// The units for evidence that prints no costs, such as a path.
Units plain_units(const GroundTruth& truth);
Units units_of(const Log& log, const LogFields& has, const GroundTruth& truth);
HFit fit_heuristic(const Log& log, const Units& units, const GroundTruth& truth);
/// The h of an event: as printed, or from its f and g.
std::optional<double> logged_h(const LogEvent& event, const GroundTruth& truth);

}  // namespace starstep
