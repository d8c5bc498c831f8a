// The names of a graph's nodes, packed so that millions take little memory.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "space/space.hpp"

namespace starstep {

inline constexpr NodeIndex kMostNodes = 1 << 25;

/// Nodes are numbered in the order in which their names were added. No two have the same name.
class NodeNames {
 public:
  NodeIndex size() const { return static_cast<NodeIndex>(ends_.size()); }
  std::string_view operator[](NodeIndex node) const {
    const std::size_t begin = node == 0 ? 0 : ends_[node - 1];
    return std::string_view(text_).substr(begin, ends_[node] - begin);
  }
  std::optional<NodeIndex> find(std::string_view name) const;
  /// Returns the node of this name, which is added if it is new. Throws past kMostNodes.
  NodeIndex add(std::string_view name);

  bool operator==(const NodeNames& other) const { return text_ == other.text_ && ends_ == other.ends_; }

 private:
  /// The slot that holds this name, or else the empty one where it belongs.
  std::size_t slot_of(std::string_view name) const;

  std::string text_;
  std::vector<std::uint32_t> ends_;  ///< By node: where its name ends in `text_`.
  /// A hash table of the nodes, with linear probing. A node of std::unordered_map would cost ten times as
  /// much.
  std::vector<NodeIndex> slots_ = std::vector<NodeIndex>(8, kNoIndex);
};

}  // namespace starstep
