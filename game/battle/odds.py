"""The odds of an attack, as the side panel gives them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, repeat
from math import fsum
from operator import call

from game.battle.reasons import Sources, sources_of
from game.battle.run_through import RunThrough
from game.battle.supposing import supposed_by
from game.battle.tokens import defenders_reply
from rules.battle.choices import Roll
from rules.battle.courses import Blow
from rules.battle.downfalls import Downfalls
from rules.battle.foresight import Chances
from rules.battle.sequels import Foreseen, Onlooker, Sequels
from rules.battle.story import Line
from rules.effects.words import listed
from rules.pausing import Pausing

_LINKED = Line("Each blow allows for what those before it may do")
_ROUNDING, _SAMPLING = 1e-9, 0.05
"""How far a count, and an estimate, must be above the blows' own chance of Defeat to be told."""


def percent(chance: float) -> str:
    return "<1%" if 0 < chance < 0.005 else ">99%" if 0.995 < chance < 1 - 1e-9 else f"{chance:.0%}"


@dataclass
class Odds:
    attack: str
    struck: str
    """The target's name."""
    target: str | None
    teeth: int
    guard: int
    reasons: list[str]
    sources: Sources = field(compare=False)
    downing: str
    """What to call leaving the target no HP, short of Defeat."""
    chances: list[float] = field(default_factory=list)
    """Of each amount of damage. Empty while they are being counted."""
    fates: list[tuple[float, str]] = field(default_factory=list)
    """The chance of each way in which the target could fall, and what to call it."""

    @property
    def title(self) -> str:
        return f"{self.attack} on {self.struck}"

    def fill_in(self, chances: Chances) -> None:
        self.fates = [fate for fate in ((chances.defeat, "Defeat"), (chances.downed, self.downing)) if fate[0]]
        self.chances = list(chances.damage)
        self.reasons += [name for name in chances.changed_by if name not in self.reasons]


class Oddsmaker(Onlooker):
    """Plays a run through, and lists the odds of each Cast in `odds`."""

    def __init__(self, run: RunThrough, odds: list[Odds]) -> None:
        self._run, self._listed, self._supposed = run, odds, supposed_by(run.seats)
        self._odds, self._foreseen, self._downfalls = dict[Blow, Odds](), Foreseen({}), dict[str, str]()
        self.replies: list[Line] = []
        """What the targets could do about it, that the odds leave out."""
        runs = map(call, chain([run.rolling], repeat(run.again)))
        self.sequels = Sequels(runs.__next__, self._supposed, self)
        self._counting = Downfalls(run.again, self._supposed)

    def settle(self, foreseen: Foreseen) -> None:
        self._foreseen = foreseen
        self._listed[:] = [self._odds[blow] for blow in foreseen.chances]
        for blow, chances in foreseen.chances.items():
            self.know(blow, chances)

    def know(self, blow: Blow, chances: Chances) -> None:
        self._odds[blow].fill_in(chances)

    def meet(self, blow: Blow, roll: Roll, at_a_glance: bool) -> None:
        assert roll.cast and roll.scope
        cast, target = roll.cast, roll.cast.target
        self._odds[blow] = odds = Odds(
            attack=cast.attack.name,
            struck=target.name if target else "the wall",
            target=blow[1],
            teeth=cast.pool.teeth,
            guard=cast.pool.guard,
            reasons=list(cast.reasons),
            sources=sources_of(cast, roll.scope, self._run.trial.events),
            downing="make Critical" if target and target.is_hardy else "bring to 0 HP",
        )
        if at_a_glance:
            self._listed.append(odds)
            if not self._supposed.tokens_of(target) and (reply := defenders_reply(cast)):
                self.replies.append(Line(reply, "harm"))

    def endangered(self) -> Pausing[list[str]]:
        """The targets that what follows a blow could Defeat."""
        return (yield from Downfalls(self._run.again, self._supposed).endangered((yield from self.sequels.glance())))

    def count_downfall(self, target: str) -> Pausing[None]:
        chance, is_exact = yield from self._counting.chance(target)
        if chance > self._defeat_by_blows(target) + (_ROUNDING if is_exact else _SAMPLING):
            self._downfalls[target] = "About " * (not is_exact) + percent(chance)

    def _defeat_by_blows(self, target: str) -> float:
        return fsum(chances.defeat for blow, chances in self._foreseen.chances.items() if blow[1] == target)

    def remarks(self) -> Iterator[Line]:
        """On the odds as a whole."""
        blows, fighters = self._foreseen.chances, self._run.trial.battle.fighters
        for target, times in Counter(target for _, target, _ in blows if target in fighters).items():
            assert target
            name = fighters[target].name
            if target in self._downfalls:
                yield Line(f"{self._downfalls[target]} to Defeat {name}, with all that follows")
            elif times > 1 and (defeat := self._defeat_by_blows(target)):
                yield Line(f"{percent(defeat)} to Defeat {name} with all {times} blows")
        yield from [_LINKED] * self._foreseen.is_linked
        if uncounted := dict.fromkeys(name for chances in blows.values() for name in chances.uncounted):
            yield Line(f"The odds leave out {listed(list(uncounted))}", "harm")
