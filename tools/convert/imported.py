"""A map on its way in: what is settled, the kinds of tile whose meaning can still be changed, and what was lost."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, cycle
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from rules.board.board import HIGHEST, LOWEST, Material, Terrain
from rules.board.squares import Square, square_at
from rules.files.maps import Map, by_square
from tools.convert.meanings import MATERIALS, Meaning

_UNDERFOOT: tuple[Terrain, ...] = ("water", "swimmable", "chasm")
_SHOWN = 6
UNKNOWN_PROPERTIES = "Properties that mean nothing here"


class Swatch(NamedTuple):
    """Where a tile's picture would be, if it came with the map. A `size` of nothing is the whole file."""

    path: Path
    number: int = 0
    size: tuple[int, int] = (0, 0)
    margin: int = 0
    spacing: int = 0


@dataclass(eq=False)
class TileKind:
    name: str
    meaning: Meaning
    is_ground: bool = True
    """Whether it is a tile of a visible layer, which a material can stand in for until it has a meaning."""
    swatch: Swatch | None = None
    settled: bool = False
    """Whether the mapmaker has said what it is, even if that is nothing."""
    squares: set[Square] = field(default_factory=set)

    @property
    def is_unknown(self) -> bool:
        return not self.meaning and not self.settled


@dataclass
class Imported:
    base: Map
    """Everything that does not come from tiles."""
    strokes: list[tuple[TileKind, list[Square]]] = field(default_factory=list)
    """From the lowest layer up."""
    notes: list[str] = field(default_factory=list)
    is_ours: bool = False
    """Whether Agung exported it, so that every layer means just what it says."""

    def kinds(self) -> list[TileKind]:
        """The commonest first."""
        return sorted(dict.fromkeys(kind for kind, _ in self.strokes), key=lambda kind: -len(kind.squares))

    def stand_ins(self) -> dict[TileKind, Material]:
        """Materials that keep the layout visible where nothing says what a tile is."""
        kinds = self.kinds()
        unknown = [kind for kind in kinds if kind.is_unknown and kind.is_ground]
        taken = {kind.meaning.material for kind in kinds}
        covered = len({square for kind in unknown for square in kind.squares})
        whole = covered == len(self.base.elevation) * len(self.base.elevation[0])
        spare = [each for each in MATERIALS[1:] if each not in taken] or MATERIALS[1:]
        commonest: list[Material] = ["grass"] if whole and "grass" not in taken else []
        return dict(zip(unknown, chain(commonest, cycle(spare)), strict=False))

    def map(self) -> Map:
        if not self.strokes:
            return self.base
        heights, base = by_square(self._laid("height")), self.base
        elevation = tuple(
            tuple(max(LOWEST, min(HIGHEST, heights.get(square_at(column, row), 0))) for column in range(len(levels)))
            for row, levels in enumerate(base.elevation)
        )
        terrain, materials = self._terrain(), self._laid("material")
        if stand_ins := self.stand_ins():
            known = by_square(materials)
            guessed = {square: stand_ins[kind] for kind, run in self.strokes if kind in stand_ins for square in run}
            materials = _grouped(guessed | known)
        return replace(
            base,
            elevation=elevation,
            terrain=base.terrain | terrain,
            materials=base.materials | {key: run for key, run in materials.items() if self.is_ours or key != "grass"},
            blocks=base.blocks | self._laid("block"),
            scenery=base.scenery | self._laid("scenery"),
            fields=base.fields | self._laid("field"),
            roofs=self._laid("roof").get(True, ()),
        )

    def _laid(self, part: str) -> dict[Any, tuple[Square, ...]]:
        """The top layer wins. Ours keeps what lies beneath too, since a map file can list a square twice."""
        top: dict[Square, Any] = {}
        every: dict[Any, set[Square]] = {}
        for kind, squares in self.strokes:
            if (value := getattr(kind.meaning, part)) is not None:
                top |= dict.fromkeys(squares, value)
                every[value] = every.pop(value, set())
                every[value].update(squares)
        whole = {value: tuple(sorted(squares)) for value, squares in every.items()}
        return whole if self.is_ours and by_square(whole) == top else _grouped(top)

    def _terrain(self) -> dict[Terrain, tuple[Square, ...]]:
        found: dict[Terrain, set[Square]] = {}
        for kind, squares in self.strokes:
            if kind.meaning.material and not self.is_ours:
                # An island or a bridge is drawn over the water.
                for covered in found.keys() & _UNDERFOOT:
                    found[covered].difference_update(squares)
            for terrain in sorted(kind.meaning.terrain):
                found.setdefault(terrain, set()).update(squares)
        return {terrain: tuple(sorted(squares)) for terrain, squares in found.items() if squares}

    def left_out(self) -> list[str]:
        """Everything that the map does not carry over as it was."""
        return [*self._unsettled(), *self.notes]

    def _unsettled(self) -> Iterator[str]:
        kinds = self.kinds()
        if tiles := [kind.name for kind in kinds if kind.is_unknown and kind.is_ground]:
            yield f"Tiles that nothing explains, for which materials stand in on bare ground: {some(tiles)}"
        if others := [kind.name for kind in kinds if kind.is_unknown and not kind.is_ground]:
            yield f"Objects and hidden tiles that nothing explains: {some(others)}"
        if steep := [kind.name for kind in kinds if not LOWEST <= (kind.meaning.height or 0) <= HIGHEST]:
            yield f"Heights beyond {LOWEST} to {HIGHEST}, which were cut to fit: {some(steep)}"


def _grouped(values: dict[Square, Any]) -> dict[Any, tuple[Square, ...]]:
    groups: dict[Any, list[Square]] = {}
    for square in sorted(values):
        groups.setdefault(values[square], []).append(square)
    return {value: tuple(squares) for value, squares in groups.items()}


def some(names: Iterable[str]) -> str:
    """
    >>> some(["door", "door", "chest"])
    'door (2), chest'
    """
    counts = Counter("".join(filter(str.isprintable, name[:300])) for name in names)
    shown = [f"{name} ({count})" if count > 1 else name for name, count in list(counts.items())[:_SHOWN]]
    more = f" and {len(counts) - _SHOWN} more" if len(counts) > _SHOWN else ""
    return ", ".join(shown) + more


class Losses:
    """Gathers what is left out under headings, to be told a line each."""

    def __init__(self) -> None:
        self._names: dict[str, list[str]] = {}

    def add(self, heading: str, *names: str) -> None:
        if names:
            self._names.setdefault(heading, []).extend(names)

    def lines(self) -> list[str]:
        return [f"{heading}: {some(names)}" for heading, names in self._names.items()]
