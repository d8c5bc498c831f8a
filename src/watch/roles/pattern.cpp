#include "watch/roles/pattern.hpp"

#include <utility>

namespace starstep {
namespace {

void for_each_source(CostRoles& costs, const auto& visit) {
  for (NumberSource& source : costs.g) visit(source);
  for (std::optional<NumberSource>* const source : {&costs.h, &costs.stored_h, &costs.f}) {
    if (*source) visit(**source);
  }
}

void for_each_field(SearchPattern& pattern, const auto& visit) {
  const auto visit_part = [&](Part& part) {
    for (Hop& hop : part) {
      if (hop.field != Datum::None) visit(hop.field);
    }
  };
  std::ranges::for_each(pattern.state_form, visit_part);
  for_each_source(pattern.costs, [&](NumberSource& source) { visit_part(source.field); });
}

void add_new_sites(std::vector<SiteId>& sites, const std::vector<SiteId>& more) {
  for (const SiteId site : more) {
    if (std::ranges::count(sites, site) == 0) sites.push_back(site);
  }
}

}  // namespace

SearchPattern pattern_of(const Steps& steps, const CostRoles& costs) {
  SearchPattern pattern{steps.use.name, steps.use.function, steps.search.state_form, costs};
  for_each_field(pattern, [&](Datum field) { pattern.fields[field] = steps.tape.data.text(field); });
  return pattern;
}

SearchPattern moved_to(Data& data, SearchPattern pattern) {
  const std::map<Datum, std::string> names = std::exchange(pattern.fields, {});
  for_each_field(pattern, [&](Datum& field) {
    const std::string& name = names.at(field);
    pattern.fields[field = data.add_text(name)] = name;
  });
  return pattern;
}

CostRoles widened(CostRoles costs, const Steps& steps) {
  const std::vector<SumGroup> groups = sum_groups(steps, steps.use.end);
  const std::vector<TableShape> tables = table_shapes(steps, steps.use.end);
  const auto widen = [&](SumGroup& own) {
    for (const SumGroup& group : groups) {
      if (std::ranges::find_first_of(own, group) != own.end()) add_new_sites(own, group);
    }
  };
  widen(costs.g_sums);
  for_each_source(costs, [&](NumberSource& source) {
    widen(source.sums);
    std::vector<SiteId>& stores = source.table.stores;
    for (const TableShape& table : tables) {
      if (!stores.empty() &&
          steps.tape.sites[stores.front()].name == steps.tape.sites[table.stores.front()].name)
        add_new_sites(stores, table.stores);
    }
  });
  return costs;
}

}  // namespace starstep
