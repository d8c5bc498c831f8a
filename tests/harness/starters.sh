#!/usr/bin/env bash
# Runs each starter with a path in its gap that depends on all that it has read, and then the statements that print a
# log with its lines. Usage: starters.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/support/skip.sh
source "$(dirname "$0")/../support/skip.sh"
starstep=$1
manual=$(cd "$(dirname "$0")/../../docs" && pwd)/checking.md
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

# The manual's statements for C++ print a log that leads to the faulty line: the second push has a wrong g.
if command -v g++ >/dev/null; then
  push=$(grep '^std::cout << "push ' "$manual")
  pop=$(grep '^std::cout << "pop ' "$manual")
  printf '%s\n' '#include <iostream>' 'int main() { int x = 0, y = 0, g = 0, h = 20;' "$push" "$pop" \
    'x = 1, g = 10, h = 10;' "$push" "$pop" 'x = 2, g = 25, h = 0;' "$push" "$pop" '}' >log.cpp
  g++ log.cpp -o log
  ./log | "$starstep" check <(echo S.G) --trace - --costs 10,14 >report.txt || true
  grep -F "log.cpp, line 9:   ${push:0:40}" report.txt
fi
((${#missing[@]} == 0)) || skip "the starters that need ${missing[*]}; the others passed."
