#include "io/maps/link.hpp"

#include <fmt/ranges.h>

#include <cctype>
#include <charconv>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "io/maps/examples.hpp"
#include "io/maps/formats.hpp"
#include "io/packing.hpp"

namespace starstep {
namespace {

constexpr int kLinkVersion = 1;
constexpr std::size_t kLargestLinked = std::size_t{64} << 20;
constexpr std::size_t kSafeLength = 2000;
constexpr std::size_t kLongestAddress = 4096;

using LinkFields = std::map<std::string, std::string, std::less<>>;

/// Turns each `mark` that has two hexadecimal digits after it into that byte.
std::string with_escapes_undone(std::string_view text, char mark) {
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::string_view digits = text.substr(i + 1, 2);
    unsigned char escaped = 0;
    if (text[i] == mark && digits.size() == 2 &&
        std::from_chars(&digits.front(), &digits.back() + 1, escaped, 16).ptr == &digits.back() + 1) {
      plain += static_cast<char>(escaped);
      i += digits.size();
    } else {
      plain += text[i];
    }
  }
  return plain;
}

/// A node's name is escaped with ~, since a link's % escapes may be undone on its way.
std::string linked_name(std::string_view name) {
  std::string text;
  for (const char letter : name) {
    const auto byte = static_cast<unsigned char>(letter);
    text += byte < 128 && std::isalnum(byte) != 0 ? std::string(1, letter) : fmt::format("~{:02X}", byte);
  }
  return text;
}

/// Returns what follows the #, and undoes what happens to links in transit: line breaks from mail, escapes
/// from chats, and a sentence's final punctuation.
std::string fragment_of(std::string_view text) {
  text.remove_prefix(std::min(text.find('#'), text.size()));
  text = text.substr(0, text.find_last_not_of(" \t\r\n.,;)]>\"'") + 1);
  if (!text.empty()) text.remove_prefix(1);
  std::string fragment = with_escapes_undone(replace_all(std::string(text), "&amp;", "&"), '%');
  std::erase_if(fragment, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; });
  return fragment;
}

LinkFields fields_of(std::string_view link) {
  LinkFields fields;
  const std::string fragment = fragment_of(link);
  for (const std::string_view field : split(fragment, '&')) {
    const std::size_t equals = field.find('=');
    fields[std::string(field.substr(0, equals))] = equals == field.npos ? "" : field.substr(equals + 1);
  }
  return fields;
}

// Each of these three returns an empty result if the field is missing.

std::string text_in(const LinkFields& fields, std::string_view name) {
  const auto field = fields.find(name);
  return field == fields.end() ? "" : field->second;
}

std::vector<double> numbers_in(const LinkFields& fields, std::string_view name, std::size_t count) {
  std::vector<double> numbers;
  const auto field = fields.find(name);
  if (field == fields.end()) return numbers;
  for (const std::string_view part : split(field->second, ','))
    numbers.push_back(parse_double(part).value_or(NAN));
  if (numbers.size() != count ||
      !std::ranges::all_of(numbers, [](double n) { return std::abs(n) <= INT32_MAX; }))
    throw Error("its {} is {}, and should be {}", name, in_quotes(field->second), counted(count, "number"));
  return numbers;
}

std::optional<int> count_in(const LinkFields& fields, std::string_view name) {
  const auto field = fields.find(name);
  if (field == fields.end()) return std::nullopt;
  const std::optional<int> count = parse_int(field->second);
  if (!count || *count < 0)
    throw Error("its {} is {}, and should be a whole number", name, in_quotes(field->second));
  return count;
}

/// Reads the view. Unknown fields are ignored, since a later release may write more, and sites add their own
/// to links that are shared.
LinkView view_of(const LinkFields& fields, const Document& document) {
  LinkView view{.step = count_in(fields, "step"),
                .tried = count_in(fields, "tried"),
                .run = count_in(fields, "run").value_or(0),
                .color_by = text_in(fields, "color-by"),
                .labels = text_in(fields, "labels"),
                .embedded = fields.contains("embed"),
                .tree = fields.contains("tree"),
                .routes = fields.contains("routes")};
  if (document.graph) {
    if (fields.contains("node"))
      view.selected = document.graph->find(with_escapes_undone(fields.at("node"), '~'));
  } else if (const auto cell = numbers_in(fields, "cell", 2); !cell.empty()) {
    view.selected = Cell{static_cast<int>(cell[0]), static_cast<int>(cell[1])};
  }
  if (const auto zoom = numbers_in(fields, "zoom", 3); !zoom.empty() && zoom[2] > 0)
    view.zoom = LinkView::Zoom{zoom[0], zoom[1], zoom[2]};
  if (const auto runs = numbers_in(fields, "pair", 2); !runs.empty()) {
    const std::pair pair(static_cast<int>(runs[0]), static_cast<int>(runs[1]));
    if (pair.first >= 0 && pair.second >= 0 && pair.first != pair.second) view.pair = pair;
  }
  return view;
}

std::string document_text(const LinkFields& fields) {
  constexpr const char* kCutShort = "it is cut short; ask for it again, or for the document as a file";
  if (!fields.contains("doc")) throw Error(kCutShort);
  const std::optional<std::string> packed = from_base64(fields.at("doc"));
  Inflated text = packed ? inflated(*packed, kLargestLinked) : Inflated{Inflated::End::Damaged, ""};
  switch (text.end) {
    case Inflated::End::Whole:
      return std::move(text.bytes);
    case Inflated::End::CutShort:
      throw Error(kCutShort);
    case Inflated::End::TooLarge:
      throw Error("it would inflate past the limit of {} MiB", kLargestLinked >> 20);
    case Inflated::End::Damaged:
      break;
  }
  throw Error("it is damaged: some of its letters were changed or left out");
}

Interpretation linked_lesson(int number, const LinkFields& fields) {
  if (number < 1 || std::cmp_greater(number, kLessons))
    throw Error("there is no lesson {}; they go from 1 to {}", number, kLessons);
  const Example& lesson = examples()[number - 1];
  LinkView view = view_of(fields, lesson.document);
  view.lesson = lesson.name;
  Interpretation result;
  result.document = lesson.document;
  result.view = std::move(view);
  return result;
}

Interpretation linked(const Input& input, const SourceText& source) {
  const LinkFields fields = fields_of(source.text());
  if (const int version = parse_int(text_in(fields, "link")).value_or(0); version > kLinkVersion)
    throw Error("it was made by a newer starstep, in version {}; this one reads up to version {}", version,
                kLinkVersion);
  if (const std::optional<int> lesson = count_in(fields, "lesson")) return linked_lesson(*lesson, fields);
  source.check();
  const SourceText text("its document", document_text(fields), source.progress());
  source.check();
  std::optional<Interpretation> result = read_starstep(input, text, {});
  if (!result) throw Error("what it holds is no starstep document");
  result->is_document = false;
  result->view = view_of(fields, result->document);
  // A document of version 2 does not record which flags were stated, so older links list them in a field of
  // their own.
  if (fields.contains("stated")) {
    CheckOptions& checking = result->document.setup.checking;
    checking.stated.clear();
    for (const std::string_view flag : split(fields.at("stated"), ',')) {
      if (!flag.empty()) checking.stated.emplace(flag);
    }
  }
  return std::move(*result);
}

}  // namespace

std::string write_link(std::string_view address, const Document& document, const LinkView& view,
                       Progress& progress) {
  const std::string text = document_json(document, progress);
  if (text.size() > kLargestLinked)
    throw Error("a link holds a document of up to {} MiB, and this one is larger; send it as a file",
                kLargestLinked >> 20);
  std::string link;
  for (const char letter : trimmed(address.substr(0, address.find('#')))) {
    const bool ends_links = std::string_view(" \t\r\n\"<>").find(letter) != std::string_view::npos;
    link += ends_links ? fmt::format("%{:02X}", static_cast<int>(letter)) : std::string(1, letter);
  }
  link += fmt::format("#link={}", kLinkVersion);
  if (view.embedded) link += "&embed";
  if (view.step) link += fmt::format("&step={}", *view.step);
  if (view.tried) link += fmt::format("&tried={}", *view.tried);
  if (view.run > 0) link += fmt::format("&run={}", view.run);
  if (view.pair != LinkView().pair) link += fmt::format("&pair={},{}", view.pair.first, view.pair.second);
  if (view.selected && document.graph) {
    link += "&node=" + linked_name(document.graph->name(*view.selected));
  } else if (const std::optional<Cell> cell = cell_of(view.selected)) {
    link += fmt::format("&cell={},{}", cell->x, cell->y);
  }
  if (view.tree) link += "&tree";
  if (view.routes) link += "&routes";
  if (!view.color_by.empty()) link += "&color-by=" + view.color_by;
  if (!view.labels.empty()) link += "&labels=" + view.labels;
  if (view.zoom)
    link += fmt::format("&zoom={},{},{}", format_number(view.zoom->x), format_number(view.zoom->y),
                        format_number(view.zoom->rows));
  // The document comes last. It has a checksum, so a link that is cut anywhere is noticed.
  std::string packed = deflated(text, progress);
  // A final - or _ could be taken for punctuation and left out of the link. A spare zero byte makes the link
  // end in a letter or a digit.
  if (std::isalnum(to_base64(packed).back()) == 0) packed += '\0';
  return link + "&doc=" + to_base64(packed);
}

std::optional<std::string> length_warning(std::string_view link) {
  if (link.size() <= kSafeLength) return std::nullopt;
  return fmt::format(
      "The link has {} characters, and some mail and chat programs cut one that is longer than {}. A saved "
      "document is safer.",
      grouped(link.size()), grouped(kSafeLength));
}

bool is_link(std::string_view text) {
  text = trimmed(text).substr(0, kLongestAddress);
  const LinkFields fields = fields_of(text.substr(0, text.find_first_of(" \t\r\n")));
  return !text_in(fields, "link").empty() || !text_in(fields, "lesson").empty();
}

std::optional<Step> step_of_link(std::string_view text) {
  const std::optional<int> step = is_link(text) ? parse_int(text_in(fields_of(text), "step")) : std::nullopt;
  return step >= 0 ? std::optional<Step>(*step) : std::nullopt;
}

bool is_embedded(std::string_view link) { return is_link(link) && fields_of(link).contains("embed"); }

std::optional<Interpretation> read_link(const Input& input, const SourceText& source,
                                        const ImportOptions& /*options*/) {
  if (!is_link(source.text())) return std::nullopt;
  return with_place(input.name, [&] { return linked(input, source); });
}

}  // namespace starstep
