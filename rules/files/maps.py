"""The map file."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar, get_args

from msgspec import field
from yaml import MappingNode, Node, ScalarNode

from rules.battle.goals import Goal
from rules.battle.muster import MOST_FIGHTERS, Recruit
from rules.battle.scenario import LAST_STRIKE, Reinforcement, Scenario, ScenarioKind
from rules.board.board import HIGHEST, LOWEST, Board, Edges, Material, Terrain
from rules.board.squares import LARGEST_MAP, SIDES, Side, Square, side_between
from rules.effects.definitions import Form
from rules.effects.words import KindKey, Word
from rules.files.faults import BadFile, Fault, remedy
from rules.files.language import LanguageReader
from rules.files.library import Library
from rules.files.nodes import FORMAT, as_word, pairs, plain_signs
from rules.files.paths import PACKAGES, YAML_SUFFIXES, entries_in
from rules.files.pictures import Picture, fitted
from rules.files.reader import Skipped, Squares, written_keys

SHIPPED_MAPS = PACKAGES / "maps"
SCENERY = (
    "palm", "bamboo", "banyan", "stilt-house", "rock", "shrine", "banner", "fence", "bush", "flowers", "reeds",
    "lotus", "jars",
)  # fmt: skip
FURTHEST_LIGHT = 20
MOST_OBJECTS = 2000
TOO_MANY = f"the limit is {MOST_FIGHTERS} fighters and {MOST_OBJECTS} objects; remove some"
_HEIGHT = re.compile(rf"[-+]?0*[0-{HIGHEST}](\.0*)?")
_MOST_COUNTED = 8 * LARGEST_MAP
"""Rows or columns past this are not even counted."""

T = TypeVar("T")
Grid = Annotated[tuple[tuple[int, ...], ...], "grid"]
Weather = Annotated[str, "weather"]


class Part(Form, eq=True, omit_defaults=True):
    """A part of a map, equal to any other with the same values."""


class OnSide(Part):
    """A wall or a ladder."""

    at: Square
    side: Literal["north", "east", "south", "west"]
    durability: int = 1

    @property
    def between(self) -> Side:
        return side_between(self.at, self.at + SIDES[self.side])

    def faults(self) -> Iterable[str]:
        return () if self.durability > 0 else ("durability should be 1 or more",)


class Placed(Part):
    """An object or Field Trait."""

    kind: KindKey
    at: Square
    id: Word = ""
    name: str = ""
    size: float | None = None
    durability: int | None = None
    turned: bool = False
    """Whether a long object lies north to south."""

    def faults(self) -> Iterable[str]:
        yield from Recruit(type=self.kind, size=self.size).faults()
        if self.durability is not None and self.durability < 1:
            yield "durability should be 1 or more"


class Light(Part):
    shorthand = "at"

    at: Square
    reach: int = 2

    def faults(self) -> Iterable[str]:
        return () if 0 <= self.reach <= FURTHEST_LIGHT else (f"a light's reach should be from 0 to {FURTHEST_LIGHT}",)


class Map(Part):
    format: int = FORMAT
    name: str = ""
    briefing: str = ""
    weather: Weather = "clear"
    weather_changes: dict[int, Weather] = field(default_factory=dict)
    edges: Edges = "wall"
    edge_durability: int | None = None
    picture: Picture | None = None
    elevation: Grid
    terrain: dict[Terrain, Squares] = field(default_factory=dict)
    blocks: dict[int, Squares] = field(default_factory=dict)
    """Blocking terrain, by its height."""
    materials: dict[Material, Squares] = field(default_factory=dict)
    scenery: dict[Annotated[str, "scenery"], Squares] = field(default_factory=dict)
    fields: dict[Annotated[str, "field"], Squares] = field(default_factory=dict)
    roofs: Squares = ()
    lights: tuple[Light, ...] = ()
    walls: tuple[OnSide, ...] = ()
    ladders: tuple[OnSide, ...] = ()
    objects: tuple[Placed, ...] = ()
    scenario: ScenarioKind = "skirmish"
    arc: int | None = None
    last_strike: int | None = None
    zones: dict[Word, Squares] = field(default_factory=dict)
    objectives: tuple[Goal, ...] = ()
    sub_objectives: tuple[Goal, ...] = ()
    losses: tuple[Goal, ...] = ()
    warband: tuple[Annotated[str, "discipline"], ...] = ()
    companions: tuple[Recruit, ...] = ()
    enemies: tuple[Recruit, ...] = ()
    reinforcements: tuple[Reinforcement, ...] = ()
    cap: int | None = None

    def faults(self) -> Iterable[str]:
        if any(not 1 <= height <= HIGHEST - LOWEST for height in self.blocks):
            yield f"the heights under 'blocks' should be from 1 to {HIGHEST - LOWEST}"
        for key, value in (
            ("edge-durability", self.edge_durability),
            ("last-strike", self.last_strike),
            ("cap", self.cap),
        ):
            if value is not None and value < 1:
                yield f"'{key}' should be 1 or more"
        if self.arc not in (None, 1, 2, 3):
            yield "'arc' should be 1, 2 or 3"

    @property
    def usual_legend(self) -> int:
        """The lowest of its Arc."""
        return 3 * ((self.arc or 1) - 1)

    def ground_picture(self) -> bytes:
        """Its picture, cut to cover exactly its squares; empty if it has none."""
        return fitted(self.picture, *size_of(self))

    def board(self) -> Board:
        terrain: dict[Square, frozenset[Terrain]] = {}
        blocks = by_square(self.blocks)
        laid: list[tuple[Terrain, Iterable[Square]]] = [*self.terrain.items(), ("blocking", blocks)]
        for kind, squares in laid:
            for square in squares:
                terrain[square] = terrain.get(square, frozenset()) | {kind}
        return Board.of(
            list(map(list, self.elevation)),
            terrain=terrain,
            blocks=blocks,
            materials=by_square(self.materials),
            walls={wall.between: wall.durability for wall in self.walls},
            ladders={ladder.between: ladder.durability for ladder in self.ladders},
            edges=self.edges,
            edge_durability=self.edge_durability,
            roofs=frozenset(self.roofs),
            lights={light.at: light.reach for light in self.lights},
        )

    def stakes(self, arc: int) -> Scenario:
        lasting = [goal.survive for goal in self.objectives]
        return Scenario(
            name=self.name,
            kind=self.scenario,
            arc=arc,
            last_strike=self.last_strike or max([LAST_STRIKE[self.scenario], *lasting]),
            zones=self.zones,
            objectives=self.objectives,
            sub_objectives=self.sub_objectives,
            losses=self.losses,
            reinforcements=self.reinforcements,
            cap=self.cap,
            weather_changes=self.weather_changes,
        )


def size_of(map_: Map) -> tuple[int, int]:
    """Its columns and rows."""
    return len(map_.elevation[0]), len(map_.elevation)


def by_square(squares_by_value: dict[Any, tuple[Square, ...]]) -> dict[Square, Any]:
    return {square: value for value, squares in squares_by_value.items() for square in squares}


class MapReader(LanguageReader):
    def __init__(self, file: str, library: Library) -> None:
        super().__init__(file, library)
        self.library = library
        self._is_wrapped = False
        self.special |= {
            Map: self.map,
            "grid": self.grid,
            "weather": lambda node: self.one_of(node, library.names("weather"), "weather"),
            "field": lambda node: self.one_of(node, library.names("fields"), "field"),
            "discipline": lambda node: self.one_of(node, library.names("disciplines"), "Discipline"),
            "scenery": lambda node: self.one_of(node, SCENERY, "scenery"),
        }

    def document(self, root: Node, form: type[T]) -> T:
        # A file that is all in brackets was written by a program, which breaks a line at any space.
        self._is_wrapped = isinstance(root, MappingNode) and bool(root.flow_style)
        return super().document(root, form)

    def map(self, node: Node) -> Map:
        if crowd := self._crowd(node):
            self.fail(crowd, TOO_MANY)
        rows = self._rows(dict(pairs(node)).get("elevation"))
        self.bounds = (max(len(cells) for _, cells in rows), len(rows)) if rows else None
        try:
            map_: Map = self.form(node, Map)
        finally:
            self.bounds = None
        return map_

    def _crowd(self, node: Node) -> Node | None:
        """A list far too long to be worth reading. One a little past the limit is read, so that it can be mended."""
        lists = (value for key, value in pairs(node) if key in ("objects", "companions", "enemies", "reinforcements"))
        return next((each for each in lists if len(self.items(each)) > 2 * MOST_OBJECTS), None)

    def remains(self, root: Node) -> Map | None:
        """Of a map with faults, the obstacles and fighters that can be read, on level ground."""
        keys, given = written_keys(Map), dict(reversed(list(pairs(root))))
        rows = self._rows(given.get("elevation"))
        size = max((len(cells) for _, cells in rows), default=0), len(rows)
        if not rows or max(size) > LARGEST_MAP or self._crowd(root):
            return None
        self.bounds, parts = size, {}

        def sound(nodes: Iterable[Node], hint: Any) -> Iterator[Any]:
            for node in nodes:
                noted = len(self.faults)
                with suppress(Skipped):
                    value = self.read(node, hint)
                    if len(self.faults) == noted:
                        yield value

        for key in given.keys() & {"objects", "companions", "enemies"}:
            parts[key] = tuple(sound(self.items(given[key]), get_args(keys[key][1])[0]))
        terrain = {
            kind: tuple(square for squares in sound(self.items(node), Squares) for square in squares)
            for word, node in pairs(given.get("terrain"))
            for kind in get_args(Terrain)
            if kind == word
        }
        blocks: dict[int, Squares] = next(sound([given["blocks"]] if "blocks" in given else [], keys["blocks"][1]), {})
        return Map(elevation=((0,) * size[0],) * size[1], terrain=terrain, blocks=blocks, **parts)  # type: ignore[arg-type]

    def squares(self, node: Node) -> tuple[Square, ...]:
        """In reading order, so that two files that name the same squares hold equal maps."""
        return tuple(sorted(super().squares(node)))

    @staticmethod
    def _rows(node: Node | None) -> list[tuple[int, list[str]]]:
        """Each row's cells, with how far below the node's first line it stands."""
        if not isinstance(node, ScalarNode):
            return []
        lines = enumerate(plain_signs(node.value).split("\n"), start=1 if node.style == "|" else 0)
        filled = ((offset, line) for offset, line in lines if line.strip(",; \t\N{NO-BREAK SPACE}"))
        return [
            (offset, re.split(r"\s*[,;]\s*|\s+", line.strip().rstrip(",; \t"), maxsplit=_MOST_COUNTED))
            for offset, line in islice(filled, _MOST_COUNTED)
        ]

    def grid(self, node: Node) -> tuple[tuple[int, ...], ...]:
        rows, noted = self._rows(node), len(self.faults)
        if not rows:
            self.fail(node, "'elevation' should be rows of heights; write `elevation: |` and a row on each line below")
        if isinstance(node, ScalarNode) and len(rows) == 1 and _is_folded(node) and not self._is_wrapped:
            self.fail(node, "YAML runs these rows into one; write `elevation: |` with the bar")
        widths = [len(cells) for _, cells in rows]
        width = max(set(widths), key=lambda each: (widths.count(each), each == widths[0]))
        if max(width, len(rows)) > LARGEST_MAP:
            at_least = "at least " if max(width, len(rows)) >= _MOST_COUNTED else ""
            size = f"{at_least}{width} by {len(rows)}"
            self.fail(node, f"the map is {size}; the limit is {LARGEST_MAP} by {LARGEST_MAP}, so cut it down")
        for offset, cells in rows:
            if len(cells) != width:
                self.note(node, f"this row has {len(cells)} squares and the others {width}; make them equal", offset)
            for cell in cells[:LARGEST_MAP]:
                if not _HEIGHT.fullmatch(cell):
                    problem = f"'{cell[:20]}' is not a height; use a whole number from {LOWEST} to {HIGHEST}"
                    self.note(node, problem, offset)
        if len(self.faults) > noted:
            raise Skipped
        return tuple(tuple(int(float(cell)) for cell in cells) for _, cells in rows)


def _is_folded(node: ScalarNode) -> bool:
    """Whether lines that were typed apart have been joined. Programs write a `|` in quotes, with its last line end."""
    if node.style == "|" or (node.style in ("'", '"') and node.value.endswith("\n")):
        return False
    return bool(node.end_mark.line - node.start_mark.line > (2 if node.style == ">" else 0))


def shipped_maps() -> dict[str, Path]:
    return {path.stem: path for path in entries_in(SHIPPED_MAPS, YAML_SUFFIXES)}


def find_map(name: str) -> Path:
    """A path, or the id of a map that ships."""
    maps, path = shipped_maps(), Path(name)
    if not path.is_file() and as_word(name) in maps:
        return maps[as_word(name)]
    if not path.exists() and not path.suffix:
        raise BadFile(Fault(name, 1, f"is neither a file nor a map that ships; {remedy(name, maps)}"))
    return path
