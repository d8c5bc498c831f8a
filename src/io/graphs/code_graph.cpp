// Reads a graph in source code from the tables that were found for its edges, its h and its places.
#include <algorithm>
#include <cmath>
#include <set>

#include "base/text.hpp"
#include "io/graphs/code_node_tables.hpp"
#include "io/maps/cell_table.hpp"
#include "io/maps/names.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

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

  void add_node_facts(const GraphInCode& graph) {
    const std::vector<NodeTable> estimates = node_tables(&CodeNode::h, GraphField::H, graph, code_, draft_);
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
    const std::vector<NodeTable> places = node_tables(&CodeNode::x, GraphField::Place, graph, code_, draft_);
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
