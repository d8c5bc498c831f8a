#include "base/parallel.hpp"

#include <algorithm>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace starstep {

unsigned core_count() { return std::max(std::thread::hardware_concurrency(), 1U); }

void for_each_parallel(std::size_t items, unsigned threads, Progress& progress,
                       const std::function<void(unsigned thread, std::size_t item)>& work) {
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::exception_ptr failure;
  std::size_t failed_item = items;
  const auto take_items = [&](unsigned thread) {
    for (std::size_t item = next++; item < items; item = next++) {
      try {
        progress.report(static_cast<double>(item) / static_cast<double>(items));
        work(thread, item);
      } catch (...) {
        next = items;
        const std::lock_guard lock(mutex);
        if (item < failed_item) failure = std::current_exception();
        failed_item = std::min(failed_item, item);
      }
    }
  };
  std::vector<std::future<void>> helpers;
  for (unsigned thread = 1; thread < threads; ++thread)
    helpers.push_back(std::async(std::launch::async, take_items, thread));
  take_items(0);
  helpers.clear();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace starstep
