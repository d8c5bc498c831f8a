#include "check/reading/node_answer.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "base/text.hpp"
#include "space/distances.hpp"
#include "words/reading.hpp"

namespace starstep {
namespace {

struct NodeList {
  PrintedPath path;
  Route sorted{};  ///< Its nodes, each once.
  /// 1 if it lacks the start, which many programs leave out, 2 if it lacks the goal, and 3 for both.
  int missing = 0;
  /// An edge lies between each node and the next, in one direction or the other. The nodes that a search
  /// visited are seldom in such an order.
  bool is_walk = false;

  bool joins() const { return missing < 2; }
  bool overlaps(const NodeList& other) const { return path.overlaps(other.path); }
  bool holds_more_than(const NodeList& other) const {
    return sorted.size() > other.sorted.size() && std::ranges::includes(sorted, other.sorted);
  }
};

class NodeAnswerChooser {
 public:
  NodeAnswerChooser(const Request& asked, Progress& progress) : asked_(asked), progress_(progress) {
    for (const PrintedPath& path : evidence_.paths) {
      progress.check();
      consider(path);
    }
    const auto is_certain = [](const NodeList& list) { return list.path.claim == Claim::Certain; };
    if (std::ranges::any_of(lists_, is_certain) || (none_ != nullptr && none_->claim == Claim::Certain))
      std::erase_if(lists_, std::not_fn(is_certain));
  }

  const PrintedPath* choose() const {
    const auto best = std::ranges::max_element(lists_, {}, [&](const NodeList& list) { return rank(list); });
    if (best == lists_.end()) {
      if (none_ == nullptr && unreadable_ != nullptr && !evidence_.is_output)
        throw Error("{}", unreadable_->refusal);
      return none_;
    }
    if (none_ != nullptr && none_->claim >= best->path.claim) {
      if (!best->joins()) return none_;
      if (none_->names_path()) refuse(cause::kPathAndNone(evidence_.name, best->path.line, none_->line));
    }
    if (!best->path.refusal.empty()) throw Error("{}", best->path.refusal);
    for (const NodeList& other : lists_) {
      if (adds_unknown_node(other, *best)) throw Error("{}", other.path.refusal);
      if (is_rival(other, *best)) refuse(cause::kTwoPaths(evidence_.name, best->path.line, other.path.line));
    }
    if (may_be_visits(*best)) refuse(cause::kPathOrVisits(evidence_.name, best->path.line));
    return &best->path;
  }

 private:
  using Claim = PrintedPath::Claim;

  bool is_start(Node node) const { return ends_.start.value_or(node) == node; }
  bool is_goal(Node node) const { return ends_.goals.empty() || ends_.is_goal(node); }
  bool knows_ends() const { return ends_.start && !ends_.goals.empty(); }
  std::optional<double> number_of(Node node) const { return parse_double(graph_.name(node)); }

  void consider(const PrintedPath& path) {
    if (path.says_none()) {
      // After a log that the user handed in, a "None" may belong to other output.
      const bool counts = !evidence_.log || evidence_.is_output || path.names_path();
      if (counts && (none_ == nullptr || path.claim >= none_->claim)) none_ = &path;
    } else if (path.claim == Claim::Stray) {
      if (!path.refusal.empty() && path.names_path()) unreadable_ = &path;
    } else if (!is_lone_number(path) && !repeats_the_log(path)) {
      lists_.push_back(measured(without_cost(path)));
    }
  }

  /// One number outside brackets is likelier a cost or a count, unless it could be the whole path.
  bool is_lone_number(const PrintedPath& path) const {
    if (path.nodes.size() != 1 || path.label.ends_with('[') || !number_of(path.nodes[0])) return false;
    const Node node = path.nodes[0];
    return !(knows_ends() && is_goal(node) && (node == ends_.start || graph_.has_edge(*ends_.start, node)));
  }

  bool repeats_the_log(const PrintedPath& path) const {
    if (!evidence_.log || path.claim >= Claim::Called || path.is_alone) return false;
    const std::set<Node> listed(path.nodes.begin(), path.nodes.end());
    return std::ranges::all_of(evidence_.log->events, [&](const LogEvent& event) {
      return !is_pop(event) || is_goal(event.node) || listed.contains(event.node);
    });
  }

  /// Where names are numbers, a path's cost may be printed before or after it as if it were one more node.
  PrintedPath without_cost(PrintedPath path) const {
    Route& nodes = path.nodes;
    if (nodes.size() < 2 || path.label.find('[') != path.label.npos || !knows_ends() ||
        missing_from(nodes) == 0)
      return path;
    for (const bool is_last : {true, false}) {
      const Route rest(nodes.begin() + (is_last ? 0 : 1), nodes.end() - (is_last ? 1 : 0));
      if (missing_from(rest) == 0 &&
          number_of(is_last ? nodes.back() : nodes.front()) == graph_.value(graph_.route_cost(rest))) {
        nodes = rest;
        break;
      }
    }
    return path;
  }

  int missing_from(const Route& nodes) const {
    const auto missing = [&](Node first, Node last) {
      return (is_start(first) ? 0 : 1) + (is_goal(last) ? 0 : 2);
    };
    return std::min(missing(nodes.front(), nodes.back()), missing(nodes.back(), nodes.front()));
  }

  NodeList measured(PrintedPath path) const {
    NodeList list{std::move(path)};
    const Route& nodes = list.path.nodes;
    list.missing = nodes.empty() ? 0 : missing_from(nodes);
    list.is_walk = std::ranges::adjacent_find(nodes, [&](Node one, Node other) {
                     return !graph_.has_edge(one, other) && !graph_.has_edge(other, one);
                   }) == nodes.end();
    list.sorted = nodes;
    std::ranges::sort(list.sorted);
    list.sorted.erase(std::ranges::unique(list.sorted).begin(), list.sorted.end());
    return list;
  }

  /// Whether the list looks like the visited nodes, beside another that looks like the path among them.
  bool is_padded(const NodeList& list) const {
    return std::ranges::any_of(lists_, [&](const NodeList& other) {
      // The visited nodes may be a walk by chance. A later list that speaks of a path then tells them apart.
      const bool is_answer =
          other.path.begin > list.path.begin && other.path.names_path() && !list.path.names_path();
      return (!list.is_walk || is_answer) && other.joins() && other.path.claim >= list.path.claim &&
             !other.overlaps(list) && (other.path.size() > 2 || (other.path.size() == 2 && other.is_walk)) &&
             list.holds_more_than(other);
    });
  }

  std::tuple<Claim, bool, bool, int, bool, std::size_t, std::size_t> rank(const NodeList& list) const {
    const PrintedPath& path = list.path;
    // A word beside a list that has both its ends is just a word. Anywhere else it may be a misspelled node.
    const bool is_whole = knows_ends() && list.missing == 0;
    return {path.claim,  list.joins(), !is_padded(list), -list.missing, path.refusal.empty() == is_whole,
            path.size(), path.begin};
  }

  /// Whether `other` is `best` with one more number on its line, which is neither a node, nor the path's cost
  /// as someone may round it, nor its length.
  bool adds_unknown_node(const NodeList& other, const NodeList& best) const {
    const PrintedPath& longer = other.path;
    const Route& nodes = best.path.nodes;
    if (evidence_.is_output || !longer.unknown_number || !other.overlaps(best) ||
        longer.size() != nodes.size() + 1 || longer.label.ends_with('\n') || !best.is_walk ||
        !number_of(nodes.back()))
      return false;
    const double number = *longer.unknown_number;
    const auto length = static_cast<double>(nodes.size());
    const Route reversed(nodes.rbegin(), nodes.rend());
    const auto is_cost_of = [&](const Route& route) {
      return std::abs(number - graph_.value(graph_.route_cost(route))) < 1;
    };
    return !is_cost_of(nodes) && !is_cost_of(reversed) && number != length && number != length - 1;
  }

  /// Whether `other` is a different path from `best`, and could just as well be the answer.
  bool is_rival(const NodeList& other, const NodeList& best) const {
    const Route& one = best.path.nodes;
    const Route& two = other.path.nodes;
    const bool is_other_column = other.path.begin == best.path.begin && other.path.end == best.path.end &&
                                 other.path.label != best.path.label;
    if (other.path.claim < best.path.claim || two.size() < 2 || one == two ||
        std::ranges::equal(one, two | std::views::reverse))
      return false;
    if (is_other_column)
      return best.joins() && other.missing == best.missing && other.path.refusal.empty() &&
             !evidence_.is_output;
    if (other.overlaps(best) || is_padded(other)) return false;
    const bool is_later = other.path.begin > best.path.begin;
    // Programs print their answer last, so a later list that is called the path may be the real, faulty one.
    if (!other.joins()) return best.joins() && is_later && other.path.claim >= Claim::Called;
    // Two nodes above the path may only name its ends.
    return is_later || two.size() > 2 || other.is_walk;
  }

  /// Whether the list may be the visited nodes of a search that rightly found no path.
  bool may_be_visits(const NodeList& list) const {
    if (list.joins() || list.path.is_alone || list.path.claim >= Claim::Called || !knows_ends()) return false;
    return distances_to(graph_, ends_.goals, progress_)[graph_.index(*ends_.start)] == kUnreachable;
  }

  [[noreturn]] void refuse(const Fact& why) const { throw FactError(why, graph_); }

  const Request& asked_;
  const Evidence& evidence_ = *asked_.evidence;
  const Graph& graph_ = *asked_.graph;
  const NodeEnds& ends_ = asked_.nodes;
  Progress& progress_;
  std::vector<NodeList> lists_;
  const PrintedPath* none_ = nullptr;        ///< The plainest statement that there is no path.
  const PrintedPath* unreadable_ = nullptr;  ///< Something that is called the path, and is no node.
};

}  // namespace

std::shared_ptr<const PrintedPath> choose_node_answer(const Request& request, Progress& progress) {
  const NodeAnswerChooser chooser(request, progress);
  const PrintedPath* const chosen = chooser.choose();
  return chosen != nullptr ? std::make_shared<PrintedPath>(*chosen) : nullptr;
}

std::shared_ptr<const Evidence> evidence_on_graph(const Request& request) {
  const std::shared_ptr<const Graph>& read_with = request.evidence->graph;
  if (!read_with && !request.evidence->is_bare())
    throw Error("{}: it was read for the cells of a grid, and the map is now a graph",
                request.evidence->name);
  if (!read_with || read_with == request.graph || read_with->parts().names == request.graph->parts().names)
    return request.evidence;

  Evidence evidence = *request.evidence;
  evidence.graph = request.graph;
  const auto renumber = [&](Node& node) { node = request.graph->named(read_with->name(node)); };
  for (PrintedPath& path : evidence.paths) {
    for (Node& node : path.nodes) {
      if (!read_with->contains(node)) continue;
      const std::optional<std::string> lack = failure_of([&] { renumber(node); });
      if (!lack) continue;
      node = {kNoIndex};
      path.refusal = fmt::format("{}, line {}: {}", evidence.name, path.line, *lack);
    }
  }
  if (std::optional<Log>& log = evidence.log) {
    with_place(evidence.name, [&] {
      if (log->nodes.start) renumber(*log->nodes.start);
      std::ranges::for_each(log->nodes.goals, renumber);
      for (LogEvent& event : log->events.edit()) {
        std::optional<Node> parent = event.parent();
        renumber(event.node);
        if (parent) renumber(*parent);
        event.set_parent(parent);
      }
    });
  }
  return std::make_shared<Evidence>(std::move(evidence));
}

}  // namespace starstep
