#include <map>

#include "base/text.hpp"
#include "check/checking.hpp"
#include "check/program.hpp"
#include "scene/tree/tidy.hpp"
#include "scene/tree/tree_scene.hpp"
#include "support/graphs.hpp"

using namespace starstep;

namespace {

using TreeState = TreeItem::State;

constexpr Point kWideRoom{100'000, 100'000};

/// The towns of Russell and Norvig's map that a search from Arad meets.
Problem west_of_romania(std::string_view flags) {
  const auto graph = brief_graph(
      "Arad-Sibiu 140, Arad-Timisoara 118, Arad-Zerind 75, Bucharest-Fagaras 211, Bucharest-Pitesti 101, "
      "Craiova-Pitesti 138, Craiova-Rimnicu 146, Fagaras-Sibiu 99, Oradea-Sibiu 151, Pitesti-Rimnicu 97, "
      "Rimnicu-Sibiu 80",
      "Arad 366, Bucharest 0, Craiova 160, Fagaras 176, Oradea 380, Pitesti 100, Rimnicu 193, Sibiu 253, "
      "Timisoara 329, Zerind 374");
  return brief_problem(graph, "Arad Bucharest", flags);
}

struct GrownTree {
  explicit GrownTree(Problem problem) : run(std::move(problem)) { run.finish(); }

  SearchTree at(Position position, Point room = kWideRoom, bool marks_next = true) {
    const Snapshot snapshot(run, position);
    return search_tree({.snapshot = snapshot,
                        .names = run.record().space(),
                        .viewport = room,
                        .marks_next = marks_next,
                        .unfolded = unfolded},
                       branches);
  }

  Run run;
  Branches branches;
  std::vector<PushId> unfolded;
};

/// A line for each item, in the order of the pushes if nothing is folded.
std::string tree_as_text(const SearchTree& tree) {
  std::string text;
  for (const TreeItem& item : tree.items) {
    if (item.parent) text += fmt::format("{} -{}- ", tree.items[*item.parent].name, item.cost);
    text += fmt::format("{} {}", item.name, item.sum);
    if (item.expanded_at != kNever) text += fmt::format(" #{}", item.expanded_at);
    for (const auto& [has, word] : {std::pair(item.state == TreeState::Replaced, " replaced"),
                                    {item.state == TreeState::CutOff, " cut"},
                                    {item.is_on_route, " *"},
                                    {item.is_current, " current"},
                                    {item.is_next, " next"},
                                    {item.is_tried, " tried"}})
      text += has ? word : "";
    text += '\n';
  }
  return text;
}

std::vector<PushId> pushes_in_round(const View& view) {
  std::vector<PushId> pushes;
  for (Step step = 0; step <= view.step(); ++step) {
    for (const PushId id : view.record().pushes_of(step)) {
      if (id >= view.round().first_push && id < view.limit()) pushes.push_back(id);
    }
  }
  return pushes;
}

/// Holds a tree against the record by following each push's parents to the nearest entry that is shown.
void check_against_record(const SearchTree& tree, const Branches& branches, const View& view) {
  const Record& record = view.record();
  std::map<PushId, std::size_t> shown;
  std::map<std::optional<std::size_t>, int> hidden;
  const auto entry_above = [&](const TreeItem& item) {
    return item.parent && tree.items[*item.parent].is_mark() ? tree.items[*item.parent].parent : item.parent;
  };
  for (std::size_t i = 0; i < tree.items.size(); ++i) {
    const TreeItem& item = tree.items[i];
    if (item.is_mark()) {
      hidden[item.parent] += std::stoi(replace_all(item.name, ",", ""));
    } else {
      REQUIRE(shown.emplace(branches.push_of(tree.twigs[item.twig].entry), i).second);
    }
    REQUIRE(std::ranges::count_if(tree.items,
                                  [&](const TreeItem& other) { return other.box.overlaps(item.box); }) == 1);
    REQUIRE(tree.bounds.with(item.box) == tree.bounds);
  }
  std::map<PushId, std::optional<std::size_t>> nearest{{kNoPush, std::nullopt}};
  for (const PushId id : pushes_in_round(view)) {
    const std::optional<std::size_t> above = nearest.at(record.parent_push(id));
    const auto own = shown.extract(id);
    nearest[id] = own ? own.mapped() : above;
    if (!own) {
      --hidden[above];
      continue;
    }
    const TreeItem& item = tree.items[own.mapped()];
    REQUIRE(item.node == record.node(id));
    REQUIRE(entry_above(item) == above);
    const bool is_latest =
        record.is_tree() || record.push_before(view.limit(), record.index(id), record.role(id)) == id;
    REQUIRE(item.state == (record.expanded_at(id) <= view.step() ? TreeState::Closed
                           : !is_latest                          ? TreeState::Replaced
                           : record.role(id) == Role::CutOff     ? TreeState::CutOff
                                                                 : TreeState::Open));
  }
  CHECK(shown.empty());
  for (const auto& [under, count] : hidden) REQUIRE(count == 0);
}

Problem flood_of_room(int side) {
  Document document{.grid = Grid(side, side)};
  document.setup.start = Cell{0, 0};
  document.setup.goal = Cell{side - 1, side - 2};
  set_flags(document.setup.settings(), "algorithm=dijkstra");
  return problem_of(document);
}

}  // namespace

TEST_CASE("the search tree of Romania is the textbook's") {
  GrownTree grown(west_of_romania(""));
  CHECK(tree_as_text(grown.at({kNever})) ==
        "Arad 366 = 0 + 366 #1 *\n"
        "Arad -140- Sibiu 393 = 140 + 253 #2 *\n"
        "Arad -118- Timisoara 447 = 118 + 329\n"
        "Arad -75- Zerind 449 = 75 + 374\n"
        "Sibiu -99- Fagaras 415 = 239 + 176 #4\n"
        "Sibiu -151- Oradea 671 = 291 + 380\n"
        "Sibiu -80- Rimnicu 413 = 220 + 193 #3 *\n"
        "Rimnicu -146- Craiova 526 = 366 + 160\n"
        "Rimnicu -97- Pitesti 417 = 317 + 100 #5 *\n"
        "Fagaras -211- Bucharest 450 = 450 + 0 replaced\n"
        "Pitesti -101- Bucharest 418 = 418 + 0 #6 *\n");
  CHECK(tree_as_text(grown.at({0})) == "Arad 366 = 0 + 366 next\n");
  CHECK(tree_as_text(grown.at({1, 2})) ==
        "Arad 366 = 0 + 366 #1 * current\n"
        "Arad -140- Sibiu 393 = 140 + 253\n"
        "Arad -118- Timisoara 447 = 118 + 329 tried\n");
  // An entry is struck out only in the turn of the edge that replaces it.
  CHECK_HAS(tree_as_text(grown.at({5, 0})), "450 + 0\n");
  CHECK_HAS(tree_as_text(grown.at({5, 1})), "450 + 0 replaced\n");
  // The second edge of Pitesti makes no entry, so the mark is on the one that Craiova has.
  CHECK_HAS(tree_as_text(grown.at({5, 2})), "Craiova 526 = 366 + 160 tried\n");
}

TEST_CASE(
    "under tree search a town has an entry for each route, and only the one that is taken ends the path") {
  const std::string text = tree_as_text(GrownTree(west_of_romania("repeats=keep")).at({kNever}));
  // These are leaves of the book's figure of A*.
  for (const char* const leaf :
       {"Sibiu -140- Arad 646 = 280 + 366\n", "Fagaras -99- Sibiu 591 = 338 + 253\n",
        "Rimnicu -80- Sibiu 553 = 300 + 253\n", "Pitesti -138- Craiova 615 = 455 + 160\n",
        "Pitesti -97- Rimnicu 607 = 414 + 193\n", "Bucharest 450 = 450 + 0\n",
        "Bucharest 418 = 418 + 0 #6 *\n"})
    CHECK_HAS(text, leaf);
  CHECK_HAS(tree_as_text(GrownTree(west_of_romania("repeats=keep stop-at=push")).at({kNever})),
            "Bucharest 450 = 450 + 0 *\n");
}

TEST_CASE("an entry has f as its search works it out") {
  for (const auto& [flags, sum, formula] :
       {std::tuple("weight=1.5", "519.5 = 140 + 1.5 × 253", "f = g + 1.5 × h"),
        {"algorithm=dijkstra", "g = 140", "f = g"},
        {"algorithm=greedy", "h = 253", "f = h"},
        {"algorithm=bfs", "1 edge", "edges from the start"},
        {"algorithm=dfs", "1 edge", "edges from the start"}}) {
    const SearchTree tree = GrownTree(west_of_romania(flags)).at({1});
    CHECK(tree.items.at(1).sum == sum);
    CHECK(tree.items.at(1).cost == "140");
    CHECK(tree.formula == formula);
  }
}

TEST_CASE("bidirectional search has two roots, and IDA* shows one round") {
  CHECK(tree_as_text(GrownTree(problem_of(map_of("S..G", "algorithm=bidirectional"))).at({0})) ==
        "0,0 30 = 0 + 30 next\n3,0 30 = 0 + 30\n");
  const SearchTree met = GrownTree(problem_of(map_of("S..G", "algorithm=bidirectional"))).at({kNever});
  CHECK(std::ranges::count(met.items, 'M', &TreeItem::badge) == 2);
  CHECK(std::ranges::count_if(met.items, &TreeItem::is_on_route) == 5);

  // The first round is Arad alone, and the second has the bound 393.
  GrownTree deepening(west_of_romania("algorithm=ida"));
  const SearchTree second = deepening.at({2});
  CHECK(second.bound == 393);
  CHECK(tree_as_text(second) ==
        "Arad 366 = 0 + 366 #2 * current\n"
        "Arad -140- Sibiu 393 = 140 + 253 next\n"
        "Arad -118- Timisoara 447 = 118 + 329 cut\n"
        "Arad -75- Zerind 449 = 75 + 374 cut\n");
}

TEST_CASE("the entries of a small run keep their places, unless the room would give its later steps away") {
  GrownTree grown(west_of_romania(""));
  const SearchTree last = grown.at({kNever});
  for (Step step = 0; step < 6; ++step) {
    const SearchTree tree = grown.at({step});
    CHECK(tree.bounds == last.bounds);
    for (std::size_t i = 0; i < tree.items.size(); ++i) CHECK(tree.items[i].box == last.items[i].box);

    GrownTree unfinished(west_of_romania(""));
    unfinished.run.restart(west_of_romania(""));
    unfinished.run.advance(step);
    const SearchTree practiced = grown.at({step}, kWideRoom, false);
    CHECK(practiced.bounds == unfinished.at({step}).bounds);
    CHECK(std::ranges::none_of(practiced.items, &TreeItem::is_next));
  }
}

TEST_CASE("any search at any moment: each push is shown or counted once, under its ancestors") {
  Random random(31);
  int folded = 0;
  for (int round = 0; round < rounds(240); ++round) {
    const Document document = round % 3 == 0 ? random_search(random)
                              : round % 3 == 1
                                  ? random_reopening(random)
                                  : random_map_for(random, random.pick(kOtherSearches), false, 8);
    GrownTree grown(problem_of(document));
    // The same branches serve each look, backwards and forwards.
    for (int look = 0; look < 4; ++look) {
      Position position{static_cast<Step>(random.below(static_cast<int>(grown.run.record().steps()) + 1))};
      if (look == 1 && position.step > 0) position.tried = random.below(9);
      if (look == 2) position.step = kNever;
      const Point room = random.pick(std::array{Point{1, 1}, Point{400, 300}, Point{900, 600}, kWideRoom});
      CAPTURE(round);
      CAPTURE(look);
      const SearchTree tree = grown.at(position, room);
      const Snapshot snapshot(grown.run, position);
      check_against_record(tree, grown.branches, snapshot.view);
      CHECK(std::ranges::count_if(tree.items, &TreeItem::is_current) ==
            (snapshot.view.current() && !snapshot.at_end ? 1 : 0));
      CHECK(std::ranges::count_if(tree.items, &TreeItem::is_next) == (snapshot.next() ? 1 : 0));
      for (const TreeItem& item : tree.items) {
        if (item.is_on_route && !item.is_mark() && snapshot.shows_path())
          CHECK(std::ranges::count(grown.run.path(), item.node) > 0);
      }
      folded += tree.is_folded() ? 1 : 0;
    }
  }
  CHECK(folded > 20);
}

TEST_CASE("the same holds on graphs, with or without tree search") {
  Random random(32);
  for (int round = 0; round < rounds(200); ++round) {
    const char* const flags =
        random.pick(std::array{"on-better=reopen", "repeats=keep", "repeats=no-cycles stop-at=push",
                               "algorithm=dfs", "algorithm=ida", "algorithm=bidirectional heuristic=zero"});
    Run run(brief_problem(seeded_graph(random, random.between(3, 12), 9), "0 1 2", flags));
    run.advance(60);
    Branches branches;
    const Snapshot snapshot(run, {static_cast<Step>(random.below(70))});
    CAPTURE(round);
    check_against_record(
        search_tree({.snapshot = snapshot, .names = run.record().space(), .viewport{500, 400}}, branches),
        branches, snapshot.view);
  }
}

TEST_CASE("the same holds for the log of a program, right or wrong") {
  Random random(33);
  for (int round = 0; round < rounds(200); ++round) {
    const Document document = random_map(random, 8);
    Program program = random_correct(random);
    program.bug = static_cast<Bug>(random.below(static_cast<int>(Bug::StopsAtPush) + 1));
    const Printout printed = run_program(document, program);
    const Report report = checked(
        document, round % 4 == 0 && !printed.path.empty() ? printed_cells(printed.path) : printed.log);
    Branches branches;
    CAPTURE(round);
    for (const Step step : {Step{0}, static_cast<Step>(random.below(30)), kNever}) {
      const Snapshot snapshot(*report.run, {step});
      check_against_record(
          search_tree({.snapshot = snapshot, .names = Numbering(), .viewport{500, 400}}, branches), branches,
          snapshot.view);
    }
  }
}

TEST_CASE("a log's f is not written as a sum that it is not") {
  const Report report = checked(
      map_of("S.G"),
      "push 0,0 g=0 h=20 f=20\npop 0,0 g=0 h=20 f=20\npush 1,0 g=10 h=10 f=20\npop 1,0 g=10 h=10 f=20\n"
      "push 2,0 g=20 h=0 f=27\npop 2,0 g=20 h=0 f=27\n");
  Branches branches;
  const Snapshot snapshot(*report.run, {kNever});
  CHECK(tree_as_text(
            search_tree({.snapshot = snapshot, .names = Numbering(), .viewport = kWideRoom}, branches)) ==
        "0,0 20 = 0 + 20 #1 *\n0,0 -10- 1,0 20 = 10 + 10 #2 *\n1,0 -10- 2,0 f 27, g 20, h 0 #3 *\n");
}

TEST_CASE("a flood folds into text that can be read, with what matters at the step") {
  GrownTree grown(flood_of_room(80));
  for (const Step step : {Step{3000}, Step{3001}, Step{500}, kNever}) {
    const SearchTree tree = grown.at({step}, {900, 600});
    const Snapshot snapshot(grown.run, {step});
    check_against_record(tree, grown.branches, snapshot.view);
    Camera camera{{900, 600}};
    fit_tree(camera, tree);
    CHECK(camera.scale >= 11.99);
    CHECK(std::ranges::count(tree.items, TreeState::Chain, &TreeItem::state) > 0);
    CHECK(std::ranges::count(tree.items, *snapshot.view.current(), &TreeItem::node) > 0);
  }
  // Whoever practices must not find the next entry alone.
  CHECK(std::ranges::count(grown.at({3000}, {300, 200}, false).items, TreeState::Open, &TreeItem::state) >=
        6);
}

TEST_CASE("each unfolding shows more, until nothing is folded") {
  GrownTree grown(flood_of_room(14));
  const View view(grown.run.record(), grown.run.record().steps());
  std::size_t entries = 0;
  for (SearchTree tree = grown.at({kNever}, {400, 300}); tree.is_folded();) {
    const std::size_t mark = std::ranges::find_if(tree.items, &TreeItem::is_mark)->twig;
    for (const EntryIndex entry : entries_to_unfold(grown.branches, tree.twigs, mark))
      grown.unfolded.push_back(grown.branches.push_of(entry));
    tree = grown.at({kNever}, {400, 300});
    check_against_record(tree, grown.branches, view);
    const std::size_t now = tree.items.size() - std::ranges::count_if(tree.items, &TreeItem::is_mark);
    REQUIRE(now > std::exchange(entries, now));
  }
  CHECK(entries == grown.run.record().pushes());
}

TEST_CASE("a deadline stops the branches, and the next call goes on") {
  GrownTree grown(flood_of_room(80));
  const View view(grown.run.record(), grown.run.record().steps());
  CHECK_FALSE(grown.branches.grow(view, view.step(), Clock::time_point::min()));
  CHECK(grown.branches.grow(view, view.step(), Clock::time_point::min()));
  check_against_record(grown.at({kNever}, {900, 600}), grown.branches, view);
}

TEST_CASE("a tidy tree centers parents, and packs subtrees by their outlines") {
  // By hand: the leaves under box 1 take 2 + 1 + 2, and the leaf beside box 1 stands above the right one.
  const std::vector<TidyBox> boxes{{0, 2}, {0, 2}, {0, 2}, {1, 2}, {1, 2}, {0, 1, true}};
  CHECK(tidy_centers(boxes, 1) == std::vector<float>{0, -1.5F, 1.5F, -3, 0, 4});
}

TEST_CASE("the picture of a tree has its words, and tells states apart without color") {
  const SearchTree tree = GrownTree(west_of_romania("")).at({5});
  Camera camera{{1200, 700}};
  fit_tree(camera, tree);
  const Scene scene = compose_tree(tree, {.theme = Theme::Print}, camera);
  std::vector<std::string> texts;
  int strikes = 0;
  const Box replaced =
      box_on_screen(camera, std::ranges::find(tree.items, TreeState::Replaced, &TreeItem::state)->box);
  for (const Shape& shape : scene.shapes) {
    if (const Label* const label = std::get_if<Label>(&shape)) texts.push_back(label->text);
    const Polyline* const line = std::get_if<Polyline>(&shape);
    if (line != nullptr && box_between(line->points.front(), line->points.back()) == replaced) ++strikes;
  }
  for (const char* const text : {"Pitesti", "417 = 317 + 100", "97", "5", "S"})
    CHECK(std::ranges::count(texts, text) == 1);
  CHECK(std::ranges::count(texts, "6") == 0);
  CHECK(strikes == 1);
  CHECK(scene.legend.caption == "f = g + h · circled: order of expansion · struck out: replaced");
  CHECK(tree.items[*item_at(tree, camera, replaced.center())].name == "Bucharest");
  CHECK_FALSE(item_at(tree, camera, {1, 1}));
}
