#include "watch/data.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace starstep {
namespace {

std::uint32_t hash_of(DatumKind kind, double number, std::string_view text, std::span<const Datum> items) {
  std::uint64_t hash = static_cast<std::uint64_t>(kind);
  const auto mix = [&](std::uint64_t part) {
    hash = (hash ^ part ^ (part >> 32)) * 0x9E3779B97F4A7C15;
    hash ^= hash >> 29;
  };
  mix(std::bit_cast<std::uint64_t>(number));
  if (!text.empty()) mix(std::hash<std::string_view>()(text));
  for (const Datum item : items) mix(static_cast<std::uint64_t>(item));
  return static_cast<std::uint32_t>(hash);
}

}  // namespace

Data::Data() : stored_(1), table_(1024) {}

Datum Data::add(DatumKind kind, double number, std::string_view text, std::span<const Datum> items) {
  if (kind == DatumKind::None) return Datum::None;
  number += 0.0;  // Makes -0 into 0.
  const std::uint32_t hash = hash_of(kind, number, text, items);
  std::size_t slot = hash & (table_.size() - 1);
  for (; table_[slot] != Datum::None; slot = (slot + 1) & (table_.size() - 1)) {
    const Datum known = table_[slot];
    if (at(known).hash == hash && at(known).kind == kind && at(known).number == number &&
        this->text(known) == text && std::ranges::equal(this->items(known), items))
      return known;
  }
  const auto added = static_cast<Datum>(stored_.size());
  const auto size = [](const auto& range) { return static_cast<std::uint32_t>(range.size()); };
  stored_.push_back({number, size(texts_), size(text), size(items_), size(items), hash, kind});
  texts_ += text;
  // The items may be some of our own, which growing would move.
  const std::vector<Datum> copy(items.begin(), items.end());
  items_.insert(items_.end(), copy.begin(), copy.end());
  table_[slot] = added;
  if (2 * stored_.size() > table_.size()) grow_table();
  return added;
}

void Data::grow_table() {
  table_.assign(2 * table_.size(), Datum::None);
  for (std::size_t id = 1; id < stored_.size(); ++id) {
    std::size_t slot = stored_[id].hash & (table_.size() - 1);
    while (table_[slot] != Datum::None) slot = (slot + 1) & (table_.size() - 1);
    table_[slot] = static_cast<Datum>(id);
  }
}

std::optional<Datum> Data::field(Datum datum, std::string_view name) const {
  if (kind(datum) != DatumKind::Record && kind(datum) != DatumKind::Mapping) return std::nullopt;
  const std::span<const Datum> parts = items(datum);
  for (std::size_t i = 0; i + 1 < parts.size(); i += 2) {
    if (kind(parts[i]) == DatumKind::Text && text(parts[i]) == name) return parts[i + 1];
  }
  return std::nullopt;
}

bool Data::is_true(Datum datum) const {
  using enum DatumKind;
  switch (kind(datum)) {
    case None:
      return false;
    case Truth:
    case Number:
      return scalar(datum) != 0;
    case Text:
      return !text(datum).empty();
    case Sequence:
    case Set:
    case Mapping:
      return !items(datum).empty();
    default:
      return true;
  }
}

void Data::show(Datum datum, std::size_t longest, std::string& out) const {
  using enum DatumKind;
  const auto show_items = [&](std::string_view open, std::string_view between_pair, std::string_view close) {
    out += open;
    for (std::size_t i = 0; i < items(datum).size() && out.size() <= longest; ++i) {
      const bool is_second = i % 2 == 1 && !between_pair.empty();
      if (i > 0) out += is_second ? between_pair : ", ";
      if (kind(datum) == Record && !is_second) {
        out += text(items(datum)[i]);
      } else {
        show(items(datum)[i], longest, out);
      }
    }
    out += close;
  };
  switch (kind(datum)) {
    case None:
      out += "None";
      return;
    case Truth:
      out += scalar(datum) != 0 ? "True" : "False";
      return;
    case Number:
      out += fmt::format("{:.10g}", scalar(datum));
      return;
    case Text:
      out += fmt::format("'{}'", text(datum).substr(0, longest));
      return;
    case Sequence:
      return show_items("(", "", ")");
    case Long:
      return show_items("(…, ", "", ")");
    case Set:
      return show_items("{", "", "}");
    case Mapping:
      return show_items("{", ": ", "}");
    case Record:
      return show_items(fmt::format("{}(", text(datum)), "=", ")");
    case Reference:
      out += "…";
      return;
    case Opaque:
      out += fmt::format("<{}>", text(datum));
      return;
  }
}

std::string Data::shown(Datum datum, std::size_t longest) const {
  std::string out;
  show(datum, longest, out);
  if (out.size() <= longest) return out;
  // A character is not cut in two.
  while (longest > 0 && (static_cast<unsigned char>(out[longest]) & 0xC0) == 0x80) --longest;
  return out.substr(0, longest) + "…";
}

}  // namespace starstep
