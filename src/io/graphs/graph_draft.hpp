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

/// A second number on an edge, which may be the h of one of its ends.
struct EdgeEstimate {
  NodeIndex from;
  NodeIndex to;
  std::string_view number;
  std::string_view at;
};

/// Each `at` is a view into the source, which gives an error its place.
class GraphDraft {
 public:
  explicit GraphDraft(const SourceText& source) : source_(&source) {}

  GraphParts parts;
  std::vector<Guess> guesses;
  /// What the file as a whole says of the edges that do not say it themselves. The user may overrule it.
  std::optional<bool> usually_two_way;
  Placing placing = Placing::Plane;  ///< What the places mean, if all nodes are given one.

  /// Spares the copies of a growing list, which would double the memory that a large graph needs.
  void expect_edges(std::size_t count);
  void expect_edge_in_each_line();
  /// Returns the node of this name, which is added if it is new.
  NodeIndex node(std::string_view name, std::string_view at);
  /// As node(), but throws if it is new.
  NodeIndex known_node(std::string_view name, std::string_view at) const;
  /// Whether an edge or an h has named this node so far.
  bool has_node(std::string_view name) const { return parts.names.find(name) || estimated_.find(name); }

  void join(NodeIndex from, NodeIndex to, Decimal cost, Ways ways, std::string_view at);
  /// Adds an edge for which the file has no cost.
  void join_at_unit_cost(NodeIndex from, NodeIndex to, Ways ways, std::string_view at);
  /// Reads a cost or an h, as programs and people write them. `what` names it in an error.
  Decimal number(std::string_view text, std::string_view at, std::string_view what);
  Decimal number(std::string_view in_source) { return number(in_source, in_source, "cost"); }

  void place(NodeIndex node, NodePlace place);
  void place(NodeIndex node, std::string_view x, std::string_view y, std::string_view at);

  // These three may come before the edges that name the node, and have no say in the order of the nodes.
  void estimate(std::string_view name, std::string_view text, std::string_view at);
  void start_at(std::string_view name, std::string_view at);
  void end_at(std::string_view name, std::string_view at);
  /// Takes the numbers as the h of the edges' last nodes if each node then has one value, or else as that of
  /// their first nodes. Says what it did.
  void estimate_from_edges(const std::vector<EdgeEstimate>& numbers);

  Interpretation finish(const ImportOptions& options) &&;

 private:
  struct Mention {
    std::string name;
    std::string_view at;
  };

  void add_estimates();
  void settle_places();
  void settle_ways(const ImportOptions& options, Interpretation& result);
  NodeEnds stated_ends() const;

  const SourceText* source_;
  std::vector<Ways> ways_;  ///< By arc.
  std::size_t edges_ = 0;
  std::size_t costless_ = 0;
  std::string_view first_costless_;
  std::vector<bool> is_placed_;
  NodeNames estimated_;
  std::vector<std::pair<Decimal, std::string_view>> estimates_;  ///< By name in `estimated_`.
  bool has_infinite_h_ = false;
  std::optional<Mention> start_;
  std::vector<Mention> goals_;
  std::size_t rounded_ = 0;
  std::string first_rounding_;
};

/// Throws if a number is too large to be drawn.
NodePlace checked_place(const SourceText& source, double x, double y, std::string_view at);

/// The nodes that no edge touches.
std::vector<NodeIndex> isolated_nodes(const GraphParts& parts);

}  // namespace starstep
