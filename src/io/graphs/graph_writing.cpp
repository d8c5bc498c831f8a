#include "io/graphs/graph_writing.hpp"

#include <iterator>

#include "base/text.hpp"
#include "io/graphs/graph_draft.hpp"
#include "io/graphs/typed_lines.hpp"
#include "io/json.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

std::string cost_text(Decimal cost) {
  return cost.millionths % Decimal::kOne == 0 ? std::to_string(cost.millionths / Decimal::kOne)
                                              : to_text(cost);
}

/// Room for a line for each arc, so that the text is not copied as it grows.
std::string room_for(const GraphParts& parts) {
  constexpr std::size_t kAroundNames = 24;
  std::size_t size = 0;
  for (const Arc& arc : parts.arcs)
    size += parts.names[arc.from].size() + parts.names[arc.to].size() + kAroundNames;
  std::string text;
  text.reserve(size + parts.h.size() * 2 * kAroundNames);
  return text;
}

/// An apostrophe keeps a spreadsheet from running a name as a formula.
std::string csv_name(std::string_view name) {
  if (name.empty() || trimmed(name) != name || holds_any(name, "\r\n"))
    throw Error("a CSV table cannot hold the name {}; save the graph as .starstep or .txt", in_quotes(name));
  const bool is_formula = holds_any(name.substr(0, 1), "=+-@'") && !parse_int(name);
  const std::string text = (is_formula ? "'" : "") + std::string(name);
  const bool is_plain = !is_formula && !holds_any(name, "\",;\t|#/%`");
  return is_plain ? text : '"' + replace_all(text, "\"", "\"\"") + '"';
}

}  // namespace

std::string write_graph_text(const Document& document) {
  const GraphParts& parts = document.graph->parts();
  std::vector<bool> is_bare(parts.names.size());
  for (NodeIndex node = 0; node < parts.names.size(); ++node) is_bare[node] = is_bare_name(parts.names[node]);
  std::string text = room_for(parts);
  const auto add = [&](std::string_view before, std::uint64_t id, std::string_view after) {
    const auto node = static_cast<NodeIndex>(id);
    text += before;
    text += is_bare[node] ? parts.names[node] : std::string_view(json_text(parts.names[node]));
    text += after;
  };
  const NodeEnds& ends = document.setup.nodes;
  if (ends.start) add("start: ", ends.start->id, "\n");
  for (const Node goal : ends.goals) add("goal: ", goal.id, "\n");
  for (const Arc& arc : parts.arcs) {
    add("", arc.from, arc.both_ways ? " -- " : " -> ");
    add("", arc.to, " " + cost_text(arc.cost) + "\n");
  }
  for (const NodeIndex node : isolated_nodes(parts)) add("node: ", node, "\n");
  for (NodeIndex node = 0; node < parts.h.size(); ++node) {
    if (parts.h[node]) add("h(", node, ") = " + cost_text(*parts.h[node]) + "\n");
  }
  if (text.empty()) throw Error("the graph has no nodes, and only a starstep document can hold such a graph");
  return text;
}

std::string write_graph_csv(const Document& document) {
  const GraphParts& parts = document.graph->parts();
  if (parts.arcs.empty()) throw Error("a CSV table lists edges, and the graph has none; save it as .txt");
  std::string text = room_for(parts);
  text += "from,to,cost,direction\n";
  for (const Arc& arc : parts.arcs) {
    fmt::format_to(std::back_inserter(text), "{},{},{},{}\n", csv_name(parts.names[arc.from]),
                   csv_name(parts.names[arc.to]), cost_text(arc.cost), arc.both_ways ? "two-way" : "one-way");
  }
  return text;
}

std::vector<std::string> graph_losses(const Document& document, const Format& format, Setup& read_back) {
  if (!format.holds_graphs) refuse_graph(document, format.name);
  const GraphParts& parts = document.graph->parts();
  const NodeEnds& ends = document.setup.nodes;
  std::vector<std::string> lost;
  if (format.write == write_text_map) {
    if (document.graph->has_table()) read_back.settings().heuristic = Heuristic::FromTable;
  } else {
    if (const std::size_t isolated = isolated_nodes(parts).size(); isolated > 0)
      lost.push_back(counted(isolated, "node") + " without edges");
    if (document.graph->has_table()) lost.emplace_back("the table of h");
    const bool by_letters = parts.names.find("S") && parts.names.find("G");
    if (ends.start && !(by_letters && ends.start == document.graph->find("S")))
      lost.emplace_back("the start");
    if (!ends.goals.empty() && !(by_letters && ends.goals == std::vector{*document.graph->find("G")}))
      lost.emplace_back(ends.goals.size() == 1 ? "the goal" : "the goals");
  }
  if (parts.placing != Placing::None) lost.emplace_back("the places of the nodes");
  if (!parts.bends.empty()) lost.emplace_back("the bends of the edges");
  return lost;
}

void refuse_graph(const Document& document, std::string_view what) {
  if (document.graph) throw Error("a {} cannot hold a graph; save it as .starstep, .txt or .csv", what);
}

}  // namespace starstep
