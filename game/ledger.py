"""The file of the table's Moons and Debts, which outlast a battle and which two open copies share."""

from __future__ import annotations

from typing import TYPE_CHECKING

import msgspec

from rules.files.folders import home, write_whole
from rules.files.paths import printable
from rules.teeth import Ledger

if TYPE_CHECKING:
    from game.app import App


class LedgerFile:
    def __init__(self, app: App) -> None:
        self._app, self._path = app, home() / "ledger.json"
        self._read()

    def _stamp(self) -> int:
        try:
            return self._path.stat().st_mtime_ns
        except OSError:
            return 0

    def _read(self) -> None:
        self._read_at, self.ledger, self._is_unreadable = self._stamp(), Ledger(), False
        self.trouble = ""
        try:
            if self._path.exists():
                self.ledger = msgspec.json.decode(self._path.read_bytes(), type=Ledger)
        except (OSError, ValueError, msgspec.DecodeError) as error:
            self._is_unreadable = True
            self.trouble = f"{printable(self._path)} cannot be read ({error}), so changes here are not kept."
        self._kept = msgspec.json.encode(self.ledger)

    def keep_up(self) -> None:
        """Write what has changed here, or else read what another copy of Agung has written."""
        if not self._is_unreadable and (encoded := msgspec.json.encode(self.ledger)) != self._kept:
            self._kept = encoded
            self._write()
            self._read_at = self._stamp()
        elif self._stamp() != self._read_at:
            self._read()

    def _write(self) -> None:
        """A failure opens no dialog, since every letter of a name would bring it back."""
        try:
            write_whole(self._path, msgspec.json.format(self._kept))
            self.trouble = ""
        except OSError as error:
            if not self.trouble:
                self._app.mention("The Moons and Debts were not saved")
            self.trouble = (
                f"{printable(self._path)} cannot be written ({error.strerror}), so changes here are not kept."
            )
