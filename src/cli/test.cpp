// starstep test: runs one program, or a class's, on many maps.
#include <set>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/findings.hpp"
#include "cli/grades.hpp"
#include "harness/process/process_runner.hpp"
#include "harness/starters.hpp"
#include "harness/test_graphs.hpp"
#include "words/terms.hpp"

namespace starstep {
namespace {

constexpr std::string_view kPlaceholder = "{}";

bool has_placeholder(const std::string& word) { return word.find(kPlaceholder) != std::string::npos; }

TestMap own_graph(const std::string& path, const Document& document, const Settings& tested, Notes& notes) {
  if (!document.graph) throw Error("{}: this is a grid, and with --as graph the program reads graphs", path);
  NodeEnds ends = document.setup.nodes;
  if (ends.goals.size() > 1) {
    ends.goals.resize(1);
    notes.push_back(fmt::format("{}: a program is told of one goal, so that is {}", path,
                                in_quotes(document.graph->name(ends.goals[0]))));
  }
  GraphPuzzle puzzle =
      with_place(path, [&] { return puzzle_to_tell(document.graph, document.setup.settings(), ends); });
  if (make_consistent(puzzle))
    notes.push_back(path + ": its h is not consistent, and was lowered until it is");
  TestMap map = suited(puzzle, tested);
  if (map.graph->parts().names != puzzle.parts.names)
    notes.push_back(path +
                    ": its nodes are numbered from 0, in the order in which the file first names them");
  return map;
}

TestMap own_map(const std::string& path, const MapOptions& options, Protocol protocol, const Settings& tested,
                const Console& console) {
  if (options.output && same_file(path, *options.output)) refuse_output(options, "one of the maps");
  Import import = import_map(console.read(path), options.import);
  if (protocol.zero_is_wall) import.choose_walls("0");
  Notes notes;
  Document document = settled(std::move(import), notes);
  if (protocol.graph) {
    TestMap map = own_graph(path, document, tested, notes);
    console.tell(notes);
    return map;
  }
  if (document.graph) throw Error("{}: this is a graph; give --as graph if the program reads graphs", path);
  const Setup& setup = document.setup;
  if (!protocol.terrain && document.grid.weights() > std::vector{kFloor})
    notes.push_back(path + ": its weights are left out; --terrain keeps them");
  if (!protocol.terrain) document.grid.drop_weights();
  // The program is not told of them, so they are those of the flags for every map.
  const Movement own = setup.settings().movement();
  document.setup.settings() = with_flags(Settings(), options.flags, notes);
  if ((!own.is_plain() || own.radius > Decimal()) &&
      std::tuple(own.tiling, own.wrap, own.radius) !=
          std::tuple(setup.settings().tiling, setup.settings().wrap, setup.settings().radius))
    notes.push_back(path + ": its grid, wrap and radius are left out; give them as flags");
  const std::optional<Endpoints> guessed = guess_endpoints(document);
  if (guessed) notes.push_back(path + ": it does not mark both ends, so connected ones were chosen");
  console.tell(notes);
  const Numbering names(with_flags(Coordinates(), options), document.grid);
  const Endpoints ends = guessed ? *guessed : with_place(path, [&] {
    return checked_endpoints(document.grid, {setup.start, setup.goal}, names);
  });
  const auto space = make_grid_space(document.grid, setup.settings());
  with_place(path, [&] { with_names(names, [&] { outside_margin(*space, ends); }); });
  return {std::move(document.grid), ends};
}

std::vector<std::string> with_file(std::vector<std::string> command, const std::string& file) {
  for (std::string& word : command) {
    // A bare name would be looked for on the PATH, and one with a dash taken for a flag.
    const bool needs_folder = word == kPlaceholder &&
                              (file.starts_with('-') || (&word == command.data() && file_name(file) == file));
    const std::string name = needs_folder ? "./" + file : file;
    word = replace_all(word, kPlaceholder, name);
  }
  return command;
}

std::vector<UserProgram> programs_of_class(const TestOptions& wanted) {
  std::vector<UserProgram> programs;
  for (const std::string& file : wanted.files) {
    ProcessCommand command{.words = with_file(wanted.command, file),
                           .may_be_missing = has_placeholder(wanted.command.front())};
    if (!wanted.trusts)
      command.confinement =
          std::make_shared<Confinement>(confinement_for(command.words, file, wanted.files, wanted.allowed));
    programs.push_back(program_for(std::move(command), wanted.protocol, wanted.timeout));
  }
  return programs;
}

/// Whether it is a document as a test saves them: it holds what a program answered, and no notes.
bool is_saved_failure(const std::string& path) {
  Document document;
  Notes notes;
  return file_info(path).is_regular && !failure_of([&] { document = load_document(path, notes); }) &&
         document.check && document.check->kind == SavedCheck::Kind::Output && document.setup.notes.empty();
}

/// By the file's name, with its folders where names repeat, as they do when each student has a main.py. The
/// failure of an earlier run is removed for each who passes now.
void save_failures(std::vector<Grade>& grades, const Setup& stated, const std::string& folder,
                   const Console& console) {
  std::set<std::string> names;
  for (const Grade& grade : grades) names.insert(lowercase(with_ending(file_name(grade.name), "")));
  const bool are_distinct = names.size() == grades.size();
  names.clear();
  for (Grade& grade : grades) {
    std::string stem =
        are_distinct ? with_ending(file_name(grade.name), "")
                     : grade.name.substr(std::min(grade.name.find_first_not_of("./"), grade.name.size()));
    std::ranges::replace(stem, '/', '-');
    stem.erase(0, stem.size() - std::min<std::size_t>(stem.size(), 200));
    std::string name = stem;
    for (int copy = 2; !names.insert(lowercase(name)).second; ++copy) name = fmt::format("{}-{}", stem, copy);
    const std::string path = in_folder(folder, name + ".starstep");
    if (grade.result.faults.empty()) {
      if (is_saved_failure(path)) remove_folder(path);
      continue;
    }
    const auto problem =
        failure_of([&] { save_with_warning(grade.result.failure()->document(stated), path, console); });
    if (problem) {
      console.tell({*problem});
    } else {
      grade.document = path;
    }
  }
}

void print_pass(const Console& console, const TestResult& result) {
  for (const AdviceKind& advice : result.advice)
    console.out << fmt::format("\nadvice: {}, on {}\n  {}\n", name_of(advice.code),
                               counted(advice.maps, in_terms("map", result.names())), advice.message);
  if (!result.skipped.empty()) console.out << '\n';
  for (const std::string& sentence : in_words(result.skipped, result.names()))
    console.out << sentence << '\n';
}

void print_graph(const Console& console, const TestMap& map) {
  constexpr int kMostLinesOfGraph = 40;
  if (map.size().x + map.size().y > kMostLinesOfGraph) return;
  console.out << '\n';
  const std::string text = write_text_map(map.document());
  for (const std::string_view line : split(trimmed(text), '\n')) console.out << "  " << line << '\n';
}

void print_result(const Console& console, const Grade& grade) {
  const TestResult& result = grade.result;
  for (const Facts& facts : {result.summary(), result.caveats()}) {
    for (const Fact& fact : facts) console.out << plain_text(fact, result.names()) << '\n';
  }
  if (result.faults.empty()) return print_pass(console, result);
  for (const FaultKind& kind : result.faults) {
    const Attempt& attempt = kind.smallest;
    if (result.probed.trouble.empty()) {
      console.out << '\n' << attempt.report.text_of(result.describe(kind)) << '\n';
      if (attempt.puzzle.graph) print_graph(console, attempt.puzzle);
      print_findings(console, attempt.report);
      if (&attempt == result.failure()) print_remarks(console, attempt.report);
    } else {
      console.out << "starstep test " << (attempt.puzzle.graph ? "--as graph " : "")
                  << "--starter LANGUAGE prints a program to begin with, and --help the forms of "
                     "input.\n";
    }
    print_last_words(console.out, attempt.answer.last_output, attempt.answer.errors);
  }
  if (!grade.document.empty()) console.out << "\nTo debug it: " << command_to_open(grade.document) << '\n';
}

void print_json(const Console& console, std::span<const Grade> grades, bool is_class) {
  if (!is_class) return void(console.out << json_text(grade_json(grades.front())) << '\n');
  Json json{{"verdict", "ok"}, {"results", Json::array()}};
  for (const Grade& grade : grades) {
    json["results"].push_back({{"file", grade.name}});
    json["results"].back().update(grade_json(grade));
    if (!grade.result.faults.empty()) json["verdict"] = "faulty";
  }
  console.out << json_text(json) << '\n';
}

TestPlan plan_of(const MapOptions& options, const TestOptions& wanted, const Console& console) {
  TestPlan plan = wanted.plan;
  Notes notes;
  // Settings that no search can use are the user's mistake, and not the program's.
  if (wanted.protocol.graph) {
    Document rehearsal = graph_probes().chain.document(plan.stated);
    rehearsal.setup.settings().heuristic = Heuristic::FromTable;
    apply_flags(options, rehearsal, notes);
    const Problem problem(rehearsal.graph, rehearsal.setup.settings(),
                          std::exchange(rehearsal.setup.nodes, {}));
    plan.stated = rehearsal.setup;
  } else {
    refuse_foreign_flags(options.flags, false);
    apply_conventions(options, plan.stated, notes);
    const Settings& settings = plan.stated.settings();
    const Cell size = settings.joinable_size({2, 2});
    const auto space = make_grid_space(Grid(size.x, size.y), settings);
    with_names(Numbering(plan.stated.coordinates, space->grid()),
               [&] { const Problem rehearsal(space, settings, {}); });
  }
  console.tell(notes);
  for (const std::string& path : wanted.maps)
    plan.own_maps.push_back(own_map(path, options, wanted.protocol, plan.stated.settings(), console));
  if (plan.maps == 0 && plan.own_maps.empty())
    throw Error("--maps 0 leaves no map to test on; give --map FILE");
  return plan;
}

void refuse_misuse(const MapOptions& options, const TestOptions& wanted) {
  const std::vector<std::string>& command = wanted.command;
  if (command.empty()) throw Error("test takes a command after --, as in: starstep test -- python3 astar.py");
  if (options.json && wanted.format != "text") throw Error("give --json or --format, not both");
  if (wanted.protocol.graph && (wanted.protocol.terrain || wanted.states_wall))
    throw Error("{} has no meaning on a graph", wanted.protocol.terrain ? "--terrain" : "--wall");
  if (wanted.files.empty()) {
    if (options.output && format_of(*options.output).ending != all_formats().front().ending &&
        std::ranges::any_of(command,
                            [&](const std::string& word) { return same_file(word, *options.output); }))
      refuse_output(options, "a part of the command");
    return;
  }
  if (std::ranges::none_of(command, has_placeholder))
    throw Error("with --each, the command needs {} where the file belongs, as in: -- python3 {}",
                kPlaceholder, kPlaceholder);
  if (const std::optional<std::string> why = wanted.trusts ? std::nullopt : why_unconfinable())
    throw Error("--each cannot confine the programs here, since {}; --trust runs them with all your rights",
                *why);
  if (options.output) make_folder(*options.output);
}

}  // namespace

Status test_command(const MapOptions& options, const TestOptions& test, const Console& console) {
  TestOptions wanted = test;
  wanted.protocol.graph = options.import.as_graph.value_or(false);
  if (wanted.starter) {
    console.out << starter_for(*wanted.starter).text_for(wanted.protocol.graph);
    return Yes;
  }
  refuse_misuse(options, wanted);
  if (wanted.files.size() == 1 && file_info(wanted.files[0]).is_folder)
    console.tell({fmt::format("the folder {} is tested as one program; to test each file in it, give {}",
                              wanted.files[0], in_folder(shell_word(wanted.files[0]), "*"))});
  const TestPlan plan = plan_of(options, wanted, console);
  std::vector<Grade> grades;
  grades.reserve(wanted.files.size());
  for (const std::string& file : wanted.files) grades.push_back({file});
  const bool is_class = !grades.empty();
  const UserProgram program = program_for({wanted.command}, wanted.protocol, wanted.timeout);
  if (!is_class) grades.push_back({program.name});
  with_progress(console, "Testing", [&](Progress& progress) {
    if (!is_class) return void(grades[0].result = test_program(program, plan, progress));
    std::vector<TestResult> results = test_class(programs_of_class(wanted), plan, progress);
    for (std::size_t i = 0; i < grades.size(); ++i) grades[i].result = std::move(results[i]);
  });

  // A file that cannot be written must not cost the user the result.
  std::optional<std::string> unsaved;
  const Attempt* const failure = grades[0].result.failure();
  if (options.output && is_class) {
    save_failures(grades, plan.stated, *options.output, console);
  } else if (options.output && failure != nullptr) {
    unsaved =
        failure_of([&] { save_with_warning(failure->document(plan.stated), *options.output, console); });
    if (!unsaved) grades[0].document = *options.output;
  } else if (options.output && is_saved_failure(*options.output)) {
    console.tell(
        {fmt::format("{} holds the failure of an earlier run, and is left as it is", *options.output)});
  }

  const bool is_prose = !options.json && wanted.format == "text";
  if (options.json) print_json(console, grades, is_class);
  if (wanted.format == "csv") console.out << as_grade_sheet(grades);
  if (wanted.format == "markdown") console.out << as_markdown_grades(grades);
  if (wanted.format == "junit") console.out << as_junit(grades);
  if (is_prose && is_class) console.out << as_class_report(grades);
  if (is_prose && !is_class) print_result(console, grades[0]);
  if (!is_prose && !is_class && failure != nullptr)
    print_last_words(console.err, failure->answer.last_output, failure->answer.errors);
  if (unsaved) throw Error("{}", *unsaved);
  return std::ranges::all_of(grades, [](const Grade& grade) { return grade.result.faults.empty(); }) ? Yes
                                                                                                     : No;
}

}  // namespace starstep
