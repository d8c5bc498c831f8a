// What a rule is made of. It hears the events that it has a hook for, and sees no finding but its own.
#pragma once

#include "check/finding.hpp"
#include "check/result.hpp"
#include "words/findings.hpp"

namespace starstep {

/// Keeps the first occurrence of a rule's finding, and counts the others.
struct Occurrences {
  /// If a finding has been reported already, adds one to its count and returns true. Otherwise returns false,
  /// and the caller should report(). This saves making a message for each repeat.
  bool count_again() {
    if (finding) ++finding->count;
    return finding.has_value();
  }
  void report(std::optional<Step> step, std::optional<Node> node, Fact message, std::uint64_t count = 1) {
    assert(!finding);
    finding = {.message = std::move(message), .step = step, .node = node, .count = count};
  }

  std::optional<Finding> finding;
};

template <class Event>
using Hook = void(const Recording& recording, const Event& event, Occurrences& found);

/// The hooks of one rule. It has at most one for each kind of event, and they are told apart by their types.
class Hooks {
 public:
  template <class... Events>
  constexpr Hooks(Hook<Events>*... hooks) {
    ((std::get<Hook<Events>*>(hooks_) = hooks), ...);
  }
  template <class Event>
  Hook<Event>* on() const {
    return std::get<Hook<Event>*>(hooks_);
  }

 private:
  std::tuple<Hook<event::Claim>*, Hook<event::FirstH>*, Hook<event::Pop>*, Hook<event::Neighbor>*,
             Hook<Result>*>
      hooks_;
};

/// What a rule may need of the evidence. Without it the rule is skipped, and what it has found is dropped.
enum class Premise {
  OnGrid,      ///< Off a grid the rule has no meaning, so it is not even listed as skipped.
  IsLog,       ///< The evidence is a log whose steps can be followed.
  IsWhole,     ///< The evidence is not cut short, so it has a result.
  SameQuery,   ///< The log is of this map and these ends, and not of swapped axes, say.
  WholeMap,    ///< The map is not just the part of it that a watched search reached.
  HasGoal,     ///< The goal is known.
  NoJumps,     ///< Each step tries its neighbors, and does not leap as jump point search does.
  HasPushes,   ///< The log prints pushes, and not only pops.
  HasUpdates,  ///< The log does not make updates that show only in its pops.
  HasG,        ///< Some event has a g.
  HasPushedG,  ///< Some push has a g.
  HasH,        ///< The log gives both g and h, or the search uses no h.
  HasOrder,    ///< The priority of the pushes is printed, or follows from g and h.
  RightG,      ///< The rule g-mismatch has found nothing.
  SoundH,      ///< h is not worked out as f − g from a g that is wrong.
  ShowsPath,   ///< The evidence is a path, or a log with the g or the parents that tell its path.
  TellsPath,   ///< The evidence is not just a cost.
  LegalPath,   ///< The path, if there is one, is legal and joins the ends.
};

class Premises {
 public:
  constexpr Premises(std::initializer_list<Premise> premises) {
    for (const Premise premise : premises) bits_ |= 1U << static_cast<int>(premise);
  }
  bool has(Premise premise) const { return (bits_ >> static_cast<int>(premise) & 1) != 0; }

 private:
  unsigned bits_ = 0;
};

struct Rule {
  Code id;
  std::string_view name;
  /// Orders the findings, since one of lower depth can cause those of higher depth. Within one depth, the
  /// finding at the earlier step comes first.
  int depth;
  /// Says whether the finding is a fault for this request. If it returns false, as when the settings cause
  /// the finding on purpose, the finding is only advice. It is null for a rule that always gives advice.
  bool (*is_fault)(const Request&);
  Premises needs;
  Hooks hooks;
};

/// The one h that a log gives all its nodes. Nothing if they differ, or if fewer than three nodes have an h.
std::optional<double> constant_h(const Recording& recording);

/// The best of the textbook formulas that never overestimates under these rules.
Fact safe_formula(const GroundTruth& truth);

}  // namespace starstep
