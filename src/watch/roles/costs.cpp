#include "watch/roles/costs.hpp"

#include <bit>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>

namespace starstep {
namespace {

constexpr double kUnknown = std::numeric_limits<double>::quiet_NaN();
constexpr double kNearlyAll = 0.9;

/// A source with its numbers for the sample.
struct Measured {
  NumberSource source;
  Series values;
};

/// A sum under one binding, with its terms for each push of the sample.
struct BoundSum {
  Measured total;
  std::vector<std::vector<double>> terms;

  Measured part(unsigned bits) const {
    Measured some{total.source, {}};
    some.source.terms = bits;
    for (const std::vector<double>& own : terms)
      some.values.push_back(own.empty() ? kUnknown : sum_of(own, bits));
    return some;
  }
};

class CostFinder {
 public:
  explicit CostFinder(const Steps& steps) : steps_(steps), count_(pushes_in_sample(steps)), parents_(count_) {
    std::vector<std::uint32_t> last_push(steps.search.states.size());
    for (const SeenStep& step : steps.all) {
      if (step.first_push >= count_) break;
      parents_of_step(step, last_push);
    }
    measure_sums();
    measure_stored();
  }

  std::optional<CostRoles> find() {
    std::optional<CostRoles> roles = from_sum_of_g_and_h();
    if (!roles) roles = from_stored_numbers();
    if (!roles) roles = from_order_of_pushes();
    return roles;
  }

 private:
  /// A state may wait in several entries, and the one that is taken is the parent.
  void parents_of_step(const SeenStep& step, std::vector<std::uint32_t>& last_push) {
    std::uint32_t parent = last_push[step.state()];
    for (std::uint32_t push = step.first_push; push-- > 0;) {
      if (steps_.pushes[push].op.entry != step.takes.back().op.entry) continue;
      parent = push;
      break;
    }
    for (std::uint32_t push = step.first_push; push < std::min<std::size_t>(step.end_push, count_); ++push) {
      parents_[push] = parent;
      last_push[steps_.pushes[push].state] = push;
    }
  }

  void measure_sums() {
    for (const SumGroup& group : sum_groups(steps_, end_of_sample(steps_))) {
      for (const Binding binding : bindings_of(steps_, group)) {
        BoundSum sum{{{.kind = NumberSource::Kind::Terms, .sums = group, .binding = binding}, {}}, {}};
        for (const Tick tick : sums_of_pushes(steps_, group, binding, count_))
          sum.terms.push_back(tick != kNoTick ? terms_at(steps_, tick) : std::vector<double>());
        sum.total = sum.part((1U << steps_.index.children(group.front(), SiteRole::Term).size()) - 1);
        if (coverage(sum.total.values) >= 0.4) sums_.push_back(std::move(sum));
      }
    }
  }

  void measure_stored() {
    const auto add = [&](NumberSource source) {
      Series values = series_of(steps_, source, count_);
      if (coverage(values) >= kNearlyAll) stored_.push_back({std::move(source), std::move(values)});
    };
    for (TableShape& shape : table_shapes(steps_, end_of_sample(steps_)))
      add({.kind = NumberSource::Kind::Table, .table = std::move(shape)});
    const ListOp& child = steps_.pushes[count_ - 1].op;
    for (Part& part : parts_in(steps_.tape, child.entry, child.tick)) {
      const auto is_in_state = [&](const Part& own) {
        return own.size() <= part.size() && std::equal(own.begin(), own.end(), part.begin());
      };
      if (std::ranges::none_of(steps_.search.state_form, is_in_state) &&
          std::ranges::count(part, Hop{Hop::kLast}) == 0)
        add({.kind = NumberSource::Kind::Field, .field = std::move(part)});
    }
  }

  // How a series behaves. Each is a share of the pushes that can show it.

  double share(const auto& verdict, double if_none = 0) const {
    double holds = 0;
    double all = 0;
    for (std::size_t push = 1; push < count_; ++push) {
      const std::optional<bool> own = verdict(push);
      all += own ? 1 : 0;
      holds += own.value_or(false) ? 1 : 0;
    }
    return all > 0 ? holds / all : if_none;
  }
  static std::optional<bool> if_known(double number, bool holds) {
    return std::isnan(number) ? std::nullopt : std::optional(holds);
  }
  double of_parent(const Series& values, std::size_t push) const {
    return parents_[push] == 0 ? 0 : values[parents_[push]];
  }

  double coverage(const Series& values) const {
    return share([&](std::size_t push) { return std::optional(!std::isnan(values[push])); });
  }
  double growth(const Series& values) const {
    return share([&](std::size_t push) {
      return if_known(values[push] + of_parent(values, push), values[push] > of_parent(values, push));
    });
  }
  double agreement(const Series& a, const Series& b) const {
    return share(
        [&](std::size_t push) { return if_known(a[push] + b[push], is_same_number(a[push], b[push])); });
  }
  /// How often a state that is pushed again has the number that it had before.
  double constancy(const Series& values) const {
    std::map<StateId, double> first;
    return share(
        [&](std::size_t push) -> std::optional<bool> {
          if (std::isnan(values[push])) return std::nullopt;
          const auto [known, is_new] = first.emplace(steps_.pushes[push].state, values[push]);
          return is_new ? std::nullopt : std::optional(is_same_number(known->second, values[push]));
        },
        1);
  }
  /// How often one term of a sum is the parent's number in `values`. The start's is 0, or else all its
  /// children share it.
  double builds_on(const BoundSum& sum, const Series& values, unsigned bits) const {
    double best = 0;
    for (unsigned term = 0; bits >> term != 0; ++term) {
      if ((bits >> term & 1) == 0) continue;
      best = std::max(best, share([&](std::size_t push) -> std::optional<bool> {
                        if (sum.terms[push].empty() || (parents_[push] == 0 && sum.terms[push][term] != 0))
                          return std::nullopt;
                        return if_known(of_parent(values, push),
                                        is_same_number(sum.terms[push][term], of_parent(values, push)));
                      }));
    }
    return best;
  }
  bool accumulates(const BoundSum& sum) const {
    return builds_on(sum, sum.total.values, sum.total.source.terms) >= 0.7 && growth(sum.total.values) >= 0.8;
  }
  /// How often the state that is taken has the lowest number of those that are open, where that tells
  /// anything.
  double order_fit(const Series& values, double if_none = 1) const {
    std::map<StateId, double> open;
    double fits = 0;
    double all = 0;
    for (const SeenStep& step : steps_.all) {
      if (step.first_push > count_) break;
      if (const auto taken = open.find(step.state()); taken != open.end()) {
        const auto [lowest, highest] =
            std::ranges::minmax_element(open, {}, [](const auto& one) { return one.second; });
        all += is_same_number(lowest->second, highest->second) ? 0 : 1;
        fits +=
            is_same_number(lowest->second, highest->second) || !is_same_number(lowest->second, taken->second)
                ? 0
                : 1;
      }
      for (const Queued& take : step.takes) {
        open.erase(take.state);
        closed_.resize(steps_.search.states.size());
        closed_[take.state] = true;
      }
      for (std::size_t push = step.first_push; push < std::min<std::size_t>(step.end_push, count_); ++push) {
        const StateId state = steps_.pushes[push].state;
        if (std::isnan(values[push]) || closed_[state]) continue;
        const auto known = open.emplace(state, values[push]).first;
        known->second = std::min(known->second, values[push]);
      }
    }
    closed_.clear();
    return all > 0 ? fits / all : if_none;
  }
  static bool is_constant(const Series& values) {
    const auto first = std::ranges::find_if_not(values, [](double value) { return std::isnan(value); });
    return std::all_of(first, values.end(),
                       [&](double value) { return std::isnan(value) || value == *first; });
  }
  /// Whether a number reaches 0, as h does at the goal, and is mostly above it.
  bool falls_to_zero(const Series& values) const {
    const double zeros = share([&](std::size_t push) { return if_known(values[push], values[push] == 0); });
    return zeros > 0 && (zeros <= 0.5 || count_ < 5);
  }

  /// Whether a sum only goes into another, as that of g goes into f.
  bool is_inner(const BoundSum& sum) const {
    return std::ranges::any_of(sums_, [&](const BoundSum& outer) {
      if (outer.total.source.sums == sum.total.source.sums ||
          order_fit(outer.total.values) < order_fit(sum.total.values) - 0.3)
        return false;
      for (unsigned term = 1; term <= outer.total.source.terms; term *= 2) {
        const Series part = outer.part(term).values;
        if (agreement(part, sum.total.values) >= kNearlyAll && agreement(outer.total.values, part) < 1 &&
            growth(outer.total.values) >= growth(sum.total.values) - 0.999 * (is_constant(part) ? 0 : 1) &&
            !is_constant(outer.part(outer.total.source.terms & ~term).values))
          return true;
      }
      return false;
    });
  }

  bool is_added_up(const Series& g) const {
    return std::ranges::any_of(sums_, [&](const BoundSum& sum) {
      return accumulates(sum) && agreement(sum.total.values, g) >= kNearlyAll;
    });
  }

  /// Whether any of these terms looks something up, or calls a function.
  bool has_keys(const NumberSource& source) const {
    const std::vector<SiteId> terms = steps_.index.children(source.sums.front(), SiteRole::Term);
    for (std::size_t i = 0; i < terms.size(); ++i) {
      if ((source.terms >> i & 1) != 0 && !steps_.index.children(terms[i], SiteRole::Key).empty())
        return true;
    }
    return false;
  }

  /// How well these terms of a sum do as h, and the others as g. Nothing if they cannot be those.
  std::optional<double> score_of_split(const BoundSum& sum, const Measured& g, const Measured& h) const {
    const bool is_zero =
        share([&](std::size_t push) { return if_known(h.values[push], h.values[push] == 0); }) == 1;
    const double grows = growth(g.values);
    const double fit = order_fit(sum.total.values);
    const bool is_sound = is_added_up(g.values) || (std::popcount(g.source.terms) > 1 && grows >= 0.8 &&
                                                    builds_on(sum, g.values, g.source.terms) >= 0.7);
    if (is_constant(h.values) && !(is_sound && (is_zero || has_keys(h.source) || count_ < 3)))
      return std::nullopt;
    // Dijkstra's g is a sum too. It is a faulty f only if a third term in it falls to 0, as h does.
    if (accumulates(sum) && !is_zero && (std::popcount(g.source.terms) == 1 || !falls_to_zero(h.values)) &&
        !is_sound)
      return std::nullopt;
    // If the parent's g is left out, g is the cost of one move.
    const bool is_one_move =
        share([&](std::size_t push) { return if_known(g.values[push], g.values[push] > 0); }) == 1 &&
        constancy(h.values) == 1 && !is_part_of_distance(g.source, h.source);
    if (!is_sound && (fit < 0.8 || (grows < 0.8 && !is_one_move))) return std::nullopt;
    const bool is_stored = std::ranges::any_of(
        stored_, [&](const Measured& one) { return agreement(one.values, g.values) >= kNearlyAll; });
    return 3 * grows + 2 * fit + (is_sound ? 3 : 0) + 2 * constancy(h.values) + coverage(g.values) +
           (falls_to_zero(h.values) ? 1 : 0) + (is_stored ? 0.5 : 0) + (has_keys(h.source) ? 0.3 : 0) +
           (sum.total.source.binding.key != Binding::kByTime ? 0.1 : 0);
  }

  /// Whether two terms are written alike, as those of `abs(dx) + abs(dy)` are.
  bool is_part_of_distance(const NumberSource& a, const NumberSource& b) const {
    const std::vector<SiteId> terms = steps_.index.children(a.sums.front(), SiteRole::Term);
    const std::string& first = steps_.tape.sites[terms[std::countr_zero(a.terms)]].name;
    const std::string& second = steps_.tape.sites[terms[std::countr_zero(b.terms)]].name;
    return first == second || (first.find(' ') != first.npos && second.find(' ') != second.npos);
  }

  std::optional<CostRoles> from_sum_of_g_and_h() const {
    std::optional<std::tuple<double, Measured, Measured>> best;
    for (const BoundSum& sum : sums_) {
      const double penalty = is_inner(sum) ? 4 : 0;
      for (unsigned bits = 1; bits < sum.total.source.terms; ++bits) {
        Measured g = sum.part(sum.total.source.terms & ~bits);
        Measured h = sum.part(bits);
        const std::optional<double> score = score_of_split(sum, g, h);
        if (score && (!best || *score - penalty > std::get<0>(*best)))
          best = {*score - penalty, std::move(g), std::move(h)};
      }
    }
    if (!best) return std::nullopt;
    const auto& [score, g, h] = *best;
    CostRoles roles = with_g(SeenOrder::Sum, g);
    roles.h = h.source;
    roles.h_constancy = constancy(h.values);
    return roles;
  }

  CostRoles with_g(SeenOrder order, const Measured& g) const {
    CostRoles roles{order};
    // A scan reads g later than its push, so a number that is stored at the push is surer.
    const bool is_sure = g.source.binding.key == Binding::kByTime;
    if (is_sure) roles.g.push_back(g.source);
    for (const NumberSource::Kind kind : {NumberSource::Kind::Table, NumberSource::Kind::Field}) {
      const Measured* best = nullptr;
      for (const Measured& one : stored_) {
        const double own = one.source.kind == kind ? agreement(one.values, g.values) : 0;
        if (own >= 0.8 && (best == nullptr || own > agreement(best->values, g.values))) best = &one;
      }
      if (best != nullptr) roles.g.push_back(best->source);
    }
    if (!is_sure) roles.g.push_back(g.source);
    if (std::popcount(g.source.terms) > 1) roles.g_sums = g.source.sums;
    for (const BoundSum& sum : sums_) {
      if (roles.g_sums.empty() && sum.total.source.sums != g.source.sums &&
          agreement(sum.total.values, g.values) >= kNearlyAll)
        roles.g_sums = sum.total.source.sums;
    }
    return roles;
  }

  /// Whether a number only counts the pushes.
  bool is_counter(const Series& values) const {
    const bool branches = std::adjacent_find(parents_.begin() + 1, parents_.end()) != parents_.end();
    return branches && share([&](std::size_t push) {
                         return push == 1 ? std::nullopt
                                          : std::optional(values[push] == values[push - 1] + 1);
                       }) >= kNearlyAll;
  }

  bool rises_evenly(const Series& values) const {
    return share([&](std::size_t push) {
             return parents_[push] == 0 ? std::nullopt
                                        : std::optional(values[push] == of_parent(values, push) + 1);
           }) >= kNearlyAll;
  }

  /// For a program whose f is no sum that was seen, or that has no h, or no g.
  std::optional<CostRoles> from_stored_numbers() const {
    std::vector<Measured> numbers = stored_;
    for (const BoundSum& sum : sums_) {
      if (coverage(sum.total.values) >= 0.7) numbers.push_back(sum.total);
    }
    std::erase_if(numbers, [&](const Measured& one) { return is_counter(one.values); });
    std::vector<const Measured*> costs;
    for (const Measured& one : numbers) {
      if (growth(one.values) >= 0.8 && (is_added_up(one.values) || rises_evenly(one.values)))
        costs.push_back(&one);
    }
    // A cost explains more than a depth that is kept beside it.
    std::ranges::stable_sort(costs, std::greater(),
                             [&](const Measured* one) { return !rises_evenly(one->values); });
    const Measured* priority = nullptr;
    for (const Measured& one : numbers) {
      if (order_fit(one.values, 0.8) >= 0.8 && !is_constant(one.values) &&
          (priority == nullptr || order_fit(one.values, 0.8) > order_fit(priority->values, 0.8)))
        priority = &one;
    }
    for (const Measured* const g : costs) {
      if (order_fit(g->values, 0.8) >=
              std::max(0.8, priority != nullptr ? order_fit(priority->values, 0.8) : 0) &&
          !(takes_in_order(true) && rises_evenly(g->values)))
        return with_g(SeenOrder::G, *g);
    }
    if (priority == nullptr || takes_in_order(true)) return std::nullopt;
    for (const Measured* const g : costs) {
      Series h = priority->values;
      for (std::size_t push = 0; push < count_; ++push) h[push] -= g->values[push];
      if (constancy(h) < kNearlyAll || std::ranges::any_of(h, [](double value) { return value < -1e-9; }))
        continue;
      CostRoles roles = with_g(SeenOrder::Sum, *g);
      roles.f = priority->source;
      return roles;
    }
    if (constancy(priority->values) < 1 || growth(priority->values) >= kNearlyAll ||
        !ends_lowest(priority->values))
      return std::nullopt;
    CostRoles roles = costs.empty() ? CostRoles{SeenOrder::H} : with_g(SeenOrder::H, *costs.front());
    roles.h = priority->source;
    return roles;
  }

  /// An f whose g was not found rises as the search goes on, and an h falls.
  bool ends_lowest(const Series& values) const {
    return share([&](std::size_t push) {
             return parents_[push] == 0 ? std::nullopt
                                        : std::optional(values[push] < of_parent(values, push));
           }) > 0.1;
  }

  /// Whether each step takes the oldest entry, or else whether it takes the newest.
  bool takes_in_order(bool is_oldest) const {
    std::vector<StateId> open{0};
    for (const SeenStep& step : steps_.all) {
      if (step.first_push > count_) break;
      for (const Queued& take : step.takes) {
        if (open.empty() || take.state != (is_oldest ? open.front() : open.back())) return false;
        open.erase(is_oldest ? open.begin() : open.end() - 1);
      }
      for (std::size_t push = step.first_push; push < step.end_push; ++push)
        open.push_back(steps_.pushes[push].state);
    }
    return true;
  }

  std::optional<CostRoles> from_order_of_pushes() const {
    if (takes_in_order(true)) return CostRoles{SeenOrder::Oldest};
    return takes_in_order(false) ? std::optional(CostRoles{SeenOrder::Newest}) : std::nullopt;
  }

  const Steps& steps_;
  std::size_t count_;
  std::vector<std::uint32_t> parents_;  ///< For each push, the push that its step took.
  std::vector<BoundSum> sums_;
  std::vector<Measured> stored_;
  mutable std::vector<bool> closed_;
};

}  // namespace

double sum_of(std::span<const double> numbers, unsigned terms) {
  double sum = 0;
  for (std::size_t i = 0; i < numbers.size(); ++i) sum += (terms >> i & 1) != 0 ? numbers[i] : 0;
  return sum;
}

bool is_same_number(double a, double b) { return a == b || std::abs(a - b) <= 1e-9 * std::abs(a); }

std::size_t pushes_in_sample(const Steps& steps) { return std::min<std::size_t>(steps.pushes.size(), 300); }

Tick end_of_sample(const Steps& steps) {
  return steps
      .all[std::min<std::size_t>(steps.pushes[pushes_in_sample(steps) - 1].step + 1, steps.all.size() - 1)]
      .end;
}

Series series_of(const Steps& steps, const NumberSource& source, std::size_t count) {
  const Data& data = steps.tape.data;
  Series values(count, kUnknown);
  if (source.kind == NumberSource::Kind::Terms) {
    const std::vector<Tick> ticks = sums_of_pushes(steps, source.sums, source.binding, count);
    for (std::size_t push = 1; push < count; ++push) {
      if (ticks[push] != kNoTick) values[push] = sum_of(terms_at(steps, ticks[push]), source.terms);
    }
  } else if (source.kind == NumberSource::Kind::Table) {
    const StateTable table(steps, source.table, steps.all[steps.pushes[count - 1].step].end);
    for (std::size_t push = 1; push < count; ++push) {
      if (const TableWrite* const write = table.write_of_push(push))
        values[push] = data.number(write->value).value_or(kUnknown);
    }
  } else {
    for (std::size_t push = 1; push < count; ++push) {
      const ListOp& op = steps.pushes[push].op;
      values[push] = data.number(part_of(steps.tape, op.entry, source.field, op.tick).value_or(Datum::None))
                         .value_or(kUnknown);
    }
  }
  return values;
}

std::optional<CostRoles> find_costs(const Steps& steps) { return CostFinder(steps).find(); }

}  // namespace starstep
