#include "document/document.hpp"

#include <utility>

namespace starstep {

bool Document::operator==(const Document& other) const {
  const auto rest = [](const Document& one) {
    return std::tie(one.grid, one.setup, one.check, one.written_ends, one.is_start_chosen,
                    one.is_goal_chosen);
  };
  return rest(*this) == rest(other) &&
         (graph == other.graph || (graph && other.graph && graph->parts() == other.graph->parts()));
}

Document graph_document(GraphParts parts, NodeEnds ends) {
  Document document;
  document.graph = std::make_shared<Graph>(std::move(parts));
  document.setup.nodes = std::move(ends);
  if (document.graph->has_table()) document.setup.settings().heuristic = Heuristic::FromTable;
  return document;
}

KnownEnds take_unsure_ends(Document& document, KnownEnds typed) {
  const KnownEnds written = std::exchange(document.written_ends, {});
  if (std::exchange(document.is_start_chosen, false) || written.start) document.setup.start.reset();
  if (std::exchange(document.is_goal_chosen, false) || written.goal) document.setup.goal.reset();
  return typed.or_else(written);
}

std::optional<Endpoints> guess_endpoints(const Document& document) {
  const Setup& setup = document.setup;
  const std::optional<Cell> known = setup.start ? setup.start : setup.goal;
  if (document.graph || (setup.start && setup.goal)) return std::nullopt;
  Movement movement = setup.settings().movement();
  movement.costs = {};
  // The search is what says that edges cannot be joined.
  if (movement.why_unfit(document.grid)) movement.wrap = Wrap::None;
  if (!known) return distant_endpoints(document.grid, movement);
  const GridSpace space(document.grid, movement);
  if (!space.grid().is_floor(*known)) return std::nullopt;
  const Cell farthest = document.grid.cell(region_of(space, *known).back());
  return Endpoints{setup.start.value_or(farthest), setup.goal.value_or(farthest)};
}

}  // namespace starstep
