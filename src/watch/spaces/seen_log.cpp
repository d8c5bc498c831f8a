#include "watch/spaces/seen_log.hpp"

#include <fmt/ranges.h>

#include <set>

#include "base/text.hpp"
#include "io/json.hpp"
#include "io/logs/crash_report.hpp"

namespace starstep {
namespace {

std::string parent_json(Node node, const Document& document) {
  return document.graph ? json_text(document.graph->name(node))
                        : fmt::format("[{},{}]", cell_of(node).x, cell_of(node).y);
}

class LogWriter {
 public:
  LogWriter(const Tape& tape, const Followed& search, const Seen& seen, const FoundMap& map)
      : tape_(tape), search_(search), seen_(seen), document_(map.document), is_partial_(map.is_partial()) {
    if (const auto* const form = std::get_if<GraphForm>(&map.form)) weight_ = form->weight;
    for (const Datum state : search.states) nodes_.push_back(*map.placement.node_of(tape.data, state));
  }

  void add_event(const SeenEvent& event, std::string_view moment, std::string& text) {
    const auto out = std::back_inserter(text);
    fmt::format_to(out, R"({{"event":"{}",{})",
                   event.act == Act::Pop    ? "pop"
                   : event.act == Act::Push ? "push"
                                            : "update",
                   members_of(nodes_[event.state], document_));
    const auto add_number = [&](char name, std::optional<double> number) {
      if (number && std::isfinite(*number)) fmt::format_to(out, R"(,"{}":{})", name, *number);
    };
    const bool uses_h = search_.order == SeenOrder::Sum || search_.order == SeenOrder::H;
    const std::optional<double> g = g_of(event);
    if (seen_.has_costs) add_number('g', g);
    if (uses_h) add_number('h', h_of(event));
    // A g that is no sum of costs cannot be checked, but the order of the queue still can.
    if (!seen_.has_costs && g &&
        (search_.order == SeenOrder::G || (search_.order == SeenOrder::Sum && event.h)))
      add_number('f', *g + (uses_h ? *event.h : 0));
    if (event.act != Act::Pop && event.parent != kNoState)
      text += R"(,"parent":)" + parent_json(nodes_[event.parent], document_);
    if (event.where.line > 0) {
      if (event.where.file != file_)
        std::tie(file_, file_json_) = std::pair(event.where.file, json_text(event.where.file));
      fmt::format_to(out, R"(,"file":{},"line":{})", file_json_, event.where.line);
    }
    (text += moment) += "}\n";
  }

  std::string ending(const KnownCall& call) const {
    if (search_.is_endless) return "";
    if (search_.has_crashed && tape_.crash) {
      std::string words =
          tape_.crash->type + (tape_.crash->message.empty() ? "" : ": " + tape_.crash->message);
      std::ranges::replace_if(words, [](unsigned char byte) { return byte < ' '; }, ' ');
      const std::optional<std::string_view> report = find_crash(words);
      return (report && report->size() == words.size() ? "" : "Uncaught ") + words + '\n';
    }
    if (!call.has_returned && !has_result()) return R"({"event":)";
    return "{\"event\":\"end\"}\n" + (call.answer ? *call.answer : returned_path());
  }

 private:
  /// Each change of g is an event, so a pop whose g was never pushed has been misread, and is left without
  /// one.
  std::optional<double> g_of(const SeenEvent& event) {
    if (!event.g) return std::nullopt;
    if (event.act != Act::Pop) pushed_.emplace(event.state, *event.g);
    return pushed_.contains({event.state, *event.g}) ? event.g : std::nullopt;
  }

  /// A program that scans its open list has no use for the h of a state that its last step pushes.
  std::optional<double> h_of(const SeenEvent& event) const {
    if (event.h || event.state == 0) return event.h;
    const std::optional<Decimal> listed =
        document_.graph ? document_.graph->parts().h_of(document_.graph->index(nodes_[event.state]))
                        : std::nullopt;
    return listed                      ? std::optional(weight_ * listed->value())
           : event.state == seen_.goal ? std::optional(0.0)
                                       : std::nullopt;
  }

  bool are_joined(StateId from, StateId to) const {
    if (document_.graph) return document_.graph->has_edge(nodes_[from], nodes_[to]);
    const Geometry geometry = document_.setup.settings().geometry(document_.grid);
    const Cell start = cell_of(nodes_[from]);
    const Cell end = cell_of(nodes_[to]);
    return document_.grid.contains(start) && geometry.distance(start, end) == 1 &&
           geometry.allows(geometry.towards(start, end)) &&
           !geometry.obstacle(document_.grid, start, geometry.towards(start, end));
  }

  /// Whether the search came to its own end. One that gives up, or whose window is closed, has no result.
  bool has_result() const {
    const auto takes_goal = [&](const TakenStep& step) { return step.state == seen_.goal; };
    if (std::ranges::any_of(seen_.steps, takes_goal)) return true;
    if (!search_.has_ended && search_.path.empty()) return false;
    if (seen_.goal == kNoState) return seen_.is_exhausted;
    if (!seen_.reached_goal()) {
      if (seen_.may_end_at_sight)
        return are_joined(seen_.steps.back().state, seen_.goal) ||
               (seen_.is_exhausted && search_.path.empty() && !seen_.has_goal_in_sight);
      return seen_.is_exhausted || seen_.leaves_at_once;
    }
    const auto pushes_goal_last = [&](const SeenMove& move) {
      return move.to == seen_.goal && move.step + 1 == seen_.steps.size();
    };
    return !search_.path.empty() || std::ranges::any_of(seen_.moves, pushes_goal_last) ||
           seen_.leaves_at_once;
  }

  /// The line with the path that was returned, start first and with both its ends. It is empty if that is
  /// just the route that the log shows, which is checked with the log.
  std::string returned_path() const {
    std::vector<StateId> path = search_.path;
    if (seen_.goal == kNoState) return "";
    if (path.empty()) return has_no_answer() ? line_of_path({}, document_) : "";
    const std::vector<StateId> route = route_to_goal(search_, seen_);
    const auto place_of = [&](StateId state) {
      return state == seen_.goal ? kUnpushed : seen_.reached_in[state];
    };
    if (place_of(path.front()) > place_of(path.back())) std::ranges::reverse(path);
    path.erase(std::unique(path.begin(), path.end()), path.end());
    if (path.front() != 0 && are_joined(0, path.front())) path.insert(path.begin(), 0);
    if (path.back() != seen_.goal && are_joined(path.back(), seen_.goal)) path.push_back(seen_.goal);
    if (path == route || lists_expansions()) return "";
    // Without the whole map, the leaps of a smoothed path cannot be judged.
    auto next = route.begin();
    const auto follows_route = [&](StateId state) {
      return (next = std::find(next, route.end(), state)) != route.end();
    };
    if (is_partial_ && (!seen_.has_costs || (path.front() == 0 && path.back() == seen_.goal &&
                                             std::ranges::all_of(path, follows_route))))
      return "";
    Route nodes;
    nodes.reserve(path.size());
    for (const StateId state : path) nodes.push_back(nodes_[state]);
    return line_of_path(nodes, document_);
  }

  /// Whether the program answered that there is no path, although its log looks as if it had found one. It
  /// may never have looked at the goal beside it, or return what `reverse()` gives in the place of the list
  /// that that turns.
  bool has_no_answer() const {
    if (!seen_.reached_goal())
      return !seen_.may_end_at_sight && are_joined(seen_.steps.back().state, seen_.goal);
    if (seen_.leaves_at_once && seen_.goal != 0) return true;
    bool takes_result = false;
    for (Tick tick = seen_.steps.back().begin; tick < seen_.steps.back().end; ++tick) {
      const Site& site = tape_.site_at(tick);
      if ((site.role != SiteRole::Variable && site.role != SiteRole::Return) ||
          tape_.beats[tick].value != Datum::None)
        continue;
      takes_result = takes_result || site.text.ends_with(".reverse()");
      if (takes_result && site.role == SiteRole::Return && !site.text.empty()) return true;
    }
    return false;
  }

  /// Whether the list is meant to be the order of the visits. It is taken so unless an A* returns nothing
  /// else.
  bool lists_expansions() const {
    std::vector<bool> is_listed(search_.states.size());
    for (const StateId state : search_.path) is_listed[state] = true;
    const auto is_there = [&](const TakenStep& step) {
      return is_listed[step.state] || step.state == seen_.goal || step.state == 0;
    };
    const bool is_alone =
        tape_.data.items(tape_.beats[search_.path_tick].value).size() == search_.path.size();
    return std::ranges::all_of(seen_.steps, is_there) && !(search_.order == SeenOrder::Sum && is_alone);
  }

  const Tape& tape_;
  const Followed& search_;
  const Seen& seen_;
  const Document& document_;
  bool is_partial_;
  double weight_ = 1;
  std::vector<Node> nodes_;
  std::set<std::pair<StateId, double>> pushed_;
  std::string file_;
  std::string file_json_;
};

}  // namespace

std::string line_of_path(const Route& path, const Document& document) {
  std::vector<std::string> items;
  items.reserve(path.size());
  for (const Node node : path) items.push_back(parent_json(node, document));
  return path.empty() ? "path: None\n" : fmt::format("path: [{}]\n", fmt::join(items, ", "));
}

std::string members_of(Node node, const Document& document) {
  return document.graph ? R"("node":)" + json_text(document.graph->name(node))
                        : fmt::format(R"("x":{},"y":{})", cell_of(node).x, cell_of(node).y);
}

std::string log_of(const Tape& tape, const Followed& search, const Seen& seen, const FoundMap& map,
                   std::span<const std::string> moments, const KnownCall& call, Progress& progress) {
  LogWriter writer(tape, search, seen, map);
  std::string text;
  for (std::size_t index = 0; index < search.events.size(); ++index) {
    if (index % 4096 == 0) progress.check();
    writer.add_event(search.events[index], index < moments.size() ? std::string_view(moments[index]) : "",
                     text);
  }
  return text += writer.ending(call);
}

}  // namespace starstep
