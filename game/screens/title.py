"""The title screen."""

from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module

from game.app import App
from game.screens.backdrop import backdrop, title_art
from game.ui import paint
from game.ui.column import Column
from game.ui.screen import Screen
from game.ui.ui import Button, Ui
from rules.files.autosaves import autosaved_battles
from rules.files.staging import USUAL_WARBAND

_CREDIT = 'Gubat Banwa is by Joaquin Kyle "Makapatag" Saavedra. Agung is unofficial.'
_AHEAD = (
    "game.ui.field",
    "game.battle.sheets",
    "game.battle.guide",
    "game.screens.choosing",
    "game.screens.menu",
    "game.battle.tumbling",
    "rules.files.writing",
)
"""Modules to import while the title is looked at, one a frame, so that neither it nor the next screen waits."""


class Title(Screen):
    def __init__(self, app: App, editor: Callable[[App], object] | None = None, ahead: Sequence[str] = ()) -> None:
        """The level editor is among the tools, which cannot be imported here: `editor` opens it, and needs `ahead`."""
        super().__init__(app)
        self.editor = editor
        self._chores: list[Callable[[], object]] = [partial(import_module, name) for name in _AHEAD]
        self._chores += [partial(app.library.discipline, key) for key in USUAL_WARBAND]
        self._chores += [partial(import_module, name) for name in ahead]
        self._can_continue: bool | None = None

    def uncovered(self) -> None:
        self._can_continue = None

    def update(self, dt: float) -> None:
        if self._chores and self.app.ui.frames:
            self._chores.pop(0)()

    def _new_battle(self) -> None:
        from game.screens.choosing import Choosing

        self.app.open(Choosing(self.app))

    def _continue(self) -> None:
        from game.screens.opening import continue_last

        continue_last(self.app)

    def _learn(self) -> None:
        from game.battle.guide import GuidedBattle

        self.app.open(GuidedBattle(self.app))

    def _saved_battles(self) -> None:
        from game.screens.opening import Opening

        self.app.open(Opening(self.app))

    def _warbands(self) -> None:
        from game.screens.warband.shelf import Shelf

        self.app.open(Shelf(self.app))

    def _bestiary(self) -> None:
        from game.screens.bestiary import Bestiary

        self.app.open(Bestiary(self.app))

    def _teeth(self) -> None:
        from game.screens.teeth import Teeth

        self.app.open(Teeth(self.app))

    def _options(self) -> None:
        from game.screens.options import Options

        self.app.open(Options(self.app))

    def _buttons(self) -> list[Button]:
        if self._can_continue is None:
            self._can_continue = bool(autosaved_battles())
        return [
            Button("New battle", self._new_battle, lit=True),
            Button("Continue", self._continue if self._can_continue else None),
            Button("Learn to play", self._learn),
            Button("Saved battles", self._saved_battles),
            Button("Warbands", self._warbands),
            Button("Bestiary", self._bestiary),
            *([Button("Level editor", partial(self.editor, self.app))] if self.editor else []),
            Button("The Crocodile's Teeth", self._teeth),
            Button("Options", self._options),
            Button("Quit", self.app.quit),
        ]

    def command(self, name: str) -> None:
        if name == "choose":
            self._new_battle()

    def draw(self, ui: Ui) -> None:
        screen = ui.screen
        ui.surface.blit(backdrop(screen.size))
        size, buttons = min(ui.px(170), screen.h // 5), self._buttons()
        left = screen.centerx - size * 5 // 4
        gong = ui.image(title_art("gong", (size, size)), topleft=(left, screen.h // 16))
        name = ui.text(
            "Agung", size * 0.5 / ui.scale, paint.GOLD, True, midleft=(gong.right + size // 8, gong.centery - size // 9)
        )
        ui.text("A battle table for Gubat Banwa", size * 0.11 / ui.scale, midtop=name.midbottom)
        credit = ui.text(_CREDIT, 12, paint.MUTED, width=screen.w, midbottom=(screen.centerx, screen.bottom - ui.px(8)))
        menu = Column(ui, screen.centerx - ui.px(125), gong.bottom + screen.h // 30, ui.px(250))
        for button in buttons[:3]:
            menu.button(button, 40)
        top = credit.top - ui.px(6) - ui.heights.get("fit title", 0)
        foot = Column(ui, ui.px(20), top, screen.w - ui.px(40))
        foot.buttons(buttons[3:], 36, centred=True)
        ui.heights["fit title"] = foot.top - top
