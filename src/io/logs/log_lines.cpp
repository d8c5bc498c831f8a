// A log with an event on each line: pop (2,2) g=10 h=30 parent=(1,2), or the same as JSON.
#include <algorithm>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "io/logs/log_syntaxes.hpp"
#include "io/logs/node_line.hpp"
#include "io/logs/printed.hpp"

namespace starstep {
namespace {

using Tokens = std::span<const Printed>;

/// Compares without regard to case. `word` must be in lower case.
bool is_word(const Printed& token, std::string_view word) {
  const auto lower = [](char byte) { return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte; };
  return std::ranges::equal(token.text, word, {}, lower);
}

bool names_event(const Printed& token) {
  constexpr auto kWords = std::to_array<std::string_view>(
      {"push", "pop", "update", "pushed", "popped", "updated", "expand", "expanded"});
  return std::ranges::any_of(kWords, [&](std::string_view word) { return is_word(token, word); });
}

enum class CellForm { Missing, Pair, Named, NamedRows };

/// Takes a cell such as 2,2 or x=2 y=2 or row=2 col=2 off the front. The name of a type may stand before it,
/// as in Node(2, 2).
CellForm take_cell(Tokens& tokens, std::string& x, std::string& y) {
  Tokens rest = tokens;
  if (rest.size() > 1 && !rest[0].is_number && holds_any(rest[1].gap, "([{")) rest = rest.subspan(1);
  // Skip the costs before the cell in an entry of Python's heap, as in (f, (x, y)).
  for (std::size_t i = 1; i < 4 && i + 1 < rest.size() && rest[i - 1].is_number && rest[i].is_number; ++i) {
    if (rest[i].gap == ", (") rest = rest.subspan(std::exchange(i, 4));
  }
  if (rest.size() >= 2 && rest[0].is_number && rest[1].is_number) {
    x = rest[0].text;
    y = rest[1].text;
    tokens = rest.subspan(2);
    return CellForm::Pair;
  }
  if (rest.size() < 4 || !rest[1].is_number || !rest[3].is_number) return CellForm::Missing;
  const std::optional<AxisName> first = axis_named(rest[0].text);
  const std::optional<AxisName> second = axis_named(rest[2].text);
  if (!first || !second || !first->is_partner_of(*second)) return CellForm::Missing;
  x = rest[first->is_y ? 3 : 1].text;
  y = rest[first->is_y ? 1 : 3].text;
  tokens = rest.subspan(4);
  return first->naming == Naming::Rows ? CellForm::NamedRows : CellForm::Named;
}

/// Reads g, h, f and the parent into `fields`. If the line ends with a cost, returns that field, since a cut
/// may have taken some of its digits.
std::string* take_named_values(Tokens tokens, EventFields& fields) {
  std::string* last = nullptr;
  while (tokens.size() > 1) {
    const Printed& name = tokens[0];
    tokens = tokens.subspan(1);
    last = nullptr;
    if (is_word(name, "parent") || is_word(name, "from"))
      fields.parent_is_pair = take_cell(tokens, fields.parent_x, fields.parent_y) == CellForm::Pair;
    std::string* const cost = is_word(name, "g")   ? &fields.g
                              : is_word(name, "h") ? &fields.h
                              : is_word(name, "f") ? &fields.f
                                                   : nullptr;
    if (cost == nullptr || !(tokens[0].is_number || tokens[0].is_named())) continue;
    if (is_word(tokens[0], "none") || is_word(tokens[0], "null") || is_word(tokens[0], "undefined")) continue;
    last = cost;
    *last = tokens[0].text;
    // C# prints g=1,5 in countries that write a decimal comma.
    const bool has_comma = tokens.size() > 1 && tokens[1].is_number && tokens[1].gap == ",";
    if (has_comma) last->append(".").append(tokens[1].text);
    tokens = tokens.subspan(has_comma ? 2 : 1);
  }
  return tokens.empty() ? last : nullptr;
}

int count_costs(const EventFields& fields) {
  return static_cast<int>(
      std::ranges::count(std::array{fields.g.empty(), fields.h.empty(), fields.f.empty()}, false));
}

/// A field of a plain line from its key on, as in file=astar.cpp. Its value may have spaces in it, so it
/// reaches to the next key. It is empty if the line has no such key.
std::string_view field_in(std::string_view line, std::string_view key) {
  constexpr std::string_view kBeforeKey = " \t,[(";
  const std::size_t begin = line.find(key);
  if (begin == line.npos || (begin > 0 && !holds_any(line.substr(begin - 1, 1), kBeforeKey))) return {};
  line.remove_prefix(begin);
  const std::size_t next = line.find('=', key.size());
  return next == line.npos ? line : line.substr(0, line.find_last_of(kBeforeKey, next));
}

/// The fields of a plain line that say where it was printed, as in: file=astar.cpp line=31
class SourceFields {
 public:
  explicit SourceFields(std::string_view text) : file_(field_in(text, kFile)) {
    if (!file_.empty()) line_ = field_in(text, kLine);
    line_ = line_.substr(0, line_.find_first_not_of("0123456789", kLine.size()));
  }

  bool are_there() const { return !line_.empty(); }
  bool end(std::string_view text) const { return line_.end() == text.end(); }
  /// The text with spaces in their place.
  std::string blanked_in(std::string_view text) const {
    std::string rest(text);
    for (const std::string_view field : {file_, line_})
      std::fill_n(rest.begin() + (field.begin() - text.begin()), field.size(), ' ');
    return rest;
  }
  void copy_to(EventFields& fields) const {
    std::string_view name = file_.substr(kFile.size());
    name = name.substr(0, name.find_last_not_of(" \t\r,\"'") + 1);
    fields.source_file = name.substr(std::min(name.find_first_not_of("\"'"), name.size()));
    fields.source_line = line_.substr(kLine.size());
  }

 private:
  static constexpr std::string_view kFile = "file=";
  static constexpr std::string_view kLine = "line=";

  std::string_view file_;
  std::string_view line_;
};

/// An event of JSON up to its first member that is passed over, whose keys must not be taken for its own.
std::string_view own_members(std::string_view event) {
  for (const std::string_view key : {"\"file\"", "\"values\"", "\"ran\"", "\"passed\""})
    event = event.substr(0, event.find(key));
  return event;
}

class EventLines {
 public:
  EventLines(const SourceText& source, LogBuilder& builder)
      : source_(source), builder_(builder), read_json_(json_line_reader(builder)) {}

  /// Reads one line. An `unended` line lacks its newline, and so may have been cut anywhere.
  void read(std::string_view line, std::uint32_t number, bool unended) {
    const std::size_t brace = line.find('{');
    if (brace == line.npos ||
        (line.find("\"event\"", brace) == line.npos && line.find("\"type\"", brace) == line.npos)) {
      if (unended && brace != line.npos && !holds(line, "}") && number > 1) return builder_.break_off(number);
      return read_plain(line, number, unended);
    }
    const auto complaint = read_json_(line.substr(brace), number);
    if (!complaint) return;
    if ((unended || is_last(line)) && complaint->at.empty()) return builder_.break_off(number);
    // Python's json module writes Infinity, which is not valid JSON, so read such a line as plain text.
    if (holds(line, "Infinity")) return read_plain(own_members(line), number, false);
    throw source_.error(complaint->at, "this is not valid JSON: {}", complaint->why);
  }

 private:
  bool is_last(std::string_view line) const { return trimmed({line.end(), source_.text().end()}).empty(); }

  void read_plain(std::string_view printed, std::uint32_t number, bool unended) {
    constexpr std::size_t kLongestLine = 1000;
    std::string_view line = printed;
    const SourceFields where(printed.substr(0, kLongestLine));
    // A path may have any words and numbers in it, so the rest of the line is read without it.
    if (where.are_there()) {
      line = blanked_ = where.blanked_in(printed);
      unended = unended && !where.end(printed);
    }
    tokens_.clear();
    for (std::string_view rest = line.substr(0, kLongestLine); !rest.empty();) {
      if (const Printed token = take_printed(rest); !token.text.empty()) tokens_.push_back(token);
    }
    const auto keyword = std::ranges::find_if(tokens_, names_event);
    if (keyword == tokens_.end()) return;
    Tokens rest(keyword + 1, tokens_.end());
    fields_.begin(number);
    fields_.type = keyword->text;
    if (where.are_there()) where.copy_to(fields_);
    if (builder_.finder() != nullptr) return read_on_graph(line.substr(0, kLongestLine), *keyword, unended);
    const CellForm form = take_cell(rest, fields_.x, fields_.y);
    fields_.names_rows = form == CellForm::NamedRows;
    if (form == CellForm::Missing) {
      // "pushed 25 cells" is other output, and "push (2," a broken event.
      const bool begins_cell =
          !rest.empty() && (rest.size() < 2 || !names_event(rest[1])) &&
          (holds(rest[0].gap, "(") ||
           (rest[0].is_number && line.substr(rest[0].text.end() - line.begin()).starts_with(',')));
      if (unended && keyword == tokens_.begin() && (begins_cell || rest.size() < 2))
        return builder_.break_off(number);
      if (begins_cell && keyword == tokens_.begin())
        throw source_.error(printed.substr(rest[0].text.begin() - line.begin(), rest[0].text.size()),
                            "expected a cell, as in {} (2,2)", keyword->text);
      return;
    }
    add_event(line, *keyword, rest, unended);
  }

  void read_on_graph(std::string_view line, const Printed& keyword, bool unended) {
    const NodeLine read = read_node_line(line, keyword.text, *builder_.finder());
    const bool opens_line = keyword.text.begin() == tokens_[0].text.begin();
    const bool is_whole = builder_.finder()->graph().find(read.node).has_value();
    // The line may have been cut inside its name, unless something follows that.
    if (unended && opens_line && !is_whole && builder_.size() > 0 && !holds_any(line, "=:") &&
        (tokens_.size() == 1 || !read.node.empty()))
      return builder_.break_off(fields_.line);
    if (read.node.empty()) return;
    // "Expanded: 5" after a log is a count, unless events were printed in those words.
    std::string lead(line.begin(), read.node.begin());
    std::erase_if(lead, [](char byte) { return byte >= '0' && byte <= '9'; });
    if (read.may_be_count && builder_.size() > 0 && !leads_.contains(lead) &&
        (!opens_line || holds_any(lead, ":=")))
      return;
    if (read.may_be_count) leads_.insert(std::move(lead));
    fields_.node = read.node;
    fields_.parent_node = read.parent;
    add_event(line, keyword, read.rest, unended);
  }

  /// Adds the event whose cell or node has been read. `rest` has its other fields.
  void add_event(std::string_view line, const Printed& keyword, Tokens rest, bool unended) {
    std::string* const last = take_named_values(rest, fields_);
    int& usual = usual_costs_[is_word(keyword, "push") || is_word(keyword, "pushed") ? 0 : 1];
    if (unended &&
        (count_costs(fields_) < usual || std::ranges::count(line, '(') > std::ranges::count(line, ')')))
      return builder_.break_off(fields_.line);
    usual = count_costs(fields_);
    // The last number may have lost digits, as g=1 may be the start of g=14, so it is not used.
    if (unended && last != nullptr && *last != "0") last->clear();
    builder_.add(fields_);
  }

  const SourceText& source_;
  LogBuilder& builder_;
  ReadJsonLine read_json_;
  std::string blanked_;  ///< The line with spaces in the place of its SourceFields.
  std::vector<Printed> tokens_;
  EventFields fields_;
  std::set<std::string> leads_;  ///< The words before those nodes of a graph that could have been counts.
  /// How many costs the last push had, and how many the last other event had. An unended line with fewer was
  /// cut short.
  std::array<int, 2> usual_costs_{};
};

}  // namespace

void read_event_lines(LogText& text, LogBuilder& builder) {
  const SourceText& source = text.source();
  EventLines lines(source, builder);
  for (std::uint32_t number = 0;;) {
    const std::string_view crash = text.last_words();
    std::string_view kept = source.text();
    std::string_view rest = text.ready();
    while (text.has_line(rest)) {
      text.report();
      const std::size_t left = rest.size();
      const std::string_view line = take_line(rest);
      // A program that crashes may not have written its whole buffer, so the report may begin in the middle
      // of an event.
      if (crash.begin() >= line.begin() && crash.begin() < line.end()) {
        lines.read({line.begin(), crash.begin()}, ++number, true);
      } else {
        lines.read(line, ++number, line.size() == left);
      }
      if (builder.size() >= 2 && builder.line_of_last_event() == number) kept = line;
    }
    if (text.is_at_end()) return;
    text.advance(rest, kept);
  }
}

void refuse_too_many_lines(LogText& text, std::size_t most) {
  for (std::size_t events = 0;;) {
    std::string_view rest = text.ready();
    while (text.has_line(rest)) {
      const std::string_view line = take_line(rest);
      const std::size_t gap =
          std::ranges::find_if(line, [](char byte) { return byte == ' ' || byte == '('; }) - line.begin();
      const bool has_number =
          std::ranges::any_of(line.substr(gap, 3), [](char byte) { return byte >= '0' && byte <= '9'; });
      if (has_number && names_event({{}, line.substr(0, gap)}) && ++events > most)
        throw Error("{}, line {}: {}", text.source().name(), text.source().line_of(line),
                    too_many_events(most));
    }
    if (text.is_at_end()) return;
    text.advance(rest, rest);
  }
}

}  // namespace starstep
