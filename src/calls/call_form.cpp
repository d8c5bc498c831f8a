#include "calls/call_form.hpp"

#include "base/text.hpp"
#include "search/problem.hpp"

namespace starstep {

PosedMap::PosedMap(const TestMap& given, const CallForm& form)
    : map(given), frame(form.frame), space(map.graph), is_numbered_(form.framing.first_number.has_value()) {
  if (form.lists_moves)
    space = make_grid_space(map.grid, {{Diagonals::Never, {Decimal::whole(1), Decimal::whole(1)}}});
  for (NodeIndex node = 0; space && node < (map.graph ? map.graph->size() : map.grid.size()); ++node) {
    if (map.graph || map.grid.weight(node) != kWall) order.push_back(node);
  }
  if (is_numbered_) std::ranges::sort(order, {}, [&](NodeIndex node) { return map.graph->name_rank(node); });
}

double PosedMap::h(NodeIndex node) const {
  if (map.graph) return map.graph->parts().h_of(node).value_or(Decimal()).value();
  const Cell way = map.grid.cell(node) - map.endpoints.goal;
  return std::abs(way.x) + std::abs(way.y);
}

Json PosedMap::state(Node node) const {
  if (map.graph) return is_numbered_ ? Json(*parse_int(map.graph->name(node))) : Json(map.graph->name(node));
  const std::array<double, 2> numbers = frame.numbers_of(cell_of(node));
  return tagged("t", Json::array({json_number(numbers[0]), json_number(numbers[1])}));
}

std::array<int, 2> PosedMap::sides() const {
  const Cell size = cell(map.grid.width(), map.grid.height());
  return {size.x, size.y};
}

void CallForm::add(Slots& slots, Slot& slot, Writer write) {
  slots.take(slot);
  variables.insert(slot.name.substr(0, slot.name.find_first_of(".[")));
  patches.push_back({slot.place, std::move(write)});
}

void CallForm::add_map(Slots& slots, Slot& slot, Writer write, const std::string& how) {
  add(slots, slot, std::move(write));
  is_map_passed = is_map_passed || slot.reach != Reach::Global;
  constructs = constructs || slot.reach == Reach::OfConstructor;
  if (!std::exchange(has_map_, true))
    words.insert(words.begin(),
                 fmt::format("the {} in `{}` {}", is_graph || lists_moves ? "graph" : "map", slot.name, how));
}

void CallForm::doubt(const Slot& slot, const Data& data, const PosedMap& example,
                     std::span<const Writer> numbers) {
  const std::optional<double> value = data.number(slot.value);
  SizeDoubt own{{slot.place}};
  for (const Writer& number : numbers) {
    if (value && number({example}) == *value) own.readings.push_back(number);
  }
  if (own.readings.empty()) return;
  // A constructor's `rows` and the field that keeps it are one doubt, and the two items of a `size` are two.
  const Json& last = slot.place.back();
  const std::string word = fmt::format("{} {} {}", slot.word, *value,
                                       slot.place.size() > 1 && last.is_number() ? last.dump() : "");
  const auto [known, is_new] = doubts_by_word_.try_emplace(word, sizes.size());
  is_new ? sizes.push_back(std::move(own)) : sizes[known->second].places.push_back(slot.place);
}

Json CallForm::request_for(const TestMap& map) const {
  const PosedMap own = posed(map);
  Json request{{"patches", Json::array()}, {"estimates", Json::object()}, {"constructs", constructs}};
  for (const Patch& patch : patches)
    request["patches"].push_back(Json::array({patch.place, patch.write({own})}));
  if (!estimator.empty()) request["estimates"][estimator] = table_of_estimates(own);
  return request;
}

Writer constant(Json value) {
  return [value = std::move(value)](const MapPart& /*part*/) { return value; };
}

Writer end_writer(bool is_goal) {
  return [is_goal](const MapPart& part) {
    return part.posed.state(is_goal ? part.posed.map.goal() : part.posed.map.start());
  };
}

Json table_of_estimates(const PosedMap& posed) {
  Json parts = Json::array();
  for (const NodeIndex node : posed.order) {
    parts.push_back(posed.state_at(node));
    parts.push_back(json_number(posed.h(node)));
  }
  return tagged("h", std::move(parts));
}

}  // namespace starstep
