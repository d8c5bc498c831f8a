#include "watch/roles/tables.hpp"

#include <map>

namespace starstep {
namespace {

struct KeyedWrite {
  TableWrite write;
  Datum keys;  ///< A Sequence of all of them.
};

std::vector<KeyedWrite> read_writes(const Steps& steps, const TableShape& shape, Tick end) {
  Data& data = steps.tape.data;
  std::vector<KeyedWrite> writes;
  std::vector<Datum> keys;
  for (const SiteId store : shape.stores) {
    const SiteId stored = steps.index.children(store, SiteRole::Stored).front();
    const std::vector<SiteId> key_sites = steps.index.children(store, SiteRole::Key);
    const bool is_field = steps.tape.sites[store].name.starts_with('.');
    for (const Tick tick : steps.index.ticks(store, steps.use.begin, end)) {
      Datum value = steps.index.value_before(stored, tick);
      if (shape.item >= std::ssize(data.items(value))) continue;
      if (shape.item >= 0) value = data.items(value)[shape.item];
      keys.clear();
      StateId state = kNoState;
      for (const SiteId site : key_sites) {
        const Datum key = keys.emplace_back(steps.index.value_before(site, tick));
        // The field of an object that is never pushed says nothing of the open list, though it has the same
        // state.
        const bool is_stranger =
            is_field && data.kind(key) == DatumKind::Reference && !steps.search.state_ids.contains(key);
        const StateId own = is_stranger ? kNoState : steps.state_of(key, tick);
        state = own != kNoState ? own : state;
      }
      writes.push_back({{tick, state, value}, data.add_sequence(keys)});
    }
  }
  std::ranges::sort(writes, {}, [](const KeyedWrite& one) { return one.write.tick; });
  return writes;
}

/// Where the keys are not states, as in `g[y * width + x]`, a key belongs to the state that is first pushed
/// with it.
void learn_keys(const Steps& steps, std::vector<KeyedWrite>& writes) {
  std::unordered_map<Datum, StateId> states;
  StateId unseen = 1;
  auto write = writes.begin();
  for (const SeenStep& step : steps.all) {
    std::vector<const KeyedWrite*> fresh;
    for (; write != writes.end() && write->write.tick < step.end; ++write) {
      const auto has_same_keys = [&](const KeyedWrite* other) { return other->keys == write->keys; };
      if (write->write.tick >= step.begin && !states.contains(write->keys) &&
          std::ranges::none_of(fresh, has_same_keys))
        fresh.push_back(&*write);
    }
    std::vector<const Queued*> firsts;
    for (std::uint32_t push = step.first_push; push < step.end_push; ++push) {
      if (steps.pushes[push].state == unseen) firsts.push_back(&steps.pushes[push]);
      unseen = std::max(unseen, steps.pushes[push].state + 1);
    }
    for (std::size_t i = 0; i < firsts.size() && !fresh.empty(); ++i) {
      const Tick pushed = firsts[i]->op.tick;
      const auto distance = [&](const KeyedWrite* one) {
        return std::max(one->write.tick, pushed) - std::min(one->write.tick, pushed);
      };
      states.emplace((fresh.size() == firsts.size() ? fresh[i] : std::ranges::min(fresh, {}, distance))->keys,
                     firsts[i]->state);
    }
  }
  for (KeyedWrite& one : writes) {
    const auto known = states.find(one.keys);
    one.write.state = known != states.end() ? known->second : kNoState;
  }
}

}  // namespace

StateTable::StateTable(const Steps& steps, const TableShape& shape, Tick end)
    : steps_(&steps), by_state_(steps.search.states.size()) {
  std::vector<KeyedWrite> keyed = read_writes(steps, shape, end);
  const auto names_state = [&](const KeyedWrite& one) {
    return one.write.state != kNoState && one.write.tick >= steps.all.front().begin;
  };
  if (std::ranges::none_of(keyed, names_state)) learn_keys(steps, keyed);
  for (const KeyedWrite& one : keyed) {
    if (one.write.state == kNoState) continue;
    by_state_[one.write.state].push_back(static_cast<std::uint32_t>(writes_.size()));
    writes_.push_back(one.write);
  }
}

const TableWrite* StateTable::write_before(StateId state, Tick tick) const {
  const std::vector<std::uint32_t>& own = by_state_[state];
  const auto later =
      std::ranges::lower_bound(own, tick, {}, [&](std::uint32_t i) { return writes_[i].tick; });
  return later == own.begin() ? nullptr : &writes_[later[-1]];
}

const TableWrite* StateTable::write_of_push(std::size_t push) const {
  const Queued& own = steps_->pushes[push];
  const SeenStep& step = steps_->all[own.step];
  const auto rest = std::span(steps_->pushes).subspan(push + 1, step.end_push - push - 1);
  const bool is_pushed_again = std::ranges::count(rest, own.state, &Queued::state) > 0;
  const TableWrite* const write = write_before(own.state, is_pushed_again ? own.op.tick + 1 : step.end);
  return write != nullptr && write->tick >= step.begin ? write : nullptr;
}

std::vector<TableShape> table_shapes(const Steps& steps, Tick end) {
  constexpr std::size_t kWidestTuple = 5;
  std::map<std::string, std::vector<SiteId>> by_name;
  for (const SiteId store : steps.index.active(SiteRole::Store, steps.use.begin, steps.use.end)) {
    if (!steps.index.children(store, SiteRole::Stored).empty())
      by_name[steps.tape.sites[store].name].push_back(store);
  }
  std::vector<TableShape> shapes;
  for (const auto& [name, stores] : by_name) {
    const auto in_loop = std::ranges::find_if(stores, [&](SiteId store) {
      return !steps.index.ticks(store, steps.all.front().begin, end).empty();
    });
    if (in_loop == stores.end()) continue;
    const Datum last =
        steps.index.value_before(steps.index.children(*in_loop, SiteRole::Stored).front(), end);
    const std::size_t width =
        steps.tape.data.kind(last) == DatumKind::Sequence && !steps.search.state_ids.contains(last)
            ? steps.tape.data.items(last).size()
            : 0;
    for (int item = -1; item < static_cast<int>(width <= kWidestTuple ? width : 0); ++item)
      shapes.push_back({stores, item});
  }
  return shapes;
}

}  // namespace starstep
