// Finds the line that made a wrong g, and the term of its sum that is to blame.
#include <algorithm>

#include "base/text.hpp"
#include "watch/lines/expressions.hpp"
#include "watch/lines/inquiry.hpp"

namespace starstep::lines {
namespace {

/// The beats of a Sum's terms, in order.
std::vector<Tick> terms_of(const Trail& trail, Tick sum, Tick earliest) {
  const SiteId site = trail.site(sum);
  const Tick begin =
      Stretch{earliest, sum}.last([&](Tick tick) { return trail.site(tick) == site; }).value_or(earliest);
  std::vector<Tick> terms;
  for (const Tick tick : Stretch{begin, sum}.ticks()) {
    if (trail.role(tick) == SiteRole::Term && trail.tape.site_at(tick).parent == site) terms.push_back(tick);
  }
  return terms;
}

double cost_of_move(const Inquiry& inquiry, EventId pop, EventId push) {
  const Space& space = inquiry.report.run->problem().space();
  return inquiry.report.unit * space.value(space.cost_between(inquiry.node_of(pop), inquiry.node_of(push)));
}

/// Says which term of the sum is not what it should be. Empty if the numbers do not single one out.
std::string wrong_term(const Inquiry& inquiry, EventId push, const std::vector<Tick>& terms,
                       const SourceLine& here) {
  const Trail& trail = inquiry.trail;
  const EventId pop = *trail.pop_of(push);
  const std::string parent = inquiry.name(trail.state_of(pop));
  const std::optional<double> g = inquiry.g_of(pop);
  // The log has no h for the start, but the check knows the f with which each node was taken.
  const Record& record = inquiry.report.run->record();
  const std::optional<double> taken_f =
      pop == inquiry.pop ? std::optional(record.row(record.taken(*inquiry.finding.step)).f) : std::nullopt;
  if (!g || terms.empty()) return {};
  // A constant is never the parent's g or f, even where it has the same value.
  const auto term_with = [&](std::optional<double> number) {
    return std::ranges::find_if(terms, [&](Tick term) {
      return is_near(trail.number(term), number) && !names_in(trail.tape.site_at(term).text).empty();
    });
  };
  const auto text_of = [&](Tick term) { return code(trail.tape.site_at(term).text); };
  const double move = cost_of_move(inquiry, pop, push);

  const auto base = term_with(g);
  if (const auto f = term_with(taken_f); base == terms.end() && f != terms.end()) {
    const std::string_view name = trail.tape.site_at(*f).text;
    const std::optional<Tick> assigned = is_name(name) ? trail.assignment(name, *f) : std::nullopt;
    return fmt::format("{}{} holds the f of {}, {}, and not its g, {}.", text_of(*f),
                       assigned ? fmt::format(", from {},", line_words(trail.line(*assigned), here)) : "",
                       parent, format_cost(*taken_f), format_cost(*g));
  }
  if (base == terms.end())
    return fmt::format("None of its terms is the g of {}, which is {}.", parent, format_cost(*g));
  std::vector<Tick> others = terms;
  others.erase(others.begin() + (base - terms.begin()));
  if (others.size() == 1) {
    if (is_near(trail.number(others[0]), move)) return {};
    return fmt::format("{} added {} for a move that costs {}.", text_of(others[0]),
                       format_cost(*trail.number(others[0])), format_cost(move));
  }
  const auto paid =
      std::ranges::find_if(others, [&](Tick term) { return is_near(trail.number(term), move); });
  if (others.size() != 2 || paid == others.end()) return {};
  const Tick extra = others[paid == others.begin() ? 1 : 0];
  return fmt::format("{} added {} beyond the g of {} and the move.", text_of(extra),
                     format_cost(*trail.number(extra)), parent);
}

/// A sum may be right and yet start from too high a g, if a dearer route has replaced that of the parent.
std::optional<Pointer> raised_parent(const Inquiry& inquiry, EventId pop, EventId push) {
  const Trail& trail = inquiry.trail;
  const double base = *trail.event(push).g - cost_of_move(inquiry, pop, push);
  std::optional<double> lowest;
  for (EventId id = 0; id < pop; ++id) {
    const SeenEvent& event = trail.event(id);
    if (event.act == Act::Pop || event.state != trail.event(pop).state || !event.g) continue;
    if (lowest && *event.g > *lowest && !is_near(event.g, lowest) && is_near(event.g, base))
      return replaced_route(inquiry, id, *lowest);
    lowest = std::min(*event.g, lowest.value_or(*event.g));
  }
  return std::nullopt;
}

}  // namespace

std::optional<Pointer> wrong_g(const Inquiry& inquiry) {
  const Trail& trail = inquiry.trail;
  const std::optional<EventId> push = inquiry.own_push();
  if (!push || !trail.event(*push).g) return std::nullopt;
  const SeenEvent& event = trail.event(*push);
  const std::string own = inquiry.name(*inquiry.state);
  const std::string g = format_cost(*event.g);
  Pointer modest{event.where, fmt::format("Here {} had a g of {}.", own, g)};
  const std::optional<EventId> pop = trail.pop_of(*push);
  if (!pop) return modest;
  if (event.parent != kNoState && event.parent != trail.event(*pop).state)
    return forgotten_parent(inquiry, *push, trail.search.states[event.parent]);
  if (std::optional<Pointer> raised = raised_parent(inquiry, *pop, *push)) return raised;

  // g may be made in an earlier turn of the neighbor, before any turn, or after the push.
  const std::vector<Turn> turns = inquiry.turns.of_step(*pop);
  const auto last_with_g = [&](const auto& is_wanted) {
    const auto has_g = [&](Tick tick) { return is_wanted(tick) && is_near(trail.number(tick), event.g); };
    std::optional<Tick> found = inquiry.turns.of_push(*push, turns).beats.first(has_g);
    for (auto turn = turns.rbegin(); !found && turn != turns.rend(); ++turn) {
      if (turn->state == inquiry.state) found = turn->beats.first(has_g);
    }
    return found ? found : Stretch{trail.event(*pop).tick, event.tick}.last(has_g);
  };
  std::optional<Tick> sum = last_with_g([&](Tick tick) { return trail.site(tick) == inquiry.roles().g_sum; });
  if (!sum) {
    sum = last_with_g([&](Tick tick) {
      return trail.role(tick) == SiteRole::Sum && trail.line(tick) == event.where &&
             trail.site(tick) != inquiry.roles().priority;
    });
  }
  if (sum) {
    const std::vector<Tick> terms = terms_of(trail, *sum, trail.event(*pop).tick);
    const std::string why = wrong_term(inquiry, *push, terms, trail.line(*sum));
    return Pointer{trail.line(*sum),
                   fmt::format("{} gave {} a g of {}.{}{}", code(trail.tape.site_at(*sum).text), own, g,
                               why.empty() ? "" : " ", why)};
  }
  std::optional<Tick> stored = last_with_g([&](Tick tick) {
    return trail.role(tick) == SiteRole::Stored &&
           trail.function_of(trail.site(tick)) == inquiry.roles().search;
  });
  if (!stored) return modest;
  const Site& site = trail.tape.site_at(*stored);
  return Pointer{trail.line(*stored), fmt::format("This line set {} to {}, which gave {} a g of {}.",
                                                  code(trail[site.parent].text), code(site.text), own, g)};
}

}  // namespace starstep::lines
