// starstep debug: runs a Python program as it is, and reports on the search that it was seen to do.
#include "watch/debug.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/report.hpp"
#include "search/setting_table.hpp"

namespace starstep {
namespace {

/// Only running the program shows whether it searches a grid or a graph, so a flag for the other kind of map
/// is passed over, and does not cost the user the result.
void apply_fitting_flags(MapOptions options, Document& document, Notes& notes) {
  const bool is_graph = document.graph != nullptr;
  const auto pass_over = [&](std::string_view flag) {
    notes.push_back(fmt::format("--{} is ignored, since this search is checked as one of a {}", flag,
                                is_graph ? "graph" : "grid"));
  };
  if (is_graph && std::exchange(options.flags.preset, std::nullopt)) pass_over("preset");
  if (is_graph) {
    for (const auto& flag : std::exchange(options.coordinates, {})) pass_over(flag.first);
  }
  std::erase_if(options.flags.values, [&](const auto& flag) {
    const bool is_foreign = !find_setting(flag.first)->is_for(is_graph);
    if (is_foreign) pass_over(flag.first);
    return is_foreign;
  });
  apply_flags(options, document, notes);
}

void print_debugged_json(const Console& console, const Debugged& debugged) {
  tell_remarks(console, *debugged.report);
  Json json = report_json(*debugged.report);
  json["exit_status"] = debugged.exit_status ? Json(*debugged.exit_status) : Json();
  json["searches"] = debugged.searches;
  json["search"] = debugged.number;
  json["expanded"] = Json::parse(debugged.expanded);
  console.out << json_text(json) << '\n';
}

void print_debugged(const Console& console, const Debugged& debugged, const DebugArguments& wanted) {
  console.out << '\n';  // The program's own output may not end with a newline.
  print_report(console, *debugged.report);
  if (debugged.searches > 1 && !wanted.search) {
    console.out << fmt::format(
        "\nThis is the last of the program's {} searches; --search N checks another.\n",
        grouped(debugged.searches));
  }
}

/// Returns why it could not.
std::optional<std::string> show_debugged(Debugged debugged, const DebugArguments& wanted,
                                         const OpenWindow& open_window) {
  // This link goes only to the user's own browser, so it keeps the source.
  if (OpenPage* const open_page = page_opener()) return open_page(write_link("", *debugged.document));
  return open_window({.import{{std::move(*debugged.document)}},
                      .watched = WatchedLaunch{.program = debugged.paths.front(),
                                               .arguments = wanted.arguments,
                                               .python = wanted.python,
                                               .open_list = wanted.open_list,
                                               .search = wanted.search,
                                               .folder = tidy_path("."),
                                               .files = debugged.paths}});
}

}  // namespace

Status debug_command(const MapOptions& options, const DebugArguments& wanted, const Console& console,
                     const OpenWindow& open_window) {
  // A bad flag is refused before the program runs.
  refuse_program_files(options, {wanted.program});
  Notes told_later;
  Setup stated;
  apply_conventions(options, stated, told_later);

  Notes on_flags;
  const DebugOptions asked{
      .program = wanted.program,
      .arguments = wanted.arguments,
      .python = wanted.python,
      .choice{wanted.search, wanted.open_list},
      .prints_to_errors = options.json,
      .tell = [&](const std::string& note) { console.tell({note}); },
      .stated = stated,
      .adjust = [&](Document& document) { apply_fitting_flags(options, document, on_flags); }};
  // No progress bar is drawn, since it would wipe the last line of the program's output.
  Debugged debugged = debug_program(asked);
  console.tell(debugged.notes);
  console.tell(on_flags);
  if (!debugged.document) throw Error("{}", debugged.why_not);
  options.json ? print_debugged_json(console, debugged) : print_debugged(console, debugged, wanted);
  const Status status = status_of(*debugged.report);

  refuse_program_files(options, debugged.paths);
  if (options.output) save_with_warning(*debugged.document, *options.output, console);
  if (!wanted.shows) return status;
  console.out.raw.flush();
  if (const auto obstacle = show_debugged(std::move(debugged), wanted, open_window))
    console.tell({fmt::format("{}, so the search is not shown", *obstacle)});
  return status;
}

}  // namespace starstep
