// A worksheet's table of steps: blank on the handout, and filled in on the key.
#pragma once

#include "figure/page_flow.hpp"

namespace starstep {

/// Up to the snapshot's step. Throws if a row of the key would not fit on a page.
void add_step_table(PageFlow& flow, const Figure& figure, const Snapshot& snapshot);

}  // namespace starstep
