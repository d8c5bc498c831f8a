// The way from an entry of an open list to one of its parts, such as `[2].state`.
#pragma once

#include "watch/tape.hpp"

namespace starstep {

/// One step of that way: to an item of a sequence, or to a field of an object.
struct Hop {
  static constexpr int kLast = -1;  ///< The last item of a path, or its last letter if the path is a string.

  int index = 0;
  Datum field = Datum::None;

  bool operator==(const Hop&) const = default;
};
using Part = std::vector<Hop>;

/// Objects on the way are read as they were at `tick`. Nothing if the value has no such part.
std::optional<Datum> part_of(Tape& tape, Datum value, std::span<const Hop> part, Tick tick);
/// Each part of a value that is a few hops away, the value itself first. Neighbors in the list are neighbors
/// in it.
std::vector<Part> parts_in(Tape& tape, Datum value, Tick tick);
/// The value with sequences in the place of its sets and objects. Nothing if some of it was not copied.
std::optional<Datum> plain_value(Tape& tape, Datum value, Tick tick);
/// The plain value of one part, or a sequence of those of several. The first `skipped` hops of each are left
/// out.
std::optional<Datum> value_of_parts(Tape& tape, Datum entry, std::span<const Part> parts, Tick tick,
                                    std::size_t skipped = 0);

}  // namespace starstep
