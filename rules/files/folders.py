"""Where a user's own files are kept, and how any file is written."""

import os
import tempfile
from pathlib import Path
from typing import Literal

import platformdirs

from rules.files.faults import BadFile, Fault
from rules.files.library import Library, Source, shipped, sources_in


def home(part: Literal["packs", "maps", "warbands", "saves", "reports", "recovery", ""] = "") -> Path:
    """The user's data folder, which `AGUNG_HOME` can move."""
    return Path(os.environ.get("AGUNG_HOME") or platformdirs.user_data_dir("agung", appauthor=False)) / part


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file in one step, so that a crash leaves either the old one or the new. Raises OSError."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".part")
    partial = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.chmod(path.stat().st_mode if path.exists() else 0o644)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def open_library(packs: tuple[Path, ...] = ()) -> tuple[Library, list[Fault]]:
    """The content with the user's homebrew and the named packs, less any file that is bad; and what was wrong."""
    folders = [*(sorted(path for path in home("packs").glob("*") if path.is_dir())), *packs]
    sources = [source for folder in (home("packs"), *folders) for source in sources_in(folder)]
    faults = [
        Fault(
            str(pack),
            1,
            "holds no content; put YAML files in its folders `enemies`, `disciplines`, `core` and so on",
        )
        for pack in packs
        if not any(sources_in(pack))
    ]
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
        sources = (
            [source for source in sources if source.label not in bad] if bad & {each.label for each in sources} else []
        )
    return shipped(), faults
