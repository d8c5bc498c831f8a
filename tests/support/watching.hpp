// Runs a real Python program under the watcher, for the tests of what is read from its tape.
#pragma once

#include <cstdlib>

#include "platform/host.hpp"
#include "support/support.hpp"
#include "watch/tape.hpp"

namespace starstep {

inline std::string test_python() {
  const char* const named = std::getenv("STARSTEP_TEST_PYTHON");  // NOLINT(concurrency-mt-unsafe)
  return named != nullptr ? named : "python3";
}

inline bool has_numpy() {
  return run_process({test_python(), "-c", "import numpy"}, "", {std::chrono::seconds(60), 1000}).code == 0;
}

/// A file of tests/watch/programs, such as "grid_heap_pairs/astar.py".
inline std::string program_sample(const std::string& name) {
  return sample_path("../watch/programs/" + name);
}

/// A program that is still running after `time` is killed, and its tape ends there.
inline Tape watched_file(const std::string& path, std::string_view input = "",
                         Clock::duration time = std::chrono::seconds(60),
                         std::uint32_t most_beats = kMostBeats) {
  const Scratch scratch;
  write_file(scratch.path("watcher.py"), watcher_source());
  run_process(
      {test_python(), scratch.path("watcher.py"), scratch.path("tape"), std::to_string(most_beats), path},
      input, {time, std::size_t{1} << 26});
  TapeReader reader;
  reader.read(read_file(scratch.path("tape")));
  return std::move(reader.tape());
}

/// Runs this source as the file main.py.
inline Tape watched(std::string_view source, std::string_view input = "") {
  const Scratch scratch;
  write_file(scratch.path("main.py"), source);
  return watched_file(scratch.path("main.py"), input);
}

}  // namespace starstep
