"""What an answer would lead to, worked out without touching the battle or its dice."""

from collections import defaultdict
from collections.abc import Callable
from itertools import filterfalse
from math import fsum
from typing import Any, NamedTuple

from msgspec.structs import replace

from rules.battle.attack import Attack, Cast, reckon
from rules.battle.battle import Battle
from rules.battle.cast import is_blockable, land, moment_of
from rules.battle.choices import Choice, until_a_roll
from rules.battle.events import Event, Hurt
from rules.battle.fighter import Fighter
from rules.battle.hooks import changes
from rules.battle.index import Hook, hooks_for
from rules.battle.triggers import answering
from rules.effects.definitions import Trigger
from rules.effects.scope import Moment, Scope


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
    """Whether it gets past Block and leaves no HP."""


class _Landed(Exception):
    """Ends a rehearsal before all that follows from the blow."""


def chances_of(scope: Scope, cast: Cast, answer: Callable[[Choice], Any]) -> Chances:
    """Of a Cast about to be rolled, with no offer taken up by the table. `answer` is for any other Choice."""
    odds, target = cast.pool.odds(), cast.target
    if target is None:
        return Chances(odds)
    room = target.block if is_blockable(scope, cast) else 0
    floors = changes("hp-floor", target, Scope(scope.battle, target, actor=target))
    blows, names = defaultdict[_Blow, float](float), dict[str, None]()
    for damage, chance in enumerate(odds):
        plain = blow = _Blow(damage, empties=damage >= room + max(1, target.hp))
        rolled = replace(cast, damage=damage, left=damage // (1 + cast.pool.overwhelming))
        floored = [name for name, floor in floors if target.hp - damage < floor]
        if damage and chance and (softening := floored + _softening(scope.battle, rolled)):
            blow = _rehearse(scope.battle, rolled, answer) or plain
            names |= dict.fromkeys(softening) if blow != plain else {}
        blows[blow] += chance
    by_damage = [0.0] * (1 + max(blow.damage for blow in blows))
    for blow, chance in blows.items():
        by_damage[blow.damage] += chance
    emptied = fsum(chance for blow, chance in blows.items() if blow.empties)
    if emptied and (target.is_critical or not target.is_hardy) and not _cheats_defeat(scope.battle, cast):
        return Chances(by_damage, defeat=emptied, changed_by=tuple(names))
    return Chances(by_damage, downed=emptied if target.hp else 0, changed_by=tuple(names))


def _unasked(battle: Battle, moment: Moment) -> list[tuple[Trigger, Scope]]:
    """What would answer the moment, whatever the table said."""

    def is_an_offer(hook: Hook) -> bool:
        is_optional = isinstance(hook.rule, Trigger) and hook.rule.may
        return is_optional and hook.bearer is not None and battle[hook.bearer].team != "enemy"

    return list(answering(battle, moment, filterfalse(is_an_offer, hooks_for(battle, moment.when, moment.subject))))


def _softening(battle: Battle, cast: Cast) -> list[str]:
    """The names of the conditions that would have a say in the blow."""
    names = []
    for when in ("suffering", "losing-hp"):
        answers = _unasked(battle, moment_of(when, cast, cast.damage))
        names += [battle.content.condition(scope.held.key).name for _, scope in answers if scope.held]
    return names


def _cheats_defeat(battle: Battle, cast: Cast) -> bool:
    answers = _unasked(battle, moment_of("falling", cast))
    return any(step.verb.word == "cancel" for trigger, _ in answers for step in trigger.do)


def _rehearse(battle: Battle, cast: Cast, answer: Callable[[Choice], Any]) -> _Blow | None:
    """Land the blow on a copy. None where other dice come first."""
    assert cast.target
    twin, attack = battle.copy(), cast.attack
    target, attacker = twin[cast.target.id], twin[attack.attacker.id]
    origin = twin[attack.origin.id] if isinstance(attack.origin, Fighter) else attack.origin
    attack = replace(attack, attacker=attacker, origin=origin, targets=[twin[each.id] for each in attack.targets])
    attack.casts, attack.tweaks = [replace(cast, attack=attack, target=target)], list(attack.tweaks)

    def watch(event: Event) -> None:
        if isinstance(event, Hurt) and (event.who, event.cause) == (target.id, attack.name):
            raise _Landed(_Blow(event.damage, empties=event.damage > event.blocked and not event.hp))

    twin.listener = watch
    try:
        until_a_roll(land(Scope(twin, attacker), attack.casts[0]), answer)
    except _Landed as landed:
        blow: _Blow = landed.args[0]
        return blow
    return None
