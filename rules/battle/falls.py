"""The ways in which a Cast's Attack Teeth could fall. The rule is run for one Tooth, and the rest is adding up."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import product, zip_longest
from operator import add
from typing import NamedTuple

from msgspec.structs import replace

from rules.battle.attack import Cast
from rules.battle.cast import better_of, roll_teeth
from rules.battle.pool import Pool
from rules.battle.throws import MOST_THROWS, Faces, Uncountable, every_way, throws_of
from rules.effects.scope import Resolving, Scope
from rules.pausing import Pausing

_NEGLIGIBLE = 1e-15
"""Teeth that add Teeth make a long tail of such chances."""

_Tally = tuple[int, ...]


class Fall(NamedTuple):
    chance: float
    faces: Faces
    throws: tuple[Faces, ...]
    """What to answer each Roll, to have them."""


class Sieve(NamedTuple):
    """What tells two falls apart, beside their Hits."""

    misses: int = 0
    """How many of them are worth counting."""
    marks: Sequence[int] = ()
    """The Teeth that show each of these faces or more are counted."""

    def tally(self, pool: Pool, faces: Faces) -> _Tally:
        misses = min(self.misses, sum(face < pool.hit_on for face in faces))
        return misses, sum(map(pool.hits_from, faces)), *(sum(face >= mark for face in faces) for mark in self.marks)

    def total(self, one: _Tally, other: _Tally) -> _Tally:
        misses, *rest = map(add, one, other)
        return min(self.misses, misses), *rest


def falls_of(scope: Scope, cast: Cast, sieve: Sieve) -> Pausing[list[Fall]]:
    """Of a Cast about to be rolled. Raises Uncountable."""
    pool, tooth = cast.pool, _of_one_tooth(scope, cast, sieve)
    so_far = {sieve.tally(pool, ()): Fall(1, (), ())}
    for _ in range(pool.teeth):
        so_far = _with_another(so_far, tooth, sieve)
        yield
    falls = [fall._replace(throws=tuple(filter(None, fall.throws))) for fall in so_far.values()]
    return (yield from _rolled_twice(pool, falls)) if pool.rolls_twice else falls


def _of_one_tooth(scope: Scope, cast: Cast, sieve: Sieve) -> dict[_Tally, Fall]:
    """Its throws are in step with any other's: the second is the reroll, and is empty where there is none."""
    pool = cast.pool._replace(teeth=1, rolls_twice=False)

    def rolled() -> Resolving[Faces]:
        yield from roll_teeth(scope, alone := replace(cast, pool=pool))
        return tuple(alone.faces)

    def kind_of(face: int) -> Hashable:
        return pool.kind_of(face), *(face >= mark for mark in sieve.marks)

    falls = []
    for chance, (first, *later), faces in every_way(rolled, lambda _: None, lambda at: throws_of(at.sides, 1, kind_of)):
        assert isinstance(faces, tuple)
        throws = (first, *later) if first[0] <= pool.reroll_up_to else (first, (), *later)
        falls.append((sieve.tally(pool, faces), Fall(chance, faces, throws)))
    return _gathered(falls)


def _gathered(falls: Iterable[tuple[_Tally, Fall]]) -> dict[_Tally, Fall]:
    alike: dict[_Tally, Fall] = {}
    for tally, fall in falls:
        first = alike.get(tally)
        alike[tally] = first._replace(chance=first.chance + fall.chance) if first else fall
    return alike


def _with_another(so_far: dict[_Tally, Fall], tooth: dict[_Tally, Fall], sieve: Sieve) -> dict[_Tally, Fall]:
    chances, firsts = dict[_Tally, float](), dict[_Tally, tuple[Fall, Fall]]()
    for (tally, fall), (more, added) in product(so_far.items(), tooth.items()):
        total = sieve.total(tally, more)
        chances[total] = chances.get(total, 0) + fall.chance * added.chance
        firsts.setdefault(total, (fall, added))
    if len(chances) > MOST_THROWS:
        raise Uncountable
    return {tally: _together(chance, *firsts[tally]) for tally, chance in chances.items() if chance > _NEGLIGIBLE}


def _together(chance: float, one: Fall, other: Fall) -> Fall:
    throws = tuple(mine + theirs for mine, theirs in zip_longest(one.throws, other.throws, fillvalue=()))
    return Fall(chance, one.faces + other.faces, throws)


def _rolled_twice(pool: Pool, falls: list[Fall]) -> Pausing[list[Fall]]:
    """Each is thrown both times, and has the chance of every pair of which it is kept."""
    chances = dict.fromkeys((fall.faces for fall in falls), 0.0)
    for first in falls:
        for second in falls:
            chances[better_of(pool, (first.faces, second.faces))] += first.chance * second.chance
        yield
    return [Fall(chances[fall.faces], fall.faces, 2 * fall.throws) for fall in falls]
