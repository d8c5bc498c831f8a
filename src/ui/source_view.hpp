// What the window remembers of the source of the program that is checked.
#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <utility>

#include "workspace/source/code_lines.hpp"

namespace starstep {

class SourceView {
 public:
  /// The colored lines of one of the program's files. Null if it has no file of this name.
  const std::vector<CodeLine>* lines_of(const std::shared_ptr<const ProgramFacts>& program,
                                        const std::string& name) {
    if (std::exchange(program_, program) != program) colored_.clear();
    if (!program) return nullptr;
    const auto found = std::ranges::find(program->files, name, &SourceFile::name);
    if (found == program->files.end()) return nullptr;
    const auto [lines, is_new] = colored_.try_emplace(name);
    if (is_new) lines->second = code_lines(*found);
    return &lines->second;
  }

  bool is_hidden = false;
  /// A narrow window folds the settings away for the source, until the user asks for them.
  bool keeps_settings = false;
  std::string file;                      ///< The one that is shown.
  std::optional<SourceLine> sought;      ///< Is scrolled into view, in the place of the current line.
  std::optional<SourceLine> pointed_at;  ///< The line under the pointer.

 private:
  std::shared_ptr<const ProgramFacts> program_;
  std::map<std::string, std::vector<CodeLine>> colored_;
};

}  // namespace starstep
