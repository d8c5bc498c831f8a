// The search tree of a run at one step: what each entry says, and where it stands. Lengths are in heights of
// the tree's text.
#pragma once

#include "analysis/snapshot.hpp"
#include "scene/palette.hpp"
#include "scene/tree/boards.hpp"
#include "scene/tree/folding.hpp"

namespace starstep {

/// An entry, or a mark for entries that are folded away.
struct TreeItem {
  /// A later entry of the same node has taken the place of one that is Replaced. A Question is the neighbor
  /// that practice asks about.
  enum class State { Open, Closed, CutOff, Replaced, Question, Chain, Subtrees };

  State state = State::Open;
  Box box{};
  std::optional<std::size_t> parent{};  ///< Its place among the items.
  std::string name{};                   ///< Of a mark, its count.
  std::string sum{};                    ///< f, and what that is made of.
  std::string cost{};                   ///< Of the edge from its parent.
  Node node{};
  Step expanded_at = kNever;
  std::size_t twig = 0;
  char badge = 0;  ///< S, G, or M for a meeting.
  /// Straight edges to its children would be too flat to tell apart, so they run level and then down.
  bool has_comb = false;
  bool is_from_goal = false;
  bool is_on_route = false;  ///< The route is the path at the end, and before that the current entry's chain.
  bool is_current = false;
  bool is_next = false;
  bool is_tried = false;
  Board board{};  ///< If it has tiles, it stands in the place of the name.

  bool is_mark() const { return state == State::Chain || state == State::Subtrees; }
};

/// It holds nothing of the run, and may outlive it.
struct SearchTree {
  std::vector<TreeItem> items{};  ///< A parent comes before its children.
  std::vector<Twig> twigs{};
  /// Around the items. If the whole run fits its room, this and the places are the same at every step.
  Box bounds{};
  bool is_narrow = false;  ///< Each sum is broken into two lines.
  bool shows_path = false;
  bool is_users = false;
  bool has_two_sides = false;
  std::optional<double> bound{};  ///< On f, in this round of IDA*.
  std::string formula{};          ///< What the sums are, such as "f = g + h".

  bool is_folded() const { return std::ranges::any_of(items, &TreeItem::is_mark); }
};

inline constexpr float kTreeLine = 1.03F;
/// The height of a board's tile.
inline constexpr float kTile = 1.2F;
float tile_width(const Board& board);
/// The strip at an entry's left that holds the pattern of its state, in print.
inline constexpr float kPatternStrip = 1;

struct TreeInput {
  const Snapshot& snapshot;
  const Names& names;
  Point viewport;
  /// A tree is shown whole if it fits the viewport in text of the first of these heights in pixels. Otherwise
  /// it is folded until it fits in the second.
  float smallest_text = 9;
  float folded_text = 12;
  Theme theme = Theme::Dark;
  /// Room is kept for the entries of later steps, if the whole run is known and fits.
  bool keeps_places = true;
  /// Otherwise nothing may tell of later steps, not even that room.
  bool marks_next = true;
  std::optional<Node> asked{};
  /// These stay unfolded, and take no room from the entries that matter at the step.
  std::optional<Node> selected{};
  std::span<const PushId> unfolded{};
  bool is_of_states = false;  ///< Its names are a program's states, which may be boards.
};

/// `branches` is of the snapshot's record. It is extended as far as the tree needs.
SearchTree search_tree(const TreeInput& input, Branches& branches);

}  // namespace starstep
