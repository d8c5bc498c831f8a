#include "figure/worksheet.hpp"

#include "analysis/stated_rules.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "io/maps/examples.hpp"
#include "record/formula.hpp"
#include "support/graphs.hpp"

using namespace starstep;

namespace {

/// Its labels in the order in which they are set, with a space after each.
std::string words_on(const Document& document, Figure::Sheet sheet, Lettering lettering = Lettering::Numbers,
                     Step step = kNever) {
  const auto run = std::make_shared<Run>(problem_of(document));
  run->finish();
  const Worksheet pages({.document = document,
                         .panes{{"", run, nullptr}},
                         .position{step},
                         .look{.lettering = lettering},
                         .sheet = sheet});
  std::string words;
  for (const Worksheet::Page& page : pages.pages()) {
    for (const Worksheet::Part& part : page) {
      CHECK(Box{{}, pages.page_size()}.inset(15).contains(part.box.max));
      for (const Shape& shape : part.shapes) {
        const Label* const label = std::get_if<Label>(&shape);
        if (label != nullptr && !label->text.empty()) words += fmt::format("{} ", trimmed(label->text));
      }
    }
  }
  return words;
}

/// From S to G. `edges` and `h` are as brief_graph() takes them.
Document graph_exercise(const std::string& edges, const std::string& h, std::string_view flags = "") {
  const auto graph = brief_graph(edges, h);
  Document document = graph_document(graph->parts(), {graph->named("S"), {graph->named("G")}});
  set_flags(document.setup.settings(), flags);
  return document;
}

}  // namespace

TEST_CASE("a handout states the rules and gives h, and only its key has the answers") {
  const Document document = map_of("S.#/..G", "diagonals=never ties=oldest costs=7,9 neighbors=W,S,E,N");
  const std::string handout = words_on(document, Figure::Sheet::Handout);
  for (const char* const rule :
       {"The start S is 0,0, and the goal G is 2,1.", "no diagonal moves", "A move costs 7.",
        "h = 7 × (dx + dy)", "lowest f = g + h", "take the oldest", "W, S, E, N,"})
    CHECK_HAS(handout, rule);
  // Row by row, without the wall.
  CHECK_HAS(handout, "21 14 14 7 0 S G ");
  CHECK_HAS(handout, "step cell g h f parent open list after it (f) 1 2 3 4 5 6 7 8 9 10 Sheet");
  CHECK_HAS(words_on(document, Figure::Sheet::Handout, Lettering::None), "open list. S G ");
  CHECK_HAS(words_on(document, Figure::Sheet::Handout, Lettering::None, 2), "(f) 1 2 Sheet");

  // By hand: S comes before E, so 0,1 is the older of the two.
  const std::string key = words_on(document, Figure::Sheet::Key);
  CHECK_HAS(key, "Path 0,0 · 0,1 · 1,1 · 2,1 Its cost 21 ");
  CHECK_HAS(
      key,
      "1 0,0 0 21 21 – 0,1 (21); 1,0 (21) 2 0,1 7 14 21 0,0 1,0 (21); 1,1 (21) 3 1,0 7 14 21 0,0 1,1 (21) ");
  const auto code = [](const std::string& words) { return words.substr(words.rfind(" · page") - 6, 6); };
  CHECK(code(key) == code(handout));
  CHECK(code(key) !=
        code(words_on(map_of("S../..G", "diagonals=never ties=oldest costs=7,9 neighbors=W,S,E,N"),
                      Figure::Sheet::Key)));
}

TEST_CASE("the rules state all that decides a step") {
  const auto handout = [](std::string_view flags) {
    return words_on(map_of("S../..G", flags), Figure::Sheet::Handout);
  };
  CHECK_HAS(handout("algorithm=dijkstra ties=lower-h"), "h = 14 × min(dx, dy)");
  CHECK(handout("algorithm=dijkstra").find("h = ") == std::string::npos);
  CHECK_HAS(handout("ties=straight-line"), "the line through S and G");
  CHECK_HAS(handout("costs=1,sqrt2"), "Compare the exact values");
  CHECK_HAS(handout("algorithm=theta"), "to a multiple of 1/1,000,000,000.");
  CHECK_HAS(handout("costs=1,sqrt2 heuristic=euclidean"), "to a multiple of 1/15,994,428.");
  const auto with_radius = [](std::string_view flags) {
    return words_on(map_of("S.G../...../....#", flags), Figure::Sheet::Handout);
  };
  CHECK_HAS(with_radius("grid=hex-odd-r radius=1"), "at most 1, where a and b count the columns and rows");
  CHECK_HAS(with_radius("wrap=x radius=1"), "to some wall, not across joined edges.");
  CHECK_HAS(handout("algorithm=ida"), "A cell that is pushed is no longer cut off.");
  CHECK_HAS(handout("algorithm=jps"), "a corner that it may not cut");
  CHECK_HAS(handout("algorithm=bidirectional"), "× next.weight");
}

TEST_CASE("a key has no h where the rules define none") {
  // The start's neighbor has an f and a g of 7, and an h of 14.
  const auto key = [](std::string_view flags) {
    return words_on(map_of("S..G", flags), Figure::Sheet::Key, Lettering::Numbers, 1);
  };
  CHECK_HAS(key("algorithm=dijkstra costs=7,9 ties=lower-h"), " 7 7 14 ");
  CHECK(key("algorithm=dijkstra costs=7,9").find(" 14 ") == std::string::npos);
  CHECK(key("algorithm=dijkstra").find("h right") == std::string::npos);
}

TEST_CASE("the formula that is stated for h gives the search's h") {
  Random random(20);
  for (int round = 0; round < 300; ++round) {
    Document document = random_map(random);
    set_flags(document.setup.settings(),
              fmt::format("heuristic={}", random.pick(std::array{"auto", "auto", "manhattan", "octile",
                                                                 "euclidean", "chebyshev"})));
    const Problem problem = problem_of(document);
    std::string text =
        plain_text(formula_of_h(problem.settings(), problem.grid_space().lightest())).substr(4);
    CAPTURE(text);
    for (const auto& [from, to] :
         {std::pair("|dx − dy|", "abs(dx-dy)"), {"√2", "sqrt(2)"}, {"√", "sqrt"}, {"²", "^2"}, {"×", "*"}})
      text = replace_all(text, from, to);
    const Cell apart = problem.endpoints().start - problem.endpoints().goal;
    const double stated = Formula(text, std::to_array<std::string_view>({"dx", "dy"}))
                              .evaluate({1.0 * std::abs(apart.x), 1.0 * std::abs(apart.y)});
    CHECK(stated == doctest::Approx(problem.grid_space().value(problem.h(problem.start()))).epsilon(1e-4));
  }
}

TEST_CASE("every lesson that is small enough makes a worksheet that keeps to its pages") {
  for (const Example& lesson : examples()) {
    if (std::max(lesson.document.grid.width(), lesson.document.grid.height()) > kWidestWorksheet) continue;
    CAPTURE(lesson.name);
    CHECK_HAS(words_on(lesson.document, Figure::Sheet::Handout, Lettering::Numbers, 12), "Neighbors");
    CHECK_HAS(words_on(lesson.document, Figure::Sheet::Key, Lettering::Numbers, 12), "Answer key");
  }
}

TEST_CASE("render writes a worksheet and its key, or neither") {
  const Scratch scratch;
  const auto render = [&](const char* name, std::vector<std::string> flags,
                          const std::string& map = "S.G\n") {
    flags.insert(flags.begin(), {"render", "-", "--worksheet", "-o", scratch.path(name)});
    return Invocation(flags, map);
  };
  CHECK_HAS(render("a.csv", {}).err, "a worksheet is a .pdf, an .svg or a .png");
  CHECK_HAS(render("a.pdf", {}, "S" + std::string(31, '.') + "G\n").err, "at most 32 × 32 cells");
  CHECK_HAS(render("a.pdf", {"--step", "0"}).err, "needs a step");
  CHECK_HAS(render("a.pdf", {"--heuristic", "zero", "--heuristic", "octile"}).err, "of one run");
  CHECK(fs::is_empty(scratch.folder()));
  CHECK(render("a.pdf", {"--json", "--paper", "letter"}).json()["key"] == scratch.path("a-key.pdf"));
  for (const char* const name : {"a.pdf", "a-key.pdf"})
    CHECK(read_file(scratch.path(name)).starts_with("%PDF"));
}

TEST_CASE("each seed gives a student another map") {
  const Scratch scratch;
  std::set<std::string> maps;
  for (int seed = 1; seed <= 60; ++seed) {
    const Invocation run{
        "generate",           "--kind", "scatter", "--size", "8x6", "--seed", std::to_string(seed), "-o",
        scratch.path("a.txt")};
    maps.insert(read_file(scratch.path("a.txt")));
  }
  CHECK(maps.size() == 60);
}

TEST_CASE("a graph's handout gives each cost and h, and only its key has the table, the audit and the tree") {
  // By hand: B is closed at g = 3, and the route through A comes too late.
  const Document document = graph_exercise("S>A 1, S>B 3, A>B 1, B>G 30", "S 2, A 17, B 0, G 0");
  const std::string handout = words_on(document, Figure::Sheet::Handout);
  for (const char* const part :
       {"h=17", " 30 ", "Is h admissible? Is it consistent?", "Search tree", "step node g h f parent"})
    CHECK_HAS(handout, part);
  for (const char* const answer : {"33", "18", "true cost", "cell"})
    CHECK(handout.substr(0, handout.find("Sheet")).find(answer) == std::string::npos);

  const std::string key = words_on(document, Figure::Sheet::Key);
  CHECK_HAS(key, "Path S · B · G Its cost 33 ");
  CHECK_HAS(key, "1 S 0 2 2 – B (3); A (18) 2 B 3 0 3 S A (18); G (33) 3 A 1 17 18 S G (33) 4 G 33 0 33 B ");
  CHECK_HAS(key,
            "Admissible Yes: h is nowhere above the true cost to the goal. The true costs are: S 32, A 31, B "
            "30, G 0.");
  CHECK_HAS(key, "Consistent No. From A to B, h falls from 17 to 0 on an edge of 1.");
  CHECK_HAS(key, "A 18 = 1 + 17 3 ");
  CHECK(key.find("cell") == std::string::npos);

  const auto code = [](const std::string& words) { return words.substr(words.rfind(" · page") - 6, 6); };
  CHECK(code(key) == code(handout));
  CHECK(code(key) != code(words_on(graph_exercise("S>A 1, S>B 3, A>B 1, B>G 30", "S 2, A 16, B 0, G 0"),
                                   Figure::Sheet::Key)));
}

TEST_CASE("a key judges h only where the search has one, and says which nodes count") {
  const auto key = [](const char* edges, const char* h, std::string_view flags = "") {
    return words_on(graph_exercise(edges, h, flags), Figure::Sheet::Key);
  };
  CHECK_HAS(key("S>G 7", "S 9"), "Admissible No. At S, h is 9 and the true cost is 7.");
  CHECK_HAS(key("S>G 7", "S 4", "weight=2"), "Admissible No. At S, 2 × h is 8");
  CHECK_HAS(key("S>G 7, S>D 1", "S 7"), "than the edge costs. Only nodes that can reach a goal count.");
  CHECK(key("S>G 7", "S 9", "algorithm=dijkstra").find("Admissible") == std::string::npos);
}

TEST_CASE("what a graph's picture rounds or leaves out, the handout lists") {
  const std::string plain = words_on(graph_exercise("S>A 1, A-G 2", "S 3"), Figure::Sheet::Handout);
  CHECK(plain.find("All edges") == std::string::npos);
  CHECK(plain.find("Each h") == std::string::npos);
  CHECK_HAS(words_on(graph_exercise("S>A 1, A-G 2", "S 2.123456"), Figure::Sheet::Handout), "2.123456");
  CHECK_HAS(words_on(graph_exercise("S>A 1.000001, A-G 2", "S 3"), Figure::Sheet::Handout), "1.000001");

  std::string complete = "S-G 99";
  for (int from = 0; from < 17; ++from) {
    for (int to = 0; to < from; ++to)
      complete +=
          fmt::format(", {}-N{} {}", from == 16 ? "S" : fmt::format("N{}", from), to, 1000 + 17 * from + to);
  }
  const std::string dense = words_on(graph_exercise(complete, "S 3"), Figure::Sheet::Handout);
  for (int from = 0; from < 17; ++from) {
    for (int to = 0; to < from; ++to) CHECK_HAS(dense, std::to_string(1000 + 17 * from + to));
  }
}

TEST_CASE("a grid's key has the search tree only if all of it can be read") {
  CHECK_HAS(words_on(map_of("S.G"), Figure::Sheet::Key),
            "Search tree 10 10 0,0 20 = 0 + 20 1 S 1,0 20 = 10 + 10 2 ");
  CHECK(words_on(map_of("S.G"), Figure::Sheet::Handout).find("Search tree") == std::string::npos);
  CHECK(words_on(map_of("S" + std::string(30, '.') + "G"), Figure::Sheet::Key).find("Search tree") ==
        std::string::npos);
}

TEST_CASE("a graph that no page holds is refused") {
  const auto refusal = [](const std::string& edges, std::string_view flags = "") {
    return error_of([&] { words_on(graph_exercise(edges, "S 0", flags), Figure::Sheet::Key); });
  };
  std::string star = "S>G 500";
  std::string parallel = star;
  for (int i = 0; i < 59; ++i) star += fmt::format(", S>N{} 1", i);
  for (int i = 0; i < 150; ++i) parallel += ", S>G 1";
  CHECK_HAS(refusal(star), "at most 60 nodes and 150 edges, and this graph has 61 nodes and 60 edges");
  CHECK_HAS(refusal(parallel), "this graph has 2 nodes and 151 edges");
  CHECK_HAS(refusal("S>G 1, S>" + std::string(61, 'x') + " 1"),
            "a name on a worksheet has at most 60 characters");
  CHECK(refusal("S>G 2, S>" + std::string(60, 'W') + " 1") == "no error");
  CHECK_HAS(refusal("S>S 1, S>S 1, S>S 1, S>S 1, S>G 4.5", "repeats=keep"),
            "does not fit on a page; end the worksheet at an earlier step");
}

TEST_CASE("the key to IDA* on a graph has a tree for each round") {
  // By hand: the bounds are 0, 1 and 3.
  const std::string key =
      words_on(graph_exercise("S>A 1, A>G 2", "S 0", "algorithm=ida"), Figure::Sheet::Key);
  CHECK_HAS(key, "Round 1. 1 S 0 = 0 + 0 1 S A 1 = 1 + 0 open closed cut off: f > 0 ");
  CHECK_HAS(key, "Round 2. 1 2 S 0 = 0 + 0 2 S A 1 = 1 + 0 3 G 3 = 3 + 0 G open closed cut off: f > 1 ");
  CHECK_HAS(key, "Round 3. 1 2 S 0 = 0 + 0 4 S A 1 = 1 + 0 5 G 3 = 3 + 0 6 G ");
}
