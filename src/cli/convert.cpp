// starstep convert: a map in another format.
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "io/json.hpp"
#include "io/maps/formats.hpp"

namespace starstep {

Status convert_command(const MapOptions& options, const Console& console) {
  const std::string& output = *options.output;
  const Format format = format_of(output);
  const Document document = load_with_flags(options, console);
  check_typed_ends(options, document);
  const std::vector<std::string> lost = save_with_warning(document, output, console);

  const Grid& grid = document.grid;
  if (document.graph) {
    const std::size_t edges = document.graph->edge_count();
    const NodeIndex nodes = document.graph->size();
    console.out << (options.json
                        ? json_text({{"file", output}, {"nodes", nodes}, {"edges", edges}, {"lost", lost}})
                        : fmt::format("Wrote {}, a graph of {} and {}.", output, counted(nodes, "node"),
                                      counted(edges, "edge")));
  } else if (options.json) {
    console.out << json_text(
        {{"file", output}, {"width", grid.width()}, {"height", grid.height()}, {"lost", lost}});
  } else {
    console.out << fmt::format("Wrote {}, a {} of {} × {} cells.", output, format.name, grid.width(),
                               grid.height());
  }
  console.out << '\n';
  return Yes;
}

}  // namespace starstep
