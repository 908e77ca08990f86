"""Files' names, taken the same way on every system."""

from collections.abc import Collection
from pathlib import Path

YAML_SUFFIXES = (".yaml", ".yml")
PACKAGES = Path(__file__).parents[2]
"""The folder that Agung is installed in, which it may share with other programs."""


def printable(name: object) -> str:
    """A file's name can hold bytes that are no text, which cannot be drawn or stored."""
    return str(name).encode(errors="replace").decode()


def entries_in(folder: Path, suffixes: Collection[str] | None = None) -> list[Path]:
    """What is not hidden, in alphabetical order. Capitals count for nothing, as they do in `glob` only on Windows."""
    entries = (path for path in folder.glob("[!.]*") if suffixes is None or path.suffix.lower() in suffixes)
    return sorted(entries, key=lambda path: (path.name.casefold(), path.name))


def is_installed(path: Path) -> bool:
    """Whether it is one of Agung's own files, which an update would replace."""
    own = ("maps", "rules", "game", "tools", "sprites")
    return any(path.resolve().is_relative_to((PACKAGES / name).resolve()) for name in own)
