#include "workspace/graph_edits.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace starstep {
namespace {

void change_parts(Editor& editor, const std::function<void(GraphParts&)>& change) {
  if (!is_editable(*editor.graph())) {
    throw Error("a graph with more than {} nodes and edges cannot be edited here, apart from its ends",
                grouped(kMostEditedParts));
  }
  GraphParts parts = editor.graph()->parts();
  change(parts);
  editor.set_graph(std::move(parts));
}

std::string free_name(const NodeNames& names) {
  for (int tried = 0;; ++tried) {
    std::string name(1, static_cast<char>('A' + tried % 26));
    if (tried >= 26) name += std::to_string(tried / 26 + 1);
    if (!names.find(name)) return name;
  }
}

/// The names with another one for this node, or without the node.
NodeNames with_name(const NodeNames& old, Node node, std::optional<std::string_view> name) {
  NodeNames names;
  for (NodeIndex index = 0; index < old.size(); ++index) {
    if (index != node.id || name) names.add(index == node.id ? *name : old[index]);
  }
  return names;
}

}  // namespace

bool is_editable(const Graph& graph) { return graph.size() + graph.parts().arcs.size() <= kMostEditedParts; }

Document blank_graph() {
  GraphParts parts{.placing = Placing::Plane, .places = {{0, 0}, {16, 0}}};
  const Node start{parts.names.add("S")};
  const NodeIndex goal = parts.names.add("G");
  parts.set_h(goal, Decimal());
  return graph_document(std::move(parts), {start, {Node{goal}}});
}

void keep_layout(Editor& editor, std::vector<NodePlace> places) {
  change_parts(editor, [&](GraphParts& parts) {
    parts.placing = Placing::Sketch;
    parts.places = std::move(places);
  });
}

void forget_layout(Editor& editor) {
  change_parts(editor, [](GraphParts& parts) {
    parts.placing = Placing::None;
    parts.places.clear();
    parts.bends.clear();
  });
}

Node add_node(Editor& editor, NodePlace place) {
  Node added;
  change_parts(editor, [&](GraphParts& parts) {
    added = {parts.names.add(free_name(parts.names))};
    if (parts.placing != Placing::None) parts.places.push_back(place);
  });
  return added;
}

void move_node(Editor& editor, Node node, NodePlace place) {
  change_parts(editor, [&](GraphParts& parts) { parts.places.at(editor.graph()->index(node)) = place; });
}

void rename_node(Editor& editor, Node node, std::string_view name) {
  name = trimmed(name);
  if (name.empty()) throw Error("a node needs a name");
  if (editor.graph()->find(name).value_or(node) != node)
    throw Error("another node is named {}", in_quotes(name));
  change_parts(editor, [&](GraphParts& parts) { parts.names = with_name(parts.names, node, name); });
}

void set_h(Editor& editor, Node node, std::optional<Decimal> h) {
  const bool is_first = h && !editor.graph()->has_table();
  change_parts(editor, [&](GraphParts& parts) { parts.set_h(editor.graph()->index(node), h); });
  editor.change([&](Setup& setup) {
    for (Settings& run : setup.runs) {
      if (is_first && run.heuristic == Heuristic::Auto) run.heuristic = Heuristic::FromTable;
    }
  });
}

void remove_node(Editor& editor, Node node) {
  const std::shared_ptr<const Graph> old = editor.graph();
  const NodeIndex gone = old->index(node);
  change_parts(editor, [&](GraphParts& parts) {
    parts.names = with_name(parts.names, node, std::nullopt);
    parts.remove_arcs(
        [&](ArcIndex arc) { return parts.arcs[arc].from == gone || parts.arcs[arc].to == gone; });
    for (Arc& arc : parts.arcs) {
      if (arc.from > gone) --arc.from;
      if (arc.to > gone) --arc.to;
    }
    if (!parts.places.empty()) parts.places.erase(parts.places.begin() + gone);
    parts.set_h(gone, std::nullopt);
    if (gone < parts.h.size()) parts.h.erase(parts.h.begin() + gone);
  });
  editor.change([&](Setup& setup) { follow_names(setup, *old, *editor.graph()); });
}

ArcIndex add_arc(Editor& editor, Node from, Node to, bool both_ways) {
  const Graph& graph = *editor.graph();
  Arc arc{graph.index(from), graph.index(to), {}, both_ways && from != to};
  const double length = graph.has_places() ? graph.distance(arc.from, arc.to) : 1;
  arc.cost = Decimal::whole(static_cast<std::int64_t>(std::clamp(std::ceil(length), 1.0, 1e9)));
  change_parts(editor, [&](GraphParts& parts) { parts.arcs.push_back(arc); });
  return static_cast<ArcIndex>(editor.graph()->parts().arcs.size() - 1);
}

void set_cost(Editor& editor, ArcIndex arc, Decimal cost) {
  change_parts(editor, [&](GraphParts& parts) { parts.arcs.at(arc).cost = cost; });
}

void set_both_ways(Editor& editor, ArcIndex arc, bool both_ways) {
  change_parts(editor, [&](GraphParts& parts) { parts.arcs.at(arc).both_ways = both_ways; });
}

void flip_arc(Editor& editor, ArcIndex arc) {
  change_parts(editor, [&](GraphParts& parts) {
    std::swap(parts.arcs.at(arc).from, parts.arcs.at(arc).to);
    if (parts.bends.contains(arc)) std::ranges::reverse(parts.bends[arc]);
  });
}

void remove_arc(Editor& editor, ArcIndex arc) {
  change_parts(editor,
               [&](GraphParts& parts) { parts.remove_arcs([&](ArcIndex one) { return one == arc; }); });
}

void follow_names(Setup& setup, const Graph& old, const Graph& next) {
  const auto namesake = [&](Node node) { return next.find(old.name(node)); };
  NodeEnds& ends = setup.nodes;
  if (ends.start) ends.start = namesake(*ends.start);
  std::erase_if(ends.goals, [&](Node goal) { return !namesake(goal); });
  for (Node& goal : ends.goals) goal = *namesake(goal);
  std::erase_if(setup.breakpoints,
                [&](const Breakpoint& one) { return one.on_node() && !namesake(one.node); });
  for (Breakpoint& breakpoint : setup.breakpoints) {
    if (breakpoint.on_node()) breakpoint.node = *namesake(breakpoint.node);
  }
}

void toggle_goal(Editor& editor, Node node) {
  editor.change([&](Setup& setup) {
    if (std::erase(setup.nodes.goals, node) == 0) setup.nodes.goals.push_back(node);
  });
}

}  // namespace starstep
