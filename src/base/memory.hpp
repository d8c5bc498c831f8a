// Hints to the machine about large arrays that are read all over. They change nothing but speed.
#pragma once

#include <cstddef>
#include <vector>

namespace starstep {

/// For memory that has not been touched yet: fewer page faults, and fewer misses of the page table's cache.
void prefer_large_pages(void* memory, std::size_t bytes);

/// vector::assign, on large pages.
template <class T>
void assign_large(std::vector<T>& vector, std::size_t size, const T& value) {
  if (vector.capacity() < size) {
    vector = std::vector<T>();
    vector.reserve(size);
    prefer_large_pages(vector.data(), size * sizeof(T));
  }
  vector.assign(size, value);
}

inline void prefetch([[maybe_unused]] const void* memory) {
#ifdef __GNUC__
  __builtin_prefetch(memory);
#endif
}

}  // namespace starstep
