#include "io/graphs/code_values.hpp"

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "io/json_text.hpp"
#include "io/maps/cell_table.hpp"
#include "io/maps/names.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

bool is_capitalized(std::string_view word) { return !word.empty() && word[0] >= 'A' && word[0] <= 'Z'; }

bool is_identifier(std::string_view word) {
  return !word.empty() && std::ranges::all_of(word, [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '_' || byte >= 0x80;
  });
}

CodeAtom word_atom(std::string_view word, const CodeSymbols& symbols) {
  const std::string lower = lowercase(word.substr(0, 40));
  const auto atom = [&](CodeAtom::Kind kind) {
    return CodeAtom{.kind = kind, .text = word, .at = word, .is_literal = kind == CodeAtom::Number};
  };
  if (is_among(lower, {"none", "null", "nil", "nullptr", "undefined", "list", "dict", "set"}))
    return atom(CodeAtom::Nothing);
  if (lower == "true" || lower == "false") return atom(CodeAtom::Truth);
  if (cell_number(word)) return atom(CodeAtom::Number);
  if (lower == "sys.maxsize") return {CodeAtom::Number, "inf", word};
  const std::string_view name = last_name(word);
  if (const auto known = symbols.values.find(name); known != symbols.values.end()) {
    CodeAtom value = known->second;
    value.at = word;
    return value;
  }
  // A capital begins the members of an enum, as in City.Arad.
  if (is_capitalized(name) && is_identifier(name)) return {CodeAtom::Text, name, word};
  return atom(CodeAtom::Unknown);
}

/// Whether a call only packs its arguments, as a constructor does, and computes nothing from them.
bool only_packs(std::string_view callee) {
  const std::string_view name = last_name(callee);
  if (lowercase(callee).starts_with("math")) return false;
  return callee.empty() || is_capitalized(name) || names_list(name) || names_node(name) || adds_edges(name) ||
         Name(name).has({"dict", "defaultdict", "tuple", "pair", "mp", "of", "entry", "entries", "map",
                         "from", "float", "int", "double", "str", "string", "matrix"});
}

/// Whether the first of two terms changes nothing: a string's prefix as in u'A', or a cast as in (Node*)&a.
bool has_idle_prefix(CodeTerms terms) {
  if (terms.size() != 2) return false;
  if (terms[1].kind == CodeToken::String)
    return terms[0].is_word() && is_among(terms[0].text, {"u", "r", "L", "u8"});
  return terms[0].is_group('(') && terms[0].entries.size() == 1 && terms[1].is_word() &&
         (terms[1].text.starts_with('&') || is_identifier(terms[1].text.substr(0, 1)));
}

}  // namespace

std::string CodeAtom::name() const {
  return holds(text, "\\") ? unescaped(replace_all(std::string(text), "\\'", "'")) : std::string(text);
}

std::string_view subscripted(const CodeTerm& name, const CodeTerm& subscript) {
  if (subscript.entries.size() != 1) return {};
  const std::string_view index = subscript.entries[0].back().text;
  return {name.text.begin(), index.end()};
}

bool names_list(std::string_view callee) {
  return Name(callee).has({"list", "array", "set", "frozenset", "vec", "vector", "deque"});
}

bool names_node(std::string_view name) {
  return Name(name).has(
      {"node", "vertex", "vertices", "vertice", "city", "cities", "town", "station", "state"});
}

bool adds_edges(std::string_view name) {
  const Name words(name);
  const std::string lower = lowercase(name.substr(0, 200));
  if (words.has({"connect", "link", "addedge", "addroad", "addarc"}) && !words.has({"is", "get", "has"}))
    return true;
  const bool has_edge = words.has({"edge", "road", "arc", "neighbor", "neighbour", "connection", "route",
                                   "branch", "child", "successor"});
  return has_edge && (words.has({"add", "insert", "new", "create", "set", "put", "make", "append"}) ||
                      is_among(lower, {"edge", "road", "arc"}));
}

CodeValue code_value(CodeTerms terms, const CodeSymbols& symbols) {
  const bool is_made = terms.size() > 1 && (terms[0].is_word("new") || terms[0].is_word("&"));
  if (is_made || has_idle_prefix(terms)) terms = terms.subspan(1);
  if (terms.empty()) return {};
  const CodeTerm& first = terms[0];
  const CodeValue unknown{{CodeAtom::Unknown, first.text, first.text}};
  if (first.kind == CodeToken::String) {
    // Rust and C++ convert a literal with "A".to_string() and "A"s.
    const bool is_converted =
        terms.size() > 1 && (terms[1].is_word("s") ||
                             (terms[1].is_word() && Name(terms[1].text).has({"string", "into", "owned"})));
    if (terms.size() > 1 && !is_converted) return unknown;
    return {{.kind = first.text.empty() ? CodeAtom::Nothing : CodeAtom::Text,
             .text = first.text,
             .at = first.text,
             .is_literal = true}};
  }
  if (first.is_word() && terms.size() == 1) return {word_atom(first.text, symbols)};
  if (first.is_word("lambda")) return {};
  const std::string_view callee = first.is_word() ? first.text : "";
  const CodeTerms rest = terms.subspan(callee.empty() ? 0 : 1);
  const auto is_of_type = [](const CodeTerm& term) {
    return term.is_group('[') || (term.is_group('(') && term.entries.empty()) ||
           (term.is_word() && is_identifier(last_name(term.text)));
  };
  // A type stands before the braces in new int[][]{...} and in map[string]int{...}.
  if (rest.size() > 1 && rest.back().is_group('{') && std::all_of(rest.begin(), rest.end() - 1, is_of_type) &&
      std::ranges::none_of(rest,
                           [](const CodeTerm& term) { return term.is_word("for") || term.is_word("if"); }))
    return {{.at = first.text}, &rest.back(), callee};
  if (!rest[0].is_group()) return unknown;
  const CodeTerm& group = rest[0];
  // A table may be read where it stands, as in {...}[node], and an empty list may be repeated for each node.
  const bool is_read = rest.size() > 1 && callee.empty() && group.is_group('{') &&
                       (rest[1].is_group('[') || rest[1].is_word(".get"));
  if (rest.size() > 1 && !is_read)
    return group.entries.empty() && callee.empty() ? CodeValue{{.at = first.text}} : unknown;
  const std::vector<CodeEntry>& entries = group.entries;
  if (callee.empty() || group.is_group('{') || callee.ends_with('!'))
    return {{.at = first.text}, &group, callee};

  const CodeValue only = entries.size() == 1 && std::ranges::none_of(entries[0], &CodeTerm::is_binding)
                             ? code_value(entries[0], symbols)
                             : unknown;
  const bool is_lookup = group.is_group('[') || last_name(callee) == "get";
  if (is_lookup) {
    const auto known = symbols.values.find(subscripted(first, group));
    if (known != symbols.values.end()) return {known->second};
    return only.group == nullptr && (names_node(callee) || only.atom.kind == CodeAtom::Text) &&
                   only.atom.is_literal
               ? only
               : unknown;
  }
  if (!is_made && !only_packs(callee)) return unknown;
  if (entries.size() == 1 && only.group != nullptr)
    return names_list(callee) && only.callee.empty() && only.group->is_group('(')
               ? CodeValue{{.at = first.text}, &group, callee}
               : only;
  // float("inf") is a number.
  if (only.atom.kind == CodeAtom::Text && Name(callee).has({"float", "double"}) &&
      cell_number(only.atom.text))
    return {{CodeAtom::Number, only.atom.text, only.atom.at}};
  const bool is_conversion = only.atom.kind == CodeAtom::Text ||
                             (only.atom.kind == CodeAtom::Number &&
                              Name(callee).has({"float", "double", "int", "integer", "decimal"}));
  return is_conversion && !names_list(callee) ? only : CodeValue{{.at = first.text}, &group, callee};
}

std::vector<CodeMember> code_members(const CodeTerm& group, const CodeSymbols& symbols) {
  std::vector<CodeMember> members;
  members.reserve(group.entries.size());
  for (const CodeEntry& entry : group.entries) {
    // Kotlin and Scala join a key and its value with a word.
    const auto binding = std::find_if(entry.begin() + 1, entry.end(), [](const CodeTerm& term) {
      return term.is_binding() || term.is_word("to") || term.is_word("->");
    });
    if (binding == entry.end() || entry[0].is_word("lambda")) {
      members.push_back({std::nullopt, code_value(entry, symbols), entry});
      continue;
    }
    const CodeTerms key_terms(entry.begin(), binding);
    const CodeTerms terms(binding + 1, entry.end());
    CodeValue key = code_value(key_terms, symbols);
    const std::string_view word = key_terms[0].text;
    if (key_terms.size() == 1 && key_terms[0].is_word() && is_identifier(last_name(word)) &&
        (key.atom.kind == CodeAtom::Unknown || key.atom.kind == CodeAtom::Nothing ||
         (binding->is_assignment() && group.is_group('('))))
      key = {{CodeAtom::Text, last_name(word), word}};
    members.push_back({key, code_value(terms, symbols), terms});
  }
  return members;
}

}  // namespace starstep
