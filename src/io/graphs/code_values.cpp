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
bool is_small_letter(std::string_view word) { return word.size() == 1 && word[0] >= 'a' && word[0] <= 'z'; }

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

bool is_text(const CodeMember& member) {
  return member.value.group == nullptr && member.value.atom.kind == CodeAtom::Text;
}
bool is_number(const CodeMember& member) {
  return member.value.group == nullptr && member.value.atom.kind == CodeAtom::Number;
}
bool is_nested(const CodeMember& member) { return member.value.group != nullptr; }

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

bool RowFlattener::are_fields(const std::vector<CodeMember>& members) const {
  std::set<GraphField> fields;
  bool is_telling = false;
  for (const CodeMember& member : members) {
    if (!member.key)
      return std::ranges::none_of(members, [](const CodeMember& one) {
        return one.value.atom.text.starts_with("**") || one.value.atom.text.starts_with("...");
      });
    const std::string_view key = member.key->atom.text;
    if (outer_keys_.contains(key)) return false;
    // A node is more likely named H or West End than a field is.
    const bool is_name = key.size() == 1 ? are_letters_nodes_ || !is_small_letter(key) : holds(key, " ");
    const GraphField field = is_name ? GraphField::None : field_named(key);
    if (field == GraphField::None) continue;
    fields.insert(field);
    is_telling = is_telling || is_text(member) || field == GraphField::EdgeCost || field == GraphField::H ||
                 field == GraphField::Place || field == GraphField::Links;
  }
  return is_telling || (fields.size() > 1 && 2 * fields.size() > members.size());
}

RowFlattener::Shape RowFlattener::shape_of(const CodeValue& value, const std::vector<CodeMember>& members,
                                           const CodeRow& row) const {
  if (std::ranges::any_of(members, [](const CodeMember& member) { return member.key.has_value(); }))
    return are_fields(members) ? Shape::Record : Shape::Mapping;
  const auto holds_nothing = [](const CodeMember& member) {
    return is_nested(member) || member.value.atom.kind == CodeAtom::Nothing ||
           member.value.atom.kind == CodeAtom::Unknown;
  };
  const bool is_list = value.callee.empty() ? !value.group->is_group('(')
                                            : names_list(value.callee) || !value.group->is_group('(');
  if (std::ranges::all_of(members, is_nested) ||
      (is_list && std::ranges::all_of(members, holds_nothing) && std::ranges::any_of(members, is_nested)))
    return Shape::Sequence;
  bool alternates = members.size() % 2 == 0 && (members.size() > 2 || value.callee.ends_with("Map.of"));
  for (std::size_t i = 0; alternates && i < members.size(); i += 2)
    alternates = value.callee.ends_with("Map.of") || (!is_nested(members[i]) && is_nested(members[i + 1])) ||
                 (is_text(members[i]) && is_number(members[i + 1]) && is_list);
  if (alternates) return Shape::Pairs;
  return row.atoms.size() == 1 && (is_list || value.callee.empty()) && std::ranges::all_of(members, is_text)
             ? Shape::Sequence
             : Shape::Record;
}

void RowFlattener::assign(const CodeValue& value, const CodeRow& row, GraphField field) {
  if (value.group == nullptr || field == GraphField::Place) {
    const std::size_t first = rows_.size();
    flatten(value, row, true);
    for (CodeRow& added : std::span(rows_).subspan(first)) {
      const std::span own = std::span(added.atoms).subspan(row.atoms.size());
      if (own.size() == 1 && field != GraphField::Links) own[0].field = field;
      if (own.size() == 2 && own[0].field == GraphField::None)
        std::tie(own[0].field, own[1].field) = std::pair(GraphField::X, GraphField::Y);
    }
    return;
  }
  if (row.atoms.empty() &&
      (value.callee.empty() || !value.group->is_group('(') || Name(value.callee).has({"dict"}))) {
    for (const CodeMember& member : code_members(*value.group, symbols_)) {
      if (member.key) outer_keys_.insert(member.key->atom.text);
    }
  }
  if (!row.atoms.empty()) outer_keys_.insert(row.atoms[0].text);
  are_letters_nodes_ = std::ranges::any_of(outer_keys_, is_small_letter);
  flatten(value, row, true);
}

void RowFlattener::pass(const CodeValue& call, const CodeRow& row) {
  const std::vector<CodeMember> members = code_members(*call.group, symbols_);
  if (members.size() == 1 && !members[0].key) {
    // What is appended is one item, and what is passed whole is as if it were assigned.
    const Name method(call.callee);
    const bool is_item =
        !row.atoms.empty() || (method.has({"add", "append", "push"}) && !method.has({"from"}));
    return is_item ? flatten(members[0].value, row, false) : assign(members[0].value, row);
  }
  if (members.size() > 1 && std::ranges::all_of(members, is_nested) && !adds_edges(last_name(call.callee)))
    return flatten({.group = call.group}, row, false);
  add_record(call, members, row, false);
}

void RowFlattener::flatten(const CodeValue& value, CodeRow row, bool is_under_key) {
  if (value.atom.at.data() != nullptr) row.at = value.atom.at;
  if (value.group == nullptr) {
    row.is_scalar = is_under_key;
    row.atoms.push_back(value.atom);
    return rows_.push_back(std::move(row));
  }
  if (!value.group->is_closed) unclosed = value.group->text;
  const std::vector<CodeMember> members = code_members(*value.group, symbols_);
  if (members.empty()) return rows_.push_back(std::move(row));
  switch (shape_of(value, members, row)) {
    case Shape::Mapping: {
      // Of two equal keys the last one counts.
      std::map<std::string_view, const CodeMember*> last;
      for (const CodeMember& member : members) {
        if (member.key && member.key->group == nullptr) last[member.key->atom.text] = &member;
      }
      for (const CodeMember& member : members) {
        if (!member.key) {
          flatten(member.value, row, false);
        } else if (member.key->group != nullptr || last[member.key->atom.text] == &member) {
          add_under_key(*member.key, member.value, row);
        } else {
          repeated_key = member.key->atom.at;
        }
      }
      return;
    }
    case Shape::Pairs:
      for (std::size_t i = 0; i < members.size(); i += 2)
        add_under_key(members[i].value, members[i + 1].value, row);
      return;
    case Shape::Sequence:
      ++row.depth;
      for (std::size_t i = 0; i < members.size(); ++i) {
        if (row.depth == 1) row.position = i;
        flatten(members[i].value, row, false);
      }
      return;
    case Shape::Record:
      return add_record(value, members, std::move(row), is_under_key);
  }
}

void RowFlattener::add_under_key(const CodeValue& key, const CodeValue& value, CodeRow row) {
  row.is_listed = true;
  row.at = key.atom.at;
  if (key.group == nullptr) {
    row.atoms.push_back(key.atom);
  } else {
    for (const CodeMember& part : code_members(*key.group, symbols_))
      row.atoms.push_back(is_nested(part)
                              ? CodeAtom{CodeAtom::Unknown, part.value.atom.at, part.value.atom.at}
                              : part.value.atom);
  }
  flatten(value, std::move(row), true);
}

void RowFlattener::add_record(const CodeValue& value, const std::vector<CodeMember>& members, CodeRow row,
                              bool is_under_key) {
  const bool has_key = row.atoms.size() == 1;
  // C++ and Java write a key and its value as a pair.
  const bool is_entry = row.atoms.empty() && members.size() == 2 && !is_nested(members[0]) &&
                        is_nested(members[1]) && !members[1].key;
  if (is_entry && !adds_edges(last_name(value.callee)))
    return add_under_key(members[0].value, members[1].value, std::move(row));
  std::vector<CodeValue> lists;
  gather(value, members, row, lists);
  const auto is_plain_number = [](const CodeMember& member) { return is_number(member) && !member.key; };
  row.is_list = has_key && is_under_key && std::ranges::all_of(members, is_plain_number) &&
                (names_list(value.callee) || (value.callee.empty() && !value.group->is_group('(')));
  row.is_about_node = !lists.empty();
  rows_.push_back(row);
  const auto node = std::ranges::find_if(row.atoms, [](const CodeAtom& atom) {
    return !atom.is_aside && atom.field <= GraphField::Node && atom.kind != CodeAtom::Nothing;
  });
  CodeRow inner{
      .at = row.at, .is_listed = node != row.atoms.end(), .position = row.position, .depth = row.depth};
  if (inner.is_listed) inner.atoms = {*node};
  for (const CodeValue& list : lists) flatten(list, inner, true);
}

/// Adds a record's atoms to the row, and those of the records within it. Sets the lists within it aside.
void RowFlattener::gather(const CodeValue& value, const std::vector<CodeMember>& members, CodeRow& row,
                          std::vector<CodeValue>& lists) {
  const std::string_view callee = last_name(value.callee);
  const auto signature = symbols_.parameters.find(callee);
  for (std::size_t i = 0; i < members.size(); ++i) {
    const CodeMember& member = members[i];
    GraphField field = member.key ? field_named(member.key->atom.text) : GraphField::None;
    if (!member.key && signature != symbols_.parameters.end() && i < signature->second.size()) {
      // The w of add_edge(v, w) and the x of add_edge(x, y, cost) are nodes.
      const std::string_view parameter = signature->second[i];
      if (parameter.size() > 1 || parameter == "h" || !adds_edges(callee)) field = field_named(parameter);
    }
    const bool is_aside = member.key && field == GraphField::None;
    if (!is_nested(member)) {
      row.atoms.push_back(member.value.atom);
      row.atoms.back().field = field == GraphField::Links ? GraphField::None : field;
      row.atoms.back().is_aside = is_aside;
      continue;
    }
    const std::vector<CodeMember> inner = code_members(*member.value.group, symbols_);
    if (field == GraphField::Links || inner.empty() || shape_of(member.value, inner, row) != Shape::Record) {
      if (!is_aside || !std::ranges::all_of(inner, is_text)) lists.push_back(member.value);
    } else if (!is_aside) {
      const std::size_t first = row.atoms.size();
      gather(member.value, inner, row, lists);
      if (field == GraphField::Place && row.atoms.size() == first + 2 &&
          row.atoms[first].field == GraphField::None)
        std::tie(row.atoms[first].field, row.atoms[first + 1].field) =
            std::pair(GraphField::X, GraphField::Y);
    }
  }
}

}  // namespace starstep
