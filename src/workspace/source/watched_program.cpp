#include "workspace/source/watched_program.hpp"

#include <algorithm>
#include <utility>

#include "check/reading/conventions.hpp"
#include "search/setting_table.hpp"
#include "workspace/correct_run.hpp"

namespace starstep {
namespace {

DocumentFile file_as_it_is(const std::string& path) {
  DocumentFile file{.path = path, .seen = file_info(path)};
  if (file.seen.is_regular) failure_of([&] { file.fingerprint = fingerprint_of(read_file(path)); });
  return file;
}

/// What the user has stated, by a flag or in the window, holds for each run.
void keep_stated(const Setup& stated, Document& document) {
  Setup& setup = document.setup;
  Notes notes;
  for (const Setting& setting : all_settings()) {
    if (stated.checking.states(setting.name) && setting.is_for(document.graph != nullptr))
      setting.set(setup.settings(), setting.get(stated.settings()), notes);
  }
  for (const Convention convention : all_conventions()) {
    if (is_stated(convention, stated.checking) && !document.graph)
      set_value(convention, setup, value_of(convention, stated));
  }
  setup.checking = stated.checking;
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

WatchedProgram::Outcome WatchedProgram::outcome_of(std::shared_ptr<WatchedRun> run, DebugOptions how,
                                                   Progress& progress) {
  how.adjust = [&how](Document& document) { keep_stated(how.stated, document); };
  Outcome outcome{check_watched(*run, how, progress), nullptr, nullptr};
  Debugged& debugged = outcome.debugged;
  debugged.report.reset();
  debugged.expanded.clear();
  if (debugged.searches > 1 || !debugged.candidates.empty()) outcome.run = std::move(run);
  if (std::optional<Document> document = std::exchange(debugged.document, std::nullopt)) {
    AskedCheck asked = *take_check_for_window(*document);
    Evidence evidence = asked.file.read(progress);
    outcome.found =
        std::make_shared<Found>(Found{std::move(*document), std::move(asked), std::move(evidence)});
  }
  return outcome;
}

void WatchedProgram::choose(SearchChoice choice) {
  options.choice = std::move(choice);
  if (!last_run_) return start();
  job_.request(
      [run = last_run_, how = options](Progress& progress) { return outcome_of(run, how, progress); });
  job_.start_now();
}

void WatchedProgram::start() {
  for (auto& [path, file] : files_) file = file_as_it_is(path);
  options.conversation = std::make_shared<Conversation>();
  output_ = {};
  saved_.reset();
  started_ = Clock::now();
  ++runs_;
  discard(std::exchange(last_run_, nullptr));
  job_.request([how = options](Progress& progress) {
    return outcome_of(std::make_shared<WatchedRun>(run_watched(how, progress)), how, progress);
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
  if (result->value) last_run_ = std::move(result->value->run);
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
