// The values of a watched Python program. Equal values are stored once, so they are compared by their ids.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace starstep {

/// The id of a value in `Data`.
enum class Datum : std::uint32_t { None };

enum class DatumKind : std::uint8_t {
  None,
  Truth,
  Number,     ///< An infinite one is ±HUGE_VAL.
  Text,       ///< A string, the name of an enum's member, or a whole number that is too large for a double.
  Sequence,   ///< A list, a tuple, a deque or an array.
  Long,       ///< A sequence that was not copied whole. It has a length, and its items are only its last two.
  Set,        ///< Its items are in the order of their ids.
  Mapping,    ///< A dict. Its items are each key and then its value.
  Reference,  ///< An object or a collection by its identity, which is its number. See Tape::record_of.
  Record,  ///< An object at one time. Its text is its class, and its items are each name and then its value.
  Opaque,  ///< Anything else. Its text is the name of its type.
};

class Data {
 public:
  Data();

  Datum add_number(double number) { return add(DatumKind::Number, number, {}, {}); }
  Datum add_text(std::string_view text) { return add(DatumKind::Text, 0, text, {}); }
  Datum add_sequence(std::span<const Datum> items) { return add(DatumKind::Sequence, 0, {}, items); }
  Datum add(DatumKind kind, double number, std::string_view text, std::span<const Datum> items);

  DatumKind kind(Datum datum) const { return at(datum).kind; }
  /// Nothing unless it is a Number.
  std::optional<double> number(Datum datum) const {
    return kind(datum) == DatumKind::Number ? std::optional(at(datum).number) : std::nullopt;
  }
  /// A Number's value, 0 or 1 for a Truth, the length of a Long, and the identity of a Reference or a Record.
  double scalar(Datum datum) const { return at(datum).number; }
  // Adding a value may move what these two return.
  std::string_view text(Datum datum) const { return {texts_.data() + at(datum).text, at(datum).text_size}; }
  std::span<const Datum> items(Datum datum) const {
    return {items_.data() + at(datum).first, at(datum).count};
  }
  /// The value under this name in a Record, or under this string in a Mapping.
  std::optional<Datum> field(Datum datum, std::string_view name) const;
  /// What Python's `if` makes of it.
  bool is_true(Datum datum) const;

  /// The value about as Python would print it, with sequences in round brackets. It is cut short with "…".
  std::string shown(Datum datum, std::size_t longest = 60) const;

 private:
  struct Stored {
    double number = 0;
    std::uint32_t text = 0;
    std::uint32_t text_size = 0;
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    std::uint32_t hash = 0;
    DatumKind kind = DatumKind::None;
  };

  const Stored& at(Datum datum) const { return stored_[static_cast<std::size_t>(datum)]; }
  void show(Datum datum, std::size_t longest, std::string& out) const;
  void grow_table();

  std::vector<Stored> stored_;
  std::string texts_;
  std::vector<Datum> items_;
  std::vector<Datum> table_;  ///< An open-addressed hash table, in which None marks a free slot.
};

}  // namespace starstep
