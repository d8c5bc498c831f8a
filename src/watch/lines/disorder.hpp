// A pop that passed over a cheaper entry, and the mistakes that may explain it.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "watch/lines/inquiry.hpp"

namespace starstep::lines {

struct Disorder {
  const Inquiry& inquiry;
  EventId pop;
  EventId taken;   ///< The push or the update that gave the taken node its f.
  EventId passed;  ///< The one that gave the lower f, which was passed over.
  double taken_f;
  double passed_f;
  const Trail& trail = inquiry.trail;

  /// "took A (f = 9) before B (f = 7)".
  std::string words() const;
  /// The beats since the pop before this one.
  Stretch since_last_pop() const;
  /// The last call of `sort`, `sorted` or `heapify` on the open list among these beats.
  std::optional<Tick> last_reordering(Stretch beats) const;
};

/// Tries each suspect that fits the kind of the open list. If none explains it, the line is that of the pop.
Pointer cause_of(const Disorder& disorder);

/// The method by which the event changed the open list, such as "heappush". Empty if there is none.
std::string_view method_of(const Inquiry& inquiry, EventId id);
/// Whether the pop is from a heap or a queue of the library, which compares whole entries.
bool compares_entries(const Inquiry& inquiry, EventId pop);
/// The last event up to this one that gave its state an entry in the open list, and did not only change its
/// g.
EventId entry_event(const Inquiry& inquiry, EventId id);
/// The entry that this event put into the open list. For a dict or a table of flags it is the state.
Datum entry_of(const Inquiry& inquiry, EventId id);
/// Whether the site is a statement that calls one of these.
bool calls(const Site& site, std::initializer_list<std::string_view> names);
/// The call of `min` or the like, or the comparison in a loop, that looked through the open list for a pop.
std::optional<Tick> scan_of(const Inquiry& inquiry, EventId pop);
/// The first Return of the `__lt__` by which Python compares this entry, if it is the program's own.
std::optional<SiteId> comparison_of(const Inquiry& inquiry, Datum entry);

using Suspect = std::optional<Pointer>(const Disorder& disorder);
Suspect plain_queue, ignored_priority, wrong_first_item, broken_heap, wrong_comparison;  // heap_order.cpp
Suspect wrong_scan, unsorted_list;                                                       // list_order.cpp
Suspect unsteady_h, stale_key, raised_key, other_key_in_place;                           // stale_keys.cpp

}  // namespace starstep::lines
