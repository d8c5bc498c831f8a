// starstep counterexample: a small map on which the settings return a path that is too long.
#include "analysis/counterexample.hpp"

#include "cli/commands.hpp"
#include "io/json.hpp"
#include "io/maps/formats.hpp"
#include "search/search.hpp"

namespace starstep {

Status counterexample_command(const MapOptions& options, const Console& console) {
  if (options.output) format_of(*options.output);
  Notes notes;
  std::optional<Puzzle> given;
  Settings settings;
  Coordinates coordinates = with_flags(Coordinates(), options);
  if (options.path.empty()) {
    if (options.start || !options.goals.empty()) throw Error("--start and --goal need a map to be on");
    settings = with_flags({}, options.flags, notes);
  } else {
    const Document document = load_with_flags(options, console);
    given = {document.grid, required_endpoints(options, document)};
    settings = document.setup.settings();
    coordinates = document.setup.coordinates;
  }
  console.tell(notes);

  std::optional<Counterexample> found;
  with_progress(console, "Searching", [&](Progress& progress) {
    found = with_names(Numbering(coordinates, given ? given->grid : Grid()),
                       [&] { return find_counterexample(settings, given, progress); });
  });
  if (!found) {
    const Json nothing{{"found", false},
                       {"width", nullptr},
                       {"height", nullptr},
                       {"cost", nullptr},
                       {"optimal_cost", nullptr}};
    if (options.json) console.out << json_text(nothing) << '\n';
    (options.json ? console.err : console.out) << plain_text(cause::kNoCounterexample) << '\n';
    return No;
  }

  Document document = document_of(*found, settings);
  document.setup.coordinates = coordinates;
  if (given && !found->shrunk_from_given) console.tell({plain_text(cause::kNotFromYourMap)});
  if (options.output) save_with_warning(document, *options.output, console);
  if (options.json) {
    console.out << json_text({{"found", true},
                              {"width", document.grid.width()},
                              {"height", document.grid.height()},
                              {"cost", json_number(found->cost)},
                              {"optimal_cost", json_number(found->optimal_cost)}})
                << '\n';
    return Yes;
  }
  const Problem problem = required_problem(options, document);
  Search search;
  search.solve(problem);
  print_map(console, document, cells_of(search.path()));
  console.out << '\n' << document.setup.notes << '\n';
  return Yes;
}

}  // namespace starstep
