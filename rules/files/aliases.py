"""YAML aliases written out in place, so that one use can be edited; and put back wherever they still hold."""

import json
import re
from collections import defaultdict
from contextlib import suppress
from typing import Any, NamedTuple

import yaml

from rules.files.retouching import kept_lines


class Spelled(NamedTuple):
    text: str
    """Line for line as the original, with no alias left."""
    lines: dict[frozenset[str], list[int]]
    """The lines that held aliases, by the anchors that they named."""


def spelled_out(original: str) -> Spelled:
    """
    >>> spelled_out("roofs: &hut [a1, b1]\\nwood: *hut").text
    'roofs: &hut [a1, b1]\\nwood: [a1, b1]'
    """
    lines, anchors, named = original.split("\n"), dict[str, str](), defaultdict[int, set[str]](set)
    opened: list[tuple[Any, list[str]]] = [(None, [])]
    uses: list[tuple[Any, str]] = []
    events: Any = yaml.parse(original, yaml.CSafeLoader) if "*" in original else ()
    for event in events:
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event, []))
        elif isinstance(event, yaml.AliasEvent):
            uses.append((event, anchors[str(event.anchor)]))
            opened[-1][1].append(uses[-1][1])
        elif isinstance(event, yaml.ScalarEvent | yaml.CollectionEndEvent):
            start, parts = (event, []) if isinstance(event, yaml.ScalarEvent) else opened.pop()
            opened[-1][1].append(_on_one_line(start, parts))
            if start.anchor:
                anchors[start.anchor] = opened[-1][1][-1]
    for use, value in reversed(uses):
        number = use.start_mark.line
        lines[number] = lines[number][: use.start_mark.column] + value + lines[number][use.end_mark.column :]
        named[number].add(use.anchor)
    grouped = defaultdict[frozenset[str], list[int]](list)
    for number, names in named.items():
        grouped[frozenset(names)].append(number)
    return Spelled("\n".join(lines), grouped)


def _on_one_line(start: Any, parts: list[str]) -> str:
    if isinstance(start, yaml.SequenceStartEvent):
        return f"[{', '.join(parts)}]"
    if isinstance(start, yaml.MappingStartEvent):
        return "{" + ", ".join(f"{key}: {value}" for key, value in zip(parts[::2], parts[1::2], strict=True)) + "}"
    plain = not start.style and re.fullmatch(r"[^,\[\]{}\n?]+", start.value)
    return start.value if plain else json.dumps(start.value, ensure_ascii=False)


def with_aliases(original: str, spelled: Spelled, edited: str) -> str:
    """Each line that the edit left alone gets its aliases back, unless what they name has changed."""
    if not spelled.lines:
        return edited
    own, lines, meant = original.split("\n"), edited.split("\n"), _meaning(edited)
    became = kept_lines(spelled.text.split("\n"), lines)
    for numbers in spelled.lines.values():
        restored = {became[number]: own[number] for number in numbers if number in became}
        tried = [restored.get(number, line) for number, line in enumerate(lines)]
        with suppress(yaml.YAMLError):
            lines = tried if _meaning("\n".join(tried)) == meant else lines
    return "\n".join(lines)


def _meaning(text: str) -> object:
    return yaml.load(text, yaml.CBaseLoader)
