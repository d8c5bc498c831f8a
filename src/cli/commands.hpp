// The commands, and what they share.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "cli/console.hpp"
#include "figure/figure.hpp"
#include "grid/generators.hpp"
#include "harness/harness.hpp"
#include "harness/process/confinement.hpp"
#include "io/launch.hpp"
#include "scene/palette.hpp"
#include "scene/scene_input.hpp"

namespace starstep {

/// The exit statuses. A verdict that is unsure has the last too.
enum Status { Yes = 0, No = 1, BadInput = 2 };

struct SettingFlags {
  std::optional<std::string> preset{};
  std::map<std::string, std::string> values{};  ///< By the setting's name. These beat the preset.
};

/// Throws on a flag that has no meaning on this kind of map.
void refuse_foreign_flags(const SettingFlags& flags, bool is_graph);
Settings with_flags(Settings settings, const SettingFlags& flags, Notes& notes);

/// The map that a command works on, and the flags that override what its file says.
struct MapOptions {
  std::string path;                    ///< Empty for the first example.
  std::shared_ptr<const Input> input;  ///< What the path holds, once it is read.
  ImportOptions import;
  std::optional<std::string> start;
  std::vector<std::string> goals;  ///< A grid takes the last.
  SettingFlags flags;
  std::map<std::string, std::string> coordinates;  ///< By the flag's name.
  bool ends_left_out = false;
  bool strict = false;
  std::optional<double> max_expansions;
  bool json = false;
  std::optional<std::string> output;  ///< The file that the command writes.
  bool saves_map = false;             ///< The output is to be the map again.
  bool force = false;

  /// If the map is a link that names one. It may be beyond the end, and then means the end.
  std::optional<Step> linked_step() const { return input ? step_of_link(input->bytes) : std::nullopt; }
};

/// Throws, unless --force was given, that the output is not replaced because it `is` something.
void refuse_output(const MapOptions& options, std::string_view is);

/// Not even --force replaces a program's source. Its data is safe too, unless that is a starstep document.
void refuse_program_files(const MapOptions& options, const std::vector<std::string>& sources);

/// Refuses an output that would destroy a file that was read.
Import import_of(const MapOptions& options, const Console& console);
/// The numbers of --start and --goal, as they were typed.
KnownEnds typed_ends(const MapOptions& options);
Coordinates with_flags(Coordinates coordinates, const MapOptions& options);
/// All but the ends.
void apply_conventions(const MapOptions& options, Setup& setup, Notes& notes);
void apply_flags(const MapOptions& options, Document& document, Notes& notes);
/// Tells the notes. From then on, cells are shown in the document's coordinates.
Document load_with_flags(const MapOptions& options, const Console& console);

/// With a run for each of `runs`, or else the file's. Each is under the shared flags, and then its own.
Document load_with_runs(const MapOptions& options, const std::vector<SettingFlags>& runs,
                        const Console& console);

/// Throws if --start or --goal is on a wall or off the map. An end that the file has is left as it is.
void check_typed_ends(const MapOptions& options, const Document& document);

Step parse_step(const std::string& text);

// These throw an Error that names the file, and the flag that would help.
void refuse_missing_ends(const MapOptions& options, const Document& document);
Endpoints required_endpoints(const MapOptions& options, const Document& document);
/// `run` counts among the document's runs.
Problem required_problem(const MapOptions& options, const Document& document,
                         Progress& progress = unwatched(), std::size_t run = 0);

/// In the format of the path's ending, with a warning of what that cannot hold. Returns what was lost.
std::vector<std::string> save_with_warning(const Document& document, const std::string& path,
                                           const Console& console);

/// Returns when the user quits, or with the reason why it cannot open a window.
using OpenWindow = std::function<std::optional<std::string>(Launch)>;
/// `dropped` are the files of --open.
Status window_command(const MapOptions& options, const std::optional<EvidenceFile>& evidence_file,
                      std::vector<std::string> dropped, const Console& console,
                      const OpenWindow& open_window);

/// For `starstep PROGRAM.py`: the window offers to run it. Returns false if no window can open.
bool offer_program(const std::string& path, const OpenWindow& open_window);

/// It lets go of the options' input once that is read.
Status solve_command(MapOptions options, const Console& console);
Status convert_command(const MapOptions& options, const Console& console);

/// Without a file, the check that the document was saved with.
Status check_command(const MapOptions& options, const std::optional<EvidenceFile>& evidence_file, bool infers,
                     const Console& console);

struct LinkOptions {
  std::optional<std::string> step;
  std::string base;
  bool embedded = false;
};
std::string link_for(const MapOptions& options, const std::optional<EvidenceFile>& evidence_file,
                     const LinkOptions& wanted, const Console& console);
Status link_command(const MapOptions& options, const std::optional<EvidenceFile>& evidence_file,
                    const LinkOptions& wanted, const Console& console);

struct TestOptions {
  std::string program;                 ///< A Python file that is tested as it is.
  std::vector<std::string> arguments;  ///< Those of its example.
  std::string python;
  std::string function;
  std::vector<std::string> command;
  Protocol protocol;
  std::optional<double> timeout;
  TestPlan plan;
  std::vector<std::string> maps;
  std::vector<std::string> files;  ///< Those of a class. Each takes the place of {} in any command.
  Allowance allowed;
  bool states_input = false;
  bool states_wall = false;
  bool trusts = false;
  std::optional<std::string> starter;
  std::string format = "text";
  std::optional<double> points;

  bool calls_python() const { return command.empty(); }
};
Status test_command(const MapOptions& options, const TestOptions& test, const Console& console);

struct DebugArguments {
  std::string program;
  std::vector<std::string> arguments;
  std::string python;
  std::optional<std::size_t> search;
  std::string open_list;
  bool shows = false;
};
Status debug_command(const MapOptions& options, const DebugArguments& wanted, const Console& console,
                     const OpenWindow& open_window);

struct GenerateOptions {
  enum class Kind { Grid, Exercise, Roads };

  Kind kind = Kind::Grid;
  Recipe recipe;  ///< A graph takes only its seed.
  std::optional<std::string> size;
  std::optional<std::string> loops;
  std::optional<std::string> walls;
};
Status generate_command(const MapOptions& options, const GenerateOptions& wanted, const Console& console);

struct InspectOptions {
  std::optional<std::string> step;
  std::optional<std::string> condition;
  bool routes = false;
};
Status inspect_command(const MapOptions& options, const InspectOptions& inspect, const Console& console);

struct CompareOptions {
  std::vector<SettingFlags> runs;
  std::optional<std::string> queries;
  int seed = 1;
  std::string format = "text";
};
Status compare_command(const MapOptions& options, const CompareOptions& compare, const Console& console);
Status counterexample_command(const MapOptions& options, const Console& console);

struct RenderOptions {
  std::optional<std::string> step;
  std::optional<std::string> size;
  std::optional<std::string> title;
  Theme theme = Theme::Light;
  bool worksheet = false;
  bool tree = false;    ///< Draw the search tree in the place of the map.
  bool routes = false;  ///< Write the open list as routes.
  Paper paper = Paper::A4;
  Look look;
  std::vector<SettingFlags> runs;
};
Status render_command(const MapOptions& options, const RenderOptions& wanted, const Console& console);

struct BenchArguments {
  std::vector<std::string> scenarios;
  bool record = false;
  unsigned threads = 1;  ///< 0 for all cores.
};
/// The options' path is the map, a folder of maps, or empty.
Status bench_command(const MapOptions& options, const BenchArguments& arguments, const Console& console);

}  // namespace starstep
