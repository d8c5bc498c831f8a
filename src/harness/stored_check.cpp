#include "harness/stored_check.hpp"

#include <utility>

#include "check/reading/answer.hpp"
#include "check/reading/conventions.hpp"
#include "io/logs/excerpt.hpp"
#include "search/setting_table.hpp"

namespace starstep {
namespace {

/// Where it took the program's other answers to tell which print is its path, only that print is kept.
SavedCheck as_printed(const EvidenceFile& file, const Request& judged) {
  SavedCheck saved = file.saved(judged.log() != nullptr);
  // The source that was found beside a log is saved with it.
  if (!saved.program && judged.log() != nullptr && judged.evidence->program)
    saved.program = *judged.evidence->program;
  if (file.expected != Expected::Output || saved.failure || (!judged.answer && judged.log() == nullptr))
    return saved;
  Request alone = judged;
  alone.evidence = std::make_shared<Evidence>(file.read(unwatched()));
  alone.answer.reset();
  alone = with_answer(alone);
  const auto items_of = [](const Request& request) {
    return request.answer ? std::optional(std::pair(request.answer->cells, request.answer->nodes))
                          : std::nullopt;
  };
  if (alone.evidence->failure || items_of(alone) != items_of(judged))
    saved.text = excerpt_of(alone.log(), judged.answer.get(), judged.graph.get());
  return saved;
}

/// Also takes what was assumed out of the setup.
AskedCheck asked_before_assuming(SavedCheck saved, const Document& map, Setup& setup) {
  AskedCheck asked{.terms = saved.terms};
  for (const Assumption& assumption : saved.assumed) {
    if (assumption.flag == "start") {
      setup.start.reset();
      setup.nodes.start.reset();
    } else if (assumption.flag == "goal") {
      setup.goal.reset();
      setup.nodes.goals.clear();
    }
    const std::optional<Convention> named = convention_named(assumption.flag);
    if (!named || is_stated(*named, setup.checking)) continue;
    if (assumption.is_known) asked.known.emplace(*named, value_of(*named, setup));
    set_value(*named, setup, assumption.usual);
  }
  // The choices are not of a map that has been changed in its file.
  const auto is_shown = [&](const WallChoice& choice) { return *choice.grid == map.grid; };
  if (std::ranges::none_of(asked.terms.wall_choices, is_shown)) asked.terms.wall_choices.clear();
  asked.file = evidence_file_of(std::move(saved)).on(map.graph);
  return asked;
}

/// Only what the verdict depends on. The notes and the summary quote the source.
std::optional<ProgramFacts> without_source(const ProgramFacts& program) {
  ProgramFacts kept{.space = program.space,
                    .is_map_partial = program.is_map_partial,
                    .cost = program.cost,
                    .gives_only_cost = program.gives_only_cost};
  if (!program.summary.empty()) kept.summary = "Watched a program whose source is left out of this link.";
  return kept == ProgramFacts() ? std::nullopt : std::optional(kept);
}

}  // namespace

AskedCheck AskedCheck::about(EvidenceFile other) const {
  AskedCheck asked{std::move(other), terms};
  asked.terms.is_stale = false;
  return asked;
}

Request AskedCheck::request_on(const Document& document, Progress& progress) const {
  auto evidence = std::make_shared<Evidence>(file.on(document.graph).read(progress));
  return document.graph
             ? request_on(document.graph, document.setup, std::move(evidence))
             : request_on(std::make_shared<Grid>(document.grid), document.setup, std::move(evidence));
}

Request AskedCheck::request_on(std::shared_ptr<const Graph> graph, const Setup& setup,
                               std::shared_ptr<const Evidence> evidence) const {
  Request request = request_for(std::move(graph), setup, std::move(evidence));
  request.known = known;
  return request;
}

Request AskedCheck::request_on(std::shared_ptr<const Grid> grid, const Setup& setup,
                               std::shared_ptr<const Evidence> evidence) const {
  Request request = request_for(std::move(grid), setup, std::move(evidence));
  request.typed = terms.typed;
  request.known = known;
  request.offer_walls(terms.wall_choices, terms.is_wall_in_doubt);
  return request;
}

void put_check(Document& read, const Setup& own, const AskedCheck& asked, const Request& judged) {
  SavedCheck& saved = read.check.emplace(as_printed(asked.file, judged));
  saved.terms = asked.terms;
  read.setup.checking.stated = own.checking.stated;
  for (const Convention convention : all_conventions()) {
    if (convention == Convention::Wall || is_stated(convention, own.checking) ||
        (read.graph && convention != Convention::EndsLeftOut))
      continue;
    const bool is_known = asked.known.contains(convention);
    if (is_known) set_value(convention, read.setup, asked.known.at(convention));
    if (const std::string usual = value_of(convention, own);
        is_known || usual != value_of(convention, read.setup))
      saved.assumed.push_back({std::string(name_of(convention)), usual, is_known});
  }
  if ((read.setup.start && !own.start) || (read.setup.nodes.start && !own.nodes.start))
    saved.assumed.push_back({"start"});
  if ((read.setup.goal && !own.goal) || (!read.setup.nodes.goals.empty() && own.nodes.goals.empty()))
    saved.assumed.push_back({"goal"});
}

Document document_as_read(const Reading& reading, const Setup& own, const AskedCheck& asked) {
  const Request& request = reading.request;
  Document read{.grid = request.graph ? Grid() : *request.grid, .setup = own, .graph = request.graph};
  reading.apply_to(read.setup);
  read.setup.start = request.ends().start;
  read.setup.goal = request.ends().goal;
  put_check(read, own, asked, request);
  return read;
}

std::optional<AskedCheck> take_check(Document& document) {
  std::optional<SavedCheck> saved = std::exchange(document.check, std::nullopt);
  if (!saved) return std::nullopt;
  return asked_before_assuming(std::move(*saved), document, document.setup);
}

void keep_stated(const Setup& stated, Setup& setup, bool is_on_graph) {
  Notes notes;
  for (const Setting& setting : all_settings()) {
    if (stated.checking.states(setting.name) && setting.is_for(is_on_graph))
      setting.set(setup.settings(), setting.get(stated.settings()), notes);
  }
  for (const Convention convention : all_conventions()) {
    if (is_stated(convention, stated.checking) && !is_on_graph)
      set_value(convention, setup, value_of(convention, stated));
  }
  setup.checking = stated.checking;
}

void drop_unread_output(Document& document, Progress& progress) {
  if (!document.check || document.check->kind == SavedCheck::Kind::NoPath) return;
  SavedCheck& check = *document.check;
  Setup own = document.setup;
  const AskedCheck asked = asked_before_assuming(check, document, own);
  // The request ends with this call, so it can borrow the map.
  const std::shared_ptr<const Grid> borrowed(std::shared_ptr<void>(), &document.grid);
  const auto evidence = std::make_shared<Evidence>(asked.file.read(progress));
  const Request request = with_answer(document.graph ? asked.request_on(document.graph, own, evidence)
                                                     : asked.request_on(borrowed, own, evidence),
                                      progress);
  check.failure = request.evidence->failure;
  if (check.failure) {
    check.failure->errors.clear();
    // That sentence may quote what it printed.
    if (check.failure->kind == Failure::Kind::Unreadable) check.failure->how = "it is left out of this link";
  }
  if (check.program) check.program = without_source(*check.program);
  check.text =
      excerpt_of(request.log(), check.failure ? nullptr : request.answer.get(), document.graph.get());
}

}  // namespace starstep
