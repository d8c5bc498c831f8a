#include "cli/flags.hpp"

#include <fmt/ranges.h>

#include "base/table.hpp"
#include "base/text.hpp"
#include "search/presets.hpp"
#include "search/setting_table.hpp"

namespace starstep {
namespace {

constexpr const char* kSearchGroup =
    "The search (a flag beats the preset, which beats the file, which beats the default)";

constexpr const char* kImportGroup = "Reading the map";

void add_wall_flag(CLI::App& command, ImportOptions& reading) {
  const auto name_walls = [&reading](const std::string& text) {
    const std::vector<std::string_view> names = split(text, ',');
    reading.walls.emplace(names.begin(), names.end());
  };
  command
      .add_option_function<std::string>("--wall", name_walls,
                                        "The symbols or numbers that are walls; light for an image.\nOther "
                                        "numbers are weights, with 0 as 1, and other symbols floor.")
      ->type_name("V[,V...]")
      ->group(kImportGroup);
}

}  // namespace

std::string alternatives(const std::vector<std::string>& names) {
  return fmt::format("{}", fmt::join(names, "|"));
}

CLI::Option* add_one_of(CLI::App& command, const std::string& flag, const std::vector<std::string>& names,
                        const std::function<void(const std::string&)>& keep, const std::string& help) {
  return command.add_option_function<std::string>(flag, keep, help)
      ->type_name(alternatives(names))
      ->check(CLI::IsMember(names).description(""));
}

void add_json_flag(CLI::App& command, MapOptions& options) {
  command.add_flag("--json", options.json, "Print one JSON object.");
}

CLI::Option* add_edges_flag(CLI::App& command, ImportOptions& reading) {
  return add_one_of(
      command, "--edges", {"one-way", "two-way"},
      [&reading](const std::string& way) { reading.two_way = way == "two-way"; },
      "How the edges of a graph go, where its list does not say.");
}

void add_import_flags(CLI::App& command, ImportOptions& reading) {
  const auto name_marks = [&reading](const std::string& text) {
    const std::vector<std::string_view> names = split(text, ',');
    if (names.size() > 2 || names[0].empty() || (names.size() == 2 && names[0] == names[1]))
      throw Error("--marks: {} is not two different marks, as in A,B", in_quotes(text));
    reading.marks = {std::string(names[0]), std::string(names.size() == 2 ? names[1] : "")};
  };
  command
      .add_option_function<std::string>("--marks", name_marks,
                                        "The symbols, numbers, colors or objects that are the two ends.")
      ->type_name("START,GOAL")
      ->group(kImportGroup);
  command
      .add_option(
          "--layer", reading.layers,
          "The layer of a game's map that blocks; repeat it for several.\nOr the array of a source file.")
      ->type_name("NAME")
      ->allow_extra_args(false)
      ->take_all()
      ->group(kImportGroup);
  add_text(command, "--level", reading.level, "NAME", "The level of an LDtk project.")->group(kImportGroup);
  add_edges_flag(command, reading)->group(kImportGroup);
  add_one_of(
      command, "--as", {"grid", "graph"},
      [&reading](const std::string& kind) { reading.as_graph = kind == "graph"; },
      "What a table of numbers is that could be either.\nUnder test, what the program is given. Under "
      "counterexample\nwithout a map, what it searches for.")
      ->group(kImportGroup);
  command.add_flag("--unweighted", reading.unweighted, "All floor has weight 1, as when numbers name tiles.")
      ->group(kImportGroup);
  command.add_flag("--transpose", reading.transposed, "The first index is x, not y.")->group(kImportGroup);
  command
      .add_option("--cell-size", reading.cell_size, "The pixels that a cell is wide in an image. Default: 1")
      ->type_name("N")
      ->check(CLI::Range(1, kMaxSide).description(""))
      ->group(kImportGroup);
}

CLI::Option* add_text(CLI::App& command, const std::string& flag, std::optional<std::string>& value,
                      const std::string& form, const std::string& help) {
  return command
      .add_option_function<std::string>(
          flag, [&value](const std::string& text) { value = text; }, help)
      ->type_name(form);
}

CLI::Option* add_output(CLI::App& command, const std::string& flag, MapOptions& options,
                        const std::string& help) {
  command.add_flag("--force", options.force, "Write the file even if something that it holds is lost.");
  return add_text(command, flag, options.output, "FILE", help);
}

void add_setting_flags(CLI::App& command, SettingFlags& flags) {
  add_text(command, "--preset", flags.preset, alternatives(column_of(all_presets(), &Preset::name)),
           "The movement, costs and heuristic of a known implementation.")
      ->group(kSearchGroup);
  for (const Setting& setting : all_settings())
    add_setting_flag(command, setting, flags)->group(kSearchGroup);
}

CLI::Option* add_setting_flag(CLI::App& command, const Setting& setting, SettingFlags& flags) {
  const std::string name(setting.name);
  const auto keep = [&flags, name](const std::string& text) { flags.values[name] = text; };
  std::vector<std::string> values = column_of(setting.choices, &Choice::name);
  if (!setting.free_form.empty()) values.emplace_back(setting.free_form);
  return command
      .add_option_function<std::string>("--" + name, keep,
                                        fmt::format("{} Default: {}", setting.help, setting.get({})))
      ->type_name(alternatives(values));
}

void add_coordinate_flags(CLI::App& command, MapOptions& options) {
  for (const CoordinateFlag& flag : coordinate_flags()) {
    const std::string name(flag.name);
    const auto keep = [&options, name](const std::string& text) {
      options.coordinates[name] = text;
      if (name == "y-axis") options.import.y_up = lowercase(text) == "up";
    };
    command
        .add_option_function<std::string>("--" + name, keep,
                                          fmt::format("{} Default: {}", flag.help, flag.get({})))
        ->type_name(flag.choices.empty() ? "N" : alternatives(column_of(flag.choices, &Choice::name)))
        ->group("How cells are typed and shown (JSON and saved files always have x, y from the top left)");
  }
}

void add_search_flags(CLI::App& command, MapOptions& options) {
  add_wall_flag(command, options.import);
  add_import_flags(command, options.import);
  add_coordinate_flags(command, options);
  add_text(command, "--start", options.start, "X,Y|NAME", "The start. By default 0,0 is top left.")
      ->group(kSearchGroup);
  command
      .add_option("--goal", options.goals,
                  "The goal. On a graph, repeat it for several, of which any ends the search.")
      ->type_name("X,Y|NAME")
      ->allow_extra_args(false)
      ->take_all()
      ->group(kSearchGroup);
  add_setting_flags(command, options.flags);
}

std::vector<SettingFlags> runs_asked_for(const CLI::App& command) {
  const std::vector<std::string> heuristics = command["--heuristic"]->results();
  const std::vector<std::string> texts = command["--run"]->results();
  if (!texts.empty() && heuristics.size() > 1)
    throw Error("give several --heuristic or several --run, not both");
  std::vector<SettingFlags> runs;
  for (const std::string& text : texts) {
    CLI::App run;
    run.set_help_flag();
    run.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    add_setting_flags(run, runs.emplace_back());
    try {
      if (!trimmed(text).empty()) run.parse(text);
    } catch (const CLI::ParseError& error) {
      throw Error("--run {}: {}", in_quotes(text), error.what());
    }
  }
  for (const std::string& heuristic : heuristics) {
    if (texts.empty()) runs.push_back({std::nullopt, {{"heuristic", heuristic}}});
  }
  return runs;
}

CLI::App& add_command(CLI::App& app, MapOptions& options, const std::string& name, const std::string& summary,
                      const std::string& examples) {
  CLI::App& command = *app.add_subcommand(name, summary);
  command.footer("Examples:\n" + examples);
  command
      .add_option(
          "MAP", options.path,
          "A document, a link, ASCII art, an array in code, CSV, .npy, an image, or a Tiled, LDtk,\nROS or "
          "MovingAI map. Or a graph: a list of edges, code, a matrix, JSON,\nDIMACS or GraphML. - is "
          "standard input.")
      ->type_name("")
      ->required()
      ->check([](const std::string& path) { return path.empty() ? "the file's name is empty" : ""; });
  add_json_flag(command, options);
  add_search_flags(command, options);
  return command;
}

CLI::Option* add_positive(CLI::App& command, const std::string& flag, const std::function<void(double)>& keep,
                          const std::string& form, const std::string& help) {
  const auto parse = [flag, keep](const std::string& text) {
    const std::optional<double> number = with_place(flag, [&] { return parse_typed_number(text); });
    if (!number || !(*number > 0 && *number <= 1e6))
      throw Error("{}: {} is not a number above 0 and up to a million", flag, in_quotes(text));
    keep(*number);
  };
  return command.add_option_function<std::string>(flag, parse, help)->type_name(form);
}

void add_judging_flags(CLI::App& command, MapOptions& options, const char* group) {
  command.add_flag("--ends-left-out", options.ends_left_out, "Its path has neither the start nor the goal.")
      ->group(group);
  command
      .add_flag("--strict", options.strict,
                "A log that is cut short, or whose h is not the --heuristic, is a fault.")
      ->group(group);
  add_positive(
      command, "--max-expansions", [&options](double ratio) { options.max_expansions = ratio; }, "RATIO",
      "A log may have this many times the most expansions that a right A* can need.")
      ->group(group);
}

void EvidenceFlags::add_to(CLI::App& command, MapOptions& options) {
  constexpr const char* kGroup = "What your own program printed (- is standard input)";
  add_text(command, "--path", path, "FILE", "The path that it returned, as in (0,0) (1,0).")->group(kGroup);
  add_text(command, "--trace", trace, "FILE",
           "Its log: lines like pop (2,2) g=10 h=30, JSON Lines, or a Posthoc trace.")
      ->group(kGroup);
  command.add_flag("--no-path", no_path, "It found no path.")->group(kGroup);
  add_judging_flags(command, options, kGroup);
}

std::optional<EvidenceFile> EvidenceFlags::read(const MapOptions& options, const Console& console,
                                                bool keeps_text) const {
  if ((path && trace) || (no_path && (path || trace)))
    throw Error("give only one of --path, --trace and --no-path");
  if (no_path) return EvidenceFile{};
  if (!path && !trace) return std::nullopt;
  const std::string& file = path ? *path : *trace;
  if (file == "-" && options.path == "-") throw Error("only one file can be standard input");
  if (trace && !keeps_text && file != "-" && file_info(file).is_regular)
    return EvidenceFile{std::make_shared<Input>(Input{file, "", file, true}), Expected::Events};
  return EvidenceFile{.input = console.read(file),
                      .expected = path ? Expected::Cells : Expected::Events,
                      .is_piped = file == "-"};
}

}  // namespace starstep
