"""Where a user's own files are kept, and how any file is written."""

import errno
import os
import stat
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal

import platformdirs

from rules.files.faults import BadFile, Fault
from rules.files.library import Library, Source, shipped, sources_in
from rules.files.paths import entries_in

_PAUSES = (0.01, 0.03, 0.1, 0.3, 0.5)


def home(part: Literal["packs", "maps", "warbands", "saves", "reports", "recovery", ""] = "") -> Path:
    """The user's data folder, which `AGUNG_HOME` can move."""
    return Path(os.environ.get("AGUNG_HOME") or platformdirs.user_data_dir("agung", appauthor=False)) / part


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file in one step, so that a crash leaves either the old one or the new. Raises OSError."""
    if path.exists() and not path.is_file():
        # A pipe or a device is written to, never replaced.
        path.write_bytes(data)
        return
    path = path.resolve()
    mode = path.stat().st_mode if path.exists() else None
    if mode is not None and not mode & stat.S_IWUSR:
        raise PermissionError(errno.EACCES, "it is read-only", str(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    # Not from `tempfile`, which on Windows tries name after name in a folder that it may not write in.
    partial = path.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with partial.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if mode is not None:
            partial.chmod(mode)
        _replace(partial, path)
    finally:
        partial.unlink(missing_ok=True)


def _replace(new: Path, old: Path) -> None:
    """Windows refuses while any program has either file open, as a virus scanner or another copy may for a moment."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            new.replace(old)
            return
        time.sleep(pause)
    new.replace(old)


def write_all(files: Mapping[Path, bytes]) -> None:
    """Raises BadFile."""
    for path, data in files.items():
        try:
            write_whole(path, data)
        except OSError as error:
            raise BadFile(Fault(str(path), 1, f"cannot be written ({error.strerror}); name another file")) from None


def open_library(packs: tuple[Path, ...] = ()) -> tuple[Library, list[Fault]]:
    """The content with the user's homebrew and the named packs, less any file that is bad; and what was wrong."""
    folders = (home("packs"), *entries_in(home("packs")), *packs)
    sources = [source for folder in folders for source in sources_in(folder)]
    empty = "holds no content; put YAML files in its folders `enemies`, `disciplines`, `core` and so on"
    faults = [Fault(str(pack), 1, empty) for pack in packs if not any(sources_in(pack))]
    library, found = _less_the_bad(sources) if sources else (shipped(), [])
    return library, faults + found


def _less_the_bad(everything: list[Source]) -> tuple[Library, list[Fault]]:
    from rules.files.homebrew import homebrew_faults, traced

    sources, faults = everything, list[Fault]()
    while sources:
        try:
            library = Library(source._replace(data=source.read()) for source in sources)
            if not (found := homebrew_faults(library)):
                return library, faults
        except BadFile as unread:
            found = list(unread.faults)
        faults += [traced(fault, (each for each in everything if each not in sources)) for fault in found]
        bad = {fault.file for fault in found}
        if bad.isdisjoint(source.label for source in sources):
            break
        sources = [source for source in sources if source.label not in bad]
    return shipped(), faults
