"""Battlefields from a seed. Each can be played as it comes: every open square can be reached, and left."""

from collections.abc import Callable
from math import sqrt
from typing import NamedTuple

from msgspec.structs import replace

from rules.battle.muster import Recruit
from rules.battle.scenario import Reinforcement
from rules.board.squares import EAST, SIDES, SOUTH, Square, around, side_between
from rules.effects.words import STYLES
from rules.files.library import Library
from rules.files.maps import Light, Map
from rules.files.staging import set_out
from tools.editor import edits
from tools.editor.advice import reachable
from tools.editor.land import Land
from tools.editor.shapes import brushed, outline

SMALLEST = 12
"""Any smaller, and the two sides could not start far enough apart."""
_HELP = tuple(Reinforcement(type=kind, strike=3, zone="enemies") for kind in ("lancer", "raider", "sharpshooter"))
"""With one enemy of each Style, these make the book's hard fight for four."""


def _coast(land: Land) -> None:
    shore, hills = land.wave(15), land.noise(11)

    def inland(column: int, row: int) -> float:
        return land.columns * 0.76 + 1.4 * shore(row) - column

    land.shape(lambda x, y: max(-1, min(5, inland(x, y) * 7 / land.columns - 1 + hills(x, y) * (inland(x, y) > 4))))
    sea = land.where(lambda x, y: inland(x, y) < 0) - land.ours - land.theirs
    beach = land.where(lambda x, y: inland(x, y) < 3.5)
    land.flatten(beach, 0)
    land.flatten(sea, -1)
    land.paint("materials", "sand", beach)
    land.paint("materials", "stone", land.where(lambda x, y: land.level(x, y) >= 4))
    land.flood("water", sea)
    land.flood("swimmable", land.where(lambda x, y: inland(x, y) < -2))
    land.patches("tall-grass", 0.45, set(land.everywhere) - beach)
    land.furnish(("boulder", "crate", "dirt-pile"))
    land.plant("palm", 2.2, land.where(lambda x, y: inland(x, y) < 7))
    land.plant("rock", 2)
    land.plant("flowers", 1)


def _river(land: Land) -> None:
    course, hills = land.wave(18), land.noise(10)

    def off(column: int, row: int) -> float:
        return abs(row - land.rows / 2 + 0.5 - course(column) * 1.6 * land.grain) / sqrt(land.grain)

    land.shape(lambda x, y: max(0, min(4, (off(x, y) - 2) * 7 / land.rows + hills(x, y) * (off(x, y) > 3))))
    fords = land.road("earth") | land.box(land.pick((1, land.columns - 3)), 0, 2, land.rows)
    bed = land.where(lambda x, y: off(x, y) < 1.7) - land.ours - land.theirs
    land.paint("materials", "sand", land.where(lambda x, y: off(x, y) < 2.7))
    land.flatten(bed, -1)
    land.flood("water", bed)
    land.flood("swimmable", land.where(lambda x, y: off(x, y) < 1) - fords)
    land.patches("tall-grass", 0.45)
    land.furnish(("boulder", "pile-of-leaves", "dirt-pile"))
    land.plant("reeds", 1.5, land.where(lambda x, y: off(x, y) < 2.7))
    land.plant("bamboo", 1.6)
    land.plant("bush", 1.6)
    land.plant("rock", 1)


def _terraces(land: Land) -> None:
    contour = land.wave(14)
    land.shape(lambda x, y: max(-2, min(5, 5.4 - (y + x * 0.3 + 1.5 * contour(x)) * 6.2 / land.rows)))
    land.paint("materials", "paddy", land.where(lambda x, y: -1 <= land.level(x, y) <= 4))
    path = land.road("earth", 1)
    steps = land.where(lambda x, y: y + 1 < land.rows and land.level(x, y) > land.level(x, y + 1))
    land.paint("terrain", "slope", path & steps)
    wet = land.noise(9)
    land.flood("water", land.where(lambda x, y: wet(x, y) > 0.35 and land.level(x, y) < 5) - steps - land.taken)
    land.furnish(("boulder", "dirt-pile", "pile-of-leaves"))
    land.plant("stilt-house", 0.5, land.where(lambda x, y: y < land.rows / 3))
    land.plant("palm", 1)
    land.plant("bush", 1.6, steps)


def _village(land: Land) -> None:
    hills = land.noise(16)
    land.shape(lambda x, y: 0.6 + hills(x, y))
    land.road("earth")
    square = land.box(land.columns // 2 - 2, land.rows // 2 - 2, 5, 4)
    land.flatten(square, 1)
    land.paint("materials", "paving", square)
    land.taken |= square
    plots = [(left, top) for top in range(1, land.rows - 3) for left in range(1, land.columns - 3)]
    for left, top in sorted(plots, key=lambda _: land.chance())[: len(plots) // 3]:
        house = land.box(left, top, 3, land.pick((2, 3)))
        if land.taken.isdisjoint(house) and len(land.map.roofs) < len(land.everywhere) / 8:
            land.flatten(house, land.level(left, top) + 1)
            land.paint("materials", "wood", house)
            door = side_between(max(house) - EAST, max(house) - EAST + SOUTH)
            land.map = edits.with_sides(land.map, "walls", outline(house) - {door}, 1)
            land.map = replace(land.map, roofs=edits.added(land.map.roofs, house))
            land.taken |= brushed(house, 3)
    land.furnish(("oil-jar", "table", "crate"))
    land.plant("stilt-house", 0.8)
    land.plant("palm", 1.4)
    land.plant("jars", 1.2)
    land.plant("flowers", 1.2)


def _fort(land: Land) -> None:
    depth, hills = land.rows // 2 - 2, land.noise(10)
    land.shape(lambda x, y: max(0, 0.3 + hills(x, y)))
    yard = land.box(2, 0, land.columns - 4, depth)
    road = land.road("earth")
    land.flatten(brushed(yard, 3), 1)
    land.flatten(yard, 2)
    land.paint("materials", "paving", yard)
    for left in (2, land.columns - 4):
        tower = land.box(left, depth - 2, 2, 2)
        land.flatten(tower, 5)
        land.paint("materials", "stone", tower)
        land.map = edits.with_sides(land.map, "ladders", {(min(tower) - SOUTH, min(tower))}, 1)
        land.map = edits.with_item(land.map, "lights", None, Light(at=max(tower)))
        land.taken |= brushed(tower, 3)
    walls = {side for side in outline(yard) if road.isdisjoint(side) and edits.holds(land.map, side[0])}
    land.map = edits.with_sides(land.map, "walls", walls, land.pick((2, 3)))
    ditch = land.box(0, depth + 1, land.columns, 1) - road
    land.flatten(ditch, -1)
    land.flood("water", ditch)
    land.furnish(("oil-jar", "crate", "boulder"), yard)
    land.plant("banner", 0.6, yard)
    land.taken |= yard
    land.patches("tall-grass", 0.5)
    land.plant("rock", 1.6)
    land.plant("palm", 0.8)


def _forest(land: Land) -> None:
    hills = land.noise(13)
    land.shape(lambda x, y: max(-1, 1 + 2.4 * hills(x, y)))
    land.road("earth", 1)
    land.flood("water", land.where(lambda x, y: land.level(x, y) < 0))
    land.paint("materials", "mud", land.where(lambda x, y: land.level(x, y) < 0))
    land.patches("tall-grass", 0.35)
    land.furnish(("pile-of-leaves", "boulder", "entangling-vines", "firegecko"))
    for name, share in (("banyan", 2.6), ("bamboo", 3), ("bush", 3), ("flowers", 1.5)):
        land.plant(name, share)


class Kind(NamedTuple):
    build: Callable[[Land], None]
    weathers: tuple[str, ...]
    briefing: str


KINDS = {
    "coast": Kind(
        _coast, ("clear", "clear", "storm", "sun-scorn"), "Raiders have come ashore. Drive them into the sea."
    ),
    "river-crossing": Kind(_river, ("clear", "clear", "light-rain"), "The far bank is held. Force the crossing."),
    "rice-terraces": Kind(
        _terraces, ("clear", "clear", "light-rain"), "They have come for the harvest. Climb up and stop them."
    ),
    "village": Kind(_village, ("clear", "clear", "moongleam"), "The village is taken. Win it back."),
    "fort": Kind(_fort, ("clear", "clear", "night", "thunderstorm"), "Storm the fort before its garrison rallies."),
    "forest": Kind(_forest, ("clear", "falling-leaves", "light-rain"), "A warband waits along the forest path."),
}


def generate(kind: str, seed: int, size: tuple[int, int], library: Library) -> Map:
    land = Land(max(SMALLEST, size[0]), max(SMALLEST, size[1]), f"{kind} {seed}", library)
    build, weathers, briefing = KINDS[kind]
    build(land)
    land.paint("zones", "kadungganan", land.ours)
    land.paint("zones", "enemies", land.theirs)
    posts = sorted(sorted(land.theirs)[::2], key=lambda _: land.chance())
    enemies = tuple(Recruit(type=style, at=posts[number]) for number, style in enumerate(STYLES))
    name, weather = f"{kind.replace('-', ' ').title()} {seed}", land.pick(weathers)
    staged = replace(land.map, name=name, briefing=briefing, weather=weather)
    staged = replace(staged, enemies=enemies, reinforcements=_HELP)
    return _joined_up(staged, min(land.ours), library)


def _joined_up(map_: Map, start: Square, library: Library) -> Map:
    """Open a way to every pocket, by clearing what stands round it and setting ladders at its cliffs."""
    while True:
        board = set_out(map_, library).board
        reached, returning = reachable(board, [start])
        stranded = {square for square in board.ground if board.is_open(square) or square in reached} - returning
        if not stranded:
            return map_
        shore = [(at, at + step) for at in sorted(stranded) for step in SIDES.values() if at + step in returning]
        opened: set[Square] = set()
        for square, beside in shore:
            if square not in opened:
                opened.update(around(square, 3))
                side = {side_between(square, beside)}
                map_ = edits.with_sides(map_, "walls", side, 0)
                if abs(board.top(square) - board.top(beside)) > 1:
                    map_ = edits.with_sides(map_, "ladders", side, 1)
        if not shore:
            hedge = brushed(stranded, 5) - stranded - returning
            map_ = edits.erased(edits.erased(map_, "scenery", hedge), "terrain", hedge, ["blocking", "hindering"])
            map_ = replace(map_, objects=tuple(placed for placed in map_.objects if placed.at not in hedge))
