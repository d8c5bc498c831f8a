// Finds each slot that holds the example's graph, its h, its ends or its size. A value is explained from its
// parts up: each part is a node, a cost, an h or a constant, or has one item for each node or each edge.
#include "base/text.hpp"
#include "calls/forms.hpp"
#include "calls/writers.hpp"
#include "watch/lines/h_table.hpp"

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

/// What the parts of one value have turned out to be.
struct Uses {
  bool edges = false;
  bool costs = false;
  bool h = false;
  bool places = false;
  bool matrix = false;
  bool once = false;  ///< Each edge is written in only one of its directions.
};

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

  /// The writer of a whole value that has something for each node or each edge.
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
      const Writer edges = for_each_own_edge(tag_of(data_.kind(longest)), std::move(*writers));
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

/// The name of the function that gave the search its values of h.
std::string function_of_h(const Example& example, const std::map<Datum, double>& seen_h) {
  const Tape& tape = example.tape;
  std::map<SiteId, std::set<double>> returned;
  for (Tick tick = example.search.begin; tick < std::min<std::size_t>(example.search.end, tape.beats.size());
       ++tick) {
    const Beat beat = tape.beats[tick];
    if (tape.sites[beat.site].role == SiteRole::Return && tape.data.number(beat.value))
      returned[tape.enclosing(beat.site, SiteRole::Function)].insert(tape.data.scalar(beat.value));
  }
  for (const auto& [function, numbers] : returned) {
    const auto is_returned = [&, &own = numbers](const auto& one) { return own.contains(one.second); };
    if (tape.sites[function].name != "<lambda>" && std::ranges::all_of(seen_h, is_returned))
      return tape.sites[function].name;
  }
  // A function with no parameter may return the whole table, which its source then has.
  for (const Site& site : tape.sites) {
    if (site.role != SiteRole::Function || site.parent == kNoSite || !site.text.empty()) continue;
    const std::string source = tape.source_of(site);
    const auto is_written = [&](const auto& one) {
      return lines::line_of_entry({{"", source}}, {std::string(tape.data.text(one.first)), one.second}, {})
          .has_value();
    };
    if (std::ranges::all_of(seen_h, is_written)) return site.name;
  }
  return "";
}

/// The patch of a dict that has this object for this node, if there is one.
const Patch* table_with(const CallForm& form, const Slots& slots, const Data& data, Datum node,
                        Datum object) {
  for (const Slot& slot : slots.all) {
    const std::span<const Datum> items = data.items(slot.value);
    const auto patch = std::ranges::find(form.patches, slot.place, &Patch::place);
    if (patch != form.patches.end() && !std::ranges::search(items, std::array{node, object}).empty())
      return &*patch;
  }
  return nullptr;
}

/// Puts an end into each slot that holds just that, alone or as the one entry of a set or a dict. A number
/// may be equal by chance, so only one slot of each reach is taken for it.
bool add_end_of_graph(CallForm& form, Slots& slots, const Data& data, Datum end, bool is_goal) {
  const Meaning own = is_goal ? Meaning::Goal : Meaning::Start;
  const auto is_named = [&](const Slot& slot) { return slot.value == end && meaning_of(slot.word) == own; };
  const bool has_name = std::ranges::any_of(slots.all, is_named);
  const bool is_number = data.kind(end) == DatumKind::Number;
  std::string first;
  slots.for_each_free([&](Slot& slot) {
    const std::span<const Datum> items = data.items(slot.value);
    const DatumKind kind = data.kind(slot.value);
    if (slot.value == end) {
      if (is_number && (has_name ? !is_named(slot) : !first.empty() || slot.place.size() > 2)) return;
      form.add(slots, slot, end_writer(is_goal));
    } else if (const Patch* const table =
                   kind == DatumKind::Reference ? table_with(form, slots, data, end, slot.value) : nullptr) {
      form.add(slots, slot, together("a", {constant(table->place), end_writer(is_goal)}));
    } else if (kind == DatumKind::Set && items.size() == 1 && items[0] == end) {
      form.add(slots, slot, together("s", {end_writer(is_goal)}));
    } else if (kind == DatumKind::Mapping && items.size() == 2 && items[0] == end &&
               json_of(data, items[1])) {
      form.add(slots, slot,
               together("m", {end_writer(is_goal),
                              items[1] == end ? end_writer(is_goal) : constant(*json_of(data, items[1]))}));
    } else {
      return;
    }
    if (first.empty()) first = slot.name;
  });
  if (!first.empty()) form.words.push_back(fmt::format("the {} in `{}`", is_goal ? "goal" : "start", first));
  return !first.empty();
}

/// A graph whose nodes are points gets the cells of a grid for its nodes, so that a distance between them is
/// a fair h.
CallForm with_cells_as_nodes(CallForm form, Slots& slots, const Data& data, const GraphExplainer& explainer,
                             std::pair<Datum, Datum> ends, const Uses& uses) {
  const std::array<double, 2> goal = *pair_in(data, ends.second);
  const auto is_distance = [&](const auto& seen) {
    const std::array<double, 2> own = *pair_in(data, seen.first);
    return seen.second <= 1.001 * (std::abs(own[0] - goal[0]) + std::abs(own[1] - goal[1]));
  };
  if (uses.matrix || (!uses.h && !std::ranges::all_of(explainer.seen_h, is_distance) && uses.costs))
    throw Error(
        "its nodes are points, and its h is in another unit than theirs. Give it a graph of names, with a "
        "table of h");
  if (!add_end_of_graph(form, slots, data, ends.first, false) ||
      !add_end_of_graph(form, slots, data, ends.second, true))
    throw Error("its start or its goal is in no argument or global. Pass both to it");
  if (uses.costs && !uses.once) form.framing.weights = {kFloor, 2 * kFloor, 5 * kFloor};
  return form;
}

void note_names(const Data& data, Datum value, std::set<std::string>& names) {
  if (data.kind(value) == DatumKind::Text) names.emplace(data.text(value));
  for (const Datum item : data.items(value)) note_names(data, item, names);
}

}  // namespace

std::vector<CallForm> forms_of_graph(const Example& example, const Slots& given) {
  const auto* const found = std::get_if<GraphForm>(&example.placed.form);
  if (found == nullptr) return {};
  const Followed& search = example.search;
  const Data& data = example.tape.data;
  const Graph& graph = *example.placed.document.graph;
  if (!search.state_fields.empty() && !json_of(data, found->holding.value) &&
      found->list.starts_with("item."))
    throw Error(
        "its graph is made of objects that hold one another, and starstep makes only plain data. Give it a "
        "function that takes a dict of edges, a dict of h, the start and the goal, makes the objects and "
        "searches, and call that");
  if (search.goal == kNoState) throw Error("its example does not show a goal. Have the search end at one");
  Slots slots = given;
  const GraphExplainer explainer(example, given);
  CallForm form;
  form.is_graph = !explainer.has_cells;
  form.lists_moves = explainer.has_cells;
  Framing& framing = form.framing;
  Uses all;
  slots.for_each_free([&](Slot& slot) {
    Uses uses;
    const std::optional<Writer> write = explainer.whole(slot.value, uses);
    if (!write) return;
    uses.edges ? form.add_map(slots, slot, *write,
                              uses.matrix ? "as a matrix"
                              : data.kind(slot.value) == DatumKind::Mapping && !uses.once
                                  ? "as each node's neighbors"
                                  : "as a list")
               : form.add(slots, slot, *write);
    if ((uses.h || uses.places) && !all.h && !all.places)
      form.words.push_back(fmt::format("{} in `{}`", uses.h ? "h" : "the nodes' places", slot.name));
    all = {all.edges || uses.edges,   all.costs || uses.costs,   all.h || uses.h,
           all.places || uses.places, all.matrix || uses.matrix, all.once || uses.once};
  });
  if (!all.edges) return {};
  const bool uses_h = std::ranges::any_of(explainer.seen_h, [](const auto& one) { return one.second != 0; });
  const Datum start = search.states.front();
  const Datum goal = search.states[search.goal];
  if (explainer.has_cells)
    return {with_cells_as_nodes(std::move(form), slots, data, explainer, {start, goal}, all)};
  if (uses_h && !all.h && !all.places) {
    form.estimator = function_of_h(example, explainer.seen_h);
    if (form.estimator.empty())
      throw Error(
          "its values of h are in no argument, global or function of their own, so it cannot be given "
          "others. Pass them in a dict");
    form.words.push_back(fmt::format("a table in the place of `{}()`", form.estimator));
  }
  form.has_estimates = uses_h && !found->places;
  framing.first_number = explainer.first_number;
  framing.is_matrix = all.matrix;
  framing.is_two_way = explainer.is_symmetric();
  framing.pricing = found->places ? Pricing::ByDistance : all.costs ? Pricing::Any : Pricing::Same;
  framing.only_cost = graph.parts().arcs.front().cost;
  // A list of another length than its example's is what a program with a constant for that breaks on.
  const int count = static_cast<int>(std::max<std::size_t>(explainer.order.size(), graph.size()));
  if ((explainer.first_number || all.matrix) && count >= 4) framing.size = Cell{count, 0};

  const auto name_of_end = [&](Datum end) { return graph.name(example.placed.placement.nodes.at(end)); };
  if (!add_end_of_graph(form, slots, data, start, false)) framing.start_name = name_of_end(start);
  if (!add_end_of_graph(form, slots, data, goal, true)) {
    framing.ends_at_last = explainer.first_number && goal == explainer.order.back();
    framing.goal_name = framing.ends_at_last ? "" : name_of_end(goal);
  }
  GraphPuzzle sized{{}, {Node{0}, {Node{0}}}};
  for (int node = 0; node < count; ++node) sized.parts.names.add(std::to_string(node));
  const TestMap of_size(sized);
  const PosedMap posed = form.posed(of_size);
  slots.for_each_free([&](const Slot& slot) {
    form.doubt(slot, data, posed, size_writers(true));
    if (!explainer.first_number && slot.end == static_cast<std::size_t>(&slot - slots.all.data()) + 1)
      note_names(data, slot.value, framing.names_in_use);
  });
  if (!form.sizes.empty() && count >= 4) framing.size = Cell{count, 0};
  return {std::move(form)};
}

}  // namespace starstep
