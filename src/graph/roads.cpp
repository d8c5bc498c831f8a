// The junctions are a lattice that smooth noise has bent. Some of its lines and diagonals are arterials, and
// in each district between those the side streets run mostly one way. All arithmetic is on whole numbers or
// exact.
#include "graph/roads.hpp"

#include <cmath>
#include <numeric>

#include "base/random.hpp"
#include "base/text.hpp"
#include "platform/host.hpp"

namespace starstep {
namespace {

constexpr int kBlockMeters = 100;
constexpr int kAvenueSpacing = 44;

/// Random values at every `spacing`th point of the lattice, joined by smooth slopes.
class Swell {
 public:
  Swell(int side, int spacing, int height, Random& random) : spacing_(spacing), across_(side / spacing + 2) {
    for (int i = 0; i < across_ * across_; ++i) heights_.push_back(random.between(-height, height));
  }

  std::int64_t at(int x, int y) const {
    const std::int64_t whole = spacing_ * spacing_ * spacing_;
    const auto eased = [&](std::int64_t t) { return t * t * (3 * spacing_ - 2 * t); };
    const auto along = [&](int row) {
      const int* const left = &heights_[row * across_ + x / spacing_];
      return left[0] * whole + (left[1] - left[0]) * eased(x % spacing_);
    };
    const std::int64_t below = along(y / spacing_);
    return (below * whole + (along(y / spacing_ + 1) - below) * eased(y % spacing_)) / (whole * whole);
  }

 private:
  int spacing_;
  int across_;
  std::vector<int> heights_;
};

/// For each line of the lattice, how many arterials there are up to it.
std::vector<int> count_arterials(int side, Random& random) {
  std::vector<int> counts;
  for (int count = 0, gap = random.between(1, 4); std::ssize(counts) < side;
       ++count, gap = random.between(6, 12))
    counts.insert(counts.end(), gap, count);
  return counts;
}

class Town {
 public:
  Town(NodeIndex nodes, std::uint64_t seed)
      : nodes_(nodes), side_(static_cast<int>(std::ceil(std::sqrt(nodes)))), random_(seed), leaders_(nodes) {
    std::iota(leaders_.begin(), leaders_.end(), 0);
  }

  GraphParts build(Progress& progress) {
    place_junctions(progress);
    lay_streets(progress);
    return std::move(parts_);
  }
  NodeIndex side() const { return static_cast<NodeIndex>(side_); }

 private:
  void place_junctions(Progress& progress);
  void lay_streets(Progress& progress);
  void add_street(NodeIndex from, NodeIndex to, bool is_arterial, bool both_ways);
  /// Junctions have one leader if two-way streets join them.
  NodeIndex leader(NodeIndex node) {
    while (leaders_[node] != node) node = leaders_[node] = leaders_[leaders_[node]];
    return node;
  }

  NodeIndex nodes_;
  int side_;
  Random random_;
  std::vector<NodeIndex> leaders_;
  GraphParts parts_;
};

void Town::place_junctions(Progress& progress) {
  // A braced list is evaluated from left to right, so each swell draws the same numbers everywhere.
  const std::array swells{Swell(side_, 40, 500, random_), Swell(side_, 40, 500, random_),
                          Swell(side_, 7, 75, random_), Swell(side_, 7, 75, random_)};
  parts_.placing = Placing::Plane;
  parts_.places.reserve(nodes_);
  for (NodeIndex node = 0; node < nodes_; ++node) {
    const auto x = static_cast<int>(node % side());
    const auto y = static_cast<int>(node / side());
    if (x == 0) progress.report(0.5 * node / nodes_);
    const auto bent = [&](int line, std::size_t axis) {
      constexpr int kMargin = 600;
      return static_cast<double>(kMargin + line * kBlockMeters + swells[axis].at(x, y) +
                                 swells[2 + axis].at(x, y) + random_.between(-7, 7));
    };
    parts_.names.add(std::to_string(node + 1));
    parts_.places.push_back({bent(x, 0), bent(y, 1)});
  }
}

void Town::add_street(NodeIndex from, NodeIndex to, bool is_arterial, bool both_ways) {
  const double dx = parts_.places[from].x - parts_.places[to].x;
  const double dy = parts_.places[from].y - parts_.places[to].y;
  const auto length = static_cast<std::int64_t>(std::ceil(std::sqrt(dx * dx + dy * dy)));
  parts_.arcs.push_back({from, to, Decimal::whole(is_arterial ? length : length + length / 2), both_ways});
  if (both_ways) {
    const NodeIndex joined = leader(from);
    leaders_[leader(to)] = joined;
  }
}

void Town::lay_streets(Progress& progress) {
  const std::array arterials{count_arterials(side_, random_), count_arterials(side_, random_)};
  const auto is_arterial = [&](std::size_t axis, int line) {
    return line > 0 && arterials[axis][line] != arterials[axis][line - 1];
  };
  const int districts_across = arterials[0].back() + 1;
  std::vector<bool> runs_east(districts_across * (arterials[1].back() + 1));
  for (auto&& east : runs_east) east = random_.percent(50);
  const int avenue = random_.below(kAvenueSpacing);

  // A large town has about 1.35 streets for each junction.
  const std::size_t streets = std::size_t{nodes_} * 3 / 2;
  require_memory(streets * sizeof(Arc));
  parts_.arcs.reserve(streets);
  std::vector<std::pair<NodeIndex, NodeIndex>> left_out;
  for (NodeIndex node = 0; node < nodes_; ++node) {
    const auto x = static_cast<int>(node % side());
    const auto y = static_cast<int>(node / side());
    if (x == 0) progress.report(0.5 + 0.5 * node / nodes_);
    for (const bool east : {true, false}) {
      const NodeIndex next = node + (east ? 1 : side());
      if (next >= nodes_ || (east && x + 1 == side_)) continue;
      const bool is_main = east ? is_arterial(1, y) : is_arterial(0, x);
      const bool is_along = east == runs_east[arterials[1][y] * districts_across + arterials[0][x]];
      if (is_main || random_.percent(is_along ? 88 : 25)) {
        add_street(node, next, is_main, true);
      } else {
        left_out.emplace_back(node, next);
      }
    }
    if (x + 1 < side_ && node + side() + 1 < nodes_ && (x + side_ - y) % kAvenueSpacing == avenue)
      add_street(node, node + side() + 1, true, true);
  }
  // A street that was left out is built after all if it joins two parts of the town. Of the others, some go
  // one way.
  for (auto [from, to] : left_out) {
    if (leader(from) != leader(to)) {
      add_street(from, to, false, true);
    } else if (random_.percent(12)) {
      if (random_.percent(50)) std::swap(from, to);
      add_street(from, to, false, false);
    }
  }
}

}  // namespace

Roads generate_roads(std::uint64_t nodes, std::uint64_t seed, Progress& progress) {
  if (nodes < 2 || nodes > kMostNodes)
    throw Error("a network of roads has from 2 to {} nodes", grouped(kMostNodes));
  Town town(static_cast<NodeIndex>(nodes), seed);
  // The start is in the south-west and the goal in the north-east, each a little way into the town.
  const std::uint64_t side = town.side();
  const std::uint64_t inset = side / 8 * (side + 1);
  const std::uint64_t last_of_full_rows = nodes / side * side - 1;
  return {town.build(progress), {Node{inset}, {Node{last_of_full_rows - inset}}}};
}

}  // namespace starstep
