#include "scene/tree/concerns.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace starstep {
namespace {

/// More entries of one kind than this would not fit any screen.
constexpr std::size_t kLongestWish = 64;

/// The entry at which a search that found a path arrived, or kNoPush. Under tree search a goal may have many.
PushId arrival_of(const Snapshot& snapshot) {
  const View& view = snapshot.view;
  const Node goal = snapshot.run->path().back();
  if (view.current() == goal) return view.record().taken(view.step());
  const OpenList::Entry* best = nullptr;
  for (const OpenList::Entry& entry : snapshot.open.unordered()) {
    if (entry.node == goal && (best == nullptr || entry.rank < best->rank)) best = &entry;
  }
  return best != nullptr ? best->id : view.push_at(goal);
}

void add_ancestry(std::vector<EntryIndex>& entries, const Branches& branches, EntryIndex entry) {
  for (; entry != kAboveRoots; entry = branches.parent(entry)) entries.push_back(entry);
}

/// The path is mostly the branch that ends at the goal. It is not if a node on it has been reopened since, or
/// if a user's program returned another. Then each of its nodes stands for its latest entry.
std::vector<EntryIndex> entries_of_path(const Snapshot& snapshot, const Branches& branches) {
  const Record& record = snapshot.view.record();
  std::vector<EntryIndex> entries;
  if (snapshot.run->is_users() || !record.reopenings().empty()) {
    const Route& path = snapshot.run->path();
    PushId id = arrival_of(snapshot);
    auto node = path.rbegin();
    for (; id != kNoPush && node != path.rend() && record.node(id) == *node; ++node) {
      entries.push_back(branches.entry_of(id));
      id = record.parent_push(id);
    }
    for (; node != path.rend(); ++node) {
      id = snapshot.view.push_at(*node);
      if (id != kNoPush) entries.push_back(branches.entry_of(id));
    }
  } else if (const PushId id = arrival_of(snapshot); id != kNoPush) {
    add_ancestry(entries, branches, branches.entry_of(id));
  }
  return entries;
}

std::vector<EntryIndex> first_in(const OpenList& list, std::size_t most, const Branches& branches) {
  std::vector<EntryIndex> entries(std::min(most, list.size()));
  for (std::size_t place = 0; place < entries.size(); ++place)
    entries[place] = branches.entry_of(list[place]);
  return entries;
}

std::vector<EntryIndex> first_of(std::span<const EntryIndex> entries, std::size_t most) {
  entries = entries.first(std::min(most, entries.size()));
  return {entries.begin(), entries.end()};
}

/// Adds what the step that expanded this entry has pushed so far.
void add_children(std::vector<EntryIndex>& entries, const View& view, const Branches& branches,
                  EntryIndex entry) {
  const Step step = entry == kAboveRoots ? kNever : view.record().expanded_at(branches.push_of(entry));
  if (step > view.step()) return;
  for (const PushId id : view.record().pushes_of(step)) {
    if (id >= view.limit() || entries.size() == kLongestWish) return;
    entries.push_back(branches.entry_of(id));
  }
}

}  // namespace

Concerns::Concerns(const Snapshot& snapshot, const Branches& branches, bool marks_next) {
  const View& view = snapshot.view;
  const Record& record = view.record();
  const auto entry_of = [&](PushId id) { return id < view.limit() ? branches.entry_of(id) : kAboveRoots; };

  const EntryIndex taken = view.step() > 0 ? entry_of(record.taken(view.step())) : kAboveRoots;
  if (!snapshot.at_end) current = taken;
  if (marks_next && snapshot.next()) {
    next = entry_of(view.step() < record.steps() ? record.taken(view.step() + 1)
                                                 : snapshot.list(snapshot.next_list())[0]);
  }
  if (const Trial* const trial = snapshot.trial()) {
    const bool has_pushed =
        trial->pushed() || trial->verdict == Verdict::CutOff || trial->verdict == Verdict::NewRound;
    tried = entry_of(has_pushed ? trial->limit - 1 : trial->known);
  }
  if (!snapshot.guides.empty() && snapshot.guides.back().kind == Guide::Kind::Meeting) {
    for (const Role side : {Role::Open, Role::OpenFromGoal})
      meeting.push_back(entry_of(view.push_at(record.space().index(snapshot.guides.back().to), side)));
  }

  if (!snapshot.shows_path()) {
    add_ancestry(route, branches, current);
  } else if (meeting.empty()) {
    route = entries_of_path(snapshot, branches);
  } else {
    for (const EntryIndex half : meeting) add_ancestry(route, branches, half);
  }
  essential = {kAboveRoots + 1, taken, next, tried, route.empty() ? kAboveRoots : route.front()};
  essential.insert(essential.end(), meeting.begin(), meeting.end());
  if (!std::ranges::is_sorted(route, std::greater())) std::ranges::sort(route, std::greater());

  constexpr std::size_t kFirstFew = 3;
  constexpr std::size_t kChoices = 6;
  std::vector<EntryIndex> best = first_in(snapshot.open, kChoices, branches);
  const std::vector<EntryIndex> best_second = first_in(snapshot.second, kFirstFew, branches);
  if (!marks_next) {
    // Whoever is to guess the next entry must find it among several, and learn nothing from which are shown.
    essential.insert(essential.end(), best.begin(), best.end());
    essential.insert(essential.end(), best_second.begin(), best_second.end());
  }
  std::erase_if(essential, [&](EntryIndex entry) { return entry == kAboveRoots || entry >= branches.end(); });

  std::vector<EntryIndex> children;
  add_children(children, view, branches, taken);
  const std::vector<EntryIndex> nearest = first_of(route, kLongestWish);
  std::vector<EntryIndex> beside;
  for (const EntryIndex entry : nearest) add_children(beside, view, branches, entry);
  std::vector<EntryIndex> earliest(std::min<std::size_t>(branches.end() - 1, kLongestWish));
  std::iota(earliest.begin(), earliest.end(), kAboveRoots + 1);
  wanted = {children,
            first_of(best, kFirstFew),
            best_second,
            best,
            first_of(earliest, 3 * kFirstFew),
            nearest,
            beside,
            earliest};
  // A route that cannot be shown whole must not take every row. A path matters more than what is still open.
  constexpr std::size_t kLongestWholeRoute = 24;
  wanted.insert(wanted.begin() + (snapshot.shows_path() ? 0 : 3),
                route.size() <= kLongestWholeRoute ? nearest : first_of(route, kFirstFew + 1));
}

}  // namespace starstep
