"""Reads YAML nodes as the types that the rules declare, and finds every fault in one pass.

A scalar is read as whatever is expected of it, so a map can be named `No` or `1521`.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NoReturn, TypeVar, Union, get_args, get_origin, get_type_hints

from msgspec import NODEFAULT
from msgspec.structs import fields
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from rules.board.squares import Square, column_row, parse_square, rectangle
from rules.effects.definitions import Form
from rules.files.faults import BadFile, Fault, remedy
from rules.files.nodes import DEEPEST, FORMAT, MOST_VALUES, as_number, as_word, is_null, line_of, pairs, plain_signs

T = TypeVar("T")
Squares = Annotated[tuple[Square, ...], "squares"]

LARGEST_NUMBER = 9999
MAPPING_SHORTHANDS = ("options", "modifiers")
"""The shorthands whose bare value can itself be a mapping."""
_MOST_FAULTS = 100
_MOST_SQUARES = 1_000_000
_TRUTHS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


class Skipped(Exception):
    """A value could not be read; its fault is already noted."""


@cache
def keys_of(form: type[Form]) -> dict[str, tuple[str, Any, bool]]:
    """Each key of a form, with its field's name and type and whether it is required."""
    hints = get_type_hints(form, include_extras=True)
    return {
        field.name.rstrip("_").replace("_", "-"): (
            field.name,
            hints[field.name],
            field.default is NODEFAULT and field.default_factory is NODEFAULT,
        )
        for field in fields(form)
    }


@cache
def written_keys(form: type[Form]) -> dict[str, tuple[str, Any, bool]]:
    """Those that a file can give. The reader fills in the others."""
    return {key: about for key, about in keys_of(form).items() if key not in ("key", "changes", "verb", "contents")}


class Reader:
    def __init__(self, file: str) -> None:
        self.file = file
        self.faults: list[Fault] = []
        self.bounds: tuple[int, int] | None = None
        """The columns and rows that squares must lie within."""
        self.special: dict[object, Callable[[Node], Any]] = {
            str: self.text,
            int: self.whole_number,
            float: self.number,
            bool: self.truth,
            "word": self.word,
            "square": self.square,
            "squares": self.squares,
        }
        """How to read a type, or the mark on an annotated one."""
        self._nodes: dict[int, tuple[object, Node]] = {}
        self._values = self._depth = self._squares = self._names = 0

    def document(self, root: Node, form: type[T]) -> T:
        """Read a whole file. Raises BadFile."""
        version = dict(pairs(root)).get("format")
        number = re.match(r"\s*\+?([0-9]+(\.[0-9]+)?)", version.value) if isinstance(version, ScalarNode) else None
        if version and number and float(number[1]) > FORMAT:
            raise BadFile(Fault(self.file, line_of(version), "was written by a newer Agung; update Agung to open it"))
        try:
            value: T = self.read(root, form)
        except Skipped:
            raise BadFile(*self.faults) from None
        self.raise_faults()
        return value

    def raise_faults(self) -> None:
        if self.faults:
            raise BadFile(*self.faults)

    def note(self, node: Node, problem: str, lines_on: int = 0) -> None:
        self.faults.append(Fault(self.file, line_of(node) + lines_on, problem))
        if len(self.faults) >= _MOST_FAULTS:
            self.raise_faults()

    def fail(self, node: Node, problem: str) -> NoReturn:
        self.note(node, problem)
        raise Skipped

    def node_of(self, form: Form, key: str = "") -> Node:
        """Where a form that has been read stands, or one key of it."""
        node = self._nodes[id(form)][1]
        return dict(pairs(node)).get(key, node)

    def read(self, node: Node, hint: Any) -> Any:
        self._values += 1
        if self._values > MOST_VALUES or self._depth > 4 * DEEPEST:
            self.note(
                node,
                f"its aliases expand past the limit of {MOST_VALUES:,} values, or without end; write it out",
            )
            self.raise_faults()
        self._depth += 1
        try:
            return self._read(node, hint)
        finally:
            self._depth -= 1

    def _read(self, node: Node, hint: Any) -> Any:
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self.special[parts[-1]](node)
        if origin is Literal:
            return self.one_of(node, parts)
        if origin in (Union, UnionType):
            return self._union(node, parts)
        if origin is tuple:
            return self._tuple(node, parts)
        if hint in self.special:
            return self.special[hint](node)
        return self._dict(node, *parts) if origin is dict else self.form(node, hint)

    def each(self, readings: Iterable[Callable[[], T]]) -> list[T]:
        """Make every reading, even after one has failed."""
        values, failed = [], False
        for reading in readings:
            try:
                values.append(reading())
            except Skipped:
                failed = True
        if failed:
            raise Skipped
        return values

    def _union(self, node: Node, hints: tuple[Any, ...]) -> Any:
        if is_null(node) and NoneType in hints:
            return None
        *others, last = (hint for hint in hints if hint is not NoneType)
        for hint in others:
            noted = len(self.faults)
            try:
                return self.read(node, hint)
            except Skipped:
                del self.faults[noted:]
        return self.read(node, last)

    @staticmethod
    def items(node: Node) -> list[Node]:
        """One value stands for a list of one."""
        return list(node.value) if isinstance(node, SequenceNode) else [] if is_null(node) else [node]

    def _tuple(self, node: Node, hints: tuple[Any, ...]) -> tuple[Any, ...]:
        items = self.items(node)
        if hints[-1] is Ellipsis:
            hints = hints[:1] * len(items)
        elif len(items) != len(hints):
            self.fail(node, f"should be a list of {len(hints)} values")
        return tuple(self.each(self.later(item, hint) for item, hint in zip(items, hints, strict=True)))

    def later(self, node: Node, hint: Any) -> Callable[[], Any]:
        return lambda: self.read(node, hint)

    def entries(self, node: Node, like: str) -> Iterator[tuple[str, Node, Node]]:
        """Each key of a mapping, as a word and as a node, with its value."""
        if not isinstance(node, MappingNode) and not is_null(node):
            self.fail(node, f"should be a mapping of keys to values, {like}")
        seen: dict[str, Node] = {}
        for key, value in node.value if isinstance(node, MappingNode) else ():
            word = as_word(key.value) if isinstance(key, ScalarNode) else ""
            if word in seen:
                self._note_twice(key, word, seen[word])
            else:
                seen[word] = key
                yield word, key, value

    def _dict(self, node: Node, key_hint: Any, value_hint: Any) -> dict[Any, Any]:
        entries = [(key, value) for _, key, value in self.entries(node, "like `name: value`")]
        flat = self.each(
            self.later(part, hint) for key, value in entries for part, hint in ((key, key_hint), (value, value_hint))
        )
        # Keys that are spelled apart can mean the same, as `4` and `04` do.
        first: dict[Any, Node] = {}
        for meaning, (key, _) in zip(flat[::2], entries, strict=True):
            if first.setdefault(meaning, key) is not key:
                self._note_twice(key, key.value, first[meaning])
        return dict(zip(flat[::2], flat[1::2], strict=True))

    def _note_twice(self, key: Node, word: str, first: Node) -> None:
        self.note(key, f"'{word}' is given twice, here and on line {line_of(first)}; keep one")

    def fields(self, node: Node, form: type[Form], also: Iterable[str] = ()) -> dict[str, Any]:
        """The fields that a node gives a form. Keys in `also` are the caller's to read."""
        keys = written_keys(form)
        names = list(keys)
        shorthand = form.shorthand.rstrip("_").replace("_", "-")
        # A mapping that has none of the form's keys is the shorthand's own value.
        foreign = (
            isinstance(node, MappingNode) and shorthand in MAPPING_SHORTHANDS and shorthand not in dict(pairs(node))
        )
        if shorthand and (foreign or not (isinstance(node, MappingNode) or is_null(node))):
            return {keys[shorthand][0]: self.read(node, keys[shorthand][1])}
        wanted: dict[str, Callable[[], Any]] = {}
        for word, key, value in self.entries(node, f"such as {', '.join(names[:4])}"):
            if word in names and not (is_null(value) and NoneType not in get_args(keys[word][1])):
                wanted[keys[word][0]] = self.later(value, keys[word][1])
            elif word not in names and word not in also:
                self.note(key, f"unknown key '{word}'; {remedy(word, [*names, *also])}")
        return dict(zip(wanted, self.each(wanted.values()), strict=True))

    def form(self, node: Node, form: type[Form]) -> Any:
        return self.build(node, form, self.fields(node, form))

    def build(self, node: Node, form: type[Form], given: dict[str, Any]) -> Any:
        if missing := [key for key, (name, _, required) in keys_of(form).items() if required and name not in given]:
            self.fail(node, f"'{missing[0]}' is missing; add it")
        value = form(**given)
        self._nodes[id(value)] = (value, node)
        for problem in value.faults():
            self.note(node, problem)
        return value

    def text(self, node: Node) -> str:
        if not isinstance(node, ScalarNode):
            self.fail(node, "should be plain text; put it in quotes if it has a colon or a bracket")
        if re.search("[\0\ud800-\udfff]", node.value):
            self.fail(node, "holds an escape that is not a character; remove it")
        return str(node.value).strip()

    def word(self, node: Node) -> str:
        return as_word(self.text(node))

    def one_of(self, node: Node, known: Iterable[Any], what: str = "word") -> Any:
        word, known = self.word(node), {str(each): each for each in known}
        if word not in known:
            self.fail(node, f"unknown {what} '{word}'; {remedy(word, known)}")
        return known[word]

    def whole_number(self, node: Node) -> int:
        text = plain_signs(self.text(node))
        if not re.fullmatch(r"[-+]?\d{1,4}(\.0*)?", text):
            self.fail(node, f"'{text[:40]}' should be a whole number, no larger than {LARGEST_NUMBER}")
        return int(float(text))

    def number(self, node: Node) -> float:
        if (number := as_number(text := self.text(node))) is None:
            self.fail(node, f"'{text[:40]}' should be a number, like 2 or 0.5")
        return number

    def truth(self, node: Node) -> bool:
        return _TRUTHS[self.one_of(node, _TRUTHS, "answer")]

    def square(self, node: Node, name: str | None = None) -> Square:
        try:
            square = parse_square(self.text(node) if name is None else name)
        except ValueError as error:
            self.fail(node, str(error))
        column, row = column_row(square)
        if self.bounds and not (column < self.bounds[0] and 0 <= row < self.bounds[1]):
            size = f"{self.bounds[0]} columns by {self.bounds[1]} rows"
            self.fail(node, f"{(name or node.value).strip()} is off the map, which is {size}; pick a square on it")
        return square

    def squares(self, node: Node) -> tuple[Square, ...]:
        def block(item: Node, name: str) -> list[Square]:
            corners = [self.square(item, corner) for corner in name.split(":", 1)]
            squares = rectangle(corners[0], corners[-1])
            self._squares += len(squares)
            if self._squares > _MOST_SQUARES:
                self.note(item, f"the file names more than the limit of {_MOST_SQUARES:,} squares; remove repeats")
                self.raise_faults()
            return squares

        def named(item: Node) -> list[Square]:
            # YAML reads `a1: b2`, typed with a space, as a mapping.
            parts = item.value[0] if isinstance(item, MappingNode) and len(item.value) == 1 else [item]
            names = re.split(r"[\s,;]+", ":".join(map(str.strip, ":".join(map(self.text, parts)).split(":"))))
            return [square for name in names if name for square in block(item, name)]

        texts = " ".join(item.value for item in self.items(node) if isinstance(item, ScalarNode))
        self._names += len(texts.replace(",", " ").replace(";", " ").split(maxsplit=MOST_VALUES))
        if self._names > MOST_VALUES:
            self.note(node, f"the file passes the limit of {MOST_VALUES:,} names of squares; use rectangles")
            self.raise_faults()
        blocks = self.each(lambda item=item: named(item) for item in self.items(node))
        return tuple(dict.fromkeys(square for squares in blocks for square in squares))
