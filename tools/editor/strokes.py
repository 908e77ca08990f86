"""What a gesture with a tool does to a map. The preview and the click both ask here."""

from collections.abc import Iterable, Set
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import asdict, replace

from game.view.picking import nearest_side
from rules.battle.muster import Recruit
from rules.battle.scenario import Reinforcement
from rules.board.board import Board
from rules.board.squares import Side, Square, around, column_row, rectangle, side_between, square_at
from rules.files.library import Library
from rules.files.maps import Light, Map, Placed, by_square, size_of
from tools.editor import clippings, edits, shapes
from tools.editor.edits import BODIES, Part
from tools.editor.kit import BLOCK, LIGHT, PAINTING, ROOF, USUAL_TERRAIN, Floating, Kit
from tools.editor.shapes import Place

_WALL_DRAG = 0.6
"""Squares that the pointer must travel before a click on one side becomes a run of them."""


@dataclass
class Gesture:
    """A press and whatever dragging has followed; or, for the preview, a press not yet made."""

    map: Map
    board: Board
    """The ground as it was at the press. The pointer goes on meeting that, however the stroke moves it."""
    path: list[Square]
    start: Place
    end: Place
    erasing: bool = False
    brushed: "tuple[int, Outcome] | None" = None
    """How many squares of the path a brush has been over, and with what outcome. It goes on from there."""

    @property
    def span(self) -> tuple[int, int]:
        """The columns and rows from where it began to where it is."""
        (column, row), (end_column, end_row) = column_row(self.path[0]), column_row(self.path[-1])
        return abs(end_column - column) + 1, abs(end_row - row) + 1

    def reach(self, square: Square, place: Place) -> None:
        """The path has no diagonal steps, so that a thin river or hedge has no gaps at its corners."""
        for step in shapes.line(self.path[-1], square)[1:]:
            corner = square_at(column_row(step)[0], column_row(self.path[-1])[1])
            self.path += [step] if corner in (step, self.path[-1]) else [corner, step]
        self.end = place


class Outcome(NamedTuple):
    map: Map
    squares: Set[Square] = frozenset()
    sides: Set[Side] = frozenset()
    remark: str = ""
    """Why nothing comes of it, or what it costs."""
    floating: Floating | None = None


def outcome(kit: Kit, gesture: Gesture, library: Library) -> Outcome:
    if kit.tool in PAINTING:
        brushing = kit.shape == "brush" and not _is_ramp(kit)
        done, before = (brushing and gesture.brushed) or (0, Outcome(gesture.map))
        own = _covered(kit, gesture, done) - before.squares
        fresh = own.union(*(map(mirror, own) for mirror in shapes.mirrors(kit.symmetry, gesture.board)[:-1]))
        squares = before.squares | fresh
        if kit.tool == "sculpt":
            map_ = edits.with_levels(before.map, _sculpted(kit, gesture, own, fresh))
        elif kit.tool == "terrain" and gesture.erasing:
            map_ = _stripped(kit, gesture, squares)
        else:
            map_ = _painted(kit, before.map, fresh, gesture.erasing)
        gesture.brushed = len(gesture.path), Outcome(map_, squares)
        return gesture.brushed[1]
    if kit.tool == "walls":
        return _walled(kit, gesture)
    if kit.tool in ("objects", "fighters"):
        return _peopled(kit, gesture, library)
    return _selected(kit, gesture, library) if kit.tool == "select" else Outcome(gesture.map)


def _is_ramp(kit: Kit) -> bool:
    return kit.tool == "sculpt" and kit.sculpting == "ramp"


def _covered(kit: Kit, gesture: Gesture, done: int) -> set[Square]:
    first, last = gesture.path[0], gesture.path[-1]
    ramp = _is_ramp(kit)
    if kit.shape == "rectangle":
        return set(rectangle(first, last))
    if kit.shape == "fill" and not ramp:
        return shapes.flood(gesture.board, last)
    path = shapes.line(first, last) if ramp or kit.shape == "line" else gesture.path[done:]
    return {square for square in shapes.brushed(path, kit.size) if square in gesture.board.ground}


def _sculpted(kit: Kit, gesture: Gesture, own: set[Square], squares: set[Square]) -> dict[Square, int]:
    ground = gesture.board.ground
    if kit.sculpting in ("raise", "lower"):
        step = 1 if (kit.sculpting == "raise") != gesture.erasing else -1
        levels = {square: ground[square] + step for square in squares}
    elif kit.sculpting == "smooth":
        levels = {square: _mean(ground[near] for near in around(square, 1) if near in ground) for square in squares}
    elif kit.sculpting == "ramp":
        ramp = _ramp(gesture, own)
        levels = {mirror(at): ramp[at] for mirror in shapes.mirrors(kit.symmetry, gesture.board) for at in ramp}
    else:
        level = kit.level if kit.sculpting == "set" else ground[gesture.path[0]]
        levels = dict.fromkeys(squares, 0 if gesture.erasing else level)
    return levels


def _mean(levels: Iterable[int]) -> int:
    found = list(levels)
    return round(sum(found) / len(found))


def _ramp(gesture: Gesture, squares: set[Square]) -> dict[Square, int]:
    """Even steps from the height where the drag began to the height where it is."""
    first, last = gesture.path[0], gesture.path[-1]
    (x, y), (end_x, end_y), ground = column_row(first), column_row(last), gesture.board.ground
    length, levels = (end_x - x) ** 2 + (end_y - y) ** 2, {}
    for square in squares if length else ():
        column, row = column_row(square)
        share = ((column - x) * (end_x - x) + (row - y) * (end_y - y)) / length
        if 0 <= share <= 1:
            levels[square] = round(ground[first] + (ground[last] - ground[first]) * share)
    return levels


def _painted(kit: Kit, map_: Map, squares: set[Square], erasing: bool) -> Map:
    if kit.tool == "ground":
        return edits.painted(map_, "materials", "grass" if erasing else kit.material, squares)
    if kit.tool == "zones":
        return (
            edits.erased(map_, "zones", squares, [kit.zone])
            if erasing
            else edits.painted(map_, "zones", kit.zone, squares)
        )
    if kit.tool == "scenery":
        return _planted(kit, map_, squares, erasing)
    if kit.tool == "fields":
        return _laid(kit, map_, squares, erasing)
    if kit.terrain == BLOCK:
        return edits.painted(map_, "blocks", kit.block_height, squares)
    return edits.painted(map_, "terrain", kit.terrain, squares)


def _stripped(kit: Kit, gesture: Gesture, squares: Set[Square]) -> Map:
    """The chosen terrain goes first, so that one of several on a square can be taken off alone."""
    had = gesture.map.terrain.items()
    chosen = any(kind == kit.terrain and not squares.isdisjoint(where) for kind, where in had)
    chosen |= kit.terrain == "blocking" and not squares.isdisjoint(gesture.board.blocks)
    map_ = edits.erased(gesture.map, "terrain", squares, [kit.terrain] if chosen else None)
    return edits.erased(map_, "blocks", squares) if kit.terrain == "blocking" or not chosen else map_


def _planted(kit: Kit, map_: Map, squares: set[Square], erasing: bool) -> Map:
    for name, had in map_.scenery.items() if kit.scenery_counts else ():
        map_ = edits.erased(map_, "terrain", squares.intersection(had), [USUAL_TERRAIN.get(name)])
    if erasing:
        return edits.erased(map_, "scenery", squares)
    if kit.scenery_counts and kit.scenery in USUAL_TERRAIN:
        map_ = edits.painted(map_, "terrain", USUAL_TERRAIN[kit.scenery], squares)
    return edits.painted(map_, "scenery", kit.scenery, squares)


def _laid(kit: Kit, map_: Map, squares: set[Square], erasing: bool) -> Map:
    if kit.laid == ROOF:
        return replace(map_, roofs=(edits.without if erasing else edits.added)(map_.roofs, squares))
    if kit.laid == LIGHT:
        fresh = [Light(at=square, reach=kit.reach) for square in sorted(squares) if not erasing]
        kept = [light for light in map_.lights if light.at not in squares]
        return replace(map_, lights=(*kept, *fresh))
    return edits.erased(map_, "fields", squares) if erasing else edits.painted(map_, "fields", kit.laid, squares)


def _walled(kit: Kit, gesture: Gesture) -> Outcome:
    first, last = gesture.path[0], gesture.path[-1]
    dragged = max(abs(one - other) for one, other in zip(gesture.start, gesture.end, strict=True)) > _WALL_DRAG
    if kit.shape == "rectangle":
        own = shapes.outline(set(rectangle(first, last)))
    else:
        run = shapes.sides_along(gesture.start, gesture.end) if dragged else set()
        own = run or {nearest_side(first, gesture.start)}
    sides = {side_between(*map(mirror, side)) for mirror in shapes.mirrors(kit.symmetry, gesture.board) for side in own}
    if not gesture.erasing:
        return Outcome(edits.with_sides(gesture.map, kit.siding, sides, kit.durability), sides=sides)
    return Outcome(edits.with_sides(edits.with_sides(gesture.map, "walls", sides, 0), "ladders", sides, 0), sides=sides)


def grasped(kit: Kit, gesture: Gesture, library: Library) -> tuple[str, int] | None:
    """The object or fighter that the gesture began on."""
    among = BODIES[:1] if kit.tool == "objects" else BODIES[1:]
    return edits.body_at(gesture.map, gesture.path[0], library, among)


def enrolled(recruit: Recruit, roster: str) -> Recruit:
    """The same fighter, of the type that the map's list holds."""
    shared = {name: value for name, value in asdict(recruit).items() if name in Recruit.__struct_fields__}
    if roster == "reinforcements":
        return recruit if isinstance(recruit, Reinforcement) else Reinforcement(**shared)
    return Recruit(**shared)


def _peopled(kit: Kit, gesture: Gesture, library: Library) -> Outcome:
    map_, first, last = gesture.map, gesture.path[0], gesture.path[-1]
    mirrors = shapes.mirrors(kit.symmetry, gesture.board)
    if gesture.erasing:
        swept = {mirror(square) for mirror in mirrors for square in gesture.path}
        names = BODIES[:1] if kit.tool == "objects" else BODIES[1:]
        left = {
            name: tuple(part for part in getattr(map_, name) if swept.isdisjoint(edits.under(part, library)))
            for name in names
        }
        return Outcome(replace(map_, **left), swept)
    if held := grasped(kit, gesture, library):
        part = getattr(map_, held[0])[held[1]]
        part = replace(part, at=part.at + last - first)
        refusal = _no_room(edits.with_item(map_, *held, None), gesture.board, part, library) if last != first else ""
        squares = {square for square in edits.under(part, library) if square in gesture.board}
        return Outcome(map_ if refusal else edits.with_item(map_, *held, part), squares, remark=refusal)
    name = "objects" if kit.tool == "objects" else kit.roster
    fresh: Part = Placed(kind=kit.kind, at=last) if name == "objects" else replace(enrolled(kit.recruit, name), at=last)
    if isinstance(fresh, Placed) and len(set(edits.span_of(fresh, library))) > 1:
        fresh = replace(fresh, turned=kit.turned)
    feet = edits.under(fresh, library)
    squares = {square for square in feet if square in gesture.board}
    if refusal := _no_room(map_, gesture.board, fresh, library):
        return Outcome(map_, squares, remark=refusal)
    for mirror in mirrors[::-1]:
        image = replace(fresh, at=min(map(mirror, feet)))
        if not _no_room(map_, gesture.board, image, library):
            map_ = edits.with_item(map_, name, None, image)
            squares.update(map(mirror, feet))
    return Outcome(map_, squares)


def _no_room(map_: Map, board: Board, part: Part, library: Library) -> str:
    feet = edits.under(part, library)
    if not all(square in board for square in feet):
        return "It would hang off the map."
    if not all(map(board.is_standable, feet)):
        return "Nothing can stand there."
    rivals = BODIES[:1] if isinstance(part, Placed) else BODIES[1:3]
    if not isinstance(part, Reinforcement) and any(edits.body_at(map_, square, library, rivals) for square in feet):
        return "Something is there already."
    return ""


def _selected(kit: Kit, gesture: Gesture, library: Library) -> Outcome:
    map_, first, last = gesture.map, gesture.path[0], gesture.path[-1]
    column, row = column_row(last)
    if kit.pasting and kit.clip:
        clip, (width, depth) = kit.clip, size_of(kit.clip)
        corner = column - (width - 1) // 2, row - (depth - 1) // 2
    elif first in kit.selection and first != last:
        clip, map_ = lifted(kit, map_, library)
        (left, top), (from_column, from_row) = column_row(min(kit.selection)), column_row(first)
        corner = kept_on(map_, clip, (left + column - from_column, top + row - from_row))
    else:
        return Outcome(map_, kit.selection if first in kit.selection else set(rectangle(first, last)))
    return set_down(map_, clip, corner, library)


def lifted(kit: Kit, map_: Map, library: Library) -> tuple[Map, Map]:
    """The selection as a clipping, and the map without it. What it was last set down on comes back."""
    if (last := kit.floating) and last.map is map_ and last.squares == kit.selection:
        return last.clip, last.beneath
    return clippings.clipping(map_, kit.selection, library), clippings.cleared(map_, kit.selection, library)


def set_down(map_: Map, clip: Map, corner: tuple[int, int], library: Library) -> Outcome:
    squares = clippings.covered(map_, clip, corner)
    warning = clippings.displaced(map_, squares, library)
    made, (width, depth) = clippings.pasted(map_, clip, corner, library), size_of(clip)
    floating = Floating(made, frozenset(squares), clip, map_) if len(squares) == width * depth else None
    return Outcome(made, squares, remark=warning, floating=floating)


def kept_on(map_: Map, clip: Map, corner: tuple[int, int]) -> tuple[int, int]:
    """The nearest place where as much of a clipping as can be is on the map."""
    (columns, rows), (width, depth) = size_of(map_), size_of(clip)
    return max(0, min(corner[0], columns - width)), max(0, min(corner[1], rows - depth))


def take_up(kit: Kit, map_: Map, board: Board, square: Square, library: Library) -> None:
    """The eyedropper. Every tool is set from the square, and the one for the topmost thing there is taken."""
    if kit.tool == "sculpt":
        kit.sculpting = "set"
    kit.level, kit.material = board.ground[square], board.materials.get(square, "grass")
    topmost = kit.tool
    kit.take("ground")
    if kinds := sorted(board.terrain_at(square)):
        kit.tool, kit.terrain = "terrain", BLOCK if square in board.blocks else kinds[0]
        kit.block_height = board.blocks.get(square, kit.block_height)
    if laid := by_square(map_.fields).get(square) or LIGHT * (square in board.lights) or ROOF * (square in board.roofs):
        kit.tool, kit.laid, kit.reach = "fields", laid, board.lights.get(square, kit.reach)
    if scenery := by_square(map_.scenery).get(square):
        kit.tool, kit.scenery = "scenery", scenery
    kit.zone = by_square(map_.zones).get(square, kit.zone)
    if held := edits.body_at(map_, square, library, BODIES[::-1]):
        part = getattr(map_, held[0])[held[1]]
        if isinstance(part, Placed):
            kit.tool, kit.kind, kit.turned = "objects", part.kind, part.turned
        else:
            kit.tool, kit.roster, kit.recruit = "fighters", held[0], replace(part, at=None, id="")
    kit.tool = kit.tool if topmost == "pick" else topmost
