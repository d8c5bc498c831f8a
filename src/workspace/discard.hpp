// Freeing a gigabyte takes longer than a frame may, so it is done on another thread.
#pragma once

#include <future>
#include <memory>

namespace starstep {

/// For the main thread only.
inline void discard(std::shared_ptr<const void> junk) {
  static std::future<void> last;  // The program's end waits for it.
  if (!junk) return;
  last = std::async(std::launch::async, [earlier = std::move(last), junk = std::move(junk)]() mutable {
    junk.reset();
    earlier = {};
  });
}

}  // namespace starstep
