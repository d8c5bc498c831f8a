#include "io/graphs/document_graph.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include "base/choice.hpp"
#include "base/table.hpp"
#include "base/text.hpp"
#include "io/graphs/graph_draft.hpp"
#include "io/json.hpp"
#include "io/json_text.hpp"

namespace starstep {
namespace {

constexpr auto kPlacingKeys = enum_table<Placing, Choice>({
    {Placing::None, "none"},
    {Placing::Sketch, "sketch"},
    {Placing::Plane, "plane"},
    {Placing::Globe, "globe"},
});

class StoredGraph {
 public:
  StoredGraph(const SourceText& source, Notes& notes) : source_(source), notes_(notes), draft_(source) {}

  GraphParts read(std::string_view object) {
    const auto [placing, nodes, edges] = members<3>(object, {"placing", "nodes", "edges"});
    if (!placing.empty()) {
      const Choice* const found = find_choice(kPlacingKeys, text(placing));
      if (found == nullptr)
        throw source_.error(placing, "expected {}",
                            listed(column_of(std::span<const Choice>(kPlacingKeys), &Choice::name), "or"));
      draft_.parts.placing = static_cast<Placing>(found->id);
    }
    for_each_item(nodes, [&](std::string_view node) { read_node(node); });
    draft_.expect_edges(static_cast<std::size_t>(std::ranges::count(edges, '{')));
    for_each_item(edges, [&](std::string_view edge) { read_edge(edge); });
    return std::move(draft_.parts);
  }

 private:
  /// The values of these keys. One that is missing or null is empty.
  template <std::size_t Count>
  std::array<std::string_view, Count> members(std::string_view object,
                                              const std::array<std::string_view, Count>& keys) {
    if (!is_object(object)) throw source_.error(object, "expected an object");
    std::array<std::string_view, Count> values;
    for (JsonItems items(object); const auto item = items.next();) {
      const auto index = static_cast<std::size_t>(std::ranges::find(keys, item->key) - keys.begin());
      if (index == Count) {
        if (std::exchange(has_unknown_, true)) continue;
        notes_.push_back(fmt::format("{}: {} is unknown; it is ignored, and a save leaves it out",
                                     source_.place(item->key), in_quotes(item->key)));
      } else if (!values[index].empty()) {
        throw source_.error(item->key, "{} is given twice", in_quotes(item->key));
      } else if (item->value != "null") {
        values[index] = item->value;
      }
    }
    return values;
  }

  void for_each_item(std::string_view list, const auto& visit) const {
    if (!list.empty() && !is_list(list)) throw source_.error(list, "expected a list");
    for (JsonItems items(list); const auto item = items.next();) visit(item->value);
  }

  std::string_view required(std::string_view value, std::string_view object, const char* key) const {
    if (value.empty()) throw source_.error(object, "\"{}\" is missing", key);
    return value;
  }

  std::string text(std::string_view value) const {
    if (!value.starts_with('"')) throw source_.error(value, "expected a string");
    return unescaped(without_quotes(value));
  }

  NodePlace point(std::string_view value) const {
    const std::vector<JsonItem> items = first_items(value, 3);
    const bool is_pair = is_list(value) && items.size() == 2;
    const std::optional<double> x = is_pair ? parse_double(items[0].value) : std::nullopt;
    const std::optional<double> y = is_pair ? parse_double(items[1].value) : std::nullopt;
    if (!x || !y) throw source_.error(value, "expected a place, as in [3, 4.5]");
    return checked_place(source_, *x, *y, value);
  }

  void read_node(std::string_view object) {
    const auto [name, h, at] = members<3>(object, {"name", "h", "at"});
    GraphParts& parts = draft_.parts;
    const NodeIndex node = parts.names.size();
    if (node % 4096 == 0) source_.check();
    if (draft_.node(text(required(name, object, "name")), name) != node)
      throw source_.error(name, "two nodes are named {}", in_quotes(text(name)));
    if (!h.empty()) parts.set_h(node, draft_.number(h, h, "h"));
    if (parts.placing != Placing::None) {
      parts.places.push_back(point(required(at, object, "at")));
    } else if (!at.empty()) {
      throw source_.error(at, "a node has a place only if \"placing\" says what the places mean");
    }
  }

  void read_edge(std::string_view object) {
    const auto [from, to, cost, two_way, bends] =
        members<5>(object, {"from", "to", "cost", "two-way", "bends"});
    const auto node = [&](std::string_view name) { return draft_.known_node(text(name), name); };
    if (!two_way.empty() && two_way != "true" && two_way != "false")
      throw source_.error(two_way, "expected true or false");
    const auto arc = static_cast<ArcIndex>(draft_.parts.arcs.size());
    const NodeIndex first = node(required(from, object, "from"));
    const NodeIndex second = node(required(to, object, "to"));
    draft_.join(first, second, draft_.number(required(cost, object, "cost")),
                two_way == "true" ? Ways::Both : Ways::One, object);
    for_each_item(bends, [&](std::string_view bend) { draft_.parts.bends[arc].push_back(point(bend)); });
  }

  const SourceText& source_;
  Notes& notes_;
  GraphDraft draft_;
  bool has_unknown_ = false;  ///< One note is enough, where each of a million edges may have such a key.
};

std::string point_text(NodePlace place) { return fmt::format("[{}, {}]", place.x, place.y); }

}  // namespace

GraphParts read_document_graph(const SourceText& source, std::string_view object, Notes& notes) {
  return StoredGraph(source, notes).read(object);
}

void add_document_graph(std::string& text, const GraphParts& parts, Progress& progress) {
  const auto add_list = [&](const char* key, std::size_t count, const auto& add_members) {
    text += fmt::format(",\n    \"{}\": [", key);
    for (std::uint32_t index = 0; index < count; ++index) {
      if (index % 4096 == 0) progress.check();
      text += index == 0 ? "\n      {" : ",\n      {";
      add_members(index);
      text += '}';
    }
    text += count == 0 ? "]" : "\n    ]";
  };
  const auto name = [&](NodeIndex node) { return json_text(parts.names[node]); };
  text += fmt::format("{{\n    \"placing\": \"{}\"", row_of(kPlacingKeys, parts.placing).name);
  add_list("nodes", parts.names.size(), [&](NodeIndex node) {
    text += "\"name\": " + name(node);
    if (const std::optional<Decimal> h = parts.h_of(node)) text += ", \"h\": " + to_text(*h);
    if (parts.placing != Placing::None) text += ", \"at\": " + point_text(parts.places[node]);
  });
  add_list("edges", parts.arcs.size(), [&](ArcIndex index) {
    const Arc& arc = parts.arcs[index];
    fmt::format_to(std::back_inserter(text), R"("from": {}, "to": {}, "cost": {})", name(arc.from),
                   name(arc.to), to_text(arc.cost));
    if (arc.both_ways) text += ", \"two-way\": true";
    const auto bends = parts.bends.find(index);
    if (bends == parts.bends.end()) return;
    text += ", \"bends\": [";
    for (const NodePlace bend : bends->second) text += (text.back() == '[' ? "" : ", ") + point_text(bend);
    text += ']';
  });
  text += "\n  }";
}

}  // namespace starstep
