// Decides which list of a graph's nodes is a program's answer. As on a grid, the choice goes by each list's
// label, its ends and its shape, and never by whether it is a right path.
#pragma once

#include "check/request.hpp"

namespace starstep {

/// Returns null if nothing that the program printed could be its answer, and throws if that is not certain.
std::shared_ptr<const PrintedPath> choose_node_answer(const Request& request, Progress& progress);

/// The evidence with its nodes as the request's graph numbers them, which may have been edited since the text
/// was read. Throws if that graph lacks one of them.
std::shared_ptr<const Evidence> evidence_on_graph(const Request& request);

}  // namespace starstep
