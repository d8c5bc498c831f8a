// All that the program asks of the system that it runs on, but for a window. A host, desktop/ or wasm/,
// implements it. Paths are UTF-8, and what fails throws an Error that names the path.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/progress.hpp"

namespace starstep {

using Clock = std::chrono::steady_clock;

// Paths.

std::string file_name(const std::string& path);
std::string folder_of(const std::string& path);
/// In lower case, with its dot.
std::string ending_of(const std::string& path);
std::string with_ending(const std::string& path, std::string_view ending);
/// A `name` that is absolute stands alone.
std::string in_folder(const std::string& folder, const std::string& name);
std::string absolute_path(const std::string& path);
/// Absolute, and without dots or a last slash. Links are not followed.
std::string tidy_path(const std::string& path);
/// The same with links followed, as far as the path exists. WebAssembly follows none.
std::string real_path(const std::string& path);

// Files.

struct FileInfo {
  bool exists = false;
  bool is_folder = false;
  bool is_regular = false;  ///< Only then has it a size and a time.
  std::uint64_t size = 0;
  std::chrono::file_clock::time_point written{};

  bool operator==(const FileInfo&) const = default;
};
FileInfo file_info(const std::string& path);
/// Whether both lead to one file, through any links.
bool same_file(const std::string& a, const std::string& b);

/// The names in it, in no order.
std::vector<std::string> list_folder(const std::string& path);
/// With those above it. Only this user may enter it.
void make_folder(const std::string& path);
/// With all that it holds, as far as that can be done.
void remove_folder(const std::string& path);

inline constexpr std::size_t kLargestFile = std::size_t{512} << 20;
inline constexpr std::size_t kStartOfFile = 1 << 16;

std::string read_file(const std::string& path);
/// Each call gives the next kStartOfFile bytes or fewer, and none at the end. If the file then grows, a later
/// call gives what was added.
using Pieces = std::function<std::string()>;
/// Of a file of any size.
Pieces read_pieces(const std::string& path);
/// Throws if it is larger than kLargestFile.
void check_file_size(const std::string& name, std::uint64_t size);
/// Enough of a file to tell what it is; nothing if it cannot be read, or could only be read once.
std::string read_start(const std::string& path);
/// To its end. `name` stands in messages.
std::string read_stream(std::istream& stream, const std::string& name);

using Write = std::function<void(std::string_view bytes)>;
/// Replaces the file with all that `produce` writes. If anything fails, the old file stays as it was. Nothing
/// is left beside it, also after Ctrl+C.
void write_file(const std::string& path, const std::function<void(const Write&)>& produce);
inline void write_file(const std::string& path, std::string_view bytes) {
  write_file(path, [bytes](const Write& write) { write(bytes); });
}

/// Held until its last copy is gone or the process ends, however it ends.
using FileLock = std::shared_ptr<void>;
/// Makes the file if it is missing. Null if another holds the lock, or the file cannot be made.
FileLock lock_file(const std::string& path);

// The user.

/// Where settings and unsaved work belong. Nothing is kept in one that is empty.
struct UserFolders {
  std::string config{};
  std::string state{};
};
UserFolders user_folders();
/// Empty if there is none.
std::string home_folder();

struct Terminal {
  bool color = false;           ///< Standard output is a terminal that wants color.
  bool shows_progress = false;  ///< Standard error is a terminal.
  std::string input_path{};     ///< Leads to the file that is standard input, if that is one.
};
Terminal terminal_facts();

/// A font file of the system, which lasts as long as the program.
struct SystemFont {
  std::string_view bytes;
  int index = 0;  ///< In a collection.
};
/// A TrueType or OpenType font that has the character. A page has none.
const SystemFont* font_with(char32_t character, bool bold);

// Other programs.

/// What a confined program may use beside the system's own files. It writes only in a scratch folder, which
/// is new for each run and is its working folder, HOME and TMPDIR. It has no network.
struct Confinement {
  /// Files and folders that it may read and run. A relative path works from the scratch folder too.
  std::vector<std::string> readable{};
  /// These stay closed though a folder above them is readable. Each is as real_path() gives it.
  std::vector<std::string> hidden{};
  /// The names of the environment's variables that it sees, beside PATH and the locale.
  std::vector<std::string> variables{};
  /// Folders in and below which it may see the names.
  std::vector<std::string> listable{};
};

/// For a confined program together with all that it starts.
inline constexpr std::uint64_t kMostConfinedMemory = std::uint64_t{2} << 30;

/// Nothing if programs can be confined here. Otherwise a clause such as "this kernel has no Landlock".
std::optional<std::string> why_unconfinable();

/// The file that a confined command of this name would run. Empty if there is none, and off Linux.
std::string program_path(const std::string& name);

struct ProcessLimits {
  Clock::duration time;
  std::size_t output;  ///< In bytes of standard output.
  const Confinement* confinement = nullptr;
};

struct ProcessResult {
  /// Only a confined program is ended as OutOfMemory, for passing kMostConfinedMemory.
  enum class End { Exited, Signaled, TimedOut, Flooded, OutOfMemory };

  End end = End::Exited;
  int code = 0;  ///< The exit status, or the signal.
  std::string signal_name{};
  std::string out{};
  std::string errors{};    ///< The end of its standard error.
  bool read_input = true;  ///< Any of it.
  Clock::duration time{};
};

/// Runs a program to its end, with no shell. What it has started ends with it, also past a limit, on
/// cancelling and on Ctrl+C. Throws if it cannot be started, or cannot be confined as `limits` asks.
ProcessResult run_process(const std::vector<std::string>& command, std::string_view input,
                          const ProcessLimits& limits, Progress& progress = unwatched());

/// For a host whose window is a page of its own: shows that in the user's browser, with `link` after its
/// address. Null for any other. It returns why it could not.
using OpenPage = std::optional<std::string>(const std::string& link);
OpenPage* page_opener();

// Large arrays.

/// Call it before so much is allocated. Throws std::bad_alloc if the system would grant it, and then end the
/// program for using it.
void require_memory(std::size_t bytes);
/// For memory that has not been touched yet: fewer page faults, and fewer misses of the page table's cache.
void prefer_large_pages(void* memory, std::size_t bytes);

/// vector::assign, with both of those.
template <class T>
void assign_large(std::vector<T>& vector, std::size_t size, const T& value) {
  if (vector.capacity() < size) {
    vector = std::vector<T>();
    require_memory(size * sizeof(T));
    vector.reserve(size);
    prefer_large_pages(vector.data(), size * sizeof(T));
  }
  vector.assign(size, value);
}

inline void prefetch([[maybe_unused]] const void* memory) {
#ifdef __GNUC__
  __builtin_prefetch(memory);
#endif
}

// Long work.

/// Work in the background: on a thread, or else in slices that pause where it checks its Progress.
class Task {
 public:
  /// It must catch what it throws.
  using Work = std::function<void(Progress&)>;

  /// Cancels the work and does not wait for it, so the work must own all that it uses.
  virtual ~Task() = default;
  /// Gives the work time, until `deadline` at most. Returns whether it has ended. In a page the rest is done
  /// between frames, so only a later frame may ask again.
  virtual bool advance(Clock::time_point deadline) = 0;
  virtual Progress& progress() = 0;
};
/// Throws std::bad_alloc if there is no room for another. Tests put other ways of working in its place.
extern std::unique_ptr<Task> (*start_task)(Task::Work work);

/// Lets go of something in the background, since freeing a gigabyte takes longer than a frame may.
void discard(std::shared_ptr<const void> junk);

unsigned core_count();
/// Calls `work(thread, item)` for each item, where `thread` is below `threads`. When items throw, the
/// exception of the first of them is thrown here, whatever the number of threads.
void for_each_parallel(std::size_t items, unsigned threads, Progress& progress,
                       const std::function<void(unsigned thread, std::size_t item)>& work);

}  // namespace starstep
