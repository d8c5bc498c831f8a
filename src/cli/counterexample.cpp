// starstep counterexample: a small map or graph on which the settings return a path that is too long.
#include "analysis/counterexample.hpp"

#include "analysis/graph_counterexample.hpp"
#include "cli/commands.hpp"
#include "cli/node_json.hpp"
#include "io/graphs/graph_writing.hpp"
#include "io/maps/formats.hpp"
#include "search/search.hpp"

namespace starstep {
namespace {

/// What was found, in the same form for a grid and a graph.
struct SmallCase {
  std::optional<Document> document{};
  bool is_from_given = false;
  Json fields{};  ///< Null where nothing was found.
};

SmallCase small_map(const MapOptions& options, const Document& given, Progress& progress) {
  const Settings& settings = given.setup.settings();
  std::optional<Puzzle> puzzle;
  if (!options.path.empty()) puzzle = {given.grid, required_endpoints(options, given)};
  const std::optional<Counterexample> found = find_counterexample(settings, puzzle, progress);
  if (!found)
    return {
        .fields = {{"width", nullptr}, {"height", nullptr}, {"cost", nullptr}, {"optimal_cost", nullptr}}};
  Document document = document_of(*found, settings);
  document.setup.coordinates = given.setup.coordinates;
  return {document,
          found->shrunk_from_given,
          {{"width", document.grid.width()},
           {"height", document.grid.height()},
           {"cost", json_number(found->cost)},
           {"optimal_cost", json_number(found->optimal_cost)}}};
}

SmallCase small_graph(const MapOptions& options, const Document& given, Progress& progress) {
  if (!options.path.empty()) refuse_missing_ends(options, given);
  const std::optional<GraphCounterexample> found = find_counterexample(
      given.setup.settings(), options.path.empty() ? nullptr : given.graph, given.setup.nodes, progress);
  if (!found) {
    SmallCase nothing;
    for (const char* const field :
         {"width", "height", "nodes", "edges", "cost", "optimal_cost", "admissible", "consistent"})
      nothing.fields[field] = nullptr;
    return nothing;
  }
  const GraphParts& parts = found->document.graph->parts();
  return {found->document,
          found->shrunk_from_given,
          {{"width", nullptr},
           {"height", nullptr},
           {"nodes", parts.names.size()},
           {"edges", parts.edge_count()},
           {"cost", json_number(found->cost)},
           {"optimal_cost", json_number(found->optimal_cost)},
           {"admissible", found->admissible},
           {"consistent", found->consistent}}};
}

/// Without a map, an empty one holds the settings.
Document given_document(const MapOptions& options, const Console& console) {
  if (!options.path.empty()) return load_with_flags(options, console);
  if (options.start || !options.goals.empty()) throw Error("--start and --goal need a map to be on");
  Document document;
  if (options.import.as_graph.value_or(false)) {
    document = graph_document({});
    document.setup.settings().heuristic = Heuristic::FromTable;
  }
  Notes notes;
  apply_flags(options, document, notes);
  console.tell(notes);
  return document;
}

void print_small_case(const MapOptions& options, const Document& document, const Console& console) {
  const Problem problem = required_problem(options, document);
  Search search;
  search.solve(problem);
  if (document.graph) {
    const PrintedNames names(*document.graph);
    const Route path = search.path();
    const Route cheapest = cheapest_route(problem.space(), distances_to(problem.space(), problem.goals()),
                                          problem.start(), problem.goals());
    console.out << write_text_map(document)
                << plain_text(say("\nThe path: {, }.\nThe cheapest: {, }.\n", path, cheapest), names);
  } else {
    print_map(console, document, cells_of(search.path()));
  }
  console.out << '\n' << document.setup.notes << '\n';
}

}  // namespace

Status counterexample_command(const MapOptions& options, const Console& console) {
  const std::optional<Format> format =
      options.output ? std::optional(format_of(*options.output)) : std::nullopt;
  const Document given = given_document(options, console);
  if (format && !format->holds_graphs) refuse_graph(given, format->name);
  const MapNames names = given.names();
  SmallCase found;
  with_progress(console, "Searching", [&](Progress& progress) {
    found =
        with_names(names, [&] { return (given.graph ? small_graph : small_map)(options, given, progress); });
  });

  if (found.document && !options.path.empty() && !found.is_from_given)
    console.tell({plain_text(cause::kNotFromYourMap, names)});
  if (found.document && options.output) save_with_warning(*found.document, *options.output, console);
  if (options.json) {
    Json answer{{"found", found.document.has_value()}};
    answer.update(found.fields);
    console.out << json_text(answer) << '\n';
  } else if (found.document) {
    print_small_case(options, *found.document, console);
  }
  if (found.document) return Yes;
  (options.json ? console.err : console.out) << plain_text(cause::kNoCounterexample, names) << '\n';
  return No;
}

}  // namespace starstep
