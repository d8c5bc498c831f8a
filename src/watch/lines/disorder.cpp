#include "watch/lines/disorder.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "watch/lines/expressions.hpp"

namespace starstep::lines {

std::string Disorder::words() const {
  const Datum other = trail.state_of(passed);
  return fmt::format(
      "took {} (f = {}) before {} (f = {})", inquiry.name(trail.state_of(taken)), format_cost(taken_f),
      other == trail.state_of(taken) ? "its own cheaper entry" : inquiry.name(other), format_cost(passed_f));
}

Stretch Disorder::since_last_pop() const {
  const std::optional<EventId> earlier = trail.pop_of(pop - 1);
  // A sort in the line of the pop ends only after the pop.
  return {earlier ? trail.event(*earlier).tick + 2 : trail.search.begin,
          std::min(trail.event(pop).tick + 2, trail.whole().end)};
}

std::optional<Tick> Disorder::last_reordering(Stretch beats) const {
  const Change* const change = inquiry.change_of(pop);
  const std::string& list =
      change != nullptr ? trail.tape.site_at(change->tick).name : inquiry.roles().open_list;
  std::vector<bool> reorders(trail.tape.sites.size());
  for (SiteId id = 0; id < reorders.size(); ++id)
    reorders[id] = calls(trail[id], {"sort", "sorted", "heapify"}) &&
                   (mentions(trail[id].text, list) || mentions(trail[id].text, inquiry.roles().open_list));
  return beats.last([&](Tick tick) { return reorders[trail.site(tick)]; });
}

std::string_view method_of(const Inquiry& inquiry, EventId id) {
  const Change* const change = inquiry.change_of(id);
  return change != nullptr ? inquiry.data().text(change->method) : std::string_view();
}

bool compares_entries(const Inquiry& inquiry, EventId pop) {
  const std::string_view method = method_of(inquiry, pop);
  return method.starts_with("heap") || method.starts_with("get");
}

EventId entry_event(const Inquiry& inquiry, EventId id) {
  const Trail& trail = inquiry.trail;
  const auto is_in_place = [&](EventId update) {
    const SeenEvent& event = trail.event(update);
    return event.act == Act::Update && event.change == kNoChange &&
           trail.tape.site_at(event.tick).name != inquiry.roles().open_list + "[]";
  };
  while (is_in_place(id)) id = inquiry.last_push(trail.state_of(id), id).value_or(0);
  return id;
}

Datum entry_of(const Inquiry& inquiry, EventId id) {
  const Change* const change = inquiry.change_of(id);
  return change != nullptr ? change->entry : inquiry.trail.state_of(id);
}

bool calls(const Site& site, std::initializer_list<std::string_view> names) {
  const bool is_whole = site.role == SiteRole::Statement || site.role == SiteRole::Variable ||
                        site.role == SiteRole::Stored || site.role == SiteRole::Return;
  return is_whole && std::ranges::any_of(names, [&](std::string_view name) {
           return mentions(site.text, fmt::format("{}(", name));
         });
}

std::optional<Tick> scan_of(const Inquiry& inquiry, EventId pop) {
  const Trail& trail = inquiry.trail;
  const Roles& roles = inquiry.roles();
  const Stretch choice = trail.choice(pop);
  const SiteId remover = trail.function_of(trail.site(trail.event(pop).tick));
  // A call in the line of the pop ends only after the pop.
  const std::optional<Tick> call =
      Stretch{choice.begin, std::min(choice.end + 1, trail.whole().end)}.first([&](Tick tick) {
        const Site& site = trail.tape.site_at(tick);
        const SiteId function = trail.function_of(trail.site(tick));
        return calls(site, {"min", "max", "argmin", "argmax", "nsmallest"}) &&
               (function == remover || function == roles.search || mentions(site.text, roles.open_list));
      });
  if (call) return call;
  return choice.first([&](Tick tick) {
    const SiteId loop = trail.is_branch(tick) ? trail.loop_of(trail.site(tick)) : kNoSite;
    return loop != kNoSite && loop != roles.loop &&
           trail.expression_of(trail.site(tick)).find_first_of("<>") != std::string_view::npos;
  });
}

std::optional<SiteId> comparison_of(const Inquiry& inquiry, Datum entry) {
  const Trail& trail = inquiry.trail;
  const Data& data = inquiry.data();
  if (data.kind(entry) == DatumKind::Sequence && !data.items(entry).empty())
    entry = data.items(entry).front();
  for (SiteId id = 0; data.kind(entry) == DatumKind::Record && id < trail.tape.sites.size(); ++id) {
    if (trail[id].role == SiteRole::Return && !trail[id].text.empty() &&
        trail[trail.function_of(id)].name == "__lt__" &&
        trail.class_around(trail.line_of(id)) == data.text(entry))
      return id;
  }
  return std::nullopt;
}

Pointer cause_of(const Disorder& disorder) {
  const std::vector<Suspect*> suspects =
      compares_entries(disorder.inquiry, disorder.pop)
          ? std::vector{plain_queue, ignored_priority, wrong_first_item,   unsteady_h,      raised_key,
                        stale_key,   broken_heap,      other_key_in_place, wrong_comparison}
          : std::vector{unsteady_h, raised_key, stale_key, broken_heap, wrong_scan, unsorted_list};
  for (Suspect* const suspect : suspects) {
    if (std::optional<Pointer> pointer = suspect(disorder)) return *pointer;
  }
  return {disorder.trail.event(disorder.pop).where, fmt::format("This line {}.", disorder.words())};
}

std::optional<Pointer> wrong_order(const Inquiry& inquiry) {
  if (!inquiry.pop || !inquiry.state) return std::nullopt;
  const Record& record = inquiry.report.run->record();
  const Step step = *inquiry.finding.step;
  PushId lowest = kNoPush;
  record.for_each_waiting(step, record.first_push(step), Role::Open, [&](PushId id, auto&&...) {
    if (lowest == kNoPush || record.row(id).f < record.row(lowest).f) lowest = id;
  });
  if (lowest == kNoPush) return std::nullopt;
  // The record keeps a node's cheapest route, and so must these.
  const auto event_of = [&](PushId id) {
    std::optional<EventId> push = inquiry.last_push(inquiry.state_at(record.node(id)), *inquiry.pop);
    for (std::optional<EventId> earlier = push; earlier;
         earlier = inquiry.last_push(inquiry.trail.state_of(*earlier), *earlier)) {
      if (is_near(inquiry.trail.event(*earlier).g, record.row(id).g)) return earlier;
    }
    return push;
  };
  const std::optional<EventId> taken = event_of(record.taken(step));
  const std::optional<EventId> passed = event_of(lowest);
  if (!taken || !passed) return std::nullopt;
  return cause_of(
      {inquiry, *inquiry.pop, *taken, *passed, record.row(record.taken(step)).f, record.row(lowest).f});
}

std::optional<Pointer> order_of_ties(const Inquiry& inquiry) {
  const Trail& trail = inquiry.trail;
  const std::optional<EventId> pop = inquiry.pop ? inquiry.pop : inquiry.last_pop();
  const std::optional<EventId> push = pop ? inquiry.last_push(trail.state_of(*pop), *pop) : std::nullopt;
  if (!push) return std::nullopt;
  if (!compares_entries(inquiry, *pop)) {
    std::optional<Tick> chooser = scan_of(inquiry, *pop);
    const Disorder tie{inquiry, *pop, *push, *push, 0, 0};
    if (!chooser) chooser = tie.last_reordering(tie.since_last_pop());
    return Pointer{chooser ? trail.line(*chooser) : trail.event(*pop).where,
                   "This line chooses among the nodes of equal f."};
  }
  const EventId entry = entry_event(inquiry, *push);
  const Datum held = entry_of(inquiry, entry);
  if (const std::optional<SiteId> comparison = comparison_of(inquiry, held))
    return Pointer{trail.line_of(*comparison),
                   fmt::format("This `__lt__` orders {}, and so chooses among the nodes of equal f.",
                               inquiry.open_list())};
  const std::span items = inquiry.data().items(held);
  if (inquiry.data().kind(held) != DatumKind::Sequence || items.size() < 2)
    return Pointer{trail.event(entry).where};
  return Pointer{
      trail.line(trail.event(entry).tick),
      fmt::format(
          "Among entries of equal priority, the second item decides. For {}, this line made that {}.",
          inquiry.name(trail.state_of(entry)),
          items[1] == trail.state_of(entry) ? "the state itself" : inquiry.data().shown(items[1], 30))};
}

}  // namespace starstep::lines
