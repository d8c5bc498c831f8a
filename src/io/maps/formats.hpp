// The formats of maps. Each has a file of its own, and a row in formats.cpp.
#pragma once

#include <span>

#include "document/document.hpp"
#include "io/maps/link.hpp"
#include "io/source_text.hpp"
#include "platform/host.hpp"

namespace starstep {

/// A file, the clipboard or standard input.
struct Input {
  std::string name;  ///< For messages.
  std::string bytes;
  std::string path{};
  /// The input is a log that is read from `path` a part at a time, and `bytes` is empty.
  bool is_on_disk = false;
};

/// The symbols, numbers or colors of the two ends.
struct Marks {
  std::string start;
  std::string goal;

  bool operator==(const Marks&) const = default;
};

/// What the user has said about a file.
struct ImportOptions {
  /// The symbols, numbers or shades that are walls. Without them the reader decides.
  std::optional<std::vector<std::string>> walls{};
  bool unweighted = false;
  bool transposed = false;  ///< The first index is x.
  int cell_size = 1;        ///< In pixels of an image.
  std::optional<Marks> marks{};
  /// The layers of a game's map that block, or the array of a source file to read. If this is empty, the
  /// reader decides.
  std::vector<std::string> layers{};
  std::optional<std::string> level{};
  std::optional<bool> y_up{};      ///< Whether cells are to be shown with y from the bottom.
  std::optional<bool> two_way{};   ///< Whether the edges of a list that does not say go both ways.
  std::optional<bool> as_graph{};  ///< Whether a table of numbers that could be either is a graph or a grid.

  bool names_wall(std::string_view name) const;
  /// Whether `layers` has this name, without regard to case.
  bool names_layer(std::string_view name) const;
  bool operator==(const ImportOptions&) const = default;
};

/// Something that a file does not say, and that a reader had to decide.
struct Guess {
  Guess(std::string_view what, std::string_view otherwise = "") : text(what), remedy(otherwise) {}

  std::string text;       ///< What was decided. It names no flag, since the window shows it too.
  std::string remedy;     ///< The flag that decides otherwise, if there is one.
  bool of_walls = false;  ///< The guess is about the walls, so taking one of the wall choices settles it.
  bool of_assumed_ends = false;  ///< The guess is about which number of an end is the row.

  std::string with_remedy() const {
    return remedy.empty() ? text : text + (remedy.starts_with("or ") ? ", " : "; ") + remedy;
  }
};

/// An Error whose message ends by suggesting a flag. The window has no flags, and shows only cause().
class Refusal : public Error {
 public:
  explicit Refusal(const Guess& why) : Error("{}", why.with_remedy()), cause_size_(why.text.size()) {}

  std::string_view cause() const { return {what(), cause_size_}; }

 private:
  std::size_t cause_size_;
};

/// A map as it was read from a file, with all that the reader guessed and the choices that the user has.
struct Interpretation {
  struct Value {
    std::string name;  ///< The name by which ImportOptions::walls refers to this value.
    bool wall = false;
  };

  /// A file may hold several layers, arrays or levels.
  struct Part {
    std::string name;
    bool chosen = false;
  };

  // Keep this initializer: with {}, GCC 12 destroys the document twice if a later member's initializer
  // throws.
  Document document = Document();
  Notes notes{};
  std::vector<Guess> guesses{};
  /// Set if the reader could not decide, so that the document is only a suggestion. The window shows it in a
  /// preview, and a command stops with this as its error.
  std::optional<Guess> doubt{};
  /// The values that could be walls. This is empty for a format that says which cells are walls.
  std::vector<Value> values{};
  /// The map under each possible choice of walls, if those were guessed or are in doubt. The first is the
  /// document's grid.
  std::vector<WallChoice> wall_choices{};
  std::vector<Part> layers{};
  bool joins_layers = false;  ///< Several layers may be chosen together.
  std::vector<Part> levels{};
  std::vector<std::string> other_files{};  ///< Other files that were read, such as tilesets.
  bool may_choose_ways = false;            ///< ImportOptions::two_way has a say in this graph.
  bool may_choose_kind = false;            ///< ImportOptions::as_graph has a say in this file.
  bool is_kind_in_doubt =
      false;  ///< It cannot be read as a grid, and the document is the graph that it may be.
  bool is_picture = false;
  bool counts_up = false;  ///< The programs that use its format count y from the bottom.
  int likely_cell_size = 1;
  bool is_document = false;        ///< The whole file is a .starstep document.
  std::optional<LinkView> view{};  ///< How to show the document, if it came from a link.

  /// Takes the wall choice of this name, if there is one, and drops the guess or the doubt about it.
  void choose_walls(std::string_view walls);
  /// Drops the guesses about a graph's ends where the user has given those ends.
  void drop_guessed_ends(bool has_start, bool has_goal);
  /// Prepares for a check, whose path or log will show which number of an end is the row. Removes from the
  /// map the ends whose order was only assumed, and the guesses about them. Returns `typed`, with the numbers
  /// as written for each end that it lacks.
  KnownEnds take_assumed_ends(KnownEnds typed);
};

/// A format of maps. A file is read in the format that its content shows, and written in the one that its
/// ending names.
struct Format {
  using Writer = std::string(const Document&);
  // A Reader or a Decoder returns nothing if the input is in another format.
  using Reader = std::optional<Interpretation>(const Input&, const SourceText&, const ImportOptions&);
  using Decoder = std::optional<Interpretation>(const Input&, const ImportOptions&, Progress&);

  std::string_view ending;
  std::string_view name;
  Writer* write = nullptr;
  Reader* read = nullptr;
  Decoder* decode = nullptr;  ///< Reads a binary format, where `read` reads a format of text.
  bool holds_graphs = false;  ///< Otherwise `write` throws if it is given a graph.
};

/// The formats that can be written. The first is .starstep, which loses nothing.
std::span<const Format> all_formats();

/// The writable format that has the path's ending, or null.
const Format* find_format(const std::string& path);
/// As find_format(), but throws an Error that lists the endings.
Format format_of(const std::string& path);

// These two throw an Error that gives the place, the cause and the remedy. If the user only has to make a
// choice, they return a result with a `doubt` instead.

/// Reads a binary format. Returns nothing if the input may be text.
std::optional<Interpretation> read_binary(const Input& input, const ImportOptions& options,
                                          Progress& progress);
Interpretation read_text(const Input& input, const SourceText& source, const ImportOptions& options);

/// Finds a file that the map at `path` refers to, such as its tileset: at the place that it names, or else
/// beside the map. The file is added to `result.other_files`.
std::optional<std::string> find_companion(const std::string& path, std::string named, Interpretation& result);
/// Says why find_companion() found nothing, in the host's own words. A web page has no folders, and asks for
/// the file to be dropped too.
std::string why_missing(const std::string& path, std::string named);

/// Lists names for a message, and cuts a long list short: "a", "b" and 3 more.
std::string some_of(const std::vector<std::string>& names);

Format::Reader read_starstep;
std::string write_starstep(const Document& document);
/// As write_starstep(), but can be cancelled, for work in the background.
std::string document_json(const Document& document, Progress& progress);
/// Writes a grid as text, with each weight rounded to a digit, or a graph in its text form.
std::string write_text_map(const Document& document);
std::string write_csv_map(const Document& document);

enum class Language { C, Java, Python, JavaScript };

/// Writes the map as an array in source code, under a comment that explains the numbers and gives the start
/// and the goal.
std::string write_array(const Document& document, Language language);

/// Lists what would be lost by saving in this format, such as "the start".
std::vector<std::string> losses(const Document& document, const Format& format);

}  // namespace starstep
