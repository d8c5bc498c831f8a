// Cuts source code in any common language into brackets, words and strings, and skips its comments.
#pragma once

#include <string_view>

namespace starstep {

struct CodeToken {
  enum Kind {
    End,
    Open,
    Close,
    Word,    ///< A number, a name or a symbol.
    String,  ///< The token's text leaves out the quotes.
    Semicolon,
    Binding,  ///< = or :, which stand in declarations and never in a map.
  };

  Kind kind = End;
  std::string_view text;
  bool starts_line = false;
};

class CodeTokens {
 public:
  /// Rows of cells hold backslashes as symbols, and may have any language's comment after them. With
  /// `is_strict`, a backslash escapes a quote, and a % or a -- within a line may be an operator.
  explicit CodeTokens(std::string_view text, bool is_strict = false) : rest_(text), is_strict_(is_strict) {}

  /// Returns the next token. A conversion such as float("inf") or np.int64(1) gives only the value inside it.
  CodeToken next();
  /// As next(), but a conversion is left as it is.
  CodeToken next_plain();
  /// What follows the last token.
  std::string_view rest() const { return rest_; }

 private:
  bool skip_gaps();
  std::string_view take(std::size_t bytes);

  std::string_view rest_;
  bool is_strict_;
};

}  // namespace starstep
