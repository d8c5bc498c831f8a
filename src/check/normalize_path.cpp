// A printed path as a walk on the map.
#include "check/node_ends.hpp"
#include "check/normalize.hpp"
#include "words/findings.hpp"

namespace starstep {
namespace {

constexpr std::size_t kLongestFilledPath = std::size_t{1} << 24;

/// Turns a list of directions into cells, by walking it from the start, or backwards from the goal if only
/// that is known. `moves` is the walk that the reader made of them on a grid of squares, from 0,0.
Path walked(Path moves, const Request& request) {
  const KnownEnds ends = request.ends();
  if (!ends.start && !ends.goal)
    throw EndsUnknown("{}", plain_text(cause::kEndsUnknown(request.evidence->name, cause::kGiveStart),
                                       request.numbering()));
  if (!ends.start) std::ranges::reverse(moves);
  const Geometry geometry = request.geometry();
  Path path{ends.start ? *ends.start : *ends.goal};
  for (std::size_t i = 1; i < moves.size(); ++i) {
    if (moves[i] == moves[i - 1]) continue;
    path.push_back(geometry.moved(path.back(), Geometry().towards(moves[i - 1], moves[i]),
                                  Geometry().distance(moves[i - 1], moves[i])));
  }
  if (!ends.start) std::ranges::reverse(path);
  return path;
}

/// Converts the printed numbers to cells of the map. A cell that is printed twice in a row counts once.
Path on_the_map(const PrintedPath& printed, const Request& request) {
  const Grid& grid = *request.grid;
  const Cell picture = printed.picture;
  if (printed.form == PrintedPath::Form::Drawn && picture != Cell{grid.width(), grid.height()}) {
    throw FactError(
        cause::kDrawnOnOtherMap(request.evidence->name, picture.x, picture.y, grid.width(), grid.height()),
        Numbering());
  }
  if (printed.form == PrintedPath::Form::Moves) return walked(printed.cells, request);
  const Numbering numbering = request.printed_numbering();
  Path path;
  path.reserve(printed.cells.size() + 2);
  for (Cell numbers : printed.cells) {
    if (printed.form == PrintedPath::Form::Indices) {
      const int index = numbers.x - numbering.count_from;
      numbers =
          Cell{index % grid.width(), index / grid.width()} + Cell{numbering.count_from, numbering.count_from};
    }
    const Cell cell = numbering.cell_at(numbers);
    if (path.empty() || path.back() != cell) path.push_back(cell);
  }
  return path;
}

/// Where the map's edges are joined, a straight run may go either way round. This returns the geometry that
/// takes it the shorter way, unless that is blocked and the way across the map is free.
Geometry geometry_of_run(Cell from, Cell to, const Grid& grid, const Geometry& geometry) {
  if (!geometry.wraps()) return geometry;
  const Geometry flat{geometry.diagonals, geometry.tiling};
  const auto is_free = [&](const Geometry& way) {
    return !breach_of({from, to}, grid, way, Leaps::AlongRuns);
  };
  return !is_free(geometry) && is_free(flat) ? flat : geometry;
}

enum class Kind { EveryCell, TurningPoints, Smoothed };

/// Tells whether a path lists every cell, only its turning points, or the corners of a smoothed path. If it
/// mostly goes from cell to cell, even where it does not turn, then it lists every cell and a gap in it is a
/// fault.
Kind kind_of(const Path& path, const Grid& grid, const Geometry& geometry) {
  std::size_t leaps = 0;
  std::size_t needless = 0;  // Cells in the middle of a straight run, which a list of turns would omit.
  bool wraps = false;
  bool oblique = false;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Cell from = path[i - 1];
    if (geometry.distance(from, path[i]) == 1) {
      needless += i > 1 && geometry.behind(from, geometry.towards(from, path[i])) == path[i - 2] ? 1 : 0;
      continue;
    }
    ++leaps;
    const bool is_run = geometry_of_run(from, path[i], grid, geometry).heading(from, path[i]).has_value();
    oblique = oblique || !is_run;
    wraps = wraps || (!is_run && wraps_around(from, path[i], grid));
  }
  if (path.size() > 1 && 3 * leaps < path.size() && (needless >= leaps || wraps)) return Kind::EveryCell;
  if (!oblique) return Kind::TurningPoints;
  // Between hexagons, a leap is far likelier a wrong offset than a line of sight.
  return geometry.is_plain() ? Kind::Smoothed : Kind::EveryCell;
}

/// Whether the path was printed with the goal first. If the program leaves out both ends, the order is the
/// one that puts the path's first and last cells nearer to them.
bool is_reversed(const Path& path, const KnownEnds& ends, bool ends_left_out, const Geometry& geometry) {
  if (path.front() == ends.start || path.back() == ends.goal) return false;
  if (path.front() == ends.goal || path.back() == ends.start) return true;
  const auto apart = [&](std::optional<Cell> end, Cell cell) {
    const Cell offset = end ? geometry.offset(*end, cell) : Cell();
    return std::abs(offset.x) + std::abs(offset.y);
  };
  return ends_left_out && apart(ends.goal, path.front()) + apart(ends.start, path.back()) <
                              apart(ends.start, path.front()) + apart(ends.goal, path.back());
}

Path filled_in(const Path& path, const Grid& grid, const Geometry& geometry, bool bends) {
  Path filled{path.front()};
  for (const Cell to : std::span(path).subspan(1)) {
    if (grid.contains(filled.back()) && grid.contains(to)) {
      extend_to(to, filled, geometry_of_run(filled.back(), to, grid, geometry), bends);
    } else {
      filled.push_back(to);
    }
    if (filled.size() > kLongestFilledPath)
      throw FactError(cause::kPathOverLimit(kLongestFilledPath), Numbering());
  }
  return filled;
}

}  // namespace

Walk normalized(const PrintedPath& printed, const Request& request, Facts& remarks) {
  const Geometry geometry = request.geometry();
  const KnownEnds ends = request.ends();
  const bool ends_left_out = request.options.ends_left_out;
  Walk walk{.cells = {}, .cut_line = printed.cut_line, .asked = ends};
  Path& path = walk.cells;
  if (printed.cells.empty()) {
    // If the ends are neighbors, a program that leaves them out prints an empty list for a path that exists.
    if (ends_left_out && printed.form != PrintedPath::Form::None && ends.start && ends.goal &&
        !breach_of({*ends.start, *ends.goal}, *request.walkable(), geometry, Leaps::None))
      path = ends.start == ends.goal ? Path{*ends.start} : Path{*ends.start, *ends.goal};
    return walk;
  }
  path = on_the_map(printed, request);
  walk.stands_still = path.size() == 1 && printed.cells.size() > 1 && !(ends.start && ends.goal);
  walk.is_reversed = is_reversed(path, ends, ends_left_out, geometry);
  if (walk.is_reversed) {
    std::ranges::reverse(path);
    if (printed.form != PrintedPath::Form::Drawn) remarks.emplace_back(cause::kPathReversed);
  }
  walk.asked = {ends.start.value_or(path.front()), ends.goal.value_or(path.back())};
  if (!ends.start && !ends.goal) remarks.push_back(cause::kEndsFromPath(path.front(), path.back()));

  const Traits traits = request.settings.traits();
  const Kind kind = traits.any_angle ? Kind::Smoothed
                    : traits.scans   ? Kind::TurningPoints
                                     : kind_of(path, *request.grid, geometry);
  walk.printed = path;
  // A missing end is usually joined to the path by one move only, since long legs would make a legal path of
  // any stray cell. A long leg is allowed if the algorithm leaps by nature, or if the printed path has leaps
  // itself and it is no mere guess that it leaves out its ends.
  const bool may_leap = traits.any_angle || traits.scans ||
                        (kind != Kind::EveryCell && path.size() > 1 &&
                         (!ends_left_out || request.is_settled(Convention::EndsLeftOut)));
  const auto joins = [&](Cell from, Cell to) {
    return !may_leap                ? geometry.distance(from, to) == 1
           : kind == Kind::Smoothed ? from != to && (path.back() == ends.goal || ends_left_out)
                                    : geometry.heading(from, to).has_value();
  };
  const bool lacks_start = path.front() != walk.asked.start;
  if (joins(*walk.asked.start, path.front())) {
    path.insert(path.begin(), *walk.asked.start);
    ++walk.ends_added;
    if (!ends_left_out) remarks.emplace_back(cause::kStartAdded);
  }
  if (ends_left_out && lacks_start && joins(path.back(), *walk.asked.goal)) {
    path.push_back(*walk.asked.goal);
    ++walk.ends_added;
  }

  if (kind == Kind::Smoothed) {
    walk.leaps = Leaps::InSight;
    remarks.emplace_back(cause::kPathSmoothed);
  } else if (kind == Kind::TurningPoints) {
    const std::size_t given = path.size();
    path = filled_in(path, *request.grid, geometry, traits.scans);
    if (path.size() > given) remarks.emplace_back(cause::kRunsFilledIn);
  }
  return walk;
}

ReturnedPath normalized(Route path, const Problem& problem, bool ends_left_out, Facts& remarks) {
  const Space& space = problem.space();
  const Node start = problem.start();
  // The path with the goal that it is at, or that an edge leads to from its end. It is empty if there is
  // none.
  const auto completed = [&](Route route) {
    const Node goal = goal_reached(route, problem);
    if (route.back() == goal) return route;
    route.push_back(goal);
    return space.has_edge(route.end()[-2], goal) ? route : Route();
  };
  path.erase(std::unique(path.begin(), path.end()), path.end());
  // Between neighbors, a program that leaves out the ends has nothing to print.
  if (path.empty()) return {ends_left_out ? completed({start}) : Route()};
  const auto ends_met = [&](Node first, Node last) {
    return std::pair((first == start ? 1 : 0) + (problem.is_goal(last) ? 1 : 0),
                     ends_left_out && space.has_edge(start, first) && !completed({last}).empty());
  };
  if (ends_met(path.back(), path.front()) > ends_met(path.front(), path.back())) {
    std::ranges::reverse(path);
    remarks.emplace_back(cause::kPathReversed);
  }
  if (path.front() == start) return {path};
  if (space.has_edge(start, path.front())) {
    path.insert(path.begin(), start);
    if (!ends_left_out) remarks.emplace_back(cause::kStartAdded);
  }
  const Route whole = ends_left_out ? completed(path) : Route();
  return {whole.empty() ? path : whole};
}

}  // namespace starstep
