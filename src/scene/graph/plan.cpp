#include "scene/graph/plan.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "scene/graph/curves.hpp"
#include "scene/graph/legs.hpp"
#include "scene/graph/placer.hpp"
#include "scene/lines.hpp"
#include "scene/text_width.hpp"

namespace starstep {
namespace {

template <class Index>
void sort_and_thin(std::vector<Index>& indices) {
  std::ranges::sort(indices);
  indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
}

/// Lists the nodes and edges that the diagram has. Returns false if they are too many.
bool gather(Plan& plan, const Drawing& drawing, const Camera& camera) {
  constexpr std::size_t kMostPieces = 6000;
  constexpr std::size_t kMostEdges = 900;
  const Box area =
      is_small(drawing.graph()) ? Box{{-1, -1}, {2, 2}} : drawing.in_sight(camera, 8 * camera.text_size);
  const std::vector<Arc>& all = drawing.graph().parts().arcs;
  std::vector<NodeIndex> nodes;
  std::vector<ArcIndex> arcs;
  const bool are_few = drawing.streets().search(area, [&](const LinePiece& piece) {
    if (piece.arc == kNoArc) {
      nodes.push_back(piece.from_node);
    } else if (clipped(piece.from, piece.to, area)) {
      arcs.push_back(piece.arc);
    }
    return is_small(drawing.graph()) || nodes.size() + arcs.size() <= kMostPieces;
  });
  sort_and_thin(arcs);
  if (!are_few || arcs.size() + nodes.size() > kMostEdges) return false;
  for (const ArcIndex arc : arcs) {
    nodes.insert(nodes.end(), {all[arc].from, all[arc].to});
    plan.edges.push_back({arc});
  }
  sort_and_thin(nodes);
  for (const NodeIndex node : nodes) plan.nodes.push_back({node});
  return true;
}

/// A node that has no room for the usual size is smaller, and in the end a dot.
void size_bodies(Plan& plan, const Drawing& drawing, const Camera& camera) {
  constexpr float kLeastGap = 0.55F;
  const GraphSizes& sizes = plan.sizes;
  std::vector<Point> centers;
  std::vector<float> widths;
  for (const NodeSpot& spot : plan.nodes) {
    centers.push_back(camera.to_screen(drawing.at(spot.node)));
    widths.push_back(body_width(drawing.graph().parts().names[spot.node]));
  }
  for (std::size_t i = 0; i < centers.size(); ++i) {
    float size = sizes.name;
    for (std::size_t other = 0; other < centers.size() && size > 0; ++other) {
      const Point apart = centers[other] - centers[i];
      if (other != i && std::abs(apart.y) < (kBodyHeight + kLeastGap) * size)
        size = std::min(size, name_size_between(apart, widths[i], widths[other], kLeastGap));
    }
    NodeSpot& spot = plan.nodes[i];
    spot.name_size = size >= sizes.smallest_name ? size : 0;
    spot.body = box_around(
        centers[i], spot.name_size > 0 ? Point{widths[i], kBodyHeight} * size : Point{2, 2} * sizes.dot);
  }
}

void word_costs(Plan& plan, const SceneInput& input) {
  for (EdgeSpot& edge : plan.edges)
    edge.cost_text = format_cost(input.drawing->graph().parts().arcs[edge.arc].cost.value());
  if (!marks_audit(input)) return;
  for (const NodeSpot& spot : plan.nodes) {
    for (const auto& [leg, fall] : steep_legs(input, spot.node)) {
      const auto edge = std::ranges::lower_bound(plan.edges, *leg.arc, {}, &EdgeSpot::arc);
      if (edge == plan.edges.end() || edge->arc != leg.arc) continue;
      const auto [high, low] = told_apart(fall, input.drawing->graph().parts().arcs[edge->arc].cost.value());
      edge->cost_text = fmt::format("{} < Δh {}", low, high);
      edge->is_steep = true;
    }
  }
}

Note with_name(Note note, const SceneInput& input, const NodeSpot& spot) {
  if (spot.name_size == 0)
    note.name = {shown_name(input.drawing->graph().parts().names[spot.node]), NoteWords::Ink::Strong,
                 NoteWords::Topic::Name};
  return note;
}

/// Gathers the labels of a plan, and gives each the place that is chosen for it.
class Labeler {
 public:
  Labeler(Plan& plan, const SceneInput& input) : plan_(&plan), input_(&input), size_(plan.sizes.label) {}

  void run(const Box& frame) {
    Obstacles obstacles{.bodies{}, .heads{}, .loops{}, .lines{}, .frame = frame};
    for (const NodeSpot& spot : plan_->nodes) obstacles.bodies.push_back(spot.body);
    for (const EdgeSpot& edge : plan_->edges) {
      obstacles.lines.emplace_back(edge.line);
      const float head = plan_->head_length();
      const Arc& arc = input_->drawing->graph().parts().arcs[edge.arc];
      if (arc.from == arc.to) obstacles.loops.push_back(box_around(edge.line));
      if (!arc.both_ways)
        obstacles.heads.push_back(
            box_around(heading_at(edge.line, length_of(edge.line) - 0.6F * head).at, {head, head}));
    }
    // From the most needed to the least. Without its name, a dot says nothing.
    for (std::size_t i = 0; i < plan_->nodes.size(); ++i) wish_for_tag(i);
    for (const bool is_dot : {true, false}) {
      for (std::size_t i = 0; i < plan_->nodes.size(); ++i) {
        if ((plan_->nodes[i].name_size == 0) == is_dot) wish_for_note(i);
      }
      for (std::size_t i = 0; is_dot && plan_->sizes.fullest != NoteForm::Name && i < plan_->edges.size();
           ++i)
        wish_for_cost(i);
    }
    const std::vector<std::optional<LabelChoice>> placements = place_labels(wishes_, obstacles);
    for (std::size_t i = 0; i < placements.size(); ++i) {
      if (!placements[i]) continue;
      const Variant& variant = targets_[i].variants[placements[i]->option];
      *targets_[i].spot = {wishes_[i].options[placements[i]->option].box, variant.size,
                           placements[i]->covers_line};
      if (targets_[i].form != nullptr) *targets_[i].form = variant.form;
    }
  }

 private:
  static constexpr float kSmaller = 0.84F;

  struct Variant {
    float size;
    NoteForm form = NoteForm::Wide;
  };
  struct Target {
    std::optional<LabelSpot>* spot;
    NoteForm* form = nullptr;
    std::vector<Variant> variants{};  ///< By option.
  };

  void add_option(const Box& box, float penalty, Variant variant) {
    wishes_.back().options.push_back({box, penalty});
    targets_.back().variants.push_back(variant);
  }

  /// All round a body. `liked` is the side that is best, and the marks of a step need `gap` around the body.
  void add_options_around(const Box& body, Point size, float gap, Point liked, float penalty,
                          Variant variant) {
    struct Side {
      Point out;    ///< From the body to the label.
      Point shift;  ///< Of the label's center from where it touches, in halves of its size.
      float penalty;
    };
    constexpr auto kSides = std::to_array<Side>({{{0, 1}, {0, 1}, 0},
                                                 {{1, 0}, {1, 0}, 0.3F},
                                                 {{0.6F, 0.8F}, {1, 1}, 0.9F},
                                                 {{0, 1}, {0.5F, 1}, 0.5F},
                                                 {{0, 1}, {1, 1}, 0.8F},
                                                 {{1, 0}, {1, 0.6F}, 0.7F},
                                                 {{0.92F, 0.39F}, {1, 1}, 1.2F}});
    const float radius = body.height() / 2;
    for (const float farther : {0.0F, 0.7F}) {
      for (const Side& side : kSides) {
        for (const Point sign : {Point{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
          if ((side.shift.x == 0 && sign.x < 0) || (side.shift.y == 0 && sign.y < 0)) continue;
          const Point touch = Point{side.out.x > 0 ? body.width() / 2 - radius : 0, 0} +
                              side.out * (radius + gap + farther * size_);
          const Point center = touch + Point{side.shift.x * size.x, side.shift.y * size.y} * 0.5F;
          const float unliked = 0.25F * (1 - dot(liked, {side.shift.x * sign.x, side.shift.y * sign.y}));
          add_option(box_around(body.center() + Point{center.x * sign.x, center.y * sign.y}, size),
                     penalty + side.penalty + unliked + 3 * farther, variant);
        }
      }
    }
  }

  void wish_for_tag(std::size_t index) {
    NodeSpot& spot = plan_->nodes[index];
    const std::string tag = tag_of(*input_, spot.node);
    if (tag.empty()) return;
    wishes_.push_back({.body = index});
    targets_.push_back({&spot.tag});
    add_options_around(spot.body, {text_width(tag, size_, true) + 0.8F * size_, 1.15F * size_}, 0.42F * size_,
                       {0, -1}, 0, {size_});
  }

  void wish_for_note(std::size_t index) {
    NodeSpot& spot = plan_->nodes[index];
    const Note note = with_name(widest_note_of(*input_, spot.node), *input_, spot);
    wishes_.push_back({.body = index});
    targets_.push_back({&spot.note, &spot.form});
    for (const auto& [variant, penalty] : {std::pair(Variant{size_, NoteForm::Wide}, 0.0F),
                                           {{size_, NoteForm::Tall}, 2.5F},
                                           {{kSmaller * size_, NoteForm::Wide}, 7.0F},
                                           {{kSmaller * size_, NoteForm::Tall}, 8.0F},
                                           {{size_, NoteForm::Brief}, 24.0F},
                                           {{kSmaller * size_, NoteForm::Brief}, 29.0F},
                                           {{size_, NoteForm::Name}, 34.0F}}) {
      const NoteLines lines = note.lines(variant.form);
      if (lines.empty() || variant.form < plan_->sizes.fullest) continue;
      Point size = size_of(lines, variant.size);
      // A brief note has h until the node is reached.
      if (variant.form == NoteForm::Brief && note.h)
        size.x = std::max(size.x, width_of(*note.h, variant.size));
      add_options_around(spot.body, size, (spot.name_size > 0 ? 0.42F : 0.3F) * size_, {0.2F, 1}, penalty,
                         variant);
    }
  }

  /// On its edge, where no other can be meant, or else beside it.
  void wish_for_cost(std::size_t index) {
    EdgeSpot& edge = plan_->edges[index];
    wishes_.push_back({.line = index});
    targets_.push_back({&edge.cost});
    const float length = length_of(edge.line);
    for (const float text : {size_, kSmaller * size_}) {
      const Point size{text_width(edge.cost_text, text, edge.is_steep) + 0.5F * text, 1.05F * text};
      for (const float off : {0.0F, -0.08F, 0.08F, -0.16F, 0.16F, -0.24F, 0.24F, -0.32F, 0.32F}) {
        const Heading heading = heading_at(edge.line, (0.5F + off) * length);
        const auto extent = [&](Point way) { return std::abs(way.x) * size.x + std::abs(way.y) * size.y; };
        const float penalty = 6 * std::abs(off) + (text < size_ ? 7.0F : 0.0F);
        // On a short edge, it would hide the line.
        const float bare = (1 - 2 * std::abs(off)) * length - extent(heading.along);
        add_option(box_around(heading.at, size), penalty + (bare < 1.4F * text ? 5.0F : 0.0F), {text});
        for (const float side : {-1.0F, 1.0F}) {
          const Point aside =
              heading.aside() * (side * (extent(heading.aside()) / 2 + 1.5F * plan_->sizes.line));
          add_option(box_around(heading.at + aside, size), penalty + (aside.y < 0 ? 3 : 3.2F), {text});
        }
      }
    }
  }

  Plan* plan_;
  const SceneInput* input_;
  float size_;
  std::vector<Wish> wishes_;
  std::vector<Target> targets_;  ///< By wish.
};

void move_plan(Plan& plan, Point by) {
  const auto move = [by](std::optional<LabelSpot>& label) {
    if (label) label->box = label->box.moved(by);
  };
  for (NodeSpot& spot : plan.nodes) {
    spot.body = spot.body.moved(by);
    move(spot.note);
    move(spot.tag);
  }
  for (EdgeSpot& edge : plan.edges) {
    for (Point& point : edge.line) point = point + by;
    move(edge.cost);
  }
}

}  // namespace

const NodeSpot* Plan::node(NodeIndex index) const {
  const auto found = std::ranges::lower_bound(nodes, index, {}, &NodeSpot::node);
  return found != nodes.end() && found->node == index ? &*found : nullptr;
}

const EdgeSpot* Plan::edge(ArcIndex index) const {
  const auto found = std::ranges::lower_bound(edges, index, {}, &EdgeSpot::arc);
  return found != edges.end() && found->arc == index ? &*found : nullptr;
}

std::optional<Plan> plan_diagram(const SceneInput& input, const Camera& camera) {
  const Drawing& drawing = *input.drawing;
  Plan plan{sizes_for(drawing, camera), {}, {}};
  if ((!plan.sizes.has_bodies() && !is_small(drawing.graph())) || !gather(plan, drawing, camera))
    return std::nullopt;
  // A rounding error can tip the choice between two places. So that a pan makes no label hop, the plan is
  // made for a camera that stands on a coarse lattice, and then moved.
  const double lattice = 16384 / camera.scale;
  Camera fixed = camera;
  fixed.viewport = {};
  fixed.x = std::round(camera.x / lattice) * lattice;
  fixed.y = std::round(camera.y / lattice) * lattice;
  size_bodies(plan, drawing, fixed);
  shape_edges(plan, drawing, fixed);
  word_costs(plan, input);
  if (plan.sizes.has_labels()) {
    // The frame is what a fit would show at this scale.
    const Box bounds{fixed.to_screen(drawing.bounds().min), fixed.to_screen(drawing.bounds().max)};
    const Point room = room_for_labels(drawing, camera);
    Labeler(plan, input)
        .run(Box{bounds.min - room, bounds.max + room}.with(box_around(bounds.center(), camera.viewport)));
  }
  move_plan(plan, camera.to_screen({fixed.x, fixed.y}));
  return plan;
}

std::string tag_of(const SceneInput& input, NodeIndex node) {
  const Node own = input.drawing->graph().node(node);
  const bool is_start = input.setup->nodes.start == own && !input.shows_flow();
  const bool is_goal = input.setup->nodes.is_goal(own);
  return is_start && is_goal ? "start, goal" : is_start ? "start" : is_goal ? "goal" : "";
}

std::vector<SetWords> set_note(const SceneInput& input, const NodeSpot& spot) {
  std::vector<SetWords> set;
  if (!spot.note) return set;
  const Box& box = spot.note->box;
  const NoteLines lines = with_name(note_of(input, spot.node), input, spot).lines(spot.form);
  const Point needed = size_of(lines, spot.note->size);
  const float size =
      spot.note->size * std::min({1.0F, (box.width() + 0.5F) / needed.x, (box.height() + 0.5F) / needed.y});
  // The text keeps close to its node, whatever lines it has at this step.
  const Point off = box.center() - spot.body.center();
  const float align = off.x > 0.45F * box.width() ? 0 : off.x < -0.45F * box.width() ? 1 : 0.5F;
  const bool is_above = off.y < -0.45F * box.height();
  const float leading = kNoteLeading * size;
  float y = is_above ? box.max.y - leading : box.min.y;
  for (const std::vector<NoteWords>& line : lines) {
    float x = box.min.x + align * (box.width() - width_of(line, size));
    for (const NoteWords& words : line) {
      set.push_back({words, {{x, y}, {x + width_of(words, size), y + leading}}, size});
      x += width_of(words, size) + kWordGap * size;
    }
    y += is_above ? -leading : leading;
  }
  return set;
}

}  // namespace starstep
