#include "graph/layout/stress.hpp"

#include <algorithm>
#include <utility>

namespace starstep::layout {
namespace {

struct Pivots {
  std::vector<NodeIndex> nodes;
  DistanceTable distances;  ///< By pivot and node.
};

/// Each is as far as can be from those before it.
Pivots choose_pivots(const Skeleton& skeleton, std::size_t count, Progress& progress) {
  Pivots pivots;
  std::vector<float> nearest(skeleton.size(), HUGE_VALF);
  // The last node in breadth-first order lies at the rim.
  for (NodeIndex next = skeleton.size() - 1; pivots.nodes.size() < count;) {
    pivots.nodes.push_back(next);
    pivots.distances.push_back(skeleton.distances_from(next, progress));
    for (NodeIndex node = 0; node < skeleton.size(); ++node)
      nearest[node] = std::min(nearest[node], pivots.distances.back()[node]);
    next = static_cast<NodeIndex>(std::ranges::max_element(nearest) - nearest.begin());
  }
  return pivots;
}

using Column = std::vector<double>;

double inner(const Column& a, const Column& b) {
  double sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) sum += a[i] * b[i];
  return sum;
}

/// The strongest eigenvector of a symmetric matrix at right angles to `known`, by power iteration.
Column eigenvector(const std::vector<Column>& matrix, const Column& known, Random& random) {
  Column vector(matrix.size());
  for (double& value : vector) value = random_vec(random).x;
  for (int round = 0; round < 200; ++round) {
    Column next(matrix.size());
    for (std::size_t i = 0; i < next.size(); ++i) next[i] = inner(matrix[i], vector);
    const double along = inner(next, known);
    for (std::size_t i = 0; i < next.size(); ++i) next[i] -= along * known[i];
    const double length = std::sqrt(inner(next, next));
    if (length == 0) break;
    for (std::size_t i = 0; i < next.size(); ++i) vector[i] = next[i] / length;
  }
  return vector;
}

Positions pivot_mds(const Pivots& pivots, Random& random, Progress& progress) {
  const std::size_t count = pivots.nodes.size();
  const std::size_t size = pivots.distances.front().size();
  const auto square = [&](std::size_t pivot, std::size_t node) {
    const double distance = pivots.distances[pivot][node];
    return distance * distance;
  };
  Column means(count);
  for (std::size_t pivot = 0; pivot < count; ++pivot) {
    for (std::size_t node = 0; node < size; ++node) means[pivot] += square(pivot, node);
    means[pivot] /= static_cast<double>(size);
  }
  // A node's row of the squared distances, centered in both directions.
  Column row(count);
  const auto center_row = [&](std::size_t node) {
    if (node % 4096 == 0) progress.check();
    double sum = 0;
    for (std::size_t pivot = 0; pivot < count; ++pivot)
      sum += row[pivot] = means[pivot] - square(pivot, node);
    for (double& value : row) value -= sum / static_cast<double>(count);
  };
  std::vector<Column> product(count, Column(count));
  for (std::size_t node = 0; node < size; node += size / 20'000 + 1) {
    center_row(node);
    for (std::size_t i = 0; i < count; ++i) {
      for (std::size_t j = 0; j < count; ++j) product[i][j] += row[i] * row[j];
    }
  }
  const Column first = eigenvector(product, Column(count), random);
  const Column second = eigenvector(product, first, random);
  Positions positions(size);
  Vec squares;
  for (std::size_t node = 0; node < size; ++node) {
    center_row(node);
    const Vec at = positions[node] = {inner(row, first), inner(row, second)};
    squares = squares + Vec{at.x * at.x, at.y * at.y};
  }
  // Each axis comes out as long as the square of its true length.
  const auto shrink = [](double sum) { return sum > 0 ? 1 / std::sqrt(std::sqrt(sum)) : 0; };
  for (Vec& at : positions) at = {at.x * shrink(squares.x), at.y * shrink(squares.y)};
  double drawn = 0;
  double wanted = 0;
  for (std::size_t node = 0; node < size; ++node) {
    drawn += (positions[node] - positions[pivots.nodes.front()]).length();
    wanted += pivots.distances.front()[node];
  }
  for (Vec& at : positions) at = at * (drawn > 0 ? wanted / drawn : 0);
  return positions;
}

/// Moves each node to the weighted mean of where the others would have it.
void majorize(const Skeleton& skeleton, const Pivots& pivots, Positions& positions, Progress& progress) {
  // A pivot stands for many nodes.
  const double share = skeleton.size() / (8.0 * static_cast<double>(pivots.nodes.size()));
  for (NodeIndex node = 0; node < skeleton.size(); ++node) {
    if (node % 4096 == 0) progress.check();
    Vec sum;
    double weights = 0;
    const auto pull = [&](NodeIndex other, double distance, double strength) {
      const Vec apart = positions[node] - positions[other];
      const double length = apart.length();
      if (length == 0) return;
      const double weight = strength / (distance * distance);
      sum = sum + (positions[other] + apart * (distance / length)) * weight;
      weights += weight;
    };
    for (const auto [end, length] : skeleton.links_of(node)) {
      pull(end, length, 1);
      // A few nodes that are two links away keep a street straight, and the leaves of one node apart.
      const std::span<const Skeleton::Link> beyond = skeleton.links_of(end);
      for (std::size_t i = 0; i < std::min<std::size_t>(beyond.size(), 4); ++i) {
        const Skeleton::Link next = beyond[(node + i) % beyond.size()];
        if (next.end != node) pull(next.end, 0.85 * (length + next.length), 1);
      }
    }
    for (std::size_t pivot = 0; pivot < pivots.nodes.size(); ++pivot) {
      const double distance = pivots.distances[pivot][node];
      if (distance > 0) pull(pivots.nodes[pivot], distance, std::min(share, distance / kEdge));
    }
    if (weights > 0) positions[node] = sum * (1 / weights);
  }
}

}  // namespace

Positions by_stress(const Skeleton& skeleton, const DistanceTable& distances, double flow, Random& random,
                    Progress& progress) {
  std::vector<std::pair<NodeIndex, NodeIndex>> pairs;
  Positions positions;
  double farthest = kEdge;
  for (NodeIndex node = 0; node < skeleton.size(); ++node) {
    positions.push_back(random_vec(random) * kEdge);
    for (NodeIndex other = 0; other < node; ++other) {
      pairs.emplace_back(node, other);
      std::swap(pairs.back(), pairs[random.below(static_cast<int>(pairs.size()))]);
      farthest = std::max<double>(farthest, distances[node][other]);
    }
  }
  // At first each pair is moved all the way to its distance. In the end, even neighbors hardly move.
  double rate = farthest * farthest;
  while (rate > 0.02 * kEdge * kEdge) {
    progress.check();
    for (const auto& [a, b] : pairs) {
      const double distance = distances[a][b];
      const Vec apart = positions[a] - positions[b];
      const double length = std::max(apart.length(), 1e-9);
      const Vec move =
          apart * (std::min(rate / (distance * distance), 1.0) * (length - distance) / (2 * length));
      positions[a] = positions[a] - move;
      positions[b] = positions[b] + move;
    }
    const double pull = flow * std::min(rate / (kEdge * kEdge), 1.0);
    for (NodeIndex node = 0; skeleton.start && node < skeleton.size(); ++node)
      positions[node].x += pull * (distances[*skeleton.start][node] - positions[node].x);
    rate *= 0.78;
  }
  return positions;
}

Positions by_pivots(const Skeleton& skeleton, Random& random, Progress& progress) {
  // The work stays about the same from a hundred thousand nodes up to a million.
  const Pivots pivots =
      choose_pivots(skeleton, std::clamp<std::size_t>(2'000'000 / skeleton.size(), 8, 32), progress);
  Positions positions = pivot_mds(pivots, random, progress);
  // Nodes at the same distances from all pivots would stay on one spot.
  for (Vec& at : positions) at = at + random_vec(random) * (kEdge / 8);
  for (std::size_t left = std::clamp<std::size_t>(2'000'000 / skeleton.links.size(), 2, 60); left > 0; --left)
    majorize(skeleton, pivots, positions, progress);
  return positions;
}

}  // namespace starstep::layout
