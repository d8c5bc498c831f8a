#include "check/reading/reading.hpp"
#include "words/reading.hpp"

#include "check/reading/alternatives.hpp"
#include "check/reading/answer.hpp"
#include "check/reading/legal_if.hpp"
#include "check/watched.hpp"
#include "search/problem.hpp"

namespace starstep {
namespace {

/// Whether the map has two by two cells of floor anywhere, so that a diagonal move need not cut a corner.
bool has_open_square(const Grid& grid) {
  for (int y = 1; y < grid.height(); ++y) {
    for (int x = 1; x < grid.width(); ++x) {
      if (grid.is_floor({x, y}) && grid.is_floor({x - 1, y}) && grid.is_floor({x, y - 1}) &&
          grid.is_floor({x - 1, y - 1}))
        return true;
    }
  }
  return false;
}

/// A candidate is made for one answer. Another answer of the same program takes only the candidate's
/// settings.
Request applied_to(const Request& answer, const Candidate& candidate) {
  if (answer.evidence == candidate.request.evidence) return candidate.request;
  Request request = answer;
  request.settings = candidate.request.settings;
  return request;
}

/// Returns the candidate under which the answer's moves score best, and leaves that score in `answer.best`.
/// The candidates are sorted by penalty, so the simplest wins a tie.
const Candidate* best_by_moves(Scorer& answer, std::span<const Candidate> candidates) {
  const Candidate* best = nullptr;
  answer.best.reset();
  for (const Candidate& candidate : candidates) {
    const Score score = answer.score(applied_to(answer.asked(), candidate));
    if (!answer.best || score < answer.best) std::tie(best, answer.best) = std::pair(&candidate, score);
    if (answer.best == Score()) break;
  }
  return best;
}

/// Returns the candidate that fully explains the most answers. A candidate does that for an answer if no
/// other scores its moves better, and its costs are right. Counting answers keeps a bug that spoils a few of
/// them from deciding the reading. Each answer must have been through `best_by_moves`, and `simplest` wins
/// any tie.
const Candidate& best_fit(std::span<Scorer> answers, std::span<const Candidate> candidates,
                          const Candidate& simplest) {
  // Lower is better: the answers that are not fully explained, those among them with worse moves, and the
  // errors in the costs of the rest.
  using Shortfall = std::tuple<int, int, double>;
  const auto shortfall_of = [&](const Candidate& candidate) {
    int unexplained = 0;
    int worse_moves = 0;
    double cost_errors = 0;
    for (Scorer& answer : answers) {
      const Request request = applied_to(answer.asked(), candidate);
      const bool is_worse = answer.score(request) != answer.best;
      const double errors = is_worse ? 0 : answer.cost_errors(request);
      unexplained += is_worse || errors > 0 ? 1 : 0;
      worse_moves += is_worse ? 1 : 0;
      cost_errors += errors;
    }
    return Shortfall(unexplained, worse_moves, cost_errors);
  };
  const Candidate* best = &simplest;
  Shortfall least = shortfall_of(simplest);
  for (const Candidate& candidate : candidates) {
    if (least == Shortfall() || std::ranges::any_of(answers, &Scorer::is_spent)) break;
    const Shortfall shortfall = shortfall_of(candidate);
    // Assume hexagons or joined edges for the sake of the costs only if that leaves nothing unexplained.
    const bool is_same_grid = candidate.request.geometry().period == simplest.request.geometry().period &&
                              candidate.request.settings.tiling == simplest.request.settings.tiling;
    if (is_same_grid ? shortfall < least : shortfall == Shortfall())
      std::tie(best, least) = std::pair(&candidate, shortfall);
  }
  return *best;
}

/// Finds the reading of a single answer, which may have any convention open.
class ReadingSearch {
 public:
  ReadingSearch(const Request& request, Progress& progress) : asked_(request), scorer_(request, progress) {}

  Reading run() {
    std::vector<Candidate> candidates =
        all_candidates(asked_, std::bind_front(&ReadingSearch::is_open, this));
    const Candidate* simplest = best_by_moves(scorer_, candidates);
    if (!scorer_.is_legal(simplest->request)) {
      // The best score belongs to an illegal answer. If the moves are legal under a more usual numbering,
      // choose among those: coming nearer to the ends is not enough reason to assume an unusual one.
      const auto is_no_escape = [&, most = simplest->numbering_penalty](const Candidate& other) {
        return other.numbering_penalty >= most ||
               !(scorer_.best->ends > 0 ? scorer_.score(other.request).has_legal_moves()
                                        : scorer_.is_legal(other.request));
      };
      if (!std::ranges::all_of(candidates, is_no_escape)) {
        std::erase_if(candidates, is_no_escape);
        simplest = best_by_moves(scorer_, candidates);
      } else if (const Request* const slipped = explained_by_one_slip(candidates)) {
        return {*slipped, differences(*slipped, asked_)};
      } else if (const Request* const elsewhere = searched_between_other_ends(candidates, *simplest)) {
        return {*elsewhere, differences(*elsewhere, asked_)};
      }
    }
    Candidate chosen = best_fit({&scorer_, 1}, candidates, *simplest);
    if (never_meets_a_diagonal(chosen.request)) chosen.request.settings.diagonals = Diagonals::Never;
    return with_alternatives(chosen, simplest->request, candidates, scorer_);
  }

 private:
  /// Whether a log fits four-way moves just as well, because the search never came to a place where it could
  /// have moved diagonally. Such a log is read as four-way, so that diagonals elsewhere on the map do not
  /// count against it.
  bool never_meets_a_diagonal(const Request& request) {
    if (!scorer_.has_pushes() || asked_.is_settled(Convention::Diagonals) || request.geometry().is_hex() ||
        !scorer_.is_legal(request))
      return false;
    return scorer_.score(request, Diagonals::Never) == scorer_.score(request) &&
           has_open_square(*request.grid);
  }

  /// If the answer is illegal under every candidate, one slip that explains all its moves, such as inverted
  /// walls, is more likely than assumptions that explain only some. Returns the reading to report that slip
  /// under, or null.
  const Request* explained_by_one_slip(const std::vector<Candidate>& candidates) {
    if (asked_.is_bare() || scorer_.best->moves == 0) return nullptr;
    const Request* simplest = nullptr;
    for (const Candidate& candidate : candidates) {
      const Request& request = candidate.request;
      if (scorer_.score(request).ends != scorer_.best->ends) continue;
      if (simplest == nullptr) simplest = &request;
      const auto is_of_diagonals = [](Convention one) { return one == Convention::Diagonals; };
      if (!std::ranges::all_of(differences(request, *simplest), is_of_diagonals)) continue;
      if (const auto legal_if = find_legal_if(request, scorer_); legal_if && legal_if->fault) return &request;
    }
    return nullptr;
  }

  /// A log that pushes exactly the free neighbors under a usual numbering is a search of this map, wherever
  /// it begins. That outweighs an end which `best` meets by chance while it runs into walls. Returns the
  /// reading under which the log is such a search, or null.
  const Request* searched_between_other_ends(const std::vector<Candidate>& candidates,
                                             const Candidate& best) {
    if (!scorer_.has_pushes() || scorer_.best->moves == 0) return nullptr;
    for (const Candidate& candidate : candidates) {
      const Request& request = candidate.request;
      if (candidate.numbering_penalty >= best.numbering_penalty || request.grid != best.request.grid)
        continue;
      const Score flawless{.ends = scorer_.score(request).ends};
      if (scorer_.rescore(request, request.settings.diagonals, flawless) == flawless) return &request;
    }
    return nullptr;
  }

  /// An answer of "no path" shows nothing of the program. For such an answer only the wall is open, and the
  /// numbering if an end would otherwise lie off the map.
  bool is_open(Convention convention) {
    if (scorer_.support_for(convention) != Support::Strong) return false;
    return !asked_.is_bare() || convention == Convention::Wall ||
           (is_numbering(convention) && scorer_.score(asked_).misses_end);
  }

  const Request& asked_;
  Scorer scorer_;
};

/// The only convention on a graph is whether a path has its ends. It is assumed to leave them out only if it
/// has neither, and an edge leads from the start to one end of it, and from the other to a goal.
Reading reading_on_graph(const Request& request, Progress& progress) {
  constexpr Convention kEnds = Convention::EndsLeftOut;
  Reading reading{with_answer(request, progress)};
  Request& read = reading.request;
  if (request.is_settled(kEnds)) {
    if (!request.states(kEnds)) set_value(kEnds, read, request.known.at(kEnds));
  } else if (const PrintedPath* const path = read.path();
             path != nullptr && !path->nodes.empty() && read.nodes.start) {
    const Route& goals = read.nodes.goals;
    const auto is_end = [&](Node node) { return node == read.nodes.start || read.nodes.is_goal(node); };
    const auto lies_between = [&](Node first, Node last) {
      return read.graph->has_edge(*read.nodes.start, first) &&
             std::ranges::any_of(goals, [&](Node goal) { return read.graph->has_edge(last, goal); });
    };
    const Route& nodes = path->nodes;
    if (std::ranges::none_of(nodes, is_end) &&
        (lies_between(nodes.front(), nodes.back()) || lies_between(nodes.back(), nodes.front())))
      read.options.ends_left_out = true;
  }
  if (read.options.ends_left_out == request.options.ends_left_out) return reading;
  reading.assumed = {kEnds};
  reading.doubts = {cause::kRestsOn(Facts{cause::kEndsPrinted}, cause::kMissesEnd)};
  return reading;
}

}  // namespace

std::vector<std::string> Reading::flags() const {
  std::vector<std::string> words;
  for (const Convention convention : assumed) {
    const bool takes_value = convention != Convention::EndsLeftOut;
    if (takes_value || request.options.ends_left_out)
      words.push_back(fmt::format("--{}", name_of(convention)));
    if (takes_value) words.push_back(value_of(convention, request));
  }
  return words;
}

void Reading::apply_to(Setup& setup) const {
  for (const Convention convention : assumed) {
    if (!is_stated(convention, setup.checking)) set_value(convention, setup, value_of(convention, request));
  }
}

Reading find_reading(const Request& request, Progress& progress) {
  if (request.graph) return reading_on_graph(request, progress);
  check_fit(*request.grid, request.settings);
  const auto asked = std::make_shared<const Request>(with_answer(request, progress));
  const auto is_given = [&](Convention convention) { return request.states(convention); };
  // The conventions of a watched program were settled along with its map.
  if (is_watched(request) || std::ranges::all_of(all_conventions(), is_given)) return {*asked};
  Reading reading = ReadingSearch(*asked, progress).run();
  reading.asked = asked;
  return reading;
}

Reading find_reading(std::span<const Request> answers, std::span<const StepCosts> costs, Progress& progress) {
  const Request& first = answers.front();
  // Start from the strictest rule, so that a looser one is chosen only if the answers need it.
  Request asked = first;
  if (!asked.is_settled(Convention::Diagonals)) asked.settings.diagonals = Diagonals::Never;
  std::vector<Candidate> candidates;
  for (const StepCosts& one : costs) {
    asked.settings.costs = one;
    // The costs that a log shows are added only once.
    const auto is_open = [&](Convention convention) {
      return convention == Convention::Diagonals || (convention == Convention::Costs && &one == costs.data());
    };
    std::ranges::move(all_candidates(asked, is_open), std::back_inserter(candidates));
  }
  std::ranges::stable_sort(candidates, {}, &Candidate::penalty);
  std::vector<Scorer> scorers;
  scorers.reserve(answers.size());
  for (const Request& answer : answers) best_by_moves(scorers.emplace_back(answer, progress), candidates);
  const Request& chosen = best_fit(scorers, candidates, candidates.front()).request;
  return {chosen, differences(chosen, first)};
}

}  // namespace starstep
