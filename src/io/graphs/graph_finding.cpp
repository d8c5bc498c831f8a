#include "io/graphs/graph_finding.hpp"

namespace starstep {
namespace {

FoundGraph likeliest_graph(const SourceText& source, const ImportOptions& options) {
  FoundGraph best;
  for (const auto find : {find_typed_graph, find_graph_in_code, find_graph_table}) {
    if (best.odds == GraphOdds::Sure) break;
    if (FoundGraph found = find(source, options); found.odds > best.odds) best = std::move(found);
  }
  return best;
}

/// Reads a grid, unless that fails or leaves a doubt and the text resembles a list of edges.
Interpretation grid_or_unread_edges(const SourceText& source,
                                    const std::function<Interpretation()>& read_grid) {
  Interpretation result;
  try {
    result = read_grid();
  } catch (const Error&) {
    refuse_unread_edges(source);
    throw;
  }
  if (result.doubt) refuse_unread_edges(source);
  return result;
}

/// Reads a grid that may be a graph, and says so.
Interpretation grid_in_doubt(const FoundGraph& graph, const std::function<Interpretation()>& read_grid) {
  Interpretation result;
  try {
    result = read_grid();
  } catch (const Error& error) {
    if (failure_of([&] { result = graph.read(); })) throw;
    result.is_kind_in_doubt = true;
    const auto* const refusal = dynamic_cast<const Refusal*>(&error);
    result.doubt.emplace(refusal != nullptr ? refusal->cause() : error.what());
  }
  if (result.doubt) {
    result.doubt->remedy += result.doubt->remedy.empty() ? "" : "; ";
    result.doubt->remedy += "if it is a graph, give --as graph";
  } else {
    result.guesses.emplace_back("it is read as a grid, but could be a graph", "or give --as graph");
  }
  result.may_choose_kind = true;
  return result;
}

}  // namespace

std::string_view graph_probe(const SourceText& source) {
  constexpr std::size_t kMostBytes = std::size_t{128} << 10;
  const std::string_view probe = source.text().substr(0, kMostBytes);
  return probe.size() < kMostBytes ? probe : probe.substr(0, probe.rfind('\n'));
}

Interpretation read_graph_or_grid(const SourceText& source, const ImportOptions& options,
                                  const std::function<Interpretation()>& read_grid) {
  const FoundGraph graph = likeliest_graph(source, options);
  if (graph.odds == GraphOdds::Sure) return graph.read();
  if (options.as_graph == true && graph.odds == GraphOdds::None) {
    refuse_unread_edges(source);
    throw Refusal({source.name() +
                       ": there is no graph in it: a matrix has as many rows as columns, and a list "
                       "has a line such as A B 3 for each edge",
                   "leave out --as graph to read a grid"});
  }
  const bool has_grid_flags = options.walls || options.marks;
  const bool is_graph = options.as_graph.value_or((graph.odds == GraphOdds::Usual && !has_grid_flags) ||
                                                  (graph.odds == GraphOdds::Likely && options.two_way));
  if (!is_graph && !options.as_graph && !has_grid_flags)
    return graph.odds == GraphOdds::Likely ? grid_in_doubt(graph, read_grid)
                                           : grid_or_unread_edges(source, read_grid);
  Interpretation result = is_graph ? graph.read() : read_grid();
  result.may_choose_kind = graph.odds == GraphOdds::Likely || options.as_graph.has_value();
  return result;
}

}  // namespace starstep
