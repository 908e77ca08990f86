"""Bytes to YAML nodes, within the limits that keep a stray file from stalling the game."""

import gc
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from rules.files.faults import BadFile, Fault

FORMAT = 1
LARGEST_FILE = 4 * 2**20
DEEPEST = 60
MOST_VALUES = 150_000

_TOO_DEEP = f"passes the limit of {DEEPEST} levels of nesting; simplify it"
_SLIPS = {
    r"```": "this line marks code in a chat or on a web page; remove it, and the one like it at the end",
    r" *\t": "this line begins with a tab; indent with spaces, and leave blank lines empty",
    r" *\xa0|[\w -]+:\xa0": "this line has a no-break space, as pasted text often does; retype its spaces",
    r"[\w -]+\uff1a": "this key ends in a full-width colon; type a plain `:` and a space",
    r"(?![ -]*[a-zA-Z]{1,2}\d+:)[\w -]+:[^\s/]": "this key has no space after its colon; add one",
    r" +[-+\u2212]?\d[-+\u2212\d\s,;]*$": (
        "this row starts left of the first, or of the spaces on a blank line; write `elevation: |2` to allow it"
    ),
    r"[-+\u2212]?\d[-+\u2212\d\s,;]*$": "this row is not indented; put two spaces before every row",
}
"""What the line at a syntax error may look like, and what to say of it."""
_DASHES = str.maketrans(dict.fromkeys("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}\N{NON-BREAKING HYPHEN}", "-"))


def read_bytes(path: Path, limit: int = LARGEST_FILE) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadFile(
            Fault(str(path), 1, f"cannot be read ({error.strerror}); check the name and the folder")
        ) from None
    if len(data) > limit:
        raise BadFile(Fault(str(path), 1, f"is larger than the limit of {limit // 2**20} MB; split it or trim it"))
    return data


def compose(data: bytes, file: str) -> Node:
    # The collector would spend longer on a large file's nodes than the parser does, and they make no garbage.
    collecting = gc.isenabled()
    gc.disable()
    try:
        _check_size(data, file)
        root: Node | None = yaml.compose(data, yaml.CSafeLoader)
    except yaml.reader.ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        if "control" in error.reason and b"\0" not in data:
            raise BadFile(Fault(file, line, "holds an invisible control character; retype this line")) from None
        raise BadFile(Fault(file, line, "is not UTF-8 or UTF-16 text; save it again as UTF-8")) from None
    except yaml.MarkedYAMLError as error:
        raise BadFile(_syntax_fault(error, data, file)) from None
    finally:
        if collecting:
            gc.enable()
    if root is None or is_null(root):
        raise BadFile(Fault(file, 1, "is empty; see the manual's page on files for what it should hold"))
    return root


def _syntax_fault(error: yaml.MarkedYAMLError, data: bytes, file: str) -> Fault:
    mark, opened = error.problem_mark, error.context_mark
    problem = f"{error.problem} {error.context or ''}".strip()
    if opened and mark and opened.line != mark.line:
        problem += f" that begins on line {opened.line + 1}"
    number = mark.line if mark else 0
    if "nesting depth" in problem:
        return Fault(file, number + 1, _TOO_DEEP)
    lines = data.split(b"\n", number + 1)
    # A key with no plain space after its colon is only noticed on the next line.
    suspects = (opened.line, number) if opened and "simple key" in problem else (number, number - 1)
    for near in suspects:
        line = b"".join(lines[near : near + 1])[:1000].decode(errors="replace").lstrip("\ufeff")
        for pattern, slip in _SLIPS.items():
            if re.match(pattern, line) and (near == suspects[0] or ":" in pattern):
                return Fault(file, near + 1, f"is not valid YAML: {slip}")
    advice = "indent with spaces, not tabs" if "tab" in problem else "check the indentation, brackets and quotes"
    return Fault(file, number + 1, f"is not valid YAML: {problem}; {advice}")


def _check_size(data: bytes, file: str) -> None:
    """Measures the file with its aliases written out. The composer recurses in C, so this has to come first."""
    values = letters = 0
    within: list[tuple[str | None, int, int]] = []
    anchored: dict[str | None, tuple[int, int]] = {}
    for event in yaml.parse(data, yaml.CSafeLoader):
        if isinstance(event, yaml.ScalarEvent):
            anchored[event.anchor] = 1, len(event.value)
            values, letters = values + 1, letters + len(event.value)
        elif isinstance(event, yaml.AliasEvent):
            more = anchored.get(event.anchor, (1, 0))
            values, letters = values + more[0], letters + more[1]
        elif isinstance(event, yaml.CollectionStartEvent):
            within.append((event.anchor, values, letters))
            # An alias that is met before its anchor's end would never finish.
            anchored[event.anchor], values = (MOST_VALUES, 0), values + 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, values_before, letters_before = within.pop()
            anchored[anchor] = values - values_before, letters - letters_before
        if len(within) > DEEPEST:
            problem = _TOO_DEEP
        elif values > MOST_VALUES or letters > LARGEST_FILE:
            limit = f"{MOST_VALUES:,} values" if values > MOST_VALUES else f"{LARGEST_FILE // 2**20} MB"
            aliased = " once its aliases are written out" if isinstance(event, yaml.AliasEvent) else ""
            problem = f"passes the limit of {limit}{aliased}; simplify it"
        else:
            continue
        raise BadFile(Fault(file, event.start_mark.line + 1 if event.start_mark else 1, problem))


def line_of(node: Node) -> int:
    return int(node.start_mark.line) + 1


def is_null(node: Node) -> bool:
    return isinstance(node, ScalarNode) and node.tag.endswith(":null")


def plain_signs(text: str) -> str:
    return text.translate(_DASHES)


def as_number(text: str) -> float | None:
    """
    >>> as_number("+2.0"), as_number("1/20"), as_number("two")
    (2.0, 0.05, None)
    """
    text = plain_signs(text).lower()
    if fraction := re.fullmatch(r"([-+]?\d{1,4})/([1-9]\d{0,3})", text):
        return int(fraction[1]) / int(fraction[2])
    return float(text) if re.fullmatch(r"[-+]?(\d{1,4}\.?\d*|\.\d+)(e-\d{1,2})?", text) else None


@lru_cache(maxsize=4096)
def as_word(text: str) -> str:
    """
    >>> as_word("Tall Grass"), as_word("tall_grass"), as_word("Kitasamba's Shield")
    ('tall-grass', 'tall-grass', 'kitasambas-shield')
    """
    text = unicodedata.normalize("NFKC", plain_signs(text)).strip().lower()
    return re.sub(r"[\s_]+", "-", re.sub("['\N{RIGHT SINGLE QUOTATION MARK}]", "", text))


def pairs(node: Node | None) -> Iterator[tuple[str, Node]]:
    """A mapping's keys, as words, with their values; nothing, for any other node."""
    if isinstance(node, MappingNode):
        yield from ((as_word(key.value), value) for key, value in node.value if isinstance(key, ScalarNode))


def all_pairs(root: Node) -> Iterator[tuple[str, Node]]:
    """Those at any depth, and once each however many aliases lead to them."""
    seen, ahead = set(), [root]
    while ahead:
        node = ahead.pop()
        if isinstance(node, ScalarNode) or id(node) in seen:
            continue
        seen.add(id(node))
        ahead += node.value if isinstance(node, SequenceNode) else ()
        for word, value in pairs(node):
            ahead.append(value)
            yield word, value
