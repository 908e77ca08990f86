"""The drill file."""

from collections.abc import Iterable
from pathlib import Path
from types import NoneType
from typing import Annotated, Any, Literal

from msgspec import field
from yaml import Node, SequenceNode

from rules.board.board import Terrain
from rules.board.squares import DIRECTIONS, Square
from rules.effects.definitions import Form
from rules.effects.words import Element, KindKey, Might, Rank, Reach, Result, TemplateKey, Word, listed
from rules.files.faults import remedy
from rules.files.library import Library
from rules.files.maps import Map, MapReader, OnSide
from rules.files.nodes import FORMAT, compose, read_bytes
from rules.files.reader import Squares
from rules.files.staging import map_faults

Answer = Annotated[str | tuple[str, ...], "answer"]
Die = Annotated[int, "die"]

MOVES = (
    "start", "end", "stride", "rush", "teleport", "push", "pull", "slide", "attack", "hits", "true_hits", "use",
    "gambit", "begin", "finish",
)  # fmt: skip
CHECKS = ("expect", "square", "sees", "cover", "cost", "burst", "odds", "wall", "weather", "result")
_NEEDS = {
    "stride": ("path",), "rush": ("squares", "path"), "teleport": ("squares", "to"), "push": ("by", "squares"),
    "pull": ("by", "squares", "path"), "slide": ("by", "squares", "path"), "attack": ("by",), "hits": ("count",),
    "true_hits": ("count",), "use": ("by",), "sees": ("by",), "cover": ("by",), "cost": ("by",),
    "burst": ("origin",), "odds": ("by",),
}  # fmt: skip
_IS: dict[str, tuple[type, ...]] = {
    "sees": (bool,), "cover": (bool,), "burst": (tuple,), "odds": (dict,), "wall": (int,), "cost": (int, NoneType),
}  # fmt: skip
"""What the `is` of each check that has one may hold."""


class Numbers(Form):
    hp: int | None = None
    max_hp: int | None = None
    brv: int | None = None
    fth: int | None = None
    pos: int | None = None
    res: int | None = None
    spd: int | None = None
    size: float | None = None
    block: int | None = None
    defends: int | None = None
    thunderbolts: int | None = None
    phase: int | None = None
    rank: Rank | None = None
    type: KindKey | None = None
    statuses: dict[Word, int] | None = None
    conditions: dict[Word, int] = field(default_factory=dict)
    """Of any sort; a check looks only at those that it names."""


class Drilled(Numbers):
    """A fighter of a drill."""

    side: Literal["kadungganan", "enemy", "neutral"]
    at: Square
    provoked_by: Word = ""
    vulnerability: tuple[Element, ...] = ()
    conditioning: tuple[Element, ...] = ()
    arc: int = 1
    templates: tuple[TemplateKey, ...] = ()
    discipline: Annotated[str, "discipline"] = ""
    techniques: tuple[Word, ...] | None = None
    """Its Discipline's five, where none are named."""
    enlightenment: Word = ""
    anting_anting: tuple[Word, ...] = ()
    picks: tuple[Word, ...] = ()
    owner: Word = ""
    """Who summoned it."""
    given_by: Word = ""
    """Who gave it its `conditions`."""

    def faults(self) -> Iterable[str]:
        if self.size not in (None, 0.5, 1, 2, 3, 4, 5) or self.arc not in (1, 2, 3):
            yield "size should be 1/2 or from 1 to 5, and arc from 1 to 3"
        if min(self.hp or 0, self.block or 0, self.defends or 0, self.thunderbolts or 0) < 0:
            yield "hp, block, defends and thunderbolts cannot be less than 0"


class Expected(Numbers):
    at: Annotated[tuple[Square, ...], "place"] | None = None
    """Empty for a fighter that is out of play."""
    beats: int | None = None
    critical: bool | None = None
    defeated: bool | None = None
    gone_for_good: bool | None = None


class DrillStep(Form):
    start: Word = ""
    end: Word = ""
    stride: Word = ""
    rush: Word = ""
    teleport: Word = ""
    push: Word = ""
    pull: Word = ""
    slide: Word = ""
    attack: Word = ""
    hits: Word = ""
    true_hits: Word = ""
    use: Word = ""
    gambit: Word = ""
    begin: Literal["battle", "strike"] | None = None
    finish: Literal["strike", "battle"] | None = None

    expect: dict[Word, Expected] | None = None
    square: Square | None = None
    sees: Word = ""
    cover: Word = ""
    cost: Square | None = None
    burst: int | None = None
    odds: Word = ""
    wall: OnSide | None = None
    weather: Word = ""
    result: Result | Literal["none"] | None = None

    by: Word = ""
    path: tuple[Square, ...] | None = None
    squares: int | None = None
    to: Square | None = None
    toward: Annotated[int, "direction"] | None = None
    reach: Reach = "melee"
    range: int | None = None
    ability: Might = "bravery"
    element: Element = "metal"
    with_: tuple[Annotated[str, "switch"], ...] = ()
    count: int | None = None
    origin: Square | None = None
    terrain: tuple[Terrain, ...] | None = None
    elevation: int | None = None
    field_: Word | None = None
    is_: bool | int | dict[int, float] | Squares | None = None
    upgrades: tuple[Word, ...] = ()
    answers: tuple[Answer, ...] = ()
    reactions: tuple[Word, ...] = ()
    """The optional triggers and steps to take, by their condition's or action's name, once for each mention."""
    tokens: dict[Word, int] = field(default_factory=dict)
    refused: bool = False

    @property
    def kind(self) -> str:
        return self.kinds[0]

    @property
    def kinds(self) -> list[str]:
        return [name for name in (*MOVES, *CHECKS) if getattr(self, name) not in (None, "")]

    def faults(self) -> Iterable[str]:
        if len(self.kinds) != 1:
            yield "a step should have exactly one of " + listed([*MOVES, *CHECKS], "or").replace("_", "-")
            return
        for name in _NEEDS.get(self.kind, ()):
            if getattr(self, name) in (None, ""):
                yield f"this step needs '{name}'; add it"
        if self.kind == "push" and self.toward is None and self.path is None:
            yield "this step needs 'toward'; add it"
        if self.kind == "square" and self.terrain is None and self.elevation is None and self.field_ is None:
            yield "this check needs 'terrain', 'elevation' or 'field'; for bare ground, write `terrain: []`"
        if self.kind in _IS and type(self.is_) not in _IS[self.kind]:
            yield f"this check needs an 'is' that suits '{self.kind}'; see the manual's page on drills"
        if self.kind not in _IS and self.is_ is not None:
            yield f"'is' means nothing beside '{self.kind.replace('_', '-')}'; remove it"
        if self.refused and self.kind in CHECKS:
            yield "only a move can be refused; remove 'refused'"


class Drill(Form):
    name: str
    covers: tuple[Word, ...] = ()
    """The traits and items whose effect it shows."""
    strike: int = 1
    map: Map
    fighters: dict[Word, Drilled] = field(default_factory=dict)
    consumables: tuple[Word, ...] = ()
    dice: dict[Die, tuple[int, ...]] = field(default_factory=dict)
    steps: tuple[DrillStep, ...]

    def faults(self) -> Iterable[str]:
        for sides, faces in self.dice.items():
            if any(not 1 <= face <= sides for face in faces):
                yield f"a d{sides} shows 1 to {sides}; mend its queue"


class DrillFile(Form):
    format: int = FORMAT
    drills: tuple[Drill, ...]


class _DrillReader(MapReader):
    def __init__(self, file: str, library: Library) -> None:
        super().__init__(file, library)
        self.special |= {
            "answer": self.answer,
            "die": lambda node: int(self.one_of(node, [f"d{sides}" for sides in range(1, 300)], "die")[1:]),
            "direction": lambda node: DIRECTIONS[self.one_of(node, DIRECTIONS, "direction")],
            "place": lambda node: (self.square(node),),
            Expected: self.expected,
        }

    def answer(self, node: Node) -> Any:
        return tuple(map(self.word, node.value)) if isinstance(node, SequenceNode) else self.word(node)

    def expected(self, node: Node) -> Any:
        given = self.fields(node, Expected)
        return self.build(node, Expected, given | {"at": ()} if given.get("at", ()) is None else given)

    def check(self, drill: Drill) -> None:
        for part, key, problem in map_faults(drill.map, self.library):
            self.note(self.node_of(part, key), problem)
        board = drill.map.board()
        for fighter in drill.fighters.values():
            if fighter.at not in board:
                self.note(self.node_of(fighter, "at"), "this square is off the drill's map; pick one on it")
            for key in ("provoked-by", "owner", "given-by"):
                if (name := getattr(fighter, key.replace("-", "_"))) and name not in drill.fighters:
                    problem = f"there is no fighter '{name}'; {remedy(name, drill.fighters)}"
                    self.note(self.node_of(fighter, key), problem)
            for name in fighter.statuses or ():
                if not self.library.resolve("condition", name):
                    problem = f"unknown status '{name}'; {remedy(name, self.library.words('condition'))}"
                    self.note(self.node_of(fighter, "statuses"), problem)


def load_drills(path: Path, library: Library) -> tuple[Drill, ...]:
    reader = _DrillReader(str(path), library)
    drills = reader.document(compose(read_bytes(path), str(path)), DrillFile).drills
    for drill in drills:
        reader.check(drill)
    reader.raise_faults()
    return drills
