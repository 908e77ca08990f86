"""The picture that a map lays on its ground. Pillow loads only when there is one."""

from __future__ import annotations

import io
import struct
import warnings
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rules.effects.definitions import Form
from rules.files.faults import BadFile, Fault
from rules.files.nodes import read_bytes

if TYPE_CHECKING:
    from PIL.Image import Image

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
LARGEST_PICTURE = 96 * 2**20
MOST_PIXELS = 128_000_000
WIDEST_FITTED = 4096
_FINEST = 112
"""The pixels along a square's side at the closest zoom."""
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, struct.error)


class TooLarge(BadFile):
    """A picture with too many pixels."""


class Picture(Form, eq=True, omit_defaults=True):
    shorthand = "file"

    file: str
    """Beside the map's file, or in a folder below it."""
    square: float | None = None
    """The pixels along one square. Without it, the picture is stretched over the whole map."""
    left: float = 0
    """The pixel at which the first column begins, as `top` is for the first row."""
    top: float = 0
    contents: bytes = b""
    """The file's bytes, once they have been read."""

    def faults(self) -> Iterable[str]:
        name = PureWindowsPath(self.file)
        if name.anchor or ".." in name.parts or name.suffix.lower() not in SUFFIXES:
            yield "the picture should be a PNG, JPEG or WebP file beside the map or in a folder below it; move it there"
        if self.square is not None and self.square < 1:
            yield "'square' should be 1 pixel or more"

    def scale(self, width: int, height: int, columns: int, rows: int) -> tuple[float, float]:
        """The pixels across and down one square."""
        return self.square or max(1, width - self.left) / columns, self.square or max(1, height - self.top) / rows


def opened(data: bytes, file: str) -> Image:
    """A picture whose size is known and within the limit, and whose pixels are not yet read. Raises BadFile."""
    from PIL import Image

    too_large = TooLarge(Fault(file, 1, f"passes the limit of {MOST_PIXELS:,} pixels; save a smaller picture"))
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
    except Image.DecompressionBombError:
        raise too_large from None
    except _DAMAGE:
        raise BadFile(Fault(file, 1, "is not a PNG, JPEG or WebP picture; save it again as one")) from None
    if image.width * image.height > MOST_PIXELS:
        raise too_large
    return image


def decoded(data: bytes, file: str) -> Image:
    """A picture with its pixels read, and upright. Raises BadFile."""
    from PIL import ImageOps

    image = opened(data, file)
    try:
        with warnings.catch_warnings(action="ignore"):
            image.load()
            ImageOps.exif_transpose(image, in_place=True)
    except (*_DAMAGE, TypeError):
        raise BadFile(Fault(file, 1, "is a damaged picture; save it again")) from None
    return image


def in_colour(image: Image) -> Image:
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda shade: shade / 257)
    return image if image.mode in ("RGB", "RGBA") else image.convert("RGBA")


def suffix_of(data: bytes) -> str:
    return ".png" if data.startswith(b"\x89PNG") else ".webp" if data.startswith(b"RIFF") else ".jpg"


def _path(picture: Picture, folder: Path) -> Path | None:
    """None unless it is a plain file that lies within the folder, wherever links lead."""
    try:
        path = (folder / picture.file.replace("\\", "/")).resolve()
        return path if path.is_relative_to(folder.resolve()) and path.is_file() else None
    except (OSError, RuntimeError, ValueError):
        return None


def with_contents(picture: Picture, folder: Path) -> Picture:
    """Read the picture of a map that is in that folder. Raises BadFile."""
    if not (path := _path(picture, folder)):
        raise BadFile(Fault(picture.file, 1, "is not in the map's folder; put it there, or remove 'picture'"))
    return replace(picture, contents=read_bytes(path, LARGEST_PICTURE))


def beside(picture: Picture | None, path: Path) -> tuple[Picture | None, dict[Path, bytes]]:
    """The picture as a map written to `path` should name it, and the file to write with it, if it is not there yet.

    That file's name comes from `path` alone, never from the map, and is never that of another picture.
    """
    if not picture or not picture.contents:
        return picture, {}

    def is_there(named: Picture) -> bool:
        try:
            return with_contents(named, path.parent) == named
        except BadFile:
            return False

    stem, number = path.stem.strip().replace("\\", "-").replace(":", "-"), 1
    while not is_there(picture):
        name = f"{stem}-ground-{number}" if number > 1 else f"{stem}-ground"
        picture = replace(picture, file=name + suffix_of(picture.contents))
        target, number = path.parent / picture.file, number + 1
        if not target.exists() and not target.is_symlink():
            return picture, {target: picture.contents}
    return picture, {}


@lru_cache(maxsize=4)
def fitted(picture: Picture | None, columns: int, rows: int) -> bytes:
    """The part that covers the map exactly, no finer than the view shows: what is drawn, and what a save carries."""
    if not picture or not picture.contents:
        return b""
    from PIL import Image

    image = in_colour(decoded(picture.contents, picture.file))
    across, down = picture.scale(*image.size, columns, rows)
    side = max(8, min(_FINEST, WIDEST_FITTED // max(columns, rows), round(max(across, down))))
    sheet = Image.new("RGBA", (columns * side, rows * side))
    left, right = max(0, picture.left), min(image.width, picture.left + columns * across)
    top, bottom = max(0, picture.top), min(image.height, picture.top + rows * down)
    x0, x1 = (round((x - picture.left) * side / across) for x in (left, right))
    y0, y1 = (round((y - picture.top) * side / down) for y in (top, bottom))
    if x0 < x1 and y0 < y1:
        sheet.paste(image.resize((x1 - x0, y1 - y0), Image.Resampling.BICUBIC, (left, top, right, bottom)), (x0, y0))
    stream = io.BytesIO()
    sheet.save(stream, "WEBP", quality=88, method=0)
    return stream.getvalue()


def check_fitted(data: bytes) -> None:
    """Raises ValueError unless it could have come from `fitted`."""
    try:
        sound = not data or (max(opened(data, "").size) <= WIDEST_FITTED and bool(decoded(data, "")))
    except BadFile:
        sound = False
    if not sound:
        raise ValueError("not a ground picture")
