"""A map or warband as the text of its file: a new one, or the user's own with only what has changed rewritten."""

import codecs
import io
import re
import textwrap
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from operator import ne
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

import yaml
from msgspec import NODEFAULT
from msgspec.structs import fields
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, FoldedScalarString, LiteralScalarString

from rules.board.squares import EAST, SOUTH, Square, name_of, parse_square, rectangle
from rules.effects.definitions import Form
from rules.files.aliases import spelled_out, with_aliases
from rules.files.nodes import as_word
from rules.files.reader import written_keys
from rules.files.retouching import differences, in_own_style, with_comments

F = TypeVar("F", bound=Form)

_LINE = 100
_ALWAYS_WRITTEN = ("format", "kadungganan")
_KEYWORDS = ("y", "n", "yes", "no", "on", "off", "true", "false", "null")
_MARKS = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be", b"": "utf-8"}


def text_of(form: F, original: bytes | None, read: Callable[[bytes], F | None]) -> bytes:
    """A file that `read` turns back into the form. Lines of `original` that say the same stay, as do its comments."""
    old = read(original) if original else None
    if original and old == form:
        return original
    if original and old:
        with suppress(YAMLError, yaml.YAMLError):
            for data in _revisions(original, old, form):
                if read(data) == form:
                    return data
    return _dump(_styled_like(""), _fresh(form, type(form))).encode()


def packed(squares: Iterable[Square]) -> list[str]:
    """Rectangles that cover exactly these squares.

    >>> packed([*rectangle(parse_square("a1"), parse_square("c2")), parse_square("e1")])
    ['a1:c2', 'e1']
    """
    left, names = set(squares), []
    for first in sorted(left):
        if first not in left:
            continue
        width = depth = 1
        while first + width * EAST in left:
            width += 1
        while left.issuperset(range(first + depth * SOUTH, first + depth * SOUTH + width)):
            depth += 1
        last = first + (depth - 1) * SOUTH + width - 1
        left.difference_update(rectangle(first, last) if last != first else (first,))
        names.append(name_of(first) if last == first else f"{name_of(first)}:{name_of(last)}")
    return names


def _revisions(original: bytes, old: Form, new: Form) -> Iterator[bytes]:
    """Ways to write the change, the gentlest first. Odd indentation can spoil the gentle ones."""
    mark = next(mark for mark in _MARKS if original.startswith(mark))
    text = original[len(mark) :].decode(_MARKS[mark])
    ending = "\r\n" if "\r\n" in text else "\n"
    text = text.replace("\r\n", "\n").removesuffix("\n") + "\n"

    def attempts() -> Iterator[str]:
        styler, spelled = _styled_like(text), spelled_out(text)
        with suppress(YAMLError):
            before = _dump(styler, styler.load(spelled.text))
            after = _dump(styler, _patch(styler.load(spelled.text), old, new, type(new)))
            yield with_aliases(text, spelled, in_own_style(spelled.text, before, after))
            yield after
        yield _dump(_styled_like(text), _fresh(new, type(new)))

    for attempt in attempts():
        for at_end in (False, True):
            with suppress(yaml.YAMLError):
                yield mark + with_comments(text, attempt, at_end).replace("\n", ending).encode(_MARKS[mark])


def _styled_like(text: str) -> YAML:
    """A reader and writer that keeps comments, and indents as the text does."""
    nested = re.search(r"^[\w-]+: *(?:#.*)?\n(?: *(?:#.*)?\n)*( +)[\w\"']", text, re.MULTILINE)
    listed = re.search(r"^[\w-]+: *(?:#.*)?\n(?: *(?:#.*)?\n)*( *)(- +)", text, re.MULTILINE)
    offset, dash = (len(listed[1]), len(listed[2])) if listed else (2, 2)
    styler = YAML()
    styler.preserve_quotes, styler.width = True, 1_000_000
    styler.explicit_start = bool(re.search(r"^---", text, re.MULTILINE))
    styler.indent(mapping=len(nested[1]) if nested else 2, sequence=offset + dash, offset=offset)
    return styler


def _dump(styler: YAML, document: Any) -> str:
    stream = io.StringIO()
    styler.dump(document, stream)
    return stream.getvalue()


def bare(hint: Any) -> Any:
    """A type without its `| None`, or the mark on an annotated one."""
    if get_origin(hint) in (Union, UnionType):
        hint = next(part for part in get_args(hint) if part is not NoneType)
    return get_args(hint)[-1] if get_origin(hint) is Annotated else hint


def _entries(value: Any, hint: Any, every: bool = False) -> dict[Any, tuple[Any, Any]]:
    """The keys that a form or a dict needs written, each with its value and type."""
    if isinstance(value, dict):
        return {key: (inner, get_args(hint)[1]) for key, inner in value.items()}
    form: type[Form] = type(value)
    usual = {
        field.name: field.default if field.default_factory is NODEFAULT else field.default_factory()
        for field in fields(value)
    }
    return {
        key: (getattr(value, name), inner)
        for key, (name, inner, _) in written_keys(form).items()
        if every or key in _ALWAYS_WRITTEN or getattr(value, name) != usual[name]
    }


def _fresh(value: Any, hint: Any, inline: bool = False) -> Any:
    hint = bare(hint)
    if value is None:
        return None
    if hint == "grid":
        return LiteralScalarString("".join(" ".join(f"{height:2}" for height in row) + "\n" for row in value))
    if hint == "square":
        return name_of(value)
    if hint == "squares":
        names = packed(value)
        lines = _wrapped(names)
        return CommentedSeq(lines) if len(lines) > 1 else _flow(CommentedSeq(map(_text, names)))
    if isinstance(value, Form | dict):
        inline = inline or (isinstance(value, Form) and _fits_a_line(value))
        node = CommentedMap((_text(key), _fresh(*entry, inline)) for key, entry in _entries(value, hint).items())
        return _flow(node) if inline else node
    if isinstance(value, tuple):
        items = CommentedSeq(_fresh(item, get_args(hint)[0], inline) for item in value)
        return items if not inline and value and isinstance(value[0], Form) else _flow(items)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return _text(value) if inline else _prose(value)


def _fits_a_line(form: Form) -> bool:
    return not any(key == "format" or isinstance(value, dict) for key, (value, _) in _entries(form, None).items())


def _wrapped(names: list[str]) -> list[str]:
    return textwrap.wrap(" ".join(names), _LINE - 20)


def _flow(node: Any) -> Any:
    node.fa.set_flow_style()
    return node


def _text(value: Any) -> Any:
    """In quotes wherever any reader of YAML might take it for something else."""
    if not isinstance(value, str):
        return value
    plain = re.fullmatch(r"[^\W\d_][\w .'/-]*", value) and value.lower() not in _KEYWORDS
    return value if plain else DoubleQuotedScalarString(value)


def _prose(value: Any) -> Any:
    if not isinstance(value, str) or not value.replace("\n", "").isprintable():
        return _text(value)
    if "\n" in value:
        return LiteralScalarString(value)
    if len(value) <= _LINE or "  " in value:
        return _text(value)
    folded, at = FoldedScalarString(value), -1
    lines = textwrap.wrap(value, _LINE, break_long_words=False, break_on_hyphens=False)
    folded.fold_pos = [at := at + len(line) + 1 for line in lines[:-1]]
    return folded


def _patch(node: Any, old: Any, new: Any, hint: Any, inline: bool = False) -> Any:
    """The node that says `new`, keeping what it can of the one that says `old`."""
    if old == new:
        return node
    hint = bare(hint)
    inline = inline or (isinstance(node, CommentedMap | CommentedSeq) and bool(node.fa.flow_style()))
    if hint == "grid" and isinstance(node, LiteralScalarString) and len(old[0]) == len(new[0]):
        return _patch_grid(node, old, new)
    if hint == "squares":
        return _patch_squares(node, new) if isinstance(node, CommentedSeq) and not inline else _fresh(new, hint)
    if isinstance(node, CommentedMap) and node and isinstance(new, Form | dict) and type(old) is type(new):
        return _patch_mapping(node, old, new, hint, inline)
    if isinstance(node, CommentedSeq) and node and new and get_origin(hint) is tuple:
        return _patch_list(node, old, new, get_args(hint)[0], inline)
    return _fresh(new, hint, inline)


def _patch_mapping(node: CommentedMap, old: Any, new: Any, hint: Any, inline: bool) -> CommentedMap:
    spelled = {as_word(str(key)): key for key in node}
    had, wanted = _entries(old, hint, every=True), _entries(new, hint)
    now = _entries(new, hint, every=True)
    for key in had:
        if str(key) in spelled and key not in wanted and had[key] != now.get(key):
            del node[spelled.pop(str(key))]
    place = 0
    for key, (value, inner) in wanted.items():
        if (own := spelled.get(str(key))) is not None and key in had:
            patched = _patch(node[own], had[key][0], value, inner, inline)
            if patched is not node[own]:
                # Assigning over a styled text would give the new one the old one's style.
                node[own] = None
                node[own] = patched
            place = list(node).index(own) + 1
        elif key not in had or had[key][0] != value:
            node.insert(place, _text(key), _fresh(value, inner, inline))
            place += 1
    return node


def _patch_list(node: CommentedSeq, old: Any, new: Any, hint: Any, inline: bool) -> CommentedSeq:
    changes = differences(list(map(repr, old)), list(map(repr, new)))
    if len(old) == len(new) and sum(map(ne, old, new)) == 1:
        # Among items that are alike, one changed would otherwise be taken for one added and another removed.
        changes = [("replace", 0, len(old), 0, len(new))]
    for tag, start, end, first, last in reversed(changes):
        if tag == "equal":
            continue
        shared = min(end - start, last - first)
        for step in range(shared):
            node[start + step] = _patch(node[start + step], old[start + step], new[first + step], hint, inline)
        for index in reversed(range(start + shared, end)):
            del node[index]
        for step in range(shared, last - first):
            node.insert(start + step, _fresh(new[first + step], hint, inline))
    return node


def _patch_squares(node: CommentedSeq, new: tuple[Square, ...]) -> Any:
    """A list with an item a line: each line keeps what is left of its own squares."""
    wanted, covered = set(new), set[Square]()
    for index in reversed(range(len(node))):
        try:
            corners = [name.split(":") for name in re.split(r"[\s,;]+", str(node[index]).strip())]
            own = {square for ends in corners for square in rectangle(parse_square(ends[0]), parse_square(ends[-1]))}
        except ValueError:
            return _fresh(new, "squares")
        covered |= own
        if own <= wanted:
            continue
        if lines := _wrapped(packed(own & wanted)):
            node[index] = lines[0]
            for line in reversed(lines[1:]):
                node.insert(index + 1, line)
        else:
            del node[index]
    node.extend(_wrapped(packed(wanted - covered)))
    return node


def _patch_grid(node: LiteralScalarString, old: Any, new: Any) -> LiteralScalarString:
    """A changed row takes the columns of the row that it replaces."""
    lines = str(node).split("\n")
    numbers = [number for number, line in enumerate(lines) if line.strip()]
    texts = [lines[number] for number in numbers]
    known = dict(zip(old, texts, strict=True))

    def text_for(index: int, row: tuple[int, ...]) -> str:
        if index < len(old) and row == old[index]:
            return texts[index]
        return known.get(row) or _row_like(texts[min(index, len(old) - 1)], row)

    rows = [text_for(index, row) for index, row in enumerate(new)]
    if len(rows) == len(numbers):
        for number, row in zip(numbers, rows, strict=True):
            lines[number] = row
    else:
        lines = [*rows, ""]
    grid: LiteralScalarString = LiteralScalarString("\n".join(lines))
    if comment := getattr(node, "comment", None):
        grid.comment = comment  # type: ignore[attr-defined]
    return grid


def _row_like(model: str, row: tuple[int, ...]) -> str:
    text, comma = "", next((sign for sign in ",;" if sign in model), "")
    for cell, height in zip(re.finditer(r"[^\s,;]+", model), row, strict=True):
        text += comma if text else ""
        text += str(height).rjust(max(cell.end() - len(text), len(str(height)) + bool(text)))
    return text
