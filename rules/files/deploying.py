"""Where each fighter starts: on its own square, in its side's zone, or else by the seed and away from its foes."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial

from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.harm import has_room
from rules.battle.reach import apart
from rules.battle.scenario import place_by_seed, rim
from rules.board.paths import ANY_DISTANCE, Walk
from rules.board.squares import Square, around
from rules.effects.words import Team
from rules.files.maps import Map

APART = 6
"""The least distance between opposing fighters as a battle begins."""
_DEPLOYMENTS, _MOST_REDEPLOYED = 4, 20
_VAST = 64 * 64
_Joining = Callable[[Square | None], set[Square]]


class NoRoom(Exception):
    """The map cannot take everyone."""


def starting_zone(map_: Map, team: Team) -> list[Square]:
    prefix = "kadungganan" if team == "kadungganan" else "enemies"
    return [square for name, zone in map_.zones.items() if name.startswith(prefix) for square in zone]


def deploy(battle: Battle, map_: Map, waiting: list[tuple[Fighter, Square | None]]) -> None:
    _place_apart(battle, map_, waiting)
    if len(battle.board.ground) > _VAST:
        # The steps from its every square would be copied with each change of terrain, and be slow to let go of.
        battle.board.memo.clear()


def _place_apart(battle: Battle, map_: Map, waiting: list[tuple[Fighter, Square | None]]) -> None:
    """A side with no zone can land in the middle of a small map and leave the other no room, so it is tried again."""
    joined_to = cache(partial(_joined_to, battle))
    loose = [fighter for fighter, at in waiting if at is None and not starting_zone(map_, fighter.team)]
    last_to_fit = 0
    for attempt in range(_DEPLOYMENTS if len(loose) <= _MOST_REDEPLOYED else 0):
        with suppress(NoRoom):
            _place_all(battle, map_, waiting, joined_to, attempt)
            foes = ((one, other) for one in loose for other, _ in waiting if one.opposes(other))
            if attempt == _DEPLOYMENTS - 1 or all(apart(*pair) >= APART for pair in foes):
                return
            last_to_fit = attempt
        for fighter, _ in waiting:
            battle.place(fighter, None)
            fighter.left_from = None
    _place_all(battle, map_, waiting, joined_to, last_to_fit)


def _place_all(
    battle: Battle, map_: Map, waiting: list[tuple[Fighter, Square | None]], joined_to: _Joining, attempt: int
) -> None:
    for fighter, at in sorted(waiting, key=lambda pair: (pair[1] is None, not starting_zone(map_, pair[0].team))):
        if at is not None and has_room(battle, fighter, at, climbs=True):
            battle.place(fighter, at)
        elif not place_by_seed(battle, fighter, _places(battle, map_, fighter, joined_to), attempt):
            raise NoRoom(f"the map has no room for {fighter.name}; use a larger one, or fewer fighters")


def _joined_to(battle: Battle, anchor: Square | None) -> set[Square]:
    if anchor is None or battle.board.is_chasm(anchor):
        return set(rim(battle))
    return Walk(battle.board, anchor, ANY_DISTANCE).costs.keys() & battle.board.ground.keys()


def _places(battle: Battle, map_: Map, fighter: Fighter, joined_to: _Joining) -> Iterator[list[Square]]:
    """Its zone; or else near its own side, well away from the other, and able to get there."""
    yield starting_zone(map_, fighter.team)
    friends = [other.at for other in battle.in_play() if fighter.sides_with(other)] or starting_zone(map_, fighter.team)
    foes = [other.at for other in battle.in_play() if fighter.opposes(other)]
    joined = joined_to(next(iter(friends + foes), None))
    too_near = {square for foe in foes[:12] for square in around(foe, APART - 1)}
    yield sorted((joined & {square for friend in friends[:12] for square in around(friend, 2)}) - too_near)
    yield sorted(joined - too_near)
    yield sorted(joined)
    yield list(battle.board.ground)
