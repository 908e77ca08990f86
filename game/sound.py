"""Plays the sounds, which are synthesised when the first is needed. With no sound device the game is simply silent."""

from array import array
from threading import Thread

import pygame

from game.settings import Settings
from game.timbres import RATE, TIMBRES

_FADE = 600
"""Milliseconds in which rain comes and goes."""


class Sounds:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._synthesiser: Thread | None = None
        self._samples: dict[str, array[int]] = {}
        self._made: dict[str, pygame.mixer.Sound] = {}
        self._owed = ""
        """The first sound that was asked for before it had been made."""
        self._raining = self._wants_rain = False

    def _start(self) -> None:
        if not self._synthesiser:
            self._synthesiser = Thread(target=self._synthesise, daemon=True)
            try:
                pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
            except (pygame.error, NotImplementedError):
                return
            self._synthesiser.start()

    def _synthesise(self) -> None:
        for name, timbre in TIMBRES.items():
            self._samples[name] = timbre.samples()

    @property
    def _volume(self) -> float:
        return 0 if self.settings.muted else self.settings.volume / 100

    def update(self) -> None:
        """Take up what has been synthesised, and bring what is sounding to the volume that is now set."""
        if self._owed or self._wants_rain:
            self._start()
        for name in self._samples.copy().keys() - self._made.keys():
            self._made[name] = pygame.mixer.Sound(buffer=self._samples[name])
        for sound in self._made.values():
            sound.set_volume(self._volume)
        if self._owed in self._made:
            name, self._owed = self._owed, ""
            self.play(name)

    def _has_room_for(self, name: str) -> bool:
        """Sounds add up, and past the speaker's whole range they crackle. Room is always kept for the rain."""
        sounding = (
            TIMBRES[each].peak * sound.get_num_channels() for each, sound in self._made.items() if each != "rain"
        )
        return (sum(sounding) + TIMBRES[name].peak + TIMBRES["rain"].peak) * self._volume <= 1

    def play(self, name: str) -> None:
        if self._volume and name not in self._made:
            self._owed = self._owed or name
        elif self._volume and self._has_room_for(name):
            self._made[name].set_volume(self._volume)
            self._made[name].play()

    def rain(self, falling: bool) -> None:
        self._wants_rain = falling and bool(self._volume)
        if (sound := self._made.get("rain")) and falling != self._raining:
            self._raining = falling
            if falling:
                sound.stop()
                self._raining = sound.play(-1, fade_ms=_FADE) is not None
            else:
                sound.fadeout(_FADE)
