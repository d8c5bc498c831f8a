#include "io/logs/log_builder.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/text.hpp"
#include "grid/coordinates.hpp"
#include "io/logs/crash_report.hpp"
#include "io/logs/path_forms.hpp"
#include "io/logs/printed.hpp"
#include "words/findings.hpp"

namespace starstep {
namespace {

enum class Meaning { Push, Update, Pop, Close, Start, Goal, End };

std::optional<Meaning> meaning_of(const std::string& type) {
  using enum Meaning;
  constexpr auto kStems = std::to_array<std::pair<std::string_view, Meaning>>({
      {"push", Push},
      {"generat", Push},
      {"updat", Update},
      {"reopen", Update},
      {"pop", Pop},
      {"expand", Pop},
      {"clos", Close},
      {"source", Start},
      {"destination", Goal},
      {"end", End},
      {"solution", End},
  });
  const std::string lower = lowercase(type);
  for (const auto& [stem, meaning] : kStems) {
    if (lower.starts_with(stem)) return meaning;
  }
  // These must match whole, since as prefixes they would also match "open-list" and "goal-test".
  if (is_among(lower, {"open", "opening", "opened"})) return Push;
  if (lower == "start") return Start;
  if (lower == "goal") return Goal;
  return std::nullopt;
}

Digits digits_of(std::string_view number) {
  Digits digits;
  bool is_past_point = false;
  for (; !number.empty() && number[0] != 'e' && number[0] != 'E'; number.remove_prefix(1)) {
    const bool is_digit = number[0] >= '0' && number[0] <= '9';
    digits.decimals += is_digit && is_past_point ? 1 : 0;
    digits.significant += is_digit && (digits.significant > 0 || number[0] != '0') ? 1 : 0;
    is_past_point = is_past_point || number[0] == '.';
  }
  if (!number.empty()) digits.decimals -= std::clamp(parse_int(number.substr(1)).value_or(0), -300, 300);
  return digits;
}

}  // namespace

std::string* EventFields::named(std::string_view key) {
  constexpr auto kKeys = std::to_array<std::pair<std::string_view, std::string EventFields::*>>({
      {"x", &EventFields::x},
      {"y", &EventFields::y},
      {"g", &EventFields::g},
      {"h", &EventFields::h},
      {"f", &EventFields::f},
      {"event", &EventFields::type},
      {"type", &EventFields::type},
      {"id", &EventFields::id},
      {"node", &EventFields::node},
      {"parent", &EventFields::parent_node},
      {"pId", &EventFields::parent_id},
      {"file", &EventFields::source_file},
      {"line", &EventFields::source_line},
  });
  for (const auto& [name, member] : kKeys) {
    // If the event names a row and a column, its x and y are likely pixels, and are ignored.
    if (name == key) return names_rows && (key == "x" || key == "y") ? nullptr : &(this->*member);
  }
  const std::optional<AxisName> axis = axis_named(key);
  // The keys r and c are not taken for a row and a column, since in an event they may mean anything.
  if (!axis || axis->naming != Naming::Rows || key.size() == 1) return nullptr;
  names_rows = true;
  return axis->is_y ? &y : &x;
}

std::string too_many_events(std::size_t most) { return "too many events; the limit is " + grouped(most); }

void EventFields::begin(std::uint32_t in_line) {
  for (std::string* const field : {&type, &x, &y, &g, &h, &f, &id, &parent_id, &parent_x, &parent_y, &node,
                                   &parent_node, &source_file, &source_line})
    field->clear();
  line = in_line;
  names_rows = parent_is_pair = false;
}

bool EventFields::needs_cell() const { return meaning_of(type).value_or(Meaning::End) < Meaning::Start; }

std::optional<double> LogBuilder::Tally::read(std::string_view name, const std::string& text) {
  if (text.empty()) return std::nullopt;
  const std::optional<double> number = parse_double(text);
  if (!number && is_among(lowercase(text), {".inf", "+.inf", "-.inf", ".nan"})) return std::nullopt;
  if (!number) throw Error("{} is {}, which is not a number", name, in_quotes(text));
  // Infinity, a huge number and INT_MAX all stand for a cost that is not known yet.
  if (!(std::abs(*number) < 1e18) || *number == std::numeric_limits<int>::max()) return std::nullopt;
  const Digits digits = digits_of(text);
  decimals = std::max(decimals, digits.decimals);
  ++by_significant[std::min<std::size_t>(digits.significant, by_significant.size() - 1)];
  return *number == 0 ? 0 : *number;  // Turns -0 into 0.
}

Digits LogBuilder::Tally::digits() const {
  // Ignore the longest 1% of the numbers, since a few long ones do not make the others any more exact.
  const std::size_t few = std::accumulate(by_significant.begin(), by_significant.end(), std::size_t{0}) / 100;
  int significant = static_cast<int>(by_significant.size()) - 1;
  for (std::size_t longer = 0; significant > 1 && (longer += by_significant[significant]) <= few;)
    --significant;
  return {decimals, significant};
}

LogBuilder::Place LogBuilder::place_on_grid(const EventFields& fields) {
  if (fields.x.empty() || fields.y.empty())
    throw Error("this {} has no {}", in_quotes(fields.type), fields.x.empty() ? "x" : "y");
  if (std::exchange(has_cell_, true) && log_.names_rows != fields.names_rows)
    throw Error("some events name a row and a column, and others do not; print them all alike");
  log_.names_rows = fields.names_rows;
  const Cell cell{to_coordinate(fields.x), to_coordinate(fields.y)};
  if (!fields.id.empty()) cells_by_id_[fields.id] = cell;
  if (const auto parent = cells_by_id_.find(fields.parent_id); parent != cells_by_id_.end())
    return {cell, parent->second};
  if (fields.parent_x.empty()) return {cell, std::nullopt};
  const Cell parent{to_coordinate(fields.parent_x), to_coordinate(fields.parent_y)};
  return {cell, fields.names_rows && fields.parent_is_pair ? transposed(parent) : parent};
}

LogBuilder::Place LogBuilder::place_on_graph(const EventFields& fields) const {
  const Graph& graph = finder_->graph();
  const bool has_ids = fields.node.empty();
  const std::string& name = has_ids ? fields.id : fields.node;
  const std::string& parent = has_ids ? fields.parent_id : fields.parent_node;
  if (name.empty()) throw Error("this {} has no \"node\", and the map is a graph", in_quotes(fields.type));
  const bool has_none =
      parent.empty() ||
      (!graph.find(parent) && (is_empty_value(lowercase(parent)) || is_among(parent, {"-1", "-"})));
  return {graph.named(name), has_none ? std::nullopt : std::optional(graph.named(parent))};
}

void LogBuilder::add(const EventFields& fields) {
  const std::optional<Meaning> meaning = meaning_of(fields.type);
  const bool is_end = meaning == Meaning::Start || meaning == Meaning::Goal;
  if (!meaning ||
      (is_end && (finder_ ? fields.node.empty() && fields.id.empty() : fields.x.empty() && fields.y.empty())))
    return pass_over(fields.type);
  last_line_ = fields.line;
  log_.says_end = log_.says_end || meaning == Meaning::End;
  if (meaning == Meaning::End) return;
  try {
    if (events_.size() == kMostEvents) throw Error("{}", too_many_events());
    const auto [node, parent] = finder_ ? place_on_graph(fields) : place_on_grid(fields);
    if (is_end && finder_) {
      meaning == Meaning::Start ? void(log_.nodes.start = node) : log_.nodes.goals.push_back(node);
      return;
    }
    if (is_end) {
      (meaning == Meaning::Start ? log_.start : log_.goal) = cell_of(node);
      return;
    }
    const Act act = meaning == Meaning::Push     ? Act::Push
                    : meaning == Meaning::Update ? Act::Update
                                                 : Act::Pop;
    LogEvent event{
        act, node, fields.line, g_.read("g", fields.g), h_.read("h", fields.h), f_.read("f", fields.f)};
    event.set_parent(parent);
    event.source_line = source_line_of(fields);
    last_event_line_ = fields.line;
    // "Close" events stand in for pops in a log that has no pops. At the first real pop, drop those that were
    // taken for pops so far.
    if (meaning == Meaning::Pop && !std::exchange(has_pop_, true)) std::erase_if(events_, is_pop);
    if (meaning == Meaning::Close && has_pop_) return;
    events_.push_back(event);
  } catch (const Error& cause) {
    throw error(fields.line, cause.what());
  }
}

std::uint16_t LogBuilder::source_line_of(const EventFields& fields) {
  if (fields.source_file.empty()) return 0;
  const int line = parse_int(fields.source_line).value_or(0);
  if (line < 1) return 0;
  if (const auto file = source_lines_.find(fields.source_file); file != source_lines_.end()) {
    if (const auto known = file->second.find(line); known != file->second.end()) return known->second;
  }
  std::vector<SourceLine>& all = log_.source_lines;
  if (all.size() == std::numeric_limits<std::uint16_t>::max()) return 0;
  all.push_back({fields.source_file, static_cast<std::uint32_t>(line)});
  return source_lines_[fields.source_file][line] = static_cast<std::uint16_t>(all.size());
}

void LogBuilder::pass_over(const std::string& type) {
  constexpr std::size_t kMostTypes = 12;
  if (type.empty()) return;
  // Types beyond the first few are counted together, under the empty name.
  ++passed_over_[passed_over_.size() < kMostTypes || passed_over_.contains(type) ? type : ""];
}

std::optional<Log> LogBuilder::finish(Notes& notes) && {
  std::vector<std::string> types;
  types.reserve(passed_over_.size());
  for (const auto& [type, count] : passed_over_)
    types.push_back(fmt::format("{} ({})", type.empty() ? "further types" : in_quotes(type), grouped(count)));
  if (passed_over_.contains("")) std::ranges::rotate(types, types.begin() + 1);
  if (!types.empty()) notes.push_back(fmt::format("These events are passed over: {}.", listed(types)));
  if (events_.empty() && log_.broken_line)
    throw error(*log_.broken_line, "the log is cut short before its first event is whole");
  if (events_.empty()) return std::nullopt;
  if (const auto crash = find_crash(source_.from_line(last_line_))) {
    log_.crash_line = static_cast<std::uint32_t>(source_.line_of(*crash));
    log_.crash_report = in_quotes(trimmed(*crash));
  }
  // A log without pops is refused, unless each push is next to the one before. A depth-first search that
  // never backtracks may print such a log.
  const auto leaps = [&](const LogEvent& from, const LogEvent& to) {
    return finder_ ? !finder_->graph().has_edge(from.node, to.node)
                   : Geometry().distance(from.cell(), to.cell()) != 1;
  };
  if (lacks_pops(log_) && std::ranges::adjacent_find(events_, leaps) != events_.end())
    throw finder_ ? FactError(cause::kNoPop(source_.name()), finder_->graph())
                  : FactError(cause::kNoPop(source_.name()), Numbering());
  log_.g_digits = g_.digits();
  log_.h_digits = h_.digits();
  log_.f_digits = f_.digits();
  return std::move(log_);
}

}  // namespace starstep
