#include "search/steppers/stack_search.hpp"

#include "words/searches.hpp"

namespace starstep {
namespace {

/// From the node of the step before up to the parent of this step's node. It is one node if that is the same.
Route way_back(const Record& record, Step step) {
  const PushId fork = step > 0 ? record.parent_push(record.taken(step)) : kNoPush;
  if (fork == kNoPush) return {};
  PushId id = record.taken(step - 1);
  Route way{record.node(id)};
  while (id != fork && way.size() <= kLongestChain) {
    id = record.parent_push(id);
    way.push_back(record.node(id));
  }
  return way;
}

}  // namespace

void StackSearch::restart() {
  known_.reset(*problem_);
  stack_.assign(1, {known_.root(), 0});
}

StackSearch::Entry StackSearch::close_top() {
  const Entry top = stack_.back();
  stack_.pop_back();
  known_.close(top.node);
  count_step(top.node);
  return top;
}

Fact backing_out(const Record& record, Step step) {
  const Route way = way_back(record, step);
  if (way.size() < 2) return {};
  const Node fork = *record.parent(record.taken(step));
  return (way.back() == fork ? cause::kBacksOut : cause::kBacksFarOut)(way.front(), way.size() - 1, fork);
}

Fact took_deepest(const Record& record, Step step, std::uint32_t depth) {
  return cause::kTookTop(backing_out(record, step), record.node(record.taken(step)), cause::kAtDepth(depth));
}

std::vector<Guide> guides_back(const View& view) {
  const Route way = way_back(view.record(), view.step());
  std::vector<Guide> back;
  for (std::size_t i = 1; i < way.size(); ++i) back.push_back({Guide::Kind::WayBack, way[i - 1], way[i]});
  return back;
}

}  // namespace starstep
