// The form that makes up a graph: an exercise, or a network of roads.
#include "analysis/exercise.hpp"
#include "graph/roads.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "workspace/files/opening.hpp"

namespace starstep {
namespace {

constexpr auto kGraphKinds = enum_table<GraphRecipe::Kind, Choice>({
    {GraphRecipe::Kind::Exercise, "exercise", "Exercise",
     "A small graph to work by hand, with whole costs and a consistent h."},
    {GraphRecipe::Kind::Roads, "roads", "Roads", "A town of streets, with a place for each junction."},
});

Document made_from(const GraphRecipe& recipe, Progress& progress) {
  if (recipe.kind == GraphRecipe::Kind::Exercise)
    return make_exercise(recipe.exercise_nodes, recipe.seed, progress);
  Roads roads = generate_roads(recipe.junctions, recipe.seed, progress);
  return graph_document(std::move(roads.parts), std::move(roads.ends));
}

}  // namespace

void generate_graph_form(App& app, bool fresh) {
  auto& recipe = app.states.get<GraphRecipe>();
  segments(recipe.kind, kGraphKinds);
  caption("Nodes");
  if (fresh) ImGui::SetKeyboardFocusHere();
  const FieldResult size =
      recipe.kind == GraphRecipe::Kind::Exercise
          ? number_field("The number of nodes", recipe.exercise_nodes, kFewestExerciseNodes,
                         kMostExerciseNodes, "With the start and the goal.", em(5))
          : number_field("The number of junctions", recipe.junctions, 2, kMostNodes,
                         "A million take a few seconds.", em(5));
  show_error(size);
  const bool has_seed = seed_row(app, recipe.seed);
  accept_or_cancel(app, "Generate", has_seed && size.error.empty(), [&app, recipe] {
    app.session.modals.work_on(
        "Generating", "No graph was made", [&app, recipe](Progress& progress) -> Action {
          return [&app, made = made_from(recipe, progress),
                  name = fmt::format("{}-{}", row_of(kGraphKinds, recipe.kind).name, recipe.seed)] {
            open_document(app.session, made, name);
          };
        });
  });
}

}  // namespace starstep
