// Finds why the open list gave a node that was not its cheapest.
#include <algorithm>

#include "base/text.hpp"
#include "watch/lines/expressions.hpp"
#include "watch/lines/inquiry.hpp"

namespace starstep::lines {
namespace {

/// A pop, and the open node that should have come first.
struct Disorder {
  const Inquiry& inquiry;
  const Trail& trail;
  EventId pop;
  EventId taken;   ///< The last push or update of the node that was taken.
  EventId passed;  ///< The last push or update of the node that was passed over.
  double taken_f;
  double passed_f;

  /// "took A (f = 9) before B (f = 7)".
  std::string words() const {
    return fmt::format("took {} (f = {}) before {} (f = {})", inquiry.name(trail.state_of(taken)),
                       format_cost(taken_f), inquiry.name(trail.state_of(passed)), format_cost(passed_f));
  }
  const SourceLine& pop_line() const { return trail.event(pop).where; }
};

std::string_view method_of(const Inquiry& inquiry, const Change* change) {
  return change != nullptr && change->method != Datum::None ? inquiry.data().text(change->method)
                                                            : std::string_view();
}

/// The event that last put an entry for this event's state into the open list.
std::optional<EventId> entry_for(const Inquiry& inquiry, EventId id) {
  std::optional<EventId> push = id;
  while (push && inquiry.change_of(*push) == nullptr)
    push = inquiry.last_push(inquiry.trail.state_of(id), *push);
  return push;
}

/// Whether the open list is a heap or a queue of the library, which compares whole entries.
bool compares_entries(const Inquiry& inquiry, EventId pop) {
  const std::string_view method = method_of(inquiry, inquiry.change_of(pop));
  return method.starts_with("heap") || method.starts_with("get");
}

/// Whether the beat belongs to a statement that calls one of these.
bool calls(const Trail& trail, Tick tick, std::initializer_list<std::string_view> names) {
  const Site& site = trail.tape.site_at(tick);
  const bool is_whole = site.role == SiteRole::Statement || site.role == SiteRole::Variable ||
                        site.role == SiteRole::Stored || site.role == SiteRole::Return;
  return is_whole && std::ranges::any_of(names, [&](std::string_view name) {
           return mentions(site.text, fmt::format("{}(", name));
         });
}

/// The beats since the pop before this one.
Stretch since_last_pop(const Disorder& disorder) {
  const std::optional<EventId> earlier = disorder.trail.pop_of(disorder.pop - 1);
  return {earlier ? disorder.trail.event(*earlier).tick : disorder.trail.search.begin,
          disorder.trail.event(disorder.pop).tick};
}

/// A call of `sort`, `sorted` or `heapify` on the open list.
bool reorders(const Disorder& disorder, Tick tick) {
  const Change* const change = disorder.inquiry.change_of(disorder.pop);
  const std::string& list =
      change != nullptr ? disorder.trail.tape.site_at(change->tick).name : disorder.inquiry.roles().open_list;
  return calls(disorder.trail, tick, {"sort", "sorted", "heapify"}) &&
         mentions(disorder.trail.tape.site_at(tick).text, list);
}

std::optional<Pointer> ignored_priority(const Disorder& disorder) {
  const Inquiry& inquiry = disorder.inquiry;
  for (const EventId id : {disorder.passed, disorder.taken}) {
    const Change* const change = inquiry.change_of(id);
    if (method_of(inquiry, change) != "put" || !inquiry.data().number(change->extra)) continue;
    return Pointer{
        disorder.trail.line(change->tick),
        fmt::format("`put(item, priority)` ignores the priority, since the second argument of `put` is "
                    "`block`. {} held "
                    "only {}, without its {}. Put one tuple, `(priority, item)`.",
                    inquiry.open_list(), inquiry.name(change->entry), inquiry.name(change->extra))};
  }
  return std::nullopt;
}

/// A list that is a heap to only one of its pushes and its pops.
std::optional<Pointer> broken_heap(const Disorder& disorder) {
  const Inquiry& inquiry = disorder.inquiry;
  const Change* const removal = inquiry.change_of(disorder.pop);
  const std::string_view takes = method_of(inquiry, removal);
  if (removal == nullptr ||
      since_last_pop(disorder).first([&](Tick tick) { return reorders(disorder, tick); }))
    return std::nullopt;
  const std::optional<EventId> entry = entry_for(inquiry, disorder.passed);
  if (takes == "pop" && entry && method_of(inquiry, inquiry.change_of(*entry)) == "heappush") {
    const SourceLine line = disorder.trail.line(removal->tick);
    return Pointer{
        line,
        fmt::format(
            "{} is filled by `heappush`, but this `pop` does not keep it a heap, as `heappop` would. It {}.",
            inquiry.open_list(), disorder.words())};
  }
  if (takes != "heappop") return std::nullopt;
  const std::vector<Change>& changes = disorder.trail.tape.changes;
  const Tick first_pop = disorder.trail.event(1).tick;
  for (auto change = changes.begin() + (removal - changes.data());
       change != changes.begin() && (--change)->tick > first_pop;) {
    const std::string_view method = method_of(inquiry, &*change);
    if (change->collection != removal->collection || method.starts_with("heap")) continue;
    if (Stretch{change->tick, removal->tick}.first([&](Tick tick) { return reorders(disorder, tick); }))
      break;
    const SourceLine line = disorder.trail.line(change->tick);
    return Pointer{
        line,
        fmt::format(
            "{} changed {} without keeping it a heap, and no `heapify` followed. Then `heappop` in {} {}.",
            method.empty() ? "This line" : "This " + code(method), inquiry.open_list(),
            line_words(disorder.trail.line(removal->tick), line), disorder.words())};
  }
  return std::nullopt;
}

/// Says what a number in an entry is, if it is the g or the h of that entry's event.
std::string role_words(const Inquiry& inquiry, EventId id, double number) {
  const SeenEvent& event = inquiry.trail.event(id);
  if (is_near(event.g, number) != is_near(event.h, number))
    return is_near(event.g, number) ? "its g" : "its h";
  return event.g && event.h && number < 0 && is_near(*event.g + *event.h, -number) ? "minus its f" : "";
}

/// An entry that is compared as a whole, and does not begin with its f.
std::optional<Pointer> wrong_first_item(const Disorder& disorder) {
  const Inquiry& inquiry = disorder.inquiry;
  const Trail& trail = disorder.trail;
  const Data& data = inquiry.data();
  for (const EventId id : {disorder.passed, disorder.taken}) {
    const SeenEvent& event = trail.event(id);
    const Change* const change = inquiry.change_of(id);
    if (change == nullptr || !event.g || !event.h || event.parent == kNoState ||
        data.kind(change->entry) == DatumKind::Record)
      continue;
    const double f = *event.g + *event.h;
    const bool is_tuple =
        data.kind(change->entry) == DatumKind::Sequence && change->entry != trail.state_of(id);
    const std::optional<double> first =
        is_tuple ? data.number(data.items(change->entry).front()) : std::nullopt;
    if (is_near(first, f) || (is_tuple && data.kind(data.items(change->entry).front()) == DatumKind::Record))
      continue;
    // If the queue's own method was given f, it is that method which loses it.
    const SiteId method = trail.function_of(trail.site(change->tick));
    const Stretch call{inquiry.turns.of_push(id).beats.begin, change->tick};
    const bool was_given_f = method != inquiry.roles().search && call.last([&](Tick tick) {
      return trail.role(tick) == SiteRole::Parameter && trail.function_of(trail.site(tick)) == method &&
             is_near(trail.number(tick), f);
    });
    const std::string role = first ? role_words(inquiry, id, *first) : "";
    return Pointer{
        was_given_f ? trail.line(change->tick) : event.where,
        is_tuple
            ? fmt::format(
                  "{} is ordered by the first item of each entry. In {} that is {}, and not its f, {}.",
                  inquiry.open_list(), inquiry.name(change->entry),
                  role.empty() ? inquiry.name(data.items(change->entry).front()) : role, format_cost(f))
            : fmt::format(
                  "This line put only {} into {}, without its f, {}, so the entries are not ordered by f.",
                  inquiry.name(change->entry), inquiry.open_list(), format_cost(f))};
  }
  return std::nullopt;
}

/// A g that was lowered while the node waited, with no new entry for it.
std::optional<Pointer> stale_entry(const Disorder& disorder, EventId update) {
  const Inquiry& inquiry = disorder.inquiry;
  const Trail& trail = disorder.trail;
  const SeenEvent& event = trail.event(update);
  const std::optional<EventId> entry = entry_for(inquiry, update);
  if (!entry || entry == update || !event.g || !trail.event(*entry).g) return std::nullopt;
  const Turn turn = inquiry.turns.of_push(update);
  const std::optional<double> h = event.h ? event.h : trail.event(*entry).h;
  const std::optional<Tick> new_f = turn.beats.last([&](Tick tick) {
    return h && trail.role(tick) == SiteRole::Stored && is_near(trail.number(tick), *event.g + *h);
  });
  const Data& data = inquiry.data();
  const Datum held = inquiry.change_of(*entry)->entry;
  const bool has_own_key = data.kind(held) == DatumKind::Sequence && held != trail.state_of(update) &&
                           data.number(data.items(held).front());
  const std::string own = inquiry.name(trail.state_of(update));
  const std::string lowered = fmt::format("lowered the g of {} from {} to {}", own,
                                          format_cost(*trail.event(*entry).g), format_cost(*event.g));
  const bool is_reordered = Stretch{event.tick, trail.event(disorder.pop).tick}
                                .first([&](Tick tick) { return reorders(disorder, tick); })
                                .has_value();
  const bool is_heap = compares_entries(inquiry, disorder.pop);
  // A program that works out f whenever it needs it has no f to renew.
  const auto is_old_f = [&](Datum value) {
    return h && is_near(data.number(value), *trail.event(*entry).g + *h);
  };
  const bool keeps_f =
      (data.kind(held) == DatumKind::Record && std::ranges::any_of(data.items(held), is_old_f)) ||
      inquiry.turns.of_push(*entry).beats.first(
          [&](Tick tick) { return trail.role(tick) == SiteRole::Stored && is_old_f(trail.value(tick)); });
  if (is_heap && !has_own_key && !is_reordered && (new_f || !keeps_f)) {
    const SourceLine line = new_f ? trail.line(*new_f) : event.where;
    return Pointer{line, fmt::format("This line {} while {} was in {}. A heap does not move an entry that "
                                     "changes in place, and no `heapify` or new entry followed.",
                                     new_f ? fmt::format("lowered {} to {}",
                                                         code(trail[trail.tape.site_at(*new_f).parent].text),
                                                         format_cost(*event.g + *h))
                                           : lowered,
                                     new_f ? own : "it", inquiry.open_list())};
  }
  if (!has_own_key && (new_f || !keeps_f)) return std::nullopt;
  const std::string kept =
      has_own_key ? fmt::format("its entry in {} kept the priority {}", inquiry.open_list(),
                                inquiry.name(data.items(held).front()))
                  : fmt::format("no line stored its new f{}", h ? ", " + format_cost(*event.g + *h) : "");
  const std::optional<Decision> test =
      inquiry.dropping.in({turn.state, turn.site, {event.tick, turn.beats.end}});
  if (!test || !has_own_key) return Pointer{event.where, fmt::format("This line {}, but {}.", lowered, kept)};
  Pointer pointer = blame(trail, *test, turn.beats.begin, fmt::format("{} was not pushed again", own));
  pointer.sentence +=
      fmt::format(" The search had {} in {}, but {}.", lowered, line_words(event.where, pointer.where), kept);
  return pointer;
}

std::optional<Pointer> stale_key(const Disorder& disorder) {
  const Inquiry& inquiry = disorder.inquiry;
  const Trail& trail = disorder.trail;
  if (const std::optional<EventId> entry = entry_for(inquiry, disorder.passed);
      entry && entry != disorder.passed) {
    // Under its old g the node would rightly have waited.
    const double saved = trail.event(*entry).g.value_or(0) - trail.event(disorder.passed).g.value_or(0);
    if (disorder.passed_f + saved >= disorder.taken_f - 1e-9) return stale_entry(disorder, disorder.passed);
  }
  return std::nullopt;
}

/// Any key that was changed in place may have put a heap out of order.
std::optional<Pointer> other_key_in_place(const Disorder& disorder) {
  const Change* const entry = disorder.inquiry.change_of(*entry_for(disorder.inquiry, disorder.passed));
  if (disorder.inquiry.data().kind(entry->entry) != DatumKind::Record) return std::nullopt;
  for (EventId id = disorder.pop; id-- > 0;) {
    if (disorder.trail.event(id).act == Act::Update && disorder.inquiry.change_of(id) == nullptr)
      return stale_entry(disorder, id);
  }
  return std::nullopt;
}

/// The last Return of the method by which Python compares the objects in the open list.
std::optional<SiteId> comparison_of(const Inquiry& inquiry, Datum entry) {
  const Trail& trail = inquiry.trail;
  const Data& data = inquiry.data();
  if (data.kind(entry) == DatumKind::Sequence && !data.items(entry).empty())
    entry = data.items(entry).front();
  if (data.kind(entry) != DatumKind::Record) return std::nullopt;
  std::optional<SiteId> found;
  for (SiteId id = 0; id < trail.tape.sites.size(); ++id) {
    if (trail[id].role != SiteRole::Return || trail[id].text.empty() ||
        trail[trail.function_of(id)].name != "__lt__")
      continue;
    if (trail.class_around(trail.line_of(id)) == data.text(entry) && !found) found = id;
  }
  return found;
}

/// A `__lt__` that does not put the lower f first.
std::optional<Pointer> wrong_comparison(const Disorder& disorder) {
  const Inquiry& inquiry = disorder.inquiry;
  const Trail& trail = disorder.trail;
  const std::optional<EventId> entry = entry_for(inquiry, disorder.passed);
  const std::optional<SiteId> comparison =
      entry ? comparison_of(inquiry, inquiry.change_of(*entry)->entry) : std::nullopt;
  if (!comparison) return std::nullopt;
  const SourceLine line = trail.line_of(*comparison);
  return Pointer{line, fmt::format("{} is ordered by this `__lt__`, with {}, and it {}.", inquiry.open_list(),
                                   code(trail[*comparison].text), disorder.words())};
}

/// Blames a call such as `min` or `sort`. Without a key, that call leaves the order to the entries
/// themselves.
Pointer wrong_key(const Disorder& disorder, const SourceLine& line, std::string_view call,
                  std::string sentence) {
  const Inquiry& inquiry = disorder.inquiry;
  const std::optional<EventId> entry = entry_for(inquiry, disorder.taken);
  const bool is_plain =
      (mentions(call, "min") || mentions(call, "sort") || mentions(call, "sorted")) &&
      !mentions(call, "key") && !mentions(call, "reverse") && !mentions(call, "for") &&
      (mentions(call, fmt::format("({})", inquiry.roles().open_list)) || mentions(call, ".sort()"));
  if (!entry || !is_plain) return {line, std::move(sentence)};
  if (std::optional<Pointer> comparison = wrong_comparison(disorder)) return *comparison;
  return {line, fmt::format("{} With no `key`, it compares the entries as they are, such as {}.", sentence,
                            inquiry.data().shown(inquiry.change_of(*entry)->entry, 40))};
}

/// A call of `min` or the like, or a loop, that looked through the open list for the node to take.
std::optional<Pointer> wrong_scan(const Disorder& disorder) {
  const Trail& trail = disorder.trail;
  const Change* const removal = disorder.inquiry.change_of(disorder.pop);
  const SiteId remover = removal != nullptr ? trail.function_of(trail.site(removal->tick)) : kNoSite;
  const Stretch choice = trail.choice(disorder.pop);
  // A call in the line of the pop ends only after the pop.
  const Stretch statements{choice.begin, std::min(choice.end + 1, trail.whole().end)};
  const std::optional<Tick> picked = statements.first([&](Tick tick) {
    const SiteId function = trail.function_of(trail.site(tick));
    const bool is_of_list = mentions(trail.tape.site_at(tick).text, disorder.inquiry.roles().open_list);
    return calls(trail, tick, {"min", "max", "argmin", "argmax", "nsmallest"}) &&
           (is_of_list || function == remover || function == disorder.inquiry.roles().search);
  });
  if (picked) {
    const std::string& call = trail.tape.site_at(*picked).text;
    return wrong_key(disorder, trail.line(*picked), call,
                     fmt::format("{} {}.", code(call), disorder.words()));
  }
  const std::optional<Tick> test = choice.last([&](Tick tick) {
    const SiteId loop = trail.is_branch(tick) ? trail.loop_of(trail.site(tick)) : kNoSite;
    return loop != kNoSite && loop != disorder.inquiry.roles().loop &&
           trail.expression_of(trail.site(tick)).find_first_of("<>") != std::string_view::npos;
  });
  if (!test) return std::nullopt;
  return Pointer{trail.line(*test),
                 fmt::format("The loop around this test compares by {}, and the search {}.",
                             code(trail.expression_of(trail.site(*test))), disorder.words())};
}

/// A list from one end of which the node is taken, and which is not in the order of f.
std::optional<Pointer> unsorted_list(const Disorder& disorder) {
  const Inquiry& inquiry = disorder.inquiry;
  const Trail& trail = disorder.trail;
  const Change* const removal = inquiry.change_of(disorder.pop);
  if (removal == nullptr) return std::nullopt;
  const SourceLine line = trail.line(removal->tick);
  if (const std::optional<Tick> sort =
          since_last_pop(disorder).last([&](Tick tick) { return reorders(disorder, tick); })) {
    const Site& site = trail.tape.site_at(*sort);
    const SourceLine sorted = trail.line(*sort);
    if (site.role == SiteRole::Statement && called_in(site.text) == "sorted")
      return Pointer{
          sorted,
          fmt::format(
              "`sorted` returns a new list, which is thrown away here, and leaves {} as it was. Then {} {}.",
              inquiry.open_list(), line_words(line, sorted), disorder.words())};
    if (mentions(trail.source_of(line), ".pop()") && !mentions(site.text, "reverse") &&
        !mentions(site.text, "-") && !mentions(site.text, "heapify"))
      return Pointer{
          line, fmt::format("`pop()` takes the last entry, and the sort in {} puts the highest last. It {}.",
                            line_words(sorted, line), disorder.words())};
    return wrong_key(
        disorder, sorted, site.text,
        fmt::format("After {}, {} {}.", code(site.text), line_words(line, sorted), disorder.words()));
  }
  const std::optional<EventId> entry = entry_for(inquiry, disorder.passed);
  const std::string_view adds = entry ? method_of(inquiry, inquiry.change_of(*entry)) : "";
  if (adds == "insert" || adds.starts_with("insort")) {
    const SourceLine inserted = trail.line(inquiry.change_of(*entry)->tick);
    return Pointer{inserted, fmt::format("This line chose each entry's place in {}, and then {} {}.",
                                         inquiry.open_list(), line_words(line, inserted), disorder.words())};
  }
  // Code of the program's own may keep the list in order, as a heap that is written by hand does.
  const std::string& list = trail.tape.site_at(removal->tick).name;
  const bool may_be_ordered =
      since_last_pop(disorder)
          .first([&](Tick tick) {
            const Site& site = trail.tape.site_at(tick);
            return (site.role == SiteRole::Store && site.name == list + "[]") ||
                   calls(trail, tick, {"sort", "sorted"}) ||
                   (tick > trail.choice(disorder.pop).begin && site.role == SiteRole::Loop);
          })
          .has_value();
  return Pointer{
      line, fmt::format("This line {}.{}", disorder.words(),
                        may_be_ordered
                            ? ""
                            : fmt::format(" Nothing sorted {} before it, or looked there for the lowest f.",
                                          inquiry.open_list()))};
}

/// A queue of the library that keeps no order of priority.
std::optional<Pointer> plain_queue(const Disorder& disorder) {
  const Inquiry& inquiry = disorder.inquiry;
  if (!method_of(inquiry, inquiry.change_of(disorder.pop)).starts_with("get")) return std::nullopt;
  const std::string& list = disorder.trail.tape.site_at(inquiry.change_of(disorder.pop)->tick).name;
  for (SiteId id = 0; id < disorder.trail.tape.sites.size(); ++id) {
    const Site& site = disorder.trail[id];
    const bool makes_it = site.role == SiteRole::Variable
                              ? site.name == list && disorder.trail.is_inside(inquiry.roles().loop,
                                                                              disorder.trail.function_of(id))
                              : site.role == SiteRole::Stored && disorder.trail[site.parent].text == list;
    const std::string_view kind = called_in(site.text);
    if (makes_it && (kind == "Queue" || kind == "SimpleQueue" || kind == "LifoQueue"))
      return Pointer{disorder.trail.line_of(id),
                     fmt::format("A {} gives its {} entry, whatever its priority, so it {}.", code(kind),
                                 kind == "LifoQueue" ? "newest" : "oldest", disorder.words())};
  }
  return std::nullopt;
}

}  // namespace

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
  const Disorder disorder{inquiry,
                          inquiry.trail,
                          *inquiry.pop,
                          *taken,
                          *passed,
                          record.row(record.taken(step)).f,
                          record.row(lowest).f};

  using Suspect = std::optional<Pointer> (*)(const Disorder&);
  const bool has_entry = entry_for(inquiry, *passed).has_value();
  std::vector<Suspect> suspects{stale_key, broken_heap, wrong_scan, unsorted_list};
  if (has_entry && compares_entries(inquiry, *inquiry.pop))
    suspects = {plain_queue, ignored_priority,   wrong_first_item, stale_key,
                broken_heap, other_key_in_place, wrong_comparison};
  for (const Suspect suspect : suspects) {
    if (std::optional<Pointer> pointer = suspect(disorder)) return pointer;
  }
  return Pointer{disorder.pop_line(), fmt::format("This line {}.", disorder.words())};
}

std::optional<Pointer> order_of_ties(const Inquiry& inquiry) {
  const Trail& trail = inquiry.trail;
  const std::optional<EventId> pop = inquiry.pop ? inquiry.pop : inquiry.last_pop();
  const std::optional<EventId> push = pop ? inquiry.last_push(trail.state_of(*pop), *pop) : std::nullopt;
  const std::optional<EventId> entry = push ? entry_for(inquiry, *push) : std::nullopt;
  if (!entry) return std::nullopt;
  if (!compares_entries(inquiry, *pop))
    return Pointer{trail.event(*pop).where,
                   "Among nodes of equal f, the choice that ends in this line decides."};
  const Change& change = *inquiry.change_of(*entry);
  if (const std::optional<SiteId> comparison = comparison_of(inquiry, change.entry))
    return Pointer{
        trail.line_of(*comparison),
        fmt::format("This `__lt__` orders {}, and so decides among nodes of equal f.", inquiry.open_list())};
  if (inquiry.data().kind(change.entry) != DatumKind::Sequence) return Pointer{trail.event(*entry).where};
  return Pointer{trail.line(change.tick),
                 fmt::format("Among entries of equal f, such as {}, the items after the first decide.",
                             inquiry.name(change.entry))};
}

}  // namespace starstep::lines
