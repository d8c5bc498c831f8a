// The parts of a check's report, as `check`, `debug` and `test` print them.
#pragma once

#include "check/check.hpp"
#include "cli/console.hpp"
#include "io/json.hpp"

namespace starstep {

Json findings_json(const Report& report);

Json codes_json(const SkippedChecks& skipped);

/// Its map, with its path beside a cheapest one.
void print_picture(const Console& console, const Report& report);
/// Whether that picture has anything to show.
bool has_picture(const Report& report);
/// That picture, if so, and its findings.
void print_findings(const Console& console, const Report& report);
/// How the evidence was understood, and which checks were skipped.
void print_remarks(const Console& console, const Report& report);

/// The ends of a program's standard output and standard error, each under a heading unless it is empty.
void print_last_words(const Sink& sink, const std::string& output, const std::string& errors);

}  // namespace starstep
