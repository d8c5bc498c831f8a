// What is written beside a node: its h, its g and f, and what the audit says of it.
#pragma once

#include "scene/graph/sizes.hpp"
#include "scene/scene_input.hpp"

namespace starstep {

struct NoteWords {
  enum class Ink { Plain, Quiet, Strong, Fault, Offer };
  enum class Topic { Other, Name, Estimate };

  std::string text;
  Ink ink = Ink::Plain;
  Topic topic = Topic::Other;

  bool is_bold() const { return ink == Ink::Strong || ink == Ink::Fault; }
};

/// From the line that is nearest to the node on.
using NoteLines = std::vector<std::vector<NoteWords>>;

struct Note {
  std::optional<NoteWords> name{};  ///< Where the node is too small to hold it.
  std::optional<NoteWords> h{};
  std::optional<NoteWords> truth{};
  std::optional<NoteWords> range{};  ///< In which a faulty h would be right.
  std::optional<NoteWords> g{};
  std::optional<NoteWords> f{};

  NoteLines lines(NoteForm form) const;
};

/// At the snapshot's step.
Note note_of(const SceneInput& input, NodeIndex node);
/// With the widest numbers that the node has at any step, so that no label has to move.
Note widest_note_of(const SceneInput& input, NodeIndex node);

/// Two numbers that differ, with as many decimals as show it.
std::array<std::string, 2> told_apart(double first, double second);

/// Between the words of a line, and from one line to the next, in heights of the text.
inline constexpr float kWordGap = 0.35F;
inline constexpr float kNoteLeading = 0.95F;
float width_of(const NoteWords& words, float size);
float width_of(const std::vector<NoteWords>& line, float size);
Point size_of(const NoteLines& lines, float size);

}  // namespace starstep
