#include "calls/python.hpp"

#include "harness/process/process_runner.hpp"
#include "watch/run.hpp"

namespace starstep {
namespace {

constexpr std::size_t kLongestReply = std::size_t{256} << 20;
constexpr double kSecondsToStart = 30;

}  // namespace

std::string Launcher::line(std::size_t number, const std::string& prompt) {
  const std::scoped_lock lock(mutex_);
  if (number == lines_.size()) lines_.push_back(options.read_line ? options.read_line(prompt) : "");
  return lines_[number];
}

std::string Response::told(std::string_view name) const {
  return std::string(tape.data.text(tape.told.find(name).value_or(Datum::None)));
}

Python::Python(Launcher& launcher, Progress& progress) : launcher_(launcher) {
  static const std::string script =
      watcher_script({"unattended", "values", "keeping", "calling", "definitions", "serving"});
  const CallOptions& options = launcher.options;
  // The script comes on standard input, so that a confined process needs no file of ours. Sets are in the
  // same order in every process, and no window opens.
  CoprocessCommand command{
      {"", "-c",
       fmt::format("import sys; exec(getattr(sys.stdin, 'buffer', sys.stdin).read({}))", script.size()),
       options.program},
      {"PYTHONHASHSEED=0", "MPLBACKEND=Agg", "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy",
       "OPENBLAS_NUM_THREADS=1"},
      options.folder,
      options.confinement};
  command.words.insert(command.words.end(), options.arguments.begin(), options.arguments.end());
  start_python(options.python, [&](const std::string& python) {
    command_ = command.words[0] = python;
    return (process_ = start_coprocess(command)) != nullptr;
  });
  const Reply reply = process_->ask(script, duration_of(kSecondsToStart), kLongestReply, progress);
  if (!reply.is_whole) refuse_interpreter(command_, {reply.result.code, reply.result.signal_name}, progress);
}

Response Python::ask(const Json& request, double seconds, Progress& progress) {
  TapeReader reader;
  reader.tape() = known_;
  Response response;
  // A request that is cancelled leaves no process behind.
  std::unique_ptr<Coprocess> process = std::move(process_);
  for (Json line = request;;) {
    const Reply reply = process->ask(json_text(line) + '\n', duration_of(seconds), kLongestReply, progress);
    if (const auto damage = failure_of([&] { reader.read(reply.result.out, progress); })) {
      response.failure = {Failure::Kind::Crashed, *damage};
    } else if (!reply.is_whole) {
      response.failure =
          failure_in(reply.result, kLongestReply, seconds)
              .value_or(Failure{Failure::Kind::Crashed, "it ended Python at once, as os._exit() does"});
      response.failure->errors = last_lines(reply.result.errors);
    }
    Tape& tape = reader.tape();
    const std::optional<Datum> prompt = tape.told.find("asks");
    if (response.failure || !prompt) break;
    line = launcher_.line(lines_read_++, std::string(tape.data.text(*prompt)));
    tape.told = {};
  }
  if (!response.failure) process_ = std::move(process);
  Tape& tape = response.tape = std::move(reader.tape());
  if (tape.files.size() > known_.files.size()) known_ = {tape.python, tape.files, tape.sites};
  if (tape.is_full && tape.crash) {
    response.stopped_at = std::exchange(tape.crash, std::nullopt)->frames;
    tape.is_whole = false;
  }
  return response;
}

}  // namespace starstep
