// The search beside Boost.Graph's, on the same queries in one run.
#include <CLI/CLI.hpp>

#include "base/random.hpp"
#include "base/table.hpp"
#include "boost_astar.hpp"
#include "grid/generators.hpp"
#include "io/maps/import.hpp"
#include "io/maps/scenario.hpp"
#include "timing.hpp"

using namespace starstep;

namespace {

struct Course {
  std::string name;
  Grid grid;
  std::vector<Endpoints> queries{};
};

std::vector<Course> given_courses(const std::vector<std::string>& scenarios, const std::string& maps) {
  std::vector<Course> courses;
  for (const std::string& scenario : scenarios) {
    for (const auto& [map, rows] : rows_by_map(scenario, maps)) {
      Notes notes;
      Course& course =
          courses.emplace_back(Course{with_ending(file_name(map), ""), load_document(map, notes).grid});
      for (const ScenarioRow& row : rows) {
        if (course.grid.is_floor(row.endpoints.start) && course.grid.is_floor(row.endpoints.goal))
          course.queries.push_back(row.endpoints);
      }
    }
  }
  return courses;
}

std::vector<Course> generated_courses() {
  std::vector<Course> courses;
  Random random(1);
  for (const auto& [name, pattern] : {std::pair{"scatter", Pattern::Scatter},
                                      {"maze", Pattern::Maze},
                                      {"rooms", Pattern::Rooms},
                                      {"caves", Pattern::Caves}}) {
    Course& course = courses.emplace_back(Course{name, generate({pattern, 512, 512})});
    const auto region =
        region_of(GridSpace(course.grid, {Diagonals::Never}), distant_endpoints(course.grid)->start);
    for (int i = 0; i < 100; ++i)
      course.queries.push_back(
          {course.grid.cell(random.pick(region)), course.grid.cell(random.pick(region))});
  }
  return courses;
}

/// Each floor cell gets a weight from 1 to 9.
Grid weighted(Grid grid) {
  Random random(2);
  for (CellIndex cell = 0; cell < grid.size(); ++cell) {
    if (grid.weight(cell) != kWall) grid.fill(cell, 1, kFloor * random.between(1, 9));
  }
  return grid;
}

/// How many times as fast as Boost: by time for the first three, and by expansions a second for the rest.
std::vector<double> speedups(const Course& course, int rounds, std::vector<std::string>& row) {
  const Grid rough = weighted(course.grid);
  const BenchResult theirs = best_of(rounds, [&] { return boost_bench(course.grid, course.queries); });
  const BenchResult theirs_rough = best_of(rounds, [&] { return boost_bench(rough, course.queries); });
  const auto ours = [&](const Grid& grid, Ties ties, bool record, const BenchResult& expected,
                        Algorithm algorithm = Algorithm::AStar) {
    Settings settings{{.costs = {Decimal::whole(1), std::nullopt}}};
    settings.ties = ties;
    settings.algorithm = algorithm;
    BenchResult result = best_of(rounds, [&] { return bench(grid, settings, course.queries, {record}); });
    for (std::size_t i = 0; i < result.costs.size(); ++i) {
      if (std::abs(result.costs[i].value_or(-1) - expected.costs[i].value_or(-1)) > 1e-4)
        throw Error("{}: query {} differs from Boost", course.name, i);
    }
    return result;
  };

  const BenchResult plain = ours(course.grid, Ties::Newest, false, theirs);
  row = {course.name, fmt::format("{:.1f}", nanoseconds_each(theirs)),
         fmt::format("{:.1f}", nanoseconds_each(plain))};
  std::vector<double> ratios{
      theirs.seconds / plain.seconds, theirs.seconds / ours(course.grid, Ties::Newest, true, theirs).seconds,
      theirs.seconds / ours(course.grid, Ties::Newest, false, theirs, Algorithm::Jps).seconds};
  for (const Ties ties : {Ties::Oldest, Ties::LowerH, Ties::HigherH, Ties::StraightLine}) {
    ratios.push_back(nanoseconds_each(theirs) / nanoseconds_each(ours(course.grid, ties, false, theirs)));
  }
  ratios.push_back(nanoseconds_each(theirs_rough) /
                   nanoseconds_each(ours(rough, Ties::Newest, false, theirs_rough)));
  return ratios;
}

}  // namespace

int main(int argc, char** argv) try {
  std::vector<std::string> scenarios;
  std::string maps;
  int rounds = 3;
  CLI::App app("Runs starstep's search beside Boost.Graph's, on scenarios or else on generated maps.");
  app.add_option("SCENARIO", scenarios, "MovingAI .scen files.");
  app.add_option("--map", maps, "The map, or a folder to look for the maps in.");
  app.add_option("--rounds", rounds, "Each time is the best of this many.");
  CLI11_PARSE(app, argc, argv);

  const std::vector<Course> courses =
      scenarios.empty() ? generated_courses() : given_courses(scenarios, maps);
  Table table{{"map", "Boost ns", "our ns", "default", "recording", "jps", "oldest", "lower-h", "higher-h",
               "straight-line", "weighted"}};
  std::vector<double> logs(table.front().size() - 3);
  for (const Course& course : courses) {
    const std::vector<double> ratios = speedups(course, rounds, table.emplace_back());
    for (std::size_t i = 0; i < ratios.size(); ++i) {
      table.back().push_back(fmt::format("{:.1f}×", ratios[i]));
      logs[i] += std::log(ratios[i]) / static_cast<double>(courses.size());
    }
  }
  table.push_back({"geometric mean", "", ""});
  for (const double log : logs) table.back().push_back(fmt::format("{:.1f}×", std::exp(log)));
  fmt::print("{}", as_columns(table, 1));
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 2;
}
