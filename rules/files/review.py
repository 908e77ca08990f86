"""The faults that show only in a whole entry, or beside the art and the other entries.

It reads nodes, so that it has its say even about a file that the reader refuses.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib.resources import files

from yaml import MappingNode, Node, ScalarNode

from rules.effects.words import ABILITIES, listed
from rules.files.faults import remedy
from rules.files.library import SECTIONS
from rules.files.looks import DYES, SLOTS
from rules.files.nodes import all_pairs, as_number, as_word, is_null, pairs
from rules.files.reader import Reader

_NUMBERS = ("hp", *ABILITIES)
_SIZES = (0.5, 1, 2, 3, 4, 5)

Finding = tuple[Node, str]


@cache
def drawn(folder: str) -> frozenset[str]:
    """The names of the pictures that ship in a folder of `sprites`."""
    names = (each.name for each in files("sprites").joinpath(folder).iterdir())
    return frozenset(re.sub(r"(-\d+)?\.svg$", "", name) for name in names if name.endswith(".svg"))


def _text(node: Node | None) -> str:
    return str(node.value).strip() if isinstance(node, ScalarNode) else ""


def _given(node: Node) -> dict[str, Node]:
    """A key with no value counts as left out, as it does for the reader."""
    return {key: value for key, value in pairs(node) if not is_null(value)}


def _is_empty(node: Node | None) -> bool:
    return node is None or not node.value


def _unknown(node: Node | None, what: str, known: Iterable[str]) -> Iterator[Finding]:
    if node and as_word(_text(node)) not in known:
        yield node, f"unknown {what} '{_text(node)[:40]}'; {remedy(as_word(_text(node)), known)}"


def look_faults(look: Node | None, pictures: Iterable[str]) -> Iterator[Finding]:
    for key, value in pairs(look):
        if key in DYES and is_null(value):
            yield value, f"'{key}' has no colour, since YAML skips all after a bare #; write it in quotes"
        elif key in (*SLOTS, *DYES, "picture") and value.value == "":
            continue
        elif key in SLOTS:
            yield from _unknown(value, key, drawn(f"fighters/{key}"))
        elif key == "picture":
            if (name := as_word(_text(value))) not in pictures:
                yield value, f"the pack's folder `pictures` has no usable '{name[:40]}'; {remedy(name, pictures)}"
        elif key not in DYES:
            yield value, f"unknown key '{key}'; {remedy(key, (*SLOTS, *DYES, 'picture'))}"
        elif not re.fullmatch(r"#[0-9a-fA-F]{6}", _text(value)):
            yield value, f"'{_text(value)[:40]}' is not a colour; write one like \"#2a5caa\", with the quotes"


def entry_faults(root: Node, pictures: Iterable[str], weathers: Iterable[str]) -> Iterator[Finding]:
    """What any entry and its summons can get wrong."""
    for change in (value for word, value in all_pairs(root) if word == "become"):
        yield from look_faults(_given(change).get("look"), pictures)
        yield from _size_faults(_given(change).get("size"))
    entries = [root]
    for entry in entries:
        keys = _given(entry)
        entries += [kind for _, kind in pairs(keys.get("summons")) if not any(kind is met for met in entries)]
        yield from look_faults(keys.get("look") or dict(pairs(keys.get("ready-made"))).get("look"), pictures)
        yield from _unknown(keys.get("art"), "art", drawn("objects"))
        yield from _size_faults(keys.get("size"))
        for side in Reader.items(keys["span"]) if "span" in keys else ():
            if as_number(_text(side)) not in range(1, 100):
                yield side, "a span should be from 1 to 99 squares each way"
        for name, numbers in pairs(keys.get("abilities")):
            yield from _number_faults(name, numbers)
        for _, action in (pair for section in SECTIONS["action"] for pair in pairs(keys.get(section))):
            upgrades = (upgrade for _, upgrade in pairs(_given(action).get("upgrades")))
            for priced in (action, *upgrades):
                yield from _cost_faults("beats", priced)
        for _, condition in (*pairs(keys.get("traits")), *pairs(keys.get("conditions"))):
            about = _given(condition)
            yield from _cost_faults("sustain", condition)
            yield from look_faults(about.get("look"), pictures)
            if (sort := as_word(_text(about.get("sort")))) == "weather":
                yield from _unknown(about.get("icon"), "weather to look like", weathers)
            elif sort != "field":
                yield from _unknown(about.get("icon"), "icon", drawn("icons"))


def _size_faults(size: Node | None) -> Iterator[Finding]:
    if size and as_number(_text(size)) not in _SIZES:
        yield size, "size should be 1/2, or a whole number from 1 to 5"


def _cost_faults(key: str, priced: Node) -> Iterator[Finding]:
    node = _given(priced).get(key)
    if node and (as_number(_text(node)) or 0) < 0:
        yield node, f"'{key}' is a cost, and cannot be less than 0; raise it, or give Beats with `grant: {{beats: 1}}`"


def _number_faults(name: str, node: Node) -> Iterator[Finding]:
    numbers = [as_number(_text(each)) for each in Reader.items(node)]
    least = 1 if name == "hp" else 0
    if len(numbers) not in (1, 3):
        yield node, f"'{name}' should be one number, or three, one for each Arc"
    if any(number is not None and number < least for number in numbers):
        yield node, f"'{name}' cannot be less than {least}; raise it"


def enemy_faults(root: Node) -> Iterator[Finding]:
    if not isinstance(root, MappingNode):
        return
    keys = dict(pairs(root))
    given = dict(pairs(keys.get("abilities")))
    if missing := [name for name in _NUMBERS if name not in given]:
        example = ", ".join(f"{name}: {6 if name == 'hp' else 3}" for name in missing)
        yield keys.get("abilities", root), f"an enemy needs {listed(missing)}; add {{{example}}} under `abilities`"
    if _is_empty(keys.get("gambits")):
        yield root, "an enemy with no `gambits` would never act; add a table"
    elif _is_empty(keys.get("violences")):
        rows = (row for table in Reader.items(keys["gambits"]) for _, row in pairs(dict(pairs(table)).get("rows")))
        for step in (step for row in rows for step in Reader.items(row)):
            if "inflict-violence" in as_word(_text(step)):
                yield step, "this enemy has no Inflict Violence; add one under `violences`"


def techniques_in(root: Node) -> list[tuple[str, Node]]:
    keys = dict(pairs(root))
    return [*pairs(keys.get("techniques")), *pairs(keys.get("enlightenment"))]


def discipline_faults(root: Node, foreign: Mapping[str, str]) -> Iterator[Finding]:
    """`foreign` has the other Disciplines' Techniques, each with whose it is."""
    keys = dict(pairs(root))
    keys |= {key: value for key, value in pairs(keys.get("ready-made")) if key == "favours"}
    for key in ("violences", "techniques", "enlightenment", "favours"):
        if key in keys and _is_empty(keys[key]):
            yield keys[key], f"'{key}' is empty; a Discipline needs at least one"
    if "hp" in keys:
        yield from _number_faults("hp", keys["hp"])
    needs: dict[str, list[Node]] = {}
    for name, technique in techniques_in(root):
        asked = dict(pairs(technique)).get("prerequisites")
        needs[name] = Reader.items(asked) if asked else []
        if name in foreign:
            yield technique, f"'{name}' is already a Technique of '{foreign[name]}'; rename this one"
    for name, nodes in needs.items():
        for node in nodes:
            if (word := as_word(_text(node))) not in needs and word not in foreign:
                near = remedy(word, needs)
                near = near if "did you mean" in near else remedy(word, (*needs, *foreign))
                yield node, f"unknown prerequisite '{word[:40]}'; {near}"
            elif name in _leading_to(word, needs):
                yield node, f"'{name}' could never be learned, since its prerequisites lead back to it; remove one"


def _leading_to(name: str, needs: Mapping[str, list[Node]]) -> list[str]:
    """A Technique and all that must be learned before it."""
    found = [name]
    for each in found:
        found += {as_word(_text(node)) for node in needs.get(each, ())}.difference(found)
    return found
