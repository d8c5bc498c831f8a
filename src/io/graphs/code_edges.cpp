#include "io/graphs/code_edges.hpp"

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "io/maps/names.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

bool names_edges(std::string_view label) {
  return Name(label).has({"edge", "edgelist", "road", "link", "arc", "connection", "flight"});
}

bool names_graph(std::string_view label) {
  return names_edges(label) ||
         Name(label).has({"graph", "graf", "grafo", "digraph", "adj", "adjacency", "adjacencies", "adjlist",
                          "adjac", "neighbor", "neighbour", "successor", "network"});
}

/// A row's atoms, sorted by what they may be.
struct SortedAtoms {
  std::vector<const CodeAtom*> loose;  ///< The nodes, and the numbers that nothing names.
  std::map<GraphField, const CodeAtom*> named;
  const CodeAtom* spare_number = nullptr;  ///< One under a key that means nothing here.
  const CodeAtom* flag = nullptr;          ///< A true or a false that nothing names.
  bool has_unknown = false;

  const CodeAtom* operator[](GraphField field) const {
    return named.contains(field) ? named.at(field) : nullptr;
  }
};

SortedAtoms sorted_atoms(const CodeRow& row) {
  SortedAtoms sorted;
  std::vector<const CodeAtom*> texts_aside;
  for (const CodeAtom& atom : row.atoms) {
    const bool is_at_edge = &atom == &row.atoms.front() || &atom == &row.atoms.back();
    // C passes the graph itself, as in add_edge(graph, 0, 1, 4).
    const bool is_graph =
        !atom.is_literal && is_at_edge && !row.is_listed && row.atoms.size() > 2 &&
        (names_graph(atom.text) || (lowercase(last_name(atom.text)) == "g" &&
                                    (atom.kind == CodeAtom::Unknown || row.atoms.size() > 3)));
    if (atom.kind == CodeAtom::Nothing || is_graph) continue;
    if (atom.is_aside) {
      if (atom.kind == CodeAtom::Text) texts_aside.push_back(&atom);
      if (atom.kind == CodeAtom::Number && sorted.spare_number == nullptr) sorted.spare_number = &atom;
      continue;
    }
    sorted.has_unknown = sorted.has_unknown || atom.kind == CodeAtom::Unknown;
    if (atom.field > GraphField::Node && sorted.named.emplace(atom.field, &atom).second) continue;
    if (atom.kind == CodeAtom::Truth) {
      sorted.flag = &atom;
    } else {
      sorted.loose.push_back(&atom);
    }
  }
  // The keys of an edge's two ends may be any words.
  if (sorted.loose.empty() && texts_aside.size() == 2) sorted.loose = texts_aside;
  return sorted;
}

bool is_node_atom(const CodeAtom* atom) {
  return atom->kind == CodeAtom::Text || (atom->field != GraphField::None && atom->field <= GraphField::Node);
}

std::optional<CodeNode> node_of(const CodeRow& row) {
  using enum GraphField;
  SortedAtoms atoms = sorted_atoms(row);
  std::vector<const CodeAtom*>& loose = atoms.loose;
  if (loose.empty()) return std::nullopt;
  auto name = row.is_listed ? loose.begin() : std::ranges::find_if(loose, is_node_atom);
  if (name == loose.end()) name = loose.begin();
  if ((*name)->kind == CodeAtom::Unknown) return std::nullopt;
  CodeNode node{(*name)->name(), atoms[H], atoms[X], atoms[Y]};
  node.at = row.at;
  loose.erase(name);
  std::erase_if(loose, [](const CodeAtom* atom) { return atom->field == Node; });
  if (node.x == nullptr || node.y == nullptr)
    std::tie(node.x, node.y) = std::pair(atoms[Longitude], atoms[Latitude]);
  node.is_labeled = node.h != nullptr || node.x != nullptr;
  if (std::ranges::any_of(
          loose, [](const CodeAtom* atom) { return atom->kind == CodeAtom::Text && atom->is_literal; }))
    return std::nullopt;
  if (loose.empty() && node.h == nullptr) node.h = atoms[EdgeCost];
  if (loose.size() == 1 && node.h == nullptr) node.h = loose[0];
  if (loose.size() == 2 && node.x == nullptr) std::tie(node.x, node.y) = std::pair(loose[0], loose[1]);
  const auto is_given = [](const CodeAtom* atom) {
    return atom != nullptr && atom->kind == CodeAtom::Number;
  };
  node.is_computed = node.h != nullptr && !is_given(node.h);
  if (!is_given(node.h)) node.h = nullptr;
  if (!is_given(node.x) || !is_given(node.y)) node.x = node.y = nullptr;
  return node;
}

class EdgeRows {
 public:
  explicit EdgeRows(const CodeTable& table)
      : table_(table),
        is_edge_call_(table.is_called && adds_edges(table.method)),
        is_named_(is_edge_call_ || names_graph(table.label())) {}

  CodeEdges read() && {
    // A list of lists has a node's edges at that node's index.
    const auto is_deep = [](const CodeRow& row) { return !row.is_listed && row.depth == 2; };
    const auto is_flat = [&](const CodeRow& row) {
      return !row.is_listed && row.depth == 1 && std::ranges::all_of(row.atoms, [](const CodeAtom& atom) {
        return atom.kind == CodeAtom::Number;
      });
    };
    if (is_named_ && !table_.is_called && !names_edges(table_.owner)) {
      is_indexed_ = std::ranges::any_of(table_.rows, is_deep) ||
                    (Name(table_.owner).has({"adj", "adjacency"}) &&
                     std::ranges::all_of(table_.rows, is_flat) && matrix_in(table_).empty());
    }
    for (const CodeRow& row : table_.rows) is_indexed_ && !row.is_listed ? take_indexed(row) : take(row);
    for (CodeEdge& edge : found_.edges) edge.is_listed = is_indexed_ || edge.row->is_listed;
    found_.odds = odds();
    return std::move(found_);
  }

 private:
  void take_indexed(const CodeRow& row) {
    const SortedAtoms atoms = sorted_atoms(row);
    const std::string from = std::to_string(row.position);
    const auto is_whole = [](const CodeAtom* atom) { return parse_int(atom->text).value_or(-1) >= 0; };
    const std::size_t nodes = row.depth == 1 ? atoms.loose.size() : 1;
    const std::size_t size = atoms.loose.size() + (atoms[GraphField::EdgeCost] != nullptr ? 1 : 0);
    found_.nodes.push_back({.name = from, .at = row.at});
    if (atoms.has_unknown || (row.depth > 1 && size != 2) ||
        !std::ranges::all_of(std::span(atoms.loose).first(std::min(nodes, atoms.loose.size())), is_whole))
      return found_.faulty.push_back(row.at);
    for (std::size_t i = 0; i < nodes && i < atoms.loose.size(); ++i)
      found_.edges.push_back({from, atoms.loose[i]->name(), &row,
                              row.depth == 1           ? nullptr
                              : atoms.loose.size() > 1 ? atoms.loose[1]
                                                       : atoms[GraphField::EdgeCost]});
  }

  void take(const CodeRow& row) {
    SortedAtoms atoms = sorted_atoms(row);
    std::vector<const CodeAtom*>& loose = atoms.loose;
    if (row.is_about_node ||
        (loose.size() == 1 && !atoms.has_unknown && atoms[GraphField::EdgeCost] == nullptr)) {
      if (const std::optional<CodeNode> node =
              row.is_listed || (!loose.empty() && is_node_atom(loose[0])) ? node_of(row) : std::nullopt)
        found_.nodes.push_back(*node);
      return;
    }
    if (atoms.has_unknown) {
      const bool names_a_node =
          std::ranges::any_of(
              loose, [](const CodeAtom* atom) { return atom->kind == CodeAtom::Text && atom->is_literal; }) ||
          (loose.size() > 1 && loose[0]->is_literal && loose[1]->is_literal);
      if (names_a_node) return found_.faulty.push_back(row.at);
      if (loose.size() > 1 || row.depth > 0 || table_.is_called) found_.computed.push_back(row.at);
      return;
    }
    if (loose.empty()) return;
    if (row.is_list && parse_int(loose[0]->text)) {
      for (const CodeAtom* const to : std::span(loose).subspan(1))
        found_.edges.push_back({loose[0]->name(), to->name(), &row});
      return;
    }
    // An edge that is listed under its first node may name that node again.
    if (row.is_listed && loose.size() + atoms.named.count(GraphField::EdgeCost) > 3 &&
        loose[0]->text == loose[1]->text)
      loose.erase(loose.begin());
    // An edge may have a name of its own beside its two ends.
    if (std::ranges::count(loose, GraphField::From, &CodeAtom::field) > 0 &&
        std::ranges::count(loose, GraphField::To, &CodeAtom::field) > 0)
      std::erase_if(loose, [](const CodeAtom* atom) { return atom->field == GraphField::Node; });
    if (const std::optional<CodeEdge> edge = edge_of(row, atoms)) return found_.edges.push_back(*edge);
    if (row.is_listed && row.is_scalar && loose.size() == 2 && loose[1]->text == "0")
      return found_.nodes.push_back({.name = loose[0]->name(), .at = row.at});
    const bool has_literal = std::ranges::any_of(row.atoms, &CodeAtom::is_literal);
    (has_literal ? found_.faulty : found_.computed).push_back(row.at);
  }

  std::optional<CodeEdge> edge_of(const CodeRow& row, const SortedAtoms& atoms) const {
    using enum GraphField;
    std::vector<const CodeAtom*> ends;
    std::vector<const CodeAtom*> numbers;
    for (const CodeAtom* const atom : atoms.loose) {
      const bool is_end = is_node_atom(atom) && !(ends.size() == 2 && parse_double(atom->text));
      (is_end || (row.is_listed && atom == atoms.loose[0]) ? ends : numbers).push_back(atom);
    }
    // Nodes that are numbers come before the cost.
    const bool has_words =
        std::ranges::any_of(ends, [](const CodeAtom* end) { return !parse_int(end->text); });
    const bool may_lack_cost = atoms[EdgeCost] != nullptr || (is_named_ && !row.is_scalar);
    if (ends.size() < 2 && (!has_words || is_edge_call_) &&
        ends.size() + numbers.size() >= (may_lack_cost && !has_words ? 2U : 3U)) {
      const auto missing = 2 - std::ssize(ends);
      ends.insert(ends.end(), numbers.begin(), numbers.begin() + missing);
      numbers.erase(numbers.begin(), numbers.begin() + missing);
      std::ranges::sort(ends);
    }
    if (atoms[EdgeCost] != nullptr) numbers.insert(numbers.begin(), atoms[EdgeCost]);
    if (numbers.empty() && atoms.spare_number != nullptr) numbers.push_back(atoms.spare_number);
    const auto is_node = [](const CodeAtom* end) {
      return end->kind == CodeAtom::Text || parse_int(end->text).value_or(-1) >= 0;
    };
    if (ends.size() != 2 || numbers.size() > 2 || !std::ranges::all_of(ends, is_node)) return std::nullopt;
    // Four numbers are more likely two cells than an edge.
    if (numbers.size() == 2 && ends[1]->kind == CodeAtom::Number && atoms[EdgeCost] == nullptr)
      return std::nullopt;
    if (!row.is_listed && (ends[0]->field == To || ends[1]->field == From) &&
        ends[0]->field != ends[1]->field)
      std::swap(ends[0], ends[1]);

    CodeEdge edge{ends[0]->name(), ends[1]->name(), &row, numbers.empty() ? nullptr : numbers[0],
                  numbers.size() > 1 ? numbers[1] : atoms[H]};
    if (const GraphField said = field_named(table_.method); said == OneWay || said == TwoWay)
      edge.two_way = said == TwoWay;
    for (const GraphField field : {OneWay, TwoWay, WayWord}) {
      if (atoms[field] != nullptr) edge.two_way = says_two_way(field, atoms[field]->text);
    }
    return atoms.flag == nullptr ? std::optional(edge) : std::nullopt;
  }

  GraphOdds odds() const {
    const std::vector<CodeEdge>& edges = found_.edges;
    std::set<std::string_view> sources;
    std::set<std::pair<std::string_view, std::string_view>> pairs;
    for (const CodeNode& node : found_.nodes) sources.insert(node.name);
    for (const CodeEdge& edge : edges) {
      sources.insert(edge.from);
      if (edge.from != edge.to) pairs.emplace(edge.from, edge.to);
    }
    const auto share = [&](const auto& holds_for) {
      return static_cast<double>(std::ranges::count_if(edges, holds_for)) / static_cast<double>(edges.size());
    };
    if (edges.empty()) return is_edge_call_ && !found_.faulty.empty() ? GraphOdds::Possible : GraphOdds::None;
    if (is_edge_call_) return GraphOdds::Sure;
    if (2 * pairs.size() <= edges.size() || found_.faulty.size() > edges.size()) return GraphOdds::None;
    const auto is_word = [](std::string_view name) {
      return holds_letter(name) || holds_any(name, "0123456789");
    };
    if (share([&](const CodeEdge& edge) { return is_word(edge.from) && is_word(edge.to); }) < 0.9)
      return GraphOdds::None;

    const double chained =
        share([&](const CodeEdge& edge) { return edge.from != edge.to && sources.contains(edge.to); });
    const bool has_costs = share([](const CodeEdge& edge) {
                             return edge.cost != nullptr && edge.cost->kind == CodeAtom::Number;
                           }) > 0.5;
    const bool is_listed = share(&CodeEdge::is_listed) > 0.5;
    const bool is_numbered =
        share([](const CodeEdge& edge) { return parse_int(edge.from) || parse_int(edge.to); }) > 0.5;
    const bool is_scalar = share([](const CodeEdge& edge) { return edge.row->is_scalar; }) > 0.5;
    const auto sure_if = [](bool is_sure) { return is_sure ? GraphOdds::Sure : GraphOdds::Possible; };
    if (!has_costs && is_scalar) return GraphOdds::None;
    if (is_numbered && is_listed && is_named_) return sure_if(has_costs || chained > 0);
    const bool may_be_cells = Name(table_.label()).says_map() || Name(table_.label()).says_wall() ||
                              edges[0].row->replaced_keys > 1;
    // Under a number, a lone pair of numbers is more likely a place than an edge.
    const bool is_pair = edges[0].row->depth == 0 && !is_scalar;
    if (is_numbered && is_listed)
      return sure_if(has_costs && chained > 0.5 && edges.size() > 2 && !may_be_cells && !is_pair);
    if (is_numbered)
      return sure_if(names_edges(table_.label()) || edges[0].row->atoms[0].field == GraphField::From);
    if (has_costs) return sure_if(is_named_ || (chained > 0 && edges.size() > 1));
    return sure_if(is_listed ? (is_named_ && (chained > 0 || edges.size() > 1)) ||
                                   (chained > 0.5 && edges.size() > 2)
                             : names_edges(table_.label()));
  }

  const CodeTable& table_;
  bool is_edge_call_;
  bool is_named_;
  bool is_indexed_ = false;
  CodeEdges found_;
};

}  // namespace

CodeEdges edges_in(const CodeTable& table) { return EdgeRows(table).read(); }

std::vector<CodeNode> nodes_in(const CodeTable& table) {
  std::vector<CodeNode> nodes;
  for (const CodeRow& row : table.rows) {
    if (std::optional<CodeNode> node = node_of(row)) nodes.push_back(std::move(*node));
  }
  return nodes;
}

MatrixRows matrix_in(const CodeTable& table) {
  MatrixRows matrix;
  for (const CodeRow& row : table.rows) {
    if (row.is_listed) continue;
    if (row.depth > 1 || row.atoms.size() < 2 || (!matrix.empty() && row.atoms.size() != matrix[0].size()))
      return {};
    std::vector<MatrixCell>& cells = matrix.emplace_back();
    for (const CodeAtom& atom : row.atoms) {
      if (atom.field != GraphField::None ||
          (atom.kind == CodeAtom::Text && atom.is_literal && !is_matrix_cell(atom.text)))
        return {};
      cells.push_back({atom.kind == CodeAtom::Nothing ? "" : atom.text, atom.at});
    }
  }
  return matrix.size() > 1 && !table.is_called ? matrix : MatrixRows();
}

std::span<const CodeAtom> list_in(const CodeTable& table) {
  const bool is_flat =
      !table.is_called && !table.rows.empty() && !table.rows[0].is_listed && table.rows[0].depth == 0;
  return is_flat ? table.rows[0].atoms : std::span<const CodeAtom>();
}

}  // namespace starstep
