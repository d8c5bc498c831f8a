// Finds the test that dropped a neighbor, and follows it to the place where its outcome was settled.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "watch/lines/turns.hpp"

namespace starstep::lines {

/// A condition, and how it came out. Its beat is a Then, an Else, a Return or a Variable.
struct Decision {
  Tick tick = 0;
  std::string_view condition{};
  bool holds = false;
};

Decision decision_at(const Trail& trail, Tick branch);

/// Follows a decision into the helper or to the flag that settled it, as far as the beats since `earliest`
/// show. Where known numbers settle one part of the condition, the result is only that part.
Decision root_of(const Trail& trail, Decision decision, Tick earliest);

class DroppingTests {
 public:
  explicit DroppingTests(const Trail& trail);

  /// The last test of a turn that jumped away, or that kept out a branch in which a neighbor is stored or
  /// handed on. Without such a test it is the last one, if that failed.
  std::optional<Decision> in(const Turn& turn) const;
  /// The branch that a Then or an Else keeps out, if a push, a store or a yield stands in it. Else kNoSite.
  SiteId useful_other(SiteId branch) const {
    return others_[branch] != kNoSite && is_useful_[others_[branch]] ? others_[branch] : kNoSite;
  }

 private:
  const Trail& trail_;
  std::vector<bool> is_useful_;  ///< For each site, whether a push, a store or a yield stands in it.
  std::vector<SiteId> others_;   ///< The Else of each Then, and the Then of each Else.
};

}  // namespace starstep::lines
