#include "io/graphs/code_candidates.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "io/maps/names.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

bool holds_grid(const CodeTable& table) {
  const Name name(table.owner);
  if (!name.says_map() && !name.says_wall()) return false;
  const auto is_row = [](const CodeAtom& atom) {
    return atom.kind == CodeAtom::Text && holds_any(atom.text, "#.01 ");
  };
  const auto is_cells = [&](const CodeRow& row) {
    return !row.is_listed && row.atoms.size() > 1 && std::ranges::any_of(row.atoms, [](const CodeAtom& atom) {
      return atom.text == "#" || atom.text == ".";
    });
  };
  return !matrix_in(table).empty() || std::ranges::any_of(table.rows, is_cells) ||
         (!list_in(table).empty() && std::ranges::all_of(list_in(table), is_row));
}

}  // namespace

std::string table_title(std::string_view owner, std::string_view method) {
  return std::string(!method.empty() ? method : !owner.empty() ? owner : "no name");
}

std::span<const CodeAtom> names_for_matrix(const CodeContents& code, std::size_t size) {
  for (const CodeTable& table : code.tables) {
    const std::span<const CodeAtom> list = list_in(table);
    std::set<std::string_view> names;
    for (const CodeAtom& atom : list) {
      if (atom.kind == CodeAtom::Text) names.insert(atom.text);
    }
    if (list.size() == size && names.size() == size &&
        (names_node(table.owner) || Name(table.owner).has({"name", "label"})))
      return list;
  }
  return {};
}

std::vector<GraphInCode> graphs_in(const CodeContents& code) {
  std::vector<GraphInCode> graphs;
  std::map<std::string_view, std::size_t> by_owner;
  for (const CodeTable& table : code.tables) {
    const auto [place, is_new] = by_owner.try_emplace(table.owner, graphs.size());
    if (is_new) graphs.push_back({table.owner});
    GraphInCode& graph = graphs[place->second];
    if (!graph.matrix.empty()) continue;
    CodeEdges found = edges_in(table);
    MatrixRows matrix = matrix_in(table);
    const bool lists_edges = found.odds == GraphOdds::Sure && !found.edges[0].row->is_listed;
    if (is_square(matrix) && !lists_edges &&
        (looks_like_adjacency(matrix) || !looks_like_edge_rows(matrix))) {
      graph.names = names_for_matrix(code, matrix.size());
      const bool is_likely = looks_like_adjacency(matrix) || Name(table.owner).has({"adj", "adjacency"});
      graph.odds =
          is_likely ? (graph.names.empty() ? GraphOdds::Likely : GraphOdds::Usual) : GraphOdds::Possible;
      graph.matrix = std::move(matrix);
      graph.tables = {{&table, {}}};
      for (const CodeRow& row : table.rows) {
        if (row.is_listed) graph.tables[0].second.computed.push_back(row.at);
      }
      continue;
    }
    if (!matrix.empty() && !lists_edges)
      found.odds =
          looks_like_edge_rows(matrix) ? GraphOdds::Likely : std::min(found.odds, GraphOdds::Possible);
    // A few rows may be too few to show a graph, and yet add to one.
    const bool adds =
        table.is_called
            ? adds_edges(table.method) ||
                  (!table.owner.empty() &&
                   Name(table.method)
                       .has({"put", "add", "append", "push", "emplace", "insert", "update", "extend"}) &&
                   !names_node(table.method) && field_named(table.method) == GraphField::None)
            : !table.owner.empty() &&
                  (table.method.empty() || field_named(table.method) == GraphField::EdgeCost);
    if (found.odds < GraphOdds::Likely && !adds && (table.is_called || found.odds == GraphOdds::None))
      continue;
    graph.odds = std::max(graph.odds, found.odds);
    graph.tables.emplace_back(&table, std::move(found));
  }
  std::erase_if(graphs, [](const GraphInCode& graph) { return graph.odds == GraphOdds::None; });
  std::set<std::string_view> grids;
  for (const CodeTable& table : code.tables) {
    if (!graphs.empty() && holds_grid(table)) grids.insert(table.owner);
  }
  for (GraphInCode& graph : graphs) {
    if (graph.odds > GraphOdds::Possible && graph.tables.size() > 1 && graph.owner.empty())
      std::erase_if(graph.tables, [](const auto& one) {
        return !one.first->is_called && one.second.odds < GraphOdds::Likely;
      });
    // A program that has a grid is about that grid.
    if (graph.odds > GraphOdds::Possible && grids.size() > grids.count(graph.owner))
      graph.odds = graph.odds == GraphOdds::Sure ? GraphOdds::Likely : GraphOdds::Possible;
  }
  std::ranges::stable_sort(graphs, std::greater(), &GraphInCode::rank);
  return graphs;
}

}  // namespace starstep
