#include "workspace/source/found_search.hpp"

#include <utility>

#include "check/reading/conventions.hpp"
#include "search/setting_table.hpp"
#include "workspace/correct_run.hpp"

namespace starstep {

std::shared_ptr<FoundSearch> search_in(Document document, Progress& progress) {
  AskedCheck asked = *take_check_for_window(document);
  Evidence evidence = asked.file.read(progress);
  return std::make_shared<FoundSearch>(
      FoundSearch{std::move(document), std::move(asked), std::move(evidence)});
}

void keep_stated(const Setup& stated, Setup& setup, bool is_on_graph) {
  Notes notes;
  for (const Setting& setting : all_settings()) {
    if (stated.checking.states(setting.name) && setting.is_for(is_on_graph))
      setting.set(setup.settings(), setting.get(stated.settings()), notes);
  }
  for (const Convention convention : all_conventions()) {
    if (is_stated(convention, stated.checking) && !is_on_graph)
      set_value(convention, setup, value_of(convention, stated));
  }
  setup.checking = stated.checking;
}

}  // namespace starstep
