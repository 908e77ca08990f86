"""What there is to draw: plain data that the screen fills in each frame."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from pygame.typing import ColorLike

from rules.board.board import Board
from rules.board.squares import Side, Square

Team = Literal["friend", "foe", "neutral"]
Tone = Literal["good", "bad", "neutral"]


@dataclass(frozen=True)
class Badge:
    icon: str
    stacks: int = 0
    tone: Tone = "neutral"


@dataclass
class Piece:
    """A fighter if it has a `look`, otherwise the object that `art` names."""

    key: str
    column: float
    """Of its north-west square, as is `row`; fractional while it moves."""
    row: float
    level: float
    span: tuple[int, int] = (1, 1)
    size: float = 1
    look: Mapping[str, str] | None = None
    art: str = ""
    team: Team = "neutral"
    letter: str = ""
    hp: int = 0
    max_hp: int = 0
    block: int = 0
    badges: tuple[Badge, ...] = ()
    facing: tuple[float, float] = (1, 0)
    """A direction on the board, in columns and rows."""
    lift: float = 0
    """Levels above its base."""
    sunk: float = 0
    """The share of the body that is hidden, from the feet up."""
    alpha: float = 1
    flash: float = 0
    active: bool = False
    critical: bool = False


@dataclass(frozen=True)
class Zone:
    squares: frozenset[Square]
    colour: ColorLike
    label: str = ""


@dataclass
class Marks:
    tints: dict[Square, ColorLike] = field(default_factory=dict)
    """The view chooses how translucent they are; a colour's own alpha makes one fainter still."""
    cursor: Square | None = None
    path: Sequence[Square] = ()
    """From the square it starts on to the one it ends on."""
    path_colour: ColorLike = "#fff3d0"
    collisions: Sequence[tuple[Square, Square]] = ()
    """Each is from a square of the map, against the next."""
    labels: dict[Square, str] = field(default_factory=dict)
    sides: dict[Side, ColorLike] = field(default_factory=dict)
    rings: dict[str, ColorLike] = field(default_factory=dict)
    """By the key of the piece."""
    auras: Sequence[Zone] = ()
    """Zones that come and go with the pointer."""


@dataclass
class Scene:
    board: Board
    pieces: Sequence[Piece] = ()
    weather: str = "clear"
    fields: Mapping[Square, str] = field(default_factory=dict)
    zones: Sequence[Zone] = ()
    scenery: Mapping[Square, str] = field(default_factory=dict)
    marks: Marks = field(default_factory=Marks)
    picture: bytes = b""
    """A picture's file that covers exactly the board, to lay on the tops of its squares."""
    ghosts: Sequence[Piece] = ()
    """Pieces where they would end up. They are only seen: none is picked, or makes another move aside."""


@dataclass(frozen=True)
class Pick:
    """What is under the pointer."""

    square: Square
    piece: str | None
    side: Side | None
    """The wall or ladder that the pointer is on."""
    nearest_side: Side
