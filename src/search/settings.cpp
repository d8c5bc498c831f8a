#include "search/settings.hpp"

#include "search/algorithms.hpp"

namespace starstep {

Ordering Settings::ordering() const { return row_of(kAlgorithms, algorithm).ordering; }

Traits Settings::traits() const {
  Traits all = row_of(kAlgorithms, algorithm).traits;
  all.tree = repeats != Revisits::Prune;
  return all;
}

Settings effective(Settings settings) {
  if (!settings.goes_by_age()) return settings;
  if (!settings.sorts_edges()) settings.ties = settings.tie_rule();
  settings.on_better = settings.traits().has_rounds() ? OnBetter::Reopen : OnBetter::Ignore;
  return settings;
}

std::vector<std::string> neighbor_names(const Settings& settings) {
  std::vector<std::string> names;
  for (const Direction direction : settings.neighbors) {
    if (settings.cells().allows(direction)) names.emplace_back(settings.cells().name(direction));
  }
  return names;
}

}  // namespace starstep
