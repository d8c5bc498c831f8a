#include "calls/graph_explainer.hpp"

#include "base/text.hpp"
#include "calls/writers.hpp"

namespace starstep {
namespace {

/// One part of a slot's value, with the node or the edge that it belongs to.
struct Instance {
  Datum value{};
  Datum node{};
  Datum end{};
};
using Instances = std::vector<Instance>;

std::vector<Datum> values_in(const Instances& instances) {
  std::vector<Datum> values;
  values.reserve(instances.size());
  for (const Instance& one : instances) values.push_back(one.value);
  return values;
}

class GraphExplainer {
 public:
  GraphExplainer(const Example& example, const Slots& slots) : example_(example), scope_(slots.scope) {
    const Placed& placed = example.placed;
    const std::vector<Datum>& states = placed.placement.states;
    nodes.insert(states.begin(), states.end());
    for (const Arc& arc : placed.document.graph->parts().arcs) {
      costs_[{states[arc.from], states[arc.to]}].push_back(arc.cost.value());
      if (arc.both_ways) costs_[{states[arc.to], states[arc.from]}].push_back(arc.cost.value());
    }
    for (const SeenEvent& event : example.search.events) {
      if (event.h && event.state != 0) seen_h.emplace(example.search.states[event.state], *event.h);
    }
    if (std::ranges::all_of(nodes, [&](Datum node) { return is_whole(node); })) {
      const auto [low, high] = std::ranges::minmax(nodes, {}, [&](Datum node) { return data_.scalar(node); });
      first_number = data_.scalar(low) == 0 ? 0 : 1;
      for (int number = *first_number; number <= std::min(data_.scalar(high), 1e5); ++number)
        order.push_back(data_.add_number(number));
    } else if (std::ranges::all_of(nodes, [&](Datum node) { return pair_in(data_, node).has_value(); })) {
      has_cells = true;
    } else if (!std::ranges::all_of(nodes, [&](Datum node) { return data_.kind(node) == DatumKind::Text; })) {
      throw Error(
          "its nodes are not names, whole numbers or pairs of numbers. Give it a graph with such nodes");
    }
    for (const Slot& slot : slots.all) {
      // A list of the nodes gives their order, and so does a dict that numbers them.
      for (const Instances& column :
           data_.kind(slot.value) != DatumKind::Set ? columns_of({{slot.value}}) : std::vector<Instances>()) {
        const std::vector<Datum> items = values_in(column);
        const bool is_numbering =
            data_.kind(slot.value) == DatumKind::Sequence ||
            std::ranges::any_of(columns_of({{slot.value}}), [&](const Instances& other) {
              return data_.number(other.front().value) == 0 &&
                     data_.number(other.back().value) == static_cast<double>(other.size() - 1);
            });
        if (order.empty() && is_numbering && lists_nodes(items)) order = items;
      }
    }
  }

  bool is_symmetric() const {
    return std::ranges::all_of(costs_, [&](const auto& edge) {
      const auto back = costs_.find({edge.first.second, edge.first.first});
      return back != costs_.end() && back->second.front() == edge.second.front();
    });
  }

  std::optional<Writer> whole(Datum value, Uses& uses) const {
    const std::vector<Instances> columns = columns_of({{value}});
    const DatumKind kind = data_.kind(value);
    const char* const tag = tag_of(kind);
    if (columns.empty() || columns[0].size() < 2) return std::nullopt;
    if (std::optional<Writer> edges = list_of_edges(columns, tag, uses)) return edges;
    const std::vector<Datum> keys = values_in(columns[0]);
    if (kind != DatumKind::Mapping && lists_nodes(keys) && (kind == DatumKind::Set || keys == order))
      return for_each_node(tag, {write_node});
    // Each item is of the node that is its key, that it names in a part, or that has its place in the order.
    std::vector<std::vector<Datum>> owners;
    for (const Instances& part : parts_of(columns[0])) owners.push_back(values_in(part));
    if (columns.size() > 1 && !first_number) owners.push_back(values_in(columns[1]));
    const auto is_of_nodes = [&](const std::vector<Datum>& own) {
      const auto known = std::ranges::count_if(own, [&](Datum one) { return nodes.contains(one); });
      return 2 * known >= std::max(std::ssize(own), std::ssize(nodes) - 1) &&
             std::set(own.begin(), own.end()).size() == own.size();
    };
    std::erase_if(owners, std::not_fn(is_of_nodes));
    if (kind == DatumKind::Sequence && keys.size() >= order.size() &&
        keys.size() <= order.size() + (first_number ? 2 : 0) && first_number != 1)
      owners.insert(owners.begin(), order)->resize(keys.size());
    for (const std::vector<Datum>& own : owners) {
      Uses tried = uses;
      std::vector<Writer> writers;
      for (Instances column : columns) {
        for (std::size_t i = 0; i < own.size(); ++i) column[i].node = own[i];
        std::erase_if(column, [&](const Instance& one) { return !nodes.contains(one.node); });
        if (std::optional<Writer> write = of_node(column, tried)) writers.push_back(std::move(*write));
      }
      if (writers.size() < columns.size()) continue;
      uses = tried;
      return for_each_node(tag, std::move(writers));
    }
    return std::nullopt;
  }

  std::set<Datum> nodes;
  bool has_cells = false;  ///< The nodes are pairs of numbers.
  std::map<Datum, double> seen_h;
  std::optional<int> first_number;
  std::vector<Datum> order;  ///< The nodes by their places in the program's lists.

 private:
  static const char* tag_of(DatumKind kind) {
    return kind == DatumKind::Mapping ? "m" : kind == DatumKind::Set ? "s" : nullptr;
  }
  bool is_whole(Datum value) const {
    return data_.number(value) >= 0 && data_.scalar(value) == std::floor(data_.scalar(value));
  }
  bool lists_nodes(const std::vector<Datum>& items) const {
    const std::set own(items.begin(), items.end());
    return own.size() == items.size() && std::ranges::includes(own, nodes);
  }
  bool names_node(Datum value) const {
    return (data_.kind(value) == DatumKind::Text && nodes.contains(value)) ||
           std::ranges::any_of(data_.items(value), [&](Datum item) { return names_node(item); });
  }

  /// The items of some collections, or the keys and then the values of some dicts. None counts as empty.
  std::vector<Instances> columns_of(const Instances& collections) const {
    std::vector<Instances> columns;
    for (const Instance& one : collections) {
      const DatumKind kind = data_.kind(one.value);
      const std::span<const Datum> items = data_.items(one.value);
      if (kind != DatumKind::None && kind != DatumKind::Sequence && kind != DatumKind::Set &&
          kind != DatumKind::Mapping)
        return {};
      const std::size_t width = kind == DatumKind::Mapping ? 2 : 1;
      if (items.empty()) continue;
      if (!columns.empty() && columns.size() != width) return {};
      columns.resize(width);
      for (std::size_t i = 0; i < items.size(); ++i)
        columns[i % width].push_back({items[i], one.node, one.end});
    }
    return columns;
  }

  /// The parts of tuples of one length, or the keys and the values of records with the same keys. Empty for
  /// others.
  std::vector<Instances> fields_of(const Instances& all) const {
    constexpr std::size_t kMostParts = 16;
    const Datum first = scope_.record_of(all.front().value);
    const DatumKind kind = data_.kind(first);
    const std::size_t width = data_.items(first).size();
    if (kind == DatumKind::Set || width > kMostParts) return {};
    std::vector<Instances> fields(width);
    for (const Instance& one : all) {
      const Datum own = scope_.record_of(one.value);
      if (data_.kind(own) != kind || data_.items(own).size() != width) return {};
      for (std::size_t i = 0; i < width; ++i) {
        if (kind != DatumKind::Sequence && i % 2 == 0 && data_.items(own)[i] != data_.items(first)[i])
          return {};
        fields[i].push_back({data_.items(own)[i], one.node, one.end});
      }
    }
    return fields;
  }

  /// The values themselves, and each of their fields.
  std::vector<Instances> parts_of(const Instances& all) const {
    std::vector<Instances> parts = fields_of(all);
    parts.insert(parts.begin(), all);
    return parts;
  }

  std::optional<Writer> as_constant(const Instances& all) const {
    const Datum first = all.front().value;
    const std::optional<Json> json = names_node(first) ? std::nullopt : json_of(data_, first);
    return json && std::ranges::count(all, first, &Instance::value) == std::ssize(all)
               ? std::optional(constant(*json))
               : std::nullopt;
  }

  std::optional<Writer> as_fields(const Instances& all, const auto& explain) const {
    const DatumKind kind = data_.kind(scope_.record_of(all.front().value));
    std::vector<Writer> writers;
    for (const Instances& field : fields_of(all)) {
      const bool is_key = kind != DatumKind::Sequence && writers.size() % 2 == 0;
      // Objects that hold one another are no plain data.
      if (kind == DatumKind::Record && data_.kind(field.front().value) == DatumKind::Reference)
        return std::nullopt;
      std::optional<Writer> write = is_key ? as_constant(field) : explain(field);
      if (!write) return std::nullopt;
      writers.push_back(std::move(*write));
    }
    if (writers.empty()) return std::nullopt;
    return together(kind == DatumKind::Sequence  ? "t"
                    : kind == DatumKind::Mapping ? "m"
                                                 : "o",
                    std::move(writers));
  }

  std::optional<Writer> of_edge(const Instances& all, Uses& uses) const {
    const auto holds = [&](const auto& test) { return std::ranges::all_of(all, test); };
    if (holds([](const Instance& one) { return one.value == one.end; })) return write_end;
    if (holds([](const Instance& one) { return one.value == one.node; })) return write_node;
    const bool is_spelled = data_.kind(all.front().value) == DatumKind::Text;
    const auto is_cost = [&](const Instance& one) {
      const std::optional<double> cost =
          is_spelled ? parse_double(data_.text(one.value)) : data_.number(one.value);
      return cost && std::ranges::any_of(costs_.at({one.node, one.end}),
                                         [&](double own) { return std::abs(own - *cost) < 1e-5; });
    };
    if (holds(is_cost)) {
      uses.costs = true;
      return is_spelled ? Writer([](const MapPart& part) { return Json(write_cost(part).dump()); })
                        : write_cost;
    }
    if (holds([&](const Instance& one) {
          return data_.number(one.value) &&
                 (!seen_h.contains(one.end) || seen_h.at(one.end) == data_.scalar(one.value));
        }) &&
        has_h()) {
      uses.h = true;
      return [](const MapPart& part) { return write_h({part.posed, part.edge->end}); };
    }
    if (std::optional<Writer> same = as_constant(all)) return same;
    return as_fields(all, [&](const Instances& field) { return of_edge(field, uses); });
  }

  bool has_h() const {
    return std::ranges::any_of(seen_h, [](const auto& one) { return one.second != 0; });
  }

  /// The writers of the columns, if each row is an edge and there is a row for each edge.
  std::optional<std::vector<Writer>> rows_as_edges(std::vector<Instances> columns, const Instances& from,
                                                   const Instances& to, bool may_be_once, Uses& uses) const {
    std::set<std::pair<Datum, Datum>> pairs;
    for (std::size_t row = 0; row < to.size(); ++row) {
      const Datum node = &from == &to ? to[row].node : from[row].value;
      if (!costs_.contains({node, to[row].value})) return std::nullopt;
      pairs.emplace(node, to[row].value);
      for (Instances& column : columns)
        std::tie(column[row].node, column[row].end) = std::pair(node, to[row].value);
    }
    Uses own = uses;
    own.edges = true;
    own.once = pairs.size() < costs_.size();
    const auto is_listed = [&](const auto& edge) {
      return pairs.contains(edge.first) || pairs.contains({edge.first.second, edge.first.first});
    };
    if (own.once && (!may_be_once || !std::ranges::all_of(costs_, is_listed))) return std::nullopt;
    std::vector<Writer> writers;
    for (const Instances& column : columns) {
      std::optional<Writer> write = of_edge(column, own);
      if (!write) return std::nullopt;
      writers.push_back(std::move(*write));
    }
    uses = own;
    return writers;
  }

  std::optional<Writer> list_of_edges(const std::vector<Instances>& columns, const char* tag,
                                      Uses& uses) const {
    const std::vector<Instances> parts = fields_of(columns[0]);
    for (const Instances& from : parts) {
      for (const Instances& to : parts) {
        if (auto writers = &from != &to ? rows_as_edges(columns, from, to, true, uses) : std::nullopt)
          return for_each_edge(tag, std::move(*writers), uses.once);
      }
    }
    return std::nullopt;
  }

  std::optional<Writer> own_edges(const Instances& all, Uses& uses) const {
    const std::vector<Instances> columns = columns_of(all);
    if (columns.empty()) return std::nullopt;
    const Datum longest =
        std::ranges::max(all, {}, [&](const Instance& one) { return data_.items(one.value).size(); }).value;
    for (const Instances& to : parts_of(columns[0])) {
      auto writers = rows_as_edges(columns, to, to, false, uses);
      if (!writers) continue;
      Writer edges = for_each_own_edge(tag_of(data_.kind(longest)), std::move(*writers));
      // The goal is never expanded, so what stands there shows nothing of what the search can take.
      const Datum goal = example_.search.states[example_.search.goal];
      if (std::ranges::none_of(
              all, [&](const Instance& one) { return one.value == Datum::None && one.node != goal; }))
        return edges;
      return [edges](const MapPart& part) {
        return part.posed.space->edges(part.node, Along::Out).size() > 0 ? edges(part) : Json();
      };
    }
    return std::nullopt;
  }

  /// A row with a number for each node is one of a matrix, or of a table of h for any goal.
  std::optional<Writer> row_of_matrix(const Instances& all, Uses& uses) const {
    const bool has_keys = data_.kind(all.front().value) == DatumKind::Mapping;
    Instances costs;
    Instances blanks;
    Instances diagonal;
    for (const Instance& row : all) {
      const std::span<const Datum> items = data_.items(row.value);
      const std::size_t width = has_keys ? items.size() / 2 : items.size();
      if (has_keys ? width + 1 < nodes.size() : order.empty() || width < order.size()) return std::nullopt;
      for (std::size_t i = 0; i < (has_keys ? width : order.size()); ++i) {
        const Instance cell{items[has_keys ? 2 * i + 1 : i], row.node, has_keys ? items[2 * i] : order[i]};
        if (!data_.items(cell.value).empty()) return std::nullopt;
        (cell.node == cell.end                    ? diagonal
         : costs_.contains({cell.node, cell.end}) ? costs
                                                  : blanks)
            .push_back(cell);
      }
    }
    Uses own = uses;
    const char* const tag = has_keys ? "m" : nullptr;
    const std::optional<Writer> cost = costs.empty() ? std::nullopt : of_edge(costs, own);
    const auto first_of = [&](const Instances& cells) {
      return cells.empty() ? Json(0) : json_of(data_, cells.front().value).value_or(Json());
    };
    if (cost && (blanks.empty() || as_constant(blanks))) {
      uses = own;
      uses.edges = uses.matrix = true;
      return matrix_row(tag, *cost, first_of(blanks), first_of(diagonal));
    }
    if (!std::ranges::all_of(blanks,
                             [&](const Instance& one) { return data_.number(one.value).has_value(); }))
      return std::nullopt;
    uses.h = uses.matrix = true;
    return [tag](const MapPart& part) {
      const Writer apart = [&](const MapPart& other) {
        return json_number(std::abs(part.posed.h(part.node) - part.posed.h(other.node)));
      };
      return for_each_node(
          tag, tag != nullptr ? std::vector<Writer>{write_node, apart} : std::vector{apart})(part);
    };
  }

  /// Nodes that stand on a line, each as far from the goal as its h, have that h by any measure of distance.
  /// A measure in other units, such as kilometers for degrees, gets them closer together.
  std::optional<Writer> as_place(const Instances& all, Uses& uses) const {
    std::map<Datum, std::array<double, 2>> places;
    for (const Instance& one : all) {
      const auto place = pair_in(data_, one.value);
      if (!place) return std::nullopt;
      places[one.node] = *place;
    }
    if (has_cells) return std::nullopt;
    const Followed& search = example_.search;
    const auto goal = search.goal != kNoState ? places.find(search.states[search.goal]) : places.end();
    double ratio = 1;
    for (const auto& [node, h] : seen_h) {
      if (goal == places.end() || !places.contains(node) || places[node] == goal->second) continue;
      ratio = std::max(ratio,
                       h / std::hypot(places[node][0] - goal->second[0], places[node][1] - goal->second[1]));
    }
    constexpr double kOtherUnit = 50;
    const double scale = ratio > kOtherUnit ? 1 / (2 * ratio) : 1;
    uses.places = true;
    return [scale](const MapPart& part) {
      const std::optional<NodePlace> own =
          part.posed.map.graph->has_places() ? part.posed.map.graph->place({part.node}) : std::nullopt;
      const NodePlace place = own.value_or(NodePlace{scale * part.posed.h(part.node), 0});
      return tagged("t", Json::array({json_number(place.x), json_number(place.y)}));
    };
  }

  std::optional<Writer> of_node(const Instances& all, Uses& uses) const {
    const auto holds = [&](const auto& test) { return std::ranges::all_of(all, test); };
    if (all.empty()) return std::nullopt;
    if (holds([](const Instance& one) { return one.value == one.node; })) return write_node;
    if (holds([&](const Instance& one) {
          return data_.number(one.value) ==
                 static_cast<double>(std::ranges::find(order, one.node) - order.begin());
        }))
      return [](const MapPart& part) {
        return Json(std::ranges::find(part.posed.order, part.node) - part.posed.order.begin());
      };
    const bool are_numbers = holds(
        [&](const Instance& one) { return data_.number(one.value) >= 0 && data_.scalar(one.value) < 1e9; });
    const bool is_seen_h =
        has_h() && holds([&](const Instance& one) {
          return !seen_h.contains(one.node) || seen_h.at(one.node) == data_.number(one.value);
        });
    if (std::optional<Writer> same = is_seen_h ? std::nullopt : as_constant(all)) return same;
    // A table that the search has yet to fill in may have its start's entry already.
    const Datum start = example_.search.states.front();
    Instances others = all;
    std::erase_if(others, [&](const Instance& one) { return one.node == start; });
    const auto own = std::ranges::find(all, start, &Instance::node);
    if (const auto blank =
            others.size() > 2 && own != all.end() && !is_seen_h ? as_constant(others) : std::nullopt) {
      if (const std::optional<Writer> first = own->value == start ? write_node : as_constant({*own}))
        return [=](const MapPart& part) {
          return (part.posed.space->node(part.node) == part.posed.map.start() ? *first : *blank)(part);
        };
    }
    if (are_numbers) {
      uses.h = true;
      return write_h;
    }
    for (const auto explain :
         {&GraphExplainer::own_edges, &GraphExplainer::as_place, &GraphExplainer::row_of_matrix}) {
      if (std::optional<Writer> write = (this->*explain)(all, uses)) return write;
    }
    return as_fields(all, [&](const Instances& field) { return of_node(field, uses); });
  }

  const Example& example_;
  const Scope& scope_;
  Data& data_ = example_.tape.data;
  std::map<std::pair<Datum, Datum>, std::vector<double>> costs_;
};

}  // namespace

ExplainedGraph explained_graph(const Example& example, const Slots& slots) {
  const auto own = std::make_shared<const GraphExplainer>(example, slots);
  return {own->has_cells, own->is_symmetric(),
          own->seen_h,    own->first_number,
          own->order,     [own](Datum value, Uses& uses) { return own->whole(value, uses); }};
}

}  // namespace starstep
