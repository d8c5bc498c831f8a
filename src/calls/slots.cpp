#include "calls/slots.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace starstep {
namespace {

Datum copy_into(Data& to, const Data& from, Datum value) {
  if (value == Datum::None) return value;
  std::vector<Datum> items;
  for (const Datum item : from.items(value)) items.push_back(copy_into(to, from, item));
  if (from.kind(value) == DatumKind::Set) std::ranges::sort(items);
  return to.add(from.kind(value), from.scalar(value), from.text(value), items);
}

}  // namespace

Slots::Slots(const Tape& tape, Data& data) {
  const Scope& told = tape.told;
  for (const Datum name : tape.data.items(told.variables.back().value))
    names_.emplace_back(tape.data.text(name));
  std::ranges::sort(names_);
  for (const auto& [reference, record] : told.records)
    scope.records.emplace(copy_into(data, tape.data, reference), copy_into(data, tape.data, record));
  std::vector<Datum> objects;
  for (std::size_t index = 0; index + 1 < told.variables.size(); ++index) {
    const ScopeVariable& own = told.variables[index];
    add({Json::array({index}), own.name, lowercase(own.name), copy_into(data, tape.data, own.value),
         static_cast<Reach>(own.depth)},
        data, objects);
  }
}

void Slots::add(Slot slot, const Data& data, std::vector<Datum>& objects) {
  constexpr std::size_t kDeepest = 4;
  // A longer list has the map's rows or the directions, and no ends. A longer dict is no record.
  constexpr std::size_t kLongestList = 3;
  constexpr std::size_t kMostKeys = 12;
  const std::size_t own = all.size();
  all.push_back(slot);
  const auto add_part = [&](Json step, const std::string& written, std::string word, Datum value) {
    Json place = slot.place;
    place.push_back(std::move(step));
    if (place.size() <= kDeepest)
      add({std::move(place), slot.name + written, std::move(word), value, slot.reach}, data, objects);
  };
  const Datum value = scope.record_of(slot.value);
  const std::span<const Datum> items = data.items(value);
  const bool is_object = data.kind(value) == DatumKind::Record;
  if (is_object ? std::ranges::count(objects, value) == 0
                : data.kind(value) == DatumKind::Mapping && items.size() <= 2 * kMostKeys) {
    if (is_object) objects.push_back(value);
    for (std::size_t i = 0; i < items.size() && data.kind(items[i]) == DatumKind::Text; i += 2) {
      const std::string key(data.text(items[i]));
      // A library names the fields of its own objects, and begins them with an underscore.
      if (!is_object || key.starts_with('_') || is_named(key))
        add_part(key, is_object ? "." + key : fmt::format("[{}]", data.shown(items[i])), lowercase(key),
                 items[i + 1]);
    }
  } else if (data.kind(value) == DatumKind::Sequence && items.size() <= kLongestList) {
    for (std::size_t i = 0; i < items.size(); ++i) add_part(i, fmt::format("[{}]", i), slot.word, items[i]);
  }
  all[own].end = all.size();
}

void Slots::take(Slot& slot) {
  for (Slot* part = &slot; part != all.data() + slot.end; ++part) part->is_taken = true;
}

Slot* Slots::sibling_after(const Slot& slot) {
  if (slot.end == all.size()) return nullptr;
  Slot& next = all[slot.end];
  return !next.is_taken && next.reach == slot.reach && next.place.size() == slot.place.size() ? &next
                                                                                              : nullptr;
}

Json tagged(const char* tag, Json parts) {
  Json json;
  json[tag] = std::move(parts);
  return json;
}

std::optional<Json> json_of(const Data& data, Datum value) {
  const DatumKind kind = data.kind(value);
  const double number = data.scalar(value);
  if (kind == DatumKind::None) return Json();
  if (kind == DatumKind::Truth) return Json(number != 0);
  if (kind == DatumKind::Number)
    return std::isfinite(number) ? json_number(number) : tagged("f", number > 0 ? 1 : -1);
  if (kind == DatumKind::Text) return Json(data.text(value));
  if (kind != DatumKind::Sequence && kind != DatumKind::Set && kind != DatumKind::Mapping)
    return std::nullopt;
  Json items = Json::array();
  for (const Datum item : data.items(value)) {
    std::optional<Json> part = json_of(data, item);
    if (!part) return std::nullopt;
    items.push_back(std::move(*part));
  }
  return tagged(kind == DatumKind::Sequence ? "t" : kind == DatumKind::Set ? "s" : "m", std::move(items));
}

}  // namespace starstep
