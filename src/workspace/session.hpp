// One window's worth of state that needs no window: the open document, its modal, and the files around it.
#pragma once

#include "platform/browser.hpp"
#include "workspace/checking.hpp"
#include "workspace/files/recent_files.hpp"
#include "workspace/files/recovery.hpp"
#include "workspace/modals.hpp"
#include "workspace/source/watched_program.hpp"

namespace starstep {

class Session {
 public:
  Session(Launch launch, const UserFolders& folders, Browser* in_browser = nullptr);
  Session(const Session&) = delete;  // Its modals point back at it.
  Session& operator=(const Session&) = delete;

  Workspace& workspace() { return *workspace_; }
  const Workspace& workspace() const { return *workspace_; }
  /// Goes up with each document that is opened.
  int opened() const { return opened_; }
  /// Replaces the document, without asking.
  void adopt(Document document, DocumentFile file);
  /// Closes any modal, and runs `action` once unsaved work has been saved or given up. The question begins
  /// with `occasion`.
  void unless_unsaved(const Action& action, std::string_view occasion = "");
  /// Asks for a file to read.
  void pick(std::string title, std::function<void(const std::string&)> take);

  /// Takes up what work in the background has come to, and keeps a copy of unsaved work. Call it each frame.
  /// During a stroke, nothing replaces the document.
  void update(bool in_stroke = false);
  bool busy() const {
    return modals.busy() || recovery.busy() || shrinking.busy() || following.busy() ||
           (watched && (watched->busy() || watched->reruns.busy()));
  }
  /// Opens a counterexample for the focused run, when one has been found.
  void find_counterexample();
  bool would_lose_work() const { return workspace_->modified() && !recovery.has_all(); }
  void quit();
  bool has_quit() const { return has_quit_; }

  Browser* const browser;  ///< Null on a desktop.
  /// It is a frame in someone's page, which can only be stepped.
  bool embedded = false;
  /// The document is the one that the link in the page's address gave.
  bool is_of_address = false;
  Modals modals;
  RecentFiles recent;
  Recovery recovery;
  Job<Action> shrinking;
  Job<Action> following;  ///< Reads the map's file again, during a check.
  FileInfo followed;      ///< As that file was when it began.
  std::optional<WatchedProgram> watched;
  std::string notice;  ///< A line for the status bar.

 private:
  std::optional<Keeping> reason_to_keep() const;

  std::unique_ptr<Workspace> workspace_;
  int opened_ = 0;
  bool has_quit_ = false;
};

}  // namespace starstep
