// The last lines that a program has printed, as a terminal would leave them.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

#include "io/unicode.hpp"

namespace starstep {

class Transcript {
 public:
  static constexpr std::size_t kMostLines = 5000;

  /// A character or an escape sequence may be split between calls. Escape sequences are dropped.
  void add(std::string_view bytes);

  /// The last is the line that is not ended yet, such as a prompt.
  const std::deque<std::string>& lines() const { return lines_; }
  bool empty() const { return lines_.size() == 1 && lines_.back().empty(); }
  /// Goes up with each change.
  std::uint64_t version() const { return version_; }

 private:
  enum class Within { Text, Escape, Sequence };

  void add_byte(char byte);

  Decoder decoder_;
  std::deque<std::string> lines_{""};
  Within within_ = Within::Text;
  bool has_returned_ = false;  ///< After a carriage return, the next text replaces the line.
  std::uint64_t version_ = 0;
};

}  // namespace starstep
