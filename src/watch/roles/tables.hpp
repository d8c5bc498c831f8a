// What a program stores for each state, whether in a dict, in a list of rows or in a field of an object.
#pragma once

#include "watch/roles/steps.hpp"

namespace starstep {

struct TableShape {
  std::vector<SiteId> stores;  ///< Those that are written alike.
  int item = -1;               ///< If what is stored is a tuple, the place in it.
};

struct TableWrite {
  Tick tick = 0;
  StateId state = 0;
  Datum value{};
};

class StateTable {
 public:
  /// Reads the stores up to `end`.
  StateTable(const Steps& steps, const TableShape& shape, Tick end);

  const std::vector<TableWrite>& writes() const { return writes_; }
  /// The write that goes with a push, which may come before or after it in its step. Null if there is none.
  const TableWrite* write_of_push(std::size_t push) const;
  /// The state's last write before this tick, or null.
  const TableWrite* write_before(StateId state, Tick tick) const;

 private:
  const Steps* steps_;
  std::vector<TableWrite> writes_;
  std::vector<std::vector<std::uint32_t>> by_state_;
};

std::vector<TableShape> table_shapes(const Steps& steps, Tick end);

}  // namespace starstep
