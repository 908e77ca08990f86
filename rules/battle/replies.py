"""The odds of a Cast once its dice have been answered: by rerolls and the like, and then by an enemy's Tokens."""

from collections import defaultdict
from typing import NamedTuple

from rules.battle.attack import Cast
from rules.battle.cast import defenders_offer
from rules.battle.meddling import Answerer, Fallen, every_fall, meddlers_in
from rules.battle.rehearsal import name_of, understudy
from rules.battle.throws import Uncountable
from rules.effects.scope import Scope
from rules.pausing import Pausing


class Replied(NamedTuple):
    odds: dict[int, float]
    """The chance of each amount of damage."""
    changed_by: tuple[str, ...] = ()
    uncounted: tuple[str, ...] = ()
    """What would answer the dice in a way that cannot be counted."""


def replied(scope: Scope, cast: Cast, answer: Answerer) -> Pausing[Replied]:
    """Of a Cast about to be rolled."""
    target, as_rolled = cast.target, dict(enumerate(cast.pool.odds()))
    if target is None:
        return Replied(as_rolled)
    if meddlers := meddlers_in(scope, cast):
        # Their dice are not to be heard in the log.
        scope, cast = understudy(scope, cast)
        meddlers = meddlers_in(scope, cast)
    tokens = [f"{target.name}'s Tokens"] * bool(target.team == "enemy" and target.thunderbolts)
    if not (names := (*dict.fromkeys(name_of(about) for _, about in meddlers), *tokens)):
        return Replied(as_rolled)
    try:
        fallen = yield from every_fall(scope, cast, meddlers, answer)
    except Uncountable:
        return Replied(as_rolled, uncounted=names)
    return Replied((yield from _after_tokens(scope, fallen, answer)), names)


def _after_tokens(scope: Scope, fallen: Fallen, answer: Answerer) -> Pausing[dict[int, float]]:
    """The defender is asked once for all the throws on which its Tokens would do the same."""
    odds, spent = defaultdict[int, float](float), dict[tuple[int, ...], int]()
    for chance, cast in fallen:
        hits, defends, offer = cast.rolled_hits, cast.rolled_defends, defenders_offer(scope, cast)
        damages = tuple(cast.pool.settle(hits, defends + more).damage for more in (offer.options if offer else (0,)))
        if damages not in spent:
            spent[damages] = answer(offer) if offer else 0
            yield
        odds[damages[spent[damages]]] += chance
    return odds
