#include <set>

#include "base/table.hpp"
#include "cli/command.hpp"
#include "io/maps/formats.hpp"
#include "io/maps/images/picture.hpp"

using namespace starstep;

namespace {

std::string rendered(const std::string& map, const char* name, std::vector<std::string> flags = {}) {
  const Scratch scratch;
  flags.insert(flags.begin(), {"render", "-", "-o", scratch.path(name)});
  const Invocation run(flags, map);
  REQUIRE_MESSAGE(run.status == 0, run.err);
  return read_file(scratch.path(name));
}

std::size_t occurrences(std::string_view text, std::string_view part) {
  std::size_t count = 0;
  for (std::size_t at = text.find(part); at != text.npos; at = text.find(part, at + 1)) ++count;
  return count;
}

/// An open room with the start and the goal in opposite corners.
std::string room(int side) {
  std::string text;
  for (int y = 0; y < side; ++y) text += std::string(side, '.') + "\n";
  text.front() = 'S';
  text[text.size() - 2] = 'G';
  return text;
}

/// Each frame begins with a control block, whose third and fourth bytes are its delay.
std::vector<int> delays_of(std::string_view gif) {
  std::vector<int> delays;
  for (std::size_t at = gif.find("\x21\xF9\x04"); at != gif.npos; at = gif.find("\x21\xF9\x04", at + 1)) {
    if (gif[at + 8] == ',') delays.push_back(static_cast<unsigned char>(gif[at + 4]) + 256 * gif[at + 5]);
  }
  return delays;
}

}  // namespace

TEST_CASE("the table of steps") {
  // By hand: with Manhattan distance, 1,0 and 0,1 tie at 30, and the older is taken.
  const std::vector<std::string> flags{"--diagonals", "never", "--ties", "oldest"};
  CHECK(rendered("S.#\n..G\n", "a.csv", flags) ==
        "step,cell,g,h,f,open list after it (f)\n"
        "1,\"0,0\",0,30,30,\"1,0 (30); 0,1 (30)\"\n"
        "2,\"1,0\",10,20,30,\"0,1 (30); 1,1 (30)\"\n"
        "3,\"0,1\",10,20,30,\"1,1 (30)\"\n"
        "4,\"1,1\",20,10,30,\"2,1 (30)\"\n"
        "5,\"2,1\",30,0,30,\n");
  CHECK(rendered("S.G\n", "a.MD", {"--step", "1"}) ==
        "| step | cell | g | h | f | open list after it (f) |\n|---|---|---|---|---|---|\n| 1 | 0,0 | 0 | 20 "
        "| 20 | 1,0 (20) |\n");
}

TEST_CASE("the table of steps for LaTeX") {
  CHECK(rendered("S.G\n", "a.tex", {"--step", "1"}) == R"(% Needs \usepackage{longtable}.
\begin{longtable}{rrrrrp{0.50\linewidth}}
\hline
step & cell & g & h & f & open list after it (f) \\
\hline
\endhead
1 & 0,0 & 0 & 20 & 20 & 1,0 (20) \\
\hline
\end{longtable}
)");
  CHECK_HAS(as_latex({{R"(50% \x_{1}~)"}}, 1), R"(50\% \textbackslash{}x\_\{1\}\textasciitilde{})");
}

TEST_CASE("breakpoints stay out of a figure") {
  Document document = map_of("S.G");
  const std::string plain = rendered(write_starstep(document), "a.png", {"--size", "300"});
  document.setup.breakpoints.push_back({Trigger::Expanded, Cell{1, 0}});
  CHECK(rendered(write_starstep(document), "a.png", {"--size", "300"}) == plain);
}

TEST_CASE("a title takes the system's fonts where Roboto has no glyph") {
  const auto titled = [](const char* title) {
    return rendered("S.G\n", "a.png", {"--title", title, "--size", "300"});
  };
  CHECK(titled("ả") != titled("ș"));
  CHECK((titled("地") != titled("图")) == (font_with(U'地', true) != nullptr));
}

TEST_CASE("a picture has its size, its theme and its step") {
  const auto brightness = [](std::vector<std::string> flags) {
    flags.insert(flags.end(), {"--size", "400x300", "--labels", "none"});
    double sum = 0;
    Picture picture("", 1, [&](Pixel pixel, Cell /*at*/) { return (sum += pixel.gray()) < 0; }, unwatched());
    CHECK(decode_picture(rendered("S...#\n....G\n", "a.png", flags), picture));
    CHECK(picture.size() == Cell{400, 300});
    return sum / 400 / 300;
  };
  const double dark = brightness({"--theme", "dark", "--step", "0"});
  CHECK(dark < 70);
  CHECK(brightness({"--theme", "dark"}) > dark + 20);
  CHECK(brightness({}) > 170);
}

TEST_CASE("a character that Unicode reserves is drawn as any unknown one") {
  for (const char* const name : {"a.png", "a.gif"})
    CHECK(rendered("S.G\n", name, {"--title", "a\uFFFFb", "--size", "200"}) ==
          rendered("S.G\n", name, {"--title", "a\uFFFDb", "--size", "200"}));
}

TEST_CASE("a large map is one image inside a vector file, and a title is no markup") {
  const std::string small = rendered(room(5), "a.svg", {"--title", "<script>&\"%s\n"});
  CHECK(occurrences(small, "<image") == 0);
  CHECK(occurrences(small, "<script") == 0);
  const std::string large = rendered(room(600), "a.svg");
  CHECK(occurrences(large, "<image") == 1);
  CHECK(large.size() < 200'000);
  const std::string pdf = rendered(room(600), "a.pdf", {"--heuristic", "octile", "--heuristic", "manhattan"});
  CHECK(pdf.starts_with("%PDF"));
  CHECK(pdf.size() < 200'000);
}

TEST_CASE("that image does not grow with the file's nominal size") {
  const std::string svg = rendered(room(300), "a.svg", {"--size", "8000"});
  const std::size_t width = svg.find("width=\"", svg.find("<image"));
  REQUIRE(width != svg.npos);
  CHECK(std::stoi(svg.substr(width + 7)) == doctest::Approx(2048).epsilon(0.05));
}

TEST_CASE("a title of characters that take no room is cut like any other") {
  Document document = map_of("S.G");
  const auto with_title = [&](int marks) {
    document.setup.title = "a";
    for (int i = 0; i < marks; ++i) document.setup.title += "\u0301";
    return occurrences(rendered(write_starstep(document), "a.svg"), "<use");
  };
  CHECK(with_title(20'000) == with_title(1000));
  CHECK(with_title(1000) > with_title(10));
}

TEST_CASE("an animation has a frame a step, or skips steps to stay short") {
  CHECK(delays_of(rendered("S.G\n", "a.gif", {"--size", "200"})) == std::vector{50, 50, 50, 250});
  const std::vector<int> flood =
      delays_of(rendered(room(40), "a.gif", {"--size", "200", "--heuristic", "zero"}));
  CHECK(flood.size() == 121);
  CHECK(flood.front() == 10);
}

TEST_CASE("what cannot be rendered is refused, and no file is made") {
  const Scratch scratch;
  const auto refusal = [&](const char* name, const char* flag, const char* value,
                           const std::string& map = "S.G\n") {
    const Invocation run({"render", "-", "-o", scratch.path(name), flag, value}, map);
    CHECK(run.status == 2);
    return run.err;
  };
  CHECK_HAS(refusal("a.jpg", "--step", "1"), "use .png, .svg, .pdf, .gif, .csv, .md or .tex");
  CHECK_HAS(refusal("a.png", "--step", "4"), "the search ends at step 3");
  CHECK_HAS(refusal("a.png", "--size", "100000"), "from 200 to 8000");
  CHECK_HAS(refusal("a.gif", "--size", "4000"), "at most 2000 pixels");
  CHECK_HAS(refusal("a.csv", "--heuristic", "zero", room(200)), "the table would list over 2,000,000 cells");
  CHECK(fs::is_empty(scratch.folder()));
}

TEST_CASE("a graph's table of steps, also with routes") {
  const std::string graph = "S -> A 1\nS -> B 4\nA -> B 2\nB -> G 1\nh(S) = 3\nh(A) = 2\nh(B) = 1\n";
  CHECK(rendered(graph, "a.csv") ==
        "step,node,g,h,f,open list after it (f)\n1,S,0,3,3,\"A (3); B (5)\"\n2,A,1,2,3,B (4)\n3,B,3,1,4,G "
        "(4)\n4,G,4,0,4,\n");
  CHECK_HAS(rendered(graph, "a.md", {"--routes"}), "| 3 | B | 3 | 1 | 4 | S-A-B-G (4) |");
  CHECK(rendered(graph, "a.csv", {"--color-by", "flow"}) ==
        "node,cost,next node\nS,4,A\nA,3,B\nB,1,G\nG,0,G\n");
}

TEST_CASE("a node's name stays text in each format") {
  const std::string graph = "start: S\ngoal: G\nS -> =a|<b>_$&%\\ 1\n=a|<b>_$&%\\ -> G 1\n";
  CHECK_HAS(rendered(graph, "a.csv"), R"(2,'=a|<b>_$&%\,1,)");
  CHECK_HAS(rendered(graph, "a.md"), R"(| =a\|\<b\>\_\$\&%\\ |)");
  CHECK_HAS(rendered(graph, "a.tex"),
            R"(2 & =a\textbar{}\textless{}b\textgreater{}\_\$\&\%\textbackslash{} & 1)");
  CHECK(occurrences(rendered(graph, "a.svg"), "<b>") == 0);
  CHECK(occurrences(rendered(graph, "a.svg", {"--tree"}), "<b>") == 0);
}

TEST_CASE("each coloring and theme gives another picture of a graph") {
  const std::string graph = "S -- A 1\nS -- B 4\nA -- G 5\nB -- G 1\nh(S) = 3\nh(A) = 9\nh(B) = 1\n";
  std::set<std::string> pictures;
  const std::vector<std::string> both{"--size", "500", "--heuristic", "table", "--heuristic", "zero"};
  const auto add = [&](std::vector<std::string> flags) {
    flags.insert(flags.end(), both.begin(), both.end());
    CHECK(pictures.insert(rendered(graph, "a.png", flags)).second);
  };
  for (const Choice& coloring : kColorings) add({"--color-by", std::string(coloring.name)});
  for (const char* const theme : {"dark", "print"}) add({"--theme", theme});
  add({"--tree"});
  add({"--tree", "--step", "1"});
}

TEST_CASE("the search tree as an animation, and what it cannot be") {
  CHECK(delays_of(rendered("S.G\n", "a.gif", {"--tree", "--size", "300"})) == std::vector{50, 50, 50, 250});
  const Scratch scratch;
  const auto refusal = [&](const char* name, std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"render", "-", "-o", scratch.path(name)});
    return Invocation(flags, "S.G\n").err;
  };
  CHECK_HAS(refusal("a.csv", {"--tree"}), "the search tree is a .png, an .svg, a .pdf or a .gif");
  CHECK_HAS(refusal("a.png", {"--tree", "--color-by", "f"}), "always colored by state");
  CHECK_HAS(refusal("a.pdf", {"--tree", "--worksheet"}), "its key has the search tree");
  CHECK_HAS(refusal("a.png", {"--routes"}), "only a table of steps or a worksheet");
  CHECK(fs::is_empty(scratch.folder()));
}

TEST_CASE("a tree search that never ends is rendered up to a step") {
  const std::string graph = "S -> G 5\nS -> A 1\nA -> S 1\n";
  CHECK(rendered(graph, "a.csv", {"--algorithm", "dfs", "--repeats", "keep", "--step", "2", "--routes"})
            .ends_with("\"S-A-S (-2); S-G (-1)\"\n"));
}

TEST_CASE("a figure that has no room for all of a graph's numbers says so, and a wider one makes room") {
  const Scratch scratch;
  std::string graph = "start: N0\ngoal: N7\n";
  for (int from = 0; from < 8; ++from) {
    for (int to = from + 1; to < 8; ++to)
      graph += fmt::format("N{} -- N{} {}.125\n", from, to, 1000 + 10 * from + to);
  }
  const auto notes_at = [&](const char* size) {
    const Invocation run({"render", "-", "--size", size, "-o", scratch.path("a.svg")}, graph);
    REQUIRE(run.status == 0);
    return run.err;
  };
  CHECK_HAS(notes_at("300"), "no room for all the costs and numbers");
  CHECK(notes_at("4000").empty());
}
