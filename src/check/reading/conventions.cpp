#include "check/reading/conventions.hpp"

#include <map>
#include <numeric>

#include "base/choice.hpp"
#include "base/text.hpp"
#include "check/normalize.hpp"
#include "search/setting_table.hpp"
#include "words/reading.hpp"

namespace starstep {
namespace {

using Options = std::vector<ConventionOption>;

constexpr std::size_t kMostSampled = 4000;

Path first_cells(const Request& request) {
  if (const PrintedPath* const path = request.path())
    return {path->cells.begin(),
            path->cells.begin() + std::min<std::ptrdiff_t>(std::ssize(path->cells), kMostSampled)};
  Path cells;
  for (const LogEvent& event : first_events(*request.log(), kMostSampled)) cells.push_back(event.cell());
  return cells;
}

/// The numbers may be pixels if all of them lie a multiple of some cell size apart, as in (10, 10) (30, 10).
/// A path of turning points can look the same. So a scale is offered for a path only if a number is too large
/// for the map, or if the path makes the same move twice in a row, which turning points never do.
Options scales(const Request& request) {
  constexpr int kSmallestCell = 4;
  if (request.path() != nullptr && !request.path()->has_pairs()) return {{"1", 1}};
  Path cells = first_cells(request);
  // The first and last points may be the exact pixels that were clicked, and not the centers of cells.
  if (request.path() != nullptr && cells.size() > 5) cells = Path(cells.begin() + 1, cells.end() - 1);
  int stride = 0;
  int largest = 0;
  bool goes_on = request.log() != nullptr;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    stride = std::gcd(stride, std::gcd(cells[i].x - cells[0].x, cells[i].y - cells[0].y));
    largest = std::max({largest, cells[i].x, cells[i].y});
    goes_on = goes_on || (i > 1 && cells[i] - cells[i - 1] == cells[i - 1] - cells[i - 2]);
  }
  const int side = std::max(request.grid->width(), request.grid->height());
  Options options{{"1", 1}};
  if (!goes_on && largest <= side) return options;
  for (int scale = std::min(stride, kMostPixelsACell);
       scale >= kSmallestCell && largest / scale <= side && options.size() < 5; --scale) {
    if (stride % scale == 0) options.push_back({std::to_string(scale), 2 + static_cast<int>(options.size())});
  }
  return options;
}

/// The first choice of wall has no penalty. Another has a low one if it is the value 1, or if there are only
/// two choices. Any other has a high one, since taking a rare value for the wall makes almost any path legal.
Options walls(const Request& request) {
  Options options;
  for (const WallChoice& choice : request.wall_choices) {
    const bool is_usual = request.wall_choices.size() == 2 || choice.walls == "1";
    options.push_back({choice.walls, options.empty() ? 0 : is_usual ? 2 : 5});
  }
  return options;
}

/// The amounts that a log most often adds to g on a straight move and on a diagonal one, as in "5,7". Returns
/// nothing unless each occurs twice, and the diagonal costs more than one straight move and at most two.
std::optional<std::string> logged_costs(const Log& log) {
  std::array<std::map<std::string, int>, 2> counts;
  const LogEvent* current = nullptr;
  std::map<Cell, double> pushed;
  for (const LogEvent& event : first_events(log, kMostSampled)) {
    if (is_pop(event)) current = &event;
    if (!event.g() || !pushed.try_emplace(event.cell(), *event.g()).second || is_pop(event) ||
        current == nullptr)
      continue;
    const double rise = *event.g() - current->g().value_or(pushed[current->cell()]);
    const bool diagonal = event.cell().x != current->cell().x && event.cell().y != current->cell().y;
    if (rise >= 0.01 && rise <= 1e6) ++counts[diagonal ? 1 : 0][format_number(rise, 4)];
  }
  std::array<std::string, 2> costs;
  for (const int kind : {0, 1}) {
    const auto most =
        std::ranges::max_element(counts[kind], {}, [](const auto& count) { return count.second; });
    if (most == counts[kind].end() || most->second < 2) return std::nullopt;
    costs[kind] = most->first;
  }
  const double ratio = *parse_double(costs[1]) / *parse_double(costs[0]);
  return ratio > 1 && ratio <= 2 ? std::optional(costs[0] + "," + costs[1]) : std::nullopt;
}

/// Unusual costs are offered only if a log shows them. If a diagonal could be assumed to cost two straight
/// moves, most paths that are too long would pass.
Options costs(const Request& request) {
  if (request.settings.cells().is_hex()) return {};
  Options options{{"10,14", 2}, {"1,sqrt2", 2}, {"1,1", 3}};
  if (const auto logged = request.log() != nullptr ? logged_costs(*request.log()) : std::nullopt)
    options.push_back({*logged, 5});
  return options;
}

Fact costs_in_words(const Request& request) {
  const auto [straight, diagonal] = request.settings.costs;
  if (!diagonal && straight == Decimal::whole(1)) return cause::kDiagonalCosts("√2");
  const double ratio = diagonal.value_or(Decimal{1'414'214}).value() / straight.value();
  return (ratio == 1 ? cause::kDiagonalCosts : cause::kDiagonalCostsOf)(format_number(ratio, 3));
}

Fact diagonals_in_words(const Request& request) {
  const Diagonals rule = request.settings.diagonals;
  return rule == Diagonals::Never         ? cause::kFourWay
         : rule == Diagonals::Always      ? cause::kMaySqueeze
         : rule == Diagonals::NoSqueezing ? cause::kCutsCorners
                                          : cause::kCutsNoCorners;
}

Fact cells_in_words(const Request& request) {
  const Geometry cells = request.settings.cells();
  if (!cells.is_hex()) return cause::kSquares;
  return (cells.has_columns() ? cause::kHexColumns : cause::kHexRows)(cells.is_shifted({}) ? "even" : "odd");
}

Fact edges_in_words(const Request& request) {
  const Wrap wrap = request.settings.wrap;
  return wrap == Wrap::X      ? cause::kSidesJoined
         : wrap == Wrap::Y    ? cause::kTopJoined
         : wrap == Wrap::Both ? cause::kAllJoined
                              : cause::kNoneJoined;
}

struct ConventionRow {
  Convention id;
  std::string_view name;
  Options (*options)(const Request&);
  Fact (*words)(const Request&);
};

constexpr auto kConventions = enum_table<Convention, ConventionRow>({
    {Convention::Coords, "coords", [](const Request&) { return Options{{"x,y", 1}, {"row,col", 2}}; },
     [](const Request& r) -> Fact {
       return r.coordinates.row_first ? cause::kRowFirst : cause::kColumnFirst;
     }},
    {Convention::CountFrom, "count-from", [](const Request&) { return Options{{"0", 1}, {"1", 4}}; },
     [](const Request& r) { return cause::kCountsFrom(r.coordinates.count_from); }},
    {Convention::YAxis, "y-axis", [](const Request&) { return Options{{"down", 1}, {"up", 4}}; },
     [](const Request& r) -> Fact { return r.coordinates.y_up ? cause::kYUp : cause::kYDown; }},
    {Convention::Scale, "scale", scales,
     [](const Request& r) {
       return r.coordinates.scale > 1 ? cause::kInPixels(r.coordinates.scale) : cause::kInCells;
     }},
    {Convention::Wall, "wall", walls, [](const Request& r) { return cause::kWallIs(r.walls); }},
    {Convention::Grid, "grid",
     [](const Request&) {
       return Options{
           {"square", 1}, {"hex-odd-r", 6}, {"hex-even-r", 6}, {"hex-odd-q", 6}, {"hex-even-q", 6}};
     },
     cells_in_words},
    {Convention::Wrap, "wrap",
     [](const Request&) { return Options{{"none", 1}, {"x", 5}, {"y", 5}, {"both", 6}}; }, edges_in_words},
    {Convention::Diagonals, "diagonals",
     [](const Request& r) {
       if (r.settings.cells().is_hex()) return Options();
       return Options{{"no-corner-cutting", 1}, {"never", 1}, {"no-squeezing", 3}, {"always", 4}};
     },
     diagonals_in_words},
    {Convention::Costs, "costs", costs, costs_in_words},
    {Convention::EndsLeftOut, "ends-left-out",
     [](const Request& r) {
       if (r.path() == nullptr) return Options();
       return Options{{"no", 1}, {"yes", 3}};
     },
     [](const Request& r) -> Fact {
       return r.options.ends_left_out ? cause::kEndsLeftOut : cause::kEndsPrinted;
     }},
});

constexpr auto kConventionIds = [] {
  std::array<Convention, kConventions.size()> ids{};
  std::ranges::transform(kConventions, ids.begin(), &ConventionRow::id);
  return ids;
}();

std::string value_among(Convention convention, const Settings& settings, const Coordinates& coordinates,
                        const CheckOptions& options) {
  if (is_numbering(convention)) return find_coordinate_flag(name_of(convention))->get(coordinates);
  if (convention == Convention::EndsLeftOut) return options.ends_left_out ? "yes" : "no";
  return convention == Convention::Wall ? "" : find_setting(name_of(convention))->get(settings);
}

void assign(Convention convention, std::string_view value, Settings& settings, Coordinates& coordinates,
            CheckOptions& options) {
  if (is_numbering(convention)) {
    find_coordinate_flag(name_of(convention))->set(coordinates, value);
  } else if (convention == Convention::EndsLeftOut) {
    options.ends_left_out = value == "yes";
  } else if (convention != Convention::Wall) {
    Notes exact;
    set_setting(settings, name_of(convention), value, exact);
  }
}

}  // namespace

std::span<const Convention> all_conventions() { return kConventionIds; }

std::string_view name_of(Convention convention) { return row_of(kConventions, convention).name; }

std::optional<Convention> convention_named(std::string_view name) {
  for (const ConventionRow& row : kConventions) {
    if (row.name == name) return row.id;
  }
  return std::nullopt;
}

bool is_numbering(Convention convention) {
  return convention == Convention::Coords || convention == Convention::CountFrom ||
         convention == Convention::YAxis || convention == Convention::Scale;
}

bool is_printing(Convention convention) {
  return is_numbering(convention) || convention == Convention::EndsLeftOut;
}

bool places_cells(Convention convention) {
  return is_numbering(convention) || convention == Convention::Wall;
}

bool is_stated(Convention convention, const CheckOptions& options) {
  return options.states(name_of(convention));
}

void set_stated(Convention convention, CheckOptions& options, bool stated) {
  if (stated) {
    options.stated.emplace(name_of(convention));
  } else {
    options.stated.erase(std::string(name_of(convention)));
  }
}

std::string value_of(Convention convention, const Request& request) {
  if (convention == Convention::Wall) return request.walls;
  return value_among(convention, request.settings, request.coordinates, request.options);
}

std::string value_of(Convention convention, const Setup& setup) {
  return value_among(convention, setup.settings(), setup.coordinates, setup.checking);
}

std::string default_of(Convention convention) { return value_of(convention, Setup()); }

void set_value(Convention convention, Request& request, std::string_view value) {
  assign(convention, value, request.settings, request.coordinates, request.options);
  if (convention != Convention::Wall) return;
  request.walls = value;
  request.grid = std::ranges::find(request.wall_choices, value, &WallChoice::walls)->grid;
}

void set_value(Convention convention, Setup& setup, std::string_view value) {
  assign(convention, value, setup.settings(), setup.coordinates, setup.checking);
}

Fact words_for(Convention convention, const Request& request) {
  return row_of(kConventions, convention).words(request);
}

Facts words_for(std::span<const Convention> conventions, const Request& request) {
  Facts words;
  for (const Convention convention : conventions) words.push_back(words_for(convention, request));
  return words;
}

Conventions differences(const Request& one, const Request& other) {
  Conventions different;
  for (const Convention convention : all_conventions()) {
    if (value_of(convention, one) != value_of(convention, other)) different.push_back(convention);
  }
  return different;
}

std::vector<ConventionOption> options_for(Convention convention, const Request& request) {
  if (request.graph && convention != Convention::EndsLeftOut) return {};
  return row_of(kConventions, convention).options(request);
}

bool is_possible(Convention convention, const Request& request) {
  if (convention == Convention::Grid || convention == Convention::Wrap)
    return !request.settings.why_unfit(*request.grid);
  return !request.settings.cells().is_hex() ||
         (convention != Convention::Diagonals && convention != Convention::Costs);
}

bool may_assume_other(Convention grid_or_wrap, const Settings& settings) {
  return !settings.traits().needs_plain_grid() &&
         (grid_or_wrap == Convention::Grid ? settings.tiling == Tiling::Square : settings.wrap == Wrap::None);
}

std::vector<Candidate> all_candidates(const Request& asked, const std::function<bool(Convention)>& is_open) {
  std::vector<Candidate> candidates{{asked}};
  for (const auto& [convention, value] : asked.known) {
    if (!asked.states(convention)) set_value(convention, candidates[0].request, value);
  }
  for (const Convention convention : all_conventions()) {
    if (asked.is_settled(convention) || !is_open(convention)) continue;
    const std::string own = value_of(convention, asked);
    const std::size_t without = candidates.size();
    for (const auto& [value, penalty] : options_for(convention, asked)) {
      for (std::size_t i = 0; i < without && value != own; ++i) {
        Candidate other = candidates[i];
        other.penalty += penalty;
        other.numbering_penalty += is_numbering(convention) ? penalty : 0;
        set_value(convention, other.request, value);
        if (is_possible(convention, other.request)) candidates.push_back(std::move(other));
      }
    }
    // If the map does not say which value is the wall, every candidate has to choose one.
    if (own.empty() && candidates.size() > without)
      candidates.erase(candidates.begin(), candidates.begin() + static_cast<std::ptrdiff_t>(without));
  }
  std::ranges::stable_sort(candidates, {}, &Candidate::penalty);
  return candidates;
}

}  // namespace starstep
