"""Every way in which a rule's dice could fall, without trying faces that the rule cannot tell apart."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from rules.battle.choices import Choice, Roll, until_a_roll
from rules.effects.definitions import parts_of
from rules.effects.scope import FACES, Formula, Resolving, Scope

T = TypeVar("T")
Faces = tuple[int, ...]
Throws = dict[Faces, float]
"""The chance of each throw, and of all that it stands for."""

MOST_THROWS = 1000
"""Of one Roll."""
MOST_WAYS = 5000
"""Through one rule."""
_DICE_TERMS = frozenset(("roll", "dice", "pairs"))


class Uncountable(Exception):
    """The dice could fall in more ways than anyone would wait to have tried, or be changed in one that has no odds."""


class Way(NamedTuple, Generic[T]):
    chance: float
    throws: tuple[Faces, ...]
    end: Roll | T
    """The Roll at which it stopped, or else what the rule came to."""


def throws_of(sides: int, count: int, kind_of: Callable[[int], Hashable]) -> Throws:
    """The highest face of each kind stands for the rest.

    >>> throws_of(4, 2, lambda face: face == 4)
    {(3, 3): 0.5625, (3, 4): 0.375, (4, 4): 0.0625}
    """
    kinds = list(map(kind_of, range(1, sides + 1)))
    highest = {kind: face for face, kind in enumerate(kinds, 1)}
    return _throws(tuple(map(highest.__getitem__, kinds)), count)


@lru_cache(64)
def _throws(die: Faces, count: int) -> Throws:
    sides, shares = len(die), Counter(die)
    if comb(count + len(shares) - 1, count) > MOST_THROWS:
        raise Uncountable
    throws = {}
    for faces in combinations_with_replacement(sorted(shares), count):
        orders = factorial(count) // prod(map(factorial, Counter(faces).values()))
        throws[faces] = orders * prod(map(shares.__getitem__, faces)) / sides**count
    return throws


def merged(throws: Throws, reading: Callable[[Faces], Hashable]) -> Throws:
    first: dict[Hashable, Faces] = {}
    together: Throws = {}
    for faces, chance in throws.items():
        same = first.setdefault(reading(faces), faces)
        together[same] = together.get(same, 0) + chance
    return together


def own_throws(roll: Roll) -> Throws:
    """Of a Roll that a step or the ground calls for."""
    if roll.chance:
        return throws_of(roll.sides, roll.count, roll.chance.__ge__)
    if not (roll.scope and roll.verb and roll.verb.word == "roll"):
        return throws_of(roll.sides, roll.count, int)
    formulas = [part for part in parts_of(roll.scope.rest) if isinstance(part, Formula) and part.mentions & _DICE_TERMS]
    marks = [
        tree.parts[0].fixed if tree.op == "dice" else None
        for formula in formulas
        for tree in formula.tree.walk()
        if tree.op in _DICE_TERMS
    ]
    throws = throws_of(roll.sides, roll.count, lambda face: tuple(face >= at if at else face for at in marks))
    return merged(throws, partial(_reading, formulas, roll.scope)) if all(map(_is_of_dice_alone, formulas)) else throws


def _is_of_dice_alone(formula: Formula[Any]) -> bool:
    return all(tree.parts or tree.op == "literal" or tree.op in _DICE_TERMS for tree in formula.tree.walk())


def _reading(formulas: Iterable[Formula[Any]], scope: Scope, faces: Faces) -> Hashable:
    thrown = replace(scope, names={FACES: faces})
    return tuple(formula.of(thrown) for formula in formulas)


def every_way(
    begin: Callable[[], Resolving[T]], answer: Callable[[Choice], Any], throws_for: Callable[[Roll], Throws]
) -> Iterator[Way[T]]:
    """Run a rule afresh for each way. It stops at a Roll that has no throws. Raises Uncountable."""
    untried: list[tuple[float, tuple[Faces, ...]]] = [(1, ())]

    def follow(chance: float, settled: tuple[Faces, ...]) -> Way[T]:
        thrown: list[Faces] = []

        def throw(roll: Roll) -> Faces | None:
            nonlocal chance
            if len(thrown) < len(settled):
                faces = settled[len(thrown)]
            elif throws := throws_for(roll):
                (faces, share), *others = throws.items()
                untried.extend((chance * part, (*thrown, other)) for other, part in others)
                chance *= share
            else:
                return None
            thrown.append(faces)
            return faces

        end = until_a_roll(begin(), answer, throw)
        return Way(chance, tuple(thrown), end)

    tried = 0
    while untried:
        if (tried := tried + 1) + len(untried) > MOST_WAYS:
            raise Uncountable
        yield follow(*untried.pop())
