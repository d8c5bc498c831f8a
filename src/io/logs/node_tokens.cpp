#include "io/logs/node_tokens.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/text.hpp"
#include "io/logs/path_forms.hpp"
#include "io/logs/printed.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

using TokenKind = NodeToken::Kind;

bool names_amount(std::string_view word) {
  return is_among(word.substr(word.rfind('_') + 1),
                  {"cost", "g", "h", "f", "distance", "dist", "length", "weight", "total", "step", "time"});
}

/// The last word of a phrase in lower case, apart from a verb that follows it, as in "the cost is".
std::string head_of(std::string_view phrase) {
  const std::string word = lowercase(phrase.substr(phrase.rfind(' ') + 1).substr(0, 32));
  return holds(phrase, " ") && is_among(word, {"is", "of", "was"})
             ? head_of(phrase.substr(0, phrase.rfind(' ')))
             : word;
}

TokenKind kind_of_words(std::string_view phrase) {
  const std::string head = head_of(phrase);
  if (names_amount(head) || is_among(head, {"path", "route"})) return TokenKind::Label;
  return !holds(phrase, " ") && (is_empty_value(head) || head == "inf") ? TokenKind::Nothing
                                                                        : TokenKind::Word;
}

/// The length of the word or the number at the start of `rest`, which follows the byte `before`. The dashes
/// in 0-1-2 and in 0 -3-> 1 are no minus signs.
std::size_t token_length(std::string_view rest, char before) {
  if (rest[0] != '-') return word_length(rest);
  const std::size_t length = 1 + word_length(rest.substr(1));
  const bool is_negative = holds_any({&before, 1}, " \n[(,:=") && !rest.substr(length).starts_with('-') &&
                           length > 1 && rest[1] >= '0' && rest[1] <= '9';
  return is_negative ? length : 0;
}

Joint joint_of(std::string marks) {
  const auto count_of = [&](std::string_view bytes) {
    return static_cast<int>(
        std::ranges::count_if(marks, [&](char mark) { return holds_any({&mark, 1}, bytes); }));
  };
  const int opens = count_of("([{") - count_of(")]}");
  const std::string_view on_its_line = std::string_view(marks).substr(0, marks.find('\n'));
  const bool labels = holds(on_its_line, ":") || holds(on_its_line, "：") ||
                      (holds(on_its_line, "=") && !holds(on_its_line, "=>"));
  return {std::move(marks), opens, labels};
}

}  // namespace

bool Joint::is_arrow() const {
  return holds(marks, "->") || holds(marks, "=>") || holds(marks, "→") || holds(marks, "<-");
}

NodeTokens::NodeTokens(const SourceText& source, const NodeFinder& finder) {
  const std::string_view text = source.text();
  std::unordered_map<std::string, std::uint32_t> numbers;
  std::string marks = "\n";
  int depth = 0;
  const auto add = [&](NodeToken token) {
    if (tokens_.size() % 4096 == 0) source.check();
    const auto [known, is_new] = numbers.try_emplace(marks, static_cast<std::uint32_t>(joints_.size()));
    if (is_new) joints_.push_back(joint_of(marks));
    marks.clear();
    token.joint = known->second;
    token.is_in_brackets = depth > 0;
    tokens_.push_back(token);
  };
  const auto add_mark = [&](char mark) {
    depth = std::max(depth + (mark == '[' ? 1 : mark == ']' ? -1 : 0), 0);
    const bool counts =
        mark == '\n' ? depth == 0 && !marks.ends_with('\n') : !holds_any({&mark, 1}, " \t'\"");
    if (counts) marks += mark;
  };
  // Whether the next token follows the last one on its line, with no bracket or comma between them.
  const auto follows_closely = [&] { return !tokens_.empty() && is_among(marks, {"", ":", "="}); };

  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    const std::optional<Mention> mention = finder.at_start_of(rest);
    const std::size_t length =
        mention ? mention->text.size() : token_length(rest, at > 0 ? text[at - 1] : ' ');
    const std::string_view word = rest.substr(0, length);
    if (const std::size_t wrapper = wrapper_length(rest); wrapper > 0 || length == 0) {
      add_mark(rest[wrapper > 0 ? wrapper - 1 : 0]);
      at += std::max<std::size_t>(wrapper, 1);
      continue;
    }
    at += length;
    const bool is_numeric = !holds_any(word, "nN") && parse_double(word).has_value();
    const bool is_amount = is_numeric && follows_closely() && names_amount(head_of(tokens_.back().text));
    if (mention && !is_amount) {
      add({word, TokenKind::Name, is_numeric, false, finder.graph().index(mention->node)});
    } else if (is_numeric) {
      add({word, TokenKind::Number, true});
    } else if (!tokens_.empty() && tokens_.back().is_node() && is_among(word, {"to", "then"})) {
      marks += word;
    } else if (NodeToken* const last = follows_closely() && marks.empty() ? &tokens_.back() : nullptr;
               last != nullptr && !last->is_node() && !last->is_numeric &&
               last->text.end() + 1 == word.begin() && finder.spelled_by(last->text).empty() &&
               finder.spelled_by(word).empty()) {
      last->text = {last->text.begin(), word.end()};
      last->kind = kind_of_words(last->text);
    } else {
      add({word, kind_of_words(word)});
    }
  }
  marks += '\n';
  add({text.substr(text.size())});
  join_misspelled_names();
}

void NodeTokens::join_misspelled_names() {
  std::vector<NodeToken> joined;
  joined.reserve(tokens_.size());
  for (std::size_t i = 0; i < tokens_.size(); ++i) {
    joined.push_back(tokens_[i]);
    if (i == 0 || i + 2 >= size() || !after(i).marks.empty() || tokens_[i].joint != tokens_[i + 2].joint ||
        !(before(i).is_arrow() || before(i).marks == ",") || tokens_[i].is_node() == tokens_[i + 1].is_node())
      continue;
    // A word that stands beside the next or the last node too, as in "Node S, Node A", is no part of a name.
    const std::size_t word = tokens_[i].is_node() ? i + 1 : i;
    if (tokens_[word].kind != TokenKind::Word || tokens_[word + 2].text == tokens_[word].text ||
        (word >= 2 && tokens_[word - 2].text.ends_with(tokens_[word].text)))
      continue;
    joined.back().text = {tokens_[i].text.begin(), tokens_[i + 1].text.end()};
    joined.back().kind = TokenKind::Word;
    joined.back().node = kNoIndex;
    ++i;
  }
  tokens_ = std::move(joined);
}

bool mentions_amount(std::string_view words) { return std::ranges::any_of(split(words, ' '), names_amount); }

}  // namespace starstep
