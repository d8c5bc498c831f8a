#include "scene/tree/search_tree.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <ranges>

#include "base/text.hpp"
#include "scene/text_width.hpp"
#include "scene/tree/concerns.hpp"
#include "scene/tree/entry_text.hpp"
#include "scene/tree/tidy.hpp"

namespace starstep {
namespace {

constexpr float kMarkHeight = 1.4F;
constexpr float kBetweenRows = 2.5F;
/// How far a straight edge may run sideways, as a multiple of its fall.
constexpr float kFlattestEdge = 7;
constexpr float kEntryGap = 1;
/// For the badges and outlines that stand out from the entries.
constexpr float kTreeMargin = 0.9F;
/// With the gaps beside it and under it.
constexpr float kLeastEntryArea = 16;
/// No screen or page shows more entries than this in text that can be read.
constexpr EntryIndex kMostWholeEntries = 2000;

/// Turns twigs into items with places. It is asked for many foldings of one tree, so it keeps their text.
struct TreeSetter {
  const TreeInput& input;
  const Branches& branches;
  const Record& record = input.snapshot.view.record();
  std::map<EntryIndex, TreeItem> written{};
  EntryIndex asked_under = kAboveRoots;

  /// Each entry has room for a board like this one.
  std::optional<Board> shape = input.is_of_states ? first_board(record, input.names) : std::nullopt;

  /// Boards are tall, so their rows stand closer, and their text may be smaller.
  float between_rows = shape ? 0.75F * kBetweenRows : kBetweenRows;
  float folded_text = shape ? std::max(0.86F * input.folded_text, input.smallest_text) : input.folded_text;

  bool is_narrow = false;

  TreeItem entry_item(Node node, std::string sum) const {
    const std::string name = input.names.name(node);
    TreeItem item{
        .name = shortened_to(name, input.is_of_states ? 22 : 13), .sum = std::move(sum), .node = node};
    if (std::optional<Board> board = shape ? board_of(name) : std::nullopt;
        board && board->has_shape_of(*shape))
      item.board = std::move(*board);
    return item;
  }

  Point size_of(const TreeItem& item) const {
    if (item.is_mark()) return {text_width(item.name, 1) + 0.9F, kMarkHeight};
    const auto [first, second] = is_narrow ? broken_sum(item.sum) : std::array{item.sum, std::string()};
    const float name = item.board.tiles.empty()
                           ? text_width(item.name, 1, true)
                           : tile_width(item.board) * static_cast<float>(item.board.columns);
    const float text = std::max({name, text_width(first, 1), text_width(second, 1), 2.2F});
    return {text + 0.7F + (input.theme == Theme::Print ? kPatternStrip : 0), entry_height()};
  }
  float entry_height() const {
    const float name = shape ? kTile * static_cast<float>(shape->rows()) + 0.4F : kTreeLine;
    return name + (is_narrow ? 2.0F : 1.0F) * kTreeLine + 0.5F;
  }

  TreeItem item_of(const Twig& twig) {
    if (twig.kind != Twig::Kind::Entry) {
      return {.state = twig.kind == Twig::Kind::Chain ? TreeItem::State::Chain : TreeItem::State::Subtrees,
              .name = fmt::format("+{}", grouped(twig.count))};
    }
    const auto [known, is_new] = written.try_emplace(twig.entry);
    if (is_new) {
      const PushId id = branches.push_of(twig.entry);
      known->second = entry_item(record.node(id), sum_of(record, id, input.names));
    }
    return known->second;
  }

  SearchTree set(std::vector<Twig> twigs) {
    SearchTree tree{.twigs = std::move(twigs), .is_narrow = is_narrow};
    std::vector<TidyBox> boxes(1);
    const auto add = [&](TreeItem item, std::size_t parent) {
      if (parent > 0) item.parent = parent - 1;
      item.box.max = size_of(item);
      boxes.push_back({parent, item.box.width(), item.state == TreeItem::State::Subtrees});
      tree.items.push_back(std::move(item));
    };
    for (std::size_t twig = 1; twig < tree.twigs.size(); ++twig) {
      add(item_of(tree.twigs[twig]), tree.twigs[twig].parent);
      tree.items.back().twig = twig;
    }
    for (std::size_t twig = 1; input.asked && twig < tree.twigs.size(); ++twig) {
      if (tree.twigs[twig].kind != Twig::Kind::Entry || tree.twigs[twig].entry != asked_under) continue;
      add(entry_item(*input.asked, "?"), twig);
      tree.items.back().state = TreeItem::State::Question;
    }

    const std::vector<float> centers = tidy_centers(boxes, kEntryGap);
    for (std::size_t i = 0; i < tree.items.size(); ++i) {
      TreeItem& item = tree.items[i];
      const float y =
          item.parent ? tree.items[*item.parent].box.center().y + entry_height() + between_rows : 0;
      item.box = box_around({centers[i + 1], y}, item.box.size());
      if (item.parent && std::abs(centers[i + 1] - centers[*item.parent + 1]) > kFlattestEdge * between_rows)
        tree.items[*item.parent].has_comb = true;
      tree.bounds = tree.bounds.with(item.box.inset(-kTreeMargin));
    }
    return tree;
  }

  /// The height in pixels of the largest text in which a tree fits the viewport.
  float text_to_fit(const SearchTree& tree) const {
    return std::min(input.viewport.x / tree.bounds.width(), input.viewport.y / tree.bounds.height());
  }

  /// All entries before `end`, if they fit.
  std::optional<SearchTree> whole(EntryIndex end) {
    const float least_area = kLeastEntryArea * input.smallest_text * input.smallest_text;
    if (end > kMostWholeEntries ||
        static_cast<float>(end - 1) * least_area > input.viewport.x * input.viewport.y)
      return std::nullopt;
    std::vector<Twig> twigs(end);
    for (EntryIndex entry = 1; entry < end; ++entry)
      twigs[entry] = {Twig::Kind::Entry, entry, branches.parent(entry), 1, entry};
    SearchTree tree = set(twigs);
    if (text_to_fit(tree) < folded_text) {
      is_narrow = true;
      SearchTree narrow = set(std::move(twigs));
      is_narrow = false;
      if (text_to_fit(narrow) > text_to_fit(tree)) tree = std::move(narrow);
    }
    return text_to_fit(tree) >= input.smallest_text ? std::optional(std::move(tree)) : std::nullopt;
  }

  /// As many of the entries that matter as fit.
  std::vector<EntryIndex> choose(const Folding& folding, const Concerns& concerns) {
    std::vector<EntryIndex> chosen = concerns.essential;
    // The essential entries may need smaller text, and others may then fill what room they leave.
    const float text = std::min(folded_text, text_to_fit(set(folding.around(chosen))));
    for (const std::vector<EntryIndex>& wish : concerns.wanted) {
      const std::size_t before = chosen.size();
      const auto fits_with = [&](std::size_t count) {
        chosen.resize(before);
        chosen.insert(chosen.end(), wish.begin(), wish.begin() + static_cast<std::ptrdiff_t>(count));
        return text_to_fit(set(folding.around(chosen))) >= text;
      };
      // All of a list may fit where a part does not, since the part needs marks for the rest.
      if (wish.empty() || fits_with(wish.size())) continue;
      const auto counts = std::views::iota(std::uint32_t{1}, static_cast<std::uint32_t>(wish.size()));
      fits_with(static_cast<std::size_t>(std::ranges::partition_point(counts, fits_with) - counts.begin()));
    }
    return chosen;
  }

  SearchTree folded(const Concerns& concerns, std::span<const EntryIndex> kept) {
    std::vector<EntryIndex> candidates = concerns.essential;
    candidates.insert(candidates.end(), kept.begin(), kept.end());
    for (const auto& wish : concerns.wanted) candidates.insert(candidates.end(), wish.begin(), wish.end());
    const Folding folding(branches, candidates);

    std::vector<EntryIndex> chosen = choose(folding, concerns);
    // Where only the width is used up, narrow entries may show more.
    const SearchTree wide = set(folding.around(chosen));
    if (wide.bounds.height() * folded_text < 0.7F * input.viewport.y) {
      is_narrow = true;
      std::vector<EntryIndex> more = choose(folding, concerns);
      is_narrow = folding.around(more).size() > wide.twigs.size();
      if (is_narrow) chosen = std::move(more);
    }
    chosen.insert(chosen.end(), kept.begin(), kept.end());
    return set(folding.around(chosen));
  }
};

/// The last step of the view's round, if the run is done and the round is short enough to be shown whole.
std::optional<Step> end_of_short_round(const Snapshot& snapshot) {
  const Record& record = snapshot.view.record();
  const std::size_t next = record.round_at(snapshot.view.step()) + 1;
  const Step last = next < record.rounds().size() ? record.rounds()[next].first_step - 1 : record.steps();
  if (!snapshot.run->done() || last + 1 - snapshot.view.round().first_step > kMostWholeEntries)
    return std::nullopt;
  return last;
}

std::vector<EntryIndex> entries_kept_unfolded(const TreeInput& input, const Branches& branches) {
  const View& view = input.snapshot.view;
  std::vector<PushId> pushes(input.unfolded.begin(), input.unfolded.end());
  if (input.selected) pushes.push_back(view.push_at(*input.selected));
  std::vector<EntryIndex> entries;
  for (const PushId id : pushes) {
    if (id >= view.round().first_push && id < view.limit()) entries.push_back(branches.entry_of(id));
  }
  return entries;
}

/// Says of each item where it stands at the snapshot's step.
void tell_states(SearchTree& tree, const Snapshot& snapshot, const Branches& branches,
                 const Concerns& concerns) {
  const Record& record = snapshot.view.record();
  const Problem& problem = snapshot.run->problem();
  std::map<PushId, TreeItem*> not_expanded;
  for (TreeItem& item : tree.items) {
    if (item.state == TreeItem::State::Question || item.state == TreeItem::State::Subtrees) continue;
    const EntryIndex entry = tree.twigs[item.twig].entry;
    const PushId id = branches.push_of(entry);
    item.is_on_route = std::ranges::binary_search(concerns.route, entry, std::greater());
    if (item.is_mark()) continue;
    item.is_from_goal = record.role(id) == Role::OpenFromGoal;
    item.is_current = entry == concerns.current;
    item.is_next = entry == concerns.next;
    item.is_tried = entry == concerns.tried;
    item.badge = std::ranges::count(concerns.meeting, entry) > 0                            ? 'M'
                 : problem.is_goal(item.node) && (item.parent || !snapshot.run->is_users()) ? 'G'
                 : item.node == problem.start() && !item.parent                             ? 'S'
                                                                                            : '\0';
    if (const EntryIndex parent = branches.parent(entry); parent != kAboveRoots)
      item.cost = format_cost(record.row(id).g - record.row(branches.push_of(parent)).g);
    if (record.expanded_at(id) <= snapshot.view.step()) {
      item.state = TreeItem::State::Closed;
      item.expanded_at = record.expanded_at(id);
    } else {
      item.state = TreeItem::State::Replaced;
      not_expanded[id] = &item;
    }
  }
  for (const OpenList* const list : {&snapshot.open, &snapshot.second}) {
    for (const OpenList::Entry& waiting : list->unordered()) {
      if (const auto shown = not_expanded.find(waiting.id); shown != not_expanded.end())
        shown->second->state =
            record.role(waiting.id) == Role::CutOff ? TreeItem::State::CutOff : TreeItem::State::Open;
    }
  }
}

}  // namespace

float tile_width(const Board& board) {
  float width = kTile;
  for (const std::string& tile : board.tiles) width = std::max(width, text_width(tile, 1) + 0.4F);
  return width;
}

SearchTree search_tree(const TreeInput& input, Branches& branches) {
  const Snapshot& snapshot = input.snapshot;
  const View& view = snapshot.view;
  const Record& record = view.record();
  const std::optional<Step> last =
      input.keeps_places && input.marks_next ? end_of_short_round(snapshot) : std::nullopt;
  branches.grow(view, last.value_or(view.step()));
  branches.count_before(branches.entry_of(view.step(), view.limit()));
  const Concerns concerns(snapshot, branches, input.marks_next);

  TreeSetter setter{.input = input, .branches = branches, .asked_under = concerns.current};
  std::optional<SearchTree> tree;
  if (last && !input.asked) tree = setter.whole(branches.entry_of(*last, record.end_push(*last)));
  // The entries of later steps have had their say in the layout.
  if (tree) tree->items.resize(branches.end() - 1);
  if (!tree) tree = setter.whole(branches.end());
  if (!tree) tree = setter.folded(concerns, entries_kept_unfolded(input, branches));

  tell_states(*tree, snapshot, branches, concerns);
  tree->shows_path = snapshot.shows_path();
  tree->is_users = snapshot.run->is_users();
  tree->has_two_sides = snapshot.traits().has_two_sides();
  tree->bound = record.source().bound(record, view.step());
  tree->formula = formula_of_sums(record, input.names);
  return std::move(*tree);
}

}  // namespace starstep
