"""The chance that a target is Defeated by the time an action is over, whether by a blow or by what follows it."""

from collections.abc import Callable

from rules.battle import courses
from rules.battle.courses import Blow, Course, Luck, Rolling, Stop
from rules.battle.foresight import Chances
from rules.battle.rehearsal import Supposed
from rules.battle.sequels import Sequels
from rules.pausing import Pausing

_END: Blow = ("", None, 0)


class Downfalls(Sequels):
    """The action's end counts as one more blow, which does no damage and finds the target Defeated or not."""

    def __init__(self, begin: Callable[[], Rolling], supposed: Supposed) -> None:
        super().__init__(begin, supposed)
        self._target = ""
        self._met.append(_END)

    def endangered(self, missed: Course) -> Pausing[list[str]]:
        """Those targets whose chance could be more than that of the blows on them."""
        blows = [(stop.blow[1], stop.teeth) for stop in missed.stops if stop.blow and stop.teeth]
        targets = list(dict.fromkeys(target for target, _ in blows if target))
        spreads = len(targets) > 1 and any(teeth.spreads and courses.could_empty(teeth) for _, teeth in blows)
        if spreads or not targets:
            return targets
        fallen = {*missed.fallen, *(yield from self._fallen_under(courses.heaviest_wound))}
        if any(courses.misses_differ(teeth) for _, teeth in blows):
            fallen |= yield from self._fallen_under(courses.wildest_miss)
        return [target for target in targets if target in fallen]

    def _fallen_under(self, luck: Luck) -> Pausing[set[str]]:
        """With each throw in turn of any dice other than Teeth."""
        course = yield from self._course((), luck)
        fallen = set(course.fallen)
        for stop in course.stops:
            for branch in stop.branches if stop.branches and not stop.teeth else ():
                other = yield from self._course((*course.throws[: stop.thrown], *branch.throws), luck)
                fallen.update(other.fallen)
        return fallen

    def chance(self, target: str) -> Pausing[tuple[float, bool]]:
        """With whether it is exact. What was played for one target serves for the next."""
        self._target, self._telling = target, []
        for course in self._courses.values():
            course.stops[-1] = self._ending(course)
        counted = (yield from self.survey()) or (yield from self.follow())
        foreseen = counted or (yield from self.estimate())
        return foreseen.chances[_END].defeat, counted is not None

    def _play(self, course: Course, to_the_end: bool = True) -> Pausing[Course]:
        yield from super()._play(course, to_the_end)
        course.stops.append(self._ending(course))
        return course

    def _ending(self, course: Course) -> Stop:
        return Stop(len(course.throws), blow=_END, chances=Chances((1,), defeat=self._target in course.fallen))
