// A graph in source code: chooses among a program's tables its edges, its h and its places.
#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "base/text.hpp"
#include "io/graphs/code_edges.hpp"
#include "io/maps/cell_table.hpp"
#include "io/maps/names.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

/// What a message, and --layer, call a table.
std::string title_of(std::string_view owner, std::string_view method) {
  return std::string(!method.empty() ? method : !owner.empty() ? owner : "no name");
}

/// The tables of one variable that hold edges, or its matrix.
struct GraphInCode {
  std::string owner;
  GraphOdds odds = GraphOdds::None;
  std::vector<std::pair<const CodeTable*, CodeEdges>> tables{};
  MatrixRows matrix{};
  std::span<const CodeAtom> names{};  ///< Of the matrix's rows.

  std::string title() const { return title_of(owner, owner.empty() ? tables[0].first->method : ""); }

  /// The graph to read is the surest, then one with costs, and then the largest.
  auto rank() const {
    std::size_t edges = matrix.size();
    bool has_costs = !matrix.empty();
    for (const auto& [table, found] : tables) {
      edges += found.edges.size();
      has_costs = has_costs || (!found.edges.empty() && found.edges[0].cost != nullptr);
    }
    return std::tuple(odds, has_costs, edges);
  }
};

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

/// The text of a function: from its name to the next line that is indented no further than it is.
std::string_view body_of(const CodeFunction& function, std::string_view text) {
  const auto start = static_cast<std::size_t>(function.name.data() - text.data());
  std::string_view rest = text.substr(text.rfind('\n', start) + 1);
  const std::size_t indent = take_line(rest).find_first_not_of(" \t");
  for (std::string_view after = rest; !after.empty(); rest = after) {
    const std::string_view line = take_line(after);
    const std::size_t first = line.find_first_not_of(" \t");
    if (first <= indent && !holds_any(line.substr(first, 1), "{#/")) break;
  }
  return {function.name.begin(), rest.begin()};
}

/// Whether the program's own function for adding an edge stores it under both of its nodes.
std::optional<bool> stores_both_ways(std::string_view method, const CodeContents& code,
                                     std::string_view text) {
  if (std::ranges::count(code.functions, method, &CodeFunction::name) != 1) return std::nullopt;
  const CodeFunction& function = *std::ranges::find(code.functions, method, &CodeFunction::name);
  const std::string_view body = body_of(function, text);
  const std::string lower = lowercase(body);
  if (holds(lower, "if") &&
      (holds(lower, "direct") || holds(lower, "both") || holds(lower, "way") || holds(lower, "bidir")))
    return std::nullopt;
  std::set<std::pair<std::ptrdiff_t, std::ptrdiff_t>> stored;
  const std::vector<std::string_view>& parameters = function.parameters;
  for (const CodeTable& table : code.tables) {
    for (const CodeRow& row : table.rows) {
      if (row.at.data() < body.data() || row.at.data() >= body.data() + body.size()) continue;
      std::vector<std::ptrdiff_t> used;
      for (const CodeAtom& atom : row.atoms) {
        const auto found = std::ranges::find(parameters, atom.text);
        if (found != parameters.end() && std::ranges::count(used, found - parameters.begin()) == 0)
          used.push_back(found - parameters.begin());
      }
      if (used.size() < 2 || !row.is_listed) continue;
      stored.emplace(used[0], used[1]);
    }
  }
  if (stored.size() == 2 && stored.contains({stored.begin()->second, stored.begin()->first})) return true;
  // An edge may also be stored in a way that was not understood, so one row counts only if it is alone.
  const bool is_alone = stored.size() == 1 && stored.begin()->first < stored.begin()->second &&
                        !holds(body.substr(method.size()), method);
  return is_alone ? std::optional(false) : std::nullopt;
}

class CodeGraphReader {
 public:
  CodeGraphReader(const SourceText& source, const ImportOptions& options)
      : source_(source),
        options_(options),
        code_(code_contents(source.text(), source.progress())),
        draft_(source) {}

  Interpretation read() && {
    std::vector<GraphInCode> graphs = graphs_in(code_);
    if (graphs.empty()) throw Error("{}: there is no graph in it", source_.name());
    std::erase_if(graphs, [least = std::min(graphs[0].odds, GraphOdds::Likely)](const GraphInCode& graph) {
      return graph.odds < least;
    });
    std::vector<std::string> titles;
    titles.reserve(graphs.size());
    for (const GraphInCode& graph : graphs) titles.push_back(graph.title());
    const GraphInCode& graph = graphs[choose(titles, "the graph")];
    graph.matrix.empty() ? add_edges(graph) : add_cells(graph);
    tell_unread(graph);
    add_node_facts(graph);
    add_ends();
    for (const std::string& wanted : options_.layers) {
      if (std::ranges::none_of(parts_,
                               [&](const auto& part) { return lowercase(part.name) == lowercase(wanted); })) {
        std::vector<std::string> names;
        names.reserve(parts_.size());
        for (const Interpretation::Part& part : parts_) names.push_back(part.name);
        throw Error("{}: it has no graph or table of h named {}; it has {}", source_.name(),
                    in_quotes(wanted), some_of(names));
      }
    }
    Interpretation result = std::move(draft_).finish(options_);
    result.layers = std::move(parts_);
    return result;
  }

 private:
  /// The first one that --layer names, or else the likeliest.
  std::size_t choose(const std::vector<std::string>& titles, std::string_view what) {
    auto named = titles.end();
    for (const std::string& wanted : options_.layers) {
      if (named == titles.end()) named = std::ranges::find(titles, lowercase(wanted), lowercase);
    }
    const std::size_t chosen = named == titles.end() ? 0 : static_cast<std::size_t>(named - titles.begin());
    for (std::size_t i = 0; i < titles.size(); ++i) {
      if (titles.size() > 1 || named != titles.end() || parts_.empty())
        parts_.push_back({titles[i], i == chosen});
    }
    if (named == titles.end() && titles.size() > 1)
      draft_.guesses.emplace_back(fmt::format("{} is {}, and not {}", what, in_quotes(titles[0]),
                                              some_of({titles.begin() + 1, titles.end()})),
                                  "or give --layer");
    return chosen;
  }

  void add_cells(const GraphInCode& graph) {
    for (std::size_t node = 0; node < graph.matrix.size(); ++node)
      draft_.node(graph.names.empty() ? std::to_string(node) : graph.names[node].name(),
                  graph.matrix[node][0].at);
    add_matrix(graph.matrix, draft_);
  }

  void add_edges(const GraphInCode& graph) {
    // The calls of several methods may take turns, and a node's edges keep the order of the text.
    std::vector<const CodeEdge*> edges;
    std::vector<const CodeNode*> nodes;
    for (const auto& [table, found] : graph.tables) {
      if (!found.faulty.empty())
        throw source_.error(found.faulty[0],
                            "this part of the graph cannot be read, since the program is not run; write each "
                            "edge out, with two nodes and a number");
      for (const CodeEdge& edge : found.edges) edges.push_back(&edge);
      for (const CodeNode& node : found.nodes) nodes.push_back(&node);
    }
    std::ranges::stable_sort(edges, {}, [](const CodeEdge* edge) { return edge->row->at.data(); });
    std::ranges::stable_sort(nodes, {}, [](const CodeNode* node) { return node->at.data(); });
    if (!nodes.empty() && !edges.empty() && nodes[0]->at.data() < edges[0]->row->at.data())
      draft_.node(nodes[0]->name, nodes[0]->at);
    std::vector<EdgeEstimate> estimates;
    std::set<std::pair<NodeIndex, NodeIndex>> joined;
    const CodeEdge* repeated = nullptr;
    bool has_unsaid = false;
    for (const CodeEdge* const edge : edges) {
      const std::string_view at = edge->row->at;
      const NodeIndex from = draft_.node(edge->from, at);
      const NodeIndex to = draft_.node(edge->to, at);
      if (edge->cost != nullptr && cell_number(edge->cost->text) == HUGE_VAL) continue;
      if (!joined.emplace(from, to).second && repeated == nullptr) repeated = edge;
      const Ways ways = edge->two_way     ? (*edge->two_way ? Ways::Both : Ways::One)
                        : edge->is_listed ? Ways::Listed
                                          : Ways::Unsaid;
      has_unsaid = has_unsaid || ways == Ways::Unsaid;
      if (edge->cost == nullptr) {
        draft_.join_at_unit_cost(from, to, ways, at);
      } else {
        draft_.join(from, to, draft_.number(edge->cost->text, edge->cost->at, "cost"), ways, at);
      }
      if (edge->second_number != nullptr)
        estimates.push_back({from, to, edge->second_number->text, edge->second_number->at});
    }
    for (const CodeNode* const node : nodes) draft_.node(node->name, node->at);
    for (const CodeTable& table : code_.tables) {
      if (table.owner != graph.owner || !names_node(table.method) ||
          !Name(table.method).has({"add", "insert"}))
        continue;
      // A number there may be how many nodes there are.
      for (const CodeNode& node : nodes_in(table)) {
        if (!parse_int(node.name)) draft_.node(node.name, node.at);
      }
    }
    edge_estimates_ = std::move(estimates);
    if (repeated != nullptr) {
      draft_.guesses.emplace_back(fmt::format("line {} has a second edge from {} to {}, and both are kept",
                                              source_.line_of(repeated->row->at), in_quotes(repeated->from),
                                              in_quotes(repeated->to)));
    }
    find_ways(graph, has_unsaid);
  }

  void find_ways(const GraphInCode& graph, bool has_unsaid) {
    if (const auto own = code_.two_way.find(graph.owner); own != code_.two_way.end()) {
      draft_.usually_two_way = own->second;
      return;
    }
    if (!has_unsaid || options_.two_way) return;
    // A list of edges is passed to a graph, or to a function, which may say how they go.
    std::set<std::optional<bool>> said;
    for (const auto& [table, found] : graph.tables) {
      if (table->is_called && adds_edges(table->method) && !found.edges.empty())
        said.insert(stores_both_ways(table->method, code_, source_.text()));
    }
    if (said.empty()) {
      for (const auto& [owner, two_way] : code_.two_way) said.insert(two_way);
    }
    if (said.size() != 1 || !*said.begin()) return;
    draft_.usually_two_way = *said.begin();
    const bool two_way = **said.begin();
    draft_.guesses.emplace_back(
        fmt::format("each edge goes {}, as the program stores it", two_way ? "both ways" : "one way"),
        two_way ? "or give --edges one-way" : "or give --edges two-way");
  }

  void tell_unread(const GraphInCode& graph) {
    std::vector<std::string_view> changes;
    for (const auto& [table, found] : graph.tables) {
      tell_flaws(*table);
      changes.insert(changes.end(), found.computed.begin(), found.computed.end());
    }
    for (const auto& [owner, at] : code_.changes) {
      if (owner == graph.owner && !owner.empty()) changes.push_back(at);
    }
    // The function that adds the edges is no change of its own.
    for (const CodeFunction& function : code_.functions) {
      if (!adds_edges(function.name) || changes.size() > 1000) continue;
      const std::string_view body = body_of(function, source_.text());
      std::erase_if(changes, [&](std::string_view at) {
        return at.data() >= body.data() && at.data() < body.data() + body.size();
      });
    }
    if (changes.empty()) return;
    const std::string_view first =
        std::ranges::min(changes, {}, [](std::string_view at) { return at.data(); });
    draft_.guesses.emplace_back(fmt::format(
        "line {} changes the graph as the program runs, and that is not read", source_.line_of(first)));
  }

  void tell_flaws(const CodeTable& table) {
    if (!table.unclosed.empty()) throw source_.error(table.unclosed, "this bracket is never closed");
    if (table.repeated_key.data() != nullptr)
      draft_.guesses.emplace_back(
          fmt::format("the key {} in line {} comes again later, and only the later one is read",
                      in_quotes(table.repeated_key), source_.line_of(table.repeated_key)));
  }

  /// The nodes of a table, where a flat list has a value for each node by its number.
  std::vector<CodeNode> facts_of(const CodeTable& table, const GraphInCode& graph) const {
    const std::span<const CodeAtom> list = list_in(table);
    const auto name_of = [&](std::size_t i) {
      return i < graph.names.size() ? graph.names[i].name() : std::to_string(i);
    };
    std::vector<CodeNode> nodes;
    const bool is_like_h = list.size() > 3 && list.size() == draft_.parts.names.size() &&
                           std::ranges::count(list, "0", &CodeAtom::text) == 1;
    if (list.size() > 1 && (field_named(table.owner) == GraphField::H || is_like_h) &&
        std::ranges::all_of(list, [](const CodeAtom& atom) { return atom.kind == CodeAtom::Number; })) {
      // Nodes that count from 1 leave the first value unused, or have none for 0.
      const std::size_t first = draft_.has_node(name_of(0)) || !draft_.has_node(name_of(list.size())) ? 0 : 1;
      for (std::size_t i = 0; i < list.size(); ++i) {
        if (i > 0 || draft_.has_node(name_of(first)))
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

  struct NodeTable {
    const CodeTable* table;
    std::vector<CodeNode> nodes;
    bool is_named;      ///< Its name or its keys say what it holds.
    std::size_t known;  ///< How many of the graph's nodes it has a value for.

    std::string title() const {
      return title_of(table->owner, field_named(table->owner) == GraphField::H ? "" : table->method);
    }
  };

  /// The tables that give the graph's nodes a value for `member`, the likeliest first.
  std::vector<NodeTable> tables_of(const CodeAtom* CodeNode::* member, GraphField field,
                                   const GraphInCode& graph) const {
    std::vector<NodeTable> found;
    for (const CodeTable& table : code_.tables) {
      NodeTable one{&table, facts_of(table, graph),
                    field_named(table.owner) == field || field_named(table.method) == field, 0};
      std::erase_if(one.nodes, [&](const CodeNode& node) {
        return node.*member == nullptr && !(node.is_computed && field == GraphField::H);
      });
      std::set<std::string_view> known;
      for (const CodeNode& node : one.nodes) {
        if (node.*member != nullptr && draft_.has_node(node.name)) known.insert(node.name);
        one.is_named =
            one.is_named || (node.*member != nullptr && (node.*member)->field != GraphField::None &&
                             (node.*member)->field != GraphField::EdgeCost);
      }
      one.known = known.size();
      const bool covers = 2 * one.known > draft_.parts.names.size() && 2 * one.known > one.nodes.size();
      if (one.is_named ? 2 * one.known >= std::max<std::size_t>(one.nodes.size(), 1) || covers
                       : covers && may_hold(one, field, graph))
        found.push_back(std::move(one));
    }
    // Of equally good tables, the one that stands nearest to the graph belongs to it.
    const auto distance = [&](const NodeTable& one) {
      return std::abs(one.nodes[0].at.data() - graph.tables[0].first->rows[0].at.data());
    };
    std::ranges::stable_sort(found, {}, [&](const NodeTable& one) {
      return std::tuple(!one.is_named, one.nodes.size() - one.known, draft_.parts.names.size() - one.known,
                        distance(one));
    });
    return found;
  }

  /// Whether a table whose name says nothing may be h or the places, and not the state of a search.
  static bool may_hold(const NodeTable& one, GraphField field, const GraphInCode& graph) {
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
      if (value(i) == 0 || value(i) == HUGE_VAL || value(i) == -1) ++blanks;
    }
    return !counts && blanks < one.nodes.size();
  }

  void add_node_facts(const GraphInCode& graph) {
    const std::vector<NodeTable> estimates = tables_of(&CodeNode::h, GraphField::H, graph);
    if (!estimates.empty()) {
      std::vector<std::string> titles;
      titles.reserve(estimates.size());
      for (const NodeTable& one : estimates) titles.push_back(one.title());
      const NodeTable& chosen = estimates[choose(titles, "the table of h")];
      if (!chosen.is_named && titles.size() == 1)
        draft_.guesses.emplace_back(fmt::format("the numbers of {} are read as h", in_quotes(titles[0])));
      tell_flaws(*chosen.table);
      const auto change =
          std::ranges::find(code_.changes, chosen.table->owner, [](const auto& one) { return one.first; });
      if (change != code_.changes.end() && !change->first.empty() && change->first != graph.owner)
        draft_.guesses.emplace_back(fmt::format("line {} changes h as the program runs, and that is not read",
                                                source_.line_of(change->second)));
      // A later assignment replaces a value.
      std::map<std::string_view, const CodeNode*> last;
      for (const CodeNode& node : chosen.nodes) last[node.name] = &node;
      for (const CodeNode& node : chosen.nodes) {
        if (last[node.name] != &node) continue;
        if (node.is_computed)
          throw source_.error(
              node.at, "the h of {} cannot be read, since the program is not run; write it as a number",
              in_quotes(node.name));
        draft_.estimate(node.name, node.h->text, node.h->at);
      }
    }
    draft_.estimate_from_edges(edge_estimates_);
    const std::vector<NodeTable> places = tables_of(&CodeNode::x, GraphField::Place, graph);
    for (const CodeNode& node : places.empty() ? std::span<const CodeNode>() : places[0].nodes) {
      if (!draft_.has_node(node.name)) continue;
      draft_.place(draft_.node(node.name, node.at), node.x->text, node.y->text, node.at);
      if (node.x->field == GraphField::Longitude) draft_.placing = Placing::Globe;
    }
    if (!places.empty() && !places[0].is_named)
      draft_.guesses.emplace_back(
          fmt::format("the pairs of numbers in {} are read as places", in_quotes(places[0].title())));
    const auto is_h = [](const auto& name) { return field_named(name) == GraphField::H; };
    const bool has_own_h = std::ranges::any_of(code_.functions, is_h, &CodeFunction::name) ||
                           std::ranges::any_of(code_.tables, [&](const CodeTable& table) {
                             return is_h(table.owner) && table.rows.size() + list_in(table).size() > 2;
                           });
    if (has_own_h && estimates.empty() && edge_estimates_.empty())
      draft_.guesses.emplace_back(
          "the program's own h is not read, since it is no table of numbers for these nodes");
  }

  void add_ends() {
    std::optional<CodeAtom> start;
    std::vector<CodeAtom> goals;
    const auto is_node = [&](const CodeAtom& atom) {
      return atom.is_literal && draft_.has_node(atom.name());
    };
    for (const CodeTable& table : code_.tables) {
      const std::span<const CodeAtom> list = list_in(table);
      if (list.empty() || !std::ranges::all_of(list, is_node)) continue;
      if (!start && list.size() == 1 && names_start(table.owner)) start = list[0];
      if (goals.empty() && names_goal(table.owner)) goals.assign(list.begin(), list.end());
    }
    for (std::vector<CodeAtom> arguments : code_.searches) {
      std::erase_if(arguments, std::not_fn(is_node));
      if (arguments.size() != 2 || start || !goals.empty()) continue;
      if (arguments[0].field == GraphField::To) std::swap(arguments[0], arguments[1]);
      start = arguments[0];
      goals = {arguments[1]};
      if (start->text != "S" || goals[0].text != "G")
        draft_.guesses.emplace_back(
            fmt::format("the ends are {} and {}, as in the call in line {}", in_quotes(start->name()),
                        in_quotes(goals[0].name()), source_.line_of(start->at)),
            "or give --start and --goal");
    }
    if (start) draft_.start_at(start->name(), start->at);
    for (const CodeAtom& goal : goals) draft_.end_at(goal.name(), goal.at);
  }

  const SourceText& source_;
  const ImportOptions& options_;
  const CodeContents code_;
  GraphDraft draft_;
  std::vector<Interpretation::Part> parts_;
  std::vector<EdgeEstimate> edge_estimates_;
};

}  // namespace

FoundGraph find_graph_in_code(const SourceText& source, const ImportOptions& options) {
  if (!holds_any(graph_probe(source), "([{")) return {};
  const CodeContents code = code_contents(graph_probe(source), source.progress());
  const std::vector<GraphInCode> graphs = graphs_in(code);
  // A large matrix is not square in the part that was looked at.
  const bool may_go_on = options.as_graph == true && graph_probe(source).size() < source.text().size();
  if (graphs.empty() && !may_go_on) return {};
  return {graphs.empty() ? GraphOdds::Possible : graphs[0].odds,
          [&source, &options] { return CodeGraphReader(source, options).read(); }};
}

}  // namespace starstep
