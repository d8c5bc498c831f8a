#include "analysis/prose.hpp"

#include "base/text.hpp"

namespace starstep {

Span step_link(Step step) { return {fmt::format("step {}", step), Tone::Accent, std::nullopt, step}; }

Prose to_prose(Cell cell) { return {{fmt::format("{}", cell), Tone::Accent, cell}}; }
Prose to_prose(double cost) { return {{format_cost(cost)}}; }

Prose fill_in(std::string_view pattern, const std::vector<Prose>& parts) {
  Prose prose;
  for (const Prose& part : parts) {
    const std::size_t gap = pattern.find("{}");
    prose += to_prose(pattern.substr(0, gap));
    prose += part;
    pattern = pattern.substr(gap + 2);
  }
  return prose += to_prose(pattern);
}

Prose& operator+=(Prose& prose, const Prose& more) {
  prose.insert(prose.end(), more.begin(), more.end());
  return prose;
}

std::string plain_text(const Prose& prose) {
  std::string text;
  for (const Span& span : prose) text += span.text;
  return text;
}

}  // namespace starstep
