// An entry of a list, written as the route that leads to it, as exams ask for: S-A-C.
#pragma once

#include <limits>
#include <string>
#include <string_view>

#include "record/record.hpp"

namespace starstep {

/// A longer route is shortened in the middle.
inline constexpr std::size_t kMostNodesOfRoute = 12;

/// The last `most` nodes of the route along which a push was made. A View's route differs once a node on the
/// way has been reopened.
Route route_of_push(const Record& record, PushId id,
                    std::size_t most = std::numeric_limits<std::size_t>::max());

/// Make one for a whole list, since it looks at the space's names to choose its separator. The record and the
/// names must outlive it.
class RouteWriter {
 public:
  RouteWriter(const Record& record, const Names& names);

  /// The route along which the push was made. On the goal's side of a search, it begins at the goal.
  std::string operator()(PushId id, std::size_t most_nodes = kMostNodesOfRoute) const;
  /// The same for any nodes, such as those of a path.
  std::string operator()(std::span<const Node> route, std::size_t most_nodes = kMostNodesOfRoute) const;

 private:
  const Record& record_;
  const Names& names_;
  std::string_view separator_;
};

}  // namespace starstep
