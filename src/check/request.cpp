#include "check/request.hpp"

#include "check/reading/conventions.hpp"
#include "check/watched.hpp"
#include "grid/margin.hpp"

namespace starstep {

void Request::offer_walls(std::vector<WallChoice> choices, bool in_doubt) {
  wall_choices = std::move(choices);
  if (wall_choices.empty()) return;
  grid = wall_choices.front().grid;
  walls = in_doubt ? "" : wall_choices.front().walls;
}

std::shared_ptr<const Grid> Request::walkable() const {
  return width_needed(settings.radius) == 1
             ? grid
             : std::make_shared<Grid>(starstep::walkable(*grid, settings.radius));
}

bool Request::states(Convention convention) const { return is_stated(convention, options); }

Numbering Request::printed_numbering() const {
  using enum PrintedPath::Form;
  if (is_watched(*this) || (path() != nullptr && (path()->form == Drawn || path()->form == Moves))) return {};
  Numbering printed = numbering();
  if (path() != nullptr ? path()->form != Pairs : log()->names_rows) printed.row_first = false;
  return printed;
}

KnownEnds Request::ends() const {
  if (!grid) return {};
  // If the user typed an end with the very numbers that the evidence begins or ends with, then the typed ends
  // are in the evidence's unit. 0,0 is the same in every unit, and so proves nothing.
  const auto is_typed = [&](Cell printed) {
    return printed != Cell{} && (printed == typed.start || printed == typed.goal);
  };
  const bool as_printed =
      log() != nullptr
          ? is_typed(log()->events.front().cell()) || is_typed(log()->events.back().cell())
          : answer && !is_bare() && (is_typed(answer->cells.front()) || is_typed(answer->cells.back()));
  return numbering().typed(typed, as_printed).or_else(marked);
}

Request Request::pinned() const {
  Request request = *this;
  request.marked = ends();
  request.typed = {};
  return request;
}

Request Request::for_path(std::shared_ptr<const PrintedPath> printed) const {
  Request request = *this;
  request.evidence = std::make_shared<Evidence>(Evidence{.name = evidence->name,
                                                         .is_output = evidence->is_output,
                                                         .graph = evidence->graph,
                                                         .program = evidence->program});
  request.answer = std::move(printed);
  return request;
}

Request request_for(std::shared_ptr<const Grid> grid, const Setup& setup,
                    std::shared_ptr<const Evidence> evidence) {
  return {std::move(grid),   std::move(evidence), setup.settings(),
          setup.coordinates, setup.checking,      {setup.start, setup.goal}};
}

Request request_for(std::shared_ptr<const Graph> graph, const Setup& setup,
                    std::shared_ptr<const Evidence> evidence) {
  return {.grid = nullptr,
          .evidence = std::move(evidence),
          .settings = setup.settings(),
          .options = setup.checking,
          .graph = std::move(graph),
          .nodes = setup.nodes};
}

Request request_for(const Document& document, std::shared_ptr<const Evidence> evidence) {
  if (document.graph) return request_for(document.graph, document.setup, std::move(evidence));
  return request_for(std::make_shared<Grid>(document.grid), document.setup, std::move(evidence));
}

}  // namespace starstep
