#include "scene/coloring.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "scene/guides.hpp"

namespace starstep {
namespace {

/// How strongly a weight tints its cell, from 0 to 1.
float tint(Weight weight) {
  if (weight == kFloor) return 0;
  return std::min(1.0F, 0.35F + 0.2F * static_cast<float>(std::abs(std::log2(weight_value(weight)))));
}

}  // namespace

void Legend::add_keys(const Legend& other) {
  for (const Key& key : other.keys) {
    if (std::ranges::count(keys, key.name, &Key::name) == 0) keys.push_back(key);
  }
  if (other.is_crowded) caption = other.caption;
  is_crowded = is_crowded || other.is_crowded;
}

Weight Coloring::weight_of(Terrain terrain) const {
  return input_->drawing != nullptr ? kFloor : input_->grid().terrain_weight(terrain);
}

Color Coloring::tinted(Color color, Weight weight, float strength) const {
  const Color own = weight > kFloor ? palette_->heavy : palette_->light;
  // A mixed gray would have no pattern.
  if (palette_->is_print()) return color == palette_->floor && weight != kFloor ? own : color;
  return mixed(color, own, strength * tint(weight));
}

Coloring::Coloring(const SceneInput& input) : input_(&input), palette_(&input.palette()) {
  for (int terrain = 0; terrain < kTerrains; ++terrain) {
    const Weight weight = weight_of(static_cast<Terrain>(terrain));
    if (weight == kWall) {
      ground_[terrain] = open_[terrain] = closed_[terrain] = palette_->wall;
      continue;
    }
    ground_[terrain] = tinted(palette_->floor, weight, 1);
    open_[terrain] = tinted(palette_->open, weight, 0.34F);
    closed_[terrain] = tinted(palette_->closed, weight, 0.45F);
  }

  if (const Snapshot* const snapshot = input.snapshot) {
    traits_ = snapshot->traits();
    scanned_by_ = snapshot->position.step - (snapshot->position.tried ? 1 : 0);
  }
  if (input.has_margin()) {
    walkable_ = input.grid_space->grid().terrain().data();
    mapped_ = input.grid_space->map().terrain().data();
  }
  if (input.shows_regions() && input.shows_search()) goal_region_ = &input.evaluation->audit.truth;
  if (input.shows_inconsistency()) inconsistent_ = input.evaluation->audit.inconsistent_from.data();
  const ColorBy by = input.look.color_by;
  if (input.shows_truth()) scale_ = {"h / true cost", 0, 1};
  if (input.shows_flow())
    scale_ = {"cost to the goal", 0, input.flow().problem.space().value(input.evaluation->audit.farthest)};
  if (input.snapshot == nullptr || (!input.look.colors_by_number() && by != ColorBy::Order)) return;
  // The scale spans the whole run, so that a cell keeps its color from step to step.
  const Record& record = input.snapshot->view.record();
  if (by == ColorBy::Order) {
    scale_ = {"step", 1, static_cast<double>(record.steps())};
    return;
  }
  const double first = *value_of(0, NodeState::Open);
  scale_ = {row_of(kColorings, by).label, first, first};
  constexpr Step kSamples = 1024;
  const Step stride = record.steps() / kSamples + 1;
  for (Step step = record.steps() % stride; step <= record.steps(); step += stride) {
    const auto widen = [&](PushId id) {
      const double value = *value_of(id, NodeState::Open);
      scale_->low = std::min(scale_->low, value);
      scale_->high = std::max(scale_->high, value);
    };
    if (step > 0) widen(record.taken(step));
    std::ranges::for_each(record.pushes_of(step), widen);
  }
}

std::optional<double> Coloring::value_of(PushId id, NodeState state) const {
  const Record& record = input_->snapshot->view.record();
  switch (input_->look.color_by) {
    case ColorBy::G:
      return record.source().g(record, id);
    case ColorBy::H:
      return record.source().h(record, id);
    case ColorBy::F:
      return record.source().f(record, id);
    case ColorBy::Order:
      if (state == NodeState::Closed) return record.expanded_at(id);
      break;
    default:
      break;
  }
  return std::nullopt;
}

std::optional<Color> Coloring::against_truth(CellIndex cell) const {
  const Cost truth = input_->evaluation->audit.truth[cell];
  if (truth == kUnreachable) return std::nullopt;
  const Record& record = input_->snapshot->view.record();
  const std::optional<Estimate> h = record.source().estimate(record, record.space().node(cell), truth);
  if (!h) return std::nullopt;
  if (h->too_high) return palette_->overestimate;
  return palette_->scale_color(truth == 0 ? 1 : h->value / record.space().value(truth));
}

std::optional<Color> Coloring::against_rival(CellIndex cell) const {
  const bool first = input_->pair[0]->view.has_expanded(cell);
  if (input_->pair[1]->view.has_expanded(cell)) return first ? palette_->shared : palette_->only_rival;
  return first ? std::optional(palette_->closed) : std::nullopt;
}

Color Coloring::as_street(Color fill) const {
  // A pale dot would be lost on a pale canvas.
  if (fill == palette_->open && palette_->theme != Theme::Dark) return palette_->text;
  if (!palette_->is_print()) {
    if (fill == palette_->floor) return palette_->edge;
    if (fill == palette_->shared) return mixed(fill, palette_->scan, 0.6F);
    // One end of the scale is close to the canvas.
    return scale_ && fill != palette_->overestimate ? mixed(fill, palette_->text, 0.18F) : fill;
  }
  if (fill == palette_->floor) return rgb(0xC4C4C4);
  // The grays of cells would be too pale for lines.
  return mixed(fill, palette_->text, scale_ ? 0.3F : fill == palette_->closed ? 0.55F : 0.25F);
}

Color Coloring::operator()(CellIndex cell) const {
  const Color color = input_->drawing != nullptr ? as_street(tile(cell)) : tile(cell);
  return inconsistent_ != nullptr && inconsistent_[cell] != 0 && color != palette_->overestimate
             ? palette_->inconsistent
             : color;
}

Color Coloring::tile(CellIndex cell) const {
  const Terrain terrain = input_->drawing != nullptr ? kNodeTerrain : input_->grid().terrain()[cell];
  if (terrain == 0 || input_->snapshot == nullptr) return ground(cell, terrain);
  if (input_->shows_truth()) return against_truth(cell).value_or(ground(cell, terrain));
  if (input_->shows_flow()) {
    const Audit& audit = input_->evaluation->audit;
    if (audit.truth[cell] == kUnreachable) return ground(cell, terrain);
    return palette_->scale_color(static_cast<double>(audit.truth[cell]) /
                                 static_cast<double>(std::max<Cost>(audit.farthest, 1)));
  }
  if (input_->shows_difference()) return against_rival(cell).value_or(ground(cell, terrain));

  const View& view = input_->snapshot->view;
  const PushId id = view.push_at(cell);
  const NodeState state = view.state_of(id);
  if (state == NodeState::Unseen) {
    const bool is_scanned = traits_.scans && view.record().source().first_scan(cell) <= scanned_by_;
    return is_scanned ? palette_->scanned : ground(cell, terrain);
  }
  if (const std::optional<double> value = scale_ ? value_of(id, state) : std::nullopt) {
    return palette_->scale_color(
        scale_->high > scale_->low ? (*value - scale_->low) / (scale_->high - scale_->low) : 0.5);
  }
  if (state == NodeState::CutOff) return palette_->cut_off;
  if (view.record().role(id) == Role::OpenFromGoal) {
    return tinted(state == NodeState::Open ? palette_->open_from_goal : palette_->closed_from_goal,
                  weight_of(terrain), 0.3F);
  }
  return state == NodeState::Open ? open_[terrain] : closed_[terrain];
}

Legend Coloring::legend(const Geometry& geometry) const {
  using enum Legend::Style;
  Legend legend = legend_of_cells();
  const auto add = [&](bool is_shown, std::string name, Color color, Legend::Style style = Filled) {
    if (is_shown) legend.keys.push_back({std::move(name), color, style});
  };
  const SceneInput& input = *input_;
  const bool is_grid = input.drawing == nullptr;
  const GridSpace* const grid_space = is_grid ? input.grid_space : nullptr;
  add(is_grid, input.look.is_map_partial ? "not seen" : "wall", palette_->wall);
  add(grid_space != nullptr && grid_space->heaviest() > kFloor, "costly",
      tinted(palette_->floor, 3 * kFloor, 1), Heavy);
  add(grid_space != nullptr && grid_space->lightest() < kFloor, "cheap",
      tinted(palette_->floor, kFloor / 2, 1), Light);
  if (input.has_margin())
    add(true, "within radius " + to_text(input.grid_space->movement().radius), palette_->margin);
  add(is_grid && geometry.wraps(), "joined edges", palette_->seam, Seam);
  add(is_grid && input.shows_inconsistency(), "inconsistent move", palette_->inconsistent, Arrow);
  if (input.shows_search()) {
    const Snapshot& snapshot = *input.snapshot;
    add_guide_keys(legend, snapshot, *palette_);
    add(snapshot.shows_path(), snapshot.run->is_users() ? "your path" : "path", palette_->path,
        !is_grid || palette_->is_print() || input.look.color_by != ColorBy::State ? Line : Filled);
    add(!input.lost_path().empty(), "cheapest path", palette_->optimum, Line);
    add(!snapshot.at_end, "current", palette_->path, Outlined);
    add(snapshot.position.tried.has_value(), "neighbor", palette_->trial, Outlined);
    add(!snapshot.at_end && !snapshot.position.tried && input.look.marks_next, "next", palette_->path,
        Dashed);
    add(!snapshot.at_end || input.shown_chain().size() > 1, is_grid ? "parents" : "chain of parents",
        palette_->chain, palette_->is_print() && is_grid ? Line : Band);
  }
  if (input.shows_regions() && !input.shows_flow())
    add(true, input.is_margin(input.evaluation->walls_to_remove.front()) ? "gap" : "wall to remove",
        palette_->optimum, Outlined);
  add(!input.faults.empty(), "fault", palette_->fault);
  add(input.selected.has_value(), "selected", palette_->selection, Outlined);
  return legend;
}

Legend Coloring::legend_of_cells() const {
  using enum Legend::Style;
  Legend legend{{}, scale_};
  if (input_->shows_truth()) {
    legend.keys = {{"overestimates", palette_->overestimate}};
    return legend;
  }
  if (input_->shows_flow() || input_->snapshot == nullptr) return legend;
  if (input_->shows_difference()) {
    legend.keys = {{"expanded only by " + input_->pair_names[0], palette_->closed},
                   {"only by " + input_->pair_names[1], palette_->only_rival},
                   {"by both", palette_->shared}};
    return legend;
  }
  if (input_->shows_regions()) {
    if (!scale_ && !traits_.has_two_sides() && !traits_.scans)
      legend.keys.push_back({"the start's region", palette_->closed});
    legend.keys.push_back({"the goal's region", palette_->goal_region});
    return legend;
  }
  const bool open_is_white = !scale_ || input_->look.color_by == ColorBy::Order;
  legend.keys.push_back({"open", palette_->is_print() && !open_is_white ? palette_->text : palette_->open,
                         open_is_white ? Filled : Outlined});
  if (!scale_) legend.keys.push_back({"closed", palette_->closed});
  if (!scale_ && traits_.has_two_sides()) {
    legend.keys.push_back({"open from G", palette_->open_from_goal});
    legend.keys.push_back({"closed from G", palette_->closed_from_goal});
  }
  if (!scale_ && traits_.has_rounds()) {
    const View& view = input_->snapshot->view;
    const double bound = *view.record().source().bound(view.record(), view.step());
    legend.keys.push_back({"cut off: f > " + format_cost(bound), palette_->cut_off});
  }
  if (traits_.scans) legend.keys.push_back({"scanned", palette_->scanned});
  return legend;
}

}  // namespace starstep
