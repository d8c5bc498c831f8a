#!/usr/bin/env bash
# Runs each starter with a path in its gap that depends on all that it has read. Usage: starters.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/support/skip.sh
source "$(dirname "$0")/../support/skip.sh"
starstep=$1
missing=()
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
printf '.S#\n..G\n' >map.txt

printf 'start: 2\ngoal: 0\n2 -> 1 0.5\n1 -> 0 3\n2 -> 0 9\n' >graph.txt

# try LANGUAGE FILE PATH PATH_ON_GRAPH TOOL COMMAND
try() {
  if ! command -v "$5" >/dev/null; then
    missing+=("$5")
    return
  fi
  "$starstep" test --starter "$1" | sed "/Your search goes here/s/return.*/return $3/" >"$2"
  printf '2 3\n0 1 1 2\n0 0 1\n0 0 0\n' | sh -c "$6" >printed.txt
  "$starstep" check map.txt --path printed.txt --coords row,col --diagonals never | grep 'Your path is correct'
  "$starstep" test --as graph --starter "$1" | sed "/Your search goes here/s/return.*/return $4/" >"$2"
  printf '3 3\n2 0\n0 3 3.5\n2 1 0.5\n1 0 3\n2 0 9\n' | sh -c "$6" >printed.txt
  "$starstep" check graph.txt --path printed.txt | grep 'Your path is correct'
}

try cpp astar.cpp '{start, {grid[0][2], 1}, goal};' '{start, edges[start][0].to, goal};' g++ 'g++ astar.cpp -o astar && ./astar'
try python astar.py '[start, (grid[0][2], 1), goal]' '[start, edges[start][0][0], goal]' python3 'python3 astar.py'
try java AStar.java 'List.of(start, new int[] {grid[0][2], 1}, goal);' 'List.of(start, edges.get(start).get(0).to(), goal);' \
  javac 'javac AStar.java && java AStar'
try csharp AStar.cs 'new List<(int, int)> {start, (grid[0][2], 1), goal};' \
  'new List<int> {start, edges[start][0].Item1, goal};' mcs 'mcs AStar.cs && mono AStar.exe'
try javascript astar.js '[start, [grid[0][2], 1], goal];' '[start, edges[start][0].to, goal];' node 'node astar.js'
((${#missing[@]} == 0)) || skip "the starters that need ${missing[*]}; the others passed."
