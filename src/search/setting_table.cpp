#include "search/setting_table.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "search/heuristics.hpp"

namespace starstep {
namespace {

// Choices stand in the order of their enum.
constexpr auto kDiagonals = std::to_array<Choice>({
    {"no-corner-cutting", "No corner cutting", "A diagonal move needs both cells beside it free."},
    {"no-squeezing", "No squeezing", "A diagonal move needs one of the cells beside it free."},
    {"always", "Always", "A diagonal move may even slip between two walls."},
    {"never", "Never", "Only the four straight moves."},
});
constexpr auto kAlgorithms = std::to_array<Choice>({
    {"astar", "A*", "f = g + weight × h: the cost so far plus an estimate of the rest."},
    {"dijkstra", "Dijkstra", "f = g: spreads evenly in all directions, and finds the cheapest path."},
    {"greedy", "Greedy best-first", "f = h: heads for the goal, and often takes a longer path."},
    {"bfs", "Breadth-first", "f = the number of moves: finds the path of fewest moves, whatever it costs."},
});
constexpr auto kHeuristics = std::to_array<Choice>({
    {"auto", "Auto", "The cost on an empty map of the lightest terrain. Never overestimates."},
    {"zero", "Zero", "No estimate. A* then searches as Dijkstra does."},
    {"manhattan", "Manhattan", "S × (dx + dy). Overestimates when diagonal moves are allowed."},
    {"octile", "Octile", "D × min(dx, dy) + S × |dx − dy|. Exact on an empty map with diagonals."},
    {"euclidean", "Euclidean", "S × √(dx² + dy²). Overestimates a little with costs 10,14."},
    {"chebyshev", "Chebyshev", "S × max(dx, dy). Exact when a diagonal costs what a straight move does."},
    {"landmarks", "Landmarks",
     "Compares true costs to a few landmarks, so it sees walls. Never overestimates."},
    {"perfect", "Perfect", "The true remaining cost: the best that any heuristic could be."},
});
constexpr auto kTies = std::to_array<Choice>({
    {"newest", "Newest first", "The cell that was pushed or improved last, as from a stack."},
    {"oldest", "Oldest first", "The cell that has waited longest, as from a queue."},
    {"lower-h", "Lower h", "The cell that seems nearest to the goal; then the newest."},
    {"higher-h", "Higher h", "The cell that seems farthest from the goal; then the newest."},
    {"straight-line", "Straight line", "The cell nearest to the line from start to goal; then the newest."},
});
constexpr auto kOnBetter = std::to_array<Choice>({
    {"update", "Update if open", "An open cell takes the cheaper route. A closed one stays as it is."},
    {"reopen", "Update or reopen", "A closed cell takes it too, and returns to the open list."},
    {"ignore", "Ignore it", "A cell keeps the first route that reached it. The path may be longer."},
});
constexpr auto kStopAt = std::to_array<Choice>({
    {"pop", "Goal is expanded", "When the goal leaves the open list. Only then is its cost final."},
    {"push", "Goal is pushed", "After the expansion that first pushes the goal. The path may be longer."},
});
constexpr auto kCosts = std::to_array<Choice>({
    {"10,14", "10, 14", "Whole numbers close to 1 and √2, as in most tutorials."},
    {"1,sqrt2", "1, √2", "True lengths."},
    {"1,1", "1, 1", "A diagonal costs what a straight move does, as for a chess king."},
    {"2,3", "2, 3", "Small whole numbers, for working by hand."},
});

const Choice* find_choice(std::span<const Choice> choices, std::string_view value) {
  const auto found = std::find_if(choices.begin(), choices.end(),
                                  [&](const Choice& choice) { return choice.value == value; });
  return found == choices.end() ? nullptr : &*found;
}

std::string alternatives(std::span<const Choice> choices) {
  std::vector<std::string> values;
  for (const Choice& choice : choices) values.emplace_back(choice.value);
  return listed(values, "or");
}

template <auto Member, const auto& Choices>
constexpr Setting one_of(std::string_view name, std::string_view label, std::string_view help) {
  const auto get = [](const Settings& settings) {
    return std::string(Choices[static_cast<std::size_t>(settings.*Member)].value);
  };
  const auto set = [](Settings& settings, std::string_view text, Notes& /*notes*/) {
    const Choice* const choice = find_choice(Choices, lowercase(trimmed(text)));
    if (choice == nullptr) throw Error("{} is not one of {}", in_quotes(text), alternatives(Choices));
    settings.*Member = static_cast<std::remove_cvref_t<decltype(settings.*Member)>>(choice - Choices.data());
  };
  return {name, label, help, Choices, "", get, set};
}

std::string get_heuristic(const Settings& settings) {
  if (settings.heuristic == Heuristic::Formula) return settings.formula;
  return std::string(kHeuristics[static_cast<std::size_t>(settings.heuristic)].value);
}

void set_heuristic(Settings& settings, std::string_view text, Notes& /*notes*/) {
  if (const Choice* const choice = find_choice(kHeuristics, lowercase(trimmed(text)))) {
    settings.heuristic = static_cast<Heuristic>(choice - kHeuristics.data());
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
  if (parts.size() != 2) throw Error("{} is not two costs, as in 10,14 or 1,sqrt2", in_quotes(text));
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
    text += fmt::format("{}{}", text.empty() ? "" : ",", kCompass[d]);
  return text;
}

void set_neighbors(Settings& settings, std::string_view text, Notes& /*notes*/) {
  std::vector<Direction> order;
  const auto has = [&](Direction d) { return std::find(order.begin(), order.end(), d) != order.end(); };
  for (const std::string_view name : split(text, ',')) {
    Direction d = 0;
    while (d < kDirections && lowercase(kCompass[d]) != lowercase(name)) ++d;
    if (d == kDirections) throw Error("{} is not one of N, E, S, W, NE, SE, SW or NW", in_quotes(name));
    if (has(d)) throw Error("{} is named twice", kCompass[d]);
    order.push_back(d);
  }
  const bool any_diagonal = std::any_of(order.begin(), order.end(), is_diagonal);
  for (Direction d = 0; d < (any_diagonal ? kDirections : kStraightDirections); ++d) {
    if (!has(d))
      throw Error("{} is missing; name all eight directions, or the four straight ones", kCompass[d]);
  }
  settings.neighbors = order;
}

void set_landmarks(Settings& settings, std::string_view text, Notes& /*notes*/) {
  const int count = parse_int(text).value_or(0);
  if (count < 1 || count > kMaxLandmarks) {
    throw Error("{} is not a whole number from 1 to {}", in_quotes(text), kMaxLandmarks);
  }
  settings.landmarks = count;
}

constexpr auto kSettings = std::to_array<Setting>({
    one_of<&Settings::algorithm, kAlgorithms>("algorithm", "Algorithm",
                                              "What f is. The open cell with the lowest f is expanded next."),
    {"heuristic", "Heuristic", "How h, the cost from a cell to the goal, is estimated.", kHeuristics,
     "FORMULA", get_heuristic, set_heuristic},
    {"landmarks",
     "Landmarks",
     "How many landmarks the landmarks heuristic places.",
     {},
     "N",
     [](const Settings& settings) { return std::to_string(settings.landmarks); },
     set_landmarks},
    {"weight",
     "Weight of h",
     "A* multiplies h by this. Above 1 it expands fewer cells, but may find a longer path.",
     {},
     "W",
     [](const Settings& settings) { return to_text(settings.weight); },
     [](Settings& settings, std::string_view text, Notes& notes) {
       settings.weight = parse_decimal(text, notes);
     }},
    one_of<&Settings::ties, kTies>("ties", "Equal f goes to",
                                   "Which of several cells with the lowest f is first."),
    one_of<&Settings::diagonals, kDiagonals>("diagonals", "Diagonals", "When a diagonal move is allowed."),
    {"costs", "Straight, diagonal cost",
     "What a move costs, before the weight of the cell that it enters. D may be sqrt2.", kCosts, "S,D",
     get_costs, set_costs},
    {"neighbors",
     "Order of neighbors",
     "The order in which an expansion tries the neighbors. It decides ties.",
     {},
     "LIST",
     get_neighbors,
     set_neighbors},
    one_of<&Settings::on_better, kOnBetter>("on-better", "On a cheaper route",
                                            "What happens when a known cell is reached for less."),
    one_of<&Settings::stop_at, kStopAt>("stop-at", "Stop when", "When the search ends."),
});

}  // namespace

const Choice* Setting::chosen(const Settings& settings) const { return find_choice(choices, get(settings)); }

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
  try {
    setting->set(settings, text, notes);
  } catch (const Error& error) {
    throw Error("--{}: {}", name, error.what());
  }
}

}  // namespace starstep
