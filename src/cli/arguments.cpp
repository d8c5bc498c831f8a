#include "cli/arguments.hpp"

#include <limits>

#include "base/table.hpp"
#include "base/text.hpp"
#include "harness/starters.hpp"

namespace starstep {
namespace {

template <class Enum>
CLI::Option* add_choice(CLI::App& command, const std::string& flag, Enum& value,
                        std::span<const Choice> choices, const std::string& help) {
  const auto choose = [&value, choices](const std::string& name) {
    value = static_cast<Enum>(find_choice(choices, name)->id);
  };
  return add_one_of(command, flag, column_of(choices, &Choice::name), choose,
                    fmt::format("{} Default: {}", help, row_of(choices, value).name));
}

void add_format(CLI::App& command, std::string& format, const std::vector<std::string>& names,
                const std::string& help) {
  add_one_of(command, "--format", names, [&format](const std::string& name) { format = name; }, help);
}

CLI::Option* add_seed(CLI::App& command, int& seed, const std::string& help) {
  return command.add_option("--seed", seed, help)
      ->type_name("N")
      ->check(CLI::Range(0, kLargestSeed).description(""));
}

void add_python_flag(CLI::App& command, std::string& python) {
  command.add_option("--python", python, "The interpreter, 3.9 or newer. Default: python3, or else python")
      ->type_name("EXE");
}

void add_window(CLI::App& app, Arguments& arguments) {
  app.description(
      "A visualizer and debugger for A* on grids and graphs. Without a command it opens the window.");
  app.footer(
      "Exit status: 0 yes; 1 a negative answer, such as no path; 2 bad usage or input.\n"
      "starstep COMMAND --help has a command's flags and examples.\n\n"
      "Examples:\n  starstep maze.csv --diagonals never\n  starstep maze.txt --trace run.log\n  starstep "
      "debug astar.py");
  app.set_version_flag("--version", "starstep " STARSTEP_VERSION);
  app.add_flag("--man", arguments.wants_man_page, "Print the man page, in roff.");
  app.add_option("MAP", arguments.window_map, "The map or scenario to open; an example by default.")
      ->type_name("");
  app.add_option("--open", arguments.dropped,
                 "As the desktop does: open the window, and then these files as if they were dropped.")
      ->type_name("FILE")
      ->expected(0, -1)
      ->take_all();
  arguments.evidence.add_to(app, arguments.options);
  add_search_flags(app, arguments.options);
}

void add_solve(CLI::App& app, MapOptions& options) {
  CLI::App& solve = add_command(app, options, "solve", "Search once, and print the map with its path.",
                                "  starstep solve maze.txt --heuristic manhattan\n"
                                "  starstep solve arena.map --start 1,11 --goal 40,30 --json\n"
                                "  starstep solve romania.txt --start Lugoj --repeats keep");
  add_output(
      solve, "--trace", options,
      "Write every push, update and pop: as JSON Lines, or for Posthoc\nif the name ends in .trace.yaml "
      "or .trace.json.");
}

void add_convert(CLI::App& app, MapOptions& options) {
  CLI::App& convert = add_command(app, options, "convert", "Save a map in another format.",
                                  "  starstep convert maze.txt maze.starstep --diagonals never\n"
                                  "  starstep convert level.csv level.png --wall 0\n"
                                  "  starstep convert drawing.png maze.txt --cell-size 16");
  add_output(convert, "OUT", options, "Its ending gives the format: .starstep, .txt, .map, .csv or .png.")
      ->type_name("")
      ->required();
}

void add_inspect(CLI::App& app, MapOptions& options, InspectOptions& inspecting) {
  CLI::App& inspect =
      add_command(app, options, "inspect", "Print the open and closed lists at a step, and why it was taken.",
                  "  starstep inspect maze.txt --step 12\n"
                  "  starstep inspect maze.txt --break 'x == 7 && y == 4'\n"
                  "  starstep inspect romania.txt --step 3 --routes");
  add_text(inspect, "--step", inspecting.step, "N", "The step to show. At step 0 only the start is open.");
  add_text(inspect, "--break", inspecting.condition, "CONDITION",
           "Show the first step at which this holds: a formula over x, y, g, h and f of the\n"
           "cell or node being expanded, step, and open (the open list's length).");
  inspect.add_flag("--routes", inspecting.routes, "Write each entry as its route, as in S-A-C.");
}

void add_counterexample(CLI::App& app, MapOptions& options) {
  CLI::App& counterexample =
      add_command(app, options, "counterexample",
                  "Find a small map or graph on which the settings return a path that is too long.",
                  "  starstep counterexample --heuristic manhattan -o small.starstep\n"
                  "  starstep counterexample maze.txt --on-better ignore -o small.starstep\n"
                  "  starstep counterexample --as graph --stop-at push -o small.txt");
  counterexample.get_option("MAP")->required(false)->description(
      "A map or a graph to shrink. Without one, it searches for a map,\nor with --as graph for a graph.");
  add_output(counterexample, "-o,--output", options, "Save the map, with the settings.");
}

void add_check(CLI::App& app, MapOptions& options, EvidenceFlags& evidence, bool& infers) {
  CLI::App& check = add_command(
      app, options, "check", "Find the faults in a path or a log from your own A*.",
      "  starstep check maze.txt --path path.txt\n"
      "  python3 astar.py | starstep check maze.txt --trace -\n"
      "  starstep check maze.txt --no-path --start 0,5 --goal 3,8 --coords row,col\n"
      "The flags say what your program was meant to do; conventions that they leave open are worked out.\n"
      "The status is 1 if it has a fault, and 2 if the verdict is unsure.");
  evidence.add_to(check, options);
  check.add_flag("--infer,!--no-infer", infers,
                 "Work out the conventions that no flag states, which is the default.\nWith --no-infer, each "
                 "of them has its default.");
}

void add_debug(CLI::App& app, MapOptions& options, DebugArguments& debug) {
  CLI::App& command = *app.add_subcommand(
      "debug", "Run your Python program as it is, and find the faulty line of its search.");
  command.footer(
      "Examples:\n  starstep debug astar.py\n  starstep debug astar.py --show\n"
      "  starstep debug main.py --python .venv/bin/python -o bug.starstep -- maze.txt\n"
      "The words after -- are the program's arguments. It has your rights, your terminal and your files.\n"
      "With --json its output goes to standard error. The flags say what its search was meant to do.\n"
      "The status is 1 if it has a fault, and 2 if no search was seen or the verdict is unsure.");
  command.add_option("PROGRAM", debug.program, "The Python file that starts it.")->type_name("")->required();
  add_python_flag(command, debug.python);
  add_output(command, "-o,--output", options,
             "Save the search with its map and its source, as a .starstep document.");
  command.add_flag("--show", debug.shows, "Open the window on the search, beside its source.");
  command
      .add_option_function<int>(
          "--search", [&debug](int number) { debug.search = number; },
          "Which of its searches to check, counted from 1. Default: the last")
      ->type_name("N")
      ->check(CLI::Range(1, std::numeric_limits<int>::max()).description(""));
  command
      .add_option("--open-list", debug.open_list, "The variable that is the open list, if it cannot tell.")
      ->type_name("NAME");
  add_json_flag(command, options);
  add_judging_flags(command, options, "Its search");
  add_coordinate_flags(command, options);
  add_setting_flags(command, options.flags);
  // These say how a printed path or log is to be read, and a watched search is not printed.
  for (const char* const flag : {"--ends-left-out", "--scale"})
    command.remove_option(command.get_option(flag));
}

void add_compare(CLI::App& app, MapOptions& options, CompareOptions& compare) {
  CLI::App& command =
      add_command(app, options, "compare", "Compare heuristics, or any settings, and audit them.",
                  "  starstep compare maze.txt --heuristic manhattan --heuristic octile --heuristic 'dx+dy'\n"
                  "  starstep compare maze.txt --run '--weight 1' --run '--weight 2' --queries 1000\n"
                  "With neither, it takes the document's comparison, or else the usual heuristics.");
  command.add_option("--run", "The flags of one run, in quotes. Repeat it for each run.")->type_name("FLAGS");
  add_text(command, "--queries", compare.queries, "WHICH",
           "Many pairs of endpoints: all, a number of random ones, or a .scen file.\nOn a graph, a file of "
           "DIMACS queries in the place of that.");
  command.add_option("--seed", compare.seed, "The seed of the random pairs. Default: 1")->type_name("N");
  add_format(command, compare.format, {"text", "markdown", "csv"},
             "Other than text, it prints the table alone.");
}

void add_render(CLI::App& app, MapOptions& options, RenderOptions& render) {
  CLI::App& command = add_command(
      app, options, "render",
      "Draw a step or a comparison, animate a run, list its steps, or make a worksheet.",
      "  starstep render maze.txt --step 12 -o step12.pdf\n"
      "  starstep render maze.txt --heuristic zero --heuristic octile --size 1920x1080 -o slide.png\n"
      "  starstep render maze.txt --theme dark -o run.gif\n"
      "  starstep render maze.txt --diagonals never --ties oldest -o homework.md\n"
      "  starstep render romania.txt --tree -o tree.svg\n"
      "  starstep render maze.txt --worksheet -o sheet.pdf");
  add_output(command, "-o,--output", options,
             "A figure: .png, .svg or .pdf. An animation: .gif.\nThe table of steps: .csv, .md or .tex.")
      ->required();
  add_text(command, "--step", render.step, "N", "The step to show, or to run up to. Default: the last");
  add_text(command, "--size", render.size, "W[xH]",
           "In pixels. Without a height the map gives it. Default: 1280; 800 for a GIF");
  add_text(command, "--title", render.title, "TEXT", "In the place of the document's title.");
  add_choice(command, "--color-by", render.look.color_by, kColorings, "What a cell's color shows.");
  add_choice(command, "--theme", render.theme, kThemes,
             "The colors. A worksheet has print, unless this is given.");
  command.add_flag("--tree", render.tree, "Draw the search tree in the place of the map.");
  command.add_flag("--routes", render.routes,
                   "In a table of steps, write the open list as routes, as in S-A-C.");
  CLI::Option* const worksheet = command.add_flag("--worksheet", render.worksheet,
                                                  "A page to hand out, and its answer key in FILE-key.\nIts "
                                                  "cells have h, or nothing with --labels none.");
  add_choice(command, "--paper", render.paper, kPapers, "Of a worksheet.")->needs(worksheet);
  worksheet->excludes("--color-by");
  add_choice(command, "--labels", render.look.lettering, kLetterings,
             "What is drawn in the cells, where it fits.");
  command.add_option("--run", "The flags of one run, in quotes. Repeat it, or --heuristic, to compare.")
      ->type_name("FLAGS");
}

void add_bench(CLI::App& app, MapOptions& options, BenchArguments& bench) {
  CLI::App& command = *app.add_subcommand(
      "bench", "Time the queries of MovingAI scenarios or of DIMACS, and check their lengths.");
  command.footer(
      "Examples:\n  starstep bench arena.map.scen\n  starstep bench *.scen --map maps --threads 0 --json\n"
      "  starstep bench queries.p2p --map roads.gr --algorithm dijkstra");
  command
      .add_option("SCENARIO", bench.scenarios,
                  "One or more .scen files. For a graph, files of DIMACS queries: q FROM TO.")
      ->type_name("")
      ->required()
      ->take_all();
  command
      .add_option("--map", options.path,
                  "The map or the graph, or a folder of maps. By default maps are looked for beside "
                  "each\nscenario, and NAME.gr beside NAME.p2p.")
      ->type_name("MAP");
  command.add_flag("--record", bench.record, "Keep the record that the window uses.");
  command
      .add_option("--threads", bench.threads,
                  "How many threads share the queries. 0, or no number, is all cores. Default: 1")
      ->type_name("N")
      ->expected(0, 1)
      ->default_str("0")
      ->check(CLI::Range(0, 1024).description(""));
  add_json_flag(command, options);
  add_edges_flag(command, options.import);
  add_coordinate_flags(command, options);
  add_setting_flags(command, options.flags);
}

void add_test(CLI::App& app, MapOptions& options, TestOptions& test) {
  CLI::App& command = *app.add_subcommand("test", "Run your A* on many maps, and shrink one that breaks it.");
  command.footer(
      "Examples:\n  starstep test astar.py -o bug.starstep\n"
      "  starstep test --each submissions/*.py --diagonals never --format csv\n"
      "  starstep test --starter cpp > astar.cpp\n"
      "  starstep test -o bug.starstep -- ./astar\n"
      "A program has your rights, but under --each it is confined.\n"
      "A Python file is tested as it is. Its own example shows how its search is called, and the words "
      "after\n"
      "-- are that example's arguments. The search is then called on other maps, in the program's own form.\n"
      "For any other program, give a command after --, which is started for each map, with no shell.\n"
      "It reads this on its standard input, and prints a path, a log or both:\n"
      "  ROWS COLUMNS\n  START_ROW START_COLUMN GOAL_ROW GOAL_COLUMN\n  0 0 1 0     (a line for each row; 1 "
      "is a wall)\n"
      "With --as graph it reads a graph, whose nodes count from 0 and whose h is consistent:\n"
      "  NODES EDGES\n  START GOAL\n  4 2 3 0     (the h of each node)\n  FROM TO COST     (a line for each "
      "edge)\n"
      "Rules that no flag states are found from its answers.\n"
      "The status is 1 if it has a fault, and 2 if it cannot be tested.");
  command.add_option("PROGRAM", test.program, "A Python file, whose search is called as it is.")
      ->type_name("");
  add_python_flag(command, test.python);
  command.add_option("--function", test.function, "The Python function that searches, if it cannot tell.")
      ->type_name("NAME");
  add_text(command, "--starter", test.starter, alternatives(column_of(all_starters(), &Starter::name)),
           "Print a program that reads a map and prints a path.");
  constexpr const char* kClass = "A class";
  CLI::Option* const each = command.add_option(
      "--each", test.files,
      "Test each Python file; or test the command once for each file,\nwhich takes the place of {}.");
  each->type_name("FILE")->take_all()->group(kClass);
  command.add_option("--allow", test.allowed.paths, "Files and folders that each program may read too.")
      ->type_name("PATH")
      ->take_all()
      ->needs(each)
      ->group(kClass);
  command
      .add_option("--env", test.allowed.variables,
                  "Variables of the environment that each program may see too.")
      ->type_name("NAME")
      ->take_all()
      ->needs(each)
      ->group(kClass);
  command.add_flag("--trust", test.trusts, "Confine nothing: each program has your files and your network.")
      ->needs(each)
      ->group(kClass);
  add_output(command, "-o,--output", options,
             "Save the smallest failing map with the program's answer.\nWith --each, a folder for one "
             "document a failure.");
  add_json_flag(command, options);
  add_format(command, test.format, {"text", "csv", "markdown", "junit", "gradescope"},
             "csv, markdown and junit have a row for each program.\ngradescope is the results.json of an "
             "autograder.");
  add_positive(
      command, "--points", [&test](double points) { test.points = points; }, "N",
      "What a program without a fault earns on Gradescope. Default: 100");

  constexpr const char* kMaps = "The maps";
  command.add_option("--maps", test.plan.maps, "How many are generated. Default: 200")
      ->type_name("N")
      ->check(CLI::Range(0, 10'000'000).description(""))
      ->group(kMaps);
  add_seed(command, test.plan.seed, "The same seed gives the same maps. Default: 1")->group(kMaps);
  command
      .add_option("--largest", test.plan.largest,
                  "The side of the one large map. No other is larger. Default: 100")
      ->type_name("N")
      ->check(CLI::Range(2, 2000).description(""))
      ->group(kMaps);
  command.add_option("--map", test.maps, "Your own maps, which come first.")
      ->type_name("FILE")
      ->take_all()
      ->group(kMaps);
  add_one_of(
      command, "--input", {"text", "json"},
      [&test](const std::string& form) {
        test.protocol.json = form == "json";
        test.states_input = true;
      },
      "With json a command reads one object with grid, start and goal. Default: text")
      ->group(kMaps);
  add_one_of(
      command, "--wall", {"1", "0"},
      [&test](const std::string& wall) {
        test.protocol.zero_is_wall = wall == "0";
        test.states_wall = true;
      },
      "The number that a command takes for a wall. Default: 1")
      ->group(kMaps);
  command
      .add_flag("--terrain", test.protocol.terrain,
                "For a command, floor is its weight, from 1 to 9, and a wall is -1.")
      ->group(kMaps);

  constexpr const char* kAnswers = "Its answers";
  add_positive(
      command, "--timeout", [&test](double seconds) { test.timeout = seconds; }, "SECONDS",
      "For one map. Default: 2 for a Python file, and 5 for a command")
      ->group(kAnswers);
  add_judging_flags(command, options, kAnswers);
  add_import_flags(command, options.import);
  add_coordinate_flags(command, options);
  add_setting_flags(command, options.flags);
}

void add_generate(CLI::App& app, MapOptions& options, GenerateOptions& generate) {
  CLI::App& command =
      *app.add_subcommand("generate", "Make a map or a graph from a seed, with ends that are connected.");
  command.footer(
      "Examples:\n  starstep generate --kind maze --size 41x21 --loops 0.1 -o maze.txt\n"
      "  starstep generate --kind caves --size 200x120 --seed 7 -o caves.starstep\n"
      "  starstep generate --kind graph --seed 17 -o exercise.starstep");
  std::vector<std::string> kinds = column_of(kPatterns, &Choice::name);
  kinds.insert(kinds.end(), {"graph", "roads"});
  const auto choose = [&generate](const std::string& name) {
    using enum GenerateOptions::Kind;
    generate.kind = name == "graph" ? Exercise : name == "roads" ? Roads : Grid;
    if (generate.kind == Grid)
      generate.recipe.pattern = static_cast<Pattern>(find_choice(kPatterns, name)->id);
  };
  add_one_of(
      command, "--kind", kinds, choose,
      "What it looks like. graph is an exercise to work by hand, and\nroads a street map. Default: maze");
  add_text(command, "--size", generate.size, "WxH|N",
           "A grid's cells, or a graph's nodes. Default: 31x21; 9 for graph;\n10000 for roads");
  add_seed(command, generate.recipe.seed, "The same seed gives the same map. Default: 1");
  add_text(command, "--loops", generate.loops, "P",
           "The share of a maze's walls that is opened, as 0.1 or 10%. Default: 0");
  add_text(command, "--walls", generate.walls, "P",
           "The share of scatter's cells that are walls. Default: 25%");
  for (const char* const name : {"grid", "wrap", "radius"})
    add_setting_flag(command, *find_setting(name), options.flags);
  add_text(command, "-o,--output", options.output, "FILE", "Its ending gives the format, as for convert.")
      ->required();
  add_json_flag(command, options);
}

void add_link(CLI::App& app, MapOptions& options, EvidenceFlags& evidence, LinkOptions& link) {
  CLI::App& command =
      add_command(app, options, "link", "Print a link that holds the whole document.",
                  "  starstep link maze.txt --step 12 --base https://example.org/starstep.html\n"
                  "  starstep link maze.txt --path path.txt\n"
                  "A link is taken wherever a map is; put it in quotes.");
  add_text(command, "--step", link.step, "N", "The step that it opens at. Default: 0, or the end of a check");
  command
      .add_option("--base", link.base, "The page's address. Without it, only the part from # on is printed.")
      ->type_name("URL");
  command.add_flag("--embed", link.embedded,
                   "For a frame in a course page: only the map, the explanation and\nthe step buttons.");
  evidence.add_to(command, options);
}

/// For all its flags that take an N. The parser would read 010 as octal.
void read_numbers_as_decimal(CLI::App& command) {
  for (CLI::Option* const option : command.get_options()) {
    if (option->get_type_name() != "N") continue;
    option->transform(
        [](const std::string& text) { return parse_int(text) ? std::to_string(*parse_int(text)) : text; });
  }
  for (CLI::App* const inner : command.get_subcommands({})) read_numbers_as_decimal(*inner);
}

}  // namespace

void declare_commands(CLI::App& app, Arguments& arguments) {
  app.name("starstep");
  app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  app.require_subcommand(0, 1);
  MapOptions& options = arguments.options;
  add_window(app, arguments);
  add_solve(app, options);
  add_inspect(app, options, arguments.inspect);
  add_compare(app, options, arguments.compare);
  add_counterexample(app, options);
  add_check(app, options, arguments.evidence, arguments.infers);
  add_debug(app, options, arguments.debug);
  add_test(app, options, arguments.test);
  add_render(app, options, arguments.render);
  add_link(app, options, arguments.evidence, arguments.link);
  add_convert(app, options);
  add_generate(app, options, arguments.generate);
  add_bench(app, options, arguments.bench);
  read_numbers_as_decimal(app);
}

}  // namespace starstep
