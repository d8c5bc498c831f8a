#include "harness/graph_program.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>
#include <stdexcept>

namespace starstep {
namespace {

class PlainSearch {
 public:
  PlainSearch(const GraphProgram& program, const PlainGraph& graph) : program_(program), graph_(graph) {
    for (const PlainEdge& edge : graph.edges) {
      add_edge(edge);
      if (has(GraphBug::TakesEdgesBothWays)) add_edge({edge.to, edge.from, edge.cost});
    }
  }

  std::string run() && {
    int last = search();
    if (last < 0 && has(GraphBug::ReturnsPartWithoutPath)) last = last_taken_;
    if (has(GraphBug::MissesStartAtGoal) && is_goal(graph_.start)) last = -1;
    std::vector<Entry> path;
    for (int at = last; at >= 0; at = entries_[at].parent) {
      if (path.size() > entries_.size()) throw std::length_error("the parents loop");
      if (has(GraphBug::TakesZeroForNoParent) && entries_[at].node == 0) break;
      path.push_back(entries_[at]);
    }
    std::ranges::reverse(path);
    if (has(GraphBug::DropsGoal) && !path.empty()) path.pop_back();
    return text_ + printed(path);
  }

 private:
  using Shape = GraphProgram::Shape;
  using Logging = GraphProgram::Logging;

  struct Entry {
    int node;
    int g;
    int parent;  ///< An entry, or -1.
  };

  bool has(GraphBug bug) const { return program_.bug == bug; }
  bool is_goal(int node) const { return std::ranges::count(graph_.goals, node) > 0; }
  bool is_tree() const { return program_.shape == Shape::NoCycles || program_.shape == Shape::KeepsAll; }
  std::string name(int node) const {
    return graph_.names.empty() ? std::to_string(node) : graph_.names[node];
  }

  void add_edge(PlainEdge edge) {
    std::vector<PlainEdge>& edges = out_[edge.from];
    const auto twin = std::ranges::find(edges, edge.to, &PlainEdge::to);
    if (has(GraphBug::CountsEdges)) edge.cost = 1;
    if (twin != edges.end() && has(GraphBug::KeepsLastParallel)) return void(*twin = edge);
    if (twin != edges.end() && has(GraphBug::KeepsFirstParallel)) return;
    if (edge.cost > 0 || !has(GraphBug::SkipsFreeEdges)) edges.push_back(edge);
  }

  void log(const char* event, const Entry& entry) {
    const Logging how = program_.logging;
    if (how == Logging::None || (how == Logging::PopsAlone && event != std::string("pop"))) return;
    const std::string parent = entry.parent < 0 ? "" : name(entries_[entry.parent].node);
    const int h = graph_.h[entry.node];
    if (how == Logging::JsonLines) {
      text_ += fmt::format(R"({{"event": "{}", "node": "{}", "g": {}, "h": {}, "parent": {}}})", event,
                           name(entry.node), entry.g, h, parent.empty() ? "null" : '"' + parent + '"');
    } else {
      text_ += fmt::format("{} {} g={} h={}", event, name(entry.node), entry.g, h);
      if (how == Logging::WithParents) text_ += " parent=" + (parent.empty() ? "None" : parent);
    }
    text_ += '\n';
  }

  void push(const Entry& entry) {
    const int id = static_cast<int>(entries_.size());
    if (id > 200'000) throw std::length_error("the search does not end");
    entries_.push_back(entry);
    const auto known = best_.find(entry.node);
    const int h = graph_.h[entry.node];
    int key = has(GraphBug::OrdersByH) ? h : entry.g + (has(GraphBug::DoublesH) ? 2 * h : h);
    if (known != best_.end() && program_.shape == Shape::Updates) {
      if (has(GraphBug::KeepsOldKey)) key = keys_[known->second];
      if (has(GraphBug::KeepsFirstParent)) entries_[id].parent = entries_[known->second].parent;
      open_.erase({keys_[known->second], order(known->second)});
    }
    if (known == best_.end() || program_.logging != Logging::NoUpdates) log("push", entry);
    keys_.push_back(key);
    open_.insert({key, order(id)});
    best_[entry.node] = id;
  }

  int order(int id) const { return program_.takes_oldest ? id : -id; }

  bool is_wanted(const Entry& entry) {
    for (int at = entry.parent; program_.shape == Shape::NoCycles && at >= 0; at = entries_[at].parent) {
      if (entries_[at].node == entry.node) return false;
    }
    const auto known = best_.find(entry.node);
    if (is_tree() || known == best_.end()) return true;
    if (closed_.contains(entry.node) && program_.shape != Shape::Reopens) return false;
    if (has(GraphBug::TakesAnyParent)) entries_[known->second].parent = entry.parent;
    return program_.shape == Shape::LazyUncompared ||
           (entry.g < entries_[known->second].g && !has(GraphBug::IgnoresImprovements));
  }

  /// Returns the goal's entry, or -1.
  int search() {
    push({graph_.start, 0, -1});
    while (!open_.empty()) {
      const int id = std::abs(open_.extract(open_.begin()).value().second);
      const Entry taken = entries_[id];
      const bool is_stale = program_.shape == Shape::Reopens ? best_[taken.node] != id
                                                             : !is_tree() && closed_.contains(taken.node);
      const bool is_unlogged = is_goal(taken.node) && program_.logging == Logging::NoGoalPop && id > 0;
      if ((!is_stale || program_.logging == Logging::StalePops) && !is_unlogged) log("pop", taken);
      if (is_stale) continue;
      last_taken_ = id;
      closed_.insert(taken.node);
      visited_.push_back(name(taken.node));
      if (is_goal(taken.node)) return id;
      for (const PlainEdge& edge : out_[taken.node]) {
        const int before =
            has(GraphBug::ForgetsG) ? 0 : taken.g + (has(GraphBug::AddsHIntoG) ? graph_.h[taken.node] : 0);
        const Entry next{edge.to, before + edge.cost, id};
        if (!is_wanted(next)) continue;
        push(next);
        if (is_goal(next.node) && has(GraphBug::StopsAtPush)) return best_[next.node];
      }
    }
    return -1;
  }

  std::string printed(const std::vector<Entry>& path) const {
    using enum GraphProgram::Printing;
    const GraphProgram::Printing how = program_.printing;
    std::vector<std::string> items;
    for (std::size_t i = 0; i < path.size(); ++i) {
      const std::string node = name(path[i].node);
      if (i == 0 && (how == NoStart || how == NoEnds || how == Edges)) continue;
      if (i + 1 == path.size() && how == NoEnds) continue;
      items.push_back(how == WithCosts       ? fmt::format("({}, {})", node, path[i].g)
                      : how == CostsFirst    ? fmt::format("({}, {})", path[i].g, node)
                      : how == Edges         ? fmt::format("({}, {})", name(path[i - 1].node), node)
                      : how == NumberedLines ? fmt::format("{}. {} (g={})", i + 1, node, path[i].g)
                                             : node);
    }
    if (how == GoalFirst) std::ranges::reverse(items);
    const int cost = path.empty() ? -1 : path.back().g;
    const auto joined = [&](const char* between) { return fmt::format("{}", fmt::join(items, between)); };
    const std::string list = path.empty() ? "None" : "[" + joined(", ") + "]";
    const std::string visited = fmt::format("[{}]", fmt::join(visited_, ", "));
    switch (how) {
      case Nothing:
        return "";
      case Arrows:
        return path.empty() ? "No path found\n"
                            : fmt::format("Path found: {}\nTotal cost: {}\n", joined(" -> "), cost);
      case Lines:
      case NumberedLines:
        return joined("\n") + "\n";
      case CostThenPath:
        return fmt::format("{}\n{}\n", cost, joined(" "));
      case PathThenCost:
        return fmt::format("{} {}\n", joined(" "), cost);
      case VisitedThenPath:
        return fmt::format("Besucht: {}\nWeg: {}\nexpanded: {}\n", visited, list, visited_.size());
      case BareVisitedThenPath:
        return fmt::format("{}\n{}\n", visited, list);
      case Tuple:
        return fmt::format("({}, {})\n", cost, list);
      case Sentence:
        return path.empty() ? fmt::format("There is no way from {} to {}.\n", name(graph_.start),
                                          name(graph_.goals[0]))
                            : fmt::format("The best way from {} to {} is {} with a cost of {}.\n",
                                          name(graph_.start), name(path.back().node), joined(", "), cost);
      default:
        return list + "\n";
    }
  }

  const GraphProgram& program_;
  const PlainGraph& graph_;
  std::map<int, std::vector<PlainEdge>> out_;
  std::vector<Entry> entries_;
  std::vector<int> keys_;  ///< By entry.
  std::set<std::pair<int, int>> open_;
  std::map<int, int> best_;  ///< The last entry of each node.
  std::set<int> closed_;
  std::vector<std::string> visited_;
  int last_taken_ = -1;
  std::string text_;
};

}  // namespace

PlainGraph read_plain_graph(const std::string& input) {
  std::istringstream numbers(input);
  std::size_t nodes = 0;
  std::size_t edges = 0;
  PlainGraph graph{.h{}, .edges{}, .goals{0}};
  numbers >> nodes >> edges >> graph.start >> graph.goals[0];
  graph.h.resize(nodes);
  graph.edges.resize(edges);
  for (int& h : graph.h) numbers >> h;
  for (PlainEdge& edge : graph.edges) numbers >> edge.from >> edge.to >> edge.cost;
  if (!numbers) throw std::invalid_argument("this is not a graph with whole costs");
  return graph;
}

std::string GraphProgram::answer(const PlainGraph& graph) const { return PlainSearch(*this, graph).run(); }

}  // namespace starstep
