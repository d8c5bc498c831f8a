#include "scene/graph/diagram.hpp"

#include <algorithm>
#include <set>

#include "scene/badges.hpp"
#include "scene/graph/curves.hpp"
#include "scene/graph/legs.hpp"
#include "scene/guides.hpp"
#include "scene/lines.hpp"
#include "scene/patterns.hpp"
#include "scene/tiles.hpp"

namespace starstep {
namespace {

/// How an edge is drawn.
struct Stroke {
  Color color;
  float weight = 1;  ///< In widths of a plain edge.
  int layer = 0;     ///< Higher ones lie on top.
  /// For a two-way edge that is taken one way: whether its head is at the arc's `to`.
  std::optional<bool> points_forward{};
};

class Diagram {
 public:
  Diagram(Scene& scene, const Plan& plan, const SceneInput& input, const Coloring& coloring,
          const Camera& camera)
      : shapes_(scene.shapes),
        legend_(scene.legend),
        plan_(plan),
        input_(input),
        coloring_(coloring),
        camera_(camera) {}

  void draw() {
    choose_strokes();
    add_halos();
    add_edges();
    for (const Leg& leg : strays_) add_stray(leg);
    for (const EdgeSpot& edge : plan_.edges) add_cost(edge);
    for (const NodeSpot& spot : plan_.nodes) add_note(spot);
    for (const NodeSpot& spot : plan_.nodes) add_node(spot);
    explain();
  }

 private:
  Stroke& stroke_of(const EdgeSpot& edge) {
    return strokes_[static_cast<std::size_t>(&edge - plan_.edges.data())];
  }
  const EdgeSpot* edge_of(const Leg& leg) const { return leg.arc ? plan_.edge(*leg.arc) : nullptr; }
  /// Red that can be read as small text on the canvas.
  Color fault_ink() const {
    return palette_.theme == Theme::Dark ? palette_.overestimate
                                         : mixed(palette_.fault, palette_.dark_ink, 0.15F);
  }
  Color tree_color() const {
    return palette_.is_print() ? palette_.text : mixed(palette_.edge, palette_.text, 0.65F);
  }

  void set_stroke(const Leg& leg, Color color, float weight, bool has_head = false) {
    if (!leg.arc && leg.from != leg.to && input_.snapshot->run->is_users()) strays_.push_back(leg);
    const EdgeSpot* const edge = edge_of(leg);
    if (edge == nullptr) return;
    Stroke& stroke = stroke_of(*edge);
    stroke = {color, weight, stroke.layer + 1,
              has_head ? std::optional(leg.is_forward) : stroke.points_forward};
  }

  void choose_strokes() {
    const Lettering lettering = input_.look.lettering;
    const bool fades = input_.snapshot != nullptr && lettering == Lettering::Tree && !palette_.is_print();
    strokes_.assign(plan_.edges.size(), {fades ? mixed(palette_.edge, palette_.canvas, 0.55F) : palette_.edge,
                                         palette_.is_print() ? 0.7F : 1});
    if (input_.snapshot == nullptr) return;
    for (const NodeSpot& spot : plan_.nodes) {
      std::optional<Leg> leg = lettering != Lettering::None ? tree_leg(input_, spot.node) : std::nullopt;
      if (!leg) continue;
      has_tree_ = true;
      set_stroke(*leg, tree_color(), 1.6F, input_.shows_flow());
      if (lettering == Lettering::Arrows && input_.shows_search()) parent_arrows_.push_back(*leg);
    }
    for (const Leg& leg : lost_) set_stroke(leg, palette_.optimum, 2.4F);
    if (input_.shows_search()) choose_search_strokes(*input_.snapshot);
    if (!input_.shows_truth()) {
      for (const Leg& leg : legs_of(input_, input_.shown_chain())) set_stroke(leg, palette_.chain, 2.8F);
    }
    if (const std::optional<Leg> leg = tried_leg(input_)) set_stroke(*leg, palette_.trial, 2.6F, true);
    for (const NodeSpot& spot : plan_.nodes) {
      if (!marks_audit(input_)) break;
      for (const SteepLeg& steep : steep_legs(input_, spot.node)) {
        if (const EdgeSpot* const edge = edge_of(steep.leg)) {
          Stroke& stroke = stroke_of(*edge);
          // On a route, its label says it.
          if (stroke.weight < 2) stroke = {palette_.inconsistent, 1.6F, stroke.layer + 1};
          if (!stroke.points_forward) stroke.points_forward = steep.leg.is_forward;
        }
      }
    }
  }

  void choose_search_strokes(const Snapshot& snapshot) {
    if (snapshot.shows_path()) {
      for (const Leg& leg : legs_of(input_, snapshot.route())) set_stroke(leg, palette_.path, 3.2F);
      for (const Node node : snapshot.route()) {
        if (input_.look.color_by == ColorBy::State && plan_.node(graph_.index(node)) != nullptr)
          path_.insert(graph_.index(node));
      }
    }
    for (const auto& [leg, kind] : guide_legs(input_))
      set_stroke(leg, guide_color(kind, palette_), 2.2F, kind == Guide::Kind::WayBack);
  }

  void add_line(std::span<const Point> line, Color color, float width) {
    Trail trail(shapes_, sight_, color, width);
    for (const Point point : line) trail.go_to(point, true);
    trail.lift();
  }

  float head_length(const Stroke& stroke) const {
    return plan_.head_length() * (0.84F + 0.16F * stroke.weight);
  }

  /// Under the edges, so that each keeps its own look.
  void add_halos() {
    const auto add = [&](std::optional<ArcIndex> arc, Color color, float weight) {
      const EdgeSpot* const edge = arc ? plan_.edge(*arc) : nullptr;
      if (edge == nullptr) return;
      // It ends before an arrowhead, which would be lost in it.
      const float head = graph_.parts().arcs[edge->arc].both_ways ? 0 : head_length(stroke_of(*edge));
      add_line(stretch_of(edge->line, 0, length_of(edge->line) - head), color,
               (stroke_of(*edge).weight + weight) * plan_.sizes.line);
    };
    const Color lost =
        palette_.is_print() ? mixed(palette_.optimum, palette_.canvas, 0.3F) : palette_.optimum;
    for (const Leg& leg : lost_) {
      if (edge_of(leg) != nullptr && stroke_of(*edge_of(leg)).color != palette_.optimum)
        add(leg.arc, lost, 3);
    }
    add(input_.hovered_arc, mixed(palette_.canvas, palette_.text, 0.25F), 5);
    add(input_.selected_arc, palette_.selection, 3.6F);
    // The selected edge is the one that gets flipped, so its direction must stand out.
    const EdgeSpot* const selected = input_.selected_arc ? plan_.edge(*input_.selected_arc) : nullptr;
    if (selected == nullptr || graph_.parts().arcs[selected->arc].both_ways) return;
    std::vector<Point> line = selected->line;
    shapes_.emplace_back(cut_head(line, {palette_.selection, stroke_of(*selected).weight + 3.6F}));
  }

  /// Shortens the line to the neck of a head at its end, and returns that head.
  Triangle cut_head(std::vector<Point>& line, const Stroke& stroke) const {
    const float whole = length_of(line);
    const float length = std::min(head_length(stroke), 0.7F * whole);
    const Point neck = heading_at(line, whole - length).at;
    const Point along = length > 0 ? (line.back() - neck) * (1 / length) : Point{};
    line = stretch_of(line, 0, whole - 0.85F * length);
    return arrow_head(neck, along, length, (0.33F + 0.05F * stroke.weight) * length, stroke.color);
  }

  void add_edges() {
    std::vector<const EdgeSpot*> edges;
    for (const EdgeSpot& edge : plan_.edges) {
      if (sight_.overlaps(box_around(edge.line))) edges.push_back(&edge);
    }
    std::ranges::stable_sort(edges, {}, [&](const EdgeSpot* edge) { return stroke_of(*edge).layer; });
    for (const EdgeSpot* const edge : edges) {
      const Stroke& stroke = stroke_of(*edge);
      std::vector<Point> line = edge->line;
      const bool is_two_way = graph_.parts().arcs[edge->arc].both_ways;
      if (!is_two_way) shapes_.emplace_back(cut_head(line, stroke));
      add_line(line, stroke.color, stroke.weight * plan_.sizes.line);
      if (is_two_way && stroke.points_forward) add_chevron(*edge, *stroke.points_forward, stroke);
    }
    for (const Leg& leg : parent_arrows_) {
      if (const EdgeSpot* const edge = edge_of(leg)) add_chevron(*edge, !leg.is_forward, stroke_of(*edge));
    }
  }

  /// It shows which way something goes along an edge. A full head at the end would say that the edge is
  /// one-way.
  void add_chevron(const EdgeSpot& edge, bool is_forward, const Stroke& stroke) {
    const float length = length_of(edge.line);
    const float size = 0.62F * plan_.head_length() + 0.4F * stroke.weight * plan_.sizes.line;
    const float from_end = std::max(0.16F * length, std::min(1.6F * size, 0.3F * length));
    const Heading heading = heading_at(edge.line, is_forward ? length - from_end : from_end);
    const Point back = heading.at - heading.along * (is_forward ? size : -size);
    const Point wing = heading.aside() * (0.85F * size);
    shapes_.emplace_back(Polyline{{back + wing, heading.at, back - wing},
                                  stroke.color,
                                  std::min(stroke.weight, 1.8F) * plan_.sizes.line});
  }

  /// A move that a user's program made where there is no edge.
  void add_stray(const Leg& leg) {
    const auto body = [&](NodeIndex node) {
      const NodeSpot* const spot = plan_.node(node);
      return spot != nullptr ? spot->body : box_around(camera_.to_screen(input_.drawing->at(node)), {});
    };
    // It bows, so that it does not hide an edge that goes the other way.
    const Point from = body(leg.from).center();
    const Point to = body(leg.to).center();
    std::vector<Point> line =
        between_rims(bowed(from, to, -0.14F * (to - from).length()), body(leg.from), body(leg.to));
    const Stroke stroke{palette_.fault, 2};
    shapes_.emplace_back(cut_head(line, stroke));
    add_dashes(shapes_, line, sight_, stroke.color, stroke.weight * plan_.sizes.line, 4 * plan_.sizes.line);
  }

  void write(std::string text, Point center, float size, Color color, bool bold,
             std::optional<Color> ground = {}) {
    shapes_.emplace_back(Label{std::move(text), center, {0.5F, 0.5F}, size, color, bold, ground, true});
  }

  void add_cost(const EdgeSpot& edge) {
    if (!edge.cost || !sight_.overlaps(edge.cost->box)) return;
    const auto& [box, size, covers_line] = *edge.cost;
    const float rounding = 0.3F * box.height();
    const bool is_marked = input_.selected_arc == edge.arc || input_.hovered_arc == edge.arc;
    shapes_.emplace_back(Rectangle{box, palette_.canvas, rounding});
    if (edge.is_steep || is_marked)
      shapes_.emplace_back(
          Rectangle{box.inset(-0.5F), edge.is_steep ? palette_.inconsistent : palette_.edge, rounding, 1});
    write(edge.cost_text, box.center(), size, edge.is_steep ? fault_ink() : palette_.text, edge.is_steep);
  }

  Color ink_of(NoteWords::Ink ink) const {
    if (ink == NoteWords::Ink::Fault) return fault_ink();
    if (ink == NoteWords::Ink::Offer) return faded(palette_.quiet, 0.8F);
    return ink == NoteWords::Ink::Quiet ? palette_.quiet : palette_.text;
  }

  void add_note(const NodeSpot& spot) {
    if (!spot.note || !sight_.overlaps(spot.note->box)) return;
    for (const auto& [words, box, size] : set_note(input_, spot)) {
      if (spot.note->covers_line)
        shapes_.emplace_back(Rectangle{box.inset(-1), faded(palette_.canvas, 0.85F), 2});
      if (words.ink == NoteWords::Ink::Offer)
        shapes_.emplace_back(Rectangle{box.inset(-2), palette_.edge, 3, 1});
      has_overestimate_ = has_overestimate_ || words.ink == NoteWords::Ink::Fault;
      const bool is_h = words.topic == NoteWords::Topic::Estimate && words.ink == NoteWords::Ink::Plain;
      write(words.text, box.center(), size, is_h ? palette_.link : ink_of(words.ink), words.is_bold());
    }
  }

  void add_body(const NodeSpot& spot, Color fill) {
    const Box& body = spot.body;
    const float radius = body.height() / 2;
    const float line = std::min(plan_.sizes.line, 0.25F * radius);
    const PushId id = input_.shows_search() ? input_.snapshot->view.push_at(spot.node) : kNoPush;
    const bool is_open = id != kNoPush && input_.snapshot->view.state_of(id) == NodeState::Open;
    if (palette_.is_print()) {
      shapes_.emplace_back(Rectangle{body, palette_.floor, radius});
      add_filled(shapes_, Rectangle{body, fill, radius}, palette_);
    } else {
      shapes_.emplace_back(Rectangle{body, fill, radius});
    }
    // An open node has a heavy rim, whatever its fill.
    const bool is_dark = palette_.theme == Theme::Dark;
    const Color rim = is_open || palette_.is_print() ? palette_.text
                      : fill == palette_.floor       ? palette_.edge
                                                     : mixed(fill, palette_.text, is_dark ? 0.3F : 0.45F);
    shapes_.emplace_back(Rectangle{body, rim, radius,
                                   (is_open               ? 1.6F
                                    : palette_.is_print() ? 0.7F
                                                          : 1) *
                                       line});
    // Nodes of the goal's side have a second rim inside, for eyes that do not tell its colors.
    if (id != kNoPush && !palette_.is_print() && !path_.contains(spot.node) &&
        input_.snapshot->view.record().role(id) == Role::OpenFromGoal)
      shapes_.emplace_back(
          Rectangle{body.inset(0.2F * radius), palette_.ink_on(fill, 0.6F), 0.8F * radius, 0.7F * line});
  }

  void add_node(const NodeSpot& spot) {
    if (!sight_.overlaps(spot.body)) return;
    const Color fill = path_.contains(spot.node) ? palette_.path : coloring_.tile(spot.node);
    add_body(spot, fill);
    if (spot.name_size > 0) {
      const Color ground = as_ground(fill, palette_);
      write(shown_name(graph_.parts().names[spot.node]), spot.body.center(), spot.name_size,
            palette_.ink_on(ground), true,
            ground != fill && fill != palette_.path ? std::optional(ground) : std::nullopt);
    }
    const std::string tag = tag_of(input_, spot.node);
    if (tag.empty()) return;
    const Color color = tag == "goal" ? palette_.goal : palette_.start;
    if (!spot.tag) {
      const Point center = spot.name_size > 0 ? spot.body.min : spot.body.center();
      return add_letter_badge(shapes_, center, 0.4F * camera_.text_size, tag == "goal" ? "G" : "S", color,
                              palette_);
    }
    shapes_.emplace_back(Rectangle{spot.tag->box, color, 0.3F * spot.tag->box.height()});
    write(tag, spot.tag->box.center(), spot.tag->size, palette_.light_ink, true);
  }

  void explain() {
    using enum Legend::Style;
    const auto add = [&](bool is_shown, std::string name, Color color, Legend::Style style) {
      if (is_shown) legend_.keys.push_back({std::move(name), color, style});
    };
    add(has_tree_ && input_.shows_search(), "to parent", tree_color(), Thread);
    add(!strays_.empty(), "no such edge", palette_.fault, Arrow);
    add(std::ranges::any_of(plan_.edges, &EdgeSpot::is_steep), "inconsistent: cost < Δh",
        palette_.inconsistent, Arrow);
    const Look& look = input_.look;
    const auto is_cut = [&](const NodeSpot& spot) {
      if (spot.note && spot.form < NoteForm::Brief) return false;
      const Note note = widest_note_of(input_, spot.node);
      return note.lines(spot.note ? spot.form : NoteForm::Name).size() < note.lines(NoteForm::Tall).size();
    };
    const bool lacks_costs =
        !std::ranges::all_of(plan_.edges, [](const EdgeSpot& edge) { return edge.cost.has_value(); });
    legend_.is_crowded = !plan_.sizes.has_labels() || lacks_costs || std::ranges::any_of(plan_.nodes, is_cut);
    if (legend_.is_crowded) {
      legend_.caption = look.can_zoom ? "zoom in for all the numbers" : "no room for all the numbers";
    } else if (input_.shows_flow() && look.lettering != Lettering::None) {
      legend_.caption = "heavy edges lead to the goal";
    } else if (!parent_arrows_.empty()) {
      legend_.caption = "chevrons lead to parents";
    } else if (input_.shows_truth() && look.lettering == Lettering::Numbers) {
      legend_.caption = "true: the least cost to the goal · right: admissible and consistent";
    } else if (has_overestimate_) {
      legend_.caption = "true: the least cost to the goal";
    }
  }

  Shapes& shapes_;
  Legend& legend_;
  const Plan& plan_;
  const SceneInput& input_;
  const Coloring& coloring_;
  const Camera& camera_;
  const Palette& palette_ = input_.palette();
  const Graph& graph_ = input_.drawing->graph();
  Box sight_ = Box{{}, camera_.viewport}.inset(-8 * camera_.text_size);
  std::vector<Stroke> strokes_;  ///< By edge of the plan.
  std::vector<Leg> lost_ = input_.shows_search() ? legs_of(input_, input_.lost_path()) : std::vector<Leg>();
  std::vector<Leg> strays_;
  std::vector<Leg> parent_arrows_;
  std::set<NodeIndex> path_;  ///< The nodes that take the path's color.
  bool has_tree_ = false;
  bool has_overestimate_ = false;
};

}  // namespace

void add_diagram(Scene& scene, const Plan& plan, const SceneInput& input, const Coloring& coloring,
                 const Camera& camera) {
  Diagram(scene, plan, input, coloring, camera).draw();
}

}  // namespace starstep
