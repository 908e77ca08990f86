"""For the table to see: how far a fighter's traits and conditions reach, and what those of others lend it."""

from collections.abc import Iterator

from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.hooks import granted, is_muted
from rules.battle.index import bearing_on
from rules.board.squares import Square
from rules.effects.definitions import Condition
from rules.effects.scope import Scope
from rules.effects.syntax import Tree
from rules.effects.terms import TERMS
from rules.effects.verbs.base import ground_of

_OF_THE_GROUND = ("difficult", "dangerous", "clinging")


def _kept_by(name: str, radius: int, scope: Scope, *arguments: int) -> list[Square]:
    """The squares near the bearer that the language's own filter of that name would keep."""
    keep = next(term.work for term in TERMS[name] if term.gives == "filter")
    return ground_of(keep(scope, tuple(scope.battle.board.near(scope.me.squares, radius)), *arguments, (scope.me,)))


def _squares_of(group: Tree, scope: Scope) -> list[Square]:
    """For a group that is a burst round the bearer, or those adjacent to it; none for any other."""
    if group.op in ("+", "-"):
        return _squares_of(group.parts[0], scope)
    if group.op == "within" and len(group.parts) == 2 and (radius := group.parts[1].fixed):
        return _kept_by("within", radius, scope, radius)
    if group.op == "adjacent" and len(group.parts) == 1:
        return [*scope.battle.board.near(scope.me.squares, 0), *_kept_by("adjacent", 1, scope)]
    return []


def _reach_of(condition: Condition, scope: Scope) -> Iterator[Square]:
    groups = [each.for_ for each in condition.modifiers]
    groups += [group for each in condition.triggers for group in (each.who, each.by)]
    for group in filter(None, groups):
        yield from _squares_of(group.tree, scope)
    for modifier in condition.modifiers:
        for knob in modifier.changes.keys() & _OF_THE_GROUND if modifier.for_ else ():
            yield from scope.battle.board.ground.keys() & ground_of(modifier.changes[knob].of(scope))


def lent_to(battle: Battle, fighter: Fighter) -> dict[str, str]:
    """The conditions that it has without holding them, each with the name of what grants it."""
    keys = {hook.condition.key: None for hooks in bearing_on(battle, fighter).values() for hook in hooks if hook.via}
    lent = (hook for key in keys for hook in granted(battle, fighter, key)[:1])
    return {hook.condition.key: hook.via.condition.name for hook in lent if hook.via}


def statuses_from_auras(battle: Battle, fighter: Fighter) -> list[Condition]:
    """Those that it has only for standing where it does."""
    lent = (hook.condition for hook in granted(battle, fighter, "status") if hook.bearer not in (None, fighter.id))
    return [each for each in dict.fromkeys(lent) if not fighter.held(each.key)]


def auras_of(battle: Battle, fighter: Fighter) -> dict[str, frozenset[Square]]:
    """By their names."""
    found = {}
    for held in fighter.conditions if fighter.in_play else ():
        condition = battle.content.condition(held.key)
        if not is_muted(battle, fighter, condition):
            found[condition.name] = frozenset(_reach_of(condition, Scope(battle, fighter, held=held)))
    return {name: squares for name, squares in found.items() if squares}
