"""One playing of an action on a copy, with chosen dice, and the places where it could have gone another way."""

from collections import Counter
from collections.abc import Callable, Generator, Hashable, Iterable, Sequence
from random import Random
from typing import NamedTuple

from rules.battle.attack import Cast
from rules.battle.branches import Branch, Teeth
from rules.battle.choices import Roll
from rules.battle.foresight import Chances
from rules.battle.pool import ATTACK_DIE, Pool
from rules.battle.throws import Faces, Uncountable, own_throws
from rules.effects.scope import Scope
from rules.effects.verbs.reactions import Dice

Rolling = Generator[Roll | None, Faces | None, Sequence[str]]
"""An action with all answered but its dice. It yields None where it could pause, and returns who was Defeated."""
Blow = tuple[str, str | None, int]
"""Which Cast: by whom, on whom, and how many such came before it."""
Luck = Callable[[Teeth, Roll], Faces]
TeethOf = Callable[[Scope, Cast], Teeth]


class Stop(NamedTuple):
    thrown: int
    """How many Rolls came before."""
    teeth: Teeth | None = None
    """Those that are rolled, or rolled again."""
    branches: list[Branch] | None = None
    """Of any Roll but the first of a Cast. Where there are too many, these are samples and have no chance."""
    blow: Blow | None = None
    chances: Chances | None = None


class Course:
    """Its first throws are given, and it has no stops among them. Other dice than Teeth fall as is likeliest."""

    def __init__(self, given: Sequence[Faces], luck: Luck, teeth_of: TeethOf) -> None:
        self.throws, self.stops = list[Faces](), list[Stop]()
        self.fallen: Sequence[str] = ()
        """Who was Defeated, if it was played to its end."""
        self._given, self._luck, self._teeth_of = given, luck, teeth_of
        self._teeth, self._blows = dict[Cast, Teeth](), Counter[tuple[str, str | None]]()

    @property
    def is_given(self) -> bool:
        return len(self.throws) < len(self._given)

    def opening(self, roll: Roll) -> Stop | None:
        """If it is the first Roll of a Cast."""
        if not (roll.scope and (cast := roll.cast)) or cast in self._teeth:
            return None
        pair = cast.attack.attacker.id, cast.target.id if cast.target else None
        self._blows[pair] += 1
        self._teeth[cast] = teeth = self._teeth_of(roll.scope, cast)
        return Stop(len(self.throws), teeth, blow=(*pair, self._blows[pair] - 1))

    def throw(self, roll: Roll) -> Faces:
        self.throws.append(self._given[len(self.throws)] if self.is_given else self._choose(roll))
        return self.throws[-1]

    def _choose(self, roll: Roll) -> Faces:
        cast = roll.scope.cast if roll.scope and isinstance(roll.verb, Dice) else roll.cast
        teeth = self._teeth.get(cast) if cast else None
        if teeth and cast and not (cast.faces if roll.sides == ATTACK_DIE else cast.guard_faces):
            return self._luck(teeth, roll)
        try:
            throws = teeth.throws(roll.sides, roll.count) if teeth else own_throws(roll)
        except Uncountable:
            throws = dict.fromkeys(_samples_of(roll), 0)
        if len(throws) > 1:
            self.stops.append(Stop(len(self.throws), teeth, [Branch(share, (each,)) for each, share in throws.items()]))
        return self._luck(teeth, roll) if teeth else max(throws, key=throws.__getitem__)

    def close(self) -> None:
        """Let go of the Casts, each of which holds on to a whole battle."""
        self._teeth.clear()

    def after(self, thrown: int) -> list[Stop]:
        """Its stops from that Roll on, as far as its last Cast if it has any."""
        last = max((stop.thrown for stop in self.stops if stop.blow), default=len(self.throws))
        has_struck = bool(self._blows) and not any(stop.blow for stop in self.stops)
        return [] if has_struck else [stop for stop in self.stops if thrown <= stop.thrown <= last]

    def outlook(self, thrown: int) -> Hashable:
        """Its Casts from that Roll on, and the dice other than Teeth among them."""
        return tuple(
            (stop.blow, stop.chances, stop.teeth and stop.teeth.room) if stop.blow else len(stop.branches or ())
            for stop in self.after(thrown)
            if stop.blow or not stop.teeth
        )


class ByChance(Course):
    """All its dice fall at random."""

    def __init__(self, chance: Random, teeth_of: TeethOf) -> None:
        super().__init__((), narrow_miss, teeth_of)
        self._chance = chance

    def _choose(self, roll: Roll) -> Faces:
        return tuple(self._chance.randint(1, roll.sides) for _ in range(roll.count))


def _samples_of(roll: Roll) -> tuple[Faces, ...]:
    """The most various, the lowest and the highest."""
    return tuple(1 + at % roll.sides for at in range(roll.count)), (1,) * roll.count, (roll.sides,) * roll.count


def narrow_miss(teeth: Teeth, roll: Roll) -> Faces:
    """Narrow, as low faces can do harm."""
    worth = teeth.pool.hits_from if roll.sides == ATTACK_DIE else teeth.pool.defends_from
    return (max((face for face in range(1, roll.sides) if not worth(face)), default=1),) * roll.count


def wildest_miss(_: Teeth, roll: Roll) -> Faces:
    return (1 if roll.sides == ATTACK_DIE else roll.sides,) * roll.count


def heaviest(_: Teeth, roll: Roll) -> Faces:
    return (ATTACK_DIE if roll.sides == ATTACK_DIE else 1,) * roll.count


def heaviest_wound(teeth: Teeth, roll: Roll) -> Faces:
    """The heaviest that leaves the target some HP."""
    faces, pool = list(narrow_miss(teeth, roll)), teeth.pool
    for face in (min(pool.hit_on, ATTACK_DIE), ATTACK_DIE) if roll.sides == ATTACK_DIE else ():
        for at in range(len(faces)):
            if _damage(pool, [*faces[:at], face, *faces[at + 1 :]]) < teeth.room:
                faces[at] = face
    return tuple(faces)


def misses_differ(teeth: Teeth) -> bool:
    """Whether a rule could read the faces, or the guard could have Hits to stop though no Tooth shows one."""
    return bool(teeth.readings or teeth.can_be_turned or _damage(teeth.pool, ()))


def could_empty(teeth: Teeth) -> bool:
    return 0 < teeth.room <= _damage(teeth.pool, [ATTACK_DIE] * teeth.pool.teeth)


def _damage(pool: Pool, faces: Iterable[int]) -> int:
    return pool.settle(sum(map(pool.hits_from, faces)), 0).damage
