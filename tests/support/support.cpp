#include "support/support.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "io/maps/import.hpp"
#include "search/setting_table.hpp"
#include "support/oracle.hpp"

namespace starstep {

void set_flags(Settings& settings, std::string_view flags) {
  Notes notes;
  for (const std::string_view flag : split(flags, ' ')) {
    const std::size_t equals = flag.find('=');
    if (!flag.empty()) set_setting(settings, flag.substr(0, equals), flag.substr(equals + 1), notes);
  }
}

Document map_of(std::string rows, std::string_view flags) {
  std::replace(rows.begin(), rows.end(), '/', '\n');
  Notes notes;
  Document document = read_document("map", rows, notes);
  set_flags(document.setup.settings(), flags);
  return document;
}

std::string sample_path(std::string_view name) { return in_folder(STARSTEP_SAMPLES, std::string(name)); }

Document sample(std::string_view name, std::string_view flags) {
  Notes notes;
  Document document = load_document(sample_path(name), notes);
  set_flags(document.setup.settings(), flags);
  return document;
}

Problem problem_of(const Document& document) {
  const Setup& setup = document.setup;
  if (document.graph) return {document.graph, setup.settings(), setup.nodes};
  return {make_grid_space(document.grid, setup.settings()), setup.settings(),
          checked_endpoints(document.grid, {setup.start, setup.goal}, {})};
}

namespace {

void pick(Random& random, Settings& settings, std::string_view name, std::string_view values) {
  set_flags(settings, fmt::format("{}={}", name, random.pick(split(values, ' '))));
}

}  // namespace

Document random_map(Random& random, int longest_side) {
  const int width = random.between(2, longest_side);
  Document document{Grid(width, random.between(2, longest_side))};
  Grid& grid = document.grid;
  const int walls = random.between(0, 35);
  const int weighted = random.percent(50) ? 0 : 40;
  for (CellIndex cell = 0; cell < grid.size(); ++cell) {
    if (random.percent(weighted)) grid.fill(cell, 1, random.pick(std::array{50, 120, 175, 300, 900}));
    if (random.percent(walls)) grid.fill(cell, 1, kWall);
  }
  for (auto* const endpoint : {&document.setup.start, &document.setup.goal}) {
    *endpoint = grid.cell(random.below(static_cast<int>(grid.size())));
    grid.set(**endpoint, kFloor);
  }
  pick(random, document.setup.settings(), "diagonals", "no-corner-cutting no-squeezing always never");
  pick(random, document.setup.settings(), "costs", "10,14 1,sqrt2 1,1 1.2,1.75 2,5");
  return document;
}

Document random_other_grid(Random& random, int longest_side) {
  while (true) {
    Document document = random_map(random, longest_side);
    Settings& settings = document.setup.settings();
    pick(random, settings, "grid", "square square hex-odd-r hex-even-r hex-odd-q hex-even-q");
    pick(random, settings, "wrap", "none none x y both");
    pick(random, settings, "radius", "0 0 1 1.5 2");
    Grid& grid = document.grid;
    for (CellIndex cell = 0; cell < grid.size() && settings.radius > Decimal(); ++cell) {
      if (grid.weight(cell) == kWall && random.percent(80)) grid.fill(cell, 1, kFloor);
    }
    if ((!settings.is_plain() || settings.radius > Decimal()) && !settings.why_unfit(grid) &&
        oracle::is_free(document, *document.setup.start) && oracle::is_free(document, *document.setup.goal))
      return document;
  }
}

Document random_search(Random& random, int longest_side) {
  Document document = random_map(random, longest_side);
  Settings& settings = document.setup.settings();
  pick(random, settings, "algorithm", "astar astar astar astar dijkstra greedy bfs");
  pick(random, settings, "heuristic",
       "auto auto auto zero manhattan octile euclidean chebyshev landmarks perfect dx+dy 30*mod(x*7+y*3,5)");
  pick(random, settings, "weight", "1 1 1 1 0 0.35 1.2 3");
  pick(random, settings, "ties", "newest newest oldest lower-h higher-h straight-line");
  pick(random, settings, "on-better", "update reopen reopen ignore");
  pick(random, settings, "stop-at", "pop pop push");
  for (int i = 1; i < kMostDirections; ++i)
    std::swap(settings.neighbors[i], settings.neighbors[random.below(i + 1)]);
  return document;
}

Document random_map_for(Random& random, std::string_view algorithm, bool any_settings, int longest_side) {
  Document document = any_settings ? random_search(random, longest_side) : random_map(random, longest_side);
  Settings& settings = document.setup.settings();
  set_flags(settings, fmt::format("algorithm={}", algorithm));
  if (algorithm != "jps" && algorithm != "theta") return document;
  const Weight weight = random.pick(std::array{kFloor, kFloor, 50, 300});
  for (CellIndex cell = 0; cell < document.grid.size(); ++cell) {
    if (document.grid.weight(cell) != kWall) document.grid.fill(cell, 1, weight);
  }
  if (algorithm == "theta") pick(random, settings, "diagonals", "no-corner-cutting no-squeezing always");
  if (algorithm == "jps" && settings.diagonals != Diagonals::Never)
    pick(random, settings, "costs", "10,14 1,sqrt2 1.2,1.75 100,101 100,199");
  return document;
}

Document random_reopening(Random& random) {
  Document document = random_search(random, 8);
  set_flags(document.setup.settings(),
            "algorithm=astar weight=1 on-better=reopen heuristic=2*S*mod(x*7+y*3,5)");
  return document;
}

std::string mutated(Random& random, std::string bytes) {
  for (int edits = random.between(1, 3); edits > 0; --edits) {
    const char byte = random.percent(70) ? random.pick(bytes) : static_cast<char>(random.below(256));
    const int at = random.below(static_cast<int>(bytes.size()));
    bytes.replace(at, random.below(3), 1, byte);
  }
  return bytes;
}

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

Scratch::Scratch()
    : folder_(in_folder(fs::temp_directory_path().string(),
                        fmt::format("starstep-test-{:x}", std::random_device()()))) {
  make_folder(folder_);
}

Scratch::~Scratch() { remove_folder(folder_); }

std::string Scratch::file(std::string_view name, std::string_view bytes) const {
  write_file(path(name), bytes);
  return path(name);
}

}  // namespace starstep
