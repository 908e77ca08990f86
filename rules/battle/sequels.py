"""The odds of every Cast of an action, where each can hang on how the dice fell before it.

The action is played on copies. First every Tooth misses; then, if there could be more than one Cast, a few throws at
the extremes show whether the later ones care. Only where they do is each way of falling followed.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from contextlib import closing
from functools import lru_cache, partial
from math import inf
from random import Random
from typing import NamedTuple

from rules.battle import courses
from rules.battle.attack import Cast
from rules.battle.branches import Branch, Teeth
from rules.battle.choices import Roll
from rules.battle.courses import Blow, ByChance, Course, Luck, Rolling, Stop
from rules.battle.foresight import Chances, chances_of, mixed
from rules.battle.rehearsal import Supposed
from rules.battle.sorting import sorted_out
from rules.battle.throws import Faces, Uncountable
from rules.effects.definitions import parts_of
from rules.effects.scope import Scope
from rules.effects.verbs.attacks import MakeAttack, Use
from rules.effects.verbs.flow import Repeat
from rules.pausing import Pausing

MOST_COURSES = 2000
SAMPLES = 200

_Given = tuple[Faces, ...]
_Shares = defaultdict[Blow, list[tuple[float, Chances]]]


class Foreseen(NamedTuple):
    chances: dict[Blow, Chances]
    is_linked: bool = False
    """Whether one Cast's dice can change the odds of another."""


class _World(NamedTuple):
    """A way of coming to a Cast."""

    chance: float
    given: _Given
    stop: Stop
    is_last: bool


_Worlds = dict[Hashable, _World]
"""By their futures: ways that would go on alike are one."""


def _likeness(worlds: _Worlds) -> Hashable:
    return frozenset((future, round(world.chance, 12)) for future, world in worlds.items())


def _gather(worlds: _Worlds, more: _Worlds, share: float) -> None:
    for future, world in more.items():
        chance = worlds[future].chance if future in worlds else 0
        worlds[future] = worlds.get(future, world)._replace(chance=chance + share * world.chance)


@lru_cache(1024)
def _attacks(rule: object) -> bool:
    return any(isinstance(part, MakeAttack | Use) for part in parts_of(rule))


@lru_cache(1024)
def _attacks_over_again(rule: object) -> bool:
    return any(isinstance(part, Repeat) and _attacks(part) for part in parts_of(rule))


def more_could_follow(scope: Scope, cast: Cast) -> bool:
    """Whether the steps that call for a Cast could call for another."""
    if len(cast.attack.casts) < len(cast.attack.targets) or any(map(_attacks, scope.rest)):
        return True
    return bool(scope.action) and any(map(_attacks_over_again, scope.battle.content.action(scope.action).do))


class Onlooker:
    def meet(self, blow: Blow, roll: Roll, at_a_glance: bool) -> None:
        """Is told of each Cast when a course first comes to it."""

    def know(self, blow: Blow, chances: Chances) -> None:
        """Is told its odds as they would be if the dice before it did nothing."""


class Sequels:
    def __init__(self, begin: Callable[[], Rolling], supposed: Supposed, onlooker: Onlooker | None = None) -> None:
        self._begin, self._supposed, self._onlooker = begin, supposed, onlooker or Onlooker()
        self._teeth_of = partial(Teeth, supposed=supposed, firsts={})
        self._met, self._played, self._most = list[Blow](), 0, inf
        self._as_missed: dict[Blow, Chances] = {}
        """The Casts of the first course, once it has been played."""
        self._telling: list[Luck] = []
        """The runs of luck under which it goes another way."""
        self._is_open_ended = self._is_linked = False
        self._courses, self._branches = dict[tuple[_Given, Luck], Course](), dict[Hashable, list[Branch]]()

    def glance(self) -> Pausing[Course]:
        """With every Tooth a miss."""
        base = yield from self._course(())
        self._as_missed = {stop.blow: stop.chances for stop in base.stops if stop.blow and stop.chances}
        return base

    def survey(self) -> Pausing[Foreseen | None]:
        """None where the dice have to be followed, which takes far longer."""
        base = yield from self.glance()
        is_uneven = any(stop.teeth and stop.teeth.is_uneven for stop in base.stops)
        for luck in self._extremes(base):
            if is_uneven or (yield from self._course((), luck)).outlook(0) != base.outlook(0):
                self._telling.append(luck)
        has_other_dice = any(not (stop.teeth or stop.blow) for stop in base.after(0))
        return None if self._telling or has_other_dice else Foreseen(self._as_missed)

    def follow(self, most_courses: int | None = None) -> Pausing[Foreseen | None]:
        """After the survey. None if there are too many to play; a later try does not play the same ones again."""
        self._most = most_courses or MOST_COURSES
        try:
            shares = yield from self._shares()
        except Uncountable:
            return None
        return Foreseen(self._mixed(shares), self._is_linked)

    def estimate(self) -> Pausing[Foreseen]:
        """After the survey. Each Cast's own dice are counted, and those before it are thrown."""
        shares, chance = _Shares(list), Random(0)
        for _ in range(SAMPLES):
            for stop in (yield from self._play(ByChance(chance, self._teeth_of))).stops:
                if stop.blow and stop.chances:
                    shares[stop.blow].append((1 / SAMPLES, stop.chances))
        return Foreseen(self._mixed(shares))

    def _mixed(self, shares: _Shares) -> dict[Blow, Chances]:
        return {blow: mixed(shares[blow]) for blow in self._met if blow in shares}

    def _extremes(self, base: Course) -> list[Luck]:
        blows = [stop for stop in base.stops if stop.blow]
        earlier = [stop.teeth for stop in (blows if self._is_open_ended else blows[:-1]) if stop.teeth]
        lucks: list[Luck] = [courses.heaviest] * bool(earlier)
        lucks += [courses.heaviest_wound] * any(map(courses.could_empty, earlier))
        return lucks + [courses.wildest_miss] * any(map(courses.misses_differ, earlier))

    def _shares(self) -> Pausing[_Shares]:
        shares, worlds = _Shares(list), (yield from self._onward(()))
        while worlds:
            earlier, worlds = worlds, {}
            for world in earlier.values():
                assert world.stop.blow and world.stop.chances
                shares[world.stop.blow].append((world.chance, world.stop.chances))
                if not world.is_last:
                    _gather(worlds, (yield from self._past(world.given, world.stop)), world.chance)
        return shares

    def _onward(self, given: _Given) -> Pausing[_Worlds]:
        """To the next Cast, through any other dice."""
        course = yield from self._course(given)
        if not (stops := course.after(len(given))):
            return {}
        stop, given = stops[0], tuple(course.throws[: stops[0].thrown])
        if not stop.blow:
            return (yield from self._through(given, stop.branches) if stop.branches else self._past(given, stop))
        future, is_last = [course.outlook(stop.thrown)], len(stops) == 1 and not (self._is_open_ended and stop.teeth)
        # What builds up from blow to blow need not show until several have been struck.
        for luck in () if is_last else self._telling:
            future += (yield from self._course(given, luck)).outlook(stop.thrown), stop.teeth and stop.teeth.built_up
        return {tuple(future): _World(1, given, stop, is_last)}

    def _through(self, given: _Given, branches: list[Branch]) -> Pausing[_Worlds]:
        """Samples will do, if they all lead to the same."""
        worlds, after, ends = _Worlds(), _Worlds(), set[Hashable]()
        for branch in branches:
            after = yield from self._onward(given + branch.throws)
            _gather(worlds, after, branch.chance)
            ends.add(_likeness(after))
        if len(ends) > 1 and not any(branch.chance for branch in branches):
            raise Uncountable
        return worlds if len(ends) > 1 else after

    def _past(self, given: _Given, stop: Stop) -> Pausing[_Worlds]:
        teeth, followed, worlds = stop.teeth, dict[Branch, _Worlds](), _Worlds()
        assert teeth

        def leads_to(branch: Branch) -> Pausing[Hashable]:
            followed[branch] = after = yield from self._onward(given + branch.throws)
            return _likeness(after)

        if teeth.likeness not in self._branches:
            self._branches[teeth.likeness] = yield from teeth.branches()
        sorts = yield from sorted_out(teeth.in_lots(self._branches[teeth.likeness]), leads_to)
        self._is_linked |= len(sorts) > 1
        for branch in sorts:
            _gather(worlds, followed[branch], sorts[branch])
        return worlds

    def _course(self, given: _Given, luck: Luck = courses.narrow_miss) -> Pausing[Course]:
        if (given, luck) not in self._courses:
            if self._played >= self._most:
                raise Uncountable
            self._played += 1
            course = yield from self._play(Course(given, luck, self._teeth_of))
            throws = tuple(course.throws)
            for known in (given, *(throws[:thrown] for thrown in range(len(given), len(throws)))):
                self._courses[known, luck] = course
        return self._courses[given, luck]

    def _play(self, course: Course, to_the_end: bool = False) -> Pausing[Course]:
        """The first always goes to the action's end; another need go only as far as its last Cast."""
        faces, awaited = None, set(self._as_missed)
        with closing(course), closing(self._begin()) as rolling:
            while True:
                try:
                    roll = rolling.send(faces)
                except StopIteration as end:
                    course.fallen = end.value
                    break
                if not roll:
                    faces = None
                    yield
                    continue
                if (stop := course.opening(roll)) and stop.blow and roll.scope and roll.cast:
                    course.stops += [] if course.is_given else [(yield from self._counted(stop, roll))]
                    awaited.discard(stop.blow)
                    goes_on = more_could_follow(roll.scope, roll.cast)
                    if not self._courses:
                        self._is_open_ended = goes_on
                    elif not (to_the_end or awaited or goes_on):
                        break
                faces = course.throw(roll)
        return course

    def _counted(self, stop: Stop, roll: Roll) -> Pausing[Stop]:
        """A reply that only some throws draw is left out, since a course can end before it."""
        assert stop.blow and roll.scope and roll.cast
        is_a_reply = roll.scope.moment or all(stop.blow[0] != attacker for attacker, _, _ in self._met)
        if is_a_reply and self._as_missed and stop.blow not in self._as_missed:
            return stop._replace(blow=None)
        if is_new := stop.blow not in self._met:
            self._met.append(stop.blow)
            self._onlooker.meet(stop.blow, roll, at_a_glance=not self._courses)
        yield
        chances = yield from chances_of(roll.scope, roll.cast, self._supposed)
        if is_new and not self._courses:
            self._onlooker.know(stop.blow, chances)
        return stop._replace(chances=chances)
