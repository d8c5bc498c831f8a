// All that the watcher saw a program do, in order. The tape knows nothing of searches.
#pragma once

#include <unordered_map>

#include "base/progress.hpp"
#include "document/program.hpp"
#include "watch/data.hpp"

namespace starstep {

using SiteId = std::uint32_t;
inline constexpr SiteId kNoSite = ~SiteId{0};
/// A position in `Tape::beats`.
using Tick = std::uint32_t;

/// What a site is in the source. The comment says when it makes a beat, and with which value.
enum class SiteRole : std::uint8_t {
  Function,   ///< On entry. A file is one too, named "<module>", as is a lambda. `name` is its name.
  Parameter,  ///< After its Function's beat, with its value. `name` is its name.
  Loop,       ///< At the start of each round, also of a comprehension. `name` is "for" or "while".
  Test,       ///< Never. It is an `if`, and its Then and Else make the beats.
  Then,       ///< When the test holds.
  Else,       ///< When it does not, even if the source has no `else`.
  Jump,       ///< Before a `continue` or a `break`, which is its `name`.
  Return,     ///< With what is returned.
  Yield,      ///< With what is yielded.
  Statement,  ///< Before any simple statement that makes no other beat.
  Variable,   ///< After a name is assigned, also by `for`, with its value. `name` is that name.
  /// After `a.b = c` or `a[b] = c`, and so after its Stored, its Keys and its Owner. `text` is the target,
  /// and `name` the same without its keys: "cost[]" for `cost[nxt]`, and ".g" for both `n.g` and
  /// `cells[r][c].g`.
  Store,
  Stored,    ///< With the value that its Store stores.
  Owner,     ///< With a Reference to the collection in which its Store stores.
  Sum,       ///< After its Terms, with the value of `a + b + c` or of `a += b`, if that is a number.
  Term,      ///< After its Keys, with its value, if that is a number. `name` is as for a Store.
  Key,       ///< With what a Term or a Store is about: an index, an argument, or the object before a dot.
  Compared,  ///< With one side of `==`, `!=` or `is`. The right side is the site after the left one.
  Change,    ///< When this call or statement changes a collection; see `Tape::changes`. `name` is the
             ///< collection.
};

/// A place in the source that was watched.
struct Site {
  SiteRole role{};
  std::uint32_t file = 0;  ///< Its place in `Tape::files`.
  std::uint32_t line = 0;
  std::uint32_t last_line = 0;  ///< For a Function, a Loop and a Test, that of its last statement.
  SiteId parent = kNoSite;      ///< The nearest site around it in the source. A file has none.
  std::string name{};
  /// Its source on one line. For a Test and a `while` that is the condition, for a `for` what it loops over,
  /// for a Variable and a Stored the expression that is assigned, and for a Function its parameters.
  std::string text{};
};

/// One thing that the program did. Each statement that runs makes at least one beat on its first line, unless
/// it lies in a function that only draws or prints, or in one such as `__lt__`.
struct Beat {
  SiteId site = 0;
  Datum value = Datum::None;
};

/// One entry that entered or left a list, a set, a dict, a deque, a heap or a queue.
struct Change {
  enum class Kind : std::uint8_t { Added, Removed };

  Kind kind{};
  Tick tick = 0;
  Datum collection{};  ///< A Reference. After `a = sorted(a)`, the new list has that of the old one.
  Datum entry{};       ///< Objects in it are Records. For a dict it is the key.
  Datum extra{};    ///< The index of `insert`, the second argument of `put`, or for `get` the queue's class.
  Datum method{};   ///< A Text, such as "heappush", "put" or "append". None for an operator or `del`.
  Datum callers{};  ///< See Tape::callers_of.
};

/// A variable with a deep copy of its value. Objects in it are References, and dicts are Mappings.
struct ScopeVariable {
  std::string name;
  Datum value{};
  /// 0 in the function that changed the collection, 1 in its caller, and so on. Globals come last.
  std::uint32_t depth = 0;
};

/// What was in reach when an entry first left a collection. If that was a search, its map may be here.
struct Scope {
  Tick tick = 0;
  std::vector<ScopeVariable> variables{};
  std::unordered_map<Datum, Datum> records{};  ///< The Record of each Reference in it.

  /// The value of the first variable of this name.
  std::optional<Datum> find(std::string_view name) const;
  /// Any value but a Reference to an object is returned as it is.
  Datum record_of(Datum value) const;
};

/// An exception that ended the program.
struct Crash {
  std::string type;  ///< Such as "KeyError".
  std::string message{};
  std::vector<SourceLine> frames{};  ///< Those in watched files, the innermost last.
  Tick tick = 0;
};

struct Tape {
  std::string python{};  ///< Its version, such as "3.11.7".
  std::vector<SourceFile> files{};
  std::vector<Site> sites{};
  /// Long stretches in which no entry leaves any collection are left out, as when a window waits for a click.
  std::vector<Beat> beats{};
  std::vector<Tick> gaps{};  ///< Where they are left out.
  std::vector<Change> changes{};
  std::vector<Scope> scopes{};
  Scope told{};  ///< What watcher/serving.py last told beside the beats, such as the result of a call.
  Data data{};
  /// For each Reference, its Records in order, each with the tick from which it holds.
  std::unordered_map<Datum, std::vector<std::pair<Tick, Datum>>> records{};
  std::optional<Crash> crash{};
  bool is_full = false;   ///< The program passed the limit of beats, and went on unwatched.
  bool is_whole = false;  ///< The program's end is on the tape.

  const Site& site_at(Tick tick) const { return sites[beats[tick].site]; }
  SourceLine line_of(SiteId site) const { return {files[sites[site].file].name, sites[site].line}; }
  /// The lines of a site, on one line.
  std::string source_of(const Site& site) const;
  /// The nearest site around this one that has the role, or kNoSite.
  SiteId enclosing(SiteId site, SiteRole role) const;
  /// The last Record of a Reference up to this tick, or else its first. An object is copied when it is first
  /// seen, and whenever it enters or leaves a collection. Any other value is returned as it is.
  Datum record_of(Datum value, Tick tick) const;
  /// The lines of the calls that led to a change, the nearest first. There are at most three.
  std::vector<SourceLine> callers_of(const Change& change) const;
};

/// The watcher stops after so many beats.
inline constexpr std::uint32_t kMostBeats = 30'000'000;

/// One script with the files of watcher/ that watch a program, and then these. It runs the last of them.
std::string watcher_script(std::initializer_list<std::string_view> modules);
/// The script that is run as `python SCRIPT TAPE MOST_BEATS PROGRAM [ARG...]`.
std::string watcher_source();

/// Builds a tape from the text that the watcher writes, which may arrive in pieces of any size.
class TapeReader {
 public:
  /// Throws an Error if a whole line is not what the watcher writes.
  void read(std::string_view piece, Progress& progress = unwatched());
  Tape& tape() { return tape_; }

 private:
  Tape tape_;
  std::string unfinished_line_;
};

}  // namespace starstep
