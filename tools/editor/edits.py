"""Changes to a map. Each makes a new Map that shares with the old one whatever it leaves alone."""

from collections.abc import Iterable, Mapping, Set
from typing import Any, Literal

from msgspec.structs import replace

from rules.battle.goals import GOAL_LISTS, Goal
from rules.battle.muster import Recruit
from rules.board.board import HIGHEST, LOWEST
from rules.board.squares import SIDES, Side, Square, column_row, footprint
from rules.files.library import Library
from rules.files.maps import Map, OnSide, Placed, size_of

Part = Placed | Recruit
Layer = Literal["terrain", "blocks", "materials", "scenery", "fields", "zones"]
LAYERS: tuple[Layer, ...] = ("terrain", "blocks", "materials", "scenery", "fields", "zones")
BODIES = ("objects", "companions", "enemies", "reinforcements")
_ONE_A_SQUARE = ("blocks", "materials", "scenery", "fields")
_RIVALS = {"water": "swimmable", "swimmable": "water"}
_SIDE_NAMES: dict[int, Any] = {step: name for name, step in SIDES.items()}


def holds(map_: Map, square: Square) -> bool:
    (column, row), (columns, rows) = column_row(square), size_of(map_)
    return 0 <= column < columns and 0 <= row < rows


def level_at(map_: Map, square: Square) -> int:
    column, row = column_row(square)
    return map_.elevation[row][column]


def with_levels(map_: Map, levels: Mapping[Square, int]) -> Map:
    rows: dict[int, list[int]] = {}
    for square, level in levels.items():
        column, row = column_row(square)
        if row not in rows:
            rows[row] = list(map_.elevation[row])
        rows[row][column] = max(LOWEST, min(HIGHEST, level))
    return replace(
        map_, elevation=tuple(tuple(rows[at]) if at in rows else row for at, row in enumerate(map_.elevation))
    )


def added(had: tuple[Square, ...], squares: Set[Square]) -> tuple[Square, ...]:
    fresh = set(squares).difference(had)
    return tuple(sorted([*had, *fresh])) if fresh else had


def without(had: tuple[Square, ...], squares: Set[Square]) -> tuple[Square, ...]:
    return had if squares.isdisjoint(had) else tuple([square for square in had if square not in squares])


def erased(map_: Map, layer: Layer, squares: Set[Square], keys: Iterable[Any] | None = None) -> Map:
    """Take those keys of a layer off the squares, or all of its keys."""
    old = getattr(map_, layer)
    left = {key: without(old[key], squares) for key in (old if keys is None else keys) if key in old}
    if all(had is old[key] for key, had in left.items()):
        return map_
    return replace(map_, **{layer: {key: had for key, had in (old | left).items() if had}})


def painted(map_: Map, layer: Layer, key: Any, squares: Set[Square]) -> Map:
    if layer in _ONE_A_SQUARE:
        map_ = erased(map_, layer, squares, [other for other in getattr(map_, layer) if other != key])
    if layer == "blocks":
        map_ = erased(map_, "terrain", squares, ["blocking"])
    elif (layer, key) == ("terrain", "blocking"):
        map_ = erased(map_, "blocks", squares)
    elif layer == "terrain" and key in _RIVALS:
        map_ = erased(map_, layer, squares, [_RIVALS[key]])
    if not squares or (layer, key) == ("materials", "grass"):
        return map_
    old = getattr(map_, layer)
    return replace(map_, **{layer: old | {key: added(old.get(key, ()), squares)}})


def on_side(map_: Map, side: Side, durability: int = 1) -> OnSide | None:
    """Named from whichever of its squares is on the map."""
    for at, beyond in (side, side[::-1]):
        if holds(map_, at):
            return OnSide(at=at, side=_SIDE_NAMES[beyond - at], durability=durability)
    return None


def with_sides(map_: Map, name: str, sides: Set[Side], durability: int) -> Map:
    """Set `walls` or `ladders` on those sides; at a Durability of 0 they are gone."""
    old: dict[Side, OnSide] = {each.between: each for each in getattr(map_, name)}
    kept = [
        replace(each, durability=durability) if side in sides else each
        for side, each in old.items()
        if durability or side not in sides
    ]
    fresh = (on_side(map_, side, durability) for side in sorted(sides) if durability and side not in old)
    return replace(map_, **{name: (*kept, *filter(None, fresh))})


def span_of(part: Part, library: Library) -> tuple[int, int]:
    kind = library.kind(part.kind if isinstance(part, Placed) else part.type)
    columns, rows = kind.span or (max(1, int(part.size or kind.size)),) * 2
    return (rows, columns) if isinstance(part, Placed) and part.turned else (columns, rows)


def under(part: Part, library: Library) -> tuple[Square, ...]:
    return () if part.at is None else footprint(part.at, span_of(part, library))


def body_at(map_: Map, square: Square, library: Library, among: Iterable[str] = BODIES) -> tuple[str, int] | None:
    """Which list holds whatever stands on the square, and where in it."""
    found = ((name, index, part) for name in among for index, part in enumerate(getattr(map_, name)))
    return next(((name, index) for name, index, part in found if square in under(part, library)), None)


def with_item(map_: Map, name: str, index: int | None, item: object | None) -> Map:
    """Replace an item of one of the map's lists; with no index add it, and with no item remove it."""
    items = getattr(map_, name)
    index = len(items) if index is None else index
    return replace(map_, **{name: (*items[:index], *[item] * (item is not None), *items[index + 1 :])})


def id_renamed(map_: Map, old: str, new: str) -> Map:
    """Goals that name it follow."""

    def following(goal: Goal) -> Goal:
        lists = ("defeat", "destroy", "protect", "interact")
        named = {key: tuple(new if name == old else name for name in getattr(goal, key)) for key in lists}
        return replace(goal, who=new if goal.who == old else goal.who, **named) if old in goal.named else goal

    return replace(map_, **{name: tuple(map(following, getattr(map_, name))) for name in GOAL_LISTS})


def zone_renamed(map_: Map, old: str, new: str) -> Map:
    """Goals and reinforcements that name it follow."""
    goals = {
        name: tuple(replace(goal, reach=new) if goal.reach == old else goal for goal in getattr(map_, name))
        for name in GOAL_LISTS
    }
    return replace(
        map_,
        zones={new if name == old else name: squares for name, squares in map_.zones.items()},
        reinforcements=tuple(replace(due, zone=new) if due.zone == old else due for due in map_.reinforcements),
        **goals,
    )
