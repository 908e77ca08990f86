"""Resizing, turning, mirroring, and cutting and pasting. A clipping is itself a small Map."""

from collections import Counter
from collections.abc import Callable, Iterable, Set
from typing import Any

from msgspec.structs import replace

from rules.board.squares import Square, column_row, name_of, rectangle, side_between, square_at
from rules.effects.words import counted, listed
from rules.files.library import Library
from rules.files.maps import Map, Placed, size_of
from rules.files.pictures import decoded
from tools.editor import edits
from tools.editor.edits import BODIES, LAYERS, Part, holds
from tools.editor.shapes import brushed
from tools.editor.turning import turned_picture

Margins = tuple[int, int, int, int]
"""Squares to add on the north, east, south and west; fewer than none cuts."""
_SIDED = ("walls", "ladders")


def _carried(map_: Map, elevation: Iterable[Iterable[int]], to: Callable[[int, int], Any], library: Library) -> Map:
    """Put everything where `to` sends its column and row, on new ground. What lands off it is dropped."""
    new = replace(map_, elevation=tuple(map(tuple, elevation)))
    columns, rows = size_of(new)

    def place(square: Square) -> Square:
        column, row = to(*column_row(square))
        # Far off the map a square's number would wrap round to another's.
        return square_at(min(max(column, -2), columns + 1), min(max(row, -2), rows + 1))

    def squares(old: Iterable[Square]) -> tuple[Square, ...]:
        return tuple(sorted(square for square in map(place, old) if holds(new, square)))

    def body(part: Part) -> Part | None:
        if part.at is None:
            return part
        feet = squares(edits.under(part, library))
        if len(feet) < len(edits.under(part, library)):
            return None
        lies_across = len({column_row(square)[0] for square in feet}) != edits.span_of(part, library)[0]
        if isinstance(part, Placed) and lies_across:
            return replace(part, at=feet[0], turned=not part.turned)
        return replace(part, at=feet[0])

    fields: dict[str, Any] = {"roofs": squares(map_.roofs)}
    fields["lights"] = tuple(replace(each, at=place(each.at)) for each in map_.lights if holds(new, place(each.at)))
    for layer in LAYERS:
        fields[layer] = {key: kept for key, had in getattr(map_, layer).items() if (kept := squares(had))}
    for name in _SIDED:
        sides = ((each, side_between(*map(place, each.between))) for each in getattr(map_, name))
        moved = ((each, side, edits.on_side(new, side, each.durability)) for each, side in sides)
        fields[name] = tuple(
            each if each.between == side and holds(new, each.at) else now for each, side, now in moved if now
        )
    for name in BODIES:
        fields[name] = tuple(filter(None, map(body, getattr(map_, name))))
    return replace(new, **fields)


def resized(map_: Map, margins: Margins, library: Library) -> Map:
    """New ground is level with the edge that it joins."""
    (north, east, south, west), (columns, rows) = margins, size_of(map_)
    across = [min(max(column, 0), columns - 1) for column in range(-west, columns + east)]
    down = [map_.elevation[min(max(row, 0), rows - 1)] for row in range(-north, rows + south)]
    elevation = ([row[column] for column in across] for row in down)
    new = _carried(map_, elevation, lambda column, row: (column + west, row + north), library)
    if not (picture := map_.picture) or not picture.contents or not any(margins):
        return new
    side = picture.square or max(1, (decoded(picture.contents, picture.file).width - picture.left) / columns)
    left, top = round(picture.left - west * side, 3), round(picture.top - north * side, 3)
    return replace(new, picture=replace(picture, square=round(side, 3), left=left, top=top))


def dropped(old: Map, new: Map) -> list[str]:
    """What a resizing has cost, in words."""
    names = {"zones": "the zone {}", "blocks": "blocks {} high"}
    lost = [
        f"{counted(gone, 'square')} of {names.get(layer, '{}').format(key)}"
        for layer in LAYERS
        for key, had in getattr(old, layer).items()
        if (gone := len(had) - len(getattr(new, layer).get(key, ())))
    ]
    for name in ("roofs", "lights", *_SIDED, *BODIES):
        if gone := len(getattr(old, name)) - len(getattr(new, name)):
            lost.append(f"{gone} {name if gone > 1 else 'enemy' if name == 'enemies' else name[:-1]}")
    return lost


def _is_within(part: Part, squares: Set[Square], library: Library) -> bool:
    return part.at is not None and squares >= set(edits.under(part, library))


def displaced(map_: Map, squares: Set[Square], library: Library) -> str:
    """A warning of the fighters and objects that a clipping set down on those squares would replace."""
    gone = [name_of(part.at) for name in BODIES for part in getattr(map_, name) if _is_within(part, squares, library)]
    return f"This replaces what stood on {listed(gone) if len(gone) < 5 else f'{len(gone)} squares'}." if gone else ""


def turned(map_: Map, library: Library) -> Map:
    """A quarter turn clockwise."""
    rows = size_of(map_)[1]
    new = _carried(map_, zip(*map_.elevation[::-1], strict=True), lambda column, row: (rows - 1 - row, column), library)
    return replace(new, picture=turned_picture(map_, "clockwise"))


def mirrored(map_: Map, library: Library, north_south: bool = False) -> Map:
    columns, rows = size_of(map_)
    if north_south:
        new = _carried(map_, map_.elevation[::-1], lambda column, row: (column, rows - 1 - row), library)
        return replace(new, picture=turned_picture(map_, "north-south"))
    elevation = (row[::-1] for row in map_.elevation)
    new = _carried(map_, elevation, lambda column, row: (columns - 1 - column, row), library)
    return replace(new, picture=turned_picture(map_, "east-west"))


def clipping(map_: Map, selection: Set[Square], library: Library) -> Map:
    """What lies in a rectangle of squares."""
    (left, top), (right, bottom), (columns, rows) = (
        column_row(min(selection)),
        column_row(max(selection)),
        size_of(map_),
    )
    cut = resized(replace(map_, picture=None), (-top, right + 1 - columns, bottom + 1 - rows, -left), library)
    return replace(cut, **{name: tuple(part for part in getattr(cut, name) if part.at is not None) for name in BODIES})


def cleared(map_: Map, squares: Set[Square], library: Library, borders: bool = True) -> Map:
    """Bare ground, level with most of what surrounds it. Without `borders`, the walls round it stay."""
    for layer in LAYERS:
        map_ = edits.erased(map_, layer, squares)
    round_it = Counter(
        edits.level_at(map_, near) for near in sorted(brushed(squares, 3) - squares) if holds(map_, near)
    )
    within = any if borders else all
    fields: dict[str, Any] = {
        name: tuple(each for each in getattr(map_, name) if not within(end in squares for end in each.between))
        for name in _SIDED
    }
    for name in BODIES:
        fields[name] = tuple(part for part in getattr(map_, name) if not _is_within(part, squares, library))
    return replace(
        edits.with_levels(map_, dict.fromkeys(squares, max(round_it, key=round_it.__getitem__, default=0))),
        roofs=edits.without(map_.roofs, squares),
        lights=tuple(light for light in map_.lights if light.at not in squares),
        **fields,
    )


def covered(map_: Map, clip: Map, corner: tuple[int, int]) -> set[Square]:
    """The squares under a clipping whose north-west square is in that column and row."""
    (left, top), (width, depth), (columns, rows) = corner, size_of(clip), size_of(map_)
    right, bottom = min(columns, left + width) - 1, min(rows, top + depth) - 1
    if right < max(left, 0) or bottom < max(top, 0):
        return set()
    return set(rectangle(square_at(max(left, 0), max(top, 0)), square_at(right, bottom)))


def pasted(map_: Map, clip: Map, corner: tuple[int, int], library: Library) -> Map:
    """A copy of something with an id loses the id, which has to stay the original's alone."""
    (left, top), squares = corner, covered(map_, clip, corner)
    laid = _carried(clip, map_.elevation, lambda column, row: (column + left, row + top), library)
    places = ((square, *column_row(square)) for square in squares)
    levels = {square: clip.elevation[row - top][column - left] for square, column, row in places}
    map_ = edits.with_levels(cleared(map_, squares, library, borders=False), levels)
    for layer in LAYERS:
        for key, had in getattr(laid, layer).items():
            map_ = edits.painted(map_, layer, key, set(had))
    ids = {part.id for name in BODIES for part in getattr(map_, name)}
    fields: dict[str, Any] = {
        name: tuple({each.between: each for each in (*getattr(map_, name), *getattr(laid, name))}.values())
        for name in _SIDED
    }
    for name in BODIES:
        fresh = (replace(part, id="") if part.id in ids else part for part in getattr(laid, name))
        fields[name] = (*getattr(map_, name), *fresh)
    return replace(map_, roofs=edits.added(map_.roofs, set(laid.roofs)), lights=(*map_.lights, *laid.lights), **fields)
