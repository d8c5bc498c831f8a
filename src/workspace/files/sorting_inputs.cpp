#include "workspace/files/sorting_inputs.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "workspace/files/opening.hpp"

namespace starstep {
namespace {

/// Whether a reader takes it for a map beyond doubt. A list of cells reads as one that is two cells wide, and
/// a word of directions as one row.
bool is_surely_map(const Import& import) {
  return import.document.grid.width() > 2 && import.document.grid.height() > 1 && !import.doubt;
}

/// Gives the map the queries that are for it. Returns whether there are any.
bool take_queries(Import& map, const Input& scenario, Progress& progress) {
  std::vector<ScenarioRow> rows = read_scenario(SourceText(scenario.name, scenario.bytes, progress));
  std::erase_if(rows, [&](const ScenarioRow& row) {
    return file_name(replace_all(row.map, "\\", "/")) != file_name(map.path());
  });
  for (const ScenarioRow& row : rows) check_fit(scenario.name, row, map.document.grid);
  map.scenario = std::move(rows);
  return !map.scenario.empty();
}

}  // namespace

Action checked_or_opened(Session& session, const std::shared_ptr<const Input>& input, bool asks,
                         const std::shared_ptr<const Graph>& graph, Progress& progress) {
  const Likeness likeness = likeness_to_evidence(*input, graph, progress);
  if (likeness == Likeness::Clear) return checked(session, EvidenceFile{input}.on(graph), progress);
  if (likeness == Likeness::None)
    return previewed_or_prepared(session, {import_for_window(input, {}, progress)}, asks);
  Import import;
  const std::optional<std::string> refusal =
      failure_of([&] { import = import_for_window(input, {}, progress); });
  const bool is_drawing = likeness == Likeness::Drawing;
  if (is_drawing && refusal) throw Error("{}", *refusal);
  if (!refusal && !is_drawing && is_surely_map(import))
    return previewed_or_prepared(session, {std::move(import)}, asks);
  const Cell size{import.document.grid.width(), import.document.grid.height()};
  const Action open = refusal ? Action() : previewed_or_prepared(session, {std::move(import)}, asks);

  Question question{"A path or a map?",
                    fmt::format("{} {}.", input->path.empty() ? input->name : file_name(input->path),
                                is_drawing ? "may be the open map with a path drawn into it"
                                           : "may hold a path, but that is not clear"),
                    {{"Check it as a path", [&session, input] { check_evidence(session, {input}); },
                      "The open map stays as it is."}}};
  if (refusal) question.text += "\n\nIt cannot be opened as a map. " + *refusal;
  if (open) question.answers.push_back({"Open it as a map", open});
  question.answers.push_back({"Cancel"});
  return [&session, question, open, is_drawing, size] {
    const Grid& grid = session.workspace().editor.grid();
    if (is_drawing && size != Cell{grid.width(), grid.height()}) return open();
    session.modals.close();
    session.modals.ask(question);
  };
}

Action loaded_together(Session& session, const std::vector<std::string>& paths,
                       const std::shared_ptr<const Graph>& graph, Progress& progress) {
  std::optional<EvidenceFile> evidence_file;
  std::optional<Import> map;
  std::vector<std::shared_ptr<const Input>> scenarios;
  std::optional<std::string> refusal;
  // An image is more likely a part of a map than the other way round.
  const auto claim = [](const Import& import) {
    // A path that is printed with arrows can be read as a graph too, but has fewer edges than the one that it
    // is on.
    const std::size_t edges = import.document.graph ? import.document.graph->parts().arcs.size() : 0;
    return std::tuple(!import.other_files.empty(), !import.is_picture, edges);
  };
  for (const std::string& path : paths) {
    const auto problem = failure_of([&] {
      const std::shared_ptr<const Input> input = load_input(path);
      if (is_scenario(SourceText("", input->bytes.substr(0, 1000)))) return scenarios.push_back(input);
      const Likeness likeness = likeness_to_evidence(*input, progress);
      Import import;
      const auto is_map = [&] {
        return !failure_of([&] { import = import_for_window(input, {}, progress); }) && is_surely_map(import);
      };
      // Beside another file, a list of cells is a path.
      if (likeness == Likeness::Clear || (likeness == Likeness::Faint && !is_map()))
        return void(evidence_file = evidence_file.value_or(EvidenceFile{input}));
      if (likeness != Likeness::Faint) import = import_for_window(input, {}, progress);
      if (!map || claim(import) > claim(*map)) map = std::move(import);
    });
    if (!refusal) refusal = problem;
  }
  std::vector<std::string> used;
  if (!map && !scenarios.empty()) {
    map = import_for_window(scenarios.front(), {}, progress);
    used.push_back(scenarios.front()->path);
  }
  for (const std::shared_ptr<const Input>& scenario : scenarios) {
    if (used.empty() && take_queries(*map, *scenario, progress)) used.push_back(scenario->path);
  }
  // A list of names can be told from a graph only once that graph is known, so it is looked for last.
  const std::shared_ptr<const Graph> searched = map ? map->document.graph : graph;
  for (const std::string& path : searched ? paths : std::vector<std::string>()) {
    failure_of([&] {
      const std::shared_ptr<const Input> input = load_input(path);
      if (!evidence_file && !(map && same_file(path, map->path())) &&
          likeness_to_evidence(*input, searched, progress) != Likeness::None)
        evidence_file = EvidenceFile{input};
    });
  }
  if (!map && refusal && !(searched && evidence_file)) throw Error("{}", *refusal);
  if (!map) return checked(session, evidence_file->on(graph), progress);

  used.insert(used.end(), map->other_files.begin(), map->other_files.end());
  used.push_back(map->path());
  if (evidence_file) used.push_back(evidence_file->input->path);
  std::vector<std::string> left;
  for (const std::string& path : paths) {
    if (std::ranges::none_of(used, [&](const std::string& other) { return same_file(path, other); }))
      left.push_back(file_name(path));
  }
  if (!left.empty())
    map->notes.insert(map->notes.begin(), fmt::format("Of these files {} is opened, and not {}.",
                                                      in_quotes(file_name(map->path())), some_of(left)));
  return previewed_or_prepared(session, {.import = std::move(*map), .evidence_file = evidence_file}, false);
}

}  // namespace starstep
