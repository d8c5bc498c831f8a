#include "io/graphs/code_terms.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "io/scanning.hpp"

namespace starstep {
namespace {

/// How many bytes of `text`, which begins with a word, belong to a name such as std::map<int, int>::iterator.
std::size_t qualified_length(std::string_view text, std::size_t word) {
  const auto is_in_identifier = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; };
  if (!is_in_identifier(text[0])) return word;
  std::size_t length = word;
  int angles = 0;
  int brackets = 0;
  for (std::size_t at = 0; at < std::min<std::size_t>(text.size(), 300); ++at) {
    const char byte = text[at];
    if (text.substr(at).starts_with("::")) {
      ++at;
    } else if (byte == '<' || (byte == '>' && angles > 0)) {
      angles += byte == '<' ? 1 : -1;
    } else if (angles > 0 && holds_any({&byte, 1}, "([])")) {
      brackets += byte == '(' || byte == '[' ? 1 : -1;
    } else if (!is_in_identifier(byte) && byte != '.' && (angles == 0 || !holds_any({&byte, 1}, ", ?*&"))) {
      break;
    }
    if (brackets < 0) break;
    if (angles == 0 && brackets == 0) length = std::max(length, at + 1);
  }
  return length;
}

class TermNester {
 public:
  explicit TermNester(std::string_view text) : tokens_(text, true), end_(text.end()) {
    open_.push_back({CodeToken::Open, "{"});
  }

  std::vector<CodeEntry> read(Progress& progress) && {
    for (std::size_t count = 0;; ++count) {
      if (count % 4096 == 0) progress.check();
      const std::string_view gap = tokens_.rest();
      const CodeToken token = joined(tokens_.next_plain());
      if (token.kind == CodeToken::End) break;
      const std::size_t first = gap.find_first_not_of(" \t\n");
      if ((first != gap.npos && gap[first] == ',') || (token.starts_line && !continues(token)))
        is_new_entry_ = true;
      take(token);
    }
    while (open_.size() > 1) close();
    return std::move(open_[0].entries);
  }

 private:
  /// Joins what the tokens cut apart: qualified names, and operators that hold an = or a colon.
  CodeToken joined(CodeToken token) {
    const std::string_view text(token.text.begin(), end_);
    std::size_t length = token.text.size();
    if (token.kind == CodeToken::Word && !token.text.empty()) {
      length = qualified_length(text, length);
      if (holds_any(text.substr(length - 1, 1), "<>!") && text.substr(length).starts_with('=') && length == 1)
        ++length;
    } else if (token.kind == CodeToken::Binding && is_among(text.substr(0, 2), {"==", "::", ":=", "=>"})) {
      length = 2;
      if (text[0] == text[1]) token.kind = CodeToken::Word;
    }
    if (length == token.text.size()) return token;
    tokens_ = CodeTokens(text.substr(length), true);
    return {token.kind, text.substr(0, length), token.starts_line};
  }

  /// Whether a token at the start of a line belongs to the entry before it.
  bool continues(const CodeToken& token) const {
    if (is_new_entry_ || open_.back().entries.empty()) return false;
    const CodeEntry& entry = open_.back().entries.back();
    if (entry.back().is_binding()) {
      // A colon at the end of a line opens a block in Python, unless it follows a key.
      return entry.back().is_assignment() ||
             (entry.size() == 2 && (open_.size() > 1 || entry[0].kind == CodeToken::String));
    }
    if (token.kind == CodeToken::Open) return token.text == "{" && !entry.back().is_group('{');
    return token.kind == CodeToken::Binding ||
           (token.kind == CodeToken::Word && holds_any(token.text.substr(0, 1), ".+"));
  }

  void take(const CodeToken& token) {
    constexpr std::size_t kDeepest = 60;
    if (token.kind == CodeToken::Semicolon) {
      open_.back().has_statements = is_new_entry_ = true;
    } else if (token.kind == CodeToken::Close) {
      const char opener = token.text == ")" ? '(' : token.text == "]" ? '[' : '{';
      const auto matches = [&](const CodeTerm& group) { return group.is_group(opener); };
      if (std::none_of(open_.begin() + 1, open_.end(), matches)) return;
      while (!matches(open_.back())) close();
      open_.back().is_closed = true;
      close();
    } else if (token.kind != CodeToken::Open) {
      add({token.kind, token.text});
    } else if (open_.size() < kDeepest) {
      add({token.kind, token.text});
      open_.push_back({token.kind, token.text});
      is_new_entry_ = true;
    }
  }

  void add(CodeTerm term) {
    std::vector<CodeEntry>& entries = open_.back().entries;
    if (std::exchange(is_new_entry_, false)) entries.emplace_back();
    entries.back().push_back(std::move(term));
  }

  /// Moves the innermost group into the place that was kept for it.
  void close() {
    CodeTerm group = std::move(open_.back());
    open_.pop_back();
    open_.back().entries.back().back() = std::move(group);
    is_new_entry_ = false;
  }

  CodeTokens tokens_;
  std::string_view::iterator end_;
  std::vector<CodeTerm> open_;
  bool is_new_entry_ = true;
};

}  // namespace

std::vector<CodeEntry> code_statements(std::string_view text, Progress& progress) {
  return TermNester(text).read(progress);
}

std::string_view last_name(std::string_view word) {
  word = word.substr(0, word.find('<'));
  return word.substr(word.find_last_of(".:>&*$") + 1);
}

}  // namespace starstep
