"""Where the warband stands until the table places it."""

from functools import partial

from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.harm import has_room
from rules.board.squares import Square, distance
from rules.files.maps import Map
from rules.files.staging import starting_zone

_APART = 2
"""With a square between them, no standee hides another."""
_FRONT_TO_BACK = ("sentinel", "raider", "medium", "witch", "sharpshooter")


def form_up(battle: Battle, map_: Map) -> None:
    """Spread the Kadungganan over the safe part of their zone, the sturdiest toward the enemy."""
    warband = [each for each in battle.in_play() if each.role == "kadungganan"]
    zone = [
        square
        for square in starting_zone(map_, "kadungganan")
        if battle.board.terrain_at(square).isdisjoint(("burning", "dangerous"))
    ]
    foes = [each.at for each in battle.standing("enemy") if each.in_play]
    danger = {square: -sum(distance(square, foe) for foe in foes) for square in zone}
    staged = [each.at for each in warband]
    placed: list[Square] = []

    def merit(fighter: Fighter, square: Square) -> tuple[int, int]:
        room = min((distance(square, other) for other in placed), default=_APART)
        return min(room, _APART), danger[square] * (1 if fighter.style in _FRONT_TO_BACK[:2] else -1)

    for fighter in warband:
        battle.place(fighter, None)
    for fighter in sorted(warband, key=lambda each: _FRONT_TO_BACK.index(each.style)):
        if free := [square for square in zone if has_room(battle, fighter, square)]:
            placed.append(max(free, key=partial(merit, fighter)))
            battle.place(fighter, placed[-1])
    if len(placed) < len(warband):
        for fighter, square in zip(warband, staged, strict=True):
            battle.place(fighter, square)
