"""Where to aim: the targets or the area that are worth the most."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import islice
from math import fsum, inf
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from rules.battle.fighter import Fighter
from rules.battle.pool import NO_MOST
from rules.battle.reach import Thing, apart, squares_of, within
from rules.board.areas import Area
from rules.board.squares import Side, Square, around_any, distance
from rules.effects.aim import Aiming
from rules.effects.definitions import Step
from rules.effects.scope import Scope, Things
from rules.effects.terms.registry import fighters_in
from rules.effects.verbs.attacks import MakeAttack
from rules.effects.verbs.base import Directed
from rules.effects.verbs.flow import Choose, Do, Either
from rules.gambits.placement import likely_areas
from rules.gambits.worths import ORIGIN

if TYPE_CHECKING:
    from rules.gambits.appraisal import Appraiser

_FOES_WEIGHED, _FIGHTERS_WEIGHED, _SQUARES_WEIGHED, _ORIGINS_WEIGHED = 4, 12, 4, 3
_FOES_GLANCED_AT = 2
"""While the action is still being chosen."""
_FOES_THAT_DRAW, _DRAWN_FROM = 3, 4
_HEIGHT_MARGIN = 3
_MANY_SQUARES = 300
_ARMOUR = 0.1
_BREAKING_THROUGH = 0.6
_OF_TARGETS = frozenset(("target", "targets"))


Allowed = Callable[[Thing], bool]


class Plan(NamedTuple):
    worth: float = 0
    things: Things = ()
    origin: Thing | None = None
    start: Square | None = None
    area: Area | None = None


_NO_PLAN = Plan()


def _best(plans: Iterable[Plan]) -> Plan:
    return max(plans, key=itemgetter(0), default=_NO_PLAN)


def _acts_on_targets(step: Step) -> bool:
    verb = step.verb
    formulas = (step.if_, step.by, *(getattr(verb, field, None) for field in ("who", "against", "of")))
    if any(not _OF_TARGETS.isdisjoint(getattr(formula, "mentions", ())) for formula in formulas):
        return True
    if isinstance(verb, Directed):
        return not (verb.who or verb.target or verb.reflexive)
    return isinstance(verb, Do | Either)


@lru_cache(maxsize=4096)
def _following(rest: tuple[Step, ...]) -> tuple[Step, ...]:
    """Those that act on each target, up to the next that aims anew."""
    aims_anew = next((index for index, step in enumerate(rest) if getattr(step.verb, "target", None)), len(rest))
    return tuple(filter(_acts_on_targets, rest[:aims_anew]))


class Targeting:
    """One aimed verb, weighed together with the steps that follow from it."""

    def __init__(self, appraiser: Appraiser, verb: Directed, scope: Scope, rest: tuple[Step, ...]) -> None:
        self.appraiser, self.stakes, self.verb, self.scope = appraiser, appraiser.stakes, verb, scope
        self.following = rest if isinstance(verb, Choose) else _following(rest)
        self._gains: dict[tuple[Things, Thing | None], float] = {}

    def gain(self, things: Things, origin: Thing | None = None) -> float:
        """What it is worth to have these among the targets."""
        if (things, origin) not in self._gains:
            area = tuple(square for thing in things for square in squares_of(thing))
            names = {**self.scope.names, ORIGIN: origin, "area": area}
            scope = replace(self.scope, targets=things, cast=None, names=names)
            worth = self.appraiser.verb(self.verb, scope)
            self._gains[things, origin] = worth + self.appraiser.steps(self.following, scope)
        return self._gains[things, origin]

    def ranked(
        self, things: Sequence[Thing], origin: Thing | None, wanted: int = 1, allowed: Allowed | None = None
    ) -> list[tuple[float, Thing]]:
        """The likeliest of the things with the gain of each, the best first. Few need be tested as `allowed`."""
        if not things:
            return []
        fighters, squares = fighters_in(tuple(things)), [thing for thing in things if isinstance(thing, int)]
        is_hasty = self.appraiser.is_weary or bool(self.appraiser.imagined)
        if isinstance(self.verb, MakeAttack):
            fighters = sorted((each for each in fighters if self.stakes.care(each) <= 0), key=self._tardiness)
            most = 1 if is_hasty else _FOES_GLANCED_AT if self.appraiser.depth else _FOES_WEIGHED
        else:
            most = _FIGHTERS_WEIGHED
            if len(fighters) > most:
                fighters.sort(key=lambda fighter: apart(fighter, self.scope.me))
        likeliest: list[Thing] = list(islice(filter(allowed, fighters), max(wanted, most)))
        if squares:
            likeliest += islice(filter(allowed, self._among_foes(squares)), 1 if is_hasty else _SQUARES_WEIGHED)
        return sorted([(self.gain((thing,), origin), thing) for thing in likeliest], key=itemgetter(0), reverse=True)

    def _tardiness(self, fighter: Fighter) -> float:
        """How late a foe comes in the order of those to attack, going by a typical blow against its armour."""
        if not self.stakes.care(fighter):
            return inf
        armour = fighter.abilities.get("pos", 0) + fighter.abilities.get("res", 0)
        return _ARMOUR * armour - self.stakes.blow(fighter)

    def _among_foes(self, squares: list[Square]) -> list[Square]:
        if len(squares) < 2:
            return squares
        me = self.scope.me
        foes = sorted(self.stakes.foes, key=lambda foe: apart(foe, me))[:_FOES_THAT_DRAW]
        marks = [square for thing in foes or [me] for square in squares_of(thing)[:1]]

        def remoteness(square: Square) -> tuple[int, int]:
            distances = [distance(square, mark) for mark in marks]
            return sum([min(_DRAWN_FROM, each) for each in distances]), min(distances, default=0)

        if len(squares) > _MANY_SQUARES:
            near = around_any(marks, _DRAWN_FROM)
            return sorted(filter(near.__contains__, squares), key=remoteness) + [at for at in squares if at not in near]
        return sorted(squares, key=remoteness)

    def _best_of(
        self, things: Sequence[Thing], most: int | None, origin: Thing | None, allowed: Allowed | None = None
    ) -> Plan:
        """With no `most`, all are taken."""
        if most is not None:
            picked = [(gain, thing) for gain, thing in self.ranked(things, origin, most, allowed)[:most] if gain > 0]
            return Plan(fsum([gain for gain, _ in picked]), tuple([thing for _, thing in picked]), origin)
        things = list(filter(allowed, things))
        if things and isinstance(things[0], int):
            return Plan(self.gain(tuple(things), origin), tuple(things), origin)
        return Plan(fsum([self.gain((thing,), origin) for thing in things]), tuple(things), origin)

    def plan(self) -> Plan:
        verb, scope = self.verb, self.scope
        if not verb.target:
            assert isinstance(verb, Choose) and verb.count
            return self._best_of(verb.settled(scope), NO_MOST if verb.count == "chosen" else verb.count.of(scope), None)
        if isinstance(verb, MakeAttack) and verb.is_forbidden(scope):
            return _NO_PLAN
        aiming = Aiming(verb.target, scope, verb.declare(scope) if isinstance(verb, MakeAttack) else None)
        origins = aiming.origins()
        if len(origins) > 1 + _ORIGINS_WEIGHED:
            others = self._among_foes([square for thing in origins[1:] for square in squares_of(thing)[:1]])
            likeliest = set(others[:_ORIGINS_WEIGHED])
            origins[1:] = [thing for thing in origins[1:] if not likeliest.isdisjoint(squares_of(thing)[:1])]
        return _best(map(self.plan_from, map(aiming.from_, origins)))

    def plan_from(self, aiming: Aiming) -> Plan:
        if aiming.shape:
            return self._place_area(aiming)
        plan = self._best_of(aiming.first_offer(), aiming.most(), aiming.origin, aiming.can_pick)
        if plan.worth <= 0 and self.obstacle_for(aiming):
            return Plan(_BREAKING_THROUGH, (), aiming.origin)
        return plan

    def obstacle_for(self, aiming: Aiming) -> Side | Fighter | None:
        """The wall or object that bars the fighter's only way, if this attack can strike it."""
        obstacle = self.appraiser.obstacle(aiming.me) if aiming.attack else None
        if isinstance(obstacle, Fighter):
            return obstacle if obstacle in aiming.first_picks() else None
        return obstacle if obstacle and obstacle in aiming.scenery() else None

    def _place_area(self, aiming: Aiming) -> Plan:
        radius = aiming.size + (aiming.reach + _HEIGHT_MARGIN if aiming.aim.range else 0)
        near = within(aiming.battle, aiming.origin, radius)
        leanings = {each: leaning for each in near if (leaning := self._leaning(aiming, each))}
        plans = [
            self._best_of(aiming.caught(area), aiming.most(), aiming.origin)._replace(start=start, area=area)
            for start, area in likely_areas(aiming, leanings, is_hasty=self.appraiser.is_weary)
        ]
        return _best(plans)

    def _leaning(self, aiming: Aiming, fighter: Fighter) -> float:
        """Roughly what it is worth to have a fighter in the area."""
        care = self.stakes.care(fighter)
        if aiming.aim.noun == "square":
            return care if self._is_welcome(aiming) else -care
        if not care or not aiming.fits(fighter):
            return 0
        gain = self.stakes.blow(fighter) if aiming.attack else self.gain((fighter,), aiming.origin)
        return gain if aiming.most() is None else max(0, gain)

    def _is_welcome(self, aiming: Aiming) -> bool:
        """Whether what is done to the squares is better done under a friend than under a foe."""
        friend, foe = self.stakes.friends[:1], self.stakes.foes[:1]
        if not (friend and foe and friend[0].in_play and foe[0].in_play):
            return False
        return self.gain((friend[0].at,), aiming.origin) > self.gain((foe[0].at,), aiming.origin)
