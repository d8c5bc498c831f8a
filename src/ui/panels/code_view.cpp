#include "ui/panels/code_view.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <ranges>
#include <tuple>

#include "ui/panels/panels.hpp"
#include "ui/widgets/code_text.hpp"
#include "ui/widgets/painter.hpp"

namespace starstep {
namespace {

/// A finding, as it stands under its line.
struct Remark {
  const Finding* finding;
  std::uint32_t line;
  float height;
};

/// The view scrolls sideways as far as the widest line that has been in sight, so a long file is never
/// measured whole.
struct WidestCode {
  const void* of = nullptr;
  float width = 0;
};

bool names_variable(std::string_view code, std::string_view name) {
  const auto is_in_name = [&](std::size_t at) {
    return at < code.size() && (std::isalnum(static_cast<unsigned char>(code[at])) != 0 || code[at] == '_');
  };
  for (std::size_t at = code.find(name); at != code.npos; at = code.find(name, at + 1)) {
    if (!is_in_name(at - 1) && !is_in_name(at + name.size())) return true;
  }
  return false;
}

/// Those that the line names come first.
std::string values_beside(std::string_view code, const Deed& deed) {
  auto values = deed.values;
  std::ranges::stable_partition(values, [&](const auto& value) { return names_variable(code, value.first); });
  std::string words;
  for (const auto& [name, value] : values)
    words += fmt::format("{}{} = {}", words.empty() ? "" : "  ·  ", name, value);
  return on_one_line(words);
}

/// Such as "pushed 3,4 4,3".
std::string deeds_on(const SourceLine& where, const StepLines& step, const Names& names) {
  std::map<std::string_view, std::vector<std::string>> nodes;
  for (const Deed& deed : step.neighbors) {
    if (deed.where == where) nodes[verb_of(deed)].push_back(names.name(deed.node));
  }
  std::string words;
  for (const auto& [verb, list] : nodes)
    words += fmt::format("{}{} {}", words.empty() ? "" : "; ", verb, fmt::join(list, "  "));
  return words;
}

void add_wave(Shapes& shapes, Point from, float to, Color color) {
  const float half = std::max(em(0.12F), 2.0F);
  Polyline wave{{}, color, std::max(em() / 17, 1.0F)};
  for (int i = 0; from.x + half * static_cast<float>(i) < to; ++i)
    wave.points.push_back(from + Point{half * static_cast<float>(i), i % 2 == 0 ? 0 : -0.9F * half});
  if (wave.points.size() > 1) shapes.emplace_back(std::move(wave));
}

class CodeRows {
 public:
  CodeRows(App& app, const CurrentLine& current, const std::vector<CodeLine>& lines, Box box)
      : app_(app), current_(current), lines_(lines), box_(box) {
    box_.max.x -= ImGui::GetStyle().ScrollbarSize;
    const Report* const report = app.work().report();
    if (report == nullptr) return;
    for (const Finding& finding : report->findings) {
      if (!finding.where || finding.where->file != file() || finding.where->line - 1 >= lines.size())
        continue;
      const float words =
          finding.at_line.empty() ? 0 : code_prose_height(finding.at_line, remark_width()) + em(0.1F);
      remarks_.push_back({&finding, finding.where->line, font_of(Face::Small).size + words + em(0.9F)});
    }
  }

  float margin() const { return margin_; }
  /// From the top of the text. Lines count from 1.
  float top_of(std::uint32_t line) const {
    float top = em(0.3F) + row_ * static_cast<float>(line - 1);
    for (const Remark& remark : remarks_) top += remark.line < line ? remark.height : 0;
    return top;
  }

  /// Returns the width of the widest line that it drew.
  float draw(Point scroll) const {
    float widest = 0;
    const auto count = static_cast<std::uint32_t>(lines_.size());
    const auto numbers = std::views::iota(std::uint32_t{1}, count + 1);
    const auto above =
        std::ranges::partition_point(numbers, [&](auto line) { return top_of(line + 1) < scroll.y; });
    for (auto line = static_cast<std::uint32_t>(above - numbers.begin()) + 1;
         line <= count && top_of(line) < scroll.y + box_.height(); ++line) {
      const float top = box_.min.y + top_of(line) - scroll.y;
      const Box row{{box_.min.x, top}, {box_.max.x, top + row_}};
      ImGui::PushID(static_cast<int>(line));
      widest = std::max(widest, draw_line({file(), line}, row, scroll.x));
      float under = row.max.y;
      for (const Remark& remark : remarks_) {
        if (remark.line != line) continue;
        draw_remark(*remark.finding, {{row.min.x, under}, {row.max.x, under + remark.height}});
        under += remark.height;
      }
      ImGui::PopID();
    }
    return widest;
  }

 private:
  const std::string& file() const { return app_.view.source.file; }
  float remark_width() const { return std::max(box_.width() - margin_ - em(1.5F), em(4)); }
  /// A fault, if the line has any.
  const Finding* finding_on(std::uint32_t line) const {
    const auto found = std::ranges::find(remarks_, line, &Remark::line);
    return found != remarks_.end() ? found->finding : nullptr;
  }

  float draw_line(const SourceLine& where, Box row, float scrolled) const {
    const CodeLine& code = lines_[where.line - 1];
    const bool is_lit = where == current_.line;
    const bool has_run = current_.step.ran.contains(where);
    const Finding* const finding = finding_on(where.line);
    const bool is_faulty = finding != nullptr && finding->is_fault;
    const Color ground = is_lit      ? faded(palette().accent, palette().theme == Theme::Dark ? 0.3F : 0.17F)
                         : is_faulty ? faded(palette().fault, 0.12F)
                         : has_run   ? faded(palette().accent, 0.07F)
                                     : Color{};
    paint({Rectangle{row, ground}}, {});
    if (is_lit) observe(fmt::format("lit: {}:{}", where.file, where.line), row);
    if (has_run) observe(fmt::format("ran: {}:{}", where.file, where.line), row);
    if (ImGui::IsWindowHovered() && row.contains(point_of(ImGui::GetMousePos())))
      app_.view.source.pointed_at = where;
    draw_margin(where, {row.min, {row.min.x + margin_, row.max.y}}, is_lit, has_run, finding);

    const Point begin{row.min.x + margin_ + em(0.3F) - scrolled, row.min.y};
    const float width = code_text_width(code.text);
    ImGui::PushClipRect({row.min.x + margin_, row.min.y}, im(row.max), true);
    draw_code(begin, code.text, code.tokens);
    if (is_faulty) {
      const float indent = code_text_width(code.text.substr(0, code.text.find_first_not_of(' ')));
      Shapes wave;
      add_wave(wave, {begin.x + indent, row.max.y - 1.5F}, std::min(begin.x + width, row.max.x),
               palette().fault_text);
      paint(wave, {});
    }
    draw_aside(where, code.text,
               {{std::max(begin.x + width + em(), row.min.x + margin_), row.min.y}, row.max});
    ImGui::PopClipRect();
    return width;
  }

  /// After the current line its values, and after another line the neighbors that it dealt with in the step.
  void draw_aside(const SourceLine& where, std::string_view code, Box room) const {
    const bool has_values = where == current_.line && current_.deed && current_.deed->where == where &&
                            !current_.deed->values.empty();
    const std::string words =
        has_values ? values_beside(code, *current_.deed) : deeds_on(where, current_.step, app_.names());
    if (words.empty() || room.width() < em(3.5F)) return;
    draw_text({room.min.x, room.center().y}, {0, 0.5F}, shortened(words, room.width() - em(0.2F), Face::Tiny),
              has_values ? palette().warning : palette().quiet, Face::Tiny);
  }

  void draw_margin(const SourceLine& where, Box margin, bool is_lit, bool has_run,
                   const Finding* finding) const {
    ImGui::SetCursorScreenPos(im(margin.min));
    if (ImGui::InvisibleButton("margin", im(margin.size()))) app_.work().toggle_breakpoint(where);
    observe(fmt::format("margin {}", where.line), margin);
    const std::vector<Breakpoint>& all = app_.work().editor.setup().breakpoints;
    const auto set = std::ranges::find_if(all, [&](const Breakpoint& one) { return is_on_line(one, where); });
    const LineTrace* const trace = app_.work().live(0).trace();
    const bool ever_runs = trace != nullptr && trace->has_run(where);
    tooltip(
        fmt::format("Click to {} a breakpoint. {}", set != all.end() ? "remove" : "set",
                    ever_runs ? "Run stops at each step in which this line ran."
                              : "The log does not show this line in any step, so Run does not stop for it."),
        "F9");

    Shapes shapes;
    const float y = margin.center().y;
    const Point dot{margin.min.x + em(0.6F), y};
    if (set != all.end()) {
      shapes.emplace_back(Disc{dot, em(0.3F), palette().breakpoint});
      if (!set->enabled || !ever_runs) shapes.emplace_back(Disc{dot, em(0.2F), palette().code_ground});
    } else if (ImGui::IsItemHovered()) {
      shapes.emplace_back(Disc{dot, em(0.3F), faded(palette().breakpoint, 0.4F)});
    }
    if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (has_run)
      shapes.emplace_back(
          Rectangle{{{margin.max.x - 2, margin.min.y}, margin.max}, faded(palette().link, 0.6F)});
    const Point sign{margin.max.x - em(0.6F), y};
    if (is_lit) {
      shapes.emplace_back(Triangle{sign + Point{-em(0.2F), -em(0.3F)}, sign + Point{em(0.3F), 0},
                                   sign + Point{-em(0.2F), em(0.3F)}, palette().link});
    } else if (finding != nullptr) {
      shapes.emplace_back(Disc{sign, em(0.38F), finding->is_fault ? palette().fault : palette().wall});
      shapes.emplace_back(Label{finding->is_fault ? "!" : "i",
                                sign,
                                {0.5F, 0.5F},
                                font_of(Face::Tiny).size,
                                palette().light_ink,
                                true});
    }
    paint(shapes, {});
    draw_text({margin.max.x - em(1.15F), y}, {1, 0.5F}, std::to_string(where.line),
              is_lit || has_run ? palette().text : palette().comment, Face::Tiny);
  }

  void draw_remark(const Finding& finding, Box room) const {
    const Box card{room.min + Point{margin_, em(0.15F)}, room.max - Point{em(0.3F), em(0.2F)}};
    ImGui::SetCursorScreenPos(im(card.min));
    ImGui::PushID(static_cast<int>(finding.code));
    if (ImGui::InvisibleButton("remark", {std::max(card.width(), 1.0F), card.height()}))
      go_to_finding(app_, finding);
    ImGui::PopID();
    tooltip(plain_text(finding.message, app_.names()) + " Click to go there.");
    const Color color = finding.is_fault ? palette().fault : palette().quiet;
    paint({Rectangle{card, mixed(palette().code_ground, color, ImGui::IsItemHovered() ? 0.2F : 0.13F),
                     em(0.2F)},
           Rectangle{{card.min, {card.min.x + em(0.15F), card.max.y}}, color}},
          {});
    const Point corner = card.min + Point{em(0.6F), em(0.25F)};
    const std::string title = fmt::format("{}: {}", finding.severity(), name_of(finding.code));
    draw_text(corner, {}, title, finding.is_fault ? palette().fault_text : palette().quiet, Face::SmallBold);
    if (finding.step)
      draw_text(corner + Point{text_width(title, Face::SmallBold) + em(0.5F), 0}, {},
                fmt::format("at step {}", *finding.step), palette().quiet, Face::Small);
    draw_code_prose(corner + Point{0, font_of(Face::Small).size + em(0.1F)}, remark_width(), finding.at_line);
  }

  App& app_;
  const CurrentLine& current_;
  const std::vector<CodeLine>& lines_;
  Box box_;
  float row_ = code_row_height();
  float margin_ =
      em(2.25F) +
      std::ceil(text_width(std::string(std::max<std::size_t>(std::to_string(lines_.size()).size(), 2), '0'),
                           Face::Tiny));
  std::vector<Remark> remarks_;
};

/// It stays as it is while those lines that fit with the first are well in sight, so that the text stands
/// still from step to step.
float scroll_to_reveal(const CodeRows& rows, std::span<const std::uint32_t> lines, float scroll,
                       float height) {
  const float border = std::min(1.5F * code_row_height(), height / 6);
  float top = rows.top_of(lines.front());
  float bottom = rows.top_of(lines.front() + 1);
  for (const std::uint32_t line : lines) {
    const float higher = std::min(top, rows.top_of(line));
    const float lower = std::max(bottom, rows.top_of(line + 1));
    if (lower - higher <= height - 2 * border) std::tie(top, bottom) = std::pair(higher, lower);
  }
  if (top >= scroll + border && bottom <= scroll + height - border) return scroll;
  return std::round(std::max(0.0F, std::min(top, (top + bottom - height) / 2)));
}

}  // namespace

void code_view(App& app, const CurrentLine& current, std::span<const std::uint32_t> reveal, Box box) {
  const std::vector<CodeLine>& lines = *app.view.source.lines_of(app.work().program(), app.view.source.file);
  const CodeRows rows(app, current, lines, box);
  auto& widest = app.view.states.get<WidestCode>();
  if (widest.of != &lines) widest = {&lines};
  const float height = rows.top_of(static_cast<std::uint32_t>(lines.size()) + 1) + em(0.5F);

  paint({Rectangle{box, palette().code_ground}}, {});
  ImGui::SetCursorScreenPos(im(box.min));
  ImGui::SetNextWindowContentSize({rows.margin() + widest.width + em(), height});
  ImGui::PushID(app.view.source.file.c_str());
  ImGui::BeginChild("code", im(box.size()), {}, ImGuiWindowFlags_HorizontalScrollbar);
  observe("source", box);
  Point scroll{ImGui::GetScrollX(), ImGui::GetScrollY()};
  if (!reveal.empty()) {
    // Dear ImGui scrolls in the next frame, but this one is already drawn as that will be.
    scroll.y = std::min(scroll_to_reveal(rows, reveal, scroll.y, box.height()),
                        std::max(height - box.height(), 0.0F));
    ImGui::SetScrollY(scroll.y);
  }
  widest.width = std::max(widest.width, rows.draw(scroll));
  ImGui::EndChild();
  ImGui::PopID();
}

}  // namespace starstep
