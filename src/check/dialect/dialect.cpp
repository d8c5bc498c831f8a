#include "check/dialect/dialect.hpp"

#include <map>

#include "words/findings.hpp"

namespace starstep {
namespace {

Endpoints known_ends(const Request& request, std::optional<Cell> start, std::optional<Cell> goal) {
  if (start && goal) return {*start, *goal};
  const Cause lack = start ? cause::kGiveGoal : goal ? cause::kGiveStart : cause::kGiveEnds;
  throw EndsUnknown("{}", plain_text(cause::kEndsUnknown(request.evidence->name, lack), request.numbering()));
}

/// The goal that the log's search heads for, which may not be the one that was asked. It is the goal that the
/// log names, or else its last cell if h is 0 there alone. That cell does not count if it is so near the
/// asked goal that its h may just have been rounded to 0.
Node goal_of(const Log& log, const Units& units, const GroundTruth& truth) {
  if (is_watched(truth.request)) return truth.ends.goal;
  const std::optional<Node> last_node = last_with_no_h(log);
  // On other spaces, h comes from a table that may rightly have 0 at any node. So the last node is taken for
  // another goal only if the log gives it an h of 0 and the table gives it more.
  if (!truth.is_on_grid())
    return last_node && truth.problem.h(*last_node) > 0 && !truth.problem.is_goal(*last_node)
               ? *last_node
               : truth.ends.goal;
  const Cell asked = truth.endpoints().goal;
  const std::optional<Cell> last = cell_of(last_node);
  if (log.goal || !last) return log.goal.value_or(asked);
  const GridSpace& grid_space = truth.grid_space();
  const double least_h =
      units.of(grid_space.straight(grid_space.lightest())) * truth.geometry().distance(*last, asked);
  return least_h < 1.99 * log.h_digits.rounding(0) ? asked : *last;
}

/// Whether over a third of the moves in the log of a grid are leaps along a line.
bool mostly_leaps(const Log& log, const Geometry& geometry) {
  std::size_t moves = 0;
  std::size_t leaps = 0;
  std::optional<Cell> current;
  for (const LogEvent& event : log.events) {
    if (is_pop(event)) current = event.cell();
    const std::optional<Cell> parent = parent_of(event, current);
    if (parent && geometry.heading(*parent, event.cell()))
      ++(geometry.distance(*parent, event.cell()) > 1 ? leaps : moves);
  }
  return 2 * leaps > moves;
}

LogFields fields_of(const Log& log, const GroundTruth& truth) {
  const Space& space = truth.space();
  const Ordering by = truth.ordering();
  LogFields has;
  std::vector<bool> pushed(space.size());
  for (const LogEvent& event : log.events) {
    has.g = has.g || event.g();
    has.derived_h = has.derived_h || (!event.h() && event.f() && event.g() && by == Ordering::Sum);
    has.h = has.h || event.h() || has.derived_h || (event.f() && by == Ordering::H);
    has.parents = has.parents || event.parent();
    if (is_pop(event)) continue;
    has.pushes = true;
    has.pushed_g = has.pushed_g || event.g();
    has.order = has.order || event.f() || gives_priority(by, event.g().has_value(), event.h().has_value());
    const NodeIndex index = space.index(event.node);
    if (index == kNoIndex) continue;
    has.updates = has.updates || event.act == Act::Update || pushed[index];
    pushed[index] = true;
  }
  // A watched search that shows no update has made none.
  has.updates = has.updates || is_watched(truth.request);
  has.jumps = truth.settings().traits().scans || (truth.is_on_grid() && mostly_leaps(log, truth.geometry()));
  return has;
}

/// The most that h differs between two cells that share a side, within the log's first events.
double steepest_fall_of_h(const Log& log, const Geometry& geometry) {
  std::map<Cell, double> known;
  double steepest = 0;
  for (const LogEvent& event : first_events(log, 200)) {
    if (!event.h() || event.cell() == log.events.front().cell()) continue;
    known[event.cell()] = *event.h();
    for (const Direction side : geometry.sides()) {
      if (const auto other = known.find(geometry.neighbor(event.cell(), side)); other != known.end())
        steepest = std::max(steepest, std::abs(*event.h() - other->second));
    }
  }
  return steepest;
}

/// The factor by which the logged h must be multiplied in the priority. It is the stated weight, or 1 for a
/// program that prints h with the weight already in it. An event with g, h and f shows which. Without one, an
/// h that falls by about weight × the cost of a move already has the weight in it.
double weight_of_logged_h(const Log& log, const Dialect& dialect, const GroundTruth& truth) {
  if (truth.ordering() != Ordering::Sum || is_watched(truth.request)) return 1;
  const double weight = truth.settings().weight.value();
  if (weight == 1) return 1;
  const auto whole = std::ranges::find_if(
      log.events, [](const LogEvent& event) { return event.g() && event.f() && event.h() > 0; });
  if (whole != log.events.end()) {
    const double in_f = *whole->f() - *whole->g();
    return std::abs(in_f - *whole->h()) < std::abs(in_f - weight * *whole->h()) ? 1 : weight;
  }
  if (!truth.is_on_grid()) return weight;
  const double fall = dialect.fit.name.empty() || dialect.has.derived_h
                          ? steepest_fall_of_h(log, truth.geometry())
                          : dialect.fit.factor;
  const auto is_weighted = [&](double plain) {
    return std::abs(fall - weight * plain) < std::abs(fall - plain) / 2;
  };
  const GridSpace& grid_space = truth.grid_space();
  const double lightest = dialect.units.of(grid_space.straight(grid_space.lightest()));
  const bool is_plain =
      std::abs(fall - lightest) < 0.001 * fall || std::abs(fall - dialect.units.straight()) < 0.001 * fall;
  return fall > 0 && !is_plain && (is_weighted(lightest) || is_weighted(dialect.units.straight())) ? 1
                                                                                                   : weight;
}

/// The digits to which h was rounded in print, or nothing if comparisons need not allow for rounding.
std::optional<Digits> rounding_of_h(const Log& log, const Dialect& dialect, const Request& request) {
  const Digits& digits = dialect.has.derived_h ? log.f_digits : log.h_digits;
  // Watching loses no digit, but a program may round h itself, and more coarsely than its costs.
  if (is_watched(request))
    return digits.decimals > 0 && digits.decimals < log.g_digits.decimals ? std::optional(digits)
                                                                          : std::nullopt;
  // Rounding can be ignored only if g is printed exactly, and one of two things holds. Either h fits a known
  // formula exactly, or h has no weight and as many decimals as g, so that rounding h cannot reverse the
  // order of two sums g + h. If g is rounded, a perfect fit is not trusted, since a rounded h may fit the
  // wrong formula.
  const bool is_formula = !dialect.fit.name.empty() && dialect.fit.error == 0;
  const bool is_like_g = dialect.weight == 1 && digits.decimals == log.g_digits.decimals;
  return dialect.units.exact && (is_formula || is_like_g) ? std::nullopt : std::optional(digits);
}

}  // namespace

std::optional<Node> apparent_goal(const Log& log) {
  const auto estimate = [](const LogEvent& event) {
    return event.h()                ? event.h()
           : event.f() && event.g() ? std::optional(*event.f() - *event.g())
                                    : std::nullopt;
  };
  // A log without a useful h most likely ends at its goal, unless it was cut short.
  if (std::ranges::none_of(log.events, [&](const LogEvent& event) { return estimate(event) > 0; })) {
    const auto last = std::find_if(log.events.rbegin(), log.events.rend(), is_pop);
    return last == log.events.rend() || log.broken_line || log.crash_line ? std::nullopt
                                                                          : std::optional(last->node);
  }
  // Otherwise the goal is where h is 0. The start does not count, since many programs leave its h at 0.
  const auto arrived = std::find_if(log.events.rbegin(), log.events.rend(), [&](const LogEvent& event) {
    return estimate(event) == 0 && event.node != log.events.front().node;
  });
  return arrived == log.events.rend() ? std::nullopt : std::optional(arrived->node);
}

std::optional<Node> last_with_no_h(const Log& log) {
  const Node start = log.events.front().node;
  const LogEvent& last = log.events.back();
  const auto is_rival = [&](const LogEvent& event) {
    return event.h() == 0 && event.node != start && event.node != last.node;
  };
  const bool is_alone = is_pop(last) && last.h() == 0 && last.node != start &&
                        std::ranges::none_of(log.events, is_rival) &&
                        std::ranges::any_of(log.events, [](const LogEvent& event) { return event.h() > 0; });
  return is_alone ? std::optional(last.node) : std::nullopt;
}

Endpoints ends_of(const Walk& walk, const Request& request) {
  return known_ends(request, walk.asked.start, walk.asked.goal);
}

Endpoints ends_of(const Log& log, const Request& request) {
  assert(!log.events.empty());
  const KnownEnds given = request.ends();
  if (is_watched(request))
    return {given.start.value_or(log.events.front().cell()), given.goal.value_or(kUnknownGoal)};
  // A bidirectional search may begin at either end, and stops at neither, so its events do not show the ends.
  if (request.settings.traits().has_two_sides())
    return known_ends(request, given.start ? given.start : log.start, given.goal ? given.goal : log.goal);
  return known_ends(request, given.start.value_or(log.start.value_or(log.events.front().cell())),
                    given.goal ? given.goal
                    : log.goal ? log.goal
                               : cell_of(apparent_goal(log)));
}

Dialect dialect_of(const ReturnedPath& path, const GroundTruth& truth, Facts& /*remarks*/) {
  Ends ends = path.nodes.empty() ? truth.ends : Ends{path.nodes.front(), path.nodes.back()};
  // A path that is cut short need only have one of the two ends.
  if (path.cut_line && (ends.start == truth.ends.start || ends.goal == truth.ends.goal)) ends = truth.ends;
  return {.ends = ends, .units = plain_units(truth), .leaps = path.leaps};
}

Dialect dialect_of(const Log& log, const GroundTruth& truth, Facts& remarks) {
  if (!is_followed(log, truth.settings()))
    return {.ends = truth.ends, .units = plain_units(truth), .is_log = true, .is_followed = false};
  const LogFields has = fields_of(log, truth);
  Units units = units_of(log, has, truth);
  if (!has.g && !has.h && !has.order) units.unit = plain_units(truth).unit;
  const HFit fit = truth.is_on_grid() && truth.has_goal() ? fit_heuristic(log, units, truth) : HFit();
  Dialect dialect{.ends{log.events.front().node, goal_of(log, units, truth)},
                  .units = units,
                  .is_log = true,
                  .leaps = truth.settings().traits().scans ? Leaps::Bent
                           : has.jumps                     ? Leaps::AlongRuns
                                                           : Leaps::None,
                  .has = has,
                  .fit = fit};
  dialect.weight = weight_of_logged_h(log, dialect, truth);
  dialect.h_rounding = rounding_of_h(log, dialect, truth.request);
  dialect.whole_f = log.f_digits.decimals == 0;

  if (units.unit != 1 && has.g) remarks.push_back(cause::kOtherUnit(units.text(units.straight())));
  if (!fit.name.empty() && uses_heuristic(truth.settings()))
    remarks.push_back(cause::kItsHIs(fit.description));
  return dialect;
}

}  // namespace starstep
