#include "io/graphs/side_lines.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "io/graphs/graph_fields.hpp"
#include "io/maps/cell_table.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

enum class LineLabel { None, Start, Goal, Node, Nodes, H };

/// Splits "start: A" into its label and the rest. A spreadsheet has a separator for the colon.
std::pair<LineLabel, std::string_view> label_of(std::string_view line) {
  if (const std::vector<std::string_view> fact = fact_in(line); fact.size() == 2) {
    if (names_start(fact[0])) return {LineLabel::Start, fact[1]};
    if (names_goal(fact[0])) return {LineLabel::Goal, fact[1]};
  }
  const std::size_t mark = line.substr(0, 40).find_first_of(":=,;\t");
  if (mark == line.npos || holds_any(line.substr(0, mark), "\"'<>") || has_arrow(line.substr(0, mark)))
    return {LineLabel::None, line};
  const std::string label = lowercase(trimmed(line.substr(0, mark)));
  std::string_view rest = trimmed(line.substr(mark + 1));
  if (line[mark] != ':' && line[mark] != '=')
    rest = trimmed(rest.substr(0, rest.find_last_not_of(line[mark]) + 1));
  if (rest.empty() || (line[mark] != ':' && has_arrow(rest))) return {LineLabel::None, line};
  if (names_start(label)) return {LineLabel::Start, rest};
  if (names_goal(label)) return {LineLabel::Goal, rest};
  if (line[mark] != ':' && line[mark] != '=') return {LineLabel::None, line};
  // Only the text form's "node:" is sure to have one name after it.
  if (label == "node" && (line[0] == 'n' || !holds(rest, " "))) return {LineLabel::Node, rest};
  if (label == "node" || label == "nodes" || label == "vertices") return {LineLabel::Nodes, rest};
  const bool is_h = field_named(label) == GraphField::H && (!node_under_h(label) || label == "h(n)") &&
                    !cell_number(rest) && holds(label, "(") == holds(label, ")");
  return is_h ? std::pair(LineLabel::H, rest) : std::pair(LineLabel::None, line);
}

/// The node and the number of "h(a, 3).".
std::optional<NamedNumber> estimate_in_fact(std::string_view line) {
  const std::vector<std::string_view> fact = fact_in(line);
  if (fact.size() != 3 || field_named(fact[0]) != GraphField::H || !cell_number(fact[2])) return std::nullopt;
  return NamedNumber{fact[1], fact[2]};
}

}  // namespace

bool SideLines::is_labeled(std::string_view line) {
  if (label_of(line).first != LineLabel::None || estimate_in_fact(line)) return true;
  if (!line.starts_with('h') && !line.starts_with('H')) return false;
  const NamedNumber first = named_numbers(line).front();
  return !first.number.empty() && node_under_h(first.name) && (!has_arrow(line) || line.starts_with("h(\""));
}

void SideLines::take_pair(std::string name, std::string_view number, std::string_view line) {
  pairs_.push_back({std::move(name), number, line, draft_->parts.arcs.empty()});
}

bool SideLines::take_estimates(std::string_view text, std::string_view line) {
  if (text.starts_with('{') && text.ends_with('}')) text = text.substr(1, text.size() - 2);
  // A remark may follow the last number, as in "h(G) = 0 (goal)".
  if (const std::size_t remark = text.rfind(" (");
      remark != text.npos && !is_blank(text.substr(0, remark)) && text.ends_with(')') &&
      has_word(text.substr(remark)) && !holds_any(text.substr(remark), "0123456789=\"") &&
      !named_numbers(text.substr(0, remark)).back().number.empty())
    text = trimmed(text.substr(0, remark));
  const NamedNumber alone = estimate_in_fact(text).value_or(node_with_h(text));
  const std::vector<NamedNumber> items =
      alone.number.empty() || holds(alone.name, "=") ? named_numbers(text) : std::vector{alone};
  if (std::ranges::any_of(items, [](const NamedNumber& item) { return item.number.empty(); })) return false;
  for (const auto& [name, number] : items) {
    if (const std::optional<std::string_view> node = node_under_h(name)) {
      draft_->estimate(typed_name(*node), number, number);
    } else {
      take_pair(typed_name(name), number, line);
    }
  }
  return true;
}

/// Takes "h 6 5 0" under a line "node S A G".
bool SideLines::take_row_of_h(std::string_view line, std::string_view above) {
  const std::vector<std::string_view> values = pieces_between(line);
  if (values.size() < 3 || field_named(values[0]) != GraphField::H) return false;
  const std::vector<std::string_view> names = pieces_between(above);
  const std::size_t count = values.size() - 1;
  if (names.size() < count || names.size() > count + 1 ||
      !std::all_of(values.begin() + 1, values.end(), cell_number))
    return false;
  for (std::size_t i = 0; i < count; ++i)
    take_pair(typed_name(names[names.size() - count + i]), values[i + 1], line);
  if (!unread_.empty() && unread_.back().data() == above.data()) unread_.pop_back();
  return true;
}

void SideLines::take(std::string_view line) {
  if (line.find_first_not_of("-=_*+|: \t") == line.npos) return;
  if ((pairs_.size() + unread_.size()) % 4096 == 0) source_->check();
  const std::string_view above = std::exchange(last_line_, line);
  const auto [label, rest] = label_of(line);
  switch (label) {
    case LineLabel::Start:
      // "Start: S, Goal: G" has both on one line.
      for (std::size_t at = rest.find_first_of(",; \t"); at < 200 && !rest.starts_with('"');
           at = rest.find_first_of(",; \t", at + 1)) {
        const auto [next, goals] = label_of(trimmed(rest.substr(at + 1)));
        if (next != LineLabel::Goal) continue;
        goals_.push_back(goals);
        return draft_->start_at(typed_name(trimmed(rest.substr(0, at))), rest);
      }
      // The header of a table may begin with the word too.
      if (!holds_any(line, ":=\"") && holds_any(rest, ",;\t")) return;
      return draft_->start_at(typed_name(rest), rest);
    case LineLabel::Goal:
      return goals_.push_back(rest);
    case LineLabel::Node:
      return void(draft_->node(typed_name(rest), rest));
    case LineLabel::Nodes:
      return node_lists_.push_back(rest);
    case LineLabel::H:
    case LineLabel::None:
      break;
  }
  if (take_row_of_h(line, above) || take_estimates(rest, line)) return;
  if (line.starts_with("h(") && holds(line, ") =") && !line.starts_with("h(n)"))
    throw source_->error(line, "a value of h is a number, as in h(A) = 3");
  const GraphField said = field_named(line);
  if ((said == GraphField::OneWay || said == GraphField::TwoWay) && pieces_between(line).size() <= 4 &&
      !holds(line, "not ") && !holds_any(line, "=:")) {
    draft_->usually_two_way = said == GraphField::TwoWay;
  } else {
    unread_.push_back(line);
  }
}

std::vector<std::string> SideLines::nodes_in(std::string_view list) const {
  if (draft_->has_node(typed_name(list)) || list.starts_with('"')) return {typed_name(list)};
  if (list.starts_with('{') && list.ends_with('}')) list = list.substr(1, list.size() - 2);
  std::vector<std::string> names;
  for (const std::string_view name : pieces_between(list, holds_any(list, ",;") ? ",;" : " \t")) {
    if (name != "and" && name != "or") names.push_back(typed_name(trimmed(name)));
  }
  return names;
}

bool SideLines::is_about_graph(std::string_view line) const {
  const std::vector<std::string_view> words = pieces_between(line, " \t,;|:=()[]{}\"'-><");
  const auto nodes =
      std::ranges::count_if(words, [&](std::string_view word) { return draft_->has_node(word); });
  const bool has_number = holds_any(line, "0123456789");
  const bool begins_with_node = !words.empty() && draft_->has_node(words[0]);
  return (nodes > 0 && has_number && (begins_with_node || words.size() > 2)) ||
         (begins_with_node && words.size() < 5) ||
         2 * nodes >= std::max<std::ptrdiff_t>(std::ssize(words), 1) || (has_number && holds(line, "h("));
}

/// Takes "start A" or "goal B", which only the nodes tell from a title.
bool SideLines::take_bare_end(std::string_view line) {
  const std::string_view word = line.substr(0, line.find(' '));
  const std::string_view name = trimmed(line.substr(word.size()));
  if (!draft_->has_node(name) || draft_->has_node(word)) return false;
  if (names_start(word)) draft_->start_at(name, name);
  if (names_goal(word)) draft_->end_at(name, name);
  return names_start(word) || names_goal(word);
}

void SideLines::finish() {
  for (const std::string_view list : node_lists_) {
    const std::vector<std::string> names = nodes_in(list);
    // "Nodes: 5" counts them.
    if (names.size() == 1) continue;
    for (const std::string& name : names) draft_->node(name, list);
  }
  std::vector<std::string_view> missed;
  for (const std::string_view line : unread_) {
    if (!take_bare_end(line) && is_about_graph(line)) missed.push_back(line);
  }
  bool is_in_table = false;
  for (const auto& [name, number, line, is_on_top] : pairs_) {
    if (draft_->has_node(name)) {
      draft_->estimate(name, number, number);
      is_in_table = true;
    } else if (!is_on_top || is_in_table || is_about_graph(line)) {
      missed.push_back(line);
    }
  }
  for (const std::string_view list : goals_) {
    const std::vector<std::string> names = nodes_in(list);
    const bool are_nodes =
        std::ranges::any_of(names, [&](const std::string& name) { return draft_->has_node(name); });
    for (const std::string& name : are_nodes ? names : std::vector{typed_name(list)})
      draft_->end_at(name, list);
  }
  if (missed.empty()) return;
  const std::string_view first =
      std::ranges::min(missed, {}, [](std::string_view line) { return line.data(); });
  draft_->guesses.emplace_back(
      fmt::format("line {} is no edge and no node's h, and is not read{}: {}", source_->line_of(first),
                  missed.size() == 1 ? "" : fmt::format(", nor are {} more", grouped(missed.size() - 1)),
                  in_quotes(first)));
}

}  // namespace starstep
