#!/usr/bin/env bash
# Installs the Debian packages that are missing, saying so first.
# Usage: scripts/set-up.sh GROUP...   (the groups are those of scripts/packages.txt)
set -euo pipefail

wanted=()
for group in "$@"; do
    read -ra packages <<<"$(sed -n "s/^$group: //p" "$(dirname "$0")/packages.txt" | tr '\n' ' ')"
    wanted+=("${packages[@]}")
done

if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu, so nothing is installed for you. docs/installing.md says what is needed." >&2
    exit 0
fi

missing=()
for package in "${wanted[@]}"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
done
((${#missing[@]} > 0)) || exit 0

echo "Installing these missing packages with apt-get, as root: ${missing[*]}"
as_root=()
((EUID == 0)) || as_root=(sudo)
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
