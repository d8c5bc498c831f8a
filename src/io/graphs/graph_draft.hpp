// Collects what a reader finds of a graph, and settles what the file leaves open: directions and ends.
#pragma once

#include "io/maps/formats.hpp"

namespace starstep {

/// What a file says about the direction of an edge.
enum class Ways : std::uint8_t {
  One,
  Both,
  Listed,  ///< It is listed under its first node, as in a dict, so it goes one way unless the user says so.
  Unsaid,
};

inline constexpr Decimal kUnitCost = Decimal::whole(1);

/// Each `at`, and each number's text, is a view into the source, which gives errors their place.
class GraphDraft {
 public:
  explicit GraphDraft(const SourceText& source) : source_(&source) {}

  GraphParts parts;
  std::vector<Guess> guesses;

  /// Spares the copies of a growing list, which would double the memory that a large graph needs.
  void expect_edges(std::size_t count);
  NodeIndex node(std::string_view name, std::string_view at);
  void join(NodeIndex from, NodeIndex to, Decimal cost, Ways ways, std::string_view at);
  /// Reads a cost or an h. `what` names it in an error.
  Decimal number(std::string_view text, std::string_view what = "cost") { return number(text, text, what); }
  Decimal number(std::string_view text, std::string_view at, std::string_view what);
  /// Throws if a number is too large to be drawn.
  NodePlace point(double x, double y, std::string_view at) const;

  // These three may come before the edges that name the node, and have no say in the order of the nodes.
  void estimate(std::string_view name, Decimal h, std::string_view at);
  void start_at(std::string_view name, std::string_view at);
  void end_at(std::string_view name, std::string_view at);

  /// Gives the nodes their places, if all of them have one. Otherwise it says which has none.
  void place(const std::vector<std::optional<NodePlace>>& places, Placing placing);

  Interpretation finish(const ImportOptions& options) &&;

 private:
  struct Mention {
    std::string name;
    std::string_view at;
  };

  void add_estimates();
  void settle_ways(const ImportOptions& options, Interpretation& result);
  NodeEnds stated_ends() const;

  const SourceText* source_;
  std::vector<Ways> ways_;  ///< By arc.
  std::size_t edges_ = 0;
  NodeNames estimated_;
  std::vector<std::pair<Decimal, std::string_view>> estimates_;  ///< By name in `estimated_`.
  std::optional<Mention> start_;
  std::vector<Mention> goals_;
  std::size_t rounded_ = 0;
  std::string first_rounding_;
};

/// Fills in the ends that a file does not state: S and G, or else, with a table of h, the first node and the
/// only one whose h is 0. Says so in `guesses` if it goes by the table.
NodeEnds with_usual_ends(const GraphParts& parts, NodeEnds stated, std::vector<Guess>& guesses);

/// The nodes that no edge touches.
std::vector<NodeIndex> isolated_nodes(const GraphParts& parts);

}  // namespace starstep
