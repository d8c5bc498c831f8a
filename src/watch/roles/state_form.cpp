#include "watch/roles/state_form.hpp"

#include <cmath>
#include <map>
#include <set>
#include <unordered_set>

namespace starstep {
namespace {

/// The ways in which a program uses a state, each with its weight as evidence.
enum Use : std::uint8_t { AsTableKey, AsMember, InComparison, InLookup, AsArgument };
constexpr int kUses = AsArgument + 1;
constexpr std::array<double, kUses> kWeightOfUse{4, 2.5, 3, 1.5, 1};

/// What one form gives for each entry of the sample.
struct FormTrial {
  StateForm form;
  std::vector<Datum> values{};
  std::size_t distinct = 0;
  std::array<double, kUses> uses{};
  bool is_apart = false;     ///< Siblings differ in it, and differ from their parent.
  bool is_equality = false;  ///< These are the fields that the class's __eq__ or __hash__ reads.

  bool identifies() const { return is_equality || uses[AsTableKey] > 0 || uses[AsMember] > 0; }
  double evidence() const {
    double sum = is_equality ? kWeightOfUse[AsTableKey] : 0;
    for (int use = 0; use < kUses; ++use) sum += kWeightOfUse[use] * uses[use];
    return sum;
  }
};

class StateFormFinder {
 public:
  StateFormFinder(Tape& tape, const OpenListUse& use) : tape_(tape), use_(use) {
    constexpr std::size_t kMostEntries = 400;
    for (const ListRound& round : use.rounds) {
      if (entries_.size() > kMostEntries) break;
      if (round.takes.empty()) continue;
      const std::size_t parent = entries_.size();
      const ListOp& take = round.takes.back();
      entries_.push_back({entry_taken(tape, use, take, round.end), take.tick, parent, &round});
      for (const ListOp& add : round.adds) entries_.push_back({add.entry, add.tick, parent, &round});
    }
  }

  std::vector<StateForm> find() {
    const auto child = std::ranges::find_if(entries_, [&](const Entry& entry) { return is_child(entry); });
    if (child == entries_.end()) return {};
    list_parts(*child);
    note_uses();
    std::vector<FormTrial> trials;
    for (const StateForm& form : forms()) {
      FormTrial trial{form};
      if (try_form(trial)) trials.push_back(std::move(trial));
    }
    if (trials.empty()) return {};
    const auto rank = [&](const FormTrial& trial) {
      const bool is_whole = trial.form.size() == 1 && data_.kind(trial.values.back()) != DatumKind::Number;
      // Moves such as "up" tell siblings apart too, but there are few of them.
      const bool is_varied = trial.distinct > 2 * most_siblings_ || trial.identifies();
      return std::tuple(trial.is_apart && trial.evidence() > 0, trial.evidence(), is_varied && is_whole,
                        trial.distinct, -std::ssize(trial.form), -span_of(trial),
                        -std::ssize(trial.form.front()));
    };
    std::ranges::stable_sort(trials, std::greater(), rank);
    // The goal's test and h may read only the cell of a state that also has a heading.
    const auto finer = std::ranges::find_if(trials, [&](const FormTrial& other) {
      return other.identifies() && other.distinct > trials.front().distinct && !holds_priority(other);
    });
    const bool is_coordinate = finer != trials.end() && finer->form.size() == 2 &&
                               finer->uses[AsTableKey] > 0 &&
                               std::ranges::count(finer->form, trials.front().form.front()) > 0;
    if (finer != trials.end() && (!trials.front().identifies() || is_coordinate))
      std::rotate(trials.begin(), finer, finer + 1);
    // A cell says more than its index does.
    const auto cell = std::ranges::find_if(
        trials, [&](const FormTrial& other) { return is_cell_of(trials.front(), other); });
    if (cell != trials.end()) std::rotate(trials.begin(), cell, cell + 1);
    std::vector<StateForm> forms;
    forms.reserve(trials.size());
    for (FormTrial& trial : trials) forms.push_back(std::move(trial.form));
    return forms;
  }

 private:
  struct Entry {
    Datum value;
    Tick tick;
    std::size_t parent;  ///< The entry that its round took, which may be itself.
    const ListRound* round;
  };
  /// What one part is in each entry.
  struct Column {
    Part part;
    std::vector<std::optional<Datum>> values{};
    bool is_cost = false;
    bool is_route = false;
  };

  bool is_child(const Entry& entry) const { return &entries_[entry.parent] != &entry; }

  /// The share of the pushed entries of which this holds, given their place and that of their parent.
  double share(const auto& holds) const {
    double count = 0;
    double all = 0;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      if (!is_child(entries_[i])) continue;
      all += 1;
      count += holds(i, entries_[i].parent) ? 1 : 0;
    }
    return count / all;
  }
  std::optional<double> number(const Column& column, std::size_t entry) const {
    return column.values[entry] ? data_.number(*column.values[entry]) : std::nullopt;
  }
  std::size_t length(std::optional<Datum> value) const {
    if (!value) return 0;
    return data_.kind(*value) == DatumKind::Long ? static_cast<std::size_t>(data_.scalar(*value))
                                                 : data_.items(*value).size() + data_.text(*value).size();
  }

  void list_parts(const Entry& child) {
    std::vector<Part> routes;
    for (const Part& part : parts_in(tape_, child.value, child.tick)) {
      // Only a route has a last item that means something of its own.
      bool is_sound = true;
      for (std::size_t i = 0; i < part.size(); ++i) {
        const bool is_in_route =
            std::ranges::count(routes, Part(part.begin(), part.begin() + static_cast<int>(i))) > 0;
        is_sound = is_sound && is_in_route == (part[i].index == Hop::kLast);
      }
      if (!is_sound) continue;
      Column column{part};
      for (const Entry& entry : entries_)
        column.values.push_back(part_of(tape_, entry.value, part, entry.tick));
      column.is_route = share([&](std::size_t i, std::size_t parent) {
                          return length(column.values[i]) > length(column.values[parent]) &&
                                 column.values[parent] && data_.kind(*column.values[i]) != DatumKind::Record;
                        }) == 1 &&
                        (data_.kind(*column.values.back()) != DatumKind::Text || extends_text(column));
      if (column.is_route) routes.push_back(part);
      columns_.push_back(std::move(column));
    }
    for (Column& column : columns_) column.is_cost = is_cost(column);
  }

  bool extends_text(const Column& column) const {
    return share([&](std::size_t i, std::size_t parent) {
             return data_.text(*column.values[i]).starts_with(data_.text(*column.values[parent]));
           }) == 1;
  }

  bool rises(const Column& column) const {
    return share([&](std::size_t i, std::size_t parent) {
             return number(column, i) > number(column, parent);
           }) > 0.95;
  }

  /// Whether a number is a g, an f or a counter. Those rise from a parent to its child, or add up to each
  /// other.
  bool is_cost(const Column& column) const {
    if (share([&](std::size_t i, std::size_t /*parent*/) { return number(column, i).has_value(); }) < 1)
      return false;
    if (rises(column)) return true;
    if (column.part == Part{{0}} && use_.is_heap) return true;
    for (const Column& a : columns_) {
      for (const Column& b : columns_) {
        if (&a == &column || &b == &column || &a == &b || !number(a, 1) || !number(b, 1)) continue;
        // The third may be the sum or a term, and a term that is always 0 proves nothing.
        const auto adds_up = [&](const Column& total, const Column& first, const Column& second) {
          // On the way from the top left, g is the row plus the column.
          if (rises(total) && !rises(first) && !rises(second)) return false;
          const auto is_set = [&](const Column& term) {
            return share([&](std::size_t i, std::size_t /*parent*/) { return number(term, i) > 0; }) > 0.5;
          };
          return share([&](std::size_t i, std::size_t /*parent*/) {
                   return std::abs(number(total, i).value_or(-1) - number(first, i).value_or(0) -
                                   number(second, i).value_or(0)) < 1e-6;
                 }) == 1 &&
                 is_set(first) && is_set(second);
        };
        if (adds_up(column, a, b) || adds_up(a, column, b)) return true;
      }
    }
    return false;
  }

  /// Each part alone, and each run of neighboring fields.
  std::vector<StateForm> forms() {
    constexpr std::size_t kLongestRun = 12;
    std::vector<StateForm> found;
    for (std::size_t first = 0; first < columns_.size(); ++first) {
      StateForm run;
      for (std::size_t i = first; i < columns_.size() && run.size() < kLongestRun; ++i) {
        if (!run.empty() && !are_siblings(run.front(), columns_[i].part)) break;
        run.push_back(columns_[i].part);
        found.push_back(run);
      }
      StateForm compared;
      for (const Column& column : columns_) {
        if (are_siblings(columns_[first].part, column.part) && is_in_equality(column.part))
          compared.push_back(column.part);
      }
      if (!compared.empty() && std::ranges::count(equalities_, compared) == 0)
        equalities_.push_back(compared);
    }
    found.insert(found.end(), equalities_.begin(), equalities_.end());
    return found;
  }

  static bool are_siblings(const Part& a, const Part& b) {
    return !a.empty() && a.size() == b.size() && std::equal(a.begin(), a.end() - 1, b.begin());
  }

  bool is_in_equality(const Part& part) {
    if (part.empty() || part.back().field == Datum::None) return false;
    const std::string field = "." + std::string(data_.text(part.back().field));
    return std::ranges::any_of(equality_texts(), [&](const std::string& text) {
      for (std::size_t at = text.find(field); at != text.npos; at = text.find(field, at + 1)) {
        const char next = at + field.size() < text.size() ? text[at + field.size()] : ' ';
        if (std::isalnum(static_cast<unsigned char>(next)) == 0 && next != '_') return true;
      }
      return false;
    });
  }

  const std::vector<std::string>& equality_texts() {
    if (equality_texts_) return *equality_texts_;
    equality_texts_.emplace();
    for (SiteId site = 0; site < tape_.sites.size(); ++site) {
      const SiteRole role = tape_.sites[site].role;
      if (role != SiteRole::Return && role != SiteRole::Test) continue;
      const std::string& name = tape_.sites[tape_.enclosing(site, SiteRole::Function)].name;
      if (name == "__eq__" || name == "__hash__") equality_texts_->push_back(tape_.sites[site].text);
    }
    return *equality_texts_;
  }

  /// Notes the values that each round uses in each way. Two keys or arguments in a row also count as a pair.
  void note_uses() {
    constexpr Tick kLongestRound = 5000;
    const auto first = std::ranges::lower_bound(tape_.changes, use_.begin, {}, &Change::tick);
    for (auto change = first; change != tape_.changes.end() && change->tick < entries_.back().round->end;
         ++change)
      lives_.try_emplace(change->collection, change->tick, 0).first->second.second = change->tick;
    const std::uint32_t first_take = entries_.front().round->takes.front().change;
    if (first_take != kNoChange) lives_.erase(tape_.changes[first_take].collection);
    for (const Entry& entry : entries_) {
      if (is_child(entry)) continue;
      auto& used = used_[entry.round];
      Datum previous = Datum::None;
      const Tick begin = std::max(entry.round->begin, entry.tick - std::min(entry.tick, kLongestRound));
      for (Tick tick = begin; tick < std::min(entry.round->end, entry.tick + kLongestRound); ++tick) {
        const std::optional<Use> use = use_at(tick, *entry.round);
        const Datum raw = tape_.beats[tick].value;
        const bool is_object =
            data_.kind(raw) == DatumKind::Reference || data_.kind(raw) == DatumKind::Record;
        const Datum value =
            use && !is_object ? plain_value(tape_, raw, tick).value_or(Datum::None) : Datum::None;
        if (value != Datum::None) used[*use].insert(value);
        if (data_.number(value) && data_.number(previous)) {
          used[*use].insert(data_.add_sequence(std::array{previous, value}));
          used[*use].insert(data_.add_sequence(std::array{value, previous}));
        }
        if (tape_.site_at(tick).role != SiteRole::Owner) previous = value;
      }
    }
  }

  std::optional<Use> use_at(Tick tick, const ListRound& round) const {
    const Site& site = tape_.site_at(tick);
    if (site.role == SiteRole::Compared) return InComparison;
    if (site.role == SiteRole::Parameter) return AsArgument;
    if (site.role == SiteRole::Key)
      return tape_.sites[site.parent].role == SiteRole::Store ? AsTableKey : InLookup;
    if (site.role != SiteRole::Change) return std::nullopt;
    const auto change = std::ranges::lower_bound(tape_.changes, tick, {}, &Change::tick);
    const auto life = change != tape_.changes.end() ? lives_.find(change->collection) : lives_.end();
    // A closed list outlives the round, and a list of neighbors or a child's own route does not.
    const bool lasts =
        life != lives_.end() && (life->second.first < round.begin || life->second.second >= round.end);
    return lasts ? std::optional(AsMember) : std::nullopt;
  }

  const Column& column_of(const Part& part) const {
    return *std::ranges::find(columns_, part, &Column::part);
  }

  /// Whether a cost, a counter or a route is among the parts of the form, or lies inside one.
  bool holds_priority(const FormTrial& trial) const {
    return std::ranges::any_of(columns_, [&](const Column& column) {
      return (column.is_cost || column.is_route) && std::ranges::any_of(trial.form, [&](const Part& part) {
               return column.part.size() >= part.size() && column.part.size() <= part.size() + 1 &&
                      std::equal(part.begin(), part.end(), column.part.begin());
             });
    });
  }

  /// Fills in the trial. Returns whether the form could be a state: siblings differ in it, and differ from
  /// their parent.
  bool try_form(FormTrial& trial) {
    for (const Entry& entry : entries_) {
      const std::optional<Datum> value = value_of_parts(tape_, entry.value, trial.form, entry.tick);
      if (!value || *value == Datum::None || data_.kind(*value) == DatumKind::Truth) return false;
      trial.values.push_back(*value);
    }
    std::set<std::pair<std::size_t, Datum>> siblings{{0, trial.values.front()}};
    std::unordered_set<Datum> pushed{trial.values.front()};
    for (std::size_t i = 0; use_.lacks_start && i < use_.rounds.front().adds.size(); ++i) {
      const ListOp& add = use_.rounds.front().adds[i];
      pushed.insert(value_of_parts(tape_, add.entry, trial.form, add.tick).value_or(Datum::None));
    }
    const double apart = share([&](std::size_t i, std::size_t parent) {
      pushed.insert(trial.values[i]);
      most_siblings_ = std::max(most_siblings_, i - parent);
      return trial.values[i] != trial.values[parent] && siblings.emplace(parent, trial.values[i]).second;
    });
    trial.distinct = pushed.size();
    // An entry is taken with the state that it was pushed with.
    if (!std::ranges::all_of(trial.values, [&](Datum value) { return pushed.contains(value); })) return false;
    trial.is_equality = std::ranges::count(equalities_, trial.form) > 0;
    for (int use = 0; use < kUses; ++use) trial.uses[use] = is_used(trial, static_cast<Use>(use)) ? 1 : 0;

    // A program may push a neighbor twice, or the node itself, but then it also looks states up.
    trial.is_apart = apart >= 0.98;
    if (!trial.is_apart && (trial.evidence() < 3 || apart < 0.4)) return false;
    const bool is_mixed =
        trial.form.size() > 1 && std::ranges::any_of(data_.items(trial.values.back()),
                                                     [&](Datum item) { return !data_.number(item); });
    if (trial.form.size() == 1 && data_.number(trial.values.back()) && apart < 0.75) return false;
    if (holds_priority(trial))
      return trial.is_equality || trial.uses[AsTableKey] > 0 || trial.uses[InComparison] > 0 ||
             (trial.uses[InLookup] > 0 && !column_of(trial.form.front()).is_route);
    return !is_mixed || trial.evidence() > 0;
  }

  /// Whether nearly every round uses in this way the state that it takes, or nearly every push its own.
  bool is_used(const FormTrial& trial, Use use) {
    double rounds = 0;
    double with_use = 0;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      if (is_child(entries_[i]) || entries_[i].round->adds.empty()) continue;
      rounds += 1;
      with_use += used_[entries_[i].round][use].contains(trial.values[i]) ? 1 : 0;
    }
    return with_use >= 0.9 * rounds || share([&](std::size_t i, std::size_t /*parent*/) {
                                         return used_[entries_[i].round][use].contains(trial.values[i]);
                                       }) >= 0.9;
  }

  /// Whether the first is one number or a cell with more fields, and the second a pair that moves by single
  /// steps and stands for it alone.
  bool is_cell_of(const FormTrial& index, const FormTrial& cell) const {
    std::set<std::pair<Datum, Datum>> pairs;
    for (std::size_t i = 0; i < entries_.size(); ++i) pairs.emplace(index.values[i], cell.values[i]);
    return (data_.number(index.values.back()) ||
            (index.is_equality && index.form.size() > 2 && index.distinct > 20)) &&
           data_.items(cell.values.back()).size() == 2 && pairs.size() == index.distinct &&
           cell.distinct == index.distinct && span_of(cell) <= 2.0 * static_cast<double>(entries_.size());
  }

  /// How far the numbers of a state lie from its parent's, in all. Cells lie nearer than their pixels do.
  double span_of(const FormTrial& trial) const {
    double span = 0;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      const std::span<const Datum> own = data_.items(trial.values[i]);
      const std::span<const Datum> parents = data_.items(trial.values[entries_[i].parent]);
      for (std::size_t k = 0; k < std::min(own.size(), parents.size()); ++k)
        span += std::abs(data_.number(own[k]).value_or(0) - data_.number(parents[k]).value_or(0));
    }
    return std::isnan(span) ? HUGE_VAL : span;
  }

  Tape& tape_;
  Data& data_ = tape_.data;
  const OpenListUse& use_;
  std::vector<Entry> entries_;
  std::vector<Column> columns_;
  std::vector<StateForm> equalities_;
  std::optional<std::vector<std::string>> equality_texts_;
  std::map<const ListRound*, std::array<std::unordered_set<Datum>, kUses>> used_;
  std::map<Datum, std::pair<Tick, Tick>> lives_;  ///< The first and the last change of each other collection.
  std::size_t most_siblings_ = 0;
};

}  // namespace

std::vector<StateForm> likely_state_forms(Tape& tape, const OpenListUse& use) {
  return StateFormFinder(tape, use).find();
}

Datum entry_taken(Tape& tape, const OpenListUse& use, const ListOp& take, Tick until) {
  if (take.is_own || take.change == kNoChange || tape.data.text(tape.changes[take.change].method) != "pop")
    return take.entry;
  const SiteId function = tape.enclosing(tape.beats[take.tick].site, SiteRole::Function);
  const Data& data = tape.data;
  // The entry that is removed last may be the one that is returned, or a part of it.
  for (Tick tick = take.tick; tick < until && function != use.function; ++tick) {
    if (tape.site_at(tick).role != SiteRole::Return ||
        tape.enclosing(tape.beats[tick].site, SiteRole::Function) != function)
      continue;
    const Datum returned = tape.record_of(tape.beats[tick].value, tick);
    const bool is_alike = data.kind(returned) == data.kind(take.entry) &&
                          data.text(returned).empty() == data.text(take.entry).empty() &&
                          data.items(returned).size() == data.items(take.entry).size() &&
                          std::ranges::count(data.items(take.entry), returned) == 0;
    return is_alike ? returned : take.entry;
  }
  return take.entry;
}

}  // namespace starstep
