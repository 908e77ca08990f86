"""The odds of a Cast once its dice have been answered: by rerolls and the like, and then by an enemy's Tokens."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from msgspec.structs import replace

from rules.battle.attack import Cast
from rules.battle.cast import answer_dice, defenders_offer, moment_of, roll_guard, roll_teeth
from rules.battle.choices import Choice, Roll
from rules.battle.pool import ATTACK_DIE, DEFENSE_DIE, Pool
from rules.battle.rehearsal import name_of, unasked, understudy
from rules.battle.throws import Throws, TooManyWays, every_way, own_throws, throws_of
from rules.effects.definitions import Modifier, parts_of
from rules.effects.scope import Formula, Resolving, Scope
from rules.effects.verbs.attacks import Use
from rules.effects.verbs.reactions import Dice, Modify
from rules.pausing import Pausing

_ABOUT_FACES = frozenset(
    ("teeth", "low-teeth", "guard-teeth", "hit-on", "hit-only-on", "double-on", "defend-on", "double-defend-on",
     "sharpness", "dullness", "no-dullness", "no-doubles")
)  # fmt: skip

_Fallen = list[tuple[float, Scope, Cast]]
"""Casts whose dice lie on the table, each with its chance."""


class Replied(NamedTuple):
    odds: dict[int, float]
    """The chance of each amount of damage."""
    changed_by: tuple[str, ...] = ()
    uncounted: tuple[str, ...] = ()
    """What would answer the dice in too many ways to count."""


def replied(scope: Scope, cast: Cast, answer: Callable[[Choice], Any]) -> Pausing[Replied]:
    """Of a Cast about to be rolled."""
    target, as_rolled = cast.target, dict(enumerate(cast.pool.odds()))
    if target is None:
        return Replied(as_rolled)
    meddlers = [
        (name_of(about), trigger)
        for trigger, about in unasked(scope.battle, moment_of("rolled", cast), whatever_its_test=True)
        if any(isinstance(part, Dice | Modify | Use) for part in parts_of(trigger))
    ]
    tokens = [f"{target.name}'s Tokens"] * bool(target.team == "enemy" and target.thunderbolts)
    names = (*dict(meddlers), *tokens)
    if not names:
        return Replied(as_rolled)
    try:
        parts = [part for _, trigger in meddlers for part in parts_of(trigger)]
        fallen = (yield from _meddled_with(scope, cast, parts, answer)) if meddlers else _by_totals(scope, cast)
    except TooManyWays:
        return Replied(as_rolled, uncounted=names)
    odds = defaultdict[int, float](float)
    for chance, about, each in fallen:
        if offer := defenders_offer(about, each):
            each.turned_defends += answer(offer)
            yield
        odds[each.pool.settle(each.rolled_hits, each.rolled_defends).damage] += chance
    return Replied(odds, names)


def _by_totals(scope: Scope, cast: Cast) -> _Fallen:
    """One throw of the Attack Teeth for each number of Hits, with each throw of the Defense Teeth."""
    pool = cast.pool
    each = max(1, pool.hits_from(pool.hit_on))
    attacks = [(chance, [pool.hit_on] * (hits // each)) for hits, chance in enumerate(pool.hit_odds()) if chance]
    guards = throws_of(DEFENSE_DIE, pool.guard, pool.defends_from)
    return [
        (chance * share, scope, replace(cast, faces=faces, guard_faces=list(guard_faces)))
        for (chance, faces), (guard_faces, share) in product(attacks, guards.items())
    ]


def _meddled_with(scope: Scope, cast: Cast, parts: list[object], answer: Callable[[Choice], Any]) -> Pausing[_Fallen]:
    """`parts` are those of the triggers that could change the Cast."""
    words = {word for part in parts for word in _words_in(part)}
    throws_for = partial(_throws_for, cast.pool, by_face=not words.isdisjoint(_ABOUT_FACES))
    picks_dice = any(isinstance(part, Dice) and (part.count or part.hits) for part in parts)
    by_die = picks_dice or not words.isdisjoint({*_ABOUT_FACES, "misses"})

    def answered(rolled: Cast) -> Resolving[tuple[Scope, Cast]]:
        about, twin = understudy(scope, rolled)
        twin.faces, twin.guard_faces = list(rolled.faces), list(rolled.guard_faces)
        if by_die:
            yield from roll_teeth(about, twin)
            yield from roll_guard(twin)
        yield from answer_dice(about, twin)
        return about, twin

    fallen: dict[Hashable, tuple[float, Scope, Cast]] = {}
    for chance, _, rolled in [(1.0, scope, cast)] if by_die else _by_totals(scope, cast):
        for way in every_way(partial(answered, rolled), answer, throws_for):
            assert not isinstance(way.end, Roll)
            about, twin = way.end
            key = twin.pool, twin.rolled_hits, twin.rolled_defends, twin.failed_guards
            fallen[key] = (chance * way.chance + (fallen[key][0] if key in fallen else 0), about, twin)
            yield
    return list(fallen.values())


def _words_in(part: object) -> tuple[str, ...]:
    if isinstance(part, Modifier):
        return (*part.changes, *part.grants)
    return tuple(part.mentions) if isinstance(part, Formula) else ()


def _throws_for(pool: Pool, roll: Roll, by_face: bool) -> Throws:
    def kind_of_tooth(face: int) -> Hashable:
        return pool.hits_from(face), face > pool.reroll_up_to, face >= pool.explode_on

    if not (roll.cast or isinstance(roll.verb, Dice)):
        return own_throws(roll)
    kind_of = kind_of_tooth if roll.sides == ATTACK_DIE else pool.defends_from
    return throws_of(roll.sides, roll.count, int if by_face else kind_of)
