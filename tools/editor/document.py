"""The map being edited: its history, its file, and the copy that outlives a crash."""

import secrets
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from rules.files.faults import BadFile, Fault
from rules.files.folders import home, write_whole
from rules.files.library import Library
from rules.files.map_writing import map_text
from rules.files.maps import SHIPPED_MAPS, Map, MapReader
from rules.files.nodes import compose, read_bytes
from rules.files.pictures import beside
from rules.files.staging import with_picture
from tools.editor.edits import size_of

_PACKAGES = ("maps", "rules", "game", "tools", "sprites")
_DRAFT = ".draft"
_DRAFT_EVERY = 1.0


class Draft(msgspec.Struct):
    map: Map
    path: str
    original: bytes | None


def is_installed(path: Path) -> bool:
    """Whether it is one of Agung's own files, which an update would replace."""
    return any(path.resolve().is_relative_to((SHIPPED_MAPS.parent / name).resolve()) for name in _PACKAGES)


def drafts() -> list[Path]:
    """Work that was never saved or discarded, the latest first."""
    return sorted(home("recovery").glob(f"*{_DRAFT}"), key=lambda path: -path.stat().st_mtime)


def about(draft: Path) -> str:
    when = time.strftime("%d %b %Y at %H:%M", time.localtime(draft.stat().st_mtime))
    try:
        map_ = msgspec.json.decode(draft.read_bytes(), type=Draft).map
    except (OSError, msgspec.DecodeError):
        return f"A map was left unsaved on {when}."
    return "{}, {} by {}, was left unsaved on {}.".format(map_.name or "A map with no name", *size_of(map_), when)


class Document:
    def __init__(self, map_: Map, path: Path | None = None, original: bytes | None = None, saved: bool = True) -> None:
        self.history, self.index = [map_], 0
        self.path, self.original = path, original
        """`original` is the file as it was last read or written."""
        self.saved = map_ if saved else None
        self.draft = home("recovery") / f"map-{secrets.token_hex(4)}{_DRAFT}"
        self.trouble = ""
        """Why the draft could not be written."""
        self._drafted, self._since_draft = self.saved, _DRAFT_EVERY
        self._typing = ""
        self._writer = ThreadPoolExecutor(1)

    @classmethod
    def open(cls, path: Path, library: Library) -> "Document":
        """A map that reads but cannot yet be played opens too, to be mended. Raises BadFile."""
        data = read_bytes(path)
        map_ = MapReader(str(path), library).document(compose(data, str(path)), Map)
        return cls(with_picture(map_, path.parent), path.absolute(), data)

    @classmethod
    def recover(cls, file: Path, library: Library) -> "Document":
        """Raises BadFile."""
        try:
            draft = msgspec.json.decode(file.read_bytes(), type=Draft)
        except (OSError, msgspec.DecodeError):
            raise BadFile(Fault(str(file), 1, "is damaged; open the map's last save instead")) from None
        # Read as a file would be, in case it needs a pack that is not here now.
        MapReader(str(file), library).document(compose(map_text(draft.map), str(file)), Map)
        document = cls(draft.map, Path(draft.path) if draft.path else None, draft.original, saved=False)
        document.draft = file
        return document

    @property
    def map(self) -> Map:
        return self.history[self.index]

    @property
    def unsaved(self) -> bool:
        return self.map is not self.saved and self.map != self.saved

    @property
    def title(self) -> str:
        return self.map.name or (self.path.stem.encode(errors="replace").decode() if self.path else "Untitled")

    def change(self, map_: Map, typing: str = "") -> None:
        """One step of the history. A run of changes with the same `typing` is one step."""
        if map_ == self.map:
            return
        self.index += not (typing and typing == self._typing)
        self.history[self.index :], self._typing = [map_], typing

    def undo(self) -> None:
        self.index, self._typing = max(0, self.index - 1), ""

    def redo(self) -> None:
        self.index, self._typing = min(len(self.history) - 1, self.index + 1), ""

    def changed_on_disk(self) -> bool:
        if not self.path or not self.path.exists():
            return False
        try:
            return read_bytes(self.path) != self.original
        except BadFile:
            return True

    def save(self, path: Path) -> Future[None]:
        """Write in the background. The result raises OSError."""
        map_, self._typing = self.map, ""

        def write() -> None:
            if is_installed(path):
                raise PermissionError(0, "it is among Agung's own files")
            picture, files = beside(map_.picture, path)
            for file, contents in files.items():
                write_whole(file, contents)
            data = map_text(replace(map_, picture=picture), self.original)
            write_whole(path, data)
            self.path, self.original, self.saved, self._drafted = path, data, map_, None

        return self._writer.submit(write)

    @property
    def draft_due(self) -> bool:
        return self._drafted is not self.map

    def update(self, dt: float) -> None:
        self._since_draft += dt
        if self.draft_due and self._since_draft >= _DRAFT_EVERY:
            self._drafted, self._since_draft = self.map, 0
            self._writer.submit(self._keep_draft, self.map)

    def _keep_draft(self, map_: Map) -> None:
        try:
            if map_ == self.saved:
                self.draft.unlink(missing_ok=True)
            else:
                write_whole(self.draft, msgspec.json.encode(Draft(map_, str(self.path or ""), self.original)))
            self.trouble = ""
        except (OSError, UnicodeError) as error:
            self.trouble = str(error)

    def wait(self) -> None:
        self._writer.submit(int).result()

    def close(self, discard: bool = False) -> None:
        """Unsaved work that is not discarded stays to be recovered."""
        self._writer.shutdown()
        if not discard:
            self._keep_draft(self.map)
            return
        with suppress(OSError):
            self.draft.unlink(missing_ok=True)
