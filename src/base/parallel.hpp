// Shares numbered items of work among threads.
#pragma once

#include <cstddef>
#include <functional>

#include "base/progress.hpp"

namespace starstep {

unsigned core_count();

/// Calls `work(thread, item)` for each item, where `thread` is below `threads`. When items throw, the
/// exception of the first of them is thrown here, whatever the number of threads.
void for_each_parallel(std::size_t items, unsigned threads, Progress& progress,
                       const std::function<void(unsigned thread, std::size_t item)>& work);

}  // namespace starstep
