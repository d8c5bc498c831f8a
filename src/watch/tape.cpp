#include "watch/tape.hpp"

#include <algorithm>

#include "base/embedded.hpp"

namespace starstep {

SiteId Tape::enclosing(SiteId site, SiteRole role) const {
  do {
    site = sites[site].parent;
  } while (site != kNoSite && sites[site].role != role);
  return site;
}

Datum Tape::record_of(Datum value, Tick tick) const {
  const auto found = data.kind(value) == DatumKind::Reference ? records.find(value) : records.end();
  if (found == records.end()) return value;
  const auto later = std::ranges::upper_bound(found->second, tick, {}, &std::pair<Tick, Datum>::first);
  return (later == found->second.begin() ? later : later - 1)->second;
}

std::vector<SourceLine> Tape::callers_of(const Change& change) const {
  std::vector<SourceLine> lines;
  const std::span<const Datum> numbers = data.items(change.callers);
  for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) {
    const double file = data.scalar(numbers[i]);
    const double line = data.scalar(numbers[i + 1]);
    if (file >= 0 && file < static_cast<double>(files.size()) && line >= 0 && line < 1e9)
      lines.push_back({files[static_cast<std::size_t>(file)].name, static_cast<std::uint32_t>(line)});
  }
  return lines;
}

std::string_view watcher_source() { return embedded_watcher().front().bytes; }

}  // namespace starstep
