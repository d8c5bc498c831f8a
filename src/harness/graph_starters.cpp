// The starters that read a graph.
#include <array>

#include "harness/starters.hpp"

namespace starstep {
namespace {

constexpr auto kGraphStarters = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"cpp", R"code(// g++ astar.cpp -o astar && starstep test --as graph -- ./astar
#include <iostream>
#include <vector>

struct Edge {
  int to;
  double cost;
};

// The nodes from start to goal, or none. edges[node] has the edges out of a node.
std::vector<int> find_path(const std::vector<std::vector<Edge>>& edges, const std::vector<double>& h, int start, int goal) {
  return {};  // Your search goes here.
}

int main() {
  int nodes, count, start, goal;
  std::cin >> nodes >> count >> start >> goal;
  std::vector<double> h(nodes);
  for (double& value : h) std::cin >> value;
  std::vector<std::vector<Edge>> edges(nodes);
  int from;
  for (Edge edge; std::cin >> from >> edge.to >> edge.cost;) edges[from].push_back(edge);
  const std::vector<int> path = find_path(edges, h, start, goal);
  std::cout << "path:";
  for (int node : path) std::cout << " " << node;
  std::cout << "\n";
}
)code"},
    {"python", R"code(# starstep test --as graph -- python3 astar.py
Edges = list[list[tuple[int, float]]]  # For each node, the end and the cost of each edge out of it.


def find_path(edges: Edges, h: list[float], start: int, goal: int) -> list[int]:
    """The nodes from start to goal, or none."""
    return []  # Your search goes here.


if __name__ == "__main__":
    nodes, count = map(int, input().split())
    start, goal = map(int, input().split())
    h = [float(value) for value in input().split()]
    edges: Edges = [[] for _ in range(nodes)]
    for _ in range(count):
        begin, end, cost = input().split()
        edges[int(begin)].append((int(end), float(cost)))
    print("path:", find_path(edges, h, start, goal))
)code"},
    {"java", R"code(// javac AStar.java && starstep test --as graph -- java AStar
import java.util.*;

public class AStar {
  record Edge(int to, double cost) {}

  // The nodes from start to goal, or none. edges.get(node) has the edges out of a node.
  static List<Integer> findPath(List<List<Edge>> edges, double[] h, int start, int goal) {
    return List.of();  // Your search goes here.
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in).useLocale(Locale.ROOT);
    int nodes = in.nextInt(), count = in.nextInt(), start = in.nextInt(), goal = in.nextInt();
    double[] h = new double[nodes];
    Arrays.setAll(h, node -> in.nextDouble());
    List<List<Edge>> edges = new ArrayList<>();
    for (int node = 0; node < nodes; node++) edges.add(new ArrayList<>());
    for (int i = 0; i < count; i++) edges.get(in.nextInt()).add(new Edge(in.nextInt(), in.nextDouble()));
    System.out.println("path: " + findPath(edges, h, start, goal));
  }
}
)code"},
    {"csharp", R"code(// mcs AStar.cs && starstep test --as graph -- mono AStar.exe
// With .NET, build first and name the program that was built: "dotnet run" builds again for each graph.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

class AStar {
  // The nodes from start to goal, or none. edges[node] has the end and the cost of each edge out of a node.
  static List<int> FindPath(List<(int, double)>[] edges, double[] h, int start, int goal) {
    return new List<int>();  // Your search goes here.
  }

  static double[] ReadRow() =>
      Console.ReadLine().Split(' ').Select(word => double.Parse(word, CultureInfo.InvariantCulture)).ToArray();

  static void Main() {
    double[] size = ReadRow(), ends = ReadRow(), h = ReadRow();
    var edges = h.Select(value => new List<(int, double)>()).ToArray();
    for (int i = 0; i < size[1]; i++) {
      double[] edge = ReadRow();
      edges[(int)edge[0]].Add(((int)edge[1], edge[2]));
    }
    Console.WriteLine("path: " + string.Join(" ", FindPath(edges, h, (int)ends[0], (int)ends[1])));
  }
}
)code"},
    {"javascript", R"code(// starstep test --as graph -- node astar.js

/**
 * @param {{to: number, cost: number}[][]} edges  edges[node] has the edges out of a node.
 * @param {number[]} h
 * @param {number} start
 * @param {number} goal
 * @returns {number[]} The nodes from start to goal, or none.
 */
function findPath(edges, h, start, goal) {
  return [];  // Your search goes here.
}

let input = "";
process.stdin.on("data", (piece) => (input += piece));
process.stdin.on("end", () => {
  const [, [start, goal], h, ...rows] = input.trim().split("\n").map((line) => line.split(" ").map(Number));
  const edges = h.map(() => []);
  for (const [from, to, cost] of rows) edges[from].push({ to, cost });
  console.log("path:", JSON.stringify(findPath(edges, h, start, goal)));
});
)code"},
    {"gdscript", R"code(# For Godot 4: starstep test --as graph -- godot --headless --script astar.gd
extends SceneTree


# The nodes from start to goal, or none. edges[node] has [end, cost] for each edge out of a node.
func find_path(edges: Array, h: Array, start: int, goal: int) -> Array:
	return []  # Your search goes here.


func _init() -> void:
	var text := ""
	var piece := OS.read_string_from_stdin()
	while piece != "":
		text += piece.replace("\n", " ") + " "
		piece = OS.read_string_from_stdin()
	var numbers := Array(text.split(" ", false)).map(func(word): return float(word))
	var nodes := int(numbers[0])
	var h := numbers.slice(4, 4 + nodes)
	var edges := h.map(func(_value): return [])
	for at in range(4 + nodes, numbers.size(), 3):
		edges[int(numbers[at])].append([int(numbers[at + 1]), numbers[at + 2]])
	print("path: ", find_path(edges, h, int(numbers[2]), int(numbers[3])))
	quit()
)code"},
});

}  // namespace

std::string_view Starter::text_for(bool is_graph) const {
  for (const auto& [its_name, program] : kGraphStarters) {
    if (is_graph && its_name == name) return program;
  }
  return text;
}

}  // namespace starstep
