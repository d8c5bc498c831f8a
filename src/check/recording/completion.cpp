// Works out what a log leaves unsaid, and hands the whole search to the recorder. Programs print no pushes,
// or no updates, or no parents; they print stale entries of their queue; and they return without printing the
// goal.
#include <set>

#include "check/recording/ending.hpp"
#include "check/recording/log_recorder.hpp"

namespace starstep {
namespace {

/// Tells at which later event each node is popped, since a log may show only then what happened to it. An
/// index of 0 means never.
class Lookahead {
 public:
  Lookahead(const Log& log, const Space& space) : after_event_(log.events.size()), of_cell_(space.size()) {
    for (auto i = static_cast<std::uint32_t>(log.events.size()); i-- > 0;) {
      const LogEvent& event = log.events[i];
      if (!space.contains(event.node)) continue;
      after_event_[i] = of_cell_[space.index(event.node)];
      if (is_pop(event)) of_cell_[space.index(event.node)] = i;
    }
  }
  /// Moves on past this event, which is about this node.
  void pass(std::size_t event, NodeIndex node) { of_cell_[node] = after_event_[event]; }
  /// The next pop, after this event, of the event's node.
  std::size_t pop_after(std::size_t event) const { return after_event_[event]; }
  /// The node's next pop after the events that have been passed.
  std::size_t pop_of(NodeIndex node) const { return of_cell_[node]; }

 private:
  std::vector<std::uint32_t> after_event_;
  std::vector<std::uint32_t> of_cell_;
};

/// The nodes from which a program may have moved to this one, and whether each of those moves is legal. On a
/// grid they are all cells that touch it, since the program may be breaking the rules.
std::vector<std::pair<Node, bool>> possible_parents(Node node, const GroundTruth& truth) {
  std::vector<std::pair<Node, bool>> all;
  if (truth.is_on_grid()) {
    all.reserve(kMostDirections);
    for (const Direction direction : truth.geometry().directions()) {
      const Cell from = truth.geometry().behind(cell_of(node), direction);
      if (truth.grid().contains(from)) all.emplace_back(from, truth.grid_space().can_move(from, direction));
    }
  } else {
    for (const Exit& exit : truth.space().exits(node, Along::In)) all.emplace_back(exit.end, true);
  }
  return all;
}

/// Plays a log's events to the recorder one by one, and adds the pushes, updates and parents that it leaves
/// out.
class Completer {
 public:
  Completer(const Log& log, Recording& recording, const EventListener& listener)
      : log_(log), out_(recording), recorder_(recording, listener) {}

  void play() {
    for (std::size_t i = 0; i < log_.events.size(); ++i) {
      if (i % 4096 == 0)
        truth_.progress.report(static_cast<double>(i) / static_cast<double>(log_.events.size()));
      const LogEvent& event = log_.events[i];
      if (!is_pop(event)) {
        push(i);
      } else if (!is_stale(i)) {
        finish_step(false);
        pop(event);
      }
      if (space().contains(event.node)) ahead_.pass(i, space().index(event.node));
    }
    // A record must hold its start, even if every node of the log is off the map.
    if (record_.pushes() == 0)
      recorder_.push(truth_.problem.start(),
                     out_.offer_of({Act::Push, truth_.problem.start()}, std::nullopt));
    if (is_watched(truth_.request)) {
      if (!log_.says_end && !log_.broken_line && !log_.crash_line) out_.cycle = commonest_pop(log_);
    } else if (!out_.goal_step && !log_.says_end && !ends_as_tree_search()) {
      out_.cycle = find_cycle(log_, space());
    }
    out_.breaks_off = log_.broken_line || log_.crash_line || out_.cycle;
    finish_step(true);
    out_.next_in_queue = recorder_.lowest_open();
    record_ending(log_, out_);
  }

 private:
  const Space& space() const { return truth_.space(); }
  const LogFields& has() const { return out_.dialect.has; }
  /// Whether the search is depth-first. An open node then takes each new parent, cheaper or not.
  bool goes_deep() const { return truth_.ordering() == Ordering::Depth; }
  /// A search of a graph may rightly take its nodes again and again, since it may keep no closed list. It has
  /// come to its end if an answer follows, or the goal is next, or it has taken all that it pushed.
  bool ends_as_tree_search() {
    if (truth_.is_on_grid() || log_.broken_line || log_.crash_line) return false;
    const PushId goal = out_.push_of(truth_.ends.goal);
    const auto pops = static_cast<std::size_t>(std::ranges::count_if(log_.events, is_pop));
    const std::size_t pushes = log_.events.size() - pops + (is_pop(log_.events.front()) ? 1 : 0);
    return truth_.request.answer || (pops == pushes && !ends_in_circle()) ||
           (goal != kNoPush && !out_.comes_before(recorder_.lowest_open(), goal));
  }

  /// Whether the log ends with one route that has come back to a node. The queue of a search that follows it
  /// for ever is empty after each pop, too.
  bool ends_in_circle() const {
    const LogEvents& events = log_.events;
    for (std::size_t i = events.size() - 1;
         i >= 2 && is_pop(events[i]) && !is_pop(events[i - 1]) && events[i - 1].node == events[i].node;
         i -= 2) {
      if (events[i - 2].node == events.back().node) return true;
    }
    return false;
  }

  bool is_open(PushId id) const { return id != kNoPush && record_.table().is_open(id); }
  /// Whether this push, or the one that it replaced, has been expanded.
  bool was_closed(PushId id) const { return !is_open(id) || record_.kind(id) == PushKind::Reopened; }
  /// Whether the next event is a push. After a pop, that shows that the node was really expanded.
  bool pushes_follow(std::size_t index) const {
    return index + 1 < log_.events.size() && !is_pop(log_.events[index + 1]);
  }
  /// Whether the event gives a g that differs from the g of this push.
  bool differs(const LogEvent& event, PushId id) const {
    return event.g() && !units_.is_near(*event.g(), out_[id].g);
  }

  void claim_route(const LogEvent& event, std::optional<Node> parent, const Offer& offer) {
    recorder_.claim(event, parent, offer, parent == current_ ? std::optional(other_g_) : std::nullopt);
  }

  /// Whether this event's route replaces `known`, the node's last push.
  bool improves(const LogEvent& event, const Offer& offer, PushId known) const {
    if (goes_deep()) return is_open(known);
    if (out_[known].has_g && differs(event, known)) return *event.g() < out_[known].g;
    // The printed g is missing, or the same to its last digit, so the stated costs decide. A line that says
    // "update" and has a new parent is believed on a tie too, as when a program tests with <=.
    if (event.act == Act::Update && is_open(known) && offer.parent != record_.parent_push(known))
      return offer.exact <= record_.g(known);
    return offer.parent != kNoPush && offer.exact < record_.g(known);
  }

  void push(std::size_t index) {
    const LogEvent& event = log_.events[index];
    const Node root = out_.dialect.ends.start;
    last_pushed_ = event.node;
    if (event.g() && truth_.settings().repeats != Revisits::Prune) entries_.emplace(event.node, *event.g());
    std::optional<Node> parent;
    if (current_ || event.node != root) parent = event.parent().value_or(current_.value_or(root));
    const Offer offer = out_.offer_of(event, parent);
    const PushId known = out_.push_of(event.node);
    const bool better = known == kNoPush || improves(event, offer, known);
    // A repeated push with the g that the node already has claims no new route. Some programs print the
    // node's stored numbers there, and not those of the move.
    if (better || (differs(event, known) && !goes_deep())) claim_route(event, parent, offer);
    if (parent && truth_.is_on_grid()) {
      if (const auto direction = truth_.geometry().heading(cell_of(*parent), event.cell()))
        out_.directions_used.set(*direction);
    }
    if (!better || !space().contains(event.node)) return;
    if (event.act == Act::Update && known != kNoPush && !is_open(known)) out_.reopens = true;

    // A cheaper push of a closed node reopens it only if the settings say so, or if the log expands it again
    // later. Many programs push such a node, and skip it when it comes out of the queue.
    const std::size_t next_pop = ahead_.pop_after(index);
    const bool reopens =
        truth_.settings().on_better == OnBetter::Reopen || (next_pop != 0 && pushes_follow(next_pop));
    if (known == kNoPush || is_open(known) || reopens) recorder_.push(event.node, offer);
  }

  /// Whether this pop is of an outdated entry that the program skips. A queue that cannot lower a key, such
  /// as Python's heapq, holds a node several times, and many programs print the pop before they test for
  /// that.
  bool is_stale(std::size_t index) const {
    const LogEvent& event = log_.events[index];
    const PushId id = out_.push_of(event.node);
    if (id == kNoPush || pushes_follow(index)) return false;
    // A closed node that is popped again with no pushes after it was skipped. Only in a log without pushes
    // does a lower g show that it was reopened.
    if (!is_open(id))
      return has().pushes || goes_deep() || !event.g() || !units_.is_below(*event.g(), out_[id].g);
    // An open node that is popped with a g above its best is skipped if it is popped again later. The goal
    // never is, since its first pop ends the search.
    return !goes_deep() && has().pushed_g && event.g() && units_.is_below(out_[id].g, *event.g()) &&
           ahead_.pop_after(index) != 0 && event.node != truth_.ends.goal;
  }

  /// The parent of a node that is being popped: the one that the log names, or that of its push if g is
  /// unchanged, or else a guess.
  std::optional<Node> parent_at_pop(const LogEvent& event, PushId known) const {
    if (!current_) return std::nullopt;
    if (event.parent()) return event.parent();
    std::optional<Node> best = known != kNoPush ? record_.parent(known) : std::nullopt;
    if (known != kNoPush && !differs(event, known)) return best;

    // Guess among the expanded neighbors. One whose g plus the move gives this g is best, and after that one
    // from which the move is legal.
    int best_score = best ? 1 : -1;
    for (const auto& [from, is_legal] : possible_parents(event.node, truth_)) {
      const PushId id = out_.push_of(from);
      if (id == kNoPush || is_open(id)) continue;
      const bool explains = event.g() && units_.is_sum(*event.g(), out_[id].g, from, event.node);
      const int score = (explains ? 2 : 0) + (is_legal ? 1 : 0);
      if (score > best_score) std::tie(best, best_score) = std::pair(from, score);
    }
    return best ? best : current_;
  }

  /// Revises an open push with what its pop prints. Many programs print g, h or the parent only at the pop,
  /// and a g that differs from the push's shows an update that was not printed.
  void take_numbers_of_pop(const LogEvent& event, PushId id) {
    const std::optional<Node> parent = parent_at_pop(event, id);
    const Numbers before = out_[id];
    const bool same_route = parent == record_.parent(id) && !differs(event, id);
    if (same_route && before.has_g && before.has_h && before.has_f) return;
    Offer offer = out_.offer_of(event, parent);
    // The route is unchanged, so the push keeps whatever numbers the pop does not print.
    if (same_route) {
      offer.exact = record_.g(id);
      offer.parent = record_.parent_push(id);
      if (!event.g()) std::tie(offer.g, offer.has_g) = std::pair(before.g, before.has_g);
      if (before.has_f || !event.g())
        std::tie(offer.f, offer.has_f) = std::pair(event.f().value_or(before.f), before.has_f || event.f());
    }
    const bool was_claimed = event.g() && entries_.contains({event.node, *event.g()});
    if ((!same_route || !has().pushes) && !was_claimed) claim_route(event, parent, offer);
    // Only an expanded push may be a parent, which keeps chains of parents from looping.
    if (is_open(offer.parent)) offer.parent = record_.parent_push(id);
    recorder_.revise(id, offer);
  }

  void pop(const LogEvent& event) {
    const PushId known = out_.push_of(event.node);
    const PushId expanded = is_open(known) ? kNoPush : known;
    if (known != kNoPush && was_closed(known)) out_.reopens = true;
    // The node was never pushed, or is closed, so the push that this pop takes must be made up first.
    if (!is_open(known)) {
      const std::optional<Node> parent = parent_at_pop(event, known);
      const Offer offer = out_.offer_of(event, parent);
      // The route to a cell off the map was claimed when it was pushed.
      if (known == kNoPush && (space().contains(event.node) || !has().pushes))
        claim_route(event, parent, offer);
      if (space().contains(event.node)) recorder_.push(event.node, offer);
    }
    if (const PushId id = out_.push_of(event.node); id != kNoPush) {
      const Numbers before = out_[id];
      // A program with no closed list may expand a node again with no lower g. It may then compute its
      // neighbors' g from the earlier g or from the new one, so the second candidate is kept in other_g_.
      const bool in_vain = expanded != kNoPush && !units_.is_below(before.g, out_[expanded].g);
      other_g_ = expanded == kNoPush || in_vain ? before.g : out_[expanded].g;
      if (id == known) take_numbers_of_pop(event, id);
      recorder_.pop(id, before, expanded);
      if (in_vain) keep_route(id, expanded);
    }
    current_ = event.node;
    last_pushed_.reset();
  }

  /// Gives the push `id`, which expanded a node again for no gain, the route and the numbers of the earlier
  /// push `own`. Otherwise the worse route would become part of the path.
  void keep_route(PushId id, PushId own) {
    Offer offer{out_[id], record_.g(own), record_.parent_push(own)};
    std::tie(offer.g, offer.h, offer.f) = std::tie(out_[own].g, out_[own].h, out_[own].f);
    recorder_.revise(id, offer);
  }

  /// Goes over the current node's neighbors, now that the log has said all that it did with them.
  void finish_step(bool is_last) {
    if (!current_ || !truth_.is_free(*current_) || out_.goal_step) return;
    const Node goal = truth_.ends.goal;
    // Many programs return as soon as a neighbor is the goal, and so never print it.
    const bool stops_here = is_last && !out_.breaks_off && has().pushes && first_sees_goal();
    if (stops_here) recorder_.push(goal, out_.offer_of({Act::Push, goal}, current_));
    out_.returns_at_sight = stops_here;
    const bool stops_at_push = is_last && truth_.settings().stop_at == StopAt::Push;
    // If the log may have been cut inside this step, or the program may have left its loop over the neighbors
    // at the goal, then a missing push or update proves nothing.
    const bool may_go_on = is_last && (out_.breaks_off || out_.open_cells() > 0);
    const bool pushed_goal = last_pushed_ == goal;
    for (const Edge& edge : space().edges(space().index(*current_), Along::Out)) {
      const Node next = truth_.problem.node(edge.end);
      if (const PushId known = record_.last_push(edge.end); known != kNoPush) {
        pass_known(next, known, may_go_on || (pushed_goal && next != goal));
      } else if ((!has().pushes && !has().jumps) || (stops_at_push && next == goal)) {
        // A log of pops alone gets the pushes that a correct search would make. A search that stops when it
        // pushes the goal gets that last push, if it did not print it.
        recorder_.push(next, out_.offer_of({Act::Push, next}, current_));
      } else if (!may_go_on && !stops_at_push) {
        (pushed_goal ? out_.omissions_at_goal : out_.omissions).push_back({*current_, next, record_.steps()});
      }
    }
  }

  /// Whether this step is the first that could move to the goal, which was never pushed, and no neighbor has
  /// been skipped so far. A program that returns on seeing the goal ends with just such a step.
  bool first_sees_goal() const {
    const Node goal = truth_.ends.goal;
    const Request& request = truth_.request;
    if (is_watched(request) && request.answer && request.answer->says_none()) return false;
    return out_.push_of(goal) == kNoPush && (out_.omissions.empty() || has_partial_map(truth_.request)) &&
           *current_ != goal && !truth_.breach_of({*current_, goal});
  }

  /// Handles a move from the current node to one that was already pushed. If the move is cheaper and the log
  /// shows no update, this either adds the update that went unprinted, or tells the rules that it was
  /// dropped.
  void pass_known(Node node, PushId known, bool may_go_on) {
    event::Neighbor neighbor{out_.push_of(*current_), known};
    if (!is_open(known)) {
      out_.passes_closed =
          out_.passes_closed ||
          units_.is_below(out_[neighbor.from].g + units_.of_move(*current_, node), out_[known].g);
      return recorder_.pass(neighbor);
    }
    const Offer offer = out_.offer_of({Act::Push, node}, current_);
    if (goes_deep()) {
      if (!has().pushes) recorder_.push(node, offer);
      return;
    }
    const bool cheaper = !may_go_on && units_.is_below(offer.g, out_[known].g);
    // Without pushes, the open list is what a correct search would have.
    const bool assumed = !has().pushes && !has().jumps && truth_.settings().on_better != OnBetter::Ignore &&
                         offer.exact < record_.g(known);
    // A program that prints no updates still shows one later, by popping the node with the lower g.
    const std::size_t next_pop = cheaper && !has().updates ? ahead_.pop_of(space().index(node)) : 0;
    const std::optional<double> later = next_pop != 0 ? log_.events[next_pop].g() : std::nullopt;
    const bool hidden = later && !units_.is_below(offer.g, *later);
    out_.hides_updates = out_.hides_updates || (hidden && has().pushes);
    // On a graph, many a node is never taken. If it need not be even with the lower g, a log that has no
    // updates cannot show whether it got one.
    const bool leaves_no_trace = !truth_.is_on_grid() && !has().updates && next_pop == 0 &&
                                 node != truth_.ends.goal && truth_.optimum() != kUnreachable &&
                                 !units_.is_below(offer.f, units_.of(truth_.optimum()));
    if (cheaper && !assumed && !hidden && !leaves_no_trace) neighbor.unused_g = offer.g;
    recorder_.pass(neighbor);
    if (assumed || hidden) recorder_.push(node, offer);
  }

  const Log& log_;
  Recording& out_;
  LogRecorder recorder_;
  const GroundTruth& truth_ = out_.truth;
  const Units& units_ = out_.dialect.units;
  const Record& record_ = out_.record;
  Lookahead ahead_{log_, truth_.space()};
  std::optional<Node> current_;      ///< The node that is being expanded.
  std::optional<Node> last_pushed_;  ///< The node that this step pushed last.
  /// A second g that the current node may pass on to its neighbors: the one that it had before its pop
  /// revised it, or the one from its other expansion.
  double other_g_ = 0;
  /// In a tree search, the node and the g of each push. Any of them may be taken, however dear.
  std::set<std::pair<Node, double>> entries_;
};

}  // namespace

Recording recording_of(const Log& log, const GroundTruth& truth, const Dialect& dialect,
                       const EventListener& listener) {
  if (!dialect.is_followed) return recording_of_nodes(log, truth, dialect);
  const Units& units = dialect.units;
  Recording recording(
      truth, dialect,
      {units.unit, 3 * units.slack(100 * units.straight()), dialect.weight, !dialect.has.jumps,
       truth.ordering() == Ordering::Depth ? Ordering::Depth : Ordering::Printed});
  // Growing by doubling would leave the old buffers behind, which adds an eighth to the peak of memory.
  recording.moves.reserve(log.events.size());
  recording.source->reserve(log.events.size());
  Completer(log, recording, listener).play();
  return recording;
}

}  // namespace starstep
