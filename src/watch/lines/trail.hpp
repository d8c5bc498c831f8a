// Answers questions about what a watched search did: which beats belong to a step, where a site stands in the
// source, and what a variable held at some time.
#pragma once

#include <map>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

#include "watch/followed.hpp"
#include "watch/lines/stores.hpp"

namespace starstep::lines {

/// The beats from `begin` up to, but not including, `end`.
struct Stretch {
  Tick begin = 0;
  Tick end = 0;

  bool contains(Tick tick) const { return begin <= tick && tick < end; }
  auto ticks() const { return std::views::iota(begin, std::max(begin, end)); }

  std::optional<Tick> first(const auto& holds) const {
    for (const Tick tick : ticks()) {
      if (holds(tick)) return tick;
    }
    return std::nullopt;
  }
  std::optional<Tick> last(const auto& holds) const {
    for (Tick tick = end; tick-- > begin;) {
      if (holds(tick)) return tick;
    }
    return std::nullopt;
  }
};

/// A place in `Followed::events`.
using EventId = std::size_t;

/// A variable or a target of the source, with its value as a person would read it.
struct Shown {
  std::string name;
  std::string text;
};

class Trail {
 public:
  /// Variables and stores are known only before the beat `end`.
  Trail(Tape& watched, const Followed& followed, Tick end, Progress& progress = unwatched());

  Tape& tape;
  const Followed& search;

  // These functions are about the source.
  const Site& operator[](SiteId site) const { return tape.sites[site]; }
  /// The Function that holds the site. A Function holds itself.
  SiteId function_of(SiteId site) const { return functions_[site]; }
  /// The nearest Loop around the site in its own function, or kNoSite.
  SiteId loop_of(SiteId site) const;
  /// Whether the site is `outer` or stands inside it.
  bool is_inside(SiteId site, SiteId outer) const;
  bool is_generator(SiteId function) const { return generators_[function]; }
  /// The first site that assigns the same variable as this Variable or Parameter.
  SiteId variable_of(SiteId site) const { return variables_[site]; }
  /// What a Return returns, what a Then or an Else tests, and otherwise the site's own text.
  std::string_view expression_of(SiteId site) const;
  /// A Then and an Else have the line of their Test.
  SourceLine line_of(SiteId site) const;
  /// Whether the line belongs to this Function, Loop or Test.
  bool spans(SiteId site, const SourceLine& line) const;
  /// The trimmed text of a line.
  std::string_view source_of(const SourceLine& line) const;
  /// The name of the last class that begins above the line.
  std::string_view class_around(const SourceLine& line) const;

  // These functions are about one beat.
  SiteId site(Tick tick) const { return tape.beats[tick].site; }
  SiteRole role(Tick tick) const { return tape.site_at(tick).role; }
  Datum value(Tick tick) const { return tape.beats[tick].value; }
  std::optional<double> number(Tick tick) const { return tape.data.number(value(tick)); }
  std::optional<Datum> state(Tick tick) const { return state_in(tape, search, value(tick), tick); }
  SourceLine line(Tick tick) const { return line_of(site(tick)); }
  bool is_branch(Tick tick) const { return role(tick) == SiteRole::Then || role(tick) == SiteRole::Else; }
  /// The beat of the Then or the Else in whose body this beat's statement stands.
  std::optional<Tick> branch_around(Tick tick) const;
  /// The last beat before this one that belongs to a part of the same Store, such as its Stored.
  std::optional<Tick> part_of_store(Tick store, SiteRole part) const;

  // These functions are about variables.
  /// The last beat before `end` that assigned the name, as the code at the site `from` would find it.
  std::optional<Tick> assignment(std::string_view name, SiteId from, Tick end) const;
  std::optional<Tick> assignment(std::string_view name, Tick tick) const {
    return assignment(name, site(tick), tick);
  }
  /// Nothing for a value that tells a person little or may have changed since, such as a map or a queue.
  std::optional<std::string> shown(Tick assigned) const;
  /// The variables, fields and items of an expression that can be shown, as they were before `end`.
  std::vector<Shown> values_in(std::string_view expression, SiteId from, Tick end) const;

  // These functions are about the search.
  const SeenEvent& event(EventId id) const { return search.events[id]; }
  Datum state_of(EventId id) const { return search.states[event(id).state]; }
  /// The pop whose step the event belongs to. Nothing for the start's push.
  std::optional<EventId> pop_of(EventId id) const;
  /// The pushes and updates of a pop's step.
  auto pushes_of(EventId pop) const { return std::views::iota(pop + 1, next_pop(pop)); }
  /// The main Loop, or the search's Function if each call of that is one step.
  SiteId rounds() const { return search.roles.loop != kNoSite ? search.roles.loop : search.roles.search; }
  /// The beats of the main loop's round up to and including the pop.
  Stretch choice(EventId pop) const;
  /// The beats from the pop to the end of the main loop's round. The last one goes on to the search's end.
  Stretch expansion(EventId pop) const;
  /// The beats of the whole search.
  Stretch whole() const;

 private:
  std::vector<std::string_view> lines_of(const std::string& file) const;
  EventId next_pop(EventId id) const;

  std::vector<SiteId> functions_;
  std::vector<SiteId> variables_;
  std::vector<bool> generators_;
  std::map<std::pair<SiteId, std::string_view>, SiteId> names_;  ///< The variables, by function and name.
  /// The beats of each variable, of each Function, and of the main Loop.
  std::vector<std::vector<Tick>> ticks_;
  Stores stores_;
};

}  // namespace starstep::lines
