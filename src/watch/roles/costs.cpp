#include "watch/roles/costs.hpp"

#include <bit>
#include <cmath>

#include "watch/roles/accumulations.hpp"

namespace starstep {
namespace {

/// A source with its numbers for the sample.
struct Measured {
  NumberSource source;
  Series values;
};

/// A sum under one binding, with its terms for each push of the sample.
struct BoundSum {
  Measured total;
  std::vector<std::vector<double>> terms;

  unsigned all() const { return total.source.terms; }
  Measured part(unsigned bits) const {
    Measured some{total.source, {}};
    some.source.terms = bits;
    for (const std::vector<double>& own : terms)
      some.values.push_back(own.empty() ? std::nan("") : sum_of(own, bits));
    return some;
  }
};

class CostFinder {
 public:
  explicit CostFinder(const Steps& steps) : steps_(steps), sample_(steps), accumulations_(steps, sample_) {
    for (const SumGroup& group : sum_groups(steps, sample_.end())) measure_sum(group);
    measure_stored();
  }

  std::optional<CostRoles> find() const {
    if (std::optional<CostRoles> roles = from_sum_of_g_and_h()) return roles;
    if (std::optional<CostRoles> roles = from_other_numbers()) return roles;
    if (is_queue()) return CostRoles{SeenOrder::Oldest};
    if (is_stack()) return CostRoles{SeenOrder::Newest};
    return std::nullopt;
  }

 private:
  unsigned all_terms(const SumGroup& group) const { return (1U << term_sites(steps_, group).size()) - 1; }
  bool is_queue() const { return !steps_.use.is_heap && sample_.takes_in_order(true); }
  bool is_stack() const { return !steps_.use.is_heap && sample_.takes_in_order(false); }

  void measure_sum(const SumGroup& group) {
    for (const Binding binding : bindings_of(steps_, group)) {
      BoundSum sum{{{.kind = NumberSource::Kind::Terms, .sums = group, .binding = binding}, {}}, {}};
      for (const Tick tick : sums_of_pushes(steps_, group, binding, sample_.size()))
        sum.terms.push_back(tick != kNoTick ? terms_at(steps_, tick) : std::vector<double>());
      sum.total = sum.part(all_terms(group));
      if (sample_.coverage(sum.total.values) >= 0.4 && !is_coordinate(sum.total.values))
        sums_.push_back(std::move(sum));
    }
  }

  /// Whether a number is one of those that make up the state, as `row + 1` is.
  bool is_coordinate(const Series& values) const {
    const Data& data = steps_.tape.data;
    const auto item_of = [&](std::size_t push) {
      return data.items(steps_.search.states[steps_.pushes[push].state]);
    };
    for (std::size_t item = 0; steps_.search.has_one_shape && item < item_of(0).size(); ++item) {
      Series own = values;
      for (std::size_t push = 1; push < own.size(); ++push)
        own[push] = data.number(item_of(push)[item]).value_or(-HUGE_VAL);
      if (sample_.agreement(own, values) == 1) return true;
    }
    return false;
  }

  void measure_stored() {
    const auto add = [&](NumberSource source) {
      Series values = series_of(steps_, source, sample_.size());
      if (sample_.coverage(values) >= kMost) stored_.push_back({std::move(source), std::move(values)});
    };
    for (TableShape& shape : table_shapes(steps_, sample_.end()))
      add({.kind = NumberSource::Kind::Table, .table = std::move(shape)});
    const ListOp& child = steps_.pushes[sample_.size() - 1].op;
    for (Part& part : parts_in(steps_.tape, child.entry, child.tick)) {
      const auto is_in_state = [&](const Part& own) {
        return own.size() <= part.size() && std::equal(own.begin(), own.end(), part.begin());
      };
      if (std::ranges::none_of(steps_.search.state_form, is_in_state) && !part.empty() &&
          part.back().index != Hop::kLast)
        add({.kind = NumberSource::Kind::Field, .field = std::move(part)});
    }
  }

  /// The table that a single term reads, or null. A heap compares an object as it is pushed, which may be
  /// before its fields are set, so the table is surer than the term.
  const Measured* table_read_by(const Measured& term) const {
    if (std::popcount(term.source.terms) != 1) return nullptr;
    const std::string& shape = first_term(term.source).name;
    const auto found = std::ranges::find_if(stored_, [&](const Measured& one) {
      const TableShape& table = one.source.table;
      return one.source.kind == NumberSource::Kind::Table && table.item < 0 &&
             steps_.tape.sites[table.stores.front()].name == shape;
    });
    if (found == stored_.end()) return nullptr;
    const bool is_in_method =
        steps_.tape.enclosing(term.source.sums.front(), SiteRole::Function) != steps_.use.function;
    return (is_in_method && shape.starts_with('.') &&
            !accumulations_.has(term.source.sums, all_terms(term.source.sums))) ||
                   sample_.agreement(found->values, term.values) >= kMost
               ? &*found
               : nullptr;
  }

  /// The stored number of this kind that agrees best with g, or null.
  const Measured* stored_copy(const Measured& g, NumberSource::Kind kind) const {
    if (const Measured* const read = kind == NumberSource::Kind::Table ? table_read_by(g) : nullptr)
      return read;
    const auto fit = [&](const Measured& one) {
      return one.source.kind == kind ? sample_.agreement(one.values, g.values) : 0;
    };
    const auto best = std::ranges::max_element(stored_, {}, fit);
    return best != stored_.end() && fit(*best) >= kMost ? &*best : nullptr;
  }
  /// A scan reads g later than its push, and perhaps from another entry, so a number that is stored at the
  /// push is surer.
  const Series& as_stored(const Measured& g) const {
    const Measured* const table = stored_copy(g, NumberSource::Kind::Table);
    const Measured* const copy = table != nullptr ? table : stored_copy(g, NumberSource::Kind::Field);
    return (copy != nullptr ? *copy : g).values;
  }

  bool is_all_zero(const Series& values) const {
    return sample_.share_where(values, [](double value) { return value == 0; }) == 1;
  }
  /// Whether a number reaches 0, as h does at the goal, and is mostly above it.
  bool falls_to_zero(const Series& values) const {
    const double zeros = sample_.share_where(values, [](double value) { return value == 0; });
    return zeros > 0 && (zeros <= 0.5 || sample_.size() < 5);
  }

  /// Whether a sum only goes into another, as those of g and of h go into f.
  bool is_inner(const BoundSum& sum) const {
    return std::ranges::any_of(sums_, [&](const BoundSum& outer) {
      for (unsigned term = 1; term < outer.all() && outer.total.source.sums != sum.total.source.sums;
           term *= 2) {
        if (sample_.agreement(outer.part(term).values, sum.total.values) >= kNearlyAll &&
            !is_constant(outer.part(outer.all() & ~term).values) &&
            !accumulations_.has(outer.total.source.sums, outer.all()))
          return true;
      }
      return false;
    });
  }

  const Site& first_term(const NumberSource& source) const {
    return steps_.tape.sites[term_sites(steps_, source.sums)[std::countr_zero(source.terms)]];
  }

  bool is_in_lambda(SiteId site) const {
    return steps_.tape.sites[steps_.tape.enclosing(site, SiteRole::Function)].name == "<lambda>";
  }

  /// Whether any of these terms looks something up, or calls a function.
  bool has_keys(const NumberSource& source) const {
    const std::vector<SiteId> terms = term_sites(steps_, source.sums);
    for (std::size_t i = 0; i < terms.size(); ++i) {
      if ((source.terms >> i & 1) != 0 && !steps_.index.children(terms[i], SiteRole::Key).empty())
        return true;
    }
    return false;
  }

  /// The best that a number other than this total does at explaining the order.
  double rival_fit(const Series& total) const {
    double best = 0;
    for (const Measured& one : whole_numbers()) {
      if (sample_.agreement(one.values, total) < kNearlyAll)
        best = std::max(best, sample_.order_fit(one.values).value_or(0));
    }
    return best;
  }

  /// Whether a g that no sum adds up is still a g: it grows, or the parent's g is left out and it is the cost
  /// of a move.
  bool is_faulty_g(const BoundSum& sum, const Measured& g, const Measured& h) const {
    const double fit = sample_.order_fit(sum.total.values).value_or(1);
    if (fit < kMost || is_constant(h.values)) return false;
    // With a fault in g, only its use shows that a sum is f: it is stored, returned or compared.
    const SiteRole use = steps_.tape.sites[steps_.tape.sites[sum.total.source.sums.front()].parent].role;
    const auto is_total = [&](const Measured& one) {
      return sample_.agreement(one.values, sum.total.values) >= kMost;
    };
    const bool is_read =
        use == SiteRole::Test || use == SiteRole::Return || is_in_lambda(sum.total.source.sums.front());
    const auto returns_it = [&](const BoundSum& other) { return other.all() == 1 && is_total(other.total); };
    if (!is_read && std::ranges::none_of(stored_, is_total) && std::ranges::none_of(sums_, returns_it))
      return false;
    const std::string& g_shape = first_term(g.source).name;
    const std::string& h_shape = first_term(h.source).name;
    // The two terms of `abs(dx) + abs(dy)` are written alike.
    const bool is_distance =
        g_shape == h_shape || (g_shape.find(' ') != g_shape.npos && h_shape.find(' ') != h_shape.npos);
    if (!is_distance && sample_.growth(g.values) >= kMost) return true;
    // What is stored for each state and added to a heuristic is meant as g, whatever has become of it.
    if (&as_stored(g) != &g.values && !is_distance && sample_.constancy(h.values) == 1 &&
        !first_term(g.source).name.ends_with(')') && std::ranges::any_of(stored_, is_total))
      return true;
    const bool is_own_number =
        has_keys(h.source) || std::ranges::any_of(whole_numbers(), [&](const Measured& one) {
          return sample_.agreement(one.values, h.values) == 1;
        });
    return sample_.share_where(g.values, [](double value) { return value > 0; }) == 1 && !is_distance &&
           is_own_number && sample_.constancy(h.values) == 1 && sample_.coverage(g.values) >= kMost &&
           fit >= rival_fit(sum.total.values);
  }

  /// How well these terms of a sum do as g and h. Nothing if they cannot be those.
  std::optional<double> score_of_split(const BoundSum& sum, const Measured& g, const Measured& h) const {
    const SumGroup& group = sum.total.source.sums;
    const bool is_zero = is_all_zero(h.values);
    const bool is_one_term = std::popcount(g.source.terms) == 1;
    const bool is_sound = is_one_term ? accumulations_.origin_of(as_stored(g)) != nullptr
                                      : accumulations_.has(group, g.source.terms);
    if (is_sound ? is_constant(h.values) && !is_zero && !has_keys(h.source) && sample_.size() > 2
                 : !is_faulty_g(sum, g, h))
      return std::nullopt;
    // A sum that most pushes do without is no priority. Only a scan may not come to all of them.
    if (g.source.binding.key == Binding::kByTime && sample_.coverage(g.values) < kMost) return std::nullopt;
    // A fault may spoil the growth of g or the order of the pops, but hardly both.
    const double fit = sample_.order_fit(sum.total.values).value_or(1);
    if (sample_.growth(as_stored(g)) < kNearlyAll && fit < kMost && !is_all_zero(g.values))
      return std::nullopt;
    if (fit < kMost && sample_.constancy(h.values) < kNearlyAll) return std::nullopt;
    // Dijkstra's g is a sum too. It is a faulty f only if a third term in it falls to 0, as h does.
    if (accumulations_.has(group, sum.all()) && !is_all_zero(sum.total.values) &&
        (is_one_term || (!is_sound && !falls_to_zero(h.values))))
      return std::nullopt;
    const bool is_stored = &as_stored(g) != &g.values;
    return 3 * sample_.growth(as_stored(g)) + 2 * fit + (is_sound ? 3 : 0) + 2 * sample_.constancy(h.values) +
           sample_.coverage(g.values) + (falls_to_zero(h.values) ? 1 : 0) + (is_stored ? 0.5 : 0) +
           (has_keys(h.source) ? 0.3 : 0) + (g.source.binding.key != Binding::kByTime ? 0.1 : 0) -
           (is_inner(sum) || accumulations_.has(group, sum.all()) ? 2 : 0);
  }

  std::optional<CostRoles> from_sum_of_g_and_h() const {
    std::optional<std::tuple<double, Measured, Measured>> best;
    for (const BoundSum& sum : sums_) {
      for (unsigned bits = sum.all() - 1; bits > 0; --bits) {
        Measured g = sum.part(sum.all() & ~bits);
        Measured h = sum.part(bits);
        const std::optional<double> score = score_of_split(sum, g, h);
        if (score && (!best || *score > std::get<0>(*best))) best = {*score, std::move(g), std::move(h)};
      }
    }
    if (!best) return std::nullopt;
    const auto& [score, g, h] = *best;
    CostRoles roles = with_g(SeenOrder::Sum, g);
    roles.h = h.source;
    const Measured* const stored_h = table_read_by(h);
    if (stored_h != nullptr) roles.stored_h = stored_h->source;
    roles.is_h_of_state = sample_.constancy((stored_h != nullptr ? *stored_h : h).values) == 1;
    return roles;
  }

  CostRoles with_g(SeenOrder order, const Measured& g) const {
    CostRoles roles{order};
    const bool is_sure = g.source.binding.key == Binding::kByTime && table_read_by(g) == nullptr;
    if (is_sure) roles.g.push_back(g.source);
    for (const NumberSource::Kind kind : {NumberSource::Kind::Table, NumberSource::Kind::Field}) {
      if (const Measured* const copy = stored_copy(g, kind)) roles.g.push_back(copy->source);
    }
    if (!is_sure) roles.g.push_back(g.source);

    const auto makes_g = [&](const BoundSum& sum) {
      return sum.total.source.sums != g.source.sums && sum.all() > 1 &&
             sample_.coverage(sum.total.values) >= kNearlyAll &&
             sample_.agreement(sum.total.values, g.values) >= kNearlyAll;
    };
    if (std::popcount(g.source.terms) > 1) {
      roles.g_sums = g.source.sums;
    } else if (const SumGroup* const origin = accumulations_.origin_of(as_stored(g))) {
      roles.g_sums = *origin;
    } else if (const auto sum = std::ranges::find_if(sums_, makes_g); sum != sums_.end()) {
      roles.g_sums = sum->total.source.sums;
    }
    return roles;
  }

  /// All that is stored, summed or returned for most pushes, except what only counts them.
  std::vector<Measured> whole_numbers() const {
    std::vector<Measured> numbers = stored_;
    for (const BoundSum& sum : sums_) {
      if (sample_.coverage(sum.total.values) >= 0.6) numbers.push_back(sum.total);
    }
    std::erase_if(numbers, [&](const Measured& one) { return sample_.is_counter(one.values); });
    return numbers;
  }

  /// Whether a test in the search asks if a table's number is below or above another.
  bool is_compared(const NumberSource& source) const {
    if (source.kind != NumberSource::Kind::Table) return false;
    const std::string& shape = steps_.tape.sites[source.table.stores.front()].name;
    const std::string name = shape.substr(0, shape.find('['));
    return std::ranges::any_of(
        steps_.index.active(SiteRole::Then, steps_.use.begin, sample_.end()), [&](SiteId site) {
          const std::string& test = steps_.tape.sites[site].text;
          const bool reads_it = name.starts_with('.') ? test.find(name) != test.npos
                                                      : test.find(name + '[') != test.npos ||
                                                            test.find(name + ".get(") != test.npos;
          return reads_it && test.find_first_of("<>") != test.npos;
        });
  }

  bool leaves_an_h(const Series& f, const Series& g) const {
    Series h = f;
    for (std::size_t push = 0; push < h.size(); ++push) h[push] -= g[push];
    return sample_.constancy(h) >= kNearlyAll && !is_constant(h) &&
           sample_.share_where(h, [](double value) { return value > -1e-9; }) == 1;
  }

  /// For a program whose f is no sum that was seen, or that has no h, or no g.
  std::optional<CostRoles> from_other_numbers() const {
    const std::vector<Measured> numbers = whole_numbers();
    const auto counts_moves = [&](const Measured* one) {
      return sample_.change_by(one->values, 1) >= kNearlyAll;
    };
    const auto fit = [&](const Measured* one) { return sample_.order_fit(one->values).value_or(kMost); };
    std::vector<const Measured*> costs;
    const Measured* priority = nullptr;
    for (const Measured& one : numbers) {
      if (sample_.growth(one.values) >= kMost &&
          (accumulations_.origin_of(one.values) != nullptr || counts_moves(&one)))
        costs.push_back(&one);
      if (fit(&one) >= kMost && !is_constant(one.values) &&
          (priority == nullptr || fit(&one) > fit(priority)))
        priority = &one;
    }
    // A cost explains more than a depth that is kept beside it.
    std::ranges::stable_sort(costs, {}, counts_moves);
    const double best_fit = priority != nullptr ? fit(priority) : kMost;
    for (const Measured* const g : costs) {
      const auto is_f = [&](const Measured& f) {
        return fit(&f) >= best_fit && std::ranges::count(costs, &f) == 0 && leaves_an_h(f.values, g->values);
      };
      if (const auto f = std::ranges::find_if(numbers, is_f); f != numbers.end() && !is_queue()) {
        CostRoles roles = with_g(SeenOrder::Sum, *g);
        roles.f = f->source;
        return roles;
      }
      if (fit(g) >= best_fit && !(is_queue() && counts_moves(g))) return with_g(SeenOrder::G, *g);
    }
    if (priority == nullptr || is_queue() || is_stack()) return std::nullopt;
    // An f whose g was not found never falls as the search goes on, and an h often does.
    if (sample_.change_by(priority->values, std::nullopt) < 0.1) return std::nullopt;
    CostRoles roles = costs.empty() ? CostRoles{SeenOrder::H} : with_g(SeenOrder::H, *costs.front());
    // A greedy search has no use for the cheaper of two routes. One that looks for it is an A* whose f lacks
    // g.
    if (std::ranges::any_of(roles.g, [&](const NumberSource& g) { return is_compared(g); }))
      roles.order = SeenOrder::Sum;
    roles.h = priority->source;
    roles.is_h_of_state = sample_.constancy(priority->values) == 1;
    return roles;
  }

  const Steps& steps_;
  Sample sample_;
  Accumulations accumulations_;
  std::vector<BoundSum> sums_;
  std::vector<Measured> stored_;
};

}  // namespace

std::optional<CostRoles> find_costs(const Steps& steps) { return CostFinder(steps).find(); }

}  // namespace starstep
