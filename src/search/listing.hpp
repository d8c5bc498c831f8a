// A search's pseudocode with its current line, and the lines that several searches have.
#pragma once

#include "record/view.hpp"
#include "search/problem.hpp"

namespace starstep {

struct ListingLine {
  int indent;
  std::string text;
  bool current;
};

/// Where a search stands within the step of a view.
struct Cursor {
  const View& view;
  const Trial* trial;  ///< The one that has just been made, if any.
  bool inside;         ///< The step is not done.
  bool found;          ///< It is the last, and there is a path.
};

class Listing {
 public:
  Listing(const Problem& problem, const Cursor& cursor) : problem_(problem), cursor_(cursor) {}

  /// The first line whose test holds is the current one. Off a grid, the text is put into that space's terms.
  void add(int indent, std::string_view text, bool holds = false);
  /// Whether the trial that has just been made had this verdict.
  bool is(Verdict verdict) const { return cursor_.trial != nullptr && cursor_.trial->verdict == verdict; }
  /// Whether the step has taken its cell, and tried nothing yet.
  bool has_just_taken() const { return cursor_.inside && cursor_.trial == nullptr; }
  /// "lowest g + h, then newest"
  std::string priority() const;
  /// "g + h"
  std::string sum() const;

  /// The loop's head, the taking of a cell, and the test for the goal.
  void add_head(std::string_view loop, std::string_view take);
  void add_head() { add_head("push start; while open is not empty:", "close cell: " + priority()); }
  /// The loop over the neighbors, and the test for walls.
  void add_neighbors(Along along = Along::Out);
  void add_cost(std::string_view weighed = "next");
  /// What becomes of a neighbor with that g in an A*.
  void add_update();
  /// With the test for a goal that was pushed, if the search stops there.
  std::vector<ListingLine> finish();

 private:
  bool ends_at_push() const;
  const char* goal() const { return problem_.goals().size() > 1 ? "a goal" : "the goal"; }

  const Problem& problem_;
  const Cursor& cursor_;
  std::vector<ListingLine> lines_;
};

}  // namespace starstep
