"""Words steps, keeping track of what "the target" means and of the names that need explaining."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from rules.effects.definitions import Condition, Step
from rules.effects.entries import Content
from rules.effects.knobs import SWITCHES
from rules.effects.scope import Formula
from rules.effects.syntax import Tree
from rules.effects.wording.grammar import YOU, possessive
from rules.effects.wording.voice import Manner, Voice
from rules.effects.words import LASTING, SORT_WORDS, Lasts, listed

if TYPE_CHECKING:
    from rules.effects.targets import Aim


class Writer:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.voice = Voice(namer=self._name)
        self.mentioned: dict[str, Condition] = {}
        """What the card's glossary has to explain."""
        self.unfolding: list[str] = []
        """The conditions whose rules are being worded, outermost first."""

    def _name(self, word: Tree) -> str:
        if word.type == "switch":
            return SWITCHES[word.key]
        try:
            return self.condition(word.key, explained=False) if "condition" in word.type else word.text
        except LookupError:
            return word.text

    def condition(self, key: str, explained: bool = True) -> str:
        if key in SORT_WORDS:
            return SORT_WORDS[key]
        condition = self.content.condition(key)
        if explained and "/" in key:
            self.mentioned.setdefault(key, condition)
        return condition.name

    def action(self, key: str) -> str:
        return self.content.action(key).name

    def kind(self, key: str) -> str:
        kind = self.content.kind(key)
        for trait in kind.traits.values() if kind.role != "npc" else ():
            self.mentioned.setdefault(trait.key, trait)
        return kind.name

    @contextmanager
    def speaking(self, voice: Voice | None = None, /, **names: str) -> Iterator[None]:
        """Word a passage in another voice, or with other names, and then go back."""
        before, self.voice = self.voice, (voice or self.voice).calling(**names)
        try:
            yield
        finally:
            self.voice = before

    def afresh(self) -> Voice:
        return Voice(namer=self._name)

    @property
    def myself(self) -> str:
        return "yourself" if self.voice.me == YOU else "itself"

    @property
    def targets(self) -> str:
        return self.voice.names.get("target", "the target")

    @property
    def has_many_targets(self) -> bool:
        return self.targets.startswith("each ")

    def aim_at(self, words: str) -> None:
        """Say what the steps that follow call their targets."""
        many = {"each target": "the targets", "each square": "those squares"}.get(words, words)
        self.voice = self.voice.calling(target=words, targets=many)

    def aim(self, aim: Aim) -> str:
        text = aim.words(self.voice)
        self.aim_at(f"{'the' if text.startswith('1 ') else 'each'} {'square' if aim.square else 'target'}")
        return text

    def group(self, formula: Formula[Any], manner: Manner = "every") -> str:
        return self.voice.group(formula.tree, manner)

    def test(self, formula: Formula[Any], holds: bool = True) -> str:
        with self.speaking(target="the target" if self.has_many_targets else self.targets):
            return self.voice.test(formula.tree, holds)

    def number(self, formula: Formula[int]) -> str:
        return self.voice.amount(formula.tree, str, "")

    def counted(self, formula: Formula[int], noun: str) -> str:
        return self.voice.counted(formula.tree, noun)

    def squares(self, verb: str, formula: Formula[int]) -> str:
        """`Rush 2`, or `Rush up to half your SPD`."""
        amount = self.number(formula)
        return f"{verb} {amount}" if amount[0].isdecimal() else f"{verb} up to {amount}"

    def lasting(self, lasts: Lasts | None, bearer: str = YOU, giver: str = "the giver") -> str:
        text = LASTING[lasts] if lasts and lasts != "stacks" else ""
        return text.replace("its", possessive(bearer)).replace("the giver's", possessive(giver))

    def step(self, step: Step) -> str:
        test = step.if_.tree if step.if_ else None
        # Whether an area was placed or anyone was picked goes without saying.
        test = None if test and test.op == "area" and not step.else_ else test
        if test and "targets" in (test.op, test.op == "not" and test.parts[0].op) and not step.else_:
            if step.verb.word == "stop" and test.op == "not":
                return ""
            test = test if test.op == "not" else None
        if step.if_ and test and step.verb.word == "stop" and not (step.else_ or step.by):
            return f"go on only if {self.test(step.if_, holds=False)}"
        if step.by:
            return self._delegated(step, step.by, test is not None)
        if step.if_ and test and "target" in step.if_.mentions and self.has_many_targets:
            whom = self.targets
            with self.speaking(target="it"):
                return f"for {whom}, {self._tested(step, True, self._optional(step))}"
        premise = self.test(step.if_) if step.if_ and test else ""
        deed = self._optional(step)
        return self._otherwise(step, f"if {premise}, {deed}" if premise and deed else deed)

    def _optional(self, step: Step) -> str:
        text = step.verb.text(self)
        return f"{self.voice.me} may {text}" if step.may and text else text

    def _tested(self, step: Step, tested: bool, deed: str) -> str:
        return self._otherwise(step, f"if {self.test(step.if_)}, {deed}" if step.if_ and tested else deed)

    def _otherwise(self, step: Step, text: str) -> str:
        return text + (f"; otherwise {self.clause(step.else_)}" if step.else_ else "")

    def _delegated(self, step: Step, by: Formula[Any], tested: bool) -> str:
        who = self.group(by)
        with self.speaking(self="it", leader=self.voice.me):
            deed = step.verb.text(self)
            text = f"{who} may {deed}" if step.may else f"have {who} {deed}"
            return self._otherwise(step, text + (f", if {self.test(step.if_)}" if step.if_ and tested else ""))

    def parts(self, steps: tuple[Step, ...]) -> list[str]:
        said: list[str] = []
        for text in filter(None, map(self.step, steps)):
            said[-1:] = _run_together(said[-1], text) if said else [text]
        return said

    def clause(self, steps: tuple[Step, ...], targets: str | None = None) -> str:
        """Steps as part of a sentence. With `targets`, they have targets of their own, so called."""
        if targets is None:
            parts = self.parts(steps)
        else:
            with self.speaking(target=targets, targets=targets):
                parts = self.parts(steps)
        if any(mark in part for part in parts[:-1] for mark in (";", ", ", ": ")):
            return "; then ".join(parts)
        if len(parts) < 3 and not any(mark in part for part in parts for mark in (" and ", ", ", ": ")):
            return listed(parts) or "do nothing"
        return ", then ".join([", ".join(parts[:-1]), parts[-1]]) if len(parts) > 1 else parts[0]


def _run_together(first: str, second: str) -> list[str]:
    """Two steps as one, where English would say them so.

    >>> _run_together("inflict Stop on the target", "inflict 1 Hit on the target")
    ['inflict Stop and 1 Hit on the target']
    """
    if re.search(r"[,;:]", first + second):
        return [first, second]
    if re.match(r"spend (?!.*(?<!up) to )", first) and not second.startswith(("you ", "your ", "the ")):
        return [f"{first} to {second}"]
    for pattern in (
        r"(inflict )(.*)( on (?:the|each|it|that)\b(?!.* on ).*)",
        r"(gain )((?!.* (?:until|from|on|if) ).*)()",
    ):
        one, other = re.fullmatch(pattern, first), re.fullmatch(pattern, second)
        if one and other and one[3] == other[3]:
            return [f"{one[1]}{one[2].replace(' and ', ', ')} and {other[2]}{one[3]}"]
    return [first, second]
