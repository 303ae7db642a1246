#!/usr/bin/env bash
# Fuzzes the record, position, date and class-list readers. Keep what it finds in tests/fuzz/inputs.
# Usage: scripts/fuzz.sh [SECONDS]
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/set-up.sh run build test sanitizers
cmake --preset fuzz
cmake --build build/fuzz --target fuzz-readers
mkdir -p build/fuzz/corpus
for record in tests/records/*; do
    { printf g && cat "$record"; } >"build/fuzz/corpus/$(basename "$record")"
done
build/fuzz/fuzz-readers build/fuzz/corpus tests/fuzz/inputs -max_total_time="${1:-600}" -timeout=5 \
    -artifact_prefix=build/fuzz/
