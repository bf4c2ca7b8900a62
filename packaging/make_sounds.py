"""Synthesise the game's sounds: `python3 packaging/make_sounds.py [FOLDER]`.

Each has a shape of its own (rising, falling, doubled, noisy), so that pitch alone never tells
two apart. All but the win die away within a quarter of a second, and stay well below speech.
"""

import random
import struct
import sys
import wave
from math import exp, pi, sin
from pathlib import Path

RATE = 22_050

Samples = list[float]

# Partials, as (multiple of the pitch, strength). The higher ones die away sooner.
WOOD = ((1.0, 1.0), (3.9, 0.18))
BELL = ((1.0, 1.0), (2.0, 0.22), (3.0, 0.07))
REED = ((1.0, 1.0), (2.0, 0.5), (3.0, 0.3))  # Small speakers play only its overtones.


def _envelope(index: int, length: int, attack: float) -> float:
    """A soft start and end, as a sudden one would click."""
    return min(1.0, index / (attack * RATE), (length - 1 - index) / (0.01 * RATE))


def note(
    pitch: float, seconds: float, partials: tuple[tuple[float, float], ...], glide: float = 1.0
) -> Samples:
    """A struck note whose pitch ends at `glide` times its start."""
    length, phase, samples = round(seconds * RATE), 0.0, []
    for index in range(length):
        part = index / length
        phase += 2 * pi * pitch * glide**part / RATE
        value = sum(
            strength * sin(multiple * phase) * exp(-part * (3 + multiple))
            for multiple, strength in partials
        )
        samples.append(value * _envelope(index, length, attack=0.004))
    return samples


def brush(seconds: float, brightness: float, seed: int) -> Samples:
    """Card sliding on card: noise with its rumble and its hiss taken out."""
    noise, length, samples = random.Random(seed), round(seconds * RATE), []
    once = twice = rumble = 0.0
    for index in range(length):
        once += brightness * (2 * noise.random() - 1 - once)
        twice += brightness * (once - twice)
        rumble += 0.12 * (twice - rumble)
        fade = exp(-3 * index / length) * _envelope(index, length, attack=seconds / 5)
        samples.append((twice - rumble) * fade)
    return samples


def mix(peak: float, *parts: tuple[float, Samples]) -> Samples:
    """The parts, each from its time in seconds, scaled to a peak."""
    mixed = [0.0] * max(round(at * RATE) + len(samples) for at, samples in parts)
    for at, samples in parts:
        for index, value in enumerate(samples, round(at * RATE)):
            mixed[index] += value
    scale = peak / max(map(abs, mixed))
    return [value * scale for value in mixed]


def sounds() -> dict[str, Samples]:
    c5, e5, g5, c6 = 523.25, 659.26, 783.99, 1046.5
    riffle = [(0.032 * n, brush(0.04, 0.25 + 0.06 * n, seed=n)) for n in range(6)]
    fanfare = [(0.09 * n, note(pitch, 0.45, BELL)) for n, pitch in enumerate((c5, e5, g5))]
    return {
        "pick_up": mix(0.24, (0, note(480, 0.08, WOOD, glide=1.7))),
        "put_down": mix(0.32, (0, note(360, 0.09, WOOD, glide=0.7)), (0, brush(0.03, 0.4, seed=7))),
        "draw": mix(0.24, (0, brush(0.09, 0.5, seed=8))),
        "foundation": mix(0.24, (0, note(g5, 0.12, BELL)), (0.055, note(c6, 0.19, BELL))),
        "refusal": mix(0.3, (0, note(233, 0.08, REED)), (0.1, note(196, 0.12, REED))),
        "edge": mix(0.32, (0, note(165, 0.05, REED))),
        "turn_over": mix(0.24, *riffle),
        "win": mix(0.26, *fanfare, (0.27, note(c6, 0.7, BELL)), (0.27, note(c5, 0.7, BELL))),
    }


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, samples in sounds().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(struct.pack(f"={len(samples)}h", *(round(v * 32767) for v in samples)))


if __name__ == "__main__":
    default = Path(__file__).resolve().parent.parent / "resources" / "sounds"
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else default)
