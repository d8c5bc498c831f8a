// A graph in its text form, or as a person types one: a line such as "A -> B 3" for each edge.
#include <algorithm>
#include <cctype>
#include <set>

#include "base/text.hpp"
#include "io/graphs/graph_finding.hpp"
#include "io/graphs/side_lines.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

/// Whether this could be a name that a person gave, and not a piece of a drawing or of a program.
bool is_plausible_name(std::string_view name) {
  const auto is_letter_or_digit = [](unsigned char byte) {
    return std::isalnum(byte) != 0 || (byte >= 0xC3 && byte != 0xE2);
  };
  return std::ranges::any_of(name, is_letter_or_digit) && !holds_any(name, "=;{}[]()|#+*") &&
         std::ranges::count(name, ' ') < 4;
}

/// With a colon for the sign, "start: A 3" is an edge of the node "start".
bool is_edge_line(std::string_view line, EdgeSign kind, std::vector<TypedEdge>& edges) {
  if (!read_typed_edges(line, kind, edges)) return false;
  const bool has_cost = !edges[0].to.number.empty();
  if (kind == EdgeSign::Colon) {
    if (edges.size() == 1 && edges[0].to.name == "h" && holds(line, "=")) return false;
    const bool is_end = has_cost && (line.starts_with("start") || line.starts_with("goal"));
    return (is_end || !SideLines::is_labeled(line)) &&
           (has_cost || edges.size() > 1 || !parse_double(edges[0].to.name));
  }
  return !(holds(line, ":") || holds(line, "(")) || !SideLines::is_labeled(line);
}

/// What the first lines of a text show if they are read with one kind of sign.
struct TypedTally {
  int edges = 0;
  int costs = 0;           ///< How many of the edges have a cost.
  int strict = 0;          ///< How many lines are as the text form has them.
  int others = 0;          ///< Lines that are neither edges nor labeled.
  int wordless = 0;        ///< How many of those could be the rows of a grid.
  bool has_chain = false;  ///< An edge begins where another one ends.
  bool has_fork = false;   ///< Two edges begin at one node, and lead to nodes with letters in their names.
};

TypedTally tally_typed(std::string_view text, EdgeSign kind) {
  constexpr int kMostLines = 400;
  TypedTally tally;
  std::set<std::string_view> sources;
  std::set<std::string_view> targets;
  std::vector<TypedEdge> edges;
  while (!text.empty() && tally.edges + tally.others < kMostLines) {
    const std::string_view whole = trimmed(take_line(text));
    std::string_view line = without_trimmings(whole);
    take_h_column(line);
    if (whole.empty() || (line.empty() && (has_word(whole) || has_arrow(whole) || whole.starts_with("```"))))
      continue;
    const int before = tally.edges + tally.strict;
    if (is_edge_line(line, kind, edges)) {
      const bool has_cost = !edges[0].to.number.empty();
      if (has_cost && (holds(line, " -> ") || holds(line, " -- "))) ++tally.strict;
      for (const TypedEdge& edge : edges) {
        const std::string_view from = node_with_h(edge.from).name;
        const std::string_view to = node_with_h(edge.to.name).name;
        if (!is_plausible_name(from) || !is_plausible_name(to)) continue;
        ++tally.edges;
        tally.costs += has_cost ? 1 : 0;
        if (!sources.insert(from).second && holds_letter(to)) tally.has_fork = true;
        if (to != from) targets.insert(to);
      }
    } else if (SideLines::is_labeled(line)) {
      if (line.starts_with("node: ") && kind == EdgeSign::Arrow) ++tally.strict;
      continue;
    }
    if (tally.edges + tally.strict > before) continue;
    ++tally.others;
    const bool is_capitals =
        !holds(whole, " ") && !whole.ends_with(':') && lowercase(whole.substr(1)) != whole.substr(1);
    if (!has_word(whole) || is_capitals) ++tally.wordless;
  }
  const auto is_source = [&](std::string_view name) { return sources.contains(name); };
  tally.has_chain = std::ranges::any_of(targets, is_source);
  return tally;
}

GraphOdds odds_of(const TypedTally& tally, EdgeSign kind) {
  if (kind == EdgeSign::Arrow && tally.wordless <= tally.strict &&
      tally.others <= 2 * std::max(tally.strict, tally.costs) && tally.strict + tally.costs > 0)
    return tally.others == 0 ? GraphOdds::Sure : GraphOdds::Usual;
  if (tally.has_chain && tally.others == 0 && tally.costs == tally.edges) return GraphOdds::Sure;
  if (tally.edges == 0) return GraphOdds::None;
  if (tally.has_fork && tally.others == 0 && tally.costs == tally.edges) return GraphOdds::Usual;
  const bool is_most = tally.edges > 1 && (2 * tally.costs > tally.edges ? 3 * tally.edges > tally.others
                                                                         : tally.edges > tally.others);
  return tally.has_chain && is_most   ? GraphOdds::Usual
         : tally.edges > tally.others ? GraphOdds::Possible
                                      : GraphOdds::None;
}

Error no_edge(const SourceText& source, std::string_view line) {
  return source.error(line, "{} is no edge; write each with its cost, as in A -> B 3", in_quotes(line));
}

/// Whether the line has two names, a number and a sign such as a dash, and is no row of a program's array.
bool resembles_edge(std::string_view line) {
  std::set<std::string_view> names;
  for (const std::string_view piece : pieces_between(line, " \t,;|:=()[]-<>\"")) {
    if (holds_letter(piece)) names.insert(piece);
  }
  const bool has_sign = holds_any(line, ">:(") || holds(line, " to ") || holds(line, " - ");
  return names.size() > 1 && holds_any(line, "0123456789") &&
         (has_arrow(line) || (has_sign && !holds_any(line, "[{'#")));
}

/// The text with plain spaces for the no-break spaces outside quotes, which come with text from a web page.
std::string with_plain_spaces(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  for (bool is_quoted = false; !text.empty();) {
    const std::string_view symbol = take_symbol(text);
    is_quoted = symbol != "\n" && is_quoted != (symbol == "\"" && !plain.ends_with('\\'));
    plain += symbol == "\u00A0" && !is_quoted ? " " : symbol;
  }
  return plain;
}

Interpretation read_typed(const SourceText& source, EdgeSign kind, bool has_costs,
                          const ImportOptions& options) {
  GraphDraft draft(source);
  draft.expect_edge_in_each_line();
  SideLines beside(source, draft);
  std::vector<TypedEdge> edges;
  const auto node = [&](std::string_view text) {
    const auto [name, h] = node_with_h(text);
    if (!h.empty()) draft.estimate(typed_name(name), h, h);
    return name.starts_with('"') || name.starts_with('\'') ? draft.node(typed_name(name), name)
                                                           : draft.node(name, name);
  };
  for (std::string_view rest = source.text(); !rest.empty();) {
    std::string_view line = without_trimmings(take_line(rest));
    if (const std::string_view h = take_h_column(line); !h.empty()) beside.take(h);
    // Dashes and colons stand in headings too, so among edges with costs a line without one is no edge.
    if (is_edge_line(line, kind, edges) &&
        (kind == EdgeSign::Arrow || !has_costs || !edges[0].to.number.empty())) {
      for (const TypedEdge& edge : edges) {
        const NodeIndex from = node(edge.from);
        const NodeIndex to = node(edge.to.name);
        if (edge.to.number.empty()) {
          draft.join_at_unit_cost(from, to, edge.ways, line);
        } else {
          draft.join(from, to, draft.number(edge.to.number), edge.ways, line);
        }
      }
    } else if (const auto end = dead_end_in(line, kind); end && draft.has_node(node_with_h(*end).name)) {
      node(*end);
    } else if (has_arrow(line) && !SideLines::is_labeled(line) && !line.starts_with("--") &&
               !line.starts_with("==") && line.find_first_not_of("-|:+ ") != line.npos) {
      throw no_edge(source, line);
    } else {
      beside.take(line);
    }
  }
  beside.finish();
  return std::move(draft).finish(options);
}

}  // namespace

void refuse_unread_edges(const SourceText& source) {
  std::string_view first;
  std::size_t lines = 0;
  std::size_t edges = 0;
  for (std::string_view rest = graph_probe(source); !rest.empty() && lines < 400;) {
    const std::string_view line = trimmed(take_line(rest));
    lines += line.empty() ? 0 : 1;
    if (resembles_edge(line) && edges++ == 0) first = line;
  }
  if (2 * edges > lines && (edges > 1 || has_arrow(first))) throw no_edge(source, first);
}

FoundGraph find_typed_graph(const SourceText& source, const ImportOptions& options) {
  FoundGraph best;
  int most = 0;
  const bool is_plain = !holds(graph_probe(source), "\u00A0");
  const std::string probe =
      is_plain ? std::string(graph_probe(source)) : with_plain_spaces(graph_probe(source));
  for (const EdgeSign kind : {EdgeSign::Arrow, EdgeSign::Dash, EdgeSign::Colon, EdgeSign::Comma}) {
    const TypedTally tally = tally_typed(probe, kind);
    const GraphOdds odds = odds_of(tally, kind);
    if (odds == GraphOdds::None || std::pair(odds, tally.costs) <= std::pair(best.odds, most)) continue;
    most = tally.costs;
    best = {odds, [&source, &options, kind, is_plain, has_costs = tally.costs > 0] {
              if (is_plain) return read_typed(source, kind, has_costs, options);
              const SourceText plain(source.name(), with_plain_spaces(source.text()), source.progress());
              return read_typed(plain, kind, has_costs, options);
            }};
    if (odds >= GraphOdds::Usual) break;
  }
  return best;
}

}  // namespace starstep
