#include "workspace/checking.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "check/reading/answer.hpp"
#include "io/logs/excerpt.hpp"
#include "workspace/workspace.hpp"

namespace starstep {
namespace {

/// An assumption counts too: a wall that was painted beside the path must not pass for cut corners.
std::set<std::string> objections_of(const Report& report) {
  std::set<std::string> objections;
  for (const Finding& finding : report.findings) {
    // A graph's nodes may be numbered anew by an edit, but they keep their names.
    const std::string node = finding.node ? report.run->problem().space().name(*finding.node) : "";
    if (finding.is_fault)
      objections.insert(fmt::format("{} {} {}", name_of(finding.code), node, finding.count));
  }
  if (report.verdict() == Ruling::Unsure) objections.emplace(name_of(report.verdict()));
  for (const Convention convention : report.reading.assumed)
    objections.insert(
        fmt::format("{} {}", name_of(convention), value_of(convention, report.reading.request)));
  return objections;
}

void show_walls(Workspace& work, std::string_view name) {
  if (!work.walls.show(name, work.editor)) return;
  work.file.imported = true;
  work.file.grid_version = work.editor.grid_version();
}

}  // namespace

MapQuestion question_of(const Workspace& work) {
  const Setup shown = work.setup();
  const Setup& own = work.editor.setup();
  return {work.editor.shared_grid(),
          {shown.start, shown.goal},
          work.editor.graph(),
          own.nodes,
          work.is_on_graph() ? own.settings().heuristic : Heuristic::Auto};
}

ProgramAnswer answer_to(const MapQuestion& question, const UserProgram& program, const PrintHabits& habits,
                        const Coordinates& shown, Progress& progress) {
  if (!question.graph) {
    const Endpoints ends = checked_endpoints(*question.grid, question.ends, shown);
    const Answer answer = answer_of(program, {*question.grid, ends}, progress);
    return {answer.file, std::make_shared<Evidence>(habits.as_meant(answer.file.read(progress), ends)),
            answer.errors};
  }
  Settings settings;
  settings.heuristic = question.heuristic;
  const GraphPuzzle puzzle = puzzle_to_tell(question.graph, settings, question.nodes, progress);
  const TestMap map(puzzle);
  const Answer answer = answer_of(program, map, progress);
  const Request read = with_answer(request_for(map.document(), std::make_shared<Evidence>(habits.as_meant(
                                                                   answer.file.read(progress), map.nodes))),
                                   progress);
  // What was read is written anew with the graph's own names, which is how a document can keep it.
  const Graph named(puzzle.parts);
  const std::optional<Failure>& failure = read.evidence->failure;
  const EvidenceFile file{
      std::make_shared<Input>(Input{answer.file.input->name,
                                    excerpt_of(read.log(), failure ? nullptr : read.answer.get(), &named)}),
      Expected::Output, failure, question.graph};
  return {file, std::make_shared<Evidence>(file.read(progress)), answer.errors};
}

Checking::Checking(AskedCheck question, Evidence evidence, bool is_unsaved)
    : source_{std::move(question.file), std::make_shared<Evidence>(std::move(evidence))},
      known_(std::move(question.known)),
      path_(source_.file.input ? source_.file.input->path : ""),
      stamp_(file_info(path_)),
      is_unsaved_(is_unsaved),
      saved_as_stale_(question.terms.is_stale ? source_.evidence : nullptr) {}

AskedCheck Checking::asked(const Workspace& work) const {
  AskedCheck question{file(), {.is_stale = is_evidence_stale()}, known_};
  if (program_ || work.is_on_graph()) return question;
  CheckTerms& terms = question.terms;
  terms.typed = work.unmarked_written_ends();
  if (!is_stated(Convention::Wall, work.editor.setup().checking))
    terms.wall_choices = work.walls.choices(work.editor);
  terms.is_wall_in_doubt = !terms.wall_choices.empty() && work.walls.in_doubt();
  return question;
}

Request Checking::request(const Workspace& work) const {
  if (work.is_on_graph()) return asked(work).request_on(work.editor.graph(), work.editor.setup(), evidence());
  Request judged = asked(work).request_on(work.editor.shared_grid(), work.editor.setup(), evidence());
  // A program that is followed was asked for the ends on screen, and so was one that answers a scenario's
  // query.
  if (program_ || !work.scenario.empty()) {
    const Setup shown = work.setup();
    if (!judged.typed.start) judged.marked.start = shown.start;
    if (!judged.typed.goal) judged.marked.goal = shown.goal;
  }
  // A stated wall is not saved as a choice, but the window goes on offering the others.
  if (!program_ && judged.states(Convention::Wall)) {
    judged.wall_choices = work.walls.choices(work.editor);
    if (!judged.wall_choices.empty())
      std::tie(judged.walls, judged.grid) = std::tie(work.walls.shown().walls, work.walls.shown().grid);
  }
  return judged;
}

void Checking::after_runs(Workspace& work) {
  const LiveRun& own = work.live(0);
  if (!own.preparing()) lacks_ends_ = own.lacks_ends();
  awaits_report_ = awaits_report_ && own.preparing();
  takes_any_ends_ = takes_any_ends_ || lacks_ends_;
  if (own.report() == nullptr || !own.finished() || std::exchange(judged_run_, own.serial()) == own.serial())
    return;
  note(*own.request(), *own.report());
  if (!own.run()->problem().is_on_grid()) return;
  work.guessed = {own.run()->problem().endpoints().start, own.run()->problem().endpoints().goal};
  show_walls(work, own.report()->reading.request.walls);
}

void Checking::note(const Request& asked, const Report& report) {
  // On a graph that was edited, a report has a copy of the evidence, with its nodes numbered anew.
  const Request& now = asked.graph ? asked : report.reading.request;
  if (now.evidence != evidence()) return;
  latest_ = {now, objections_of(report)};
  const auto is_map_of = [&](const Request& then) {
    if (now.graph || then.graph)
      return now.graph && then.graph && (takes_any_ends_ || then.nodes == now.nodes) &&
             then.graph->parts() == now.graph->parts();
    // A reading may choose other walls, and that is no edit.
    const bool is_choice = !now.wall_choices.empty() && now.wall_choices == then.wall_choices;
    return (takes_any_ends_ || then.marked == now.marked) && (is_choice || *then.grid == *now.grid);
  };
  if (!unedited_ || unedited_->request.evidence != now.evidence || is_map_of(unedited_->request)) {
    unedited_ = latest_;
    is_stale_ = false;
    return;
  }
  is_stale_ = !std::ranges::includes(unedited_->objections, latest_->objections);
  // An edit that clears a fault also ends the staleness that a document brought.
  if (!is_stale_ && report.verdict() == Ruling::Ok && latest_->objections != unedited_->objections)
    accept_map();
}

void Checking::accept_map() {
  unedited_ = latest_;
  is_stale_ = false;
  saved_as_stale_.reset();
  if (is_outdated_) is_outdated_ = false;
}

void Checking::set_outdated(bool is_outdated) {
  awaits_report_ = awaits_report_ || is_outdated != this->is_outdated();
  is_outdated_ = is_outdated;
}

void Checking::replace_evidence(AskedCheck asked, Evidence evidence, bool is_unsaved) {
  source_ = {std::move(asked.file), std::make_shared<Evidence>(std::move(evidence))};
  known_ = std::move(asked.known);
  is_unsaved_ = is_unsaved_ || is_unsaved;
  awaits_report_ = true;
}

void Checking::add_source(SourceFile source) {
  ProgramFacts facts = evidence()->program ? *evidence()->program : ProgramFacts();
  facts.files.push_back(std::move(source));
  Evidence with_source = *evidence();
  source_.file.program = with_source.program = std::make_shared<ProgramFacts>(std::move(facts));
  if (saved_as_stale_ != evidence()) saved_as_stale_.reset();
  source_.evidence = std::make_shared<Evidence>(std::move(with_source));
  if (saved_as_stale_ || is_stale_) saved_as_stale_ = evidence();
}

void Checking::ask_program(const Workspace& work) {
  if (!program_) return;
  const MapQuestion question = question_of(work);
  if (std::exchange(program_->asked, question) == question) return;
  reading_.request([question, program = program_->program, habits = program_->habits,
                    shown = work.setup().coordinates](Progress& progress) {
    return answer_to(question, program, habits, shown, progress);
  });
}

void Checking::before_runs(Workspace& work) {
  ask_program(work);
  if (file_has_changed()) {
    stamp_ = file_info(path_);
    reading_.request(
        [path = path_, expected = file().expected, graph = work.editor.graph()](Progress& progress) {
          const EvidenceFile again{load_input(path), expected, std::nullopt, graph};
          return ProgramAnswer{again, std::make_shared<Evidence>(again.read(progress))};
        });
  }
  auto result = reading_.poll({});
  if (!result) return;
  error_ = std::move(result->error);
  if (result->value) source_ = std::move(*result->value);
  if (program_) program_->errors = result->value ? source_.errors : "";
}

Checking& start_checking(Workspace& work, AskedCheck asked, Evidence evidence, bool is_unsaved) {
  const std::vector<WallChoice>& choices = asked.terms.wall_choices;
  const auto shown =
      std::ranges::find_if(choices, [&](const WallChoice& one) { return *one.grid == work.editor.grid(); });
  if (shown != choices.end()) work.walls = {choices, asked.terms.is_wall_in_doubt, shown->walls, work.editor};
  work.written_ends = asked.terms.typed.or_else(work.written_ends);
  work.enter(std::make_unique<Checking>(std::move(asked), std::move(evidence), is_unsaved));
  return *work.in<Checking>();
}

bool check_lacks_ends(const Workspace& work) {
  return work.is<Checking>() && work.in<Checking>()->lacks_ends();
}

void state_convention(Workspace& work, Convention convention, const std::optional<std::string>& value) {
  if (value) show_walls(work, convention == Convention::Wall ? *value : "");
  work.change_runs([&](Setup& setup) {
    set_value(convention, setup, value.value_or(default_of(convention)));
    set_stated(convention, setup.checking, value.has_value());
  });
}

void state_reading(Workspace& work, const Reading& reading) {
  show_walls(work, reading.request.walls);
  work.change_runs([&](Setup& setup) {
    for (const Convention convention : reading.stated) {
      set_value(convention, setup, value_of(convention, reading.request));
      set_stated(convention, setup.checking);
    }
  });
}

}  // namespace starstep
