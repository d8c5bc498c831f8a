#include "harness/scoreboard.hpp"

#include <utility>

#include "words/testing.hpp"

namespace starstep {
namespace {

/// With fewer moves than this in all of a program's paths, a direction may be missing by chance.
constexpr std::uint64_t kEnoughMoves = 200;

constexpr Step kStepsThatShowALine = 6;

bool is_exchange(Code code) { return code == Code::AxesSwapped || code == Code::WallsInverted; }

bool stops_beside_goal(const Attempt& attempt) {
  const Route& path = attempt.report.run->path();
  const Problem& problem = attempt.report.run->problem();
  if (!problem.is_on_grid())
    return !path.empty() && path.front() == problem.start() &&
           problem.space().has_edge(path.back(), problem.goal());
  const Geometry& geometry = problem.grid_space().geometry();
  return !path.empty() && path.front() == problem.start() &&
         geometry.distance(cell_of(path.back()), problem.endpoints().goal) == 1;
}

/// Names each direction with its offset in the program's own numbering, as in "SE (1, 1)".
std::vector<std::string> names_of(Directions directions, const Request& request) {
  const Geometry geometry = request.geometry();
  std::vector<std::string> names;
  for (const Direction direction : geometry.directions()) {
    if (!directions[direction]) continue;
    Cell offset = square::kOffsets[direction];
    if (request.coordinates.y_up) offset.y = -offset.y;
    if (request.coordinates.row_first) offset = transposed(offset);
    names.push_back(geometry.is_hex()
                        ? std::string(geometry.name(direction))
                        : fmt::format("{} ({}, {})", geometry.name(direction), offset.x, offset.y));
  }
  return names;
}

}  // namespace

Fact AdviceKind::in_words() const { return cause::kAdviceKind(maps, name_of(code), message); }

void Scoreboard::add(Attempt attempt, int index, MapGroup kind, bool is_example) {
  const Report& report = attempt.report;
  const bool is_large = kind == MapGroup::Large;
  const Situation situation = is_large ? Situation::LargeMap : attempt.situation();
  // A search of a few steps shows too little to tell the line behind its fault.
  const bool is_scant = attempt.answer.is_watched && report.faulty() &&
                        (attempt.lacks_log() || report.run->record().steps() < kStepsThatShowALine);
  const Rank rank{situation != Situation::Ordinary || !is_example || is_scant, attempt.complexity(), index};
  ++maps_[situation];
  seconds_ += attempt.answer.seconds;
  if (!attempt.answer.timed_out() && !is_large)
    slowest_answer_ = std::max(slowest_answer_, attempt.answer.seconds);
  if (report.is_log && !attempt.answer.file.failure)
    expansions_ = expansions_.value_or(0) + report.run->record().steps();
  if (!report.is_smoothed && attempt.is_on_grid()) {
    taken_ |= attempt.directions_taken();
    geometry_ = report.run->problem().grid_space().geometry();
    moves_ += report.run->path().size();
  }
  if (situation != Situation::Ordinary && kind > MapGroup::Large)
    kind = situation == Situation::NoPath ? MapGroup::NoPath : MapGroup::StartIsGoal;
  GroupScore& score = scores_.try_emplace(kind, GroupScore{kind}).first->second;
  ++score.maps;
  score.passed += report.faulty() ? 0 : 1;
  if (!report.faulty()) return add_pass(attempt, rank);

  Group& group = failures_[{attempt.fault(), situation, attempt.directions_needed().to_ulong()}];
  ++group.maps;
  ++group.maps_by_kind[kind];
  group.short_of_goal += stops_beside_goal(attempt) ? 1 : 0;
  if (group.smallest && group.rank < rank) return;
  group.rank = rank;
  group.smallest = std::move(attempt);
}

void Scoreboard::add_unjudged(MapGroup kind) {
  ++scores_.try_emplace(kind, GroupScore{kind}).first->second.maps;
}

void Scoreboard::look_closer(const std::function<Attempt(const Attempt&)>& watch) {
  const auto add_maps = [](Group& to, const Group& from) {
    to.maps += from.maps;
    to.short_of_goal += from.short_of_goal;
    for (const auto& [kind, maps] : from.maps_by_kind) to.maps_by_kind[kind] += maps;
  };
  for (auto& [key, group] : std::exchange(failures_, {})) {
    if (Attempt closer = watch(*group.smallest); closer.report.faulty()) group.smallest = std::move(closer);
    Group& merged = failures_[{group.smallest->fault(), std::get<Situation>(key),
                               group.smallest->directions_needed().to_ulong()}];
    add_maps(merged, group);
    if (merged.smallest && merged.rank < group.rank) continue;
    merged.rank = group.rank;
    merged.smallest = std::move(group.smallest);
  }
  // The large map cannot be watched, and a search that pushes nothing cannot be followed. A wrong answer
  // there is taken for one more effect of the commonest fault that a log shows.
  const auto logged_maps = [](const auto& one) {
    return std::get<Situation>(one.first) == Situation::Ordinary && !one.second.smallest->lacks_log()
               ? one.second.maps
               : 0;
  };
  const auto cause = std::ranges::max_element(failures_, {}, logged_maps);
  if (cause == failures_.end() || logged_maps(*cause) == 0) return;
  std::erase_if(failures_, [&](const auto& one) {
    const Attempt& attempt = *one.second.smallest;
    const bool is_effect =
        attempt.lacks_log() && !attempt.answer.file.failure && attempt.situation() == Situation::Ordinary;
    if (is_effect) add_maps(cause->second, one.second);
    return is_effect;
  });
}

void Scoreboard::forgive() {
  for (const FaultKind& kind : faults()) {
    const Report& report = kind.smallest.report;
    AdviceKind& advice = advice_.try_emplace(kind.code, Rank(), AdviceKind{kind.code}).first->second.second;
    advice = {kind.code, advice.maps + kind.maps, report.text_of(report.findings.front().message)};
    if (const std::optional<SourceLine>& where = report.findings.front().where)
      advice.message += fmt::format(" ({}, line {})", where->file, where->line);
  }
  std::erase_if(failures_, [&](const auto& one) {
    if (std::get<Code>(one.first) == Code::TimedOut) return false;
    passed_ += one.second.maps;
    for (const auto& [kind, maps] : one.second.maps_by_kind) scores_.at(kind).passed += maps;
    return true;
  });
}

std::vector<GroupScore> Scoreboard::scores() const {
  std::vector<GroupScore> scores;
  for (const auto& [kind, score] : scores_) {
    std::map<Code, int> maps;
    for (const auto& [key, group] : failures_) {
      if (group.maps_by_kind.contains(kind)) maps[kind_of(*group.smallest)] += group.maps_by_kind.at(kind);
    }
    if (is_only_slow()) maps.erase(Code::TimedOut);
    std::vector<Code>& faults = scores.emplace_back(score).faults;
    for (const auto& [code, count] : maps) faults.push_back(code);
    std::ranges::stable_sort(faults, std::greater(), [&](Code code) { return maps.at(code); });
  }
  return scores;
}

void Scoreboard::add_pass(const Attempt& attempt, Rank rank) {
  const Report& report = attempt.report;
  ++passed_;
  paths_passed_ += report.run->path().size() > 1 ? 1 : 0;
  for (const StepCosts& costs : attempt.refuted_costs) {
    const auto known = std::ranges::find(refutations_, costs, &std::pair<StepCosts, int>::first);
    known != refutations_.end() ? void(++known->second) : void(refutations_.emplace_back(costs, 1));
  }
  for (const Finding& finding : report.findings) {
    // An unreachable goal is a fact about the map, and not advice on the program.
    if (finding.code == Code::Unreachable) continue;
    // Advice is shown without its map, so it is taken from the largest map, which has the most evidence.
    const Rank size{!std::get<bool>(rank), std::get<1>(rank), std::get<int>(rank)};
    auto& [best, advice] = advice_.try_emplace(finding.code, size, AdviceKind{finding.code}).first->second;
    ++advice.maps;
    if (size >= best) std::tie(best, advice.message) = std::pair(size, report.text_of(finding.message));
  }
  if (report.run->path().size() < 2) return;
  for (const auto& [code, why] : report.skipped) {
    auto& [maps, best, reason] = skipped_.try_emplace(code, 0, rank, why).first->second;
    ++maps;
    if (rank < best) std::tie(best, reason) = std::pair(rank, why);
  }
}

int Scoreboard::refutations_of(const StepCosts& costs) const {
  const auto known = std::ranges::find(refutations_, costs, &std::pair<StepCosts, int>::first);
  return known != refutations_.end() ? known->second : 0;
}

Directions Scoreboard::directions_never_taken(const Geometry& geometry) const {
  Directions missing;
  for (const Direction direction : geometry.directions())
    missing[direction] = geometry.allows(direction) && !taken_[direction];
  // A program that takes none of the four diagonals is four-way, and has no gap in its list of moves.
  return moves_ >= kEnoughMoves && missing.count() < 4 ? missing : Directions();
}

bool Scoreboard::lacks_a_direction() const { return directions_never_taken(geometry_).any(); }

int Scoreboard::maps_with(Code first_fault) const {
  int maps = 0;
  for (const auto& [key, group] : failures_) maps += std::get<Code>(key) == first_fault ? group.maps : 0;
  return maps;
}

Code Scoreboard::kind_of(const Attempt& attempt) const {
  if (!attempt.is_on_grid()) return attempt.fault();
  // If exchanging the axes or the walls explains fewer maps than another fault does, it does so by chance.
  if (is_exchange(attempt.fault())) {
    const auto other = std::ranges::find_if_not(attempt.report.findings, is_exchange, &Finding::code);
    if (other != attempt.report.findings.end() && maps_with(other->code) > maps_with(attempt.fault()))
      return other->code;
  }
  const Geometry& geometry = attempt.report.run->problem().grid_space().geometry();
  return (attempt.directions_needed() & directions_never_taken(geometry)).any() ? Code::NeighborSkipped
                                                                                : attempt.fault();
}

void Scoreboard::name_common_cause(Attempt& attempt) const {
  if (kind_of(attempt) == attempt.fault()) return;
  if (is_exchange(attempt.fault())) {
    std::erase_if(attempt.report.findings, [](const Finding& one) { return is_exchange(one.code); });
    return;
  }
  const Request& request = attempt.report.reading.request;
  const Directions needed = attempt.directions_needed() & directions_never_taken(request.geometry());
  Finding& finding = attempt.report.findings.front();
  finding.code = Code::NeighborSkipped;
  finding.message = cause::kNeedsMissingMove(names_of(needed, request));
}

bool Scoreboard::is_only_slow() const {
  bool is_slow = false;
  for (const auto& [key, group] : failures_) {
    if (std::get<Code>(key) != Code::TimedOut) continue;
    if (std::get<Situation>(key) != Situation::LargeMap || group.smallest->report.faults() > 1) return false;
    is_slow = true;
  }
  return is_slow;
}

Fact Scoreboard::pattern_of(const FaultKind& kind, const std::map<Situation, int>& maps,
                            int short_of_goal) const {
  const Request& request = kind.smallest.report.reading.request;
  if (const Directions missing = request.graph ? Directions() : directions_never_taken(request.geometry());
      missing.any() && kind.code == Code::NeighborSkipped)
    return cause::kNeverTakes(names_of(missing, request));
  if (kind.code == Code::WrongEndpoints && paths_passed_ == 0 && 2 * short_of_goal > kind.maps)
    return cause::kAlwaysShort;
  if (maps.size() > 1) return {};
  switch (kind.situation) {
    case Situation::NoPath:
      return cause::kOnlyWithoutPath(kind.maps, maps_.at(Situation::NoPath));
    case Situation::StartIsGoal:
      return cause::kOnlyAtGoal;
    case Situation::LargeMap:
      return passed_ > 0 && kind.code != Code::Suboptimal ? cause::kOnlyLarge : Cause();
    case Situation::Ordinary:
      break;
  }
  return {};
}

std::map<Code, Scoreboard::Merged> Scoreboard::merged_by_kind() const {
  std::map<Code, Merged> by_kind;
  for (const auto& [key, group] : failures_) {
    Merged& merged = by_kind[kind_of(*group.smallest)];
    merged.maps[std::get<Situation>(key)] += group.maps;
    merged.all += group.maps;
    merged.short_of_goal += group.short_of_goal;
    if (merged.best == nullptr || group.rank < merged.best->rank)
      std::tie(merged.best, merged.situation) = std::pair(&group, std::get<Situation>(key));
  }
  if (is_only_slow()) by_kind.erase(Code::TimedOut);
  return by_kind;
}

std::map<Code, const Attempt*> Scoreboard::examples() const {
  std::map<Code, const Attempt*> examples;
  for (const auto& [code, merged] : merged_by_kind()) examples[code] = &*merged.best->smallest;
  return examples;
}

std::vector<FaultKind> Scoreboard::faults() const {
  std::vector<FaultKind> kinds;
  for (const auto& [code, merged] : merged_by_kind()) {
    FaultKind& kind =
        kinds.emplace_back(FaultKind{code, merged.all, *merged.best->smallest, merged.situation});
    kind.first_size = kind.smallest.puzzle.size();
    kind.pattern = pattern_of(kind, merged.maps, merged.short_of_goal);
  }
  std::ranges::stable_sort(kinds, {}, [](const FaultKind& kind) {
    return std::pair(kind.situation != Situation::Ordinary, -kind.maps);
  });
  return kinds;
}

std::vector<AdviceKind> Scoreboard::advice() const {
  std::vector<AdviceKind> kinds;
  kinds.reserve(advice_.size());
  for (const auto& [code, ranked] : advice_) kinds.push_back(ranked.second);
  return kinds;
}

SkippedChecks Scoreboard::skipped() const {
  SkippedChecks checks;
  for (const auto& [code, counted] : skipped_) {
    if (std::get<int>(counted) == paths_passed_) checks.emplace_back(code, std::get<Fact>(counted));
  }
  return checks;
}

}  // namespace starstep
