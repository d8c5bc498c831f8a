// Graphs in source code.
#include "io/graph_importing.hpp"

namespace starstep {
namespace {

const std::string kSmallDict = "graph = {'S': [('A', 1), ('G', 9)], 'A': [('G', 2.5)], 'G': []}\n";

TEST_CASE("a graph that is listed by node is one-way, in any language") {
  check_graphs(
      {kSmallDict,
       "{'S': {'A': 1, 'G': 9}, 'A': {'G': 2.5}}",
       "x = {\n  'S': [[1, 'A'], [9, 'G']],  # cost first\n  # 'B': [[1, 'A']],\n  'A': [[2.5, 'G']],\n  "
       "'G': None,\n}",
       "'S': [('A', 1), ('G', 9)],\n'A': [('G', 2.5)],\n",
       "costs = {('S', 'A'): 1, ('S', 'G'): 9, ('A', 'G'): 2.5}",
       "g = Graph(dict(S=dict(A=1, G=9), A=dict(G=2.5)))",
       "graph: dict[str, list[tuple[str, float]]] = {'S': {('A', 1), ('G', 9)}, 'A': {('G', 2.5)}}",
       "graph = {}\ngraph['S'] = [('A', 1), ('G', 9)]\ngraph['A'] = [('G', 2.5)]",
       "graph = defaultdict(list)\ngraph['S'].append(('A', 1))\ngraph['S'].append(('G', 9))\ngraph['A'] += "
       "[('G', 2.5)]",
       "graph = {'S': {'A': 1}}\ngraph['S']['G'] = 9\ngraph['A'] = {}\ngraph['A']['G'] = 2.5",
       "G = {'S': {'A': {'weight': 1}, 'G': {'weight': 9, 'color': 'red'}}, 'A': {'G': {'weight': 2.5}}}",
       "class P:\n    def __init__(self):\n        self.g = {'S': {'A': 1, 'G': 9},\n                  'A': "
       "{'G': 2.5}}\n",
       "def f(n):\n    return max(n // 2, n % 3)\n\n'''old = {'X': {'Y': 1}, 'Y': {'Z': 1}}'''\n" +
           kSmallDict,
       "FAR = 9\ngraph = {'S': {'A': 1, 'G': FAR, 'S': float('inf')}, 'A': {'G': 2.5}}",
       "const graph = {\n  S: { A: 1, G: 9 },\n  /* B: { A: 1 }, */\n  A: { G: 2.5 },\n};",
       "const g = {S: [{node: 'A', cost: 1}, {node: 'G', cost: 9}], A: [{node: 'G', cost: 2.5}]};",
       "const g = new Map([['S', [['A', 1], ['G', 9]]], ['A', [['G', 2.5]]]]);",
       "g.set('S', [{to: 'A', w: 1}, {to: 'G', w: 9}]);\ng.set('A', [{to: 'G', w: 2.5}]);",
       R"(std::map<std::string, std::vector<std::pair<std::string, double>>> graph = {
            {"S", {{"A", 1}, {"G", 9}}}, {"A", {{"G", 2.5}}}, {"G", {}}};)",
       "int main() {\n map<char, map<char, float>> m{{'S', {{'A', 1}, {'G', 9}}}, {'A', {{'G', 2.5f}}}};\n}",
       "void f() {\n adj['S'].push_back({'A', 1});\n adj['S'].emplace_back('G', 9);\n#if 0\n "
       "adj['S'].push_back({'X', 1});\n#endif\n"
       " adj['A'].push_back(std::make_pair('G', 2.5));\n}",
       R"(public class M { public static void main(String[] args) {
            graph.put("S", Arrays.asList(new Edge("A", 1), new Edge("G", 9)));
            graph.put("A", List.of(new Edge("G", 2.5))); graph.put("G", new ArrayList<>()); } })",
       R"(graph.get("S").add(new Pair<String, Integer>("A", 1)); graph.get("S").add(new Edge("S", "G", 9));
          graph.computeIfAbsent("A", k -> new ArrayList<>()).add(new Edge("G", 2.5));)",
       R"(var g = Map.of("S", Map.of("A", 1, "G", 9), "A", Map.of("G", 2.5));)",
       R"(var graph = new Dictionary<string, List<(string, double)>>
          {
            ["S"] = new List<(string, double)> { ("A", 1), ("G", 9) },
            ["A"] = new() { ("G", 2.5) }
          };)",
       R"(graph := map[string]map[string]float64{"S": {"A": 1, "G": 9}, "A": {"G": 2.5}})",
       R"(val graph = mapOf("S" to listOf("A" to 1, "G" to 9), "A" to listOf("G" to 2.5)))",
       "graph = { S = { A = 1, G = 9 }, A = { G = 2.5 } } -- Lua",
       "$graph = ['S' => ['A' => 1, 'G' => 9], 'A' => ['G' => 2.5]];",
       "a_star({'S': {'A': 1, 'G': 9}, 'A': {'G': 2.5}}, 'S', 'G')",
       "G = nx.DiGraph()\nG.add_edge('S', 'A', weight=1)\nG.add_weighted_edges_from([('S', 'G', 9)])\n"
       "G.add_edges_from([('A', 'G', {'weight': 2.5})])"},
      kSmallGraph);
}

TEST_CASE("a list of edges, or calls that add them, do not say which way they go") {
  for (const std::string text :
       {"edges = [('S', 'A', 1), ('S', 'G', 9), ('A', 'G', 2.5)]",
        "('S', 'A', 1),\n('S', 'G', 9),\n('A', 'G', 2.5)",
        "g.add_edge('S', 'A', 1)\ng.add_edge('S', 'G', cost=9)\ng.add_edge(to='G', source='A', weight=2.5)",
        "add_edge(graph, \"S\", \"A\", 1);\nadd_edge(graph, \"S\", \"G\", 9);\nadd_edge(graph, \"A\", \"G\", "
        "2.5);",
        "g.addEdge(S, A, 1).addEdge(S, G, 9)\n .addEdge(A, G, 2.5);",
        "x = [{'a': 'S', 'b': 'A', 'km': 1}, {'a': 'S', 'b': 'G', 'km': 9}, {'a': 'A', 'b': 'G', 'km': 2.5}]",
        "if (a) { g.addEdge('S', 'A', 1); } else g.f();\nif (b) g.addEdge('S', 'G', 9);\ng.addEdge('A', 'G', "
        "2.5);",
        "tambah('S', 'A', 1)\ntambah('S', 'G', 9)\ntambah('A', 'G', 2.5)",
        "list.Add(new Road { From = \"S\", To = \"A\", Cost = 1 });\nlist.Add(new Road(\"S\", \"G\", 9));\n"
        "list.Add(new Road(\"A\", \"G\", 2.5m));",
        "const e = [{from: 'S', to: 'A', weight: 1}, {from: 'S', to: 'G', weight: 9}, {from: 'A', to: 'G', "
        "weight: 2.5}]"}) {
    check_told(text, "error: file: it does not say whether its edges go one way or both ways; give --edges");
    check_graphs({text}, kSmallGraph, kOneWay);
    check_graphs({text}, kSmallTwoWay, kTwoWay);
  }
  const std::string both = "edges = [('S', 'G', 1), ('G', 'S', 1), ('G', 'S', 4)]";
  check_graphs({both}, "start: S/goal: G/S -> G 1/G -> S 1/G -> S 4/");
  check_graphs({both}, "start: S/goal: G/S -- G 1/G -- S 4/", kTwoWay);
}

TEST_CASE("a program may say which way its edges go") {
  const std::string calls = "g.add_edge('S', 'A', 1)\ng.add_edge('S', 'G', 9)\ng.add_edge('A', 'G', 2.5)\n";
  const std::string stores = "class Graph:\n  def add_edge(self, u, v, w):\n    self.adj[u].append((v, w))\n";
  const std::string mirrors = "self.adj[v].append((u, w))\n";
  check_graphs(
      {"g = nx.Graph()\n" + calls, "g = Graph(directed=False)\n" + calls, stores + "    " + mirrors + calls,
       "m = UndirectedGraph(dict(S=dict(A=1, G=9), A=dict(G=2.5)))",
       "e = [('S', 'A', 1), ('S', 'G', 9), ('A', 'G', 2.5)]\nG = nx.Graph()\nG.add_weighted_edges_from(e)"},
      kSmallTwoWay);
  check_graphs({stores + calls}, kSmallGraph);
  check_told(stores + "    if not self.directed:\n      " + mirrors + calls, "--edges");
  check_graphs(
      {"g.addUndirectedEdge('S', 'A', 1); g.addDirectedEdge('A', 'G', 2); g.addEdge('G', 'S', 3, both=True)"},
      "start: S/goal: G/S -- A 1/A -> G 2/G -- S 3/");
}

TEST_CASE("nodes may be numbers") {
  check_graphs(
      {"graph = {0: [(1, 4), (2, 9)], 1: [(2, 3)], 2: [(3, 1)], 3: []}",
       "d = {0: {1: 4, 2: 9}, 1: {2: 3}, 2: {3: 1}}", "adj = [[(1, 4), (2, 9)], [(2, 3)], [(3, 1)], []]",
       "adj[0].push_back({1, 4}); adj[0].push_back({2, 9}); adj[1].push_back({2, 3}); adj[2].push_back({3, "
       "1});",
       "graph[0].add(new Edge(0, 1, 4)); graph[0].add(new Edge(0, 2, 9)); graph[1].add(new Edge(1, 2, 3));\n"
       "graph[2].add(new Edge(2, 3, 1));"},
      kNumberedGraph);
  check_graphs({"int[][] edges = {{0, 1, 4}, {0, 2, 9}, {1, 2, 3}, {2, 3, 1}};",
                "void addedge(int x, int y, int cost);\naddedge(0, 1, 4); addedge(0, 2, 9); addedge(1, 2, "
                "3); addedge(2, 3, 1);"},
               kNumberedGraph, kOneWay);
  check_graphs({"graph = {0: {1: 4, 2: 9}, 1: {2: 3}, 2: {3: 1}}\nint h[4] = {5, 4, 1, 0};"},
               "start: 0/goal: 3/" + kNumberedGraph + "h(0) = 5/h(1) = 4/h(2) = 1/h(3) = 0/");
}

TEST_CASE("edges without costs cost 1") {
  check_graphs(
      {"graph = {'S': ['A', 'G'], 'A': ['G'], 'G': []}", "graph = {'S': set(['A', 'G']), 'A': {'G'}}",
       "graph.put(\"S\", List.of(\"A\", \"G\"));\ngraph.put(\"A\", List.of(\"G\"));"},
      "start: S/goal: G/S -> A 1/S -> G 1/A -> G 1/");
  check_graphs({"graph = {0: [1, 2], 1: [2], 2: []}", "adj = [[1, 2], [2], []]"},
               "0 -> 1 1/0 -> 2 1/1 -> 2 1/");
  check_told("graph = {'S': ['A', 'G'], 'A': ['G']}", "each costs 1");
}

TEST_CASE("nodes may be named as fields are") {
  check_graphs({"graph = {'start': {'x': 1, 'y': 2}, 'x': {'h': 3}, 'y': {'end': 4}}"},
               "start -> x 1/start -> y 2/x -> h 3/y -> end 4/");
  check_graphs({R"(graph = {'St. John\'s': {"Mexico City": 1}, "Mexico City": {"K\u00f6ln": 2}})"},
               "St. John's -> Mexico City 1/Mexico City -> Köln 2/");
}

TEST_CASE("the table of h is found wherever it stands") {
  check_graphs(
      {kSmallDict + "h = {'S': 3, 'A': 2, 'G': 0}", "left = dict(S=3, A=2, G=0)\n" + kSmallDict,
       kSmallDict + "def heuristic(n):\n    return {'S': 3, 'A': 2, 'G': 0}[n]\ng = {'S': 0}\nindex = {'S': "
                    "0, 'A': 1, 'G': 2}",
       kSmallDict + "h.put(\"S\", 3); h.put(\"A\", 2); h.put(\"G\", 0);",
       kSmallDict + "h['S'] = 3; h['A'] = 7; h['A'] = 2; h['G'] = 0",
       kSmallDict + "nodes = [Node('S', 3), Node('A', 2), Node('G', 0)]",
       kSmallDict + "g.add_node('S', h=3)\ng.add_node('A', h=2)\ng.add_node('G', h=0)",
       kSmallDict +
           "Map<String, Integer> h = new HashMap<>() {{ put(\"S\", 3); put(\"A\", 2); put(\"G\", 0); }};",
       R"({"graph": {"S": {"A": 1, "G": 9}, "A": {"G": 2.5}}, "heuristic": {"S": 3, "A": 2, "G": 0}})",
       "g = {'S': {'edges': {'A': 1, 'G': 9}, 'h': 3}, 'A': {'edges': {'G': 2.5}, 'h': 2}, 'G': {'edges': "
       "{}, 'h': 0}}",
       "g = {'S': (3, [('A', 1), ('G', 9)]), 'A': (2, [('G', 2.5)]), 'G': (0, [])}",
       R"(Node s = new Node("S", 3); Node a = new Node("A", 2); Node g = new Node("G", 0);
          s.adjacencies = new Edge[]{new Edge(a, 1), new Edge(g, 9)}; a.addBranch(2.5, g);)"},
      kSmallGraph + kSmallH);
  const std::string two = kSmallDict + "h1 = {'S': 1, 'A': 1, 'G': 0}\nh2 = {'S': 3, 'A': 2, 'G': 0}";
  check_told(two, R"(the table of h is "h1", and not "h2")");
  check_graphs({two}, kSmallGraph + kSmallH, {.layers{"h2"}});
  check_graphs({"g = {'S': [('A', 1, 2), ('G', 9, 0)], 'A': [('G', 2.5, 0)]}"},
               kSmallGraph + "h(A) = 2/h(G) = 0/");
}

TEST_CASE("a table of coordinates gives the places") {
  const Import import = imported(kSmallDict + "pos = {'S': (0, 0), 'A': (1, -0.5), 'G': (3, 0)}");
  CHECK(import.document.graph->parts().places == std::vector<NodePlace>{{0, 0}, {1, -0.5}, {3, 0}});
  CHECK(import.document.graph->parts().placing == Placing::Plane);
  check_told(kSmallDict + "pos = {'S': (0, 0), 'A': (1, 2)}", R"(there is none for "G")");
}

TEST_CASE("a program's ends are read") {
  const std::string edges = "S -> A 1/S -> G 9/A -> G 2.5/";
  check_graphs({kSmallDict + "start = 'A'\ngoal_node = 'S'", kSmallDict + "print(aStarAlgo(graph, 'A', 'S'))",
                kSmallDict + "path = search(goal='S', start='A')", kSmallDict + "start, goal = 'A', 'S'"},
               "start: A/goal: S/" + edges);
}

TEST_CASE("what a program computes is never dropped in silence") {
  check_told("graph = {'S': [('A', 1), ('G', 2 * 4)], 'A': [('G', 2)]}",
             "error: file, line 1, column 26: this part of the graph cannot be read");
  check_told("graph = {'S': {'A': 1, 'G': math.sqrt(2)}, 'A': {'G': 2}}", "cannot be read");
  check_told(kSmallDict + "graph['B'] = make()", "error: file, line 2");
  check_told("g.add_edge('S', 'A', 1)\ng.add_edge('A', 'G', far)", "error: file, line 2", kOneWay);
  check_told("g.add_edge('S', 'A', 1)\nfor i in range(3):\n  g.add_edge(i, i + 1, 1)",
             "line 3 changes the graph", kOneWay);
  check_told(kSmallDict + "for a, b, c in more:\n    graph[b].append((a, c))", "line 3 changes the graph");
  check_told(kSmallDict + "graph.update(more)", "line 2 changes the graph");
  check_told("g = {'S': {'A': 1}, 'A': {'G': 2}}\ng['S']['A'] += 4", "line 2 changes the graph");
  check_told(kSmallDict + "h = {'S': 3, 'A': 2, 'G': 0}\nfor n in h: h[n] *= 2", "line 3 changes h");
  check_graphs({"g.add_node('X')\ng.add_edge('S', 'G', 1)"}, "start: S/goal: G/S -> G 1/node: X/", kOneWay);
  check_told(kSmallDict + "del graph['A']", "line 2 changes the graph");
  check_told(kSmallDict + "graph['A'] = [('S', 1)]", "only the later one is read");
  check_graphs({kSmallDict + "graph['A'] = [('S', 1)]"}, "start: S/goal: G/S -> A 1/S -> G 9/A -> S 1/");
  check_told(kSmallDict + "h = {'S': 3, 'A': 1 + 1, 'G': 0}", R"(the h of "A" cannot be read)");
  check_told(kSmallDict + "def heuristic(n):\n    if n == 'S': return 3", "the program's own h is not read");
  check_told(kSmallDict + "h = {'S': 3, 'a': 2, 'G': 0}", R"(there is an h but no edge for "a")");
  check_told("graph = {'S': {'A': 1}, 'A': {'G': 2}, 'S': {'G': 1}}", "only the later one is read");
  check_told("graph = {'S': {'A': 1}, 'A': {'G': 2},", "never closed");
  check_told("graph = {'S': {'A': 1},\n 'A': {'G': -2}}", R"(line 2, column 13: the cost "-2" is negative)");
  check_told(kSmallDict + "graph = {'X': {'Y': 1}}", R"(the graph is "graph", and not "graph 2")");
}

TEST_CASE("a matrix in source code is a graph if it has names, or if the user says so") {
  const std::string matrix = "m = [[0, 1, 9], [0, 0, 2.5], [0, 0, 0]]\n";
  check_told(matrix, "--as graph");
  check_graphs({matrix, "int m[3][3] = {{0, 1, 9}, {INF, 0, 2.5}, {INF, INF, 0}};"},
               "0 -> 1 1/0 -> 2 9/1 -> 2 2.5/", kAsGraph);
  check_graphs({matrix + "nodes = ['S', 'A', 'G']\nh = [3, 2, 0]"}, kSmallGraph + kSmallH);
  check_told("graph = [[0, 1, 1], [1, 0, 0], [1, 0, 0]]", "could be a graph");
}

TEST_CASE("a string's prefix, a cast and a constant for infinity change nothing") {
  check_graphs({"graph = {u'S': {u'A': 1, u'G': 9}, u'A': {u'G': 2.5}}",
                "Node s = Node(\"S\");\nNode a = Node(\"A\");\nNode g = Node(\"G\");\n"
                "s.AddEdge((Node*)&a, 1);\ns.AddEdge((Node*)&g, (double) 9);\na.AddEdge(&g, 2.5);"},
               kSmallGraph, kOneWay);
  check_graphs({"I = float('inf')\nm = [[0, 4, 9, I], [I, 0, 3, I], [I, I, 0, 1], [I, I, I, 0]]"},
               kNumberedGraph, kAsGraph);
}

TEST_CASE("a list of h follows the list of the nodes, and the first distances of a search are no h") {
  check_graphs({kSmallDict + "nodes = ['G', 'S', 'A']\nh = [0, 3, 2]"}, kSmallGraph + kSmallH);
  check_graphs({kSmallDict + "dist = {'S': 0, 'A': 999, 'G': 999}"}, kSmallGraph);
}

TEST_CASE("the other tables of a program about a grid are no graph") {
  const std::string grid = "a = [[0, 0, 1, 0], [1, 0, 0, 0], [0, 1, 1, 0]]\n";
  check_all(
      {grid + "moves = {'U': (-1, 0), 'D': (1, 0)}\nopposite = {'U': 'D', 'D': 'U', 'L': 'R', 'R': 'L'}",
       grid + "neighbors = [(0, 1), (1, 0), (0, -1), (-1, 0)]",
       grid + "cost = {'grass': {'walk': 1, 'swim': 5}, 'sea': {'swim': 2}}",
       grid + "p->g = 0;\np->h = 1;\nq->g = 2;", grid + "a[0][1] = 0\na[1][2] = 0\na[2][0] = 0",
       "graph = [[0, 0, 1, 0], [1, 0, 0, 0], [0, 1, 1, 0]]\ngraph[0][1] = 0\ngraph[1][2] = 0"});
}

}  // namespace
}  // namespace starstep
