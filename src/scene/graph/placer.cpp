#include "scene/graph/placer.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include <ranges>
#include "scene/lines.hpp"

namespace starstep {
namespace {

constexpr float kOnLine = 6;
constexpr float kOnHead = 10;
constexpr float kNearOtherNode = 18;
constexpr float kOutsideFrame = 25;
/// A label is left out before it takes a place this bad.
constexpr float kImpossible = 1e6F;

float gap_between(const Box& box, const Box& pill) {
  const float radius = pill.height() / 2;
  const Box spine = pill.inset(radius);
  const float x = std::max({box.min.x - spine.max.x, spine.min.x - box.max.x, 0.0F});
  const float y = std::max({box.min.y - spine.max.y, spine.min.y - box.max.y, 0.0F});
  return std::sqrt(x * x + y * y) - radius;
}

/// A wish, with what is near enough to matter to it.
class Contender {
 public:
  Contender(const Wish& wish, const Obstacles& obstacles, std::span<const Box> line_boxes)
      : wish_(&wish), obstacles_(&obstacles), judged_(wish.options.size()) {
    if (wish.options.empty()) return;
    reach = wish.options.front().box;
    for (const Wish::Option& option : wish.options) reach = reach.with(option.box);
    const Box near = reach.inset(-2 * wish.options.front().box.height());
    for (std::size_t i = 0; i < obstacles.bodies.size(); ++i) {
      if (near.overlaps(obstacles.bodies[i])) bodies_.push_back(i);
    }
    for (const Box& head : obstacles.heads) {
      if (reach.overlaps(head)) heads_.push_back(head);
    }
    for (const Box& loop : obstacles.loops) {
      if (wish.body != kNoOwner && reach.overlaps(loop)) heads_.push_back(loop);
    }
    for (std::size_t i = 0; i < line_boxes.size(); ++i) {
      if (i != wish.line && near.overlaps(line_boxes[i])) lines_.push_back(obstacles.lines[i]);
    }
  }

  const Box& box() const { return wish_->options[*chosen].box; }
  bool covers_line() const { return judged_[*chosen]->covers_line; }

  /// Takes the best option, where each label that it would cover adds `clash`.
  void choose(float clash) {
    float best = kImpossible;
    chosen.reset();
    for (std::size_t i = 0; i < judged_.size(); ++i) {
      const Wish::Option& option = wish_->options[i];
      if (option.penalty >= best) continue;
      if (!judged_[i]) judged_[i] = judge(option);
      float penalty = judged_[i]->penalty;
      for (const Contender* const rival : rivals) {
        if (penalty < best && rival->chosen && rival->box().overlaps(option.box.inset(-2))) penalty += clash;
      }
      if (penalty < best) std::tie(best, chosen) = std::pair(penalty, i);
    }
  }

  Box reach{};
  std::vector<const Contender*> rivals;
  std::optional<std::size_t> chosen;

 private:
  struct Judgment {
    float penalty = 0;
    bool covers_line = false;
  };

  /// Against all that stands still.
  Judgment judge(const Wish::Option& option) const {
    const Box& box = option.box;
    Judgment judgment{option.penalty};
    const float own = wish_->body == kNoOwner ? 0 : gap_between(box, obstacles_->bodies[wish_->body]);
    for (const std::size_t body : bodies_) {
      const float gap = gap_between(box, obstacles_->bodies[body]);
      // A label that is nearer to another node than to its own would be read as that node's.
      if (gap < 1 || (body != wish_->body && gap < own)) return {kImpossible};
      if (body != wish_->body) judgment.penalty += kNearOtherNode * std::max(1 - gap / (3 * own + 4), 0.0F);
    }
    for (const Box& head : heads_) judgment.penalty += head.overlaps(box) ? kOnHead : 0;
    const Box clear = box.inset(-1.5F);
    int covered = 0;
    for (const std::span<const Point> line : lines_) {
      const auto crosses = [&](Point from, Point to) {
        return clear.overlaps(box_between(from, to).inset(-0.1F)) && clipped(from, to, clear);
      };
      if (std::ranges::adjacent_find(line, crosses) == line.end()) continue;
      // On so many lines, nobody could tell whose cost it is.
      if (++covered > 2 && wish_->line != kNoOwner) return {kImpossible};
      judgment = {judgment.penalty + kOnLine, true};
    }
    if (obstacles_->frame.with(box) != obstacles_->frame) judgment.penalty += kOutsideFrame;
    return judgment;
  }

  const Wish* wish_;
  const Obstacles* obstacles_;
  std::vector<std::optional<Judgment>> judged_;  ///< By option, once it has been needed.
  std::vector<std::size_t> bodies_;
  std::vector<Box> heads_;
  std::vector<std::span<const Point>> lines_;
};

}  // namespace

std::vector<std::optional<LabelChoice>> place_labels(std::span<const Wish> wishes,
                                                     const Obstacles& obstacles) {
  std::vector<Box> line_boxes;
  line_boxes.reserve(obstacles.lines.size());
  for (const std::span<const Point> line : obstacles.lines) line_boxes.push_back(box_around(line).inset(-1));
  std::vector<Contender> all;
  all.reserve(wishes.size());
  for (const Wish& wish : wishes) all.emplace_back(wish, obstacles, line_boxes);
  for (Contender& one : all) {
    const Box reach = one.reach.inset(-2);
    for (const Contender& other : all) {
      if (&other != &one && reach.overlaps(other.reach)) one.rivals.push_back(&other);
    }
  }
  // At first an overlap costs little, so a label that has few good places takes one, and those that can move
  // cheaply make way. In the last two rounds it is ruled out, and the later wishes choose first: they give
  // up.
  for (const float clash : {1.0F, 2.5F, 5.0F, 10.0F, 20.0F, 60.0F, kImpossible, kImpossible}) {
    for (Contender& one : std::views::reverse(all)) one.choose(clash);
  }
  std::vector<std::optional<LabelChoice>> placements;
  placements.reserve(all.size());
  for (const Contender& one : all)
    placements.push_back(one.chosen ? std::optional(LabelChoice{*one.chosen, one.covers_line()})
                                    : std::nullopt);
  return placements;
}

}  // namespace starstep
