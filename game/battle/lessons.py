"""What the guided battle teaches. Each lesson comes up when it is first of use."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.battle.screen import BattleScreen
from rules.battle import events
from rules.battle.choices import Choice, Confirm, Trace
from rules.board.paths import Walk
from rules.board.shoves import Shove


class Lesson(NamedTuple):
    title: str
    text: str
    is_due: Callable[[BattleScreen], object]
    waits: bool = False
    """Whether the battle stands still until it is read."""
    points_at: str = ""
    """The label of a button to draw the eye to."""
    needs_dice: bool = False
    """Whether it speaks of the tray."""


def _asked(screen: BattleScreen) -> Choice | None:
    return intent.choice if (intent := screen.ready_intent) else None


def _asking(kind: str) -> Callable[[BattleScreen], bool]:
    return lambda screen: getattr(_asked(screen), "kind", "") == kind


def _after(kind: type[events.Event], times: int = 1, asking: str = "turn") -> Callable[[BattleScreen], bool]:
    return lambda screen: (
        _asking(asking)(screen) and sum(isinstance(event, kind) for event in screen.session.table.events) >= times
    )


def _has_spent_a_beat(screen: BattleScreen) -> bool:
    battle = screen.session.table.battle
    return _asking("turn")(screen) and bool(battle.turn and battle.turn.spent)


def _tracing(way: type) -> Callable[[BattleScreen], bool]:
    return lambda screen: isinstance(choice := _asked(screen), Trace) and isinstance(choice.way, way)


def _is_the_archers_turn(screen: BattleScreen) -> bool:
    active = screen.session.table.battle.active
    return _asking("turn")(screen) and active is not None and active.kind == "tigpana"


LESSONS = (
    Lesson(
        "Welcome",
        "You play two warriors, the Kadungganan, on round blue bases. Defeat A and B, on spiked red ones. "
        "Drag to move the view, scroll to zoom, and point at anything to learn what it is.",
        lambda _: True,
        waits=True,
    ),
    Lesson(
        "The Rhythm",
        "A turn is a Fulmination and a round is a Strike. An enemy goes, then one of you, and so on. An enemy rolls "
        "a die and does what that row of its Gambit table says: watch it in the side panel.",
        lambda _: True,
        waits=True,
    ),
    Lesson(
        "Reading the dice",
        "The dice are at the bottom right. The attacker's are gold when they Hit: 6 or more, and a 10 Hits twice. The "
        "defender's are blue when they cancel a Hit. Each Hit left takes 1 HP. Point at a roll in the log for more.",
        _after(events.CastSettled, asking="next"),
        needs_dice=True,
    ),
    Lesson(
        "Who goes next",
        "You choose among yourselves. Click Dagna, who has the shield, or her name below.",
        lambda screen: _asking("next")(screen) and screen.session.table.battle.rhythm.strike == 1,
        points_at="Dagna",
    ),
    Lesson(
        "Stride",
        "You have 3 Beats to spend, and most things cost 1. To Stride is to move: point at a lit square next to "
        "Raider A, and click. If you change your mind, Undo is at the top.",
        _asking("turn"),
    ),
    Lesson(
        "Attack",
        "Click an attack on the bar, such as Shield Bash. Point at the enemy to see your odds on the right, and click "
        "to strike. Right-click puts the attack down. With nobody in reach, Stride again or click End.",
        _has_spent_a_beat,
        points_at="Shield Bash",
    ),
    Lesson(
        "Thunderbolt Tokens",
        "A Token turns one failed die into a success. Click a ringed die to spend one, or None to keep it. "
        "An attack that does nothing earns another, and enemies have them too.",
        _asking("tokens"),
    ),
    Lesson(
        "Pushing",
        "Click the lit square where the target should go. A collision costs it 1 HP, as does fire. "
        "A long drop costs more.",
        _tracing(Shove),
    ),
    Lesson(
        "A free move",
        "Some actions let you move as well, for no Beat. Click a lit square, or Do not move. The action's card is on "
        "the right: point at an underlined word in it for what it means.",
        _tracing(Walk),
    ),
    Lesson(
        "The archer",
        "Liwayway shoots from afar. Click Snipe, and the enemies that she can reach light up.",
        _is_the_archers_turn,
        points_at="Snipe",
    ),
    Lesson(
        "Flow",
        "Liwayway saves up Flow, and each that she spends adds a die. Point at an answer below to see its odds.",
        _asking("amount"),
    ),
    Lesson(
        "Reactions",
        "Some traits offer you something extra, even out of turn. Answer Yes or No below. Always and Never stop the "
        "question from coming back.",
        lambda screen: isinstance(_asked(screen), Confirm),
    ),
    Lesson(
        "Better odds",
        "Higher ground adds a die. An ally on the far side of your target makes 5s Hit. Your second and third attacks "
        "in a Fulmination lose dice, so try something else: point at any button to read what it does.",
        _after(events.CastSettled, 2),
        points_at="More",
    ),
    Lesson(
        "Looking ahead",
        "Threat, at the top, shades where the enemies could reach; Sight shows who sees what. At 0 HP you are Critical "
        "and fight on, but the next wound Defeats you. Surge, under More, heals you once.",
        _after(events.StrikeBegan, 2),
        points_at="Threat",
    ),
)
