// The hooks through which a mode, such as checking or practice, takes part in the workspace.
#pragma once

#include "workspace/live_run.hpp"

namespace starstep {

class Workspace;

class Mode {
 public:
  virtual ~Mode() = default;

  // Each frame the workspace calls these two, before and after it works on the runs.
  virtual void before_runs(Workspace& /*work*/) {}
  virtual void after_runs(Workspace& /*work*/) {}

  /// Whether the first run is that of the user's program. Other runs may then stand beside it.
  virtual bool has_users_run() const { return false; }
  /// What that run is made from. Without an input, the first run is a search like the others.
  virtual std::optional<RunInput> users_input(const Workspace& /*work*/) const { return std::nullopt; }
  /// What is known of the program that made that run. Null if nothing is.
  virtual std::shared_ptr<const ProgramFacts> program_facts() const { return nullptr; }
  /// Whether the report on that run is withheld, because the map has changed since the program ran.
  virtual bool is_stale() const { return false; }

  /// Whether it has work in the background that the runs wait for.
  virtual bool feeds_runs() const { return false; }
  /// Whether it has any work in the background.
  virtual bool busy() const { return feeds_runs(); }
  /// Whether a file that it follows has changed.
  virtual bool file_has_changed() const { return false; }

  /// Whether it holds work that no file does.
  virtual bool is_unsaved() const { return false; }
  virtual void mark_saved() {}
};

class Editing final : public Mode {};

}  // namespace starstep
