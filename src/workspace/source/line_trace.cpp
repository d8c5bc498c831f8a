#include "workspace/source/line_trace.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "check/source_lines.hpp"
#include "io/unicode.hpp"

namespace starstep {
namespace {

// The optional members are only shown, and never judged. So one of another shape is passed over.

const Json& member_of(const Json& object, const char* key) {
  static const Json none;
  const auto found = object.find(key);
  return found != object.end() ? *found : none;
}

std::optional<int> whole_in(const Json& json) {
  if (!json.is_number() || std::abs(json.get<double>()) > std::numeric_limits<int>::max())
    return std::nullopt;
  return json.get<int>();
}

std::string text_in(const Json& json) { return json.is_string() ? json.get<std::string>() : json_text(json); }

std::vector<std::pair<std::string, std::string>> values_in(const Json& object) {
  std::vector<std::pair<std::string, std::string>> values;
  if (const Json& all = member_of(object, "values"); all.is_object()) {
    for (const auto& item : all.items()) values.emplace_back(item.key(), text_in(item.value()));
  }
  return values;
}

std::optional<Node> node_in(const Json& object, const MapNames& names) {
  if (names.graph) return names.graph->find(text_in(member_of(object, "node")));
  const std::optional<int> x = whole_in(member_of(object, "x"));
  const std::optional<int> y = whole_in(member_of(object, "y"));
  return x && y ? std::optional<Node>(names.cells.cell_at({*x, *y})) : std::nullopt;
}

}  // namespace

std::string_view verb_of(const Deed& deed) {
  return !deed.act               ? "passed over"
         : deed.act == Act::Pop  ? "taken"
         : deed.act == Act::Push ? "pushed"
                                 : "updated";
}

const Deed* StepLines::deed_on(Node neighbor) const {
  const auto found = std::ranges::find(neighbors, neighbor, &Deed::node);
  return found != neighbors.end() ? &*found : nullptr;
}

LineTrace::LineTrace(const Report& report, std::shared_ptr<const Input> printed, Progress& progress)
    : printed_(is_decoded(printed->bytes) ? std::move(printed)
                                          : std::make_shared<Input>(Input{"", decode_text(printed->bytes)})) {
  const std::string& text = printed_->bytes;
  for (std::size_t at = 0; at < text.size(); at = std::min(text.find('\n', at), text.size() - 1) + 1)
    line_starts_.push_back(at);
  line_starts_.push_back(text.size());

  const Request& request = report.reading.request;
  names_ = {request.graph ? Numbering() : request.printed_numbering(), request.graph};
  SteppedLog stepped = stepped_log_of(report);
  log_ = std::move(stepped.log);
  first_events_ = std::move(stepped.pops);
  first_events_.insert(first_events_.begin(), 0);
  first_events_.push_back(log_.events.size());

  const auto number_of = [&](const SourceLine& line) {
    return numbers_.try_emplace(line, static_cast<std::uint32_t>(numbers_.size())).first->second;
  };
  for (Step step = 0; step + 1 < first_events_.size(); ++step) {
    if (step % 256 == 0) progress.check();
    first_ran_.push_back(ran_.size());
    StepLines lines;
    for (const LogEvent& event : events_of(step)) {
      if (event.source_line > 0) ran_.push_back(number_of(log_.source_lines[event.source_line - 1]));
      if (!is_pop(event)) continue;
      const Json members = members_of(event);
      if (members.contains("values")) last_with_values_ = step;
      read_pop(members, lines);
    }
    for (const SourceLine& line : lines.ran) ran_.push_back(number_of(line));
  }
  first_ran_.push_back(ran_.size());
}

std::span<const LogEvent> LineTrace::events_of(Step step) const {
  if (step >= first_events_.size() - 1) return {};
  return {log_.events.begin() + first_events_[step], log_.events.begin() + first_events_[step + 1]};
}

Json LineTrace::members_of(const LogEvent& event) const {
  // A longer line holds a whole log, and would be searched once for each of its events.
  constexpr std::size_t kLongestEvent = 1 << 17;
  constexpr int kDeepestValue = 16;
  if (event.line == 0 || event.line >= line_starts_.size()) return Json::object();
  const std::size_t begin = line_starts_[event.line - 1];
  const std::string_view line =
      std::string_view(printed_->bytes).substr(begin, line_starts_[event.line] - begin);
  const auto has = [&](std::string_view key) { return line.find(key) != line.npos; };
  if (line.size() > kLongestEvent || !has("{") || !(has("\"values\"") || has("\"ran\"") || has("\"passed\"")))
    return Json::object();
  const std::string_view from_brace = line.substr(line.find('{'));
  const Json members = Json::parse(
      from_brace.substr(0, from_brace.rfind('}') + 1),
      [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) { return depth < kDeepestValue; }, false);
  return members.is_object() ? members : Json::object();
}

void LineTrace::read_pop(const Json& members, StepLines& lines) const {
  const auto line_in = [](const std::string& file, const Json& number) {
    const int line = whole_in(number).value_or(0);
    return line > 0 ? std::optional(SourceLine{file, static_cast<std::uint32_t>(line)}) : std::nullopt;
  };
  if (const Json& ran = member_of(members, "ran"); ran.is_object()) {
    for (const auto& file : ran.items()) {
      for (const Json& number : file.value()) {
        if (const auto line = line_in(file.key(), number)) lines.ran.insert(*line);
      }
    }
  }
  for (const Json& passed : member_of(members, "passed")) {
    const Json& file = member_of(passed, "file");
    const auto line = line_in(file.is_string() ? file.get<std::string>() : "", member_of(passed, "line"));
    const std::optional<Node> node = node_in(passed, names_);
    if (line) lines.ran.insert(*line);
    if (line && node) lines.neighbors.push_back({std::nullopt, *node, *line, values_in(passed)});
  }
}

StepLines LineTrace::lines_of(Step step) const {
  StepLines lines;
  const std::span<const LogEvent> events = events_of(step);
  for (const LogEvent& event : events) {
    if (event.source_line == 0) continue;
    Deed deed{event.act, event.node, log_.source_lines[event.source_line - 1], values_in(members_of(event))};
    lines.ran.insert(deed.where);
    if (&event == events.data()) {
      lines.first = std::move(deed);
    } else if (!is_pop(event)) {
      lines.neighbors.push_back(std::move(deed));
    }
  }
  for (const LogEvent& event : events) {
    if (is_pop(event)) read_pop(members_of(event), lines);
  }
  return lines;
}

bool LineTrace::has_run(const SourceLine& line, Step step) const {
  const auto number = numbers_.find(line);
  if (number == numbers_.end() || step >= first_ran_.size() - 1) return false;
  const std::span<const std::uint32_t> ran(ran_.data() + first_ran_[step],
                                           ran_.data() + first_ran_[step + 1]);
  return std::ranges::count(ran, number->second) > 0;
}

}  // namespace starstep
