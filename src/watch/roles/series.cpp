#include "watch/roles/series.hpp"

#include <cmath>
#include <deque>
#include <map>
#include <set>

namespace starstep {
namespace {

/// The share of the pushes after the start's for which `verdict` is true, of those for which it says
/// anything.
double share_of_pushes(std::size_t count, const auto& verdict, double if_none = 0) {
  double holds = 0;
  double all = 0;
  for (std::size_t push = 1; push < count; ++push) {
    const std::optional<bool> own = verdict(push);
    all += own ? 1 : 0;
    holds += own.value_or(false) ? 1 : 0;
  }
  return all > 0 ? holds / all : if_none;
}

std::optional<bool> if_known(double number, bool holds) {
  return std::isnan(number) ? std::nullopt : std::optional(holds);
}

}  // namespace

double sum_of(std::span<const double> numbers, unsigned terms) {
  double sum = 0;
  for (std::size_t i = 0; i < numbers.size(); ++i) sum += (terms >> i & 1) != 0 ? numbers[i] : 0;
  return sum;
}

bool is_same_number(double a, double b) {
  return a == b || (std::isfinite(a) && std::abs(a - b) <= 1e-9 * std::abs(a));
}

bool is_constant(const Series& values) {
  const auto first = std::ranges::find_if_not(values, [](double value) { return std::isnan(value); });
  return std::all_of(first, values.end(), [&](double value) { return std::isnan(value) || value == *first; });
}

Series series_of(const Steps& steps, const NumberSource& source, std::size_t count) {
  Series values(count, std::nan(""));
  const auto set = [&](std::size_t push, Datum value) {
    values[push] = steps.tape.data.number(value).value_or(values[push]);
  };
  if (source.kind == NumberSource::Kind::Terms) {
    const std::vector<Tick> ticks = sums_of_pushes(steps, source.sums, source.binding, count);
    for (std::size_t push = 1; push < count; ++push) {
      if (ticks[push] != kNoTick) values[push] = sum_of(terms_at(steps, ticks[push]), source.terms);
    }
  } else if (source.kind == NumberSource::Kind::Table) {
    const StateTable table(steps, source.table, steps.all[steps.pushes[count - 1].step].end);
    for (std::size_t push = 1; push < count; ++push) {
      if (const TableWrite* const write = table.write_of_push(push)) set(push, write->value);
    }
  } else {
    for (std::size_t push = 1; push < count; ++push) {
      const ListOp& op = steps.pushes[push].op;
      set(push, part_of(steps.tape, op.entry, source.field, op.tick).value_or(Datum::None));
    }
  }
  return values;
}

Sample::Sample(const Steps& steps)
    : steps_(steps), parents_(std::min<std::size_t>(steps.pushes.size(), 300)) {
  for (std::uint32_t push = 1; push < size(); ++push) {
    const SeenStep& step = steps.all[steps.pushes[push].step];
    // A state may wait in several entries, and the one that is taken is the parent.
    const auto rank = [&](std::uint32_t other) {
      const Queued& one = steps.pushes[other];
      return std::tuple(one.state == step.state(), one.op.entry == step.takes.back().op.entry, other);
    };
    for (std::uint32_t other = 1; other < step.first_push; ++other)
      parents_[push] = std::ranges::max(parents_[push], other, {}, rank);
  }
}

Tick Sample::end() const {
  return steps_.all[std::min<std::size_t>(steps_.pushes[size() - 1].step + 1, steps_.all.size() - 1)].end;
}

double Sample::coverage(const Series& values) const {
  return share_of_pushes(size(), [&](std::size_t push) { return std::optional(!std::isnan(values[push])); });
}

double Sample::share_where(const Series& values, bool (*holds)(double)) const {
  return share_of_pushes(size(),
                         [&](std::size_t push) { return if_known(values[push], holds(values[push])); });
}

double Sample::growth(const Series& values) const {
  return share_of_pushes(size(), [&](std::size_t push) {
    const double parents = parents_[push] == 0 ? 0 : values[parents_[push]];
    return if_known(values[push] + parents, values[push] > parents);
  });
}

double Sample::change_by(const Series& values, std::optional<double> rise) const {
  return share_of_pushes(size(), [&](std::size_t push) {
    const double change = values[push] - values[parents_[push]];
    return if_known(change, rise ? change == *rise : change < 0);
  });
}

double Sample::agreement(const Series& a, const Series& b) const {
  return share_of_pushes(size(), [&](std::size_t push) {
    return if_known(a[push] + b[push], is_same_number(a[push], b[push]));
  });
}

double Sample::constancy(const Series& values) const {
  std::map<StateId, double> first;
  const auto is_as_before = [&](std::size_t push) -> std::optional<bool> {
    if (std::isnan(values[push])) return std::nullopt;
    const auto [known, is_new] = first.emplace(steps_.pushes[push].state, values[push]);
    return is_new ? std::nullopt : std::optional(is_same_number(known->second, values[push]));
  };
  return share_of_pushes(size(), is_as_before, 1);
}

std::optional<double> Sample::order_fit(const Series& values) const {
  std::map<StateId, double> open;
  std::set<StateId> closed;
  double fits = 0;
  double all = 0;
  for (const SeenStep& step : steps_.all) {
    if (step.first_push > size()) break;
    if (const auto taken = open.find(step.state()); taken != open.end()) {
      const auto [lowest, highest] =
          std::ranges::minmax_element(open, {}, [](const auto& one) { return one.second; });
      const bool tells = !is_same_number(lowest->second, highest->second);
      all += tells ? 1 : 0;
      fits += tells && is_same_number(lowest->second, taken->second) ? 1 : 0;
    }
    for (const Queued& take : step.takes) {
      open.erase(take.state);
      closed.insert(take.state);
    }
    for (std::size_t push = step.first_push; push < std::min<std::size_t>(step.end_push, size()); ++push) {
      const StateId state = steps_.pushes[push].state;
      if (std::isnan(values[push]) || closed.contains(state)) continue;
      double& known = open.emplace(state, values[push]).first->second;
      known = std::min(known, values[push]);
    }
  }
  return all > 0 ? std::optional(fits / all) : std::nullopt;
}

bool Sample::is_counter(const Series& values) const {
  const bool branches = std::adjacent_find(parents_.begin() + 1, parents_.end()) != parents_.end();
  const auto is_next = [&](std::size_t push) {
    return if_known(values[push] + values[push - 1], values[push] == values[push - 1] + 1);
  };
  return branches && share_of_pushes(size(), is_next) == 1;
}

bool Sample::takes_in_order(bool is_oldest) const {
  std::deque<StateId> open{0};
  for (const SeenStep& step : steps_.all) {
    for (const Queued& take : step.takes) {
      if (open.empty() || take.state != (is_oldest ? open.front() : open.back())) return false;
      open.erase(is_oldest ? open.begin() : open.end() - 1);
    }
    for (std::size_t push = step.first_push; push < step.end_push; ++push)
      open.push_back(steps_.pushes[push].state);
  }
  return true;
}

}  // namespace starstep
