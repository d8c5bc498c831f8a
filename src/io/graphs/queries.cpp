#include "io/graphs/queries.hpp"

#include "base/text.hpp"
#include "io/maps/formats.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

/// Takes a word off the front of a line of queries. It is empty at the line's end.
std::string_view take_query_word(std::string_view& line) {
  line = trimmed(line);
  const std::string_view word = line.substr(0, line.find_first_of(" \t"));
  line.remove_prefix(word.size());
  return word;
}

}  // namespace

bool is_dimacs_queries(const SourceText& source) {
  for (std::string_view rest = source.text(); !rest.empty();) {
    std::string_view line = take_line(rest);
    if (const std::string_view kind = take_query_word(line); !kind.empty())
      return is_among(kind, {"c", "p", "q"});
  }
  return false;
}

std::vector<Ends> read_queries(const SourceText& source, const Graph& graph) {
  std::vector<Ends> queries;
  for (std::string_view rest = source.text(); !rest.empty();) {
    const std::string_view whole = take_line(rest);
    std::string_view line = whole;
    const std::string_view kind = take_query_word(line);
    if (is_among(kind, {"", "c", "p"})) continue;
    const std::string_view from = take_query_word(line);
    const std::string_view to = take_query_word(line);
    if (kind != "q" || to.empty() || !trimmed(line).empty())
      throw source.error(whole, "{} is not a query, which is written q FROM TO", in_quotes(trimmed(whole)));
    const auto named = [&](std::string_view name) {
      return source.at(name, [&] { return graph.named(name); });
    };
    queries.push_back({named(from), named(to)});
  }
  if (queries.empty()) throw Error("{}: there are no queries in it", source.name());
  return queries;
}

std::vector<Ends> read_queries(const std::string& path, const Graph& graph) {
  return read_queries(SourceText(path, read_file(path)), graph);
}

std::string find_graph(const std::string& queries, const std::string& hint) {
  if (!hint.empty() && !file_info(hint).is_folder) return hint;
  std::string path =
      in_folder(hint.empty() ? folder_of(queries) : hint, with_ending(file_name(queries), ".gr"));
  if (file_info(path).is_regular) return path;
  throw Refusal(
      {fmt::format("{}: its graph {} is missing", queries, path), "put it there, or give bench --map"});
}

}  // namespace starstep
