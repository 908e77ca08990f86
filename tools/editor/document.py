"""The map being edited: its history, and its file."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from rules.files.faults import BadFile
from rules.files.folders import write_whole
from rules.files.library import Library
from rules.files.map_writing import map_text
from rules.files.maps import Map, MapReader
from rules.files.nodes import compose, read_bytes
from rules.files.paths import is_installed, printable
from rules.files.pictures import beside
from rules.files.staging import with_picture
from tools.editor.drafts import Drafter, delete, read_draft

_DRAFT_EVERY = 1.0


class Document:
    def __init__(self, map_: Map, path: Path | None = None, original: bytes | None = None, saved: bool = True) -> None:
        self.history, self.index = [map_], 0
        self.path, self.original = path, original
        """`original` is the file as it was last read or written."""
        self.saved = map_ if saved else None
        self.drafter = Drafter()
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
        with suppress(BadFile):
            map_ = with_picture(map_, path.parent)
        return cls(map_, path.absolute(), data)

    @classmethod
    def recover(cls, file: Path, library: Library) -> "Document":
        """Raises BadFile."""
        draft, before, after = read_draft(file, library)
        document = cls(draft.map, Path(draft.path) if draft.path else None, draft.original, saved=False)
        document.history, document.index = [*before, draft.map, *after], len(before)
        document.drafter = Drafter(file)
        return document

    @property
    def map(self) -> Map:
        return self.history[self.index]

    @property
    def unsaved(self) -> bool:
        return self.map is not self.saved and self.map != self.saved

    @property
    def title(self) -> str:
        return self.map.name or (printable(self.path.stem) if self.path else "Untitled")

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
            self._writer.submit(self._keep_draft, list(self.history), self.index)

    def _keep_draft(self, history: list[Map], index: int) -> None:
        try:
            if history[index] == self.saved:
                self.drafter.file.unlink(missing_ok=True)
            else:
                self.drafter.write(history, index, self.path, self.original)
            self.trouble = ""
        except (OSError, UnicodeError) as error:
            self.trouble = str(error)

    def wait(self) -> None:
        self._writer.submit(int).result()

    def close(self, discard: bool = False) -> None:
        """Unsaved work that is not discarded stays to be recovered."""
        self._writer.shutdown()
        if not discard:
            self._keep_draft(self.history, self.index)
            return
        delete(self.drafter.file)
