#include "workspace/source/watched_program.hpp"

#include <algorithm>
#include <utility>

#include "workspace/correct_run.hpp"

namespace starstep {
namespace {

DocumentFile file_as_it_is(const std::string& path) {
  DocumentFile file{.path = path, .seen = file_info(path)};
  if (file.seen.is_regular) failure_of([&] { file.fingerprint = fingerprint_of(read_file(path)); });
  return file;
}

}  // namespace

WatchedProgram::WatchedProgram(DebugOptions how, const std::vector<std::string>& paths)
    : options(std::move(how)) {
  follow({options.program});
  follow(paths);
}

void WatchedProgram::follow(const std::vector<std::string>& paths) {
  for (const std::string& path : paths) {
    if (!files_.contains(path)) files_.emplace(path, file_as_it_is(path));
  }
}

void WatchedProgram::start(SearchChoice choice) {
  options.choice = std::move(choice);
  start();
}

void WatchedProgram::start() {
  for (auto& [path, file] : files_) file = file_as_it_is(path);
  options.conversation = std::make_shared<Conversation>();
  output_ = {};
  saved_.reset();
  started_ = Clock::now();
  ++runs_;
  job_.request([how = options](Progress& progress) {
    Outcome outcome{debug_program(how, progress), nullptr};
    outcome.debugged.report.reset();
    outcome.debugged.expanded.clear();
    if (std::optional<Document> document = std::exchange(outcome.debugged.document, std::nullopt)) {
      AskedCheck asked = *take_check_for_window(*document);
      Evidence evidence = asked.file.read(progress);
      outcome.found =
          std::make_shared<Found>(Found{std::move(*document), std::move(asked), std::move(evidence)});
    }
    return outcome;
  });
  job_.start_now();
}

void WatchedProgram::stop() {
  if (is_running()) {
    options.conversation->stops = true;
  } else if (busy()) {
    job_.cancel();
    last_ = {.why_not = "it was stopped before its search was checked."};
  }
}

void WatchedProgram::type(const std::string& line) {
  output_.add(options.conversation->output.take() + line + "\n");
  options.conversation->input.add(line + "\n");
}

void WatchedProgram::update() {
  // An editor may empty a file, or move it away, before it writes the new text.
  constexpr std::chrono::milliseconds kSettling{120};
  if (options.conversation) output_.add(options.conversation->output.take());
  for (auto& [path, file] : files_) {
    if (!file.was_touched()) continue;
    // A program may itself write one of its modules anew on each run, and that must not start the next.
    if (file.look_for_change() || !busy()) saved_ = Clock::now();
  }
  if (saved_ && Clock::now() >= *saved_ + kSettling) start();
}

std::shared_ptr<WatchedProgram::Found> WatchedProgram::take_search() {
  std::optional<Job<Outcome>::Result> result = job_.poll({});
  if (!result) return nullptr;
  output_.add(options.conversation->output.take());
  last_ = result->value ? std::move(result->value->debugged) : Debugged{.why_not = result->error};
  follow(last_.paths);
  // The program may no longer have the search that was chosen.
  if (!result->value || !result->value->found) options.choice.number.reset();
  return result->value ? result->value->found : nullptr;
}

bool WatchedProgram::is_slow() const {
  return is_running() && Clock::now() > started_ + std::chrono::seconds(1);
}

bool WatchedProgram::files_were_touched() const {
  return saved_ || std::ranges::any_of(files_, [](const auto& named) { return named.second.was_touched(); });
}

}  // namespace starstep
