// What a check can find.
#pragma once

#include "base/text.hpp"
#include "document/program.hpp"
#include "record/source.hpp"
#include "words/fact.hpp"

namespace starstep {

/// The kinds of finding. Each has a row in rules/table.hpp.
enum class Code {
  Crashed,
  TimedOut,
  Unreadable,
  StateLeftBehind,
  WallsInverted,
  AxesSwapped,
  WrongEndpoints,
  IllegalMove,
  CornerCut,
  GMismatch,
  Endless,
  NeighborSkipped,
  ImprovementIgnored,
  PopNotMinimum,
  HOverestimates,
  HInconsistent,
  HMismatch,
  StoppedEarly,
  MissedPath,
  Suboptimal,
  Unfinished,
  CostMismatch,
  TooManyExpansions,
  Unreachable,
  WeakHeuristic,
  TieFlood,
  NeedlessReexpansion,
  RanPastGoal,
  ExtraTurns,
};

/// The finding's name in JSON and for scripts, such as "pop-not-minimum".
std::string_view name_of(Code code);

struct Finding {
  Code code{};
  bool is_fault = true;
  Fact message;  ///< The message, the step and the node all describe the first occurrence.
  std::optional<Step> step;
  std::optional<Node> node;
  std::uint64_t count = 1;
  bool repeats = false;  ///< Whether `count` is a number of occurrences, and not an amount of waste.
  std::optional<SourceLine> where{};  ///< Where to look in the program's source.
  std::string at_line{};              ///< What that line did, in the program's own names. It may be empty.

  std::string_view severity() const { return is_fault ? "fault" : "advice"; }
  /// ", 3 times", or nothing.
  std::string how_often() const { return repeats ? fmt::format(", {} times", grouped(count)) : ""; }
};

}  // namespace starstep
