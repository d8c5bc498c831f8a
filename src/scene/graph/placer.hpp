// Chooses a place for each label, so that it covers no node and no other label, and few lines.
#pragma once

#include <span>

#include "scene/shapes.hpp"

namespace starstep {

inline constexpr std::size_t kNoOwner = SIZE_MAX;

/// A label that is to be placed.
struct Wish {
  struct Option {
    Box box;
    float penalty = 0;  ///< For being less clear than the best. Covering a line adds about 6.
  };

  std::vector<Option> options{};
  // What it belongs to, as an index of the obstacles. It may lie on its own line, and near its own body.
  std::size_t body = kNoOwner;
  std::size_t line = kNoOwner;
};

struct Obstacles {
  std::vector<Box> bodies;  ///< Each stands for the pill that fills it.
  std::vector<Box> heads;   ///< Arrowheads.
  std::vector<Box> loops;   ///< In one, a node's number would pass for the loop's cost.
  std::vector<std::span<const Point>> lines;
  Box frame;  ///< Labels had better stay inside it.
};

struct LabelChoice {
  std::size_t option = 0;
  bool covers_line = false;
};

/// By wish, and nothing for one that has no room. Earlier wishes keep their places before later ones.
std::vector<std::optional<LabelChoice>> place_labels(std::span<const Wish> wishes,
                                                     const Obstacles& obstacles);

}  // namespace starstep
