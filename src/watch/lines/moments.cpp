#include "watch/lines/moments.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <unordered_set>
#include <utility>

#include "io/json.hpp"
#include "watch/lines/decisions.hpp"

namespace starstep {
namespace lines {
namespace {

constexpr std::size_t kMostValues = 6;
constexpr std::size_t kMostPassed = 16;

/// A few values, each with the first text that it is given.
class Values {
 public:
  std::size_t room() const { return kMostValues - json_.size(); }
  /// By custom, a name of only underscores marks a value that is of no interest.
  bool takes(const std::string& name) const {
    return room() > 0 && name.find_first_not_of('_') != std::string::npos && !json_.contains(name);
  }
  void add(const std::string& name, const std::optional<std::string>& text) {
    if (text && takes(name)) json_[name] = *text;
  }
  /// The JSON member after its comma, or nothing if there are no values.
  std::string member() const { return json_.empty() ? "" : ",\"values\":" + json_text(json_); }

 private:
  Json json_ = Json::object();
};

class Describer {
 public:
  Describer(const Trail& trail, const StateMembers& members_of) : trail_(trail), members_of_(members_of) {}

  /// Describes a pop and the pushes of its step.
  void describe_step(EventId pop, std::vector<std::string>& moments) const {
    const std::vector<Turn> turns = turns_.of_step(pop);
    const Stretch choice = trail_.choice(pop);
    const Stretch step = trail_.expansion(pop);
    // The entry is unpacked just after it is taken, so the pop's values go on to the first test or loop.
    const std::optional<Tick> goes_on = Stretch{choice.end, step.end}.first([&](Tick tick) {
      return is_in_search(tick) && (trail_.is_branch(tick) || trail_.role(tick) == SiteRole::Loop);
    });
    const SiteId loop = trail_.rounds();
    const std::vector<Tick> taken = latest_in({choice.begin, goes_on.value_or(step.end)}, loop);
    const std::optional<Tick> current = holder_of(trail_.state_of(pop), taken);
    moments.push_back(values_of({current}, taken) + ran_in({choice.begin, step.end}) + passed_in(pop, turns));
    for (const EventId push : trail_.pushes_of(pop)) {
      const Turn turn = turns_.of_push(push, turns);
      const std::vector<Tick> own =
          latest_in({turn.beats.begin, trail_.event(push).tick + 1}, turn.site != kNoSite ? turn.site : loop);
      moments.push_back(values_of({holder_of(trail_.state_of(push), own), current}, own));
    }
  }

  std::string describe_start() const {
    const SeenEvent& event = trail_.event(0);
    const SiteId search = trail_.search.roles.search;
    return trail_.spans(search, event.where) ? values_in(trail_.source_of(event.where), search, event.tick)
                                             : "";
  }

 private:
  bool is_in_search(Tick tick) const {
    return trail_.function_of(trail_.site(tick)) == trail_.search.roles.search;
  }

  /// The last beat of each variable and each store in the body of `around`, leaving out those that only its
  /// inner loops assign.
  std::vector<Tick> latest_in(Stretch beats, SiteId around) const {
    std::vector<Tick> latest;
    for (const Tick tick : beats.ticks()) {
      const SiteId site = trail_.site(tick);
      const bool has_value = trail_.variable_of(site) != kNoSite || trail_.role(tick) == SiteRole::Stored;
      if (!has_value || around == kNoSite || trail_.function_of(site) != trail_.function_of(around)) continue;
      const auto known =
          std::ranges::find_if(latest, [&](Tick other) { return name_of(other) == name_of(tick); });
      if (known != latest.end()) {
        *known = tick;
      } else if (const SiteId loop = trail_.loop_of(site);
                 loop == kNoSite || trail_.is_inside(around, loop)) {
        latest.push_back(tick);
      }
    }
    return latest;
  }

  /// The variable that holds a state. One that is the state itself is better than one that is its entry.
  std::optional<Tick> holder_of(Datum state, const std::vector<Tick>& latest) const {
    std::optional<Tick> holder;
    for (const Tick tick : latest) {
      if (trail_.role(tick) == SiteRole::Stored) continue;
      if (trail_.value(tick) == state) return tick;
      if (!holder && trail_.state(tick) == state) holder = tick;
    }
    return holder;
  }

  /// The `leading` values, and then the others in their order. If not all of those fit, the later ones are
  /// the more telling, since they were worked out from the earlier.
  std::string values_of(std::initializer_list<std::optional<Tick>> leading,
                        const std::vector<Tick>& others) const {
    Values values;
    for (const std::optional<Tick> tick : leading) {
      if (tick) values.add(name_of(*tick), trail_.shown(*tick));
    }
    std::vector<Shown> rest;
    for (const Tick tick : others) {
      std::optional<std::string> text = values.takes(name_of(tick)) ? trail_.shown(tick) : std::nullopt;
      if (text) rest.push_back({name_of(tick), std::move(*text)});
    }
    for (const Shown& value : std::span(rest).last(std::min(rest.size(), values.room())))
      values.add(value.name, value.text);
    return values.member();
  }

  std::string values_in(std::string_view expression, SiteId from, Tick end) const {
    Values values;
    for (const Shown& value : trail_.values_in(expression, from, end)) values.add(value.name, value.text);
    return values.member();
  }

  const std::string& name_of(Tick tick) const {
    const Site& site = trail_.tape.site_at(tick);
    return site.role == SiteRole::Stored ? trail_[site.parent].text : site.name;
  }

  std::string ran_in(Stretch beats) const {
    std::map<std::uint32_t, std::set<std::uint32_t>> lines;
    for (const Tick tick : beats.ticks()) {
      const SiteId id = trail_.site(tick);
      if (std::exchange(last_seen_[id], beats.end) == beats.end) continue;
      // The end of a function has the line of its last statement, which need not have run.
      const Site& site = trail_[id];
      if (site.role != SiteRole::Return || !site.text.empty() || site.parent != trail_.function_of(id))
        lines[site.file].insert(site.line);
    }
    Json files = Json::object();
    for (const auto& [file, numbers] : lines) files[trail_.tape.files[file].name] = numbers;
    return ",\"ran\":" + json_text(files);
  }

  std::string passed_in(EventId pop, const std::vector<Turn>& turns) const {
    std::unordered_set<Datum> done{trail_.state_of(pop)};
    for (const EventId push : trail_.pushes_of(pop)) done.insert(trail_.state_of(push));
    std::string passed;
    std::size_t count = 0;
    for (const Turn& first : turns) {
      if (count == kMostPassed) break;
      if (!done.insert(first.state).second) continue;
      ++count;
      const Turn& turn = *last_turn_of(first.state, turns);
      const std::optional<Decision> test = dropping_.in(turn);
      const std::optional<std::string> place = test ? members_of_(turn.state) : std::nullopt;
      if (!place) continue;
      const Decision root = root_of(trail_, *test, turn.beats.begin);
      const SiteId site = trail_.site(root.tick);
      const SourceLine line = trail_.line(root.tick);
      passed += fmt::format("{}{{{},\"file\":{},\"line\":{}{}}}", passed.empty() ? "" : ",", *place,
                            json_text(line.file), line.line,
                            values_in(trail_.expression_of(site), site, root.tick));
    }
    return passed.empty() ? "" : fmt::format(",\"passed\":[{}]", passed);
  }

  const Trail& trail_;
  const StateMembers& members_of_;
  Turns turns_{trail_};
  DroppingTests dropping_{trail_};
  /// For each site, the end of the last stretch in which `ran_in` met it.
  mutable std::vector<Tick> last_seen_ = std::vector<Tick>(trail_.tape.sites.size());
};

}  // namespace
}  // namespace lines

std::vector<std::string> moments_of(Tape& tape, const Followed& search, const StateMembers& members_of,
                                    Progress& progress) {
  // The event after those that are described is a pop, and the tape is needed only up to it.
  std::size_t count = 0;
  for (std::size_t pops = 0; count < search.events.size(); ++count) {
    if (search.events[count].act == Act::Pop && ++pops > kMostDescribedSteps) break;
  }
  const Tick end =
      count < search.events.size() ? search.events[count].tick + 1 : static_cast<Tick>(tape.beats.size());
  const lines::Trail trail(tape, search, end, progress);
  const lines::Describer describer(trail, members_of);
  std::vector<std::string> moments;
  while (moments.size() < count) {
    progress.check();
    if (search.events[moments.size()].act == Act::Pop) {
      describer.describe_step(moments.size(), moments);
    } else {
      moments.push_back(moments.empty() ? describer.describe_start() : "");
    }
  }
  return moments;
}

}  // namespace starstep
