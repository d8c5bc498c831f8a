// Calls one function of a program on maps, in one process, which is started again if a call ends it.
#pragma once

#include "calls/call_form.hpp"
#include "calls/python.hpp"
#include "watch/spaces/seen.hpp"

namespace starstep {

struct CallWish {
  double seconds = kUsualCallTimeout;
  std::uint32_t beats = 0;  ///< How many are watched before the call is stopped. With 0 it is called plainly.
  bool is_fresh = false;    ///< It gets a process of its own.
  /// A map that it is called on first. What that call leaves behind is then not undone.
  const TestMap* after = nullptr;
};

/// One call, with all that came of it.
struct Call : Response {
  Call(TestMap given, const CallForm& form, Response response);

  /// The value with the Record in the place of an object.
  Datum opened(Datum value) const { return tape.told.record_of(value); }
  /// The node that a state stands for. A cell may be off the map.
  std::optional<Node> node_of(Datum state) const { return placement.node_of(tape.data, state); }
  bool was_stopped() const { return tape.is_full; }
  bool has_returned() const { return !failure && !tape.crash && !was_stopped(); }
  /// The route by which its search reached the goal. Empty if it did not, or was not followed.
  Route seen_route() const;

  TestMap map;
  Placement placement;
  Datum returned{};
  std::optional<Followed> search{};
  Seen seen{};  ///< Of that search.
};

/// Any thread may use it. Calls take turns.
class Caller {
 public:
  /// `opening` has the requests that bring a new process to the function.
  Caller(std::shared_ptr<Launcher> launcher, std::vector<Json> opening)
      : launcher_(std::move(launcher)), opening_(std::move(opening)) {}

  /// Starts a process, and returns what it tells of the function's slots. It may have been given the first
  /// requests already. Throws an Error if it does not come to the function.
  Tape open(Progress& progress, std::unique_ptr<Python> begun = nullptr);
  Call call(const CallForm& form, const TestMap& map, const CallWish& wish, Progress& progress);
  /// Ends the process. The next call starts another.
  void close();

 private:
  std::unique_ptr<Python> started(Progress& progress, Tape* described = nullptr,
                                  std::unique_ptr<Python> begun = nullptr) const;

  std::shared_ptr<Launcher> launcher_;
  std::vector<Json> opening_;
  std::mutex mutex_;
  std::unique_ptr<Python> python_;
};

/// For the example, and for loading the program. Importing a large library takes some seconds.
inline constexpr double kSecondsOfExample = 10;

}  // namespace starstep
