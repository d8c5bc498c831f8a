// starstep without a command: hands the map to the window, or answers here if none can open.
#include <atomic>

#include "cli/commands.hpp"
#include "io/maps/examples.hpp"

namespace starstep {
namespace {

bool has_named_ends(const MapOptions& options) {
  return failure_of([&] { typed_ends(options); }).has_value();
}

/// Nothing if it takes so long that the window should show it being read.
std::optional<Import> quick_import(const MapOptions& options, const Console& console) {
  // An end that is no cell is right only on a graph, and must be refused before any window opens.
  if (!options.input || page_opener() != nullptr || has_named_ends(options))
    return import_of(options, console);
  Progress impatient([end = Clock::now() + std::chrono::milliseconds(150)] {
    if (Clock::now() > end) throw Cancelled();
  });
  try {
    return import_map(options.input, options.import, impatient);
  } catch (const Cancelled&) {
    return std::nullopt;
  }
}

/// From the window's work in the background.
struct LateRefusal {
  std::string why;
  std::atomic<bool> is_known = false;
};

std::function<Import(Progress&)> late_import(const MapOptions& options, const Notes& notes,
                                             const std::shared_ptr<LateRefusal>& refusal) {
  return [=](Progress& progress) {
    try {
      Import import = import_map(options.input, options.import, progress);
      import.notes.insert(import.notes.end(), notes.begin(), notes.end());
      return import;
    } catch (const Error& error) {
      refusal->why = error.what();
      refusal->is_known = true;
      throw;
    }
  };
}

}  // namespace

bool offer_program(const std::string& path, const OpenWindow& open_window) {
  return page_opener() == nullptr &&
         !open_window({.import{{examples().front().document}}, .dropped{path}}).has_value();
}

Status window_command(const MapOptions& options, const std::optional<EvidenceFile>& evidence_file,
                      std::vector<std::string> dropped, const Console& console,
                      const OpenWindow& open_window) {
  std::optional<Import> import = quick_import(options, console);
  Launch launch{import ? std::move(*import) : Import(), {}, evidence_file};
  std::erase(dropped, "");  // The parser's word for none.
  launch.dropped = dropped;
  const std::shared_ptr<const Graph> graph = launch.import.document.graph;
  // With a path or a log on a grid, the ends are read under the conventions that it shows.
  if (evidence_file && !graph) launch.typed_ends = typed_ends(options);
  launch.adjust = [options, is_check = evidence_file.has_value()](Document& document) {
    Notes told;
    is_check && !document.graph ? apply_conventions(options, document.setup, told)
                                : apply_flags(options, document, told);
  };
  // A bad flag is refused before any window opens. Of a map that is still being read, only the values can be
  // tried, since it may be a grid or a graph.
  Document rehearsal{.graph = graph};
  import ? apply_flags(options, rehearsal, launch.import.notes)
         : apply_conventions(options, rehearsal.setup, launch.import.notes);
  const auto refusal = std::make_shared<LateRefusal>();
  if (!import) launch.late = late_import(options, launch.import.notes, refusal);
  const bool is_bare = !options.input && !evidence_file && rehearsal == Document();
  OpenPage* const open_page = page_opener();
  if (open_page != nullptr && !dropped.empty())
    throw Error("--open is for the desktop program; name the map without it");
  const std::optional<std::string> obstacle =
      open_page != nullptr ? open_page(is_bare ? "" : link_for(options, evidence_file, {}, console))
                           : open_window(std::move(launch));
  if (refusal->is_known) throw Error("{}", refusal->why);
  if (!obstacle) return Yes;
  if (!dropped.empty()) throw Error("{}", *obstacle);
  const bool checks = evidence_file || import_of(options, console).document.check;
  console.err << "starstep: " << *obstacle << (checks ? "; checking" : "; solving the map")
              << " here instead\n";
  return checks ? check_command(options, evidence_file, true, console) : solve_command(options, console);
}

}  // namespace starstep
