"""What the guided battle teaches. Each lesson comes up when it is first of use."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.battle.screen import BattleScreen
from rules.battle import events
from rules.battle.choices import Choice, Confirm, Trace
from rules.board.shoves import Shove


class Lesson(NamedTuple):
    title: str
    text: str
    is_due: Callable[[BattleScreen], object]
    waits: bool = False
    """Whether the battle stands still until it is read."""


def _asked(screen: BattleScreen) -> Choice | None:
    return intent.choice if (intent := screen.ready_intent) else None


def _asking(kind: str) -> Callable[[BattleScreen], bool]:
    return lambda screen: getattr(_asked(screen), "kind", "") == kind


def _after(kind: type[events.Event], times: int = 1) -> Callable[[BattleScreen], bool]:
    return lambda screen: (
        _asking("turn")(screen) and sum(isinstance(event, kind) for event in screen.session.table.events) >= times
    )


def _has_strode(screen: BattleScreen) -> bool:
    battle = screen.session.table.battle
    return _asking("turn")(screen) and bool(battle.turn and battle.turn.spent)


def _is_pushing(screen: BattleScreen) -> bool:
    choice = _asked(screen)
    return isinstance(choice, Trace) and isinstance(choice.way, Shove)


LESSONS = (
    Lesson(
        "Welcome",
        "You play the Kadungganan, on round blue bases. Defeat A and B, on spiked red ones. "
        "Drag to move the view, scroll to zoom, and point at anything to learn what it is.",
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
        "You have 3 Beats, and most things cost 1. Point at a lit square to see the way there, and click to Stride. "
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
        "A Token turns one failed die into a success. Click a ringed die in the tray to spend one, or keep it. "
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
        lambda screen: isinstance(_asked(screen), Confirm),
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
