"""The pictures that packs and saves have brought, kept where whoever draws a look can find them.

A look names one by a key made from its bytes, so a save and a pack can each have a `raja` of their own.
"""

import hashlib
import re
import struct
import zlib
from xml.etree import ElementTree

LARGEST_PICTURE = 512 * 2**10
LONGEST_SIDE = 2048
PNG = b"\x89PNG\r\n\x1a\n"

_kept: dict[str, bytes] = {}


def keep(name: str, data: bytes) -> str:
    """Returns the key that means these very bytes. The bare name means the last that were kept under it."""
    key = f"{name}@{hashlib.sha256(data).hexdigest()[:12]}"
    _kept[key] = _kept[name] = data
    return key


def picture(key: str) -> bytes | None:
    return _kept.get(key) or _kept.get(key.rpartition("@")[0])


def picture_fault(data: bytes) -> str | None:
    """
    >>> picture_fault(b'<svg viewBox="0 0 10 10"/>')
    >>> picture_fault(b"GIF89a")
    'is not a PNG or an SVG picture; export it again as one'
    """
    if len(data) > LARGEST_PICTURE:
        return f"is larger than the limit of {LARGEST_PICTURE // 2**10} KB for a picture; shrink it"
    return _png_fault(data) if data.startswith(PNG) else _svg_fault(data)


def _png_fault(data: bytes) -> str | None:
    at, chunks = len(PNG), list[bytes]()
    while b"IEND" not in chunks[-1:]:
        end = at + 8 + int.from_bytes(data[at : at + 4])
        if data[end : end + 4] != zlib.crc32(data[at + 4 : end]).to_bytes(4):
            return "is a damaged PNG; export it again"
        chunks.append(data[at + 4 : at + 8])
        at = end + 4
    if chunks[0] != b"IHDR" or b"IDAT" not in chunks:
        return "is a damaged PNG; export it again"
    if max(struct.unpack(">II", data[16:24])) > LONGEST_SIDE:
        return f"is larger than the limit of {LONGEST_SIDE} pixels a side; shrink it"
    return None


def _svg_fault(data: bytes) -> str | None:
    unknown = "is not a PNG or an SVG picture; export it again as one"
    if b"<!ENTITY" in data or b"\0" in data:
        return unknown if b"\0" in data else "declares XML entities; export it again as a plain SVG"
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError):
        return unknown
    if root.tag.rpartition("}")[2] != "svg":
        return unknown
    sides = ("width", "height")
    if "viewBox" not in root.attrib and not all(re.match(r"[\d.]+[a-z]*$", root.get(side, "")) for side in sides):
        return "does not say how large it is; give its <svg> a viewBox"
    return None
