#include "cli/testing/plan.hpp"

#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "harness/test_graphs.hpp"

namespace starstep {
namespace {

TestMap own_graph(const std::string& path, const Document& document, const TestOptions& wanted,
                  const Settings& tested, Notes& notes) {
  if (!document.graph) throw Error("{}: this is a grid, and with --as graph the program reads graphs", path);
  NodeEnds ends = document.setup.nodes;
  if (ends.goals.size() > 1) {
    ends.goals.resize(1);
    notes.push_back(fmt::format("{}: a program is told of one goal, so that is {}", path,
                                in_quotes(document.graph->name(ends.goals[0]))));
  }
  GraphPuzzle puzzle =
      with_place(path, [&] { return puzzle_to_tell(document.graph, document.setup.settings(), ends); });
  if (make_consistent(puzzle))
    notes.push_back(path + ": its h is not consistent, and was lowered until it is");
  TestMap map = suited(puzzle, tested);
  if (!wanted.calls_python() && map.graph->parts().names != puzzle.parts.names)
    notes.push_back(path +
                    ": its nodes are numbered from 0, in the order in which the file first names them");
  return map;
}

TestMap own_map(const std::string& path, const MapOptions& options, const TestOptions& wanted,
                const Settings& tested, const Console& console) {
  if (options.output && same_file(path, *options.output)) refuse_output(options, "one of the maps");
  Protocol protocol = wanted.protocol;
  Import import = import_map(console.read(path), options.import);
  if (protocol.zero_is_wall) import.choose_walls("0");
  Notes notes;
  Document document = settled(std::move(import), notes);
  // Only running a Python program shows what kind of map it takes, so each map stays as it is.
  if (wanted.calls_python()) protocol = {.terrain = true, .graph = document.graph != nullptr};
  if (protocol.graph) {
    TestMap map = own_graph(path, document, wanted, tested, notes);
    console.tell(notes);
    return map;
  }
  if (document.graph) throw Error("{}: this is a graph; give --as graph if the program reads graphs", path);
  const Setup& setup = document.setup;
  if (!protocol.terrain && document.grid.weights() > std::vector{kFloor})
    notes.push_back(path + ": its weights are left out; --terrain keeps them");
  if (!protocol.terrain) document.grid.drop_weights();
  // The program is not told of them, so they are those of the flags for every map.
  const Movement own = setup.settings().movement();
  document.setup.settings() = with_flags(Settings(), options.flags, notes);
  if ((!own.is_plain() || own.radius > Decimal()) &&
      std::tuple(own.tiling, own.wrap, own.radius) !=
          std::tuple(setup.settings().tiling, setup.settings().wrap, setup.settings().radius))
    notes.push_back(path + ": its grid, wrap and radius are left out; give them as flags");
  const std::optional<Endpoints> guessed = guess_endpoints(document);
  if (guessed) notes.push_back(path + ": it does not mark both ends, so connected ones were chosen");
  console.tell(notes);
  const Numbering names(with_flags(Coordinates(), options), document.grid);
  const Endpoints ends = guessed ? *guessed : with_place(path, [&] {
    return checked_endpoints(document.grid, {setup.start, setup.goal}, names);
  });
  const auto space = make_grid_space(document.grid, setup.settings());
  with_place(path, [&] { with_names(names, [&] { outside_margin(*space, ends); }); });
  return {std::move(document.grid), ends};
}

// Settings that no search can use are the user's mistake, and not the program's. So these two set up a search
// with what the flags state, and throw if that fails.

Setup stated_for_graphs(const MapOptions& options, Notes& notes) {
  Document rehearsal = graph_probes().chain.document();
  rehearsal.setup.settings().heuristic = Heuristic::FromTable;
  apply_flags(options, rehearsal, notes);
  const Problem problem(rehearsal.graph, rehearsal.setup.settings(),
                        std::exchange(rehearsal.setup.nodes, {}));
  return rehearsal.setup;
}

Setup stated_for_grids(const MapOptions& options, Notes& notes) {
  refuse_foreign_flags(options.flags, false);
  Setup stated;
  apply_conventions(options, stated, notes);
  const Settings& settings = stated.settings();
  const Cell size = settings.joinable_size({2, 2});
  const auto space = make_grid_space(Grid(size.x, size.y), settings);
  with_names(Numbering(stated.coordinates, space->grid()),
             [&] { const Problem rehearsal(space, settings, {}); });
  return stated;
}

/// A Python program may search either kind of map, so the flags must suit just one.
Setup stated_for_calls(const MapOptions& options, Notes& notes) {
  Notes told_below;
  if (failure_of([&] { stated_for_graphs(options, told_below); })) stated_for_grids(options, told_below);
  Setup stated;
  apply_conventions(options, stated, notes);
  return stated;
}

}  // namespace

TestPlan plan_of(const MapOptions& options, const TestOptions& wanted, const Console& console) {
  TestPlan plan = wanted.plan;
  Notes notes;
  plan.stated = wanted.calls_python()   ? stated_for_calls(options, notes)
                : wanted.protocol.graph ? stated_for_graphs(options, notes)
                                        : stated_for_grids(options, notes);
  console.tell(notes);
  for (const std::string& path : wanted.maps)
    plan.own_maps.push_back(own_map(path, options, wanted, plan.stated.settings(), console));
  if (plan.maps == 0 && plan.own_maps.empty())
    throw Error("--maps 0 leaves no map to test on; give --map FILE");
  return plan;
}

}  // namespace starstep
