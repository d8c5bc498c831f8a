// Graphs in documents, links, text and CSV: what comes back, and what is said to be lost.
#include "base/text.hpp"
#include "io/graph_importing.hpp"

namespace starstep {
namespace {

/// A name made of the pieces that mean something to one reader or another.
std::string awkward_name(Random& random) {
  static const std::vector<std::string> kPieces{
      "A",    "b", "7", "1.5", " ", " ", "->", " -- ", "-", ":",  "=",     ",",      ";",    "\"",
      "'",    "(", ")", "[",   "]", "{", "#",  "//",   "h", "h(", "start", "goal: ", "node", "km",
      "cost", "é", "→", "\\",  "%", "&", "~",  "|",    "*", "\t", "\n",    "inf",    "<",    "from"};
  std::string name;
  for (int count = random.between(1, 4); count > 0; --count) name += random.pick(kPieces);
  return name;
}

Document awkward_graph(Random& random) {
  GraphParts parts;
  for (int count = random.between(1, 5); count > 0; --count) parts.names.add(awkward_name(random));
  const auto node = [&] {
    return static_cast<NodeIndex>(random.below(static_cast<int>(parts.names.size())));
  };
  for (int count = random.below(6); count > 0; --count)
    parts.arcs.push_back({node(), node(), {random.below(9'000'000)}, random.percent(30)});
  for (int count = random.below(3); count > 0; --count) parts.set_h(node(), Decimal::whole(random.below(9)));
  const NodeEnds ends{Node{node()}, {Node{node()}}};
  return graph_document(std::move(parts), ends);
}

/// The edges by the names of their nodes, since the text form does not keep the nodes' order.
std::vector<std::string> edges_by_name(const Document& document) {
  const GraphParts& parts = document.graph->parts();
  std::vector<std::string> edges;
  edges.reserve(parts.arcs.size());
  for (const Arc& arc : parts.arcs)
    edges.push_back(fmt::format("{}\1{}\1{}\1{}", parts.names[arc.from], parts.names[arc.to],
                                arc.cost.millionths, arc.both_ways));
  return edges;
}

std::map<std::string, std::string> nodes_by_name(const Document& document) {
  std::map<std::string, std::string> nodes;
  for (NodeIndex index = 0; index < document.graph->size(); ++index) {
    const Node node{index};
    nodes[document.graph->name(node)] =
        fmt::format("{} {} {}", document.graph->parts().h_of(index).value_or(Decimal{-1}).millionths,
                    document.setup.nodes.start == node, std::ranges::count(document.setup.nodes.goals, node));
  }
  return nodes;
}

Document read_back(const std::string& bytes) {
  Notes notes;
  return read_document("file", bytes, notes);
}

TEST_CASE("a document holds all of a graph, with a line for each node and edge") {
  const std::string bytes = read_file(sample_path("version-3-graph.starstep"));
  Notes notes;
  const Document document = read_document("file", bytes, notes);
  const GraphParts& parts = document.graph->parts();
  CHECK(notes.empty());
  CHECK(parts.names[1] == "Old \"Mill\"");
  CHECK(parts.arcs[0] == Arc{1, 2, {3'500'000}, true});
  CHECK(parts.arcs[1] == Arc{2, 0, {7'000'001}});
  CHECK(parts.h ==
        std::vector<std::optional<Decimal>>{Decimal(), Decimal{4'500'000}, std::nullopt, Decimal()});
  CHECK(parts.places[2] == NodePlace{3.25, -1});
  CHECK(parts.bends == decltype(parts.bends){{1, {{5, -2}, {7.5, -1.5}}}});
  CHECK(document.setup.nodes == NodeEnds{Node{1}, {Node{3}, Node{0}}});
  CHECK(document.setup.breakpoints.at(0).node == Node{2});
  CHECK(write_starstep(document) == bytes);
  CHECK(read_back(write_starstep(graph_document({}))) == graph_document({}));

  for (const auto& [old, faulty, said] :
       {std::array<std::string, 3>{R"("to": "7")", R"("to": "8")", "\"8\" is not among the nodes"},
        {R"("name": "Island")", R"("name": "7")", "two nodes are named \"7\""},
        {R"("cost": 12)", R"("cost": -12)", "negative"},
        {R"("cost": 12)", R"("cost": 12, "cost": 1)", "\"cost\" is given twice"},
        {R"("cost": 12)", R"("cost": 12, "toll": 1)", "\"toll\" is unknown"},
        {R"(, "at": [5, 1])", "", "\"at\" is missing"},
        {R"("node": "a -> b")", R"("node": "b")", "breakpoints[0].node: the graph has no node"}})
    check_told(replace_all(bytes, old, faulty), said);
}

TEST_CASE("a format that holds less says what it loses of a graph, or refuses it") {
  const Document document = read_back(read_file(sample_path("version-3-graph.starstep")));
  CHECK(listed(losses(document, format_of("a.txt"))) ==
        "the places of the nodes, the bends of the edges, the title, the notes, the breakpoints and the "
        "comparison");
  CHECK(listed(losses(document, format_of("a.csv")))
            .starts_with("1 node without edges, the table of h, the start, the goals, the places"));
  const Document plain = read_back("S -- A 1\nA -> G 2.5");
  CHECK(losses(plain, format_of("a.txt")).empty());
  CHECK(losses(plain, format_of("a.csv")).empty());
  CHECK(write_csv_map(read_back("=1+1 -- a,b 2")) == "from,to,cost,direction\n\"'=1+1\",\"a,b\",2,two-way\n");
  for (const Format& format : all_formats()) {
    const bool is_refused =
        error_of([&] { format.write(plain); }).find("cannot hold a graph") != std::string::npos;
    CHECK(is_refused != format.holds_graphs);
  }
}

TEST_CASE("a name that is a pair stands beside a plain one in the text form") {
  constexpr std::string_view kText = "S -> (1, 2) 2\n(1, 2) -> (3, 4) 1\n(3, 4) -> T 5\n";
  const Document document = read_back(std::string(kText));
  CHECK(document.graph->size() == 4);
  CHECK(write_text_map(document) == kText);
}

TEST_CASE("names that are any text come back from a document, a link, the text form and CSV") {
  Random random(30);
  for (int round = 0; round < rounds(2000); ++round) {
    const Document document = awkward_graph(random);
    const std::string text = write_text_map(document);
    INFO(text);
    CHECK(read_back(write_starstep(document)) == document);
    const LinkView view{
        .selected = document.setup.nodes.start, .tree = round % 2 == 0, .routes = round % 3 == 0};
    const Import linked = imported(write_link("https://example.org/", document, view));
    CHECK((linked.document == document && linked.view == view));
    const auto failure = failure_of([&] {
      const Document typed = read_back(text);
      CHECK((typed.graph && edges_by_name(typed) == edges_by_name(document) &&
             nodes_by_name(typed) == nodes_by_name(document)));
      std::string table;
      if (failure_of([&] { table = write_csv_map(document); })) return;
      const Document listed_edges = read_back(table);
      CHECK_MESSAGE((listed_edges.graph && edges_by_name(listed_edges) == edges_by_name(document)), table);
    });
    CHECK(failure.value_or("") == "");
  }
}

TEST_CASE("a damaged graph is refused, or else is one that a document can hold") {
  std::vector<std::string> seeds;
  for (const char* const name : {"text", "typed", "python", "java", "cpp", "matrix-code", "sheet", "matrix",
                                 "node-link", "dimacs", "graphml"})
    seeds.push_back(read_file(sample_path(std::string("../../fuzz/seeds/graphs/") + name)));
  seeds.push_back(read_file(sample_path("version-3-graph.starstep")));
  for (const std::string& seed : seeds) CHECK_MESSAGE(imported(seed).document.graph != nullptr, seed);
  Random random(31);
  for (int round = 0; round < rounds(3000); ++round) {
    const std::string bytes = mutated(random, random.pick(seeds));
    Document document;
    const std::string failure = failure_of([&] {
                                  document =
                                      imported(bytes, round % 2 == 0 ? ImportOptions() : kAsGraph).document;
                                }).value_or("file");
    CHECK_MESSAGE(failure.starts_with("file"), bytes);
    if (document.graph) CHECK_MESSAGE(read_back(write_starstep(document)) == document, bytes);
  }
}

}  // namespace
}  // namespace starstep
