"""The sets of Anting-Anting, as the items' own modifiers define them."""

from typing import NamedTuple

from rules.battle.battle import Battle
from rules.battle.muster import Kadungganan, welcome
from rules.board.board import Board
from rules.effects.entries import Content
from rules.effects.scope import Scope


class Set(NamedTuple):
    bonus: str
    """The condition that it grants."""
    pieces: tuple[str, ...]


def sets_of(content: Content) -> list[Set]:
    """A set is a condition of the Anting-Anting's own that several of them grant, if some test holds."""
    granting: dict[str, list[str]] = {}
    for name, item in content.items("anting-anting").items():
        for key in {key for modifier in item.modifiers if modifier.if_ for key in modifier.grants}:
            if key.startswith("anting-anting/"):
                granting.setdefault(key, []).append(name)
    return [Set(key, tuple(pieces)) for key, pieces in granting.items() if len(pieces) > 1]


def whole_sets(content: Content, sheet: Kadungganan) -> list[str]:
    """The bonuses that a sheet would begin a battle with."""
    battle = Battle(content=content, board=Board.of([[0]]))
    scope, items = Scope(battle, welcome(battle, sheet)), content.items("anting-anting")
    modifiers = [modifier for name in sheet.anting_anting for modifier in items[name].modifiers]
    return [
        bonus
        for bonus, _ in sets_of(content)
        if any(bonus in modifier.grants and modifier.if_ and modifier.if_.of(scope) for modifier in modifiers)
    ]
