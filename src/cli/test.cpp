// starstep test: runs one program, or a class's, on many maps.
#include <algorithm>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/findings.hpp"
#include "cli/testing/grades.hpp"
#include "cli/testing/gradescope.hpp"
#include "cli/testing/plan.hpp"
#include "cli/testing/programs.hpp"
#include "cli/testing/prose.hpp"
#include "cli/testing/saving.hpp"
#include "harness/starters.hpp"
#include "io/logs/source_files.hpp"

namespace starstep {
namespace {

constexpr double kUsualPoints = 100;

bool is_python_program(const std::string& path) {
  const std::string start = read_start(path);
  return is_python_file(path) || (start.starts_with("#!") && start.find("python") < start.find('\n'));
}

void refuse_misused_calls(const MapOptions& options, const TestOptions& wanted) {
  if (wanted.program.empty() && wanted.files.empty()) {
    throw Error(
        "test takes a Python file, as in: starstep test astar.py{}; or it takes a command after --, as "
        "in: starstep test -- ./astar",
        wanted.maps.empty() ? "" : " --map maze.txt, with the file before --map");
  }
  if (!wanted.program.empty() && !wanted.files.empty())
    throw Error("{} stands before --each; give all the files after it", wanted.program);
  if (wanted.files.empty() && !is_python_program(wanted.program)) {
    throw Error(
        "{} is no Python file; for any other program, the command belongs after --, as in: starstep test "
        "-- ./astar",
        wanted.program);
  }
  if (!wanted.files.empty() && std::ranges::none_of(wanted.files, is_python_program)) {
    throw Error(
        "none of these is a Python file; for other programs, give a command with {{}} where the file "
        "belongs, as in: -- java {{}}");
  }
  if (wanted.states_input || wanted.states_wall || wanted.protocol.terrain) {
    throw Error(
        "{} says how a command after -- reads its map; a Python function is given maps in its own form",
        wanted.states_input  ? "--input"
        : wanted.states_wall ? "--wall"
                             : "--terrain");
  }
  if (wanted.files.empty()) refuse_program_files(options, {wanted.program});
}

void refuse_misused_command(const MapOptions& options, const TestOptions& wanted) {
  const std::vector<std::string>& command = wanted.command;
  if (!wanted.python.empty() || !wanted.function.empty()) {
    throw Error(
        "{} is for a Python file that is tested as it is, with no command, as in: starstep test astar.py",
        wanted.python.empty() ? "--function" : "--python");
  }
  if (wanted.protocol.graph && (wanted.protocol.terrain || wanted.states_wall))
    throw Error("{} has no meaning on a graph", wanted.protocol.terrain ? "--terrain" : "--wall");
  if (!wanted.files.empty()) {
    if (std::ranges::none_of(command, has_placeholder))
      throw Error("with --each, the command needs {{}} where the file belongs, as in: -- python3 {{}}");
  } else if (options.output && format_of(*options.output).ending != all_formats().front().ending &&
             std::ranges::any_of(command,
                                 [&](const std::string& word) { return same_file(word, *options.output); })) {
    refuse_output(options, "a part of the command");
  }
}

void refuse_misuse(const MapOptions& options, const TestOptions& wanted) {
  if (wanted.points && wanted.format != "gradescope") throw Error("--points is for --format gradescope");
  wanted.calls_python() ? refuse_misused_calls(options, wanted) : refuse_misused_command(options, wanted);
  if (wanted.files.empty()) return;
  if (wanted.format == "gradescope" && wanted.files.size() > 1 && !options.output) {
    throw Error(
        "a results.json is about one program, and there are {}: {}; name one, or give -o FOLDER for a "
        "results file each",
        wanted.files.size(),
        wanted.files[0] + ", " + wanted.files[1] + (wanted.files.size() > 2 ? ", …" : ""));
  }
  if (const std::optional<std::string> why = wanted.trusts ? std::nullopt : why_unconfinable())
    throw Error("--each cannot confine the programs here, since {}; --trust runs them with all your rights",
                *why);
}

/// A pattern such as submissions/*.py also matches the instructor's module that lies among them.
void leave_out_shared_modules(TestOptions& wanted, const Console& console) {
  std::erase_if(wanted.files, [&](const std::string& file) {
    const auto is_this = [&](const std::string& path) { return tidy_path(path) == tidy_path(file); };
    if (std::ranges::none_of(wanted.allowed.paths, is_this)) return false;
    console.tell({fmt::format("{} is shared through --allow, so it is not tested", file)});
    return true;
  });
  if (wanted.files.empty()) throw Error("--allow names each file of --each, so none is left to test");
}

void print_json(const Console& console, std::span<const Grade> grades, bool is_class) {
  console.out << json_text(is_class ? class_json(grades) : grade_json(grades.front())) << '\n';
}

/// The results of one program are printed. Those of a class go to a file each, and its table is printed.
void write_for_gradescope(std::span<const Grade> grades, const MapOptions& options, const TestOptions& wanted,
                          const Console& console) {
  const auto results_of = [&](const Grade& grade) {
    // Alone, a student's program would not be held to the rules that most of the class shows.
    const std::string command = command_to_repeat(
        options, wanted, grade.name, grades.size() > 1 ? grade.result.flags() : std::vector<std::string>());
    return json_text(as_gradescope(grade.result, wanted.points.value_or(kUsualPoints), command)) + '\n';
  };
  if (grades.size() == 1) return void(console.out << results_of(grades.front()));
  console.out << as_class_report(grades);
  const std::vector<std::string> stems = file_stems(grades);
  for (std::size_t i = 0; i < grades.size(); ++i)
    write_file(in_folder(*options.output, stems[i] + ".results.json"), results_of(grades[i]));
}

void print_grades(std::span<const Grade> grades, const MapOptions& options, const TestOptions& wanted,
                  const Console& console) {
  const bool is_class = !wanted.files.empty();
  const bool is_prose = !options.json && wanted.format == "text";
  const TestResult& first = grades.front().result;
  if (options.json) print_json(console, grades, is_class);
  if (wanted.format == "csv") console.out << as_grade_sheet(grades);
  if (wanted.format == "markdown") console.out << as_markdown_grades(grades);
  if (wanted.format == "junit") console.out << as_junit(grades);
  if (wanted.format == "gradescope") write_for_gradescope(grades, options, wanted, console);
  if (is_prose && is_class) console.out << as_class_report(grades);
  if (is_prose && !is_class && first.verdict() != Ruling::Unsure) print_grade(console, grades.front());
  if (const Attempt* const failure = first.failure(); !is_prose && !is_class && failure != nullptr)
    print_last_words(console.err, failure->answer.last_output, failure->answer.errors);
}

}  // namespace

Status test_command(const MapOptions& options, const TestOptions& test, const Console& console) {
  TestOptions wanted = test;
  wanted.protocol.graph = options.import.as_graph.value_or(false);
  const bool is_class = !wanted.files.empty();
  if (wanted.starter) {
    if (!wanted.program.empty() || (is_class && wanted.calls_python()))
      throw Error(
          "--starter prints a program to begin with, and takes no file; a Python file needs no starter");
    console.out << starter_for(*wanted.starter).text_for(wanted.protocol.graph);
    return Yes;
  }
  if (options.json && wanted.format != "text") throw Error("give --json or --format, not both");

  TestPlan plan;
  std::vector<Grade> grades;
  const std::optional<std::string> obstacle = failure_of([&] {
    if (is_class && wanted.calls_python()) leave_out_shared_modules(wanted, console);
    refuse_misuse(options, wanted);
    if (is_class && options.output) make_folder(*options.output);
    if (wanted.files.size() == 1 && file_info(wanted.files[0]).is_folder)
      console.tell({fmt::format("the folder {} is tested as one program; to test each file in it, give {}",
                                wanted.files[0], in_folder(shell_word(wanted.files[0]), "*"))});
    plan = plan_of(options, wanted, console);
    grades = grades_for(wanted, plan, console);
  });
  // Without a results.json, a student would learn only that the autograder has failed.
  if (obstacle && wanted.format == "gradescope")
    console.out << json_text(untested_for_gradescope(*obstacle, wanted.points.value_or(kUsualPoints)))
                << '\n';
  if (obstacle) throw Error("{}", *obstacle);

  // A file that cannot be written must not cost the user the result.
  const std::optional<std::string> unsaved = failure_of([&] {
    if (!options.output) return;
    is_class ? save_failures(grades, plan.stated, *options.output, console)
             : save_failure(grades.front(), plan.stated, *options.output, console);
  });
  print_grades(grades, options, wanted, console);
  if (unsaved) throw Error("{}", *unsaved);
  if (const TestResult& result = grades.front().result; !is_class && result.verdict() == Ruling::Unsure)
    throw Error("{}", result.why_untested);
  return std::ranges::all_of(grades, &Grade::passes) ? Yes : No;
}

}  // namespace starstep
