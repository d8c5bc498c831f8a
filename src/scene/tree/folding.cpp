#include "scene/tree/folding.hpp"

#include <algorithm>
#include <functional>
#include <queue>

namespace starstep {

// A climber sets out upwards from each joint. The one at the latest entry always moves first, so climbers
// whose ways join are at that entry at the same time, and no entry is passed twice.
Folding::Folding(const Branches& branches, std::span<const EntryIndex> candidates) : branches_(&branches) {
  constexpr std::size_t kCandidate = std::numeric_limits<std::size_t>::max();
  std::priority_queue<std::pair<EntryIndex, std::size_t>> climbers;
  climbers.emplace(kAboveRoots, kCandidate);
  for (const EntryIndex entry : candidates) climbers.emplace(entry, kCandidate);
  const auto climb = [&](std::size_t joint, EntryIndex from) {
    EntryIndex to = branches.parent(from);
    for (; to > climbers.top().first && branches.parent(to) != kAboveRoots; to = branches.parent(to))
      from = to;
    joints_[joint].topmost = from;
    climbers.emplace(to, joint);
  };
  while (!climbers.empty()) {
    const auto [entry, first] = climbers.top();
    climbers.pop();
    const auto has_company = [&, at = entry] { return !climbers.empty() && climbers.top().first == at; };
    if (first != kCandidate && !has_company() && branches.parent(entry) != kAboveRoots) {
      climb(first, entry);
      continue;
    }
    std::vector<std::size_t> below{first};
    for (; has_company(); climbers.pop()) below.push_back(climbers.top().second);
    std::erase(below, kCandidate);
    std::ranges::sort(below, {}, [&](std::size_t joint) { return joints_[joint].topmost; });
    joints_.push_back({entry, kAboveRoots, std::move(below)});
    if (entry != kAboveRoots) climb(joints_.size() - 1, entry);
  }
}

/// Lists the twigs from the top down.
struct Folding::Writer {
  static constexpr std::size_t kNone = std::numeric_limits<std::size_t>::max();

  const Branches& branches;
  const std::vector<Joint>& joints;
  /// By joint: the nearest joint at or under it that is shown, or kNone.
  std::vector<std::size_t> shown = std::vector(joints.size(), kNone);
  std::vector<Twig> twigs{};

  std::size_t add(Twig twig) {
    twigs.push_back(twig);
    return twigs.size() - 1;
  }
  void add_subtrees(std::size_t parent, std::uint32_t count) {
    if (count > 0) add({Twig::Kind::Subtrees, twigs[parent].entry, parent, count});
  }

  void add_joint(const Joint& joint, std::size_t parent) {
    const std::size_t own = add({Twig::Kind::Entry, joint.entry, parent, 1, joint.entry});
    std::uint32_t others = branches.size(joint.entry) - 1;
    for (const std::size_t way : joint.below) {
      if (shown[way] == kNone) continue;
      others -= branches.size(joints[way].topmost);
      add_way(joints[way].topmost, joints[shown[way]], own);
    }
    add_subtrees(own, others);
  }

  void add_way(EntryIndex topmost, const Joint& end, std::size_t parent) {
    if (topmost == end.entry) return add_joint(end, parent);
    const std::uint32_t between = branches.size(topmost) - branches.size(end.entry);
    if (branches.parent(end.entry) != topmost)
      return add_joint(end, add({Twig::Kind::Chain, end.entry, parent, between, topmost}));
    // A mark for a chain of one entry would take that entry's row.
    const std::size_t only = add({Twig::Kind::Entry, topmost, parent, 1, topmost});
    add_joint(end, only);
    add_subtrees(only, between - 1);
  }
};

std::vector<Twig> Folding::around(std::span<const EntryIndex> chosen) const {
  Writer writer{*branches_, joints_};
  for (const EntryIndex entry : chosen) {
    const auto joint = static_cast<std::size_t>(
        std::ranges::lower_bound(joints_, entry, std::greater(), &Joint::entry) - joints_.begin());
    assert(joints_[joint].entry == entry);
    writer.shown[joint] = joint;
  }
  for (std::size_t joint = 0; joint < joints_.size(); ++joint) {
    const bool is_root = branches_->parent(joints_[joint].entry) == kAboveRoots;
    std::size_t& shown = writer.shown[joint];
    for (const std::size_t way : joints_[joint].below) {
      if (writer.shown[way] != Writer::kNone)
        shown = shown == Writer::kNone && !is_root ? writer.shown[way] : joint;
    }
  }
  writer.add_joint(joints_.back(), 0);
  return std::move(writer.twigs);
}

std::vector<EntryIndex> entries_to_unfold(const Branches& branches, std::span<const Twig> twigs,
                                          std::size_t mark) {
  constexpr std::size_t kRowsAtOnce = 4;
  constexpr std::size_t kEntriesAtOnce = 8;
  const Twig& twig = twigs[mark];
  std::vector<EntryIndex> entries;
  if (twig.kind == Twig::Kind::Chain) {
    for (EntryIndex entry = twig.entry; entry != twig.topmost && entries.size() < kRowsAtOnce;)
      entries.push_back(entry = branches.parent(entry));
    return entries;
  }
  const auto is_shown = [&](EntryIndex child) {
    return std::ranges::count(twigs, child, &Twig::topmost) > 0;
  };
  const std::size_t wanted = std::min<std::size_t>(twig.count, kEntriesAtOnce);
  for (EntryIndex entry = twig.entry + 1; entry < branches.end() && entries.size() < wanted; ++entry) {
    const EntryIndex parent = branches.parent(entry);
    if (parent == twig.entry ? !is_shown(entry) : std::ranges::binary_search(entries, parent))
      entries.push_back(entry);
  }
  return entries;
}

}  // namespace starstep
