#include "io/graphs/code_definitions.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "io/scanning.hpp"

namespace starstep {
namespace {

class DefinitionReader {
 public:
  CodeDefinitions found;

  void learn(const std::vector<CodeEntry>& statements) {
    for (const CodeEntry& terms : statements) {
      for (std::size_t i = 0; i + 1 < terms.size(); ++i) {
        if (terms[i].is_word("class") || terms[i].is_word("struct")) class_ = terms[i + 1].text;
      }
      if (const std::optional<std::size_t> at = defined_at(terms)) learn_function(terms[*at], terms[*at + 1]);
      learn_constant(terms);
      for (const CodeTerm& term : terms) {
        if (term.is_group('{') && (term.has_statements || std::ranges::none_of(terms, &CodeTerm::is_binding)))
          learn(term.entries);
      }
    }
  }

 private:
  void learn_constant(CodeTerms terms) {
    // The value is one word, or a call such as float("inf").
    const std::size_t size = terms.back().is_group('(') ? 2 : 1;
    if (terms.size() < size + 2) return;
    const CodeTerms left = terms.first(terms.size() - size);
    const CodeTerm& variable = left[left.size() - 2];
    if (!left.back().is_assignment() || !variable.is_word()) return;
    // A name in small letters is a variable, which a loop may change.
    const std::string_view name = variable.text;
    const CodeAtom value = code_value(terms.last(size), {}).atom;
    const bool is_fixed = value.kind == CodeAtom::Number || (size == 1 && value.is_literal);
    if (name[0] >= 'A' && name[0] <= 'Z' && is_fixed && !found.symbols.values.emplace(name, value).second)
      found.symbols.values[name] = {CodeAtom::Unknown, name};
  }

  void learn_function(const CodeTerm& word, const CodeTerm& list) {
    CodeFunction function{last_name(word.text), {}};
    for (const CodeEntry& entry : list.entries) {
      const auto end = std::ranges::find_if(entry, &CodeTerm::is_binding);
      const auto name = std::find_if(std::reverse_iterator(end), entry.rend(),
                                     [](const CodeTerm& term) { return term.is_word(); });
      if (name != entry.rend() && last_name(name->text) != "self")
        function.parameters.push_back(last_name(name->text));
    }
    const bool constructs = function.name == "__init__" || function.name == "constructor";
    const auto [known, is_new] =
        found.symbols.parameters.emplace(constructs ? class_ : function.name, function.parameters);
    // Of overloads, a call does not show which it means.
    if (!is_new && known->second != function.parameters) known->second.clear();
    found.functions.push_back(std::move(function));
  }

  std::string_view class_;  ///< The last class that was begun.
};

}  // namespace

CodeDefinitions code_definitions(const std::vector<CodeEntry>& statements) {
  DefinitionReader reader;
  reader.learn(statements);
  return std::move(reader.found);
}

bool is_compound(CodeTerms terms) {
  const auto declares = [](const CodeTerm& term) {
    return term.is_word() &&
           is_among(term.text, {"class", "struct", "namespace", "enum", "interface", "impl", "object"});
  };
  const bool is_type = terms.back().is_group('{') && std::ranges::none_of(terms, &CodeTerm::is_assignment) &&
                       std::ranges::any_of(terms, declares);
  return is_type ||
         (terms[0].is_word() &&
          is_among(terms[0].text, {"if", "elif", "else", "for", "foreach", "while", "with", "try", "except",
                                   "finally", "catch", "switch", "case", "class", "do"}));
}

bool is_member_word(const CodeTerm& term) {
  return term.is_word() && (term.text.starts_with('.') || term.text.starts_with("->"));
}

std::optional<std::size_t> defined_at(CodeTerms terms) {
  if (is_compound(terms)) return std::nullopt;
  for (std::size_t i = 0; i + 1 < terms.size() && !terms[i].is_binding(); ++i) {
    if (!terms[i].is_word() || !terms[i + 1].is_group('(') || terms[i].is_word("func")) continue;
    const bool has_keyword = i > 0 && is_among(terms[i - 1].text, {"def", "function", "fn", "func", "fun"});
    const auto is_typed = [](const CodeEntry& entry) {
      return entry.size() > 1 && entry[0].is_word() && !entry[0].is_word("new") && entry[1].is_word() &&
             holds_letter(entry[1].text);
    };
    const bool has_body = terms.size() > i + 2 && terms.back().is_group('{') && !is_member_word(terms[i + 2]);
    return has_keyword || has_body || (i > 0 && std::ranges::any_of(terms[i + 1].entries, is_typed))
               ? std::optional(i)
               : std::nullopt;
  }
  return std::nullopt;
}

}  // namespace starstep
