"""Other tools' JSON and XML as plain values, within limits."""

import codecs
import json
import re
from typing import Any, TypeVar
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

import msgspec

from rules.files.faults import BadFile, Fault
from rules.files.nodes import DEEPEST

T = TypeVar("T")

LARGEST_TEXT = 16 * 2**20
MOST_PARTS = 1_000_000
"""Elements and attributes in XML; objects, arrays and keys in JSON."""
MOST_ELEMENTS = 100_000
"""In a Tiled file: its layers, objects, properties, points and so on, but not the tiles of its layers."""
LINE = "source-line"
"""The attribute that `parse_xml` gives every element."""


def _check_parts(data: bytes, file: str, marks: bytes) -> None:
    if not data[:4096].strip(b" \t\r\n\0\xef\xbb\xbf\xff\xfe") and len(data) <= 4096:
        raise BadFile(Fault(file, 1, "is empty; export it again"))
    if sum(data.count(mark) for mark in marks) > MOST_PARTS:
        raise BadFile(Fault(file, 1, f"passes the limit of {MOST_PARTS:,} parts; export a simpler map"))


def _too_deep(file: str, line: int = 1) -> BadFile:
    return BadFile(Fault(file, line, f"passes the limit of {DEEPEST} levels of nesting; simplify it"))


def _too_many(file: str, line: int = 1) -> BadFile:
    problem = f"passes the limit of {MOST_ELEMENTS:,} layers, objects, properties and points; simplify it in Tiled"
    return BadFile(Fault(file, line, problem))


def parse_json(data: bytes, file: str, form: type[T], is_tiled: bool = False) -> T:
    _check_parts(data, file, b"{[:")
    if is_tiled and data.count(b"{") > MOST_ELEMENTS:
        raise _too_many(file)
    try:
        if (encoding := json.detect_encoding(data)).startswith("utf-8"):
            text = memoryview(data)[len(codecs.BOM_UTF8) if encoding == "utf-8-sig" else 0 :]
        else:
            text = memoryview(data := data[: 2 * LARGEST_TEXT].decode(encoding).encode())
        return msgspec.json.decode(text, type=form, strict=False)
    except UnicodeError:
        raise BadFile(Fault(file, 1, "is not UTF-8 or UTF-16 text; save it again as UTF-8")) from None
    except msgspec.ValidationError as error:
        raise misshapen(error, file) from None
    except msgspec.DecodeError as error:
        at = re.search(r"\(byte (\d+)\)", str(error))
        line = data.count(b"\n", 0, int(at[1]) if at else len(data)) + 1
        raise BadFile(Fault(file, line, f"is not valid JSON ({error}); export it again")) from None
    except RecursionError:
        raise _too_deep(file) from None


def parse_xml(data: bytes, file: str) -> Element:
    """Entities are refused, so nothing expands or is fetched. A layer's <tile> elements become the text of CSV."""
    _check_parts(data, file, b"<<=")
    parser, builder, within, parts = expat.ParserCreate(), TreeBuilder(), [""], 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal parts
        if tag == "tile" and within[-1] in ("data", "chunk"):
            builder.data(attributes.get("gid", "0") + ",")
            within.append("")
            return
        within.append(tag)
        parts += 1 + attributes.get("points", "").count(",")
        if len(within) > DEEPEST:
            raise _too_deep(file, parser.CurrentLineNumber)
        if parts > MOST_ELEMENTS:
            raise _too_many(file, parser.CurrentLineNumber)
        builder.start(tag, attributes | {LINE: str(parser.CurrentLineNumber)})

    def end(tag: str) -> None:
        if within.pop():
            builder.end(tag)

    def declared(*_: object) -> None:
        raise BadFile(Fault(file, parser.CurrentLineNumber, "declares its own XML entities; save it again from Tiled"))

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, builder.data
    parser.EntityDeclHandler = parser.AttlistDeclHandler = declared
    try:
        parser.Parse(data, True)
    except expat.ExpatError as error:
        problem = f"is not valid XML ({expat.ErrorString(error.code)}); save it again from Tiled"
        raise BadFile(Fault(file, error.lineno, problem)) from None
    except (LookupError, ValueError):
        raise BadFile(Fault(file, 1, "is not UTF-8 or UTF-16 text; save it again as UTF-8")) from None
    return builder.close()


def shaped(plain: Any, form: type[T], file: str) -> T:
    try:
        return msgspec.convert(plain, form, strict=False)
    except msgspec.ValidationError as error:
        raise misshapen(error, file, plain) from None
    except RecursionError:
        raise _too_deep(file) from None


def misshapen(error: msgspec.ValidationError, file: str, plain: Any = None) -> BadFile:
    """On the line of the innermost XML element along the error's path."""
    line = "1"
    for key, index in [*re.findall(r"\.(\w+)|\[(\d+)\]", str(error).partition("`$")[2]), ("", "")]:
        if isinstance(plain, dict):
            line, plain = str(plain.get(LINE, line)), plain.get(key)
        elif isinstance(plain, list) and index and int(index) < len(plain):
            plain = plain[int(index)]
    number = int(line) if re.fullmatch("[0-9]{1,9}", line) else 1
    return BadFile(Fault(file, number, f"is not as its format says ({error}); export it again"))
