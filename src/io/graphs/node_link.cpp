// Node-link JSON, as networkx and D3 have it: a list of nodes, and a list of edges that name them.
#include <algorithm>

#include "base/text.hpp"
#include "io/graphs/attributes.hpp"
#include "io/graphs/graph_finding.hpp"
#include "io/json_text.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

/// An object's members that are not null. Cytoscape keeps them in a member "data".
Attributes json_attributes(std::string_view object) {
  Attributes attributes;
  const auto add = [&](const JsonItem& item) {
    if (item.value != "null") attributes.push_back({item.key, without_quotes(item.value), item.value});
  };
  for (JsonItems items(object); const auto item = items.next();) {
    if (item->key != "data" || !is_object(item->value)) add(*item);
    for (JsonItems inner(item->key == "data" ? item->value : ""); const auto member = inner.next();)
      add(*member);
  }
  return attributes;
}

const Attribute* attribute_named(const Attributes& attributes,
                                 std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    const auto found = std::ranges::find(attributes, name, &Attribute::name);
    if (found != attributes.end()) return &*found;
  }
  return nullptr;
}

/// networkx writes a node that is a tuple as a list, which is named here as Python prints the tuple.
std::string json_node_name(std::string_view value) {
  if (!is_list(value)) return unescaped(without_quotes(value));
  std::string name;
  for (JsonItems items(value); const auto item = items.next();)
    name += fmt::format("{}{}", name.empty() ? "" : ", ", item->value);
  return "(" + name + ")";
}

class NodeLinkFile {
 public:
  explicit NodeLinkFile(const SourceText& source)
      : source_(source), draft_(source), reader_(source, draft_) {}

  Interpretation read(const Attributes& root, std::string_view edges, const ImportOptions& options) && {
    const Attribute* const nodes = attribute_named(root, {"nodes", "vertices"});
    for (JsonItems items(nodes != nullptr ? nodes->at : ""); const auto item = items.next();)
      read_node(*item);
    has_nodes_ = draft_.parts.names.size() > 0;
    const Attribute* const directed = attribute_named(root, {"directed"});
    const Ways ways = directed == nullptr ? Ways::Unsaid : directed->value == "true" ? Ways::One : Ways::Both;
    for (JsonItems items(edges); const auto item = items.next();) {
      const Attributes attributes = json_attributes(item->value);
      const NodeIndex from = end_of(attribute_named(attributes, {"source", "from"}), item->value);
      const NodeIndex to = end_of(attribute_named(attributes, {"target", "to"}), item->value);
      reader_.join(from, to, ways, attributes, item->value);
    }
    reader_.tell_cost();
    read_settings_in(root);
    if (const Attribute* const graph = attribute_named(root, {"graph"}))
      read_settings_in(json_attributes(graph->at));
    return std::move(draft_).finish(options);
  }

 private:
  /// The nodes are a list of names or of objects, or an object with a member for each.
  void read_node(const JsonItem& item) {
    const Attributes attributes = is_object(item.value) ? json_attributes(item.value) : Attributes();
    const Attribute* const id = attribute_named(attributes, {"id", "name", "label"});
    const NodeIndex count = draft_.parts.names.size();
    has_ids_ = has_ids_ || attribute_named(attributes, {"id"}) != nullptr;
    const std::string name = !item.key.empty()       ? unescaped(item.key)
                             : id != nullptr         ? json_node_name(id->at)
                             : is_object(item.value) ? std::to_string(count)
                                                     : json_node_name(item.value);
    if (draft_.node(name, item.value) != count)
      throw source_.error(item.value, "two nodes are named {}", in_quotes(name));
    reader_.describe(count, attributes);
    if (item.key.empty() || is_object(item.value)) return;
    if (is_list(item.value)) {
      reader_.describe(count, {{"pos", item.value, item.value}});
    } else if (parse_double(item.value)) {
      draft_.estimate(name, item.value, item.value);
    }
  }

  NodeIndex end_of(const Attribute* end, std::string_view edge) {
    if (end == nullptr) throw source_.error(edge, R"(an edge needs a "source" and a "target")");
    const std::string name = json_node_name(end->at);
    if (!has_nodes_) return draft_.node(name, end->at);
    // D3, and networkx before version 2, give a node's position in the list.
    const int position = draft_.parts.names.find(name) ? -1 : parse_int(end->at).value_or(-1);
    const bool are_ids_numbers = has_ids_ && parse_int(draft_.parts.names[0]);
    if (position >= 0 && !are_ids_numbers && static_cast<NodeIndex>(position) < draft_.parts.names.size())
      return static_cast<NodeIndex>(position);
    return draft_.known_node(name, end->at);
  }

  /// Takes the ends, a table of h and the system of coordinates.
  void read_settings_in(const Attributes& members) {
    for (const auto& [name, value, at] : members) {
      if (name == "crs" && value.ends_with(":4326")) draft_.placing = Placing::Globe;
      if (names_start(name)) draft_.start_at(json_node_name(at), at);
      if (names_goal(name) && !is_list(at)) draft_.end_at(json_node_name(at), at);
      for (JsonItems goals(names_goal(name) ? at : ""); const auto goal = goals.next();)
        draft_.end_at(json_node_name(goal->value), goal->value);
      for (JsonItems table(field_named(name) == GraphField::H && is_object(at) ? at : "");
           const auto h = table.next();)
        draft_.estimate(unescaped(h->key), h->value, h->value);
    }
  }

  const SourceText& source_;
  GraphDraft draft_;
  AttributeReader reader_;
  bool has_nodes_ = false;
  bool has_ids_ = false;
};

}  // namespace

std::optional<Interpretation> read_node_link(const Input& /*input*/, const SourceText& source,
                                             const ImportOptions& options) {
  const std::string_view text = unwrapped(source.text());
  const bool has_edges = holds(text, R"("edges")") || holds(text, R"("links")");
  if (!is_object(text) || !has_edges || (!holds(text, R"("source")") && !holds(text, R"("from")")))
    return std::nullopt;
  // The reader of source code takes what is nearly JSON, as JavaScript and Python have it.
  if (!is_json(text)) return std::nullopt;
  Attributes root = json_attributes(json_value_at(text));
  if (const Attribute* const inner = attribute_named(root, {"edges", "links"}) == nullptr
                                         ? attribute_named(root, {"elements", "graph"})
                                         : nullptr) {
    const Attributes members = json_attributes(inner->at);
    root.insert(root.end(), members.begin(), members.end());
  }
  const Attribute* const edges = attribute_named(root, {"edges", "links"});
  if (edges == nullptr ||
      attribute_named(json_attributes(first_in(edges->at)), {"source", "from"}) == nullptr)
    return std::nullopt;
  return NodeLinkFile(source).read(root, edges->at, options);
}

}  // namespace starstep
