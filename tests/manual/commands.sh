#!/usr/bin/env bash
# Runs the starstep commands in the sh blocks of the README and docs/, each page in a folder of its own.
# A command must exit with 0, or with N where its comment says "exits with N". Each line of a text block that
# directly follows must be a part of what the block printed.
# Usage: commands.sh PROGRAM
set -euo pipefail
program=$1
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# With no display, a command that would open the window answers in the terminal.
unset DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR
starstep() { "$program" "$@"; }

# The files that the manual takes a reader to have.
furnish() {
  cp -r "$root/maps" .
  cp "$root/tests/samples/first-steps.txt" maze.txt
  starstep convert maze.txt maze.starstep
  echo '(1,2) (2,1) (2,0) (3,0) (4,0) (4,1) (5,2)' >path.txt
  printf '5,5,7\n9,6,5\n' >tiles.csv
  printf 'type octile\nheight 1\nwidth 3\nmap\n...\n' | tee arena.map >maps/arena.map
  printf 'version 1\n0\tarena.map\t3\t1\t0\t0\t2\t0\t2\n' >arena.map.scen
  cat >level.tmx <<'END'
<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
 <layer name="Hedges" width="3" height="1"><data encoding="csv">0,0,1</data></layer>
</map>
END
  cp "$root/tests/samples/lab3.py" .
  mkdir -p tests/samples && cp lab3.py tests/samples
  printf 'from,to,cost\nS,A,1\nA,G,2\n' >roads.csv
  mkdir submissions
  starstep test --starter python | tee astar.py >submissions/ada.py
}

fail() {
  printf '%s: %s\nIt printed:\n%s\n' "$page" "$1" "$(cat "$printed")" >&2
  exit 1
}

run() {
  local expected=0 status=0
  if [[ $1 =~ \#.*exits\ with\ ([0-9]) ]]; then expected=${BASH_REMATCH[1]}; fi
  (eval "${1//scripts\/run/starstep}") >>"$printed" 2>&1 </dev/null || status=$?
  ((status == expected)) || fail "status $status, and not $expected, from: $1"
  ((++commands))
}

commands=0
printed=$scratch/printed
for page in "$root/README.md" "$root"/docs/*.md; do
  cd "$(mktemp -d -p "$scratch")"
  furnish >/dev/null
  state=prose loop=
  while IFS= read -r line; do
    case $state:$line in
      *:'```sh') state="sh" && : >"$printed" ;;
      sh:'```') state=after ;;
      sh:for\ *) loop=$line ;;
      sh:done) run "$loop"$'\n'"done" && loop= ;;
      sh:\ *) loop+=$'\n'"$line || exit" ;;
      sh:starstep* | sh:scripts/run* | sh:*\|\ starstep* | sh:*\|\ scripts/run*) run "$line" ;;
      sh:* | after:) ;;
      after:'```text') state=text ;;
      text:'```' | after:*) state=prose ;;
      text:*) grep -qF -- "$line" "$printed" || fail "it did not print: $line" ;;
    esac
  done <"$page"
done
echo "$commands commands ran as the manual says."
((commands >= 40))
