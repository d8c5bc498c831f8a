#include "harness/probing.hpp"

#include "base/text.hpp"
#include "check/reading/answer.hpp"
#include "harness/gates.hpp"
#include "harness/test_graphs.hpp"
#include "harness/test_maps.hpp"
#include "words/testing.hpp"

namespace starstep {
namespace {

/// Whether the output has a picture of the map, or a table of numbers beside the path.
bool prints_more_than(const PrintedPath& path, const Answer& answer) {
  const std::string& text = answer.file.input->bytes;
  const auto lines = static_cast<std::size_t>(std::ranges::count(text, '\n'));
  const auto digits =
      static_cast<std::size_t>(std::ranges::count_if(text, [](char c) { return c >= '0' && c <= '9'; }));
  return path.form == PrintedPath::Form::Drawn || (lines > 4 && digits > 2 * path.cells.size() + 20);
}

class Prober {
 public:
  Prober(const UserProgram& program, const Setup& stated, Progress& progress)
      : program_(program), stated_(stated), progress_(progress), result_{unlearned_reading(stated)} {}

  ProbeResult run() && {
    // The program is given its ends as a row and a column, and most programs answer in the same order.
    reading_.learn(Convention::Coords, "row,col", stated_.checking);
    const Probes maps = probes(stated_.settings());
    const Answer first = answer_to(maps.corridor);
    if (!learn_habits(maps.detour, answer_to(maps.detour))) learn_habits(maps.corridor, first);
    if (const std::optional<Request> corridor = heard(maps.corridor, first))
      reading_.learn_numbering(*corridor, progress_);
    probe_moves();
    // The earlier answers were read on the wrong grid, so the moves are probed again.
    if (probe_grid()) probe_moves();
    result_.trouble = trouble(maps);
    return std::move(result_);
  }

  ProbeResult run_on_graphs() && {
    result_.is_of_graphs = true;
    reading_.known.clear();
    const auto [chain, detour] = graph_probes();
    const Answer first = answer_to(chain);
    if (!learn_habits(detour, answer_to(detour))) learn_habits(chain, first);
    if (!reading_.knows(Convention::EndsLeftOut))
      reading_.learn(Convention::EndsLeftOut, value_of(Convention::EndsLeftOut, stated_), stated_.checking);
    if (!first.timed_out() && !is_right(request_on(chain, first))) result_.trouble = trouble_with_streams();
    return std::move(result_);
  }

 private:
  Settings settings() const { return reading_.applied_to(stated_).settings(); }

  bool learn_habits(const TestMap& puzzle, const Answer& answer) {
    const std::optional<Request> request = heard(puzzle, answer);
    return request && reading_.learn_habits(*request, progress_);
  }

  void probe_moves() {
    std::vector<Puzzle> maps{probes(settings()).open_field};
    if (!is_stated(Convention::Diagonals, stated_.checking) && !settings().cells().is_hex()) {
      // Each map is turned to face along all four diagonals, since a bug may spoil one of them.
      maps.clear();
      for (int position = 0; position < 4; ++position) {
        const Probes turned = probes(settings(), position);
        maps.insert(maps.end(), {turned.open_field, turned.corner, turned.gap});
      }
    }
    std::vector<Request> answers;
    for (const Puzzle& map : maps) {
      if (std::optional<Request> answer = ask(map)) answers.push_back(std::move(*answer));
    }
    reading_.learn_moves(answers, stated_, progress_);
  }

  /// Returns whether the program turns out to have hexagons or joined edges that nobody stated.
  bool probe_grid() {
    const Settings before = settings();
    if (is_stuck() || !result_.has_cells || before.traits().needs_plain_grid()) return false;
    if (before.radius > Decimal()) {
      if (before.is_plain()) result_.caveat = cause::kGridNotFound;
      return false;
    }
    const auto passes = [this](const Puzzle& gate) {
      const std::optional<Request> answer = ask(gate);
      return answer && leaves_start(*answer, progress_);
    };
    const auto is_open = [&](Convention convention) {
      return !is_stated(convention, stated_.checking) && may_assume_other(convention, before);
    };
    Setup found{.runs{before}};
    const Tiling tiling = read_gates(Convention::Grid, tiling_gates()).tiling;
    if (tiling == Tiling::Square && takes_one_diagonal(passes) && !is_stuck())
      result_.caveat = cause::kMayBeAxial;
    if (is_open(Convention::Grid)) found.settings().tiling = tiling;
    if (is_open(Convention::Wrap)) found.settings().wrap = read_gates(Convention::Wrap, wrap_gates()).wrap;
    if (is_stuck() || found.settings() == before) return false;
    for (const Convention convention : {Convention::Grid, Convention::Wrap})
      reading_.learn(convention, value_of(convention, found), stated_.checking);
    return true;
  }

  Settings read_gates(Convention convention, const std::vector<Puzzle>& gates) {
    std::vector<Request> answers;
    answers.reserve(gates.size());
    for (const Puzzle& gate : gates) answers.push_back(request_on(gate, answer_to(gate)));
    return settings_that_explain(answers, convention, progress_);
  }

  /// After a timeout the program is not run again, since each further map would take as long.
  bool is_stuck() const { return !answers_.empty() && answers_.back().timed_out(); }

  Answer answer_to(const TestMap& puzzle) {
    if (is_stuck()) return answers_.back();
    const Answer& answer = answers_.emplace_back(answer_of(program_, puzzle, progress_));
    if (answer.file.failure && !result_.failure) result_.failure.emplace(puzzle, answer);
    return answer;
  }

  /// Output in which no path is certain counts as "no path" here. The test itself reports it as unreadable.
  Request request_on(const TestMap& puzzle, const Answer& answer) {
    Request request = request_about(puzzle, answer, reading_, reading_.applied_to(stated_), progress_);
    // The grid is found by the gates, and never guessed from one of these small answers.
    for (const Convention convention : {Convention::Grid, Convention::Wrap})
      set_stated(convention, request.options);
    request = with_answer(std::move(request), progress_);
    is_unreadable_ = is_unreadable_ || request.evidence->failure;
    return request;
  }

  /// Runs the program, and returns its answer if that has a path or a log.
  std::optional<Request> ask(const Puzzle& puzzle) {
    return is_stuck() ? std::nullopt : heard(puzzle, answer_to(puzzle));
  }

  /// Notes what kind of output the answer is, and returns it if it has a path or a log.
  std::optional<Request> heard(const TestMap& puzzle, const Answer& answer) {
    Request request = request_on(puzzle, answer);
    reading_.habits.prints_log = reading_.habits.prints_log || request.log() != nullptr;
    result_.has_cells = result_.has_cells || !request.is_bare();
    const PrintedPath* const path = request.path();
    result_.needs_room = result_.needs_room || (path != nullptr && prints_more_than(*path, answer));
    return request.is_bare() ? std::nullopt : std::optional(std::move(request));
  }

  /// Whether the answer passes a check under one of the costs that the program may have.
  bool is_right(Request request) {
    return std::ranges::any_of(reading_.costs, [&](const StepCosts& costs) {
      request.settings.costs = costs;
      bool is_faulty = true;
      failure_of([&] { is_faulty = check(find_reading(request, progress_), progress_).faulty(); });
      return !is_faulty;
    });
  }

  /// A program that fails on a straight corridor most likely misreads its input or prints no path. This says
  /// how.
  Fact trouble(const Probes& maps) {
    const Answer& first = answers_.front();
    if (first.timed_out() || is_right(request_on(maps.corridor, first))) return {};
    const Protocol own = program_.protocol;
    if (own.terrain && finds_the_way(maps, {own.json})) return cause::kReadsNoWeights;
    if (!own.terrain && finds_the_way(maps, {own.json, !own.zero_is_wall}))
      return cause::kOtherWall(own.zero_is_wall ? 1 : 0);
    return trouble_with_streams();
  }

  /// What is wrong with the way in which the program reads or prints, if its first answer is wrong.
  Fact trouble_with_streams() const {
    const auto all = [&](const auto& holds) { return std::ranges::all_of(answers_, holds); };
    const Answer& first = answers_.front();
    const std::string& text = first.file.input->bytes;
    const bool never_reads = all([](const Answer& answer) { return !answer.read_input; });
    if (result_.failure || is_unreadable_)
      return never_reads && first.file.failure ? Fact(cause::kFailsAtOnce(first.file.failure->how)) : Fact();
    if (never_reads) return trimmed(text).empty() ? cause::kReadsAndPrintsNothing : cause::kReadsNothing;
    const bool is_same = all([&](const Answer& answer) { return answer.file.input->bytes == text; });
    if (result_.has_cells) return is_same ? cause::kAlwaysTheSame : Fact();
    return trimmed(text).empty() && is_same
               ? cause::kPrintsNothing
               : (result_.is_of_graphs ? cause::kPrintsNoNodes
                                       : cause::kPrintsNoCells)(in_quotes(trimmed(text)));
  }

  /// Whether the program would be right on two simple maps if they were given to it in another way.
  bool finds_the_way(const Probes& maps, Protocol protocol) {
    UserProgram other = program_;
    other.protocol = protocol;
    return std::ranges::all_of(std::array{maps.corridor, maps.open_field}, [&](const Puzzle& puzzle) {
      const Request request = request_on(puzzle, answer_of(other, puzzle, progress_));
      const PrintedPath* const path = request.path();
      const bool moves =
          path == nullptr || (!path->cells.empty() && path->cells.front() != path->cells.back());
      return moves && is_right(request);
    });
  }

  const UserProgram& program_;
  const Setup& stated_;
  Progress& progress_;
  std::vector<Answer> answers_;
  bool is_unreadable_ = false;  ///< At least one answer could not be read.
  ProbeResult result_;
  ProgramReading& reading_ = result_.reading;
};

}  // namespace

Request request_about(const TestMap& map, const Answer& answer, const ProgramReading& reading,
                      const Setup& setup, Progress& progress) {
  Evidence printed = answer.file.read(progress);
  return map.graph ? reading.request_on(map.graph, map.nodes, setup, std::move(printed))
                   : reading.request_on(map.grid, map.endpoints, setup, std::move(printed));
}

ProbeResult probe_program(const UserProgram& program, const Setup& stated, Progress& progress) {
  if (program.protocol.graph) return Prober(program, stated, progress).run_on_graphs();
  check_fit(suited(Puzzle(), stated.settings()).grid, stated.settings());
  return Prober(program, stated, progress).run();
}

TestMap with_room(const TestMap& puzzle, const ProbeResult& probed, const Movement& movement) {
  if (puzzle.graph) return puzzle;
  const Grid& grid = puzzle.grid;
  Cell size{grid.width(), grid.height()};
  // A path drawn down a whole column would look like the bullets of a list, so such a map gets one more row.
  const Cell way = puzzle.endpoints.goal - puzzle.endpoints.start;
  const int height = size.y + (way.x == 0 && std::abs(way.y) + 1 == size.y ? 1 : 0);
  if (probed.needs_room) size = {std::max(size.x, 4), std::max(height, 3)};
  return {padded(grid, movement.joinable_size(size), kWall), puzzle.endpoints};
}

}  // namespace starstep
