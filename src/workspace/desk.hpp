// Opening, saving and quitting, with the questions that keep work from being lost.
#pragma once

#include <functional>

#include "workspace/recent_files.hpp"
#include "workspace/workspace.hpp"

namespace starstep {

using Action = std::function<void()>;

struct Question {
  struct Answer {
    std::string label;
    Action action{};
  };

  std::string title;
  std::string text;
  std::vector<Answer> answers;  ///< Enter gives the first, and Escape the last.
};

/// A request for the file picker.
struct Picking {
  std::string title;
  bool saving = false;
  fs::path suggestion;
  std::function<void(const fs::path&)> take;
  std::string error{};  ///< Why the last choice failed.
};

class Desk {
 public:
  Desk(Document document, const fs::path& path, const Notes& notes, const fs::path& config);
  Desk(const Desk&) = delete;  // Its questions point back at it.
  Desk& operator=(const Desk&) = delete;

  Workspace& workspace() { return *workspace_; }
  const Workspace& workspace() const { return *workspace_; }
  /// Goes up with each document that is opened.
  int opened() const { return opened_; }
  const RecentFiles& recent() const { return recent_; }

  // Each of these asks about unsaved work first.
  void open(Document document, std::string name);
  void open(const fs::path& path);
  void open_text(const std::string& text);
  void pick_and_open();
  void quit();
  bool has_quit() const { return has_quit_; }

  void save(const Action& then = {});
  void save_as(const Action& then = {});

  /// What the window must show before anything else. A question goes over the picker.
  const std::optional<Question>& question() const { return question_; }
  void answer(std::size_t index);
  const std::optional<Picking>& picking() const { return picking_; }
  /// Asks for a file to read. The picker stays open, with any error, until it is closed.
  void pick(std::string title, const std::function<void(const fs::path&)>& read);
  void picked(const fs::path& path);
  void close_picker() { picking_.reset(); }

  /// Makes a map on another thread, and then does what that returns. The window shows `activity` meanwhile.
  void work_on(std::string activity, std::string failure, Job<Action>::Work work);
  bool busy() const { return job_.busy(); }
  const std::string& activity() const { return activity_; }
  double fraction() const { return job_.fraction(); }
  void cancel_work() { job_.cancel(); }

  /// Takes up what work in the background has come to. Call it each frame.
  void collect();

  /// Runs `action`, and shows an Error that it throws under `title`.
  void attempt(const std::string& title, const Action& action);

  /// A line for the status bar.
  std::string notice;

 private:
  void unless_unsaved(const Action& action);
  void adopt(Document document, const fs::path& path, std::string name, Notes notes);
  void load(const fs::path& path);
  /// For the background: gives a map its endpoints, and returns the action that opens it.
  Action prepared(Document document, const fs::path& path, const std::string& name, const Notes& notes);
  void collect_work(Clock::time_point deadline);
  void collect_counterexample();
  void save_to(const fs::path& path, bool may_exist, const Action& then);

  std::unique_ptr<Workspace> workspace_;
  RecentFiles recent_;
  std::optional<Question> question_;
  std::optional<Picking> picking_;
  Job<Action> job_;
  std::string activity_;
  std::string failure_;
  int opened_ = 0;
  bool has_quit_ = false;
};

}  // namespace starstep
