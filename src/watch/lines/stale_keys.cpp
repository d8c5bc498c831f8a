// Finds a g that changed while its node waited, and that the order of the open list did not follow.
#include "base/text.hpp"
#include "watch/lines/disorder.hpp"

namespace starstep::lines {
namespace {

/// The number that an entry was given when it was pushed, and keeps: the first item of a tuple, or its value
/// in a dict.
std::optional<double> fixed_priority(const Inquiry& inquiry, EventId push) {
  const Trail& trail = inquiry.trail;
  const Tick tick = trail.event(push).tick;
  if (inquiry.change_of(push) == nullptr) {
    const std::optional<Tick> stored =
        trail.role(tick) == SiteRole::Store ? trail.part_of_store(tick, SiteRole::Stored) : std::nullopt;
    return stored ? trail.number(*stored) : std::nullopt;
  }
  const Datum entry = entry_of(inquiry, push);
  const bool is_tuple = inquiry.data().kind(entry) == DatumKind::Sequence && entry != trail.state_of(push);
  return is_tuple ? inquiry.data().number(inquiry.data().items(entry).front()) : std::nullopt;
}

std::optional<Tick> store_of(const Trail& trail, Stretch beats, double number) {
  return beats.last(
      [&](Tick tick) { return trail.role(tick) == SiteRole::Stored && is_near(trail.number(tick), number); });
}

/// An update that lowered a g, and made no new entry.
std::optional<Pointer> stale_entry(const Disorder& disorder, EventId update) {
  const Inquiry& inquiry = disorder.inquiry;
  const Trail& trail = disorder.trail;
  const SeenEvent& event = trail.event(update);
  const EventId entry = entry_event(inquiry, update);
  const std::optional<double> old_g = trail.event(entry).g;
  const double h = event.h.value_or(trail.event(entry).h.value_or(0));
  if (!event.g || !(event.g < old_g)) return std::nullopt;
  const std::string own = inquiry.name(trail.state_of(update));
  const std::string lowered =
      fmt::format("lowered the g of {} from {} to {}", own, format_cost(*old_g), format_cost(*event.g));
  const Turn turn = inquiry.turns.of_push(update);

  if (const std::optional<double> priority = fixed_priority(inquiry, entry); is_near(priority, *old_g + h)) {
    const std::string kept =
        fmt::format("its entry in {} kept the priority {}", inquiry.open_list(), format_cost(*priority));
    const std::optional<Decision> test =
        inquiry.dropping.in({turn.state, turn.site, {event.tick, turn.beats.end}});
    if (!test) return Pointer{event.where, fmt::format("This line {}, but {}.", lowered, kept)};
    const SourceLine line = trail.line(test->tick);
    return Pointer{
        line, fmt::format("{}, so {} was not pushed again. The search had {} in {}, but {}.",
                          outcome_words(trail, *test), own, lowered, line_words(event.where, line), kept)};
  }
  const std::optional<Tick> new_f = store_of(trail, turn.beats, *event.g + h);
  // A program that works out f whenever it needs it has no f to renew.
  const std::optional<Tick> old_f = store_of(trail, inquiry.turns.of_push(entry).beats, *old_g + h);
  const auto target_of = [&](Tick stored) -> const Site& { return trail[trail.tape.site_at(stored).parent]; };
  const auto renews_f = [&](Tick tick) {
    return trail.role(tick) == SiteRole::Store && trail.tape.site_at(tick).name == target_of(*old_f).name;
  };
  if (old_f && !new_f && !turn.beats.first(renews_f)) {
    return Pointer{event.where,
                   fmt::format("This line {}, but {} in {} was not set again, so its f stayed {}.", lowered,
                               code(target_of(*old_f).text), line_words(trail.line(*old_f), event.where),
                               format_cost(*old_g + h))};
  }
  if (!compares_entries(inquiry, disorder.pop) ||
      disorder.last_reordering({event.tick, trail.event(disorder.pop).tick}))
    return std::nullopt;
  const std::string what = new_f ? fmt::format("lowered {} to {} while {}", code(target_of(*new_f).text),
                                               format_cost(*event.g + h), own)
                                 : lowered + " while it";
  return Pointer{new_f ? trail.line(*new_f) : event.where,
                 fmt::format("This line {} was in {}. A heap does not move an entry that changes in place, "
                             "and no `heapify` or new entry followed.",
                             what, inquiry.open_list())};
}

}  // namespace

/// An h that differs between two routes to one node can put the dearer route first.
std::optional<Pointer> unsteady_h(const Disorder& disorder) {
  const Trail& trail = disorder.trail;
  for (const EventId id : {disorder.passed, disorder.taken}) {
    const std::optional<EventId> earlier = disorder.inquiry.last_push(trail.state_of(id), id);
    if (earlier && trail.event(id).h && trail.event(*earlier).h &&
        !is_near(trail.event(id).h, trail.event(*earlier).h))
      return h_of_parent(disorder.inquiry, id);
  }
  return std::nullopt;
}

std::optional<Pointer> stale_key(const Disorder& disorder) {
  const Trail& trail = disorder.trail;
  const EventId entry = entry_event(disorder.inquiry, disorder.passed);
  // The old g explains the order only if the node would rightly have waited under it.
  const double saved = trail.event(entry).g.value_or(0) - trail.event(disorder.passed).g.value_or(0);
  return disorder.passed_f + saved >= disorder.taken_f - 1e-9 ? stale_entry(disorder, disorder.passed)
                                                              : std::nullopt;
}

/// A dearer route that overwrote the g of the node that was passed over.
std::optional<Pointer> raised_key(const Disorder& disorder) {
  const Inquiry& inquiry = disorder.inquiry;
  const EventId last = *inquiry.last_push(disorder.trail.state_of(disorder.passed), disorder.pop);
  const std::optional<double> lowest = disorder.trail.event(disorder.passed).g;
  if (inquiry.change_of(last) != nullptr || !lowest || !(disorder.trail.event(last).g > lowest))
    return std::nullopt;
  return replaced_route(inquiry, last, *lowest);
}

/// Any key that was changed in place may have put a heap of objects out of order.
std::optional<Pointer> other_key_in_place(const Disorder& disorder) {
  const Inquiry& inquiry = disorder.inquiry;
  if (inquiry.data().kind(entry_of(inquiry, entry_event(inquiry, disorder.passed))) != DatumKind::Record)
    return std::nullopt;
  for (EventId id = disorder.pop; id-- > 0;) {
    if (disorder.trail.event(id).act == Act::Update && inquiry.change_of(id) == nullptr)
      return stale_entry(disorder, id);
  }
  return std::nullopt;
}

}  // namespace starstep::lines
