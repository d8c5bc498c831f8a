// A graph with its run and its drawing, ready to be pictured.
#pragma once

#include <set>

#include "scene/scene.hpp"
#include "support/graphs.hpp"

namespace starstep {

/// Fitted into 900 × 600 pixels. `ends` and `flags` are as brief_problem() takes them.
struct StagedGraph {
  StagedGraph(const std::shared_ptr<const Graph>& of, const std::string& ends, std::string_view flags = "")
      : graph(of), run(brief_problem(of, ends, flags)), drawing(of, ends_of(run.problem())) {
    run.finish();
    evaluation = evaluate(run);
    setup.nodes = ends_of(run.problem());
    camera.fit(drawing);
    go_to({kNever});
  }

  static NodeEnds ends_of(const Problem& problem) {
    return {problem.start(), {problem.goals().begin(), problem.goals().end()}};
  }

  void go_to(Position position) { input.snapshot = &snapshot.emplace(run, position); }
  Scene scene() const { return compose(input, Coloring(input), camera); }
  NodeIndex index(std::string_view name) const { return graph->index(graph->named(name)); }
  Point center_of(std::string_view name) const { return camera.to_screen(drawing.at(index(name))); }

  template <class Kind>
  std::vector<Kind> all() const {
    std::vector<Kind> found;
    for (const Shape& shape : scene().shapes) {
      if (const Kind* const one = std::get_if<Kind>(&shape)) found.push_back(*one);
    }
    return found;
  }
  std::multiset<std::string> texts() const {
    std::multiset<std::string> found;
    for (const Label& label : all<Label>()) found.insert(label.text);
    return found;
  }

  std::shared_ptr<const Graph> graph;
  Run run;
  Drawing drawing;
  Evaluation evaluation;
  Setup setup;
  std::optional<Snapshot> snapshot;
  Camera camera{.viewport{900, 600}};
  SceneInput input{.setup = &setup, .evaluation = &evaluation, .drawing = &drawing};
};

/// The same graph with its nodes at these places, in their order.
inline std::shared_ptr<const Graph> placed_at(const Graph& graph, std::vector<NodePlace> places,
                                              Placing placing = Placing::Sketch) {
  GraphParts parts = graph.parts();
  parts.placing = placing;
  parts.places = std::move(places);
  return std::make_shared<Graph>(std::move(parts));
}

/// A connected graph that can be drawn without a crossing: part of a lattice with some diagonals. Its nodes
/// are named from 0, in another order than their indices, and it has no places.
inline GraphParts seeded_planar_graph(Random& random, int columns, int rows) {
  std::vector<std::pair<int, int>> pairs;
  const auto join = [&](int from, int to) {
    pairs.emplace_back(from, to);
    std::swap(pairs.back(), pairs[random.below(static_cast<int>(pairs.size()))]);
  };
  for (int node = 1; node < columns * rows; ++node) {
    const bool has_left = node % columns > 0;
    const bool has_above = node >= columns;
    const bool goes_left = !has_above || (has_left && random.percent(50));
    join(goes_left ? node - 1 : node - columns, node);
    if (has_left && has_above && random.percent(60)) join(goes_left ? node - columns : node - 1, node);
    if (has_left && has_above && random.percent(30)) join(node - columns - 1, node);
  }
  GraphParts parts;
  for (const auto& [from, to] : pairs)
    parts.join(std::to_string(from), std::to_string(to), Decimal::whole(random.between(1, 20)), true);
  return parts;
}

}  // namespace starstep
