"""Words steps, keeping track of what "the target" means and of the names that need explaining."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from rules.effects.definitions import Condition, Step, Verb
from rules.effects.entries import Content
from rules.effects.knobs import SWITCHES
from rules.effects.scope import Formula
from rules.effects.syntax import Tree
from rules.effects.wording import unsaid
from rules.effects.wording.grammar import YOU, alternatives, possessive
from rules.effects.wording.shortcuts import shortened
from rules.effects.wording.voice import Manner, Voice, said_together
from rules.effects.words import LASTING, SORT_WORDS, Lasts, listed

if TYPE_CHECKING:
    from rules.effects.targets import Aim

_TARGETING = re.compile(r"target (each (?!.* as the ).*)")
_ON_EACH = re.compile(r"inflict [^;:]* on each target")


class Writer:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.voice = self.afresh()
        self.mentioned: dict[str, Condition] = {}
        """What the card's glossary has to explain."""
        self.bearers = defaultdict[str, set[str]](set)
        """The summons that have each trait among those."""
        self.unfolding: list[str] = []
        """The conditions whose rules are being worded, outermost first."""

    def _name(self, word: Tree) -> str:
        if word.type == "switch":
            return SWITCHES[word.key]
        try:
            return self.condition(word.key, explained=False) if "condition" in word.type else word.text
        except LookupError:
            return word.text

    def _defined(self, key: str) -> Condition | None:
        try:
            return self.content.condition(key) if "/" in key else None
        except LookupError:
            return None

    def _meaning(self, key: str) -> str:
        return unsaid.predicate_of(flag) if (flag := self._defined(key)) else ""

    def _is_rider(self, key: str) -> bool:
        return bool((flag := self._defined(key)) and unsaid.is_rider(flag))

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
        for trait in (*kind.traits.values(), *map(self.content.condition, kind.has)) if kind.role != "npc" else ():
            self.mentioned.setdefault(trait.key, trait)
            self.bearers[trait.key].add(kind.name)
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
        return Voice(name_of=self._name, meaning_of=lambda word: self._meaning(word.key))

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

    def _of_one_target(self) -> AbstractContextManager[None]:
        return self.speaking(target="the target" if self.has_many_targets else self.targets)

    def test(self, formula: Formula[Any], holds: bool = True) -> str:
        with self._of_one_target():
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

    def claims(self, parts: list[Tree]) -> str:
        """Tests that must all hold."""
        with self._of_one_target():
            return said_together([claim for part in parts for claim in self.voice.claims(part)])

    def step(self, step: Step) -> str:
        return self.unless_typed(step.reads, lambda: shortened(self._step(step)))

    def unless_typed(self, typed: str | None, write: Callable[[], str]) -> str:
        """The rule is worded even so, for what it aims at. The glossary keeps summons and what the words name."""
        known, written = set(self.mentioned), write()
        if typed is None:
            return written
        self.mentioned = {
            key: each for key, each in self.mentioned.items() if key in known or each.name in typed or self.bearers[key]
        }
        return typed

    def _step(self, step: Step) -> str:
        test = step.if_.tree if step.if_ else None
        tests = test.flattened("and") if test else []
        if test and not step.else_:
            is_stop = step.verb.word == "stop" and not step.by
            if test.op == "has" and self._is_rider(test.parts[1].key):
                return ""
            # Whether an area was placed or anyone was picked goes without saying.
            if is_stop and test.op == "not" and (test.parts[0].op in ("targets", "label")):
                return ""
            if is_stop:
                return f"go on only if {self.voice.test(test, holds=False)}"
            tests = [] if test.op in ("area", "targets") else unsaid.worth_saying(test, (Step(verb=step.verb),))
        if step.by:
            return self._delegated(step, step.by, bool(tests))
        if step.if_ and tests and "target" in step.if_.mentions and self.has_many_targets:
            whom = self.targets
            with self.speaking(target="it"):
                return f"for {whom}, {self._tested(step, self.claims(tests))}"
        return self._tested(step, self.claims(tests))

    def _deed(self, verb: Verb) -> str:
        if verb.word in ("gain", "inflict", "remove") and (keys := unsaid.statuses_of(verb)):
            if verb.word != "remove" and all(map(self._is_rider, keys)):
                return listed([self.content.condition(key).note for key in keys])
            if any(map(self._meaning, keys)):
                spoken = tuple(key for key in keys if not self._meaning(key))
                return replace(verb, status=spoken).text(self) if spoken else ""
        if isinstance(key := getattr(verb, "action", None), str) and "/" in key:
            action = self.content.action(key)
            if action.limit and action.limit.per == "battle" and action.limit.times == len(action.do) == action.beats:
                # An action that is there only to keep count is worded by what it does.
                return f"{self.clause(action.do)} (once per battle)"
        if len(options := unsaid.options_of(verb)) > 1:
            worded = [self.clause(steps, self.targets) for steps in options.values()]
            if text := alternatives(worded):
                return text.replace("(once per battle)", "(each once per battle)")
        return verb.text(self)

    def _tested(self, step: Step, premise: str) -> str:
        deed = self._deed(step.verb)
        if step.if_ and step.else_ and not deed:
            return f"if {self.test(step.if_, holds=False)}, {self.clause(step.else_)}"
        deed = f"{self.voice.me} may {deed}" if step.may and deed else deed
        return self._otherwise(step, f"if {premise}, {deed}" if premise and deed else deed)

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
        if len(said) > 1 and (whom := _TARGETING.fullmatch(said[-2])) and _ON_EACH.fullmatch(said[-1]):
            said[-2:] = [said[-1].replace("each target", whom[1])]
        return said

    def clause(self, steps: tuple[Step, ...], targets: str | None = None) -> str:
        """Steps as part of a sentence. With `targets`, they have targets of their own, so called."""
        if targets is None:
            parts = self.parts(steps)
        else:
            with self.speaking(target=targets, targets=targets):
                parts = self.parts(steps)
        return in_turn(parts) or "do nothing"


def in_turn(parts: list[str]) -> str:
    if any(mark in part for part in parts[:-1] for mark in (";", ", ", ": ")):
        return "; then ".join(parts if len(parts) < 4 else ["; ".join(parts[:-1]), parts[-1]])
    if len(parts) < 3 and not any(mark in part for part in parts for mark in (" and ", ", ", ": ")):
        return listed(parts)
    return ", then ".join([", ".join(parts[:-1]), parts[-1]]) if len(parts) > 1 else parts[0]


def _run_together(first: str, second: str) -> list[str]:
    """Two steps as one, where English would say them so.

    >>> _run_together("inflict Stop on the target", "inflict 1 Hit on the target")
    ['inflict Stop and 1 Hit on the target']
    """
    if first.startswith("summon ") and (label := re.fullmatch(r"note the summon (as the .*)", second)):
        return [f"{first}, {label[1]}"]
    if re.search(r"[;:]", first + second) or "," in second or ("," in first and not first.startswith("inflict ")):
        return [first, second]
    if re.match(r"spend (?!.*(?<!up) to )", first) and not second.startswith(("you ", "your ", "the ")):
        return [f"{first} to {second}"]
    for pattern in (
        r"(inflict )(.*)( on (?:the|each|it|that)\b(?!.* on ).*)",
        r"(gain )((?!.* (?:until|from|on|if) ).*)()",
    ):
        one, other = re.fullmatch(pattern, first), re.fullmatch(pattern, second)
        if one and other and one[3] == other[3]:
            names = f"{one[2]} and {other[2]}"
            return [f"{one[1]}{names.replace(' and ', ', ', names.count(' and ') - 1)}{one[3]}"]
    return [first, second]
