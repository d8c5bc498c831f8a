// The flags that several commands share.
#pragma once

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"
#include "search/setting_table.hpp"

namespace starstep {

/// The form of a flag's value, as in a4|letter. Completion offers each part that has no capital.
std::string alternatives(const std::vector<std::string>& names);

CLI::Option* add_one_of(CLI::App& command, const std::string& flag, const std::vector<std::string>& names,
                        const std::function<void(const std::string&)>& keep, const std::string& help);

/// A flag whose text is checked later, where the message can say more.
CLI::Option* add_text(CLI::App& command, const std::string& flag, std::optional<std::string>& value,
                      const std::string& form, const std::string& help);

CLI::Option* add_positive(CLI::App& command, const std::string& flag, const std::function<void(double)>& keep,
                          const std::string& form, const std::string& help);

/// The file that the command writes, and --force.
CLI::Option* add_output(CLI::App& command, const std::string& flag, MapOptions& options,
                        const std::string& help);

void add_json_flag(CLI::App& command, MapOptions& options);
CLI::Option* add_edges_flag(CLI::App& command, ImportOptions& reading);
/// All but --wall, which `test` has in another sense.
void add_import_flags(CLI::App& command, ImportOptions& reading);
CLI::Option* add_setting_flag(CLI::App& command, const Setting& setting, SettingFlags& flags);
void add_setting_flags(CLI::App& command, SettingFlags& flags);
void add_coordinate_flags(CLI::App& command, MapOptions& options);
/// How a path or a log is judged.
void add_judging_flags(CLI::App& command, MapOptions& options, const char* group);
/// The settings, the endpoints, the coordinates and how to read the map.
void add_search_flags(CLI::App& command, MapOptions& options);

/// With MAP, --json and the search's flags.
CLI::App& add_command(CLI::App& app, MapOptions& options, const std::string& name, const std::string& summary,
                      const std::string& examples);

/// A run for each --run, or else for each --heuristic.
std::vector<SettingFlags> runs_asked_for(const CLI::App& command);

/// --path, --trace and --no-path, and what only applies to them.
struct EvidenceFlags {
  std::optional<std::string> path;
  std::optional<std::string> trace;
  bool no_path = false;

  void add_to(CLI::App& command, MapOptions& options);
  /// Unless its text is to be kept, a log stays on disk until it is checked.
  std::optional<EvidenceFile> read(const MapOptions& options, const Console& console, bool keeps_text) const;
};

}  // namespace starstep
