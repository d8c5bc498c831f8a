#include "watch/roles/sums.hpp"

#include <cmath>
#include <map>

namespace starstep {
namespace {

/// A key of a sum: one inside a term, a parameter of its function, or one of the place in which the sum is
/// stored, as `self` in `self.f = g + h`.
struct SumKey {
  SiteId site;
  bool is_later;
};

std::vector<SumKey> keys_of_sum(const Steps& steps, SiteId sum) {
  const std::vector<Site>& sites = steps.tape.sites;
  std::vector<SumKey> keys;
  for (const SiteId key : steps.index.children(sum, SiteRole::Key)) keys.push_back({key, false});
  if (const SiteId function = steps.tape.enclosing(sum, SiteRole::Function); function != steps.use.function) {
    for (const SiteId key : steps.index.children(function, SiteRole::Parameter)) keys.push_back({key, false});
  }
  for (const SiteId term : steps.index.children(sum, SiteRole::Term)) {
    for (const SiteId key : steps.index.children(term, SiteRole::Key)) keys.push_back({key, false});
  }
  for (const SiteId store : steps.index.children(sites[sum].parent, SiteRole::Store)) {
    if (sites[store].line > sites[sum].line || sites[store].last_line < sites[sum].line) continue;
    for (const SiteId key : steps.index.children(store, SiteRole::Key)) keys.push_back({key, true});
  }
  return keys;
}

Datum value_of_key(const Steps& steps, SumKey key, Tick tick) {
  if (!key.is_later) return steps.index.value_before(key.site, tick);
  const std::span<const Tick> later = steps.index.ticks(key.site, tick);
  return later.empty() ? Datum::None : steps.tape.beats[later.front()].value;
}

std::vector<Tick> beats_of_group(const Steps& steps, const SumGroup& group, Tick end) {
  std::vector<Tick> ticks;
  for (const SiteId site : group) {
    const std::span<const Tick> own = steps.index.ticks(site, steps.use.begin, end);
    const auto added = ticks.insert(ticks.end(), own.begin(), own.end());
    std::inplace_merge(ticks.begin(), added, ticks.end());
  }
  return ticks;
}

bool reads_entry(const Steps& steps, Tick tick, Datum entry) {
  return std::ranges::any_of(keys_of_sum(steps, steps.tape.beats[tick].site), [&](SumKey key) {
    return value_of_key(steps, key, tick) == identity_of(steps.tape.data, entry);
  });
}

/// A function that goes along a route may work out the sum at each of its states, and only the last is the
/// entry's.
Tick last_of_call(const Steps& steps, std::span<const Tick> ticks) {
  const SiteId function = steps.tape.enclosing(steps.tape.beats[ticks.front()].site, SiteRole::Function);
  const std::span<const Tick> calls = steps.index.ticks(function, ticks.front());
  if (function == steps.use.function || steps.index.ticks(function).empty()) return ticks.front();
  return std::ranges::lower_bound(ticks, calls.empty() ? kNoTick : calls.front())[-1];
}

/// The sum that is worked out in the neighbor's own turn, or once for the whole step. If all neighbors are
/// made before the first is pushed, the sums and the pushes are in the same order.
Tick sum_by_time(const Steps& steps, std::span<const Tick> ticks, std::size_t index) {
  const Queued& push = steps.pushes[index];
  const SeenStep& step = steps.all[push.step];
  const Tick choice = step.takes.back().op.tick;
  const std::span<const Tick> before(std::ranges::lower_bound(ticks, choice),
                                     std::ranges::upper_bound(ticks, push.op.tick));
  if (before.empty()) return kNoTick;
  const bool is_batch = before.back() < steps.pushes[step.first_push].op.tick &&
                        before.size() == step.end_push - step.first_push && !step.is_removed_late;
  if (is_batch) return before[index - step.first_push];
  if (before.back() >= push.turn) return before.back();
  const SiteId loop = steps.tape.enclosing(steps.tape.beats[before.back()].site, SiteRole::Loop);
  return loop == steps.use.rounds_site && before.size() == 1 ? before.back() : kNoTick;
}

}  // namespace

std::vector<SumGroup> sum_groups(const Steps& steps, Tick end) {
  constexpr std::size_t kMostTerms = 6;
  std::map<std::string, SumGroup> by_shape;
  std::vector<SumGroup> groups;
  for (const SiteId sum : steps.index.active(SiteRole::Sum, steps.all.front().begin, end)) {
    const std::vector<SiteId> terms = steps.index.children(sum, SiteRole::Term);
    if (terms.size() < 2 || terms.size() > kMostTerms) continue;
    std::string shape = std::to_string(keys_of_sum(steps, sum).size());
    for (const SiteId term : terms) {
      const std::string& name = steps.tape.sites[term].name;
      // The moves in eight directions may each have a sum, with its own constant.
      (shape += '+') += name.find_first_not_of("0123456789.") == name.npos ? "" : name;
    }
    by_shape[shape].push_back(sum);
  }
  for (const SiteId result : steps.index.active(SiteRole::Return, steps.all.front().begin, end)) {
    const SiteId function = steps.tape.enclosing(result, SiteRole::Function);
    if (!std::isnan(terms_at(steps, steps.index.ticks(result, 0, end).back()).front()))
      by_shape["return " + std::to_string(function)].push_back(result);
  }
  groups.reserve(by_shape.size());
  for (auto& [shape, group] : by_shape) groups.push_back(std::move(group));
  return groups;
}

std::vector<Binding> bindings_of(const Steps& steps, const SumGroup& group) {
  const auto count = [&](SiteId site) { return static_cast<int>(keys_of_sum(steps, site).size()); };
  const int keys = count(std::ranges::min(group, {}, count));
  const bool has_cells = steps.tape.data.items(steps.search.states.front()).size() == 2;
  std::vector<Binding> bindings(1);
  for (int key = 0; key < keys; ++key) {
    bindings.push_back({key});
    if (has_cells && key > 0) bindings.insert(bindings.end(), {{key - 1, key}, {key, key - 1}});
  }
  return bindings;
}

std::vector<std::vector<Tick>> sums_by_state(const Steps& steps, const SumGroup& group, Binding binding,
                                             Tick end) {
  std::vector<std::vector<Tick>> found(steps.search.states.size());
  if (binding.key == Binding::kByTime) return found;
  std::map<SiteId, std::vector<SumKey>> keys;
  for (const SiteId site : group) keys[site] = keys_of_sum(steps, site);
  for (const Tick tick : beats_of_group(steps, group, end)) {
    const std::vector<SumKey>& own = keys[steps.tape.beats[tick].site];
    Datum subject = value_of_key(steps, own[binding.key], tick);
    if (binding.second_key != Binding::kByTime)
      subject = steps.tape.data.add_sequence(
          std::array{subject, value_of_key(steps, own[binding.second_key], tick)});
    if (const StateId state = steps.state_of(subject, tick); state != kNoState) found[state].push_back(tick);
  }
  return found;
}

std::vector<Tick> sums_of_pushes(const Steps& steps, const SumGroup& group, Binding binding,
                                 std::size_t count) {
  // A scan works out the f of a push in the next step, before that step pushes.
  const auto end_of_scan = [&](std::uint32_t step) {
    if (step + 1 == steps.all.size()) return steps.all[step].end;
    const SeenStep& next = steps.all[step + 1];
    const Queued& take = next.takes.back();
    const Tick removal = take.op.change != kNoChange ? steps.tape.changes[take.op.change].tick : next.end;
    return std::min(removal,
                    next.first_push < next.end_push ? steps.pushes[next.first_push].op.tick : next.end);
  };
  const Tick end = end_of_scan(steps.pushes[count - 1].step);
  const std::vector<std::vector<Tick>> by_state = sums_by_state(steps, group, binding, end);
  const bool is_by_time = binding.key == Binding::kByTime;
  const std::vector<Tick> all = is_by_time ? beats_of_group(steps, group, end) : std::vector<Tick>();
  std::vector<Tick> found(count, kNoTick);
  for (std::size_t i = 1; i < count; ++i) {
    const Queued& push = steps.pushes[i];
    const std::vector<Tick>& ticks = is_by_time ? all : by_state[push.state];
    const auto later = std::ranges::upper_bound(ticks, push.op.tick);
    const SeenStep& step = steps.all[push.step];
    // What the step's own scan worked out is of an earlier push of the state.
    if (is_by_time) {
      found[i] = sum_by_time(steps, all, i);
    } else if (later != ticks.begin() && later[-1] >= std::max(step.begin, step.takes.back().op.tick)) {
      found[i] = later[-1];
    } else if (later != ticks.end() && *later < end_of_scan(push.step)) {
      // Of several entries for one state, the sum that reads this one counts.
      const auto beyond = std::lower_bound(later, ticks.end(), end_of_scan(push.step));
      const auto own =
          std::find_if(later, beyond, [&](Tick tick) { return reads_entry(steps, tick, push.op.entry); });
      found[i] = last_of_call(steps, {own != beyond ? own : later, beyond});
    }
  }
  return found;
}

std::vector<SiteId> term_sites(const Steps& steps, const SumGroup& group) {
  const bool is_sum = steps.tape.sites[group.front()].role == SiteRole::Sum;
  return is_sum ? steps.index.children(group.front(), SiteRole::Term) : std::vector{group.front()};
}

std::vector<double> terms_at(const Steps& steps, Tick tick) {
  if (steps.tape.site_at(tick).role == SiteRole::Return) {
    const Data& data = steps.tape.data;
    const Datum value = steps.tape.beats[tick].value;
    // The key of a sort may be a tuple, whose other items break ties.
    const bool is_key = data.kind(value) == DatumKind::Sequence && !data.items(value).empty() &&
                        data.items(value).size() <= 3;
    return {data.number(is_key ? data.items(value).front() : value).value_or(std::nan(""))};
  }
  std::vector<double> terms;
  for (const SiteId term : steps.index.children(steps.tape.beats[tick].site, SiteRole::Term))
    terms.push_back(steps.tape.data.scalar(steps.index.value_before(term, tick)));
  return terms;
}

}  // namespace starstep
