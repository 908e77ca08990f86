"""What the rules report as they go. The screen and the log play these, and hold no rules themselves."""

from typing import Literal

from msgspec import Struct

from rules.board.squares import Side, Square
from rules.effects.words import Element, Reach, Result
from rules.frozen import Frozen

Gift = Literal["Block", "Defend", "Thunderbolt Token", "Beat"]
Preventable = Literal["gaining", "granting", "healing", "being-forced", "leaving", "falling", "collides"]
Travel = Literal["stride", "rush", "push", "pull", "slide"]


class Event(Frozen, tag=True, omit_defaults=True):
    cause: str = ""
    """The name of the action, condition or hazard that brought it about."""


class StrikeBegan(Event):
    strike: int


class Began(Event):
    who: str


class Ended(Event):
    who: str


class GambitRolled(Event):
    who: str
    face: int
    phase: int


class Used(Event):
    who: str
    action: str
    upgrades: tuple[str, ...] = ()


class Triggered(Event):
    who: str
    condition: str
    is_upkeep: bool = False
    """Whether the condition only settles in, or keeps a note for itself."""


class Stepped(Event):
    who: str
    start: Square
    to: Square
    how: Literal["stride", "rush", "forced", "teleport"]


class Moved(Event):
    """A whole move is over."""

    who: str
    to: Square
    how: Travel
    was_displaced: bool = False
    """Whether something on the way has since put the mover elsewhere."""


class Collided(Event):
    who: str
    direction: int
    struck: tuple[str, ...]
    obstacle: str


class Attacked(Event):
    who: str
    targets: tuple[str, ...]
    reach: Reach
    element: Element
    squares: tuple[Square, ...]


class Die(Struct, frozen=True, array_like=True):
    face: int
    worth: int
    lost: int = 0
    """How much of its worth is discarded."""


class CastSettled(Event):
    who: str
    target: str | None
    """None for a wall."""
    attack_dice: tuple[Die, ...]
    defense_dice: tuple[Die, ...]
    hits: int
    defends: int
    damage: int
    reasons: tuple[str, ...]


class Rolled(Event):
    who: str
    sides: int
    faces: tuple[int, ...]


class Hurt(Event):
    who: str
    damage: int
    blocked: int
    hp: int
    element: Element | None = None


class Healed(Event):
    who: str
    amount: int
    hp: int


class Gained(Event):
    who: str
    condition: str
    stacks: int


class Lost(Event):
    who: str
    condition: str
    stacks: int
    expired: bool = False


class Granted(Event):
    who: str
    what: Gift
    amount: int


class Prevented(Event):
    """Its `cause` kept something from a fighter."""

    who: str
    what: Preventable
    condition: str = ""


class Defeated(Event):
    who: str
    at: Square | None
    saying: str = ""
    """How it went, if by no violence."""


class Left(Event):
    who: str
    at: Square
    how: Literal["chasm", "banished", "escaped"]


class Arrived(Event):
    who: str
    at: Square


class GroundChanged(Event):
    squares: tuple[Square, ...]
    change: str


class WallHit(Event):
    side: Side
    what: Literal["wall", "ladder", "edge"]
    broke: bool


class WeatherChanged(Event):
    weather: str


class Noted(Event):
    """Something that changes no number but that the table should hear."""

    text: str
    who: str = ""
    was: str = ""
    """Its name until then, if it has just taken another."""


class Finished(Event):
    result: Result
    why: str
