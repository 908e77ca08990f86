"""Battlefields made from a seed, for the benchmarks and for wearing the rules out."""

from math import sin, tau
from random import Random

from rules.board.board import HIGHEST, LOWEST, Terrain
from rules.board.squares import Square, around, square_at
from rules.files.maps import Map, OnSide

_PATCHES: tuple[Terrain, ...] = ("tall-grass", "difficult", "water", "swimmable", "dangerous", "flammable", "hazy")
_SPECKS: tuple[Terrain, ...] = ("blocking", "cover", "hindering", "chasm", "burning", "slope", "frozen")
_SQUARES_A_PATCH, _SQUARES_A_SPECK, _SQUARES_A_WALL = 36, 16, 40
_CLIFF = 3


def random_map(chance: Random, side: int) -> Map:
    """A square map of hills and cliffs, with patches of terrain, hazards and walls."""
    squares = [square_at(column, row) for row in range(side) for column in range(side)]
    on_map = set(squares)
    terrain: dict[Square, Terrain] = {}
    for centre in chance.sample(squares, len(squares) // _SQUARES_A_PATCH):
        patch = (square for square in around(centre, 1) if square in on_map and chance.random() < 0.7)
        terrain |= dict.fromkeys(patch, chance.choice(_PATCHES))
    for square in chance.sample(squares, len(squares) // _SQUARES_A_SPECK):
        terrain[square] = chance.choice(_SPECKS)
    inland = [square for square in squares if on_map.issuperset(around(square, 1))]
    walled = chance.sample(inland, len(inland) // _SQUARES_A_WALL)
    return Map(
        name="Random",
        elevation=_relief(chance, side),
        terrain={
            kind: tuple(square for square in squares if terrain.get(square) == kind) for kind in _PATCHES + _SPECKS
        },
        walls=tuple(OnSide(at=square, side=chance.choice(("east", "south"))) for square in walled),
    )


def _relief(chance: Random, side: int) -> tuple[tuple[int, ...], ...]:
    waves = [(chance.uniform(-0.5, 0.5), chance.uniform(-0.5, 0.5), chance.uniform(0, tau)) for _ in range(4)]

    def level(column: int, row: int) -> int:
        crag, *hills = (sin(across * column + down * row + phase) for across, down, phase in waves)
        height = round(sum(hills)) + (_CLIFF if crag > 0.6 and hills[0] > 0.3 else 0)
        return max(LOWEST, min(HIGHEST, height))

    return tuple(tuple(level(column, row) for column in range(side)) for row in range(side))
