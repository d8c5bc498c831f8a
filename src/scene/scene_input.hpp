// What a picture of the map is to show.
#pragma once

#include "analysis/evaluation.hpp"
#include "analysis/flow_field.hpp"
#include "analysis/snapshot.hpp"
#include "analysis/stated_rules.hpp"
#include "base/choice.hpp"
#include "document/document.hpp"
#include "scene/graph/drawing.hpp"
#include "scene/palette.hpp"

namespace starstep {

enum class ColorBy { State, G, H, F, Order, Truth, Flow, Difference };

/// What is drawn in the cells, where it fits.
enum class Lettering { Numbers, Arrows, Tree, None };

inline constexpr auto kColorings = enum_table<ColorBy, Choice>({
    {ColorBy::State, "state", "Open and closed", "Whether a cell is in the open list, or closed."},
    {ColorBy::G, "g", "g", "The cost from the start."},
    {ColorBy::H, "h", "h", "The estimate of the cost to the goal."},
    {ColorBy::F, "f", "f", "The priority."},
    {ColorBy::Order, "order", "Order of expansion", "The step at which each cell was closed."},
    {ColorBy::Truth, "truth", "h against the truth",
     "Weight × h as a share of each cell's true cost to the goal, and where it is too high."},
    {ColorBy::Flow, "flow", "Flow field",
     "Each cell's true cost to the goal, and an arrow along a cheapest way there."},
    {ColorBy::Difference, "difference", "Differences", "The cells that only one of two runs has expanded."},
});
inline constexpr auto kLetterings = enum_table<Lettering, Choice>({
    {Lettering::Numbers, "numbers", "Numbers", "f, g, h and an arrow to the parent."},
    {Lettering::Arrows, "arrows", "Arrows", "Only the arrow to the parent."},
    {Lettering::Tree, "tree", "Tree",
     "A line from every cell to its parent. The path is one branch of this tree."},
    {Lettering::None, "none", "Nothing", "Only the colors."},
});

struct Look {
  ColorBy color_by = ColorBy::State;
  Lettering lettering = Lettering::Numbers;
  bool marks_next = true;
  bool can_zoom = true;         ///< The caption may then say what a closer look would show.
  bool is_map_partial = false;  ///< Its walls are the cells that a search was not seen to visit.

  bool colors_by_number() const {
    return color_by == ColorBy::G || color_by == ColorBy::H || color_by == ColorBy::F;
  }
  bool operator==(const Look&) const = default;
};

/// Whether h is among a cell's numbers. A user's log may have one that its settings do not.
inline bool has_estimates(const Run& run) { return run.is_users() || needs_h(run.problem().settings()); }

struct SceneInput {
  const Grid* map = nullptr;
  const Setup* setup = nullptr;
  const Snapshot* snapshot = nullptr;  ///< Null shows the bare map. Its grid has the map's size.
  Look look{};
  std::optional<Node> hovered{};
  std::optional<Node> selected{};
  std::span<const Node> chain{};           ///< The chain of parents of the hovered or selected cell.
  std::optional<double> walker{};          ///< How far along the path its marker is, from 0 to 1.
  const Evaluation* evaluation = nullptr;  ///< Of the snapshot's run, if that is known.
  /// The two runs of ColorBy::Difference, if this is one of them.
  std::array<const Snapshot*, 2> pair{};
  std::array<std::string, 2> pair_names{};

  std::vector<Node> faults{};  ///< Where a user's program went wrong.
  /// It gives the margin. It has the map's size, but may lag behind a brush.
  const GridSpace* grid_space = nullptr;
  std::optional<Node> asked{};             ///< The neighbor that practice asks about.
  const Problem* shows_h_alone = nullptr;  ///< On a bare map, for a worksheet: each cell's h in this problem.
  Theme theme = Theme::Dark;

  /// Of a graph, and null on a grid. With it, `map` and `grid_space` are not read. The snapshot's graph has
  /// the same nodes, but its edges may lag behind an edit.
  const Drawing* drawing = nullptr;
  std::optional<ArcIndex> hovered_arc{};
  std::optional<ArcIndex> selected_arc{};
  bool offers_h = false;  ///< A hovered or selected node that shows no h has a place to click for one.

  const Grid& grid() const { return *map; }
  const Palette& palette() const { return palette_of(theme); }
  bool shows_h() const { return snapshot == nullptr || has_estimates(*snapshot->run); }
  bool shows_truth() const { return look.color_by == ColorBy::Truth && evaluation != nullptr; }
  bool shows_inconsistency() const { return shows_truth() && !evaluation->audit.inconsistent_from.empty(); }
  bool shows_flow() const { return look.color_by == ColorBy::Flow && evaluation != nullptr; }
  FlowField flow() const { return {snapshot->run->problem(), evaluation->audit.truth}; }
  /// The two views above are of the whole map, and leave the steps of the search out.
  bool shows_search() const { return snapshot != nullptr && !shows_truth() && !shows_flow(); }
  bool has_margin() const { return drawing == nullptr && grid_space != nullptr && grid_space->has_margin(); }
  bool is_margin(Cell cell) const {
    return grid_space != nullptr && grid_space->is_margin(cell) && map->is_floor(cell);
  }
  bool shows_difference() const {
    return look.color_by == ColorBy::Difference && pair[0] != nullptr && pair[1] != nullptr;
  }
  bool shows_regions() const {
    return evaluation != nullptr && snapshot->at_end && !evaluation->walls_to_remove.empty();
  }
  /// `chain`, or else that of the current cell.
  std::span<const Node> shown_chain() const {
    return chain.empty() && shows_search() && !snapshot->shows_path() ? snapshot->route() : chain;
  }
  /// The cheapest path, at the end of a run that lost it and at the step that did.
  std::span<const Node> lost_path() const {
    if (evaluation == nullptr || !evaluation->blame) return {};
    return snapshot->at_end || snapshot->position.step == evaluation->blame->step
               ? std::span(evaluation->blame->optimal)
               : std::span<const Node>();
  }
};

}  // namespace starstep
