#include "watch/lines/decisions.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "watch/lines/expressions.hpp"

namespace starstep::lines {
namespace {

bool is_truth(const Trail& trail, Tick tick) {
  return trail.tape.data.kind(trail.value(tick)) == DatumKind::Truth;
}

/// The Return of the last call that the statement at `tick` made, if nothing but its own parts ran since.
std::optional<Tick> return_before(const Trail& trail, Tick tick, Tick earliest) {
  const std::optional<Tick> last = Stretch{earliest, tick}.last([&](Tick earlier) {
    const SiteRole role = trail.role(earlier);
    return role != SiteRole::Compared && role != SiteRole::Sum && role != SiteRole::Term &&
           role != SiteRole::Key;
  });
  return last && trail.role(*last) == SiteRole::Return ? last : std::nullopt;
}

/// The beat of the helper's Return, or of the flag's assignment, whose value settles the decision.
std::optional<Tick> source_of(const Trail& trail, const Decision& decision, Tick earliest) {
  const std::optional<Tick> returned = return_before(trail, decision.tick, earliest);
  const auto beat_of = [&](std::string_view clause) -> std::optional<Tick> {
    if (returned && called_in(clause) == trail[trail.function_of(trail.site(*returned))].name)
      return returned;
    const std::optional<Tick> assigned =
        is_name(clause) ? trail.assignment(clause, decision.tick) : std::nullopt;
    return assigned >= earliest && trail.role(*assigned) == SiteRole::Variable && is_truth(trail, *assigned)
               ? assigned
               : std::nullopt;
  };
  const std::optional<Clause> clause = deciding_clause(
      decision.condition, decision.holds, [&](std::string_view text) -> std::optional<Clause> {
        const std::optional<Tick> beat = beat_of(text);
        return beat ? std::optional(Clause{text, trail.tape.data.is_true(trail.value(*beat))}) : std::nullopt;
      });
  return clause ? beat_of(clause->text) : std::nullopt;
}

/// The test that led to a constant, such as that of `return False` or `found = True`.
std::optional<Tick> test_behind(const Trail& trail, Tick constant, Tick earliest) {
  const std::optional<Tick> around = trail.branch_around(constant);
  if (around || trail.role(constant) != SiteRole::Return) return around >= earliest ? around : std::nullopt;
  // A `return` at the end of a function follows from the test before it only if that is its only test.
  const SiteId function = trail.function_of(trail.site(constant));
  const auto is_own_test = [&](Tick tick) {
    return trail.is_branch(tick) && trail.function_of(trail.site(tick)) == function;
  };
  const Tick entry = Stretch{earliest, constant}
                         .last([&](Tick tick) { return trail.site(tick) == function; })
                         .value_or(constant);
  const std::optional<Tick> last = Stretch{entry, constant}.last(is_own_test);
  const auto led_here = [&](Tick tick) { return is_own_test(tick) && trail.role(tick) == SiteRole::Else; };
  return last && trail.loop_of(trail.site(*last)) == kNoSite &&
                 Stretch{entry, constant}.first(led_here) == last
             ? last
             : std::nullopt;
}

/// Cuts the condition down to the comparison of known numbers that settles it, if there is one.
Decision narrowed(const Trail& trail, Decision decision) {
  const OperandValues numbers = [&](std::string_view name) -> std::optional<double> {
    const std::optional<Tick> assigned = is_name(name) ? trail.assignment(name, decision.tick) : std::nullopt;
    return assigned ? trail.number(*assigned) : std::nullopt;
  };
  const auto values = [&](std::string_view clause) { return compared(clause, numbers); };
  const std::optional<Clause> clause = deciding_clause(decision.condition, decision.holds, values);
  // If all clauses are needed for the outcome, no one of them is the cause.
  const auto only = [&](std::string_view text) {
    return values(text) && values(text)->text == clause->text ? values(text) : std::nullopt;
  };
  return clause && deciding_clause(decision.condition, decision.holds, only)
             ? Decision{decision.tick, clause->text, clause->holds}
             : decision;
}

}  // namespace

Decision decision_at(const Trail& trail, Tick branch) {
  return {branch, trail.expression_of(trail.site(branch)), trail.role(branch) == SiteRole::Then};
}

Decision root_of(const Trail& trail, Decision decision, Tick earliest) {
  while (const std::optional<Tick> source = source_of(trail, decision, earliest)) {
    const std::string_view expression = bare(trail.expression_of(trail.site(*source)));
    if (expression != "True" && expression != "False" && expression != "None") {
      decision = {*source, expression, trail.tape.data.is_true(trail.value(*source))};
    } else if (const std::optional<Tick> test = test_behind(trail, *source, earliest)) {
      decision = decision_at(trail, *test);
    } else {
      break;
    }
  }
  return narrowed(trail, decision);
}

DroppingTests::DroppingTests(const Trail& trail)
    : trail_(trail), is_useful_(trail.tape.sites.size()), others_(trail.tape.sites.size(), kNoSite) {
  std::set<SourceLine> pushes;
  for (const SeenEvent& event : trail.search.events) {
    if (event.act != Act::Pop) pushes.insert(event.where);
  }
  std::vector<SiteId> first_branches(trail.tape.sites.size(), kNoSite);
  for (SiteId id = 0; id < trail.tape.sites.size(); ++id) {
    const Site& site = trail[id];
    if (site.role == SiteRole::Then || site.role == SiteRole::Else) {
      others_[id] = std::exchange(first_branches[site.parent], id);
      if (others_[id] != kNoSite) others_[others_[id]] = id;
    } else if (site.role == SiteRole::Change || site.role == SiteRole::Store ||
               site.role == SiteRole::Yield || pushes.contains(trail.line_of(id))) {
      for (SiteId around = id; around != kNoSite; around = trail[around].parent) is_useful_[around] = true;
    }
  }
}

std::optional<Decision> DroppingTests::in(const Turn& turn) const {
  const Stretch beats = turn.beats;
  const auto jumps_away = [&](Tick tick) {
    return (trail_.role(tick) == SiteRole::Jump || trail_.role(tick) == SiteRole::Return) &&
           trail_.function_of(trail_.site(tick)) == trail_.function_of(turn.site);
  };
  const std::optional<Tick> jump = turn.site != kNoSite ? beats.last(jumps_away) : std::nullopt;
  std::optional<Tick> test = beats.last([&](Tick tick) {
    if (!trail_.is_branch(tick)) return false;
    return useful_other(trail_.site(tick)) != kNoSite ||
           (jump > tick && trail_.tape.site_at(*jump).parent == trail_.site(tick));
  });
  if (!test) {
    test = beats.last([&](Tick tick) { return trail_.is_branch(tick); });
    if (!test || trail_.role(*test) == SiteRole::Then) return std::nullopt;
  }
  return decision_at(trail_, *test);
}

}  // namespace starstep::lines
