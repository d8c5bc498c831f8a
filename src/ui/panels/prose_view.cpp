// Lays out Prose word by word.
#include "ui/panels/panels.hpp"

namespace starstep {
namespace {

constexpr std::string_view kArrow = "→";  // The font has none, so it is drawn.

struct Piece {
  std::string_view text;
  const Span* span;
  Face face;
  float width;
};

/// Pieces that stay on one line, as "3,4" and the colon after it.
using Word = std::vector<Piece>;

std::vector<Word> words_of(const Prose& prose, Face face) {
  std::vector<Word> words(1);
  for (const Span& span : prose) {
    const Face own = span.tone != Tone::Strong ? face : face == Face::Small ? Face::SmallBold : Face::Bold;
    for (std::string_view rest = span.text; !rest.empty();) {
      const std::size_t space = span.step || span.node ? std::string_view::npos : rest.find(' ');
      const std::string_view piece = rest.substr(0, space);
      if (!piece.empty())
        words.back().push_back({piece, &span, own, piece == kArrow ? em(0.7F) : text_width(piece, own)});
      if (space == std::string_view::npos) break;
      words.emplace_back();
      rest.remove_prefix(space + 1);
    }
  }
  return words;
}

Color color_of(Tone tone, Color plain) {
  return tone == Tone::Quiet     ? palette().quiet
         : tone == Tone::Accent  ? palette().link
         : tone == Tone::Warning ? palette().warning
                                 : plain;
}

void draw_piece(App& app, const Piece& piece, Box box, Color plain) {
  const Span& span = *piece.span;
  const ImU32 color = im(color_of(span.tone, plain));
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (piece.text == kArrow) {
    const Point tip{box.max.x - 1, std::round(box.center().y)};
    const float wing = em(0.2F);
    for (const Point from : {Point{box.min.x, tip.y}, tip - Point{wing, wing}, tip - Point{wing, -wing}}) {
      list.AddLine(im(from), im(tip), color, em() / 15);
    }
    return;
  }
  want_glyphs(piece.text);
  const compat::Font font = font_of(piece.face);
  list.AddText(font.font, font.size, im(box.min), color, std::string(piece.text).c_str());
  if (span.node || span.step) observe(piece.text, box);
  if ((!span.node && !span.step) || !ImGui::IsWindowHovered() ||
      !ImGui::IsMouseHoveringRect(im(box.min), im(box.max)))
    return;
  list.AddLine({box.min.x, box.max.y - 1}, {box.max.x, box.max.y - 1}, color);
  ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (span.node && app.work().editor.contains(*span.node)) app.view.hovering = span.node;
  if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return;
  if (span.node) app.select(*span.node);
  if (span.step) app.work().playback.seek(*span.step);
}

}  // namespace

void show_prose(App& app, const Fact& fact, Face face, Color plain) {
  const Prose prose = prose_of(fact, app.names());
  const Point corner = point_of(ImGui::GetCursorScreenPos());
  const float right = wrap_edge();
  const float height = font_of(face).size;
  Point at = corner;
  for (const Word& word : words_of(prose, face)) {
    float width = 0;
    for (const Piece& piece : word) width += piece.width;
    if (at.x > corner.x && at.x + width > right) at = {corner.x, at.y + height + em(0.1F)};
    for (const Piece& piece : word) {
      draw_piece(app, piece, {at, at + Point{piece.width, height}}, plain);
      at.x += piece.width;
    }
    if (!word.empty()) at.x = std::round(at.x + 0.24F * height);
  }
  ImGui::Dummy({(at.y > corner.y ? right : std::min(at.x, right)) - corner.x, at.y + height - corner.y});
  if (observer) observe(plain_text(fact, app.names()), last_item());
}

}  // namespace starstep
