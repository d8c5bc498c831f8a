#include "io/graphs/code_node_tables.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "io/maps/cell_table.hpp"
#include "io/maps/names.hpp"

namespace starstep {
namespace {

/// The nodes of a table, where a flat list has a value for each node by its number.
std::vector<CodeNode> facts_of(const CodeTable& table, const GraphInCode& graph, const CodeContents& code,
                               const GraphDraft& draft) {
  const std::span<const CodeAtom> list = list_in(table);
  // A list of h may follow the order of a list of the nodes.
  const bool follows_names = graph.matrix.empty() && !list.empty() &&
                             field_named(table.owner) == GraphField::H && !draft.has_node("1");
  const std::span<const CodeAtom> names = follows_names ? names_for_matrix(code, list.size()) : graph.names;
  const auto name_of = [&](std::size_t i) { return i < names.size() ? names[i].name() : std::to_string(i); };
  std::vector<CodeNode> nodes;
  const bool is_like_h = list.size() > 3 && list.size() == draft.parts.names.size() &&
                         std::ranges::count(list, "0", &CodeAtom::text) == 1;
  if (list.size() > 1 && (field_named(table.owner) == GraphField::H || is_like_h) &&
      std::ranges::all_of(list, [](const CodeAtom& atom) { return atom.kind == CodeAtom::Number; })) {
    // Nodes that count from 1 leave the first value unused, or have none for 0.
    const std::size_t first = draft.has_node(name_of(0)) || !draft.has_node(name_of(list.size())) ? 0 : 1;
    for (std::size_t i = 0; i < list.size(); ++i) {
      if (i > 0 || draft.has_node(name_of(first)))
        nodes.push_back({.name = name_of(i + first), .h = &list[i], .at = list[i].at});
    }
    return nodes;
  }
  const MatrixRows pairs = matrix_in(table);
  if (!pairs.empty() && pairs[0].size() == 2 && field_named(table.owner) == GraphField::Place) {
    for (const CodeRow& row : table.rows) {
      if (!row.is_listed)
        nodes.push_back(
            {.name = name_of(row.position), .x = &row.atoms.front(), .y = &row.atoms.back(), .at = row.at});
    }
    return nodes;
  }
  const auto own = std::ranges::find(graph.tables, &table, [](const auto& one) { return one.first; });
  if (own != graph.tables.end() && (!own->second.edges.empty() || !graph.matrix.empty()))
    return own->second.nodes;
  return pairs.empty() || field_named(table.owner) == GraphField::H ? nodes_in(table) : nodes;
}

/// Whether a table whose name says nothing may be h or the places, and not the state of a search.
bool may_hold(const NodeTable& one, GraphField field, const GraphInCode& graph) {
  if (one.table->is_called && !names_node(one.table->method) &&
      !Name(one.table->method).has({"put", "add", "set", "insert", "emplace", "append", "push"}))
    return false;
  if (field != GraphField::H) return field_named(one.table->owner) != GraphField::H;
  if (!one.table->is_called && one.table->owner != graph.owner &&
      Name(one.table->owner)
          .has({"g", "f", "visited", "index", "id", "color", "level", "depth", "expected", "degree"}))
    return false;
  const auto value = [&](std::size_t i) {
    return one.nodes[i].h != nullptr ? cell_number(one.nodes[i].h->text).value_or(NAN) : NAN;
  };
  // Numbers that count up from 0 or 1 are the nodes' indexes.
  bool counts = value(0) <= 1;
  std::size_t blanks = 0;
  for (std::size_t i = 0; i < one.nodes.size(); ++i) {
    counts = counts && value(i) == value(0) + static_cast<double>(i);
    if (value(i) == 0 || value(i) == -1 || (one.nodes[i].h != nullptr && is_stand_in(one.nodes[i].h->text)))
      ++blanks;
  }
  return !counts && blanks < one.nodes.size();
}

}  // namespace

std::vector<NodeTable> node_tables(const CodeAtom* CodeNode::* member, GraphField field,
                                   const GraphInCode& graph, const CodeContents& code,
                                   const GraphDraft& draft) {
  std::vector<NodeTable> found;
  for (const CodeTable& table : code.tables) {
    NodeTable one{&table, facts_of(table, graph, code, draft),
                  field_named(table.owner) == field || field_named(table.method) == field, 0};
    std::erase_if(one.nodes, [&](const CodeNode& node) {
      return node.*member == nullptr && !(node.is_computed && field == GraphField::H);
    });
    std::set<std::string_view> known;
    for (const CodeNode& node : one.nodes) {
      if (node.*member != nullptr && draft.has_node(node.name)) known.insert(node.name);
      one.is_named = one.is_named || (node.*member != nullptr && (node.*member)->field != GraphField::None &&
                                      (node.*member)->field != GraphField::EdgeCost);
    }
    one.known = known.size();
    const bool covers = 2 * one.known > draft.parts.names.size() && 2 * one.known > one.nodes.size();
    if (one.is_named ? 2 * one.known >= std::max<std::size_t>(one.nodes.size(), 1) || covers
                     : covers && may_hold(one, field, graph))
      found.push_back(std::move(one));
  }
  // Of equally good tables, the one that stands nearest to the graph belongs to it.
  const auto distance = [&](const NodeTable& one) {
    return std::abs(one.nodes[0].at.data() - graph.tables[0].first->rows[0].at.data());
  };
  std::ranges::stable_sort(found, {}, [&](const NodeTable& one) {
    return std::tuple(!one.is_named, one.nodes.size() - one.known, draft.parts.names.size() - one.known,
                      distance(one));
  });
  return found;
}

}  // namespace starstep
