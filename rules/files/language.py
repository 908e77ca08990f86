"""Reads the effect language: steps, modifiers, formulas, and names of other content."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NoReturn, Protocol, get_args

from yaml import MappingNode, Node, ScalarNode

from rules.board.board import Terrain
from rules.effects.definitions import Modifier, Patch, Step, Worded, strayed
from rules.effects.formulas import FormulaError, parse
from rules.effects.knobs import KNOBS, SWITCHES
from rules.effects.moments import HAPPENINGS, WHENS
from rules.effects.scope import Formula
from rules.effects.terms import TERMS
from rules.effects.verbs import VERBS
from rules.effects.words import ELEMENTS, SORT_WORDS, Look, Word, titled
from rules.files.faults import remedy
from rules.files.looks import with_parts_as_words
from rules.files.nodes import all_pairs, as_word, pairs, plain_signs
from rules.files.reader import Reader, written_keys

FORMULAS = ("number", "test", "group", "any")
_FIXED_WORDS: dict[str, dict[str, str]] = {
    "sort": SORT_WORDS,
    "switch": SWITCHES,
    "happening": HAPPENINGS | SORT_WORDS,
    "terrain": {terrain: terrain.replace("-", " ") for terrain in get_args(Terrain)},
    "element": {element: element for element in ELEMENTS},
    "moment": dict.fromkeys(WHENS, ""),
    "verb": dict.fromkeys(VERBS, ""),
}
_MEANINGS = {
    "condition or sort": ("sort", "condition"),
    "switch or condition": ("switch", "condition"),
    "happening": ("happening", "condition", "action"),
}


class Catalogue(Protocol):
    pictures: dict[str, str]
    """Each picture's name, with the key by which a look finds it."""

    def resolve(self, shelf: str, word: str, owner: str) -> str | None:
        """The key of a `condition`, `action`, `kind` or `template`, looking first among the owner's own."""
        ...

    def words(self, shelf: str, owner: str) -> Iterable[str]: ...


class LanguageReader(Reader):
    def __init__(self, file: str, catalogue: Catalogue, owner: str = "", labels: Iterable[str] = ()) -> None:
        super().__init__(file)
        self.catalogue, self.owner, self.labels = catalogue, owner, set(labels)
        references = ("condition", "action", "kind", "template", *_FIXED_WORDS, *_MEANINGS)
        self.special |= {kind: partial(self.reference, kind=kind) for kind in references}
        self.special |= {kind: partial(self.formula, wanted=kind) for kind in FORMULAS}
        self.special |= {"label": self.label, "faces": self.faces, "either": self.either}
        self.special |= {Step: self.step, Modifier: self.modifier, Patch: self.patch, Look: self.look}

    def look_up(self, kind: str, word: str) -> tuple[str, str]:
        if kind == "word":
            return word, titled(word)
        shelves = _MEANINGS.get(kind, (kind,))
        for shelf in shelves:
            if word in _FIXED_WORDS.get(shelf, ()):
                return word, _FIXED_WORDS[shelf][word]
            if shelf not in _FIXED_WORDS and (key := self.catalogue.resolve(shelf, word, self.owner)):
                return key, titled(key)
        known = (
            each for shelf in shelves for each in _FIXED_WORDS.get(shelf) or self.catalogue.words(shelf, self.owner)
        )
        raise FormulaError(f"unknown {kind} '{word}'", word, tuple(known))

    def _complain(self, node: Node, error: FormulaError) -> NoReturn:
        self.fail(node, f"{error}; {remedy(error.word, error.known)}" if error.word else str(error))

    def reference(self, node: Node, kind: str, word: str | None = None) -> str:
        try:
            return self.look_up(kind, self.word(node) if word is None else word)[0]
        except FormulaError as error:
            self._complain(node, error)

    def formula(self, node: Node, wanted: str) -> Formula[Any]:
        return self._worded(node, wanted) if isinstance(node, MappingNode) else self._parsed(node, wanted)

    def _parsed(self, node: Node, wanted: str, reads: str | None = None) -> Formula[Any]:
        try:
            return parse(plain_signs(self.text(node)), wanted, self, reads)
        except FormulaError as error:
            self._complain(node, error)

    def _worded(self, node: Node, wanted: str) -> Formula[Any]:
        worded: Worded = self.form(node, Worded)
        formula = self._parsed(self.node_of(worded, "is"), wanted, worded.reads)
        for problem in strayed(worded.reads, formula):
            self.note(node, problem)
        return formula

    def label(self, node: Node) -> str:
        if (word := self.word(node)) in TERMS:
            self.fail(node, f"'{word}' is already a term of the language; pick another name")
        return word

    def look(self, node: Node) -> Look:
        look = with_parts_as_words(self._dict(node, Word, str))
        key = self.catalogue.pictures.get(as_word(look.get("picture", "")))
        return look | {"picture": key} if key else look

    def faces(self, node: Node) -> tuple[int, int]:
        if not (match := re.fullmatch(r"(\d{1,3})(?:-+(\d{1,3}))?", self.word(node))):
            self.fail(node, "should be a face of the die or a run of them, like 3 or 1-4")
        return int(match[1]), int(match[2] or match[1])

    def either(self, node: Node) -> tuple[str, ...]:
        return tuple(self.reference(node, "action", word) for word in self.word(node).split("-or-"))

    def _verb_in(self, node: Node) -> tuple[str, Node]:
        if isinstance(node, ScalarNode):
            return self.reference(node, "verb"), ScalarNode(
                "tag:yaml.org,2002:null", "", node.start_mark, node.end_mark
            )
        verbs = [(word, value) for word, value in pairs(node) if word in VERBS]
        if len(verbs) > 1:
            self.fail(
                node,
                f"a step has one verb, and this has {verbs[0][0]} and {verbs[1][0]}; start a new step with `- `",
            )
        if not verbs:
            word = next((word for word, _ in pairs(node) if word not in written_keys(Step)), "")
            self.fail(node, f"this step has no verb; {remedy(word, VERBS)}")
        return verbs[0]

    def step(self, node: Node) -> Step:
        word, body = self._verb_in(node)
        mapping = isinstance(node, MappingNode)
        verb, given = self.each(
            [self.later(body, VERBS[word]), lambda: self.fields(node, Step, also=[word]) if mapping else {}]
        )
        step: Step = self.build(node, Step, {"verb": verb, **given})
        return step

    def patch(self, node: Node) -> Patch:
        word, body = self._verb_in(node)
        return Patch(VERBS[word], self.fields(body, VERBS[word]))

    def modifier(self, node: Node) -> Modifier:
        if isinstance(node, ScalarNode):
            return Modifier(grants=(self.reference(node, "switch or condition"),))
        knobs = {word: value for word, value in pairs(node) if word in KNOBS}
        formulas = (
            partial(self.formula, value, "group" if KNOBS[word].holds == "group" else "number")
            for word, value in knobs.items()
        )
        readings: list[Callable[[], Any]] = [partial(self.fields, node, Modifier, KNOBS), *formulas]
        given, *values = self.each(readings)
        modifier: Modifier = self.build(node, Modifier, {**given, "changes": dict(zip(knobs, values, strict=True))})
        return modifier


def labels_in(root: Node) -> set[str]:
    """The names that a file's `as`, `let` and `remember` give."""
    labels: set[str] = set()
    for word, value in all_pairs(root):
        named = value if word == "as" else dict(pairs(value)).get("name") if word == "let" else None
        if isinstance(named, ScalarNode):
            labels.add(as_word(named.value))
        elif word == "remember":
            labels.update(label for label, _ in pairs(value))
    return labels
