// starstep link: a document as an address.
#include <utility>

#include "cli/map_to_check.hpp"
#include "io/json.hpp"
#include "search/problem.hpp"

namespace starstep {
namespace {

/// The link's map, settings and ends are as the reading takes them.
Document with_check(Import import, const EvidenceFile& file, const MapOptions& options, Notes& notes) {
  const MapToCheck map(std::move(import), file, options, notes);
  return document_as_read(map.reading(map.request(unwatched()), unwatched()), map.document.setup, map.asked);
}

}  // namespace

std::string link_for(const MapOptions& options, const std::optional<EvidenceFile>& evidence_file,
                     const LinkOptions& wanted, const Console& console) {
  Import import = import_of(options, console);
  LinkView view = import.view.value_or(LinkView());
  if (wanted.step) {
    view.step = parse_step(*wanted.step);
    view.tried.reset();
  }
  view.embedded = view.embedded || wanted.embedded;
  Notes notes;
  Document document;
  if (evidence_file) {
    document = with_check(std::move(import), *evidence_file, options, notes);
  } else {
    document = settled(std::move(import), notes);
    apply_flags(options, document, notes);
    check_typed_ends(options, document);
    if (document.graph && !options.flags.values.empty())
      check_fit(*document.graph, document.setup.settings());
  }
  console.tell(notes);
  drop_unread_output(document);
  return write_link(wanted.base, document, view);
}

Status link_command(const MapOptions& options, const std::optional<EvidenceFile>& evidence_file,
                    const LinkOptions& wanted, const Console& console) {
  const std::string link = link_for(options, evidence_file, wanted, console);
  if (const auto warning = length_warning(link)) console.err << "starstep: warning: " << *warning << '\n';
  console.out << (options.json ? json_text({{"link", link}}) : link) << '\n';
  return Yes;
}

}  // namespace starstep
