// Finds the collections that are used as an open list: one entry is put in, and a loop then takes entries out
// and puts others in.
#pragma once

#include "watch/followed.hpp"
#include "watch/roles/beat_index.hpp"

namespace starstep {

/// An entry that entered or left an open list. That of a dict is a Sequence of its key and its value.
struct ListOp {
  Tick tick = 0;
  Datum entry{};
  std::uint32_t change = kNoChange;
  SourceLine where{};  ///< In the function of the search, if the calls that led here passed through it.
  bool is_own =
      true;  ///< That function changed the collection itself, and did not call a class of the program.
};

/// One round of the main loop. A round may take several entries, as when it skips stale ones.
struct ListRound {
  Tick begin = 0;
  Tick end = 0;
  std::vector<ListOp> takes{};
  std::vector<ListOp> adds{};
};

struct OpenListUse {
  std::string name;
  /// The Loop whose rounds are the steps. If each step is a call, this is the Function that is called.
  SiteId rounds_site = kNoSite;
  SiteId function = kNoSite;
  Tick begin = 0;  ///< The entry to that function, or the start's push if that is earlier.
  Tick end = 0;
  bool has_returned = false;  ///< The function has returned, or the file has gone on past the loop.
  std::size_t starts = 1;     ///< How many entries it had before the first round.
  /// The start is expanded without being put in, so `start` is no entry, and the first round takes none.
  bool lacks_start = false;
  bool is_dict = false;
  bool is_heap = false;  ///< The list orders its entries itself, and so by their first item.
  ListOp start{};
  std::vector<ListRound> rounds{};
};

/// What stays the same of an entry while it waits: an object's identity, or else the entry itself.
Datum identity_of(Data& data, Datum entry);
bool lies_in(const Tape& tape, SiteId block, const SourceLine& line);

/// In the order in which they end. A collection that is used for several searches is listed for each.
std::vector<OpenListUse> find_open_lists(Tape& tape, const BeatIndex& index, Progress& progress);

}  // namespace starstep
