// The lines that findings get from a log's events, and from a program's notes.
#include "check/source_lines.hpp"

#include "check/checking.hpp"

using namespace starstep;

namespace {

/// Checks a log in which the event on line n of the log comes from line 100 + n of a.c.
Report checked_with_lines(const std::string& rows, const std::string& text,
                          std::vector<LineNote> notes = {}) {
  Evidence evidence = read_evidence({"file", text}, Expected::Either);
  for (LogEvent& event : evidence.log->events.edit()) {
    evidence.log->source_lines.push_back({"a.c", 100 + event.line});
    event.source_line = static_cast<std::uint16_t>(evidence.log->source_lines.size());
  }
  evidence.program = std::make_shared<ProgramFacts>(ProgramFacts{.notes = std::move(notes)});
  return check(request_for(map_of(rows, "diagonals=never"), std::make_shared<Evidence>(std::move(evidence))));
}

/// Line 5 pops a stale entry, and the g in line 7 should be 3.
constexpr const char* kLogWithWrongG =
    "pop 0,0 g=0\npush 1,0 g=1\npop 1,0 g=1\npush 2,0 g=2\npop 1,0 g=1\npop 2,0 g=2\npush 3,0 g=7\npop 3,0 "
    "g=7\n"
    "push 4,0 g=8\npop 4,0 g=8\n";

}  // namespace

TEST_CASE("a finding has the line of its event, and a stale pop is no step") {
  const Report report = checked_with_lines("S...G", kLogWithWrongG);
  REQUIRE(faults_of(report) == "g-mismatch");
  CHECK(report.findings[0].where == SourceLine{"a.c", 107});
  CHECK(report.findings[0].at_line.empty());
  CHECK(stepped_log_of(report).pops == std::vector<std::size_t>{0, 2, 5, 7, 9});
}

TEST_CASE("a finding about a push that is missing has the line of its step's pop") {
  const Report report = checked_with_lines("S..G", "pop 0,0 g=0\npush 1,0 g=1\npop 1,0 g=1\npop 1,0 g=1\n");
  REQUIRE(report.findings.at(0).code == Code::NeighborSkipped);
  CHECK(report.findings[0].where == SourceLine{"a.c", 103});
}

TEST_CASE("a note counts only for the finding with its code and its step") {
  const LineNote own{"g-mismatch", 3, {"b.py", 4}, "It adds 5."};
  const LineNote of_other_step{"g-mismatch", 2, {"b.py", 5}, "No."};
  const LineNote of_other_code{"endless", 3, {"b.py", 6}, "No."};
  const Finding noted =
      checked_with_lines("S...G", kLogWithWrongG, {of_other_step, of_other_code, own}).findings[0];
  CHECK(noted.where == own.where);
  CHECK(noted.at_line == "It adds 5.");
  CHECK(checked_with_lines("S...G", kLogWithWrongG, {of_other_step, of_other_code}).findings[0].where ==
        SourceLine{"a.c", 107});
}

TEST_CASE("a log without lines gives its findings none") {
  CHECK_FALSE(checked(map_of("S...G", "diagonals=never"), kLogWithWrongG).findings.at(0).where);
}
