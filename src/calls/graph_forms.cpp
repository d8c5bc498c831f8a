// Finds each slot that holds the example's graph, its h, its ends or its size.
#include "base/text.hpp"
#include "calls/graph_explainer.hpp"
#include "calls/writers.hpp"
#include "watch/lines/h_table.hpp"

namespace starstep {
namespace {

/// The name of the function that gave the search its values of h.
std::string function_of_h(const Example& example, const std::map<Datum, double>& seen_h) {
  const Tape& tape = example.tape;
  std::map<SiteId, std::set<double>> returned;
  for (Tick tick = example.search.begin; tick < std::min<std::size_t>(example.search.end, tape.beats.size());
       ++tick) {
    const Beat beat = tape.beats[tick];
    if (tape.sites[beat.site].role == SiteRole::Return && tape.data.number(beat.value))
      returned[tape.enclosing(beat.site, SiteRole::Function)].insert(tape.data.scalar(beat.value));
  }
  for (const auto& [function, numbers] : returned) {
    const auto is_returned = [&, &own = numbers](const auto& one) { return own.contains(one.second); };
    if (tape.sites[function].name != "<lambda>" && std::ranges::all_of(seen_h, is_returned))
      return tape.sites[function].name;
  }
  // A function with no parameter may return the whole table, which its source then has.
  for (const Site& site : tape.sites) {
    if (site.role != SiteRole::Function || site.parent == kNoSite || !site.text.empty()) continue;
    const std::string source = tape.source_of(site);
    const auto is_written = [&](const auto& one) {
      return lines::line_of_entry({{"", source}}, {std::string(tape.data.text(one.first)), one.second}, {})
          .has_value();
    };
    if (std::ranges::all_of(seen_h, is_written)) return site.name;
  }
  return "";
}

/// The patch of a dict that has this object for this node, if there is one.
const Patch* table_with(const CallForm& form, const Slots& slots, const Data& data, Datum node,
                        Datum object) {
  for (const Slot& slot : slots.all) {
    const std::span<const Datum> items = data.items(slot.value);
    const auto patch = std::ranges::find(form.patches, slot.place, &Patch::place);
    if (patch != form.patches.end() && !std::ranges::search(items, std::array{node, object}).empty())
      return &*patch;
  }
  return nullptr;
}

/// Puts an end into each slot that holds just that, alone or as the one entry of a set or a dict. A number
/// may be equal by chance, so only one slot of each reach is taken for it.
bool add_end_of_graph(CallForm& form, Slots& slots, const Data& data, Datum end, bool is_goal) {
  const Meaning own = is_goal ? Meaning::Goal : Meaning::Start;
  const auto is_named = [&](const Slot& slot) { return slot.value == end && meaning_of(slot.word) == own; };
  const bool has_name = std::ranges::any_of(slots.all, is_named);
  const bool is_number = data.kind(end) == DatumKind::Number;
  std::string first;
  slots.for_each_free([&](Slot& slot) {
    const std::span<const Datum> items = data.items(slot.value);
    const DatumKind kind = data.kind(slot.value);
    if (slot.value == end) {
      if (is_number && (has_name ? !is_named(slot) : !first.empty() || slot.place.size() > 2)) return;
      form.add(slots, slot, end_writer(is_goal));
    } else if (const Patch* const table =
                   kind == DatumKind::Reference ? table_with(form, slots, data, end, slot.value) : nullptr) {
      form.add(slots, slot, together("a", {constant(table->place), end_writer(is_goal)}));
    } else if (kind == DatumKind::Set && items.size() == 1 && items[0] == end) {
      form.add(slots, slot, together("s", {end_writer(is_goal)}));
    } else if (kind == DatumKind::Mapping && items.size() == 2 && items[0] == end &&
               json_of(data, items[1])) {
      form.add(slots, slot,
               together("m", {end_writer(is_goal),
                              items[1] == end ? end_writer(is_goal) : constant(*json_of(data, items[1]))}));
    } else {
      return;
    }
    if (first.empty()) first = slot.name;
  });
  if (!first.empty()) form.words.push_back(fmt::format("the {} in `{}`", is_goal ? "goal" : "start", first));
  return !first.empty();
}

/// A graph whose nodes are points gets the cells of a grid for its nodes, so that a distance between them is
/// a fair h.
CallForm with_cells_as_nodes(CallForm form, Slots& slots, const Data& data, const ExplainedGraph& explained,
                             std::pair<Datum, Datum> ends, const Uses& uses) {
  const std::array<double, 2> goal = *pair_in(data, ends.second);
  const auto is_distance = [&](const auto& seen) {
    const std::array<double, 2> own = *pair_in(data, seen.first);
    return seen.second <= 1.001 * (std::abs(own[0] - goal[0]) + std::abs(own[1] - goal[1]));
  };
  if (uses.matrix || (!uses.h && !std::ranges::all_of(explained.seen_h, is_distance) && uses.costs))
    throw Error(
        "its nodes are points, and its h is in another unit than theirs. Give it a graph of names, with a "
        "table of h");
  if (!add_end_of_graph(form, slots, data, ends.first, false) ||
      !add_end_of_graph(form, slots, data, ends.second, true))
    throw Error("its start or its goal is in no argument or global. Pass both to it");
  if (uses.costs && !uses.once) form.framing.weights = {kFloor, 2 * kFloor, 5 * kFloor};
  return form;
}

void note_names(const Data& data, Datum value, std::set<std::string>& names) {
  if (data.kind(value) == DatumKind::Text) names.emplace(data.text(value));
  for (const Datum item : data.items(value)) note_names(data, item, names);
}

}  // namespace

std::vector<CallForm> forms_of_graph(const Example& example, const Slots& given) {
  const auto* const found = std::get_if<GraphForm>(&example.placed.form);
  if (found == nullptr) return {};
  const Followed& search = example.search;
  const Data& data = example.tape.data;
  const Graph& graph = *example.placed.document.graph;
  if (!search.state_fields.empty() && !json_of(data, found->holding.value) &&
      found->list.starts_with("item."))
    throw Error(
        "its graph is made of objects that hold one another, and starstep makes only plain data. Give it a "
        "function that takes a dict of edges, a dict of h, the start and the goal, makes the objects and "
        "searches, and call that");
  if (search.goal == kNoState) throw Error("its example does not show a goal. Have the search end at one");
  Slots slots = given;
  const ExplainedGraph explained = explained_graph(example, given);
  CallForm form;
  form.is_graph = !explained.has_cells;
  form.lists_moves = explained.has_cells;
  Framing& framing = form.framing;
  Uses all;
  slots.for_each_free([&](Slot& slot) {
    Uses uses;
    const std::optional<Writer> write = explained.whole(slot.value, uses);
    if (!write) return;
    uses.edges ? form.add_map(slots, slot, *write,
                              uses.matrix ? "as a matrix"
                              : data.kind(slot.value) == DatumKind::Mapping && !uses.once
                                  ? "as each node's neighbors"
                                  : "as a list")
               : form.add(slots, slot, *write);
    if ((uses.h || uses.places) && !all.h && !all.places)
      form.words.push_back(fmt::format("{} in `{}`", uses.h ? "h" : "the nodes' places", slot.name));
    all = {all.edges || uses.edges,   all.costs || uses.costs,   all.h || uses.h,
           all.places || uses.places, all.matrix || uses.matrix, all.once || uses.once};
  });
  if (!all.edges) return {};
  const bool uses_h = std::ranges::any_of(explained.seen_h, [](const auto& one) { return one.second != 0; });
  const Datum start = search.states.front();
  const Datum goal = search.states[search.goal];
  if (explained.has_cells)
    return {with_cells_as_nodes(std::move(form), slots, data, explained, {start, goal}, all)};
  if (uses_h && !all.h && !all.places) {
    form.estimator = function_of_h(example, explained.seen_h);
    if (form.estimator.empty())
      throw Error(
          "its values of h are in no argument, global or function of their own, so it cannot be given "
          "others. Pass them in a dict");
    form.words.push_back(fmt::format("a table in the place of `{}()`", form.estimator));
  }
  form.has_estimates = uses_h && !found->places;
  framing.first_number = explained.first_number;
  framing.is_matrix = all.matrix;
  framing.is_two_way = explained.is_symmetric;
  framing.pricing = found->places ? Pricing::ByDistance : all.costs ? Pricing::Any : Pricing::Same;
  framing.only_cost = graph.parts().arcs.front().cost;
  // A list of another length than its example's is what a program with a constant for that breaks on.
  const int count = static_cast<int>(std::max<std::size_t>(explained.order.size(), graph.size()));
  if ((explained.first_number || all.matrix) && count >= 4) framing.size = Cell{count, 0};

  const auto name_of_end = [&](Datum end) { return graph.name(example.placed.placement.nodes.at(end)); };
  if (!add_end_of_graph(form, slots, data, start, false)) framing.start_name = name_of_end(start);
  if (!add_end_of_graph(form, slots, data, goal, true)) {
    framing.ends_at_last = explained.first_number && goal == explained.order.back();
    framing.goal_name = framing.ends_at_last ? "" : name_of_end(goal);
  }
  GraphPuzzle sized{{}, {Node{0}, {Node{0}}}};
  for (int node = 0; node < count; ++node) sized.parts.names.add(std::to_string(node));
  const TestMap of_size(sized);
  const PosedMap posed = form.posed(of_size);
  slots.for_each_free([&](const Slot& slot) {
    form.doubt(slot, data, posed, size_writers(true));
    if (!explained.first_number && slot.end == static_cast<std::size_t>(&slot - slots.all.data()) + 1)
      note_names(data, slot.value, framing.names_in_use);
  });
  if (!form.sizes.empty() && count >= 4) framing.size = Cell{count, 0};
  return {std::move(form)};
}

}  // namespace starstep
