#include "workspace/source/found_search.hpp"

#include <utility>

#include "workspace/correct_run.hpp"

namespace starstep {

std::shared_ptr<FoundSearch> search_in(Document document, Progress& progress) {
  AskedCheck asked = *take_check_for_window(document);
  Evidence evidence = asked.file.read(progress);
  return std::make_shared<FoundSearch>(
      FoundSearch{std::move(document), std::move(asked), std::move(evidence)});
}

}  // namespace starstep
