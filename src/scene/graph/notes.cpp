#include "scene/graph/notes.hpp"

#include <algorithm>

#include "analysis/right_range.hpp"
#include "base/text.hpp"
#include "scene/graph/legs.hpp"
#include "scene/text_width.hpp"

namespace starstep {
namespace {

using Ink = NoteWords::Ink;

NoteWords estimate_words(const std::string& value, Ink ink) {
  return {"h=" + value, ink, NoteWords::Topic::Estimate};
}

/// An h that is 0 everywhere is left out, unless a table says so.
bool goes_by_h(const Problem& problem) {
  return needs_h(problem.settings()) &&
         (problem.settings().heuristic == Heuristic::FromTable || !problem.is_h_zero());
}
bool goes_by_h(const SceneInput& input) {
  if (input.shows_h_alone != nullptr) return goes_by_h(*input.shows_h_alone);
  return input.snapshot == nullptr || input.snapshot->run->is_users() ||
         goes_by_h(input.snapshot->run->problem());
}

/// The h that the search goes by, or else the one in the graph's table.
std::optional<NoteWords> estimate_of(const SceneInput& input, NodeIndex index) {
  const std::optional<Decimal> typed = input.drawing->graph().parts().h_of(index);
  const Snapshot* const snapshot = input.snapshot;
  if (snapshot != nullptr && snapshot->run->is_users()) {
    const Record& record = snapshot->view.record();
    const PushId id =
        snapshot->view.push_at(index) != kNoPush ? snapshot->view.push_at(index) : record.last_push(index);
    if (id != kNoPush) return estimate_words(format_cost(record.source().h(record, id)), Ink::Plain);
  } else if (const Problem* const problem =
                 snapshot != nullptr ? &snapshot->run->problem() : input.shows_h_alone;
             problem != nullptr && goes_by_h(*problem)) {
    const bool is_missing = !typed && problem->settings().heuristic == Heuristic::FromTable;
    return estimate_words(format_cost(problem->space().value(problem->h(problem->node(index)))),
                          is_missing ? Ink::Quiet : Ink::Plain);
  }
  // A search that takes no h is shown without one, unless the table is there to be edited.
  if (!typed || (!goes_by_h(input) && !input.offers_h)) return std::nullopt;
  return estimate_words(format_cost(typed->value()), goes_by_h(input) ? Ink::Plain : Ink::Quiet);
}

void add_audit(Note& note, const SceneInput& input, NodeIndex index) {
  const Record& record = input.snapshot->view.record();
  const Cost truth = input.evaluation->audit.truth[index];
  if (truth == kUnreachable) {
    if (input.shows_truth()) note.truth = NoteWords{"true ∞", Ink::Quiet};
    return;
  }
  const double cost = record.space().value(truth) * record.source().unit();
  const std::optional<Estimate> estimate =
      record.source().estimate(record, record.space().node(index), truth);
  const Decimal weight = record.source().order().weight;
  const auto weighted = [&](const std::string& value, Ink ink) {
    NoteWords words = estimate_words(value, ink);
    if (weight != Decimal::whole(1)) words.text = to_text(weight) + "×" + words.text;
    return words;
  };
  if (estimate && estimate->too_high) {
    const auto [high, low] = told_apart(estimate->value, cost);
    note.h = weighted(high, Ink::Fault);
    note.truth = NoteWords{"> true " + low, Ink::Fault};
  } else if (input.shows_truth()) {
    if (estimate) note.h = weighted(format_cost(estimate->value), Ink::Plain);
    note.truth = NoteWords{"true " + format_cost(cost), Ink::Quiet};
  }
}

/// For an h that is too high, or at either end of an inconsistent edge.
std::optional<NoteWords> range_of(const SceneInput& input, NodeIndex index) {
  const Problem& problem = input.snapshot->run->problem();
  const Node node = problem.node(index);
  const RightRange range = right_range(problem, input.evaluation->audit, node);
  if (range.holds(problem.h(node))) return std::nullopt;
  const auto text = [&](Cost cost) { return format_cost(problem.space().value(cost)); };
  // Where the neighbors leave no value, the fault may be theirs alone, as beside a goal whose h is 0.
  if (range.empty()) {
    if (problem.h(node) <= range.admissible) return std::nullopt;
    return NoteWords{"admissible up to " + text(range.admissible)};
  }
  if (range.most == kUnreachable) return NoteWords{fmt::format("right from {} up", text(range.least))};
  return NoteWords{range.least == range.most
                       ? "right at " + text(range.least)
                       : fmt::format("right from {} to {}", text(range.least), text(range.most))};
}

/// All but what changes from step to step.
Note lasting_note(const SceneInput& input, NodeIndex index) {
  Note note;
  if (input.look.lettering != Lettering::Numbers) return note;
  if (input.shows_flow()) {
    const Cost truth = input.evaluation->audit.truth[index];
    if (truth != kUnreachable)
      note.f = NoteWords{format_cost(input.snapshot->view.record().space().value(truth)), Ink::Strong};
    return note;
  }
  note.h = estimate_of(input, index);
  if (marks_audit(input)) add_audit(note, input, index);
  // The h of a user's program is known only where that printed it.
  if (input.shows_truth() && !input.snapshot->run->is_users()) note.range = range_of(input, index);
  return note;
}

NoteWords offer() { return estimate_words("?", Ink::Offer); }
bool has_offers(const SceneInput& input) {
  return input.offers_h && input.look.lettering == Lettering::Numbers && !input.shows_flow();
}

/// Where f is g, it is written once.
void set_g_and_f(Note& note, const SceneInput& input, const std::string& g, const std::string& f,
                 bool is_waiting) {
  const Ordering by =
      input.snapshot != nullptr ? input.snapshot->view.record().source().order().by : Ordering::Sum;
  const bool is_one = by == Ordering::G || (by == Ordering::Sum && !goes_by_h(input));
  note.f = NoteWords{is_one ? "g=" + g : "f=" + f, is_waiting ? Ink::Strong : Ink::Quiet};
  if (!is_one) note.g = NoteWords{"g=" + g, is_waiting ? Ink::Plain : Ink::Quiet};
}

}  // namespace

std::array<std::string, 2> told_apart(double first, double second) {
  std::array texts{format_cost(first), format_cost(second)};
  for (int decimals = 3; texts[0] == texts[1] && decimals <= 6; ++decimals)
    texts = {format_number(first, decimals), format_number(second, decimals)};
  return texts;
}

NoteLines Note::lines(NoteForm form) const {
  NoteLines all;
  const auto add = [&](const std::optional<NoteWords>& first,
                       const std::optional<NoteWords>& second = std::nullopt) {
    std::vector<NoteWords> line;
    if (first) line.push_back(*first);
    if (second) line.push_back(*second);
    if (!line.empty()) all.push_back(std::move(line));
  };
  add(name);
  if (form == NoteForm::Wide) {
    add(h, truth);
    add(range);
    add(g, f);
  } else if (form == NoteForm::Tall) {
    for (const auto* const words : {&h, &truth, &range, &g, &f}) add(*words);
  } else if (form == NoteForm::Brief && truth) {
    add(h);
    add(truth);
  } else if (form == NoteForm::Brief) {
    add(f ? f : h);
  }
  return all;
}

Note note_of(const SceneInput& input, NodeIndex node) {
  Note note = lasting_note(input, node);
  const Node own = input.drawing->graph().node(node);
  if (!note.h && has_offers(input) && (input.hovered == own || input.selected == own)) note.h = offer();
  if (!input.shows_search() || input.look.lettering != Lettering::Numbers) return note;
  const View& view = input.snapshot->view;
  if (const PushId id = view.push_at(node); id != kNoPush) {
    const Row row = view.record().row(id);
    set_g_and_f(note, input, format_cost(row.g), format_cost(row.f), view.state_of(id) != NodeState::Closed);
  }
  return note;
}

Note widest_note_of(const SceneInput& input, NodeIndex node) {
  Note note = lasting_note(input, node);
  if (!note.h && has_offers(input)) note.h = offer();
  // While a graph is edited, its run comes and goes.
  const bool awaits_search = input.snapshot == nullptr && input.offers_h;
  if (input.look.lettering != Lettering::Numbers || (!input.shows_search() && !awaits_search)) return note;
  std::string g = "00";
  std::string f = "00";
  const auto widen = [](std::string& widest, double value) {
    if (std::string text = format_cost(value); text_width(text, 1) > text_width(widest, 1))
      widest = std::move(text);
  };
  for (const Role side : {Role::Open, Role::OpenFromGoal}) {
    if (awaits_search) break;
    const Record& record = input.snapshot->view.record();
    // A tree search may push a node without end. Numbers that are wider than those read here are set smaller.
    int left = 64;
    for (PushId id = record.last_push(node, side); id != kNoPush && left-- > 0; id = record.previous(id)) {
      widen(g, record.source().g(record, id));
      widen(f, record.source().f(record, id));
    }
  }
  set_g_and_f(note, input, g, f, true);
  return note;
}

float width_of(const NoteWords& words, float size) { return text_width(words.text, size, words.is_bold()); }

float width_of(const std::vector<NoteWords>& line, float size) {
  float width = -kWordGap * size;
  for (const NoteWords& words : line) width += width_of(words, size) + kWordGap * size;
  return width;
}

Point size_of(const NoteLines& lines, float size) {
  float width = 0;
  for (const std::vector<NoteWords>& line : lines) width = std::max(width, width_of(line, size));
  return {width, static_cast<float>(lines.size()) * kNoteLeading * size};
}

}  // namespace starstep
