#include "calls/writers.hpp"

#include "base/text.hpp"

namespace starstep {
namespace {

Json collection(const char* tag, Json items) {
  return tag != nullptr ? tagged(tag, std::move(items)) : items;
}

void write_all(const std::vector<Writer>& writers, const MapPart& part, Json& items) {
  for (const Writer& write : writers) items.push_back(write(part));
}

Json cells_by_key(const LayerShape& shape, const CellWriter& cell, const PosedMap& posed) {
  const bool has_values = shape.kind == LayerForm::Kind::Keyed;
  Json items = Json::array();
  for (CellIndex index = 0; index < posed.map.grid.size(); ++index) {
    std::optional<Json> value = cell(posed, posed.map.grid.cell(index));
    if (!value) continue;
    items.push_back(posed.state(posed.map.grid.cell(index)));
    if (has_values || shape.is_dict) items.push_back(std::move(*value));
  }
  return collection(has_values || shape.is_dict ? "m" : nullptr, std::move(items));
}

Json cells_in_rows(const LayerShape& shape, const CellWriter& cell, const PosedMap& posed) {
  using enum LayerForm::Kind;
  const auto [first, second] = posed.sides();
  const auto joined = [](const Json& texts, std::string_view separator) {
    std::string all;
    for (const Json& text : texts) (all += all.empty() ? "" : separator) += text.get<std::string>();
    return Json(all);
  };
  Json rows = Json::array();
  for (int row = 0; row < (shape.row_first ? first : second); ++row) {
    Json own = Json::array();
    for (int column = 0; column < (shape.row_first ? second : first); ++column) {
      const Cell at = shape.row_first ? posed.cell(row, column) : posed.cell(column, row);
      (shape.kind == Flat ? rows : own).push_back(cell(posed, at).value_or(Json()));
    }
    if (shape.is_dict) rows.push_back(row);
    if (shape.kind != Flat) rows.push_back(shape.rows_are_texts ? joined(own, "") : std::move(own));
  }
  if (shape.kind != Rows && shape.rows_are_texts) return joined(rows, shape.kind == Lines ? "\n" : "");
  return collection(shape.is_dict ? "m" : nullptr, std::move(rows));
}

}  // namespace

std::string CellValues::in_words() const {
  std::vector<std::string> parts;
  const auto add = [&](const Json& value, const std::string& meaning) {
    parts.push_back(fmt::format("{} for {}",
                                value.is_boolean() ? value == true ? "True" : "False"
                                : value.is_null()  ? "None"
                                                   : json_text(value),
                                meaning));
  };
  if (by_weight.size() > 2 || !by_weight.contains(kWall)) parts.emplace_back("each cell's cost");
  if (parts.empty()) add(by_weight.rbegin()->second, "floor");
  for (const Json& value : other_floor) add(value, "floor at the same cost");
  if (by_weight.contains(kWall)) add(by_weight.at(kWall), "a wall");
  if (start) add(*start, "the start");
  if (goal) add(*goal, "the goal");
  return listed(parts);
}

CellWriter cell_writer(CellValues values) {
  return [values = std::move(values)](const PosedMap& posed, Cell cell) -> std::optional<Json> {
    if (values.start && cell == posed.map.endpoints.start) return values.start;
    if (values.goal && cell == posed.map.endpoints.goal) return values.goal;
    const auto own = values.by_weight.find(posed.map.grid.weight(cell));
    return own != values.by_weight.end() ? std::optional(own->second) : std::nullopt;
  };
}

Writer layer_writer(LayerShape shape, CellWriter cell) {
  return [shape, cell = std::move(cell)](const MapPart& part) {
    return (shape.kind >= LayerForm::Kind::Keyed ? cells_by_key : cells_in_rows)(shape, cell, part.posed);
  };
}

std::vector<Writer> size_writers(bool is_graph) {
  std::vector<Writer> writers;
  for (const int more : {0, -1}) {
    for (const std::size_t axis : {0, 1}) {
      writers.emplace_back([=](const MapPart& part) {
        const PosedMap& posed = part.posed;
        return Json(!is_graph ? posed.sides()[axis] + more
                              : static_cast<int>(posed.order.size()) + (axis == 0 ? more : 1));
      });
    }
  }
  if (is_graph) writers.pop_back();
  return writers;
}

Json write_node(const MapPart& part) { return part.posed.state_at(part.node); }
Json write_h(const MapPart& part) { return json_number(part.posed.h(part.node)); }
Json write_end(const MapPart& part) { return part.posed.state_at(part.edge->end); }
Json write_cost(const MapPart& part) { return json_number(part.posed.space->value(part.edge->cost)); }

Writer for_each_node(const char* tag, std::vector<Writer> writers) {
  return [tag, writers = std::move(writers)](const MapPart& part) {
    Json items = Json::array();
    for (const NodeIndex node : part.posed.order) write_all(writers, {part.posed, node}, items);
    return collection(tag, std::move(items));
  };
}

Writer for_each_own_edge(const char* tag, std::vector<Writer> writers) {
  return [tag, writers = std::move(writers)](const MapPart& part) {
    Json items = Json::array();
    for (const Edge& edge : part.posed.space->edges(part.node, Along::Out))
      write_all(writers, {part.posed, part.node, &edge}, items);
    return collection(tag, std::move(items));
  };
}

Writer for_each_edge(const char* tag, std::vector<Writer> writers, bool once) {
  return [tag, once, writers = std::move(writers)](const MapPart& part) {
    Json items = Json::array();
    for (const NodeIndex node : part.posed.order) {
      for (const Edge& edge : part.posed.space->edges(node, Along::Out)) {
        if (!once || node <= edge.end) write_all(writers, {part.posed, node, &edge}, items);
      }
    }
    return collection(tag, std::move(items));
  };
}

Writer matrix_row(const char* tag, const Writer& cost, const Json& blank, const Json& diagonal) {
  return [=](const MapPart& part) {
    std::vector<Json> row(part.posed.order.size(), blank);
    row[part.node] = diagonal;
    for (const Edge& edge : part.posed.space->edges(part.node, Along::Out))
      row[edge.end] = cost({part.posed, part.node, &edge});
    Json items = Json::array();
    for (const NodeIndex node : part.posed.order) {
      if (tag != nullptr) items.push_back(part.posed.state({node}));
      items.push_back(std::move(row[node]));
    }
    return collection(tag, std::move(items));
  };
}

Writer together(const char* tag, std::vector<Writer> parts) {
  return [tag, parts = std::move(parts)](const MapPart& part) {
    Json items = Json::array();
    write_all(parts, part, items);
    return tagged(tag, std::move(items));
  };
}

Json write_problem(const MapPart& part) {
  const auto action = [](const MapPart& of) {
    const Graph& graph = *of.posed.map.graph;
    return Json(fmt::format("{}{}{}", graph.name({of.node}), kActionSign, graph.name({of.edge->end})));
  };
  const auto in_list = [](std::vector<Writer> parts) {
    return [write = together("t", std::move(parts))](const MapPart& of) { return Json(write(of)["t"]); };
  };
  const PosedMap& posed = part.posed;
  const Writer edges = for_each_own_edge(nullptr, {in_list({action, write_end, write_cost})});
  return tagged("p", Json::array({posed.state(posed.map.start()), posed.state(posed.map.goal()),
                                  for_each_node(nullptr, {in_list({write_node, edges})})(part),
                                  table_of_estimates(posed)}));
}

}  // namespace starstep
