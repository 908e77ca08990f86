"""The end of a battle, with a short account of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import Rect

from game.battle.replay import Replay
from game.battle.sheets import health_of
from game.battle.top_bar import draw_portrait
from game.screens.backdrop import paint_ahead
from game.ui.column import Column
from game.ui.paint import CREAM, GOOD, MUTED
from game.ui.screen import Dialog
from game.ui.ui import Button
from rules.battle import events
from rules.effects.words import counted, listed, tallied

if TYPE_CHECKING:
    from game.app import App
    from game.battle.screen import BattleScreen


class Ending(Dialog):
    width = 560

    def __init__(self, app: App, screen: BattleScreen) -> None:
        super().__init__(app)
        paint_ahead(app.ui.screen.size)
        self.screen, table = screen, screen.session.table
        self.battle, self.title = table.battle, (table.battle.result or "").capitalize()
        self.why = next((event.why for event in reversed(table.events) if isinstance(event, events.Finished)), "")
        self.dealt, self.taken = Counter[str](), Counter[str]()
        casts = [event for event in table.events if isinstance(event, events.CastSettled) and event.target]
        for cast in casts:
            self.dealt[cast.who] += cast.damage
        for event in table.events:
            if isinstance(event, events.Hurt):
                self.taken[event.who] += event.damage
        self.used = Counter(table.history[0].battle.satchel) - Counter(table.battle.satchel)
        self.best = max(casts, key=lambda cast: cast.damage, default=None)

    def body(self, column: Column) -> None:
        battle, ui = self.battle, column.ui
        column.text(f"{self.why}.", 17)
        fallen = [
            each.name
            for each in battle.fighters.values()
            if each.team == "enemy" and each.defeated and each.takes_turns
        ]
        strikes, turns = counted(battle.rhythm.strike, "Strike"), counted(battle.rhythm.fulminations, "Fulmination")
        account = f"It took {strikes} and {turns}."
        account += f" {listed(fallen) if len(fallen) < 7 else f'{len(fallen)} enemies'} fell." if fallen else ""
        if self.best and self.best.damage and self.best.target:
            account += f" The hardest blow was {battle[self.best.who].name}'s {self.best.cause}:"
            account += f" {self.best.damage} damage to {battle[self.best.target].name}."
        items = battle.content.items("consumables")
        account += f" Used up: {tallied(items[key].name for key in self.used.elements())}." if self.used else ""
        column.text(account, 14, MUTED)
        if scenario := battle.scenario:
            for goal, standing in zip(
                scenario.sub_objectives, scenario.standings(battle, scenario.sub_objectives), strict=True
            ):
                reward = f" Reward: {goal.reward}" if goal.reward and standing.met else ""
                column.text(
                    f"{'Done' if standing.met else 'Not done'}: {standing.text}.{reward}",
                    14,
                    GOOD if standing.met else MUTED,
                )
        column.rule()
        for fighter in (each for each in battle.fighters.values() if each.role == "kadungganan"):
            row = column.row(46, 6)
            draw_portrait(ui, Rect(row.topleft, (row.h, row.h)), fighter, fighter.look, fighter.defeated)
            beside = Column(ui, row.x + row.h + ui.px(10), row.y, row.w - row.h - ui.px(10))
            beside.pair(fighter.name, health_of(fighter), 16, CREAM, bold=True)
            beside.text(f"Dealt {self.dealt[fighter.id]} with attacks, and took {self.taken[fighter.id]}", 13, MUTED)

    def buttons(self) -> Sequence[Button]:
        replay = Button(
            "Replay", lambda: self.app.open(Replay(self.app, self.screen.session, self.screen.view.quarter))
        )
        return [
            Button("Leave the battle", self.screen.close, lit=True),
            replay,
            Button("Look at the field", self.close),
        ]
