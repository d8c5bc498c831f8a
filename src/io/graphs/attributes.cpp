#include "io/graphs/attributes.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "io/scanning.hpp"

namespace starstep {

const AttributeReader::Meaning& AttributeReader::meaning_of(std::string_view name) {
  const auto known = meanings_.find(name);
  if (known != meanings_.end()) return known->second;
  return meanings_.emplace(name, Meaning{field_named(name), cost_rank(name)}).first->second;
}

const Attribute* AttributeReader::find(const Attributes& attributes, GraphField field) {
  const auto found =
      std::ranges::find(attributes, field, [&](const Attribute& one) { return meaning_of(one.name).field; });
  return found == attributes.end() ? nullptr : &*found;
}

NodePlace AttributeReader::point(std::string_view text, std::string_view at) const {
  constexpr std::string_view kInNumber = "0123456789+-.eE";
  std::array<double, 2> numbers{};
  for (double& number : numbers) {
    text.remove_prefix(std::min(text.find_first_of(kInNumber.substr(0, 13)), text.size()));
    const std::string_view digits = text.substr(0, text.find_first_not_of(kInNumber));
    const std::optional<double> parsed = parse_double(digits);
    if (!parsed) throw source_->error(at, "expected a place, which is two numbers");
    number = *parsed;
    text.remove_prefix(digits.size());
  }
  return checked_place(*source_, numbers[0], numbers[1], at);
}

void AttributeReader::describe(NodeIndex node, const Attributes& attributes) {
  using enum GraphField;
  if (node % 4096 == 0) source_->check();
  if (const Attribute* const h = find(attributes, H))
    draft_->estimate(draft_->parts.names[node], h->value, h->at);
  for (const auto& [across, up] : {std::pair(X, Y), std::pair(Longitude, Latitude)}) {
    const Attribute* const x = find(attributes, across);
    const Attribute* const y = find(attributes, up);
    if (x == nullptr || y == nullptr) continue;
    if (across == Longitude) draft_->placing = Placing::Globe;
    return draft_->place(node, x->value, y->value, x->at);
  }
  // A "location" may as well be a town's name.
  const Attribute* const place = find(attributes, Place);
  if (place != nullptr) failure_of([&] { draft_->place(node, point(place->value, place->at)); });
}

void AttributeReader::join(NodeIndex from, NodeIndex to, Ways ways, const Attributes& attributes,
                           std::string_view at) {
  const Attribute* cost = nullptr;
  for (const Attribute& attribute : attributes) {
    const Meaning& meaning = meaning_of(attribute.name);
    if (meaning.field == GraphField::EdgeCost &&
        (cost == nullptr || meaning.cost_rank < meaning_of(cost->name).cost_rank))
      cost = &attribute;
    if (ways == Ways::Unsaid && meaning.field >= GraphField::OneWay) {
      if (const std::optional<bool> two_way = says_two_way(meaning.field, attribute.value))
        ways = *two_way ? Ways::Both : Ways::One;
    }
  }
  // D3 calls it the value.
  const auto value = std::ranges::find(attributes, "value", &Attribute::name);
  if (cost == nullptr && value != attributes.end() && parse_double(value->value)) cost = &*value;
  if (cost != nullptr && cost_.empty()) cost_ = cost->name;
  if (cost != nullptr && cost->name != cost_) {
    throw source_->error(cost->at, "this edge's cost is its {}, but that of the edges before it is their {}",
                         in_quotes(cost->name), in_quotes(cost_));
  }
  for (const Attribute& other : attributes) {
    const GraphField field = meaning_of(other.name).field;
    const bool is_rival =
        cost == nullptr ? field == GraphField::None && other.name != "key" : field == GraphField::EdgeCost;
    if (rival_.empty() && is_rival && &other != cost && parse_double(other.value)) rival_ = other.name;
  }
  if (cost == nullptr) return draft_->join_at_unit_cost(from, to, ways, at);
  draft_->join(from, to, draft_->number(cost->value, cost->at, "cost"), ways, at);
}

void AttributeReader::tell_cost() {
  if (cost_ == "value") draft_->guesses.emplace_back("an edge's \"value\" is read as its cost");
  if (rival_.empty()) return;
  draft_->guesses.emplace_back(
      cost_.empty()
          ? fmt::format("the edges' {} is not read as their cost, which is named weight, cost or length",
                        in_quotes(rival_))
          : fmt::format("an edge's cost is its {}, and not its {}", in_quotes(cost_), in_quotes(rival_)));
}

}  // namespace starstep
