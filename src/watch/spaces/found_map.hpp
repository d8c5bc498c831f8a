// A map that explains a search, in the terms of a document.
#pragma once

#include <variant>

#include "document/document.hpp"
#include "watch/spaces/map_form.hpp"
#include "watch/spaces/placement.hpp"

namespace starstep {

struct FoundMap {
  /// It has the map, the rules of movement and the coordinates. Its ends and its check are not set.
  Document document{};
  Placement placement{};
  /// It has neither form if the map is only what was seen.
  std::variant<std::monostate, GridForm, GraphForm> form{};

  bool is_given = false;  ///< starstep gave the program this map, so it has no form and is yet whole.

  bool is_partial() const { return !is_given && std::holds_alternative<std::monostate>(form); }
};

/// Only so many maps that explain a search equally well are compared.
inline constexpr std::size_t kMostRivalMaps = 4;

}  // namespace starstep
