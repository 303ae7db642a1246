#!/usr/bin/env bash
# Installs what is missing, builds the program and opens it. Arguments go to the program.
set -euo pipefail
root=$(cd "$(dirname "$0")" && pwd)
"$root/scripts/set-up.sh" run build
[[ -f $root/build/release/build.ninja ]] || cmake -S "$root" --preset release
cmake --build "$root/build/release" --parallel "$(getconf _NPROCESSORS_ONLN)" --target alfonsine alfonsine-cli
exec "$root/build/release/alfonsine" "$@"
