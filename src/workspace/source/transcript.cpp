#include "workspace/source/transcript.hpp"

#include <utility>

#include "base/text.hpp"

namespace starstep {

void Transcript::add(std::string_view bytes) {
  if (bytes.empty()) return;
  std::string text;
  decoder_.append(bytes, false, text);
  for (const char byte : text) add_byte(byte);
  ++version_;
}

void Transcript::add_byte(char byte) {
  constexpr std::size_t kLongestLine = 2000;
  constexpr std::size_t kTabStop = 8;
  if (within_ != Within::Text) {
    // A sequence such as ESC [ 3 1 m ends with its first letter.
    const bool goes_on = within_ == Within::Escape ? byte == '[' : byte >= ' ' && byte < '@';
    within_ = goes_on ? Within::Sequence : Within::Text;
    return;
  }
  if (byte == '\x1B') within_ = Within::Escape;
  if (byte == '\r' || byte == '\n') has_returned_ = byte == '\r';
  if (byte == '\n' || (lines_.back().size() >= kLongestLine && !continues_character(byte))) {
    lines_.emplace_back();
    if (lines_.size() > kMostLines) lines_.pop_front();
  }
  if (static_cast<unsigned char>(byte) < ' ' && byte != '\t') return;
  std::string& line = lines_.back();
  if (std::exchange(has_returned_, false)) line.clear();
  byte == '\t' ? line.append(kTabStop - count_characters(line) % kTabStop, ' ') : line += byte;
}

}  // namespace starstep
