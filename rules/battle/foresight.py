"""What an attack would lead to, worked out without touching the battle or its dice."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from math import fsum
from typing import Any, NamedTuple

from msgspec.structs import replace

from rules.battle.attack import Cast
from rules.battle.cast import is_blockable, land, moment_of
from rules.battle.choices import Choice, Roll, until_a_roll
from rules.battle.events import Defeated, Event, Hurt
from rules.battle.hooks import changes
from rules.battle.index import Hook, hooks_for
from rules.battle.rehearsal import Supposed, name_of, understudy
from rules.battle.replies import replied
from rules.battle.throws import Faces
from rules.effects.definitions import parts_of
from rules.effects.scope import Scope
from rules.effects.verbs.health import Defeat, Heal, SetHp
from rules.effects.verbs.passing_on import PassOn
from rules.effects.verbs.reactions import Cancel
from rules.pausing import Pausing


class Chances(NamedTuple):
    damage: tuple[float, ...]
    """Of each amount before Block, from 0 up."""
    defeat: float
    downed: float = 0
    """Of falling to 0 HP without being Defeated."""
    changed_by: tuple[str, ...] = ()
    """The names of whatever makes the blow other than its dice say."""
    uncounted: tuple[str, ...] = ()
    """The names of what would, in too many ways to count."""


class _Blow(NamedTuple):
    damage: int
    empties: bool
    """Whether it gets past Block and leaves no HP."""


class _Seen(Exception):
    """Ends a rehearsal before all that follows from an Event."""


def chances_of(scope: Scope, cast: Cast, supposed: Supposed) -> Pausing[Chances]:
    """Of a Cast about to be rolled."""
    reply = yield from replied(scope, cast, supposed)
    blows, softening = yield from _blows(scope, cast, reply.odds, supposed)
    fate = ""
    if emptied := fsum(chance for blow, chance in blows.items() if blow.empties):
        yield
        heaviest = max(damage for damage, chance in reply.odds.items() if chance)
        fate = _fate(scope, _dealing(cast, heaviest), supposed)
    damage = _by_amount((blow.damage, chance) for blow, chance in blows.items())
    names = tuple(dict.fromkeys(reply.changed_by) | softening)
    return Chances(damage, emptied * (fate == "defeat"), emptied * (fate == "downed"), names, reply.uncounted)


def mixed(shares: Sequence[tuple[float, Chances]]) -> Chances:
    """Of a Cast that can come about in several ways. If it does not come about, it does no damage."""
    return Chances(
        _by_amount((amount, share * chance) for share, each in shares for amount, chance in enumerate(each.damage)),
        fsum(share * each.defeat for share, each in shares),
        fsum(share * each.downed for share, each in shares),
        tuple(dict.fromkeys(name for _, each in shares for name in each.changed_by)),
        tuple(dict.fromkeys(name for _, each in shares for name in each.uncounted)),
    )


def _by_amount(chances: Iterable[tuple[int, float]]) -> tuple[float, ...]:
    by_amount = defaultdict[int, float](float)
    for amount, chance in chances:
        by_amount[amount] += chance
    damage = [by_amount[amount] for amount in range(1, max(by_amount, default=0) + 1)]
    return max(0, round(1 - fsum(damage), 14)), *damage


def _blows(
    scope: Scope, cast: Cast, odds: dict[int, float], supposed: Supposed
) -> Pausing[tuple[dict[_Blow, float], dict[str, None]]]:
    """What each amount comes to as it lands, and the names of what makes it differ."""
    if not (target := cast.target):
        return {_Blow(damage, empties=False): chance for damage, chance in odds.items()}, {}
    room = target.block if is_blockable(scope, cast) else 0
    floors = changes("hp-floor", target, Scope(scope.battle, target, actor=target))
    blows, names = defaultdict[_Blow, float](float), dict[str, None]()
    could_soften = _softening(scope, _dealing(cast, max(odds)), supposed, whatever_its_test=True)
    for damage, chance in odds.items():
        plain = blow = _Blow(damage, empties=damage >= room + max(1, target.hp))
        rolled = _dealing(cast, damage)
        floored = [name for name, floor in floors if target.hp - damage < floor]
        if damage and chance and (softening := floored + (could_soften and _softening(scope, rolled, supposed))):
            yield
            blow = _softened(scope, rolled, supposed.answer) or plain
            names |= dict.fromkeys(softening) if blow != plain else {}
        blows[blow] += chance
    return blows, names


def _softening(scope: Scope, cast: Cast, supposed: Supposed, whatever_its_test: bool = False) -> list[str]:
    """The names of the conditions that would have a say in the blow."""
    moments = (moment_of(when, cast, cast.damage) for when in ("suffering", "losing-hp"))
    return [
        name_of(about) for moment in moments for _, about in supposed.unasked(scope.battle, moment, whatever_its_test)
    ]


def _dealing(cast: Cast, damage: int) -> Cast:
    return replace(cast, damage=damage, left=damage // (1 + cast.pool.overwhelming))


@lru_cache(maxsize=1024)
def _saves_or_slays(trigger: object) -> bool:
    return any(isinstance(part, Cancel | PassOn | SetHp | Heal | Defeat) for part in parts_of(trigger))


def _fate(scope: Scope, cast: Cast, supposed: Supposed) -> str:
    """Of a target that the blow leaves with no HP."""
    target = cast.target
    assert target
    short_of_defeat = "downed" if target.hp else ""

    def has_a_say(hook: Hook, bearer: str | None) -> bool:
        return bearer == target.id or _saves_or_slays(hook.rule)

    def is_its_defeat(event: Event) -> bool:
        return isinstance(event, Defeated) and event.who == target.id

    hooks = (hook for when in ("downed", "falling") for hook in hooks_for(scope.battle, when, target))
    if not any(has_a_say(hook, hook.bearer) for hook in hooks):
        return "defeat" if target.is_critical or not target.is_hardy else short_of_defeat
    scope, cast = understudy(scope, cast)
    # A fall can stir a whole crowd, and dice on the way are for what it does to others.
    scope.battle.heeds = lambda hook, bearer: has_a_say(hook, bearer.id) and not supposed.declines(hook, bearer)
    is_defeated = _rehearse(scope, cast, supposed.answer, is_its_defeat, lambda roll: (1,) * roll.count)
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
