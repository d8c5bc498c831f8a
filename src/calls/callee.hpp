// A function whose call is known: how it takes a map, how its search is followed, and where its answer is. It
// turns each call into a document that can be checked.
#pragma once

#include "calls/returned_costs.hpp"
#include "check/check.hpp"
#include "harness/user_program.hpp"

namespace starstep {

/// How closely a call is looked at.
enum class Look {
  Plain,    ///< It is watched only if its answer cannot be read.
  Usual,    ///< Small maps are watched, and the others called plainly.
  Watched,  ///< Any map is watched, as far as that can be done in time, and each finding gets its line.
  Shown,    ///< The same, with the values of each step.
  Fresh,    ///< The same in a new process.
};

struct Callee {
  std::shared_ptr<Caller> caller{};
  std::string function{};  ///< Its name, with its class if it was found by that.
  SourceLine defined{};
  CallForm form{};
  std::shared_ptr<const SearchPattern> pattern{};  ///< Null if its search cannot be followed.
  SeenOrder order = SeenOrder::Sum;
  std::optional<PathReader> path{};
  std::optional<CostReader> cost{};
  /// What the user has stated, with the rules of movement and the coordinates that the function has shown.
  Setup setup{};
  std::size_t sides_taken = 0;  ///< In how many of the four straight directions it moves.
  bool knows_costs = true;      ///< False if its diagonals may have any of the usual costs.

  /// Calls it, and follows its search if that was watched.
  Call call(const TestMap& map, const CallWish& wish, Progress& progress) const;
  /// Follows the search of a watched call by the pattern.
  void follow(Call& call, Progress& progress) const;
  Answer answer(const TestMap& map, Look look, double seconds, Progress& progress,
                const TestMap* after = nullptr) const;
  /// `plain` is a second call on the same map, for when the first was stopped before it had an answer.
  Answer answer_of(Call& watched, Call* plain, Look look, Progress& progress) const;

  /// Only watching shows what it finds, so it is given no map that is too large for that.
  bool must_be_watched() const { return form.has_own_states || (!path && !(cost && !cost->is_printed)); }
  /// It is not A* or Dijkstra's search, and nobody has said that it need not be.
  bool is_held_to_a_star() const;
  /// Such as "astar() in lab.py".
  std::string name() const { return fmt::format("{}() in {}", function, defined.file); }
};

/// How many beats of a call on a small map are watched.
inline constexpr std::uint32_t kUsualBeats = 250'000;

/// Gives the document the settings that the user has stated, as far as they suit its kind of map.
void apply_stated(const Setup& stated, Document& document);
/// Checks a document as `check FILE` does.
Report report_on(Document document, Progress& progress);
std::shared_ptr<const Space> space_of(const TestMap& map, const Movement& movement);
/// The lowest cost from the start to the goal. Nothing if there is no path.
std::optional<double> lowest_cost(const TestMap& map, const Movement& movement);
/// The answer that a document's check holds.
Answer answer_in(Document document);

}  // namespace starstep
