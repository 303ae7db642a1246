#!/usr/bin/env python3
"""Times every command of alfonsine-cli from start to exit, on ordinary and on large inputs."""

import json
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
OPENING = "2@1 5@12 3@17 5@19 / 5@6 3@8 5@13 2@24"
SCATTERED = " ".join(f"1@{point}" for point in range(1, 16)) + " / 15@24"


def report(name, *arguments):
    times = []
    for _ in range(5):
        start = time.perf_counter()
        subprocess.run([ROOT / "build/release/alfonsine-cli", *arguments, "--json"], check=True, capture_output=True)
        times.append(time.perf_counter() - start)
    print(f"{name:45} {1000 * statistics.median(times):6.0f} ms", flush=True)


def missing_both_points(count):
    return ["3-3-2", "3-3-3"] + ["6-6-6"] * (count - 2)


report("games", "games")
report("sky", "sky", "--date", "1252-06-01")
for game in ("marlota", "azar"):
    report(f"odds {game}", "odds", game)
for command in ("moves", "hint"):
    report(f"{command}, an opening", command, "todas-tablas", "--position", OPENING, "--seat", "1", "--throw", "3-1")
    report(f"{command}, fifteen lone men and three dice", command, "quinze-tablas", "--position", SCATTERED,
           "--seat", "1", "--throw", "3-2-1")
for games in (1000, 10_000):
    report(f"simulate, {games} games of todas-tablas", "simulate", "todas-tablas", "--games", str(games))
with tempfile.TemporaryDirectory() as folder:
    file = Path(folder, "input")
    for count in (2000, 20_000):
        report(f"play, {count} throws", "play", "marlota", "--throws", " ".join(missing_both_points(count)))
        record = json.loads((ROOT / "tests/records/v1-typed-dice.alfonsine").read_text())
        record.update(game="marlota", options={}, start=record["start"] | {"lead": 1}, cursor=count,
                      actions=[f"throw {dice}" for dice in missing_both_points(count)])
        file.write_text(json.dumps(record))
        report(f"replay, {count} actions", "replay", file)
    for count in (30, 1900):
        file.write_text("First name;Last name\n" + "".join(f"Ana;Ruiz {number}\n" for number in range(count)))
        report(f"roster, {count} names", "roster", file)
