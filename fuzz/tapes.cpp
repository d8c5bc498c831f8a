// libFuzzer's entry to all that reads a watched program's tape: the reader, the following of its search, and
// the check of that. They may refuse a tape with an Error, and must do nothing worse.
#include <cstdlib>
#include <utility>

#include "io/maps/formats.hpp"
#include "io/maps/import.hpp"
#include "watch/debug.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace starstep;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  TapeReader reader;
  try {
    // A tape arrives in pieces that may end anywhere.
    reader.read(bytes.substr(0, size / 3));
    reader.read(bytes.substr(size / 3));
  } catch (const Error&) {
    return 0;
  }
  WatchedRun run{std::move(reader.tape())};
  const Debugged debugged = check_watched(run, {"program.py"});
  if (debugged.why_not.starts_with("this is a bug")) std::abort();
  // What is saved must open again, so an Error here is a failure.
  Notes notes;
  if (debugged.document) read_document("saved", write_starstep(*debugged.document), notes);
  return 0;
}
