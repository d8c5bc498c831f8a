#include "io/graphs/table_rows.hpp"

#include "base/text.hpp"
#include "io/graphs/typed_lines.hpp"
#include "io/scanning.hpp"

namespace starstep {

bool TableRows::next() {
  for (follows_gap = false; !rest_.empty(); follows_gap = true) {
    line = take_line(rest_);
    if (trimmed(line).starts_with("sep=") || without_trimmings(line).empty() ||
        line.find_first_not_of("-=+|:,; \t\"") == line.npos)
      continue;
    if (!holds(line, "\"")) line = line.substr(0, line.find(" # "));
    const bool is_framed = separator_ == '|' && trimmed(line).starts_with('|');
    split_fields(*source_, is_framed ? trimmed(line).substr(1) : line, separator_, fields);
    while (!fields.empty() && fields.back().empty()) fields.pop_back();
    line = trimmed(line);
    if (!fields.empty()) return true;
  }
  return false;
}

std::string field_name(std::string_view field) {
  if (field.starts_with('\'') && holds_any(field.substr(1, 1), "=+-@'")) field.remove_prefix(1);
  return replace_all(std::string(field), "\"\"", "\"");
}

bool is_number_field(std::string_view field) {
  return parse_double(field) ||
         (holds_any(field, "0123456789") && field.find_first_not_of("-0123456789,.") == field.npos) ||
         field == "∞" || (field.starts_with("−") && cell_number(field));
}

bool is_name_field(std::string_view field) { return !is_number_field(field) && holds_letter(field); }

std::vector<MatrixCell> matrix_cells(std::span<const std::string_view> fields) {
  std::vector<MatrixCell> cells;
  cells.reserve(fields.size());
  for (const std::string_view field : fields) cells.push_back({field, field});
  return cells;
}

}  // namespace starstep
