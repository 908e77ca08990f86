"""A first battle for people who have not read the book. Each lesson comes up when it is first of use."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.battle.deployment import sitting_for
from game.battle.screen import BattleScreen
from game.ui import paint
from game.ui.column import floating
from game.ui.ui import Button, Ui
from rules.battle import events
from rules.battle.choices import Confirm, Trace
from rules.battle.table import Table
from rules.board.shoves import Shove
from rules.files.library import shipped
from rules.files.staging import load_map, stage

if TYPE_CHECKING:
    from game.app import App


class Lesson(NamedTuple):
    title: str
    text: str
    is_due: Callable[[BattleScreen], object]
    waits: bool = False
    """Whether the battle stands still until it is read."""


def _asking(kind: str) -> Callable[[BattleScreen], bool]:
    return lambda screen: bool(screen.hands) and getattr(screen.hands and screen.hands.choice, "kind", "") == kind


def _after(kind: type[events.Event], times: int = 1) -> Callable[[BattleScreen], bool]:
    return lambda screen: (
        _asking("turn")(screen) and sum(isinstance(event, kind) for event in screen.session.table.events) >= times
    )


def _has_strode(screen: BattleScreen) -> bool:
    battle = screen.session.table.battle
    return _asking("turn")(screen) and bool(battle.turn and battle.turn.spent)


def _is_pushing(screen: BattleScreen) -> bool:
    choice = screen.hands and screen.hands.choice
    return isinstance(choice, Trace) and isinstance(choice.way, Shove)


LESSONS = (
    Lesson(
        "Welcome",
        "You play the Kadungganan, on blue bases. Defeat the two on red. Drag to move the view, scroll to zoom, "
        "and point at anything to learn what it is.",
        lambda _: True,
        waits=True,
    ),
    Lesson(
        "The Rhythm",
        "A turn is a Fulmination and a round is a Strike. An enemy goes, then one of you, and so on. An enemy rolls "
        "a die and does what that row of its Gambit table says: watch the panel on the right.",
        lambda _: True,
        waits=True,
    ),
    Lesson(
        "Who goes next",
        "You choose among yourselves. Click Dagna, who has the shield, or her name below.",
        _asking("next"),
    ),
    Lesson(
        "Stride",
        "You have 3 Beats, and most things cost 1. Point at a blue square to see the way there, and click to Stride. "
        "Get next to the Raider. If you change your mind, Undo is at the top.",
        _asking("turn"),
    ),
    Lesson(
        "Attack",
        "Click an attack on the bar, then point at a lit enemy: the panel shows your odds before you commit. "
        "Right-click puts the attack down again. With nothing in reach, Stride again, or click End.",
        _has_strode,
    ),
    Lesson(
        "Thunderbolt Tokens",
        "A Token turns one failed die into a success. Click a dull die in the tray to spend one, or keep it. "
        "An attack that does nothing earns you another.",
        _asking("tokens"),
    ),
    Lesson(
        "Pushing",
        "Choose where the target goes. A collision costs it 1 HP, as does fire. A long drop costs more.",
        _is_pushing,
    ),
    Lesson(
        "Reactions",
        "Some traits offer you something out of turn. Always and Never stop the question from coming back.",
        lambda screen: screen.hands and isinstance(screen.hands.choice, Confirm),
    ),
    Lesson(
        "Reading the dice",
        "The attacker rolls d10s: 6 or more is a Hit, and 10 is two. The defender rolls d8s: each "
        "6 or more cancels a Hit. Each Hit left takes 1 HP. Point at a roll in the log to see how it came about.",
        _after(events.CastSettled),
    ),
    Lesson(
        "Better odds",
        "Higher ground adds a die. An ally on the far side of your target makes 5s Hit. Your second and third attacks "
        "in a Fulmination lose dice, so try a Technique, or Deflect under More.",
        _after(events.CastSettled, 3),
    ),
    Lesson(
        "Looking ahead",
        "Threat, at the top, shades where the enemies could reach; Sight shows who sees what. At 0 HP you are Critical "
        "and fight on, but the next wound Defeats you. Surge, under More, heals you once.",
        _after(events.StrikeBegan, 2),
    ),
)


class GuidedBattle(BattleScreen):
    def __init__(self, app: App) -> None:
        map_ = load_map(Path(__file__).with_name("first-steps.yaml"))
        super().__init__(app, Table(stage(map_, seed=4), rolls_by_hand=lambda _: True), sitting_for(map_), shipped())
        self.unread = list(LESSONS)
        self.lesson: Lesson | None = None
        self._answers = 0

    def update(self, dt: float) -> None:
        if self.lesson and not self.lesson.waits and not (self.lesson.is_due(self) and self._answers == self._given()):
            self.lesson = None
        if not self.lesson and (due := next((lesson for lesson in self.unread if lesson.is_due(self)), None)):
            self.lesson, self._answers = due, self._given()
            self.unread.remove(due)
        if self.lesson and self.lesson.waits:
            self.view.update(0 if self.app.settings.reduced_motion else dt)
        else:
            super().update(dt)

    def _given(self) -> int:
        return sum(bool(answer.label) for mark in self.session.table.history for answer in mark.answers)

    @property
    def busy(self) -> bool:
        return super().busy and not (self.lesson and self.lesson.waits)

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if lesson := self.lesson:
            area = self.view.area
            with floating(
                ui,
                "fit lesson",
                min(ui.px(320), area.w // 2),
                area.h // 2,
                topleft=(area.x + ui.px(10), area.y + ui.px(50)),
            ) as column:
                column.heading(lesson.title, 16)
                column.text(lesson.text, 14, paint.CREAM)
                column.gap(6)
                column.buttons([Button("Got it", lambda: setattr(self, "lesson", None), lit=lesson.waits)], 28)
