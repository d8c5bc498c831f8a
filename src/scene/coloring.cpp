#include "scene/coloring.hpp"

#include <algorithm>

namespace starstep {
namespace {

/// How strongly a weight tints its cell, from 0 to 1.
float tint(Weight weight) {
  if (weight == kFloor) return 0;
  return std::min(1.0F, 0.35F + 0.2F * static_cast<float>(std::abs(std::log2(weight_value(weight)))));
}

}  // namespace

Coloring::Coloring(const Subject& subject) : subject_(&subject) {
  for (int terrain = 0; terrain < kTerrains; ++terrain) {
    const Weight weight = subject.grid().terrain_weight(terrain);
    if (weight == kWall) {
      ground_[terrain] = open_[terrain] = closed_[terrain] = palette().wall;
      continue;
    }
    const Color hue = weight > kFloor ? palette().heavy : palette().light;
    ground_[terrain] = mixed(palette().floor, hue, tint(weight));
    open_[terrain] = mixed(palette().open, hue, 0.3F * tint(weight));
    closed_[terrain] = mixed(palette().closed, hue, 0.35F * tint(weight));
  }

  if (subject.shows_regions()) goal_region_ = &subject.appraisal->audit.truth;
  const ColorBy by = subject.look.color_by;
  if (subject.shows_truth()) scale_ = {"h / true cost", 0, 1};
  if (subject.moment == nullptr || by < ColorBy::G || by > ColorBy::Order) return;
  // The scale spans the whole run, so that a cell keeps its color from step to step.
  const Trace& trace = subject.moment->view.trace();
  if (by == ColorBy::Order) {
    scale_ = {"step", 1, static_cast<double>(trace.steps())};
    return;
  }
  const double last = *value_of(trace.pushes() - 1, CellState::Open);
  scale_ = {by == ColorBy::G ? "g" : by == ColorBy::H ? "h" : "f", last, last};
  constexpr PushId kSamples = 4096;
  for (PushId id = 0; id < trace.pushes(); id += trace.pushes() / kSamples + 1) {
    const double value = *value_of(id, CellState::Open);
    scale_->low = std::min(scale_->low, value);
    scale_->high = std::max(scale_->high, value);
  }
}

std::optional<double> Coloring::value_of(PushId id, CellState state) const {
  const Trace& trace = subject_->moment->view.trace();
  switch (subject_->look.color_by) {
    case ColorBy::G:
      return trace.log_terms() ? trace.logged(id).g : trace.problem().graph().value(trace[id].g);
    case ColorBy::H:
      return trace.row(id).h;
    case ColorBy::F:
      return trace.row(id).f;
    case ColorBy::Order:
      if (state == CellState::Closed) return trace[id].end;
      break;
    default:
      break;
  }
  return std::nullopt;
}

std::optional<Color> Coloring::against_truth(CellIndex cell) const {
  const Cost truth = subject_->appraisal->audit.truth[cell];
  if (truth == kUnreachable) return std::nullopt;
  const Problem& problem = subject_->moment->run->problem();
  const std::optional<Estimate> h =
      estimate_of(subject_->moment->view.trace(), problem.grid().cell(cell), truth);
  if (!h) return std::nullopt;
  if (h->too_high) return palette().overestimate;
  return scale_color(truth == 0 ? 1 : h->value / problem.graph().value(truth));
}

std::optional<Color> Coloring::against_rival(CellIndex cell) const {
  const bool first = subject_->pair[0]->view.has_expanded(cell);
  if (subject_->pair[1]->view.has_expanded(cell)) return first ? palette().shared : palette().only_rival;
  return first ? std::optional(palette().closed) : std::nullopt;
}

Color Coloring::operator()(CellIndex cell) const {
  const Terrain terrain = subject_->grid().terrain()[cell];
  if (terrain == 0 || subject_->moment == nullptr) return ground_[terrain];
  if (subject_->shows_truth()) return against_truth(cell).value_or(ground_[terrain]);
  if (subject_->shows_difference()) return against_rival(cell).value_or(ground_[terrain]);

  const View& view = subject_->moment->view;
  const PushId id = view.push_at(cell);
  const CellState state = view.state_of(id);
  if (state == CellState::Unseen) return ground(cell, terrain);
  if (const std::optional<double> value = scale_ ? value_of(id, state) : std::nullopt) {
    return scale_color(scale_->high > scale_->low ? (*value - scale_->low) / (scale_->high - scale_->low)
                                                  : 0.5);
  }
  return state == CellState::Open ? open_[terrain] : closed_[terrain];
}

Legend Coloring::legend() const {
  using enum Legend::Style;
  Legend legend{{}, scale_};
  if (subject_->shows_truth()) {
    legend.keys = {{"overestimates", palette().overestimate}};
    return legend;
  }
  if (subject_->shows_difference()) {
    legend.keys = {{"expanded only by " + subject_->pair_names[0], palette().closed},
                   {"only by " + subject_->pair_names[1], palette().only_rival},
                   {"by both", palette().shared}};
    return legend;
  }
  if (subject_->shows_regions()) {
    if (!scale_) legend.keys.push_back({"the start's region", palette().closed});
    legend.keys.push_back({"the goal's region", palette().goal_region});
    legend.keys.push_back({"wall to remove", palette().optimum, Outlined});
    return legend;
  }
  const bool open_is_white = !scale_ || subject_->look.color_by == ColorBy::Order;
  legend.keys.push_back({"open", palette().open, open_is_white ? Filled : Outlined});
  if (!scale_) legend.keys.push_back({"closed", palette().closed});
  legend.keys.push_back({"wall", palette().wall});
  if (!subject_->lost_path().empty()) legend.keys.push_back({"cheapest path", palette().optimum, Outlined});
  if (subject_->moment != nullptr && subject_->moment->shows_path()) {
    legend.keys.push_back({subject_->moment->run->is_logged() ? "your path" : "path", palette().path});
  } else {
    legend.keys.push_back({"current", palette().path, Outlined});
    const bool inside = subject_->moment != nullptr && subject_->moment->position.tried;
    if (inside || subject_->look.marks_next)
      legend.keys.push_back(inside ? Legend::Key{"neighbor", palette().trial, Outlined}
                                   : Legend::Key{"next", palette().path, Dashed});
  }
  if (!subject_->faults.empty()) legend.keys.push_back({"fault", palette().fault});
  return legend;
}

}  // namespace starstep
