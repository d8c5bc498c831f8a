#include "watch/spaces/graph_finding.hpp"

#include <ranges>
#include <set>
#include <unordered_set>

#include "watch/spaces/graph_fit.hpp"
#include "watch/spaces/part_tables.hpp"
#include "watch/spaces/state_graph.hpp"

namespace starstep {
namespace {

using PartColumn = std::vector<Datum>;

/// A column read as the states of nodes. It has kNoPart where a value is none.
struct NodeColumn {
  std::string name;
  PartColumn states{};
  std::optional<Holding> names{};  ///< The list that the column's numbers are indices into.
};

struct GraphFit {
  GraphForm form{};
  std::vector<HeldEdge> edges{};
  std::size_t omitted = 0;
  bool is_mispriced = false;  ///< The search paid other costs than the edges have.
  /// Some nodes are joined twice. Columns that do not belong together give many such edges, and fit by
  /// chance.
  bool has_parallel = false;

  /// Lower is better. Fits of one rank are rivals.
  auto rank() const {
    return std::tuple(omitted, is_mispriced, has_parallel, form.cost.empty(), form.list.empty(),
                      form.holding.depth);
  }
};

class GraphFinder {
 public:
  GraphFinder(const Followed& search, const Holdings& holdings, const Seen& seen, Progress& progress)
      : search_(search), holdings_(holdings), seen_(seen), progress_(progress) {
    for (const SeenMove& move : seen.moves) {
      sources_.insert(search.states[move.from]);
      targets_.insert(search.states[move.to]);
    }
    if (seen.moves.empty()) sources_.insert(search.states.front());
    for (const Holding& holding : holdings.all()) {
      if (holdings.is_collection(holding.value) && holding.name != search.roles.open_list &&
          may_name_states(holding))
        tables_.emplace_back(holding, table_of(holdings, std::array{holding.value}, "", progress));
    }
  }

  std::vector<FoundMap> find() {
    for (const auto& [holding, table] : tables_) {
      if (!seen_.moves.empty()) try_entries_as_edges(holding, table);
      try_entries_as_nodes(holding, table);
    }
    std::vector<FoundMap> maps;
    maps.reserve(best_.size());
    for (GraphFit& fit : best_) maps.push_back(map_of(std::move(fit)));
    return maps;
  }

 private:
  /// A collection that is much smaller than the search cannot be its graph, nor its table of h.
  bool may_name_states(const Holding& holding) const {
    return 2 * data_.items(holding.value).size() >= sources_.size() / 2;
  }

  PartColumn states_in(const PartColumn& column) const {
    PartColumn states;
    for (const Datum value : column)
      states.push_back(value != kNoPart ? holdings_.state_of(value).value_or(kNoPart) : kNoPart);
    return states;
  }

  static bool has_all(const PartColumn& states, const std::unordered_set<Datum>& needed) {
    std::unordered_set<Datum> found;
    for (const Datum state : states) {
      if (needed.contains(state)) found.insert(state);
    }
    return found.size() == needed.size();
  }

  /// The columns that have all the needed states. Indices count too, if some list or dict gives them names.
  std::vector<NodeColumn> columns_with(const std::unordered_set<Datum>& needed,
                                       const PartTable& table) const {
    std::vector<NodeColumn> found;
    for (const auto& [name, column] : table.columns) {
      if (PartColumn states = states_in(column); has_all(states, needed)) {
        found.push_back({name, std::move(states)});
      } else if (name.ends_with("key") && data_.number(column.front()) == 0 &&
                 !data_.number(search_.states.front())) {
        add_named_indices(name, column, needed, found);
      }
    }
    return found;
  }

  void add_named_indices(const std::string& name, const PartColumn& column,
                         const std::unordered_set<Datum>& needed, std::vector<NodeColumn>& found) const {
    const std::size_t count = std::unordered_set(column.begin(), column.end()).size();
    for (const auto& [holding, table] : tables_) {
      if (table.rows() != count) continue;
      const bool is_list = data_.number(table.columns.at("key").front()).has_value();
      const PartColumn names = states_in(table.columns.at(is_list ? "item" : "key"));
      std::unordered_map<Datum, Datum> by_index;
      for (std::size_t row = 0; row < count; ++row)
        by_index[table.columns.at(is_list ? "key" : "item")[row]] = names[row];
      PartColumn states;
      for (const Datum index : column)
        states.push_back(by_index.contains(index) ? by_index.at(index) : kNoPart);
      if (by_index.size() == count && has_all(states, needed))
        found.push_back({name, std::move(states), holding});
    }
  }

  void try_entries_as_edges(const Holding& holding, const PartTable& table) {
    std::vector<NodeColumn> ends;
    for (const auto& [name, column] : table.columns) {
      // An entry's own key leads to one node only, as in the parents that an earlier search has left.
      PartColumn states = states_in(column);
      if (name != "key" && name != "item" && std::ranges::count(states, kNoPart) == 0)
        ends.push_back({name, std::move(states)});
    }
    for (const NodeColumn& from : ends) {
      for (const NodeColumn& to : ends) {
        if (&from != &to) try_edges({holding, "", from.name, to.name}, from.states, to.states, table);
      }
    }
  }

  void try_entries_as_nodes(const Holding& holding, const PartTable& table) {
    const std::vector<NodeColumn> sources = columns_with(sources_, table);
    if (sources.empty()) return;
    for (const auto& [list, collections] : table.columns) {
      // Each node's edges are of one kind of collection, though a node with none may have None.
      const auto is_list = [&](Datum part) { return part != kNoPart && holdings_.is_collection(part); };
      if (list.starts_with("key") || std::ranges::none_of(collections, is_list)) continue;
      const PartTable edges = table_of(holdings_, collections, "edge ", progress_);
      for (const NodeColumn& to : columns_with(targets_, edges)) {
        for (const NodeColumn& from : sources) {
          if ((from.names || to.names) && (!from.names || !to.names || from.names->value != to.names->value))
            continue;
          PartColumn owners;
          for (const std::uint32_t owner : edges.owners) owners.push_back(from.states[owner]);
          try_edges({.holding = holding, .list = list, .from = from.name, .to = to.name, .names = to.names},
                    owners, to.states, edges);
        }
      }
    }
  }

  std::optional<double> number_in(Datum part) const {
    const bool is_scalar =
        part != kNoPart && (data_.kind(part) == DatumKind::Number || data_.kind(part) == DatumKind::Truth);
    return is_scalar ? std::optional(data_.scalar(part)) : std::nullopt;
  }

  /// The costs in a column. There is none where a matrix says that there is no edge: with 0, or with one
  /// number that is far above all that the search paid.
  std::vector<std::optional<double>> costs_in(const PartColumn& column, bool is_matrix) const {
    double dearest = 1;
    bool pays_nothing = false;
    for (const SeenMove& move : seen_.moves) {
      dearest = std::max(dearest, move.cost);
      pays_nothing = pays_nothing || (move.cost == 0 && move.from != move.to);
    }
    double highest = 0;
    for (const Datum part : column) highest = std::max(highest, number_in(part).value_or(0));
    std::vector<std::optional<double>> costs;
    for (const Datum part : column) {
      const double cost = number_in(part).value_or(-1);
      const bool is_blank =
          is_matrix && (cost == 0 ? !pays_nothing : cost == highest && cost >= 99 && cost > 3 * dearest);
      costs.push_back(cost >= 0 && cost < 1e9 && !is_blank ? std::optional(cost) : std::nullopt);
    }
    return costs;
  }

  void try_edges(GraphForm form, const PartColumn& from, const PartColumn& to, const PartTable& table) {
    const auto edges_with = [&](const auto& cost_in) {
      std::vector<HeldEdge> edges;
      for (std::size_t row = 0; row < table.rows(); ++row) {
        if (from[row] == kNoPart || to[row] == kNoPart) continue;
        if (const std::optional<double> cost = cost_in(row)) edges.push_back({from[row], to[row], *cost});
      }
      return edges;
    };
    const double usual = seen_.only_cost().value_or(1);
    const std::vector<HeldEdge> plain = edges_with([&](std::size_t /*row*/) { return usual; });
    if (!fit_edges(plain, true, search_, seen_).has_moves) return;
    // Parts of the node at an edge's end are no parts of the edge.
    std::vector<std::string> others;
    for (const auto& [name, column] : table.columns) {
      const auto is_part_of = [&, &part = name](const std::string& end) {
        return part.starts_with(end) || end.starts_with(part);
      };
      const bool is_index = name.ends_with("key") && data_.number(column.front()) == 0;
      const bool is_leaf = std::ranges::none_of(column, [&](Datum part) {
        return part != kNoPart && (holdings_.is_collection(part) || !holdings_.fields(part).empty());
      });
      if (!is_part_of(form.to) && !is_part_of(form.from) && !is_index && is_leaf) others.push_back(name);
    }
    const bool is_matrix = form.to == "edge key" && (form.names || data_.number(search_.states.front()));
    for (const std::string& name : others) {
      const auto costs = costs_in(table.columns.at(name), is_matrix);
      form.cost = name;
      consider(form, edges_with([&](std::size_t row) { return costs[row]; }), others.size() == 1);
    }
    form.cost.clear();
    if (form.to == "edge key" && is_matrix && !others.empty()) return;
    // A search that counts each edge as 1 has not used the one number that the edges have.
    const bool has_one_number = others.size() == 1 && number_in(table.columns.at(others.front()).front());
    if (!has_one_number || seen_.only_cost() != 1) consider(form, plain, others.empty());
    if (!seen_.only_cost()) try_distances_as_costs(std::move(form), plain);
  }

  /// Many graphs list only the neighbors, and work out a cost from where the two nodes lie.
  void try_distances_as_costs(GraphForm form, std::vector<HeldEdge> edges) {
    for (const auto& [holding, table] : tables_) {
      for (const NodeColumn& nodes : columns_with(targets_, table)) {
        for (const auto& [name, column] : table.columns) {
          std::unordered_map<Datum, std::array<double, 2>> places;
          for (std::size_t row = 0; row < table.rows(); ++row) {
            if (const auto place = column[row] != kNoPart ? pair_in(data_, column[row]) : std::nullopt)
              places[nodes.states[row]] = *place;
          }
          const auto is_placed = [&](const HeldEdge& edge) {
            return places.contains(edge.from) && places.contains(edge.to);
          };
          if (!std::ranges::all_of(edges, is_placed)) continue;
          for (HeldEdge& edge : edges)
            edge.cost = std::hypot(places[edge.from][0] - places[edge.to][0],
                                   places[edge.from][1] - places[edge.to][1]);
          form.places = holding;
          consider(form, edges, true);
        }
      }
    }
  }

  /// With `is_plain`, an edge has nothing but its ends and this cost, so nothing of it can be a reason to
  /// skip it.
  void consider(GraphForm form, const std::vector<HeldEdge>& edges, bool is_plain) {
    progress_.check();
    for (const bool both_ways : {false, true}) {
      const EdgeFit fit = fit_edges(edges, both_ways, search_, seen_);
      if (!fit.has_moves || edges.empty()) continue;
      // The costs may differ if the search has no use for them, if its g is broken, or if it counts each edge
      // as 1.
      const bool counts_edges = seen_.only_cost() == 1 && (!seen_.heeds_cost || seen_.moves.size() > 2);
      if (!fit.has_costs && !(is_plain && !form.places && (seen_.is_g_broken || counts_edges))) continue;
      std::set<Datum> nodes;
      std::set<std::pair<Datum, Datum>> pairs;
      for (const HeldEdge& edge : edges) {
        nodes.insert({edge.from, edge.to});
        pairs.emplace(edge.from, edge.to);
      }
      // A table of the distances between all nodes has the edges of any graph.
      const bool is_complete = edges.size() * (both_ways ? 2 : 1) >= nodes.size() * (nodes.size() - 1);
      if (!fit.omitted.empty() && (!is_plain || is_complete || both_ways || seen_.moves.size() < 2 ||
                                   may_omit_by_design(fit, search_, holdings_, seen_)))
        continue;
      form.both_ways = both_ways;
      keep({form, edges, fit.omitted.size(), !fit.has_costs, pairs.size() < edges.size()});
      // Only a list of edges may go both ways without the search having shown it.
      if (!form.list.empty() || !seen_.dropped.empty()) return;
    }
  }

  void keep(GraphFit fit) {
    if (!best_.empty() && fit.rank() < best_.front().rank()) best_.clear();
    const auto is_same = [&](const GraphFit& other) {
      return other.edges == fit.edges && other.form.both_ways == fit.form.both_ways;
    };
    if (best_.empty() || (fit.rank() == best_.front().rank() && best_.size() < kMostRivalMaps &&
                          std::ranges::none_of(best_, is_same)))
      best_.push_back(std::move(fit));
  }

  /// Finds the column that has each h that was seen, or else each divided by one weight. The start's is left
  /// out, since many programs never look it up.
  void add_estimates(GraphForm& form, StateGraph& graph, bool is_weighted = false) const {
    std::unordered_map<Datum, double> used;
    std::unordered_set<Datum> needed;
    for (const SeenEvent& event : search_.events) {
      if (event.h && event.state != 0)
        used.emplace(*needed.insert(search_.states[event.state]).first, *event.h);
    }
    if (std::ranges::none_of(used, [](const auto& one) { return one.second != 0; })) return;
    for (const auto& [holding, table] : tables_) {
      for (const NodeColumn& nodes : columns_with(needed, table)) {
        for (const auto& [name, column] : table.columns) {
          std::optional<double> times;
          const auto agrees = [&, &values = column](std::size_t row) {
            const auto h = used.find(nodes.states[row]);
            if (h == used.end()) return true;
            const std::optional<double> own = number_in(values[row]);
            if (!times && own > 0 && is_weighted) times = h->second / *own;
            return own && is_same_cost(*own * times.value_or(1), h->second);
          };
          if (name == nodes.name ||
              !std::ranges::all_of(std::views::iota(std::size_t{0}, table.rows()), agrees))
            continue;
          for (std::size_t row = 0; row < table.rows(); ++row)
            graph.set_h(nodes.states[row], number_in(column[row]).value_or(-1));
          std::tie(form.estimates, form.estimate, form.weight) = std::tuple(holding, name, times.value_or(1));
          return;
        }
      }
    }
    // Any one value is a multiple of any other.
    if (!is_weighted && std::ranges::count_if(used, [](const auto& one) { return one.second != 0; }) > 2)
      add_estimates(form, graph, true);
  }

  FoundMap map_of(GraphFit fit) const {
    StateGraph graph(data_);
    for (const HeldEdge& edge : fit.edges) graph.join(edge.from, edge.to, edge.cost, fit.form.both_ways);
    for (const Datum state : search_.states) graph.add(state);
    add_estimates(fit.form, graph);
    FoundMap map = std::move(graph).finish(search_);
    map.form = std::move(fit.form);
    return map;
  }

  const Followed& search_;
  const Holdings& holdings_;
  const Seen& seen_;
  Progress& progress_;
  const Data& data_ = holdings_.data();
  std::unordered_set<Datum> sources_;  ///< The states that some move left.
  std::unordered_set<Datum> targets_;  ///< The states that some move entered.
  std::vector<std::pair<Holding, PartTable>> tables_;
  std::vector<GraphFit> best_;
};

}  // namespace

std::vector<FoundMap> find_graphs(const Followed& search, const Holdings& holdings, const Seen& seen,
                                  Progress& progress) {
  return GraphFinder(search, holdings, seen, progress).find();
}

}  // namespace starstep
