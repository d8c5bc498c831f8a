// Seeded choices that are the same on every machine, which the standard's distributions are not.
#pragma once

#include <cstdint>
#include <random>

namespace starstep {

class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  std::uint64_t below_large(std::uint64_t limit) { return engine_() % limit; }
  int below(int limit) { return static_cast<int>(below_large(limit)); }
  int between(int low, int high) { return low + below(high - low + 1); }
  bool percent(int chance) { return below(100) < chance; }

  template <class List>
  const auto& pick(const List& list) {
    return list[below(static_cast<int>(std::size(list)))];
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace starstep
