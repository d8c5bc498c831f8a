#include "check/recording/reported.hpp"

#include <bit>

#include "words/findings.hpp"
#include "words/steps.hpp"

namespace starstep {

void Reported::push(Record& record, NodeIndex node, const Offer& offer) {
  record.table().push(node, offer.exact);
  logged_.emplace_back();
  amend(record, record.pushes() - 1, offer);
}

void Reported::amend(Record& record, PushId id, const Offer& offer) {
  assert(logged_.size() == record.pushes());
  record.table().set_g(id, offer.exact);
  record.table().set_parent(id, offer.parent);
  logged_[id] = offer;
}

std::optional<Estimate> Reported::estimate(const Record& record, Node node, Cost truth) const {
  const PushId id = record.last_push(record.space().index(node));
  if (id == kNoPush) return std::nullopt;
  const double value = terms_.weight * logged_[id].h / terms_.unit;
  return Estimate{value, value > record.space().value(truth) + terms_.tolerance / terms_.unit};
}

Rank Reported::rank(const Record& record, PushId id, Node /*node*/) const {
  // The bits of a double that is not negative sort as its value does. Ties go in the order in which the
  // program took them.
  return {traits().stack ? -Cost{logged_[id].depth} : std::bit_cast<Cost>(std::max(0.0, logged_[id].f)),
          record.expanded_at(id), id};
}

Fact Reported::choice(const Record& record, Step step, const Fact& usual) const {
  if (const auto stray = strays_.find(step); stray != strays_.end()) return cause::kOffTheMap(stray->second);
  const PushId id = record.taken(step);
  if (step == 0) return usual;
  if (!terms_.judges_order) return cause::kTookUnjudged(record.node(id));
  if (traits().stack) return cause::kTookAtDepth(record.node(id), logged_[id].depth);
  return terms_.ordering == Ordering::None ? cause::kOnYourPath(record.node(id), logged_[id].g) : usual;
}

std::vector<Trial> Reported::trials(const View& before) const {
  if (terms_.ordering == Ordering::None) return {};
  const Record& record = before.record();
  const std::vector<Exit> exits = tried_exits(record.space(), settings_, *before.current(), Along::Out);
  std::vector<Trial> trials;
  PushId next = before.limit();
  while (next < record.end_push(before.step())) {
    const Node node = record.node(next);
    const auto exit = std::ranges::find(exits, node, &Exit::end);
    const GridSpace* const grid_space = as_grid(record.space());
    // A leap over a grid is listed by the direction in which it goes.
    const int slot = grid_space != nullptr
                         ? grid_space->geometry().towards(cell_of(*before.current()), cell_of(node))
                     : exit != exits.end() ? exit->slot
                                           : 0;
    before.take(trials.emplace_back(Trial{slot}), next++);
  }
  if (std::ranges::count(goals_, before.current()) > 0 || !terms_.tries_neighbors) return trials;
  for (const Exit& exit : exits) {
    Trial trial = before.trial_of(exit);
    if (trial.verdict == Verdict::Skipped)
      before.pass_over(trial,
                       [&](const Trial& one) { return one.g < logged_[one.known].g - terms_.tolerance; });
    trial.limit = next;
    if (std::ranges::count(trials, trial.node, &Trial::node) == 0) trials.push_back(trial);
  }
  return trials;
}

}  // namespace starstep
