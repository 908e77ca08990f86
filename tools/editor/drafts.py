"""The copy of unsaved work, and of its undo history, that outlives a crash."""

import secrets
import time
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from rules.files.autosaves import last_played
from rules.files.faults import BadFile, Fault
from rules.files.folders import home, write_whole
from rules.files.library import Library
from rules.files.map_writing import map_text
from rules.files.maps import Map, MapReader, size_of
from rules.files.nodes import compose

_SUFFIX = ".draft"
STEPS_KEPT = 100
"""Of undo, and as many of redo."""


class Step(msgspec.Struct):
    """A map of the history, compressed, and with its picture's contents kept apart."""

    packed: bytes
    picture: int | None
    """Which of the draft's other pictures it has, if not the map's own."""


class Draft(msgspec.Struct):
    map: Map
    path: str
    original: bytes | None
    before: list[Step] = []
    after: list[Step] = []
    pictures: list[bytes] = []


def drafts() -> list[Path]:
    """Work that was never saved or discarded, the latest first."""
    return sorted(home("recovery").glob(f"*{_SUFFIX}"), key=last_played, reverse=True)


def delete(file: Path) -> None:
    """One that cannot be deleted now is offered again."""
    with suppress(OSError):
        file.unlink()


def about(file: Path) -> str:
    when = time.strftime("%d %b %Y at %H:%M", time.localtime(last_played(file)))
    try:
        map_ = msgspec.json.decode(file.read_bytes(), type=Draft).map
    except (OSError, msgspec.DecodeError):
        return f"A map was left unsaved on {when}."
    return "{}, {} by {}, was left unsaved on {}.".format(map_.name or "A map with no name", *size_of(map_), when)


class Drafter:
    def __init__(self, file: Path | None = None) -> None:
        self.file = file or home("recovery") / f"map-{secrets.token_hex(4)}{_SUFFIX}"
        self._packed: dict[int, tuple[Map, bytes]] = {}
        """By the map's identity, so that each step is compressed only once."""

    def write(self, history: Sequence[Map], index: int, path: Path | None, original: bytes | None) -> None:
        """Raises OSError or UnicodeError."""
        map_, known, self._packed = history[index], self._packed, {}
        pictures: list[bytes] = []

        def step(other: Map) -> Step:
            _, packed = self._packed[id(other)] = known.get(id(other)) or (other, _packed(other))
            contents = _contents(other)
            if contents == _contents(map_):
                return Step(packed, None)
            pictures.extend([contents] * (contents not in pictures))
            return Step(packed, pictures.index(contents))

        before, after = history[max(0, index - STEPS_KEPT) : index], history[index + 1 :][:STEPS_KEPT]
        draft = Draft(map_, str(path or ""), original, [*map(step, before)], [*map(step, after)], pictures)
        write_whole(self.file, msgspec.json.encode(draft))


def read_draft(file: Path, library: Library) -> tuple[Draft, list[Map], list[Map]]:
    """With the maps that undo leads back to, and those that redo leads on to. Raises BadFile."""
    try:
        draft = msgspec.json.decode(file.read_bytes(), type=Draft)
    except (OSError, msgspec.DecodeError):
        raise BadFile(Fault(str(file), 1, "is damaged; open the map's last save instead")) from None
    # Read as a file would be, in case it needs a pack that is not here now.
    MapReader(str(file), library).document(compose(map_text(draft.map), str(file)), Map)
    try:
        before, after = ([_unpacked(step, draft) for step in steps] for steps in (draft.before, draft.after))
    except (zlib.error, msgspec.DecodeError, IndexError):
        return draft, [], []
    return (draft, before, after) if all(_is_known(map_, library) for map_ in before + after) else (draft, [], [])


def _contents(map_: Map) -> bytes:
    return map_.picture.contents if map_.picture else b""


def _with_contents(map_: Map, contents: bytes) -> Map:
    return replace(map_, picture=replace(map_.picture, contents=contents)) if map_.picture else map_


def _packed(map_: Map) -> bytes:
    return zlib.compress(msgspec.json.encode(_with_contents(map_, b"")), 1)


def _unpacked(step: Step, draft: Draft) -> Map:
    contents = _contents(draft.map) if step.picture is None else draft.pictures[step.picture]
    return _with_contents(msgspec.json.decode(zlib.decompress(step.packed), type=Map), contents)


def _is_known(map_: Map, library: Library) -> bool:
    """Whether the library has all the content that the map names."""
    fighters = (*map_.companions, *map_.enemies, *map_.reinforcements)
    kinds = {*(each.kind for each in map_.objects), *(each.type for each in fighters)}
    named = {
        "weather": {map_.weather, *map_.weather_changes.values()},
        "fields": set(map_.fields),
        "templates": {name for each in fighters for name in each.templates},
        "disciplines": set(map_.warband),
    }
    return all(library.resolve("kind", kind) for kind in kinds) and all(
        names.issubset(library.names(shelf)) for shelf, names in named.items()
    )
