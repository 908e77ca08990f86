"""What an attack would lead to, worked out without touching the battle or its dice."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from math import fsum
from typing import Any, NamedTuple

from msgspec.structs import replace

from rules.battle.attack import Cast
from rules.battle.cast import is_blockable, land, moment_of
from rules.battle.choices import Choice, Roll, until_a_roll
from rules.battle.events import Defeated, Event, Hurt
from rules.battle.hooks import changes
from rules.battle.index import hooks_for
from rules.battle.rehearsal import name_of, unasked, understudy
from rules.battle.replies import replied
from rules.battle.throws import Faces, Way
from rules.effects.definitions import parts_of
from rules.effects.scope import Scope
from rules.effects.verbs.health import Defeat, Heal, SetHp
from rules.effects.verbs.reactions import Cancel
from rules.pausing import Pausing


class Chances(NamedTuple):
    damage: list[float]
    """Of each amount before Block, from 0 up."""
    defeat: float
    downed: float
    """Of falling to 0 HP without being Defeated."""
    changed_by: tuple[str, ...]
    """The names of whatever makes the blow other than its dice say."""
    uncounted: tuple[str, ...]
    """The names of what would, in too many ways to count."""


class _Blow(NamedTuple):
    damage: int
    empties: bool
    """Whether it gets past Block and leaves no HP."""


class _Seen(Exception):
    """Ends a rehearsal before all that follows from an Event."""


def chances_of(ways: Iterable[Way[Roll]], answer: Callable[[Choice], Any]) -> Pausing[Chances]:
    """Of a Cast about to be rolled, over the ways that lead to it; in any other, it does no damage.

    The table takes up no offer. `answer` is for any other Choice.
    """
    by_damage, fates = defaultdict[int, float](float), {"defeat": 0.0, "downed": 0.0, "": 0.0}
    names, uncounted = dict[str, None](), dict[str, None]()
    for share, scope, cast in _unlike(ways):
        reply = yield from replied(scope, cast, answer)
        names, uncounted = names | dict.fromkeys(reply.changed_by), uncounted | dict.fromkeys(reply.uncounted)
        blows, softening = yield from _blows(scope, cast, reply.odds, answer)
        names |= softening
        for blow, chance in blows.items():
            by_damage[blow.damage] += share * chance
        if emptied := fsum(chance for blow, chance in blows.items() if blow.empties):
            yield
            heaviest = max(damage for damage, chance in reply.odds.items() if chance)
            fates[_fate(scope, _dealing(cast, heaviest), answer)] += share * emptied
    damage = [by_damage[amount] for amount in range(1, max(by_damage, default=0) + 1)]
    unharmed = max(0, round(1 - fsum(damage), 14))
    return Chances([unharmed, *damage], fates["defeat"], fates["downed"], tuple(names), tuple(uncounted))


def _unlike(ways: Iterable[Way[Roll]]) -> list[tuple[float, Scope, Cast]]:
    """Most dice that come first leave the Cast and its target as they were."""
    casts: dict[Hashable, tuple[float, Scope, Cast]] = {}
    for chance, _, roll in ways:
        assert roll.scope and roll.cast
        target = roll.cast.target
        key = roll.cast.pool, target and (target.hp, target.block, target.thunderbolts, repr(target.conditions))
        casts[key] = (chance + (casts[key][0] if key in casts else 0), roll.scope, roll.cast)
    return list(casts.values())


def _blows(
    scope: Scope, cast: Cast, odds: dict[int, float], answer: Callable[[Choice], Any]
) -> Pausing[tuple[dict[_Blow, float], dict[str, None]]]:
    """What each amount comes to as it lands, and the names of what makes it differ."""
    if not (target := cast.target):
        return {_Blow(damage, empties=False): chance for damage, chance in odds.items()}, {}
    room = target.block if is_blockable(scope, cast) else 0
    floors = changes("hp-floor", target, Scope(scope.battle, target, actor=target))
    blows, names = defaultdict[_Blow, float](float), dict[str, None]()
    for damage, chance in odds.items():
        plain = blow = _Blow(damage, empties=damage >= room + max(1, target.hp))
        rolled = _dealing(cast, damage)
        floored = [name for name, floor in floors if target.hp - damage < floor]
        if damage and chance and (softening := floored + _softening(scope, rolled)):
            yield
            blow = _softened(scope, rolled, answer) or plain
            names |= dict.fromkeys(softening) if blow != plain else {}
        blows[blow] += chance
    return blows, names


def _softening(scope: Scope, cast: Cast) -> list[str]:
    """The names of the conditions that would have a say in the blow."""
    moments = (moment_of(when, cast, cast.damage) for when in ("suffering", "losing-hp"))
    return [name_of(about) for moment in moments for _, about in unasked(scope.battle, moment)]


def _dealing(cast: Cast, damage: int) -> Cast:
    return replace(cast, damage=damage, left=damage // (1 + cast.pool.overwhelming))


@lru_cache(maxsize=1024)
def _saves_or_slays(trigger: object) -> bool:
    return any(isinstance(part, Cancel | SetHp | Heal | Defeat) for part in parts_of(trigger))


def _fate(scope: Scope, cast: Cast, answer: Callable[[Choice], Any]) -> str:
    """Of a target that the blow leaves with no HP."""
    target = cast.target
    assert target
    short_of_defeat = "downed" if target.hp else ""

    def has_a_say(trigger: object, bearer: str | None) -> bool:
        return bearer == target.id or _saves_or_slays(trigger)

    def is_its_defeat(event: Event) -> bool:
        return isinstance(event, Defeated) and event.who == target.id

    hooks = (hook for when in ("downed", "falling") for hook in hooks_for(scope.battle, when, target))
    if not any(has_a_say(hook.rule, hook.bearer) for hook in hooks):
        return "defeat" if target.is_critical or not target.is_hardy else short_of_defeat
    scope, cast = understudy(scope, cast)
    # A fall can stir a whole crowd, and dice on the way are for what it does to others.
    scope.battle.heeds = has_a_say
    is_defeated = _rehearse(scope, cast, answer, is_its_defeat, lambda roll: (1,) * roll.count)
    return "defeat" if is_defeated else short_of_defeat


def _softened(scope: Scope, cast: Cast, answer: Callable[[Choice], Any]) -> _Blow | None:
    """None where other dice come first."""
    scope, cast = understudy(scope, cast)
    blow = cast.target and cast.target.id, cast.attack.name
    hurt = _rehearse(scope, cast, answer, lambda event: isinstance(event, Hurt) and (event.who, event.cause) == blow)
    return _Blow(hurt.damage, empties=hurt.damage > hurt.blocked and not hurt.hp) if isinstance(hurt, Hurt) else None


def _rehearse(
    scope: Scope,
    cast: Cast,
    answer: Callable[[Choice], Any],
    is_awaited: Callable[[Event], bool],
    throw: Callable[[Roll], Faces | None] = lambda _: None,
) -> Event | None:
    """Land an understudy's blow, as far as an awaited Event or dice for which `throw` has no faces."""

    def watch(event: Event) -> None:
        if is_awaited(event):
            raise _Seen(event)

    scope.battle.listener = watch
    try:
        until_a_roll(land(scope, cast), answer, throw)
    except _Seen as seen:
        event: Event = seen.args[0]
        return event
    return None
