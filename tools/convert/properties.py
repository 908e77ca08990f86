"""Parts of a map as Tiled's custom properties, and back. A list or a mapping is written as YAML."""

from collections.abc import Iterable, Mapping
from typing import Any, get_origin

import msgspec
import yaml
from yaml import Node, ScalarNode

from rules.effects.definitions import Form
from rules.files.faults import BadFile
from rules.files.library import Library
from rules.files.maps import MapReader
from rules.files.nodes import LARGEST_FILE, as_word, compose
from rules.files.reader import Skipped, written_keys
from tools.convert.imported import UNKNOWN_PROPERTIES, Losses

OUR_MARK = "agung-format"
"""The map property that marks an export."""
_AS_YAML = ".yaml"
"""Ends the name of a text that XML could not hold as it is."""
_TYPES = {bool: "bool", int: "int", float: "float", str: "string"}
_MARK = yaml.Mark("", 0, 0, 0, None, 0)


def is_plain(text: str) -> bool:
    return text.replace("\n", "").isprintable()


def as_properties(values: Mapping[str, Any]) -> list[dict[str, Any]]:
    properties = []
    for name, value in values.items():
        odd = isinstance(value, str) and not is_plain(value)
        if odd or type(value) not in _TYPES:
            plain = msgspec.json.decode(msgspec.json.encode(value))
            needs_escapes = "\\" in repr(plain)
            value = yaml.safe_dump(
                plain,
                default_style='"' if odd else None,
                default_flow_style=True,
                allow_unicode=not needs_escapes,
                sort_keys=False,
                width=2**30,
            ).strip()
        properties.append({"name": name + _AS_YAML if odd else name, "type": _TYPES[type(value)], "value": value})
    return properties


def given(part: Form, but: Iterable[str] = ()) -> dict[str, Any]:
    """The keys in which a part differs from what it would be without them."""
    usual = {each.name: each.default for each in msgspec.structs.fields(part)}
    values = {key: (getattr(part, name), usual[name]) for key, (name, _, _) in written_keys(type(part)).items()}
    return {key: value for key, (value, default) in values.items() if value not in (default, {}) and key not in but}


class PropertyReader:
    """Reads properties as the map file's own reader would, and notes any that it must leave out."""

    def __init__(self, library: Library, size: tuple[int, int], losses: Losses) -> None:
        self.losses, self.reader = losses, MapReader("", library)
        self.reader.bounds = size
        self._letters = 0

    def fields(self, told: Mapping[str, Any], form: type[Form], but: Iterable[str] = ()) -> dict[str, Any]:
        keys, fields = written_keys(form), {}
        for name, value in told.items():
            key = as_word(name[:80].removesuffix(_AS_YAML))
            if key not in keys or key in but or not isinstance(value, str | int | float):
                self.losses.add(UNKNOWN_PROPERTIES, name)
                continue
            field, hint, _ = keys[key]
            read = self.value(name, str(value), hint, name.endswith(_AS_YAML) or get_origin(hint) in (tuple, dict))
            if read is not None:
                fields[field] = read
        return fields

    def value(self, name: str, text: str, hint: Any, is_yaml: bool = False) -> Any:
        self.reader.faults = []
        self._letters += len(text) * (20 if is_yaml else 1)
        if self._letters > LARGEST_FILE:
            self.losses.add("Properties past the limit on their size", name)
            return None
        try:
            node: Node = compose(text.encode(), "") if is_yaml else ScalarNode("str", text, _MARK, _MARK)
            value = self.reader.read(node, hint)
            self.reader.raise_faults()
        except (Skipped, BadFile) as bad:
            fault = (bad.faults if isinstance(bad, BadFile) else self.reader.faults)[0]
            self.losses.add("Properties that cannot be read", f"{name}: {fault.problem}")
            return None
        return value

    def sound(self, part: Form, name: str) -> bool:
        problems = list(part.faults())
        self.losses.add("Properties that cannot be read", *(f"{name}: {problem}" for problem in problems))
        return not problems
