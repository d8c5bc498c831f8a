#include "analysis/routes.hpp"

#include <algorithm>
#include <cctype>

#include "record/view.hpp"

namespace starstep {
namespace {

/// A bare hyphen is clear only if each name is one word. The names of a large space are not looked through.
std::string_view separator_for(const Space& space, const Names& names) {
  constexpr NodeIndex kMostLookedAt = 1000;
  const auto is_of_word = [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '_' || byte > 127;
  };
  bool are_words = !names.has_cells() && space.size() <= kMostLookedAt;
  for (NodeIndex node = 0; are_words && node < space.size(); ++node)
    are_words = std::ranges::all_of(names.name(space.node(node)), is_of_word);
  return are_words ? "-" : " – ";
}

}  // namespace

Route route_of_push(const Record& record, PushId id, std::size_t most) {
  Route route;
  for (; id != kNoPush && route.size() < most; id = record.parent_push(id)) route.push_back(record.node(id));
  std::ranges::reverse(route);
  return route;
}

RouteWriter::RouteWriter(const Record& record, const Names& names)
    : record_(record), names_(names), separator_(separator_for(record.space(), names)) {}

std::string RouteWriter::operator()(PushId id, std::size_t most_nodes) const {
  const Route route = route_of_push(record_, id, kLongestChain);
  if (route.size() < kLongestChain) return (*this)(route, most_nodes);
  // The route's beginning is too far back to be looked up.
  return "…" + std::string(separator_) + (*this)(std::span(route).last(most_nodes / 2), most_nodes);
}

std::string RouteWriter::operator()(std::span<const Node> route, std::size_t most_nodes) const {
  const std::size_t head = std::max<std::size_t>(most_nodes / 3, 1);
  std::string text;
  for (std::size_t at = 0; at < route.size(); ++at) {
    if (at > 0) text += separator_;
    const bool is_gap = at == head && route.size() > most_nodes;
    text += is_gap ? "…" : names_.name(route[at]);
    if (is_gap) at = route.size() - (most_nodes - head);
  }
  return text;
}

}  // namespace starstep
