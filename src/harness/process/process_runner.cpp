#include "harness/process/process_runner.hpp"

#include <fmt/ranges.h>

#include <utility>

namespace starstep {
namespace {

constexpr const char* kName = "its output";

Answer run_once(const ProcessCommand& command, const TestMap& puzzle, Protocol protocol, double seconds,
                Progress& progress) {
  const std::string input = input_for(puzzle, protocol);
  ProcessResult result;
  try {
    result = run_process(command.words, input,
                         {duration_of(seconds), command.most_output, command.confinement.get()}, progress);
  } catch (const Error& error) {
    if (!command.may_be_missing) throw;
    return {{std::make_shared<Input>(Input{kName, ""}), Expected::Output,
             Failure{Failure::Kind::Crashed, error.what()}}};
  }
  Answer answer{{nullptr, Expected::Output, failure_in(result, command.most_output, seconds)},
                last_lines(result.errors),
                result.read_input,
                std::chrono::duration<double>(result.time).count()};
  if (answer.file.failure) {
    answer.last_output = last_lines(result.out);
    // Only the beginning of the output is kept. That is enough to show a search that goes round in circles.
    constexpr std::size_t kMostKept = 1 << 18;
    if (result.out.size() > kMostKept) {
      result.out.resize(result.out.rfind('\n', kMostKept) + 1);
      result.out.shrink_to_fit();
    }
    answer.file.failure->errors = answer.errors;
  }
  answer.file.input = std::make_shared<Input>(Input{kName, std::move(result.out)});
  return answer;
}

}  // namespace

Clock::duration duration_of(double seconds) {
  return std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
}

std::optional<Failure> failure_in(const ProcessResult& result, std::size_t most_output, double seconds) {
  using enum Failure::Kind;
  switch (result.end) {
    case ProcessResult::End::TimedOut:
      return Failure{TimedOut, fmt::format("it was still running after {:.3g} s", seconds)};
    case ProcessResult::End::Flooded:
      return Failure{TimedOut, fmt::format("{} {} MiB", Failure::kFlooded, most_output >> 20)};
    case ProcessResult::End::OutOfMemory:
      return Failure{Crashed, "it used more than 2 GiB of memory"};
    case ProcessResult::End::Signaled:
      return Failure{Crashed, fmt::format("it was ended by signal {} ({})", result.code, result.signal_name)};
    case ProcessResult::End::Exited:
      break;
  }
  if (result.code == 0) return std::nullopt;
  return Failure{Crashed, fmt::format("it ended with exit status {}", result.code)};
}

UserProgram program_for(ProcessCommand command, Protocol protocol, double timeout) {
  std::string name = fmt::format("{}", fmt::join(command.words, " "));
  return {std::bind_front(run_once, std::move(command)), protocol, timeout, std::move(name)};
}

std::vector<std::string> words_of_command(std::string_view line) {
  std::vector<std::string> words;
  char quote = 0;
  bool in_word = false;
  for (const char byte : line) {
    const bool is_space = quote == 0 && (byte == ' ' || byte == '\t');
    if (!std::exchange(in_word, !is_space) && !is_space) words.emplace_back();
    if (quote == 0 ? byte == '"' || byte == '\'' : byte == quote) {
      quote = quote == 0 ? byte : '\0';
    } else if (!is_space) {
      words.back() += byte;
    }
  }
  if (quote != 0) throw Error("the command has a {} that is never closed", quote);
  return words;
}

}  // namespace starstep
