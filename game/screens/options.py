"""The options, the keys and the standing answers to reactions."""

from functools import partial

import pygame

from game.settings import Habit
from game.ui.column import Column
from game.ui.paint import MUTED
from game.ui.screen import Dialog
from game.ui.ui import Button
from rules.effects.words import titled

_SPEEDS = {50: "Slow", 100: "Usual", 200: "Quick", 400: "Very quick"}
_DOES = {"choose": "Click at the cursor", "choose-more": "Lay a waypoint", "go-on": "Skip, pass or end"}
_HABITS: dict[Habit, str] = {"ask": "Ask", "always": "Always", "never": "Never"}


class Options(Dialog):
    title = "Options"
    width = 520

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)

    def _set_volume(self, tenths: int) -> None:
        self.app.settings.volume, self.app.settings.muted = 10 * tenths, False
        self.app.sounds.play("kadungganan")

    def body(self, column: Column) -> None:
        app, settings = self.app, self.app.settings
        column.label("Text size")
        column.options(
            {size: f"{size}%" for size in range(100, 201, 25)}, settings.text_size, partial(self._set, "text_size")
        )
        column.label("Animation")
        column.options(_SPEEDS, settings.speed, partial(self._set, "speed"))
        column.label("Sound")
        column.stepper("Volume", settings.volume // 10, self._set_volume, most=10)
        column.label("Switches")
        column.buttons(
            [
                Button("Mute", partial(self._set, "muted", not settings.muted), lit=settings.muted),
                Button(
                    "Reduced motion",
                    partial(self._set, "reduced_motion", not settings.reduced_motion),
                    lit=settings.reduced_motion,
                ),
                Button("Full screen", partial(app.set_full_screen, not app.is_full_screen), lit=app.is_full_screen),
            ]
        )
        column.label("More")
        column.buttons(
            [Button("Keys", lambda: app.open(Keys(app))), Button("Reactions", lambda: app.open(Reactions(app)))]
        )


class Keys(Dialog):
    title = "Keys"
    width = 640
    listening = ""

    def body(self, column: Column) -> None:
        column.text("Pick a command, then press its new key. Keys keep their place on any layout.", 13, MUTED)
        column.gap(6)
        keycaps, halves = column.ui.keycaps, column.side_by_side(480, 1, 1)
        for index, (name, keycap) in enumerate(keycaps.items()):
            half, listening = halves[2 * index >= len(keycaps)], name == self.listening
            words, key = half.split(1, 1, gap=4)
            does = _DOES.get(name) or titled(name).capitalize()
            column.ui.text(does, width=words.width, midleft=words.row(26).midleft)
            listen = partial(setattr, self, "listening", "" if listening else name)
            key.button(Button("Press a key" if listening else keycap, listen, lit=listening), 26)
            half.join([key])
        column.join(halves)

    def buttons(self) -> list[Button]:
        return [Button("Use the usual keys", self.app.settings.keys.clear), *super().buttons()]

    def grabs(self, event: pygame.Event) -> bool:
        if not self.listening or event.type != pygame.KEYDOWN:
            return False
        if pygame.KSCAN_LCTRL <= event.scancode <= pygame.KSCAN_RGUI:
            return True
        # Esc thinks better of it, unless it is being given back its own use.
        if event.scancode != pygame.KSCAN_ESCAPE or self.listening == "back":
            self.app.settings.rebind(self.listening, event.scancode)
        self.listening = ""
        return True


class Reactions(Dialog):
    title = "Reactions"

    def body(self, column: Column) -> None:
        habits = self.app.settings.habits
        if not habits:
            column.text(
                "Every reaction is asked about. Answer one with Always or Never and it is listed here.", 14, MUTED
            )
        for key, habit in list(habits.items()):
            column.label(titled(key))
            column.options(_HABITS, habit, partial(habits.__setitem__, key))
