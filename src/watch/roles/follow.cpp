// Groups the open lists of a tape into searches, and follows the one that is asked for.
#include <fmt/format.h>

#include "base/text.hpp"
#include "watch/roles/ending.hpp"
#include "watch/roles/events.hpp"
#include "watch/roles/pattern.hpp"

namespace starstep {
namespace {

/// The collections that one loop takes from at the same time, such as a heap and the set that mirrors it.
using SearchLists = std::vector<const OpenListUse*>;

/// A queue whose every step pushes one entry, as a snake's body does, is no search unless it has priorities.
bool branches(const OpenListUse& use) {
  return std::ranges::any_of(use.rounds, [](const ListRound& round) { return round.adds.size() > 1; });
}

std::string function_name(const Tape& tape, const OpenListUse& use) {
  const Site& function = tape.sites[use.function];
  return function.parent == kNoSite ? tape.files[function.file].name : function.name + "()";
}

struct Attempt {
  std::optional<Followed> search{};
  std::string why_not{};
  std::size_t numbers = 0;  ///< How many sources of g and h it has.
};

bool has_one_h_for_each_state(const Followed& search) {
  std::vector<std::optional<double>> known(search.states.size());
  return std::ranges::all_of(search.events, [&](const SeenEvent& event) {
    if (!known[event.state]) known[event.state] = event.h;
    return !event.h || event.h == known[event.state];
  });
}

/// Completes a search whose steps and costs were found.
void complete(const Steps& steps, const CostRoles& costs, Progress& progress) {
  Followed& search = steps.search;
  const OpenListUse& use = steps.use;
  search.roles = {.function = steps.tape.sites[use.function].name,
                  .open_list = use.name,
                  .search = use.function,
                  .loop = use.rounds_site != use.function ? use.rounds_site : kNoSite};
  for (const Part& part : search.state_form) {
    if (!part.empty() && part.back().field != Datum::None)
      search.state_fields.emplace_back(steps.tape.data.text(part.back().field));
  }
  const auto scope = std::ranges::lower_bound(steps.tape.scopes, use.rounds.front().begin, {}, &Scope::tick);
  const ListRound& first = use.rounds[std::min<std::size_t>(1, use.rounds.size() - 1)];
  if (scope != steps.tape.scopes.begin() && scope[-1].tick >= use.begin) search.scope = &scope[-1];
  if (scope != steps.tape.scopes.end() && scope->tick <= first.end) search.scope = &*scope;
  add_events(steps, costs, progress);
  add_ending(steps);
  search.pattern = std::make_shared<SearchPattern>(pattern_of(steps, costs));
}

Attempt follow_list(Tape& tape, const BeatIndex& index, const OpenListUse& use, Progress& progress) {
  const std::string list = fmt::format("`{}` in {}", use.name, function_name(tape, use));
  if (use.starts > 1)
    return {{},
            fmt::format("{} begins with {} entries, and only a search from one start can be followed", list,
                        use.starts)};
  Attempt attempt{{}, fmt::format("it cannot tell which part of an entry of {} is the state", list)};
  constexpr std::size_t kFormsTried = 6;
  std::vector<StateForm> forms = likely_state_forms(tape, use);
  forms.resize(std::min(forms.size(), kFormsTried));
  for (const StateForm& form : forms) {
    Followed search{.roles = {}, .begin = use.begin, .end = use.end, .state_form = form};
    const std::optional<Steps> steps = read_steps(tape, index, use, search);
    if (!steps || steps->pushes.size() < 2) continue;
    // If one state has two values of h, its form may leave out a part. Only a finer form is tried then.
    if (attempt.search &&
        (search.states.size() <= attempt.search->states.size() || tape.data.number(search.states.front())))
      continue;
    const std::optional<CostRoles> costs = find_costs(*steps);
    if (!costs && !attempt.search)
      return {{}, fmt::format("it cannot tell by which number {} is ordered", list)};
    if (!costs || (attempt.search && !costs->is_h_of_state)) continue;
    complete(*steps, *costs, progress);
    attempt = {std::move(search), "", costs->g.size() + (costs->h || costs->f ? 3 : 0)};
    if (costs->is_h_of_state) break;
  }
  // A priority that is neither a sum nor the state's own has a g in it that was not found.
  if (attempt.search && attempt.search->order == SeenOrder::H && !has_one_h_for_each_state(*attempt.search))
    return {{}, fmt::format("it cannot tell which numbers in the priority of {} are g and h", list)};
  return attempt;
}

bool is_search(Tape& tape, const BeatIndex& index, const SearchLists& lists, Progress& progress) {
  return std::ranges::any_of(lists, [&](const OpenListUse* use) {
    if (branches(*use) && !use->lacks_start) return true;
    const Attempt attempt = follow_list(tape, index, *use, progress);
    return attempt.search && attempt.numbers > 0;
  });
}

std::vector<SearchLists> group_lists(const std::vector<OpenListUse>& uses) {
  std::vector<SearchLists> searches;
  for (const OpenListUse& use : uses) {
    const OpenListUse* const last = searches.empty() ? nullptr : searches.back().front();
    if (last == nullptr || last->function != use.function || last->end != use.end ||
        last->rounds.back().begin < use.rounds.front().begin ||
        use.rounds.back().begin < last->rounds.front().begin)
      searches.emplace_back();
    searches.back().push_back(&use);
  }
  return searches;
}

/// A search whose first step pushes nothing shows no roles, but its user is told where it stopped.
std::string why_no_search(const Tape& tape) {
  const auto is_removal = [](const Change& change) { return change.kind == Change::Kind::Removed; };
  const auto take = std::ranges::find_if(tape.changes, is_removal);
  if (take != tape.changes.end() && std::ranges::count_if(tape.changes, is_removal) <= 2 &&
      take->tick < tape.beats.size()) {
    const SourceLine line = tape.line_of(tape.beats[take->tick].site);
    return fmt::format(
        "No search was seen: {}, line {} took one entry from `{}`, and no other was put in. If that is the "
        "open list, "
        "look at the test for the goal and at the tests that the start's neighbors must pass.",
        line.file, line.line, tape.site_at(take->tick).name);
  }
  return "No search was seen: no loop took entries from a list, a set, a dict or a queue and put others into "
         "it. The "
         "program must call its search, on an example.";
}

std::vector<StateId> first_pops(const Followed& search) {
  std::vector<StateId> order;
  std::vector<bool> is_taken(search.states.size());
  for (const SeenEvent& event : search.events) {
    if (event.act == Act::Pop && !is_taken[event.state]) order.push_back(event.state);
    if (event.act == Act::Pop) is_taken[event.state] = true;
  }
  return order;
}

std::string quoted_names(const std::vector<std::string>& names, std::string_view word) {
  std::vector<std::string> quoted;
  quoted.reserve(names.size());
  for (const std::string& name : names) quoted.push_back(fmt::format("`{}`", name));
  return listed(quoted, word);
}

/// Lists that mirror each other take the same states in the same order, and the one with most numbers is
/// followed.
void follow_lists(Tape& tape, const BeatIndex& index, const SearchLists& lists, const std::string& named,
                  Following& result, Progress& progress) {
  std::vector<Attempt> attempts;
  for (const OpenListUse* const use : lists) {
    Attempt attempt = follow_list(tape, index, *use, progress);
    if (attempt.search) {
      attempts.push_back(std::move(attempt));
    } else if (result.why_not.empty()) {
      result.why_not = fmt::format(
          "A search was seen, but {}. Have it print a log, and give that to check --trace.", attempt.why_not);
    }
  }
  const auto is_named = [&](const Attempt& one) {
    return named.empty() || one.search->roles.open_list == named;
  };
  if (std::ranges::none_of(attempts, is_named)) return;
  result.why_not.clear();
  std::ranges::stable_sort(attempts, std::greater(), [&](const Attempt& one) {
    return std::tuple(one.search->roles.open_list == named, one.numbers, one.search->events.size());
  });
  const Followed& best = *attempts.front().search;
  const auto is_rival = [&](const Attempt& other) {
    const Datum start = other.search->states.front();
    const bool is_alike = tape.data.kind(start) == tape.data.kind(best.states.front());
    return is_alike && (start != best.states.front() || (other.numbers >= attempts.front().numbers &&
                                                         first_pops(*other.search) != first_pops(best)));
  };
  if (std::ranges::any_of(attempts, is_rival) && best.roles.open_list != named) {
    for (const Attempt& one : attempts) result.candidates.push_back(one.search->roles.open_list);
    result.why_not = fmt::format(
        "{} takes entries from {}, as a search from both ends does. Name the one to follow with --open-list.",
        function_name(tape, *lists.front()), quoted_names(result.candidates, "and"));
    return;
  }
  const bool has_other_start = std::ranges::any_of(attempts, [&](const Attempt& other) {
    return is_rival(other) && other.search->states.front() != best.states.front();
  });
  result.search = std::move(attempts.front().search);
  // One side of a search from both ends stops where it meets the other, so it has no result of its own.
  if (has_other_start) {
    result.search->has_ended = false;
    result.search->path.clear();
  }
}

}  // namespace

std::optional<Followed> follow_like(Tape& tape, const SearchPattern& pattern, Progress& progress) {
  const BeatIndex index(tape);
  const SearchPattern own = moved_to(tape.data, pattern);
  for (const OpenListUse& use : find_open_lists(tape, index, progress)) {
    if (use.name != own.open_list || use.function != own.function || use.starts > 1) continue;
    Followed search{.roles = {}, .begin = use.begin, .end = use.end, .state_form = own.state_form};
    const std::optional<Steps> steps = read_steps(tape, index, use, search);
    if (!steps || steps->pushes.size() < 2) continue;
    complete(*steps, widened(own.costs, *steps), progress);
    return search;
  }
  return std::nullopt;
}

Following follow_search(Tape& tape, const SearchChoice& choice, Progress& progress) {
  const BeatIndex index(tape);
  const std::vector<OpenListUse> uses = find_open_lists(tape, index, progress);
  std::vector<SearchLists> searches = group_lists(uses);
  std::erase_if(searches, [&](const SearchLists& lists) { return !is_search(tape, index, lists, progress); });
  Following result{.searches = searches.size()};
  if (searches.empty()) {
    result.why_not = why_no_search(tape);
    return result;
  }
  if (choice.number && (*choice.number < 1 || *choice.number > searches.size())) {
    result.why_not =
        fmt::format("There is no search {}: the program ran {}.", *choice.number, searches.size());
    return result;
  }
  for (std::size_t number = choice.number.value_or(searches.size()); number > 0 && result.number == 0;
       --number) {
    for (const OpenListUse* const use : searches[number - 1]) {
      if (choice.open_list.empty() || use->name == choice.open_list) result.number = number;
      if (std::ranges::count(result.candidates, use->name) == 0) result.candidates.push_back(use->name);
    }
    if (choice.number) break;
  }
  if (result.number == 0) {
    result.why_not = fmt::format("`{}` was not seen as an open list. --open-list takes {}.", choice.open_list,
                                 quoted_names(result.candidates, "or"));
    return result;
  }
  result.candidates.clear();
  follow_lists(tape, index, searches[result.number - 1], choice.open_list, result, progress);
  return result;
}

}  // namespace starstep
