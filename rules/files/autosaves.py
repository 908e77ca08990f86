"""Keeps a battle safe on disk as it is played, and clears away the autosaves that nobody can still need."""

import os
import shutil
import time
from contextlib import suppress
from pathlib import Path
from threading import Thread

import msgspec
from msgspec.structs import replace

from rules.files.faults import BadFile, Fault
from rules.files.folders import home, write_whole
from rules.files.saves import SUFFIX, Saved, load_save

KEPT = 4
"""Autosaves of one battle."""
ENDED_KEPT = 10
"""Battles that have ended, for their replays."""
_LABEL = "label.json"


class Label(msgspec.Struct, frozen=True):
    """What a folder of autosaves holds, known without opening one."""

    title: str = ""
    strike: int = 0
    result: str = ""
    closed: bool = False
    """Whether its battle was left in good order, so that no open copy will write here again."""


class Autosaver:
    """Writes in the background, one save at a time, to a folder that no other open copy uses."""

    def __init__(self) -> None:
        self.folder = home("saves") / "auto" / f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}"
        self.carries_on: Path | None = None
        """The folder that the battle was taken up from, whose whole history the new saves hold."""
        self.trouble = ""
        """Why the last save could not be written."""
        self._writing: Thread | None = None
        self._count = 0
        self._label: Label | None = None

    @property
    def busy(self) -> bool:
        return self._writing is not None and self._writing.is_alive()

    def wait(self) -> None:
        if self._writing:
            self._writing.join()

    def save(self, data: bytes, label: Label | None = None) -> None:
        """Waits for the save before, so that the disk is never more than one behind."""
        self.wait()
        self._count += 1
        self._writing = Thread(target=self._write, args=(self._count, data, label))
        self._writing.start()

    def _write(self, number: int, data: bytes, label: Label | None) -> None:
        try:
            # The first is written twice, so that there is always one to fall back on.
            for each in (number,) if saves_in(self.folder) else (number - 1, number):
                write_whole(self.folder / f"{each:08}{SUFFIX}", data)
            if label and label != self._label:
                self._write_label(label)
            for old in saves_in(self.folder)[KEPT:]:
                # Windows keeps a file that something has open. The next save tries again.
                with suppress(OSError):
                    old.unlink()
            self.trouble = ""
        except OSError as error:
            self.trouble = error.strerror or str(error)

    def _write_label(self, label: Label) -> None:
        write_whole(self.folder / _LABEL, msgspec.json.encode(label))
        self._label = label

    def close(self) -> None:
        self.wait()
        if self._label and not self.trouble:
            with suppress(OSError):
                self._write_label(replace(self._label, closed=True))
                if self.carries_on and label_of(self.carries_on).closed:
                    shutil.rmtree(self.carries_on)
                _prune_ended()


def _prune_ended() -> None:
    ended = [folder for folder in autosaved_battles() if (label := label_of(folder)).closed and label.result]
    for folder in ended[ENDED_KEPT:]:
        shutil.rmtree(folder)


def label_of(folder: Path) -> Label:
    """With no label to read, a battle is taken to be unfinished and still open."""
    try:
        return msgspec.json.decode((folder / _LABEL).read_bytes(), type=Label)
    except (OSError, ValueError, msgspec.DecodeError):
        return Label()


def saves_in(folder: Path) -> list[Path]:
    """The newest first."""
    return sorted(folder.glob(f"*{SUFFIX}"), reverse=True)


def last_played(path: Path) -> float:
    """Of a file or a folder, which another open copy may have removed since it was listed."""
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def autosaved_battles() -> list[Path]:
    """The folder of each, the last played first."""
    folders = [folder for folder in (home("saves") / "auto").glob("*") if saves_in(folder)]
    return sorted(folders, key=lambda folder: (last_played(folder), folder.name), reverse=True)


def recover(folder: Path) -> tuple[Saved, str]:
    """The newest save of a battle that opens, and a note if that is not its newest. Raises BadFile."""
    faults: list[Fault] = []
    for path in saves_in(folder):
        try:
            return load_save(path), "The newest autosave was damaged, so this is the one before it." if faults else ""
        except BadFile as bad:
            faults += bad.faults
    raise BadFile(*faults or [Fault(str(folder), 1, "holds no saves")])
