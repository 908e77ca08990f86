"""What a square is worth to stand on, whatever is then done from it."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import chain
from math import fsum

from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.board.board import Terrain
from rules.board.sight import squares_between
from rules.board.squares import Square, around, distance, footprint
from rules.gambits.stakes import Stakes
from rules.gambits.styles import HABITS

HURTFUL: frozenset[Terrain] = frozenset(("burning", "dangerous"))
_UNDERFOOT: dict[Terrain, float] = {
    "cover": 0.25,
    "tall-grass": 0.15,
    "hazy": 0.3,
    "frozen": -0.1,
    "water": -0.2,
    "swimmable": -0.5,
    "burning": -1.2,
}
_HELPFUL_FIELD = 0.5
_NEIGHBOURS = 4
_MENACE = 12
"""A foe farther than this from a friend needs no screening."""
_NEAR_FOE, _NEAR_FRIEND = 3, 2


def ground(battle: Battle, fighter: Fighter, square: Square) -> float:
    """What the terrain and the field on a square do for a fighter, by its own lights."""
    return _underfoot(battle.board.terrain_at(square)) + in_field(battle, fighter, square)


@cache
def _underfoot(terrain: frozenset[Terrain]) -> float:
    return fsum(_UNDERFOOT.get(kind, 0) for kind in terrain)


def in_field(battle: Battle, fighter: Fighter, square: Square) -> float:
    """A field is taken to harm only its maker's foes, and to help only its friends."""
    if not (held := battle.fields.get(square)):
        return 0
    field, maker = battle.content.condition(held.key), battle.fighters.get(held.source or "")
    if maker and field.is_harmful == (maker.team == fighter.team):
        return 0
    return -field.worth if field.is_harmful else _HELPFUL_FIELD * field.worth


def nearest(fighters: Iterable[Fighter], to: Fighter, count: int = _NEIGHBOURS) -> list[Fighter]:
    here = to.at
    return sorted((each for each in fighters if each is not to), key=lambda each: distance(each.at, here))[:count]


class Posts:
    """How well each square suits one fighter's Style and its errand."""

    def __init__(self, stakes: Stakes, fighter: Fighter) -> None:
        self.battle, self.fighter, self.habits = stakes.battle, fighter, HABITS[fighter.style]
        self.errand = stakes.objective.errand(fighter)
        self._foes = nearest((foe for foe in stakes.foes if not foe.is_object), fighter)
        self._friends = nearest(stakes.friends, fighter)

    def screened(self) -> dict[Square, Fighter]:
        """The squares between a near foe and a friend who would rather keep away, with that friend."""
        frail = [friend for friend in self._friends if HABITS[friend.style].keeps_away] if self.habits.screening else []
        pairs = [(foe, friend) for friend in frail for foe in self._foes[:2] if distance(foe.at, friend.at) <= _MENACE]
        return {at: friend for foe, friend in pairs for at in squares_between(foe.at, friend.at)}

    def levels(self, squares: Iterable[Square]) -> dict[Square, int]:
        """The Elevation that the fighter would have on its own square, and on each of these that would bear it."""
        board, span = self.battle.board, self.fighter.span
        levels = {self.fighter.at: self.battle.level(self.fighter)}
        if span == (1, 1):
            bearing = board.bearing
            return levels | {square: bearing[square] for square in squares if square in bearing}
        bodies = (footprint(square, span) for square in squares)
        return levels | {body[0]: board.footing(body) for body in bodies if not any(map(board.is_chasm, body))}

    def worths(self, levels: dict[Square, int]) -> dict[Square, float]:
        battle, habits = self.battle, self.habits
        worths = {square: habits.height * level for square, level in levels.items()}
        for square in (worths.keys() & battle.board.terrain.keys()) | (worths.keys() & battle.fields.keys()):
            worths[square] += ground(battle, self.fighter, square)
        for weight, others, radius in (
            (habits.beside_foe, self._foes, 1),
            (habits.near_foe, self._foes, _NEAR_FOE),
            (habits.near_friend, self._friends, _NEAR_FRIEND),
        ):
            crowd = Counter(chain.from_iterable(around(other.at, radius) for other in others if weight))
            for square in worths.keys() & crowd.keys():
                worths[square] += weight * crowd[square]
        for square in worths.keys() & self.screened().keys():
            worths[square] += habits.screening
        if self.errand:
            for square in worths.keys() & self.errand.squares:
                worths[square] += self.errand.worth
        return worths
