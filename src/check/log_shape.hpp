// What a log holds and how its program prints, learned before any of it is judged.
#pragma once

#include "check/case.hpp"
#include "document/evidence.hpp"

namespace starstep {

/// One search, with each pop before its pushes, and without a g that only counts breadth-first moves.
Log tidied(Log log, std::optional<Cell> start, const Settings& settings, Notes& remarks);

/// The goal that a log names, or heads for. Nothing if it breaks off before it shows.
std::optional<Cell> apparent_goal(const Log& log);

struct LogShape {
  LogShape(const Log& log, const Case& inquiry);

  bool has_pushes = false;
  bool has_updates = false;  ///< Some cell is pushed a second time.
  bool has_parents = false;
  bool has_g = false;
  bool pushes_have_g = false;
  bool has_h = false;  ///< Or it follows from f and g: see derives_h.
  bool derives_h = false;
  bool has_order = false;  ///< The priority of what is pushed is known.
  bool jumps = false;      ///< It leaps along lines by design, as jump point search does.

  /// A cost of 1 in the log's numbers.
  double unit = 1;
  /// g is printed too coarsely to show one wrong move.
  bool coarse = false;

  /// The last decimal of g.
  double grain() const;
  /// How far a g may be from what was printed for it.
  double slack(double number) const;
  /// Whether every g is just what was printed.
  bool is_exact() const { return exact_; }
  /// How far the unit may carry a cost off.
  double drift(double cost) const { return relative_error_ * cost; }
  /// With the digits that the log has.
  std::string text(double number) const;

 private:
  void count_fields(const Log& log, const Case& inquiry);
  void find_unit(const Log& log, const Case& inquiry);

  Digits digits_;  ///< Of g.
  int most_decimals_;
  bool exact_ = false;
  double relative_error_ = 3e-7;  ///< Many programs add in 32-bit floats.
};

}  // namespace starstep
