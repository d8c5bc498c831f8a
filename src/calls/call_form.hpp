// How a map is put to a function: which of its slots get what.
#pragma once

#include "calls/framing.hpp"
#include "calls/slots.hpp"
#include "watch/spaces/placement.hpp"

namespace starstep {

struct CallForm;

/// A map with its nodes as the program is to hold them.
class PosedMap {
 public:
  PosedMap(const TestMap& given, const CallForm& form);

  Json state(Node node) const;
  /// That of a node of `space`.
  Json state_at(NodeIndex node) const { return state(space->node(node)); }
  double h(NodeIndex node) const;
  /// How many cells the map has along the first of a state's two numbers, and along the second.
  std::array<int, 2> sides() const;
  /// The cell that is so far from the corner along those two.
  Cell cell(int first, int second) const {
    return frame.row_first ? Cell{second, first} : Cell{first, second};
  }

  const TestMap& map;
  const CellFrame frame;
  /// The nodes and the edges, for a program that lists them. It is null for a grid that is written as one.
  std::shared_ptr<const Space> space;
  std::vector<NodeIndex> order;  ///< Those nodes as a list would have them.

 private:
  bool is_numbered_;
};

/// The part of a map that a value is written for.
struct MapPart {
  const PosedMap& posed;
  NodeIndex node = 0;
  const Edge* edge = nullptr;  ///< One of that node's.
};
using Writer = std::function<Json(const MapPart&)>;

struct Patch {
  Json place;
  Writer write;
};

/// Slots of one name whose number may be a side of the map, or a graph's number of nodes, or neither.
struct SizeDoubt {
  std::vector<Json> places{};
  std::vector<Writer> readings{};
};

struct CallForm {
  bool is_graph = false;
  bool has_own_states =
      false;  ///< The map is a grid, but the search's states or moves are not just a grid's.
  /// It is a guess that the search is of a plain grid with these costs, so any departure from that refutes
  /// it.
  bool must_fit_plainly = false;
  bool lists_moves = false;       ///< The map is a grid, which the program holds as a graph of its cells.
  bool is_size_in_doubt = false;  ///< Another form may differ from this one only in which side is the longer.
  bool is_problem = false;
  CellFrame frame{};
  Framing framing{};
  std::vector<Patch> patches{};
  std::vector<SizeDoubt> sizes{};
  bool constructs = false;            ///< An object that is made from the map is made anew for each.
  std::string estimator{};            ///< A function that holds its own table of h, and is replaced by ours.
  bool has_estimates = false;         ///< Its h comes from us, in some way.
  bool is_map_passed = false;         ///< The map is an argument, so the function is meant for more than one.
  std::set<std::string> variables{};  ///< The names of those that are patched.
  /// What was found, as parts of a sentence: "the map in `grid` as rows of 0 for floor and 1 for a wall".
  std::vector<std::string> words{};

  void add(Slots& slots, Slot& slot, Writer write);
  /// The same for a slot that holds the map. `how` follows its name, if it is the first such slot.
  void add_map(Slots& slots, Slot& slot, Writer write, const std::string& how);
  /// Notes the slot as a doubt if it has one of these numbers.
  void doubt(const Slot& slot, const Data& data, const PosedMap& example, std::span<const Writer> numbers);
  PosedMap posed(const TestMap& map) const { return {map, *this}; }
  /// The members of a request for a call that put the map to the function.
  Json request_for(const TestMap& map) const;

 private:
  std::map<std::string, std::size_t> doubts_by_word_;
  bool has_map_ = false;
};

Writer constant(Json value);
/// The start or the goal, as the search holds it.
Writer end_writer(bool is_goal);
/// The nodes with their h, as a value that can be indexed or called.
Json table_of_estimates(const PosedMap& posed);

}  // namespace starstep
