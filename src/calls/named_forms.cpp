// The forms of a call that go by names alone: that of a problem object, and those of a function with no
// example.
#include "base/text.hpp"
#include "calls/forms.hpp"
#include "calls/writers.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

struct NamesOf {
  Meaning meaning;
  std::string_view
      words;  ///< A name means this if it has one of these, or is one of those with a "=" before them.
};

// The first row that fits counts, so that "start_row" is a start, and "heuristic_map" no grid.
constexpr auto kNames = std::to_array<NamesOf>({
    {Meaning::Problem, "problem =prob"},
    {Meaning::Estimates,
     "heur estimat =h =hs =hn =h_values =h_table =h_func =h_fn =hfunc =h_dict =h_vals =h_n"},
    {Meaning::Start,
     "start source src begin init origin inicio inicial origen depart =s =from_node =a =first =s0 =sx =sy "
     "=ini"},
    {Meaning::Goal,
     "goal target dest =dst finish stop objetivo ziel =end end_ endn endp =t =to_node =b =meta =fin =fim =e "
     "=gx =gy =exit"},
    {Meaning::Callback, "draw callback visuali"},
    {Meaning::Rows, "rows height =row =nrow =h_"},
    {Meaning::Columns, "cols columns width =col =ncol =w"},
    {Meaning::Size, "size =n =dim =side"},
    {Meaning::Walls, "wall obstacle blocked barrier"},
    {Meaning::Places, "coord position location"},
    {Meaning::Graph, "graph graf adj edges neighbo network =g =tree"},
    {Meaning::Grid, "grid maze map board matri world field array laby laberi terrain level =m =arr =mat"},
});

/// The methods by which a search asks a problem for the moves from a state.
constexpr auto kMovesOfProblem =
    std::to_array<std::string_view>({"getSuccessors", "get_successors", "expand", "actions", "getActions"});

Json write_estimates(const MapPart& part) { return table_of_estimates(part.posed); }

/// A copy of the form and its slots, to be completed in one way.
struct Draft {
  Slots slots;
  CallForm form{};
};

class NamedCall {
 public:
  NamedCall(const Slots& slots, const Tape& tape, const std::set<std::string>& needed)
      : slots_(slots), tape_(tape) {
    std::vector<std::size_t> unknown;
    for (std::size_t index = 0; index < slots.all.size(); index = slots.all[index].end) {
      const Slot& slot = slots.all[index];
      const Meaning meaning = meaning_of(slot.word);
      const bool is_needed = slot.reach != Reach::Global && needed.contains(slot.name);
      const bool is_side = meaning >= Meaning::Rows && meaning <= Meaning::Size;
      if (slot.reach == Reach::Global ? is_side && tape.data.number(slot.value)
                                      : is_needed || (meaning != Meaning::None && slot.value == Datum::None &&
                                                      meaning != Meaning::Callback))
        (meaning == Meaning::None ? unknown : by_meaning_[meaning]).push_back(index);
    }
    // Parameters in another language are taken in the usual order.
    for (const Meaning meaning : {Meaning::Grid, Meaning::Start, Meaning::Goal, Meaning::Estimates}) {
      const bool is_there =
          has(meaning) || (meaning == Meaning::Grid && (has(Meaning::Graph) || has(Meaning::Walls)));
      if (is_there || unknown.empty()) continue;
      by_meaning_[meaning].push_back(unknown.front());
      unknown.erase(unknown.begin());
    }
    if (!has(Meaning::Grid) && !has(Meaning::Graph) && !has(Meaning::Walls))
      throw Error("it has no example, and no parameter for a map. Add a call on a small map to the file");
    if (!unknown.empty())
      throw Error(
          "it has no example, and the name `{}` does not tell what to give for it. Add a call on a small map "
          "to the file",
          slots.all[unknown.front()].name);
  }

  std::vector<CallForm> forms() const {
    std::vector<CallForm> grids = grid_forms();
    std::vector<CallForm> graphs = graph_forms();
    std::vector<CallForm>& first = has(Meaning::Graph) ? graphs : grids;
    std::ranges::move(has(Meaning::Graph) ? grids : graphs, std::back_inserter(first));
    return first;
  }

 private:
  bool has(Meaning meaning) const { return by_meaning_.contains(meaning); }
  std::vector<Slot*> slots_for(Draft& draft, Meaning meaning) const {
    std::vector<Slot*> slots;
    for (const std::size_t index : has(meaning) ? by_meaning_.at(meaning) : std::vector<std::size_t>())
      slots.push_back(&draft.slots.all[index]);
    return slots;
  }
  void give(Draft& draft, Meaning meaning, const Writer& write, std::string_view words = "") const {
    for (Slot* const slot : slots_for(draft, meaning)) {
      draft.form.add(draft.slots, *slot, write);
      if (!words.empty()) draft.form.words.push_back(fmt::format("{} in `{}`", words, slot->name));
    }
  }

  Draft with_map(bool is_graph, const Writer& write, const std::string& how) const {
    Draft draft{slots_};
    draft.form.is_graph = is_graph;
    for (const Meaning meaning : {Meaning::Graph, Meaning::Grid, Meaning::Walls}) {
      for (Slot* const slot : slots_for(draft, meaning)) draft.form.add_map(draft.slots, *slot, write, how);
    }
    draft.form.constructs = true;
    give(draft, Meaning::Callback, constant(tagged("c", "nothing")));
    for (const bool is_goal : {false, true}) {
      const std::vector<Slot*> slots = slots_for(draft, is_goal ? Meaning::Goal : Meaning::Start);
      if (is_graph || slots.size() != 2 || slots[0]->name == slots[1]->name) {
        give(draft, is_goal ? Meaning::Goal : Meaning::Start, end_writer(is_goal),
             is_goal ? "the goal" : "the start");
        continue;
      }
      for (const std::size_t axis : {0, 1})
        draft.form.add(draft.slots, *slots[axis],
                       [=](const MapPart& part) { return Json(end_writer(is_goal)(part)["t"][axis]); });
      draft.form.words.push_back(
          fmt::format("the {} in `{}`, `{}`", is_goal ? "goal" : "start", slots[0]->name, slots[1]->name));
    }
    return draft;
  }

  /// The strings of one character that the source has, such as '#'.
  std::vector<std::string> characters() const {
    std::vector<std::string> found;
    const std::string& text = tape_.files.front().text;
    for (std::size_t at = 0; at + 2 < text.size(); ++at) {
      const bool is_quoted = (text[at] == '\'' || text[at] == '"') && text[at + 2] == text[at] &&
                             text[at + 1] >= ' ' && text[at + 1] != text[at];
      if (is_quoted && std::ranges::count(found, text.substr(at + 1, 1)) == 0)
        found.push_back(text.substr(at + 1, 1));
      at += is_quoted ? 2 : 0;
    }
    found.resize(std::min<std::size_t>(found.size(), 6));
    return found;
  }

  std::vector<CellValues> cell_values() const {
    const auto of = [](Json floor, Json wall) {
      return CellValues{{{kFloor, std::move(floor)}, {kWall, std::move(wall)}}};
    };
    std::vector<CellValues> all{of(0, 1), of(1, 0)};
    const std::vector<std::string> own = characters();
    for (const std::string& one : own) all.push_back(of(one == "." ? " " : ".", one));
    for (const std::string& one : own) all.push_back(of(one, one == "#" ? "X" : "#"));
    all.insert(all.end(), {of(0, -1), of(1, -1)});
    if (has(Meaning::Start)) return all;
    const std::string goal =
        std::ranges::count(own, "G") == 0 && std::ranges::count(own, "E") > 0 ? "E" : "G";
    std::vector<CellValues> marked;
    for (CellValues values : all) {
      std::tie(values.start, values.goal) = std::pair(Json("S"), Json(goal));
      if (values.by_weight[kFloor].is_string() && std::ranges::count(own, "S") > 0) marked.push_back(values);
    }
    marked.insert(marked.end(), all.begin(), all.begin() + 2);
    return marked;
  }

  std::vector<CallForm> grid_forms() const {
    std::vector<CallForm> forms;
    const std::vector<Writer> sides = size_writers(false);
    const bool is_list_of_walls = has(Meaning::Walls) && !has(Meaning::Grid);
    for (const CellValues& values :
         is_list_of_walls ? std::vector{CellValues{{{kWall, true}}}} : cell_values()) {
      for (const bool row_first : {true, false}) {
        // The frame keeps the rows of the program's list as the rows of the picture.
        const LayerShape shape{is_list_of_walls ? LayerForm::Kind::Members : LayerForm::Kind::Rows,
                               row_first};
        Writer write = layer_writer(shape, cell_writer(values));
        if (is_list_of_walls) write = [write](const MapPart& part) { return tagged("s", write(part)); };
        Draft draft = with_map(false, write, is_list_of_walls ? "as its walls" : "with " + values.in_words());
        CallForm& form = draft.form;
        form.frame.row_first = row_first;
        // A square map cannot tell the order of the axes.
        form.framing = {.size = has(Meaning::Size) || !has(Meaning::Start) ? Cell{7, 7} : Cell{8, 6},
                        .has_marks = values.start.has_value()};
        form.framing.is_square = form.framing.size->x == form.framing.size->y;
        form.framing.has_border = is_list_of_walls;
        if (!has(Meaning::Start) && !values.start) form.framing.start = FixedEnd{{0, 0}, {7, 7}};
        if (!has(Meaning::Goal) && !values.goal) form.framing.goal = FixedEnd{{6, 6}, {7, 7}};
        give(draft, Meaning::Rows, sides[row_first ? 0 : 1]);
        give(draft, Meaning::Columns, sides[row_first ? 1 : 0]);
        give(draft, Meaning::Size, sides[0]);
        give(draft, Meaning::Estimates, constant(tagged("c", "chebyshev")), "the Chebyshev distance");
        forms.push_back(std::move(form));
      }
    }
    return forms;
  }

  std::vector<CallForm> graph_forms() const {
    if (!has(Meaning::Start) || !has(Meaning::Goal) || has(Meaning::Walls)) return {};
    const auto by_node = [](Writer edges) { return for_each_node("m", {write_node, std::move(edges)}); };
    const auto listed_as = [&](std::vector<Writer> parts) {
      return by_node(for_each_own_edge(nullptr, {together("t", std::move(parts))}));
    };
    const std::vector<std::pair<Writer, std::string>> ways{
        {by_node(for_each_own_edge("m", {write_end, write_cost})), "as a dict of dicts"},
        {listed_as({write_end, write_cost}), "as a dict of lists of (neighbor, cost)"},
        {listed_as({write_cost, write_end}), "as a dict of lists of (cost, neighbor)"},
        {for_each_edge(nullptr, {together("t", {write_node, write_end, write_cost})}, false),
         "as a list of (from, to, cost)"},
        {for_each_node(nullptr, {for_each_own_edge(nullptr, {together("t", {write_end, write_cost})})}),
         "as a list of lists of (neighbor, cost)"},
        {for_each_node(nullptr, {matrix_row(nullptr, write_cost, 0, 0)}), "as a matrix"}};
    std::vector<CallForm> forms;
    for (const auto& [write, how] : ways) {
      Draft draft = with_map(true, write, how);
      Framing& framing = draft.form.framing;
      if (&write >= &ways[4].first) framing.first_number = 0;
      framing.is_matrix = &write == &ways.back().first;
      framing.is_two_way = &write == &ways[3].first;
      draft.form.has_estimates = has(Meaning::Estimates) || has(Meaning::Places);
      give(draft, Meaning::Estimates, write_estimates, "h");
      give(draft, Meaning::Places, by_node(together("t", {write_h, constant(0)})), "the nodes' places");
      give(draft, Meaning::Size, size_writers(true).front());
      // The file may have its own table of h, or a function with one, for a graph that it never searches.
      for (const Site& site : tape_.sites) {
        if (!draft.form.has_estimates && site.role == SiteRole::Function &&
            meaning_of(lowercase(site.name)) == Meaning::Estimates)
          draft.form.estimator = site.name;
      }
      draft.slots.for_each_free([&](Slot& slot) {
        if (meaning_of(slot.word) != Meaning::Estimates || tape_.data.kind(slot.value) != DatumKind::Mapping)
          return;
        draft.form.add(draft.slots, slot, write_estimates);
        draft.form.words.push_back(fmt::format("h in `{}`", slot.name));
        draft.form.has_estimates = true;
      });
      if (!draft.form.estimator.empty()) {
        draft.form.words.push_back(fmt::format("a table in the place of `{}()`", draft.form.estimator));
        draft.form.has_estimates = true;
      }
      forms.push_back(std::move(draft.form));
    }
    return forms;
  }

  const Slots& slots_;
  const Tape& tape_;
  std::map<Meaning, std::vector<std::size_t>> by_meaning_;
};

}  // namespace

Meaning meaning_of(std::string_view name) {
  for (const auto& [meaning, words] : kNames) {
    for (const std::string_view word : split(words, ' ')) {
      if (word.starts_with('=') ? name == word.substr(1) : holds(name, word)) return meaning;
    }
  }
  return Meaning::None;
}

int likeness_to_search(std::string_view name, const std::vector<std::string>& needed,
                       const std::vector<std::string>& optional) {
  std::set<Meaning> meanings;
  for (const auto* const names : {&needed, &optional}) {
    for (const std::string& one : *names) meanings.insert(meaning_of(lowercase(one)));
  }
  std::string letters = lowercase(name.substr(name.rfind('.') + 1));
  std::erase(letters, '_');
  const auto is_called = [&](std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return holds(letters, word); });
  };
  if (needed.empty() || is_called({"heur", "neighbo", "reconstruct", "print", "draw", "plot", "valid"}))
    return 0;
  const bool has_map = std::ranges::any_of(std::array{Meaning::Grid, Meaning::Graph, Meaning::Walls},
                                           [&](Meaning one) { return meanings.contains(one); });
  const bool takes_all = meanings.contains(Meaning::Problem) ||
                         (has_map && meanings.contains(Meaning::Start) && meanings.contains(Meaning::Goal));
  const int by_name = is_called({"astar", "aestrel", "astern", "aetoile"}) ? 4
                      : is_called({"search", "path", "solve", "route"})    ? 1
                                                                           : 0;
  return by_name + (takes_all ? 2 : 0) > 1 || (by_name > 0 && has_map) ? by_name + (takes_all ? 2 : 0) : 0;
}

std::vector<CallForm> forms_of_problem(const Slots& given, const Tape& tape) {
  Slots slots = given;
  CallForm form;
  form.is_graph = form.is_problem = form.is_map_passed = form.has_estimates = form.constructs = true;
  const bool has_methods =
      std::ranges::any_of(kMovesOfProblem, [&](std::string_view name) { return slots.is_named(name); });
  slots.for_each_free([&](Slot& slot) {
    if (slot.place.size() > 1 || slot.reach == Reach::Global) return;
    const DatumKind kind = tape.data.kind(slot.value);
    const Meaning meaning = meaning_of(slot.word);
    if (slot.value == Datum::None
            ? meaning == Meaning::Problem
            : kind == DatumKind::Reference && has_methods && slot.name != "self" && form.patches.empty()) {
      form.add(slots, slot, write_problem);
      form.words.insert(form.words.begin(), fmt::format("a problem of starstep's own in `{}`", slot.name));
    } else if (meaning == Meaning::Estimates ||
               (kind == DatumKind::Opaque && tape.data.text(slot.value) == "function")) {
      form.add(slots, slot, write_estimates);
      form.words.push_back(fmt::format("its h in `{}`", slot.name));
    }
  });
  if (form.words.empty() || !form.words.front().starts_with("a problem")) return {};
  return {std::move(form)};
}

std::vector<CallForm> forms_by_names(const Slots& slots, const Tape& tape,
                                     const std::set<std::string>& needed) {
  std::vector<CallForm> forms = forms_of_problem(slots, tape);
  return forms.empty() ? NamedCall(slots, tape, needed).forms() : forms;
}

}  // namespace starstep
