// Finds the lists of a graph's nodes in a program's output. A list is a stretch of text whose punctuation
// repeats: after each token, as in S -> A -> G, or after each few, as in (S, 0), (A, 1), (G, 5). The second
// kind is read as a table, and any of its columns may be the path.
#include <algorithm>
#include <array>
#include <numeric>
#include <ranges>

#include "base/text.hpp"
#include "io/logs/node_tokens.hpp"
#include "io/logs/path_forms.hpp"
#include "io/logs/path_label.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

/// The most tokens that a program may print for each node of its path.
constexpr std::size_t kWidestTable = 12;
/// How many candidates of each claim and kind are kept. A program prints its answer last, so the last ones
/// are.
constexpr std::size_t kMostNodeLists = 100;

struct TokenList {
  std::vector<std::size_t> items;  ///< The tokens that stand for its nodes.
  std::size_t first;               ///< The tokens that it spans, which for a column are its whole table.
  std::size_t last;
  std::string layout{};  ///< Tells it from other lists under the same label.
  bool is_broken_chain = false;
};

bool lists_visits(std::string_view label) {
  constexpr std::array kStems{"visit", "expan", "explor", "closed", "open", "frontier", "fringe", "queue"};
  return std::ranges::any_of(kStems, [&](const char* stem) { return holds(label, stem); });
}

class NodeListReader {
 public:
  NodeListReader(const SourceText& source, const Graph& graph)
      : source_(source), finder_(graph), tokens_(source, finder_), is_listed_(tokens_.size()) {}

  std::vector<FoundPath> read() && {
    for (std::size_t period = 1; period <= kWidestTable; ++period) {
      source_.check();
      find_repeats(period);
    }
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      if (!is_listed_[i] && may_stand_alone(i)) lists_.push_back({{i}, i, i});
    }
    std::ranges::stable_sort(lists_, {},
                             [](const TokenList& list) { return std::pair(list.last, list.items.size()); });
    std::vector<FoundPath> found;
    for (const TokenList& list : lists_ | std::views::reverse) {
      source_.check();
      if (std::optional<FoundPath> path = candidate_of(list)) found.push_back(std::move(*path));
    }
    std::ranges::reverse(found);
    return found;
  }

 private:
  using Kind = NodeToken::Kind;
  using Claim = PrintedPath::Claim;
  using Items = std::vector<std::size_t>;

  bool is_node(std::size_t i) const { return tokens_[i].is_node(); }
  std::size_t count_nodes(const Items& items) const {
    return static_cast<std::size_t>(std::ranges::count_if(items, [&](std::size_t i) { return is_node(i); }));
  }
  bool are_numeric(const Items& items) const {
    return std::ranges::all_of(
        items, [&](std::size_t i) { return tokens_[i].is_numeric || tokens_[i].kind == Kind::Nothing; });
  }
  PathLabel label_of(std::size_t i) const {
    return label_at_end_of({source_.text().begin(), tokens_[i].text.begin()});
  }

  /// Whether two tokens could stand in one column. A word beside a node may be a node that the graph lacks.
  bool are_alike(const NodeToken& one, const NodeToken& other) const {
    if (one.text == other.text) return true;
    if (one.kind == Kind::Label || other.kind == Kind::Label) return false;
    if (one.kind == Kind::Nothing || other.kind == Kind::Nothing) return true;
    return one.is_numeric == other.is_numeric && (one.is_numeric || one.is_node() || other.is_node());
  }

  void find_repeats(std::size_t period) {
    for (std::size_t first = 0; first + period < tokens_.size();) {
      std::size_t end = first;
      while (end + period < tokens_.size() &&
             (period == 1 || are_alike(tokens_[end], tokens_[end + period])) &&
             (end == first || tokens_[end].joint == tokens_[end + period].joint))
        ++end;
      if (end > first) period == 1 ? read_run(first, end) : read_table(first, end + period - 1, period);
      first = std::max(end, first + 1);
    }
  }

  void add(TokenList list) {
    if (list.items.size() < 2) return;
    for (const std::size_t i : list.items) is_listed_[i] = true;
    lists_.push_back(std::move(list));
  }

  void add_run(std::size_t first, std::size_t end) {
    if (end < first + 2) return;
    Items items(end - first);
    std::iota(items.begin(), items.end(), first);
    add({std::move(items), first, end - 1, tokens_.after(first).ends_line() ? "\n" : ""});
  }

  /// Reads tokens that all have the same joint between them.
  void read_run(std::size_t first, std::size_t last) {
    const Joint& joint = tokens_.after(first);
    if (joint.labels || joint.opens != 0) return;
    if (joint.ends_line()) {
      // A node of such a list has its line to itself.
      if (!tokens_.before(first).ends_line() && label_of(first).claim < Claim::Called) ++first;
      if (!tokens_.after(last).ends_line()) --last;
    }
    const auto is_no_item = [&](std::size_t i) {
      return tokens_[i].kind == Kind::Label || tokens_[i].kind == Kind::Nothing ||
             (!is_node(i) && tokens_.after(i).labels);
    };
    // Arrows and brackets leave no doubt that a word among the nodes is meant as one. Blanks and commas also
    // part the words of a sentence, so there the stretches between other words are lists too.
    const bool is_plain = !joint.is_arrow() && !tokens_[first].is_in_brackets;
    for (std::size_t begin = first, end = first; begin <= last; begin = ++end) {
      while (end <= last && !is_no_item(end)) ++end;
      is_plain ? read_words(begin, end) : add_run(begin, end);
    }
  }

  /// Whether a word at one end of a list is more likely a node that the graph lacks than a part of a
  /// sentence. That is one letter beside another, or a capitalized word that ends its line, or begins it
  /// before a comma.
  bool is_like_name(std::size_t word, std::size_t node) const {
    const std::string_view text = tokens_[word].text;
    const std::string_view name = tokens_[node].text;
    const auto is_capital = [](char byte) { return byte >= 'A' && byte <= 'Z'; };
    if (tokens_[word].kind != Kind::Word || tokens_[node].is_numeric ||
        is_capital(text[0]) != is_capital(name[0]))
      return false;
    if (name.size() == 1 || text.size() == 1) return name.size() == text.size();
    if (!is_capital(text[0]) || holds(text, " ")) return false;
    return word < node ? tokens_.before(word).ends_line() && tokens_.after(word).marks == ","
                       : !tokens_.before(word).ends_line() && tokens_.after(word).marks.starts_with('\n');
  }

  void read_words(std::size_t first, std::size_t end) {
    const auto is_item = [&](std::size_t i) { return is_node(i) && !tokens_.after(i).labels; };
    std::size_t first_node = first;
    while (first_node < end && !is_node(first_node)) ++first_node;
    if (first_node == end) return;
    const bool has_unknown_first = first_node > first && is_like_name(first_node - 1, first_node);
    const std::size_t whole = tokens_.before(first).labels ? first : first_node - (has_unknown_first ? 1 : 0);
    add_run(whole, end);
    for (std::size_t begin = first_node, stop = begin; begin < end; begin = ++stop) {
      while (stop < end && is_item(stop)) ++stop;
      if (stop == begin) continue;
      const std::size_t from = begin > first && is_like_name(begin - 1, begin) ? begin - 1 : begin;
      const std::size_t to = stop < end && is_like_name(stop, stop - 1) ? stop + 1 : stop;
      if (from != whole || to != end) add_run(from, to);
    }
  }

  bool joints_repeat(std::size_t first, std::size_t last, std::size_t period) const {
    for (std::size_t i = first + 1; i + period <= last; ++i) {
      if (tokens_[i].joint != tokens_[i + period].joint) return false;
    }
    return true;
  }

  /// Reads tokens whose joints repeat after `period` of them.
  void read_table(std::size_t first, std::size_t last, std::size_t period) {
    int opens = 0;
    bool has_lines = false;
    bool has_arrow = false;
    for (std::size_t i = first; i < first + period; ++i) {
      opens += tokens_.after(i).opens;
      has_lines = has_lines || tokens_.after(i).ends_line();
      has_arrow = has_arrow || tokens_.after(i).is_arrow();
    }
    while (has_lines && first < last && !tokens_.before(first).ends_line()) ++first;
    while (has_lines && first < last && !tokens_.after(last).ends_line()) --last;
    // One edge with its cost, as in S -(3)-> G, is the only table with less than two whole rows.
    const bool is_one_edge = period == 2 && last == first + 2 && tokens_[first + 1].is_numeric && has_arrow &&
                             tokens_.after(first).marks.starts_with('-') &&
                             tokens_.after(first + 1).is_arrow();
    if (opens != 0 || (last + 1 < first + 2 * period && !is_one_edge)) return;

    std::vector<Items> columns(period);
    for (std::size_t i = first; i <= last; ++i) columns[(i - first) % period].push_back(i);
    // A shorter period explains the same text, unless only the kinds of token tell nodes from costs: S 0 A 1.
    const bool alternates = period == 2 && !is_one_edge &&
                            are_numeric(columns[0]) != are_numeric(columns[1]) &&
                            count_nodes(columns[0]) + count_nodes(columns[1]) <= last - first;
    for (std::size_t shorter = 1; shorter < period && !alternates; ++shorter) {
      if (period % shorter == 0 && joints_repeat(first, last, shorter)) return;
    }
    read_columns(columns, {{}, first, last});
  }

  void read_columns(const std::vector<Items>& columns, const TokenList& table) {
    std::vector<std::size_t> of_nodes;
    for (std::size_t column = 0; column < columns.size(); ++column) {
      const Items& items = columns[column];
      const auto is_same = [&](std::size_t i) { return tokens_[i].text == tokens_[items[0]].text; };
      if (2 * count_nodes(items) >= items.size() && !std::ranges::all_of(items, is_same))
        of_nodes.push_back(column);
    }
    const auto add_column = [&](Items items, std::string layout, bool is_broken = false) {
      std::erase_if(items, [&](std::size_t i) { return tokens_[i].kind == Kind::Nothing; });
      add({std::move(items), table.first, table.last, std::move(layout), is_broken});
    };
    if (of_nodes.size() > 1) {
      const Items& left = columns[of_nodes[0]];
      const Items& right = columns[of_nodes[1]];
      const Items chain = chain_of(left, right);
      if (!chain.empty()) add_column(chain, "|pairs");
      // Two columns of names are edges, and neither of them is the path. Numbers may also be costs.
      if (!are_numeric(left) && !are_numeric(right)) {
        Items broken = left;
        broken.push_back(right.back());
        return chain.empty() ? add_column(std::move(broken), "|pairs", true) : void();
      }
    }
    for (const std::size_t column : of_nodes) add_column(columns[column], fmt::format("|{}", column));
  }

  /// The walk that two columns make if each row is an edge that begins where the last one ended, or a node
  /// with its parent. Empty if they make none.
  Items chain_of(const Items& left, const Items& right) const {
    const auto leads = [&](const Items& ends, const Items& begins) {
      return std::equal(
          begins.begin() + 1, begins.end(), ends.begin(),
          [&](std::size_t one, std::size_t other) { return tokens_[one].text == tokens_[other].text; });
    };
    if (left.size() != right.size()) return {};
    Items chain = leads(right, left) ? left : leads(left, right) ? right : Items();
    if (!chain.empty()) chain.push_back(chain == left ? right.back() : left.back());
    return chain;
  }

  bool may_stand_alone(std::size_t i) const {
    if (tokens_[i].kind == Kind::Label || tokens_[i].kind == Kind::Nothing ||
        (tokens_.after(i).labels && !is_node(i)))
      return false;
    const Joint& before = tokens_.before(i);
    // Near the end of the text any node may be the answer, to someone who knows how the program prints.
    if (is_node(i) && i + kMostNodeLists >= tokens_.size()) return true;
    if (is_node(i)) return before.labels || tokens_[i].is_in_brackets || tokens_.after(i).ends_line();
    return before.labels || !finder_.spelled_by(tokens_[i].text).empty();
  }

  /// How plainly one token is presented as the whole path. Nothing if it is not.
  std::optional<Claim> claim_of_one(std::size_t i, const PathLabel& label, bool is_spelled) const {
    const NodeToken& token = tokens_[i];
    if (tokens_.after(i).labels) return Claim::Stray;
    const bool is_named = label.claim >= Claim::Called;
    const bool has_brackets = holds(tokens_.before(i).marks, "[") && holds(tokens_.after(i).marks, "]");
    const bool has_own_line = tokens_.before(i).ends_line() && tokens_.after(i).ends_line();
    if (token.is_numeric && token.is_node() && !has_brackets && mentions_amount(label.words))
      return Claim::Stray;
    if (token.is_node()) {
      const bool is_value = label.has_colon && label.claim == Claim::Plain && tokens_.after(i).ends_line();
      return is_named || has_brackets || has_own_line || (is_value && !token.is_numeric)
                 ? std::max(label.claim, Claim::Plain)
                 : Claim::Stray;
    }
    if (is_named)
      return is_spelled && !(token.is_numeric && mentions_amount(label.words)) ? label.claim : Claim::Stray;
    if (!is_spelled || token.is_numeric) return std::nullopt;
    return has_own_line || label.has_colon || holds(label.words, "path") ? Claim::Plain : Claim::Stray;
  }

  Claim claim_of_several(const TokenList& list, const PathLabel& label) const {
    if (label.claim >= Claim::Called) return label.claim;
    const Joint& joint = tokens_.after(list.first);
    const bool is_marked = joint.is_arrow() || tokens_[list.first].is_in_brackets;
    // Two nodes in a sentence are likely the start and the goal, and braces hold a set or a table of costs.
    const bool is_in_sentence =
        list.items.size() == 2 && !is_marked && !label.words.empty() && !label.has_colon && !label.is_heading;
    const bool is_set = tokens_.before(list.first).marks.ends_with('{') &&
                        !tokens_[list.first].is_in_brackets && !label.words.empty() &&
                        label.claim == Claim::Stray;
    const bool has_few_nodes = 2 * count_nodes(list.items) + (is_marked ? 1 : 0) <= list.items.size();
    return is_in_sentence || is_set || has_few_nodes ? Claim::Stray : Claim::Plain;
  }

  std::optional<FoundPath> candidate_of(const TokenList& list) {
    const NodeToken& first = tokens_[list.first];
    const PathLabel label = label_of(list.first);
    const bool is_single = list.items.size() == 1;
    PrintedPath path{.form = PrintedPath::Form::Nodes};
    if (is_single && !first.is_node()) path.nodes = finder_.spelled_by(first.text);
    const std::optional<Claim> claim =
        is_single ? claim_of_one(list.first, label, !path.nodes.empty()) : claim_of_several(list, label);
    if (!claim) return std::nullopt;
    path.claim = *claim;
    if (lists_visits(label.words) && *claim != Claim::Certain)
      path.claim = *claim == Claim::Called ? Claim::Plain : Claim::Stray;
    // The rows of a long table must not crowd out its columns.
    const bool is_column = list.layout.starts_with('|');
    if (++kept_[static_cast<std::size_t>(path.claim)][is_column ? 1 : 0] > kMostNodeLists)
      return std::nullopt;

    path.label = label.words + (first.is_in_brackets ? "[" : "") + list.layout;
    if (path.nodes.empty()) take_nodes(list, path);
    const NodeToken& last = tokens_[list.last];
    const std::string& after = tokens_.after(list.last).marks;
    // Three dots stand for nodes that were left out, unless they only end a sentence.
    const bool goes_on = last.is_in_brackets || tokens_.after(list.last).is_arrow() ||
                         after.starts_with(',') ||
                         std::string_view(last.text.end(), source_.text().end()).starts_with(' ');
    if (const std::string_view marks = std::string_view(after).substr(0, after.find('\n'));
        goes_on && (holds(marks, "...") || holds(marks, "…")))
      path.cut_line = static_cast<std::uint32_t>(source_.line_of(last.text));
    return FoundPath{std::move(path), {first.text.begin(), last.text.end()}};
  }

  void take_nodes(const TokenList& list, PrintedPath& path) const {
    for (const std::size_t i : list.items) {
      path.nodes.push_back({tokens_[i].node});
      if (is_node(i) || !path.refusal.empty()) continue;
      path.refusal = source_.error(tokens_[i].text, "{}", finder_.why_unknown(tokens_[i].text)).what();
      if (tokens_[i].is_numeric) path.unknown_number = parse_double(tokens_[i].text);
    }
    if (list.is_broken_chain)
      path.refusal = source_
                         .error(tokens_[list.first].text,
                                "these pairs of nodes do not follow each other; print the path as one list")
                         .what();
  }

  const SourceText& source_;
  NodeFinder finder_;
  NodeTokens tokens_;
  std::vector<bool> is_listed_;  ///< By token: whether it is an item of some list.
  std::vector<TokenList> lists_;
  /// How many candidates there are of each claim: other lists, and the columns of tables.
  std::array<std::array<std::size_t, 2>, 4> kept_{};
};

}  // namespace

std::vector<FoundPath> read_node_lists(const SourceText& source, const Graph& graph) {
  return NodeListReader(source, graph).read();
}

}  // namespace starstep
