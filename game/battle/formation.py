"""Where the warband stands until the table places it."""

from rules.battle.battle import Battle
from rules.battle.harm import has_room
from rules.board.squares import Square, distance
from rules.files.deploying import starting_zone
from rules.files.maps import Map

_FRONT_TO_BACK = ("sentinel", "raider", "medium", "witch", "sharpshooter")
_TRIES = 12


def form_up(battle: Battle, map_: Map) -> None:
    """Spread the Kadungganan over the safe part of their zone, the sturdiest toward the enemy."""
    warband = [each for each in battle.in_play() if each.role == "kadungganan"]
    if not warband or any(each.span != (1, 1) for each in warband):
        return
    staged, foes = {each.at for each in warband}, [each.at for each in battle.standing("enemy") if each.in_play]
    free = [
        square
        for square in dict.fromkeys(starting_zone(map_, "kadungganan"))
        if square in staged or has_room(battle, warband[0], square)
        if battle.board.terrain_at(square).isdisjoint(("burning", "dangerous"))
    ]
    free.sort(key=lambda square: sum(distance(square, foe) for foe in foes))
    if len(free) >= len(warband):
        _, places = min((_spread(free, first, len(warband)) for first in free[:_TRIES]), key=lambda tried: tried[0])
        warband.sort(key=lambda each: _FRONT_TO_BACK.index(each.style))
        for fighter, square in zip(warband, sorted(places, key=free.index), strict=True):
            battle.place(fighter, square)


def _spread(free: list[Square], first: Square, count: int) -> tuple[int, list[Square]]:
    """How many pairs are side by side, where one standee hides the other; and the squares."""
    neighbours, places, pairs = dict.fromkeys(free, 0), list[Square](), 0
    while len(places) < count:
        places.append(min(neighbours, key=neighbours.__getitem__) if places else first)
        pairs += neighbours.pop(places[-1])
        for square in neighbours:
            neighbours[square] += distance(square, places[-1]) == 1
    return pairs, places
