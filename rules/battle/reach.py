"""How near two things are, and whether one sees the other. A thing is a fighter or a square."""

from collections.abc import Sequence, Set
from functools import partial
from itertools import product, starmap

from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.hooks import has, total
from rules.board import sight
from rules.board.areas import Area, Origin
from rules.board.board import LOWEST, Board
from rules.board.squares import EAST, LARGEST_MAP, SIDES, SOUTH, Square, column_row, distance, footprint, gap
from rules.effects.scope import Scope

Thing = Fighter | Square

_OPEN_AIR = Board(0, 0, {})
_NO_SCREENS: Set[Square] = frozenset()


def squares_of(thing: Thing) -> tuple[Square, ...]:
    """A fighter that is out of play is thought of where it last stood."""
    if isinstance(thing, int):
        return (thing,)
    return thing.squares or (() if thing.left_from is None else footprint(thing.left_from, thing.span))


def level_of(battle: Battle, thing: Thing) -> int:
    if isinstance(thing, int):
        return battle.board.tops.get(thing, LOWEST)
    if thing.squares:
        return battle.level(thing)
    return max((battle.board.top(square) for square in squares_of(thing) if square in battle.board), default=LOWEST)


def origin_of(battle: Battle, thing: Thing) -> Origin:
    return Origin(squares_of(thing), level_of(battle, thing))


def apart(one: Thing, other: Thing) -> int:
    here = (one,) if isinstance(one, int) else one.squares or squares_of(one)
    there = (other,) if isinstance(other, int) else other.squares or squares_of(other)
    if len(here) == 1 == len(there):
        return distance(here[0], there[0])
    return gap(here, there) if here and there else 10**6


def within(battle: Battle, centre: Thing, squares: int) -> list[Fighter]:
    """All in play that are no more than so many squares from a thing, at any height."""
    return [each for each in _in_the_rows_near(battle, centre, squares) if apart(centre, each) <= squares]


def _in_the_rows_near(battle: Battle, centre: Thing, squares: int) -> list[Fighter]:
    """Squares are numbered in reading order, so most of a crowd is quickly ruled out by its rows."""
    own, margin = squares_of(centre) or (0,), squares * (SOUTH + EAST)
    first, last = own[0] - margin, own[-1] + margin
    return [
        each for each in battle.fighters.values() if (under := each.squares) and under[0] <= last and under[-1] >= first
    ]


def _stature(thing: Thing) -> int:
    return int(thing.size) if isinstance(thing, Fighter) and thing.size >= 2 else 0


def is_adjacent(battle: Battle, one: Thing, other: Thing) -> bool:
    span = apart(one, other)
    if one is other or (span > 1 and (isinstance(one, int) or span > 1 + total(battle, one, "adjacency"))):
        return False
    if span == 0 and isinstance(other, int):
        return False
    rise = level_of(battle, other) - level_of(battle, one)
    return -1 - _stature(other) <= rise <= 1 + _stature(one)


def chain_from(battle: Battle, starts: Sequence[Thing], things: Sequence[Thing]) -> list[Thing]:
    """Those of `things` that a chain of adjacent ones joins to any of `starts`."""
    chain = list(starts)
    for link in chain:
        chain += [thing for thing in things if thing not in chain and is_adjacent(battle, link, thing)]
    return chain[len(starts) :]


def is_close(battle: Battle, one: Thing, other: Thing) -> bool:
    beside = any(there - here in SIDES.values() for here, there in product(squares_of(one), squares_of(other)))
    return beside and not _levels(battle, one).isdisjoint(_levels(battle, other))


def _levels(battle: Battle, thing: Thing) -> set[int]:
    """A square of blocking terrain can be stood beside at its foot or at its top."""
    level = level_of(battle, thing)
    return {level, battle.board.ground.get(thing, level)} if isinstance(thing, int) else {level}


def range_over(rise: int, reach: int, gains_from_height: bool) -> int:
    """How far a range goes to something that many levels higher; below 0 where it does not get there at all."""
    if rise < 0 and gains_from_height:
        return reach - rise
    return reach if rise <= reach else -1


def in_range(battle: Battle, origin: Thing, target: Thing, reach: int, gains_from_height: bool = True) -> bool:
    rise = level_of(battle, target) - level_of(battle, origin)
    return apart(origin, target) <= range_over(rise, reach, gains_from_height)


def has_height_on(battle: Battle, attacker: Thing, target: Fighter) -> bool:
    def height(thing: Thing) -> int:
        raised = total(battle, thing, "elevation") if isinstance(thing, Fighter) else 0
        return level_of(battle, thing) + _stature(thing) + raised

    return height(attacker) > height(target)


def _bearings(fighter: Fighter, target: Fighter) -> set[tuple[int, int]]:
    """The sides and corners of the target that the fighter stands at."""
    (left, top), (right, bottom) = column_row(target.squares[0]), column_row(target.squares[-1])
    span = apart(fighter, target)
    nearest = (column_row(square) for square in fighter.squares if apart(square, target) == span)
    return {((column > right) - (column < left), (row > bottom) - (row < top)) for column, row in nearest}


def flanks(battle: Battle, attacker: Fighter, target: Fighter) -> bool:
    def takes_part(fighter: Fighter) -> bool:
        return is_adjacent(battle, fighter, target) and not has(battle, fighter, "no-flanking")

    if not (
        takes_part(attacker) and (allies := list(filter(takes_part, filter(attacker.sides_with, battle.in_play()))))
    ):
        return False
    opposite = {(-across, -down) for across, down in _bearings(attacker, target)} - {(0, 0)}
    return any(opposite & _bearings(ally, target) for ally in allies)


def catches(battle: Battle, area: Area, thing: Thing) -> bool:
    """Whether an area reaches any square of a thing."""
    board = battle.board
    if isinstance(thing, int):
        return thing in area.shape and area.reaches(board, thing)
    if not (thing.squares and area.spans(feet := battle.level(thing))):
        return False
    # A large body is all at the height of its feet, though some of it overhangs.
    covered = (square for square in thing.squares if square in area.shape and square in board)
    return any(area.sees(board, square, max(feet, board.tops.get(square, feet))) for square in covered)


def in_burst(battle: Battle, centre: Thing, thing: Thing, radius: int) -> bool:
    if apart(centre, thing) > radius:
        return False
    return catches(battle, Area(origin_of(battle, centre), radius, squares_of(thing)), thing)


class Gaze:
    """What one fighter can see, from its own squares or from a borrowed origin."""

    def __init__(self, battle: Battle, viewer: Fighter, origin: Thing | None = None, about: Scope | None = None):
        self.battle, self.viewer = battle, viewer
        self.origin = viewer if origin is None else origin
        self.level = level_of(battle, self.origin)
        granted = about.attack.switches if about and about.attack else frozenset()
        through = "ignores-blocking" in granted or has(battle, viewer, "ignores-blocking", about)
        self.board = _OPEN_AIR if through else battle.board
        self._about, self._screens, self._looked = about, _NO_SCREENS, 1

    def screens(self, distance: int = LARGEST_MAP) -> Set[Square]:
        """The squares of the enemies that it cannot see past, out to that distance at least."""
        battle, viewer = self.battle, self.viewer
        if distance > self._looked and not has(battle, viewer, "ignores-screens", self._about):
            foes = filter(viewer.opposes, _in_the_rows_near(battle, self.origin, distance))
            tall = (foe for foe in foes if foe.solid and foe.size >= viewer.size and battle.level(foe) >= self.level)
            self._screens, self._looked = {square for foe in tall for square in foe.squares}, distance
        return self._screens

    def _views(self, target: Thing) -> list[tuple[Square, Square, int, Set[Square]]]:
        eye_level = max(self.level, level_of(self.battle, target))
        there = squares_of(target)
        span = apart(self.origin, target)
        screens = _NO_SCREENS if span <= 1 else self.screens(span + len(there))
        screens = screens if len(there) == 1 else screens - set(there)
        return [(start, end, eye_level, screens) for start in squares_of(self.origin) for end in there]

    def sees(self, target: Thing) -> bool:
        return any(starmap(partial(sight.sees, self.board), self._views(target)))

    def lines_to(self, target: Thing) -> tuple[Square, Square, list[sight.Sightline]]:
        """The two squares that serve the viewer best, and the lines between them."""
        views = self._views(target)
        best = next((view for view in views if sight.sees(self.board, *view)), views[0])
        return best[0], best[1], sight.each_line(self.board, *best)

    def finds_covered(self, target: Thing) -> bool:
        """Whether the target is seen, and only past cover terrain."""
        return bool(self.cover_before(target))

    def cover_before(self, target: Thing) -> Set[Square]:
        """The cover on the lines to the target; none, if a line gets past it or the target is not seen."""
        battle = self.battle
        objects = [thing for thing in battle.in_play() if thing.is_object and thing is not target]
        shields = [thing.squares for thing in objects if has(battle, thing, "gives-cover")]
        cover = battle.board.squares_with("cover")
        cover = cover.union(*shields) if shields else cover
        if not cover:
            return cover
        views = self._views(target)
        crossed = {square for start, end, _, _ in views for square in sight.squares_crossed(start, end)}
        cover = cover.intersection(crossed).difference(squares_of(self.origin))
        is_passed = (sight.sees_past_cover(self.board, *view, cover) for view in views)
        return cover if cover and self.sees(target) and not any(is_passed) else frozenset()
