"""The odds of a Cast once its dice have been answered: by rerolls and the like, and then by Tokens."""

from collections import defaultdict
from collections.abc import Hashable
from contextlib import suppress
from typing import NamedTuple

from rules.battle.attack import Cast
from rules.battle.cast import attackers_offer, defenders_offer
from rules.battle.choices import Pick
from rules.battle.meddling import Fallen, every_fall, meddlers_in
from rules.battle.rehearsal import Supposed, name_of, understudy
from rules.battle.throws import Uncountable
from rules.effects.scope import Scope
from rules.pausing import Pausing


class Replied(NamedTuple):
    odds: dict[int, float]
    """The chance of each amount of damage."""
    changed_by: tuple[str, ...] = ()
    uncounted: tuple[str, ...] = ()
    """What would answer the dice in a way that cannot be counted."""


def replied(scope: Scope, cast: Cast, supposed: Supposed) -> Pausing[Replied]:
    """Of a Cast about to be rolled."""
    if meddlers := meddlers_in(scope, cast, supposed) if cast.target else []:
        # Their dice are not to be heard in the log.
        scope, cast = understudy(scope, cast)
        meddlers = meddlers_in(scope, cast, supposed)
    tokens = [
        f"{each.name}'s Tokens" for each in (cast.attack.attacker, cast.target) if each and supposed.tokens_of(each)
    ]
    names = (*dict.fromkeys(name_of(about) for _, about in meddlers), *tokens)
    with suppress(Uncountable):
        if names:
            fallen = yield from every_fall(scope, cast, meddlers, supposed)
            return Replied((yield from _after_tokens(scope, fallen, supposed)), names)
    return Replied(dict(enumerate(cast.pool.odds())), uncounted=names)


def _after_tokens(scope: Scope, fallen: Fallen, supposed: Supposed) -> Pausing[dict[int, float]]:
    """Each side is asked once for all the throws on which its Tokens would do the same."""
    odds, answers = defaultdict[int, float](float), dict[Hashable, int]()

    def spent(offer: Pick | None, cast: Cast, into_hits: bool) -> int:
        if not (offer and supposed.tokens_of(offer.by)):
            return 0
        hits, defends = cast.rolled_hits, cast.rolled_defends
        turned = ((hits + more, defends) if into_hits else (hits, defends + more) for more in offer.options)
        if (same := (into_hits, *(cast.pool.settle(*each).damage for each in turned))) not in answers:
            answers[same] = supposed.answer(offer)
        return answers[same]

    for chance, cast in fallen:
        cast.turned_hits += (gone := spent(attackers_offer(scope, cast), cast, into_hits=True))
        reply = defenders_offer(scope, cast)
        if reply and reply.by is cast.attack.attacker:
            reply.options = reply.options[: reply.by.thunderbolts - gone + 1]
        cast.turned_defends += spent(reply, cast, into_hits=False)
        odds[cast.as_it_lies.damage] += chance
        yield
    return odds
