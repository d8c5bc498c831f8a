// Works out the forms in which other maps may be put to a function. Calls then tell which of them is right.
#pragma once

#include "calls/call_form.hpp"
#include "watch/spaces/document_of.hpp"

namespace starstep {

/// The program's own example, as it was watched. The slots have their values in its tape's data.
struct Example {
  Tape& tape;
  const Followed& search;
  const Placed& placed;
};

// Each gives the likeliest form first. It throws an Error that says why, if it can tell that there is none.
std::vector<CallForm> forms_of_grid(const Example& example, const Slots& slots, Progress& progress);
std::vector<CallForm> forms_of_graph(const Example& example, const Slots& given);
/// Empty unless some argument has the methods of a problem, or is named as one and has no value.
std::vector<CallForm> forms_of_problem(const Slots& given, const Tape& tape);
/// For a function that was never called. It goes by the names of the parameters, of which only those in
/// `needed` have no default.
std::vector<CallForm> forms_by_names(const Slots& slots, const Tape& tape,
                                     const std::set<std::string>& needed);

/// What the name of a parameter says that it is.
enum class Meaning {
  None,
  Grid,
  Walls,
  Graph,
  Start,
  Goal,
  Estimates,
  Places,
  Rows,
  Columns,
  Size,
  Problem,
  Callback
};
Meaning meaning_of(std::string_view name);
/// How much a function looks like an A* by its name and its parameters. 0 if it cannot be called by them.
int likeness_to_search(std::string_view name, const std::vector<std::string>& needed,
                       const std::vector<std::string>& optional);

}  // namespace starstep
