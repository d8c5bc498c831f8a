#include "io/logs/crash_report.hpp"

#include <cctype>

#include "base/text.hpp"
#include "io/logs/path_forms.hpp"
#include "io/logs/printed.hpp"

namespace starstep {
namespace {

constexpr std::size_t kNoReport = std::string_view::npos;

/// Where the name of an exception, such as IndexError, begins a report in this line. A name in the middle of
/// a sentence does not count, and neither does the label of a number, as in "RoundingError: 0".
std::size_t find_exception(std::string_view line) {
  for (const std::string_view ending : {"Error", "Exception"}) {
    const std::size_t at = line.find(ending);
    if (at == kNoReport) continue;
    std::size_t begin = at;
    while (begin > 0 && std::isalpha(static_cast<unsigned char>(line[begin - 1])) != 0) --begin;
    const std::string_view after = line.substr(at + ending.size());
    // Programs print a bare "Error:" themselves, as when there is no path.
    const bool is_type = (begin < at || ending != "Error") && line[begin] >= 'A' && line[begin] <= 'Z';
    const bool is_in_sentence = holds(trimmed(line.substr(0, begin + 1)), " ") && line[begin - 1] == ' ';
    const std::string_view value = trimmed(after.substr(std::min<std::size_t>(after.size(), 1)));
    const bool is_label =
        parse_double(value.substr(0, value.find_first_of(" ,%"))) || is_empty_value(lowercase(value));
    const bool has_message = after.empty() || after[0] == ')' || (after[0] == ':' && !is_label) ||
                             (begin == at && after.starts_with(" in "));
    if (is_type && !is_in_sentence && has_message) return begin;
  }
  return kNoReport;
}

/// Whether the line is from a stack trace, as in "    at search (main.js:12:5)".
bool is_stack_frame(std::string_view line) {
  const std::string_view frame = trimmed(line);
  const std::size_t colon = frame.rfind(':');
  return frame.starts_with("at ") && frame.data() > line.data() && colon != kNoReport &&
         holds(frame.substr(0, colon), ".") && holds_any(frame.substr(colon + 1, 1), "123456789");
}

/// Where a crash report begins in this line, or kNoReport.
std::size_t find_report(std::string_view line) {
  if (is_stack_frame(line)) return 0;
  const std::string lower = lowercase(line);
  if (is_among(trimmed(lower), {"killed", "killed: 9", "aborted", "terminated", "abort trap: 6"})) return 0;
  std::size_t first = find_exception(line);
  for (const std::string_view words : {"traceback (most recent",
                                       "stack traceback",
                                       "segmentation fault",
                                       "sigsegv",
                                       "sigabrt",
                                       "bus error",
                                       "aborted (core",
                                       "core dumped",
                                       "floating point exception",
                                       "illegal instruction",
                                       "access violation",
                                       "stack overflow",
                                       "stack smashing",
                                       "double free",
                                       "out of memory",
                                       "terminate called",
                                       "terminating due to",
                                       "unhandled exception",
                                       "uncaught ",
                                       "panicked at",
                                       "panic: ",
                                       "fatal error",
                                       "script error",
                                       "runtime error",
                                       "sanitizer:",
                                       "keyboardinterrupt",
                                       "assertion failed",
                                       "assertion `",
                                       "assertion '"})
    first = std::min(first, lower.find(words));
  return first;
}

}  // namespace

std::optional<std::string_view> find_crash(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    // A whole event may quote any text among the values of its variables.
    if (line.starts_with("{\"event\"") && trimmed(line).ends_with('}')) continue;
    // Most lines of a long path have no letter, and are skipped for speed.
    if (std::ranges::none_of(line, [](unsigned char byte) { return std::isalpha(byte) != 0; })) continue;
    if (const std::size_t at = find_report(line); at != kNoReport) return line.substr(at);
  }
  return std::nullopt;
}

}  // namespace starstep
