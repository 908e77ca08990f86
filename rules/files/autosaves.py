"""Keeps a battle safe on disk as it is played."""

import secrets
import time
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from rules.files.faults import BadFile, Fault
from rules.files.folders import home, write_whole
from rules.files.saves import SUFFIX, Saved, load_save

KEPT = 4
"""Autosaves of one battle."""


class Autosaver:
    """Writes in the background, one save at a time, to a folder that no other open copy uses."""

    def __init__(self) -> None:
        self.folder = home("saves") / "auto" / f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}"
        self._writer = ThreadPoolExecutor(1)
        self._writing: Future[None] | None = None
        self._count = 0
        self.trouble = ""
        """Why the last save could not be written."""

    @property
    def busy(self) -> bool:
        return self._writing is not None and not self._writing.done()

    def wait(self) -> None:
        if self._writing:
            self._writing.result()

    def save(self, data: bytes) -> None:
        """Waits for the save before, so that the disk is never more than one behind."""
        self.wait()
        self._count += 1
        self._writing = self._writer.submit(self._write, self._count, data)

    def _write(self, number: int, data: bytes) -> None:
        try:
            write_whole(self.folder / f"{number:08}{SUFFIX}", data)
            for old in saves_in(self.folder)[KEPT:]:
                old.unlink()
            self.trouble = ""
        except OSError as error:
            self.trouble = error.strerror or str(error)

    def close(self) -> None:
        self._writer.shutdown()


def saves_in(folder: Path) -> list[Path]:
    """The newest first."""
    return sorted(folder.glob(f"*{SUFFIX}"), reverse=True)


def autosaved_battles() -> list[Path]:
    """The folder of each, the last played first."""
    folders = [folder for folder in (home("saves") / "auto").glob("*") if saves_in(folder)]
    return sorted(folders, key=lambda folder: (folder.stat().st_mtime_ns, folder.name), reverse=True)


def recover(folder: Path) -> tuple[Saved, str]:
    """The newest save of a battle that opens, and a note if that is not its newest. Raises BadFile."""
    faults: list[Fault] = []
    for path in saves_in(folder):
        try:
            return load_save(path), "The newest autosave was damaged, so this is the one before it." * bool(faults)
        except BadFile as bad:
            faults += bad.faults
    raise BadFile(*faults or [Fault(str(folder), 1, "holds no saves")])
