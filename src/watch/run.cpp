#include "watch/run.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "io/logs/source_files.hpp"

namespace starstep {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kBeatsAtFirstLook = 200'000;

/// One run, from the temporary folder to the end of the tape.
class Watching {
 public:
  Watching(const DebugOptions& options, Progress& progress) : options_(options), progress_(progress) {}

  WatchedRun run() && {
    const std::string watcher = in_folder(*folder_, "watcher.py");
    const std::string tape = in_folder(*folder_, "tape");
    write_file(watcher, watcher_source());
    write_file(tape, "");
    next_piece_ = read_pieces(tape);
    result_.was_interrupted = follow(*start(watcher, tape));
    if (options_.conversation) options_.conversation->has_ended = true;
    // An endless search is checked as it was found, whatever the program made of being stopped.
    while (!is_found_endless_ && read_piece()) {
    }
    result_.tape = std::move(reader_.tape());
    result_.has_lost_end = !result_.tape.is_whole && !result_.tape.is_full && !is_found_endless_;
    // Ctrl+C is the user's doing, and no fault of the program.
    std::optional<Crash>& crash = result_.tape.crash;
    if (crash && crash->type == "KeyboardInterrupt") {
      crash.reset();
      result_.tape.is_whole = false;
    }
    if (result_.tape.python.empty() && result_.was_interrupted) throw Cancelled();
    return std::move(result_);
  }

 private:
  std::unique_ptr<RunningProgram> start(const std::string& watcher, const std::string& tape) {
    const Streams streams = options_.conversation       ? Streams::Piped
                            : options_.prints_to_errors ? Streams::OutputToErrors
                                                        : Streams::Shared;
    std::vector<std::string> command{"", watcher, tape, std::to_string(options_.most_beats),
                                     options_.program};
    command.insert(command.end(), options_.arguments.begin(), options_.arguments.end());
    // Python holds back what it prints to a pipe, and the window is to show it at once.
    if (streams == Streams::Piped) command.insert(command.begin() + 1, "-u");
    std::unique_ptr<RunningProgram> program;
    start_python(options_.python, [&](const std::string& python) {
      result_.python = command[0] = python;
      return (program = start_program(command, streams, options_.folder)) != nullptr;
    });
    return program;
  }

  /// Returns when the program has ended or has been stopped, with whether Ctrl+C was pressed.
  bool follow(RunningProgram& program) {
    for (bool has_more = false;;) {
      progress_.check();
      result_.end = program.wait(has_more ? 0ms : 10ms);
      const bool is_stop_wanted = converse(program);
      if (result_.end) break;
      has_more = read_piece();
      is_found_endless_ = !is_stop_wanted && is_endless();
      if (!is_stop_wanted && !is_found_endless_) continue;
      stop(program);
      result_.notes.emplace_back(
          is_stop_wanted ? "the program was stopped; what it did until then is checked"
                         : "starstep stopped the program, since its search was going round in circles");
      break;
    }
    return program.was_interrupted();
  }

  /// An interrupt lets Python write the rest of its output and of the tape. The program may ignore that.
  void stop(RunningProgram& program) const {
    program.interrupt();
    if (!program.wait(1s)) program.stop();
    converse(program);
  }

  /// Passes on what the program has printed and what its user has typed. Returns whether the user stops it.
  bool converse(RunningProgram& program) const {
    Conversation* const conversation = options_.conversation.get();
    if (conversation == nullptr) return false;
    conversation->output.add(program.take_output());
    // This is read first, so that nothing that was typed before it is lost.
    const bool ends_input = conversation->ends_input;
    program.write_input(conversation->input.take());
    if (ends_input) program.end_input();
    return conversation->stops;
  }

  /// Returns whether the tape had grown.
  bool read_piece() {
    const std::string piece = next_piece_();
    if (piece.empty()) return false;
    const bool is_first = reader_.tape().python.empty();
    reader_.read(piece, progress_);
    // Python has read the watcher, and both sides have the tape open. With the names gone, even SIGKILL
    // leaves nothing behind. Windows keeps a file that is open until the end.
    if (is_first) remove_folder(*folder_);
    if (reader_.tape().is_full && !std::exchange(has_told_of_limit_, true)) {
      const std::string note = fmt::format(
          "watching stops after {} events, and the program goes on unwatched; what was seen is checked",
          grouped(options_.most_beats));
      options_.tell ? options_.tell(note) : result_.notes.push_back(note);
    }
    return true;
  }

  /// Following a search takes time in proportion to the tape, so it is done only when the tape has doubled.
  bool is_endless() {
    const std::size_t beats = reader_.tape().beats.size();
    const bool is_last_chance = reader_.tape().is_full && beats > beats_at_last_look_;
    if (!is_last_chance && beats < std::max(kBeatsAtFirstLook, 2 * beats_at_last_look_)) return false;
    // Only the last search can still be running, whichever is to be checked.
    const Following following =
        follow_search(reader_.tape(), {.open_list = options_.choice.open_list}, progress_);
    beats_at_last_look_ = beats;
    return following.search && following.search->is_endless;
  }

  const DebugOptions& options_;
  Progress& progress_;
  std::shared_ptr<const std::string> folder_ = make_temporary_folder();
  Pieces next_piece_;
  TapeReader reader_;
  WatchedRun result_;
  std::size_t beats_at_last_look_ = 0;
  bool is_found_endless_ = false;
  bool has_told_of_limit_ = false;
};

}  // namespace

void refuse_other_than_python(const std::string& name, const std::string& path) {
  const FileInfo info = file_info(path);
  if (!info.exists) throw Error("{}: there is no such file", name);
  if (info.is_folder) throw Error("{}: this is a folder; name the file that starts the program", name);
  if (ending_of(path) == ".ipynb")
    throw Error("{}: this is a notebook; export it as a Python script, and give that", name);
  if (has_source_ending(path) && !is_python_file(path))
    throw Error("{}: debug runs only Python; have the program print a log, and give that to check --trace",
                name);
}

void refuse_interpreter(const std::string& python, const ProgramEnd& end, Progress& progress) {
  constexpr std::string_view kLead = "Python ";
  const ProcessResult asked = run_process({python, "--version"}, "", {10s, 1000}, progress);
  // Python 2 prints its version on standard error.
  const std::string said(trimmed(asked.out + asked.errors));
  const std::vector<std::string_view> parts = said.starts_with(kLead)
                                                  ? split(std::string_view(said).substr(kLead.size()), '.')
                                                  : std::vector<std::string_view>();
  if (parts.size() < 2 || !parse_int(parts[0]) || !parse_int(parts[1]))
    throw Error("{} does not work as Python; name Python 3.9 or newer with --python", in_quotes(python));
  if (std::pair(*parse_int(parts[0]), *parse_int(parts[1])) < std::pair(3, 9)) {
    throw Error("{} is Python {}.{}, and debug needs 3.9 or newer; name a newer one with --python",
                in_quotes(python), parts[0], parts[1]);
  }
  throw Error("{} ended {} before anything was watched", in_quotes(python), how_it_ended(end));
}

void start_python(const std::string& named, const std::function<bool(const std::string&)>& start) {
  for (const std::string& python :
       named.empty() ? std::vector<std::string>{"python3", "python"} : std::vector{named}) {
    if (start(python)) return;
  }
  if (!named.empty()) throw Error("{} cannot be started: there is no such program", in_quotes(named));
  throw Error("neither python3 nor python was found; install Python 3.9 or newer, or name it with --python");
}

std::string how_it_ended(const ProgramEnd& end) {
  return end.signal_name.empty() ? fmt::format("with status {}", end.code)
                                 : fmt::format("by signal {} ({})", end.code, end.signal_name);
}

WatchedRun run_watched(const DebugOptions& options, Progress& progress) {
  refuse_other_than_python(options.program, in_folder(options.folder, options.program));
  WatchedRun run = Watching(options, progress).run();
  if (run.tape.python.empty() && run.end) refuse_interpreter(run.python, *run.end, progress);
  return run;
}

}  // namespace starstep
