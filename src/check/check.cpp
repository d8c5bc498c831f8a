#include "check/check.hpp"

#include "check/judge.hpp"
#include "check/node_ends.hpp"
#include "check/normalize.hpp"
#include "check/question.hpp"
#include "check/reading/answer.hpp"
#include "check/source_lines.hpp"
#include "check/watched.hpp"
#include "words/findings.hpp"
#include "words/watching.hpp"

namespace starstep {
namespace {

const Finding* finding_of(const Report& report, Code code) {
  const auto found = std::ranges::find(report.findings, code, &Finding::code);
  return found == report.findings.end() ? nullptr : &*found;
}

/// An end that was stated off the map is bad input, unless the evidence goes there too.
void refuse_stray_ends(const Request& request, const Report& report) {
  if (finding_of(report, Code::IllegalMove) != nullptr) return;
  const KnownEnds ends = request.ends();
  for (const auto& [end, name] : {std::pair{ends.start, "start"}, {ends.goal, "goal"}}) {
    if (end && !request.grid->contains(*end)) checked_endpoint(*request.grid, end, name, request.coordinates);
  }
}

/// The figures that are shown beside a report: the work done, the path's cost and the lowest cost. For a
/// fault it also has the step to blame, and a better path to draw.
Evaluation evaluation_of(const Report& report, const Result& result, GroundTruth&& truth) {
  const Run& run = *report.run;
  const Space& space = truth.space();
  Evaluation evaluation = count_work(run);
  evaluation.walls_to_remove = result.walls_to_remove;
  if (result.path_is_sound)
    evaluation.cost =
        report.is_smoothed ? cost_of(truth.grid_space(), cells_of(run.path())) : space.value(result.cost);
  if (truth.optimum() != kUnreachable &&
      (!has_partial_map(truth.request) || (!report.is_log && result.is_too_long))) {
    evaluation.optimal_cost = space.value(truth.optimum());
    const Finding* const longer = finding_of(report, Code::Suboptimal);
    if (longer != nullptr || (!result.path_is_sound && report.faulty())) {
      evaluation.blame = {
          longer != nullptr ? *longer->step : run.record().steps(),
          result.shorter_path.empty() ? truth.cheapest_route_from(truth.ends.start) : result.shorter_path,
          {}};
    }
  }
  evaluation.audit.farthest = highest_of(truth.distances);
  evaluation.audit.truth = std::move(truth.distances);
  return evaluation;
}

/// Whether the text has other cells than those of the path that is checked.
bool leaves_out_lists(const Request& request) {
  const PrintedPath* const own = request.path();
  return own != nullptr && own->end > 0 &&
         std::ranges::any_of(request.evidence->paths, [&](const PrintedPath& other) {
           return other.has_pairs() && !other.cells.empty() &&
                  (other.end <= own->begin || other.begin >= own->end);
         });
}

/// Stores the reading in the report. The assumptions in `rests_on` matter only to a verdict of "correct", so
/// a faulty report drops them, along with their doubts, which are the last in `doubts`.
void set_reading(Report& report, Reading reading) {
  if (report.faulty()) {
    reading.doubts.resize(reading.doubts.size() - reading.rests_on.size());
    reading.rests_on.clear();
  }
  report.reading = std::move(reading);
}

/// Tells the rules of movement under which a watched search of a grid is judged.
Fact moves_in_words(const Request& request) {
  Conventions rules{request.settings.cells().is_hex() ? Convention::Grid : Convention::Diagonals};
  if (request.settings.cells().has_diagonals()) rules.push_back(Convention::Costs);
  if (request.settings.wrap != Wrap::None) rules.push_back(Convention::Wrap);
  return cause::kSeenToMove(words_for(rules, request));
}

/// The part of a check that is the same on every space: records a path or a log, and has the rules judge it.
template <class PathOrLog>
Report judged(const PathOrLog& evidence, GroundTruth truth, const Reading& reading, Facts remarks) {
  const Dialect dialect = dialect_of(evidence, truth, remarks);
  Judge judge;
  Recording recording = recording_of(evidence, truth, dialect, std::bind_front(&Judge::hear, &judge));
  const Result result = result_of(recording);
  Report report = judge.conclude(recording, result);

  if (recording.returns_at_sight)
    remarks.emplace_back(is_watched(reading.request) ? cause::kReturnedAtSight : cause::kReturnsAtSight);
  if (is_watched(reading.request) && truth.is_on_grid()) remarks.push_back(moves_in_words(reading.request));
  if (!result.shorter_path.empty()) remarks.emplace_back(cause::kShorterAtAnyCost);
  report.unit = dialect.units.unit;
  set_reading(report, reading);
  report.is_log = dialect.is_log;
  report.is_smoothed = dialect.leaps == Leaps::InSight;
  report.heuristic = dialect.fit.name;
  report.run = std::make_shared<Run>(truth.problem, std::move(recording.record), std::move(recording.path),
                                     result.cut_short);
  report.evaluation = std::make_shared<Evaluation>(evaluation_of(report, result, std::move(truth)));
  report.remarks = reading.request.evidence->notes;
  for (const Fact& remark : remarks) report.remarks.push_back(report.text_of(remark));
  return report;
}

// These two judge evidence that names the nodes of the problem's space.
Report judged_by_nodes(const Log& log, const Problem& asked, const Reading& reading, Facts remarks,
                       Progress& progress) {
  const Log ordered =
      is_watched(reading.request) ? with_costs_only(log, asked.order().by) : normalized(log, asked, remarks);
  const bool lacks_goal = is_watched(reading.request) && reading.request.nodes.goals.empty();
  const Node goal = lacks_goal ? Node(kUnknownGoal) : goal_reached(ordered, asked);
  return judged(ordered, {reading.request, asked, goal, progress}, reading, remarks);
}

Report judged_by_nodes(const PrintedPath& path, const Problem& asked, const Reading& reading, Facts remarks,
                       Progress& progress) {
  const bool ends_left_out = reading.request.options.ends_left_out && path.form != PrintedPath::Form::None;
  // A path of no moves stands for words such as "already at the goal".
  ReturnedPath returned =
      normalized(path.form == PrintedPath::Form::Moves ? Route{asked.start()} : path.nodes, asked,
                 ends_left_out, remarks);
  returned.cut_line = path.cut_line;
  return judged(returned, {reading.request, asked, goal_reached(returned.nodes, asked), progress}, reading,
                remarks);
}

Report report_on_graph(const Reading& reading, Progress& progress) {
  const Request& request = reading.request;
  Facts remarks;
  const Problem asked(request.graph, request.settings, node_ends_of(request, remarks), progress);
  if (request.log() == nullptr) return judged_by_nodes(*request.answer, asked, reading, remarks, progress);
  Log log = *request.log();
  log.says_end = request.has_whole_log();
  return judged_by_nodes(log, asked, reading, remarks, progress);
}

/// Puts the evidence on the map as this reading has it, and judges it there.
Report report_on(const Reading& reading, Progress& progress) {
  const Request& request = reading.request;
  if (request.graph) return report_on_graph(reading, progress);
  Report report = with_names(request.numbering(), [&] {
    Facts remarks;
    if (request.log() != nullptr) {
      const Log log = normalized(*request.log(), request, remarks);
      return judged(log, {request, ends_of(log, request), progress}, reading, remarks);
    }
    const Walk walk = normalized(*request.answer, request, remarks);
    return judged(ReturnedPath{nodes_of(walk.cells), walk.leaps, walk.stands_still, walk.cut_line},
                  {request, ends_of(walk, request), progress}, reading, remarks);
  });
  refuse_stray_ends(request, report);
  if (leaves_out_lists(request))
    report.remarks.push_back(report.text_of(cause::kReadFromLine(request.answer->line)));
  return report;
}

/// A reading that assumes nothing, for evidence that is not of a grid.
Reading as_given(Evidence evidence, const Problem& asked, const CheckOptions& options) {
  return {{.grid = nullptr,
           .evidence = std::make_shared<Evidence>(std::move(evidence)),
           .settings = asked.settings(),
           .options = options}};
}

/// Checks under this reading. If a rival reading fits the evidence almost as well and gives the opposite
/// verdict, the report is unsure and asks the user which one is meant.
Report checked_or_asked(const Reading& reading, Progress& progress) {
  Report report = report_on(reading, progress);
  const std::optional<Dilemma> question = reading.asked ? find_dilemma(report, progress) : std::nullopt;
  if (!question) return report;
  std::vector<Report> answers;
  for (const Reading& answer : question->answers) answers.push_back(report_on(answer, progress));
  if (answers[0].faulty() == answers[1].faulty()) return report;
  if (!answers[0].faulty()) std::swap(answers[0], answers[1]);
  Report unsure = answers[0];
  unsure.reading.assumed.clear();
  unsure.reading.rests_on.clear();
  unsure.reading.doubts.clear();
  unsure.findings.clear();
  unsure.skipped.clear();
  unsure.remarks.clear();
  unsure.question = question->why;
  unsure.answers = std::move(answers);
  return unsure;
}

/// Whether a log was followed to its end, where it has either a legal path or none.
bool has_result(const Report& of_log) {
  return !of_log.run->cut_short() && (of_log.evaluation->cost || !of_log.run->found());
}

/// Makes the request that checks the path which a program printed after its log. That path obeys the same
/// rules of movement as the log. Other statements print it, though, so it may number its cells in another
/// way.
Request request_for_path(const Report& of_log) {
  const Request& logged = of_log.reading.request;
  const Problem& problem = of_log.run->problem();
  if (is_watched(logged)) return logged.for_path(logged.answer);
  if (logged.graph) {
    Request on_graph = logged.for_path(logged.answer);
    on_graph.nodes = problem.node_ends();
    return on_graph;
  }
  Request request{logged.grid,
                  logged.evidence,
                  logged.settings,
                  logged.coordinates,
                  {.ends_left_out = logged.options.ends_left_out, .strict = logged.options.strict},
                  {problem.endpoints().start, problem.endpoints().goal}};
  for (const Convention rule : {Convention::Grid, Convention::Wrap}) set_stated(rule, request.options);
  for (const Convention rule : {Convention::Diagonals, Convention::Costs}) {
    if (logged.states(rule) || has_result(of_log)) set_stated(rule, request.options);
  }
  request.unit = of_log.unit;
  return request.for_path(logged.answer);
}

/// Checks the path that follows a log in which no fault was found. A right search may still follow its
/// parents wrongly when it builds the path, and a log may not show the result at all.
Report with_path_after_log(Report of_log, Progress& progress) {
  const Request& logged = of_log.reading.request;
  const Problem& problem = of_log.run->problem();
  // If one move leads from the start to the goal, a program that prints its path without them prints `[]`.
  // That empty list does not mean "no path".
  if (has_result(of_log) && logged.answer->says_none() && logged.answer->form == PrintedPath::Form::Pairs &&
      (logged.graph
           ? of_log.run->path().size() == 2 && logged.options.ends_left_out
           : problem.start() == problem.goal() || problem.space().has_edge(problem.start(), problem.goal())))
    return of_log;
  const Request asked = request_for_path(of_log);
  Report of_path = checked_or_asked(find_reading(asked, progress), progress);
  if (of_path.verdict() == Ruling::Unsure) {
    // A program that we ran gets the benefit of the doubt, and a user is asked about diagonals. No flag could
    // state a numbering for the path alone, so the path is faulty only if it is so under the log's numbering.
    const bool was_run = logged.evidence->is_output;
    const Coordinates if_faulty = of_path.answers[0].reading.request.coordinates;
    if (!was_run && if_faulty == of_path.answers[1].reading.request.coordinates) return of_path;
    of_path = Report(of_path.answers[!was_run && if_faulty == logged.coordinates ? 0 : 1]);
  }
  if (!is_followed(*logged.log(), logged.settings)) {
    of_path.remarks.insert(of_path.remarks.begin(),
                           of_log.text_of(cause::kOnlyPathAfterLog(*of_log.run->cut_short())));
    return of_path;
  }
  if (!of_path.faulty()) {
    if (has_partial_map(logged)) return of_log;
    // A check counts as skipped only if neither the log nor the path allowed it.
    std::erase_if(of_log.skipped, [&](const auto& skipped) {
      return std::ranges::count(of_path.skipped, skipped.first, &std::pair<Code, Fact>::first) == 0;
    });
    return of_log;
  }
  set_reading(of_path, of_log.reading);
  of_path.skipped.clear();
  of_path.remarks.insert(of_path.remarks.begin(),
                         plain_text(is_watched(logged) ? cause::kPathReturned : cause::kPathAfterLog));
  return of_path;
}

/// Rejects a log that has no pop, which only a depth-first search can do without. For a file that is an
/// error. For a program that we ran, the result is a reading in which the program has failed.
Reading without_log(Reading reading) {
  const Evidence& evidence = *reading.request.evidence;
  const std::string why = plain_text(cause::kNoPop(evidence.name), reading.request.names());
  if (!evidence.is_output) throw Error("{}", why);
  reading.request.evidence = std::make_shared<Evidence>(
      Evidence{.name = evidence.name,
               .failure = evidence.failure.value_or(Failure{Failure::Kind::Unreadable, why}),
               .program = evidence.program});
  reading.request.answer = std::make_shared<PrintedPath>();
  return reading;
}

}  // namespace

Report check(const Request& request, Progress& progress) {
  return check(Reading{with_answer(request, progress)}, progress);
}

Report check(const Reading& reading, Progress& progress) {
  const Log* const log = reading.request.log();
  if (log != nullptr && lacks_pops(*log) && reading.request.settings.ordering() != Ordering::Depth)
    return report_on(without_log(reading), progress);
  Report report = checked_or_asked(reading, progress);
  if (log != nullptr && reading.request.answer && report.verdict() == Ruling::Ok)
    report = with_path_after_log(std::move(report), progress);
  if (report.is_log && report.answers.empty()) report.question = question_of_algorithm(report);
  add_source_lines(report);
  return report;
}

Report check(const Problem& asked, const Log& log, const CheckOptions& options, Progress& progress) {
  const Reading reading = as_given({.name = "the log", .log = log}, asked, options);
  if (log.events.empty() || (lacks_pops(log) && asked.order().by != Ordering::Depth))
    throw FactError(cause::kNoPop(reading.request.evidence->name), asked.space());
  for (const LogEvent& event : log.events) {
    if (!asked.space().contains(event.node) || !asked.space().contains(event.parent().value_or(event.node)))
      throw Error("the log, line {}: there is no such node", event.line);
  }
  return judged_by_nodes(log, asked, reading, {}, progress);
}

Report check(const Problem& asked, const Route& path, const CheckOptions& options, Progress& progress) {
  const Reading reading = as_given({.name = "the path"}, asked, options);
  for (std::size_t i = 0; i < path.size(); ++i) {
    if (!asked.space().contains(path[i])) throw Error("the path, item {}: there is no such node", i + 1);
  }
  return judged_by_nodes(PrintedPath{.form = PrintedPath::Form::Nodes, .nodes = path}, asked, reading, {},
                         progress);
}

}  // namespace starstep
