#include "watch/roles/open_lists.hpp"

#include <map>
#include <set>
#include <unordered_set>

namespace starstep {
namespace {

/// Where a collection was changed: the site, and the calls that led to it.
using Origin = std::pair<SiteId, Datum>;

struct RawOp {
  Tick tick = 0;
  bool is_removal = false;
  Datum entry{};
  std::uint32_t change = kNoChange;
  Origin origin{};
};

class OpenListFinder {
 public:
  OpenListFinder(Tape& tape, const BeatIndex& index) : tape_(tape), index_(index) {
    for (SiteId site = 0; site < tape.sites.size(); ++site) {
      const SiteRole role = tape.sites[site].role;
      if (role == SiteRole::Loop || role == SiteRole::Function) blocks_.push_back(site);
    }
    // A block's site comes before those of the blocks inside it, and those are to be tried first.
    std::ranges::reverse(blocks_);
  }

  std::vector<OpenListUse> find(Progress& progress) {
    for (auto& [collection, ops] : ops_by_collection()) {
      progress.check();
      split(ops);
    }
    if (found_.empty()) find_implied_lists(progress);
    std::ranges::stable_sort(found_, {}, &OpenListUse::end);
    return std::move(found_);
  }

 private:
  /// The changes of each collection that an entry has left.
  std::map<Datum, std::vector<RawOp>> ops_by_collection() {
    std::map<Datum, std::vector<RawOp>> all;
    for (const Change& change : tape_.changes) {
      if (change.kind == Change::Kind::Removed) all[change.collection];
    }
    for (std::uint32_t i = 0; i < tape_.changes.size(); ++i) {
      const Change& change = tape_.changes[i];
      if (const auto ops = all.find(change.collection); ops != all.end() && change.tick < tape_.beats.size())
        ops->second.push_back({change.tick,
                               change.kind == Change::Kind::Removed,
                               change.entry,
                               i,
                               {tape_.beats[change.tick].site, change.callers}});
    }
    std::map<Datum, std::vector<Tick>> stores;
    for (const SiteId owner : index_.active(SiteRole::Owner, 0, kNoTick)) {
      for (const Tick tick : index_.ticks(owner)) {
        if (all.contains(tape_.beats[tick].value)) stores[tape_.beats[tick].value].push_back(tick);
      }
    }
    for (auto& [collection, ticks] : stores) add_stores(all[collection], ticks);
    return all;
  }

  /// A program may have no open list, and scan all nodes for the cheapest that is not yet marked as done.
  /// Marking a node then takes it, and storing a number under its key pushes it.
  void find_implied_lists(Progress& progress) {
    std::map<Datum, std::vector<RawOp>> marks;
    for (std::uint32_t i = 0; i < tape_.changes.size(); ++i) {
      const Change& change = tape_.changes[i];
      if (change.tick < tape_.beats.size())
        marks[change.collection].push_back(
            {change.tick, true, change.entry, i, {tape_.beats[change.tick].site, change.callers}});
    }
    std::map<Datum, std::vector<Tick>> tables;
    for (const SiteId owner : index_.active(SiteRole::Owner, 0, kNoTick)) {
      for (const Tick tick : index_.ticks(owner)) tables[tape_.beats[tick].value].push_back(tick);
    }
    constexpr std::size_t kMostPairs = 10'000;
    if (marks.size() * tables.size() > kMostPairs) return;
    for (auto& [collection, all] : marks) {
      progress.check();
      // A list of the unvisited nodes is filled elsewhere.
      const Origin origin = all.back().origin;
      std::erase_if(all, [&](const RawOp& op) { return op.origin != origin; });
      const SiteId loop = tape_.enclosing(origin.first, SiteRole::Loop);
      if (all.size() < 2 || loop == kNoSite ||
          std::ranges::upper_bound(tape_.gaps, all.front().tick) != tape_.gaps.end())
        continue;
      for (const auto& [table, ticks] : tables) {
        std::vector<RawOp> ops = all;
        std::vector<Tick> in_loop = ticks;
        std::erase_if(
            in_loop, [&](Tick tick) { return !lies_in(tape_, loop, tape_.line_of(tape_.beats[tick].site)); });
        if (table == collection || in_loop.empty()) continue;
        add_stores(ops, in_loop);
        // Each node but the start has been given a number when it is taken.
        std::set<Datum> unnumbered;
        for (const RawOp& op : ops) {
          if (!tape_.data.number(tape_.data.items(op.entry)[1])) unnumbered.insert(op.entry);
        }
        if (unnumbered.size() != 1) continue;
        const std::size_t known = found_.size();
        split(ops);
        for (std::size_t i = known; i < found_.size(); ++i)
          found_[i].name = tape_.site_at(in_loop.front()).text;
        if (found_.size() > known) break;
      }
    }
  }

  /// `a[b] = c` adds an entry to a dict. In a list it does so too, unless it only moves one, as a heap's sift
  /// does.
  void add_stores(std::vector<RawOp>& ops, const std::vector<Tick>& owner_ticks) {
    Data& data = tape_.data;
    const bool is_dict = std::ranges::all_of(ops, &RawOp::is_removal);
    const DatumKind kind = data.kind(ops.front().entry);
    for (const Tick owner_tick : owner_ticks) {
      const SiteId store = tape_.site_at(owner_tick).parent;
      const std::span<const Tick> done = index_.ticks(store, owner_tick);
      const std::vector<SiteId> keys = index_.children(store, SiteRole::Key);
      const std::vector<SiteId> stored = index_.children(store, SiteRole::Stored);
      if (done.empty() || keys.empty() || stored.empty()) continue;
      const Datum value = latest_record(index_.value_before(stored.front(), done.front()), done.front());
      const Datum key = latest_record(index_.value_before(keys.back(), done.front()), done.front());
      const bool is_moved =
          tape_.sites[stored.front()].text.starts_with(tape_.site_at(owner_tick).text + '[');
      if (is_dict || (data.kind(value) == kind && kind != DatumKind::Number && !is_moved))
        ops.push_back({done.front(),
                       false,
                       is_dict ? data.add_sequence(std::array{key, value}) : value,
                       kNoChange,
                       {store, Datum::None}});
    }
    std::ranges::stable_sort(ops, {}, &RawOp::tick);
    std::unordered_map<Datum, Datum> values;
    std::unordered_set<Datum> known;
    for (RawOp& op : ops) {
      if (!is_dict) break;
      const Datum key = op.is_removal ? op.entry : data.items(op.entry)[0];
      Datum& value = values[identity_of(data, key)];
      if (!op.is_removal) value = data.items(op.entry)[1];
      op.entry = data.add_sequence(std::array{key, latest_record(identity_of(data, value), op.tick)});
    }
    std::erase_if(ops, [&](const RawOp& op) {
      return !is_dict && !known.insert(identity_of(data, op.entry)).second && op.change == kNoChange;
    });
  }

  Datum latest_record(Datum value, Tick tick) const { return tape_.record_of(value, tick); }

  /// The line of a change, and then those of its callers.
  const std::vector<SourceLine>& lines_of(const Origin& origin) {
    const auto [found, is_new] = lines_.try_emplace(origin);
    if (is_new) {
      found->second = tape_.callers_of({.callers = origin.second});
      found->second.insert(found->second.begin(), tape_.line_of(origin.first));
    }
    return found->second;
  }

  bool passes_through(const Origin& origin, SiteId block) {
    return std::ranges::any_of(lines_of(origin),
                               [&](const SourceLine& line) { return lies_in(tape_, block, line); });
  }

  /// The innermost loop, or else function, that both takes entries and adds them.
  SiteId rounds_site_of(std::span<const RawOp> ops) {
    std::vector<Origin> takes;
    std::set<Origin> adds;
    for (const RawOp& op : ops) {
      if (op.is_removal && std::ranges::count(takes, op.origin) == 0) takes.push_back(op.origin);
      if (!op.is_removal) adds.insert(op.origin);
    }
    for (const Origin& take : takes) {
      for (const SourceLine& line : lines_of(take)) {
        for (const SiteId block : blocks_) {
          if (!lies_in(tape_, block, line) || tape_.sites[block].parent == kNoSite) continue;
          // A store has no callers on the tape, so it may lie in any method that a `while` loop calls.
          const auto may_add = [&](const Origin& add) {
            return passes_through(add, block) ||
                   (tape_.sites[add.first].role == SiteRole::Store && tape_.sites[block].name == "while" &&
                    tape_.enclosing(add.first, SiteRole::Function) !=
                        tape_.enclosing(block, SiteRole::Function));
          };
          if (std::ranges::any_of(adds, may_add) && !index_.ticks(block, 0, ops.back().tick).empty())
            return block;
          if (tape_.sites[block].role == SiteRole::Function && tape_.sites[block].name != "<lambda>") break;
        }
      }
    }
    return kNoSite;
  }

  bool is_same_entry(Datum a, Datum b) { return identity_of(tape_.data, a) == identity_of(tape_.data, b); }

  /// Cuts the changes of one collection where a start is put in again.
  void split(std::span<const RawOp> ops) {
    const auto is_add = [](const RawOp& op) { return !op.is_removal; };
    if (std::ranges::none_of(ops, is_add)) return;
    // One statement made all the changes at once, as `path = [n.cell for n in path]` does.
    if (ops.back().tick - ops.front().tick < ops.size()) return;
    const SiteId rounds_site = rounds_site_of(ops);
    if (rounds_site == kNoSite) return;
    // The loop of a game may push the start too, at a key's press, but not at the line that pushes the
    // neighbors.
    const auto second_add = std::find_if(ops.begin() + 1, ops.end(), is_add);
    const auto first_take = std::ranges::find_if(ops, &RawOp::is_removal);
    const bool has_own_line = is_add(ops.front()) && is_same_entry(ops.front().entry, first_take->entry) &&
                              second_add != ops.end() && second_add->origin != ops.front().origin;
    const auto is_start = [&](const RawOp& op) {
      // A store has no callers on the tape, so it may lie in a method that the loop calls.
      const bool is_placed = op.change != kNoChange || tape_.enclosing(op.origin.first, SiteRole::Function) ==
                                                           tape_.enclosing(rounds_site, SiteRole::Function);
      return is_add(op) && ((has_own_line && op.origin == ops.front().origin) ||
                            (is_placed && !passes_through(op.origin, rounds_site)));
    };
    while (!ops.empty()) {
      const auto loop = std::ranges::find_if_not(ops, is_start);
      const auto next = std::find_if(loop, ops.end(), is_start);
      add_use(rounds_site, {ops.begin(), loop}, {loop, next});
      ops = {next, ops.end()};
    }
  }

  ListOp placed(const RawOp& op, SiteId function) {
    const std::vector<SourceLine>& lines = lines_of(op.origin);
    const bool is_file = tape_.sites[function].parent == kNoSite;
    // Every line of a file lies in that file, so there the outermost call is the search's own.
    const auto own = is_file ? lines.end() - 1 : std::ranges::find_if(lines, [&](const SourceLine& line) {
      return lies_in(tape_, function, line);
    });
    return {op.tick, op.entry, op.change, own != lines.end() ? *own : lines.front(), own == lines.begin()};
  }

  void add_use(SiteId rounds_site, std::span<const RawOp> starts, std::span<const RawOp> ops) {
    const auto first_take = std::ranges::find_if(ops, &RawOp::is_removal);
    if (first_take == ops.end() || std::ranges::all_of(ops, &RawOp::is_removal)) return;
    const auto is_first_taken = [&](const RawOp& op) { return is_same_entry(op.entry, first_take->entry); };
    const auto pushed = std::ranges::find_if(starts, is_first_taken);
    const bool is_filled_first =
        pushed == starts.end() && std::any_of(ops.begin(), first_take, is_first_taken);
    const auto is_pushed_in_loop = [&](const RawOp& start) {
      return std::ranges::any_of(ops, [&](const RawOp& op) { return op.origin.first == start.origin.first; });
    };
    // Several starts that a function pushes, which the loop calls too, are the neighbors of the real start.
    const bool lacks_start =
        is_filled_first || (starts.size() > 1 && std::ranges::all_of(starts, is_pushed_in_loop));

    const bool is_loop = tape_.sites[rounds_site].role == SiteRole::Loop;
    OpenListUse use{.name = name_of(*first_take),
                    .rounds_site = rounds_site,
                    .function = is_loop ? tape_.enclosing(rounds_site, SiteRole::Function) : rounds_site,
                    .starts = std::max<std::size_t>(starts.size(), 1)};
    const std::span<const Tick> entries = index_.ticks(use.function, 0, first_take->tick);
    const std::span<const Tick> earlier = index_.ticks(rounds_site, 0, first_take->tick);
    // A long preparation inside the function is left off the tape, and the function's entry with it.
    const auto gap = std::ranges::upper_bound(tape_.gaps, first_take->tick);
    const Tick entry =
        std::max(entries.empty() ? 0 : entries.back(), gap != tape_.gaps.begin() ? gap[-1] : 0);
    // The start may be taken before the loop.
    const bool is_in_round = !earlier.empty() && earlier.back() >= entry;
    const Tick first_round = std::min(is_in_round ? earlier.back() : first_take->tick, ops.front().tick);
    use.begin = std::min(entry, starts.empty() ? kNoTick : starts.front().tick);
    use.start = placed(pushed != starts.end() ? *pushed : *first_take, use.function);
    if (pushed == starts.end()) use.start = written_start(use, first_round);
    find_end(use, ops.back().tick);
    if (lacks_start) {
      if (!fill_rounds_by_takes(use, {starts.data(), ops.data() + ops.size()})) return;
    } else {
      fill_rounds(use, first_round, ops);
    }
    // A search begins with one entry, so its first round cannot take several.
    if (use.rounds.front().takes.size() > 1 && use.starts == 1) return;
    const std::string_view method = tape_.data.text(tape_.changes[first_take->change].method);
    use.is_heap = method.starts_with("heap") ||
                  tape_.data.text(tape_.changes[first_take->change].extra) == "PriorityQueue";
    use.is_dict =
        std::ranges::all_of(ops, [](const RawOp& op) { return op.is_removal || op.change == kNoChange; });
    if (!lacks_start && (!use.start.is_own || !use.rounds.front().takes.front().is_own))
      use.name = outer_name(use);
    found_.push_back(std::move(use));
  }

  /// The start's push where the list was written with the start in it: the last assignment of that list's
  /// name.
  ListOp written_start(const OpenListUse& use, Tick first_round) const {
    for (Tick tick = first_round; tick > use.begin && first_round - tick < 10'000;) {
      const Site& site = tape_.site_at(--tick);
      if ((site.role == SiteRole::Variable && site.name == use.name) ||
          (site.role == SiteRole::Store && site.text == use.name))
        return {tick, use.start.entry, kNoChange, tape_.line_of(tape_.beats[tick].site)};
    }
    return {first_round, use.start.entry, kNoChange, tape_.line_of(use.rounds_site)};
  }

  std::string name_of(const RawOp& op) const { return tape_.sites[op.origin.first].name; }

  /// For a queue class of the program's own: the object whose method the search calls to take an entry.
  std::string outer_name(const OpenListUse& use) const {
    const SourceLine& line = use.rounds.front().takes.front().where;
    for (SiteId site = use.function; site < tape_.sites.size(); ++site) {
      if (tape_.sites[site].line != line.line || tape_.line_of(site) != line) continue;
      const std::string& text = tape_.sites[site].text;
      const std::size_t dot = text.rfind('.', text.find('('));
      if (dot != text.npos && text.find('(') != text.npos && text.find(' ') > dot &&
          text.substr(0, dot) != "self")
        return text.substr(0, dot);
    }
    return use.name;
  }

  void find_end(OpenListUse& use, Tick last_op) const {
    const Site& loop = tape_.sites[use.rounds_site];
    const bool is_file = tape_.sites[use.function].parent == kNoSite;
    const bool is_stepped = use.function == use.rounds_site;
    // The search may have one more round than it has changes, in which it finds the goal.
    std::size_t calls_left = is_stepped ? 1 : 0;
    Tick tick = last_op;
    for (use.end = kNoTick; tick < tape_.beats.size(); ++tick) {
      const SiteId id = tape_.beats[tick].site;
      const Site& site = tape_.sites[id];
      if (id == use.function && calls_left-- == 0) break;
      const bool may_end =
          is_file ? site.line > loop.last_line || site.line < loop.line || site.role == SiteRole::Return
                  : site.role == SiteRole::Return;
      if (!may_end || tape_.enclosing(id, SiteRole::Function) != use.function) continue;
      use.end = tick + 1;
      use.has_returned = !is_stepped;
      if (!is_stepped) return;
    }
    use.end = std::min(use.end, tick);
  }

  /// For a list that never holds the start. Returns false unless the loop takes one entry in nearly every
  /// round, which a closed list or the route of a recursive search does not give up.
  bool fill_rounds_by_takes(OpenListUse& use, std::span<const RawOp> ops) {
    use.lacks_start = true;
    use.starts = 1;
    use.start = placed(ops.front(), use.function);
    use.rounds = {{use.begin, use.end}};
    const Origin take = std::ranges::find_if(ops, &RawOp::is_removal)->origin;
    for (const RawOp& op : ops) {
      if (op.is_removal && op.origin == take) {
        use.rounds.back().end = op.tick;
        use.rounds.push_back({op.tick, use.end, {placed(op, use.function)}});
      } else if (!op.is_removal) {
        use.rounds.back().adds.push_back(placed(op, use.function));
      }
    }
    const std::size_t rounds = index_.ticks(use.rounds_site, use.begin, use.end).size();
    return use.rounds_site != use.function && use.rounds.size() > 2 && use.rounds.size() >= rounds &&
           use.rounds.size() <= rounds + 2;
  }

  void fill_rounds(OpenListUse& use, Tick first_round, std::span<const RawOp> ops) {
    std::map<Origin, std::size_t> removals;
    for (const RawOp& op : ops) removals[op.origin] += op.is_removal ? 1 : 0;
    const Origin usual = std::ranges::find_if(ops, &RawOp::is_removal)->origin;
    const std::span<const Tick> later = index_.ticks(use.rounds_site, first_round + 1, use.end);
    for (std::size_t i = 0; i <= later.size(); ++i) {
      ListRound round{i == 0 ? first_round : later[i - 1], i < later.size() ? later[i] : use.end};
      const auto beyond = std::ranges::find_if(ops, [&](const RawOp& op) { return op.tick >= round.end; });
      const std::span<const RawOp> own(ops.begin(), beyond);
      ops = {beyond, ops.end()};
      // A round takes its entry in one place. What it removes elsewhere is an entry that a cheaper one
      // replaces.
      std::optional<Origin> take;
      for (const RawOp& op : own) {
        if (op.is_removal && take != usual &&
            (!take || op.origin == usual || removals[op.origin] > removals[*take]))
          take = op.origin;
      }
      for (const RawOp& op : own) {
        if (!op.is_removal || op.origin == take)
          (op.is_removal ? round.takes : round.adds).push_back(placed(op, use.function));
      }
      // The start may be expanded before the loop, without a round of its own.
      if (use.rounds.empty() && round.takes.empty()) round.takes.push_back(use.start);
      if (!own.empty() || i == later.size()) use.rounds.push_back(std::move(round));
    }
  }

  Tape& tape_;
  const BeatIndex& index_;
  std::vector<SiteId> blocks_;
  std::map<Origin, std::vector<SourceLine>> lines_;
  std::vector<OpenListUse> found_;
};

}  // namespace

Datum identity_of(Data& data, Datum entry) {
  const auto is_record = [&](Datum value) { return data.kind(value) == DatumKind::Record; };
  if (is_record(entry)) return data.add(DatumKind::Reference, data.scalar(entry), {}, {});
  if (data.kind(entry) != DatumKind::Sequence || std::ranges::none_of(data.items(entry), is_record))
    return entry;
  std::vector<Datum> items(data.items(entry).begin(), data.items(entry).end());
  for (Datum& item : items) item = identity_of(data, item);
  return data.add_sequence(items);
}

bool lies_in(const Tape& tape, SiteId block, const SourceLine& line) {
  const Site& site = tape.sites[block];
  return line.line >= site.line && line.line <= site.last_line && line.file == tape.files[site.file].name;
}

std::vector<OpenListUse> find_open_lists(Tape& tape, const BeatIndex& index, Progress& progress) {
  return OpenListFinder(tape, index).find(progress);
}

}  // namespace starstep
