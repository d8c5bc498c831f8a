#include "ui/graph_view.hpp"

#include <algorithm>
#include <utility>

namespace starstep {

void GraphView::follow(const std::shared_ptr<const Graph>& graph, const NodeEnds& ends,
                       Clock::time_point deadline) {
  // A graph of this size is drawn at once, so that the picture never lags behind an edit.
  constexpr std::size_t kFewParts = 200;
  const auto take = [this](std::shared_ptr<const Drawing> made, std::string why_none) {
    discard(std::exchange(drawing, std::move(made)));
    error = std::move(why_none);
    ++drawings;
  };
  if (const std::shared_ptr<const Graph> old = std::exchange(drawn_, graph); old != graph) {
    job_.cancel();
    const std::size_t arcs = graph ? graph->parts().arcs.size() : 0;
    if (!old || old->parts().arcs.size() != arcs) selected_arc = hovered_arc = std::nullopt;
    // A layout stays as it is while only ends, costs and h change.
    if (!old || old->parts().placing != Placing::None) laid_out_for_ = ends;
    const auto is_gone = [&](Node node) { return !graph || !graph->contains(node); };
    if ((laid_out_for_.start && is_gone(*laid_out_for_.start)) ||
        std::ranges::any_of(laid_out_for_.goals, is_gone))
      laid_out_for_ = ends;
    if (!graph || graph->size() + arcs <= kFewParts)
      return take(graph ? std::make_shared<Drawing>(graph, laid_out_for_) : nullptr, "");
    if (drawing && (drawing->graph().parts().names != graph->parts().names ||
                    drawing->graph().parts().arcs.size() != arcs))
      take(nullptr, "");
    job_.request([graph, ends = laid_out_for_](Progress& progress) {
      return std::make_shared<const Drawing>(graph, ends, progress);
    });
  }
  if (auto result = job_.poll(deadline)) take(result->value.value_or(nullptr), result->error);
}

}  // namespace starstep
