#include "io/graphs/typed_lines.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "io/graphs/graph_fields.hpp"
#include "io/json_text.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

struct JointSign {
  std::string_view text;
  Ways ways;
  bool is_backwards = false;
};

// The first sign that a line has joins its nodes. Those of the text form come first, so that its names may
// hold the others.
constexpr auto kArrowSigns = std::to_array<JointSign>({
    {" -> ", Ways::One},    {" -- ", Ways::Both}, {"<-->", Ways::Both},     {"<->", Ways::Both},
    {"<=>", Ways::Both},    {"↔", Ways::Both},    {"⟷", Ways::Both},        {"⇄", Ways::Both},
    {"--->", Ways::One},    {"-->", Ways::One},   {"->", Ways::One},        {"–>", Ways::One},
    {"—>", Ways::One},      {"=>", Ways::One},    {"→", Ways::One},         {"⟶", Ways::One},
    {"⇒", Ways::One},       {"➔", Ways::One},     {"<--", Ways::One, true}, {"<-", Ways::One, true},
    {"←", Ways::One, true}, {"---", Ways::Both},  {"--", Ways::Both},
});
constexpr auto kDashSigns = std::to_array<JointSign>({{" - ", Ways::Unsaid},
                                                      {" − ", Ways::Unsaid},
                                                      {"‑", Ways::Unsaid},
                                                      {"–", Ways::Unsaid},
                                                      {"—", Ways::Unsaid},
                                                      {" to ", Ways::Unsaid},
                                                      {"-", Ways::Unsaid}});
constexpr auto kColonSigns = std::to_array<JointSign>({{":", Ways::Listed}});

std::span<const JointSign> signs_of(EdgeSign kind) {
  if (kind == EdgeSign::Arrow) return kArrowSigns;
  if (kind == EdgeSign::Dash) return kDashSigns;
  return kColonSigns;
}

std::size_t quoted_length(std::string_view text) {
  return text.starts_with('"') ? json_value_at(text).size() : 0;
}

bool is_quoted_name(std::string_view text) {
  return text.size() > 1 && text.back() == '"' && quoted_length(text) == text.size();
}

struct SignedLine {
  std::string_view before;
  std::string_view after;
  JointSign sign;
};

/// Cuts the text at a sign that stands outside quotes.
std::optional<SignedLine> cut_at(std::string_view text, std::span<const JointSign> signs) {
  const std::size_t first = quoted_length(text);
  const std::string_view open = text.substr(0, std::min(text.find(" \"", first), text.size() - 1) + 1);
  for (const JointSign& sign : signs) {
    if (const std::size_t at = open.find(sign.text, first); at != kNowhere)
      return SignedLine{trimmed(text.substr(0, at)), trimmed(text.substr(at + sign.text.size())), sign};
  }
  return std::nullopt;
}

bool is_typed_number(std::string_view text) {
  if (text.empty() || std::isalpha(static_cast<unsigned char>(text[0])) != 0)
    return is_among(lowercase(text), {"inf", "infinity"});
  return parse_double(text) || text == "∞" || text.starts_with("−") ||
         (std::isdigit(static_cast<unsigned char>(text.back())) != 0 &&
          text.find_first_not_of("-0123456789,.") == kNowhere);
}

std::string_view last_word(std::string_view text) { return text.substr(text.find_last_of(" \t:=([|\"") + 1); }
std::string_view without_last(std::string_view text, std::size_t count) {
  return trimmed(text.substr(0, text.size() - count));
}
bool is_unit(std::string_view word) { return is_among(word, {"km", "m", "mi", "miles", "min", "minutes"}); }

NamedNumber named_number(std::string_view item) {
  item = trimmed(item);
  std::string_view rest = item;
  const bool is_bracketed = rest.ends_with(')') || rest.ends_with(']');
  if (is_bracketed) rest = without_last(rest, 1);
  const bool is_quoted = is_bracketed && rest.ends_with('"');
  if (is_quoted) rest.remove_suffix(1);
  const std::string_view unit = last_word(rest).substr(last_word(rest).find_last_of("0123456789") + 1);
  if (is_unit(unit)) rest = without_last(rest, unit.size());
  std::string_view number = last_word(rest);
  if (!is_typed_number(number)) number.remove_prefix(number.find(',') + 1);
  if (!is_typed_number(number)) return {item};
  rest = without_last(rest, number.size() + (is_quoted && rest.size() > number.size() ? 1 : 0));
  const auto drop_marks = [&] {
    while (!rest.empty() && holds_any(rest.substr(rest.size() - 1), ":=,|")) rest = without_last(rest, 1);
    for (const std::string_view dash : {" -", " –", " —"}) {
      if (rest.ends_with(dash)) rest = without_last(rest, dash.size());
    }
  };
  drop_marks();
  if (const std::string_view word = last_word(rest);
      word.size() < rest.size() &&
      is_among(lowercase(word), {"cost", "weight", "distance", "length", "label"})) {
    rest = without_last(rest, word.size());
    if (rest.ends_with(" with")) rest = without_last(rest, 4);
    drop_marks();
  }
  if (is_bracketed && (rest.ends_with('(') || rest.ends_with('['))) {
    rest = without_last(rest, 1);
    drop_marks();
  } else if (is_bracketed) {
    if (!rest.starts_with('(')) return {item};
    rest = trimmed(rest.substr(1));
  }
  return rest.empty() ? NamedNumber{item} : NamedNumber{rest, number};
}

/// Cuts a list after each item that has its number.
std::vector<std::string_view> list_items(std::string_view text, bool at_spaces) {
  std::vector<std::string_view> items;
  std::size_t begin = 0;
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char byte = text[at];
    if (byte == '"' && holds(text.substr(at + 1, 1000), "\"")) at += quoted_length(text.substr(at)) - 1;
    depth += byte == '(' || byte == '[' ? 1 : byte == ')' || byte == ']' ? -1 : 0;
    if (depth > 0 || at == begin || at + 1 >= text.size() ||
        (byte != ',' && byte != ';' && byte != ' ' && byte != '\t'))
      continue;
    const auto is_digit = [&](std::size_t index) { return text[index] >= '0' && text[index] <= '9'; };
    if (byte == ',' && is_digit(at - 1) && is_digit(at + 1)) continue;
    if (text[at - 1] == ' ' && byte == ' ') continue;
    const std::string_view item = trimmed(text.substr(begin, at - begin));
    const std::string_view next = trimmed(text.substr(at + 1, 12));
    const auto [name, number] =
        named_number(item.substr(item.size() - std::min<std::size_t>(item.size(), 200)));
    // The number in "h(7) 3" is a node.
    const bool awaits_h = byte == ' ' && !at_spaces && node_under_h(item);
    if (number.empty() || next.empty() || awaits_h || is_unit(next.substr(0, next.find_first_of(" ,;"))) ||
        holds_any(next.substr(0, 1), ",;=:"))
      continue;
    const bool is_marked = holds_any(std::string_view(name.end(), item.end()), ":=)]");
    if ((byte == ' ' || byte == '\t') && !at_spaces && !is_marked) continue;
    items.push_back(item);
    begin = at + 1;
  }
  const std::string_view last = trimmed(text.substr(begin));
  if (items.empty() && named_number(last).number.empty() && !holds_any(last, "(\"")) return split(last, ',');
  items.push_back(last);
  return items;
}

/// Moves the cost of "A -3-> B" from the first node to the second.
void take_inner_cost(TypedEdge& edge) {
  std::string_view rest = edge.from;
  const std::size_t dash = rest.rfind('-');
  if (!edge.to.number.empty() || dash == kNowhere) return;
  std::string_view number = trimmed(rest.substr(dash + 1));
  if (number.starts_with('(') && number.ends_with(')')) number = number.substr(1, number.size() - 2);
  rest = rest.substr(0, rest.find_last_not_of('-', dash) + 1);
  if (!parse_double(number) || !rest.ends_with(' ')) return;
  edge.from = trimmed(rest);
  edge.to.number = number;
}

bool is_simple_name(std::string_view name) {
  return !name.empty() &&
         std::ranges::all_of(name, [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; });
}

/// Reads "A -> B 3" where the names are simple or in quotes, which is nearly every line of a large file.
bool read_simple_edge(std::string_view line, std::vector<TypedEdge>& edges) {
  const std::size_t first = line.find(' ', quoted_length(line));
  const std::size_t last = line.rfind(' ');
  if (first == kNowhere || last < first + 5) return false;
  const std::string_view sign = line.substr(first, 4);
  const TypedEdge edge{line.substr(0, first),
                       {line.substr(first + 4, last - first - 4), line.substr(last + 1)},
                       sign == " -- " ? Ways::Both : Ways::One};
  const auto is_whole = [](std::string_view name) { return is_simple_name(name) || is_quoted_name(name); };
  if ((sign != " -> " && sign != " -- ") || !is_whole(edge.from) || !is_whole(edge.to.name) ||
      !parse_double(edge.to.number))
    return false;
  edges.push_back(edge);
  return true;
}

/// Whether the sign is that of a negative number, as in a grid's row "1 -1 2".
bool is_minus(const SignedLine& cut) {
  if (cut.sign.text != "-" || cut.before.empty() || cut.after.empty()) return false;
  const std::string_view gap(cut.before.end() - 1, cut.after.begin());
  return gap.ends_with('-') && holds_any(gap.substr(gap.size() - 2), " \t,;|") &&
         holds_any(cut.after.substr(0, 1), "0123456789");
}

/// The first node of "Edges: A -> B 3", "Edge A-B: 3" or "From Arad to Sibiu: 140".
std::string_view without_lead_in(const SignedLine& cut) {
  std::string_view name = cut.before;
  if (holds_any(name, "\"'([{")) return name;
  if (const std::size_t colon = name.rfind(": "); colon != kNowhere) name = trimmed(name.substr(colon + 1));
  const std::string word = lowercase(name.substr(0, 5));
  const std::string_view rest = trimmed(name.substr(word.size()));
  // Edge Hill is a name, and so is the first in "Edge 1 -> Edge 2".
  const bool is_letter = rest.size() == 1 && !cut.after.starts_with(name.substr(0, 5));
  return (word == "from " && (is_letter || cut.sign.text == " to ")) || (word == "edge " && is_letter) ? rest
                                                                                                       : name;
}

/// The word before the brackets of "word(a, b)", and then the arguments.
std::vector<std::string_view> call_in(std::string_view text) {
  const std::size_t open = text.find('(');
  if (open == kNowhere || !text.ends_with(')') || (open > 0 && !is_simple_name(text.substr(0, open))))
    return {};
  const std::string_view inner = text.substr(open + 1, text.size() - open - 2);
  if (holds_any(inner, "()[]")) return {};
  std::vector<std::string_view> parts = split(inner, ',');
  std::ranges::transform(parts, parts.begin(), trimmed);
  parts.insert(parts.begin(), text.substr(0, open));
  return std::ranges::any_of(parts.begin() + 1, parts.end(), &std::string_view::empty) ? decltype(parts)()
                                                                                       : parts;
}

/// Reads "edge(a, b, 3).". Under another name, as in "at(a, 2, 3).", a number is no node.
bool read_fact_edge(std::string_view line, std::vector<TypedEdge>& edges) {
  const std::vector<std::string_view> fact = fact_in(line);
  if (fact.size() != 4 || !is_typed_number(fact[3]) ||
      (!holds_letter(fact[2]) && !is_among(fact[0], {"edge", "arc", "road"})))
    return false;
  edges.push_back({fact[1], {fact[2], fact[3]}, Ways::Unsaid});
  return true;
}

/// Reads "c(A, B) = 3, c(B, C) = 1", "(A, B): 3" or "A, B: 3". A pair in quotes is a key in a program, and a
/// pair of numbers is a cell.
bool read_paired_edges(std::string_view line, std::vector<TypedEdge>& edges) {
  if (!holds_any(line, ":=") || !holds(line, ",") || holds_any(line, "\"'[{")) return false;
  for (const auto& [pair, cost] : named_numbers(line)) {
    std::vector<std::string_view> ends = holds(pair, "(") ? call_in(pair) : split(pair, ',');
    if (holds(pair, "(")) {
      if (ends.empty() || (!ends[0].empty() && ends[0] != "c" && ends[0] != "d" &&
                           field_named(ends[0]) != GraphField::EdgeCost))
        return false;
      ends.erase(ends.begin());
    }
    if (cost.empty() || ends.size() != 2 || !std::ranges::all_of(ends, holds_letter)) return false;
    edges.push_back({trimmed(ends[0]), {trimmed(ends[1]), cost}, Ways::Unsaid});
  }
  return !edges.empty();
}

/// Where `mark` first stands outside quotes.
std::size_t find_unquoted(std::string_view line, std::string_view mark) {
  if (!holds(line, mark)) return kNowhere;
  for (std::size_t at = 0; at < line.size(); at += std::max<std::size_t>(quoted_length(line.substr(at)), 1)) {
    if (line.substr(at).starts_with(mark)) return at;
  }
  return kNowhere;
}

}  // namespace

std::string_view without_trimmings(std::string_view line) {
  line = trimmed(line);
  if (line.starts_with('#') || line.starts_with("//") || line.starts_with("```") || line.starts_with("% "))
    return line.substr(0, 0);
  for (const std::string_view mark : {"# ", "// "}) {
    const std::size_t at = find_unquoted(line, mark);
    if (at != kNowhere && is_blank(line.substr(at - 1, 1))) line = trimmed(line.substr(0, at));
  }
  if (line.size() > 2 && line.starts_with('|') && line.ends_with('|') && holds_letter(line))
    line = trimmed(line.substr(1, line.size() - 2));
  const std::string_view first = line.substr(0, line.find(' '));
  const bool is_lettered = first.size() == 2 && first[0] >= 'a' && first[0] <= 'z' && first[1] == ')';
  const bool is_count = first.size() > 1 && (first.back() == '.' || first.back() == ')') &&
                        parse_int(first.substr(0, first.size() - 1));
  if (is_count || is_lettered || is_among(first, {"-", "*", "•"})) {
    // Before an arrow, it is a name.
    const std::string_view rest = trimmed(line.substr(first.size()));
    if (!rest.starts_with('-')) line = rest;
  }
  return line.ends_with(';') || line.ends_with(',') ? without_last(line, 1) : line;
}

std::vector<std::string_view> pieces_between(std::string_view line, std::string_view gaps) {
  std::vector<std::string_view> words;
  for (std::size_t at = line.find_first_not_of(gaps); at != line.npos;
       at = line.find_first_not_of(gaps, at)) {
    words.push_back(line.substr(at, line.find_first_of(gaps, at) - at));
    at += words.back().size();
  }
  return words;
}

std::string typed_name(std::string_view text) {
  if (is_quoted_name(text)) return unescaped(without_quotes(text));
  const bool has_apostrophes = text.size() > 2 && text.front() == '\'' && text.back() == '\'';
  return std::string(has_apostrophes ? text.substr(1, text.size() - 2) : text);
}

std::vector<NamedNumber> named_numbers(std::string_view text, bool at_spaces) {
  std::vector<NamedNumber> items;
  for (const std::string_view item : list_items(text, at_spaces)) items.push_back(named_number(item));
  return items;
}

std::optional<std::string_view> node_under_h(std::string_view name) {
  if (!name.starts_with('h') && !name.starts_with('H')) return std::nullopt;
  name = trimmed(name.substr(1));
  const bool is_call =
      (name.starts_with('(') && name.ends_with(')')) || (name.starts_with('[') && name.ends_with(']'));
  return is_call && name.size() > 2 ? std::optional(trimmed(name.substr(1, name.size() - 2))) : std::nullopt;
}

NamedNumber node_with_h(std::string_view text) {
  const std::size_t sign = text.rfind('=');
  if (sign == kNowhere || is_quoted_name(text)) return {text};
  std::string_view name = trimmed(text.substr(0, sign));
  std::string_view number = text.substr(sign + 1);
  if (number.ends_with(')') || number.ends_with(']')) number.remove_suffix(1);
  if (last_word(name) != "h" || !is_typed_number(trimmed(number))) return {text};
  name.remove_suffix(1);
  name = name.substr(0, name.find_last_not_of(" \t:,([") + 1);
  return name.empty() ? NamedNumber{text} : NamedNumber{name, trimmed(number)};
}

std::string_view take_h_column(std::string_view& line) {
  const std::size_t at = find_unquoted(line, "h(");
  if (at == kNowhere || at == 0 || !holds_any(line.substr(at - 1, 1), " \t")) return {};
  const std::string_view edges = line.substr(0, line.find_last_not_of(" \t,;|", at - 1) + 1);
  if (edges.starts_with("h(") || named_number(edges).number.empty()) return {};
  return std::exchange(line, edges).substr(at);
}

std::vector<std::string_view> fact_in(std::string_view line) {
  if (!line.ends_with(").") || line.starts_with('(')) return {};
  return call_in(without_last(line, 1));
}

bool has_arrow(std::string_view line) { return cut_at(line, kArrowSigns).has_value(); }

std::optional<std::string_view> dead_end_in(std::string_view line, EdgeSign kind) {
  const std::optional<SignedLine> cut = cut_at(line, signs_of(kind));
  if (!cut || !is_among(cut->after, {"", "-", "[]", "{}", "∅"})) return std::nullopt;
  return cut->before;
}

bool read_typed_edges(std::string_view line, EdgeSign kind, std::vector<TypedEdge>& edges) {
  edges.clear();
  if (kind == EdgeSign::Arrow && read_simple_edge(line, edges)) return true;
  if (kind == EdgeSign::Comma) return read_fact_edge(line, edges) || read_paired_edges(line, edges);
  const std::span<const JointSign> signs = signs_of(kind);
  std::optional<SignedLine> cut = cut_at(line, signs);
  if (!cut || is_minus(*cut)) return false;
  cut->before = without_lead_in(*cut);
  // In "A-B-3" the second dash is no minus.
  if (const std::size_t dash = cut->after.find('-');
      cut->sign.text == "-" && dash != kNowhere && is_simple_name(cut->after.substr(0, dash)) &&
      holds_letter(cut->after.substr(0, dash)) && parse_double(cut->after.substr(dash + 1))) {
    edges.push_back({cut->before, {cut->after.substr(0, dash), cut->after.substr(dash + 1)}, cut->sign.ways});
    return !cut->before.empty();
  }
  if (kind == EdgeSign::Arrow && cut->after.starts_with("[(") && cut->after.ends_with(']'))
    cut->after = cut->after.substr(1, cut->after.size() - 2);
  // In "(0, 0) -> (0, 1)" the second pair is a cell too, and no node with its cost. A pair that a cost
  // follows is a name.
  if (cut->after.starts_with('(')) {
    const NamedNumber to = named_number(cut->after);
    const bool is_from_pair = cut->before.starts_with('(');
    const bool is_name = to.name.starts_with('(') && !to.number.empty() && !has_arrow(to.name) &&
                         (is_from_pair || to.name.find(')') + 1 == to.name.size());
    if (is_name) edges.push_back({cut->before, to, cut->sign.ways});
    if (is_name || is_from_pair) return is_name && !cut->before.empty() && !cut->sign.is_backwards;
  }
  for (std::string_view item : list_items(cut->after, kind == EdgeSign::Colon)) {
    const NamedNumber named = named_number(item);
    // In "A - B - 3" the second dash only stands before the cost.
    const bool is_one_name =
        is_quoted_name(named.name) ||
        (!named.number.empty() && is_simple_name(named.name) && holds_letter(named.name));
    if (const auto next =
            kind == EdgeSign::Colon || is_one_name
                ? std::nullopt
                : cut_at(item,
                         edges.empty() && kind == EdgeSign::Dash ? signs.first(signs.size() - 1) : signs)) {
      // "A -> B -> C" is a path. A name may hold another sign, though, if the line has the text form's.
      const bool is_name =
          edges.empty() && cut->sign.text.starts_with(' ') && !next->sign.text.starts_with(' ');
      if (edges.empty() && !is_name) return false;
      if (!is_name) std::tie(cut, item) = std::pair(next, next->after);
    }
    TypedEdge edge{cut->before, named_number(item), cut->sign.ways};
    take_inner_cost(edge);
    const bool has_cost = !edge.to.number.empty();
    if (edge.from.empty() || edge.to.name.empty() ||
        (!edges.empty() && has_cost == edges.back().to.number.empty()))
      return false;
    if (!has_cost && quoted_length(edge.to.name) == 0 && holds_any(edge.to.name, "=:;[]{}")) return false;
    if (kind == EdgeSign::Colon && !has_cost && holds(edge.to.name, " ")) return false;
    if (cut->sign.is_backwards) std::swap(edge.from, edge.to.name);
    edges.push_back(edge);
  }
  return true;
}

bool is_bare_name(std::string_view name) {
  if (is_simple_name(name)) return true;
  if (name.empty() || holds(name, "\"") || holds(name, "\u00A0") || holds(name, "h(") ||
      typed_name(name) != name || std::ranges::any_of(name, [](unsigned char byte) { return byte < ' '; }))
    return false;
  // It is bare if the reader gives it back from each place where a name stands.
  const auto reads_edge = [](std::string_view from, std::string_view to) {
    std::vector<TypedEdge> edges;
    const std::string line = fmt::format("{} -> {} 1", from, to);
    return read_typed_edges(without_trimmings(line), EdgeSign::Arrow, edges) && edges.size() == 1 &&
           edges[0].from == from && edges[0].to.name == to;
  };
  const std::string h = fmt::format("h({}) = 1", name);
  const std::vector<NamedNumber> estimates = named_numbers(without_trimmings(h));
  const auto is_paired = [&](char open, char close) {
    return std::ranges::count(name, open) == std::ranges::count(name, close);
  };
  return is_paired('(', ')') && is_paired('[', ']') && without_trimmings(name) == name && !has_arrow(name) &&
         !holds_any(name, ":=") && reads_edge(name, name) && reads_edge("A", name) && reads_edge(name, "A") &&
         estimates.size() == 1 && node_under_h(estimates[0].name) == name;
}

}  // namespace starstep
