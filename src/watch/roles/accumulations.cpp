#include "watch/roles/accumulations.hpp"

#include <bit>
#include <cmath>

namespace starstep {
namespace {

/// A program may round its g before it stores it.
bool has_near(const std::set<double>& numbers, double number) {
  const double slack = std::min(1e-3 * std::abs(number), 0.05);
  const auto nearest = numbers.lower_bound(number - slack);
  return nearest != numbers.end() && *nearest <= number + slack;
}

}  // namespace

Accumulations::Accumulations(const Steps& steps, const Sample& sample) : steps_(steps), sample_(sample) {
  for (const SumGroup& group : sum_groups(steps, sample.end())) {
    const std::size_t known = found_.size();
    find_in(group);
    // A search from both ends writes its sum twice, once for each side.
    if (found_.size() > known || group.size() != 2 ||
        steps.tape.sites[group[0]].line == steps.tape.sites[group[1]].line)
      continue;
    for (const SiteId site : group) find_in({site});
    for (std::size_t i = known; i < found_.size(); ++i) found_[i].sums = group;
  }
  // In a short search, `g + h` may seem to feed itself. But its first term is made in the same step, by
  // another sum.
  const std::vector<Accumulation> all = found_;
  std::erase_if(found_, [&](const Accumulation& one) {
    return one.bases.begin()->second != 0 && std::ranges::any_of(all, [&](const Accumulation& other) {
             const auto is_made = [&](const auto& base) {
               return has_near(other.totals[base.first], base.second);
             };
             return other.sums != one.sums && std::ranges::all_of(one.bases, is_made);
           });
  });
}

void Accumulations::find_in(const SumGroup& group) {
  constexpr std::size_t kMostInStep = 200;
  TermsByStep by_step(steps_.pushes[sample_.size() - 1].step + 1);
  for (std::size_t step = 0; step < by_step.size(); ++step) {
    for (const SiteId site : group) {
      for (const Tick tick : steps_.index.ticks(site, steps_.all[step].begin, steps_.all[step].end)) {
        std::vector<double> terms = terms_at(steps_, tick);
        if (std::isfinite(sum_of(terms, ~0U))) by_step[step].push_back(std::move(terms));
        if (by_step[step].size() >= kMostInStep) break;
      }
    }
  }
  const std::size_t count = term_sites(steps_, group).size();
  for (unsigned bits = 3; bits < 1U << count; ++bits) {
    for (unsigned base = 0; std::popcount(bits) > 1 && base < count; ++base) {
      Accumulation found{group, bits};
      if ((bits >> base & 1) == 0 || !feeds(by_step, base, found)) continue;
      found_.push_back(std::move(found));
      break;
    }
  }
}

bool Accumulations::feeds(const TermsByStep& by_step, unsigned base, Accumulation& found) const {
  std::set<double> earlier;
  int tried = 0;
  int fed = 0;
  int fed_by_push = 0;  // A g that was lowered in place comes from another step than that of its push.
  for (std::size_t step = 0; step < by_step.size(); ++step) {
    const std::vector<std::vector<double>>& sums = by_step[step];
    std::set<double>& totals = found.totals.emplace_back();
    if (sums.empty()) continue;
    const double own = found.bases[step] = sums.front()[base];
    const auto builds_on_it = [&](const std::vector<double>& terms) {
      return terms[base] == own && sum_of(terms, found.terms) >= own;
    };
    const auto gave_it = [&](const Queued& push) {
      return push.state == steps_.all[step].state() && push.step < step &&
             has_near(found.totals[push.step], own);
    };
    const bool is_shared = std::ranges::all_of(sums, builds_on_it);
    const bool is_zero_of_start = own == 0 && steps_.all[step].state() == 0;
    // The start's g may be any number, but proves something only if it is 0.
    if (step > 0 || !is_shared || is_zero_of_start) ++tried;
    if (is_shared && (is_zero_of_start || has_near(earlier, own))) ++fed;
    const auto pushes = std::span(steps_.pushes).first(sample_.size());
    if (is_shared && (is_zero_of_start || std::ranges::any_of(pushes, gave_it))) ++fed_by_push;
    for (const std::vector<double>& terms : sums) totals.insert(sum_of(terms, found.terms));
    earlier.insert(totals.begin(), totals.end());
  }
  return fed > 0 && fed >= kNearlyAll * tried && 2 * fed_by_push >= tried;
}

bool Accumulations::has(const SumGroup& group, unsigned terms) const {
  return std::ranges::any_of(
      found_, [&](const Accumulation& one) { return one.sums == group && one.terms == terms; });
}

const SumGroup* Accumulations::origin_of(const Series& g) const {
  const auto found = std::ranges::find_if(found_, [&](const Accumulation& one) {
    int known = 0;
    int made = 0;
    for (std::size_t push = 1; push < g.size(); ++push) {
      known += std::isnan(g[push]) ? 0 : 1;
      made += has_near(one.totals[steps_.pushes[push].step], g[push]) ? 1 : 0;
    }
    return made > 0 && made >= kNearlyAll * known;
  });
  return found != found_.end() ? &found->sums : nullptr;
}

}  // namespace starstep
