#include "io/maps/formats.hpp"

#include <fmt/ranges.h>
#include <cassert>

#include "base/table.hpp"
#include "base/text.hpp"
#include "io/graphs/graph_finding.hpp"
#include "io/graphs/graph_writing.hpp"
#include "io/json_text.hpp"
#include "io/maps/cell_table.hpp"
#include "io/maps/import.hpp"
#include "io/maps/no_grid.hpp"
#include "io/scanning.hpp"
#include "search/setting_table.hpp"

namespace starstep {

Format::Writer write_movingai, write_png_map;
Format::Reader read_link, read_movingai, read_ros_map, read_tiled, read_ldtk;
Format::Decoder read_image_map, read_npy;

namespace {

/// Reads a .starstep document, also where other text surrounds it, as in a pasted message. Reading its map as
/// a mere array would lose its ends and its settings.
std::optional<Interpretation> read_document_in_text(const Input& input, const SourceText& source,
                                                    const ImportOptions& options) {
  if (auto plain = read_starstep(input, source, options)) return plain;
  const std::string_view text = source.text();
  const std::size_t mark = text.find(R"("starstep")");
  if (mark == text.npos || !holds(text.substr(0, mark), R"("format")")) return std::nullopt;
  std::size_t begin = unwrapped(text).data() - text.data();
  while (begin < mark && (text[begin] != '{' || !unwrapped(text.substr(begin + 1)).starts_with('"'))) ++begin;
  if (begin >= mark) return std::nullopt;
  // Blank out what comes before the document, so that its lines keep their numbers.
  std::string alone(text.substr(0, begin + json_value_at(text.substr(begin)).size()));
  std::ranges::replace_if(std::span(alone).first(begin), [](char byte) { return byte != '\n'; }, ' ');
  std::optional<Interpretation> found =
      read_starstep(input, SourceText(source.name(), alone, source.progress()), options);
  // Saving over this file would lose the text around the document.
  if (found) found->is_document = false;
  return found;
}

// Text that no reader takes is searched for a graph or a table of cells, which is how source code, text maps
// and CSV are read.
constexpr auto kFormats = std::to_array<Format>({
    {".starstep", "starstep document", write_starstep, read_document_in_text, nullptr, true},
    {"", "link", nullptr, read_link},
    {".txt", "text map", write_text_map, nullptr, nullptr, true},
    {".map", "MovingAI map", write_movingai, read_movingai},
    {".csv", "CSV table", write_csv_map, nullptr, nullptr, true},
    {".png", "PNG image", write_png_map, nullptr, read_image_map},  // It reads JPEG, BMP and Netpbm too.
    {".npy", "numpy array", nullptr, nullptr, read_npy},
    {".graphml", "GraphML", nullptr, read_graphml},
    {".json", "node-link JSON", nullptr, read_node_link},
    {".gr", "DIMACS graph", nullptr, read_dimacs},
    {".tmx", "Tiled map", nullptr, read_tiled},
    {".ldtk", "LDtk project", nullptr, read_ldtk},
    {".yaml", "ROS map", nullptr, read_ros_map},
});

/// A format that is recognized by its first bytes only in order to tell the user what to do instead.
struct UnreadFormat {
  std::string_view start;
  std::string_view name;
  std::string_view remedy = "save it as PNG";
  std::string_view near{};  ///< Text that must also occur near the start of the file.
};

constexpr std::string_view kCopyTheArray = "print its cells as rows of numbers";
constexpr auto kUnreadFormats = std::to_array<UnreadFormat>({
    {"GIF8", "a GIF image"},
    {"RIFF", "a WebP image", "save it as PNG", "WEBP"},
    {{"II*\0", 4}, "a TIFF image"},
    {{"MM\0*", 4}, "a TIFF image"},
    {"8BPS", "a Photoshop image"},
    {{"\0\0\0", 3}, "a HEIC or AVIF image, or a video", "save it as PNG", "ftyp"},
    {"<", "an SVG drawing", "save it as PNG", "<svg"},
    {"%PDF-", "a PDF document", "save its map as PNG"},
    {"PK\x03\x04", "numpy's archive of arrays", "write one of them with numpy.save", ".npy"},
    {"PK\x03\x04", "a workbook or an archive", "save the sheet as CSV, or copy its cells"},
    {"\xD0\xCF\x11\xE0", "a workbook or an archive", "save the sheet as CSV, or copy its cells"},
    {"\x1F\x8B", "compressed with gzip", "unpack it"},
    {"MATLAB ", "a MATLAB file", "write the matrix with writematrix", "MAT-file"},
    {"\x89HDF", "an HDF5 file", kCopyTheArray},
    {"\x80", "a Python pickle", "write the array with numpy.save"},
    {"[header]", "a map of the Flare engine", "open the .tmx that it was made from", "tilewidth="},
    {"[gd_", "a Godot scene or resource", kCopyTheArray},
    {"%YAML", "a Unity scene or asset", kCopyTheArray, "unity3d.com"},
    {"{", "an Ogmo level", kCopyTheArray, "\"ogmoVersion\""},
    {"return {", "Tiled's export for Lua", "open the .tmx, or export it as JSON", "luaversion"},
    {"(function(", "Tiled's export of hexagons for JavaScript", "open the .tmx, or export it as JSON",
     "hexsidelength"},
    {"<", "a Tiled tileset", "open the map that uses it", "<tileset version"},
});

void refuse_unread_format(const Input& input) {
  const std::string_view start = std::string_view(input.bytes).substr(0, 500);
  for (const UnreadFormat& format : kUnreadFormats) {
    if (start.starts_with(format.start) && holds(start, format.near))
      throw Error("{}: this is {}, which is not read; {}", input.name, format.name, format.remedy);
  }
}

Interpretation read_table(const SourceText& source, const ImportOptions& options) {
  std::optional<CellTable> array = read_json_array(source, options);
  if (!array) array = read_array(source, options);
  if (array) return interpret(source, *array, options);
  // If the text is prose, say so, since a complaint about one row or symbol would not help.
  try {
    Interpretation result = interpret(source, read_lines(source, source.text(), options), options);
    if (result.doubt) refuse_prose(source);
    return result;
  } catch (const Error&) {
    refuse_prose(source);
    throw;
  }
}

Interpretation read_any_format(const Input& input, const SourceText& source, const ImportOptions& options) {
  for (const Format& format : kFormats) {
    if (auto result = format.read != nullptr ? format.read(input, source, options) : std::nullopt)
      return std::move(*result);
  }
  return read_graph_or_grid(source, options, [&] { return read_table(source, options); });
}

/// Reads a graph from a file that is neither ASCII nor UTF-8, as a spreadsheet saves it on Windows. Returns
/// nothing for any other file.
std::optional<Interpretation> read_western_graph(const Input& input, const SourceText& source,
                                                 const ImportOptions& options) {
  constexpr std::string_view kBadByte = "\uFFFD";
  const std::string_view bytes = input.bytes;
  const auto is_ascii_or_bad = [&](char byte) {
    return static_cast<unsigned char>(byte) < 0x80 || kBadByte.find(byte) != kBadByte.npos;
  };
  if (!holds(source.text(), kBadByte) || holds(bytes, kBadByte) || bytes.find('\0') != bytes.npos ||
      bytes.starts_with("\uFEFF") || !std::ranges::all_of(source.text(), is_ascii_or_bad))
    return std::nullopt;
  const SourceText western(source.name(), decode_western(bytes), source.progress());
  Interpretation result;
  if (failure_of([&] { result = read_any_format(input, western, options); }) || !result.document.graph)
    return std::nullopt;
  result.guesses.emplace_back("it is not UTF-8, and is read as Windows-1252");
  return result;
}

/// Applies --unweighted, and throws on any flag that has no meaning for this file. Ignoring such a flag would
/// leave the user with another map than they expect.
Interpretation with_flags_checked(const ImportOptions& options, const std::string& name,
                                  Interpretation result) {
  const auto refuse = [&](const char* why, const char* remedy) {
    throw Refusal({name + ": " + why, remedy});
  };
  if (result.document.graph) {
    const std::pair<bool, const char*> for_grids[] = {
        {options.walls.has_value(), "leave out --wall"},
        {options.unweighted, "leave out --unweighted"},
        {options.transposed, "leave out --transpose"},
        {options.cell_size > 1, "leave out --cell-size"},
        {options.marks.has_value(), "give --start and --goal in the place of --marks"},
        {options.as_graph == false, "leave out --as grid"}};
    for (const auto& [is_given, remedy] : for_grids) {
      if (is_given) refuse("this is a graph", remedy);
    }
  } else {
    if (options.two_way) refuse("this is a grid", "--edges is for a graph's list of edges");
    if (options.as_graph == true) refuse("this is a grid", "leave out --as graph");
  }
  if (options.cell_size > 1 && !result.is_picture) refuse("this is no image", "--cell-size is for images");
  if (options.walls && result.values.empty() && result.layers.empty() && result.levels.empty())
    refuse("its format says which cells are walls", "leave out --wall");
  if (options.marks && (result.counts_up || (result.values.empty() && result.layers.empty())))
    refuse("its format has no marks to name", "give --start and --goal in the place of --marks");
  if (!options.layers.empty() && result.layers.empty())
    refuse("it has no layers or arrays", "leave out --layer");
  if (options.level && result.levels.empty()) refuse("it has no levels", "leave out --level");
  if (options.unweighted) result.document.grid.drop_weights();
  return result;
}

/// What a format loses of a grid and its ends, as a round trip shows, and the setup that comes back.
std::vector<std::string> grid_losses(const Document& document, const Format& format, Setup& read_back) {
  Notes unheard;
  const Document back = read_document("", format.write(document), unheard);
  read_back = back.setup;
  std::vector<std::string> lost;
  std::size_t weights = 0;
  for (CellIndex cell = 0; cell < document.grid.size(); ++cell) {
    if (document.grid.weight(cell) != back.grid.weight(cell)) ++weights;
  }
  if (weights > 0) lost.push_back("the weight of " + counted(weights, "cell"));
  if (document.setup.start != read_back.start) lost.emplace_back("the start");
  if (document.setup.goal != read_back.goal) lost.emplace_back("the goal");
  return lost;
}

}  // namespace

bool ImportOptions::names_wall(std::string_view name) const {
  return walls && std::ranges::find(*walls, name) != walls->end();
}

bool ImportOptions::names_layer(std::string_view name) const {
  return std::ranges::count(layers, lowercase(name), lowercase) > 0;
}

void Interpretation::choose_walls(std::string_view walls) {
  const auto choice = std::ranges::find(wall_choices, walls, &WallChoice::walls);
  if (choice == wall_choices.end()) return;
  document.grid = *choice->grid;
  doubt.reset();
  std::erase_if(guesses, [](const Guess& guess) { return guess.of_walls; });
}

void Interpretation::drop_guessed_ends(bool has_start, bool has_goal) {
  std::erase_if(guesses, [&](const Guess& guess) {
    const bool of_start = holds(guess.remedy, "--start");
    const bool of_goal = holds(guess.remedy, "--goal");
    return document.graph && (of_start || of_goal) && (has_start || !of_start) && (has_goal || !of_goal);
  });
}

KnownEnds Interpretation::take_assumed_ends(KnownEnds typed) {
  std::erase_if(guesses, [](const Guess& guess) { return guess.of_assumed_ends; });
  return take_unsure_ends(document, typed);
}

std::span<const Format> all_formats() {
  static const std::vector<Format> written = [] {
    std::vector all(kFormats.begin(), kFormats.end());
    std::erase_if(all, [](const Format& format) { return format.write == nullptr; });
    return all;
  }();
  return written;
}

const Format* find_format(const std::string& path) {
  const auto found = std::ranges::find(all_formats(), ending_of(path), &Format::ending);
  return found == all_formats().end() ? nullptr : &*found;
}

Format format_of(const std::string& path) {
  if (const Format* const format = find_format(path)) return *format;
  throw Error("{}: the ending gives the format; use {}", path,
              listed(column_of(all_formats(), &Format::ending), "or"));
}

std::optional<Interpretation> read_binary(const Input& input, const ImportOptions& options,
                                          Progress& progress) {
  for (const Format& format : kFormats) {
    if (auto result = format.decode != nullptr ? format.decode(input, options, progress) : std::nullopt)
      return with_flags_checked(options, input.name, std::move(*result));
  }
  refuse_unread_format(input);
  return std::nullopt;
}

Interpretation read_text(const Input& input, const SourceText& source, const ImportOptions& options) {
  if (const std::size_t zero = source.text().find('\0'); zero != std::string_view::npos)
    throw source.error(source.text().substr(zero), "this is not text; save the map as UTF-8 or as PNG");
  std::optional<Interpretation> graph = read_western_graph(input, source, options);
  return with_flags_checked(options, input.name,
                            graph ? std::move(*graph) : read_any_format(input, source, options));
}

std::optional<std::string> find_companion(const std::string& path, std::string named,
                                          Interpretation& result) {
  std::ranges::replace(named, '\\', '/');
  const std::string stated = in_folder(folder_of(path), named);
  for (const std::string& place : {stated, in_folder(folder_of(path), file_name(named))}) {
    if (!file_info(place).is_regular) continue;
    if (place != stated)
      result.guesses.emplace_back(fmt::format("{} is read in the place of {}", place, stated));
    return result.other_files.emplace_back(place);
  }
  return std::nullopt;
}

std::string why_missing(const std::string& path, std::string named) {
  std::ranges::replace(named, '\\', '/');
  const std::string beside = in_folder(folder_of(path), file_name(named));
  // Opening the file gives the host's own message. Do that only if nothing has the name, since opening a
  // named pipe would block.
  const auto complaint = file_info(beside).exists ? std::nullopt : failure_of([&] { read_pieces(beside); });
  return complaint.value_or(beside + " is no plain file");
}

std::string some_of(const std::vector<std::string>& names) {
  constexpr std::size_t kMostShown = 30;
  std::vector<std::string> shown;
  for (const std::string& name : std::span(names).first(std::min(names.size(), kMostShown)))
    shown.push_back(parse_double(name) ? name : in_quotes(name));
  if (names.size() > kMostShown) shown.push_back(grouped(names.size() - kMostShown) + " more");
  return shown.empty() ? "it has none" : listed(shown);
}

std::vector<std::string> losses(const Document& document, const Format& format) {
  assert(format.write != nullptr);
  if (format.ending == kFormats.front().ending) return {};
  const Setup& before = document.setup;
  Setup after;
  std::vector<std::string> lost = (document.graph ? graph_losses : grid_losses)(document, format, after);
  std::vector<std::string> settings;
  for (const Setting& setting : all_settings()) {
    if (setting.get(before.settings()) != setting.get(after.settings())) settings.emplace_back(setting.name);
  }
  if (!settings.empty()) lost.push_back(fmt::format("the settings ({})", fmt::join(settings, ", ")));
  if (before.title != after.title) lost.emplace_back("the title");
  if (before.notes != after.notes) lost.emplace_back("the notes");
  if (before.breakpoints != after.breakpoints) lost.emplace_back("the breakpoints");
  if (before.runs.size() != after.runs.size()) lost.emplace_back("the comparison");
  if (document.check) lost.emplace_back("the check");
  return lost;
}

}  // namespace starstep
