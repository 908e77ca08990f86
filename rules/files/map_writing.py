"""A map as the text of its file."""

import re
from typing import Any, get_args, get_origin

from msgspec.structs import replace

from rules.effects.definitions import Form
from rules.files.faults import BadFile
from rules.files.library import shipped
from rules.files.maps import Map, MapReader
from rules.files.nodes import compose
from rules.files.reader import written_keys
from rules.files.writing import bare, text_of


def map_text(map_: Map, original: bytes | None = None) -> bytes:
    """The file that reads back as `tidy(map_)`. Lines of `original` that say the same stay, as do its comments.

    >>> print(map_text(Map(name="No", elevation=((0, 1), (-1, 0)))).decode(), end="")
    format: 1
    name: "No"
    elevation: |2
       0  1
      -1  0
    """
    map_ = tidy(replace(map_, picture=map_.picture and replace(map_.picture, contents=b"")))
    return text_of(map_, original, _read)


def tidy(value: Any, hint: Any = Map) -> Any:
    """A map as a file would give it: squares in reading order and once each, and no space round a text."""
    hint = bare(hint)
    if hint == "squares":
        return tuple(sorted(set(value)))
    if isinstance(value, Form):
        keys = written_keys(type(value)).values()
        return replace(value, **{name: tidy(getattr(value, name), inner) for name, inner, _ in keys})
    if get_origin(hint) is dict:
        return {key: tidy(inner, get_args(hint)[1]) for key, inner in value.items()}
    if get_origin(hint) is tuple and value is not None:
        return tuple(tidy(item, get_args(hint)[0]) for item in value)
    return re.sub("[\0\ud800-\udfff]", "", value).strip() if isinstance(value, str) else value


def _read(data: bytes) -> Map | None:
    """Names of content are taken on trust, since they may be a pack's."""
    reader = MapReader("", shipped())
    reader.special |= dict.fromkeys(("weather", "field", "discipline", "kind", "template"), reader.word)
    try:
        return reader.document(compose(data, ""), Map)
    except BadFile:
        return None
