"""Runs inside GNU Backgammon for gnubg-match: reads positions and dice, and answers with the best play.

A question is the plies, two dice, and 25 counts for each side, the mover first. The match is of one point.
"""

import sys

import gnubg

for command in ("set threads 1", "set automatic roll off", "set player 0 human", "set player 1 human", "new match 1"):
    gnubg.command(command)
match = gnubg.cubeinfo()
assert match["matchto"] == 1

for line in sys.stdin:
    plies, first, second, *counts = map(int, line.split())
    board = (tuple(counts[25:]), tuple(counts[:25]))
    play = gnubg.findbestmove(board, match, gnubg.evalcontext(0, plies, 1, 1, 0.0), (first, second))
    print("play", *play, file=sys.stderr, flush=True)
