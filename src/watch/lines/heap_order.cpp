// Finds why a heap or a queue of the library gave an entry that was not its cheapest.
#include <algorithm>

#include "base/text.hpp"
#include "watch/lines/disorder.hpp"
#include "watch/lines/expressions.hpp"

namespace starstep::lines {
namespace {

/// Says what a number in an entry is, if it is the g or the h of that entry's event.
std::string role_words(const Inquiry& inquiry, EventId id, double number) {
  const SeenEvent& event = inquiry.trail.event(id);
  if (is_near(event.g, number) != is_near(event.h, number))
    return is_near(event.g, number) ? "its g" : "its h";
  return event.g && event.h && number < 0 && is_near(*event.g + *event.h, -number) ? "minus that" : "";
}

/// Whether a `__lt__` begins by comparing a field that holds the f of this event, the lower first.
bool compares_f(const Inquiry& inquiry, std::string_view comparison, EventId push) {
  const std::vector<std::string_view> sides = pieces_of(comparison, "<");
  const std::vector<std::string_view> left = pieces_of(pieces_of(bare(sides.front()), ",").front(), ".");
  const SeenEvent& event = inquiry.trail.event(push);
  if (sides.size() != 2 || left.size() != 2 || left.front() != "self" || !event.g || !event.h) return false;
  const std::optional<Datum> field = inquiry.data().field(entry_of(inquiry, push), left.back());
  return field && is_near(inquiry.data().number(*field), *event.g + *event.h);
}

}  // namespace

/// A queue that keeps no order of priority.
std::optional<Pointer> plain_queue(const Disorder& disorder) {
  const Inquiry& inquiry = disorder.inquiry;
  const Trail& trail = disorder.trail;
  if (!method_of(inquiry, disorder.pop).starts_with("get")) return std::nullopt;
  const SiteId removal = trail.site(inquiry.change_of(disorder.pop)->tick);
  for (SiteId id = 0; id < trail.tape.sites.size(); ++id) {
    const Site& site = trail[id];
    const bool makes_it =
        site.role == SiteRole::Variable
            ? site.name == trail[removal].name && trail.is_inside(removal, trail.function_of(id))
            : site.role == SiteRole::Stored && trail[site.parent].text == trail[removal].name;
    const std::string_view kind = makes_it ? called_in(site.text) : "";
    if (kind == "Queue" || kind == "SimpleQueue" || kind == "LifoQueue")
      return Pointer{trail.line_of(id),
                     fmt::format("A {} gives its {} entry, whatever its priority, so the search {}.",
                                 code(kind), kind == "LifoQueue" ? "newest" : "oldest", disorder.words())};
  }
  return std::nullopt;
}

std::optional<Pointer> ignored_priority(const Disorder& disorder) {
  const Inquiry& inquiry = disorder.inquiry;
  for (const EventId id : {disorder.passed, disorder.taken}) {
    const Change* const change = inquiry.change_of(id);
    if (method_of(inquiry, id) != "put" || !inquiry.data().number(change->extra)) continue;
    return Pointer{
        disorder.trail.line(change->tick),
        fmt::format("`put(item, priority)` ignores the priority, since the second argument of `put` is "
                    "`block`. {} held only {}, without its {}. Put one tuple, `(priority, item)`.",
                    inquiry.open_list(), inquiry.name(change->entry),
                    format_cost(*inquiry.data().number(change->extra)))};
  }
  return std::nullopt;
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
                  "{} is ordered by the first item of each entry. In {} that is not its f, {}, but {}.",
                  inquiry.open_list(), inquiry.name(change->entry), format_cost(f),
                  role.empty() ? inquiry.name(data.items(change->entry).front()) : role)
            : fmt::format(
                  "This line put only {} into {}, without its f, {}, so the entries are not ordered by f.",
                  inquiry.name(change->entry), inquiry.open_list(), format_cost(f))};
  }
  return std::nullopt;
}

/// A heap that some other call than those of heapq has changed.
std::optional<Pointer> broken_heap(const Disorder& disorder) {
  const Inquiry& inquiry = disorder.inquiry;
  const Trail& trail = disorder.trail;
  const Change* const removal = inquiry.change_of(disorder.pop);
  const std::string_view takes = method_of(inquiry, disorder.pop);
  if (removal == nullptr || disorder.last_reordering(disorder.since_last_pop())) return std::nullopt;
  if (takes == "pop" && method_of(inquiry, entry_event(inquiry, disorder.passed)) == "heappush" &&
      !scan_of(inquiry, disorder.pop)) {
    return Pointer{
        trail.line(removal->tick),
        fmt::format(
            "{} is filled by `heappush`, but this `pop` does not keep it a heap, as `heappop` would. It {}.",
            inquiry.open_list(), disorder.words())};
  }
  if (takes != "heappop") return std::nullopt;
  const Tick first_pop = trail.event(1).tick;
  const Tick last_sound = disorder.last_reordering({first_pop, removal->tick}).value_or(first_pop);
  for (const Change* change = removal; change != trail.tape.changes.data() && change[-1].tick > last_sound;) {
    --change;
    const std::string_view method = inquiry.data().text(change->method);
    if (change->collection != removal->collection || method.starts_with("heap")) continue;
    const SourceLine line = trail.line(change->tick);
    return Pointer{
        line,
        fmt::format(
            "{} changed {} without keeping it a heap, and no `heapify` followed. Then `heappop` in {} {}.",
            method.empty() ? "This line" : "This " + code(method), inquiry.open_list(),
            line_words(trail.line(removal->tick), line), disorder.words())};
  }
  return std::nullopt;
}

/// A `__lt__` that does not put the lower f first.
std::optional<Pointer> wrong_comparison(const Disorder& disorder) {
  const Inquiry& inquiry = disorder.inquiry;
  const EventId passed = entry_event(inquiry, disorder.passed);
  const std::optional<SiteId> comparison = comparison_of(inquiry, entry_of(inquiry, passed));
  if (!comparison) return std::nullopt;
  const std::string& text = disorder.trail[*comparison].text;
  if (compares_f(inquiry, text, passed) && compares_f(inquiry, text, entry_event(inquiry, disorder.taken)))
    return std::nullopt;
  return Pointer{disorder.trail.line_of(*comparison),
                 fmt::format("{} is ordered by this `__lt__`, with {}, and the search {}.",
                             inquiry.open_list(), code(text), disorder.words())};
}

}  // namespace starstep::lines
