#include "calls/learning.hpp"

#include "base/text.hpp"
#include "calls/forms.hpp"
#include "watch/debug.hpp"
#include "watch/roles/open_lists.hpp"

namespace starstep {
namespace {

/// A function that was seen to search is likelier than any that only has the name for it.
constexpr int kLikenessOfWatched = 100;
constexpr std::uint32_t kBeatsOfExample = 1'000'000;

/// One call of a function in the example.
struct Entry {
  SiteId function = kNoSite;
  std::size_t number = 0;  ///< Counted from 1, among all calls of that function.
};

std::string_view last_name(std::string_view dotted) { return dotted.substr(dotted.rfind('.') + 1); }

/// The innermost Function around a line, which may be the file itself.
SiteId site_around(const Tape& tape, const SourceLine& line) {
  SiteId around = kNoSite;
  for (SiteId id = 0; id < tape.sites.size(); ++id) {
    const Site& site = tape.sites[id];
    if (site.role == SiteRole::Function && site.name != "<lambda>" && lies_in(tape, id, line)) around = id;
  }
  return around;
}

/// The calls that were under way during the whole of a search, the innermost first.
std::vector<Entry> calls_around(const Tape& tape, const Followed& search) {
  std::vector<SiteId> functions;
  // A function that makes one step at each call is no search.
  if (search.roles.loop != kNoSite) functions.push_back(search.roles.search);
  const auto pop = std::ranges::find_if(search.events, [](const SeenEvent& event) {
    return event.act == Act::Pop && event.change != kNoChange;
  });
  bool is_outside = false;
  std::vector<SourceLine> callers =
      pop != search.events.end() ? tape.callers_of(tape.changes[pop->change]) : std::vector<SourceLine>();
  if (pop != search.events.end())
    callers.insert(callers.begin(), tape.line_of(tape.beats[tape.changes[pop->change].tick].site));
  for (const SourceLine& line : callers) {
    const SiteId around = site_around(tape, line);
    if (is_outside && around != kNoSite) functions.push_back(around);
    is_outside = is_outside || around == search.roles.search;
  }
  std::vector<Entry> entries;
  const auto end = tape.beats.begin() +
                   std::min<std::ptrdiff_t>(std::ssize(tape.beats),
                                            pop != search.events.end() ? pop->tick : search.begin + 1);
  for (const SiteId function : functions) {
    const auto number =
        static_cast<std::size_t>(std::ranges::count(tape.beats.begin(), end, function, &Beat::site));
    if (tape.sites[function].parent != kNoSite && number > 0) entries.push_back({function, number});
  }
  return entries;
}

class Learner {
 public:
  Learner(std::shared_ptr<Launcher> launcher, const Setup& stated, Progress& progress)
      : launcher_(std::move(launcher)), stated_(stated), progress_(progress) {}

  Learned learn() && {
    refuse_other_than_python(options_.program, in_folder(options_.folder, options_.program));
    auto python = std::make_unique<Python>(*launcher_, progress_);
    command_ = python->command();
    example_ =
        python->ask({{"beats", kBeatsOfExample}}, std::max(kSecondsOfExample, options_.timeout), progress_);
    python.reset();
    std::optional<std::string> why_not;
    const Following following = chosen_search();
    if (following.search) why_not = failure_of([&] { learn_from_example(*following.search); });
    // The last search of a test suite is often an odd one, such as one whose goal is off the map.
    const std::optional<Attempt> last = learned_.example;
    const std::size_t tries =
        options_.choice.number || !following.search ? 0 : std::min<std::size_t>(following.number - 1, 2);
    for (std::size_t back = 1; back <= tries && !learned_.callee; ++back) {
      const Following earlier =
          follow_search(example_.tape, {following.number - back, options_.choice.open_list}, progress_);
      if (earlier.search && earlier.search->roles.search == following.search->roles.search)
        failure_of([&] { learn_from_example(*earlier.search); });
    }
    learned_.example = last;
    // A search whose example is not followed may still be called by its parameters.
    if (!learned_.callee &&
        (!learned_.example ||
         learned_.example->report.reading.request.evidence->program->space != SpaceKind::States)) {
      const std::optional<std::string> by_names = failure_of([&] { learn_from_names(following); });
      if (!why_not) why_not = by_names;
    }
    if (learned_.callee) return std::move(learned_);
    // A reason that begins with a place in the source needs no other beginning.
    const std::string why = why_not.value_or("");
    learned_.why_not = why.substr(0, why.find(':')).find(", line ") < why.find(' ')
                           ? why
                           : fmt::format("{} cannot be given other maps: {}", options_.program, why);
    if (!why.ends_with('?')) learned_.why_not += '.';
    return std::move(learned_);
  }

 private:
  /// The last search that is an A*, or else the last one. If a function is named, the search must be of that.
  Following chosen_search() {
    constexpr std::size_t kMostLookedAt = 12;
    Tape& tape = example_.tape;
    Following last = follow_search(tape, options_.choice, progress_);
    const auto is_named = [&](const Following& one) {
      return options_.function.empty() ||
             std::ranges::any_of(calls_around(tape, *one.search), [&](const Entry& entry) {
               return tape.sites[entry.function].name == last_name(options_.function);
             });
    };
    std::optional<Following> other;
    for (std::size_t back = 0; back < std::min(last.number, options_.choice.number ? 1 : kMostLookedAt);
         ++back) {
      Following one =
          back == 0 ? last : follow_search(tape, {last.number - back, options_.choice.open_list}, progress_);
      if (!one.search || !is_named(one)) continue;
      if (one.search->order == SeenOrder::Sum || !options_.function.empty()) return one;
      if (!other) other = std::move(one);
    }
    last.search.reset();
    return other.value_or(last);
  }

  void learn_from_example(const Followed& search) {
    Tape& tape = example_.tape;
    Placed placed =
        document_of(tape, search, {.runs = stated_.runs, .checking = stated_.checking}, progress_);
    const Precedent precedent{placed.document, search.pattern, tape.crash.has_value()};
    apply_stated(stated_, placed.document);
    Report report = check_placed(tape, search, placed, progress_);
    const Document& document = placed.document;
    TestMap map(document.grid, {document.setup.start.value_or(Cell()), document.setup.goal.value_or(Cell())});
    std::tie(map.graph, map.nodes) = std::pair(document.graph, document.setup.nodes);
    if (map.graph && map.nodes.goals.empty()) map.nodes.goals = {*map.nodes.start};
    learned_.example = {std::move(map), answer_in(document), std::move(report)};

    std::vector<Entry> entries = calls_around(tape, search);
    if (!options_.function.empty())
      std::erase_if(entries, [&](const Entry& entry) {
        return tape.sites[entry.function].name != last_name(options_.function);
      });
    if (entries.empty())
      throw Error(
          "its search is in no function of its own. Put it into one that takes the map, the start and the "
          "goal, and call that");
    std::optional<std::string> first_reason;
    for (const Entry& entry : entries) {
      const auto reason = failure_of([&] { learn_from_entry({tape, search, placed}, entry, precedent); });
      if (!reason) return;
      if (!first_reason) first_reason = reason;
    }
    throw Error("{}", *first_reason);
  }

  void learn_from_entry(const Example& example, const Entry& entry, const Precedent& precedent) {
    Tape& tape = example.tape;
    std::vector<SiteId> constructors;
    for (SiteId id = 0; id < tape.sites.size(); ++id) {
      if (tape.sites[id].role == SiteRole::Function && tape.sites[id].name == "__init__")
        constructors.push_back(id);
    }
    const Json opening{{"beats", kBeatsOfExample},
                       {"site", entry.function},
                       {"call", entry.number},
                       {"constructors", constructors}};
    const Callee callee{std::make_shared<Caller>(launcher_, std::vector<Json>(1, opening)),
                        tape.sites[entry.function].name, tape.line_of(entry.function)};
    const Slots slots(callee.caller->open(progress_), tape.data);
    if (const std::vector<CallForm> forms = forms_of_problem(slots, tape);
        !forms.empty() && !failure_of([&] { choose(callee, forms, &precedent); }))
      return;
    std::vector<CallForm> forms = forms_of_graph(example, slots);
    if (forms.empty()) forms = forms_of_grid(example, slots, progress_);
    for (std::size_t own = forms.size(), index = 0; index < own; ++index) {
      if (!forms[index].constructs) continue;
      forms.push_back(forms[index]);
      forms.back().constructs = false;
    }
    if (!forms.empty()) return choose(callee, forms, &precedent);
    if (example.placed.document.check->program->space == SpaceKind::States)
      throw Error(
          "its states are not the cells of a grid or the nodes of a graph. Have the search take a problem, "
          "with the methods getStartState, isGoalState and getSuccessors");
    if (example.placed.is_partial())
      throw Error(
          "its map was not found among its variables. Give {}() a list of rows or a dict of edges, with the "
          "start and the goal",
          callee.function);
    throw Error(
        "its map is in no argument, field or global of {}(), or is not plain data. Pass it as a list of rows "
        "or a dict of edges",
        callee.function);
  }

  /// Takes the form under which the function does best. Throws if it searches the given map under none.
  void choose(Callee callee, const std::vector<CallForm>& forms, const Precedent* precedent) {
    callee.setup = stated_;
    std::optional<Rehearsal> best;
    std::set<std::string> tried;
    std::string misfit;
    for (const CallForm& form : forms) {
      const std::vector<TestMap> maps = rehearsal_maps(form);
      if (!maps.empty() &&
          !tried
               .insert(json_text(form.request_for(maps.front())) + json_text(form.request_for(maps.back())) +
                       fmt::format("{} {} {}", form.frame.row_first, form.has_own_states,
                                   form.framing.size.value_or(Cell()).x))
               .second)
        continue;
      // To leave an end where it is would only hide a fault that shows elsewhere.
      const auto fixed_ends = [](const Framing& own) { return (own.start ? 1 : 0) + (own.goal ? 1 : 0); };
      if (best && (fixed_ends(form.framing) > fixed_ends(best->callee.form.framing) ||
                   form.has_own_states != best->callee.form.has_own_states))
        continue;
      callee.form = form;
      Rehearsal rehearsal = rehearse(callee, precedent, progress_);
      if (misfit.empty()) misfit = fmt::format("with {}, {}", listed(form.words), rehearsal.misfit);
      const auto rank = [](const Rehearsal& one) {
        return std::pair(1.0 * one.reached / one.solvable, -one.faulty);
      };
      if (!rehearsal.misfit.empty() || (best && rank(rehearsal) <= rank(*best))) continue;
      best = std::move(rehearsal);
      if (best->reached == best->solvable &&
          ((precedent != nullptr && !form.is_size_in_doubt) || best->faulty == 0))
        break;
    }
    if (!best) {
      throw Error("when {}() was called {}. {}", callee.function, misfit,
                  precedent != nullptr
                      ? "Have it take all that depends on the map from its arguments"
                      : "Add a call on a small map to the file, which shows how it is meant");
    }
    learned_.callee = with_fewest_assumptions(*best, progress_);
  }

  void learn_from_names(const Following& following) {
    std::optional<std::string> why = why_it_cannot_run(example_.tape, options_.program, command_);
    const std::optional<Crash>& crash = example_.tape.crash;
    if (!why && crash && following.searches == 0)
      why = fmt::format(
          "{}: it crashed with {} before any search, and its parameters do not show how to call one. {}",
          place_of(*crash, options_.program), exception_of(*crash),
          crash->type == "EOFError" ? "Give it its input, as in: starstep test PROGRAM.py < input.txt"
                                    : "Mend that first");
    auto python = std::make_unique<Python>(*launcher_, progress_);
    const Json opening{{"beats", kBeatsOfExample}, {"defines", true}};
    const Response loaded = python->ask(opening, kSecondsOfExample, progress_);
    const Tape& tape = loaded.tape;
    if (loaded.failure || tape.crash || tape.is_full)
      throw Error("{}", why ? *why
                            : fmt::format("it could not be loaded, since {}",
                                          loaded.failure ? loaded.failure->how
                                          : tape.crash   ? "it crashed with " + exception_of(*tape.crash)
                                                         : "it did not end"));
    const auto names_in = [&](const ScopeVariable& function, std::initializer_list<std::size_t> lists) {
      std::vector<std::string> names;
      for (const std::size_t list : lists) {
        for (const Datum name : tape.data.items(tape.data.items(function.value)[list]))
          names.emplace_back(tape.data.text(name));
      }
      return names;
    };
    const auto likeness = [&](const ScopeVariable& one) {
      if (!options_.function.empty())
        return one.name == options_.function ? 2 : last_name(one.name) == options_.function ? 1 : 0;
      if (following.search && last_name(one.name) == following.search->roles.function)
        return kLikenessOfWatched;
      return likeness_to_search(one.name, names_in(one, {0, 2}), names_in(one, {1, 3}));
    };
    const std::vector<ScopeVariable>& functions = tape.told.variables;
    const auto chosen = std::ranges::max_element(functions, {}, likeness);
    if (chosen == functions.end() || likeness(*chosen) == 0) {
      std::vector<std::string> names;
      for (const ScopeVariable& one : std::span(functions).first(std::min<std::size_t>(functions.size(), 12)))
        names.push_back(one.name);
      if (!options_.function.empty())
        throw Error("it has no function {}{}", in_quotes(options_.function),
                    names.empty() ? "" : "; it has " + listed(names));
      throw Error("{}",
                  why ? *why
                  : following.searches > 0
                      ? "its search could not be followed, and no function's parameters show a map, a start "
                        "and a goal. Name the function with --function"
                      : "it runs no search, and no function's parameters show a map, a start and a goal. Add "
                        "a call on a small map to the file, or name the function with --function");
    }
    Callee callee{
        std::make_shared<Caller>(launcher_, std::vector<Json>{opening, Json{{"function", chosen->name}}}),
        chosen->name,
        {options_.program}};
    for (SiteId id = 0; id < tape.sites.size(); ++id) {
      if (tape.sites[id].role == SiteRole::Function && tape.sites[id].name == last_name(chosen->name))
        callee.defined = tape.line_of(id);
    }
    // Our values might spare it a crash that its own bring about.
    const auto is_in_callee = [&](const SourceLine& line) {
      const SiteId around = site_around(example_.tape, line);
      return around != kNoSite && example_.tape.sites[around].name == last_name(chosen->name);
    };
    if (crash && following.searches == 0 && crash->type != "EOFError" &&
        std::ranges::any_of(crash->frames, is_in_callee))
      throw Error("{}: {}() crashes on its own example, with {}. Mend that first",
                  place_of(*crash, options_.program), callee.function, exception_of(*crash));
    const std::vector<std::string> needed = names_in(*chosen, {0, 2});
    Tape described = callee.caller->open(progress_, std::move(python));
    Tape own{described.python, described.files, described.sites};
    const Slots slots(described, own.data);
    const auto refusal = failure_of(
        [&] { choose(callee, forms_by_names(slots, own, {needed.begin(), needed.end()}), nullptr); });
    if (refusal) throw Error("{}", why && refusal->find("NameError") != std::string::npos ? *why : *refusal);
    learned_.is_by_names = true;
  }

  std::shared_ptr<Launcher> launcher_;
  const CallOptions& options_ = launcher_->options;
  const Setup& stated_;
  Progress& progress_;
  std::string command_;
  Response example_;
  Learned learned_;
};

}  // namespace

Learned learn_call(const std::shared_ptr<Launcher>& launcher, const Setup& stated, Progress& progress) {
  return Learner(launcher, stated, progress).learn();
}

std::string call_in_words(const Learned& learned) {
  if (!learned.callee) return learned.example ? learned.example->answer.file.program->summary : "";
  const Callee& callee = *learned.callee;
  std::array<std::vector<std::string>, 2> given;
  if (callee.path) given[callee.path->is_printed ? 1 : 0].push_back(callee.path->words);
  if (callee.cost) given[callee.cost->is_printed ? 1 : 0].emplace_back("a cost");
  std::vector<std::string> answers;
  if (!given[0].empty()) answers.push_back("returns " + listed(given[0]));
  if (!given[1].empty()) answers.push_back("prints " + listed(given[1]));
  return fmt::format("Called {}{}, with {}{}{}.", callee.name(),
                     learned.is_by_names ? ", going by its parameters" : "", listed(callee.form.words),
                     answers.empty() ? "" : "; it ", listed(answers));
}

}  // namespace starstep
