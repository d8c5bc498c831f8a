#include "scene/guides.hpp"

#include <algorithm>

#include "scene/lines.hpp"
#include "scene/tiles.hpp"

namespace starstep {
namespace {

struct Pen {
  Guide::Kind id;
  std::string_view name;  ///< In the legend, if it is there.
  Color Palette::* color;
  float width;  ///< As a share of a cell's side.
  /// Of an arrow: how much of a move it leaves out at its tail and at its head, where the cells have numbers.
  std::optional<std::array<float, 2>> gaps{};
};

constexpr auto kPens = enum_table<Guide::Kind, Pen>({
    {Guide::Kind::SideScan, "", &Palette::scan, 0.025F},
    {Guide::Kind::Scan, "scan", &Palette::scan, 0.06F, {{0.5F, 0.5F}}},
    {Guide::Kind::Forced, "forced by a wall", &Palette::trial, 0.06F, {{0.5F, -0.1F}}},
    {Guide::Kind::Sight, "in sight", &Palette::start, 0.04F},
    {Guide::Kind::Blocked, "blocked", &Palette::fault, 0.04F},
    {Guide::Kind::WayBack, "way back", &Palette::trial, 0.07F, {{0.2F, 0.25F}}},
    {Guide::Kind::BestRoute, "best meeting", &Palette::selection, 0.06F},
    {Guide::Kind::Meeting, "", &Palette::selection, 0},
});

/// Side scans are a cell apart, and would merge.
constexpr double kSmallestSideScanScale = 4;

/// A line that is cut off here still leaves the picture at its full width.
Box near_viewport(const Camera& camera) {
  return Box{{}, camera.viewport}.inset(-2 * static_cast<float>(camera.scale) - 4);
}

void add_line(Shapes& shapes, Point from, Point to, float moves, const Pen& pen, Color color,
              const Camera& camera) {
  const auto side = static_cast<float>(camera.scale);
  const bool is_arrow = pen.gaps && side >= 0.7F * camera.text_size;
  const Point move = (to - from) * (1 / moves);
  if (is_arrow) {
    const float share = moves == 1 && (*pen.gaps)[0] + (*pen.gaps)[1] > 0.5F ? 0.5F : 1;
    from = from + move * ((*pen.gaps)[0] * share);
    to = to - move * ((*pen.gaps)[1] * share);
  }
  const auto ends = clipped(from, to, near_viewport(camera));
  if (!ends) return;
  const float width = std::clamp(side * pen.width, 1 + 12 * pen.width, 70 * pen.width);
  const Point along = move * (1 / move.length());
  const Point neck = (*ends)[1] - along * (is_arrow ? 3 * width : 0);
  shapes.emplace_back(Polyline{{(*ends)[0], neck + along * 0.5F}, color, width});
  if (is_arrow) shapes.emplace_back(arrow_head(neck, along, 3 * width, 1.7F * width, color));
}

void add_cross(Shapes& shapes, Cell wall, Color color, const Camera& camera) {
  const Point center = camera.center_of(wall);
  const float half = std::max(0.22F * static_cast<float>(camera.scale), 0.2F * camera.text_size);
  for (const float slope : {-1.0F, 1.0F}) {
    const Point arm{half, slope * half};
    shapes.emplace_back(Polyline{{center - arm, center + arm}, color, std::max(half / 3, 1.5F)});
  }
}

}  // namespace

void add_guides(Shapes& shapes, const Snapshot& snapshot, const Camera& camera, const Palette& palette) {
  if (snapshot.at_end) return;
  for (const Guide& guide : snapshot.guides) {
    if (guide.from == guide.to ||
        (guide.kind == Guide::Kind::SideScan && camera.scale < kSmallestSideScanScale))
      continue;
    const Pen& pen = row_of(kPens, guide.kind);
    const Color color = palette.*pen.color;
    const Point from = camera.center_of(cell_of(guide.from));
    const Point to = camera.center_of(cell_of(guide.to));
    if (const auto ends = crossing(camera, cell_of(guide.from), cell_of(guide.to))) {
      add_line(shapes, from, (*ends)[0], 1, pen, color, camera);
      add_line(shapes, (*ends)[1], to, 1, pen, color, camera);
    } else {
      add_line(shapes, from, to,
               static_cast<float>(camera.geometry.distance(cell_of(guide.from), cell_of(guide.to))), pen,
               color, camera);
    }
    if (guide.wall) add_cross(shapes, cell_of(*guide.wall), color, camera);
  }
}

void add_route(Shapes& shapes, std::span<const Node> route, const Camera& camera, Color color, float width,
               float aside) {
  Trail trail(shapes, near_viewport(camera), color, width);
  const auto go_to = [&](Point center, bool must_show) {
    trail.go_to(center + Point{aside, aside / 2}, must_show);
  };
  for (std::size_t i = 0; i < route.size(); ++i) {
    const Cell cell = cell_of(route[i]);
    if (const auto ends = i > 0 ? crossing(camera, cell_of(route[i - 1]), cell) : std::nullopt) {
      go_to((*ends)[0], true);
      trail.lift();
      go_to((*ends)[1], true);
      add_heads(shapes, *ends, camera.way(cell_of(route[i - 1]), cell), width, color);
    }
    go_to(camera.center_of(cell), i + 1 == route.size());
  }
  trail.lift();
}

Color guide_color(Guide::Kind kind, const Palette& palette) { return palette.*row_of(kPens, kind).color; }

void add_guide_keys(Legend& legend, const Snapshot& snapshot, const Palette& palette) {
  for (const Pen& pen : kPens) {
    if (!snapshot.at_end && !pen.name.empty() &&
        std::ranges::count(snapshot.guides, pen.id, &Guide::kind) > 0)
      legend.keys.push_back({std::string(pen.name), palette.*pen.color, Legend::Style::Line});
  }
}

}  // namespace starstep
