// A trace as JSON Lines: one push, update or pop a line.
#pragma once

#include "io/files.hpp"
#include "trace/trace.hpp"

namespace starstep {

void write_trace(const fs::path& path, const Trace& trace);

}  // namespace starstep
