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
     "goal target dest =dst finish stop objetivo ziel =end end_ endn endp endr endc endx endy =t =to_node =b "
     "=meta =fin =fim =e "
     "=gx =gy =exit"},
    {Meaning::Callback, "draw callback visuali screen surface canvas =win =window =ax"},
    {Meaning::Rows, "rows height =row =nrow =h_"},
    {Meaning::Columns, "cols columns width =col =ncol =w"},
    {Meaning::Size, "size =n =dim =side"},
    {Meaning::Walls, "wall obstacle blocked barrier"},
    {Meaning::Places, "coord position location"},
    {Meaning::Graph, "graph graf adj edges neighbo network connection roads =g =tree"},
    {Meaning::Grid, "grid maze map board matri world field array laby laberi terrain level =m =arr =mat"},
});

/// The methods by which a search asks a problem for the moves from a state.
constexpr auto kMovesOfProblem =
    std::to_array<std::string_view>({"getSuccessors", "get_successors", "expand", "actions", "getActions"});

Json write_estimates(const MapPart& part) { return table_of_estimates(part.posed); }

/// Whether some source has a dict with several names for its keys.
bool holds_table(const std::string& source) {
  constexpr std::size_t kFewestKeys = 3;
  const std::string keys = replace_all(replace_all(source, " ", ""), "\":", "':");
  return keys.size() - replace_all(keys, "':", ":").size() >= kFewestKeys;
}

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
    // A function that takes only the ends may search a map of the file's.
    const auto is_map = [&](Meaning meaning) {
      return meaning == Meaning::Grid || meaning == Meaning::Graph;
    };
    const bool takes_map = has(Meaning::Grid) || has(Meaning::Graph) || has(Meaning::Walls) ||
                           unknown.size() + (has(Meaning::Start) ? 1 : 0) + (has(Meaning::Goal) ? 1 : 0) > 2;
    for (std::size_t index = 0; !takes_map && index < slots.all.size(); index = slots.all[index].end) {
      const Slot& slot = slots.all[index];
      if (is_map(meaning_of(slot.word)) && tape.data.items(slot.value).size() > 1 &&
          own_map_ == Datum::None) {
        by_meaning_[meaning_of(slot.word)].push_back(index);
        own_map_ = slot.value;
      }
    }
    // Parameters in another language are taken in the usual order.
    const bool by_name = has(Meaning::Grid) || has(Meaning::Walls);
    for (const Meaning meaning : {Meaning::Grid, Meaning::Start, Meaning::Goal, Meaning::Estimates}) {
      const bool is_there =
          has(meaning) || (meaning == Meaning::Grid && (has(Meaning::Graph) || has(Meaning::Walls)));
      if (is_there || unknown.empty() || (meaning == Meaning::Estimates && !has(Meaning::Graph) && by_name))
        continue;
      by_meaning_[meaning].push_back(unknown.front());
      unknown.erase(unknown.begin());
    }
    if (!has(Meaning::Grid) && !has(Meaning::Graph) && !has(Meaning::Walls))
      throw Error("it has no example, and no parameter for a map. Add a call on a small map to the file");
    // One more parameter is most often a cost, a weight or a switch, and 1 suits each of those.
    if (unknown.size() == 1) by_meaning_[Meaning::None] = unknown;
    if (unknown.size() > 1)
      throw Error(
          "it has no example, and the name `{}` does not tell what to give for it. Add a call on a small map "
          "to the file",
          slots.all[unknown.front()].name);
  }

  std::vector<CallForm> forms() const {
    std::vector<CallForm> grids = grid_forms();
    std::vector<CallForm> graphs = graph_forms();
    // The map's patch is the first. An array does all that a list of numbers does, but for its truth.
    for (std::size_t own = mentions("numpy") ? std::min<std::size_t>(grids.size(), 4) : 0, index = 0;
         index < own; ++index) {
      CallForm form = grids[index];
      Writer& write = form.patches.front().write;
      write = [rows = write](const MapPart& part) { return tagged("n", rows(part)); };
      grids.push_back(std::move(form));
    }
    std::vector<CallForm>& first = has(Meaning::Graph) ? graphs : grids;
    std::ranges::move(has(Meaning::Graph) ? grids : graphs, std::back_inserter(first));
    // A graph may have the cells of a grid for its nodes.
    for (const bool has_costs : {false, true}) {
      if (!has(Meaning::Graph) || !has(Meaning::Start) || !has(Meaning::Goal)) break;
      const Writer edges = has_costs ? for_each_own_edge("m", {write_end, write_cost})
                                     : for_each_own_edge(nullptr, {write_end});
      Draft draft = with_map(false, for_each_node("m", {write_node, edges}), "as each cell's neighbors");
      give(draft, Meaning::Estimates, constant(tagged("c", "chebyshev")), "the Chebyshev distance");
      draft.form.lists_moves = true;
      first.push_back(std::move(draft.form));
    }
    return first;
  }

 private:
  bool has(Meaning meaning) const { return by_meaning_.contains(meaning); }
  bool mentions(std::string_view word) const {
    return std::ranges::any_of(tape_.files, [&](const SourceFile& file) { return holds(file.text, word); });
  }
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
    give(draft, Meaning::None, constant(1), "1");
    give(draft, Meaning::Callback, constant(tagged("c", "nothing")));
    for (const bool is_goal : {false, true}) {
      const std::vector<Slot*> slots = slots_for(draft, is_goal ? Meaning::Goal : Meaning::Start);
      if (is_graph || slots.size() != 2 || slots[0]->name == slots[1]->name) {
        const bool is_plural = is_goal && slots.size() == 1 &&
                               (slots[0]->word.ends_with("goals") || slots[0]->word.ends_with("targets"));
        give(draft, is_goal ? Meaning::Goal : Meaning::Start,
             is_plural ? together("t", {end_writer(is_goal)}) : end_writer(is_goal),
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
    constexpr std::size_t kMost = 6;
    std::vector<std::string> found;
    for (const SourceFile& file : tape_.files) {
      const std::string& text = file.text;
      for (std::size_t at = text.find_first_of("'\""); at != text.npos && found.size() < kMost;
           at = text.find_first_of("'\"", at + 1)) {
        const std::size_t end = text.find(text[at], at + 1);
        const std::string quoted = text.substr(at + 1, std::min<std::size_t>(end - at - 1, 8));
        if (count_characters(quoted) != 1 || quoted == "\n") continue;
        if (std::ranges::count(found, quoted) == 0) found.push_back(quoted);
        at = std::min(end, text.size());
      }
    }
    return found;
  }

  /// The whole numbers that some test compares an item with, as in `grid[r][c] == 2`.
  std::set<int> compared_numbers() const {
    std::set<int> found{-1};
    for (const Site& site : tape_.sites) {
      for (const std::string_view sign : {"] == ", "] != "}) {
        const std::size_t at = site.text.find(sign);
        const std::string rest = at != site.text.npos ? site.text.substr(at + sign.size()) : "";
        if (const std::optional<int> number =
                parse_int(rest.substr(0, rest.find_first_not_of("-0123456789"))))
          found.insert(*number);
      }
    }
    std::erase_if(found, [](int number) { return number == 0 || number == 1; });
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
    for (const int number : compared_numbers())
      all.insert(all.end(), {of(0, number), of(1, number), of(number, 0)});
    all.push_back({{{kFloor, 1}, {2 * kFloor, 2}, {5 * kFloor, 5}}});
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
    std::vector<CellValues> all_values = cell_values();
    if (is_list_of_walls) all_values = {CellValues{{{kWall, true}}}};
    for (const CellValues& values : all_values) {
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
        const std::span<const Datum> rows = tape_.data.items(own_map_);
        if (!rows.empty())
          form.framing.size = {
              static_cast<int>(std::max(tape_.data.items(rows[0]).size(), tape_.data.text(rows[0]).size())),
              static_cast<int>(rows.size())};
        form.framing.is_square = form.framing.size->x == form.framing.size->y;
        form.framing.has_border = is_list_of_walls;
        form.framing.has_walls = values.by_weight.contains(kWall);
        form.must_fit_plainly = !form.framing.has_walls;
        if (!form.framing.has_walls) form.framing.weights = {kFloor, 2 * kFloor, 5 * kFloor};
        if (!has(Meaning::Start) && !values.start) form.framing.start = FixedEnd{{0, 0}, {7, 7}};
        if (!has(Meaning::Goal) && !values.goal) form.framing.goal = FixedEnd{{6, 6}, {7, 7}};
        give(draft, Meaning::Rows, sides[row_first ? 0 : 1]);
        give(draft, Meaning::Columns, sides[row_first ? 1 : 0]);
        give(draft, Meaning::Size, sides[0]);
        give(draft, Meaning::Estimates, constant(tagged("c", "chebyshev")), "the Chebyshev distance");
        if (!rows.empty()) {
          const TestMap sized(Grid(std::max(form.framing.size->x, 1), form.framing.size->y), {});
          draft.slots.for_each_free(
              [&](const Slot& slot) { form.doubt(slot, tape_.data, form.posed(sized), sides); });
        }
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
        {for_each_node(nullptr, {matrix_row(nullptr, write_cost, 0, 0)}), "as a matrix"},
        {by_node(for_each_own_edge(nullptr, {write_end})), "as a dict of lists of neighbors"},
        {[dicts = by_node(for_each_own_edge("m", {write_end, write_cost}))](const MapPart& part) {
           return tagged("g", dicts(part));
         },
         "as a graph of networkx"}};
    std::vector<CallForm> forms;
    for (const auto& [write, how] : ways) {
      if (&write == &ways.back().first && !mentions("networkx") && !mentions(".neighbors(")) continue;
      Draft draft = with_map(true, write, how);
      Framing& framing = draft.form.framing;
      if (&write == &ways[4].first || &write == &ways[5].first) framing.first_number = 0;
      framing.is_matrix = &write == &ways[5].first;
      if (&write == &ways[6].first) framing.pricing = Pricing::Same;
      framing.is_two_way = &write == &ways[3].first;
      draft.form.has_estimates = has(Meaning::Estimates) || has(Meaning::Places);
      give(draft, Meaning::Estimates, write_estimates, "h");
      give(draft, Meaning::Places, by_node(together("t", {write_h, constant(0)})), "the nodes' places");
      give(draft, Meaning::Size, size_writers(true).front());
      // The file may have its own table of h, or a function with one, for a graph that it never searches.
      for (const Site& site : tape_.sites) {
        if (!draft.form.has_estimates && site.role == SiteRole::Function &&
            meaning_of(lowercase(site.name)) == Meaning::Estimates && holds_table(tape_.source_of(site)))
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
  Datum own_map_ = Datum::None;  ///< The value of the global that is taken for the map, if one is.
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
  if (needed.empty() || holds(name, "._") ||
      is_called({"heur", "neighbo", "reconstruct", "print", "draw", "plot", "valid"}))
    return 0;
  const bool has_map = std::ranges::any_of(std::array{Meaning::Grid, Meaning::Graph, Meaning::Walls},
                                           [&](Meaning one) { return meanings.contains(one); });
  const bool takes_all =
      meanings.contains(Meaning::Problem) ||
      ((has_map || needed.size() == 2) && meanings.contains(Meaning::Start) &&
       meanings.contains(Meaning::Goal) && (has_map || is_called({"search", "path", "solve", "route"})));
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
