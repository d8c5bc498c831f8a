// The places from which a call of a search can get its map and its ends: its arguments, the globals that it
// names, and their parts.
#pragma once

#include <algorithm>

#include "io/json.hpp"
#include "watch/tape.hpp"

namespace starstep {

/// Where a variable lies. The numbers are those of watcher/calling.py.
enum class Reach { Argument, OfConstructor, Global };

struct Slot {
  Json place;        ///< The number of its variable, and then each index, key or field on the way to it.
  std::string name;  ///< As the program would write it, such as "self.layout".
  std::string word;  ///< The last name in that, in lower case.
  Datum value{};
  Reach reach{};
  std::size_t end = 0;    ///< Its parts follow it in the list, up to here.
  bool is_taken = false;  ///< It, or what it is a part of, is given a value for each map.
};

class Slots {
 public:
  /// The tape has what `Target.describe` told. Its values are copied into `data`.
  Slots(const Tape& tape, Data& data);

  /// Each slot that is not taken, in order. A slot that `visit` takes hides its parts.
  void for_each_free(const auto& visit) {
    for (Slot& slot : all) {
      if (!slot.is_taken) visit(slot);
    }
  }
  void take(Slot& slot);
  /// Whether the code that the call may run names a global or a field like this.
  bool is_named(std::string_view name) const { return std::ranges::binary_search(names_, name); }
  /// The next slot of the same object or list of arguments, if it is free.
  Slot* sibling_after(const Slot& slot);

  Scope scope;
  std::vector<Slot> all;

 private:
  void add(Slot slot, const Data& data, std::vector<Datum>& objects);

  std::vector<std::string> names_;  ///< The globals and the fields that the code names, in order.
};

/// A value as watcher/values.py reads it. Nothing if it has an object in it.
std::optional<Json> json_of(const Data& data, Datum value);
Json tagged(const char* tag, Json parts);

}  // namespace starstep
