#include "watch/spaces/holdings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <map>
#include <unordered_set>

#include "grid/grid.hpp"

namespace starstep {

Holdings::Holdings(Tape& tape, const Followed& search) : data_(tape.data), search_(search) {
  constexpr int kDeepest = 3;
  // A longer collection may be a map, but is no list of maps.
  constexpr std::size_t kMostParts = 12;
  if (search.scope == nullptr) return;
  std::deque<std::pair<Holding, int>> waiting;
  for (const ScopeVariable& variable : search.scope->variables)
    waiting.push_back({{variable.name, variable.value, variable.depth}, 0});
  std::map<Datum, std::size_t> places;
  std::unordered_set<Datum> objects;
  for (; !waiting.empty(); waiting.pop_front()) {
    const auto [holding, level] = waiting.front();
    const auto wait_for = [&, &from = holding, below = level + 1](const std::string& step, Datum part) {
      if (below <= kDeepest) waiting.push_back({{from.name + step, part, from.depth}, below});
    };
    const Datum value = holding.value;
    if (const std::optional<double> number = data_.number(value)) {
      if (*number > 1 && *number <= kMaxSide && *number == std::floor(*number))
        sizes_.push_back(static_cast<int>(*number));
    } else if (data_.kind(value) == DatumKind::Reference) {
      if (!objects.insert(value).second) continue;
      for (const auto& [name, part] : fields(value)) wait_for(fmt::format(".{}", data_.text(name)), part);
    } else if (is_collection(value) || data_.kind(value) == DatumKind::Text) {
      const auto [place, is_new] = places.try_emplace(value, all_.size());
      if (!is_new) {
        if (holding.depth < all_[place->second].depth) all_[place->second] = holding;
        continue;
      }
      all_.push_back(holding);
      if (data_.items(value).size() > kMostParts || data_.kind(value) == DatumKind::Set) continue;
      const bool is_size = data_.items(value).size() == 2 || data_.kind(value) == DatumKind::Mapping;
      for (const auto& [key, part] : entries(value)) {
        if (is_size || !data_.number(part)) wait_for(fmt::format("[{}]", data_.shown(key)), part);
      }
    }
  }
  std::ranges::stable_sort(all_, {}, &Holding::depth);
  std::ranges::sort(sizes_);
  sizes_.erase(std::unique(sizes_.begin(), sizes_.end()), sizes_.end());
  add_objects_by_class();
}

/// Nodes that hold their own edges need be in no collection. They are listed under the name of their class.
void Holdings::add_objects_by_class() {
  constexpr std::uint32_t kFarthest = 1000;
  std::map<std::string, std::vector<Datum>> by_class;
  for (const auto& [reference, record] : search_.scope->records)
    by_class[std::string(data_.text(record))].push_back(reference);
  for (auto& [name, objects] : by_class) {
    std::ranges::sort(objects, {}, [&](Datum object) { return data_.scalar(object); });
    if (objects.size() > 1) all_.push_back({name, data_.add_sequence(objects), kFarthest});
  }
}

bool Holdings::is_collection(Datum value) const {
  const DatumKind kind = data_.kind(value);
  return kind == DatumKind::Sequence || kind == DatumKind::Set || kind == DatumKind::Mapping;
}

std::vector<Holdings::Entry> Holdings::entries(Datum collection) const {
  if (!is_collection(collection)) return {};
  const std::vector items(data_.items(collection).begin(), data_.items(collection).end());
  const bool has_keys = data_.kind(collection) == DatumKind::Mapping;
  std::vector<Entry> all;
  for (std::size_t i = 0; i < items.size(); i += has_keys ? 2 : 1)
    all.push_back(has_keys ? Entry(items[i], items[i + 1])
                           : Entry(data_.add_number(static_cast<double>(i)), items[i]));
  return all;
}

Datum Holdings::record_of(Datum value) const {
  return search_.scope != nullptr ? search_.scope->record_of(value) : value;
}

std::vector<Holdings::Entry> Holdings::fields(Datum value) const {
  constexpr std::size_t kMostKeys = 12;
  const Datum record = record_of(value);
  const std::span items = data_.items(record);
  const bool is_small_dict = data_.kind(record) == DatumKind::Mapping && items.size() <= 2 * kMostKeys;
  if (data_.kind(record) != DatumKind::Record && !is_small_dict) return {};
  std::vector<Entry> all;
  for (std::size_t i = 0; i < items.size(); i += 2) {
    if (data_.kind(items[i]) != DatumKind::Text) return {};
    all.emplace_back(items[i], items[i + 1]);
  }
  return all;
}

Datum Holdings::class_of(Datum object) const {
  return data_.add(DatumKind::Opaque, 0, std::string(data_.text(record_of(object))), {});
}

std::optional<Datum> Holdings::state_of(Datum value) const {
  if (const auto known = search_.state_ids.find(value); known != search_.state_ids.end())
    return search_.states[known->second];
  const Datum start = search_.states.front();
  if (data_.kind(value) == data_.kind(start) && data_.items(value).size() == data_.items(start).size())
    return value;
  const Datum record = record_of(value);
  if (data_.kind(record) != DatumKind::Record && data_.kind(record) != DatumKind::Mapping)
    return std::nullopt;
  std::vector<Datum> parts;
  for (const std::string& name : search_.state_fields) {
    const std::optional<Datum> part = data_.field(record, name);
    if (!part) return std::nullopt;
    parts.push_back(*part);
  }
  if (parts.empty()) return std::nullopt;
  return parts.size() == 1 ? parts.front() : data_.add_sequence(parts);
}

}  // namespace starstep
