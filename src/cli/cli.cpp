#include "cli/cli.hpp"

#include <CLI/CLI.hpp>

#include "base/text.hpp"
#include "search/presets.hpp"
#include "search/setting_table.hpp"

namespace starstep {
namespace {

constexpr const char* kSearchGroup =
    "The search (a flag beats the preset, which beats the file, which beats the default)";

CLI::Option* add_text(CLI::App& command, const std::string& flag, std::optional<std::string>& value,
                      const std::string& form, const std::string& help) {
  return command
      .add_option_function<std::string>(
          flag, [&value](const std::string& text) { value = text; }, help)
      ->type_name(form);
}

std::string help_of(const Setting& setting) {
  std::string values;
  for (const Choice& choice : setting.choices)
    values += fmt::format("{}{}", values.empty() ? "" : " | ", choice.value);
  if (!values.empty()) values += setting.free_form.empty() ? "\n" : fmt::format(" | {}\n", setting.free_form);
  return fmt::format("{}\n{}Default: {}", setting.help, values, setting.get({}));
}

void add_setting_flags(CLI::App& command, SettingFlags& flags) {
  std::string presets;
  for (const Preset& preset : all_presets())
    presets += fmt::format("{}{}", presets.empty() ? "" : " | ", preset.name);
  add_text(command, "--preset", flags.preset, "NAME",
           "The movement, costs and heuristic of a known implementation.\n" + presets)
      ->group(kSearchGroup);
  for (const Setting& setting : all_settings()) {
    const std::string name(setting.name);
    const auto keep = [&flags, name](const std::string& text) { flags.values[name] = text; };
    command.add_option_function<std::string>("--" + name, keep, help_of(setting))
        ->type_name(setting.choices.empty() ? std::string(setting.free_form) : "VALUE")
        ->group(kSearchGroup);
  }
}

void add_reading_flags(CLI::App& command, Reading& reading) {
  constexpr const char* kGroup = "Reading the map";
  const auto name_walls = [&reading](const std::string& text) {
    const std::vector<std::string_view> names = split(text, ',');
    reading.walls.emplace(names.begin(), names.end());
  };
  command
      .add_option_function<std::string>("--wall", name_walls,
                                        "The symbols or numbers that are walls; light for an image.\nOther "
                                        "numbers are weights, with 0 as 1, and other symbols floor.")
      ->type_name("V[,V...]")
      ->group(kGroup);
  command.add_flag("--unweighted", reading.unweighted, "All floor has weight 1, as when numbers name tiles.")
      ->group(kGroup);
  command.add_flag("--transpose", reading.transposed, "The first index is x, not y.")->group(kGroup);
  command
      .add_option("--cell-size", reading.cell_size, "The pixels that a cell is wide in an image. Default: 1")
      ->type_name("N")
      ->check(CLI::Range(1, kMaxSide).description(""))
      ->group(kGroup);
}

void add_search_flags(CLI::App& command, MapOptions& options) {
  add_reading_flags(command, options.reading);
  add_text(command, "--start", options.start, "X,Y", "The start, where 0,0 is top left.")
      ->group(kSearchGroup);
  add_text(command, "--goal", options.goal, "X,Y", "The goal.")->group(kSearchGroup);
  add_setting_flags(command, options.flags);
}

/// A run for each --run, or else for each --heuristic.
std::vector<SettingFlags> runs_asked_for(const CLI::App& compare) {
  const std::vector<std::string> heuristics = compare["--heuristic"]->results();
  const std::vector<std::string> texts = compare["--run"]->results();
  if (!texts.empty() && heuristics.size() > 1)
    throw Error("compare takes several --heuristic or several --run, not both");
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
      .add_option("MAP", options.path,
                  "A document, ASCII art, an array in code, CSV, PNG, PGM, a ROS or MovingAI map;\n- for "
                  "standard input.")
      ->type_name("")
      ->required()
      ->check([](const std::string& path) { return path.empty() ? "the file's name is empty" : ""; });
  command.add_flag("--json", options.json, "Print one JSON object.");
  add_search_flags(command, options);
  return command;
}

CLI::App& add_compare(CLI::App& app, MapOptions& options, CompareOptions& compare) {
  CLI::App& command =
      add_command(app, options, "compare", "Compare heuristics, or any settings, and audit them.",
                  "  starstep compare maze.txt --heuristic manhattan --heuristic octile --heuristic 'dx+dy'\n"
                  "  starstep compare maze.txt --run '--weight 1' --run '--weight 2' --queries 1000\n"
                  "With neither, it takes the document's comparison, or else the usual heuristics.");
  command.add_option("--run", "The flags of one run, in quotes. Repeat it for each run.")->type_name("FLAGS");
  add_text(command, "--queries", compare.queries, "WHICH",
           "Many pairs of endpoints: all, a number of random ones, or a .scen file.");
  command.add_option("--seed", compare.seed, "The seed of the random pairs. Default: 1")->type_name("N");
  command.add_option("--format", compare.format, "Print the table alone, as markdown or csv.")
      ->type_name("FORMAT")
      ->check(CLI::IsMember({"text", "markdown", "csv"}).description(""));
  return command;
}

CLI::App& add_bench(CLI::App& app, MapOptions& options, BenchArguments& bench) {
  CLI::App& command =
      *app.add_subcommand("bench", "Time the queries of MovingAI scenarios, and check their lengths.");
  command.footer(
      "Examples:\n  starstep bench arena.map.scen\n  starstep bench *.scen --map maps --threads 0 --json");
  command.add_option("SCENARIO", bench.scenarios, "One or more .scen files.")
      ->type_name("")
      ->required()
      ->take_all();
  command
      .add_option("--map", options.path,
                  "The map, or a folder of maps. By default they are looked for beside each scenario.")
      ->type_name("MAP");
  command.add_flag("--record", bench.record, "Keep the record that the window uses.");
  command
      .add_option("--threads", bench.threads,
                  "How many threads share the queries. 0, or no number, is all cores. Default: 1")
      ->type_name("N")
      ->expected(0, 1)
      ->default_str("0")
      ->check(CLI::Range(0, 1024).description(""));
  command.add_flag("--json", options.json, "Print one JSON object.");
  add_setting_flags(command, options.flags);
  return command;
}

struct ExhibitFlags {
  std::optional<std::string> path;
  std::optional<std::string> trace;
  bool no_path = false;

  void add_to(CLI::App& command) {
    constexpr const char* kGroup = "What your own program printed (- is standard input)";
    add_text(command, "--path", path, "FILE", "The path that it returned, as in (0,0) (1,0).")->group(kGroup);
    add_text(command, "--trace", trace, "FILE",
             "Its log: lines like pop (2,2) g=10 h=30, JSON Lines, or a Posthoc trace.")
        ->group(kGroup);
    command.add_flag("--no-path", no_path, "It found no path.")->group(kGroup);
  }

  std::optional<Exhibit> read(const MapOptions& options, const Console& console) const {
    if ((path && trace) || (no_path && (path || trace)))
      throw Error("give only one of --path, --trace and --no-path");
    if (no_path) return Exhibit{};
    if (!path && !trace) return std::nullopt;
    const std::string& file = path ? *path : *trace;
    if (file == "-" && options.path == "-") throw Error("only one file can be standard input");
    return Exhibit{console.read(file), path ? Expected::Cells : Expected::Events};
  }
};

Status show(const MapOptions& options, const std::optional<Exhibit>& exhibit, const Console& console,
            const OpenWindow& open_window) {
  Launch launch{import_of(options),
                [options](Document& document) {
                  Notes told;
                  apply_flags(options, document, told);
                },
                exhibit};
  Document rehearsal;  // A bad flag is refused before any window opens.
  apply_flags(options, rehearsal, launch.import.notes);
  const std::optional<std::string> obstacle = open_window(std::move(launch));
  if (!obstacle) return Yes;
  console.err << "starstep: " << *obstacle << (exhibit ? "; checking" : "; solving the map")
              << " here instead\n";
  return exhibit ? check_command(options, *exhibit, console) : solve_command(options, std::nullopt, console);
}

Status parse_and_run(std::vector<std::string> arguments, const Console& console,
                     const OpenWindow& open_window) {
  CLI::App app("A visualizer and debugger for A* on grids. Without a command it opens the window.",
               "starstep");
  app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  app.set_version_flag("--version", "starstep " STARSTEP_VERSION);
  app.require_subcommand(0, 1);
  app.footer(
      "Exit status: 0 yes; 1 a negative answer, such as no path; 2 bad usage or input.\n"
      "starstep COMMAND --help has a command's flags and examples.");

  MapOptions options;
  std::string window_map;
  app.add_option("MAP", window_map, "The map or scenario to open; an example by default.")->type_name("");
  ExhibitFlags exhibit_flags;
  exhibit_flags.add_to(app);
  add_search_flags(app, options);

  std::optional<std::string> trace;
  CLI::App& solve = add_command(app, options, "solve", "Search once, and print the map with its path.",
                                "  starstep solve maze.txt --heuristic manhattan\n"
                                "  starstep solve arena.map --start 1,11 --goal 40,30 --json");
  add_text(solve, "--trace", trace, "FILE",
           "Write every push, update and pop: as JSON Lines, or for Posthoc\nif the name ends in .trace.yaml "
           "or .trace.json.");

  std::string output;
  CLI::App& convert = add_command(app, options, "convert", "Save a map in another format.",
                                  "  starstep convert maze.txt maze.starstep --diagonals never\n"
                                  "  starstep convert level.csv level.png --wall 0\n"
                                  "  starstep convert drawing.png maze.txt --cell-size 16");
  convert.add_option("OUT", output, "Its ending gives the format: .starstep, .txt, .map, .csv or .png.")
      ->type_name("")
      ->required();

  InspectOptions inspecting;
  CLI::App& inspect =
      add_command(app, options, "inspect", "Print the open and closed lists at a step, and why it was taken.",
                  "  starstep inspect maze.txt --step 12\n"
                  "  starstep inspect maze.txt --break 'x == 7 && y == 4'");
  add_text(inspect, "--step", inspecting.step, "N", "The step to show. At step 0 only the start is open.");
  add_text(inspect, "--break", inspecting.condition, "CONDITION",
           "Show the first step at which this holds: a formula over x, y, g, h and f of the\n"
           "cell being expanded, step, and open (the open list's length).");

  CompareOptions comparing;
  CLI::App& compare = add_compare(app, options, comparing);

  std::optional<std::string> found;
  CLI::App& counterexample =
      add_command(app, options, "counterexample",
                  "Find a small map on which the settings return a path that is too long.",
                  "  starstep counterexample --heuristic manhattan -o small.starstep\n"
                  "  starstep counterexample maze.txt --on-better ignore -o small.starstep");
  counterexample.get_option("MAP")->required(false)->description(
      "A map to shrink. Without one, it searches for a map.");
  add_text(counterexample, "-o,--output", found, "FILE", "Save the map, with the settings.");

  CLI::App& check = add_command(
      app, options, "check", "Find the faults in a path or a log from your own A*.",
      "  starstep check maze.txt --path path.txt --diagonals never\n"
      "  python3 astar.py | starstep check maze.txt --trace - --costs 1,sqrt2\n"
      "  starstep check maze.txt --no-path\n"
      "The search's flags say what your program was meant to do. The status is 1 if it has a fault.");
  exhibit_flags.add_to(check);

  BenchArguments benching;
  CLI::App& bench = add_bench(app, options, benching);

  try {
    std::reverse(arguments.begin(), arguments.end());  // CLI11 takes them from the back.
    app.parse(arguments);
  } catch (const CLI::Success& request) {
    app.exit(request, console.out, console.err);
    return Yes;
  } catch (const CLI::ParseError& error) {
    std::error_code unknown;
    if (!window_map.empty() && !fs::exists(to_path(window_map), unknown)) {
      throw Error("{} is neither a command nor a file; see starstep --help", in_quotes(window_map));
    }
    throw Error("{}; see starstep --help", error.what());
  }

  const bool wants_window = app.get_subcommands().empty();
  if (wants_window) options.path = window_map;
  if (!wants_window && !window_map.empty())
    throw Error("{} stands where no map belongs; see starstep --help", window_map);
  if (!options.path.empty() && !bench) options.input = console.read(options.path);
  const std::optional<Exhibit> exhibit = exhibit_flags.read(options, console);
  if (wants_window) return show(options, exhibit, console, open_window);
  if (check && !exhibit) throw Error("check takes one of --path FILE, --trace FILE and --no-path");
  if (check) return check_command(options, *exhibit, console);
  if (solve) return solve_command(options, trace, console);
  if (inspect) return inspect_command(options, inspecting, console);
  if (bench) return bench_command(options, benching, console);
  if (counterexample) return counterexample_command(options, found, console);
  if (compare) {
    comparing.runs = runs_asked_for(compare);
    return compare_command(options, comparing, console);
  }
  return convert_command(options, output, console);
}

}  // namespace

Status run_command_line(std::vector<std::string> arguments, const Console& console,
                        const OpenWindow& open_window) {
  try {
    const Status status = parse_and_run(std::move(arguments), console, open_window);
    if (!console.out.flush()) throw Error("the answer could not be written to standard output");
    return status;
  } catch (const Error& error) {
    console.err << "starstep: " << error.what() << '\n';
  } catch (const std::bad_alloc&) {
    console.err << "starstep: there is not enough memory for this\n";
  }
  return BadInput;
}

}  // namespace starstep
