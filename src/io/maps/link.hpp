// A link: the page's address, and after its # a whole document and how it is shown.
#pragma once

#include <utility>

#include "document/document.hpp"

namespace starstep {

/// How a link says that its document should be shown. Whatever the link leaves out is as when the document is
/// opened.
struct LinkView {
  struct Zoom {
    double x;  ///< The middle of the picture, in cells or in the units of a graph's picture.
    double y;
    double rows;  ///< How many cells high the picture is.

    bool operator==(const Zoom&) const = default;
  };

  std::optional<Step> step{};
  std::optional<int> tried{};  ///< How many neighbors have been tried within that step.
  int run = 0;                 ///< The run that has the focus.
  std::optional<Node> selected{};
  std::string color_by{};  ///< This and `labels` take the values of render's flags.
  std::string labels{};
  std::optional<Zoom> zoom{};
  bool embedded = false;
  std::pair<int, int> pair{0, 1};  ///< The two runs whose differences are shown.
  std::string lesson{};  ///< The example's name, if the link gives a lesson's number instead of a document.
  bool tree = false;     ///< The search tree is shown in the place of the map.
  bool routes = false;   ///< The open list is written as routes.

  bool operator==(const LinkView&) const = default;
};

/// Writes a link to the page at `address`. Any # in that address, and what follows it, is dropped.
std::string write_link(std::string_view address, const Document& document, const LinkView& view = {},
                       Progress& progress = unwatched());

/// What to tell the user of a link that is too long to paste safely.
std::optional<std::string> length_warning(std::string_view link);

/// Whether the text begins with a link, even a damaged one.
bool is_link(std::string_view text);
bool is_embedded(std::string_view link);
/// The step that a link names. Returns nothing if the text is not a link, or names no step.
std::optional<Step> step_of_link(std::string_view text);

}  // namespace starstep
