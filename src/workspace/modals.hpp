// What holds the window until the user has answered it: one thing at a time, with the work that it waits for.
#pragma once

#include <variant>

#include "io/launch.hpp"
#include "workspace/job.hpp"

namespace starstep {

using Action = std::function<void()>;

struct Question {
  struct Answer {
    std::string label;
    Action action{};
    const char* help = "";  ///< Where the label and the question do not say it all.
  };

  std::string title;
  std::string text;
  std::vector<Answer> answers{{"OK"}};  ///< Enter gives the first, and Escape the last.
};

/// Asks for a file. It stays open, with any error, until `take` leads to something else.
struct Picker {
  std::string title;
  bool saving = false;
  std::string suggestion;
  std::function<void(const std::string&)> take;
  std::string hint{};
  std::string error{};
};

/// A map whose reading needed a guess, until the user takes it or leaves it.
struct Preview {
  Launch launch;
  bool asks = false;  ///< Unsaved work has not been asked about yet.
  /// The last that were asked for. They are the import's, unless they failed.
  ImportOptions options = launch.import.options;
  std::string error{};
  std::uint64_t version = 0;  ///< Goes up each time that it is read.

  bool is_wall(const Interpretation::Value& value) const;
  /// The options with one of the import's values turned from wall to floor, or back.
  ImportOptions toggled(const Interpretation::Value& value) const;
};

/// Fields and buttons, which the window draws.
struct Form {
  const char* title;
  float width;  ///< In heights of text.
  std::function<void(bool fresh)> contents;
};

struct Waiting {};

/// The first run of the session's watched program, until it has shown a search. To close this ends the
/// program.
struct Running {};

using Modal = std::variant<std::monostate, Question, Picker, Preview, Form, Waiting, Running>;

/// An answer is ignored once its modal is gone, as when a file was dropped in the same frame.
class Modals {
 public:
  const Modal& current() const { return modal_; }
  template <class Kind>
  Kind* get() {
    return std::get_if<Kind>(&modal_);
  }
  bool any() const { return !std::holds_alternative<std::monostate>(modal_); }
  /// Goes up with each change of modal.
  std::uint64_t serial() const { return serial_; }

  /// In the place of the current one, whose work is cancelled.
  void show(Modal modal);
  void close() { show({}); }
  /// The current one comes back with the answer.
  void ask(Question question);
  void answer(std::size_t index);
  void picked(const std::string& path);
  /// Runs `action`. What it throws is shown in the picker or the preview, or else under `title`.
  void attempt(const std::string& title, const Action& action);
  /// The same for what work in the background has come to.
  void conclude(const std::string& title, const Job<Action>::Result& result);

  /// Does `work` in the background, and then what that returns. The window shows `activity` meanwhile.
  void work_on(std::string activity, std::string failure, Job<Action>::Work work);
  bool busy() const { return job_.busy(); }
  const std::string& activity() const { return activity_; }
  double fraction() const { return job_.fraction(); }
  void cancel_work();
  /// Takes up what the work has come to. Call it each frame.
  void collect(Clock::time_point deadline = {});

 private:
  Modal modal_;
  std::vector<Modal> behind_;  ///< What questions have interrupted.
  std::uint64_t serial_ = 0;
  Job<Action> job_;
  std::string activity_;
  std::string failure_;
};

}  // namespace starstep
