#include "watch/tape.hpp"

#include <algorithm>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "io/json.hpp"

namespace starstep {

using namespace std::string_view_literals;

SiteId Tape::enclosing(SiteId site, SiteRole role) const {
  do {
    site = sites[site].parent;
  } while (site != kNoSite && sites[site].role != role);
  return site;
}

std::string Tape::source_of(const Site& site) const {
  const std::vector<std::string_view> lines = split(files[site.file].text, '\n');
  std::string source;
  for (std::size_t line = site.line; line > 0 && line <= std::min<std::size_t>(site.last_line, lines.size());
       ++line)
    (source += lines[line - 1]) += ' ';
  return source;
}

Datum Tape::record_of(Datum value, Tick tick) const {
  const auto found = data.kind(value) == DatumKind::Reference ? records.find(value) : records.end();
  if (found == records.end()) return value;
  const auto later = std::ranges::upper_bound(found->second, tick, {}, &std::pair<Tick, Datum>::first);
  return (later == found->second.begin() ? later : later - 1)->second;
}

std::vector<SourceLine> Tape::callers_of(const Change& change) const {
  std::vector<SourceLine> lines;
  const std::span<const Datum> numbers = data.items(change.callers);
  for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) {
    const double file = data.scalar(numbers[i]);
    const double line = data.scalar(numbers[i + 1]);
    if (file >= 0 && file < static_cast<double>(files.size()) && line >= 0 && line < 1e9)
      lines.push_back({files[static_cast<std::size_t>(file)].name, static_cast<std::uint32_t>(line)});
  }
  return lines;
}

std::optional<Datum> Scope::find(std::string_view name) const {
  const auto found = std::ranges::find(variables, name, &ScopeVariable::name);
  return found != variables.end() ? std::optional(found->value) : std::nullopt;
}

Datum Scope::record_of(Datum value) const {
  const auto record = records.find(value);
  return record != records.end() ? record->second : value;
}

std::string watcher_script(std::initializer_list<std::string_view> modules) {
  const auto source_of = [](std::string_view name) {
    return std::string(std::ranges::find(embedded_watcher(), name, &EmbeddedFile::name)->bytes);
  };
  Json sources;
  for (const auto& names : {{"copying"sv, "recording"sv, "rewriting"sv, "loading"sv}, modules}) {
    for (const std::string_view name : names) sources[std::string(name)] = source_of(name);
  }
  return source_of("__init__") + "\nstart(" + json_text(sources) + ")\n";
}

std::string watcher_source() { return watcher_script({"watching"}); }

}  // namespace starstep
