#include "workspace/desk.hpp"

#include <utility>

#include "base/text.hpp"
#include "io/examples.hpp"
#include "io/formats.hpp"
#include "workspace/discard.hpp"

namespace starstep {

Desk::Desk(Document document, const fs::path& path, const Notes& notes, const fs::path& config)
    : recent_(config) {
  prepared(std::move(document), path, examples().front().name, notes)();
}

void Desk::adopt(Document document, const fs::path& path, std::string name, Notes notes) {
  notice.clear();
  const int speed = workspace_ ? workspace_->playback.speed : Playback().speed;
  discard(std::exchange(workspace_, std::make_unique<Workspace>(std::move(document), path, std::move(name))));
  workspace_->playback.speed = speed;
  ++opened_;
  picking_.reset();
  if (!path.empty()) recent_.add(path);
  if (notes.empty()) return;

  constexpr std::size_t kMostShown = 6;
  if (notes.size() > kMostShown) {
    notes[kMostShown] = fmt::format("and {} more", notes.size() - kMostShown);
    notes.resize(kMostShown + 1);
  }
  std::string text;
  for (const std::string& note : notes) text += note + "\n";
  question_ = {"How the map was read", std::string(trimmed(text)), {{"OK"}}};
}

void Desk::attempt(const std::string& title, const Action& action) {
  std::string message;
  try {
    return action();
  } catch (const Error& error) {
    message = error.what();
  } catch (const std::bad_alloc&) {
    message = "There is not enough memory for this.";
  }
  if (picking_) {
    picking_->error = message;
  } else {
    question_ = {title, message, {{"OK"}}};
  }
}

void Desk::unless_unsaved(const Action& action) {
  picking_.reset();
  if (!workspace_->editor.modified()) return action();
  question_ = {"Save your changes?",
               fmt::format("{} has changes that are not saved.", workspace_->name()),
               {{"Save", [this, action] { save(action); }}, {"Don't save", action}, {"Cancel"}}};
}

void Desk::answer(std::size_t index) {
  const Action action = std::move(question_->answers[index].action);
  question_.reset();
  if (action) action();
}

void Desk::open(Document document, std::string name) {
  unless_unsaved(
      [this, document = std::move(document), name = std::move(name)] { adopt(document, {}, name, {}); });
}

void Desk::load(const fs::path& path) {
  work_on("Opening " + path_text(path.filename()), "The file was not opened",
          [this, path](Progress& progress) {
            Notes notes;
            Document document = load_document(path, notes, progress);
            return prepared(std::move(document), path, "", notes);
          });
}

Action Desk::prepared(Document document, const fs::path& path, const std::string& name, const Notes& notes) {
  const bool supplied = supply_endpoints(document);
  return [this, ready = std::make_shared<Document>(std::move(document)), path, name, notes, supplied] {
    adopt(std::move(*ready), path, name, notes);
    if (supplied) notice = "The map does not mark both ends, so connected ones were chosen";
  };
}

void Desk::work_on(std::string activity, std::string failure, Job<Action>::Work work) {
  activity_ = std::move(activity);
  failure_ = std::move(failure);
  job_.request(std::move(work));
  // Most maps are ready before a dialog would be worth showing.
  collect_work(Clock::now() + std::chrono::milliseconds(60));
}

void Desk::collect_work(Clock::time_point deadline) {
  const auto result = job_.poll(deadline);
  if (result)
    attempt(failure_, [&] { result->value ? (*result->value)() : throw Error("{}", result->error); });
}

void Desk::collect() {
  collect_work({});
  if (!busy() && !question_ && !picking_) collect_counterexample();
}

void Desk::open(const fs::path& path) {
  unless_unsaved([this, path] { load(path); });
}

void Desk::open_text(const std::string& text) {
  attempt("Nothing was pasted", [&] {
    Notes notes;
    const Document document = read_document("The clipboard", text, notes);
    unless_unsaved([this, document, notes] { prepared(document, {}, "pasted", notes)(); });
  });
}

void Desk::pick(std::string title, const std::function<void(const fs::path&)>& read) {
  picking_ = {std::move(title), false, workspace_->path.parent_path() / "", read};
}

void Desk::picked(const fs::path& path) {
  attempt("", [take = picking_->take, &path] { take(path); });
}

void Desk::pick_and_open() {
  unless_unsaved([this] { pick("Open", [this](const fs::path& path) { load(path); }); });
}

void Desk::collect_counterexample() {
  const auto result = workspace_->studies.hunting.poll({});
  if (!result) return;
  if (!result->value || !result->value->document) {
    question_ = {
        "No counterexample", result->value ? std::string(kNoCounterexample) : result->error, {{"OK"}}};
    return;
  }
  unless_unsaved([this, hunt = *result->value] {
    adopt(*hunt.document, {}, "counterexample", {});
    workspace_->playback.finish();
    notice = hunt.shrunk_from_given ? "Shrunk from your map" : kNotFromYourMap;
  });
}

void Desk::quit() {
  unless_unsaved([this] { has_quit_ = true; });
}

void Desk::save(const Action& then) {
  if (find_format(workspace_->path) == nullptr) return save_as(then);
  save_to(workspace_->path, true, then);
}

void Desk::save_as(const Action& then) {
  fs::path suggestion = workspace_->path.empty() ? to_path(workspace_->name()) : workspace_->path;
  const auto take = [this, then](fs::path path) {
    if (find_format(path) == nullptr) path += all_formats().front().ending;
    std::error_code no_such_file;
    save_to(path, fs::equivalent(path, workspace_->path, no_such_file), then);
  };
  picking_ = {"Save as", true, suggestion.replace_extension(all_formats().front().ending), take};
}

void Desk::save_to(const fs::path& path, bool may_exist, const Action& then) {
  const Format format = format_of(path);
  const std::vector<std::string> lost = losses(workspace_->editor.document(), format);
  const std::string name = path_text(path.filename());
  const Action write = [this, path, name, format, whole = lost.empty(), then] {
    attempt("The file was not saved", [&] {
      write_file(path, format.write(workspace_->editor.document()));
      recent_.add(path);
      picking_.reset();
      notice = "Saved " + name;
      // After a lossy save the document still has what the file lacks, so it stays unsaved.
      if (whole) {
        workspace_->path = path;
        workspace_->editor.mark_saved();
      }
      if (then) then();
    });
  };

  std::error_code unknown;
  const bool replaces = !may_exist && fs::exists(path, unknown);
  if (!lost.empty()) {
    question_ = {
        "Some of this would be lost",
        fmt::format("{} is a {}, which cannot hold {}.{}", name, format.name, listed(lost, "or"),
                    replaces ? " A file of that name exists, and would be replaced." : ""),
        {{"Save as .starstep…", [this, then] { save_as(then); }}, {"Save anyway", write}, {"Cancel"}}};
  } else if (replaces) {
    question_ = {
        "Replace the file?", fmt::format("{} exists already.", name), {{"Replace", write}, {"Cancel"}}};
  } else {
    write();
  }
}

}  // namespace starstep
