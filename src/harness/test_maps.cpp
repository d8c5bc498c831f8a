#include "harness/test_maps.hpp"

#include "base/text.hpp"
#include "grid/generators.hpp"
#include "grid/margin.hpp"

namespace starstep {
namespace {

// In these, / ends a row, and a map without G has its goal on its start.

constexpr std::array kEdgeCases{
    "../S./..",        // The start is the goal.
    "SG./...",         // Next to it.
    "S.../..##/..#G",  // Sealed off.
    "S....G",          // One row.
    "S/././././G",     // One column.
    "G....S",          // The other way.
    "G/././././S",
    "S#../##../...G",     // The start is sealed off.
    "G.#../..#../..#.S",  // Only an index that runs over an edge gets there.
    "..#.S/G.#../..#..",
    "S.#../..#.G/..#..",
    ".S./.../###/.G.",
    "S#...#G/.#.#.#./...#...",  // Along each edge of a wide map, and of a tall one.
    "G../##./.../.##/.../##./S..",
    "S..../####./G..#./.###./.....",
    "S#../#..G",  // Between two walls, and past each corner of one.
    "..S../.###./..#../.###./..G..",
    ".S./.#./.#./..G",
    "..G/.#./S..",
    "S../.#./..G",
    "G..../...../...../...../....S",
    "....S/...../...../...../G....",
};

/// Found by a search for the few small maps on which most faulty searches return a path that is too long at
/// any cost of a diagonal. The faults were an h that is too high, squared or jagged, cheaper routes that are
/// dropped or overwritten, stale keys and parents, and h added into g.
constexpr std::array kTraps{
    "S..#./.#.#G/...#./#.##./.....",
    "G#..../....../....#./....#S/......",
    ".....#.../........./.##...#../.S#...#../..###.#../......#.G",
    ".G#....../.....#.../..#..#.#./...#.#.../...#....S",
    "........S/......##./.####..#./....#..../#..###.#./G.......#",
    "...S..../##.###../.#....../.#..#..#/.##...../..###.#./....###./...G....",
    "........./G#.#.#.../.#......./........./.#.....#./......#.S/........#",
    "........./...#..#../...#...S./...#####./##......./G..#...../....#....",
};

constexpr int kPositionsOfATrap = 4;
constexpr int kWidestWalker = 39;
constexpr std::array kTerrainTraps{"S9G/...", "...../..23G/.2.96/S....", "..8./G67./..#S"};

Puzzle drawn(std::string_view text) {
  const std::vector<std::string_view> rows = split(text, '/');
  Puzzle puzzle{Grid(static_cast<int>(rows[0].size()), static_cast<int>(rows.size())), {}};
  std::optional<Cell> goal;
  for (CellIndex index = 0; index < puzzle.grid.size(); ++index) {
    const Cell cell = puzzle.grid.cell(index);
    const char symbol = rows[cell.y][cell.x];
    if (symbol == 'S') puzzle.endpoints.start = cell;
    if (symbol == 'G') goal = cell;
    if (symbol == '#') puzzle.grid.set(cell, kWall);
    if (symbol >= '2' && symbol <= '9') puzzle.grid.set(cell, (symbol - '0') * kFloor);
  }
  puzzle.endpoints.goal = goal.value_or(puzzle.endpoints.start);
  return puzzle;
}

/// In one of its eight positions, since ties and the order of neighbors favor some directions.
Puzzle turned(const Puzzle& puzzle, int position) {
  const Grid& grid = puzzle.grid;
  const auto moved = [&](Cell cell) {
    if ((position & 1) != 0) cell.x = grid.width() - 1 - cell.x;
    if ((position & 2) != 0) cell.y = grid.height() - 1 - cell.y;
    return (position & 4) != 0 ? transposed(cell) : cell;
  };
  Puzzle result{(position & 4) != 0 ? transposed(grid) : grid,
                {moved(puzzle.endpoints.start), moved(puzzle.endpoints.goal)}};
  for (CellIndex index = 0; index < grid.size(); ++index)
    result.grid.set(moved(grid.cell(index)), grid.weight(index));
  return result;
}

Puzzle with_any_ends(Grid grid, Random& random) {
  Endpoints ends;
  for (Cell* const end : {&ends.start, &ends.goal}) {
    *end = grid.cell(random.below(static_cast<int>(grid.size())));
    grid.set(*end, kFloor);
  }
  return {std::move(grid), ends};
}

/// Makes floor of both, and returns whether straight moves lead from one to the other.
bool clear_ends(Puzzle& puzzle) {
  const auto [start, goal] = puzzle.endpoints;
  for (const Cell end : {start, goal}) puzzle.grid.set(end, kFloor);
  return std::ranges::count(region_of(GridSpace(puzzle.grid, {Diagonals::Never}), start),
                            puzzle.grid.index(goal)) > 0;
}

void add_weights(Grid& grid, Random& random) {
  for (CellIndex cell = 0; cell < grid.size(); ++cell) {
    if (grid.weight(cell) != kWall && random.percent(40)) grid.fill(cell, 1, random.between(2, 9) * kFloor);
  }
}

/// The longer the way among many walls, the likelier a wrong turn costs something.
Puzzle across_scatter(Recipe recipe, Random& random) {
  while (true) {
    recipe.seed = random.below(kLargestSeed);
    Grid grid = generate(recipe);
    const Endpoints ends{{0, random.below(grid.height())}, {grid.width() - 1, random.below(grid.height())}};
    if (Puzzle puzzle{std::move(grid), ends}; clear_ends(puzzle)) return puzzle;
  }
}

Puzzle random_puzzle(int kind, Random& random) {
  Recipe recipe{Pattern::Scatter, random.between(14, 22), random.between(14, 22), random.below(kLargestSeed),
                30};
  if (kind < 5) return across_scatter(recipe, random);
  if (kind < 7)
    return with_any_ends(
        generate({Pattern::Scatter, random.between(4, 9), random.between(4, 9), recipe.seed, 30}), random);
  recipe.pattern = kind < 9 ? Pattern::Maze : random.percent(50) ? Pattern::Rooms : Pattern::Caves;
  // In a perfect maze every search is right.
  recipe.loops = 0.25;
  Grid grid = generate(recipe);
  const Endpoints ends = *distant_endpoints(grid);
  return {std::move(grid), ends};
}

Puzzle usual_map(int index, int seed, bool terrain, Random& random) {
  if (index < std::ssize(kEdgeCases)) return drawn(kEdgeCases[index]);
  std::vector<const char*> traps(kTraps.begin(), kTraps.end());
  if (terrain) traps.insert(traps.begin(), kTerrainTraps.begin(), kTerrainTraps.end());
  index -= static_cast<int>(kEdgeCases.size());
  if (const int round = index / static_cast<int>(traps.size()); round < kPositionsOfATrap)
    return turned(drawn(traps[index % traps.size()]), (seed + 3 * round) % 8);

  Puzzle puzzle = random_puzzle(index % 10, random);
  if (terrain) add_weights(puzzle.grid, random);
  return turned(puzzle, random.below(8));
}

}  // namespace

Puzzle suited(Puzzle puzzle, const Movement& movement, Weight filling) {
  const int factor = width_needed(movement.radius);
  const Cell size{puzzle.grid.width() * factor, puzzle.grid.height() * factor};
  if (factor > kWidestWalker) throw Error("maps are made for a radius below {}", (kWidestWalker + 1) / 2);
  const Grid large = magnified(puzzle.grid, factor, size);
  // A line of walls parts a joined edge again.
  const auto room = [&](int Cell::* axis) { return filling == kWall && movement.joins(axis) ? 1 : 0; };
  const Cell whole = movement.joinable_size(size + Cell{room(&Cell::x), room(&Cell::y)});
  puzzle.grid = padded(large, whole, filling);
  for (Cell* const end : {&puzzle.endpoints.start, &puzzle.endpoints.goal})
    *end = Cell{end->x * factor, end->y * factor} + Cell{factor / 2, factor / 2};
  return puzzle;
}

Grid padded(const Grid& grid, Cell size, Weight filling) {
  if (size == Cell{grid.width(), grid.height()}) return grid;
  Grid roomy(size.x, size.y, filling);
  for (CellIndex index = 0; index < grid.size(); ++index) roomy.set(grid.cell(index), grid.weight(index));
  return roomy;
}

Probes probes(const Movement& movement, int position) {
  const auto probe = [&](std::string_view text) {
    return suited(turned(drawn(text), position), movement, kWall);
  };
  return {probe("S...G/#####"), probe("S..#G#/.###.#/.....#/######"),
          probe("S...../....../....../....../.....G"), probe("S#../...G"), probe("S#../#..G")};
}

Puzzle test_map(int index, int seed, bool terrain, int largest) {
  Random random(static_cast<std::uint64_t>(seed) << 32 | static_cast<std::uint64_t>(index));
  Puzzle puzzle = usual_map(index, seed, terrain, random);
  if (std::max(puzzle.grid.width(), puzzle.grid.height()) <= largest) return puzzle;
  puzzle =
      across_scatter({Pattern::Scatter, largest, random.between((largest + 2) / 2, largest), 0, 30}, random);
  if (terrain) add_weights(puzzle.grid, random);
  return turned(puzzle, random.below(8));
}

Puzzle test_map_within(Cell size, int index, int seed, bool terrain) {
  Random random(static_cast<std::uint64_t>(seed) << 32 | static_cast<std::uint64_t>(index));
  Puzzle puzzle = usual_map(index, seed, terrain, random);
  for (const int position : {0, 4}) {
    if (Puzzle own = turned(puzzle, position); own.grid.width() <= size.x && own.grid.height() <= size.y)
      return own;
  }
  constexpr int kLongestSide = 40;
  // The ends lie on either pair of opposite edges.
  const bool is_upright = random.percent(50);
  if (is_upright) size = transposed(size);
  puzzle = across_scatter(
      {Pattern::Scatter, std::min(size.x, kLongestSide), std::min(size.y, kLongestSide), 0, 30}, random);
  if (terrain) add_weights(puzzle.grid, random);
  return turned(puzzle, random.below(4) + (is_upright ? 4 : 0));
}

MapGroup group_of_map(int index, bool terrain) {
  const auto traps = kPositionsOfATrap * (std::ssize(kTraps) + (terrain ? std::ssize(kTerrainTraps) : 0));
  return index < std::ssize(kEdgeCases)           ? MapGroup::EdgeCases
         : index < std::ssize(kEdgeCases) + traps ? MapGroup::Traps
                                                  : MapGroup::Random;
}

Puzzle large_map(int side, int seed, bool terrain) {
  Random random(static_cast<std::uint64_t>(seed));
  while (true) {
    Puzzle puzzle{generate({Pattern::Scatter, side, side, random.below(kLargestSeed), 15}),
                  {{0, 0}, {side - 1, side - 1}}};
    // Two long walls, each open at the other end, lead away from the goal.
    const int door = side / 10 + 1;
    for (int y = 0; y < side - door && side > 6; ++y) {
      puzzle.grid.set({side / 3, y}, kWall);
      puzzle.grid.set({2 * side / 3, side - 1 - y}, kWall);
    }
    if (!clear_ends(puzzle)) continue;
    if (terrain) add_weights(puzzle.grid, random);
    return puzzle;
  }
}

}  // namespace starstep
