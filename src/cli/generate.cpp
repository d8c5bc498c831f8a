// starstep generate: a map or a graph from a seed, with ends that are connected.
#include "analysis/exercise.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/node_json.hpp"
#include "graph/roads.hpp"
#include "grid/margin.hpp"
#include "io/graphs/graph_writing.hpp"

namespace starstep {
namespace {

void set_map_size(Recipe& recipe, const std::string& text) {
  const std::string lower = lowercase(text);
  const std::vector<std::string_view> sides = split(lower, 'x');
  const std::optional<int> width = parse_int(sides.front());
  const std::optional<int> height = parse_int(sides.back());
  if (sides.size() != 2 || !width || !height)
    throw Error("{} is not a size; give one like 31x21", in_quotes(text));
  check_size(*width, *height);
  std::tie(recipe.width, recipe.height) = std::pair(*width, *height);
}

double parse_share(std::string_view text) {
  const bool is_percent = text.ends_with('%');
  const std::optional<double> number = parse_typed_number(text.substr(0, text.size() - (is_percent ? 1 : 0)));
  if (!number || !(*number >= 0 && *number <= 100))
    throw Error("{} is not a share; give one like 0.1 or 10%", in_quotes(text));
  return is_percent || *number > 1 ? *number / 100 : *number;
}

Document generated_graph(const MapOptions& options, const GenerateOptions& wanted, const Console& console) {
  constexpr int kUsualJunctions = 10'000;
  refuse_foreign_flags(options.flags, true);
  if (const Format format = format_of(*options.output); !format.holds_graphs)
    refuse_graph(graph_document({}), format.name);
  const bool is_exercise = wanted.kind == GenerateOptions::Kind::Exercise;
  const std::optional<int> nodes = wanted.size   ? parse_int(*wanted.size)
                                   : is_exercise ? kUsualExerciseNodes
                                                 : kUsualJunctions;
  if (!nodes || *nodes < 0) throw Error("--size: {} is not a number of nodes", in_quotes(*wanted.size));
  Document document;
  with_progress(console, "Generating", [&](Progress& progress) {
    document = with_place("--size", [&] {
      if (is_exercise) return make_exercise(*nodes, wanted.recipe.seed, progress);
      Roads roads = generate_roads(*nodes, wanted.recipe.seed, progress);
      return graph_document(std::move(roads.parts), std::move(roads.ends));
    });
  });
  return document;
}

Document generated_grid(const MapOptions& options, const GenerateOptions& wanted, const Console& console) {
  Recipe recipe = wanted.recipe;
  if (wanted.size) with_place("--size", [&] { set_map_size(recipe, *wanted.size); });
  if (wanted.loops) recipe.loops = with_place("--loops", [&] { return parse_share(*wanted.loops); });
  if (wanted.walls)
    recipe.wall_percent = static_cast<int>(
        std::lround(100 * with_place("--walls", [&] { return parse_share(*wanted.walls); })));

  Notes notes;
  const Settings settings = with_flags(Settings(), options.flags, notes);
  constexpr int kFewestCorridors = 8;
  if (const int wide = width_needed(settings.radius);
      wide > 1 && std::min(recipe.width, recipe.height) < kFewestCorridors * wide)
    notes.push_back(
        fmt::format("this walker needs corridors of {} cells, so the pattern is coarse; give a --size of {} "
                    "or more a side",
                    wide, kFewestCorridors * wide));
  console.tell(notes);
  recipe.movement = settings.movement();
  Document document{generate(recipe), {.runs{settings}}};
  const Endpoints ends = *distant_endpoints(document.grid, recipe.movement);
  std::tie(document.setup.start, document.setup.goal) = std::pair(ends.start, ends.goal);
  return document;
}

}  // namespace

Status generate_command(const MapOptions& options, const GenerateOptions& wanted, const Console& console) {
  format_of(*options.output);
  const bool is_grid = wanted.kind == GenerateOptions::Kind::Grid;
  const auto is = [&](Pattern pattern) { return is_grid && wanted.recipe.pattern == pattern; };
  if (wanted.loops && !is(Pattern::Maze)) throw Error("--loops is for --kind maze");
  if (wanted.walls && !is(Pattern::Scatter)) throw Error("--walls is for --kind scatter");
  const Document document = (is_grid ? generated_grid : generated_graph)(options, wanted, console);
  save_with_warning(document, *options.output, console);

  const MapNames names = document.names();
  const Setup& setup = document.setup;
  const Ends ends =
      is_grid ? Ends{*setup.start, *setup.goal} : Ends{*setup.nodes.start, setup.nodes.goals.front()};
  Json answer{{"width", document.grid.width()}, {"height", document.grid.height()}};
  std::string size = fmt::format("{} × {}", document.grid.width(), document.grid.height());
  if (!is_grid) {
    const GraphParts& parts = document.graph->parts();
    answer = {{"width", nullptr},
              {"height", nullptr},
              {"nodes", parts.names.size()},
              {"edges", parts.edge_count()}};
    size = fmt::format("{} and {}", counted(parts.names.size(), "node"), counted(parts.edge_count(), "edge"));
  }
  answer["start"] = node_json(names, ends.start);
  answer["goal"] = node_json(names, ends.goal);
  console.out << (options.json ? json_text(answer)
                               : fmt::format("{}: {}, from {} to {}", *options.output, size,
                                             names.name(ends.start), names.name(ends.goal)))
              << '\n';
  return Yes;
}

}  // namespace starstep
