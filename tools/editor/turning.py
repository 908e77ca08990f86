"""Turns and mirrors a map's ground picture. Pillow loads only when there is one."""

from __future__ import annotations

import io
from typing import TYPE_CHECKING, Literal

from msgspec.structs import replace

from rules.files.faults import BadFile, Fault
from rules.files.maps import Map, size_of
from rules.files.pictures import LARGEST_PICTURE, Picture, decoded, in_colour, suffix_of

if TYPE_CHECKING:
    from PIL.Image import Image


def turned_picture(map_: Map, way: Literal["clockwise", "east-west", "north-south"]) -> Picture | None:
    """With new pixels, since a map's file cannot say that its picture lies turned. Raises BadFile."""
    if not (picture := map_.picture) or not picture.contents:
        return picture
    from PIL.Image import Transpose

    image, (columns, rows) = in_colour(decoded(picture.contents, picture.file)), size_of(map_)
    left = top = right = bottom = 0.0
    if picture.square:
        left, top = picture.left, picture.top
        right, bottom = image.width - left - columns * picture.square, image.height - top - rows * picture.square
    elif picture.left or picture.top:
        # A stretched picture can have no margin at its right or foot, so it becomes just what the map shows.
        image = decoded(map_.ground_picture(), picture.file)
    how, left, top = {
        "clockwise": (Transpose.ROTATE_270, bottom, left),
        "east-west": (Transpose.FLIP_LEFT_RIGHT, right, top),
        "north-south": (Transpose.FLIP_TOP_BOTTOM, left, bottom),
    }[way]
    contents = _encoded(image.transpose(how), suffix_of(picture.contents))
    if len(contents) > LARGEST_PICTURE:
        raise BadFile(Fault(picture.file, 1, "would be too large a file once turned; lay a smaller one"))
    return replace(picture, left=round(left, 3), top=round(top, 3), contents=contents)


def _encoded(image: Image, suffix: str) -> bytes:
    """A photograph stays one, or it would grow tenfold."""
    stream = io.BytesIO()
    if suffix == ".jpg" and image.mode == "RGB":
        image.save(stream, "JPEG", quality=95, subsampling=0)
    elif suffix == ".webp":
        image.save(stream, "WEBP", quality=95, method=0)
    else:
        image.save(stream, "PNG", compress_level=1)
    return stream.getvalue()
