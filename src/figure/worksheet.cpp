#include "figure/worksheet.hpp"

#include <algorithm>
#include <utility>

#include "analysis/right_range.hpp"
#include "analysis/stated_rules.hpp"
#include "base/text.hpp"
#include "figure/sheet_pictures.hpp"
#include "figure/sheet_table.hpp"

namespace starstep {
namespace {

/// The same for a handout and its key, so that a pile of different ones can be paired.
std::string pairing_code(const Problem& problem, std::span<const StatedRule> rules, const Names& names) {
  std::uint32_t hash = 2166136261U;  // FNV-1a
  const auto add = [&](std::uint32_t value) { hash = (hash ^ value) * 16777619U; };
  const auto add_text = [&](const std::string& text) {
    for (const char letter : text) add(static_cast<unsigned char>(letter));
  };
  if (const Graph* const graph = problem.graph()) {
    for (const Arc& arc : graph->parts().arcs)
      add_text(fmt::format("{} {} {} {},", arc.from, arc.to, to_text(arc.cost), arc.both_ways));
    for (NodeIndex node = 0; node < graph->size(); ++node)
      add_text(fmt::format("{} {},", graph->name({node}), problem.h({node})));
  } else {
    const Grid& grid = problem.grid_space().map();
    for (CellIndex cell = 0; cell < grid.size(); ++cell) add(grid.weight(grid.cell(cell)));
  }
  for (const StatedRule& rule : rules) add_text(plain_text(rule.text, names));
  return fmt::format("{:06X}", (hash ^ hash >> 24) & 0xFFFFFF);
}

/// Writes the parts of a handout or of its key.
struct SheetWriter {
  PageFlow& flow;
  const Figure& figure;
  const Palette& palette = flow.palette;
  const Run& run = *figure.panes.front().run;
  MapNames names = figure.document.names();
  Snapshot snapshot{run, {figure.position.step}};
  bool is_key = figure.sheet == Figure::Sheet::Key;
  float width = flow.width;

  void add_heading() const {
    constexpr float kTitle = 19;
    constexpr float kCorner = 190;
    const std::string& given = figure.document.setup.title;
    const std::string title = given.empty() ? "Work the search by hand" : given;
    const float room = width - kCorner - 10;
    const float size =
        std::clamp(0.9F * kTitle * room / flow.ruler.width_of(title, kTitle, true), 9.0F, kTitle);
    Shapes shapes{Label{
        flow.ruler.shortened(title, size, room, true), {0, kTitle / 2}, {0, 0.5F}, size, palette.text, true}};
    if (is_key) {
      shapes.emplace_back(Label{"Answer key", {width, 0}, {1, 0}, kTitle, palette.text, true});
    } else {
      shapes.emplace_back(flow.words("Name", {width - kCorner, 6}));
      shapes.emplace_back(flow.rule({width - kCorner + 30, 16}, {width, 16}));
    }
    flow.place(kTitle + 8, shapes);
  }

  void add_task() const {
    const Step steps = snapshot.position.step;
    const std::string extent =
        snapshot.at_end ? "Work the search to its end."
                        : fmt::format("Work the first {}.", steps == 1 ? "step" : counted(steps, "step"));
    flow.add_paragraph("Task", extent +
                                   (names.has_cells() ? " In each cell that is reached, write its numbers "
                                                        "and draw an arrow to its parent. Fill in a row of "
                                                        "the table for each step. List as many open cells as "
                                                        "fit, in the order in which they would be taken."
                                                      : " Fill in a row of the table for each step, with the "
                                                        "open list in the order in which it would be "
                                                        "taken. Then draw the search tree: write f at each "
                                                        "entry, number the entries in the order of their "
                                                        "expansion, and strike out any that is replaced.") +
                                   (figure.entries == Entries::Routes
                                        ? " Write each entry of the open list as its route from the start."
                                        : ""));
  }

  void add_listing() const {
    const char* name = "Listing";
    for (const ListingLine& line : Snapshot(run, {}).listing()) {
      flow.place(kLeading, {flow.words(std::exchange(name, ""), {}, true),
                            flow.words(line.text, {kRuleIndent + 12 * static_cast<float>(line.indent), 0})});
    }
  }

  void add_result() const {
    if (!snapshot.at_end) return;
    if (!is_key) {
      flow.add_blank("Path");
      flow.add_blank("Its cost");
    } else if (run.found()) {
      flow.add_paragraph("Path", plain_text(say("{ · }", run.path()), names));
      flow.add_paragraph("Its cost", format_cost(run.problem().space().value(run.cost())));
    } else {
      flow.add_paragraph("Path", "There is none.");
    }
    flow.y += 10;
  }

  void add_audit() const {
    const Problem& problem = run.problem();
    if (!uses_heuristic(problem.settings())) return;
    flow.y += 10;
    const Fact h = name_of_weighted_h(problem);
    const Audit judged = audit(problem);
    const Fact scope = std::ranges::count(judged.truth, kUnreachable) > 0
                           ? say(" Only nodes that can reach a goal count.")
                           : Fact();
    if (!is_key) {
      flow.make_room(2 * kLeading + 2 * kWritingRow);
      flow.add_paragraph(
          "Question",
          plain_text(say("Is {} admissible? Is it consistent? Give the reason for each.{}", h, scope),
                     names));
      flow.add_blank("Admissible");
      flow.add_blank("Consistent");
      return;
    }
    constexpr std::size_t kFaultsListed = 6;
    const FaultList faults = list_faults(problem, judged, kFaultsListed);
    Facts truths;
    for (NodeIndex index = 0; index < judged.truth.size(); ++index) {
      if (judged.truth[index] != kUnreachable)
        truths.push_back(say("{} {}", problem.node(index), problem.space().value(judged.truth[index])));
    }
    const Fact admissible = judged.admissible()
                                ? say("Yes: {} is nowhere above the true cost to the goal.", h)
                                : say("No. {}", faults.too_high);
    flow.add_paragraph("Admissible",
                       plain_text(say("{} The true costs are: {, }.", admissible, truths), names));
    flow.add_paragraph(
        "Consistent",
        plain_text(judged.consistent()
                       ? say("Yes: along no edge does {} fall by more than the edge costs.{}", h, scope)
                       : say("No. {}", faults.inconsistent),
                   names));
  }

  void add_footers(const std::string& code) const {
    for (std::size_t page = 0; page < flow.pages.size(); ++page) {
      const std::string text = fmt::format("{} {} · page {} of {}", is_key ? "Key to sheet" : "Sheet", code,
                                           page + 1, flow.pages.size());
      flow.pages[page].push_back({{{kPageMargin, flow.bottom + 6}, {kPageMargin + width, flow.bottom + 20}},
                                  {Label{text, {width, 0}, {1, 0}, 9, palette.quiet}}});
    }
  }
};

/// Throws unless a person could work the figure's search on paper.
void check_workable(const Figure& figure) {
  const Run& run = *figure.panes.front().run;
  if (run.is_users()) throw Error("a worksheet is of starstep's own search; end the check first");
  if (const Graph* const graph = run.problem().graph()) {
    if (graph->size() > kMostWorksheetNodes || graph->parts().arcs.size() > kMostWorksheetArcs)
      throw Error("a worksheet has at most {} nodes and {} edges, and this graph has {} and {}",
                  kMostWorksheetNodes, kMostWorksheetArcs, counted(graph->size(), "node"),
                  counted(graph->parts().arcs.size(), "edge"));
    for (NodeIndex node = 0; node < graph->size(); ++node) {
      if (count_characters(graph->name({node})) > kLongestWorksheetName)
        throw Error("a name on a worksheet has at most {} characters, and {} is longer",
                    kLongestWorksheetName, in_quotes(graph->name({node})));
    }
  } else if (const Grid& grid = figure.document.grid;
             std::max(grid.width(), grid.height()) > kWidestWorksheet) {
    throw Error("a worksheet has at most {0} × {0} cells, and this map has {1} × {2}", kWidestWorksheet,
                grid.width(), grid.height());
  }
  if (std::min(figure.position.step, run.record().steps()) > kLongestWorksheet)
    throw Error("a worksheet has at most {} steps, and this search takes {}; end it at an earlier step",
                kLongestWorksheet, grouped(run.record().steps()));
  if (figure.position.step == 0)
    throw Error("a worksheet needs a step to work out; end it at step 1 or later");
}

}  // namespace

Worksheet::Worksheet(const Figure& figure)
    : page_(figure.paper == Paper::A4 ? Point{595, 842} : Point{612, 792}),
      paper_(palette_of(figure.theme).canvas) {
  check_workable(figure);
  PageFlow flow{pages_, page_, palette_of(figure.theme)};
  SheetWriter writer{flow, figure};
  const Problem& problem = writer.run.problem();
  const bool is_graph = !problem.is_on_grid();
  const std::vector<StatedRule> rules = stated_rules(problem, figure.document.setup.coordinates);
  writer.add_heading();
  if (!writer.is_key) writer.add_task();
  for (const StatedRule& rule : rules) flow.add_paragraph(rule.name, plain_text(rule.text, writer.names));
  if (needs_listing(problem.settings())) writer.add_listing();
  (is_graph ? add_graph_picture : add_grid_picture)(flow, figure, writer.snapshot);
  writer.add_result();
  add_step_table(flow, figure, writer.snapshot);
  if (is_graph) writer.add_audit();
  if (writer.is_key) add_tree_picture(flow, figure, writer.snapshot);
  if (!writer.is_key && is_graph) add_room_for_tree(flow);
  writer.add_footers(pairing_code(problem, rules, writer.names));
}

void Worksheet::draw_page(Surface& surface, std::size_t page, Point corner) const {
  surface.draw({Rectangle{{{}, page_}, paper_}}, {corner, corner + page_});
  for (const Part& part : pages_[page])
    surface.draw(part.shapes, {corner + part.box.min, corner + part.box.max});
}

std::string key_path(const std::string& path) {
  std::string key = path;
  return key.insert(path.size() - ending_of(path).size(), "-key");
}

}  // namespace starstep
