// Cuts a step into turns. A turn is one round of a loop, or one call, that deals with one neighbor.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "watch/lines/trail.hpp"

namespace starstep::lines {

/// A neighbor may have several turns in one step, as when one loop lists the neighbors and another pushes
/// them.
struct Turn {
  Datum state{};
  SiteId site = kNoSite;  ///< Its Loop or its Function.
  Stretch beats{};
};

/// Learns from a search's first pushes which variables hold the neighbor, and so can tell the turns of
/// neighbors that were never pushed.
class Turns {
 public:
  explicit Turns(const Trail& trail);

  /// The turns of a pop's step, in the order in which they end.
  std::vector<Turn> of_step(EventId pop) const;
  /// The turn in which a push or an update was made. Without one, the beats since the event before it.
  Turn of_push(EventId push, const std::vector<Turn>& of_its_step) const;
  Turn of_push(EventId push) const;

 private:
  /// One variable, or two with a number each, that holds the neighbor or its offset from the current state.
  struct Carrier {
    bool is_offset = false;
    bool is_swapped = false;
    SiteId last = kNoSite;   ///< The variable, or the one of the two that is assigned last.
    SiteId first = kNoSite;  ///< kNoSite if there is only one.

    auto operator<=>(const Carrier&) const = default;
  };

  std::vector<Carrier> carriers_of(EventId push) const;
  /// The state that the carrier holds once its last variable has been assigned at `tick`.
  std::optional<Datum> carried(const Carrier& carrier, Tick tick, Datum current) const;
  bool is_in_reach(Datum state, Datum current) const;

  const Trail& trail_;
  std::vector<std::vector<Carrier>> carriers_;  ///< By their last variable.
  double reach_ = 0;  ///< If states are pairs of numbers, the most by which any push changes one of them.
};

/// Whether the turn added its neighbor to some collection, or yielded it, after its last test.
bool hands_on(const Trail& trail, const Turn& turn);

/// The last turn of a state. Of those in one loop it is the longest, in which the state got furthest.
const Turn* last_turn_of(Datum state, const std::vector<Turn>& turns);

}  // namespace starstep::lines
