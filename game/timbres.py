"""How each sound is synthesised."""

import math
from array import array
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

RATE = 22_050
Wave = list[float]


def _times(seconds: float) -> list[float]:
    return [index / RATE for index in range(int(seconds * RATE))]


def _struck(partials: Sequence[tuple[float, float, float]], seconds: float) -> Wave:
    """Metal or wood: each partial is a pitch, a loudness and a rate of decay."""
    return [
        sum(loud * math.exp(-decay * time) * math.sin(math.tau * pitch * time) for pitch, loud, decay in partials)
        for time in _times(seconds)
    ]


def _gong(pitch: float, seconds: float) -> Wave:
    # A bossed gong rings nearly in tune, and two close partials make it throb. A laptop plays only the high ones.
    ratios = ((1, 0.5, 2.2), (1.012, 0.25, 2.2), (2.01, 0.3, 2.6), (2.93, 0.22, 3), (4.07, 0.18, 3.6), (5.4, 0.1, 5))
    return _struck([(pitch * ratio, loud, decay * 1.6 / seconds) for ratio, loud, decay in ratios], seconds)


def _noise(seconds: float, softness: float, loudness: Callable[[float], float]) -> Wave:
    chance, level, wave = Random(1), 0.0, []
    for time in _times(seconds):
        level += (chance.uniform(-1, 1) - level) * (1 - softness)
        wave.append(level * loudness(time))
    return wave


def _rain() -> Wave:
    """A hush with drops in it. Its end is blended into its start, so that it loops without a seam."""
    chance, overlap = Random(2), RATE // 4
    wave = _noise(5, 0.8, lambda _: 1)
    drops = [_struck([(chance.uniform(900, 3200), chance.uniform(0.15, 0.7), 420)], 0.015) for _ in range(24)]
    for _ in range(240):
        drop = chance.choice(drops)
        for index, level in enumerate(drop, chance.randrange(len(wave) - len(drop))):
            wave[index] += level
    for index, level in enumerate(wave[-overlap:]):
        wave[index] = wave[index] * math.sqrt(index / overlap) + level * math.sqrt(1 - index / overlap)
    return wave[:-overlap]


class Timbre(NamedTuple):
    wave: Callable[[], Wave]
    peak: float
    """Its share of all that the speaker can give."""
    loops: bool = False

    def samples(self) -> "array[int]":
        wave = self.wave()
        if not self.loops:
            # From silence and back to it, or the speaker clicks.
            rise, fall = RATE // 500, len(wave) // 6
            wave = [level * min(1, index / rise, (len(wave) - 1 - index) / fall) for index, level in enumerate(wave)]
        gain = 32_767 * self.peak / max(map(abs, wave))
        return array("h", (int(level * gain) for level in wave))


TIMBRES = {
    "strike": Timbre(lambda: _gong(98, 2.2), 0.34),
    "kadungganan": Timbre(lambda: _gong(392, 0.6), 0.2),
    "enemy": Timbre(lambda: _gong(196, 0.7), 0.24),
    "dice": Timbre(lambda: _noise(0.5, 0.35, lambda time: math.exp(-90 * (time**0.7 % 0.11)) * (1 - 1.8 * time)), 0.26),
    "blow": Timbre(lambda: _noise(0.22, 0.9, lambda time: math.exp(-22 * time)), 0.34),
    "swing": Timbre(lambda: _noise(0.2, 0.6, lambda time: math.sin(math.pi * time / 0.2) ** 3), 0.14),
    "step": Timbre(lambda: _struck([(150, 1, 60), (410, 0.5, 90)], 0.07), 0.07),
    "heal": Timbre(lambda: _struck([(784, 0.16, 6), (1175, 0.1, 7)], 0.5), 0.12),
    "rain": Timbre(_rain, 0.07, loops=True),
}
