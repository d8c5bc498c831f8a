#include "workspace/source/watched_program.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "base/text.hpp"
#include "workspace/workspace.hpp"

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

WatchedProgram::Outcome WatchedProgram::outcome_of(std::shared_ptr<WatchedRun> run, DebugOptions how,
                                                   Progress& progress) {
  how.adjust = [&how](Document& document) {
    keep_stated(how.stated, document.setup, document.graph != nullptr);
  };
  Outcome outcome{check_watched(*run, how, progress), nullptr, nullptr};
  Debugged& debugged = outcome.debugged;
  debugged.report.reset();
  debugged.expanded.clear();
  if (debugged.searches > 1 || !debugged.candidates.empty()) outcome.run = std::move(run);
  if (std::optional<Document> document = std::exchange(debugged.document, std::nullopt))
    outcome.found = search_in(std::move(*document), progress);
  return outcome;
}

void WatchedProgram::choose(SearchChoice choice) {
  options.choice = std::move(choice);
  if (!last_run_) return start();
  reruns.forget_function();
  job_.request(
      [run = last_run_, how = options](Progress& progress) { return outcome_of(run, how, progress); });
  job_.start_now();
}

void WatchedProgram::take_source_as_it_is() {
  for (auto& [path, file] : files_) file = file_as_it_is(path);
  saved_.reset();
  test_summary.clear();
  ++runs_;
  discard(std::exchange(last_run_, nullptr));
}

void WatchedProgram::start() {
  take_source_as_it_is();
  reruns.forget_function();
  options.conversation = std::make_shared<Conversation>();
  output_ = {};
  typing_.clear();
  started_ = Clock::now();
  job_.request([how = options](Progress& progress) {
    return outcome_of(std::make_shared<WatchedRun>(run_watched(how, progress)), how, progress);
  });
  job_.start_now();
}

void WatchedProgram::run_again() {
  if (busy() || !reruns.is_off_example()) return start();
  take_source_as_it_is();
  drop_run();
  reruns.call_again();
}

void WatchedProgram::drop_run() {
  job_.cancel();
  last_ = {.searches = last_.searches, .number = last_.number};
}

void WatchedProgram::stop() {
  if (is_running()) {
    options.conversation->stops = true;
  } else if (busy()) {
    job_.cancel();
    last_ = {.why_not = "it was stopped before its search was checked."};
  } else if (reruns.busy()) {
    reruns.stop();
  }
}

void WatchedProgram::type(const std::string& line) {
  output_.add(options.conversation->output.take() + line + "\n");
  options.conversation->input.add(typing_.emplace_back(line + "\n"));
}

void WatchedProgram::hold_check(Workspace& work, bool is_example) {
  shown = work.program();
  reruns.begin(work, is_example);
}

CallOptions WatchedProgram::call_options() const {
  return {
      .program = options.program,
      .arguments = options.arguments,
      .python = options.python,
      .function = function,
      .choice = options.choice,
      .folder = options.folder,
      .read_line = [lines = typed_, next = std::make_shared<std::size_t>()](const std::string& /*prompt*/) {
        return *next < lines.size() ? lines[(*next)++] : std::string();
      }};
}

std::string WatchedProgram::as_sentence(const std::string& message) const {
  std::string words = replace_all(message, options.program, name());
  for (const char* const flag : {" with --python", " with --open-list"}) words = replace_all(words, flag, "");
  words = replace_all(words, " with --function", " under Function");
  const std::size_t first_word = words.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
  if (first_word != words.npos && words[first_word] == ' ')
    words[0] = static_cast<char>(std::toupper(words[0]));
  return words.ends_with('.') || words.ends_with('?') ? words : words + ".";
}

void WatchedProgram::update() {
  // An editor may empty a file, or move it away, before it writes the new text.
  constexpr std::chrono::milliseconds kSettling{120};
  if (options.conversation) output_.add(options.conversation->output.take());
  for (auto& [path, file] : files_) {
    if (!file.was_touched()) continue;
    // A program may itself write one of its modules anew on each run, and that must not start the next.
    if (file.look_for_change() || !(busy() || reruns.busy())) saved_ = Clock::now();
  }
  if (saved_ && Clock::now() >= *saved_ + kSettling) run_again();
}

std::shared_ptr<FoundSearch> WatchedProgram::take_search() {
  std::optional<Job<Outcome>::Result> result = job_.poll({});
  if (!result) return nullptr;
  output_.add(options.conversation->output.take());
  typed_ = typing_;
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
