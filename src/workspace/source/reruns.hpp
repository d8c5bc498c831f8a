// Keeps the check of a watched program up with the open map: after each edit, and after its source is saved,
// the program's function searches that map.
#pragma once

#include "workspace/checking.hpp"
#include "workspace/source/function_caller.hpp"

namespace starstep {

class Reruns {
 public:
  /// The workspace has just begun to check a search of its map. Edits rerun nothing unless that is the
  /// program's whole map, and its states are the map's own nodes.
  void begin(Workspace& work, bool is_example);
  /// Returns whether the map or its ends have changed since the last call. Call it each frame.
  bool notice_edit(Workspace& work);
  /// Calls the function if a call is due, and shows a search that has come. Call it each frame.
  void update(Workspace& work, const std::function<CallOptions()>& options);

  /// The check is of an earlier source, so the function is read anew and called on the open map.
  void call_again();
  /// The same, but it is called only after the next edit, since the whole program runs meanwhile.
  void forget_function();
  void stop();

  bool is_on() const { return open_.has_value(); }
  bool busy() const { return is_due_ || caller_.busy(); }
  bool has_example() const { return example_.has_value(); }
  /// The open map is a failing or an edited one, and not the program's own example.
  bool is_off_example() const { return is_on() && !is_on_example_; }
  /// Why the function has not searched the open map.
  const std::string& error() const { return error_; }

 private:
  void show(Workspace& work, FoundSearch found);

  FunctionCaller caller_;
  std::optional<MapQuestion> example_;
  std::optional<MapQuestion> open_;
  MapQuestion asked_{};
  MapQuestion answered_{};     ///< What the check on show is of.
  std::optional<Setup> seen_;  ///< The rules that the function has shown on that map.
  bool is_on_example_ = true;
  bool is_source_newer_ = false;
  bool is_due_ = false;
  std::string error_;
};

/// What the user has stated about the open check, without the rules that its search has only shown.
Setup stated_rules(const Workspace& work);

}  // namespace starstep
