// Where the runs of a comparison stand.
#pragma once

#include "scene/camera.hpp"

namespace starstep {

/// Of a pane's heading, in heights of text.
inline constexpr float kPaneHeading = 1.6F;

struct Panes {
  std::vector<Box> boxes;  ///< Of one size. Where there are several, each begins with its heading.
  double scale = 0;        ///< At which the map fits one.
};

/// In as many columns as show the map largest. Of the camera, only its geometry and text size count.
Panes arrange_panes(Box box, int count, const Grid& grid, Camera camera);
Panes arrange_panes(Box box, int count, const Drawing& drawing, Camera camera);
Panes arrange_panes(Box box, int count, const Subject& subject, Camera camera);

}  // namespace starstep
