#include "workspace/files/preferences.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "io/json.hpp"

namespace starstep {
namespace {

constexpr const char* kPreferencesFile = "preferences.json";

}  // namespace

Preferences load_preferences(const std::string& folder) {
  if (folder.empty()) return {};
  const Json json = Json::parse(read_start(in_folder(folder, kPreferencesFile)), nullptr, false);
  if (!json.is_object()) return {};
  const auto number = [&](const char* key, double usual, double low, double high) {
    return json.contains(key) && json[key].is_number() ? std::clamp(json[key].get<double>(), low, high)
                                                       : usual;
  };
  const auto extra = [&](const char* key) { return static_cast<float>(number(key, 0, -100, 100)); };
  const auto is_on = [&](const char* key) { return json.contains(key) && json[key] == true; };
  return {json.contains("theme") && json["theme"] == "light",
          static_cast<int>(number("scale_percent", 100, kSmallestScale, kLargestScale)),
          extra("settings_extra"),
          extra("lists_extra"),
          extra("story_extra"),
          json.contains("page_address") && json["page_address"].is_string()
              ? json["page_address"].get<std::string>()
              : "",
          is_on("folds_settings"),
          is_on("folds_lists"),
          extra("source_extra")};
}

void save_preferences(const std::string& folder, const Preferences& preferences) {
  if (folder.empty()) return;
  const Json json{
      {"theme", preferences.light ? "light" : "dark"}, {"scale_percent", preferences.scale_percent},
      {"settings_extra", preferences.settings_extra},  {"lists_extra", preferences.lists_extra},
      {"story_extra", preferences.step_extra},         {"page_address", preferences.page_address},
      {"folds_settings", preferences.folds_settings},  {"folds_lists", preferences.folds_lists},
      {"source_extra", preferences.source_extra}};
  make_folder(folder);
  write_file(in_folder(folder, kPreferencesFile), json.dump(2) + "\n");
}

}  // namespace starstep
