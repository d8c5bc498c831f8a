// Adds nodes and edges whose values come under names, as they do in GraphML and in JSON.
#pragma once

#include <map>

#include "io/graphs/graph_draft.hpp"
#include "io/graphs/graph_fields.hpp"

namespace starstep {

struct Attribute {
  std::string_view name;
  std::string_view value;
  std::string_view at;
};

using Attributes = std::vector<Attribute>;

class AttributeReader {
 public:
  AttributeReader(const SourceText& source, GraphDraft& draft) : source_(&source), draft_(&draft) {}

  /// The first attribute that is this field, or null.
  const Attribute* find(const Attributes& attributes, GraphField field);
  /// Takes the node's h and its place.
  void describe(NodeIndex node, const Attributes& attributes);
  /// An edge that has no cost costs 1. Its attributes may overrule `ways`.
  void join(NodeIndex from, NodeIndex to, Ways ways, const Attributes& attributes, std::string_view at);
  /// Reads two numbers with any brackets and separators around them, as in [3, 4] or "3 4".
  NodePlace point(std::string_view text, std::string_view at) const;
  /// Says which attribute was taken for the cost, if there was a choice.
  void tell_cost();

 private:
  struct Meaning {
    GraphField field;
    int cost_rank;
  };

  const Meaning& meaning_of(std::string_view name);

  const SourceText* source_;
  GraphDraft* draft_;
  std::map<std::string, Meaning, std::less<>> meanings_;
  std::string cost_;   ///< The name of the attribute that is the cost, once an edge has had one.
  std::string rival_;  ///< Another attribute with a number, which may have been meant as the cost.
};

}  // namespace starstep
