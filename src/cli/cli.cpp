#include "cli/cli.hpp"

#include <cassert>
#include <utility>

#include "base/text.hpp"
#include "cli/arguments.hpp"
#include "cli/completion.hpp"
#include "cli/man_page.hpp"
#include "io/logs/source_files.hpp"

namespace starstep {
namespace {

/// Returns false if the parser has answered by itself, as for --help.
bool parse_words(CLI::App& app, std::vector<std::string> words, Arguments& arguments,
                 const Console& console) {
  std::vector<std::string>& tested = arguments.test.command;
  // What follows -- is another program's.
  if (const auto dashes = std::ranges::find(words, "--");
      dashes != words.end() && (words[0] == "test" || words[0] == "debug")) {
    (words[0] == "test" ? tested : arguments.debug.arguments).assign(dashes + 1, words.end());
    words.erase(dashes, words.end());
  }
  const std::string& map = arguments.window_map;
  try {
    std::reverse(words.begin(), words.end());  // CLI11 takes them from the back.
    app.parse(words);
  } catch (const CLI::Success& request) {
    app.exit(request, console.out.raw, console.err.raw);
    return false;
  } catch (const CLI::ParseError& error) {
    const bool has_extras = dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr;
    if (app.got_subcommand("debug") && has_extras) {
      throw Error(
          "{}; name only the Python file, with its own arguments after --, as in: starstep debug "
          "astar.py -- maze.txt",
          error.what());
    }
    if (app.got_subcommand("test") && has_extras && is_python_file(arguments.test.program))
      throw Error("{}; give several Python files after --each, or one with its own arguments after --",
                  error.what());
    if (app.got_subcommand("test") && tested.empty() && has_extras)
      throw Error("{}; the command belongs after --, as in: starstep test -- python3 astar.py", error.what());
    if (!map.empty() && !file_info(map).exists)
      throw Error("{} is neither a command nor a file; see starstep --help", in_quotes(map));
    throw Error("{}; see starstep {}--help", error.what(),
                app.get_subcommands().empty() ? "" : app.get_subcommands().front()->get_name() + " ");
  }
  if (!arguments.test.program.empty()) arguments.test.arguments = std::exchange(tested, {});
  if (app.get_subcommands().empty()) {
    arguments.options.path = map;
  } else if (!map.empty()) {
    throw Error("{} stands where no map belongs; see starstep --help", map);
  }
  return true;
}

/// `command` is the whole program if none was named.
Status run_command(const CLI::App& command, Arguments& arguments, const Console& console,
                   const OpenWindow& open_window) {
  const std::string& name = command.get_name();
  MapOptions& options = arguments.options;
  if (name == "bench") return bench_command(options, arguments.bench, console);
  if (name == "debug") return debug_command(options, arguments.debug, console, open_window);
  if (!options.path.empty()) options.input = console.read(options.path);
  const std::optional<EvidenceFile> evidence_file =
      arguments.evidence.read(options, console, name != "check");

  if (name == "starstep")
    return window_command(options, evidence_file, arguments.dropped, console, open_window);
  if (name == "check") return check_command(options, evidence_file, arguments.infers, console);
  if (name == "link") return link_command(options, evidence_file, arguments.link, console);
  if (name == "test") return test_command(options, arguments.test, console);
  if (name == "generate") return generate_command(options, arguments.generate, console);
  if (name == "solve") return solve_command(std::move(options), console);
  if (name == "inspect") return inspect_command(options, arguments.inspect, console);
  if (name == "counterexample") return counterexample_command(options, console);
  if (name == "render") {
    arguments.render.runs = runs_asked_for(command);
    if (arguments.render.worksheet && command.count("--theme") == 0) arguments.render.theme = Theme::Print;
    return render_command(options, arguments.render, console);
  }
  if (name == "compare") {
    arguments.compare.runs = runs_asked_for(command);
    return compare_command(options, arguments.compare, console);
  }
  assert(name == "convert");
  options.saves_map = true;
  return convert_command(options, console);
}

/// Where the window or `check` is handed a Python program, its user may well want it run.
std::optional<std::string> pointer_to_debug(const CLI::App& command, const Arguments& arguments) {
  const EvidenceFlags& evidence = arguments.evidence;
  if (command.get_name() != "starstep" && command.get_name() != "check") return std::nullopt;
  const std::string file = evidence.path.value_or(evidence.trace.value_or(arguments.options.path));
  if (evidence.no_path || !is_python_file(file) || !file_info(file).is_regular) return std::nullopt;
  return fmt::format("to run the program and check its own search: starstep debug {}", shell_word(file));
}

Status parse_and_run(std::vector<std::string> words, const Console& console, const OpenWindow& open_window) {
  Arguments arguments;
  CLI::App app;
  declare_commands(app, arguments);
  if (!words.empty() && words[0] == "--complete")
    return complete(app, {words.begin() + 1, words.end()}, console);
  const bool is_one_word = words.size() == 1;
  if (!parse_words(app, std::move(words), arguments, console)) return Yes;
  if (arguments.wants_man_page) {
    console.out << man_page(app);
    return Yes;
  }
  const CLI::App& command = app.get_subcommands().empty() ? app : *app.get_subcommands().front();
  const std::optional<std::string> pointer = pointer_to_debug(command, arguments);
  if (pointer && is_one_word && offer_program(arguments.options.path, open_window)) return Yes;
  try {
    const Status status = run_command(command, arguments, console, open_window);
    if (pointer && is_one_word) console.tell({*pointer});
    return status;
  } catch (const Error& error) {
    if (!pointer) throw;
    throw Error("{}\nstarstep: note: {}", error.what(), *pointer);
  }
}

}  // namespace

Status run_command_line(std::vector<std::string> arguments, const Console& console,
                        const OpenWindow& open_window) {
  try {
    const Status status = parse_and_run(std::move(arguments), console, open_window);
    if (!console.out.raw.flush()) throw Error("the answer could not be written to standard output");
    return status;
  } catch (const Error& error) {
    console.err << "starstep: " << error.what() << '\n';
  } catch (const Cancelled&) {
    console.err << "starstep: interrupted\n";
  } catch (const std::bad_alloc&) {
    console.err << "starstep: " << kOutOfMemory << '\n';
  }
  return BadInput;
}

}  // namespace starstep
