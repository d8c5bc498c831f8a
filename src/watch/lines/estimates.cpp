// Finds where an h comes from: the body of a function, or the entry of a table.
#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "watch/lines/expressions.hpp"
#include "watch/lines/h_table.hpp"
#include "watch/lines/inquiry.hpp"

namespace starstep::lines {
namespace {

/// A number is followed back through at most so many beats at a time.
constexpr Tick kFarthestBack = 100'000;

/// The Return of the call that ended just before the beat, with only the parts of its own statement between.
std::optional<Tick> call_before(const Trail& trail, Tick tick) {
  constexpr Tick kLongestStatement = 30;
  return Stretch{tick - std::min(tick, kLongestStatement), tick}.last(
      [&](Tick earlier) { return trail.role(earlier) == SiteRole::Return; });
}

/// The beat from which this one got its number unchanged.
std::optional<Tick> giver_of(const Trail& trail, Tick tick) {
  const auto has_it = [&](Tick earlier) { return trail.value(earlier) == trail.value(tick); };
  const Stretch before{tick - std::min(tick, kFarthestBack), tick};
  const SiteId function = trail.function_of(trail.site(tick));
  const std::string_view text = bare(trail.expression_of(trail.site(tick)));
  std::optional<Tick> found;
  if (trail.role(tick) == SiteRole::Parameter) {
    const std::optional<Tick> entry =
        before.last([&](Tick earlier) { return trail.site(earlier) == function; });
    found = entry ? call_before(trail, *entry) : std::nullopt;
  } else if (is_name(text)) {
    found = trail.assignment(text, tick);
  } else if (!called_in(text).empty()) {
    // The function may have another name than the call, as when it was passed in.
    found = call_before(trail, tick);
  } else if (const std::vector<std::string_view> path = pieces_of(text, ".");
             is_name(path.back()) || text.ends_with(']')) {
    const std::string field = fmt::format(".{}", path.back());
    found = before.last([&](Tick earlier) {
      if (trail.role(earlier) != SiteRole::Stored || !has_it(earlier)) return false;
      const Site& store = trail[trail.tape.site_at(earlier).parent];
      return store.name == field || store.text == text;
    });
  }
  return found && has_it(*found) ? found : std::nullopt;
}

/// The first beat with an expression of its own on the way that a number took to this beat.
Tick origin_of(const Trail& trail, Tick tick) {
  Tick origin = tick;
  for (std::optional<Tick> giver = giver_of(trail, tick); giver; giver = giver_of(trail, *giver)) {
    if (trail.role(*giver) != SiteRole::Parameter && !is_name(trail.expression_of(trail.site(*giver))))
      origin = *giver;
  }
  return origin;
}

/// The beats of the values that a beat's number was worked out from: the keys of a term or of the terms of a
/// sum, or the parameters of a call.
std::vector<Tick> inputs_of(const Trail& trail, Tick tick, Tick earliest) {
  const bool is_call = trail.role(tick) == SiteRole::Return;
  const bool is_sum = !is_call && trail.role(tick) != SiteRole::Term && trail.role(tick - 1) == SiteRole::Sum;
  const SiteId whole = is_call ? trail.function_of(trail.site(tick)) : trail.site(is_sum ? tick - 1 : tick);
  const Tick end = is_sum ? tick - 1 : tick;
  const Tick begin = Stretch{earliest, end}
                         .last([&](Tick earlier) { return trail.site(earlier) == whole; })
                         .value_or(earliest);
  std::vector<Tick> inputs;
  for (const Tick input : Stretch{begin, end}.ticks()) {
    if (trail.role(input) == (is_call ? SiteRole::Parameter : SiteRole::Key) &&
        trail.is_inside(trail.site(input), whole))
      inputs.push_back(input);
  }
  return inputs;
}

/// Whether one of these beats holds the state, or two in a row hold its two numbers.
bool are_of(const Trail& trail, const std::vector<Tick>& inputs, Datum state) {
  const std::optional<std::array<double, 2>> pair = pair_in(trail.tape.data, state);
  const auto are_its_numbers = [&](Tick a, Tick b) {
    return pair && ((trail.number(a) == (*pair)[0] && trail.number(b) == (*pair)[1]) ||
                    (trail.number(a) == (*pair)[1] && trail.number(b) == (*pair)[0]));
  };
  return std::ranges::any_of(inputs, [&](Tick input) { return trail.state(input) == state; }) ||
         std::ranges::adjacent_find(inputs, are_its_numbers) != inputs.end();
}

/// The h that the program gave a node, or that its graph has for it.
std::optional<double> h_at(const Inquiry& inquiry, Node node) {
  for (const SeenEvent& event : inquiry.trail.search.events) {
    if (inquiry.placed.nodes[event.state] == node && event.h && event.parent != kNoState) return event.h;
  }
  const Problem& problem = inquiry.report.run->problem();
  if (problem.settings().heuristic != Heuristic::FromTable) return std::nullopt;
  return inquiry.report.unit * problem.space().value(problem.h(node));
}

std::optional<double> true_cost_at(const Inquiry& inquiry, Node node) {
  const Space& space = inquiry.report.run->problem().space();
  const Cost cost = inquiry.report.evaluation->audit.truth[space.index(node)];
  return cost != kUnreachable ? std::optional(inquiry.report.unit * space.value(cost)) : std::nullopt;
}

/// The line of a table in the source that has this state's h, divided by `weight`.
std::optional<SourceLine> entry_of(const Inquiry& inquiry, Datum state, double h, double weight) {
  constexpr std::size_t kMostOthers = 12;
  const Trail& trail = inquiry.trail;
  const Data& data = inquiry.data();
  const auto key_of = [&](Datum own) {
    return data.kind(own) == DatumKind::Text ? std::string(data.text(own)) : data.shown(own);
  };
  std::vector<TableEntry> others;
  std::vector<std::pair<Datum, double>> all{{state, h / weight}};
  for (const SeenEvent& event : trail.search.events) {
    const Datum other = trail.search.states[event.state];
    if (others.size() == kMostOthers) break;
    if (!event.h || event.parent == kNoState ||
        std::ranges::count(all, other, &std::pair<Datum, double>::first) > 0)
      continue;
    others.push_back({key_of(other), *event.h / weight});
    all.emplace_back(other, *event.h / weight);
  }
  if (const std::optional<SourceLine> line =
          line_of_entry(trail.tape.files, {key_of(state), h / weight}, others))
    return line;
  // Nodes that are numbers may have their h in a list.
  const std::optional<Tick> list = Stretch{0, trail.search.begin}.first([&](Tick tick) {
    if (trail.role(tick) != SiteRole::Variable || data.kind(trail.value(tick)) != DatumKind::Sequence)
      return false;
    const std::span items = data.items(trail.value(tick));
    return all.size() > 1 && trail.tape.site_at(tick).text.find_first_of("[(") == 0 &&
           std::ranges::all_of(all, [&](const auto& entry) {
             const double place = data.number(entry.first).value_or(-1);
             return place >= 0 && place < static_cast<double>(items.size()) &&
                    data.number(items[static_cast<std::size_t>(place)]) == entry.second;
           });
  });
  return list ? std::optional(trail.line(*list)) : std::nullopt;
}

/// A beat of h in the sum of g and h, or else one of that sum. It has this value if any has.
std::optional<Tick> term_with(const Inquiry& inquiry, std::optional<double> h) {
  const Trail& trail = inquiry.trail;
  const auto is_h = [&](Tick tick) { return trail.site(tick) == inquiry.roles().h_term; };
  const auto has_h = [&](Tick tick) { return is_h(tick) && is_near(trail.number(tick), h); };
  const std::optional<EventId> push = inquiry.own_push();
  // An h that is written out in the sum may be several of its terms.
  const std::optional<Tick> own = push && h ? inquiry.turns.of_push(*push).beats.first(is_h) : std::nullopt;
  if (own && !has_h(*own) && is_near(trail.event(*push).h, h)) {
    const SiteId sum = trail.tape.site_at(*own).parent;
    return Stretch{*own, trail.whole().end}.first([&](Tick tick) { return trail.site(tick) == sum; });
  }
  std::optional<Tick> found =
      push ? Stretch{trail.search.begin, trail.event(*push).tick}.last(has_h) : std::nullopt;
  if (!found) found = trail.whole().first(has_h);
  if (!found) found = trail.whole().first(is_h);
  if (found || !push) return found;
  // A search that orders by h alone has no such sum.
  return inquiry.turns.of_push(*push).beats.last(
      [&](Tick tick) { return trail.role(tick) == SiteRole::Return && is_near(trail.number(tick), h); });
}

/// If the term is a constant times one other factor, that constant.
std::optional<double> weight_in(const Trail& trail, Tick term) {
  const std::vector<std::string_view> factors = pieces_of(bare(trail.expression_of(trail.site(term))), "*");
  if (factors.size() != 2) return std::nullopt;
  for (const std::string_view factor : factors) {
    if (const std::optional<double> literal = is_name(factor) ? std::nullopt : parse_double(factor))
      return literal;
  }
  const std::optional<Tick> call = call_before(trail, term);
  const bool has_call = !called_in(factors[0]).empty() || !called_in(factors[1]).empty();
  return has_call && call && trail.number(*call) > 0
             ? std::optional(*trail.number(term) / *trail.number(*call))
             : std::nullopt;
}

}  // namespace

std::optional<Pointer> h_of_parent(const Inquiry& inquiry, EventId push) {
  const Trail& trail = inquiry.trail;
  const std::optional<EventId> pop = trail.pop_of(push);
  if (!pop) return std::nullopt;
  const Stretch turn = inquiry.turns.of_push(push).beats;
  std::optional<Tick> link =
      turn.first([&](Tick tick) { return trail.site(tick) == inquiry.roles().h_term; });
  for (std::optional<Tick> user; link >= turn.begin; user = std::exchange(link, giver_of(trail, *link))) {
    const std::vector<Tick> inputs = inputs_of(trail, *link, turn.begin);
    const bool has_own = are_of(trail, inputs, trail.state_of(push));
    if (has_own && trail.role(*link) == SiteRole::Return) break;
    if (has_own || !are_of(trail, inputs, trail.state_of(*pop))) continue;
    // Beside an object or a pair for the parent, plain numbers may still tell of the neighbor.
    const auto is_number = [&](Tick input) { return trail.number(input).has_value(); };
    const auto is_parent = [&](Tick input) {
      return !is_number(input) && trail.state(input) == trail.state_of(*pop);
    };
    if (std::ranges::any_of(inputs, is_number) && std::ranges::any_of(inputs, is_parent)) break;
    const Tick shown = trail.role(*link) == SiteRole::Return && user ? *user : *link;
    return Pointer{
        trail.line(shown),
        fmt::format(
            "{} is worked out for {}, which was being expanded, and is used as the h of its neighbor {}.",
            code(trail.expression_of(trail.site(shown))), inquiry.name(trail.state_of(*pop)),
            inquiry.name(trail.state_of(push)))};
  }
  return std::nullopt;
}

std::optional<Pointer> wrong_h(const Inquiry& inquiry) {
  const Trail& trail = inquiry.trail;
  const Finding& finding = inquiry.finding;
  if (const std::optional<EventId> push = inquiry.own_push()) {
    if (std::optional<Pointer> of_parent = h_of_parent(inquiry, *push)) return of_parent;
  }
  // An h that falls too fast is too high where the move begins.
  const bool is_of_move = finding.code == Code::HInconsistent && inquiry.pop;
  const std::optional<Node> node = is_of_move ? inquiry.node_of(*inquiry.pop) : finding.node;
  const std::optional<double> h = node ? h_at(inquiry, *node) : std::nullopt;
  std::optional<Tick> origin = term_with(inquiry, h);
  if (origin) origin = origin_of(trail, *origin);
  if (!h) {
    if (!origin) return std::nullopt;
    return Pointer{trail.line(*origin),
                   fmt::format("h is {}.", code(trail.expression_of(trail.site(*origin))))};
  }

  const Datum state = inquiry.state_at(*node);
  const std::optional<double> truth = true_cost_at(inquiry, *node);
  const std::optional<double> next = is_of_move && finding.node ? h_at(inquiry, *finding.node) : std::nullopt;
  const auto gives = [&](double weight) {
    std::string words = fmt::format("gives {} an h of {}", inquiry.name(state), format_cost(*h / weight));
    if (next && weight == 1)
      words +=
          fmt::format(", and its neighbor {} has only {}", inquiry.name(*inquiry.state), format_cost(*next));
    if (truth && finding.code == Code::HOverestimates)
      words += fmt::format(", where at most {} is safe", format_cost(*truth));
    return words;
  };
  double weight = origin ? weight_in(trail, *origin).value_or(1) : 1;
  if (weight > 1 && finding.code == Code::HOverestimates && *h / weight > truth) {
    // The estimate is too high even without its weight.
    if (const std::optional<SourceLine> entry = entry_of(inquiry, state, *h, weight))
      return Pointer{*entry, fmt::format("This table {}.", gives(weight))};
  }
  if (weight == 1) {
    if (const std::optional<SourceLine> entry = entry_of(inquiry, state, *h, 1))
      return Pointer{*entry, fmt::format("This table {}.", gives(1))};
  }
  if (!origin) {
    const std::optional<EventId> push = inquiry.own_push();
    return push ? std::optional(Pointer{trail.event(*push).where, fmt::format("The search {}.", gives(1))})
                : std::nullopt;
  }
  const Site& site = trail.tape.site_at(*origin);
  const std::string_view expression = trail.expression_of(trail.site(*origin));
  const Site& function = trail[trail.function_of(trail.site(*origin))];
  if (site.role == SiteRole::Sum)
    return Pointer{trail.line(*origin),
                   fmt::format("The part of {} that is not g {}.", code(expression), gives(1))};
  const bool adds_up = site.role == SiteRole::Variable && mentions(expression, site.name);
  std::string sentence = adds_up ? fmt::format("This line adds up {} in {}, which {}.", code(site.name),
                                               code(function.name), gives(1))
                                 : fmt::format("{} {}.", code(expression), gives(1));
  if (weight > 1)
    sentence += fmt::format(" Without the factor of {} it would be {}.", format_cost(weight),
                            format_cost(*h / weight));
  return Pointer{trail.line(*origin), sentence};
}

}  // namespace starstep::lines
