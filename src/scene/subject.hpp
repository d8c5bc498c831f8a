// What a picture of the map is to show.
#pragma once

#include "analysis/moment.hpp"
#include "io/document.hpp"

namespace starstep {

enum class ColorBy { State, G, H, F, Order };

struct Look {
  ColorBy color_by = ColorBy::State;
  bool numbers = true;
  bool tree = false;  ///< Lines to every parent, in the place of numbers and arrows.

  bool operator==(const Look&) const = default;
};

struct Subject {
  const Document* document = nullptr;
  const Moment* moment = nullptr;  ///< Null shows the bare map. Its grid has the document's size.
  Look look{};
  std::optional<Cell> hovered{};
  std::optional<Cell> selected{};
  std::span<const Cell> chain{};   ///< The chain of parents of the hovered or selected cell.
  std::optional<double> walker{};  ///< How far along the path its marker is, from 0 to 1.

  const Grid& grid() const { return document->grid; }
};

}  // namespace starstep
