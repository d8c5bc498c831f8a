// The results of tests, as JSON, as tables and as JUnit XML.
#pragma once

#include "harness/harness.hpp"
#include "io/json.hpp"

namespace starstep {

struct Grade {
  std::string name;  ///< Of the file, or else the command.
  TestResult result{};
  std::string document{};  ///< Where its failure was saved.

  bool passes() const { return result.verdict() == Ruling::Ok; }
};

/// Ready to be pasted into a shell.
std::string command_to_open(const std::string& document);

Json grade_json(const Grade& grade);
Json class_json(std::span<const Grade> grades);
/// For a terminal: the table, and then the faults, advice and caveats of each.
std::string as_class_report(std::span<const Grade> grades);
/// CSV and Markdown have those as their last columns.
std::string as_grade_sheet(std::span<const Grade> grades);
std::string as_markdown_grades(std::span<const Grade> grades);
std::string as_junit(std::span<const Grade> grades);

}  // namespace starstep
