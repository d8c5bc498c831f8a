#include "watch/roles/parts.hpp"

#include <algorithm>

namespace starstep {
namespace {

void add_parts(Tape& tape, Datum value, Tick tick, Part& way, std::vector<Part>& found) {
  constexpr std::size_t kDeepest = 3;
  constexpr std::size_t kWidestEntry = 10;
  const Data& data = tape.data;
  value = tape.record_of(value, tick);
  if (way.size() == kDeepest) return;
  const DatumKind kind = data.kind(value);
  const std::vector<Datum> items(data.items(value).begin(), data.items(value).end());
  std::vector<std::pair<Hop, Datum>> inner;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (kind == DatumKind::Sequence && items.size() <= kWidestEntry)
      inner.push_back({{static_cast<int>(i)}, items[i]});
    if (kind == DatumKind::Record && i % 2 == 1) inner.push_back({{0, items[i - 1]}, items[i]});
  }
  if (kind == DatumKind::Text) inner.push_back({{Hop::kLast}, Datum::None});
  if ((kind == DatumKind::Sequence || kind == DatumKind::Long) && !items.empty())
    inner.push_back({{Hop::kLast}, items.back()});
  for (const auto& [hop, item] : inner) {
    found.push_back(way);
    found.back().push_back(hop);
  }
  for (const auto& [hop, item] : inner) {
    way.push_back(hop);
    add_parts(tape, item, tick, way, found);
    way.pop_back();
  }
}

std::optional<Datum> plain_within(Tape& tape, Datum value, Tick tick, int depth) {
  using enum DatumKind;
  Data& data = tape.data;
  const auto is_atom = [&](Datum item) { return data.kind(item) <= Text; };
  if (is_atom(value) || (data.kind(value) == Sequence && std::ranges::all_of(data.items(value), is_atom)))
    return value;
  value = tape.record_of(value, tick);
  const DatumKind kind = data.kind(value);
  if (depth == 0 || (kind != Sequence && kind != Set && kind != Record)) return std::nullopt;
  std::vector<Datum> items;
  for (std::size_t i = kind == Record ? 1 : 0; i < data.items(value).size(); i += kind == Record ? 2 : 1) {
    const std::optional<Datum> item = plain_within(tape, data.items(value)[i], tick, depth - 1);
    if (!item) return std::nullopt;
    items.push_back(*item);
  }
  if (kind == Set) std::ranges::sort(items);
  return data.add_sequence(items);
}

}  // namespace

std::optional<Datum> part_of(Tape& tape, Datum value, std::span<const Hop> part, Tick tick) {
  Data& data = tape.data;
  for (const Hop& hop : part) {
    if (hop.field != Datum::None) value = tape.record_of(value, tick);
    const DatumKind kind = data.kind(value);
    const std::span<const Datum> items = data.items(value);
    if (hop.field != Datum::None) {
      std::size_t name = 0;
      while (name < items.size() && items[name] != hop.field) name += 2;
      if (kind != DatumKind::Record || name >= items.size()) return std::nullopt;
      value = items[name + 1];
    } else if (hop.index != Hop::kLast) {
      if (kind != DatumKind::Sequence || hop.index >= std::ssize(items)) return std::nullopt;
      value = items[hop.index];
    } else if (kind == DatumKind::Text && !data.text(value).empty() && data.text(value).back() > ' ') {
      value = data.add_text(std::string(1, data.text(value).back()));
    } else {
      if ((kind != DatumKind::Sequence && kind != DatumKind::Long) || items.empty()) return std::nullopt;
      value = items.back();
    }
  }
  return value;
}

std::vector<Part> parts_in(Tape& tape, Datum value, Tick tick) {
  std::vector<Part> found(1);
  Part way;
  add_parts(tape, value, tick, way, found);
  return found;
}

std::optional<Datum> plain_value(Tape& tape, Datum value, Tick tick) {
  return plain_within(tape, value, tick, 5);
}

std::optional<Datum> value_of_parts(Tape& tape, Datum entry, std::span<const Part> parts, Tick tick,
                                    std::size_t skipped) {
  std::vector<Datum> values;
  for (const Part& part : parts) {
    std::optional<Datum> value = part_of(tape, entry, std::span(part).subspan(skipped), tick);
    if (value) value = plain_value(tape, *value, tick);
    if (!value || parts.size() == 1) return value;
    values.push_back(*value);
  }
  return tape.data.add_sequence(values);
}

}  // namespace starstep
