// Graphs in typed lists, spreadsheets and the formats of other programs.
#include "io/graph_importing.hpp"

namespace starstep {
namespace {

TEST_CASE("edges are read as people type them") {
  check_graphs(
      {"S -> A 1\nS -> G 9\nA -> G 2.5", "Question 2\n\nS->A: 1\nS → G (9)\nA --> G = 2,5\n",
       "# a graph\n- S -> A, 1  # near\n- S -> G [9]\n# S -> X 1\n- A -> G (cost 2.5)",
       "1. S -> A 1 km\n2. S => G: 9 km\n3. G <- A 2.5", "S -> A 1, G 9\nA -> G 2.5",
       "S -> A (1), S -> G (9); A -> G (2.5)", "S -1-> A\nS --9--> G\nA -(2.5)-> G",
       "S: A 1, G 9\nA: G 2.5\nG:", "S: A(1) G(9)\nA: G(2.5)", "S: (A, 1), (G, 9)\nA: (G, 2.5)",
       "digraph {\n  S -> A [label=1];\n  S -> G [weight=\"9\"];\n  A -> G [label=\"2.5\"];\n}",
       "A directed graph\nS A 1\nS G 9\nA G 2.5", "\xEF\xBB\xBFS -> A 1\r\nS -> G 9\r\nA -> G 2.5\r\n"},
      kSmallGraph);
  check_graphs({"S -- A 1\nS <-> G 9\nA ↔ G 2.5"}, kSmallTwoWay);
  check_graphs({"S - A 1\nS-G: 9\nA – G 2.5", "S to A 1\nS to G 9\nA to G 2.5", "S A 1\nS G 9\nA G 2.5"},
               kSmallTwoWay, kTwoWay);
  check_told("S - A 1\nS - G 9\nA - G 2.5", "--edges");
  check_graphs({"Route 66 -> Cluj-Napoca 2 7\nCluj-Napoca 2 -> a->b 1"},
               "Route 66 -> Cluj-Napoca 2 7/Cluj-Napoca 2 -> \"a->b\" 1/");
}

TEST_CASE("h is read as people type it") {
  const std::string edges = "S -> A 1\nS -> G 9\nA -> G 2.5\n";
  check_graphs({edges + "h(S)=3, h(A)=2\nh(G): 0", "h(S) = 3\nh(A) = 2\nh(G) = 0\n" + edges,
                edges + "h(S)=3 h(A)=2 h(G)=0", edges + "\nHeuristic values:\nS: 3\nA = 2\nG 0",
                edges + "h: S=3, A=2, G=0", edges + "node S A G\nh(n) 3 2 0",
                edges + "h = {S: 3, A: 2, G: 0}", "S: A 1, G 9\nA: G 2.5\n\nS: 3\nA: 2\nG: 0"},
               kSmallGraph + kSmallH);
  check_graphs({"1 -> 2 5\nh(1) = 4\nh(2) 0"}, "start: 1/goal: 2/1 -> 2 5/h(1) = 4/h(2) = 0/");
  check_told(edges + "h(A) = inf", "an infinite h is read as 1,000,000,000");
}

TEST_CASE("the ends are what the file says, else S and G, else what the table of h suggests") {
  check_graphs(
      {"start: B\ngoal: A\ngoal: C\nA -> B 1\nB -> C 1", "A -> B 1\nB -> C 1\nStart node: B, Goals: A, C"},
      "start: B/goal: A/goal: C/A -> B 1/B -> C 1/");
  check_graphs({"A -> B 1\nh(A) = 1\nh(B) = 0"}, "start: A/goal: B/A -> B 1/h(A) = 1/h(B) = 0/");
  check_graphs({"A -> G 1\nG -> J 1\nh(A) = 2\nh(G) = 1\nh(J) = 0"},
               "start: A/goal: J/A -> G 1/G -> J 1/h(A) = 2/h(G) = 1/h(J) = 0/");
  check_graphs({"A -> B 1\nh(A) = 0\nh(B) = 0"}, "A -> B 1/h(A) = 0/h(B) = 0/");
  check_graphs({"A -> G 1"}, "A -> G 1/");
}

TEST_CASE("a line that cannot be read is an error or a note, with its place") {
  check_told("S -> A 2\nA -> G -1", R"(error: file, line 2, column 8: the cost "-1" is negative)");
  check_told("S -> A 2\nA -> G 1e10", "line 2, column 8: the cost \"1e10\" is too large");
  check_told("S -> A 2\nA -> G 1,000", "could be 1000 or 1.000");
  check_told("S -> A 2\nS -> A -> G 3", "error: file, line 2");
  check_told("S -> A 2\nA -> G 1\nh(A) = -1", "line 3, column 8: the h \"-1\" is negative");
  check_told("S -> A 2\nA -> G 1\nh(A) = two", "error: file, line 3");
  check_told("S -> A 2\nh(A) = 1\nh(A) = 2", "is 2 here, but 1 in line 2");
  check_told("start: X\nS -> A 2", "line 1, column 8: the start \"X\" is no node");
  check_told("S -> A 2\nA G 1\nS -> G 4", "line 2 is no edge");
  check_told("S -> A 2\nA -> G\nS -> G 4", "as in line 2, costs 1");
  check_told("S -> A 2\nA -> G 4o\nS -> G 4", "line 2");
  check_told("S -> A 0.1234567", "is rounded to 0.123457");
  check_told("S A 1\nA Cedar Hill 2\nS G 3\nA G 1", "line 2, column 1: \"A Cedar Hill 2\" is no edge",
             kTwoWay);
  check_told("from,to,cost\nS,A,1\nA,G,\n", "error: file, line 3", kTwoWay);
  check_told("from,to,cost\nS,A,n/a\nA,G,1\nS,G,3", "error: file, line 2", kTwoWay);
  check_told("from;to;cost\nS;A;1.200\nA;G;1,5", "may mean thousands", kTwoWay);
  check_told("from,to,cost\n\"S\nT\",A,1\nA,G,1\nS,G,3", "a quote is not closed", kTwoWay);
  check_told("from,to,cost,toll\nS,A,1,2\n", "a column is not read: \"toll\"", kTwoWay);
}

TEST_CASE("a spreadsheet has a row for each edge") {
  check_graphs(
      {"from,to,cost\nS,A,1\nS,G,9\nA,G,2.5", "Roads;;\n\nDe;À;Coût\nS;A;1\n;;\nS;G;9\nA;G;2,5\n",
       "Länge;Nach;Von\n1;A;S\n9;G;S\n2,5;G;A", "weight\ttarget\tsource\n1\tA\tS\n9\tG\tS\n2.5\tG\tA",
       ",source,target,weight\n0,S,A,1\n1,S,G,9\n2,A,G,2.5",
       "\"S\",\"A\",\"1\"\n\"S\",\"G\",\"9\"\n\"A\",\"G\",\"2,5\"", ",S,A,1,,\n,S,G,9,,\n,A,G,2.5,,",
       "| From | To | Distance (km) |\n|---|---|--:|\n| S | A | 1 |\n| S | G | 9 |\n| A | G | 2.5 |"},
      kSmallTwoWay, kTwoWay);
  check_graphs({"S A 1\nS G 9\nA G 2.5\n\nS 3\nA 2\nG 0\nEND",
                "from,to,cost\nS,A,1\nS,G,9\nA,G,2.5\n\nnode,h\nS,3\nA,2\nG,0",
                "node,h\nS,3\nA,2\nG,0\nfrom,to,cost\nS,A,1\nS,G,9\nA,G,2.5",
                "from,to,cost,,node,h\nS,A,1,,S,3\nS,G,9,,A,2\nA,G,2.5,,G,0"},
               kSmallGraph + kSmallH, kOneWay);
  check_graphs({"u,v,w,oneway\n1,2,5,yes\n2,3,6,no"}, "1 -> 2 5/2 -- 3 6/");
  CHECK(imported("name,x,y\nA,0,1\nB,2,3\nfrom,to,cost\nA,B,4", kOneWay).document.graph->parts().places ==
        std::vector<NodePlace>{{0, 1}, {2, 3}});
}

TEST_CASE("a table of numbers is a grid, unless it has names or the user says that it is a graph") {
  check_graphs({",S,A,G\nS,0,1,9\nA,0,0,2.5\nG,0,0,0", "  S A G\nS - 1 9\nA - - 2.5\nG - - -",
                "node;S;A;G\nA;;;2,5\nS;;1;9\nG;;;", "\tS\tA\tG\nS\t0\t1\t9\nA\tinf\t0\t2.5\nG\t-1\t-1\t0"},
               kSmallGraph);
  check_graphs({",S,A,G,h\nS,0,1,9,3\nA,1,0,2.5,2\nG,9,2.5,0,0"}, kSmallTwoWay + kSmallH);
  check_told(",A,B,C,D\nA,0,1,1,1\nB,1,0,1,1\nC,1,1,0,1\nE,1,1,1,0",
             "line 5, column 1: \"E\" has a row, but no column");

  const std::string matrix = "0 4 9 0\n0 0 3 0\n0 0 0 1\n0 0 0 0";
  check_told(matrix, "--as graph");
  check_graphs({matrix, ",0,1,2,3\n0,0,4,9,0\n1,0,0,3,0\n2,0,0,0,1\n3,0,0,0,0"}, kNumberedGraph, kAsGraph);
  const std::string triples = "1 2 4\n1 3 9\n2 3 3\n3 4 1";
  check_told(triples, "it is read as a grid, but could be a graph");
  CHECK(rows_of(triples, {.as_graph = false}) == ".24/.39/233/34./");
  check_graphs({"0 1 4\n0 2 9\n1 2 3\n2 3 1", "4 4\n0 1 4\n0 2 9\n1 2 3\n2 3 1"}, kNumberedGraph, kOneWay);
}

TEST_CASE("what stands before, after or between typed edges is no part of a name") {
  check_graphs(
      {"Edges: S->A (1), S->G (9), A->G (2.5)", "a) S -> A 1\nb) S -> G 9\nc) A -> G 2.5",
       "S -> A - 1\nS -> G – 9\nA -> G 2.5km\nG ->", "S\u00A0->\u00A0A\u00A01\nS -> G 9\nA -> G\u00A02.5",
       "S -> [(A, 1), (G, 9)]\nA -> [(G, 2.5)]\nG -> []",
       "| Edge | Cost |\n|---|---|\n| S → A | 1 |\n| S → G | 9 |\n| A → G | 2.5 |"},
      kSmallGraph);
  check_graphs({"Edge S-A: 1\nEdge S-G: 9\nEdge A-G: 2.5", "From S to A: 1\nFrom S to G: 9\nFrom A to G: 2.5",
                "S - A - 1\nS − G 9\nA‑G 2.5", "S-A-1\nS-G-9\nA-G-2.5"},
               kSmallGraph, kOneWay);
  check_graphs({"Edge Hill -> Edge 2 1"}, R"(Edge Hill -> "Edge 2" 1/)");
  check_graphs({"S-A 1\nS-G 9"}, "start: S/goal: G/S -- A 1/S -- G 9/", kTwoWay);
}

TEST_CASE("an edge may be a pair with a cost, or a fact of Prolog") {
  check_graphs(
      {"c(S,A)=1, c(S,G)=9\nc(A, G) = 2.5", "(S, A): 1\n(S, G): 9\n(A, G): 2.5", "S,A: 1\nS,G: 9\nA,G: 2.5"},
      kSmallGraph, kOneWay);
  check_graphs(
      {"% roads\nroad(a, b, 1).\nroad(b, 'C', 2).\nat(a, 3, 4).\nh(a, 3).\nh(b, 1).\nh('C', 0).\nstart(b)."},
      "start: b/goal: C/a -> b 1/b -> C 2/h(a) = 3/h(b) = 1/h(C) = 0/", kOneWay);
  check_told("edge(a, b, 1).\nedge(b, c, -2).", "line 2, column 12: the cost \"-2\" is negative", kOneWay);
}

TEST_CASE("h may stand beside its node, or in a column of its own") {
  const std::string edges = "S -> A 1\nS -> G 9\nA -> G 2.5\n";
  check_graphs(
      {"S (h=3): A 1, G 9\nA (h=2): G 2.5\nG (h=0)",
       "S -> A 1   h(S) = 3\nS -> G 9   h(A) = 2\nA -> G 2.5\th(G) = 0", edges + "S: h=3\nA: h = 2\nG, h=0",
       edges + "S - 3\nA - 2\nh(G) = 0 (the goal)", edges + "Node: S A G\nh: 3 2 0",
       edges + "\n| n | h(n) |\n|---|---|\n| S | 3 |\n| A | 2 |\n| G | 0 |", "S 3 A 1 G 9\nA 2 G 2.5\nG 0"},
      kSmallGraph + kSmallH);
  check_graphs({"start A\ngoal S\nS A 1\nS G 9\nA G 2.5\nh S 3\nh A 2\nh G 0"},
               "start: A/goal: S/S -> A 1/S -> G 9/A -> G 2.5/" + kSmallH, kOneWay);
}

TEST_CASE("an S without a G is a node like any other") {
  check_graphs({"A -> S 1\nS -> Z 1\nh(A) = 2\nh(S) = 1\nh(Z) = 0"},
               "start: A/goal: Z/A -> S 1/S -> Z 1/h(A) = 2/h(S) = 1/h(Z) = 0/");
}

TEST_CASE("a header may be in any language") {
  check_graphs({"Start;Ziel;Kosten\nS;A;1\nS;G;9\nA;G;2,5", "Nr;Od;Do;Koszt\n1;S;A;1\n2;S;G;9\n3;A;G;2,5",
                "peso,origem,destino\n1,S,A\n9,S,G\n2.5,A,G"},
               kSmallGraph, kOneWay);
  const std::string numbered = "origem,destino,peso\n0,1,4\n0,2,9\n1,2,3\n2,3,1";
  check_graphs({numbered}, kNumberedGraph, kOneWay);
  check_told(numbered, "--edges");
  check_graphs({"Von;Nach;Länge\nS;A;1\nS;G;9\nA;G;2,5\n;;\nKnoten;Schätzung\nS;3\nA;2\nG;0"},
               kSmallGraph + kSmallH, kOneWay);
  check_told("Start,Ziel,Kosten\nS,A,1\nS,G,\nA,G,2", "error: file, line 3", kOneWay);
  check_graphs({"S,A,G\n0,1,9\n0,0,2.5\n0,0,0"}, kSmallGraph, kAsGraph);
}

TEST_CASE("a graph that is not UTF-8 is read as Windows saves it") {
  const std::string bytes = "K\xF6ln \x96 K\xFCln 1\nK\xFCln \x96 Ulm 2";
  check_graphs({bytes}, "Köln -> Küln 1/Küln -> Ulm 2/", kOneWay);
  check_told(bytes, "Windows-1252", kOneWay);
  check_graphs({"# \xF6\nKöln -> Ulm 1"}, "Köln -> Ulm 1/");
}

TEST_CASE("a text that resembles a graph is not blamed as a grid") {
  for (const ImportOptions& options : {ImportOptions(), kOneWay, kAsGraph})
    check_told("S>A 1\nS>G 9\nA>G 2", "line 1, column 1: \"S>A 1\" is no edge", options);
  check_told(",A,B,G\nS,1,4,\nA,,2,\nB,,,3", "\"S\" has a row, but no column");
}

TEST_CASE("the minus of a grid's wall joins no nodes") {
  CHECK(rows_of("1 -1 2\n2 -1 1\n1 -1 1") == ".#2/2#./.#./");
}

TEST_CASE("a title or a legend does not make a grid a graph") {
  const std::string rows = "0 0 1 0\n1 0 0 0\n0 1 1 0\n";
  check_all({"Cost from to there\n" + rows, "wall -> one\nfloor -> zero\n" + rows,
             "Legend: wall 1, floor 0\n" + rows});
  CHECK(rows_of("Start (0, 0), End (3, 2)\n0,0,1,0\n1,0,0,0\n0,1,1,0") == "S.#./#.../.##G/");
}

TEST_CASE("a path of cells is no graph, but nodes may be named as cells are") {
  CHECK(rows_of("(7, 4) -> (6, 4) -> (5, 4) -> (4, 3)").starts_with("file, line 1"));
  CHECK(imported("(7, 4) -> (6, 4)\n(6, 4) -> (5, 4)").document.graph == nullptr);
  check_graphs({"(0, 0) -> (0, 1) 2"}, "(0, 0) -> (0, 1) 2/");
}

TEST_CASE("a guess about an end is dropped once the user gives that end") {
  Import import = imported("A -> B 1\nh(A) = 1\nh(B) = 0");
  import.drop_guessed_ends(true, false);
  REQUIRE(import.guesses.size() == 1);
  CHECK_HAS(import.guesses[0].text, "the goal is");
}

TEST_CASE("a flag that has no meaning for the file is refused") {
  check_told("S -> G 1", "this is a graph; leave out --wall", walls({"1"}));
  check_told("S -> G 1", "leave out --transpose", {.transposed = true});
  check_told("S -> G 1", "leave out --unweighted", {.unweighted = true});
  check_told("S -> G 1", "leave out --as grid", {.as_graph = false});
  check_told("S -> G 1", "it says which way each edge goes", kTwoWay);
  check_told("S.#\n..G", "this is a grid; --edges", kTwoWay);
  check_told("S.#\n..G", "there is no graph in it", kAsGraph);
}

TEST_CASE("node-link JSON") {
  const std::string edges = R"([{"source": "S", "target": "A"}, {"source": "S", "target": "G", "weight": 9},
                                {"source": "A", "target": "G", "weight": 2.5, "key": 0}])";
  const std::string nodes =
      R"("nodes": [{"id": "S", "h": 3, "pos": [0, 1]}, {"id": "A", "h": 2, "x": 2, "y": 3}, {"id": "G", "h": 0, "pos": [4, 5]}])";
  check_graphs({R"({"directed": true, )" + nodes + R"(, "edges": )" + edges + "}"}, kSmallGraph + kSmallH);
  const std::string undirected = R"({"directed": false, "links": )" + edges + ", " + nodes + "}";
  check_graphs({undirected}, kSmallTwoWay + kSmallH);
  CHECK(imported(undirected).document.graph->parts().places ==
        std::vector<NodePlace>{{0, 1}, {2, 3}, {4, 5}});
  check_told(R"({"links": )" + edges + "}", "--edges");
  check_graphs(
      {R"({"nodes": [{"name": "a"}, {"name": "b"}], "links": [{"source": 1, "target": 0, "cost": 2}]})"},
      "b -> a 2/", kOneWay);
  check_told(R"({"nodes": ["S"], "links": )" + edges + "}", "\"A\" is not among the nodes");
  check_told(R"({"links": [{"source": 1, "target": 0, "toll": 2}]})", "\"toll\" is not read", kOneWay);
}

TEST_CASE("DIMACS") {
  check_graphs(
      {"a 0 1 4\na 0 2 9\na 1 2 3\na 2 3 1", "c from 0\np sp 4 4\na 0 1 4\na 0 2 9\n\na\t1 2 3\na 2 3 1\n"},
      kNumberedGraph);
  check_graphs({"p sp 3 1\na 3 1 0"}, "3 -> 1 0/node: 2/");
  check_graphs({"a 70 5 1\na 5 900 2"}, "70 -> 5 1/5 -> 900 2/");
  check_told("p sp 2 2\na 1 2 3", "promises 2 edges, but it has 1");
  check_told("p sp 2 1\na 1 3 3", "line 2, column 5: \"3\" is no node");
  check_told("p sp 2 1\na 1 2 -3", "negative");
  check_told("p sp 40000000 1\na 1 2 3", "line 1, column 6: a graph has at most 33,554,432 nodes");
  check_told("p sp 2 200000000\na 1 2 3", "a graph has at most 134,217,728 edges");

  const Scratch folder;
  folder.file("ny.gr", "p sp 2 1\na 1 2 803\n");
  folder.file("ny.co", "p aux sp co 2\nv 1 -73500000 41250000\nv 2 -73000000 41000000\n");
  const Import import = import_map(load_input(folder.path("ny.gr")), {});
  CHECK(import.document.graph->parts().placing == Placing::Globe);
  CHECK(import.document.graph->parts().places == std::vector<NodePlace>{{-73.5, 41.25}, {-73, 41}});
  CHECK(import.other_files == std::vector{folder.path("ny.co")});
}

TEST_CASE("GraphML, as OSMnx writes it") {
  const auto streets = [](const std::string& crs, const std::string& length) {
    return R"x(<?xml version="1.0"?><graphml><key id="c" for="graph" attr.name="crs"/><key id="x" for="node" attr.name="x"/>
<key id="y" for="node" attr.name="y"/><key id="l" for="edge" attr.name="length"/><key id="g" for="edge" attr.name="geometry"/>
<graph edgedefault="directed"><data key="c">)x" +
           crs + R"x(</data>
<node id="7"><data key="y">48</data><data key="x">2</data></node><node id="a&amp;b"><data key="y">49</data><data key="x">3</data></node>
<edge source="7" target="a&amp;b"><data key="l">)x" +
           length + R"x(</data><data key="g">LINESTRING (2 48, 2.5 48.25, 3 49)</data></edge>
<edge source="a&amp;b" target="7" directed="false"><data key="l">4</data></edge></graph></graphml>)x";
  };
  check_graphs({streets("epsg:4326", "21.718")}, "7 -> a&b 21.718/a&b -- 7 4/");
  const GraphParts parts = imported(streets("epsg:4326", "1")).document.graph->parts();
  CHECK(parts.placing == Placing::Globe);
  CHECK(parts.places == std::vector<NodePlace>{{2, 48}, {3, 49}});
  CHECK(parts.bends == decltype(parts.bends){{0, {{2.5, 48.25}}}});
  CHECK(imported(streets("+proj=utm +zone=31", "1")).document.graph->parts().placing == Placing::Plane);
  check_told(streets("", "-1"), "line 5, column 36: the cost \"-1\" is negative");
  check_told(streets("", "1").substr(0, 400), "this is not valid XML");
}

}  // namespace
}  // namespace starstep
