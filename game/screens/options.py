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
_HABITS: dict[Habit, str] = {"ask": "Ask", "always": "Always", "never": "Never"}
_KEY_NAMES = {
    code: name[6:].replace("_", " ").title() for name, code in vars(pygame).items() if name.startswith("KSCAN_")
}


class Options(Dialog):
    title = "Options"
    width = 520

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)

    def body(self, column: Column) -> None:
        app, settings = self.app, self.app.settings
        column.label("Text size")
        column.options(
            {size: f"{size}%" for size in range(100, 201, 25)}, settings.text_size, partial(self._set, "text_size")
        )
        column.label("Animation")
        column.options(_SPEEDS, settings.speed, partial(self._set, "speed"))
        column.label("Sound")
        column.stepper("Volume", settings.volume // 10, lambda tenths: self._set("volume", 10 * tenths), most=10)
        column.label("Switches")
        column.buttons(
            [
                Button("Mute", partial(self._set, "muted", not settings.muted), lit=settings.muted),
                Button(
                    "Reduced motion",
                    partial(self._set, "reduced_motion", not settings.reduced_motion),
                    lit=settings.reduced_motion,
                ),
                Button("Full screen", partial(app.set_full_screen, not settings.full_screen), lit=settings.full_screen),
            ]
        )
        column.label("More")
        column.buttons(
            [Button("Keys", lambda: app.open(Keys(app))), Button("Reactions", lambda: app.open(Reactions(app)))]
        )

    def closed(self) -> None:
        self.app.settings.save()


class Keys(Dialog):
    title = "Keys"
    width = 640
    listening = ""

    def body(self, column: Column) -> None:
        column.text(
            "Keys go by their place on the keyboard, and are named as on a US layout.",
            13,
            MUTED,
        )
        bound, halves = list(self.app.settings.bound().items()), column.split(1, 1)
        for index, (name, code) in enumerate(bound):
            words, key = halves[2 * index >= len(bound)].split(1, 1, gap=4)
            column.ui.text(titled(name).capitalize(), midleft=words.row(26).midleft)
            label = "Press a key" if name == self.listening else _KEY_NAMES.get(code, str(code))
            key.button(Button(label, partial(setattr, self, "listening", name), lit=name == self.listening), 26)
            halves[2 * index >= len(bound)].join([key])
        column.join(halves)
        column.button(Button("Use the usual keys", self.app.settings.keys.clear), 30)

    def grabs(self, event: pygame.Event) -> bool:
        if not self.listening or event.type != pygame.KEYDOWN:
            return False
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
