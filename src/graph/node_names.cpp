#include "graph/node_names.hpp"

#include <functional>

#include "base/text.hpp"

namespace starstep {

std::size_t NodeNames::slot_of(std::string_view name) const {
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = std::hash<std::string_view>()(name) & mask;
  while (slots_[slot] != kNoIndex && (*this)[slots_[slot]] != name) slot = (slot + 1) & mask;
  return slot;
}

std::optional<NodeIndex> NodeNames::find(std::string_view name) const {
  const NodeIndex node = slots_[slot_of(name)];
  return node == kNoIndex ? std::nullopt : std::optional(node);
}

NodeIndex NodeNames::add(std::string_view name) {
  const std::size_t slot = slot_of(name);
  if (slots_[slot] != kNoIndex) return slots_[slot];
  if (size() == kMostNodes) throw Error("a graph has at most {} nodes", grouped(kMostNodes));
  if (name.size() > std::numeric_limits<std::uint32_t>::max() - text_.size())
    throw Error("the names of the nodes take more than 4 GiB");
  slots_[slot] = size();
  text_ += name;
  ends_.push_back(static_cast<std::uint32_t>(text_.size()));
  if (2 * ends_.size() > slots_.size()) {
    slots_.assign(2 * slots_.size(), kNoIndex);
    for (NodeIndex node = 0; node < size(); ++node) slots_[slot_of((*this)[node])] = node;
  }
  return size() - 1;
}

}  // namespace starstep
