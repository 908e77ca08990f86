"""For the table to see: how far a fighter's traits and conditions reach, and what those of others lend it."""

from collections.abc import Iterator

from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.hooks import granted, is_muted
from rules.battle.index import bearing_on
from rules.battle.reach import in_burst, is_adjacent
from rules.board.squares import Square
from rules.effects.definitions import Condition
from rules.effects.scope import Scope
from rules.effects.syntax import Tree
from rules.effects.verbs.base import ground_of

_OF_THE_GROUND = ("difficult", "dangerous", "clinging")


def _squares_of(group: Tree, battle: Battle, bearer: Fighter) -> list[Square]:
    """For a group that is a burst round the bearer, or those adjacent to it; none for any other."""
    if group.op in ("+", "-"):
        return _squares_of(group.parts[0], battle, bearer)
    if group.op == "within" and len(group.parts) == 2 and (radius := group.parts[1].fixed):
        return [at for at in battle.board.near(bearer.squares, radius) if in_burst(battle, bearer, at, radius)]
    if group.op == "adjacent" and len(group.parts) == 1:
        near = battle.board.near(bearer.squares, 1)
        return [at for at in near if at in bearer.squares or is_adjacent(battle, bearer, at)]
    return []


def _reach_of(condition: Condition, scope: Scope) -> Iterator[Square]:
    groups = [each.for_ for each in condition.modifiers]
    groups += [group for each in condition.triggers for group in (each.who, each.by)]
    for group in filter(None, groups):
        yield from _squares_of(group.tree, scope.battle, scope.me)
    for modifier in condition.modifiers:
        for knob in modifier.changes.keys() & _OF_THE_GROUND if modifier.for_ else ():
            yield from scope.battle.board.ground.keys() & ground_of(modifier.changes[knob].of(scope))


def lent_to(battle: Battle, fighter: Fighter) -> dict[str, str]:
    """The conditions that it has without holding them, each with the name of what grants it."""
    keys = {hook.condition.key: None for hooks in bearing_on(battle, fighter).values() for hook in hooks if hook.via}
    lent = (hook for key in keys for hook in granted(battle, fighter, key)[:1])
    return {hook.condition.key: hook.via.condition.name for hook in lent if hook.via}


def auras_of(battle: Battle, fighter: Fighter) -> dict[str, frozenset[Square]]:
    """By their names."""
    found = {}
    for held in fighter.conditions if fighter.in_play else ():
        condition = battle.content.condition(held.key)
        if not is_muted(battle, fighter, condition):
            found[condition.name] = frozenset(_reach_of(condition, Scope(battle, fighter, held=held)))
    return {name: squares for name, squares in found.items() if squares}
