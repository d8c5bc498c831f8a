// Finds what a search last stored in a field of an object, or under a key of a table.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "watch/tape.hpp"

namespace starstep::lines {

/// An index of the Stores that have one key, such as `cost[n] = 3` and `n.g = 3`.
class Stores {
 public:
  Stores(const Tape& tape, Tick begin, Tick end, Progress& progress);

  /// The Stored beat of the last Store before `end` with this shape, as `Site::name` has it, and this key.
  std::optional<Tick> last(std::string_view shape, Datum key, Tick end) const;

 private:
  struct Entry {
    SiteId shape = 0;  ///< The first Store of that shape.
    Datum key{};
    Tick stored = 0;

    auto operator<=>(const Entry&) const = default;
  };

  std::map<std::string_view, SiteId> shapes_;
  std::vector<Entry> entries_;  ///< In order.
};

}  // namespace starstep::lines
