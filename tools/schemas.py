"""JSON Schemas for editors, made from the same Forms that the file reader reads.

They catch a wrong key or word as it is typed. Only `agung check` knows the names and formulas.
"""

import ast
import inspect
import textwrap
from functools import cache
from itertools import pairwise
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from rules.board.squares import DIRECTIONS
from rules.effects.definitions import Form, Modifier, Patch, Step, Worded
from rules.effects.entries import Discipline, Entry, Kind, Template
from rules.effects.knobs import KNOBS, SWITCHES
from rules.effects.moments import WHENS
from rules.effects.verbs import VERBS
from rules.files.drills import DrillFile
from rules.files.language import FORMULAS
from rules.files.maps import Map
from rules.files.reader import MAPPING_SHORTHANDS, written_keys
from rules.files.warbands import Warband

Schema = dict[str, Any]

FILES: dict[str, type[Form]] = {
    "kind": Kind,
    "template": Template,
    "discipline": Discipline,
    "entry": Entry,
    "map": Map,
    "drill": DrillFile,
    "warband": Warband,
}
_NULL: Schema = {"type": "null"}
_TEXT: Schema = {"type": ["string", "number", "boolean"]}
_PLAIN: dict[object, Schema] = {
    str: _TEXT,
    int: {"type": "integer"},
    float: {"anyOf": [{"type": "number"}, {"const": "1/2"}]},
    bool: {"enum": [True, False, "yes", "no"]},
}
_MARKED: dict[str, Schema] = {
    "moment": {"enum": list(WHENS)},
    "switch": {"enum": list(SWITCHES)},
    "verb": {"enum": list(VERBS)},
    "direction": {"enum": list(DIRECTIONS)},
    "switch or condition": {"type": "string", "examples": list(SWITCHES)},
    "squares": {"type": ["string", "array", "null"]},
    "answer": {"type": ["string", "number", "boolean", "array"]},
    "grid": {"type": ["string", "integer", "array"]},
}


@cache
def notes_on(form: type[Form]) -> dict[str, str]:
    """The docstring under each field, its bases' included."""
    notes: dict[str, str] = {}
    for base in reversed([base for base in form.__mro__ if issubclass(base, Form)]):
        (definition,) = ast.parse(textwrap.dedent(inspect.getsource(base))).body
        for field, note in pairwise(getattr(definition, "body", ())):
            if isinstance(field, ast.AnnAssign) and isinstance(note, ast.Expr):
                notes[ast.unparse(field.target)] = " ".join(ast.literal_eval(note.value).split())
    return notes


def summary(form: type[Form]) -> str:
    return " ".join((form.__doc__ or "").split())


def _mapping(properties: Schema, required: list[str]) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False} | (
        {"required": required} if required else {}
    )


class _Schemer:
    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}

    def of(self, hint: Any) -> Schema:
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self.formula() if parts[-1] in FORMULAS else _MARKED.get(parts[-1], _TEXT)
        if origin is Literal:
            # Python takes two orders of the same words for one type, and which it keeps differs by version.
            return {"enum": sorted(parts, key=str)}
        if origin in (Union, UnionType):
            return {"anyOf": [_NULL if part is NoneType else self.of(part) for part in parts]}
        if origin is tuple:
            items: Schema = {"type": "array", "items": self.of(parts[0])}
            return {"anyOf": [items, items["items"], _NULL]} if parts[-1] is Ellipsis else items
        if origin is dict:
            names = {"propertyNames": self.of(parts[0])} if get_origin(parts[0]) is Literal else {}
            return {"type": ["object", "null"], "additionalProperties": self.of(parts[1]), **names}
        return _PLAIN.get(hint) or self.reference(hint)

    def reference(self, form: Any) -> Schema:
        name = getattr(form, "word", form.__name__)
        if name not in self.definitions:
            self.definitions[name] = {}
            special = {Step: self.step, Modifier: self.modifier, Patch: self.patch}.get(form)
            self.definitions[name] = special() if special else self.form(form)
        return {"$ref": f"#/definitions/{name}"}

    def properties(self, form: type[Form]) -> Schema:
        notes = notes_on(form)
        return {
            key: {"description": notes[name], "allOf": [self.of(hint)]} if name in notes else self.of(hint)
            for key, (name, hint, _) in written_keys(form).items()
        }

    def form(self, form: type[Form]) -> Schema:
        keys = written_keys(form)
        required = [key for key, (_, _, needed) in keys.items() if needed]
        ways = [_mapping(self.properties(form), required), *([] if required else [_NULL])]
        for name, hint, _ in keys.values():
            if name == form.shorthand:
                bare = {} if name in MAPPING_SHORTHANDS else {"not": {"type": "object"}}
                ways.append({"allOf": [self.of(hint)], **bare})
        return {"anyOf": ways} | ({"description": summary(form)} if form.__doc__ else {})

    def formula(self) -> Schema:
        return {"anyOf": [_TEXT, self.reference(Worded)]}

    def step(self) -> Schema:
        verbs = {word: self.reference(verb) for word, verb in VERBS.items()}
        return {"anyOf": [_MARKED["verb"], _mapping(verbs | self.properties(Step), [])]}

    def patch(self) -> Schema:
        return {"type": "object", "propertyNames": _MARKED["verb"], "maxProperties": 1}

    def modifier(self) -> Schema:
        knobs = dict.fromkeys(KNOBS, self.formula())
        return {"anyOf": [_MARKED["switch or condition"], _mapping(knobs | self.properties(Modifier), [])]}


def schema_of(form: type[Form]) -> Schema:
    schemer = _Schemer()
    root = schemer.reference(form)
    return {"$schema": "http://json-schema.org/draft-07/schema#", "allOf": [root], "definitions": schemer.definitions}
