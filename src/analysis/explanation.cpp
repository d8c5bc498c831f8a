#include "analysis/explanation.hpp"

#include "words/steps.hpp"

namespace starstep {
namespace {

Cause<> tie_quality(Ties ties) {
  return ties == Ties::LowerH    ? cause::kLowestH
         : ties == Ties::HigherH ? cause::kHighestH
         : ties == Ties::Name    ? cause::kFirstName
                                 : cause::kNearestToLine;
}

/// `tied` nodes share the lowest f, and `still_tied` of those are equal under the tie rule too.
Fact tie_break(const Record& record, std::size_t tied, std::size_t still_tied) {
  const Ties ties = record.source().order().ties;
  if (ties == Ties::Newest || ties == Ties::Oldest || still_tied == 1)
    return (record.is_tree() ? cause::kRouteWonTie : cause::kWonTie)(tie_rule(ties), tied);
  return (record.is_tree() ? cause::kRouteWonTieByAge : cause::kWonTieByAge)(still_tied, tie_quality(ties),
                                                                             tied);
}

// The barriers and the verdicts that are only counted, in the order in which they are told.
constexpr auto kCountedBarriers = std::to_array<std::pair<Barrier, Cause<1>>>({
    {Barrier::OffMap, cause::kSomeOffMap},
    {Barrier::Wall, cause::kSomeWalls},
    {Barrier::Margin, cause::kSomeMargins},
    {Barrier::Corner, cause::kSomeCorners},
});
constexpr auto kCounted = std::to_array<std::pair<Verdict, Cause<1>>>({
    {Verdict::Pruned, cause::kSomePruned},
    {Verdict::Fruitless, cause::kSomeFruitless},
    {Verdict::Closed, cause::kSomeClosed},
    {Verdict::NoCheaper, cause::kSomeNoCheaper},
    {Verdict::Cycle, cause::kSomeCycles},
});

/// A node of a graph may have thousands of edges. No cell has as many neighbors as this.
constexpr std::size_t kMostNeighborsTold = 12;

/// Cuts the list down to that, and says how many it left out.
Facts shortened(Facts facts, Cause<1> more) {
  if (facts.size() <= kMostNeighborsTold + 1) return facts;
  const std::size_t left_out = facts.size() - kMostNeighborsTold;
  facts.resize(kMostNeighborsTold);
  facts.push_back(more(left_out));
  return facts;
}

/// As for a search that takes the lowest f.
Fact usual_choice(const View& view, const OpenList& open) {
  const Record& record = view.record();
  const Order order = record.source().order();
  const Step step = view.step();
  if (step == 0) return cause::kOnlyStart(record.node(0), priority_sum(record, 0));
  const PushId taken = record.taken(step);
  const Row row = record.row(taken);

  const Rank winner = record.rank(taken);
  std::size_t tied = 1;
  std::size_t still_tied = 1;
  std::optional<std::pair<Rank, PushId>> second;
  const auto rival = [&](const Rank& rank, PushId id) {
    if (rank.f == winner.f) ++tied;
    if (rank.f == winner.f && rank.tie == winner.tie) ++still_tied;
    if (!second || rank < second->first) second = {rank, id};
  };
  // Its rivals were the nodes that are open now, less what the step pushed, and as they were before it.
  const PushId first_push = record.first_push(step);
  for (const OpenList::Entry& entry : open.unordered()) {
    PushId id = entry.id;
    while (id != kNoPush && id >= first_push) {
      const PushKind kind = record.kind(id);
      id = kind == PushKind::Improved || kind == PushKind::Rerouted ? record.previous(id) : kNoPush;
    }
    if (id != kNoPush) rival(id == entry.id ? entry.rank : record.rank(id), id);
  }

  const Fact sum = priority_sum(record, taken);
  if (!second) return cause::kTookOnly(row.node, sum);
  const Row next = record.row(second->second);
  if (order.by == Ordering::Printed) {
    const bool passed = next.f < row.f - record.source().tolerance();
    return (passed ? cause::kTookPastLower : cause::kTookPrinted)(row.node, sum, next.node, next.f);
  }
  return cause::kTookLowest(
      row.node, sum, tied > 1 ? tie_break(record, tied, still_tied) : cause::kAheadOf(next.node, next.f));
}

Fact verdict_on(const Record& record, Step step, const Trial& trial) {
  const Source& source = record.source();
  const double g = source.g(record, trial.from);
  const double move = source.unit() * record.space().value(trial.move);
  // On a graph an edge may cost nothing.
  const bool adds_move = trial.move > 0 || (!record.space().has_cells() && trial.g == g);
  const Fact offer = adds_move ? cause::kOffer(g, move, trial.g) : say("{}", trial.g);
  const double known = trial.known == kNoPush ? 0 : source.g(record, trial.known);
  switch (trial.verdict) {
    case Verdict::Barred:
      return record.space().why_barred(*trial.barrier);
    case Verdict::Pruned:
      return cause::kPruned;
    case Verdict::Fruitless:
      return cause::kFruitless;
    case Verdict::CutOff:
      return cause::kCutOff(offer);
    case Verdict::Cycle:
      return cause::kCycle;
    case Verdict::NewRound:
      return cause::kNewRound;
    case Verdict::Closed:
      return cause::kClosed(offer, known);
    case Verdict::NoCheaper:
      return cause::kNoCheaper(offer, known);
    case Verdict::Skipped:
      return cause::kSkipped;
    case Verdict::Ignored:
      return (View(record, step).state_of(trial.known) == NodeState::Closed ? cause::kIgnoredAsClosed
                                                                            : cause::kIgnored)(offer, known);
    case Verdict::New:
      return (record.is_tree() && trial.known != kNoPush ? cause::kAgain : cause::kNew)(offer);
    case Verdict::Improved:
    case Verdict::Rerouted:
    case Verdict::Reopened:
      break;
  }
  const Cause change = trial.verdict == Verdict::Improved   ? cause::kImproved
                       : trial.verdict == Verdict::Rerouted ? cause::kRerouted
                                                            : cause::kReopened;
  return change(known, trial.g, adds_move ? cause::kTerms(g, move) : Fact());
}

}  // namespace

Fact tie_rule(Ties ties) {
  return ties == Ties::Newest   ? cause::kNewest
         : ties == Ties::Oldest ? cause::kOldest
                                : cause::kTheOne(tie_quality(ties));
}

Fact priority_sum(const Record& record, PushId id) {
  const Order order = record.source().order();
  const Row row = record.row(id);
  switch (order.by) {
    case Ordering::G:
      return cause::kGAlone(row.f);
    case Ordering::H:
      return cause::kHAlone(row.f);
    case Ordering::Moves:
      return cause::kMoves(static_cast<std::uint64_t>(row.f));
    case Ordering::Depth:
      return cause::kDepth(row.f);
    case Ordering::Printed:
    case Ordering::None:
      return cause::kPrintedF(row.f, row.g, row.h);
    case Ordering::Sum:
      break;
  }
  if (order.weight == Decimal::whole(1)) return cause::kSum(row.g, row.h, row.f);
  return cause::kWeightedSum(row.g, to_text(order.weight), row.h, row.f);
}

Fact explain_choice(const Record& record, Step step) {
  const View view(record, step);
  return explain_choice(view, OpenList(view, view.role()));
}

Fact explain_choice(const View& view, const OpenList& open) {
  return view.record().source().choice(view.record(), view.step(), usual_choice(view, open));
}

Fact explain_trial(const Record& record, Step step, const Trial& trial) {
  const Fact verdict = verdict_on(record, step, trial);
  return trial.how.empty() ? verdict : cause::kWithHow(verdict, trial.how);
}

Fact explain_changes(const Record& record, Step step) {
  const std::vector<Trial> trials = trials_of(record, step);
  if (trials.empty()) return {};
  const auto count = [&](Verdict verdict) { return std::ranges::count(trials, verdict, &Trial::verdict); };
  const bool has_many_new = count(Verdict::New) > 3;
  Facts changes;
  Facts listed_new;
  Facts cut_off;
  for (const Trial& trial : trials) {
    // Beyond three, the sums of new nodes crowd out what is worth reading.
    if (trial.verdict == Verdict::New && has_many_new) {
      listed_new.push_back(cause::kCellWithG(trial.node, trial.g));
    } else if (trial.verdict == Verdict::CutOff) {
      cut_off.push_back(cause::kCellWithF(trial.node, record.row(trial.limit - 1).f));
    } else if (trial.verdict != Verdict::NewRound && trial.verdict != Verdict::Barred &&
               std::ranges::count(kCounted, trial.verdict, &std::pair<Verdict, Cause<1>>::first) == 0) {
      changes.push_back(cause::kNeighbor(trial.node, explain_trial(record, step, trial)));
    }
  }
  changes = shortened(std::move(changes), cause::kMoreChanges);
  if (!listed_new.empty()) {
    changes.push_back((record.is_tree() ? cause::kManyPushed : cause::kManyNew)(
        listed_new.size(), shortened(listed_new, cause::kMoreNeighbors)));
  }
  if (!cut_off.empty())
    changes.push_back(cause::kManyCutOff(cut_off.size(), shortened(cut_off, cause::kMoreNeighbors)));
  if (changes.empty()) changes.emplace_back(cause::kNothingNew);
  Facts others;
  for (const auto& [barrier, some] : kCountedBarriers) {
    if (const auto barred = std::ranges::count(trials, std::optional(barrier), &Trial::barrier); barred > 0)
      others.push_back(some(barred));
  }
  for (const auto& [verdict, some] : kCounted) {
    if (count(verdict) > 0) others.push_back(some(count(verdict)));
  }
  if (!others.empty()) changes.push_back(cause::kPassedOver(others));
  if (trials.back().verdict == Verdict::NewRound)
    changes.push_back(cause::kNeighbor(trials.back().node, cause::kNewRound));
  return cause::kChanges(changes);
}

Fact length_of(const Route& path, Traits traits) {
  return traits.any_angle ? say("{#leg}", path.size() - 1) : say("{#move}", path.size() - 1);
}

Fact explain_outcome(const Run& run) {
  if (run.cut_short()) return cause::kCutShort(*run.cut_short());
  if (run.is_users()) return run.found() ? cause::kReturned(run.path().size() - 1) : cause::kReturnedNone;
  const Record& record = run.record();
  const Traits traits = record.source().traits();
  if (!run.found()) return (traits.has_two_sides() ? cause::kNeverMet : cause::kNoPath)(record.steps());
  const bool took_goal = run.problem().is_goal(record.node(record.taken(record.steps())));
  const Fact stop = took_goal || traits.has_two_sides() ? Fact() : cause::kStoppedAtPush;
  return cause::kFound(record.space().value(run.cost()), length_of(run.path(), traits), record.steps(),
                       run.problem().goals().size() > 1 ? cause::kEndsAtGoal(run.path().back(), stop) : stop);
}

}  // namespace starstep
