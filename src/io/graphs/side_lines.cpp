#include "io/graphs/side_lines.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "io/graphs/graph_fields.hpp"
#include "io/maps/cell_table.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

enum class LineLabel { None, Start, Goal, Node, Nodes, H };

/// Splits "start: A" into its label and the rest. A spreadsheet has a separator for the colon.
std::pair<LineLabel, std::string_view> label_of(std::string_view line) {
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
  if (label == "node") return {LineLabel::Node, rest};
  if (label == "nodes" || label == "vertices") return {LineLabel::Nodes, rest};
  const bool is_h =
      field_named(label) == GraphField::H && (!node_under_h(label) || label == "h(n)") && !cell_number(rest);
  return is_h ? std::pair(LineLabel::H, rest) : std::pair(LineLabel::None, line);
}

std::vector<std::string_view> pieces_of(std::string_view line, std::string_view gaps = " \t,;|") {
  std::vector<std::string_view> words;
  for (std::size_t at = line.find_first_not_of(gaps); at != line.npos;
       at = line.find_first_not_of(gaps, at)) {
    words.push_back(line.substr(at, line.find_first_of(gaps, at) - at));
    at += words.back().size();
  }
  return words;
}

}  // namespace

bool SideLines::is_labeled(std::string_view line) {
  if (label_of(line).first != LineLabel::None) return true;
  if (!line.starts_with('h') && !line.starts_with('H')) return false;
  const NamedNumber first = named_numbers(line).front();
  return !first.number.empty() && node_under_h(first.name) && (!has_arrow(line) || line.starts_with("h(\""));
}

void SideLines::take_pair(std::string name, std::string_view number, std::string_view line) {
  pairs_.push_back({std::move(name), number, line, draft_->parts.arcs.empty()});
}

bool SideLines::take_estimates(std::string_view text, std::string_view line) {
  if (text.starts_with('{') && text.ends_with('}')) text = text.substr(1, text.size() - 2);
  const std::vector<NamedNumber> items = named_numbers(text);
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
bool SideLines::take_row_of_h(std::string_view line) {
  const std::vector<std::string_view> values = pieces_of(line);
  if (unread_.empty() || values.size() < 3 || field_named(values[0]) != GraphField::H) return false;
  const std::vector<std::string_view> names = pieces_of(unread_.back());
  const std::size_t count = values.size() - 1;
  if (names.size() < count || names.size() > count + 1 ||
      !std::all_of(values.begin() + 1, values.end(), cell_number))
    return false;
  for (std::size_t i = 0; i < count; ++i)
    take_pair(typed_name(names[names.size() - count + i]), values[i + 1], line);
  unread_.pop_back();
  return true;
}

void SideLines::take(std::string_view line) {
  if (line.find_first_not_of("-=_*+|: \t") == line.npos) return;
  if ((pairs_.size() + unread_.size()) % 4096 == 0) source_->check();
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
  if (take_row_of_h(line) || take_estimates(rest, line)) return;
  if (line.starts_with("h(") && holds(line, ") =") && !line.starts_with("h(n)"))
    throw source_->error(line, "a value of h is a number, as in h(A) = 3");
  const GraphField said = field_named(line);
  if ((said == GraphField::OneWay || said == GraphField::TwoWay) && pieces_of(line).size() <= 4 &&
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
  for (const std::string_view name : pieces_of(list, holds_any(list, ",;") ? ",;" : " \t")) {
    if (name != "and" && name != "or") names.push_back(typed_name(trimmed(name)));
  }
  return names;
}

bool SideLines::is_about_graph(std::string_view line) const {
  const std::vector<std::string_view> words = pieces_of(line, " \t,;|:=()[]{}\"'-><");
  const auto nodes =
      std::ranges::count_if(words, [&](std::string_view word) { return draft_->has_node(word); });
  const bool has_number = holds_any(line, "0123456789");
  const bool begins_with_node = !words.empty() && draft_->has_node(words[0]);
  return (nodes > 0 && has_number && (begins_with_node || words.size() > 2)) ||
         (begins_with_node && words.size() < 5) ||
         2 * nodes >= std::max<std::ptrdiff_t>(std::ssize(words), 1) || (has_number && holds(line, "h("));
}

void SideLines::finish() {
  for (const std::string_view list : node_lists_) {
    const std::vector<std::string> names = nodes_in(list);
    // "Nodes: 5" counts them.
    if (names.size() == 1) continue;
    for (const std::string& name : names) draft_->node(name, list);
  }
  std::vector<std::string_view> missed;
  std::ranges::copy_if(unread_, std::back_inserter(missed),
                       [&](std::string_view line) { return is_about_graph(line); });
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
