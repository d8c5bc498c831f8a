// Keeps a copy of unsaved work, and finds the copies of windows that never quit.
#pragma once

#include "workspace/workspace.hpp"

namespace starstep {

/// A folder with one window's copy. Whoever holds its lock owns it, and a process that dies lets go.
struct KeptWork {
  fs::path folder;
  FileLock lock;

  fs::path document() const { return folder / "work.starstep"; }
  /// The absolute path of the file that it came from, or else the name that it went by.
  fs::path origin() const;
  std::chrono::minutes age() const;
  void remove() const;
};

class Recovery {
 public:
  explicit Recovery(const fs::path& state);

  /// Call it each frame. Returns why the work could not be kept, when that happens.
  std::optional<std::string> follow(Workspace& work);
  /// follow() has more to do.
  bool busy() const { return behind_ || writing_.busy(); }

  /// Removes this window's copy, and takes `next` for its own.
  void replace(std::optional<KeptWork> next);

  /// Newest first. They are no other window's to offer while they are held.
  std::vector<KeptWork> abandoned() const;

 private:
  void write(Workspace& work);

  fs::path folder_;
  std::optional<KeptWork> own_;
  std::shared_ptr<const Grid> kept_grid_;
  Setup kept_setup_;
  bool behind_ = false;
  Clock::time_point began_;
  Clock::time_point rest_until_;
  Job<bool> writing_;
};

}  // namespace starstep
