// A robot's map as ROS keeps it: YAML that names an image, and says which of its shades are occupied.
#pragma once

#include "io/files.hpp"
#include "io/reading.hpp"
#include "io/source.hpp"

namespace starstep {

bool is_ros_map(const Source& source);
/// The image is looked for from `folder`.
Interpretation read_ros_map(const Source& source, const fs::path& folder, const Reading& reading);

}  // namespace starstep
