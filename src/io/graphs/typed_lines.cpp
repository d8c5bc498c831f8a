#include "io/graphs/typed_lines.hpp"

#include "base/text.hpp"
#include "io/graphs/graph_draft.hpp"
#include "io/json_text.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

std::string typed_name(std::string_view text) {
  text = trimmed(text);
  return text.size() > 1 && text.front() == '"' && text.back() == '"' ? unescaped(without_quotes(text))
                                                                      : std::string(text);
}

std::size_t arrow_in(std::string_view line) {
  const std::size_t from = line.starts_with('"') ? json_value_at(line).size() : 0;
  return std::min(line.find(" -> ", from), line.find(" -- ", from));
}

}  // namespace

bool is_bare_name(std::string_view name) {
  return !name.empty() && trimmed(name) == name && !holds_any(name, "\"\n\r\t:#") && !holds(name, "->") &&
         !holds(name, "--") && !name.starts_with("h(");
}

std::optional<Interpretation> read_typed_graph(const Input& /*input*/, const SourceText& source,
                                               const ImportOptions& options) {
  GraphDraft draft(source);
  bool is_graph = false;
  for (std::string_view rest = source.text(); !rest.empty();) {
    const std::string_view line = trimmed(take_line(rest));
    if (line.empty()) continue;
    const std::size_t arrow = arrow_in(line);
    const std::size_t last = line.rfind(' ');
    if (line.starts_with("start: ")) {
      draft.start_at(typed_name(line.substr(7)), line);
    } else if (line.starts_with("goal: ")) {
      draft.end_at(typed_name(line.substr(6)), line);
    } else if (line.starts_with("node: ")) {
      draft.node(typed_name(line.substr(6)), line);
      is_graph = true;
    } else if (line.starts_with("h(") && holds(line, ") = ")) {
      draft.estimate(typed_name(line.substr(2, line.rfind(") = ") - 2)),
                     draft.number(line.substr(last + 1), "h"), line);
    } else if (arrow != line.npos && last > arrow + 4 && parse_double(line.substr(last + 1))) {
      const NodeIndex from = draft.node(typed_name(line.substr(0, arrow)), line);
      const NodeIndex to = draft.node(typed_name(line.substr(arrow + 4, last - arrow - 4)), line);
      draft.join(from, to, draft.number(line.substr(last + 1)),
                 line[arrow + 2] == '-' ? Ways::Both : Ways::One, line);
      is_graph = true;
    } else if (is_graph) {
      throw source.error(line, "this is no edge, as in A -> B 3, and no h, as in h(A) = 2");
    } else {
      return std::nullopt;
    }
  }
  return is_graph ? std::optional(std::move(draft).finish(options)) : std::nullopt;
}

}  // namespace starstep
