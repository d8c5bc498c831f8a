#include "calls/returned_paths.hpp"

#include "base/text.hpp"
#include "calls/writers.hpp"
#include "check/watched.hpp"
#include "io/logs/evidence_file.hpp"

namespace starstep {
namespace {

using PlainReader = std::function<std::optional<Route>(Call&)>;

bool is_neighbor(Node from, Node to, const Call& call) {
  if (call.map.graph) return call.map.graph->has_edge(from, to);
  const Cell step = cell_of(to) - cell_of(from);
  return std::max(std::abs(step.x), std::abs(step.y)) == 1;
}

std::vector<Selector> steps_from(const Call& call, Datum value) {
  constexpr std::size_t kMostParts = 16;
  const Data& data = call.tape.data;
  const Datum own = call.opened(value);
  const std::span<const Datum> items = data.items(own);
  const bool has_names = data.kind(own) == DatumKind::Record || data.kind(own) == DatumKind::Mapping;
  std::vector<Selector> steps;
  if (data.kind(own) == DatumKind::Set || items.size() > (has_names ? 2 * kMostParts : kMostParts / 2))
    return steps;
  for (std::size_t i = 0; i < items.size(); i += has_names ? 2 : 1) {
    if (!has_names) {
      steps.emplace_back(i);
    } else if (data.kind(items[i]) == DatumKind::Text && !call.node_of(items[i])) {
      steps.emplace_back(std::string(data.text(items[i])));
    }
  }
  return steps;
}

/// How an item of a path gives its node: it is the state, or has that as a part, or has the two numbers of a
/// cell.
struct NodeFinder {
  std::vector<Selectors> parts{{}};

  std::optional<Node> operator()(Call& call, Datum item) const {
    std::vector<Datum> values;
    values.reserve(parts.size());
    for (const Selectors& part : parts) values.push_back(select(call, item, part).value_or(Datum::None));
    return call.node_of(values.size() == 1 ? values.front() : call.tape.data.add_sequence(values));
  }
};

std::vector<NodeFinder> node_finders(Call& call, Datum item) {
  std::vector<NodeFinder> finders(1);
  const std::vector<Selector> steps = steps_from(call, item);
  for (std::size_t i = 0; i < steps.size(); ++i) {
    finders.push_back({{{steps[i]}}});
    if (i > 0)
      finders.insert(finders.end(), {{{{steps[i - 1]}, {steps[i]}}}, {{{steps[i]}, {steps[i - 1]}}}});
  }
  std::erase_if(finders, [&](const NodeFinder& finder) { return !finder(call, item); });
  return finders;
}

/// The items of a list, or the letters of a string. Nothing for any other value.
std::optional<std::vector<Datum>> items_in(Call& call, std::optional<Datum> value) {
  Data& data = call.tape.data;
  if (value && data.kind(*value) == DatumKind::Sequence)
    return std::vector(data.items(*value).begin(), data.items(*value).end());
  if (!value || data.kind(*value) != DatumKind::Text) return std::nullopt;
  std::vector<Datum> letters;
  const std::string text(data.text(*value));
  for (std::size_t begin = 0, end = 1; begin < text.size(); begin = end++) {
    while (end < text.size() && continues_character(text[end])) ++end;
    if (std::string_view(" ,->").find(text[begin]) == text.npos)
      letters.push_back(data.add_text(text.substr(begin, end - begin)));
  }
  return letters;
}

/// Stands for an empty list, which is a path for a function that leaves out an end.
Route empty_list() { return {kUnknownGoal}; }

PlainReader list_reader(const Selectors& part, const NodeFinder& find) {
  return [=](Call& call) -> std::optional<Route> {
    const std::optional<Datum> value = select(call, call.returned, part);
    const auto items = items_in(call, value);
    if (!items) return Route();
    Route route;
    for (const Datum item : *items) {
      const std::optional<Node> node = find(call, item);
      // The names of a user's own graph may have several letters.
      const bool has_long_name =
          call.map.graph && count_characters(call.map.graph->name(call.map.goal())) > 1;
      if (!node && has_long_name && call.tape.data.kind(*value) == DatumKind::Text) return std::nullopt;
      if (!node && item != Datum::None) return Route();
      if (node) route.push_back(*node);
    }
    return route.empty() ? empty_list() : route;
  };
}

/// Follows `next` from a node until it gives no other. A cycle ends the route too.
Route chain_from(Node first, const std::function<std::optional<Node>(Node)>& next, Node last) {
  Route route{first};
  std::set<Node> met{first};
  while (route.back() != last) {
    const std::optional<Node> node = next(route.back());
    if (!node || !met.insert(*node).second) break;
    route.push_back(*node);
  }
  return route;
}

PlainReader node_reader(const Selectors& part, const Selector& link, const NodeFinder& find) {
  return [=](Call& call) {
    Route route;
    std::set<Datum> met;
    for (std::optional<Datum> item = select(call, call.returned, part); item && met.insert(*item).second;
         item = select(call, *item, {link})) {
      const std::optional<Node> node = find(call, *item);
      if (!node) break;
      route.push_back(*node);
    }
    std::ranges::reverse(route);
    return route;
  };
}

/// Each node's entry in a dict, in a list by its number, or in a list of rows.
std::map<Node, Datum> entries_by_node(Call& call, std::optional<Datum> table) {
  std::map<Node, Datum> entries;
  Data& data = call.tape.data;
  const auto add = [&](Datum state, Datum value) {
    if (const std::optional<Node> node = call.node_of(state)) entries.emplace(*node, value);
  };
  const Datum own = table.value_or(Datum::None);
  const std::vector<Datum> items(data.items(own).begin(), data.items(own).end());
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Datum index = data.add_number(static_cast<double>(i));
    if (data.kind(own) == DatumKind::Mapping && i % 2 == 0) add(items[i], items[i + 1]);
    if (data.kind(own) != DatumKind::Sequence) continue;
    if (call.map.graph) add(index, items[i]);
    for (std::size_t j = 0; !call.map.graph && j < data.items(items[i]).size(); ++j)
      add(data.add_sequence(std::array{index, data.add_number(static_cast<double>(j))}),
          data.items(items[i])[j]);
  }
  return entries;
}

/// With `is_forward`, the table has the next node of the path, and not the parent.
PlainReader table_reader(const Selectors& part, const NodeFinder& find, bool is_forward) {
  return [=](Call& call) {
    const std::map<Node, Datum> entries = entries_by_node(call, select(call, call.returned, part));
    const auto next = [&](Node node) {
      return entries.contains(node) ? find(call, entries.at(node)) : std::nullopt;
    };
    Route route = is_forward ? chain_from(call.map.start(), next, call.map.goal())
                             : chain_from(call.map.goal(), next, call.map.start());
    // A blank entry may look like a cell off the map, such as (-1, -1).
    if (route.size() == 2 && !call.map.graph && !call.map.grid.contains(cell_of(route.back())))
      route.pop_back();
    if (!is_forward) std::ranges::reverse(route);
    return route.size() > 1 || call.map.starts_at_goal() ? route : Route();
  };
}

PlainReader reader_of_our_actions(const Selectors& part) {
  return [=](Call& call) {
    const std::optional<Datum> value = select(call, call.returned, part);
    if (!value || call.tape.data.kind(*value) != DatumKind::Sequence) return Route();
    Route route{call.map.start()};
    for (const Datum action : call.tape.data.items(*value)) {
      const std::string_view text = call.tape.data.text(action);
      const std::size_t sign = text.find(kActionSign);
      if (sign == text.npos) return Route();
      const std::optional<Node> from = call.map.graph->find(text.substr(0, sign));
      const std::optional<Node> to = call.map.graph->find(text.substr(sign + kActionSign.size()));
      if (!from || !to) return Route();
      if (from != route.back()) route.push_back(*from);
      route.push_back(*to);
    }
    return route.size() > 1 || call.map.starts_at_goal() ? route : Route();
  };
}

/// What each action means, by the routes that the searches were seen to find. Nothing unless each means one
/// move.
std::optional<std::map<std::string, Cell>> moves_of_actions(const Selectors& part,
                                                            std::span<Call* const> calls, bool is_backwards) {
  std::map<std::string, Cell> moves;
  std::size_t matched = 0;
  for (Call* const call : calls) {
    const Route route = call->seen_route();
    auto actions = items_in(*call, select(*call, call->returned, part));
    if (!actions || actions->size() + 1 != route.size()) continue;
    if (is_backwards) std::ranges::reverse(*actions);
    std::map<std::string, Cell> more = moves;
    bool agrees = true;
    for (std::size_t i = 0; i < actions->size(); ++i) {
      const Cell move = cell_of(route[i + 1]) - cell_of(route[i]);
      agrees = agrees && more.try_emplace(call->tape.data.shown((*actions)[i]), move).first->second == move;
    }
    // Where routes tie, the search may have returned another than the one that was seen.
    if (agrees) moves = std::move(more);
    matched += agrees ? 1 : 0;
  }
  return 3 * matched > calls.size() && moves.size() <= kMostDirections ? std::optional(moves) : std::nullopt;
}

/// Actions that are listed from the last to the first are still followed as they stand, which shows that
/// fault.
std::optional<PlainReader> reader_of_moves(const Selectors& part, std::span<Call* const> calls) {
  auto learned = moves_of_actions(part, calls, false);
  if (!learned) learned = moves_of_actions(part, calls, true);
  if (!learned) return std::nullopt;
  const std::map<std::string, Cell> moves = *learned;
  return [=](Call& call) -> std::optional<Route> {
    const auto actions = items_in(call, select(call, call.returned, part));
    if (!actions) return Route();
    Route route{call.map.start()};
    for (const Datum action : *actions) {
      const auto move = moves.find(call.tape.data.shown(action));
      if (move == moves.end()) return std::nullopt;
      route.emplace_back(cell_of(route.back()) + move->second);
    }
    return route.size() > 1 || call.map.starts_at_goal() ? route : Route();
  };
}

std::vector<PrintedPath> printed_paths(const Call& call) {
  // A search may print all its steps, and the answer comes after them.
  constexpr std::size_t kMostRead = 1 << 16;
  std::string text = call.told("printed");
  if (text.size() > kMostRead) text.erase(0, std::min(text.find('\n', text.size() - kMostRead), text.size()));
  std::vector<PrintedPath> paths;
  failure_of([&] {
    paths = read_evidence({"its output", text}, Expected::Cells, unwatched(), LogText::kPart, call.map.graph)
                .paths;
  });
  return paths;
}

PlainReader print_reader(const PrintedPath& like, bool is_swapped) {
  return [look = like.look(), is_swapped](Call& call) -> std::optional<Route> {
    const std::vector<PrintedPath> paths = printed_paths(call);
    const auto own = std::find_if(paths.rbegin(), paths.rend(),
                                  [&](const PrintedPath& one) { return one.look() == look; });
    if (own == paths.rend() || !own->refusal.empty() || own->cut_line || own->size() < 2) return std::nullopt;
    Route route = own->nodes;
    for (const Cell numbers : own->cells) {
      const Cell ordered = is_swapped ? transposed(numbers) : numbers;
      const std::optional<Cell> cell = call.placement.frame->cell_at({1.0 * ordered.x, 1.0 * ordered.y});
      if (!cell) return std::nullopt;
      route.emplace_back(*cell);
    }
    return route;
  };
}

struct PathCandidate {
  PathReader reader;
  /// It is presented as the answer, so it is the path even if it is never a legal one.
  bool is_offered = false;
  bool is_whole_result = false;
};

/// All the ways in which the result of this call could be a path.
std::vector<PathCandidate> candidates_in(Call& call, std::span<Call* const> calls, bool is_problem) {
  std::vector<PathCandidate> all;
  const Data& data = call.tape.data;
  for (const Selectors& part : parts_of_result(call)) {
    const Datum value = *select(call, call.returned, part);
    const bool is_first = part.empty() || part == Selectors{std::size_t{0}};
    const auto items = items_in(call, value);
    if (items && !items->empty()) {
      for (const NodeFinder& find : node_finders(call, items->back()))
        all.push_back({{"a path", list_reader(part, find)},
                       find.parts == NodeFinder().parts && part.size() < 2,
                       part.empty()});
      const auto moves = is_problem       ? reader_of_our_actions(part)
                         : call.map.graph ? std::nullopt
                                          : reader_of_moves(part, calls);
      if (moves) all.push_back({{"a list of actions", *moves}, is_first, part.empty()});
    }
    for (const Selector& link :
         data.kind(value) == DatumKind::Reference ? steps_from(call, value) : std::vector<Selector>()) {
      if (data.text(call.opened(*select(call, value, {link}))) != data.text(call.opened(value))) continue;
      for (const NodeFinder& find : node_finders(call, value))
        all.push_back({{"its last node", node_reader(part, link, find)}});
    }
    const std::map<Node, Datum> entries = entries_by_node(call, value);
    for (const bool is_forward : {false, true}) {
      const auto entry = entries.find(is_forward ? call.map.start() : call.map.goal());
      for (const NodeFinder& find :
           entry != entries.end() ? node_finders(call, entry->second) : std::vector<NodeFinder>())
        all.push_back(
            {{is_forward ? "a table of steps" : "a table of parents", table_reader(part, find, is_forward)}});
    }
  }
  std::set<std::pair<std::string, PrintedPath::Form>> looks;
  const std::vector<PrintedPath> paths = printed_paths(call);
  for (auto path = paths.rbegin(); path != paths.rend() && looks.size() < 6; ++path) {
    if ((!path->has_pairs() && path->nodes.empty()) || path->size() < 2 || !looks.insert(path->look()).second)
      continue;
    for (const bool is_swapped : {false, true}) {
      if (!is_swapped || !call.map.graph)
        all.push_back({{"a path", print_reader(*path, is_swapped), true}, !is_swapped && path->names_path()});
    }
  }
  return all;
}

/// Whether the list has every node that the search expanded, and some of them are off its route.
bool lists_work(const Route& list, const Call& call) {
  if (!call.search) return true;
  const std::set<Node> own(list.begin(), list.end());
  return own.size() > call.seen_route().size() &&
         std::ranges::all_of(call.seen.steps, [&](const TakenStep& step) {
           return step.state == 0 ||
                  own.contains(call.node_of(call.search->states[step.state]).value_or(call.map.start()));
         });
}

}  // namespace

std::optional<Datum> select(const Call& call, Datum value, const Selectors& steps) {
  const Data& data = call.tape.data;
  std::optional<Datum> part = value;
  for (const Selector& step : steps) {
    const Datum own = call.opened(*part);
    const auto* const index = std::get_if<std::size_t>(&step);
    if (index == nullptr) {
      part = data.field(own, std::get<std::string>(step));
    } else {
      part = data.kind(own) == DatumKind::Sequence && *index < data.items(own).size()
                 ? std::optional(data.items(own)[*index])
                 : std::nullopt;
    }
    if (!part) break;
  }
  return part;
}

std::vector<Selectors> parts_of_result(const Call& call) {
  std::vector<Selectors> parts(1);
  for (std::size_t next = 0; next < parts.size() && parts[next].size() < 2; ++next) {
    for (const Selector& step : steps_from(call, *select(call, call.returned, parts[next]))) {
      Selectors longer = parts[next];
      longer.push_back(step);
      parts.push_back(std::move(longer));
    }
  }
  return parts;
}

bool is_walk(const Route& route, const Call& call) {
  const auto leaps = [&](Node from, Node to) { return from != to && !is_neighbor(from, to, call); };
  const auto is_floor = [&](Node node) { return call.map.graph || call.map.grid.is_floor(cell_of(node)); };
  return !route.empty() && route.front() == call.map.start() && route.back() == call.map.goal() &&
         std::ranges::adjacent_find(route, leaps) == route.end() && std::ranges::all_of(route, is_floor);
}

std::optional<Route> PathReader::read(Call& call) const {
  std::optional<Route> route = read_plainly(call);
  if (!route || route->empty()) return route;
  if (*route == empty_list()) {
    route->clear();
    // Where a diagonal may or may not be a move, an empty list may be a path or none.
    const bool is_next = lacks_goal && is_neighbor(call.map.start(), call.map.goal(), call);
    const Cell step = call.map.endpoints.goal - call.map.endpoints.start;
    if (is_next && !call.map.graph && step.x != 0 && step.y != 0) return std::nullopt;
    if (!is_next && !(lacks_start && call.map.starts_at_goal())) return route;
  }
  if (is_reversed) std::ranges::reverse(*route);
  // A path that has its start and lacks its goal has stopped short.
  const bool has_start = !route->empty() && route->front() == call.map.start();
  if (lacks_start) route->insert(route->begin(), call.map.start());
  if (lacks_goal && !has_start) route->push_back(call.map.goal());
  route->erase(std::unique(route->begin(), route->end()), route->end());
  return route;
}

std::optional<PathReader> find_path_reader(std::span<Call* const> calls, bool is_problem) {
  std::optional<PathReader> best;
  std::pair<std::size_t, std::size_t> best_score{0, 0};
  // A fault may spoil the result of one call, so those of a few are looked at.
  constexpr std::size_t kResultsLookedAt = 3;
  for (Call* const sample : calls.last(std::min(calls.size(), kResultsLookedAt))) {
    for (PathCandidate& candidate : candidates_in(*sample, calls, is_problem)) {
      PathReader reader = candidate.reader;
      std::map<const Call*, std::optional<Route>> plain;
      for (Call* const call : calls) plain[call] = reader.read_plainly(*call);
      reader.read_plainly = [&](Call& call) { return plain.at(&call); };
      const auto is_work = [&](Call* call) {
        return plain[call] && plain[call]->size() > 2 && lists_work(*plain[call], *call);
      };
      // The order of the visits is often given beside the path. An A* that returns nothing else means it as
      // its path.
      const bool is_meant =
          candidate.is_whole_result && (!sample->search || sample->search->order == SeenOrder::Sum);
      const bool is_offered = candidate.is_offered && (is_meant || std::ranges::none_of(calls, is_work));
      for (const int habit : {0, 1, 2, 3, 4, 5}) {
        std::tie(reader.is_reversed, reader.lacks_start, reader.lacks_goal) =
            std::tuple(habit % 2 == 1, habit >= 2, habit >= 4);
        std::pair<std::size_t, std::size_t> score{0, 0};
        for (Call* const call : calls) {
          const Route route = reader.read(*call).value_or(Route());
          score.first += is_walk(route, *call) ? 1 : 0;
          if (habit < 2 && !route.empty())
            score.second +=
                (route.front() == call->map.start() ? 1 : 0) + (route.back() == call->map.goal() ? 1 : 0);
        }
        // A list that is a path on few maps may be so by chance, as the closed list is in a corridor.
        if (4 * score.first < 3 * calls.size()) score.first = 0;
        if (score.first == 0 && (!is_offered || 2 * score.second < calls.size())) continue;
        if (score.first > 0) score.second = 0;
        if (best && score <= best_score) continue;
        best = reader;
        best->read_plainly = candidate.reader.read_plainly;
        best_score = score;
      }
    }
    if (best_score.first == calls.size()) break;
  }
  return best;
}

}  // namespace starstep
