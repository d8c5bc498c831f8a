// Tells whether somebody types what starstep reads. A host implements this.
#pragma once

namespace starstep {

/// Whether standard input is a terminal.
bool is_input_typed();

}  // namespace starstep
