"""Every verb of the effect language."""

from rules.effects.definitions import Verb
from rules.effects.verbs import (
    attacks,
    battlefield,
    bodies,
    borrowing,
    conditions,
    flow,
    health,
    movement,
    passing_on,
    reactions,
    story,
)


def _descendants(base: type[Verb]) -> list[type[Verb]]:
    return [kin for child in base.__subclasses__() for kin in (child, *_descendants(child))]


VERBS = {verb.word: verb for verb in _descendants(Verb) if "word" in vars(verb)}

__all__ = [
    "VERBS",
    "attacks",
    "battlefield",
    "bodies",
    "borrowing",
    "conditions",
    "flow",
    "health",
    "movement",
    "passing_on",
    "reactions",
    "story",
]
