// GraphML, as OSMnx and networkx write it.
#include <pugixml.hpp>

#include <algorithm>

#include "base/text.hpp"
#include "io/graphs/attributes.hpp"
#include "io/graphs/graph_finding.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

class GraphmlFile {
 public:
  explicit GraphmlFile(const SourceText& source) : source_(source), draft_(source), reader_(source, draft_) {}

  Interpretation read(const ImportOptions& options) && {
    pugi::xml_document xml;
    const std::string_view text = source_.text();
    const pugi::xml_parse_result parsed =
        xml.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed)
      throw source_.error(from_offset(parsed.offset), "this is not valid XML: {}",
                          lowercase(parsed.description()));
    const pugi::xml_node root = xml.child("graphml");
    for (const pugi::xml_node key : root.children("key")) {
      names_[key.attribute("id").value()] = key.attribute("attr.name").as_string(key.attribute("id").value());
      if (key.child("default")) defaults_.push_back(key);
    }
    const pugi::xml_node graph = root.child("graph");
    if (graph.next_sibling("graph")) draft_.guesses.emplace_back("only the first of its graphs is read");
    if (const pugi::xml_node edge = graph.child("hyperedge"))
      throw source_.error(at(edge), "an edge joins two nodes, so a hyperedge cannot be read");
    read_graph_data(graph);
    for (const pugi::xml_node node : graph.children("node")) {
      if (node.child("graph")) throw source_.error(at(node), "a graph within a node is not read; ungroup it");
      reader_.describe(draft_.node(required(node, "id"), at(node)), data_of(node));
    }
    const std::string_view usual = graph.attribute("edgedefault").value();
    for (const pugi::xml_node edge : graph.children("edge"))
      read_edge(edge, usual.empty() ? Ways::Unsaid : usual == "directed" ? Ways::One : Ways::Both);
    reader_.tell_cost();
    return std::move(draft_).finish(options);
  }

 private:
  std::string_view from_offset(std::ptrdiff_t offset) const {
    return source_.text().substr(std::min(static_cast<std::size_t>(offset), source_.text().size()));
  }
  std::string_view at(pugi::xml_node node) const { return from_offset(node.offset_debug()); }

  std::string_view required(pugi::xml_node element, const char* name) const {
    if (!element.attribute(name)) throw source_.error(at(element), "this {} has no {}", element.name(), name);
    return element.attribute(name).value();
  }

  Attributes data_of(pugi::xml_node element) const {
    Attributes attributes;
    const auto add = [&](std::string_view key, pugi::xml_node holder) {
      const auto known = names_.find(key);
      const std::string_view name = known == names_.end() ? key : known->second;
      const std::string_view value = trimmed(holder.text().get());
      if (!value.empty()) attributes.push_back({name, value, at(holder)});
    };
    for (const pugi::xml_node data : element.children("data")) add(data.attribute("key").value(), data);
    for (const pugi::xml_node key : defaults_) {
      const char* const id = key.attribute("id").value();
      if (is_among(key.attribute("for").value(), {element.name(), "all"}) &&
          !element.find_child_by_attribute("data", "key", id))
        add(id, key.child("default"));
    }
    return attributes;
  }

  void read_graph_data(pugi::xml_node graph) {
    for (const auto& [name, value, place] : data_of(graph)) {
      if (name == "crs" && (value.ends_with(":4326") || holds(value, "longlat")))
        draft_.placing = Placing::Globe;
      if (name == "start") draft_.start_at(value, place);
      if (name == "goal") draft_.end_at(value, place);
    }
  }

  void read_edge(pugi::xml_node edge, Ways ways) {
    const NodeIndex from = draft_.known_node(required(edge, "source"), at(edge));
    const NodeIndex to = draft_.known_node(required(edge, "target"), at(edge));
    if (const pugi::xml_attribute directed = edge.attribute("directed"))
      ways = directed.as_bool() ? Ways::One : Ways::Both;
    const Attributes attributes = data_of(edge);
    const auto arc = static_cast<ArcIndex>(draft_.parts.arcs.size());
    reader_.join(from, to, ways, attributes, at(edge));
    const auto shape = std::ranges::find(attributes, "geometry", &Attribute::name);
    if (shape == attributes.end() || !shape->value.starts_with("LINESTRING")) return;
    std::vector<NodePlace> points;
    for (const std::string_view point : split(shape->value, ','))
      points.push_back(reader_.point(point, shape->at));
    if (points.size() < 3) return;
    // The line includes the edge's own ends, and in an undirected graph it may run backwards.
    const std::vector<NodePlace>& places = draft_.parts.places;
    if (from < places.size() && points.front() != places[from] && points.back() == places[from])
      std::ranges::reverse(points);
    draft_.parts.bends[arc].assign(points.begin() + 1, points.end() - 1);
  }

  const SourceText& source_;
  GraphDraft draft_;
  AttributeReader reader_;
  std::map<std::string_view, std::string_view> names_;  ///< Of the keys, by their ids.
  std::vector<pugi::xml_node> defaults_;                ///< The keys that have a default.
};

}  // namespace

std::optional<Interpretation> read_graphml(const Input& /*input*/, const SourceText& source,
                                           const ImportOptions& options) {
  const std::string_view start = trimmed(source.text().substr(0, 2000));
  if (!start.starts_with('<') || !holds(start, "<graphml")) return std::nullopt;
  return GraphmlFile(source).read(options);
}

}  // namespace starstep
