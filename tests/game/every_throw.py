"""Odds the long way round: every throw of 1s, 4s, 6s and 10s is played out at the table itself."""

from collections import Counter, defaultdict
from contextlib import closing
from itertools import product
from math import prod

from game.battle.seating import Seating
from game.battle.supposing import answer_with
from rules.battle.choices import Act, Roll, Trace
from rules.battle.events import CastSettled

_SHARES = {10: {1: 0.3, 4: 0.2, 6: 0.4, 10: 0.1}, 8: {1: 5 / 8, 6: 3 / 8}}


def _ends(table, given, seats):
    with closing(table.trial()) as trial:
        for answer in given:
            trial.answer(answer)
        while trial.choice and not isinstance(trial.choice, Roll | Act | Trace):
            trial.answer(answer := answer_with(seats, trial.choice))
            given = (*given, answer)
        roll, casts = trial.choice, [event for event in trial.events if isinstance(event, CastSettled)]
    if not isinstance(roll, Roll):
        yield 1, casts
        return
    shares = _SHARES[roll.sides]
    for faces, orders in Counter(tuple(sorted(faces)) for faces in product(shares, repeat=roll.count)).items():
        for chance, casts in _ends(table, (*given, faces), seats):
            yield chance * orders * prod(map(shares.get, faces)), casts


def played_out(table, given, habits=None, **seating):
    """For each Cast by whoever acts, the chance of each amount. One that does not come about does no damage."""
    odds = defaultdict(Counter)
    for chance, casts in _ends(table, given, Seating(table.battle, habits or {}, **seating)):
        earlier = Counter()
        for cast in (cast for cast in casts if cast.who == given[0].who):
            odds[cast.target, earlier[cast.target]][cast.damage] += chance
            earlier[cast.target] += 1
    some = [[each[damage] for damage in range(1, max(each) + 1)] for each in odds.values()]
    return [[1 - sum(each), *each] for each in some]
