// Folds a search tree around the entries that are to be seen. All others become marks that count them.
#pragma once

#include <span>

#include "scene/tree/branches.hpp"

namespace starstep {

/// One thing that a folded tree shows.
struct Twig {
  enum class Kind {
    Entry,
    Chain,     ///< The entries between its parent and `entry`, with all that branches off them.
    Subtrees,  ///< Those children of `entry` that lead to nothing that is shown, with all that is under them.
  };

  Kind kind = Kind::Entry;
  EntryIndex entry = kAboveRoots;
  std::size_t parent = 0;            ///< Its place among the twigs.
  std::uint32_t count = 1;           ///< How many entries it stands for.
  EntryIndex topmost = kAboveRoots;  ///< Of an entry or a chain: the one of those that is under the parent.
};

/// It follows the parents of its candidates once. After that, any choice among them is folded quickly,
/// however large the tree is.
class Folding {
 public:
  Folding(const Branches& branches, std::span<const EntryIndex> candidates);

  /// The first twig stands above the roots, and each twig comes before those under it. Beside the `chosen`
  /// candidates, they show the roots of those, and each entry at which the ways to two of them part.
  std::vector<Twig> around(std::span<const EntryIndex> chosen) const;

 private:
  /// A candidate, a root of one, or an entry at which the ways to candidates part.
  struct Joint {
    EntryIndex entry;
    EntryIndex topmost = kAboveRoots;  ///< The first entry on the way down from the joint above.
    std::vector<std::size_t> below{};  ///< In the order of their topmost entries.
  };
  struct Writer;

  const Branches* branches_;
  std::vector<Joint> joints_;  ///< The latest entry first, so the last is kAboveRoots.
};

/// Some of the entries that a mark stands for: those next to what is already shown.
std::vector<EntryIndex> entries_to_unfold(const Branches& branches, std::span<const Twig> twigs,
                                          std::size_t mark);

}  // namespace starstep
