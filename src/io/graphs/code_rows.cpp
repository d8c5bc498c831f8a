#include "io/graphs/code_rows.hpp"

#include <algorithm>

#include "io/maps/names.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

bool is_small_letter(std::string_view word) { return word.size() == 1 && word[0] >= 'a' && word[0] <= 'z'; }

bool is_text(const CodeMember& member) {
  return member.value.group == nullptr && member.value.atom.kind == CodeAtom::Text;
}
bool is_number(const CodeMember& member) {
  return member.value.group == nullptr && member.value.atom.kind == CodeAtom::Number;
}
bool is_nested(const CodeMember& member) { return member.value.group != nullptr; }

}  // namespace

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
