// A whole report, as `check` and `debug` give it.
#pragma once

#include "check/check.hpp"
#include "cli/commands.hpp"
#include "io/json.hpp"

namespace starstep {

Json report_json(const Report& report);
/// Tells as notes what print_report() says and the JSON does not.
void tell_remarks(const Console& console, const Report& report);
void print_report(const Console& console, const Report& report);
Status status_of(const Report& report);

}  // namespace starstep
