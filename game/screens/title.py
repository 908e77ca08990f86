"""The title screen."""

from collections.abc import Callable
from functools import partial

from game.app import App
from game.battle.guide import GuidedBattle
from game.screens.backdrop import backdrop, title_art
from game.screens.opening import Opening, continue_last
from game.screens.options import Options
from game.screens.teeth import Teeth
from game.ui import paint
from game.ui.column import Column
from game.ui.screen import Screen
from game.ui.ui import Button, Ui
from rules.files.autosaves import autosaved_battles

_CREDIT = 'Gubat Banwa is by Joaquin Kyle "Makapatag" Saavedra. Agung is unofficial.'


class Title(Screen):
    def __init__(self, app: App, editor: Callable[[App], object] | None = None) -> None:
        """`editor` opens the level editor, which is among the tools and so cannot be imported here."""
        super().__init__(app)
        self.editor = editor

    def _new_battle(self) -> None:
        from game.screens.choosing import Choosing

        self.app.open(Choosing(self.app))

    def _warbands(self) -> None:
        from game.screens.warband.shelf import Shelf

        self.app.open(Shelf(self.app))

    def _bestiary(self) -> None:
        from game.screens.bestiary import Bestiary

        self.app.open(Bestiary(self.app))

    def _buttons(self) -> list[Button]:
        app = self.app
        return [
            Button("New battle", self._new_battle, lit=True),
            Button("Continue", (lambda: continue_last(app)) if autosaved_battles() else None),
            Button("Learn to play", lambda: app.open(GuidedBattle(app))),
            Button("Saved battles", lambda: app.open(Opening(app))),
            Button("Warbands", self._warbands),
            Button("Bestiary", self._bestiary),
            *([Button("Level editor", partial(self.editor, app))] if self.editor else []),
            Button("The Crocodile's Teeth", lambda: app.open(Teeth(app))),
            Button("Options", lambda: app.open(Options(app))),
            Button("Quit", app.quit),
        ]

    def command(self, name: str) -> None:
        pass

    def draw(self, ui: Ui) -> None:
        screen = ui.screen
        ui.surface.blit(backdrop(screen.size))
        size, (first, last) = min(ui.px(170), screen.h // 5), (self._buttons()[:3], self._buttons()[3:])
        left = screen.centerx - size * 5 // 4
        gong = ui.image(title_art("gong", (size, size)), topleft=(left, screen.h // 16))
        name = ui.text(
            "Agung", size * 0.5 / ui.scale, paint.GOLD, True, midleft=(gong.right + size // 8, gong.centery - size // 9)
        )
        ui.text("A battle table for Gubat Banwa", size * 0.11 / ui.scale, midtop=name.midbottom)
        credit = ui.text(_CREDIT, 12, paint.MUTED, width=screen.w, midbottom=(screen.centerx, screen.bottom - ui.px(8)))
        menu = Column(ui, screen.centerx - ui.px(125), gong.bottom + screen.h // 30, ui.px(250))
        for button in first:
            menu.button(button, 40)
        top = credit.top - ui.px(6) - ui.heights.get("fit title", 0)
        foot = Column(ui, ui.px(20), top, screen.w - ui.px(40))
        foot.buttons(last, 36, centred=True)
        ui.heights["fit title"] = foot.top - top
