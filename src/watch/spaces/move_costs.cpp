#include "watch/spaces/move_costs.hpp"

#include <map>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"

namespace starstep {
namespace {

/// A g this high stands for a state that cannot be entered.
constexpr double kHighestG = 1e9;

using SumTerms = std::vector<double>;

/// For each move, the terms of the sum in its step that made its g. They are empty if none did.
std::vector<SumTerms> terms_of_g(const Tape& tape, const Followed& search, const Seen& seen,
                                 Progress& progress) {
  std::vector<SumTerms> all(seen.moves.size());
  const SiteId sum = search.roles.sum_with_cost();
  if (sum == kNoSite) return all;
  std::map<double, SumTerms> in_step;
  for (std::size_t i = 0; i < seen.moves.size(); ++i) {
    const SeenMove& move = seen.moves[i];
    if (i == 0 || move.step != seen.moves[i - 1].step) {
      progress.check();
      in_step.clear();
      SumTerms terms;
      for (Tick tick = seen.steps[move.step].begin; tick < seen.steps[move.step].end; ++tick) {
        const Beat& beat = tape.beats[tick];
        if (beat.site == sum) {
          double total = 0;
          for (const double term : terms) total += term;
          if (std::isfinite(total)) in_step[total] = terms;
          terms.clear();
        } else if (tape.sites[beat.site].parent == sum && tape.sites[beat.site].role == SiteRole::Term &&
                   beat.site != search.roles.h_term) {
          terms.push_back(tape.data.number(beat.value).value_or(0));
        }
      }
    }
    if (const auto made = in_step.find(*search.events[move.event].g); made != in_step.end())
      all[i] = made->second;
  }
  return all;
}

bool has_term(const SumTerms& terms, double value) {
  return std::ranges::any_of(terms, [&](double term) { return is_same_cost(term, value); });
}

/// The numbers that a move's parent had when it was expanded. Any of them may have gone into the move's g.
struct ParentNumbers {
  double taken = 0;   ///< The g of the entry that was popped.
  double lowest = 0;  ///< The lowest g that it was pushed with.
  double f = 0;
  double before = 0;  ///< The lowest g of its own parent.
};

std::vector<ParentNumbers> numbers_of_parents(const Followed& search, const Seen& seen) {
  std::vector<ParentNumbers> of_state(search.states.size(), {.lowest = HUGE_VAL});
  const SeenEvent& start = search.events.front();
  of_state.front() = {.lowest = start.g.value_or(0), .f = start.g.value_or(0) + start.h.value_or(0)};
  std::vector<ParentNumbers> all;
  for (const SeenMove& move : seen.moves) {
    const SeenEvent& event = search.events[move.event];
    ParentNumbers& parent = all.emplace_back(of_state[move.from]);
    const TakenStep& step = seen.steps[move.step];
    parent.taken = step.state == move.from ? step.g.value_or(parent.lowest) : parent.lowest;
    if (*event.g < of_state[move.to].lowest)
      of_state[move.to] = {.lowest = *event.g, .f = *event.g + event.h.value_or(0), .before = parent.lowest};
  }
  return all;
}

/// Which term of the sums for g is always the parent's f, if one is, and no other is always the parent's g.
/// The start's own h is seldom seen, so only the sums of later steps count.
std::optional<std::size_t> term_that_is_parents_f(const Seen& seen, std::span<const SumTerms> all_terms,
                                                  std::span<const ParentNumbers> parents) {
  const auto is_always = [&](const auto& holds) {
    for (std::size_t i = 0; i < seen.moves.size(); ++i) {
      if (seen.moves[i].from != 0 && !holds(all_terms[i], parents[i])) return false;
    }
    return true;
  };
  if (is_always([](const SumTerms& terms, const ParentNumbers& parent) {
        return has_term(terms, parent.taken) || has_term(terms, parent.lowest);
      }))
    return std::nullopt;
  if (std::ranges::any_of(all_terms, &SumTerms::empty)) return std::nullopt;
  for (std::size_t term = 0; term < all_terms.back().size(); ++term) {
    if (is_always([&](const SumTerms& terms, const ParentNumbers& parent) {
          return term < terms.size() && std::ranges::count(terms, 0) + 1 < std::ssize(terms) &&
                 (is_same_cost(terms[term], parent.f) ||
                  is_same_cost(terms[term], parent.f - parent.lowest + parent.taken));
        }))
      return term;
  }
  return std::nullopt;
}

/// Which term of the sums for g is always the h of the state that is pushed, or of its parent, if one is.
std::optional<std::size_t> term_that_is_h(const Followed& search, const Seen& seen,
                                          std::span<const SumTerms> all_terms,
                                          std::span<const ParentNumbers> parents) {
  const std::size_t count = all_terms.front().size();
  for (const bool of_parent : {false, true}) {
    for (std::size_t term = 0; term < count && count > (of_parent ? 2 : 1); ++term) {
      std::set<double> values;
      bool holds = true;
      for (std::size_t i = 0; holds && i < seen.moves.size(); ++i) {
        if (of_parent && seen.moves[i].from == 0) continue;
        const std::optional<double> h =
            of_parent ? parents[i].f - parents[i].lowest : search.events[seen.moves[i].event].h;
        holds = all_terms[i].size() == count && (!h || is_same_cost(all_terms[i][term], *h));
        if (h && values.size() < 3) values.insert(*h);
      }
      // The start's h is not known, but the term has it too.
      if (of_parent && !values.empty() && !values.contains(0)) values.insert(all_terms.front()[term]);
      // One value may be a cost by chance, and so may two if no other term is the cost.
      if (holds && values.size() >= (count > 2 ? 2 : 3)) return term;
    }
  }
  return std::nullopt;
}

/// Guesses the costs of a search whose g is not added up along its routes. If g goes up and down by one or
/// two amounts, it measures something like the distance from the start. Otherwise it is the last move's cost
/// alone.
void guess_costs(const Followed& search, Seen& seen) {
  std::set<float> amounts;
  for (const SeenMove& move : seen.moves) amounts.insert(static_cast<float>(std::abs(move.cost)));
  const bool is_distance = amounts.size() <= 2 && !amounts.contains(0);
  for (SeenMove& move : seen.moves)
    move.cost = std::abs(is_distance ? move.cost : *search.events[move.event].g);
  seen.is_g_broken = true;
}

}  // namespace

void price_moves(const Tape& tape, const Followed& search, Seen& seen, Progress& progress) {
  const auto g_of = [&](const SeenMove& move) { return search.events[move.event].g.value_or(HUGE_VAL); };
  seen.has_costs =
      std::ranges::all_of(seen.moves, [&](const SeenMove& move) { return std::abs(g_of(move)) < kHighestG; });
  if (!seen.has_costs || seen.moves.empty()) return;
  const std::vector<SumTerms> all_terms = terms_of_g(tape, search, seen, progress);
  const std::vector<ParentNumbers> parents = numbers_of_parents(search, seen);
  const std::optional<std::size_t> term_of_f = term_that_is_parents_f(seen, all_terms, parents);
  const std::optional<std::size_t> term_of_h = term_that_is_h(search, seen, all_terms, parents);
  bool skips_parent = false;
  bool is_broken = false;
  for (std::size_t i = 0; i < seen.moves.size(); ++i) {
    SeenMove& move = seen.moves[i];
    const SumTerms& terms = all_terms[i];
    const ParentNumbers& parent = parents[i];
    const bool adds_taken = has_term(terms, parent.taken);
    const bool adds_lowest = has_term(terms, parent.lowest);
    const bool adds_f = term_of_f && *term_of_f < terms.size();
    const double base = adds_f                       ? terms[*term_of_f]
                        : !adds_taken && adds_lowest ? parent.lowest
                                                     : parent.taken;
    skips_parent = skips_parent || (!adds_f && !adds_taken && !adds_lowest && parent.before > 0 &&
                                    terms.size() > 1 && has_term(terms, parent.before));
    move.cost = g_of(move) - base - (term_of_h && *term_of_h < terms.size() ? terms[*term_of_h] : 0);
    if (move.cost >= -1e-9) continue;
    if (adds_taken && parent.taken != 0) {
      const SourceLine& where = search.events[move.event].where;
      throw Error(
          "{}, line {}: a move costs {}, and starstep judges only searches in which no cost is below 0",
          where.file, where.line, format_number(move.cost, 6));
    }
    is_broken = true;
  }
  const auto has_first_g = [&](const SeenMove& move) { return g_of(move) == g_of(seen.moves.front()); };
  const bool never_grows = seen.moves.back().from != 0 && g_of(seen.moves.front()) > 0 &&
                           std::ranges::all_of(seen.moves, has_first_g) &&
                           std::ranges::none_of(all_terms, [](const SumTerms& terms) {
                             return terms.size() > 1 && !has_term(terms, 0);
                           });
  // An any-angle search measures from the parent's parent, so its g is no sum over the moves that were seen.
  if (skips_parent) {
    seen.has_costs = false;
    for (SeenMove& move : seen.moves) move.cost = 1;
  } else if (seen.moves.size() > 2 && seen.moves.back().from != 0 && seen.only_cost() == 0) {
    // g stays 0, or h is added in the place of the cost.
    seen.is_g_broken = true;
    for (SeenMove& move : seen.moves) move.cost = 1;
  } else if (is_broken || never_grows) {
    guess_costs(search, seen);
  }
}

std::optional<Seen> without_parents_g(const Followed& search, const Seen& seen) {
  if (!seen.has_costs || seen.is_g_broken || search.roles.g_sum != kNoSite) return std::nullopt;
  Seen other = seen;
  other.dropped.clear();
  for (SeenMove& move : other.moves) move.cost = *search.events[move.event].g;
  return other;
}

}  // namespace starstep
