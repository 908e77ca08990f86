"""Whatever stands on the battlefield: a Kadungganan, an enemy, a summon or an object."""

from typing import TYPE_CHECKING

from msgspec import Struct, field

from rules.board.squares import Square
from rules.effects.words import Ability, Belonging, Lasts, Rank, Role, Style, Team

Memory = dict[str, int | tuple[int | str, ...]]
"""Numbers, and groups of squares and fighters' ids, that a condition was told to remember."""


class Held(Struct, frozen=True, omit_defaults=True, gc=False):
    """A condition, as one fighter or one field holds it."""

    key: str
    stacks: int = 1
    lasts: Lasts = "battle"
    source: str | None = None
    since: int = 0
    """The Fulmination or Strike, whichever its duration counts, in which it was last gained."""
    memory: Memory | None = None


class Loan(Struct, frozen=True):
    """A trait, item or action that one fighter has from another."""

    key: str
    what: Belonging
    lender: str
    taken: bool
    """Whether the lender is without it meanwhile."""
    is_new: bool
    """Whether the borrower lacked it before."""


class Fighter(Struct, eq=False, kw_only=True, omit_defaults=True, gc=False):
    """Every field holds plain data that never changes in place, so a shallow copy is a whole one."""

    id: str
    name: str
    team: Team
    role: Role = "npc"
    kind: str = ""
    """The key of its enemy type, Discipline or kind of object."""
    style: Style = "raider"
    rank: Rank = "standard"
    arc: int = 1
    tags: tuple[str, ...] = ()
    templates: tuple[str, ...] = ()
    """Those laid over its type's own."""
    picks: tuple[str, ...] = ()
    """Which of its entries' options it has."""
    letter: str = ""
    player: str = ""
    look: dict[str, str] = field(default_factory=dict)
    art: str = ""

    size: float = 1
    span: tuple[int, int] = (1, 1)
    solid: bool = True
    height: int | None = None
    """How tall it stands as blocking terrain; 0 is too tall to get over."""
    carries: bool = False
    max_hp: int = 10
    abilities: dict[Ability, int] = field(default_factory=dict)
    violences: tuple[str, ...] = ()
    techniques: tuple[str, ...] = ()
    """Every action that it knows beside its Inflict Violences and the basic ones."""
    enlightenment: str = ""
    """Its key, even when it is spent."""
    loans: tuple[Loan, ...] = ()
    self_running: bool = False
    """Whether it follows its Gambits."""
    takes_turns: bool = True
    owner: str | None = None
    other_bodies: tuple[str, ...] = ()
    """Those who are the same fighter as it: its doubles, or the one whose double it is."""

    squares: tuple[Square, ...] = ()
    """Those under it, the north-west one first; none while it is out of play."""
    left_from: Square | None = None
    returns: bool = False
    """Whether it comes back into play when its next Fulmination starts."""
    rides: str | None = None
    hp: int = 10
    block: int = 0
    defends: int = 0
    thunderbolts: int = 0
    phase: int = 1
    defeated: bool = False
    gone_for_good: bool = False
    """Whether its Defeat is one that nothing undoes."""
    escaped: bool = False
    conditions: tuple[Held, ...] = ()

    if TYPE_CHECKING:
        # msgspec supplies it, and calling it outright is far quicker than `copy.copy`.
        def __copy__(self) -> "Fighter": ...

    def __repr__(self) -> str:
        return f"<{self.name}, {self.hp}/{self.max_hp} HP>"

    @property
    def at(self) -> Square:
        """Its north-west square, while it is in play."""
        return self.squares[0]

    @property
    def in_play(self) -> bool:
        return bool(self.squares)

    @property
    def is_double(self) -> bool:
        """Whether it is a second body of its summoner."""
        return self.owner in self.other_bodies

    @property
    def soul(self) -> str:
        """The id of the one fighter that all its bodies are."""
        return self.owner if self.owner and self.is_double else self.id

    @property
    def is_object(self) -> bool:
        return self.role == "object"

    @property
    def is_hardy(self) -> bool:
        """Whether 0 HP leaves it Critical rather than Defeated."""
        return self.role == "kadungganan" or self.rank == "companion"

    @property
    def is_critical(self) -> bool:
        return self.hp == 0 and self.is_hardy and not self.defeated

    @property
    def is_staggered(self) -> bool:
        return self.hp <= half(self.max_hp)

    @property
    def is_standing(self) -> bool:
        """Whether it is still in the battle, though perhaps out of play for now."""
        return not (self.defeated or self.escaped)

    def opposes(self, other: "Fighter") -> bool:
        return other.team != self.team and other.role != "object" and "neutral" not in (self.team, other.team)

    def sides_with(self, other: "Fighter") -> bool:
        return other.team == self.team and other is not self and other.role != "object"

    def is_ally_of(self, other: "Fighter") -> bool:
        """Its own shadow is on its side, but is no ally."""
        return self.sides_with(other) and other.id not in self.other_bodies

    def held(self, key: str, giver: str | None = None) -> Held | None:
        for held in self.conditions:
            if held.key == key and giver in (None, held.source):
                return held
        return None

    def stacks(self, key: str) -> int:
        return sum([held.stacks for held in self.conditions if held.key == key])


def half(amount: int) -> int:
    """Halves round up."""
    return -(-amount // 2)
