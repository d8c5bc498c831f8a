#include "analysis/practice.hpp"

#include "analysis/explanation.hpp"
#include "base/text.hpp"

namespace starstep {
namespace {

enum Mark { Right, Tie, Wrong };

std::pair<Mark, Prose> mark_guess(const Trace& trace, Step step, Cell cell) {
  const PushId taken = trace.taken(step);
  const Cell answer = trace.cell(taken);
  if (cell == answer)
    return {Right, say("{} {} had {}.", strong("Right."), answer, priority_sum(trace, taken))};

  const View before(trace, step - 1);
  const PushId id = before.push_at(cell);
  const CellState state = before.state_of(id);
  if (state == CellState::Open && trace.rank(id).f == trace.rank(taken).f) {
    return {Tie,
            say("{} {} also had {}, so A* may take it. The rule here takes {}: {}.", strong("A legal tie."),
                cell, priority_sum(trace, id), tie_rule(trace.problem().settings().ties), answer)};
  }
  const Prose why = state == CellState::Open ? say("had {}", priority_sum(trace, id))
                    : state == CellState::Closed
                        ? say("was closed at {}, and only open cells are taken", step_link(trace[id].end))
                        : say("was not in the open list yet");
  return {Wrong, say("{} {} {}. The lowest was {}, with {}.", warning("Wrong."), cell, why, answer,
                     priority_sum(trace, taken))};
}

}  // namespace

void Practice::guess(const Trace& trace, Step step, Cell cell) {
  auto [mark, verdict] = mark_guess(trace, step, cell);
  if (guessed_.insert(step).second) ++counts_[mark];
  last_ = step;
  verdict_ = std::move(verdict);
}

void Practice::forget_steps() {
  guessed_.clear();
  last_ = kNever;
}

std::string Practice::score() const {
  return fmt::format("{} right, {}, {} wrong", counts_[Right], counted(counts_[Tie], "tie"), counts_[Wrong]);
}

}  // namespace starstep
