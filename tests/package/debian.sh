#!/usr/bin/env bash
# Makes the Debian package, has lintian judge it, and uses what it holds from another folder.
# Usage: debian.sh BUILD_FOLDER
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cpack --config "$1/CPackConfig.cmake" -B "$scratch" >/dev/null
cd "$scratch"
lintian --allow-root --fail-on error,warning starstep_*.deb
dpkg-deb --extract starstep_*.deb root
share=$PWD/root/usr/share
PATH=$PWD/root/usr/bin:$PATH

depends=$(dpkg-deb --field starstep_*.deb Depends)
for library in libcairo2 libglfw3 libgl1; do grep -qw "$library" <<<"$depends"; done
[[ $(dpkg-deb --field starstep_*.deb Recommends) == python3* ]]
desktop-file-validate "$share/applications/starstep.desktop"
[[ -s $share/icons/hicolor/scalable/apps/starstep.svg ]]
grep -q "Omar Cornut" "$share/doc/starstep/licenses/libimgui-dev"
starstep render "$share/starstep/maps/ties.starstep" -o ties.png
[[ $(file --brief ties.png) == "PNG image data, 1280 x "* ]]
[[ $(man --local-file "$share/man/man1/starstep.1.gz") == *"--diagonals no-corner-cutting|"* ]]

# shellcheck source=packaging/completion/starstep.bash
source "$share/bash-completion/completions/starstep"
COMP_WORDS=(starstep solve --ties "=" ol)
COMP_CWORD=4
_starstep starstep ol
[[ ${COMPREPLY[*]} == oldest ]]
