#include "analysis/moment.hpp"

#include <utility>

namespace starstep {

Moment::Moment(const Run& of, Position wanted, std::size_t longest_chain)
    : run(&of),
      position(wanted.step > of.trace().steps() ? Position{of.trace().steps()} : wanted),
      trials(trials_of(of.trace(), position.step)),
      view(of.trace(), position.step) {
  const Trace& trace = of.trace();
  const auto all = static_cast<int>(trials.size());
  if (position.tried) {
    position.tried = std::min(*position.tried, all);
    view = View(trace, position.step, trial() != nullptr ? trial()->limit : trace.first_push(position.step));
  }
  open = OpenList(view);
  closed = view.closed_list();
  at_end = of.done() && position.step == trace.steps() && position.tried.value_or(all) == all;
  if (view.current() && !at_end) chain = view.route_to(*view.current(), longest_chain);
  explanation.push_back(explain_choice(view, open));
  if (!position.tried && all > 0 && trace.log_terms().value_or(LogTerms{}).is_search)
    explanation.push_back(explain_changes(trace, position.step));
  if (at_end) explanation.push_back(explain_outcome(of));
}

std::optional<Cell> Moment::next() const {
  const bool settled = !position.tried || std::cmp_equal(*position.tried, trials.size());
  if (at_end || !settled || open.empty()) return std::nullopt;
  const Trace& trace = view.trace();
  if (run->is_logged())
    return position.step < trace.steps() ? std::optional(trace.cell(trace.taken(position.step + 1)))
                                         : std::nullopt;
  return trace.cell(open[0]);
}

}  // namespace starstep
