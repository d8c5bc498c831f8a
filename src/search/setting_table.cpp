#include "search/setting_table.hpp"

#include <algorithm>
#include <array>

#include "base/table.hpp"
#include "base/text.hpp"
#include "search/algorithms.hpp"

namespace starstep {
namespace {

constexpr auto kDiagonals = enum_table<Diagonals, Choice>({
    {Diagonals::NoCornerCutting, "no-corner-cutting", "No corner cutting",
     "A diagonal move needs both cells beside it free."},
    {Diagonals::NoSqueezing, "no-squeezing", "No squeezing",
     "A diagonal move needs one of the cells beside it free."},
    {Diagonals::Always, "always", "Always", "A diagonal move may even slip between two walls."},
    {Diagonals::Never, "never", "Never", "Only the four straight moves."},
});
constexpr auto kTilings = enum_table<Tiling, Choice>({
    {Tiling::Square, "square", "Square cells", "Four neighbors share an edge, and four a corner."},
    {Tiling::OddRows, "hex-odd-r", "Hexagons, odd-r", "Rows of hexagons. Rows 1, 3, 5… are shifted right."},
    {Tiling::EvenRows, "hex-even-r", "Hexagons, even-r",
     "Rows of hexagons. Rows 0, 2, 4… are shifted right."},
    {Tiling::OddColumns, "hex-odd-q", "Hexagons, odd-q",
     "Columns of hexagons. Columns 1, 3, 5… are shifted down."},
    {Tiling::EvenColumns, "hex-even-q", "Hexagons, even-q",
     "Columns of hexagons. Columns 0, 2, 4… are shifted down."},
});
constexpr auto kWraps = enum_table<Wrap, Choice>({
    {Wrap::None, "none", "None", "The map ends at its edges."},
    {Wrap::X, "x", "Left and right", "A move off one side comes in on the other, as around a cylinder."},
    {Wrap::Y, "y", "Top and bottom", "A move off the top comes in at the bottom."},
    {Wrap::Both, "both", "Both pairs", "The map has no edge, as on a torus."},
});
constexpr auto kAlgorithmChoices =
    std::apply([](auto... rows) { return std::array{Choice(rows)...}; }, kAlgorithms);
constexpr auto kAllHeuristics = enum_table<Heuristic, Choice>({
    {Heuristic::Auto, "auto", "Auto",
     "The cost on an empty map of the lightest terrain. Never overestimates."},
    {Heuristic::Zero, "zero", "Zero", "No estimate. A* then searches as Dijkstra does."},
    {Heuristic::Manhattan, "manhattan", "Manhattan",
     "S × (dx + dy). Overestimates when diagonal moves are allowed, and on hexagons."},
    {Heuristic::Octile, "octile", "Octile",
     "D × min(dx, dy) + S × |dx − dy|. Exact on an empty map with diagonals."},
    {Heuristic::Euclidean, "euclidean", "Euclidean",
     "S × √(dx² + dy²). Overestimates a little with costs 10,14."},
    {Heuristic::Chebyshev, "chebyshev", "Chebyshev",
     "S × max(dx, dy). Exact when a diagonal costs what a straight move does."},
    {Heuristic::Hex, "hex", "Hex", "S × the moves between two hexagons. Exact on an empty map of them."},
    {Heuristic::Landmarks, "landmarks", "Landmarks",
     "Compares true costs to a few landmarks, so it sees walls. Never overestimates."},
    {Heuristic::Perfect, "perfect", "Perfect",
     "The true remaining cost: the best that any heuristic could be."},
    {Heuristic::FromTable, "table", "Table",
     "On a graph: the h that each node was given, or 0 if it has none."},
    {Heuristic::StraightLine, "straight-line", "Straight line",
     "On a graph: the distance between places. Overestimates if an edge costs less than its length."},
    {Heuristic::Formula, ""},
});
static_assert(kAllHeuristics.back().is(Heuristic::Formula), "the row without a name is cut off below");
/// Those that have a name.
constexpr std::span<const Choice> kHeuristics = std::span(kAllHeuristics).first(kAllHeuristics.size() - 1);
constexpr auto kTies = enum_table<Ties, Choice>({
    {Ties::Newest, "newest", "Newest first", "The cell that was pushed or improved last, as from a stack."},
    {Ties::Oldest, "oldest", "Oldest first", "The cell that has waited longest, as from a queue."},
    {Ties::LowerH, "lower-h", "Lower h", "The cell that seems nearest to the goal; then the newest."},
    {Ties::HigherH, "higher-h", "Higher h", "The cell that seems farthest from the goal; then the newest."},
    {Ties::StraightLine, "straight-line", "Straight line",
     "The cell nearest to the line from start to goal; then the newest."},
    {Ties::Name, "name", "First name", "On a graph: the first name in the alphabet, or the lowest number."},
});
constexpr auto kRevisits = enum_table<Revisits, Choice>({
    {Revisits::Prune, "prune", "Graph search",
     "Each node keeps one route, and a closed list prunes the others."},
    {Revisits::NoCycles, "no-cycles", "Tree search, no cycles",
     "Each route is an entry of its own. One that returns to a node on it is dropped."},
    {Revisits::Keep, "keep", "Tree search",
     "Each route is an entry of its own, even one that runs in a circle. The search may never end."},
});
constexpr auto kOnBetter = enum_table<OnBetter, Choice>({
    {OnBetter::Update, "update", "Update if open",
     "An open cell takes the cheaper route. A closed one stays as it is."},
    {OnBetter::Reopen, "reopen", "Update or reopen",
     "A closed cell takes it too, and returns to the open list."},
    {OnBetter::Ignore, "ignore", "Ignore it",
     "A cell keeps the first route that reached it. The path may be longer."},
});
constexpr auto kStopAt = enum_table<StopAt, Choice>({
    {StopAt::Pop, "pop", "Goal is expanded",
     "When the goal leaves the open list. Only then is its cost final. Two sides go on until no meeting can "
     "be cheaper."},
    {StopAt::Push, "push", "Goal is pushed",
     "After the expansion that first pushes the goal, or in which two sides first meet. The path may be "
     "longer."},
});
constexpr auto kCosts = std::to_array<Choice>({
    {0, "10,14", "10, 14", "Whole numbers close to 1 and √2, as in most tutorials."},
    {1, "1,sqrt2", "1, √2", "True lengths."},
    {2, "1,1", "1, 1", "A diagonal costs what a straight move does, as for a chess king."},
    {3, "2,3", "2, 3", "Small whole numbers, for working by hand."},
});

std::string alternatives(std::span<const Choice> choices) {
  return listed(column_of(choices, &Choice::name), "or");
}

/// Turning diagonals or hexagons on should not first need a longer order of neighbors.
void complete_neighbors(Settings& settings) {
  if (!settings.cells().is_hex() && !settings.cells().has_diagonals()) return;
  for (Direction d = 0; d < kMostDirections; ++d) {
    if (std::ranges::count(settings.neighbors, d) == 0) settings.neighbors.push_back(d);
  }
}

template <auto Member, const auto& Choices>
constexpr Setting one_of(std::string_view name, std::string_view label, std::string_view help,
                         bool (*applies)(const Settings&) = nullptr) {
  const auto get = [](const Settings& settings) {
    return std::string(row_of(Choices, settings.*Member).name);
  };
  const auto set = [](Settings& settings, std::string_view text, Notes& /*notes*/) {
    const Choice* const choice = find_choice(Choices, lowercase(trimmed(text)));
    if (choice == nullptr) throw Error("{} is not one of {}", in_quotes(text), alternatives(Choices));
    settings.*Member = static_cast<std::remove_cvref_t<decltype(settings.*Member)>>(choice->id);
    if constexpr (std::is_same_v<decltype(Member), Diagonals Movement::*> ||
                  std::is_same_v<decltype(Member), Tiling Movement::*>)
      complete_neighbors(settings);
  };
  return {name, label, help, Choices, "", get, set, applies};
}

template <auto Member>
constexpr Setting any_decimal(std::string_view name, std::string_view label, std::string_view help,
                              std::string_view letter, bool (*applies)(const Settings&) = nullptr) {
  const auto get = [](const Settings& settings) { return to_text(settings.*Member); };
  const auto set = [](Settings& settings, std::string_view text, Notes& notes) {
    settings.*Member = parse_decimal(text, notes);
  };
  return {name, label, help, {}, letter, get, set, applies};
}

std::string get_heuristic(const Settings& settings) {
  if (settings.heuristic == Heuristic::Formula) return settings.formula;
  return std::string(row_of(kHeuristics, settings.heuristic).name);
}

void set_heuristic(Settings& settings, std::string_view text, Notes& /*notes*/) {
  if (const Choice* const choice = find_choice(kHeuristics, lowercase(trimmed(text)))) {
    settings.heuristic = static_cast<Heuristic>(choice->id);
    settings.formula.clear();
    return;
  }
  try {
    check_heuristic_formula(text);
  } catch (const FormulaError&) {
    const bool one_word =
        lowercase(text).find_first_not_of("abcdefghijklmnopqrstuvwxyz-") == std::string::npos;
    if (!one_word || text.size() < 4) throw;
    throw Error("{} is neither a formula nor one of {}", in_quotes(text), alternatives(kHeuristics));
  }
  settings.heuristic = Heuristic::Formula;
  settings.formula = text;
}

std::string get_costs(const Settings& settings) {
  const auto& [straight, diagonal] = settings.costs;
  return fmt::format("{},{}", to_text(straight), diagonal ? to_text(*diagonal) : "sqrt2");
}

void set_costs(Settings& settings, std::string_view text, Notes& notes) {
  const auto parts = split(text, ',');
  if (parts.size() != 2) throw Error("{} is not two costs, as in 10,14 or 1,1.5 or 1,sqrt2", in_quotes(text));
  StepCosts costs{parse_decimal(parts[0], notes), std::nullopt};
  const std::string diagonal = lowercase(parts[1]);
  if (diagonal != "sqrt2" && diagonal != "sqrt(2)" && diagonal != "√2") {
    costs.diagonal = parse_decimal(parts[1], notes);
  }
  if (costs.straight == Decimal{}) throw Error("the straight cost must be at least 0.000001");
  if (costs.straight > costs.diagonal.value_or(Decimal{1'414'213})) {
    throw Error("the diagonal cost {} is below the straight cost {}", parts[1], parts[0]);
  }
  settings.costs = costs;
}

std::string get_neighbors(const Settings& settings) {
  std::string text;
  for (const Direction d : settings.neighbors)
    text += fmt::format("{}{}", text.empty() ? "" : ",", Geometry().name(d));
  return text;
}

void set_neighbors(Settings& settings, std::string_view text, Notes& /*notes*/) {
  const Geometry geometry;
  std::vector<Direction> order;
  for (const std::string_view name : split(text, ',')) {
    const auto found = std::ranges::find(geometry.directions(), lowercase(name),
                                         [&](Direction d) { return lowercase(geometry.name(d)); });
    if (found == geometry.directions().end())
      throw Error("{} is not one of N, E, S, W, NE, SE, SW or NW", in_quotes(name));
    if (std::ranges::count(order, *found) > 0) throw Error("{} is named twice", geometry.name(*found));
    order.push_back(*found);
  }
  const bool any_diagonal = std::ranges::any_of(order, [&](Direction d) { return geometry.is_diagonal(d); });
  const Geometry cells = settings.cells();
  for (const Direction d : any_diagonal ? cells.directions() : geometry.sides()) {
    if (std::ranges::count(order, d) == 0)
      throw Error("{} is missing; name all eight directions, or the {}", geometry.name(d),
                  cells.is_hex() ? "six of these hexagons" : "four straight ones");
  }
  settings.neighbors = order;
  if (any_diagonal) complete_neighbors(settings);
}

void set_landmarks(Settings& settings, std::string_view text, Notes& /*notes*/) {
  settings.landmarks = parse_count(text, kMaxLandmarks);
}

bool heeds_costs(const Settings& settings) {
  return (settings.ordering() == Ordering::G || uses_heuristic(settings)) && !settings.traits().stack;
}

constexpr Setting only_on(UsedOn used_on, Setting setting) {
  setting.used_on = used_on;
  return setting;
}

constexpr auto kSettings = std::to_array<Setting>({
    one_of<&Settings::algorithm, kAlgorithmChoices>("algorithm", "Algorithm",
                                                    "Which open cell is expanded next, and what it pushes."),
    {"heuristic", "Heuristic", "How h, the cost from a cell to the goal, is estimated.", kHeuristics,
     "FORMULA", get_heuristic, set_heuristic,
     [](const Settings& settings) {
       return uses_heuristic(settings) || settings.heuristic != Heuristic::Auto;
     }},
    {"landmarks",
     "Landmarks",
     "How many landmarks the landmarks heuristic places.",
     {},
     "N",
     [](const Settings& settings) { return std::to_string(settings.landmarks); },
     set_landmarks},
    any_decimal<&Settings::weight>(
        "weight", "Weight of h",
        "A* multiplies h by this. Above 1 it expands fewer cells, but may find a longer path.", "W",
        [](const Settings& settings) { return settings.ordering() == Ordering::Sum; }),
    one_of<&Settings::ties, kTies>(
        "ties", "Equal f goes to", "Which of several cells with the lowest f is first.",
        [](const Settings& settings) { return heeds_costs(settings) || settings.sorts_edges(); }),
    only_on(UsedOn::Grids,
            one_of<&Settings::tiling, kTilings>(
                "grid", "Cells",
                "The shape of the cells. Hexagons keep x and y, and their six moves all cost S.")),
    only_on(UsedOn::Grids, one_of<&Settings::diagonals, kDiagonals>(
                               "diagonals", "Diagonals", "When a diagonal move is allowed.",
                               [](const Settings& settings) { return settings.tiling == Tiling::Square; })),
    only_on(UsedOn::Grids,
            {"costs", "Straight, diagonal cost",
             "What a move costs, before the weight of the cell that it enters. D may be sqrt2.", kCosts,
             "S,D", get_costs, set_costs}),
    only_on(UsedOn::Grids,
            one_of<&Settings::wrap, kWraps>("wrap", "Joined edges",
                                            "Where a move off the map comes in again on the other side.")),
    only_on(
        UsedOn::Grids,
        any_decimal<&Settings::radius>(
            "radius", "Walker's radius",
            "Floor whose center is within this many cells of a wall's center is closed to the walker.", "R")),
    only_on(UsedOn::Grids, {"neighbors",
                            "Order of neighbors",
                            "The order in which an expansion tries the neighbors. It decides ties.",
                            {},
                            "LIST",
                            get_neighbors,
                            set_neighbors}),
    one_of<&Settings::on_better, kOnBetter>(
        "on-better", "On a cheaper route", "What happens when a known cell is reached for less.",
        [](const Settings& settings) { return heeds_costs(settings) && !settings.traits().tree; }),
    one_of<&Settings::stop_at, kStopAt>("stop-at", "Stop when", "When the search ends."),
    only_on(UsedOn::Graphs,
            one_of<&Settings::repeats, kRevisits>(
                "repeats", "Repeated nodes", "On a graph: what becomes of a second route to a node.",
                [](const Settings& settings) {
                  return !settings.traits().second_list || settings.traits().tree;
                })),
});

}  // namespace

const Choice* Setting::chosen(const Settings& settings) const { return find_choice(choices, get(settings)); }

bool Setting::applies_on(bool is_graph, const Settings& settings) const {
  // On a graph, even a search that goes by age can take ties by name.
  return is_for(is_graph) && (applies == nullptr || applies(settings) || (is_graph && name == "ties"));
}

std::string_view Setting::help_of(const Choice& choice, bool is_graph) const {
  if (!is_graph || name != "heuristic") return choice.help;
  if (choice.is(Heuristic::Auto))
    return "The straight line, scaled down until no edge is cheaper, or 0 without places. Never "
           "overestimates.";
  if (choice.is(Heuristic::Landmarks))
    return "Compares true costs to and from a few landmarks, so it needs no places. Never overestimates.";
  return choice.help;
}

std::string Setting::shown(const Settings& settings) const {
  const Choice* const choice = chosen(settings);
  return choice != nullptr ? std::string(choice->label) : get(settings);
}

std::span<const Setting> all_settings() { return kSettings; }

const Setting* find_setting(std::string_view name) {
  for (const Setting& setting : kSettings) {
    if (setting.name == name) return &setting;
  }
  return nullptr;
}

void set_setting(Settings& settings, std::string_view name, std::string_view text, Notes& notes) {
  const Setting* const setting = find_setting(name);
  if (setting == nullptr) throw Error("--{} is not a setting of the search", name);
  with_place(fmt::format("--{}", name), [&] { setting->set(settings, text, notes); });
}

}  // namespace starstep
