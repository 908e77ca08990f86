"""Sound, synthesised as it is first needed. With no sound device the game is simply silent."""

import math
import random
from array import array
from collections.abc import Callable, Iterator
from threading import Thread

import pygame

from game.settings import Settings

_RATE = 22_050


def _struck(partials: list[tuple[float, float, float]], seconds: float) -> Iterator[float]:
    """Metal or wood: each partial is a pitch, a loudness and a rate of decay."""
    for index in range(int(seconds * _RATE)):
        time = index / _RATE
        ring = sum(
            loud * math.exp(-decay * time) * math.sin(math.tau * pitch * time) for pitch, loud, decay in partials
        )
        yield ring * min(1, time * 400, (seconds - time) * 8)


def _gong(pitch: float, seconds: float) -> Iterator[float]:
    # A bossed gong rings nearly in tune, and two close partials make it throb.
    ratios = ((1, 0.5, 2.2), (1.012, 0.25, 2.2), (2.01, 0.15, 4), (2.93, 0.08, 7))
    return _struck([(pitch * ratio, loud, decay * 1.6 / seconds) for ratio, loud, decay in ratios], seconds)


def _noise(seconds: float, softness: float, loudness: Callable[[float], float]) -> Iterator[float]:
    chance, level = random.Random(1), 0.0
    for index in range(int(seconds * _RATE)):
        level += (chance.uniform(-1, 1) - level) * (1 - softness)
        yield level * loudness(index / _RATE)


_RECIPES: dict[str, Callable[[], Iterator[float]]] = {
    "strike": lambda: _gong(98, 2.2),
    "kadungganan": lambda: _gong(392, 0.6),
    "enemy": lambda: _gong(196, 0.7),
    "dice": lambda: _noise(0.5, 0.35, lambda time: 0.6 * math.exp(-90 * (time**0.7 % 0.11)) * (1 - 1.8 * time)),
    "blow": lambda: _noise(0.22, 0.9, lambda time: 3 * math.exp(-22 * time)),
    "swing": lambda: _noise(0.2, 0.6, lambda time: 0.4 * math.sin(math.pi * time / 0.2) ** 3),
    "step": lambda: _struck([(150, 0.16, 60)], 0.07),
    "heal": lambda: _struck([(784, 0.16, 6), (1175, 0.1, 7)], 0.5),
    "rain": lambda: _noise(2.5, 0.55, lambda _: 0.1),
}


class Sounds:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._made: dict[str, pygame.mixer.Sound] = {}
        self._samples: dict[str, array[int]] = {}
        self._raining = False
        self._started = False

    def _synthesise(self) -> None:
        for name, recipe in _RECIPES.items():
            self._samples[name] = array("h", (int(30_000 * max(-1, min(1, level))) for level in recipe()))

    def _sound(self, name: str) -> pygame.mixer.Sound | None:
        if not self._started and self._volume:
            self._started = True
            try:
                pygame.mixer.init(_RATE, -16, 1, 512, allowedchanges=0)
            except (pygame.error, NotImplementedError):
                return None
            Thread(target=self._synthesise, daemon=True).start()
        if name not in self._made and name in self._samples and pygame.mixer.get_init():
            self._made[name] = pygame.mixer.Sound(buffer=self._samples[name])
        if sound := self._made.get(name):
            sound.set_volume(self._volume)
        return sound

    @property
    def _volume(self) -> float:
        return 0 if self.settings.muted else self.settings.volume / 100

    def play(self, name: str) -> None:
        if self._volume and (sound := self._sound(name)):
            sound.play()

    def rain(self, falling: bool) -> None:
        if (falling or self._raining) and (sound := self._sound("rain")) and falling != self._raining:
            self._raining = falling
            if falling:
                sound.play(-1, fade_ms=600)
            else:
                sound.fadeout(600)
