#include "search/listing.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "base/choice.hpp"
#include "words/terms.hpp"

namespace starstep {

void Listing::add(int indent, std::string_view text, bool holds) {
  lines_.push_back({indent, in_terms(text, problem_.space()),
                    holds && std::ranges::none_of(lines_, &ListingLine::current)});
}

std::string Listing::sum() const {
  const Decimal weight = problem_.settings().weight;
  return weight == Decimal::whole(1) ? "g + h" : fmt::format("g + {} × h", to_text(weight));
}

std::string Listing::priority() const {
  constexpr auto kFirst = enum_table<Ties, Choice>({{Ties::Newest, "newest"},
                                                    {Ties::Oldest, "oldest"},
                                                    {Ties::LowerH, "lower h"},
                                                    {Ties::HigherH, "higher h"},
                                                    {Ties::StraightLine, "straightest"},
                                                    {Ties::Name, "first by name"}});
  const Order& order = problem_.order();
  const std::string first = order.by == Ordering::G       ? "lowest g"
                            : order.by == Ordering::H     ? "lowest h"
                            : order.by == Ordering::Moves ? "fewest moves"
                                                          : "lowest " + sum();
  return fmt::format("{}, then {}", first, row_of(kFirst, order.ties).name);
}

bool Listing::ends_at_push() const {
  return problem_.settings().stop_at == StopAt::Push && cursor_.found && !cursor_.inside;
}

void Listing::add_head(std::string_view loop, std::string_view take) {
  const bool at_goal = cursor_.view.current() && problem_.is_goal(*cursor_.view.current());
  add(0, loop, cursor_.view.step() == 0 || !(cursor_.inside || at_goal || ends_at_push()));
  add(1, take, has_just_taken() && !at_goal);
  add(1, fmt::format("if cell is {}: return its path", goal()), at_goal);
}

void Listing::add_neighbors(Along along) {
  const Settings& settings = problem_.settings();
  if (!problem_.is_on_grid()) {
    const char* const order = !settings.sorts_edges()   ? ""
                              : settings.traits().stack ? ", last name first"
                                                        : ", by name";
    return add(
        1, fmt::format("for each edge {}{}:", along == Along::Out ? "node → next" : "next → node", order));
  }
  const char* const corner = settings.cells().is_hex()                          ? ""
                             : settings.diagonals == Diagonals::NoCornerCutting ? " or cuts a corner"
                             : settings.diagonals == Diagonals::NoSqueezing     ? " or between walls"
                                                                                : "";
  add(1, fmt::format("for next in {}:", fmt::join(neighbor_names(settings), " ")));
  add(2,
      fmt::format("if next is {}a wall{}: skip", problem_.grid_space().has_margin() ? "near " : "", corner),
      is(Verdict::Barred));
}

void Listing::add_cost(std::string_view weighed) {
  if (!problem_.is_on_grid()) return add(2, "g = cell.g + edge.cost");
  const Settings& settings = problem_.settings();
  std::string move = to_text(settings.costs.straight);
  if (settings.cells().has_diagonals())
    move = fmt::format("({} or {})", move, settings.costs.diagonal_text());
  add(2, fmt::format("g = cell.g + {} × {}.weight", move, weighed));
}

void Listing::add_update() {
  const OnBetter on_better = problem_.settings().on_better;
  const Trial* const trial = cursor_.trial;
  add(2, "if next is unseen: push it", is(Verdict::New));
  if (on_better == OnBetter::Update)
    add(2, "else if next is closed: skip",
        trial != nullptr && !trial->pushed() && cursor_.view.state_of(trial->known) == NodeState::Closed);
  if (on_better != OnBetter::Ignore)
    add(2, fmt::format("else if g < next.g: update {}it", on_better == OnBetter::Reopen ? "or reopen " : ""),
        trial != nullptr && trial->pushed());
  add(2, on_better == OnBetter::Ignore ? "else: skip, even if g < next.g" : "else: skip", trial != nullptr);
}

std::vector<ListingLine> Listing::finish() {
  const Settings& settings = problem_.settings();
  if (settings.stop_at == StopAt::Push && !settings.traits().has_two_sides())
    add(1, fmt::format("if {} was pushed: return its path", goal()), ends_at_push());
  return std::move(lines_);
}

}  // namespace starstep
