"""Where to aim: the targets, area or path that are worth the most."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from rules.battle.fighter import Fighter
from rules.battle.pool import NO_MOST
from rules.battle.reach import Thing, apart, squares_of
from rules.board.areas import Area, Snake
from rules.board.paths import Path
from rules.board.squares import Square, around, distance, heading
from rules.effects.aim import Aiming
from rules.effects.definitions import Step
from rules.effects.scope import Scope, Things
from rules.effects.verbs.attacks import MakeAttack
from rules.effects.verbs.base import Directed
from rules.effects.verbs.flow import Choose, Do, Either

if TYPE_CHECKING:
    from rules.gambits.appraisal import Appraiser

_SQUARES_WEIGHED = 5
_AREAS_WEIGHED = 3
_OF_TARGETS = frozenset(("target", "targets"))


class Plan(NamedTuple):
    worth: float = 0
    things: Things = ()
    origin: Thing | None = None
    start: Square | None = None
    area: Area | None = None


def _follows_targets(step: Step) -> bool:
    verb = step.verb
    formulas = (
        step.if_,
        step.by,
        getattr(verb, "who", None),
        getattr(verb, "against", None),
        getattr(verb, "of", None),
    )
    if any(not _OF_TARGETS.isdisjoint(getattr(formula, "mentions", ())) for formula in formulas):
        return True
    return isinstance(verb, Do | Either) or (
        isinstance(verb, Directed) and not (verb.who or verb.target or verb.reflexive)
    )


class Targeting:
    def __init__(self, appraiser: Appraiser, verb: Directed, scope: Scope, rest: tuple[Step, ...]) -> None:
        self.appraiser, self.stakes, self.verb, self.scope = appraiser, appraiser.stakes, verb, scope
        rebinds = next((index for index, step in enumerate(rest) if getattr(step.verb, "target", None)), len(rest))
        self.following = rest if isinstance(verb, Choose) else tuple(filter(_follows_targets, rest[:rebinds]))
        """The steps that act on each target."""
        self.later = [step for step in rest if step not in self.following]
        self.aiming: Aiming | None = None
        if verb.target:
            self.aiming = Aiming(verb.target, scope, verb.declare(scope) if isinstance(verb, MakeAttack) else None)
        self._gains: dict[tuple[Thing, Thing | None], float] = {}

    def gain(self, thing: Thing, origin: Thing | None = None) -> float:
        """What it is worth to have one thing among the targets."""
        if (thing, origin) not in self._gains:
            scope = replace(self.scope, targets=(thing,), cast=None, names={**self.scope.names, " origin": origin})
            scope.names["area"] = squares_of(thing)
            worth = self.appraiser.effect(self.verb, scope)
            self._gains[thing, origin] = worth + self.appraiser.steps(self.following, scope)
        return self._gains[thing, origin]

    def shortlist(self, things: list[Thing]) -> list[Thing]:
        """All the fighters, but of squares only those nearest to a foe."""
        squares = [thing for thing in things if isinstance(thing, int)]
        marks = [foe.at for foe in self.stakes.foes] or list(squares_of(self.scope.me))
        squares.sort(key=lambda square: sum(sorted(min(4, distance(square, mark)) for mark in marks)[:3]))
        return [*(thing for thing in things if isinstance(thing, Fighter)), *squares[:_SQUARES_WEIGHED]]

    def _best_of(self, things: list[Thing], most: int | None, origin: Thing | None) -> tuple[float, Things]:
        if most is not None:
            ranked = sorted(self.shortlist(things), key=lambda thing: -self.gain(thing, origin))
            things = [thing for thing in ranked[:most] if self.gain(thing, origin) > 0]
        elif things and isinstance(things[0], int):
            scope = replace(self.scope, targets=tuple(things), names={**self.scope.names, "area": tuple(things)})
            return len(things) * self.appraiser.effect(self.verb, scope) + self.appraiser.steps(
                self.following, scope
            ), tuple(things)
        return sum(self.gain(thing, origin) for thing in things), tuple(things)

    def plan(self) -> Plan:
        if not self.aiming:
            assert isinstance(self.verb, Choose) and self.verb.count
            most = NO_MOST if self.verb.count == "chosen" else self.verb.count.of(self.scope)
            return Plan(*self._best_of(list(self.verb.settled(self.scope)), most, None))
        if isinstance(self.verb, MakeAttack) and self.verb.is_forbidden(self.scope):
            return Plan()
        origins = self.aiming.origins()
        origins = origins[:1] + self.shortlist(origins[1:])[:3]
        return max(
            (self.plan_from(self.aiming.from_(origin)) for origin in origins),
            key=lambda plan: plan.worth,
            default=Plan(),
        )

    def plan_from(self, aiming: Aiming) -> Plan:
        if not aiming.shape:
            return Plan(*self._best_of(aiming.first_picks(), aiming.most(), aiming.origin), aiming.origin)
        near = [
            each
            for each in aiming.battle.in_play()
            if apart(aiming.origin, each) <= aiming.size + (aiming.reach + 3 if aiming.aim.range else 0)
        ]
        cares = {square: self._leaning(aiming, each) for each in near for square in each.squares[:4]}
        wanted = [square for square, worth in cares.items() if worth > 0]
        options: list[tuple[Square | None, Area]] = []
        for start in self._starts(aiming, cares, wanted):
            found = (
                [self._snaked(aiming.snake_from(start), cares, wanted)]
                if aiming.shape == "path"
                else aiming.areas_from(start)
            )
            options += [(start if aiming.aim.range else None, area) for area in found if area.shape]  # type: ignore[misc]
        options.sort(key=lambda option: -sum([cares[square] for square in cares.keys() & option[1].shape]))
        plans = (
            Plan(*self._best_of(aiming.caught(area), aiming.most(), aiming.origin), aiming.origin, start, area)
            for start, area in options[:_AREAS_WEIGHED]
        )
        return max(plans, key=lambda plan: plan.worth, default=Plan())

    def _leaning(self, aiming: Aiming, fighter: Fighter) -> float:
        """Roughly what it is worth to have a fighter in the area."""
        if aiming.aim.noun == "square":
            return -self.stakes.care(fighter)
        if not self.stakes.care(fighter) or not aiming.fits(fighter):
            return 0
        gain = self.gain(fighter, aiming.origin)
        return gain if aiming.most() is None else max(0, gain)

    def _starts(self, aiming: Aiming, cares: dict[Square, float], wanted: list[Square]) -> list[Thing]:
        if not aiming.aim.range:
            return [aiming.origin]
        board, own = aiming.battle.board, squares_of(aiming.origin)[0]
        if aiming.shape == "burst":
            centres = sorted(
                {square for mark in wanted for square in around(mark, min(2, aiming.size)) if square in board}
            )
            centres.sort(
                key=lambda centre: (
                    -sum([worth for square, worth in cares.items() if distance(square, centre) <= aiming.size])
                )
            )
        else:
            centres = [mark + step * heading(mark, own) for step in range(1, aiming.size + 1) for mark in wanted]
        found: list[Thing] = []
        for centre in dict.fromkeys(centres):
            if centre in board and aiming.can_reach(centre):
                found.append(centre)
                if len(found) == _AREAS_WEIGHED:
                    break
        return found

    @staticmethod
    def _snaked(snake: Snake, cares: dict[Square, float], wanted: list[Square]) -> Area:
        path: Path = ()
        useful, left = 0, list(wanted)
        while left and (ahead := snake.next_squares(path)):
            here = path[-1] if path else snake.start
            goal = min(left, key=lambda mark: distance(here, mark))
            path += (min(ahead, key=lambda square: distance(square, goal) + 3 * (cares.get(square, 0) < 0)),)
            if path[-1] in left:
                left.remove(path[-1])
                useful = len(path)
        return snake.area(path[:useful])
