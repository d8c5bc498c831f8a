// The maps of the MovingAI pathfinding benchmarks.
#pragma once

#include "document/document.hpp"
#include "io/source.hpp"

namespace starstep {

bool is_movingai(const Source& source);
Document read_movingai(const Source& source, Notes& notes);
std::string write_movingai(const Document& document);

}  // namespace starstep
