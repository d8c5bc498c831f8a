// A search as it is read from a tape: its states, its pushes and pops, and which variable has which role.
#pragma once

#include "document/evidence.hpp"
#include "watch/roles/parts.hpp"
#include "watch/tape.hpp"

namespace starstep {

/// A place in `Followed::states`.
using StateId = std::uint32_t;
inline constexpr StateId kNoState = ~StateId{0};
inline constexpr std::uint32_t kNoChange = ~std::uint32_t{0};

struct SeenEvent {
  Act act{};
  StateId state = 0;
  StateId parent = kNoState;  ///< Of a push or an update, except the start's.
  std::optional<double> g{};
  std::optional<double> h{};
  /// For a push or an update, the number that was added to the parent's g, where a sum shows it.
  std::optional<double> cost{};
  Tick tick = 0;                     ///< Its beat. A pop that removes its entry late has that of the choice.
  std::uint32_t change = kNoChange;  ///< Its place in `Tape::changes`, if a collection changed.
  SourceLine where{};                ///< In the function of the search, even if a queue class did the work.
};

/// What the program orders its open list by, as far as its sums and its pops show.
enum class SeenOrder { Sum, G, H, Oldest, Newest };

/// The variables and the expressions that have roles, as the source writes them. Any but the first two may be
/// empty, and any site kNoSite.
struct Roles {
  std::string function;   ///< "<module>" for a search that is in no function.
  std::string open_list;  ///< Such as "frontier" or "self.open".
  std::string g{};        ///< Such as "cost[nxt]", "node.g" or "g + 1".
  std::string h{};
  SiteId search = kNoSite;    ///< The Function that holds the main loop.
  SiteId loop = kNoSite;      ///< The main Loop.
  SiteId priority = kNoSite;  ///< The Sum of g and h.
  SiteId h_term = kNoSite;    ///< The Term of that sum that is h.
  SiteId g_sum = kNoSite;     ///< The Sum that makes a neighbor's g.

  /// The Sum that adds a move's cost. A program with no sum for g alone adds it in the priority.
  SiteId sum_with_cost() const { return g_sum != kNoSite ? g_sum : priority; }
};

struct SearchPattern;

struct Followed {
  Roles roles;
  SeenOrder order = SeenOrder::Sum;
  /// Each state as the program holds it: a Text, a Number or a Sequence. An object is given by the fields
  /// that identify it, so one with `row` and `col` is a pair. The start is first.
  std::vector<Datum> states{};
  std::vector<std::string> state_fields{};  ///< The names of those fields.
  /// Finds a state by its value, and by the Reference of each object that was seen to stand for it.
  std::unordered_map<Datum, StateId> state_ids{};
  /// The start's push is first, and each pop comes before the pushes of its step. Stale entries are popped
  /// too.
  std::vector<SeenEvent> events{};
  /// The goal is the last of `states` if the search never pushed it. kNoState if nothing shows the goal.
  StateId goal = kNoState;
  std::vector<StateId> path{};  ///< The list of states that was returned after the search, in its own order.
  Tick path_tick = 0;           ///< The Return or the Yield of that list.
  Tick begin = 0;
  Tick end =
      0;  ///< The beat after the search's function returned, or after its loop if it is in no function.
  const Scope* scope = nullptr;
  bool has_ended = true;     ///< False if the tape ends while the search runs.
  bool has_crashed = false;  ///< `Tape::crash` came from the search's function, or from one that it called.
  bool is_endless = false;   ///< It has not ended, and repeats itself in a way that cannot end.
  std::vector<Part> state_form{};  ///< The parts of an entry that together are its state.
  bool has_one_shape = true;       ///< All states have the same number of items.
  std::shared_ptr<const SearchPattern> pattern{};

  /// Looks a value up in `state_ids`. It gives kNoState if there is no value, or no such state.
  StateId id_of(std::optional<Datum> value) const {
    const auto known = value ? state_ids.find(*value) : state_ids.end();
    return known != state_ids.end() ? known->second : kNoState;
  }
};

/// The state that a value stands for: the state itself, or an entry or an object that holds it. It need not
/// be one that the search pushed. Nothing if the value has another shape than a state.
std::optional<Datum> state_in(Tape& tape, const Followed& search, Datum value, Tick tick);

/// What the user has said about the search to follow.
struct SearchChoice {
  std::optional<std::size_t> number{};  ///< Counted from 1. By default it is the last.
  std::string open_list{};
};

struct Following {
  std::size_t searches = 0;
  std::size_t number = 0;  ///< Which of them was followed, counted from 1.
  std::optional<Followed> search{};
  /// Without a search: why there is none, or the candidates and the flag that chooses among them.
  std::string why_not{};
  std::vector<std::string>
      candidates{};  ///< Those that `why_not` lists, each as `SearchChoice::open_list` takes it.
};

/// Adds values to the tape's data, and changes nothing else of it.
Following follow_search(Tape& tape, const SearchChoice& choice, Progress& progress = unwatched());

}  // namespace starstep
