"""Which reader and which writer each file ending calls for."""

from pathlib import Path

from msgspec.structs import replace

from rules.files import pictures
from rules.files.library import Library
from rules.files.map_writing import map_text
from rules.files.maps import Map
from rules.files.staging import load_map
from tools.convert.imported import Imported
from tools.convert.tiled_export import tiled_files
from tools.convert.tiled_import import import_tiled
from tools.convert.vtt import import_vtt

TILED = (".tmx", ".tmj")
VTT = (".dd2vtt", ".uvtt", ".df2vtt")


def import_file(path: Path, library: Library) -> Imported:
    """Raises BadFile."""
    if path.suffix.lower() in TILED:
        return import_tiled(path, library)
    return import_vtt(path) if path.suffix.lower() in VTT else Imported(load_map(path, library))


def files_for(map_: Map, path: Path, library: Library) -> dict[Path, bytes]:
    """Everything to write so that the map is at `path`, which comes last."""
    if path.suffix.lower() in TILED:
        return tiled_files(map_, path, library)
    picture, files = pictures.beside(map_.picture, path)
    return files | {path: map_text(replace(map_, picture=picture))}


def in_the_way(files: dict[Path, bytes]) -> list[Path]:
    """The files that writing these would change."""

    def differs(path: Path, data: bytes) -> bool:
        try:
            return path.exists() and (path.stat().st_size != len(data) or path.read_bytes() != data)
        except OSError:
            return False

    return [path for path, data in files.items() if differs(path, data)]
