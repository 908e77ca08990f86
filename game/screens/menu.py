"""The menu of a battle: saving, the seats, and the way out."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, get_args

from game.battle.replay import Replay, export_log
from game.battle.session import Session
from game.screens.backdrop import paint_ahead
from game.screens.options import Options, Reactions
from game.ui.column import Column
from game.ui.files import save_as
from game.ui.paint import MUTED
from game.ui.screen import Dialog
from game.ui.ui import Button, Tip
from rules.files.folders import home
from rules.files.saves import SUFFIX
from rules.gambits.stakes import Temperament

if TYPE_CHECKING:
    from game.app import App
    from game.battle.screen import BattleScreen


class Menu(Dialog):
    title = "Menu"
    width = 460

    def __init__(self, app: App, battle: BattleScreen) -> None:
        super().__init__(app)
        self.battle, self.session = battle, battle.session
        paint_ahead(app.ui.screen.size)

    def body(self, column: Column) -> None:
        app, session = self.app, self.session
        buttons = (
            Button(
                "Save as",
                lambda: save_as(app, "Save the battle", home("saves"), session.sitting.title, SUFFIX, session.encoded),
            ),
            Button("The Crocodile's Teeth", self.battle.open_teeth),
            Button("Replay", lambda: app.open(Replay(app, session, self.battle.view.quarter))),
            Button("Export the log", lambda: export_log(app, session)),
            Button("Seats and dice", lambda: app.open(Seats(app, session))),
            Button("Reactions", lambda: app.open(Reactions(app))),
            Button("Options", lambda: app.open(Options(app))),
            Button(
                "Leave the battle",
                self.battle.close,
                Tip("Leave the battle", self.battle.on_leaving),
            ),
        )
        for button, rect in zip(buttons, column.cells(len(buttons), 190, 40), strict=True):
            column.ui.button(rect, button)

    def buttons(self) -> Sequence[Button]:
        return [Button("Back to the battle", self.close, lit=True)]

    def closed(self) -> None:
        self.session.save()


class Seats(Dialog):
    title = "Seats and dice"
    width = 520

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session = session

    def _switch(self, label: str, among: set[str], name: str, tip: str) -> Button:
        def press() -> None:
            among.symmetric_difference_update([name])
            self.session.save()

        return Button(label, press, Tip(label, tip), lit=name in among)

    def _set_temperament(self, temperament: Temperament) -> None:
        self.session.sitting.temperament = self.session.autopilot.temperament = temperament
        self.session.save()

    def body(self, column: Column) -> None:
        sitting, real = self.session.sitting, "Roll at the table, and type what came up."
        for fighter in self.session.table.battle.standing("kadungganan"):
            column.label(fighter.name)
            chair = self._switch(
                "Empty chair", sitting.empty_chairs, fighter.id, "The autopilot plays this Kadungganan."
            )
            column.buttons(
                [
                    self._switch("Real dice", sitting.real_dice, fighter.id, real),
                    *[chair] * (fighter.role == "kadungganan"),
                ]
            )
        column.label("The enemies")
        column.buttons([self._switch("Real dice", sitting.real_dice, "enemy", real)])
        column.options(
            {each: each.capitalize() for each in get_args(Temperament)}, sitting.temperament, self._set_temperament
        )
        column.text("Merciful enemies spread their blows; ruthless ones finish off the fallen.", 12, MUTED)
