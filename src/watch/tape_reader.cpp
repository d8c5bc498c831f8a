// Reads the lines that the watcher writes. The docstrings of watcher/recording.py and copying.py have their
// form.
#include <algorithm>
#include <array>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "watch/tape.hpp"

namespace starstep {
namespace {

constexpr std::array<std::string_view, 19> kRoleNames{
    "Function", "Parameter", "Loop",   "Test",  "Then", "Else", "Jump", "Return",   "Yield", "Statement",
    "Variable", "Store",     "Stored", "Owner", "Sum",  "Term", "Key",  "Compared", "Change"};
static_assert(kRoleNames.size() == static_cast<std::size_t>(SiteRole::Change) + 1);

void expect_of_tape(bool holds) {
  if (!holds) throw Error("what was recorded of the program is damaged");
}

/// Turns one line into values as it is parsed. The beats of a line are taken one by one, since there are
/// millions.
class TapeLine final : public nlohmann::json::json_sax_t {
 public:
  explicit TapeLine(Tape& tape) : tape_(tape) {}

  bool null() override { return take(Datum::None); }
  bool boolean(bool value) override { return take(data_.add(DatumKind::Truth, value ? 1 : 0, {}, {})); }
  bool number_integer(std::int64_t value) override {
    if (is_in_beats() && site_ == kNoSite) return begin_beat(value);
    constexpr std::int64_t kLargestExact = std::int64_t{1} << 53;
    const bool is_exact = value >= -kLargestExact && value <= kLargestExact;
    return take(is_exact ? data_.add_number(static_cast<double>(value))
                         : large_number(std::to_string(value)));
  }
  bool number_unsigned(std::uint64_t value) override {
    return value >> 63 == 0 ? number_integer(static_cast<std::int64_t>(value))
                            : take(large_number(std::to_string(value)));
  }
  bool number_float(double value, const std::string& text) override {
    return take(text.find_first_of(".eE") == text.npos ? large_number(text) : data_.add_number(value));
  }
  bool string(std::string& text) override {
    if (open_.size() == 1 && items_.empty()) is_beats_ = text == "beats";
    return take(data_.add_text(text));
  }
  bool start_array(std::size_t /*size*/) override { return begin(); }
  bool start_object(std::size_t /*size*/) override { return begin(); }
  bool key(std::string& name) override {
    open_.back().tag = name.empty() ? ' ' : name.front();
    return true;
  }
  bool end_array() override {
    const std::size_t first = open_.back().first;
    open_.pop_back();
    if (open_.empty()) {
      finish_line();
      return true;
    }
    // The items of a tagged list stay, for its object to take.
    if (open_.back().tag != 0) return true;
    const std::span<const Datum> items = std::span(items_).subspan(first);
    const bool is_change = is_in_beats() && site_ != kNoSite && tape_.sites[site_].role == SiteRole::Change;
    const Datum value = is_change ? add_change(items) : data_.add_sequence(items);
    items_.resize(first);
    return take(value);
  }
  bool end_object() override {
    const Open object = open_.back();
    open_.pop_back();
    const Datum value = tagged(object.tag, std::span(items_).subspan(object.first));
    items_.resize(object.first);
    return take(value);
  }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    return false;
  }

 private:
  struct Open {
    std::size_t first = 0;  ///< Where its items begin.
    char tag = 0;           ///< The key of an object.
  };

  Tick now() const { return static_cast<Tick>(tape_.beats.size()); }
  bool is_in_beats() const { return is_beats_ && open_.size() == 2; }
  Datum reference(double number) { return data_.add(DatumKind::Reference, number, {}, {}); }

  /// A whole number that a double cannot hold. It is a state, such as a board's bits, unless it stands for
  /// infinity.
  Datum large_number(const std::string& digits) {
    return digits == "9223372036854775807" ? data_.add_number(HUGE_VAL) : data_.add_text(digits);
  }

  bool begin() {
    constexpr std::size_t kDeepest = 100;
    open_.push_back({items_.size()});
    return open_.size() < kDeepest;
  }

  bool begin_beat(std::int64_t number) {
    const std::int64_t site = number < 0 ? ~number : number;
    if (site >= std::ssize(tape_.sites)) return false;
    site_ = static_cast<SiteId>(site);
    return number >= 0 || take(Datum::None);
  }

  bool take(Datum value) {
    if (!is_in_beats()) {
      items_.push_back(value);
      return !open_.empty();
    }
    if (site_ == kNoSite) return false;
    if (data_.kind(value) == DatumKind::Record) value = reference(data_.scalar(value));
    tape_.beats.push_back({site_, value});
    last_values_[site_] = value;
    site_ = kNoSite;
    return true;
  }

  Datum add_change(std::span<const Datum> parts) {
    expect_of_tape(parts.size() == 6);
    tape_.changes.push_back({data_.is_true(parts[0]) ? Change::Kind::Removed : Change::Kind::Added, now(),
                             reference(data_.scalar(parts[1])), parts[2], parts[3], parts[4], parts[5]});
    return parts[2];
  }

  Datum tagged(char tag, std::span<Datum> parts) {
    if (tag == 's') std::ranges::sort(parts);
    if (tag == 's') return data_.add(DatumKind::Set, 0, {}, parts);
    if (tag == 'm' && parts.size() % 2 == 0) return data_.add(DatumKind::Mapping, 0, {}, parts);
    expect_of_tape(!parts.empty());
    const double number = data_.scalar(parts[0]);
    switch (tag) {
      case 'r':
        return reference(number);
      case 'f':
        return data_.add_number(std::copysign(HUGE_VAL, number));
      case 'x':
        return data_.add(DatumKind::Opaque, 0, std::string(data_.text(parts[0])), {});
      case 'a':
        return site_ != kNoSite ? last_values_[site_] : Datum::None;
      case 'u':
        return shared_[parts[0]];
      case 'd':
        return shared_[parts[0]] = parts.back();
      case 'l':
        expect_of_tape(parts.size() == 3);
        return data_.add(DatumKind::Long, number, {}, parts.subspan(1));
      default:
        expect_of_tape(tag == 'o' && parts.size() % 2 == 0);
    }
    const Datum record =
        data_.add(DatumKind::Record, number, std::string(data_.text(parts[1])), parts.subspan(2));
    if (is_beats_) {
      auto& history = tape_.records[reference(number)];
      if (history.empty() || history.back().second != record) history.emplace_back(now(), record);
    }
    return record;
  }

  /// The items of a list that must have so many.
  std::vector<Datum> row(Datum list, std::size_t size) const {
    expect_of_tape(data_.items(list).size() == size);
    return {data_.items(list).begin(), data_.items(list).end()};
  }
  std::uint32_t whole(Datum number) const {
    expect_of_tape(data_.scalar(number) >= 0 && data_.scalar(number) < 1e9);
    return static_cast<std::uint32_t>(data_.scalar(number));
  }
  std::string text(Datum datum) const { return std::string(data_.text(datum)); }

  void add_file(Datum name, Datum source, Datum sites) {
    tape_.files.push_back({text(name), text(source)});
    for (const Datum site : data_.items(sites)) {
      const std::vector<Datum> parts = row(site, 6);
      const auto role = std::ranges::find(kRoleNames, data_.text(parts[0])) - kRoleNames.begin();
      const SiteId parent = data_.scalar(parts[3]) < 0 ? kNoSite : whole(parts[3]);
      expect_of_tape(role < std::ssize(kRoleNames) &&
                     (parent == kNoSite ? role == 0 : parent < tape_.sites.size()));
      tape_.sites.push_back({static_cast<SiteRole>(role), static_cast<std::uint32_t>(tape_.files.size() - 1),
                             whole(parts[1]), whole(parts[2]), parent, text(parts[4]), text(parts[5])});
    }
  }

  Scope scope_of(Datum variables, Datum records) {
    Scope scope{now()};
    for (const Datum variable : data_.items(variables)) {
      const std::vector<Datum> parts = row(variable, 3);
      scope.variables.push_back({text(parts[0]), parts[2], whole(parts[1])});
    }
    for (const Datum record : row(records, data_.items(records).size()))
      scope.records.emplace(reference(data_.scalar(record)), record);
    return scope;
  }

  void add_crash(Datum type, Datum message, Datum frames) {
    Crash& crash = tape_.crash.emplace(Crash{text(type), text(message), {}, now()});
    for (const Datum frame : data_.items(frames)) {
      const std::vector<Datum> parts = row(frame, 2);
      crash.frames.push_back({text(parts[0]), whole(parts[1])});
    }
  }

  void finish_line() {
    expect_of_tape(!items_.empty());
    const auto is = [&](std::string_view name, std::size_t parts) {
      return data_.text(items_[0]) == name && items_.size() == parts + 1;
    };
    if (is("python", 1)) {
      tape_.python = text(items_[1]);
    } else if (is("file", 3)) {
      add_file(items_[1], items_[2], items_[3]);
    } else if (is("scope", 2)) {
      tape_.scopes.push_back(scope_of(items_[1], items_[2]));
    } else if (is("told", 2)) {
      tape_.told = scope_of(items_[1], items_[2]);
    } else if (is("crash", 3)) {
      add_crash(items_[1], items_[2], items_[3]);
    } else if (is("gap", 0)) {
      tape_.gaps.push_back(now());
    } else if (is("full", 0)) {
      tape_.is_full = true;
    } else if (is("end", 0)) {
      tape_.is_whole = true;
    } else {
      expect_of_tape(is_beats_);
    }
  }

  Tape& tape_;
  Data& data_ = tape_.data;
  std::vector<Open> open_;
  std::vector<Datum> items_;  ///< Those of all the lists that are open.
  bool is_beats_ = false;
  SiteId site_ = kNoSite;  ///< That of the beat whose value is being read.
  std::vector<Datum> last_values_ = std::vector<Datum>(tape_.sites.size());
  std::unordered_map<Datum, Datum> shared_;
};

}  // namespace

void TapeReader::read(std::string_view piece, Progress& progress) {
  for (std::size_t end = piece.find('\n'); end != piece.npos; end = piece.find('\n')) {
    progress.check();
    unfinished_line_ += piece.substr(0, end);
    piece.remove_prefix(end + 1);
    TapeLine line(tape_);
    expect_of_tape(nlohmann::json::sax_parse(unfinished_line_, &line));
    unfinished_line_.clear();
  }
  unfinished_line_ += piece;
}

}  // namespace starstep
