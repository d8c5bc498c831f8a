// Watches a small Python program, and checks its search on the map that is found for it.
#pragma once

#include "base/text.hpp"
#include "check/checking.hpp"
#include "harness/stored_check.hpp"
#include "support/watching.hpp"
#include "watch/spaces/document_of.hpp"

namespace starstep {

struct JudgedProgram {
  Placed placed;
  ProgramFacts facts;
  Report report;

  /// The code of the first fault, or "".
  std::string fault() const {
    return report.faulty() ? std::string(name_of(report.findings.front().code)) : "";
  }
  bool is_called_correct() const {
    return report.text_of(report.summary()).starts_with("Your search is correct");
  }
  /// All that it says, to show when a test fails.
  std::string words() const {
    std::string all = facts.summary + "\n" + report.text_of(report.summary());
    for (const Finding& finding : report.findings) all += "\n" + report.text_of(finding.message);
    return all;
  }
};

inline JudgedProgram judged_tape(Tape tape, const Setup& stated = {}) {
  const Following following = follow_search(tape, {});
  REQUIRE_MESSAGE(following.search, following.why_not);
  const Placed placed = document_of(tape, *following.search, stated);
  Document document = placed.document;
  const AskedCheck asked = *take_check(document);
  return {placed, *placed.document.check->program,
          check(find_reading(asked.request_on(document, unwatched())))};
}

/// Each edit replaces a piece of the source, which must be there.
using SourceEdits = std::vector<std::pair<std::string, std::string>>;

inline JudgedProgram judged_program(std::string source, const SourceEdits& edits = {},
                                    const Setup& stated = {}) {
  for (const auto& [old, fresh] : edits) {
    REQUIRE_MESSAGE(source.find(old) != source.npos, old);
    source = replace_all(source, old, fresh);
  }
  return judged_tape(watched(source), stated);
}

/// The grid's rows, with # for a wall, a dot for plain floor, and a digit for another weight.
inline std::string picture_of_grid(const Grid& grid) {
  std::string text;
  for (CellIndex index = 0; index < grid.size(); ++index) {
    const Weight weight = grid.weight(index);
    text += weight == kWall ? "#" : weight == kFloor ? "." : weight_text(weight);
    if (grid.cell(index).x + 1 == grid.width()) text += '\n';
  }
  return text;
}

}  // namespace starstep
