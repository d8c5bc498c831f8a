#include "io/logs/node_line.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "io/logs/path_forms.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

constexpr std::string_view kAroundName = " \t:='\"(){}<>,-";

bool is_numeric_name(std::string_view name) { return parse_double(name).has_value(); }

/// Takes a name off the front, with the punctuation and any word such as "node" before it. In an entry of a
/// heap, as in (366, 'Arad'), it also passes over the costs, unless the name is a number too.
std::optional<Mention> take_name(std::string_view& text, const NodeFinder& finder) {
  bool follows_cost = false;
  for (std::string_view rest = text; !rest.empty();) {
    if (const std::optional<Mention> name = finder.at_start_of(rest)) {
      if (follows_cost && is_numeric_name(name->text)) break;
      text = rest.substr(name->text.size());
      return name;
    }
    const std::string_view word = rest.substr(0, word_length(rest));
    const bool is_cost = is_numeric_name(word) && rest.substr(word.size()).starts_with(',');
    const bool is_negative = rest[0] == '-' && rest.size() > 1 && rest[1] >= '0' && rest[1] <= '9';
    if (word.empty() ? is_negative || !holds_any(rest.substr(0, 1), kAroundName)
                     : !is_cost && !is_among(lowercase(word), {"node", "state", "vertex", "name"}))
      break;
    follows_cost = follows_cost || is_cost;
    rest.remove_prefix(std::max<std::size_t>(word.size(), 1));
  }
  return std::nullopt;
}

/// Where the first of g, h, f and the parent is named in the text, or else its size.
std::size_t first_field(std::string_view text) {
  std::string_view rest = text;
  for (Printed key = take_printed(rest); !key.text.empty();) {
    const Printed value = take_printed(rest);
    if (is_among(key.word(), {"g", "h", "f", "parent"}) && value.is_named())
      return static_cast<std::size_t>(key.text.begin() - text.begin());
    key = value;
  }
  return text.size();
}

/// What stands where a name belongs: all up to the next field, without its punctuation.
std::string_view unknown_name(std::string_view text) {
  text = text.substr(0, first_field(text));
  text = text.substr(0, text.find_last_not_of(kAroundName) + 1);
  const std::size_t first = std::min(text.find_first_not_of(kAroundName), text.size());
  return text.substr(first > 0 && text[first - 1] == '-' ? first - 1 : first);
}

/// Whether the name ends where the graph's does. Otherwise it goes on, or is the first of a list.
bool ends_name(const Mention& name, std::string_view rest, bool is_command, const NodeFinder& finder) {
  const Printed next = take_printed(rest);
  if (next.text.empty() || is_among(next.word(), {"g", "h", "f", "parent", "from", "with", "cost"}))
    return true;
  if (next.is_number) return !is_numeric_name(name.text);
  if (finder.at_start_of({next.text.begin(), rest.end()})) return false;
  return next.gap != " " || (is_command && next.text[0] >= 'a');
}

void read_fields(std::string_view rest, const NodeFinder& finder, NodeLine& line) {
  for (Printed token = take_printed(rest); !token.text.empty(); token = take_printed(rest)) {
    const std::string word = token.word();
    if (word != "parent" && word != "from") {
      line.rest.push_back(token);
    } else if (const std::optional<Mention> parent = take_name(rest, finder)) {
      line.parent = parent->text;
    } else if (word == "parent") {
      line.parent = unknown_name(rest);
    }
  }
}

}  // namespace

NodeLine read_node_line(std::string_view line, std::string_view keyword, const NodeFinder& finder) {
  const std::string_view after(keyword.end(), line.end());
  const bool is_command = !lowercase(keyword).ends_with("ed");
  const bool has_fields = first_field(after) < after.size();
  NodeLine read;
  std::string_view rest = after;
  std::optional<Mention> name = take_name(rest, finder);
  // "push S -> A" names the parent first.
  if (std::string_view beyond = rest; name && trimmed(rest).starts_with("->") && (has_fields || is_command)) {
    if (const std::optional<Mention> child = take_name(beyond, finder))
      std::tie(read.parent, name, rest) = std::tuple(name->text, child, beyond);
  }
  if (name && ends_name(*name, rest, is_command || has_fields, finder)) {
    read.node = name->text;
    read.may_be_count = !is_command && !has_fields && is_numeric_name(name->text);
    read_fields(rest, finder, read);
    return read;
  }
  // A line that has the form of an event is one, whatever it names. To pass over it would leave a gap in the
  // log, and the program would be blamed for that.
  const std::string_view unknown = unknown_name(after);
  const bool opens_line =
      trimmed(line).begin() == keyword.begin() && is_among(keyword, {"push", "pop", "update"});
  if ((has_fields || opens_line) && !holds_any(unknown, ":=,[") && (!name || !is_numeric_name(name->text)))
    read.node = unknown;
  return read;
}

}  // namespace starstep
