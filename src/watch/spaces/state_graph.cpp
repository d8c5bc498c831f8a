#include "watch/spaces/state_graph.hpp"

#include <map>

#include "base/text.hpp"
#include "io/json.hpp"

namespace starstep {
namespace {

Json json_of_state(const Data& data, Datum state) {
  switch (data.kind(state)) {
    case DatumKind::None:
      return {};
    case DatumKind::Truth:
      return data.is_true(state);
    case DatumKind::Number:
      return json_number(data.scalar(state));
    case DatumKind::Text:
      return data.text(state);
    case DatumKind::Sequence:
    case DatumKind::Set:
    case DatumKind::Mapping: {
      Json items = Json::array();
      for (const Datum item : data.items(state)) items.push_back(json_of_state(data, item));
      return items;
    }
    default:
      return data.shown(state);
  }
}

std::optional<Decimal> as_decimal(double value) {
  return value > -1e-9 && value <= 1e9 ? std::optional(Decimal::nearest(value)) : std::nullopt;
}

}  // namespace

std::string name_of_state(const Data& data, Datum state) {
  const std::string_view text = data.text(state);
  const bool is_plain = data.kind(state) == DatumKind::Text && !text.empty() && trimmed(text) == text &&
                        std::ranges::none_of(text, [](unsigned char byte) { return byte < ' '; });
  return is_plain ? std::string(text) : json_text(json_of_state(data, state));
}

NodeIndex StateGraph::add(Datum state) {
  const auto [node, is_new] = placement_.nodes.try_emplace(state, Node{placement_.states.size()});
  if (is_new) {
    std::string name = name_of_state(data_, state);
    // The number 1 and the string "1" are different states.
    while (parts_.names.find(name)) name += '\'';
    parts_.names.add(name);
    placement_.states.push_back(state);
  }
  return static_cast<NodeIndex>(node->second.id);
}

void StateGraph::join(Datum from, Datum to, double cost, bool both_ways) {
  parts_.arcs.push_back({add(from), add(to), as_decimal(cost).value_or(Decimal()), both_ways});
}

void StateGraph::set_h(Datum state, double h) {
  const auto node = placement_.nodes.find(state);
  if (node != placement_.nodes.end() && as_decimal(h))
    parts_.set_h(static_cast<NodeIndex>(node->second.id), as_decimal(h));
}

FoundMap StateGraph::finish(const Followed& search) && {
  for (const Datum state : search.states) add(state);
  for (const SeenEvent& event : search.events) {
    if (event.h && !parts_.h_of(add(search.states[event.state]))) set_h(search.states[event.state], *event.h);
  }
  // States that are points are drawn where they lie, with the first number across and the second down.
  for (const Datum state : placement_.states) {
    if (const auto pair = pair_in(data_, state); pair && std::abs((*pair)[0]) + std::abs((*pair)[1]) < 1e9)
      parts_.places.push_back({(*pair)[0], 0 - (*pair)[1]});
  }
  if (parts_.places.size() == placement_.states.size()) {
    parts_.placing = Placing::Sketch;
  } else {
    parts_.places.clear();
  }
  return {graph_document(std::move(parts_)), std::move(placement_)};
}

FoundMap graph_of_seen_moves(const Data& data, const Followed& search, Seen& seen) {
  std::map<std::pair<StateId, StateId>, std::pair<std::uint32_t, std::vector<double>>> joined;
  std::vector<SeenMove> edges;
  std::vector<SeenMove> all;
  std::ranges::merge(seen.moves, seen.dropped, std::back_inserter(all), {}, &SeenMove::step, &SeenMove::step);
  for (const SeenMove& move : all) {
    auto& [first_step, costs] =
        joined.try_emplace({move.from, move.to}, move.step, std::vector<double>()).first->second;
    if (std::ranges::any_of(costs, [&](double cost) { return is_same_cost(cost, move.cost); })) continue;
    // Parallel edges are all tried in one step.
    if (move.step != first_step) {
      seen.has_costs = seen.has_costs && seen.is_g_broken;
      continue;
    }
    costs.push_back(move.cost);
    edges.push_back(move);
  }
  StateGraph graph(data);
  for (const Datum state : search.states) graph.add(state);
  for (const SeenMove& edge : edges) graph.join(search.states[edge.from], search.states[edge.to], edge.cost);
  return std::move(graph).finish(search);
}

}  // namespace starstep
