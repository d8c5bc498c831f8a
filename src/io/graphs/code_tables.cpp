#include "io/graphs/code_tables.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "io/maps/names.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

/// The name before the last one, as "graph" is in self.graph.add_edge. It is empty if there is none.
std::string_view receiver_of(std::string_view word) {
  word = word.substr(0, word.find('<'));
  word.remove_suffix(last_name(word).size());
  const std::string_view name = last_name(word.substr(0, word.find_last_not_of(".:->") + 1));
  return name == "self" || name == "this" ? "" : name;
}

/// The first name, as "a" is in a.edges.add.
std::string_view first_name(std::string_view word) { return word.substr(0, word.find_first_of(".-")); }

bool names_search(std::string_view name) {
  const Name words(name);
  return words.has({"star", "astar"}) || lowercase(name).starts_with("astar") ||
         words.has({"search", "path", "dijkstra", "ucs", "bfs", "dfs", "solve", "problem", "greedy"});
}

/// Whether a key of an object holds a part of a graph whole, as in {"graph": {...}, "h": {...}}.
bool names_section(const CodeMember& member) {
  return member.key && member.value.group != nullptr &&
         Name(member.key->atom.text).has({"graph", "edges", "links", "nodes", "adjacency", "adj", "roads"});
}

/// Drops the rows whose keys are assigned again later.
void drop_replaced(CodeTable& table) {
  std::set<std::pair<std::string_view, std::string_view>> assigned;
  std::vector<CodeRow> kept;
  for (auto row = table.rows.rbegin(); row != table.rows.rend(); ++row) {
    const auto keys = [&](std::size_t count) {
      return std::pair(row->atoms[0].text, count > 1 ? row->atoms[1].text : "");
    };
    const std::size_t size = row->is_listed ? row->atoms.size() : 0;
    if ((size > 0 && assigned.contains(keys(1))) || (size > 1 && assigned.contains(keys(2)))) {
      if (size > 1) table.repeated_key = row->atoms[0].at;
      continue;
    }
    if (size > 0 && (row->replaced_keys == 1 || row->replaced_keys == 2))
      assigned.insert(keys(row->replaced_keys));
    kept.push_back(std::move(*row));
  }
  std::ranges::reverse(kept);
  table.rows = std::move(kept);
}

/// How many names stand before the = of a statement such as start, goal = 'A', 'B', which its commas have cut
/// into entries. Returns 0 for any other statement.
std::size_t names_assigned_together(std::span<const CodeEntry> entries) {
  std::size_t last = 0;
  while (last < std::min<std::size_t>(entries.size(), 30) && entries[last].size() == 1 &&
         entries[last][0].is_word())
    ++last;
  if (last == 0 || 2 * last >= entries.size() || entries[last].size() < 3 ||
      !entries[last][1].is_assignment())
    return 0;
  const std::string_view text(entries[0][0].text.begin(), entries[2 * last][0].text.begin());
  return holds_any(text, "\n;") ? 0 : last + 1;
}

class StatementReader {
 public:
  explicit StatementReader(Progress& progress) : progress_(progress) {}

  CodeContents read(const std::vector<CodeEntry>& statements) && {
    CodeDefinitions definitions = code_definitions(statements);
    symbols_ = std::move(definitions.symbols);
    contents_.functions = std::move(definitions.functions);
    read_block(statements, "");
    for (CodeTable& table : contents_.tables) drop_replaced(table);
    return std::move(contents_);
  }

 private:
  /// `owner` is the variable that a call without a receiver fills, as in Java's new HashMap<>() {{ put(...);
  /// }}.
  void read_block(const std::vector<CodeEntry>& statements, std::string_view owner) {
    for (std::span rest = statements; !rest.empty();) {
      if (++count_ % 1024 == 0) progress_.check();
      const std::size_t names = names_assigned_together(rest);
      if (names == 0) read_statement(rest[0], owner);
      for (std::size_t i = 0; i < names; ++i)
        read_assignment(CodeTerms(rest[i]).first(1), CodeTerms(rest[names - 1 + i]).subspan(i == 0 ? 2 : 0),
                        owner);
      rest = rest.subspan(names == 0 ? 1 : 2 * names - 1);
    }
  }

  void read_inner_blocks(CodeTerms terms, std::string_view owner) {
    for (const CodeTerm& term : terms) {
      if (term.is_group()) read_block(term.entries, owner);
    }
  }

  void read_statement(CodeTerms terms, std::string_view owner) {
    const std::optional<std::size_t> defined = defined_at(terms);
    if (defined) function_ = last_name(terms[*defined].text);
    if (defined || is_compound(terms)) {
      // The body follows in braces, after a colon, or after the condition.
      auto body = std::ranges::find_if(
          terms, [](const CodeTerm& term) { return term.is_binding() && term.text == ":"; });
      if (body == terms.end() && !defined && terms.size() > 2 && terms[1].is_group('('))
        body = terms.begin() + 1;
      // A long chain of conditions must not overflow the stack.
      const bool has_body = terms.end() - body > 1 && terms.size() < 100 && !body[1].is_group('{') &&
                            (!terms.back().is_group('{') || body[1].is_word("return"));
      for (const CodeTerm& term : has_body ? CodeTerms(terms.begin(), body) : terms) {
        if (term.is_group('{') || (term.is_group() && !term.is_closed)) read_block(term.entries, owner);
        if (term.is_group('[') && terms[0].is_word("for")) assign_whole("", {{.at = term.text}, &term});
      }
      if (has_body) read_statement({body + 1, terms.end()}, owner);
      return;
    }
    if (terms[0].is_word("del") && terms.size() > 1)
      return note_change(last_name(terms[1].text), terms[0].text);
    if (terms[0].is_word("return")) return read_assignment({}, terms.subspan(1), function_);
    if (const auto sign = std::ranges::find_if(terms, &CodeTerm::is_assignment); sign != terms.end())
      return read_assignment({terms.begin(), sign}, {sign + 1, terms.end()}, owner);
    if (terms.size() > 2 && terms[1].is_binding() && terms[2].is_group()) {
      // These are the lines of a dict without its braces.
      CodeAtom key = code_value(terms.first(1), symbols_).atom;
      if (key.kind == CodeAtom::Unknown) key.kind = CodeAtom::Text;
      add_rows("", "", false, [&](RowFlattener& rows) {
        rows.assign(code_value(terms.subspan(2), symbols_), {{key}, key.at, true});
      });
      return;
    }
    const std::size_t size = terms.size();
    const auto is_name = [](const CodeTerm& term) {
      return term.is_word() && holds_letter(term.text) && !is_member_word(term) &&
             !is_among(term.text, {"new", "await"});
    };
    if (size > 2 && is_name(terms[size - 3]) && is_name(terms[size - 2]) && terms.back().is_group() &&
        !terms.back().has_statements) {
      // C++ declares a variable with its value, as in Node a("A", 7).
      return assign_whole(last_name(terms[size - 2].text),
                          {{.at = terms[size - 2].text}, &terms.back(), terms[size - 3].text});
    }
    if (size == 1 && terms[0].is_group('{') && terms[0].has_statements)
      return read_inner_blocks(terms, owner);
    if (size == 1 && terms[0].is_group()) return assign_whole("", code_value(terms, symbols_));
    read_calls(terms, owner);
  }

  void read_assignment(CodeTerms left, CodeTerms right, std::string_view owner) {
    if (right.empty()) return;
    left = {left.begin(), std::ranges::find_if(left, &CodeTerm::is_binding)};
    const bool has_operator =
        !left.empty() && left.back().is_word() && is_among(left.back().text, {"+", "-", "*", "/", "|"});
    const bool is_added = has_operator && left.back().text == "+";
    left = left.first(left.size() - (has_operator ? 1 : 0));
    const auto root = std::find_if(left.rbegin(), left.rend(), [](const CodeTerm& term) {
      return term.is_word() && !is_member_word(term);
    });
    const std::string_view name = root == left.rend() ? owner : last_name(root->text);
    const CodeValue value = code_value(right, symbols_);
    if (has_operator && (!is_added || value.group == nullptr)) return note_change(name, right[0].text);
    const auto has_statements = [](const CodeTerm& term) {
      return term.has_statements ||
             (term.is_group('{') && term.entries.size() == 1 && term.entries[0][0].has_statements) ||
             (term.is_group('(') && !term.is_closed);
    };
    if (std::ranges::any_of(right, has_statements) ||
        (right.size() > 2 && right[right.size() - 2].text == "=>"))
      return read_inner_blocks(right, name);
    if (value.atom.kind == CodeAtom::Unknown && right.size() > 1) read_calls(right, "");

    const CodeTerms chain = root == left.rend() ? CodeTerms() : CodeTerms(root.base() - 1, left.end());
    // The brackets of int h[5] = {...} hold its size.
    const bool is_declared = chain.size() < left.size() && left[left.size() - chain.size() - 1].is_word();
    const bool has_node =
        !chain.empty() && first_name(chain[0].text) != chain[0].text && node_in(first_name(chain[0].text));
    if (!is_added && !has_node && (chain.size() <= 1 || is_declared)) {
      if (!chain.empty() && two_way_in(right)) note_ways(name, *two_way_in(right), true);
      return assign_whole(name, value, right);
    }
    if (chain.size() == 2 && chain[1].is_group('[') && chain[1].entries.size() == 1 &&
        names_node(value.callee) && !names_list(value.callee)) {
      if (define_node(subscripted(chain[0], chain[1]), chain[1].entries[0].back().text, value, right)) return;
    }
    if (chain.empty()) return;
    CodeRow row = keys_in(chain);
    std::string_view member = has_node || is_member_word(chain.back()) ? last_name(chain.back().text) : "";
    // networkx keeps a value under its name, as in G.nodes['A']['h'].
    if (const GraphField last = row.atoms.size() > 1 ? field_named(row.atoms.back().text) : GraphField::None;
        (last == GraphField::H || last == GraphField::EdgeCost || last == GraphField::Place) &&
        (row.atoms.back().text.size() > 1 || names_node(name))) {
      member = row.atoms.back().text;
      row.atoms.pop_back();
    }
    const std::span added = add_rows(has_node ? "" : name, member, false, [&](RowFlattener& rows) {
      rows.assign(value, row, field_named(member));
    });
    if (!is_added && !added.empty() && std::ranges::all_of(row.atoms, &CodeAtom::is_literal))
      added[0].replaced_keys = row.atoms.size();
  }

  std::optional<CodeAtom> node_in(std::string_view variable) const {
    const auto known = symbols_.values.find(variable);
    return known != symbols_.values.end() && known->second.kind == CodeAtom::Text
               ? std::optional(known->second)
               : std::nullopt;
  }

  /// The keys that a chain such as graph['A'] or graph.get("A") goes through.
  CodeRow keys_in(CodeTerms chain) const {
    CodeRow row{.at = chain[0].text};
    if (const std::optional<CodeAtom> node = node_in(first_name(chain[0].text))) row.atoms.push_back(*node);
    for (std::size_t i = 1; i < chain.size(); ++i) {
      if (!chain[i].is_group() || chain[i].entries.empty()) continue;
      if (const std::optional<CodeAtom> node =
              i == 1 ? node_in(subscripted(chain[0], chain[1])) : std::nullopt) {
        row.atoms.push_back(*node);
        continue;
      }
      const std::size_t keys = chain[i].is_group('[') ? chain[i].entries.size() : 1;
      for (const CodeEntry& entry : std::span(chain[i].entries).first(keys)) {
        const CodeValue key = code_value(entry, symbols_);
        if (key.group == nullptr) {
          row.atoms.push_back(key.atom);
        } else {
          for (const CodeMember& part : code_members(*key.group, symbols_))
            row.atoms.push_back(part.value.atom);
        }
      }
    }
    row.is_listed = !row.atoms.empty();
    return row;
  }

  /// Takes a = Node("A", 7), after which the variable stands for the node. A node that is given no name has
  /// `fallback` for one.
  bool define_node(std::string_view variable, std::string_view fallback, const CodeValue& value,
                   CodeTerms terms) {
    const auto call = std::ranges::find_if(terms, [](const CodeTerm& term) { return term.is_group('('); });
    const CodeTerm* const arguments = value.group != nullptr ? value.group
                                      : call != terms.end()  ? &*call
                                                             : nullptr;
    const std::string_view callee = value.group != nullptr || arguments == nullptr || call == terms.begin()
                                        ? value.callee
                                        : call[-1].text;
    if (arguments == nullptr || arguments->is_group('[') || !names_node(last_name(callee)) ||
        names_list(callee))
      return false;
    const std::vector<CodeMember> members = code_members(*arguments, symbols_);
    if (!members.empty() && (members[0].value.group != nullptr || !members[0].value.atom.is_literal))
      return false;
    const auto named = std::ranges::find_if(members, [](const CodeMember& member) {
      return member.value.atom.kind == CodeAtom::Text && member.value.atom.is_literal;
    });
    const auto signature = symbols_.parameters.find(last_name(callee));
    const bool has_id = named == members.end() && !members.empty() &&
                        signature != symbols_.parameters.end() && !signature->second.empty() &&
                        field_named(signature->second[0]) == GraphField::Node;
    const bool has_name = named != members.end() || has_id;
    const CodeAtom node{.kind = CodeAtom::Text,
                        .text = has_id     ? members[0].value.atom.text
                                : has_name ? named->value.atom.text
                                           : fallback,
                        .at = variable,
                        .is_literal = true};
    CodeRow row{.at = variable};
    if (!has_name) row.atoms.push_back(node);
    add_rows("", last_name(callee), true,
             [&](RowFlattener& rows) { rows.pass({.group = arguments, .callee = callee}, row); });
    symbols_.values[variable] = node;
    return true;
  }

  void assign_whole(std::string_view name, const CodeValue& value, CodeTerms terms = {}) {
    if (!name.empty() && define_node(name, name, value, terms)) return;
    if (value.group != nullptr) {
      const std::vector<CodeMember> members = code_members(*value.group, symbols_);
      const auto holds_table = [](const CodeMember& member) {
        return member.value.group != nullptr &&
               member.value.callee.empty() == !member.value.group->is_group('(') &&
               !member.value.group->entries.empty();
      };
      const bool takes_tables =
          value.group->is_group('(') && Name(last_name(value.callee)).has({"graph", "digraph", "problem"});
      if (takes_tables) note_search(value.callee, members);
      if (std::ranges::any_of(members, names_section) || takes_tables) {
        for (const CodeMember& member : members) {
          const std::string_view key = member.key ? member.key->atom.text : name;
          if (const auto two_way = member.key && field_named(key) >= GraphField::OneWay
                                       ? says_two_way(field_named(key), member.value.atom.text)
                                       : std::nullopt) {
            note_ways(name, *two_way, false);
          } else if (member.key || holds_table(member)) {
            assign_whole(key, member.value, member.terms);
          }
        }
        if (takes_tables && std::ranges::none_of(members, holds_table)) begin_anew(name);
        return;
      }
      if (value.group->is_group('(') && !value.callee.empty()) note_search(value.callee, members);
    }
    if (!name.empty() && (value.group != nullptr || value.atom.is_literal)) begin_anew(name);
    add_rows(name, "", false, [&](RowFlattener& rows) { rows.assign(value, {.at = value.atom.at}); });
  }

  void read_calls(CodeTerms terms, std::string_view owner) {
    std::size_t root = 0;
    for (std::size_t i = 0; i < terms.size(); ++i) {
      if (terms[i].is_word() && !is_member_word(terms[i])) root = i;
      if (i == 0 || !terms[i].is_group() || !terms[i - 1].is_word()) continue;
      const std::string_view method = last_name(terms[i - 1].text);
      const bool is_key = i + 1 < terms.size() &&
                          (is_member_word(terms[i + 1]) || terms[i + 1].is_group('[')) && !adds_edges(method);
      if (terms[i].is_group('(') && !is_key) read_call(terms.subspan(root, i - root), terms[i], owner);
      if (terms[i].is_group('{')) read_block(terms[i].entries, owner);
    }
  }

  void read_call(CodeTerms chain, const CodeTerm& arguments, std::string_view owner) {
    const std::string_view method = last_name(chain.back().text);
    const Name words(method);
    const bool is_chained = chain.size() > 2 && adds_edges(last_name(chain[0].text));
    CodeRow row = is_chained ? CodeRow{.at = chain.back().text} : keys_in(chain);
    const bool is_on_node = node_in(first_name(chain[0].text)).has_value();
    std::string_view name = is_on_node                                   ? ""
                            : chain.size() > 1 && chain[1].is_group('[') ? last_name(chain[0].text)
                                                                         : receiver_of(chain[0].text);
    if (name.empty() && !is_on_node && chain.size() == 1) name = owner;
    if (words.has({"remove", "delete", "erase", "pop", "clear"})) return note_change(name, chain[0].text);
    if (words.has({"undirected"}) && !adds_edges(method)) note_ways(name, true, false);
    const std::vector<CodeMember> members = code_members(arguments, symbols_);
    note_search(method, members);
    const bool fills =
        adds_edges(method) || names_node(method) || field_named(method) == GraphField::H ||
        words.has({"put", "add", "append", "push", "emplace", "insert", "set", "update", "extend"});
    const bool is_flat = std::ranges::none_of(members, [](const CodeMember& member) {
      return member.value.group != nullptr || member.terms.size() > 1;
    });
    if (!arguments.is_closed || arguments.has_statements || (!fills && !is_flat)) {
      // A table may be passed where it stands, as in a_star({...}, 'S', 'G').
      if (fills && !arguments.is_closed)
        add_rows(name, method, true,
                 [&](RowFlattener& rows) { rows.pass({.group = &arguments, .callee = method}, row); });
      return read_block(arguments.entries, "");
    }
    if (members.empty()) return;
    // A node that is asked to connect to another may do so both ways.
    if (adds_edges(method) && !words.has({"neighbor", "neighbour", "child", "branch", "successor"}))
      row.is_listed = false;
    add_rows(name, method, true,
             [&](RowFlattener& rows) { rows.pass({.group = &arguments, .callee = method}, row); });
  }

  /// What the class in an expression such as nx.DiGraph() says of the edges.
  static std::optional<bool> two_way_in(CodeTerms terms) {
    for (const CodeTerm& term : terms) {
      if (!term.is_word()) continue;
      const Name words(last_name(term.text));
      if (!words.has({"graph", "digraph"}) || (terms.size() == 1)) continue;
      if (words.has({"undirected"})) return true;
      if (words.has({"di", "digraph", "directed"})) return false;
      if (is_among(receiver_of(term.text), {"nx", "networkx"}) && words.has_only({"graph", "multi"}))
        return true;
    }
    return std::nullopt;
  }

  std::string owner_named(std::string_view name) const {
    const auto found = generations_.find(name);
    return found == generations_.end() || found->second.number == 1
               ? std::string(name)
               : fmt::format("{} {}", name, found->second.number);
  }

  /// A variable that is assigned anew holds another table from then on.
  void begin_anew(std::string_view name) {
    Generation& generation = generations_[name];
    if (std::exchange(generation.has_literals, false)) ++generation.number;
  }

  /// If `is_new` is set, this is about the value that the variable is about to be given.
  void note_ways(std::string_view name, bool two_way, bool is_new) {
    if (is_new) begin_anew(name);
    contents_.two_way[owner_named(name)] = two_way;
  }

  void note_change(std::string_view name, std::string_view at) {
    contents_.changes.emplace_back(owner_named(name), at);
  }

  void note_search(std::string_view callee, const std::vector<CodeMember>& members) {
    if (!names_search(last_name(callee)) || adds_edges(last_name(callee))) return;
    std::vector<CodeAtom>& atoms = contents_.searches.emplace_back();
    for (const CodeMember& member : members) {
      if (member.value.group != nullptr || !member.value.atom.is_literal) continue;
      atoms.push_back(member.value.atom);
      if (member.key && names_goal(member.key->atom.text)) atoms.back().field = GraphField::To;
    }
  }

  std::span<CodeRow> add_rows(std::string_view name, std::string_view method, bool is_called,
                              const auto& flatten) {
    const auto [place, is_new] =
        tables_.try_emplace({owner_named(name), method, is_called}, contents_.tables.size());
    if (is_new) contents_.tables.push_back({owner_named(name), method, is_called});
    CodeTable& table = contents_.tables[place->second];
    const std::size_t before = table.rows.size();
    RowFlattener rows(symbols_, table.rows);
    flatten(rows);
    if (!rows.unclosed.empty()) table.unclosed = rows.unclosed;
    if (!rows.repeated_key.empty()) table.repeated_key = rows.repeated_key;
    const auto has_literal = [](const CodeRow& row) {
      return std::ranges::any_of(row.atoms, &CodeAtom::is_literal);
    };
    if (!name.empty() && std::ranges::any_of(std::span(table.rows).subspan(before), has_literal))
      generations_[name].has_literals = true;
    return std::span(table.rows).subspan(before);
  }

  struct Generation {
    int number = 1;
    bool has_literals = false;
  };

  Progress& progress_;
  std::size_t count_ = 0;
  CodeContents contents_;
  CodeSymbols symbols_;
  std::map<std::string_view, Generation> generations_;
  std::map<std::tuple<std::string, std::string_view, bool>, std::size_t> tables_;
  std::string_view function_;  ///< The last function, whose name a table takes that it returns.
};

}  // namespace

CodeContents code_contents(std::string_view text, Progress& progress) {
  return StatementReader(progress).read(code_statements(text, progress));
}

}  // namespace starstep
