"""Stops content that sets itself off without end, and says which content it is."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rules.battle.battle import Battle
from rules.battle.fighter import Fighter

DEEPEST = 24
MOST_WORK = 20_000
DEEPEST_QUESTION = 16


class Runaway(Exception):
    """Content that sets itself off, or depends on itself, without end."""


def _culprit(names: Iterable[str]) -> str:
    """The name that comes round most often; a bystander may be the last in the chain."""
    return Counter(names).most_common(1)[0][0]


def _endless(battle: Battle) -> Runaway:
    return Runaway(f"{_culprit(name for _, _, name in reversed(battle.resolving))} sets itself off without end")


def count_work(battle: Battle) -> None:
    """Count one action, trigger or turn of a loop against the limit for a single action."""
    battle.count("action", "resolved")
    if battle.resolving and (len(battle.resolving) > DEEPEST or battle.tally("action", "resolved") > MOST_WORK):
        raise _endless(battle)


@contextmanager
def resolving(battle: Battle, rule: object, owner: Fighter, name: str) -> Iterator[None]:
    """Note that an action or a trigger is under way."""
    outer = battle.resolving
    battle.resolving = (*outer, (rule, owner.id, name))
    try:
        count_work(battle)
        yield
    except RecursionError:
        # Deeply nested steps can use up Python's stack before they reach `DEEPEST`.
        raise _endless(battle) from None
    finally:
        battle.resolving = outer


def ponder(battle: Battle, name: str) -> tuple[str, ...]:
    """Note that a modifier or an action is being weighed. Returns what to set `battle.pondering` back to."""
    outer = battle.pondering
    if len(outer) >= DEEPEST_QUESTION:
        raise Runaway(f"{_culprit(outer)} depends on itself without end")
    battle.pondering = (*outer, name)
    return outer
