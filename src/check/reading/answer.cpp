#include "check/reading/answer.hpp"
#include "check/reading/node_answer.hpp"

#include <ranges>

#include "check/reading/scorer.hpp"
#include "words/reading.hpp"

namespace starstep {
namespace {

using Claim = PrintedPath::Claim;
using Form = PrintedPath::Form;

/// A printed list that may be the path, placed on the map by the numbering that brings it nearest to the
/// ends.
struct Contender {
  Request request;
  Walk walk;
  Path sorted_cells{};    ///< The walk's cells, each once.
  std::size_t leaps = 0;  ///< How often a printed cell is not a neighbor of the one before it.
  std::size_t off_map = 0;

  const PrintedPath& path() const { return *request.answer; }
  bool joins() const { return walk.ends_missed() == 0; }
  bool is_stepwise() const {
    return leaps == 0 && walk.cells.size() == walk.printed.size() + walk.ends_added;
  }
  bool follows(const Contender& other) const { return path().begin >= other.path().end; }
  /// Whether this list has every cell of the other, as a list of visited cells has every cell of the path.
  bool holds(const Contender& other) const { return std::ranges::includes(sorted_cells, other.sorted_cells); }
  bool has_ends_of(const Contender& other) const {
    return std::minmax(walk.cells.front(), walk.cells.back()) ==
           std::minmax(other.walk.cells.front(), other.walk.cells.back());
  }
  bool is_same_as(const Contender& other) const {
    return walk.cells == other.walk.cells ||
           std::ranges::equal(walk.cells, other.walk.cells | std::views::reverse);
  }
};

/// Throws if the list cannot be put on this map at all, as with a drawing of another size.
Contender placed(const Request& asked) {
  const auto errors = [](const Contender& one) {
    return std::pair(2 * one.walk.ends_missed() + one.walk.ends_added, one.off_map);
  };
  std::optional<Contender> best;
  for (Candidate& candidate : all_candidates(asked, is_printing)) {
    Facts untold;
    Walk walk = normalized(*asked.answer, candidate.request, untold);
    Contender one{std::move(candidate.request), std::move(walk)};
    one.off_map =
        std::ranges::count_if(one.walk.printed, [&](Cell cell) { return !asked.grid->contains(cell); });
    if (!best || errors(one) < errors(*best)) best = std::move(one);
    if (errors(*best) == std::pair(0, std::size_t{0})) break;
  }
  const Path& printed = best->walk.printed;
  for (std::size_t i = 1; i < printed.size(); ++i)
    best->leaps += asked.geometry().distance(printed[i - 1], printed[i]) > 1 ? 1 : 0;
  Path& sorted = best->sorted_cells = best->walk.cells;
  std::ranges::sort(sorted);
  sorted.erase(std::ranges::unique(sorted).begin(), sorted.end());
  return std::move(*best);
}

bool could_be_path(const Contender& one, bool has_ends) {
  const PrintedPath& path = one.path();
  const std::size_t cells = one.walk.printed.size();
  // Any list of numbers can be read as indices, so most of them must lead from neighbor to neighbor.
  if (path.form == Form::Indices && (one.off_map > 0 || 3 * one.leaps >= cells)) return false;
  if (has_ends && cells > 2 && one.joins() && one.leaps == 0) return true;
  if (path.claim == Claim::Stray) return false;
  if (path.claim >= Claim::Called || path.is_alone) return true;
  return 4 * one.off_map <= cells && (one.walk.ends_missed() < 2 || one.leaps == 0);
}

bool has_words(const PrintedPath& path) { return path.label.find_first_not_of("([{") != path.label.npos; }

/// Whether a list only repeats the cells that a log has taken.
bool lists_the_pops(const PrintedPath& path, const Log& log) {
  const std::set<Cell> listed(path.cells.begin(), path.cells.end());
  std::set<Cell> unlisted;
  for (const LogEvent& event : log.events) {
    if (is_pop(event) && !listed.contains(event.cell())) unlisted.insert(event.cell());
    if (unlisted.size() > 1) return false;
  }
  return true;
}

/// Whether an unlabeled list after a log may be the path. One or two cells could be part of any message, so
/// they count only in square brackets.
bool may_follow(const Log& log, const PrintedPath& path) {
  return (path.cells.size() > 2 || (path.has_pairs() && path.label.ends_with('['))) &&
         (path.is_alone || !lists_the_pops(path, log));
}

class AnswerChooser {
 public:
  AnswerChooser(const Request& asked, Progress& progress) : asked_(asked), progress_(progress) {
    const std::vector<PrintedPath>& paths = evidence_.paths;
    const bool has_certain = std::ranges::count(paths, Claim::Certain, &PrintedPath::claim) > 0;
    for (const PrintedPath& path : paths) {
      progress.check();
      if (!has_certain || path.claim == Claim::Certain) consider(path);
    }
  }

  /// Returns null if nothing that the program printed could be its answer.
  const PrintedPath* choose() {
    const Contender* const best = likeliest();
    const bool has_none = none_ != nullptr && !(refused_ && refused_->claim > none_->claim);
    if (has_none && outweighs(*none_, best)) return none_;
    if (refused_ && outweighs(*refused_, best)) throw Error("{}", refused_->refusal);
    if (best == nullptr) return nullptr;
    for (const Contender& other : contenders_) {
      if (is_rival(other, *best)) refuse(cause::kTwoPaths, best->path(), other.path());
    }
    if (none_ != nullptr && contradicts(*none_, *best)) refuse(cause::kPathAndNone, best->path(), *none_);
    if (may_be_visits(*best))
      throw FactError(cause::kPathOrVisits(evidence_.name, best->path().line), Numbering());
    if (const auto end = missed_end(best->path()))
      throw FactError(cause::kMayMissAnEnd(evidence_.name, end->second, xy_text(end->first)), Numbering());
    return &best->path();
  }

 private:
  void consider(const PrintedPath& path) {
    const auto keep_refusal = [&](PrintedPath refused) {
      if (!refused_ || refused.claim >= refused_->claim) refused_ = std::move(refused);
    };
    const bool is_named = path.claim >= Claim::Called;
    if (!path.refusal.empty()) return keep_refusal(path);
    if (path.says_none()) {
      // In a log that the user handed in, a "None" at the end may belong to other output. It counts as the
      // answer only if its label mentions the path, or if it has no label and no list follows the log.
      const auto is_list = [](const PrintedPath& one) {
        return !one.says_none() && one.claim != Claim::Stray;
      };
      const bool counts = !evidence_.log || evidence_.is_output || path.names_path() ||
                          (!has_words(path) && std::ranges::none_of(evidence_.paths, is_list));
      if (counts && (none_ == nullptr || path.claim >= none_->claim)) none_ = &path;
      return;
    }
    if (evidence_.log && !is_named && !may_follow(*evidence_.log, path)) return;
    const auto unfit = failure_of([&] {
      Contender one = placed(asked_.for_path({asked_.evidence, &path}));
      if (could_be_path(one, has_ends_)) contenders_.push_back(std::move(one));
    });
    if (unfit && path.claim != Claim::Stray)
      keep_refusal({.refusal = *unfit, .claim = is_named ? path.claim : Claim::Stray, .begin = path.begin});
  }

  /// Whether `one` is another contender with further cells mixed in, where that other is a whole path by
  /// itself.
  bool is_padded(const Contender& one) const {
    return std::ranges::any_of(contenders_, [&](const Contender& other) {
      const bool has_body = other.walk.printed.size() > 2;
      const bool is_whole =
          other.walk.ends_added == 0 ? has_body || other.is_stepwise() : has_body && other.is_stepwise();
      return is_whole && other.joins() && other.path().claim >= one.path().claim && one.has_ends_of(other) &&
             one.holds(other) && !other.holds(one);
    });
  }

  const Contender* likeliest() const {
    const auto rank = [&](const Contender& one) {
      const PrintedPath& path = one.path();
      return std::tuple(std::max(path.claim, Claim::Plain), -one.walk.ends_missed(), !is_padded(one),
                        has_ends_ && one.is_stepwise(), path.has_pairs(), one.is_stepwise(),
                        -one.walk.ends_added, one.walk.printed.size(), path.begin);
    };
    const auto best = std::ranges::max_element(contenders_, {}, rank);
    return best == contenders_.end() ? nullptr : &*best;
  }

  /// Whether `other`, which says "no path" or cannot be read, is more likely the answer than the best list
  /// is.
  static bool outweighs(const PrintedPath& other, const Contender* best) {
    if (best == nullptr) return true;
    const PrintedPath& path = best->path();
    if (other.says_none() && (best->joins() || (path.names_path() && !other.names_path()))) return false;
    if (other.claim > std::max(path.claim, Claim::Plain)) return true;
    const bool is_later = other.begin >= path.end;
    if (other.says_none()) return other.claim >= path.claim || (is_later && path.claim == Claim::Plain);
    return is_later && other.claim >= path.claim && !(best->joins() && best->is_stepwise());
  }

  /// Whether `other` is a different path from `best`, and could just as well be the answer.
  bool is_rival(const Contender& other, const Contender& best) const {
    const bool is_same_print = other.path().begin < best.path().end && best.path().begin < other.path().end;
    if (is_same_print || other.is_same_as(best)) return false;
    // One or two cells are a rival only as a later list in square brackets, which is what a program prints if
    // its loop over the parents is broken.
    if (other.walk.printed.size() < 3 && !(other.path().label.ends_with('[') && other.follows(best)))
      return false;
    // A drawing or a list of directions that stands beside a list of cells only illustrates that list.
    if (other.path().has_pairs() != best.path().has_pairs()) return false;
    if (other.follows(best) && other.path().names_path() && !best.path().names_path()) return true;
    const bool is_as_named = other.path().claim >= best.path().claim;
    // Programs print their answer last, so a later walk that misses one end may be the real, faulty path.
    if (!other.joins())
      return best.joins() && is_as_named && other.follows(best) && other.is_stepwise() &&
             other.walk.ends_missed() < 2;
    if (best.holds(other) && !other.holds(best)) return false;
    if (other.holds(best) && !best.holds(other)) {
      const bool are_both_named = is_as_named && best.path().claim >= Claim::Called;
      return other.is_stepwise() && (best.joins() ? are_both_named : other.follows(best));
    }
    return other.is_stepwise() ||
           (is_as_named && (!best.is_stepwise() || (has_ends_ && other.follows(best))));
  }

  /// Whether the text both gives a path and says that there is none, so that the user must be asked. Words
  /// above a walk from the start to the goal may be only its caption, and then the walk is the answer.
  bool contradicts(const PrintedPath& none, const Contender& best) const {
    if (none.claim == Claim::Stray || !best.joins() || (best.path().names_path() && !none.names_path()))
      return false;
    // Visited cells are seldom printed without a label. So an unlabeled list outweighs a "None" whose label
    // names something other than the path, as in "parent: None".
    if (!none.names_path() && has_words(none) && !has_words(best.path())) return false;
    const bool is_caption =
        none.end <= best.path().begin && (none.form == Form::None || none.claim <= best.path().claim);
    return !is_caption || !(has_ends_ || best.path().claim >= Claim::Called);
  }

  /// Whether the list may be the visited cells of a search that rightly found no path. Such a program may
  /// report its failure in words that are not recognized, and must not be accused of a path that misses the
  /// goal.
  bool may_be_visits(const Contender& best) {
    if (best.joins() || best.path().is_alone || best.path().claim >= Claim::Called || !has_ends_)
      return false;
    return !Scorer(best.request, progress_).has_path(best.request);
  }

  /// If no end is known, the path's first and last cells are taken as the ends, which would hide a path that
  /// stops short. But the text before the path may name exactly two cells, as in "from (0,0) to (4,4)". If
  /// only one of them is an end of the path, this returns the other with its line.
  std::optional<std::pair<Cell, std::uint32_t>> missed_end(const PrintedPath& path) const {
    if (has_ends_ || evidence_.log || !path.has_pairs() || path.cut_line) return std::nullopt;
    const auto [short_side, long_side] = std::minmax({asked_.grid->width(), asked_.grid->height()});
    std::vector<std::pair<Cell, std::uint32_t>> named;
    for (const PrintedPath& other : evidence_.paths) {
      if (other.claim != Claim::Stray || !other.has_pairs() || other.cells.size() > 2 ||
          other.end > path.begin)
        continue;
      for (const Cell cell : other.cells) {
        // A pair that lies off the map in either order is more likely the map's size than a cell.
        if (std::min(cell.x, cell.y) < short_side && std::max(cell.x, cell.y) < long_side &&
            std::ranges::count(named, cell, &std::pair<Cell, std::uint32_t>::first) == 0)
          named.emplace_back(cell, other.line);
      }
    }
    if (named.size() != 2) return std::nullopt;
    const auto is_end = [&](Cell cell) { return cell == path.cells.front() || cell == path.cells.back(); };
    const Cell start = named[0].first;
    const Cell goal = named[1].first;
    if (is_end(start) == is_end(goal)) return std::nullopt;
    if (is_end(start)) return named[1];
    // A path that begins next to the named start has only left the start out.
    const Cell first = goal == path.cells.back() ? path.cells.front() : path.cells.back();
    return Geometry().distance(start, first) <= 1 ? std::nullopt : std::optional(named[0]);
  }

  [[noreturn]] void refuse(Cause<3> why, const PrintedPath& one, const PrintedPath& other) const {
    throw FactError(why(evidence_.name, one.line, other.line), Numbering());
  }

  const Request& asked_;
  const Evidence& evidence_ = *asked_.evidence;
  bool has_ends_ = asked_.ends().start || asked_.ends().goal;
  Progress& progress_;
  std::vector<Contender> contenders_;
  const PrintedPath* none_ = nullptr;
  std::optional<PrintedPath> refused_;
};

/// The evidence once it is known that no answer can be chosen from it, for the reason `why`. A log can still
/// be checked. If there is no log, the program that was run has failed to answer.
Evidence without_paths(Evidence evidence, const std::string& why) {
  if (!evidence.log)
    return {.name = evidence.name,
            .failure = Failure{Failure::Kind::Unreadable, why},
            .is_output = true,
            .graph = evidence.graph,
            .program = evidence.program};
  const auto is_stray = [](const PrintedPath& path) {
    return path.claim == Claim::Stray ||
           (!path.has_pairs() && path.form != Form::None && path.form != Form::Nodes && !path.names_path());
  };
  if (!std::ranges::all_of(evidence.paths, is_stray))
    evidence.notes.push_back(plain_text(cause::kPathAfterLogUnread(why), Numbering()));
  evidence.paths.clear();
  return evidence;
}

}  // namespace

Request with_answer(Request request, Progress& progress) {
  if (request.answer) return request;
  if (request.graph) {
    request.evidence = evidence_on_graph(request);
  } else if (request.evidence->graph && !request.evidence->is_bare()) {
    throw Error("{}: it was read for the nodes of a graph, and the map is now a grid",
                request.evidence->name);
  }
  const Evidence& evidence = *request.evidence;
  try {
    if (request.graph) {
      request.answer = choose_node_answer(request, progress);
    } else if (const PrintedPath* const chosen = AnswerChooser(request, progress).choose()) {
      request.answer = {request.evidence, chosen};
    }
  } catch (const Error& error) {
    if (!evidence.log && !evidence.is_output) throw;
    request.evidence = std::make_shared<Evidence>(without_paths(evidence, error.what()));
    return with_answer(std::move(request), progress);
  }
  if (!request.answer && !evidence.log) {
    if (!evidence.is_output && !evidence.paths.empty()) {
      throw FactError(cause::kNoListIsAPath(evidence.name, evidence.paths.front().line,
                                            request.graph ? "S A G" : "(0,0) (1,0)"),
                      MapNames({}, request.graph));
    }
    request.answer = std::make_shared<PrintedPath>(PrintedPath{.form = Form::Pairs});
  }
  return request;
}

}  // namespace starstep
