#include "watch/lines/stores.hpp"

#include <algorithm>

namespace starstep::lines {

Stores::Stores(const Tape& tape, Tick begin, Tick end, Progress& progress) {
  struct Target {
    Entry entry{};
    int keys = 0;
    bool has_value = false;
  };
  std::vector<Target> targets(tape.sites.size());
  for (SiteId id = 0; id < tape.sites.size(); ++id) {
    const Site& site = tape.sites[id];
    if (site.role == SiteRole::Store)
      targets[id].entry.shape = shapes_.try_emplace(site.name, id).first->second;
    if (site.role == SiteRole::Key) ++targets[site.parent].keys;
    if (site.role == SiteRole::Stored) targets[site.parent].has_value = true;
  }
  for (Tick tick = begin; tick < end; ++tick) {
    if (tick % 65536 == 0) progress.check();
    const Site& site = tape.site_at(tick);
    if (site.role == SiteRole::Key) targets[site.parent].entry.key = tape.beats[tick].value;
    if (site.role == SiteRole::Stored) targets[site.parent].entry.stored = tick;
    if (site.role != SiteRole::Store) continue;
    const Target& target = targets[tape.beats[tick].site];
    // A Store whose key or value the tape lacks may have changed any item, so its shape tells nothing.
    if (target.keys == 1 && target.has_value) {
      entries_.push_back(target.entry);
    } else {
      shapes_.erase(site.name);
    }
  }
  std::ranges::sort(entries_);
}

std::optional<Tick> Stores::last(std::string_view shape, Datum key, Tick end) const {
  const auto known = shapes_.find(shape);
  if (known == shapes_.end()) return std::nullopt;
  const auto after = std::ranges::lower_bound(entries_, Entry{known->second, key, end});
  const bool is_found = after != entries_.begin() && after[-1].shape == known->second && after[-1].key == key;
  return is_found ? std::optional(after[-1].stored) : std::nullopt;
}

}  // namespace starstep::lines
