// Holds a text that is being read, and finds the line and column of any view into it, for messages.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/progress.hpp"
#include "io/unicode.hpp"

namespace starstep {

class SourceText {
 public:
  /// Makes an empty text, to be filled by append().
  SourceText(std::string name, Progress& progress) : name_(std::move(name)), progress_(&progress) {}
  SourceText(std::string name, std::string_view bytes, Progress& progress = unwatched());
  /// As the constructor, but spares the copy where decoding would change nothing. So `bytes` must outlive the
  /// text, and nothing may be appended to it.
  static SourceText viewing(std::string name, std::string_view bytes, Progress& progress);

  // These two serve a text that is read in parts. Each invalidates all views into the text.
  /// Decodes the next piece of the file. The last piece may be empty.
  void append(std::string_view bytes, bool is_last);
  /// Forgets the first `count` bytes. The lines and columns that remain keep their numbers.
  void drop(std::size_t count);

  /// Reports a reader's progress at each row. Throws Cancelled if the user has stopped the work.
  void report(int row, int rows) const { progress_->report(static_cast<double>(row) / rows); }

  void check() const { progress_->check(); }
  Progress& progress() const { return *progress_; }

  const std::string& name() const { return name_; }
  std::string_view text() const { return viewed_.value_or(text_); }

  /// The lines of the text or of a part of it, without their endings. Throws if there are more than `most`.
  std::vector<std::string_view> lines(std::size_t most, std::string_view part) const;
  std::vector<std::string_view> lines(std::size_t most) const { return lines(most, text()); }

  /// "maze.txt, line 3, column 5" for where `part`, a view into text(), begins.
  std::string place(std::string_view part) const;
  std::size_t line_of(std::string_view part) const;
  /// The text from the start of that line on, as far as it has not been dropped.
  std::string_view from_line(std::size_t line) const;

  template <class... Args>
  Error error(std::string_view part, fmt::format_string<Args...> format, Args&&... args) const {
    return Error("{}: {}", place(part), fmt::format(format, std::forward<Args>(args)...));
  }

  /// Runs `read`, and puts the place of `part` before any Error that it throws.
  auto at(std::string_view part, const auto& read) const try { return read(); } catch (const Error& cause) {
    throw error(part, "{}", cause.what());
  }

 private:
  std::string name_;
  std::string text_;
  std::optional<std::string_view> viewed_;
  Progress* progress_;
  Decoder decoder_;
  bool follows_return_ = false;  ///< The last byte was \r, so a \n in the next piece ends no new line.
  std::size_t lines_dropped_ = 0;
  std::size_t columns_dropped_ = 0;  ///< How many characters were dropped from the first line that remains.
};

/// The most lines that a map's text may have: enough for a blank line after each row, and for titles.
inline constexpr std::size_t kMostMapLines = 100'000;

}  // namespace starstep
