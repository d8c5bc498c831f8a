#include "analysis/snapshot.hpp"

#include "search/algorithms.hpp"

#include <utility>

#include "words/steps.hpp"

namespace starstep {
namespace {

/// Whether the step took a node of a graph that has no edge to try, and that is no goal.
bool is_sink(const View& view, const Problem& problem) {
  const std::optional<Node> node = view.current();
  return node && problem.graph() != nullptr && problem.space().contains(*node) && !problem.is_goal(*node) &&
         view.along() == Along::Out &&
         problem.space().edges(problem.space().index(*node), Along::Out).size() == 0;
}

}  // namespace

Snapshot::Snapshot(const Run& of, Position wanted, std::size_t longest_chain)
    : run(&of),
      position(wanted.step > of.record().steps() ? Position{of.record().steps()} : wanted),
      trials(trials_of(of.record(), position.step)),
      view(of.record(), position.step) {
  const Record& record = of.record();
  const auto all = static_cast<int>(trials.size());
  if (position.tried) {
    position.tried = std::min(*position.tried, all);
    view =
        View(record, position.step, trial() != nullptr ? trial()->limit : record.first_push(position.step));
  }
  open = OpenList(view);
  if (const std::optional<Role> role = traits().second_list) second = OpenList(view, *role);
  closed = view.closed_list();
  at_end = of.done() && position.step == record.steps() && position.tried.value_or(all) == all;
  if (view.current() && !at_end) chain = view.route_of(record.taken(position.step), longest_chain);
  choice = explain_choice(view, list(view.role()));
  guides = record.source().guides(view, std::span(trials).first(position.tried.value_or(all)));
  if (!position.tried) changes = explain_changes(record, position.step);
  if (!position.tried && trials.empty() && is_sink(view, of.problem())) changes = cause::kNoEdgeOut;
  if (!position.tried || traits().has_rounds()) standing = record.source().standing(view, open, second);
  if (at_end) outcome = explain_outcome(of);
}

std::optional<Node> Snapshot::next() const {
  const bool settled = !position.tried || std::cmp_equal(*position.tried, trials.size());
  if (at_end || !settled || open.empty()) return std::nullopt;
  const Record& record = view.record();
  if (position.step < record.steps()) return record.node(record.taken(position.step + 1));
  return record.node(list(next_list())[0]);
}

std::vector<ListingLine> Snapshot::listing() const {
  const auto stepper = stepper_maker(run->problem())();
  return stepper->listing(run->problem(), {view, trial(), position.tried.has_value(), shows_path()});
}

}  // namespace starstep
