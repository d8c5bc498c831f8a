#include "base/memory.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

#include <memory>

namespace starstep {

void prefer_large_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
  constexpr std::size_t kLargePage = std::size_t{2} << 20;
  if (std::align(kLargePage, kLargePage, memory, bytes) != nullptr)
    madvise(memory, bytes / kLargePage * kLargePage, MADV_HUGEPAGE);
#endif
}

}  // namespace starstep
