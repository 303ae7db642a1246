#!/usr/bin/env bash
# Checks the format and style of every source, and that nothing is left untranslated. Run ./test.sh first.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/set-up.sh lint

git ls-files -z '*.cpp' '*.h' | xargs -0 clang-format-19 --dry-run --Werror
git ls-files -z '*.sh' .ci/run | xargs -0 shellcheck
git ls-files -z '*.py' | xargs -0 /usr/bin/python3 -m flake8 --max-line-length 120
git ls-files -z 'scripts/*.py' | xargs -0 /usr/bin/python3 -m mypy --strict --cache-dir build/mypy
cmake --build build/release --target alfonsine_ui_qmllint

cmake --build build/release --target update_translations
if grep -B1 'type="unfinished"' translations/alfonsine_es.ts ||
    grep -F '<numerusform></numerusform>' translations/*.ts; then
    echo "The strings above need translating." >&2
    exit 1
fi

# GCC 12's own library uses what it deprecates, which only Clang remarks on.
git ls-files -z '*.cpp' | xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy-19 -p build/release --quiet \
    --extra-arg=-Wno-deprecated-declarations 2> >(grep -v 'warnings\? generated' >&2)
