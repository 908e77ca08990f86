"""The Violence Score: what a line of enemies is worth, and how much of it a warband can take."""

import random
from collections.abc import Iterable, Sequence
from typing import Literal, TypeVar, get_args

from rules.battle.muster import Recruit, rank_of
from rules.effects.entries import Content
from rules.effects.words import Rank

T = TypeVar("T")
Difficulty = Literal["easy", "average", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
MINIONS_TO_A_POINT = 5
_CHANCE_OF_A_CHIEF = 0.35
_CHANCE_OF_A_BRAVE = 0.15
_CHANCE_OF_MINIONS = 0.12


def points(rank: Rank, kadungganan: int) -> float:
    """What one fighter adds to the Score. A Companion is no enemy, and adds nothing."""
    return {"standard": 1, "minion": 1 / MINIONS_TO_A_POINT, "brave": 2, "companion": 0, "chief": 2 * kadungganan}[rank]


def violence_score(content: Content, recruits: Iterable[Recruit], kadungganan: int) -> float:
    """
    >>> from rules.files.library import shipped
    >>> violence_score(shipped(), [Recruit(type="raider"), Recruit(type="witch", rank="minion")], 3)
    1.2
    """
    fighters = (recruit for recruit in recruits if content.kind(recruit.type).role == "npc")
    return round(sum((points(rank_of(content, recruit), kadungganan) for recruit in fighters), 0.0), 1)


def budgets(kadungganan: int) -> dict[Difficulty, int]:
    """The Score of each kind of fight. Even an easy one has an enemy in it.

    >>> budgets(3)
    {'easy': 2, 'average': 4, 'hard': 6}
    """
    return {"easy": max(1, kadungganan - 1), "average": kadungganan + 1, "hard": 2 * kadungganan}


def verdict(score: float, kadungganan: int) -> str:
    """The kind of fight whose budget is nearest.

    >>> [verdict(score, 4) for score in (1, 3, 5.2, 8, 10)]
    ['trifling', 'easy', 'average', 'hard', 'deadly']
    """
    budget = budgets(kadungganan)
    if score <= budget["easy"] - 1 or score >= budget["hard"] + 1:
        return "trifling" if score < budget["easy"] else "deadly"
    return min(DIFFICULTIES, key=lambda difficulty: abs(budget[difficulty] - score))


def origins(content: Content) -> list[str]:
    """`base` first. This reads every type of enemy."""
    return sorted(
        {content.kind(key).origin for key in content.names("enemies")}, key=lambda name: (name != "base", name)
    )


def one_of(chance: random.Random, options: Sequence[T]) -> T:
    """Of a generator's methods, only `random` is promised to give the same on every Python."""
    return options[int(chance.random() * len(options))]


def fill(
    content: Content,
    kadungganan: int,
    difficulty: Difficulty = "average",
    origin: str = "",
    seed: int = 0,
    beside: Sequence[Recruit] = (),
) -> list[Recruit]:
    """`beside`, and enemies by lot up to the budget: of one Origin, which is itself by lot if none is named.

    It spreads them over the Styles. A Chief comes only where it fits the budget, and so mostly alone.
    """
    chance, recruits = random.Random(f"{seed} encounter"), list(beside)
    origin = origin or one_of(chance, origins(content))
    kinds = [kind for kind in map(content.kind, content.names("enemies")) if kind.origin == origin]
    chiefs = [kind for kind in kinds if kind.rank == "chief"]
    warriors = [kind for kind in kinds if kind.rank != "chief"]

    def left() -> float:
        return round(budgets(kadungganan)[difficulty] - violence_score(content, recruits, kadungganan), 1)

    if chiefs and left() >= points("chief", kadungganan) and (chance.random() < _CHANCE_OF_A_CHIEF or not warriors):
        recruits.append(Recruit(type=one_of(chance, chiefs).key))
    while warriors and (room := left()) > 0:
        fitting = [kind for kind in warriors if points(kind.rank, kadungganan) <= room] or warriors
        styles = [content.kind(recruit.type).style for recruit in recruits]
        fewest = min(styles.count(kind.style) for kind in fitting)
        kind = one_of(chance, [kind for kind in fitting if styles.count(kind.style) == fewest])
        rank, roll = kind.rank, chance.random()
        if room < points(rank, kadungganan) or (rank == "standard" and roll < _CHANCE_OF_MINIONS):
            rank = "minion"
        elif rank == "standard" and room >= points("brave", kadungganan) and roll > 1 - _CHANCE_OF_A_BRAVE:
            rank = "brave"
        count = round(min(1, room) * MINIONS_TO_A_POINT) if rank == "minion" else 1
        recruits += [Recruit(type=kind.key, rank=None if rank == kind.rank else rank)] * count
    return recruits
