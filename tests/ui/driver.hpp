// The whole UI with no window: injects mouse and keys, runs frames, and reads what is on screen.
#pragma once

#include "platform/compat.hpp"
#include "support/support.hpp"
#include "ui/app.hpp"
#include "workspace/files/opening.hpp"

namespace starstep {

class Driver {
 public:
  explicit Driver(Document document, Point screen = {1440, 900}, const UserFolders& folders = {},
                  Browser* browser = nullptr);
  Driver(const Driver&) = delete;
  Driver& operator=(const Driver&) = delete;
  ~Driver();

  App& app() { return *app_; }
  Workspace& work() { return app_->work(); }
  const Setup& setup() { return work().editor.setup(); }
  Step step() { return work().playback.position().step; }
  std::string map();

  void frame();
  /// Runs frames until the input has been taken and the work is done.
  void settle();

  // These queue all their events at once, as when they fall between two frames, and then settle.
  void press(Key key, bool ctrl = false, bool shift = false);
  void type(std::string_view text);
  void point_at(Point point);
  void drag(Point from, Point to, int button = 0);
  void click(Point point, int button = 0) { drag(point, point, button); }
  void click(std::string_view text) { click(box_of(text).center()); }
  /// The second press is `apart` from the first.
  void double_click(Point point, Point apart = {});
  void double_click(std::string_view text) { double_click(box_of(text).center()); }
  void menu(std::string_view name, std::string_view item);
  void choose(std::string_view dropdown, std::string_view item);

  Point at(Cell cell);
  /// On a graph: the middle of a node, of a part, or of a place.
  Point at_node(std::string_view name);
  Point at_part(GraphPart part);
  Point at_place(NodePlace place);
  /// Of the last thing drawn that has exactly this text or name.
  Box box_of(std::string_view text) const;
  /// All text on screen, a piece a line.
  std::string screen() const;
  /// The same, with the place of each piece.
  const std::vector<std::pair<std::string, Box>>& seen() const { return seen_; }
  bool shows(std::string_view part) const { return screen().find(part) != std::string::npos; }

 private:
  std::unique_ptr<App> app_;
  std::vector<std::pair<std::string, Box>> seen_;
};

}  // namespace starstep
