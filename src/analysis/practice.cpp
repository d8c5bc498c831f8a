#include "analysis/practice.hpp"

#include <cmath>
#include <map>

#include "analysis/explanation.hpp"
#include "words/steps.hpp"

namespace starstep {
namespace {

/// Why the push that was taken goes before another whose f is the same on paper. Nothing if it is not the
/// same.
Fact tie_breaker(const Record& record, PushId taken, PushId other) {
  const Rank first = record.rank(taken);
  const Rank second = record.rank(other);
  const Order order = record.source().order();
  if (first.f != second.f) {
    // A root is rounded up in g and down in h, far below the decimals that are shown.
    const bool is_rounding = record.space().has_cells() && second.f - first.f <= first.f / 1'000'000;
    return is_rounding ? cause::kLowerWhenRounded : Fact();
  }
  const bool goes_by_age = order.ties == Ties::Newest || order.ties == Ties::Oldest;
  return goes_by_age || first.tie != second.tie ? tie_rule(order.ties)
                                                : cause::kThenByAge(tie_rule(order.ties));
}

Fact mark_guess(const Record& record, Step step, Node node) {
  const PushId taken = record.taken(step);
  const Node answer = record.node(taken);
  const bool is_stack = record.source().traits().stack;
  if (node == answer)
    return cause::kGuessedRight(answer, is_stack ? cause::kOnTop : priority_sum(record, taken));

  const View before(record, step - 1);
  PushId own = kNoPush;
  if (const NodeIndex index = record.space().index(node); index != kNoIndex) {
    own = before.open_push(index, record.role(taken));
    if (own == kNoPush) own = before.push_at(index, record.role(taken));
  }
  const PushId id = own != kNoPush ? own : before.push_at(node);
  const NodeState state = before.state_of(id);
  if (state == NodeState::Open && id == own && !is_stack) {
    if (const Fact rule = tie_breaker(record, taken, id); !rule.empty())
      return cause::kGuessedTie(node, priority_sum(record, id), rule, answer);
  }
  const Fact why = state == NodeState::Closed   ? cause::kClosedAt(record.expanded_at(id))
                   : state == NodeState::CutOff ? cause::kWasOverBound
                   : state == NodeState::Unseen ? cause::kNotOpenYet
                   : id != own                  ? cause::kOnOtherSide
                   : is_stack                   ? cause::kPushedEarlier
                                                : cause::kHad(priority_sum(record, id));
  return is_stack ? cause::kGuessedUnder(node, why, answer)
                  : cause::kGuessedWrong(node, why, answer, priority_sum(record, taken));
}

/// People round to two decimals, and add what they have rounded.
bool agrees(double given, double right) {
  const bool is_rounded =
      std::abs(100 * given - std::round(100 * given)) < 1e-6 && std::abs(given - right) < 0.00501;
  return is_rounded || std::abs(given - right) <= std::min(0.0151, 0.0151 * std::abs(right));
}

}  // namespace

std::optional<NeighborQuestion> question_at(const Record& record, Step step) {
  std::vector<Trial> trials = trials_of(record, step);
  std::map<Node, int> turns;
  for (const Trial& trial : trials) ++turns[trial.node];
  std::erase_if(trials, [&](const Trial& trial) {
    const bool has_numbers = trial.pushed() || trial.verdict == Verdict::CutOff ||
                             trial.verdict == Verdict::NoCheaper || trial.verdict == Verdict::Ignored;
    // Around a narrow map with joined edges, a cell can be tried twice, as can a node with parallel edges.
    return !has_numbers || turns[trial.node] > 1;
  });
  // A known node that changes teaches most. One that stays as it is keeps the student from changing each.
  const auto worth = [&](const Trial& trial) {
    return trial.verdict == Verdict::NoCheaper ? (step % 4 == 0 ? 2 : 0) : trial.known == kNoPush ? 1 : 3;
  };
  if (trials.empty()) return std::nullopt;
  const int most = worth(std::ranges::max(trials, {}, worth));
  std::erase_if(trials, [&](const Trial& trial) { return worth(trial) < most; });
  return NeighborQuestion{step, trials[step % trials.size()]};
}

void Practice::count(Step step, int& tally) {
  last_ = {level, step};
  if (guessed_.insert(last_).second) ++tally;
}

void Practice::answer(const Record& record, const NeighborQuestion& question, const Row& given) {
  const Row right = record.row(question.answer());
  // A weight multiplies what the rounding of h has lost.
  const Order order = record.source().order();
  const bool adds_up = order.by == Ordering::Sum && agrees(given.g, right.g) && agrees(given.h, right.h) &&
                       agrees(given.f, given.g + order.weight.value() * given.h);
  Facts slips;
  for (const auto& [name, number] : {std::pair("g", &Row::g), {"h", &Row::h}, {"f", &Row::f}}) {
    if (!adds_up && !agrees(given.*number, right.*number))
      slips.push_back(cause::kIsNot(name, right.*number, given.*number));
  }
  if (given.parent != right.parent && given.parent)
    slips.push_back(right.parent ? cause::kIsNot("the parent", *right.parent, *given.parent)
                                 : cause::kHasNoParent);
  const Fact why = cause::kWorking(right.node, explain_trial(record, question.step, question.trial),
                                   priority_sum(record, question.answer()));
  verdict_ = slips.empty() ? cause::kAnsweredRight(why) : cause::kAnsweredWrong(slips, why);
  count(question.step, slips.empty() ? right_ : wrong_);
}

void Practice::guess(const Record& record, Step step, Node node) {
  verdict_ = mark_guess(record, step, node);
  count(step, verdict_.cause() == cause::kGuessedRight ? right_
              : verdict_.cause() == cause::kGuessedTie ? ties_
                                                       : wrong_);
}

void Practice::forget_steps() {
  guessed_.clear();
  last_.second = kNever;
}

Fact Practice::score() const { return cause::kScore(right_, ties_, wrong_); }

}  // namespace starstep
