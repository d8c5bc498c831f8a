#include "cli/commands.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "io/logs/source_files.hpp"
#include "io/maps/examples.hpp"
#include "io/maps/formats.hpp"
#include "search/presets.hpp"
#include "search/setting_table.hpp"

namespace starstep {
namespace {

void apply_graph_flags(const MapOptions& options, Document& document, Notes& notes) {
  refuse_foreign_flags(options.flags, true);
  if (!options.coordinates.empty())
    throw Error("--{} has no meaning on a graph", options.coordinates.begin()->first);
  apply_conventions(options, document.setup, notes);
  NodeEnds& ends = document.setup.nodes;
  if (options.start)
    ends.start = with_place("--start", [&] { return document.graph->named(*options.start); });
  if (!options.goals.empty()) ends.goals.clear();
  for (const std::string& name : options.goals) {
    const Node goal = with_place("--goal", [&] { return document.graph->named(name); });
    if (!ends.is_goal(goal)) ends.goals.push_back(goal);
  }
}

std::string file_of(const MapOptions& options) {
  return options.input ? options.input->name : examples().front().name;
}

}  // namespace

void refuse_foreign_flags(const SettingFlags& flags, bool is_graph) {
  if (is_graph && flags.preset) throw Error("--preset has no meaning on a graph");
  for (const auto& [name, text] : flags.values) {
    if (!find_setting(name)->is_for(is_graph))
      throw Error("--{} has no meaning on a {}", name, is_graph ? "graph" : "grid");
  }
}

Settings with_flags(Settings settings, const SettingFlags& flags, Notes& notes) {
  if (flags.preset) with_place("--preset", [&] { apply_preset(settings, *flags.preset); });
  for (const auto& [name, text] : flags.values) set_setting(settings, name, text, notes);
  return settings;
}

void refuse_output(const MapOptions& options, std::string_view is) {
  if (!options.force)
    throw Error("{} is {}; name another file, or give --force to replace it", *options.output, is);
}

void refuse_program_files(const MapOptions& options, const std::vector<std::string>& sources) {
  if (!options.output) return;
  const std::string& output = *options.output;
  if (is_python_file(output) ||
      std::ranges::any_of(sources, [&](const std::string& path) { return same_file(path, output); }))
    throw Error("{} would replace a program; name another file, such as search.starstep", output);
  if (format_of(output).ending != all_formats().front().ending && file_info(output).is_regular)
    refuse_output(options, "there already, and the program may read it");
}

Import import_of(const MapOptions& options, const Console& console) {
  if (!options.input) return {{examples().front().document}};
  Import import = import_map(options.input, options.import);
  import.drop_guessed_ends(options.start.has_value(), !options.goals.empty());
  if (!options.output || !file_info(*options.output).is_regular) return import;
  const auto is_output = [&](const std::string& path) { return same_file(path, *options.output); };
  if (is_output(options.path == "-" ? console.terminal.input_path : options.path)) {
    if (!options.saves_map) refuse_output(options, "the map itself");
    Document changed = import.document;
    Notes told_later;
    apply_flags(options, changed, told_later);
    if (!saves_without_loss(import, *options.output) || !losses(changed, format_of(*options.output)).empty())
      refuse_output(options, "the map itself, and holds more than would be written back");
  }
  if (std::ranges::any_of(import.other_files, is_output))
    refuse_output(options, fmt::format("a part of the map {}", options.input->name));
  return import;
}

KnownEnds typed_ends(const MapOptions& options) {
  KnownEnds ends;
  if (options.start) ends.start = with_place("--start", [&] { return parse_cell(*options.start); });
  if (!options.goals.empty())
    ends.goal = with_place("--goal", [&] { return parse_cell(options.goals.back()); });
  return ends;
}

Coordinates with_flags(Coordinates coordinates, const MapOptions& options) {
  for (const auto& flag : options.coordinates)
    with_place("--" + flag.first, [&] { find_coordinate_flag(flag.first)->set(coordinates, flag.second); });
  return coordinates;
}

void apply_conventions(const MapOptions& options, Setup& setup, Notes& notes) {
  setup.settings() = with_flags(setup.settings(), options.flags, notes);
  setup.coordinates = with_flags(setup.coordinates, options);
  CheckOptions& checking = setup.checking;
  checking.strict = checking.strict || options.strict;
  if (options.max_expansions) checking.max_expansions = options.max_expansions;
  checking.ends_left_out = checking.ends_left_out || options.ends_left_out;
  if (options.ends_left_out) set_stated(Convention::EndsLeftOut, checking);
  for (const auto* const flags : {&options.flags.values, &options.coordinates}) {
    for (const auto& [name, value] : *flags) checking.stated.insert(name);
  }
  if (Settings preset; options.flags.preset) {
    for (const std::string& name : apply_preset(preset, *options.flags.preset)) checking.stated.insert(name);
  }
}

void apply_flags(const MapOptions& options, Document& document, Notes& notes) {
  if (document.graph) return apply_graph_flags(options, document, notes);
  refuse_foreign_flags(options.flags, false);
  Setup& setup = document.setup;
  const KnownEnds numbers = typed_ends(options);
  apply_conventions(options, setup, notes);
  const auto [start, goal] = Numbering(setup.coordinates, document.grid).typed(numbers);
  if (start) {
    setup.start = start;
    document.written_ends.start.reset();
    document.is_start_chosen = false;
  }
  if (goal) {
    setup.goal = goal;
    document.written_ends.goal.reset();
    document.is_goal_chosen = false;
  }
  if (!document.check) return;
  // An end that is given here replaces one that a saved check had assumed, or had been given.
  std::erase_if(document.check->assumed, [&](const Assumption& assumption) {
    return (numbers.start && assumption.flag == "start") || (numbers.goal && assumption.flag == "goal");
  });
  if (start) document.check->terms.typed.start.reset();
  if (goal) document.check->terms.typed.goal.reset();
}

Document load_with_flags(const MapOptions& options, const Console& console) {
  Notes notes;
  Document document = settled(import_of(options, console), notes);
  apply_flags(options, document, notes);
  console.tell(notes);
  return document;
}

Document load_with_runs(const MapOptions& options, const std::vector<SettingFlags>& runs,
                        const Console& console) {
  MapOptions as_saved = options;
  as_saved.flags = {};
  Document document = load_with_flags(as_saved, console);
  Notes notes;
  std::vector<Settings> all;
  refuse_foreign_flags(options.flags, document.graph != nullptr);
  for (SettingFlags flags : runs) {
    refuse_foreign_flags(flags, document.graph != nullptr);
    flags.values.insert(options.flags.values.begin(), options.flags.values.end());
    if (!flags.preset) flags.preset = options.flags.preset;
    all.push_back(with_flags(document.setup.settings(), flags, notes));
  }
  if (runs.empty()) {
    for (const Settings& saved : document.setup.runs) all.push_back(with_flags(saved, options.flags, notes));
  }
  document.setup.runs = std::move(all);
  console.tell(notes);
  return document;
}

void check_typed_ends(const MapOptions& options, const Document& document) {
  if (document.graph) return;
  if (options.start)
    checked_endpoint(document.grid, document.setup.start, "start", document.setup.coordinates);
  if (!options.goals.empty())
    checked_endpoint(document.grid, document.setup.goal, "goal", document.setup.coordinates);
}

Step parse_step(const std::string& text) {
  const std::optional<int> step = parse_int(text);
  if (!step || *step < 0) throw Error("--step: {} is not a step; they count from 0", in_quotes(text));
  return static_cast<Step>(*step);
}

void refuse_missing_ends(const MapOptions& options, const Document& document) {
  const Setup& setup = document.setup;
  std::vector<std::string> missing;
  if (!setup.start && !setup.nodes.start) missing.emplace_back("start");
  if (!setup.goal && setup.nodes.goals.empty()) missing.emplace_back("goal");
  if (missing.empty()) return;
  const std::string form = document.graph ? " NAME" : " X,Y";
  throw Error("{}: the {} marks no {}; give --{}{}", file_of(options), document.graph ? "graph" : "map",
              listed(missing, "and no"), fmt::join(missing, form + " and --"), form);
}

Endpoints required_endpoints(const MapOptions& options, const Document& document) {
  refuse_missing_ends(options, document);
  return with_place(file_of(options), [&] {
    return checked_endpoints(document.grid, {document.setup.start, document.setup.goal},
                             document.setup.coordinates);
  });
}

Problem required_problem(const MapOptions& options, const Document& document, Progress& progress,
                         std::size_t run) {
  const Settings& settings = document.setup.runs[run];
  if (document.graph) {
    refuse_missing_ends(options, document);
    return {document.graph, settings, document.setup.nodes, progress};
  }
  const Endpoints endpoints = required_endpoints(options, document);
  return with_names(document.numbering(), [&] {
    return Problem(make_grid_space(document.grid, settings), settings, endpoints, progress);
  });
}

std::vector<std::string> save_with_warning(const Document& document, const std::string& path,
                                           const Console& console) {
  const Format format = format_of(path);
  std::vector<std::string> lost = losses(document, format);
  write_file(path, format.write(document));
  if (!lost.empty())
    console.err << fmt::format("starstep: warning: {}: a {} cannot hold {}\n", path, format.name,
                               listed(lost, "or"));
  return lost;
}

}  // namespace starstep
