// Files that the build puts inside the program, through cmake/embed.cmake.
#pragma once

#include <span>
#include <string_view>

namespace starstep {

struct EmbeddedFile {
  std::string_view name;  ///< Without its ending.
  std::string_view bytes;
};

std::span<const EmbeddedFile> embedded_maps();

std::span<const EmbeddedFile> embedded_watcher();

/// Regular, then bold.
std::span<const EmbeddedFile> embedded_fonts();

}  // namespace starstep
