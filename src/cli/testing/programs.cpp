#include "cli/testing/programs.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <istream>
#include <utility>

#include "base/text.hpp"
#include "calls/test_function.hpp"
#include "harness/process/process_runner.hpp"
#include "platform/standard_input.hpp"

namespace starstep {
namespace {

constexpr std::string_view kPlaceholder = "{}";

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

std::shared_ptr<const Confinement> confinement_of(const std::vector<std::string>& command,
                                                  const std::string& file, const TestOptions& wanted) {
  if (wanted.trusts) return nullptr;
  return std::make_shared<Confinement>(confinement_for(command, file, wanted.files, wanted.allowed));
}

UserProgram command_program(const TestOptions& wanted, ProcessCommand command) {
  return program_for(std::move(command), wanted.protocol, wanted.timeout.value_or(kUsualTimeout));
}

CallOptions call_of(const TestOptions& wanted, const std::string& file) {
  return {.program = file,
          .arguments = wanted.arguments,
          .python = wanted.python,
          .function = wanted.function,
          .timeout = wanted.timeout.value_or(kUsualCallTimeout)};
}

std::vector<TestResult> test_commands(const TestOptions& wanted, const TestPlan& plan, Progress& progress) {
  std::vector<UserProgram> programs;
  for (const std::string& file : wanted.files) {
    ProcessCommand command{.words = with_file(wanted.command, file),
                           .may_be_missing = has_placeholder(wanted.command.front())};
    command.confinement = confinement_of(command.words, file, wanted);
    programs.push_back(command_program(wanted, std::move(command)));
  }
  return test_class(programs, plan, progress);
}

std::vector<TestResult> test_files(const TestOptions& wanted, const TestPlan& plan, Progress& progress) {
  std::vector<CallOptions> programs;
  for (const std::string& file : wanted.files) {
    programs.push_back(call_of(wanted, file));
    programs.back().confinement =
        confinement_of({wanted.python.empty() ? "python3" : wanted.python, file}, file, wanted);
  }
  return test_functions(programs, plan, progress);
}

/// The next line of our own standard input, for a program's example.
std::string line_for_example(const std::string& prompt, const Console& console) {
  if (is_input_typed()) {
    wipe_progress(console);
    console.err << (trimmed(prompt).empty() ? "The program's example reads a line: " : prompt);
    console.err.raw.flush();
  }
  std::string line;
  return std::getline(console.in, line) ? line + '\n' : "";
}

Grade grade_alone(const TestOptions& wanted, const TestPlan& plan, const Console& console,
                  Progress& progress) {
  if (!wanted.calls_python()) {
    const UserProgram program = command_program(wanted, {wanted.command});
    return {program.name, test_program(program, plan, progress)};
  }
  CallOptions call = call_of(wanted, wanted.program);
  call.read_line = [&console](const std::string& prompt) { return line_for_example(prompt, console); };
  return {wanted.program, test_function(call, plan, progress)};
}

/// The flags that change which maps a program gets, how it gets them, and how its answers are judged.
std::vector<std::string> flags_of_test(const MapOptions& options, const TestOptions& wanted) {
  std::vector<std::string> words;
  const auto add = [&](bool is_given, const std::string& flag, const auto&... value) {
    if (is_given) words.insert(words.end(), {"--" + flag, fmt::to_string(value)...});
  };
  const TestPlan usual;
  add(!wanted.function.empty(), "function", wanted.function);
  add(wanted.protocol.graph && !wanted.calls_python(), "as", "graph");
  add(wanted.protocol.json, "input", "json");
  add(wanted.protocol.zero_is_wall, "wall", 0);
  add(wanted.protocol.terrain, "terrain");
  add(wanted.plan.maps != usual.maps && wanted.plan.maps > 0, "maps", wanted.plan.maps);
  add(wanted.plan.seed != usual.seed, "seed", wanted.plan.seed);
  add(wanted.plan.largest != usual.largest, "largest", wanted.plan.largest);
  add(wanted.timeout.has_value(), "timeout", wanted.timeout.value_or(0));
  add(options.strict, "strict");
  add(options.ends_left_out, "ends-left-out");
  add(options.max_expansions.has_value(), "max-expansions", options.max_expansions.value_or(0));
  add(options.flags.preset.has_value(), "preset", options.flags.preset.value_or(""));
  for (const auto* const flags : {&options.coordinates, &options.flags.values}) {
    for (const auto& [name, value] : *flags) add(true, name, value);
  }
  return words;
}

}  // namespace

bool has_placeholder(const std::string& word) { return word.find(kPlaceholder) != std::string::npos; }

std::vector<Grade> grades_for(const TestOptions& wanted, const TestPlan& plan, const Console& console) {
  std::vector<Grade> grades;
  with_progress(console, "Testing", [&](Progress& progress) {
    if (wanted.files.empty()) return grades.push_back(grade_alone(wanted, plan, console, progress));
    std::vector<TestResult> results =
        (wanted.calls_python() ? test_files : test_commands)(wanted, plan, progress);
    for (std::size_t i = 0; i < results.size(); ++i)
      grades.push_back({wanted.files[i], std::move(results[i])});
  });
  return grades;
}

std::string command_to_repeat(const MapOptions& options, const TestOptions& wanted, const std::string& file,
                              const std::vector<std::string>& rules) {
  std::vector<std::string> words = flags_of_test(options, wanted);
  bool is_new = false;
  for (const std::string& word : rules) {
    if (word.starts_with("--")) is_new = std::ranges::count(words, word) == 0;
    if (is_new) words.push_back(word);
  }
  const std::string name = file_name(file);
  if (wanted.calls_python()) words.insert(words.begin(), name.starts_with('-') ? "./" + name : name);
  const std::vector<std::string> rest = wanted.calls_python()  ? wanted.arguments
                                        : wanted.files.empty() ? wanted.command
                                                               : with_file(wanted.command, name);
  if (!rest.empty()) words.emplace_back("--");
  words.insert(words.end(), rest.begin(), rest.end());
  std::ranges::transform(words, words.begin(), shell_word);
  return fmt::format("starstep test {}", fmt::join(words, " "));
}

}  // namespace starstep
