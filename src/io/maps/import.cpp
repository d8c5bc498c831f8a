#include "io/maps/import.hpp"

#include "base/text.hpp"
#include "io/json.hpp"
#include "io/scanning.hpp"
#include "io/unicode.hpp"

namespace starstep {
namespace {

void transpose(Document& document) {
  document.grid = transposed(document.grid);
  Setup& setup = document.setup;
  if (setup.start) setup.start = transposed(*setup.start);
  if (setup.goal) setup.goal = transposed(*setup.goal);
  for (Settings& run : setup.runs) starstep::transpose(run);
  for (Breakpoint& breakpoint : setup.breakpoints) breakpoint.node = transposed(cell_of(breakpoint.node));
}

/// Imports the map that a scenario's first row names, with the rows that are for that map.
Import import_scenario(const Input& input, const SourceText& source, const ImportOptions& options,
                       Progress& progress) {
  std::vector<ScenarioRow> rows = read_scenario(source);
  const std::string map = rows.front().map;
  const std::size_t elsewhere = std::erase_if(rows, [&](const ScenarioRow& row) { return row.map != map; });
  const auto map_input = load_input(find_map(input.name, map, {}));
  if (is_scenario(SourceText("", map_input->bytes.substr(0, 100))))
    throw Error("{}: its map {} is a scenario too", input.name, in_quotes(map));

  Import import = import_map(map_input, options, progress);
  for (const ScenarioRow& row : rows) check_fit(input.name, row, import.document.grid);
  if (elsewhere > 0) {
    import.notes.push_back(fmt::format("{}: only the queries for {} are shown, not the {} for other maps",
                                       input.name, in_quotes(map), grouped(elsewhere)));
  }
  import.scenario = std::move(rows);
  return import;
}

}  // namespace

std::shared_ptr<const Input> load_input(const std::string& path) {
  if (is_link(path) && !file_info(path).exists) return std::make_shared<Input>(Input{"the link", path});
  if ((path.starts_with('#') || holds(path, "://")) && !file_info(path).exists)
    throw Error("{} is no link to a map, or is one that is cut short; nothing is fetched from an address",
                in_quotes(path));
  return std::make_shared<Input>(Input{path, read_file(path), path});
}

Import import_map(std::shared_ptr<const Input> input, const ImportOptions& options, Progress& progress) {
  Interpretation result;
  if (std::optional<Interpretation> binary = read_binary(*input, options, progress)) {
    result = std::move(*binary);
  } else if (const SourceText source = SourceText::viewing(input->name, input->bytes, progress);
             is_scenario(source)) {
    return import_scenario(*input, source, options, progress);
  } else {
    result = read_text(*input, source, options);
  }
  if (options.transposed) {
    transpose(result.document);
    for (WallChoice& choice : result.wall_choices)
      choice.grid = std::make_shared<Grid>(transposed(*choice.grid));
  }
  return {std::move(result), std::move(input), options};
}

Import import_for_window(std::shared_ptr<const Input> input, const ImportOptions& options,
                         Progress& progress) try {
  Import import = import_map(std::move(input), options, progress);
  for (Guess& guess : import.guesses) guess.remedy.clear();
  if (import.doubt) import.doubt->remedy.clear();
  return import;
} catch (const Refusal& refusal) {
  throw Error("{}", refusal.cause());
}

bool saves_without_loss(const Import& import, const std::string& path) {
  const Format* const format = find_format(path);
  if (format == nullptr || !import.input) return false;
  const std::string& bytes = import.input->bytes;
  if (format == &all_formats().front()) {
    // A save drops unknown keys and comments. Each unknown key has left a note, and a text has no comments if
    // it has no slash or is strict JSON.
    return import.is_document && import.notes.empty() && !import.options.unweighted &&
           (!holds(bytes, "/") || Json::accept(decode_text(bytes)));
  }
  Document as_stored = import.document;
  if (import.options.transposed) transpose(as_stored);
  bool is_same = false;
  failure_of([&] { is_same = trimmed(format->write(as_stored)) == trimmed(bytes); });
  return is_same;
}

Document settled(Import import, Notes& notes) {
  if (import.doubt) throw Error("{}", import.doubt->with_remedy());
  if (!import.scenario.empty()) {
    throw Error("a scenario is no map; run it with bench, or name its map {}", import.input->name);
  }
  for (const Guess& guess : import.guesses)
    notes.push_back(fmt::format("{}: {}", import.input->name, guess.with_remedy()));
  notes.insert(notes.end(), import.notes.begin(), import.notes.end());
  return std::move(import.document);
}

Document read_document(const std::string& name, std::string_view bytes, Notes& notes) {
  return settled(import_map(std::make_shared<Input>(Input{name, std::string(bytes)}), {}), notes);
}

Document load_document(const std::string& path, Notes& notes, const ImportOptions& options) {
  return settled(import_map(load_input(path), options), notes);
}

}  // namespace starstep
