#include "io/trace_file.hpp"

namespace starstep {

void write_trace(const fs::path& path, const Trace& trace) {
  AtomicFile file(path);
  const auto write = [&](std::string_view event, PushId id) {
    const Row row = trace.row(id);
    const std::string parent = row.parent ? fmt::format("[{}, {}]", row.parent->x, row.parent->y) : "null";
    file.write(fmt::format(R"({{"event": "{}", "x": {}, "y": {}, "g": {}, "h": {}, "parent": {}}})"
                           "\n",
                           event, row.cell.x, row.cell.y, row.g, row.h, parent));
  };
  PushId id = 0;
  for (Step step = 0; step <= trace.steps(); ++step) {
    if (step > 0) write("pop", trace.taken(step));
    for (; id < trace.pushes() && trace[id].born == step; ++id) {
      write(trace.kind(id) == PushKind::New ? "push" : "update", id);
    }
  }
  file.commit();
}

}  // namespace starstep
