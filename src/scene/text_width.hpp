// How much room a text takes, without a font at hand. A scene is laid out by this, so it errs on the wide
// side.
#pragma once

#include <string>
#include <string_view>

namespace starstep {

/// For a label whose line is `size` high.
float text_width(std::string_view text, float size, bool bold = false);

/// A user's text on one line, with … for what is wider than `most` heights of the line.
std::string shortened_to(std::string_view text, float most);

}  // namespace starstep
