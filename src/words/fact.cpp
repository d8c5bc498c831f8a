#include "words/fact.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <span>

#include "base/text.hpp"
#include "words/terms.hpp"

namespace starstep {
namespace {

constexpr auto kTags = std::to_array<std::pair<std::string_view, Tone>>({{"<strong>", Tone::Strong},
                                                                         {"<quiet>", Tone::Quiet},
                                                                         {"<warning>", Tone::Warning},
                                                                         {"</>", Tone::Plain}});

void append(Prose& prose, const Fact& fact, const Names& names, Tone outer);

/// Writes a value in the form that its braces ask for.
struct Writer {
  Prose& prose;
  const Names& names;
  std::string_view form;
  Tone tone;

  void operator()(const std::string& text) const { prose.push_back({text, tone}); }
  void operator()(double cost) const { (*this)(format_cost(cost)); }
  void operator()(Node node) const { prose.push_back({names.name(node), Tone::Accent, node}); }
  void operator()(const Fact& fact) const { append(prose, fact, names, tone); }

  void operator()(std::int64_t whole) const {
    if (form.empty()) return (*this)(std::to_string(whole));
    if (form.starts_with('#'))
      return (*this)(form == "#" ? grouped(whole) : counted(whole, in_terms(form.substr(1), names)));
    prose.push_back(
        {fmt::format("{} {}", form, whole), Tone::Accent, std::nullopt, static_cast<std::uint32_t>(whole)});
  }

  void operator()(const std::vector<Value>& list) const {
    for (const Value& item : list) {
      const bool spelled = form == "and" || form == "or";
      if (&item != list.data())
        (*this)(!spelled                ? std::string(form.empty() ? " " : form)
                : &item == &list.back() ? fmt::format(" {} ", form)
                                        : ", ");
      std::visit(Writer{prose, names, "", tone}, item.held);
    }
  }
};

void append(Prose& prose, const Fact& fact, const Names& names, Tone outer) {
  auto value = fact.values().begin();
  Tone tone = outer;
  for (std::string_view rest = fact.cause().text; !rest.empty();) {
    const std::span tags = kTags;
    const auto tag = std::ranges::find_if(tags, [&](const auto& one) { return rest.starts_with(one.first); });
    std::size_t length = std::min(rest.find_first_of("{<", 1), rest.size());
    if (tag != tags.end()) {
      length = tag->first.size();
      tone = tag->second == Tone::Plain ? outer : tag->second;
    } else if (rest.starts_with('{')) {
      length = rest.find('}') + 1;
      const std::size_t first = prose.size();
      std::visit(Writer{prose, names, rest.substr(1, length - 2), tone}, value++->held);
      if (rest.starts_with("{^}") && first < prose.size())
        prose[first].text[0] =
            static_cast<char>(std::toupper(static_cast<unsigned char>(prose[first].text[0])));
    } else {
      prose.push_back({in_terms(rest.substr(0, length), names), tone});
    }
    rest.remove_prefix(length);
  }
}

}  // namespace

Fact::Fact(Cause<> of) : cause_(of) {}
Fact::Fact(Sentence of, std::initializer_list<Value> with) : cause_(of), values_(with) {}

Prose prose_of(const Fact& fact, const Names& names) {
  Prose prose;
  append(prose, fact, names, Tone::Plain);
  return prose;
}

std::string plain_text(const Fact& fact, const Names& names) {
  std::string text;
  for (const Span& span : prose_of(fact, names)) text += span.text;
  return text;
}

std::string plain_text(Cause<> cause) {
  struct Unused final : Names {
    std::string name(Node /*node*/) const override { return ""; }
  };
  return plain_text(cause, Unused());
}

}  // namespace starstep
