#include "io/logs/source_files.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/scanning.hpp"
#include "io/unicode.hpp"
#include "platform/host.hpp"

namespace starstep {
namespace {

constexpr std::size_t kMostSourceFiles = 16;
constexpr std::uint64_t kLargestSourceFile = 1 << 20;

/// Whether the path, with its links followed, is a source file below the folder and in no hidden one.
bool is_source_in(const std::string& folder, const std::string& path) {
  const std::string top = in_folder(real_path(folder), "");
  const std::string real = real_path(path);
  if (!real.starts_with(top) || !has_source_ending(real)) return false;
  const FileInfo info = file_info(real);
  return !holds(replace_all(real.substr(top.size() - 1), "\\", "/"), "/.") && info.is_regular &&
         info.size <= kLargestSourceFile;
}

/// A compiler names a file from where it ran, which may be another folder or another machine. So the name is
/// tried whole, and then with fewer and fewer of its folders.
std::optional<std::string> find_source(std::string name, const std::vector<std::string>& folders) {
  constexpr std::size_t kLongestName = 1000;
  if (name.size() > kLongestName || name.find('\0') != name.npos) return std::nullopt;
  std::ranges::replace(name, '\\', '/');
  for (;; name.erase(0, name.find('/') + 1)) {
    for (const std::string& folder : folders) {
      if (std::string path = in_folder(folder, name); is_source_in(folder, path)) return path;
    }
    if (!holds(name, "/")) return std::nullopt;
  }
}

}  // namespace

bool has_source_ending(const std::string& path) {
  return is_among(
      ending_of(path),
      {".c",  ".cc",   ".cjs", ".cpp", ".cs",  ".cxx",   ".dart",  ".gd", ".go",  ".h",  ".hh",  ".hpp",
       ".hs", ".java", ".jl",  ".js",  ".jsx", ".kt",    ".lua",   ".m",  ".mjs", ".ml", ".pas", ".pde",
       ".pl", ".py",   ".r",   ".rb",  ".rs",  ".scala", ".swift", ".ts", ".tsx", ".zig"});
}

bool is_python_file(const std::string& path) { return is_among(ending_of(path), {".py", ".pyw"}); }

std::vector<SourceFile> find_sources(std::span<const SourceLine> lines, const std::string& log_path) {
  if (lines.empty()) return {};
  std::vector<std::string> folders{tidy_path(".")};
  if (!log_path.empty()) folders.insert(folders.begin(), folder_of(tidy_path(log_path)));
  std::map<std::string, std::uint32_t> last_lines;
  for (const SourceLine& where : lines) {
    if (last_lines.size() < kMostSourceFiles || last_lines.contains(where.file))
      last_lines[where.file] = std::max(last_lines[where.file], where.line);
  }
  std::vector<SourceFile> files;
  for (const auto& [name, last_line] : last_lines) {
    const std::optional<std::string> path = find_source(name, folders);
    std::string text;
    if (!path || failure_of([&] { text = decode_text(read_file(*path)); })) continue;
    // A file that is too short for the log's lines is not the one that printed it.
    if (std::cmp_greater_equal(std::ranges::count(text, '\n') + 1, last_line)) files.push_back({name, text});
  }
  return files;
}

}  // namespace starstep
