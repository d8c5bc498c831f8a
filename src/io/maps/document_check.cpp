// A document's check: what a program printed, what its user stated about it, and what was only assumed.
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "io/maps/document_parts.hpp"
#include "search/setting_table.hpp"

namespace starstep {
namespace {

constexpr auto kCheckKinds = enum_table<SavedCheck::Kind, Choice>({
    {SavedCheck::Kind::Cells, "path"},
    {SavedCheck::Kind::Events, "log"},
    {SavedCheck::Kind::NoPath, "no-path"},
    {SavedCheck::Kind::Output, "output"},
});

constexpr auto kFailureKinds = enum_table<Failure::Kind, Choice>({
    {Failure::Kind::Crashed, "crashed"},
    {Failure::Kind::TimedOut, "timed-out"},
    {Failure::Kind::Unreadable, "unreadable"},
    {Failure::Kind::LeftState, "state-left-behind"},
});

/// The flags that count as stated in a document of version 2, which did not record them. That is all flags,
/// except the heuristic auto, which is starstep's own choice and says nothing about the program.
std::set<std::string, std::less<>> every_flag(const Settings& settings) {
  std::set<std::string, std::less<>> flags{"wall", "ends-left-out"};
  for (const Setting& setting : all_settings()) {
    if (setting.is_for(false)) flags.emplace(setting.name);
  }
  for (const CoordinateFlag& flag : coordinate_flags()) flags.emplace(flag.name);
  if (settings.heuristic == Heuristic::Auto) flags.erase("heuristic");
  return flags;
}

Assumption read_assumption(const Field& item, Notes& notes) {
  note_unknown_members(item, {"flag", "default", "known"}, notes);
  Assumption assumption{item["flag"].text()};
  if (assumption.flag == "start" || assumption.flag == "goal") return assumption;
  assumption.usual = item["default"].text_or_number();
  if (const auto known = item.find("known")) assumption.is_known = known->truth();
  // Set the value on a scratch copy now, while an error can still name its place in the file.
  Setup trial;
  if (const CoordinateFlag* const flag = find_coordinate_flag(assumption.flag)) {
    item["default"].checked([&] { flag->set(trial.coordinates, assumption.usual); });
  } else if (const Setting* const setting = find_setting(assumption.flag)) {
    item["default"].checked([&] { setting->set(trial.settings(), assumption.usual, notes); });
  } else if (assumption.flag != "ends-left-out") {
    item["flag"].refuse("expected start, goal or the flag of a convention, such as coords");
  }
  return assumption;
}

Json assumption_json(const Assumption& assumption) {
  Json json{{"flag", assumption.flag}};
  if (!assumption.usual.empty()) json["default"] = assumption.usual;
  if (assumption.is_known) json["known"] = true;
  return json;
}

CheckTerms read_terms(const SourceText& source, const Field& root, Notes& notes) {
  const Field object = root["check"];
  CheckTerms terms;
  if (const auto field = object.find("start")) terms.typed.start = field->cell();
  if (const auto field = object.find("goal")) terms.typed.goal = field->cell();
  if (const auto field = object.find("wall-in-doubt")) terms.is_wall_in_doubt = field->truth();
  if (const auto field = object.find("stale")) terms.is_stale = field->truth();
  for (const Field& item : root.items("wall-choices")) {
    note_unknown_members(item, {"wall", "weights", "map"}, notes);
    terms.wall_choices.push_back(
        {item["wall"].text_or_number(), std::make_shared<Grid>(read_map(source, item, notes))});
    const Grid& first = *terms.wall_choices.front().grid;
    const Grid& last = *terms.wall_choices.back().grid;
    if (last.width() != first.width() || last.height() != first.height())
      item["map"].refuse("this map has another size than the first");
  }
  return terms;
}

void add_terms(Json& json, const CheckTerms& terms, Progress& progress) {
  if (terms.typed.start) json["check"]["start"] = *terms.typed.start;
  if (terms.typed.goal) json["check"]["goal"] = *terms.typed.goal;
  if (terms.is_wall_in_doubt) json["check"]["wall-in-doubt"] = true;
  if (terms.is_stale) json["check"]["stale"] = true;
  for (const WallChoice& choice : terms.wall_choices) {
    Json item{{"wall", choice.walls}};
    add_map(item, *choice.grid, progress);
    json["wall-choices"].push_back(std::move(item));
  }
}

}  // namespace

void read_check(const SourceText& source, const Field& root, Document& document, Notes& notes) {
  const Field object = root["check"];
  note_unknown_members(object,
                       {"kind", "name", "ends-left-out", "strict", "max-expansions", "failure", "stated",
                        "assumed", "start", "goal", "wall-in-doubt", "stale"},
                       notes);
  SavedCheck& check =
      document.check.emplace(SavedCheck{object["kind"].choice<SavedCheck::Kind>(kCheckKinds)});
  CheckOptions& options = document.setup.checking;
  if (root["version"].whole() < 3) options.stated = every_flag(document.setup.settings());
  for (const Field& flag : object.items("stated")) options.stated.insert(flag.text());
  for (const Field& item : object.items("assumed")) check.assumed.push_back(read_assumption(item, notes));
  check.terms = read_terms(source, root, notes);
  if (const auto field = object.find("name")) check.name = field->text();
  if (const auto field = object.find("ends-left-out")) options.ends_left_out = field->truth();
  if (const auto field = object.find("strict")) options.strict = field->truth();
  if (const auto field = object.find("max-expansions")) {
    options.max_expansions = field->number();
    if (options.max_expansions <= 0) field->refuse("expected a number above 0");
  }
  if (const auto field = object.find("failure")) {
    check.failure = {(*field)["kind"].choice<Failure::Kind>(kFailureKinds), (*field)["how"].text(),
                     (*field)["stderr"].text()};
  }
  if (check.kind == SavedCheck::Kind::NoPath) return;
  if (root.find("program")) check.program = read_program(root, notes);
  check.text = read_lines(root["printed"]);
}

void add_check(Json& json, const SavedCheck& check, const CheckOptions& options, Progress& progress) {
  json["check"] = {{"kind", row_of(kCheckKinds, check.kind).name},
                   {"name", check.name},
                   {"ends-left-out", options.ends_left_out},
                   {"strict", options.strict},
                   {"stated", options.stated},
                   {"assumed", Json::array()}};
  for (const Assumption& assumption : check.assumed)
    json["check"]["assumed"].push_back(assumption_json(assumption));
  if (options.max_expansions) json["check"]["max-expansions"] = json_number(*options.max_expansions);
  if (const std::optional<Failure>& failure = check.failure) {
    json["check"]["failure"] = {{"kind", row_of(kFailureKinds, failure->kind).name},
                                {"how", failure->how},
                                {"stderr", failure->errors}};
  }
  add_terms(json, check.terms, progress);
  if (check.kind == SavedCheck::Kind::NoPath) return;
  if (check.program) add_program(json, *check.program);
  json["printed"] = lines_json(check.text);
}

void state_walls(const SourceText& source, const std::vector<std::string>& walls, Interpretation& read) {
  const std::vector<WallChoice> choices = std::exchange(read.document.check->terms.wall_choices, {});
  if (choices.empty()) return;
  const auto named = std::ranges::find(choices, fmt::to_string(fmt::join(walls, ",")), &WallChoice::walls);
  if (named == choices.end()) {
    std::vector<std::string> names;
    names.reserve(choices.size());
    for (const WallChoice& choice : choices) names.push_back(choice.walls);
    throw Error("{}: --wall takes {} for this document", source.name(), listed(names, "or"));
  }
  read.document.grid = *named->grid;
  read.document.check->terms.is_wall_in_doubt = false;
  read.values = {{named->walls, true}};
}

}  // namespace starstep
