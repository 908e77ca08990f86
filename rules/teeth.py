"""Casting the Crocodile's Teeth, which settles what is uncertain outside the Violence Cast; and Moons and Debt."""

from typing import Literal, NamedTuple

from msgspec import Struct, field

from rules.battle.pool import Pool

Moxie = Literal["confident", "daring", "hesitant"]

DIFFICULTY_TEETH: dict[Moxie, int] = {"confident": 2, "daring": 3, "hesitant": 4}
MOST_ADVANTAGES = 2
_READINGS = ((5, "Legendary Success"), (3, "Full Success"), (1, "Partial Success"), (0, "Failure"))


class Casting(NamedTuple):
    faces: tuple[int, ...]
    difficulty_faces: tuple[int, ...]
    tokens: int = 0
    """Thunderbolt Tokens spent on Alignment Teeth that missed."""

    @property
    def misses(self) -> int:
        return sum(not DICE.hits_from(face) for face in self.faces) - self.tokens

    @property
    def margin(self) -> int:
        return sum(map(DICE.hits_from, self.faces)) + self.tokens - sum(map(DICE.defends_from, self.difficulty_faces))

    @property
    def fails(self) -> bool:
        return self.margin <= 0

    @property
    def gain(self) -> int:
        """In Thunderbolt Tokens, of which a failure earns one."""
        return self.fails - self.tokens

    @property
    def reading(self) -> str:
        """
        >>> Casting((10, 6, 2), (6, 1, 1)).reading, Casting((2, 2), (6, 1)).reading
        ('Partial Success', 'Dramatic Failure')
        """
        return next((name for least, name in _READINGS if self.margin >= least), "Dramatic Failure")


DICE = Pool(0, 0)
"""The faces count as they do in a Violence Cast."""


def pools(alignment: int, advantages: int, moxie: Moxie) -> tuple[int, int]:
    """How many d10s and d8s are cast."""
    return 2 + alignment + min(MOST_ADVANTAGES, advantages), DIFFICULTY_TEETH[moxie]


class Moon(Struct):
    name: str
    crescents: int = 4
    filled: int = 0


class Debt(Struct):
    debtor: str
    creditor: str
    amount: int = 1


class Ledger(Struct):
    """What a table keeps from one battle to the next."""

    format: int = 1
    moons: list[Moon] = field(default_factory=list)
    debts: list[Debt] = field(default_factory=list)
    taken: dict[str, int] = field(default_factory=dict)
    """How much each spending in a battle has taken, so that two saves of one battle cannot both give it back."""
