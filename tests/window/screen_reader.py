#!/usr/bin/python3
"""Plays a turn through AT-SPI alone, as a screen reader's user would, and checks what is heard.

Usage: dbus-run-session xvfb-run -a tests/window/screen_reader.py build/release/alfonsine
It needs Debian's python3-pyatspi, at-spi2-core, dbus and xvfb.
"""

import os
import subprocess
import sys
import tempfile
import time

import pyatspi


def showing(node):
    yield node
    for child in node:
        if child is not None and child.getState().contains(pyatspi.STATE_SHOWING):
            yield from showing(child)


def hear(words):
    for _ in range(100):
        for program in pyatspi.Registry.getDesktop(0):
            for node in showing(program):
                if words in node.name:
                    print(f"{node.getRoleName()}: {node.name}")
                    return node
        time.sleep(0.2)
    sys.exit(f"Nothing is named with “{words}”.")


def press(words):
    actions = hear(words).queryAction()
    actions.doAction([actions.getName(index) for index in range(actions.nActions)].index("Press"))


def play_tables():
    press("Throw for everybody")
    hear("wins the batalla")
    press("Throw the dice")
    hear("The dice show")
    press("A man can move from here")
    press("The chosen man can land here")
    hear("moves from")


def play_escaques():
    press("Throw for everybody")
    hear("throw for the lead")
    hear("Saturn in Aquarius")


def play_dice():
    press("Throw for everybody")
    hear("wins the hand, in 1 of its 1 way")


for game, play in [("todas-tablas", play_tables), ("escaques", play_escaques), ("azar", play_dice)]:
    with tempfile.TemporaryDirectory() as home:
        settings = dict(os.environ, HOME=home, QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1")
        with subprocess.Popen([sys.argv[1], "--game", game, "--seed", "a", "--lang", "en"], env=settings) as window:
            try:
                play()
            finally:
                window.kill()
