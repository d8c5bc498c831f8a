#include "io/logs/evidence_file.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "io/json_text.hpp"
#include "io/logs/crash_report.hpp"
#include "io/logs/log_syntaxes.hpp"
#include "io/logs/node_finder.hpp"
#include "io/logs/path_text.hpp"
#include "io/logs/printed.hpp"
#include "io/logs/source_code.hpp"
#include "io/logs/source_files.hpp"
#include "io/unicode.hpp"

namespace starstep {
namespace {

/// Reads the events in the syntax that the start of the log shows: one JSON document, YAML, or an event on
/// each line. Returns true for the last of these, where other output may stand among the events.
bool read_events(const Input& input, LogText& log, LogBuilder& builder) {
  const std::string_view text = trimmed(log.source().text());
  const auto has = [&](std::string_view part) { return holds(text, part); };
  const auto has_yaml_key = [&](const std::string& key) { return text.starts_with(key) || has('\n' + key); };
  const bool is_list = text.starts_with('[') && trimmed(text.substr(1)).starts_with("{") &&
                       (has("\"event\"") || has("\"type\""));
  // A first line that is a whole event shows JSON Lines, which saves searching a long log for the keys below.
  const std::string_view first_line = trimmed(text.substr(0, text.find('\n')));
  const bool is_json_line = first_line.starts_with("{\"event\"") && first_line.ends_with('}');
  if (is_list || (text.starts_with('{') && !is_json_line && (has("\"events\"") || has("\"eventList\"")))) {
    read_json_events(log, builder);
  } else if (!is_json_line && has("type:") && (has_yaml_key("events:") || has_yaml_key("eventList:"))) {
    read_yaml_events(log, builder);
  } else {
    constexpr std::string_view kShortestEvent = "pop 0,0\n";
    if (log.size() > kMostEvents * kShortestEvent.size() && !is_json_line) {
      LogText ahead(input, log.source().progress());
      refuse_too_many_lines(ahead);
    }
    read_event_lines(log, builder);
    return true;
  }
  return false;
}

/// Replaces unmatched brackets inside double quotes with spaces, so that a string such as "sorry :(" opens no
/// list.
void blank_brackets_in_strings(std::string& text) {
  constexpr std::string_view kOpeners = "([{";
  constexpr std::string_view kClosers = ")]}";
  std::vector<std::size_t> unpaired;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char byte = text[at];
    if (byte == '"' || byte == '\n') {
      for (const std::size_t place : unpaired) text[place] = byte == '"' ? ' ' : text[place];
      unpaired.clear();
      in_string = !in_string && byte == '"';
    } else if (!in_string) {
      continue;
    } else if (byte == '\\') {
      ++at;
    } else if (const std::size_t kind = kClosers.find(byte);
               kind != kClosers.npos && !unpaired.empty() && text[unpaired.back()] == kOpeners[kind]) {
      unpaired.pop_back();
    } else if (kind != kClosers.npos || kOpeners.find(byte) != kOpeners.npos) {
      unpaired.push_back(at);
    }
  }
}

/// Removes the escape codes of a terminal's colors, so that columns in messages count as the terminal showed
/// them.
std::string without_colors(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    const std::size_t color = color_length(text);
    const std::size_t length = color > 0 ? color : std::min(text.find('\033', 1), text.size());
    if (color == 0) plain += text.substr(0, length);
    text.remove_prefix(length);
  }
  return plain;
}

/// Drops the paths that were printed before the last crash report. Throws if there is a report and no list of
/// cells follows it.
void drop_all_before_crash(const SourceText& source, std::vector<PrintedPath>& paths) {
  const std::string_view text = source.text();
  const std::optional<std::string_view> first = find_crash(text);
  if (!first) return;
  std::string_view last = *first;
  while (const std::optional<std::string_view> next = find_crash({last.end(), text.end()})) last = *next;
  std::erase_if(paths, [&](const PrintedPath& path) { return text.begin() + path.begin < last.end(); });
  if (std::ranges::none_of(paths, [](const PrintedPath& path) { return path.size() > 2; }))
    throw source.error(*first, "the program crashed: {}", in_quotes(trimmed(*first)));
}

/// Finds the candidate paths in `part`, and throws if it is source code or ends in a crash. With `is_output`
/// it looks for neither, since starstep ran the program and knows its exit status.
std::vector<PrintedPath> read_paths(const SourceText& whole, std::string_view part, bool is_output,
                                    const Graph* graph) {
  std::string plain = without_colors(part);
  if (graph != nullptr) plain = without_unicode_escapes(plain);
  if (graph == nullptr) blank_brackets_in_strings(plain);
  // Empty lines stand in for the text before `part`, so that its lines keep their numbers.
  const SourceText source(whole.name(), std::string(whole.line_of(part) - 1, '\n') + plain, whole.progress());
  std::vector<PrintedPath> paths = graph != nullptr ? find_paths(source, *graph) : find_paths(source);
  if (is_output) return paths;
  const auto is_printed = [](const PrintedPath& path) {
    return path.claim == PrintedPath::Claim::Certain && path.size() > 1;
  };
  const std::optional<std::string_view> crash = find_crash(source.text());
  // A traceback quotes source code too. It is told from code that only mentions an error by the report
  // beginning its line.
  const bool begins_line = crash && (crash->begin() == source.text().begin() || crash->begin()[-1] == '\n');
  if (!begins_line && is_source_code(source.text())) {
    std::erase_if(paths, std::not_fn(is_printed));
    if (!paths.empty()) return paths;
    throw Error("{}: this is source code; run the program, and give the path that it prints", source.name());
  }
  drop_all_before_crash(source, paths);
  return paths;
}

/// As read_paths(), but returns no paths where that would throw.
std::vector<PrintedPath> paths_if_any(const SourceText& source, std::string_view part, bool is_output,
                                      const Graph* graph) {
  std::vector<PrintedPath> paths;
  failure_of([&] { paths = read_paths(source, part, is_output, graph); });
  return paths;
}

/// Whether the text is a starstep document, whose saved check may hold a log or a path. Only the start of the
/// file is at hand, so this looks for its keys and does not parse it.
bool is_document_text(std::string_view bytes) {
  if (!is_object(unwrapped(bytes)) && !holds(bytes, "```")) return false;
  std::string_view name;
  for (Printed token = take_printed(bytes); !token.text.empty(); token = take_printed(bytes)) {
    if ((name == "format" && token.text == "starstep") || (name == "printed" && holds(token.gap, "[")))
      return true;
    name = token.gap.ends_with('"') ? token.text : "";
  }
  return false;
}

bool is_one_line(std::string_view text) { return !holds(trimmed(text), "\n"); }

/// Tells a path from a map that is two cells wide. Even a faulty path mostly moves to a neighbor, while the
/// rows of a map rarely do. Rows of 0 and 1 may do so by chance, but never get far from the origin.
Likeness likeness_of_pairs(const PrintedPath& path, std::string_view text) {
  const Path& cells = path.cells;
  std::size_t moves = 0;
  for (std::size_t i = 1; i < cells.size(); ++i) {
    const Cell step = cells[i] - cells[i - 1];
    if (std::max(std::abs(step.x), std::abs(step.y)) == 1) ++moves;
  }
  const bool gets_far = std::ranges::any_of(cells, [](Cell cell) { return cell.x > 2 || cell.y > 2; });
  const bool only_walks = moves >= 3 && moves + 1 == cells.size();
  const bool mostly_walks = 2 * moves >= cells.size() && (path.is_alone || path.names_path());
  if ((gets_far && (only_walks || mostly_walks)) || (is_one_line(text) && path.names_path()))
    return Likeness::Clear;
  // A map's file may also have a few pairs of numbers, so the list must be called a path or fill a quarter of
  // the text.
  const bool is_prominent =
      path.names_path() || (4 * (path.end - path.begin) >= text.size() && !is_object(unwrapped(text)));
  return is_prominent && path.claim != PrintedPath::Claim::Stray ? Likeness::Faint : Likeness::None;
}

}  // namespace

Evidence read_evidence(const Input& input, Expected expected, Progress& progress, std::size_t part,
                       const std::shared_ptr<const Graph>& graph) {
  LogText text(input, progress, part);
  const SourceText& source = text.source();
  Evidence evidence{.name = input.name, .graph = graph};
  LogBuilder builder(source, graph.get());
  const bool is_output = expected == Expected::Output;
  // Read the text as a log first. It is searched for a path below, unless it is a log that is one JSON or
  // YAML document.
  const bool by_lines = expected != Expected::Cells && read_events(input, text, builder);
  text.read_to_end();
  // The syntax was chosen from the first part alone, and the key "events" may come later. Read again with the
  // whole file as one part.
  if (by_lines && !builder.has_begun() && expected == Expected::Events && part < text.size())
    return read_evidence(input, expected, progress, kLargestFile, graph);
  // One line such as "expanded: 25, 12 open" does not make a log.
  if ((expected == Expected::Either || is_output) && builder.size() < 2 && builder.has_begun() &&
      !holds(source.text(), "type") && !holds(source.text(), "event")) {
    evidence.paths = paths_if_any(source, source.text(), is_output, graph.get());
    const auto is_list = [&](const PrintedPath& path) {
      return path.claim != PrintedPath::Claim::Stray && (graph || path.size() > 1);
    };
    // On a graph, one number after "expanded" is enough to look like an event.
    const bool is_count = graph && is_output && !holds(source.text(), "pop") && !holds(source.text(), "push");
    if (is_count || std::ranges::any_of(evidence.paths, is_list)) return evidence;
    evidence.paths.clear();
  }
  const std::uint32_t last_line = builder.last_line();
  evidence.log = std::move(builder).finish(evidence.notes);
  if (evidence.log) {
    if (is_output) evidence.log->crash_line.reset();
    // Look for a path only after the last event, since other output among the events may name cells too.
    if (by_lines && !evidence.log->broken_line)
      evidence.paths = paths_if_any(source, source.from_line(last_line + 1), is_output, graph.get());
  } else if (expected == Expected::Events) {
    if (const auto crash = find_crash(source.text()))
      throw source.error(*crash, "the program crashed before its first event: {}",
                         in_quotes(trimmed(*crash)));
    throw Error("{}: there are no events in it{}; a line looks like pop {} g=10 h=30{}", input.name,
                trimmed(source.text()).empty() ? ": it is empty" : "", graph ? "NAME" : "(2,2)",
                evidence.notes.empty() ? "" : ". " + evidence.notes[0]);
  } else {
    evidence.notes.clear();
    evidence.paths = read_paths(source, source.text(), is_output, graph.get());
    const auto is_any_number = [](const PrintedPath& path) {
      return path.form == PrintedPath::Form::Indices && path.claim == PrintedPath::Claim::Stray;
    };
    if (!std::ranges::all_of(evidence.paths, is_any_number)) return evidence;
    if (!is_output) {
      throw Error(
          "{}: there is no path in it{}; print its {}, or \"path: none\" if it found "
          "none",
          input.name, trimmed(source.text()).empty() ? ": it is empty" : "",
          graph ? "nodes by the graph's names, as in path: S A G" : "cells as in (0,0) (1,0)");
    }
    // A sentence such as "We are already at the goal" is a path of no moves.
    if (holds(lowercase(source.text()), "already")) evidence.paths = {{PrintedPath::Form::Moves, {{0, 0}}}};
  }
  return evidence;
}

Evidence EvidenceFile::read(Progress& progress) const {
  Evidence evidence = read_input(progress);
  evidence.program = program;
  if (program || !evidence.log || (input->path.empty() && !is_piped)) return evidence;
  std::vector<SourceFile> files = find_sources(evidence.log->source_lines, input->path);
  if (!files.empty()) evidence.program = std::make_shared<ProgramFacts>(ProgramFacts{std::move(files)});
  return evidence;
}

Evidence EvidenceFile::read_input(Progress& progress) const {
  if (!input) return {.name = "a missing path", .paths{PrintedPath()}, .graph = graph};
  if (expected != Expected::Output) return read_evidence(*input, expected, progress, LogText::kPart, graph);
  Evidence evidence{.name = input->name, .graph = graph};
  // If the program failed, only its log is read, as far as that goes.
  const auto refusal = failure_of([&] {
    if (!failure || failure->kind != Failure::Kind::Unreadable)
      evidence =
          read_evidence(*input, failure ? Expected::Events : expected, progress, LogText::kPart, graph);
  });
  evidence.is_output = true;
  if (!failure) {
    if (refusal) evidence.failure = {Failure::Kind::Unreadable, *refusal};
    return evidence;
  }
  evidence.failure = failure;
  evidence.paths.clear();
  if (std::optional<Log>& log = evidence.log) {
    log->crash_line.reset();
    log->broken_line = log->broken_line.value_or(log->events.back().line);
  }
  return evidence;
}

SavedCheck EvidenceFile::saved(bool is_log) const {
  using enum SavedCheck::Kind;
  if (!input) return {};
  SavedCheck check{expected == Expected::Output ? Output
                   : is_log                     ? Events
                                                : Cells,
                   file_name(input->name), decode_text(input->bytes), failure};
  if (program) check.program = *program;
  return check;
}

EvidenceFile evidence_file_of(SavedCheck check) {
  using enum SavedCheck::Kind;
  if (check.kind == NoPath) return {};
  return {std::make_shared<Input>(Input{std::move(check.name), std::move(check.text)}),
          check.kind == Output   ? Expected::Output
          : check.kind == Events ? Expected::Events
                                 : Expected::Cells,
          std::move(check.failure), nullptr,
          check.program ? std::make_shared<ProgramFacts>(std::move(*check.program)) : nullptr};
}

Likeness likeness_to_evidence(const Input& input, Progress& progress) try {
  using enum PrintedPath::Form;
  const auto clear_if = [](bool is_clear) { return is_clear ? Likeness::Clear : Likeness::None; };
  const Input start{"", input.bytes.substr(0, kStartOfFile)};
  const std::string text = decode_text(start.bytes);
  if (is_document_text(text) || is_link(text)) return Likeness::None;
  const Evidence evidence = read_evidence(start, Expected::Either, progress);
  // A map's source code may have a call such as push(0, 0) too, so one or two events prove nothing.
  if (evidence.log) return clear_if(evidence.log->events.size() > 2);
  const auto size_of = [](const PrintedPath& one) {
    return std::pair(one.form != Indices, one.cells.size());
  };
  const PrintedPath& path = *std::ranges::max_element(evidence.paths, {}, size_of);
  if (path.form == Drawn) return path.cells.size() > 2 ? Likeness::Drawing : Likeness::None;
  // Numbers that could be flat indices, or that were refused as cells, may well be the rows of a map.
  const auto is_refused = [](const PrintedPath& one) { return !one.refusal.empty(); };
  if (path.form == Indices || std::ranges::any_of(evidence.paths, is_refused)) return Likeness::None;
  if (path.says_none()) return clear_if(is_one_line(text) && path.claim != PrintedPath::Claim::Stray);
  if (path.form == Moves) {
    // Letters such as NNEE may be the rows of a map too.
    if (path.cells.size() <= 3 || !is_one_line(text)) return Likeness::None;
    return holds_any(text, " ,") ? Likeness::Clear : Likeness::Faint;
  }
  return likeness_of_pairs(path, text);
} catch (const Error&) {
  return Likeness::None;
}

Likeness likeness_to_evidence(const Input& input, const std::shared_ptr<const Graph>& graph,
                              Progress& progress) {
  if (!graph) return likeness_to_evidence(input, progress);
  const Input start{"", input.bytes.substr(0, kStartOfFile)};
  const std::string text = decode_text(start.bytes);
  if (is_document_text(text) || is_link(text)) return Likeness::None;
  Evidence evidence;
  // A log that names an unknown node is still a log, and checking it gives the message.
  if (failure_of([&] { evidence = read_evidence(start, Expected::Either, progress, LogText::kPart, graph); }))
    return text.starts_with("pop ") || text.starts_with("push ") || text.starts_with("{\"event\"")
               ? Likeness::Clear
               : Likeness::None;
  if (evidence.log) return evidence.log->events.size() > 2 ? Likeness::Clear : Likeness::None;
  const auto lists = std::ranges::count_if(
      evidence.paths, [](const PrintedPath& path) { return path.claim != PrintedPath::Claim::Stray; });
  Likeness likeness = Likeness::None;
  for (const PrintedPath& path : evidence.paths) {
    if (path.claim == PrintedPath::Claim::Stray) continue;
    // The text of a graph is full of short lists too, so an unlabeled one must be nearly all that there is.
    const bool is_all = is_one_line(text) || (path.is_alone && lists == 1);
    const bool is_called = path.names_path() && (path.size() > 1 || is_one_line(text));
    if (is_called || (is_all && path.size() > 2 && !holds(path.label, "|"))) return Likeness::Clear;
    if (is_all && path.size() > 1) likeness = Likeness::Faint;
  }
  return likeness;
}

}  // namespace starstep
