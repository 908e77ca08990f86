"""What an answer would lead to, worked out without touching the battle or its dice."""

from collections import defaultdict
from collections.abc import Callable
from math import fsum
from typing import Any, NamedTuple

from msgspec.structs import replace

from rules.battle import events
from rules.battle.attack import Attack, Cast, reckon
from rules.battle.cast import is_blockable, land, moment_of
from rules.battle.choices import Choice, until_a_roll
from rules.battle.fighter import Fighter
from rules.battle.index import hooks_for
from rules.battle.triggers import answering
from rules.effects.scope import Scope

_SPARING = ("suffering", "losing-hp", "falling")
"""The moments at which a blow can still be changed."""


def first_cast(scope: Scope, attack: Attack, target: Fighter) -> Cast:
    """The Cast as it stands before anyone reacts to it."""
    attack.targets = attack.targets or [target]
    return reckon(scope, Cast(attack, target))


class Chances(NamedTuple):
    damage: list[float]
    """Of each amount before Block, from 0 up."""
    defeat: float = 0
    downed: float = 0
    """Of falling to 0 HP without being Defeated."""
    changed_by: tuple[str, ...] = ()
    """The names of whatever makes the blow other than its dice say."""


class _Blow(NamedTuple):
    damage: int
    empties: bool
    defeats: bool


def chances_of(scope: Scope, cast: Cast, answer: Callable[[Choice], Any]) -> Chances:
    """Of a Cast about to be rolled. `answer` is for the Choices of whatever could soften the blow."""
    odds, target = cast.pool.odds(), cast.target
    if target is None:
        return Chances(odds)
    room = target.block * is_blockable(scope, cast)
    blows, names = defaultdict[_Blow, float](float), dict[str, None]()
    for damage, chance in enumerate(odds):
        empties = damage >= room + max(1, target.hp)
        plain = blow = _Blow(damage, empties, empties and (target.is_critical or not target.is_hardy))
        rolled = replace(cast, damage=damage, left=damage // (1 + cast.pool.overwhelming))
        if damage and chance and (sparing := _sparing(scope, rolled, empties)):
            blow = _rehearse(scope, rolled, answer) or plain
            names |= sparing if blow != plain else {}
        blows[blow] += chance
    by_damage = [0.0] * (1 + max(blow.damage for blow in blows))
    for blow, chance in blows.items():
        by_damage[blow.damage] += chance
    defeat = fsum(chance for blow, chance in blows.items() if blow.defeats)
    downed = fsum(chance for blow, chance in blows.items() if target.hp and blow.empties and not blow.defeats)
    return Chances(by_damage, defeat, downed, tuple(names))


def _sparing(scope: Scope, cast: Cast, empties: bool) -> dict[str, None]:
    """The names of the conditions that would have a say in the blow."""
    battle, moments = scope.battle, _SPARING if empties else _SPARING[:-1]
    names = [hook.condition.name for hook in hooks_for(battle, "hp-floor", cast.target) if empties]
    for when in moments:
        answers = answering(battle, moment_of(when, cast, cast.damage))
        names += [battle.content.condition(each.held.key).name for _, each in answers if each.held]
    return dict.fromkeys(names)


def _rehearse(scope: Scope, cast: Cast, answer: Callable[[Choice], Any]) -> _Blow | None:
    """Land the blow on a copy. None where other dice come first."""
    assert cast.target
    twin, attack = scope.battle.copy(), cast.attack
    target, attacker, told = twin[cast.target.id], twin[attack.attacker.id], list[events.Event]()
    origin = twin[attack.origin.id] if isinstance(attack.origin, Fighter) else attack.origin
    attack = replace(attack, attacker=attacker, origin=origin, targets=[twin[each.id] for each in attack.targets])
    attack.casts, attack.tweaks = [replace(cast, attack=attack, target=target)], list(attack.tweaks)
    twin.listener = told.append
    until_a_roll(land(Scope(twin, attacker), attack.casts[0]), answer)
    for event in told:
        if isinstance(event, events.Hurt) and (event.who, event.cause) == (target.id, attack.name):
            return _Blow(event.damage, event.damage > event.blocked and not event.hp, target.defeated)
    return None
