"""The save file: snapshots between actions, the answers since each, and the Events so far."""

import zlib
from collections.abc import Callable
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, Union, get_type_hints

import msgspec
from msgspec import Raw, Struct, field

from rules.battle.battle import Battle
from rules.battle.events import Event
from rules.battle.fighter import Fighter
from rules.battle.index import Hook
from rules.battle.scenario import Scenario
from rules.battle.table import Answer, Checkpoint, Table
from rules.board.board import Board
from rules.board.squares import Square
from rules.files.faults import BadFile, Fault
from rules.files.library import PICTURES, SHELVES, Library, Source, shipped
from rules.files.nodes import FORMAT, read_bytes
from rules.files.pictures import check_fitted
from rules.gambits.stakes import Temperament

T = TypeVar("T")

SUFFIX = ".agung"
LARGEST_SAVE = 64 * 2**20
_MAGIC = "agung battle"
_NOT_STATE = ("content", "board", "fighters", "listener", "heeds", "resolving", "pondering", "reeling", "indexes")

_encode = msgspec.msgpack.Encoder().encode


class Sitting(Struct):
    """What the table has settled about a battle, beside its state."""

    title: str = ""
    briefing: str = ""
    scenery: dict[Square, str] = field(default_factory=dict)
    temperament: Temperament = "fair"
    empty_chairs: set[str] = field(default_factory=set)
    """The Kadungganan that the autopilot plays."""
    real_dice: set[str] = field(default_factory=set)
    """The fighters, or the `enemy` side, whose dice the table rolls."""
    holds_enemies: bool = False
    """Whether each enemy waits, once its Gambit is rolled, for the Umalagad's word."""
    warband_file: str = ""
    """A name among the user's own warbands, never a path."""
    warband_battle: str = ""
    """What that file knows this battle by."""
    extras: dict[str, Any] = field(default_factory=dict)
    """Plain data that a tool of the table keeps with the battle."""
    picture: bytes = b""
    """The map's ground picture, cut to its squares."""


class _Mark(Struct, array_like=True):
    board: int
    fighters: list[int]
    """Like the board, by their places in the body's list: most are the same from one action to the next."""
    state: Raw
    events: int
    answers: list[Answer]


class _Body(Struct):
    sitting: Sitting
    homebrew: list[Source]
    boards: list[Raw]
    fighters: list[Raw]
    marks: list[Raw]
    events: list[Raw]
    undone: list[Answer]


class _Envelope(Struct, array_like=True):
    magic: str
    format: int
    checksum: int
    body: Raw


class Saved(NamedTuple):
    table: Table
    sitting: Sitting
    library: Library


@cache
def _state_type() -> Any:
    """A battle's own fields, less those that are not state."""
    hints = get_type_hints(Battle, localns={"Scenario": Scenario, "Hook": Hook})
    blank = Battle(content=shipped(), board=Board(0, 0, {}))
    names = [name for name in Battle.__struct_fields__ if name not in _NOT_STATE and not name.startswith("_")]
    defaults = {name: field(default_factory=lambda name=name: getattr(blank.copy(), name)) for name in names}  # type: ignore[misc]
    return msgspec.defstruct("State", [(name, hints[name], defaults[name]) for name in names])


class Saver:
    """Encodes one battle again and again, each part of its past only once."""

    def __init__(self, library: Library) -> None:
        self.homebrew = [
            source._replace(data=source.read(), label=Path(source.label).name) for source in library.homebrew
        ]
        self._boards: list[tuple[Board, Raw]] = []
        self._fighters: list[Raw] = []
        self._places: dict[bytes, int] = {}
        self._marks: list[tuple[Checkpoint, Raw]] = []
        self._events: list[tuple[Event, Raw]] = []

    def _mark(self, checkpoint: Checkpoint) -> Raw:
        battle, board = checkpoint.battle, checkpoint.battle.board
        if not self._boards or self._boards[-1][0] is not board:
            self._boards.append((board, Raw(_encode({each.name: getattr(board, each.name) for each in fields(board)}))))
        state = _encode({name: getattr(battle, name) for name in _state_type().__struct_fields__})
        fighters = [self._place_of(_encode(fighter)) for fighter in battle.fighters.values()]
        return Raw(_encode(_Mark(len(self._boards) - 1, fighters, Raw(state), checkpoint.events, checkpoint.answers)))

    def _place_of(self, fighter: bytes) -> int:
        if fighter not in self._places:
            self._places[fighter] = len(self._fighters)
            self._fighters.append(Raw(fighter))
        return self._places[fighter]

    def encode(self, table: Table, sitting: Sitting) -> bytes:
        _catch_up(self._marks, table.history[:-1], self._mark)
        _catch_up(self._events, table.events, lambda event: Raw(_encode(event)))
        marks = [*(raw for _, raw in self._marks), self._mark(table.history[-1])]
        events = [raw for _, raw in self._events[: table.history[-1].events]]
        boards = [raw for _, raw in self._boards]
        body = _encode(_Body(sitting, self.homebrew, boards, self._fighters, marks, events, table.undone))
        return _encode(_Envelope(_MAGIC, FORMAT, zlib.crc32(body), Raw(body)))


def _catch_up(known: list[tuple[T, Raw]], present: list[T], encoded: Callable[[T], Raw]) -> None:
    """Undo only ever cuts a history's end off, so what is known is good up to the last entry that matches."""
    while known and (len(known) > len(present) or known[-1][0] is not present[len(known) - 1]):
        known.pop()
    known += [(each, encoded(each)) for each in present[len(known) :]]


def load_save(path: Path) -> Saved:
    """Raises BadFile."""
    return decode(read_bytes(path, LARGEST_SAVE), str(path))


def decode(data: bytes, file: str) -> Saved:
    damaged = BadFile(Fault(file, 1, "is damaged, or is not a saved battle; open an older save"))
    try:
        envelope = msgspec.msgpack.decode(data, type=_Envelope)
        if envelope.magic == _MAGIC and envelope.format > FORMAT:
            raise BadFile(Fault(file, 1, "was saved by a newer Agung; update Agung to open it"))
        if envelope.magic != _MAGIC or zlib.crc32(bytes(envelope.body)) != envelope.checksum:
            raise damaged
        return _restore(msgspec.msgpack.decode(envelope.body, type=_Body))
    except (msgspec.DecodeError, LookupError, ValueError, TypeError, RecursionError):
        raise damaged from None


def _fighter_in(raw: Raw) -> Fighter:
    """Format 1 can have `true` for the 1 HP of one whom the Umalagad brought back."""
    fields = msgspec.msgpack.decode(raw, type=dict[str, Any])
    if fields.get("hp") is True:
        fields["hp"] = 1
    return msgspec.convert(fields, Fighter)


def _restore(body: _Body) -> Saved:
    if any(source.data is None or source.shelf not in (*SHELVES, PICTURES) for source in body.homebrew):
        raise ValueError("a save holds its homebrew, and never names a file to read")
    check_fitted(body.sitting.picture)
    library = Library(body.homebrew) if body.homebrew else shipped()
    board_at = cache(lambda index: msgspec.msgpack.decode(body.boards[index], type=Board))
    fighter_at = cache(lambda index: _fighter_in(body.fighters[index]))
    history = []
    for raw in body.marks:
        mark = msgspec.msgpack.decode(raw, type=_Mark)
        state = msgspec.structs.asdict(msgspec.msgpack.decode(mark.state, type=_state_type()))
        state["fighters"] = {fighter.id: fighter for fighter in map(fighter_at, mark.fighters)}
        history.append(
            Checkpoint(Battle(content=library, board=board_at(mark.board), **state), mark.events, mark.answers)
        )
    decoder = msgspec.msgpack.Decoder(Union[tuple(Event.__subclasses__())])  # noqa: UP007
    now = history.pop()
    # A Roll that was left waiting stays so until whoever opens the save says who rolls.
    table = Table(
        now.battle.copy(),
        rolls_by_hand=lambda _: True,
        past=history,
        events=map(decoder.decode, body.events),
        answers=now.answers,
    )
    table.rolls_by_hand, table.undone = lambda _: False, body.undone
    return Saved(table, body.sitting, library)
