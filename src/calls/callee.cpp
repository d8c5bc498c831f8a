#include "calls/callee.hpp"

#include "base/text.hpp"
#include "harness/stored_check.hpp"
#include "space/distances.hpp"
#include "watch/debug.hpp"
#include "watch/roles/pattern.hpp"
#include "watch/spaces/seen_log.hpp"

namespace starstep {
namespace {

/// Watching takes some thirty times as long as a plain call.
constexpr CellIndex kMostWatchedCells = 64;
constexpr NodeIndex kMostWatchedNodes = 14;
constexpr CellIndex kMostCellsOfACloserLook = 3000;

std::string_view source_of(const Tape& tape, const SourceLine& where) {
  const auto file = std::ranges::find(tape.files, where.file, &SourceFile::name);
  const std::vector<std::string_view> lines =
      file != tape.files.end() ? split(file->text, '\n') : std::vector<std::string_view>();
  return where.line > 0 && where.line <= lines.size() ? lines[where.line - 1] : "";
}

/// Whether the call ended with an exception that the program raises itself.
bool has_raised(const Tape& tape) {
  return tape.crash && !tape.crash->frames.empty() &&
         fmt::format(" {}", source_of(tape, tape.crash->frames.back())).find(" raise ") != std::string::npos;
}

/// What one call has answered.
struct Said {
  std::optional<Route> path{};  ///< Empty for "no path", and nothing if the call does not tell.
  std::optional<double> cost{};
  std::optional<Failure> failure{};
};

Said said_in(const Callee& callee, Call& call) {
  const Tape& tape = call.tape;
  if (call.failure || call.was_stopped()) return {.failure = call.failure};
  const bool has_path = lowest_cost(call.map, callee.setup.settings()).has_value();
  // A function may see that the start is the goal before it searches, and say so in any way.
  const bool is_at_once = call.map.starts_at_goal() && !tape.beats.empty() &&
                          std::ranges::count(tape.changes, Change::Kind::Removed, &Change::kind) == 0;
  if (tape.crash && !(has_raised(tape) && (!has_path || is_at_once)))
    return {.failure =
                Failure{Failure::Kind::Crashed, exception_of(*tape.crash), last_lines(call.told("errors"))}};
  // One that silently returns what it does for "no path" is wrong all the same.
  const bool says_none = callee.path && !callee.path->is_printed && !tape.crash &&
                         call.told("printed").empty() && callee.path->read_plainly(call) == Route();
  if (is_at_once && !says_none) return {Route{call.map.start()}};
  if (tape.crash) return {Route()};
  Said said{callee.path ? callee.path->read(call) : std::nullopt,
            callee.cost ? callee.cost->read(call) : std::nullopt};
  // Programs have many numbers for "no path".
  constexpr double kStandsForNone = 999;
  if (said.cost && (!std::isfinite(*said.cost) || *said.cost < 0 ||
                    (!has_path && (*said.cost == 0 || *said.cost >= kStandsForNone))))
    said.cost.reset();
  if (!callee.path && callee.cost && !callee.cost->is_printed && !said.cost) said.path.emplace();
  if (said.path ? said.path->empty() : callee.path.has_value()) said.cost.reset();
  return said;
}

/// A graph with the h that the search was seen to use, if that is not the one that it was given.
std::shared_ptr<const Graph> with_seen_h(const Call& call) {
  GraphParts parts = call.map.graph->parts();
  parts.h.clear();
  bool differs = false;
  for (const SeenEvent& event : call.search->events) {
    const std::optional<Node> node = call.node_of(call.search->states[event.state]);
    if (!node || !(event.h >= 0 && event.h < 1e9)) continue;
    const auto index = static_cast<NodeIndex>(node->id);
    parts.set_h(index, Decimal::nearest(*event.h));
    differs =
        differs || !is_same_cost(*event.h, call.map.graph->parts().h_of(index).value_or(Decimal()).value());
  }
  if (!differs) return call.map.graph;
  if (parts.h.empty()) parts.set_h(0, Decimal());
  return std::make_shared<Graph>(std::move(parts));
}

/// Gives the search the path that was read, for the sentences on its lines.
void note_path(Call& call, const Route& path) {
  Followed& search = *call.search;
  search.path.clear();
  for (const Node node : path)
    search.path.push_back(search.id_of(call.placement.state_at(call.tape.data, node)));
  if (std::ranges::count(search.path, kNoState) > 0) search.path.clear();
  for (Tick tick = static_cast<Tick>(call.tape.beats.size()); search.path_tick == 0 && tick-- > 0;) {
    if (call.tape.site_at(tick).role == SiteRole::Return) search.path_tick = tick;
  }
}

/// Gives each fault that has no line yet the one at which the call ended.
void add_last_lines(Document& document, const Report& report, const Callee& callee, const Call& watched,
                    const Call& last) {
  std::vector<LineNote>& notes = document.check->program->notes;
  const SiteId result = last_return(watched);
  for (const Finding& finding : report.findings) {
    if (finding.where || !finding.is_fault ||
        (report.is_log && &finding != report.findings.data() && finding.code != Code::CostMismatch))
      continue;
    LineNote note{std::string(name_of(finding.code)), finding.step, callee.defined};
    if (last.tape.crash && !last.tape.crash->frames.empty()) {
      note.where = last.tape.crash->frames.back();
    } else if (!watched.stopped_at.empty()) {
      std::tie(note.where, note.sentence) =
          std::pair(watched.stopped_at.back(), "It was in this loop when watching stopped.");
    } else if (result != kNoSite && !watched.tape.sites[result].text.empty()) {
      note.where = watched.tape.line_of(result);
      note.sentence = fmt::format("This line returned `{}`.", watched.tape.sites[result].text);
    }
    notes.push_back(std::move(note));
  }
}

std::optional<Placed> log_of_call(const Callee& callee, Call& call, const Said& said, bool is_shown,
                                  Progress& progress) {
  if (!call.search || call.failure || (call.was_stopped() && !call.search->is_endless)) return std::nullopt;
  if (callee.is_held_to_a_star() && !callee.form.has_own_states && !call.search->is_endless)
    return std::nullopt;
  Followed& search = *call.search;
  search.has_crashed = said.failure.has_value();
  KnownCall known{.has_returned = true, .describes_steps = is_shown};
  if (!callee.form.has_own_states) {
    known.map = {call.map.document(callee.setup), call.placement, {}, true};
    if (call.map.graph) known.map->document.graph = with_seen_h(call);
    if (said.path || callee.cost)
      known.answer = said.path ? line_of_path(*said.path, known.map->document) : "";
    if (said.path) note_path(call, *said.path);
  }
  std::optional<Placed> placed;
  // A cost below 0 cannot be put into a log, so the answer is judged alone.
  failure_of([&] { placed = document_of_call(call.tape, search, std::move(known), progress); });
  if (placed) apply_stated(callee.setup, placed->document);
  return placed;
}

}  // namespace

void apply_stated(const Setup& stated, Document& document) {
  keep_stated(stated, document.setup, document.graph != nullptr);
  // A path that lacks its ends has been given them already.
  document.setup.checking.ends_left_out = false;
}

Report report_on(Document document, Progress& progress) {
  const AskedCheck asked = *take_check(document);
  return check(asked.request_on(document, progress), progress);
}

std::shared_ptr<const Space> space_of(const TestMap& map, const Movement& movement) {
  if (map.graph) return map.graph;
  return make_grid_space(map.grid, Settings{movement});
}

std::optional<double> lowest_cost(const TestMap& map, const Movement& movement) {
  const std::shared_ptr<const Space> space = space_of(map, movement);
  const Cost cost = distances_to(*space, map.goal())[space->index(map.start())];
  return cost != kUnreachable ? std::optional(space->value(cost)) : std::nullopt;
}

Answer answer_in(Document document) {
  Answer answer{evidence_file_of(*document.check).on(document.graph)};
  if (answer.file.failure) answer.errors = answer.file.failure->errors;
  answer.document = std::make_shared<Document>(std::move(document));
  return answer;
}

bool Callee::is_held_to_a_star() const {
  return pattern && order != SeenOrder::Sum && order != SeenOrder::G && !setup.checking.states("algorithm");
}

void Callee::follow(Call& call, Progress& progress) const {
  if (!pattern || call.tape.beats.empty()) return;
  call.search = follow_like(call.tape, *pattern, progress);
  if (!call.search) return;
  Followed& search = *call.search;
  if (!form.has_own_states) {
    const Datum goal = call.placement.state_at(call.tape.data, call.map.goal());
    search.goal = search.state_ids.emplace(goal, static_cast<StateId>(search.states.size())).first->second;
    if (search.goal == search.states.size()) search.states.push_back(goal);
  }
  search.has_ended = search.has_ended || call.has_returned();
  if (failure_of([&] { call.seen = seen_of(call.tape, search, progress); })) call.search.reset();
}

Call Callee::call(const TestMap& map, const CallWish& wish, Progress& progress) const {
  Call made = caller->call(form, map, wish, progress);
  follow(made, progress);
  return made;
}

Answer Callee::answer(const TestMap& map, Look look, double seconds, Progress& progress,
                      const TestMap* after) const {
  const CellIndex size = map.graph ? map.graph->size() : map.grid.floor_cells();
  const bool can_watch = size <= kMostCellsOfACloserLook || look == Look::Shown;
  const bool is_small = size <= (map.graph ? kMostWatchedNodes : kMostWatchedCells);
  const CallWish plainly{seconds, 0, look == Look::Fresh, after};
  std::optional<Call> plain;
  if (!can_watch || ((look == Look::Plain || (look == Look::Usual && !is_small)) && !must_be_watched())) {
    Answer first = answer_of(plain.emplace(call(map, plainly, progress)), nullptr, look, progress);
    if (!can_watch || !first.is_unread) return first;
  }
  // The limit on beats stops a watched call, so its time limit need only catch what makes no beat.
  CallWish closely = plainly;
  closely.beats = look == Look::Shown               ? kMostBeats / 10
                  : is_small || look <= Look::Usual ? kUsualBeats
                                                    : 4 * kUsualBeats;
  closely.seconds += closely.beats / static_cast<double>(kUsualBeats);
  Call watched = call(map, closely, progress);
  const bool lacks_answer =
      watched.failure || (watched.was_stopped() && !(watched.search && watched.search->is_endless));
  if (lacks_answer && !plain) plain.emplace(call(map, plainly, progress));
  Answer answer = answer_of(watched, lacks_answer ? &*plain : nullptr, look, progress);
  answer.is_watched = true;
  return answer;
}

Answer Callee::answer_of(Call& watched, Call* plain, Look look, Progress& progress) const {
  Call& last = plain != nullptr ? *plain : watched;
  Said said = said_in(*this, last);
  if (form.has_own_states && !last.map.starts_at_goal()) said = {.failure = said.failure};
  std::optional<Placed> placed =
      plain == nullptr ? log_of_call(*this, watched, said, look >= Look::Shown, progress) : std::nullopt;
  Document document;
  bool is_unread = false;
  if (!placed) {
    const bool is_followed = last.search && last.has_returned() && !form.has_own_states;
    if (!said.path && is_followed) said.path = last.seen_route();
    if (!said.path && last.map.starts_at_goal() && !said.cost) said.path = Route{last.map.start()};
    // On a map that has no path under any rule, an answer that names none is right.
    const Movement loosest = form.has_own_states ? Movement{Diagonals::Always} : setup.settings().movement();
    const bool tells = said.path || said.failure || (said.cost && !cost->is_printed);
    is_unread = !tells && lowest_cost(last.map, loosest);
    document = last.map.document(setup);
    document.check = {.kind = SavedCheck::Kind::Output,
                      .name = defined.file,
                      .text = said.failure ? "" : line_of_path(said.path.value_or(Route()), document),
                      .failure = said.failure,
                      .program = ProgramFacts{.files = last.tape.files,
                                              .summary = fmt::format("Called {}, on this {}.", name(),
                                                                     document.graph ? "graph" : "map"),
                                              .space = document.graph ? SpaceKind::Graph : SpaceKind::Grid}};
  }
  Document& own = placed ? placed->document : document;
  own.check->program->cost = said.cost;
  own.check->program->gives_only_cost = said.cost && !said.path;
  if (look >= Look::Watched) {
    const Report report =
        placed ? check_placed(watched.tape, *watched.search, *placed, progress) : report_on(own, progress);
    add_last_lines(own, report, *this, watched, last);
  }
  Answer answer = answer_in(std::move(own));
  if (said.failure) answer.errors = said.failure->errors;
  answer.is_unread = is_unread;
  answer.seconds = last.tape.data.scalar(last.tape.told.find("seconds").value_or(Datum::None));
  return answer;
}

}  // namespace starstep
