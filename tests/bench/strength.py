#!/usr/bin/env python3
"""Prints the table of strengths. Each match is played twice on the same dice, with the seats swapped.

Usage: strength.py [GAMES a match for master] [GAME]...
"""

import json
import math
import subprocess
import sys
from pathlib import Path

CLI = Path(__file__).resolve().parents[2] / "build/release/alfonsine-cli"
FOR_TWO = [
    "quinze-tablas", "fallas", "seys-dos-e-as", "emperador", "medio-emperador", "pareia-de-entrada", "cab-e-quinal",
    "cab-e-quinal-two", "todas-tablas", "laquet", "buffa-cortesa", "buffa-de-baldrac", "reencontrat",
    "emperador-seven", "astronomical-tables", "escaques --option move=up-to", "guirguiesca --matches",
    "guirguiesca --matches --option reading=manuscript",
]
# Where luck has more say, it takes so many times the games to tell the levels apart.
CLOSE = {
    "guirguiesca": 50, "fallas": 8, "astronomical-tables": 4, "medio-emperador": 4, "seys-dos-e-as": 3, "escaques": 4,
    "laquet": 12,
}
FOR_MORE = {"el-mundo": 4, "astronomical-tables": 7, "escaques --option move=up-to": 7}


def share(game: str, level: str, others: str, games: int, seats: int = 2) -> str:
    """The share of the decided games that `level` wins, taking each seat in turn, with its 95% interval."""
    games *= CLOSE.get(game.split()[0], 1)
    won = decided = 0
    for seat in range(seats):
        players = ",".join(level if place == seat else others for place in range(seats))
        command = f"simulate {game} --seats {seats} --games {games // seats} --players {players} --seed strength --json"
        wins = json.loads(subprocess.check_output([str(CLI), *command.split()]))["wins"]
        won += wins[seat]
        decided += sum(wins)
    # Wilson's interval, which holds near 100% too. Its wider half is given.
    part, z = won / decided, 1.96
    middle = (won + z * z / 2) / (decided + z * z)
    reach = z * math.sqrt(decided * part * (1 - part) + z * z / 4) / (decided + z * z) + abs(middle - part)
    return f"{100 * part:.1f} ± {100 * reach:.1f}"


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 160
    wanted = sys.argv[2:]
    print("| Game | master v. random | master v. baseline | master v. adept | adept v. novice |\n|---|---|---|---|---|")
    for game in FOR_TWO:
        if not wanted or game.split()[0] in wanted:
            cells = [share(game, "master", "random", games // 4), share(game, "master", "baseline", games // 2),
                     share(game, "master", "adept", games), share(game, "adept", "novice", games)]
            print(f"| `{game.replace(' --option', '')}` |", " | ".join(cells), "|", flush=True)
    print("\n| Game | Seats | A fair share | One master among baselines |\n|---|---|---|---|")
    for game, seats in FOR_MORE.items():
        if not wanted or game.split()[0] in wanted:
            cell = share(game, "master", "baseline", games, seats)
            print(f"| `{game.replace(' --option', '')}` | {seats} | {100 / seats:.1f} | {cell} |", flush=True)


if __name__ == "__main__":
    main()
