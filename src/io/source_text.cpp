#include "io/source_text.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "base/text.hpp"
#include "io/scanning.hpp"

namespace starstep {

SourceText::SourceText(std::string name, std::string_view bytes, Progress& progress)
    : SourceText(std::move(name), progress) {
  text_.reserve(bytes.size());
  append(bytes, true);
}

SourceText SourceText::viewing(std::string name, std::string_view bytes, Progress& progress) {
  if (holds(bytes, "\r") || !is_decoded(bytes)) return {std::move(name), bytes, progress};
  SourceText source(std::move(name), progress);
  source.viewed_ = bytes;
  return source;
}

void SourceText::append(std::string_view bytes, bool is_last) {
  const std::size_t had = text_.size();
  decoder_.append(bytes, is_last, text_);
  // Turn \r\n and \r into \n, in place, so that no reader has to know of them.
  auto out = text_.begin() + static_cast<std::ptrdiff_t>(
                                 follows_return_ ? had : std::min(text_.find('\r', had), text_.size()));
  for (auto in = out; in != text_.end(); ++in) {
    const bool ends_pair = std::exchange(follows_return_, *in == '\r') && *in == '\n';
    if (!ends_pair) *out++ = follows_return_ ? '\n' : *in;
  }
  text_.erase(out, text_.end());
}

void SourceText::drop(std::size_t count) {
  const std::string_view gone = text().substr(0, count);
  const std::size_t last_line = gone.rfind('\n') + 1;
  columns_dropped_ = (last_line == 0 ? columns_dropped_ : 0) + count_characters(gone.substr(last_line));
  for (std::size_t at = gone.find('\n'); at != gone.npos; at = gone.find('\n', at + 1)) ++lines_dropped_;
  text_.erase(0, count);
}

std::vector<std::string_view> SourceText::lines(std::size_t most, std::string_view part) const {
  std::vector<std::string_view> lines;
  for (std::string_view rest = part; !rest.empty();) {
    if (lines.size() == most) throw error(rest, "too many lines; the limit is {}", grouped(most));
    lines.push_back(take_line(rest));
  }
  return lines;
}

std::size_t SourceText::line_of(std::string_view part) const {
  return lines_dropped_ + 1 + std::count(text().begin(), part.begin(), '\n');
}

std::string_view SourceText::from_line(std::size_t line) const {
  std::string_view rest = text();
  for (std::size_t at = lines_dropped_ + 1; at < line && !rest.empty(); ++at) take_line(rest);
  return rest;
}

std::string SourceText::place(std::string_view part) const {
  assert(part.data() >= text().data() && part.data() <= text().data() + text().size());
  const std::string_view before = text().substr(0, part.data() - text().data());
  const std::size_t line_start = before.rfind('\n') + 1;
  return fmt::format(
      "{}, line {}, column {}", name_, line_of(part),
      1 + (line_start == 0 ? columns_dropped_ : 0) + count_characters(before.substr(line_start)));
}

}  // namespace starstep
