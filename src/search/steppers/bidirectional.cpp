// An A* from each end. The sides meet in a node that both have pushed, and stop when their lowest f rule out
// a cheaper meeting.
#include "record/open_list.hpp"
#include "search/algorithms.hpp"
#include "search/steppers/frontier.hpp"
#include "words/searches.hpp"

namespace starstep {
namespace {

constexpr std::array kBothSides{Role::Open, Role::OpenFromGoal};

Role opposite(Role side) { return side == Role::Open ? Role::OpenFromGoal : Role::Open; }

class Bidirectional final : public Stepper {
 public:
  void begin(const Problem& problem, Record* record) override;
  Outcome advance(std::uint64_t budget) override;
  Route path() const override;
  std::uint64_t limited_pushes() const override { return pushes_; }
  std::vector<ListingLine> listing(const Problem& problem, const Cursor& cursor) const override;

  Fact choice(const Record& record, Step step, const Fact& usual) const override;
  Fact standing(const View& view, const OpenList& open, const OpenList& second) const override;
  std::vector<Guide> guides(const View& view, std::span<const Trial> made) const override;
  std::vector<Trial> trials(const View& before) const override;

 private:
  struct Meeting {
    Cost cost;
    NodeIndex node;
    PushId push;  ///< That made it.
  };

  Cost g_of_goal() const override { return meetings_.back().cost; }
  Frontier& frontier(Role side) { return side == Role::Open ? from_start_ : from_goal_; }
  void expand(Role side, NodeIndex node);
  /// What a path costs at least that is cheaper than every meeting so far, as an f.
  Cost least_left(Cost from_start, Cost from_goal) const;
  const Meeting* best_in(const View& view) const;

  bool adds_up_ = false;             ///< Without h, each f covers only its own part of a path.
  std::array<Cost, 2> surpluses_{};  ///< By side: the most that h adds to f at the far end.
  Frontier from_start_;
  Frontier from_goal_;
  std::uint64_t pushes_ = 0;  ///< Counted only on a graph, where reopening may take exponentially many steps.
  std::vector<Meeting> meetings_;          ///< Each is cheaper than the one before.
  Chunked<std::uint32_t> open_from_goal_;  ///< Its length with each step done.
};

void Bidirectional::begin(const Problem& problem, Record* record) {
  begin_with(problem, record);
  adds_up_ = problem.f(0, 1) == 0 ||
             (problem.is_h_zero() && (problem.is_on_grid() || problem.side(Role::OpenFromGoal).is_h_zero()));
  pushes_ = 0;
  meetings_.clear();
  open_from_goal_.clear();
  for (const Role side : kBothSides) {
    frontier(side).reset(problem.side(side));
    for (const Node start : problem.side(side).starts()) {
      if (record != nullptr) table_->push(problem.space().index(start), 0, side);
    }
  }
  if (record != nullptr) open_from_goal_.push_back(from_goal_.size());
  if (problem.is_goal(problem.start())) meetings_.push_back({0, from_start_.known().root(), 1});
  // A formula or a table may be consistent without being 0 at a goal.
  const auto surplus = [](const Problem& side) {
    Cost highest = 0;
    for (const Node goal : side.goals()) highest = std::max(highest, side.h(goal));
    return side.f(0, highest);
  };
  if (!adds_up_) surpluses_ = {surplus(problem), surplus(problem.side(Role::OpenFromGoal))};
}

Cost Bidirectional::least_left(Cost from_start, Cost from_goal) const {
  if (adds_up_) return from_start + from_goal;
  return std::max(from_start - surpluses_[0], from_goal - surpluses_[1]);
}

void Bidirectional::expand(Role side, NodeIndex node) {
  Frontier& own = frontier(side);
  const KnownNodes& other = frontier(opposite(side)).known();
  problem_->for_each_edge(node, side == Role::Open ? Along::Out : Along::In, [&](const Edge& edge) {
    const NodeIndex next = edge.end;
    const Cost g = own.known().g(node) + edge.cost;
    if (!own.takes(next, g)) return;
    pushes_ += problem_->is_on_grid() ? 0 : 1;
    own.push(problem_->node(next), next, g, node);
    if (other.is_seen(next) && (meetings_.empty() || g + other.g(next) < meetings_.back().cost))
      meetings_.push_back({g + other.g(next), next, table_ != nullptr ? table_->pushes() : 0});
    if (table_ != nullptr) table_->push(next, g, side);
  });
}

Outcome Bidirectional::advance(std::uint64_t budget) {
  while (from_start_.size() > 0 && from_goal_.size() > 0) {
    if (expansions_ > 0 && !meetings_.empty() &&
        (problem_->settings().stop_at == StopAt::Push ||
         least_left(from_start_.first()->f, from_goal_.first()->f) >= problem_->f(meetings_.back().cost, 0)))
      break;
    if (budget-- == 0) return Outcome::Running;
    const Role side = next_side(from_start_.size(), from_goal_.size());
    const NodeIndex node = frontier(side).first()->index();
    if (frontier(side).known().g(node) > problem_->g_limit()) return Outcome::TooCostly;
    frontier(side).close(node);
    count_step(node, side);
    if (!problem_->side(side).is_goal(problem_->node(node))) expand(side, node);
    if (table_ != nullptr) open_from_goal_.push_back(from_goal_.size());
  }
  return meetings_.empty() ? Outcome::NoPath : Outcome::Found;
}

Route Bidirectional::path() const {
  Route path = from_start_.known().route_to(meetings_.back().node);
  const Route rest = from_goal_.known().route_to(meetings_.back().node);
  path.insert(path.end(), rest.rbegin() + 1, rest.rend());
  return path;
}

std::vector<ListingLine> Bidirectional::listing(const Problem& problem, const Cursor& cursor) const {
  Listing lines(problem, cursor);
  const bool returns = cursor.found && !cursor.inside;
  lines.add(0, "push both ends; on the side with fewer open:", !cursor.inside && !returns);
  lines.add(1, "close cell: " + lines.priority(), lines.has_just_taken());
  lines.add_neighbors(cursor.view.along());
  lines.add_cost(cursor.view.role() == Role::Open ? "next" : "cell");
  lines.add_update();
  lines.add(2, "if both sides have it: keep the best meeting");
  lines.add(1,
            problem.settings().stop_at == StopAt::Push ? "if the sides have met: return that path"
                                                       : "if no open f can beat it: return that path",
            returns);
  return lines.finish();
}

std::vector<Trial> Bidirectional::trials(const View& before) const {
  const Record& record = before.record();
  const Role other = opposite(before.role());
  std::vector<Trial> all = Stepper::trials(before);
  for (Trial& trial : all) {
    const PushId met = trial.pushed() ? before.push_at(record.space().index(trial.node), other) : kNoPush;
    if (met != kNoPush)
      trial.how = cause::kMeets(end_of(other), trial.g, g(record, met), trial.g + g(record, met));
  }
  return all;
}

Fact Bidirectional::choice(const Record& record, Step step, const Fact& usual) const {
  if (step == 0) {
    const std::size_t goals = problem_->goals().size();
    return goals > 1 ? cause::kAllEnds(problem_->start(), goals)
                     : cause::kBothEnds(problem_->start(), problem_->goal());
  }
  const std::uint32_t from_goal = open_from_goal_[step - 1];
  const std::uint32_t from_start = record.open_size(step - 1) - from_goal;
  if (from_start == from_goal) return cause::kEquallyOpen(from_start, usual);
  return cause::kFewerOpen(end_of(record.role(record.taken(step))), std::min(from_start, from_goal),
                           std::max(from_start, from_goal), usual);
}

const Bidirectional::Meeting* Bidirectional::best_in(const View& view) const {
  const auto later = std::ranges::lower_bound(meetings_, view.limit(), {}, &Meeting::push);
  return later == meetings_.begin() ? nullptr : &later[-1];
}

Fact Bidirectional::standing(const View& view, const OpenList& open, const OpenList& second) const {
  const Record& record = view.record();
  const Meeting* const best = best_in(view);
  const auto with_best = [&](const Fact& rest) {
    return best != nullptr
               ? cause::kBestMeeting(problem_->node(best->node), record.space().value(best->cost), rest)
               : rest;
  };
  if (open.empty() || second.empty())
    return with_best(cause::kSideRanOut(end_of(open.empty() ? Role::Open : Role::OpenFromGoal)));
  if (best == nullptr) return cause::kNotMet;
  const std::array lowest{open.first().rank.f, second.first().rank.f};
  const Cost least = least_left(lowest[0], lowest[1]);
  const Settings& settings = problem_->settings();
  const bool proves = settings.weight <= Decimal::whole(1) && settings.on_better != OnBetter::Ignore;
  const Cause outlook = least >= problem_->f(best->cost, 0)
                            ? (proves ? cause::kMayStop : cause::kStopsUnproven)
                        : settings.stop_at == StopAt::Push ? cause::kStopsTooSoon
                                                           : cause::kMayNotStop;
  Fact why = (adds_up_ ? cause::kSidesAddUp : cause::kLowestOfSides)(problem_->f_value(lowest[0]),
                                                                     problem_->f_value(lowest[1]));
  if (!adds_up_ && !problem_->is_on_grid() && surpluses_[0] > 0)
    why = cause::kLessSurplus(why, problem_->f_value(surpluses_[0]));
  return with_best(outlook(why, problem_->f_value(std::min(least, problem_->f(best->cost, 0)))));
}

std::vector<Guide> Bidirectional::guides(const View& view, std::span<const Trial> /*made*/) const {
  const Meeting* const best = best_in(view);
  if (best == nullptr) return {};
  std::vector<Guide> lines;
  for (const Role side : kBothSides) {
    const Route half = view.route_of(view.push_at(best->node, side), kLongestChain);
    for (std::size_t i = 1; i < half.size(); ++i)
      lines.push_back({Guide::Kind::BestRoute, half[i - 1], half[i]});
  }
  lines.push_back({Guide::Kind::Meeting, problem_->node(best->node), problem_->node(best->node)});
  return lines;
}

}  // namespace

std::unique_ptr<Stepper> make_bidirectional() { return std::make_unique<Bidirectional>(); }

}  // namespace starstep
