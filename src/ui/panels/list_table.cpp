// A table of the open or the closed list. It scrolls by row number, so millions of rows stay exact.
#include <utility>

#include <fmt/ranges.h>

#include <set>

#include "analysis/routes.hpp"
#include "base/text.hpp"
#include "ui/panels/panels.hpp"

namespace starstep {
namespace {

struct ListColumn : Choice {
  float least;  ///< Its width, in heights of text.
};

using Texts = std::vector<std::string>;

std::vector<ListColumn> columns_of(List list, const Run& run, bool has_routes) {
  const bool has_cells = run.problem().space().has_cells();
  std::vector<ListColumn> columns{
      {list != List::Closed ? Choice{Column::Place, "", "#", "The place in this list: 1 is the first."}
                            : Choice{Column::Place, "", "step", "The step that closed the cell."},
       2.1F},
      {has_routes ? Choice{Column::Where, "", "route", "From the start to the cell of this entry."}
                  : Choice{Column::Where, "", has_cells ? "cell" : "node",
                           has_cells ? "Column and row." : "Its name."},
       2.7F},
      {{Column::F, "", "f", "The priority. The lowest goes first, except from a stack."}, 2.4F},
      {{Column::G, "", "g", "The cost of the route along its parents."}, 2.4F},
      {{Column::H, "", "h", "The estimate of the rest, before its weight."}, 2.4F},
      {{Column::Parent, "", "parent", "The cell that this route comes through."}, 3.1F},
  };
  if (!has_estimates(run)) std::erase_if(columns, [](const Choice& one) { return one.is(Column::H); });
  if (has_routes) columns.pop_back();
  return columns;
}

bool hides_order(const App& app, List list) { return app.work().is<Practicing>() && list != List::Closed; }

float line_height() { return em(is_tall() ? 1.35F : 1.2F); }

float width_of_column(std::span<const ListColumn> columns, const std::vector<Texts>& texts,
                      std::size_t column, Face face) {
  const float shrink = font_of(face).size / em();
  float width = em(columns[column].least * shrink);
  for (const Texts& row : texts) width = std::max(width, text_width(row[column], face) + em(0.55F * shrink));
  return width;
}

Texts texts_of(const ListRows& rows, const Run& run, std::size_t index, const Names& names) {
  const Row row = run.record().row(rows.push(index));
  Texts texts{std::to_string(rows.number(index)), names.name(row.node), format_cost(row.f),
              format_cost(row.g)};
  if (has_estimates(run)) texts.push_back(format_cost(row.h));
  texts.push_back(row.parent ? names.name(*row.parent) : "–");
  return texts;
}

/// Cuts names and routes short where even small text would not fit. A route loses its middle.
void shorten_names(std::vector<Texts>& texts, std::span<const ListColumn> columns, float width,
                   const std::function<std::string(std::size_t, std::size_t)>& route_of) {
  const auto has_names = [](const Choice& column) {
    return column.is(Column::Where) || column.is(Column::Parent);
  };
  const float shrink = font_of(Face::Tiny).size / em();
  for (std::size_t c = 0; c < columns.size(); ++c)
    width -= has_names(columns[c]) ? em(0.55F * shrink) : width_of_column(columns, texts, c, Face::Tiny);
  const float room =
      std::max(width / static_cast<float>(std::ranges::count_if(columns, has_names)) - 2, em(2));
  for (std::size_t row = 0; row < texts.size(); ++row) {
    for (std::size_t c = 0; c < columns.size(); ++c) {
      if (!has_names(columns[c])) continue;
      std::string& name = texts[row][c];
      for (std::size_t most = kMostNodesOfRoute; route_of && most >= 2 && text_width(name, Face::Tiny) > room;
           --most)
        name = route_of(row, most);
      name = shortened(name, room, Face::Tiny);
    }
  }
}

/// Among the first nodes, and no longer than a usual one.
std::string longest_name(const Graph& graph) {
  constexpr NodeIndex kMostMeasured = 200;
  std::string_view longest;
  for (NodeIndex node = 0; node < std::min(graph.size(), kMostMeasured); ++node) {
    if (graph.parts().names[node].size() > longest.size()) longest = graph.parts().names[node];
  }
  return shortened(longest, em(6));
}

struct Columns {
  std::vector<float> edges{};
  Face face = Face::Body;
  bool has_room_for_tags = false;
};

/// Columns share the width evenly where they can, so that they do not jump about from step to step.
Columns lay_out_columns(std::span<const ListColumn> columns, const std::vector<Texts>& texts, float left,
                        float right) {
  Columns layout;
  for (const Face face : {Face::Body, Face::Small, Face::Tiny}) {
    layout = {{left}, face};
    for (std::size_t c = 0; c < columns.size(); ++c)
      layout.edges.push_back(layout.edges.back() + width_of_column(columns, texts, c, face));
    if (layout.edges.back() <= right) break;
  }
  const float tags = text_width("improved", Face::Small) + em(0.5F);
  layout.has_room_for_tags = layout.edges.back() + tags <= right;
  const float spare = right - layout.edges.back() - (layout.has_room_for_tags ? tags : 0);
  for (std::size_t c = 1; c <= columns.size(); ++c)
    layout.edges[c] += std::floor(spare * static_cast<float>(c) / static_cast<float>(columns.size()));
  return layout;
}

void header(const App& app, std::span<const ListColumn> columns, const Columns& layout, float top,
            Sorting shown, Sorting& wanted) {
  for (std::size_t c = 0; c < columns.size(); ++c) {
    const auto column = static_cast<Column>(columns[c].id);
    ImGui::SetCursorScreenPos({layout.edges[c], top});
    if (ImGui::InvisibleButton(columns[c].label,
                               {std::max(layout.edges[c + 1] - layout.edges[c], 1.0F), line_height()})) {
      wanted = {column, wanted.column == column && !wanted.descending};
    }
    const bool sorts = shown.column == column && shown != Sorting{};
    const Point at{layout.edges[c + 1], top + line_height() / 2};
    draw_text(at, {1, 0.5F}, columns[c].label,
              sorts || ImGui::IsItemHovered() ? palette().text : palette().quiet, layout.face);
    if (sorts)
      draw_chevron(at - Point{text_width(columns[c].label, layout.face) + em(0.4F), 0},
                   {0, shown.descending ? 1.0F : -1.0F}, palette().link);
    tooltip(fmt::format("{} Click to sort.", app.worded(columns[c].help)));
  }
}

void mark_change(const Record& record, PushId id, const Columns& layout, Box line) {
  const PushKind kind = record.kind(id);
  const bool is_new = kind == PushKind::New || kind == PushKind::CutOff;
  const Color color = is_new ? palette().link : palette().warning;
  ImGui::GetWindowDrawList()->AddRectFilled(im(line.min + Point{0, 2}),
                                            {line.min.x + em(0.18F), line.max.y - 2}, im(color));
  if (!layout.has_room_for_tags) return;
  const char* const tag = is_new                       ? "new"
                          : kind == PushKind::Rerouted ? "rerouted"
                          : kind == PushKind::Improved ? "improved"
                                                       : "reopened";
  draw_text({line.max.x - em(0.1F), line.center().y}, {1, 0.5F}, tag, color, Face::Small);
}

class ListTable {
 public:
  void show(App& app, List list, Box box);

 private:
  void refresh(const App& app, List list, std::size_t lines);
  void scroll(Box body, std::size_t lines);
  void bring_into_view(std::size_t row, std::size_t lines);
  std::vector<std::size_t> choose_lines(const App& app, std::size_t lines) const;

  Sorting sorting_;
  std::optional<ListRows> rows_;
  std::vector<std::size_t> changed_;
  std::tuple<const Snapshot*, std::uint64_t, Sorting> made_from_;
  std::optional<Node> followed_;
  std::size_t top_ = 0;
  float wheel_ = 0;  ///< What a touchpad has scrolled, short of a row.
  float grip_ = 0;   ///< Where the scroll bar's thumb is held.
};

void ListTable::bring_into_view(std::size_t row, std::size_t lines) {
  if (row < top_ || row >= top_ + lines) top_ = row - std::min(row, lines / 2);
}

void ListTable::refresh(const App& app, List list, std::size_t lines) {
  const LiveRun& live = app.work().focused();
  if (sorting_.column == Column::H && !has_estimates(*live.run())) sorting_ = {};
  const Sorting sorting = hides_order(app, list) ? Sorting{Column::Where} : sorting_;
  const auto source = std::tuple(live.snapshot(), live.revision(), sorting);
  if (std::exchange(made_from_, source) != source) {
    rows_.emplace(*live.snapshot(), list, sorting);
    changed_ = rows_->changed_rows();
    // What matters in the open list is at its head, and in the closed list at its end.
    const bool at_end = list == List::Closed && rows_->sorting() == Sorting{};
    top_ = at_end ? rows_->size() : 0;
  }
  const std::optional<Node> selected = app.work().selected;
  if (std::exchange(followed_, selected) != selected && selected) {
    if (const auto row = rows_->row_of(*selected)) bring_into_view(*row, lines);
  }
}

void ListTable::scroll(Box body, std::size_t lines) {
  const std::size_t size = rows_->size();
  const auto last_top = static_cast<double>(size - std::min(size, lines));
  auto top = static_cast<double>(top_);
  if (ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(im(body.min), im(body.max))) {
    wheel_ += 3 * ImGui::GetIO().MouseWheel;
    top = std::min(top, last_top) - std::trunc(wheel_);
    wheel_ -= std::trunc(wheel_);
  }
  if (last_top > 0) {
    const float length =
        std::min(std::max(body.height() * static_cast<float>(lines) / static_cast<float>(size), em()),
                 body.height() - 1);
    const float travel = body.height() - length;
    const auto thumb_top = [&] {
      return body.min.y + travel * static_cast<float>(std::clamp(top / last_top, 0.0, 1.0));
    };
    ImGui::SetCursorScreenPos({body.max.x - em(0.6F), body.min.y});
    ImGui::InvisibleButton("scroll", {em(0.6F), body.height()});
    const float pointer = ImGui::GetMousePos().y;
    if (ImGui::IsItemActivated())
      grip_ = pointer >= thumb_top() && pointer <= thumb_top() + length ? pointer - thumb_top() : length / 2;
    if (ImGui::IsItemActive()) top = std::round((pointer - grip_ - body.min.y) / travel * last_top);
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    ImGui::GetWindowDrawList()->AddRectFilled(
        {body.max.x - em(0.4F), thumb_top()}, {body.max.x - em(0.05F), thumb_top() + length},
        im(lit ? palette().quiet : palette().control_hovered), em(0.2F));
  }
  top_ = static_cast<std::size_t>(std::clamp(top, 0.0, last_top));
}

/// The rows in sight. Those that matter now are pinned among them, wherever they stand in the list.
std::vector<std::size_t> ListTable::choose_lines(const App& app, std::size_t lines) const {
  std::vector<std::size_t> wanted;
  for (const std::optional<Node> node : {app.view.pointed_at, app.work().selected}) {
    if (const auto row = node ? rows_->row_of(*node) : std::nullopt) wanted.push_back(*row);
  }
  if (top_ == 0) wanted.insert(wanted.end(), changed_.begin(), changed_.end());

  // Each pin takes a line from the end that matters less, which may push another row out of sight.
  const bool at_end = top_ > 0 && top_ + lines >= rows_->size();
  std::set<std::size_t> pinned;
  std::size_t first = top_;
  std::size_t end = std::min(top_ + lines, rows_->size());
  for (auto row = wanted.begin(); row != wanted.end() && pinned.size() < lines / 2;) {
    if ((*row >= first && *row < end) || !pinned.insert(*row).second) {
      ++row;
      continue;
    }
    at_end ? ++first : --end;
    row = wanted.begin();
  }
  for (std::size_t row = first; row < end; ++row) pinned.insert(row);
  return {pinned.begin(), pinned.end()};
}

void ListTable::show(App& app, List list, Box box) {
  const Box body{box.min + Point{0, em(1.15F) + line_height()}, box.max};
  const auto lines = static_cast<std::size_t>(std::max(body.height() / line_height(), 0.0F));
  refresh(app, list, lines);
  const Run& run = *app.work().focused().run();
  const Record& record = run.record();

  ImGui::PushID(static_cast<int>(list));
  ImGui::SetCursorScreenPos(im(box.min));
  const Traits traits = record.source().traits();
  const Checking* const checking = app.work().in<Checking>();
  const bool is_path = list == List::Closed && checking != nullptr && run.is_users() && !checking->is_log();
  if (is_path && !run.found()) {
    heading("Your path", "none");
    return ImGui::PopID();
  }
  // A tree search closes no node, and may list one several times.
  const bool is_of_routes = app.work().is_on_graph() && traits.tree && !is_path;
  const ListTitle title = is_path ? ListTitle{"Your path", "from the start"}
                          : list == List::Closed
                              ? ListTitle{is_of_routes ? "Expanded" : "Closed list", "in order of expansion"}
                              : title_of(list == List::Open ? Role::Open : *traits.second_list, traits);
  const std::string order = hides_order(app, list)
                                ? (app.work().is_on_graph() ? ", by name" : ", by position")
                            : rows_->sorting().column != sorting_.column ? ", too many to sort"
                            : sorting_ != Sorting{} || rows_->size() < 2 ? ""
                                                                         : std::string(", ") + title.order;
  heading(title.name, counted(rows_->size(), app.worded(is_of_routes ? "route" : "cell")), order);
  if (lines == 0 || rows_->size() == 0) return ImGui::PopID();
  scroll(body, lines);

  const std::vector<std::size_t> shown = choose_lines(app, lines);
  std::vector<Texts> texts;
  texts.reserve(shown.size());
  for (const std::size_t row : shown) texts.push_back(texts_of(*rows_, run, row, app.names()));
  for (Texts& row : texts) row[0] = hides_order(app, list) ? "?" : row[0];
  const float right = box.max.x - em(0.7F);
  const bool has_routes = app.shows_routes && list != List::Closed;
  const std::vector<ListColumn> columns = columns_of(list, run, has_routes);
  const RouteWriter route(record, app.names());
  const auto route_of = [&](std::size_t row, std::size_t most) {
    return route(rows_->push(shown[row]), most);
  };
  for (std::size_t row = 0; has_routes && row < texts.size(); ++row) {
    texts[row][1] = route_of(row, kMostNodesOfRoute);
    texts[row].pop_back();
  }
  const std::vector<Texts> whole = texts;
  if (has_routes || app.work().is_on_graph())
    shorten_names(texts, columns, right - em(0.2F) - box.min.x,
                  has_routes ? std::function(route_of) : nullptr);
  std::vector<Texts> measured = texts;
  if (const auto& graph = app.names().graph; graph && !has_routes) {
    // With room for the longest name, the columns stay as they are from step to step.
    Texts& longest = measured.emplace_back(texts.front());
    longest[1] = longest.back() = longest_name(*graph);
  }
  const Columns layout = lay_out_columns(columns, measured, box.min.x, right - em(0.2F));
  const Sorting before = sorting_;
  header(app, columns, layout, body.min.y - line_height(), rows_->sorting(), sorting_);
  if (hides_order(app, list)) sorting_ = before;

  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddLine(im(body.min - Point{0, 1}), {right, body.min.y - 1}, im(palette().border));
  for (std::size_t i = 0; i < shown.size(); ++i) {
    const float top = body.min.y + line_height() * static_cast<float>(i);
    const Box line{{box.min.x, top}, {right, top + line_height()}};
    const PushId id = rows_->push(shown[i]);
    const Node node = record.node(id);
    ImGui::SetCursorScreenPos(im(line.min));
    ImGui::PushID(static_cast<int>(i));
    if (ImGui::InvisibleButton("row", im(line.size()))) {
      app.select(node);
      followed_ = node;
    }
    ImGui::PopID();
    if (ImGui::IsItemHovered()) app.view.hovering = node;
    if (texts[i][1] != whole[i][1]) tooltip(whole[i][1]);
    if (observer)
      observe(fmt::format("{} {}",
                          list == List::Open     ? "open"
                          : list == List::Second ? "second"
                                                 : "closed",
                          fmt::join(texts[i], " ")),
              line);

    const bool changed = std::binary_search(changed_.begin(), changed_.end(), shown[i]);
    const Color ground = node == app.work().selected ? faded(palette().selection, 0.35F)
                         : node == app.view.hovered  ? faded(palette().link, 0.3F)
                         : changed ? faded(list != List::Closed ? palette().accent : palette().closed, 0.14F)
                                   : Color{};
    draw.AddRectFilled(im(line.min), im(line.max), im(ground), em(0.15F));
    if (i > 0 && shown[i] != shown[i - 1] + 1)
      draw.AddLine(im(line.min), {right, top}, im(faded(palette().quiet, 0.5F)));
    if (changed && list != List::Closed) mark_change(record, id, layout, line);
    if (list == List::Closed && record.role(id) == Role::OpenFromGoal && layout.has_room_for_tags)
      draw_text({line.max.x - em(0.1F), line.center().y}, {1, 0.5F}, "from G", palette().quiet, Face::Small);
    for (std::size_t c = 0; c < columns.size(); ++c) {
      const bool bold = columns[c].is(Column::F) && layout.face != Face::Tiny;
      draw_text({layout.edges[c + 1], line.center().y}, {1, 0.5F}, texts[i][c],
                c == 0 ? palette().quiet : palette().text,
                !bold                       ? layout.face
                : layout.face == Face::Body ? Face::Bold
                                            : Face::SmallBold);
    }
  }
  ImGui::PopID();
}

}  // namespace

float list_height(std::size_t rows) {
  return em(1.15F) + (rows == 0 ? 0 : line_height() * static_cast<float>(rows + 1));
}

void list_table(App& app, List list, Box box) {
  app.view.states.get<std::map<List, ListTable>>()[list].show(app, list, box);
}

}  // namespace starstep
