#include "cli/console.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "io/maps/import.hpp"
#include "io/unicode.hpp"

namespace starstep {

std::string printable(std::string_view text) {
  if (std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; }))
    return std::string(text);
  std::string shown;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t character = take_character(text);
    const std::string_view bytes = before.substr(0, before.size() - text.size());
    const bool is_broken = character == U'\uFFFD' && bytes != "\uFFFD";
    if (character >= 0x7F && character <= 0x9F) {
      // JSON's strings may hold these bare, so they get its escape.
      shown += fmt::format("\\u{:04X}", static_cast<unsigned>(character));
    } else if (is_broken || (character < ' ' && character != '\n' && character != '\t')) {
      for (const char byte : bytes) shown += fmt::format("\\x{:02X}", static_cast<unsigned char>(byte));
    } else {
      shown += bytes;
    }
  }
  return shown;
}

std::string PrintedNames::name(Node node) const {
  return replace_all(replace_all(printable(names_.name(node)), "\n", "\\x0A"), "\t", "\\x09");
}

void Console::tell(const Notes& notes) const {
  for (const std::string& note : notes) err << "starstep: note: " << note << '\n';
}

std::shared_ptr<const Input> Console::read(const std::string& path) const {
  if (path != "-") return load_input(path);
  return std::make_shared<Input>(Input{"standard input", read_stream(in, "standard input")});
}

void wipe_progress(const Console& console) {
  if (console.terminal.shows_progress) console.err.raw << "\r\033[K";
}

void with_progress(const Console& console, std::string_view activity, const Task::Work& work) {
  constexpr int kWidth = 30;
  constexpr std::chrono::milliseconds kBetweenBars{150};
  if (!console.terminal.shows_progress) return work(unwatched());
  const std::string shown = printable(activity);
  std::atomic<Clock::time_point> due = Clock::now() + kBetweenBars;
  // Any of the work's threads may draw it. While one does, it is never due.
  Progress progress([&] {
    Clock::time_point seen = due;
    if (Clock::now() < seen || !due.compare_exchange_strong(seen, Clock::time_point::max())) return;
    const double fraction = progress.fraction();
    const int done = static_cast<int>(fraction * kWidth);
    fmt::format_to(std::ostreambuf_iterator(console.err.raw), "\r{} [{:#<{}}{:{}}] {:3.0f}%", shown, "", done,
                   "", kWidth - done, 100 * fraction);
    console.err.raw.flush();
    due = Clock::now() + kBetweenBars;
  });
  // The bar is wiped before a failure is told.
  try {
    work(progress);
  } catch (...) {
    wipe_progress(console);
    throw;
  }
  wipe_progress(console);
}

}  // namespace starstep
