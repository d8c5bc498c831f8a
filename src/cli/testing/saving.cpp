#include "cli/testing/saving.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "cli/commands.hpp"

namespace starstep {
namespace {

/// Whether it is a document as a test saves them: it holds what a program answered, and no notes.
bool is_saved_failure(const std::string& path) {
  Document document;
  Notes notes;
  return file_info(path).is_regular && !failure_of([&] { document = load_document(path, notes); }) &&
         document.check && document.check->kind == SavedCheck::Kind::Output && document.setup.notes.empty();
}

}  // namespace

void save_failure(Grade& grade, const Setup& stated, const std::string& path, const Console& console) {
  if (const Attempt* const failure = grade.result.failure()) {
    save_with_warning(failure->document(stated), path, console);
    grade.document = path;
  } else if (is_saved_failure(path)) {
    console.tell({fmt::format("{} holds the failure of an earlier run, and is left as it is", path)});
  }
}

std::vector<std::string> file_stems(std::span<const Grade> grades) {
  std::set<std::string> names;
  for (const Grade& grade : grades) names.insert(lowercase(with_ending(file_name(grade.name), "")));
  const bool are_distinct = names.size() == grades.size();
  names.clear();
  std::vector<std::string> stems;
  for (const Grade& grade : grades) {
    std::string stem =
        are_distinct ? with_ending(file_name(grade.name), "")
                     : grade.name.substr(std::min(grade.name.find_first_not_of("./"), grade.name.size()));
    std::ranges::replace(stem, '/', '-');
    stem.erase(0, stem.size() - std::min<std::size_t>(stem.size(), 200));
    std::string name = stem;
    for (int copy = 2; !names.insert(lowercase(name)).second; ++copy) name = fmt::format("{}-{}", stem, copy);
    stems.push_back(std::move(name));
  }
  return stems;
}

void save_failures(std::span<Grade> grades, const Setup& stated, const std::string& folder,
                   const Console& console) {
  const std::vector<std::string> stems = file_stems(grades);
  for (std::size_t i = 0; i < grades.size(); ++i) {
    const std::string path = in_folder(folder, stems[i] + ".starstep");
    if (grades[i].result.faults.empty()) {
      if (is_saved_failure(path)) remove_folder(path);
    } else if (const auto problem = failure_of([&] { save_failure(grades[i], stated, path, console); })) {
      console.tell({*problem});
    }
  }
}

}  // namespace starstep
