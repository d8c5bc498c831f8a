#include "trace/trace.hpp"

#include <ranges>

namespace starstep {

Trace::Trace(Problem problem) : problem_(std::move(problem)), last_(problem_.grid().size(), kNoPush) {
  steps_.push_back({kNoPush, 0});
}

PushId Trace::first_push(Step step) const {
  const auto ids = std::views::iota(PushId{0}, pushes());
  const auto first = std::ranges::partition_point(ids, [&](PushId id) { return pushes_[id].born < step; });
  return static_cast<PushId>(first - ids.begin());
}

std::optional<Cell> Trace::parent(PushId id) const {
  if (pushes_[id].born == 0) return std::nullopt;
  return cell(taken(pushes_[id].born));
}

PushKind Trace::kind(PushId id) const {
  const PushId previous = pushes_[id].previous;
  if (previous == kNoPush) return PushKind::New;
  return was_expanded(previous) ? PushKind::Reopened : PushKind::Improved;
}

Rank Trace::rank(PushId id) const {
  const Cell at = cell(id);
  const Cost h = problem_.h(at);
  return problem_.rank(at, depths_.size() > 0 ? depths_[id] : problem_.f(pushes_[id].g, h), h, id);
}

Row Trace::row(PushId id) const {
  const Graph& graph = problem_.graph();
  return {cell(id), graph.value(pushes_[id].g), graph.value(problem_.h(cell(id))),
          problem_.f_value(rank(id).f), parent(id)};
}

}  // namespace starstep
