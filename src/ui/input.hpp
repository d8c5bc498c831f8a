// Mouse and keys, queued and given to Dear ImGui a frame's worth at a time, so that no click is lost
// between frames and all arrive in order. The platform and the tests both feed this.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "scene/shapes.hpp"

namespace starstep {

/// A printable key is its upper-case character, as in Key{'Z'}.
enum class Key : int {
  None = 0,
  Space = ' ',
  Escape = 256,
  Enter,
  Tab,
  Backspace,
  Delete,
  Left,
  Right,
  Up,
  Down,
  Home,
  End,
  F1,
  F5,
  F9,
};

struct Chord {
  Key key = Key::None;
  bool ctrl = false;  ///< Cmd on macOS.
  bool shift = false;

  bool operator==(const Chord&) const = default;
};

/// "Ctrl+Shift+S".
std::string chord_name(Chord chord);

struct MouseMove {
  std::optional<Point> to;  ///< Empty when the pointer leaves the window.
};
struct MouseButton {
  int button;  ///< Left, right, middle.
  bool down;
};
struct MouseWheel {
  float by;
};
struct KeyChange {
  Chord chord;  ///< Key::None when only a modifier changed.
  bool down;
  bool repeat = false;
};
struct Typed {
  char32_t character;
};
using InputEvent = std::variant<MouseMove, MouseButton, MouseWheel, KeyChange, Typed>;

/// What Dear ImGui does not keep of a frame's input.
struct FrameInput {
  std::optional<Chord> pressed;
  std::vector<Point> trail;  ///< Every position of the pointer since the last frame.
};

class InputQueue {
 public:
  void push(const InputEvent& event);
  bool empty() const { return events_.empty(); }
  bool backed_up() const { return events_.size() > 4; }

  /// Call it just before ImGui::NewFrame.
  FrameInput feed();

  /// Keeps input back for the frames that a dialog or a field needs to open and take the keyboard.
  void hold() { held_ = 5; }

 private:
  /// Returns whether the frame can take more.
  bool take(const InputEvent& event, FrameInput& input);

  std::deque<InputEvent> events_;
  std::optional<Point> pointer_;
  unsigned buttons_ = 0;
  int held_ = 0;
};

}  // namespace starstep
