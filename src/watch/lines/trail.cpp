#include "watch/lines/trail.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/text.hpp"
#include "watch/lines/expressions.hpp"

namespace starstep::lines {
namespace {

bool assigns(const Site& site) { return site.role == SiteRole::Variable || site.role == SiteRole::Parameter; }

/// The names in the program's `global` and `nonlocal` statements.
std::set<std::string_view> shared_names(const Tape& tape) {
  std::set<std::string_view> names;
  for (const SourceFile& file : tape.files) {
    for (const std::string_view line : split(file.text, '\n')) {
      if (!line.starts_with("global ") && !line.starts_with("nonlocal ")) continue;
      for (const std::string_view name : names_in(line.substr(0, line.find('#')))) names.insert(name);
    }
  }
  return names;
}

std::optional<Tick> last_before(const std::vector<Tick>& ticks, Tick tick) {
  const auto after = std::ranges::lower_bound(ticks, tick);
  return after == ticks.begin() ? std::nullopt : std::optional(after[-1]);
}

/// Whether a value is a number, a text or the like, or a short sequence of those.
bool is_plain(const Data& data, Datum value) {
  const DatumKind kind = data.kind(value);
  if (kind != DatumKind::Sequence) return kind < DatumKind::Sequence;
  return data.items(value).size() <= 4 &&
         std::ranges::all_of(data.items(value), [&](Datum item) { return is_plain(data, item); });
}

}  // namespace

Trail::Trail(Tape& watched, const Followed& followed, Tick end, Progress& progress)
    : tape(watched),
      search(followed),
      functions_(tape.sites.size()),
      variables_(tape.sites.size(), kNoSite),
      generators_(tape.sites.size()),
      ticks_(tape.sites.size()),
      stores_(tape, search.begin, end, progress) {
  const std::set<std::string_view> shared = shared_names(tape);
  // The list in `ticks_` to which each site's beats go.
  std::vector<SiteId> lists(tape.sites.size(), kNoSite);
  for (SiteId id = 0; id < tape.sites.size(); ++id) {
    const Site& site = tape.sites[id];
    const bool is_function = site.role == SiteRole::Function;
    functions_[id] = is_function ? id : tape.enclosing(id, SiteRole::Function);
    if (site.role == SiteRole::Yield) generators_[functions_[id]] = true;
    if (is_function || id == search.roles.loop) lists[id] = id;
    if (!assigns(site)) continue;
    const SiteId owner = shared.contains(site.name) ? kNoSite : functions_[id];
    lists[id] = variables_[id] = names_.try_emplace({owner, site.name}, id).first->second;
  }
  for (Tick tick = 0; tick < end; ++tick) {
    if (tick % 65536 == 0) progress.check();
    if (const SiteId list = lists[site(tick)]; list != kNoSite) ticks_[list].push_back(tick);
  }
}

SiteId Trail::loop_of(SiteId site) const {
  const SiteId loop = tape.enclosing(site, SiteRole::Loop);
  return loop != kNoSite && functions_[loop] == functions_[site] ? loop : kNoSite;
}

bool Trail::is_inside(SiteId site, SiteId outer) const {
  while (site != kNoSite && site != outer) site = tape.sites[site].parent;
  return site != kNoSite;
}

std::string_view Trail::expression_of(SiteId site) const {
  const Site& own = tape.sites[site];
  if (own.role == SiteRole::Then || own.role == SiteRole::Else) return tape.sites[own.parent].text;
  return own.text;
}

SourceLine Trail::line_of(SiteId site) const {
  const Site& own = tape.sites[site];
  return tape.line_of(own.role == SiteRole::Then || own.role == SiteRole::Else ? own.parent : site);
}

bool Trail::spans(SiteId site, const SourceLine& line) const {
  if (site == kNoSite) return false;
  const Site& own = tape.sites[site];
  return tape.files[own.file].name == line.file && own.line <= line.line && line.line <= own.last_line;
}

std::vector<std::string_view> Trail::lines_of(const std::string& file) const {
  const auto found = std::ranges::find(tape.files, file, &SourceFile::name);
  return found != tape.files.end() ? split(found->text, '\n') : std::vector<std::string_view>();
}

std::string_view Trail::class_around(const SourceLine& line) const {
  const std::vector<std::string_view> all = lines_of(line.file);
  for (std::size_t i = std::min<std::size_t>(line.line, all.size()); i-- > 0;) {
    if (all[i].starts_with("class ")) return trimmed(all[i].substr(6, all[i].find_first_of("(:") - 6));
  }
  return {};
}

std::string_view Trail::source_of(const SourceLine& line) const {
  const std::vector<std::string_view> all = lines_of(line.file);
  return line.line >= 1 && line.line <= all.size() ? all[line.line - 1] : std::string_view();
}

std::optional<Tick> Trail::branch_around(Tick tick) const {
  const SiteId parent = tape.site_at(tick).parent;
  if (parent == kNoSite ||
      (tape.sites[parent].role != SiteRole::Then && tape.sites[parent].role != SiteRole::Else))
    return std::nullopt;
  return Stretch{0, tick}.last([&](Tick earlier) { return site(earlier) == parent; });
}

std::optional<Tick> Trail::part_of_store(Tick store, SiteRole part) const {
  // Only a call in one of its keys could put more beats between a Store and its parts.
  constexpr Tick kFarthest = 200;
  const SiteId own = site(store);
  const std::optional<Tick> found = Stretch{store - std::min(store, kFarthest), store}.last([&](Tick tick) {
    return site(tick) == own || (role(tick) == part && tape.site_at(tick).parent == own);
  });
  return found && site(*found) != own ? found : std::nullopt;
}

std::optional<Tick> Trail::assignment(std::string_view name, SiteId from, Tick end) const {
  if (const auto shared = names_.find({kNoSite, name}); shared != names_.end())
    return last_before(ticks_[shared->second], end);
  for (SiteId function = functions_[from]; function != kNoSite;) {
    if (const auto own = names_.find({function, name}); own != names_.end()) {
      const std::optional<Tick> assigned = last_before(ticks_[own->second], end);
      // A value from an earlier call of the function is gone.
      return assigned > last_before(ticks_[function], end) ? assigned : std::nullopt;
    }
    // The parameters of a lambda make no beats.
    if (mentions(tape.sites[function].text, name)) break;
    const SiteId around = tape.sites[function].parent;
    function = around != kNoSite ? functions_[around] : kNoSite;
  }
  return std::nullopt;
}

std::optional<std::string> Trail::shown(Tick assigned) const {
  const Data& data = tape.data;
  const Datum held = value(assigned);
  if (data.kind(held) == DatumKind::Reference) {
    const Datum record = tape.record_of(held, assigned);
    const std::optional<Datum> own = data.kind(record) == DatumKind::Record ? state(assigned) : std::nullopt;
    return own ? std::optional(fmt::format("{} {}", data.text(record), data.shown(*own))) : std::nullopt;
  }
  if (const std::optional<double> own = data.number(held);
      own && std::abs(*own) >= 0.01 && std::abs(*own) < 1e9)
    return format_number(*own, 4);
  if (data.kind(held) != DatumKind::Sequence)
    return is_plain(data, held) ? std::optional(data.shown(held)) : std::nullopt;
  // Any other sequence than a state, an offset or an entry may be a list that has grown since.
  const std::optional<Datum> own = state(assigned);
  const std::span items = data.items(held);
  const auto numbers =
      std::ranges::count_if(items, [&](Datum item) { return data.number(item).has_value(); });
  const bool is_offset =
      items.size() == 2 && numbers == 2 && data.kind(search.states.front()) == DatumKind::Sequence;
  const bool is_entry = own && numbers > 0 && numbers < std::ssize(items) && is_plain(data, held);
  return own == held || is_offset || is_entry ? std::optional(data.shown(held)) : std::nullopt;
}

std::vector<Shown> Trail::values_in(std::string_view expression, SiteId from, Tick end) const {
  const auto assignment_of = [&](std::string_view name) {
    // The variable of a comprehension or a lambda in the expression has no one value.
    const bool is_inner = mentions(expression, fmt::format("for {}", name)) ||
                          mentions(expression, fmt::format("lambda {}", name));
    return is_inner ? std::nullopt : assignment(name, from, end);
  };
  std::vector<Shown> values;
  const auto add = [&](std::string_view name, std::optional<Tick> beat) {
    std::optional<std::string> text = beat ? shown(*beat) : std::nullopt;
    if (text && std::ranges::count(values, name, &Shown::name) == 0)
      values.push_back({std::string(name), std::move(*text)});
  };
  for (const std::string_view name : names_in(expression)) add(name, assignment_of(name));
  for (const Lookup& lookup : lookups_in(expression)) {
    std::vector<Datum> keys;
    for (const std::string_view name : lookup.keys) {
      if (const std::optional<Tick> assigned = assignment_of(name)) keys.push_back(value(*assigned));
    }
    if (keys.size() == lookup.keys.size())
      add(lookup.text,
          stores_.last(lookup.shape, keys.size() == 1 ? keys.front() : tape.data.add_sequence(keys), end));
  }
  return values;
}

std::optional<EventId> Trail::pop_of(EventId id) const {
  while (id > 0 && event(id).act != Act::Pop) --id;
  return event(id).act == Act::Pop ? std::optional(id) : std::nullopt;
}

EventId Trail::next_pop(EventId id) const {
  for (++id; id < search.events.size() && event(id).act != Act::Pop;) ++id;
  return id;
}

Stretch Trail::choice(EventId pop) const {
  const Tick tick = event(pop).tick;
  const std::optional<Tick> round =
      rounds() != kNoSite ? last_before(ticks_[rounds()], tick + 1) : std::nullopt;
  const std::optional<EventId> earlier = pop > 0 ? pop_of(pop - 1) : std::nullopt;
  const Tick earliest = earlier ? event(*earlier).tick + 1 : search.begin;
  // Without a round of its own, as when a loop pops at its end, the choice is only the pop.
  return {round >= earliest ? *round : tick, tick + 1};
}

Stretch Trail::expansion(EventId pop) const {
  const EventId next = next_pop(pop);
  return {event(pop).tick, next < search.events.size() ? choice(next).begin : whole().end};
}

Stretch Trail::whole() const {
  const auto size = static_cast<Tick>(tape.beats.size());
  return {search.begin, search.has_ended ? std::min(search.end, size) : size};
}

}  // namespace starstep::lines
