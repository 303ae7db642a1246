#!/usr/bin/env python3
"""Synthesises the program's sounds into assets/sounds."""

import array
import math
import random
import wave
from pathlib import Path

RATE = 22050

Samples = list[float]
# Frequency in hertz, strength, and the seconds in which it fades to a third.
Partial = tuple[float, float, float]


def strike(sound: Samples, start: float, partials: list[Partial], noise: float = 0) -> None:
    """Adds a struck object: partials that ring and fade, and a click of noise."""
    first = int(start * RATE)
    for index in range(first, len(sound)):
        time = (index - first) / RATE
        ring = sum(size * math.exp(-time / fade) * math.sin(math.tau * pitch * time) for pitch, size, fade in partials)
        sound[index] += ring * min(1.0, time * 2000) + noise * math.exp(-time / 0.002) * random.uniform(-1, 1)


def silence(seconds: float) -> Samples:
    return [0.0] * int(seconds * RATE)


def dice() -> Samples:
    sound = silence(0.75)
    for _ in range(3):
        time, gap, force = random.uniform(0.18, 0.24), 0.16, 1.0
        while gap > 0.02:
            pitch = random.uniform(1700, 2900)
            strike(sound, time, [(pitch, force, 0.006), (1.6 * pitch, force / 2, 0.004), (210, force / 2, 0.02)], force)
            time, gap, force = time + gap, gap * random.uniform(0.5, 0.68), force * 0.62
    return sound


def man() -> Samples:
    sound = silence(0.2)
    strike(sound, 0, [(190, 0.8, 0.03), (620, 1, 0.015), (1350, 0.5, 0.007)], 0.5)
    return sound


def counters() -> Samples:
    sound = silence(0.8)
    for time in (0.3, 0.37, 0.46):
        pitch = random.uniform(2500, 3100)
        strike(sound, time, [(pitch, 1, 0.05), (1.73 * pitch, 0.6, 0.035), (2.33 * pitch, 0.3, 0.02)], 0.3)
    return sound


def win() -> Samples:
    """A plucked string, rising through open fifths."""
    sound = silence(2.0)
    for step, pitch in enumerate((293.7, 440.0, 587.3, 659.3, 880.0)):
        strike(sound, 0.13 * step, [(pitch * n, 1 / n**1.5, 0.3 / n) for n in range(1, 6)])
    return sound


def main() -> None:
    random.seed(1283)
    folder = Path(__file__).parent.parent / "assets" / "sounds"
    for make, loudness in ((dice, 0.3), (man, 0.22), (counters, 0.12), (win, 0.25)):
        sound = make()
        gain = loudness * 32767 / max(abs(sample) for sample in sound)
        with wave.open(str(folder / f"{make.__name__}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array.array("h", (round(gain * sample) for sample in sound)).tobytes())


if __name__ == "__main__":
    main()
