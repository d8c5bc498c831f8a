// Finds the beats of one site, and the sites inside another, without going over the whole tape.
#pragma once

#include <algorithm>

#include "watch/tape.hpp"

namespace starstep {

inline constexpr Tick kNoTick = ~Tick{0};

class BeatIndex {
 public:
  explicit BeatIndex(const Tape& tape)
      : tape_(tape), ticks_(tape.sites.size()), children_(tape.sites.size()) {
    std::vector<std::size_t> counts(ticks_.size());
    for (const Beat& beat : tape.beats) ++counts[beat.site];
    for (SiteId site = 0; site < ticks_.size(); ++site) {
      ticks_[site].reserve(counts[site]);
      if (tape.sites[site].parent != kNoSite) children_[tape.sites[site].parent].push_back(site);
    }
    for (Tick tick = 0; tick < tape.beats.size(); ++tick) ticks_[tape.beats[tick].site].push_back(tick);
  }

  /// The site's beats from `begin` up to, and not with, `end`.
  std::span<const Tick> ticks(SiteId site, Tick begin = 0, Tick end = kNoTick) const {
    const auto first = std::ranges::lower_bound(ticks_[site], begin);
    return {first, std::lower_bound(first, ticks_[site].end(), end)};
  }
  /// The value of the site's last beat before this tick, or None.
  Datum value_before(SiteId site, Tick tick) const {
    const auto later = std::ranges::lower_bound(ticks_[site], tick);
    return later == ticks_[site].begin() ? Datum::None : tape_.beats[later[-1]].value;
  }
  /// The sites with this role whose parent is `site`, in the order of the source.
  std::vector<SiteId> children(SiteId site, SiteRole role) const {
    std::vector<SiteId> found = children_[site];
    std::erase_if(found, [&](SiteId child) { return tape_.sites[child].role != role; });
    return found;
  }
  /// The sites with this role that have a beat from `begin` up to `end`.
  std::vector<SiteId> active(SiteRole role, Tick begin, Tick end) const {
    std::vector<SiteId> found;
    for (SiteId site = 0; site < ticks_.size(); ++site) {
      if (tape_.sites[site].role == role && !ticks(site, begin, end).empty()) found.push_back(site);
    }
    return found;
  }

 private:
  const Tape& tape_;
  std::vector<std::vector<Tick>> ticks_;
  std::vector<std::vector<SiteId>> children_;
};

}  // namespace starstep
