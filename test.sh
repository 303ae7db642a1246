#!/usr/bin/env bash
# Installs what is missing, builds everything and runs the tests. Arguments go to CTest.
set -euo pipefail
cd "$(dirname "$0")"
scripts/set-up.sh run build test
cores=$(getconf _NPROCESSORS_ONLN)
cmake --preset checked
cmake --build build/release --parallel "$cores"
ctest --test-dir build/release --parallel "$cores" --timeout 600 --output-on-failure --no-tests=error "$@"
