// libFuzzer's entry to the readers. Each may refuse its input with an Error, and must do nothing worse.
#include <array>
#include <cstdlib>

#include "analysis/snapshot.hpp"
#include "check/check.hpp"
#include "io/logs/evidence_file.hpp"
#include "io/maps/formats.hpp"
#include "io/packing.hpp"

namespace starstep {
namespace {

void check_graph(const Document& document) try {
  const GraphParts& parts = document.graph->parts();
  Notes notes;
  if (read_document("written", write_starstep(document), notes).graph->parts() != parts) std::abort();
  if (parts.names.size() == 0) return;
  const Document typed = read_document("written", write_text_map(document), notes);
  if (!typed.graph || typed.graph->size() != parts.names.size() ||
      typed.graph->parts().arcs.size() != parts.arcs.size())
    std::abort();
} catch (const Error&) {
  std::abort();
}

void check_map(std::string_view bytes, const ImportOptions& options) {
  const Import import = import_map(std::make_shared<Input>(Input{"input", std::string(bytes)}), options);
  if (import.document.graph) return check_graph(import.document);
  if (import.document.grid.size() > 10'000) return;
  for (const Format& format : {all_formats().front(), format_of("a.csv")}) {
    Notes notes;
    try {
      if (read_document("written", format.write(import.document), notes).grid != import.document.grid)
        std::abort();
    } catch (const Error&) {
      std::abort();
    }
  }
}

void check_evidence(std::string_view bytes, const Document& map) {
  Request request = request_for(
      map, std::make_shared<Evidence>(read_evidence({"input", std::string(bytes)}, Expected::Either,
                                                    unwatched(), LogText::kPart, map.graph)));
  request.settings.algorithm = static_cast<Algorithm>(bytes.size() % 4);
  if (bytes.size() % 3 == 0) {
    request.marked.start.reset();
    request.nodes.start.reset();
  }
  if (map.graph && bytes.size() % 7 == 0) request.settings.repeats = Revisits::Keep;
  const Report report = bytes.size() % 5 == 0 ? check(request) : check(find_reading(request));
  report.summary();
  for (Step step = 0; step <= std::min<Step>(report.run->record().steps(), 20); ++step)
    Snapshot(*report.run, {step}).next();
}

template <class Read>
void allow_refusal(Read read) {
  try {
    read();
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
  }
}

}  // namespace
}  // namespace starstep

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace starstep;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  allow_refusal([&] { check_map(bytes, {}); });
  allow_refusal([&] { check_map(bytes, {{{"0", "X", "-"}}, size % 2 == 0, true}); });
  allow_refusal([&] { check_map(bytes, {.cell_size = 3}); });
  allow_refusal([&] { check_map(bytes, {.marks{{"a", "2"}}, .layers{"a"}}); });
  allow_refusal([&] { check_map(bytes, {.two_way = true, .as_graph = true}); });
  // No mutation of a link keeps its checksum, so a document is also packed into one here.
  if (bytes.starts_with('{'))
    allow_refusal([&] { check_map("#link=1&stated=coords&doc=" + to_base64(deflated(bytes)), {}); });
  static Notes notes;
  static const std::array maps{
      read_document("map", "S.3.\n.#..\n...G\n", notes),
      read_document(
          "graph",
          "S -- A 1\nS -> A 3\nA -> A 0\nA -> 7 2.5\n7 -> New York 0\nNew York -> G 1\nS -> G 9\nh(A) = 4\n",
          notes)};
  for (const Document& map : maps) allow_refusal([&] { check_evidence(bytes, map); });
  return 0;
}
