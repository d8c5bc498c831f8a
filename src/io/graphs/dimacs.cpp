// DIMACS shortest-path files: a line "a FROM TO COST" for each edge, and the places in a .co file.
#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "io/graphs/graph_draft.hpp"
#include "io/graphs/graph_finding.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

/// A line's first words. A line of an edge has four, so a fifth shows that it has too many.
using DimacsWords = std::array<std::string_view, 5>;

DimacsWords dimacs_words(std::string_view line) {
  DimacsWords words;
  const auto is_space = [](char byte) { return byte == ' ' || byte == '\t'; };
  auto at = line.begin();
  for (std::string_view& word : words) {
    const auto begin = std::find_if_not(at, line.end(), is_space);
    at = std::find_if(begin, line.end(), is_space);
    word = {begin, at};
  }
  return words;
}

bool is_dimacs_remark(const DimacsWords& words) {
  return words[0].empty() || words[0] == "c" || words[0][0] == '#';
}

bool is_dimacs(std::string_view text) {
  int arcs = 0;
  for (int line = 0; line < 1000 && arcs < 8 && !text.empty(); ++line) {
    const DimacsWords words = dimacs_words(take_line(text));
    if (words[0] == "p" && words[1] == "sp") return true;
    if (is_dimacs_remark(words)) continue;
    if (words[0] != "a" || !parse_int(words[1]) || !parse_int(words[2]) || !parse_double(words[3]) ||
        !words[4].empty())
      return arcs > 2;
    ++arcs;
  }
  return arcs > 0;
}

class DimacsFile {
 public:
  explicit DimacsFile(const SourceText& source) : source_(source), draft_(source) {}

  Interpretation read(const Input& input, const ImportOptions& options) && {
    draft_.expect_edges(static_cast<std::size_t>(std::ranges::count(source_.text(), 'a')));
    for (std::string_view rest = source_.text(); !rest.empty();) {
      const DimacsWords words = dimacs_words(take_line(rest));
      if (words[0] == "a" && !words[3].empty() && words[4].empty()) {
        const NodeIndex from = number_of(words[1]);
        const NodeIndex to = number_of(words[2]);
        draft_.join(from, to, draft_.number(words[3]), Ways::One, words[0]);
      } else if (words[0] == "p" && words[1] == "sp") {
        read_header(words);
      } else if (!is_dimacs_remark(words)) {
        throw source_.error(words[0],
                            "a line of DIMACS is an edge, as in a 1 2 70, or a comment that begins with c");
      }
    }
    if (stated_edges_ && std::cmp_not_equal(*stated_edges_, draft_.parts.arcs.size())) {
      draft_.guesses.emplace_back(fmt::format("its header promises {}, but it has {}",
                                              counted(*stated_edges_, "edge"),
                                              grouped(draft_.parts.arcs.size())));
    }
    name_nodes();
    Interpretation beside;
    const std::string name = file_name(input.path);
    const std::string places = name.substr(0, name.rfind('.')) + ".co";
    if (const auto path =
            input.path.empty() || name == places ? std::nullopt : find_companion(input.path, places, beside))
      read_places(*path);
    Interpretation result = std::move(draft_).finish(options);
    result.other_files = std::move(beside.other_files);
    return result;
  }

 private:
  void read_header(const DimacsWords& words) {
    const std::optional<double> nodes = parse_double(words[2]);
    const std::optional<double> edges = parse_double(words[3]);
    if (!(nodes >= 0) || !(edges >= 0))
      throw source_.error(words[0], "the header counts the nodes and the edges, as in p sp 4 5");
    if (*nodes > kMostNodes)
      throw source_.error(words[2], "a graph has at most {} nodes", grouped(kMostNodes));
    if (*edges > kMostArcs) throw source_.error(words[3], "a graph has at most {} edges", grouped(kMostArcs));
    stated_nodes_ = static_cast<NodeIndex>(*nodes);
    stated_edges_ = static_cast<ArcIndex>(*edges);
  }

  NodeIndex number_of(std::string_view word) {
    const int number = parse_int(word).value_or(-1);
    const NodeIndex most = stated_nodes_.value_or(kMostNodes);
    if (number < 0 || std::cmp_greater(number, most))
      throw source_.error(word, "{} is no node; they are numbered up to {}", in_quotes(word), grouped(most));
    const auto index = static_cast<NodeIndex>(number);
    if (index >= is_used_.size()) is_used_.resize(index + 1);
    is_used_[index] = true;
    return index;
  }

  /// Adds the nodes in the order of their numbers, which the arcs have held so far.
  void name_nodes() {
    std::vector<Arc>& arcs = draft_.parts.arcs;
    // A header of a few bytes must not cost gigabytes.
    constexpr std::size_t kMostIsolated = 100'000;
    if (stated_nodes_ > 2 * arcs.size() + kMostIsolated) {
      draft_.guesses.emplace_back("the nodes that no edge touches are left out");
    } else if (stated_nodes_) {
      const NodeIndex first = !is_used_.empty() && is_used_[0] ? 0 : 1;
      is_used_.resize(std::max<std::size_t>(is_used_.size(), first + *stated_nodes_));
      std::fill_n(is_used_.begin() + first, *stated_nodes_, true);
    }
    std::vector<NodeIndex> numbers;
    for (NodeIndex number = 0; number < is_used_.size(); ++number) {
      if (number % 4096 == 0) source_.check();
      if (!is_used_[number]) continue;
      draft_.node(std::to_string(number), source_.text());
      numbers.push_back(number);
    }
    if (numbers.empty()) throw Error("{}: the graph has no nodes", source_.name());
    const bool has_gaps = numbers.back() - numbers.front() >= numbers.size();
    for (Arc& arc : arcs) {
      for (NodeIndex* const end : {&arc.from, &arc.to}) {
        *end = has_gaps ? static_cast<NodeIndex>(std::ranges::lower_bound(numbers, *end) - numbers.begin())
                        : *end - numbers.front();
      }
    }
  }

  void read_places(const std::string& path) {
    const std::string bytes = read_file(path);
    const SourceText source = SourceText::viewing(path, bytes, source_.progress());
    NodePlace nearest{HUGE_VAL, HUGE_VAL};
    NodePlace farthest;
    for (std::string_view rest = source.text(); !rest.empty();) {
      const DimacsWords words = dimacs_words(take_line(rest));
      if (is_dimacs_remark(words) || words[0] == "p") continue;
      const std::optional<double> x = parse_double(words[2]);
      const std::optional<double> y = parse_double(words[3]);
      if (words[0] != "v" || !x || !y)
        throw source.error(words[0], "expected a node's place, as in v 1 -7 41");
      const NodePlace place = checked_place(source, *x, *y, words[2]);
      if (const std::optional<NodeIndex> node = draft_.parts.names.find(words[1])) draft_.place(*node, place);
      nearest = {std::min(nearest.x, std::abs(*x)), std::min(nearest.y, std::abs(*y))};
      farthest = {std::max(farthest.x, std::abs(*x)), std::max(farthest.y, std::abs(*y))};
    }
    // The road maps of the DIMACS challenge are in millionths of a degree, and so far from the origin.
    constexpr double kDegree = 1e6;
    if (std::max(nearest.x, nearest.y) < kDegree || farthest.x > 180 * kDegree || farthest.y > 90 * kDegree)
      return;
    for (NodePlace& place : draft_.parts.places) place = {place.x / kDegree, place.y / kDegree};
    draft_.placing = Placing::Globe;
    draft_.guesses.emplace_back(
        fmt::format("the places in {} are read as millionths of a degree", file_name(path)));
  }

  const SourceText& source_;
  GraphDraft draft_;
  std::optional<NodeIndex> stated_nodes_;
  std::optional<ArcIndex> stated_edges_;
  std::vector<bool> is_used_;  ///< By a node's number in the file.
};

}  // namespace

std::optional<Interpretation> read_dimacs(const Input& input, const SourceText& source,
                                          const ImportOptions& options) {
  if (source.text().starts_with("p aux sp ") || holds(source.text().substr(0, 1000), "\np aux sp "))
    throw Error("{}: these are the places or the queries of a DIMACS graph; open its .gr file",
                source.name());
  if (options.as_graph == false || !is_dimacs(source.text())) return std::nullopt;
  return DimacsFile(source).read(input, options);
}

}  // namespace starstep
