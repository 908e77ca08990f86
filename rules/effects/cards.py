"""Card text, written from the effects themselves so that it cannot drift from what happens."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any, NamedTuple

from rules.effects.definitions import SORT_WORDS, Action, Condition, Limit, Modifier, Step, Trigger, Upgrade
from rules.effects.entries import Content
from rules.effects.knobs import KNOBS, SWITCHES
from rules.effects.moments import HAPPENINGS, WHENS
from rules.effects.scope import Formula
from rules.effects.words import LASTING, Lasts, counted, listed, plural

if TYPE_CHECKING:
    from rules.effects.targets import Aim

_PERIODS = {"action": "action", "fulmination": "Fulmination", "strike": "Strike", "battle": "battle"}
_ONE_OF = {
    "enemies": "an enemy",
    "allies": "an ally",
    "fighters": "a fighter",
    "summons": "a summon",
    "objects": "an object",
}


class Card(NamedTuple):
    title: str
    body: str
    upgrades: dict[str, str]
    terms: dict[str, str]
    """What the entry's own conditions and summons do, by name."""

    def __str__(self) -> str:
        return " ".join([self.body, *self.upgrades.values(), *(f"{name}: {text}" for name, text in self.terms.items())])


class Writer:
    """Words steps, keeping track of what "the target" means and of the names that need explaining."""

    sorts = SORT_WORDS

    def __init__(self, content: Content) -> None:
        self.content = content
        self.targets = "the target"
        self.mentioned: dict[str, Condition] = {}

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

    def aim(self, aim: Aim) -> str:
        self.targets = "the target" if str(aim).startswith("1 ") else "each target"
        return str(aim)

    @staticmethod
    def number(formula: Formula[int]) -> str:
        return formula.text if formula.fixed is not None or formula.text.startswith("(") else f"({formula})"

    def signed(self, formula: Formula[int]) -> str:
        return f"{formula.fixed:+}" if formula.fixed is not None else f"+{self.number(formula)}"

    def counted(self, formula: Formula[int], noun: str) -> str:
        return counted(self.number(formula), noun)

    @staticmethod
    def lasting(lasts: Lasts | None, lead: str = "") -> str:
        return lead + LASTING[lasts] if lasts and lasts != "stacks" else ""

    def step(self, step: Step) -> str:
        text = step.verb.text(self)
        if step.by:
            text = f"{'let' if step.may else 'have'} {step.by} {text}"
        elif step.may:
            text = f"optionally {text}"
        text = f"if {step.if_}, {text}" if step.if_ else text
        return text + (f"; otherwise {self.clause(step.else_)}" if step.else_ else "")

    def clause(self, steps: tuple[Step, ...], targets: str | None = None) -> str:
        before, self.targets = self.targets, targets or self.targets
        text = ", then ".join(map(self.step, steps)) or "do nothing"
        self.targets = before if targets else self.targets
        return text

    def sentences(self, steps: tuple[Step, ...]) -> str:
        return " ".join(sentence(self.step(step)) for step in steps)

    def _knob(self, name: str, value: Formula[Any]) -> str:
        knob = KNOBS[name]
        said = self.signed(value) if knob.holds == "bonus" else str(value)
        return knob.phrase.format(said) if "{}" in knob.phrase else counted(said, knob.phrase)

    def change(self, modifier: Modifier) -> str:
        parts = [self._knob(name, value) for name, value in modifier.changes.items()]
        parts += [SWITCHES.get(name) or self.condition(name) for name in modifier.grants]
        return listed(parts) + (f" if {modifier.if_}" if modifier.if_ else "")

    def modifier(self, modifier: Modifier) -> str:
        if modifier.incoming:
            return f"whatever is aimed at {modifier.for_ or 'this fighter'} has {self.change(modifier)}"
        return f"gives {modifier.for_} {self.change(modifier)}" if modifier.for_ else f"gives {self.change(modifier)}"

    def moment(self, trigger: Trigger) -> str:
        def party(group: Formula[Any] | None, default: str) -> str:
            first, space, rest = str(group or default).partition(" ")
            return _ONE_OF.get(first, first) + space + rest

        phrase = WHENS[trigger.when].phrase
        text = phrase.format(
            who=party(trigger.who, "anyone" if trigger.by else "this fighter"),
            by=party(trigger.by, "anything"),
        )
        sorts = [HAPPENINGS.get(word) or self.happening(word) for word in trigger.of]
        sorts += (
            [f"by {listed([HAPPENINGS[way] for way in trigger.moves], 'or')}"] if trigger.moves != ("stride",) else []
        )
        return text + (f" ({listed(sorts, 'or')})" if sorts else "") + (f" and {trigger.if_}" if trigger.if_ else "")

    def happening(self, key: str) -> str:
        try:
            return self.condition(key, explained=False)
        except LookupError:
            return self.action(key)

    def trigger(self, trigger: Trigger) -> str:
        self.targets = (
            "the target" if "roll" in WHENS[trigger.when].phrase or "attack" in trigger.when else "that fighter"
        )
        limit = f" ({limit_text(trigger.limit)})" if trigger.limit else ""
        return f"when {self.moment(trigger)}, {'optionally ' * trigger.may}{self.clause(trigger.do)}{limit}"

    def rules(self, condition: Condition) -> str:
        parts = [condition.note] * bool(condition.note)
        parts += [*map(self.modifier, condition.modifiers), *map(self.trigger, condition.triggers)]
        for words, phrase in (
            (condition.bars, "cannot have {}"),
            (condition.immune_to, "immune to {}"),
            (condition.mutes, "{} does nothing"),
        ):
            parts += [phrase.format(listed([self.condition(word, False) for word in words], "or"))] if words else []
        for old, new in condition.replaces.items():
            parts.append(f"in place of {self.action(old)}: {self.clause(self.content.action(new).do)}")
        for key in condition.actions:
            action = self.content.action(key)
            parts.append(f"allows {action.name} ({counted(action.beats, 'Beat')}): {self.clause(action.do)}")
        parts += [f"takes {counted(condition.sustain, 'Beat')} in each of its maker's Fulminations"] * bool(
            condition.sustain
        )
        parts += [f"at most {condition.most}"] * bool(condition.most and condition.most > 1)
        parts += [f"ends when {listed(list(map(self.moment, condition.until)), 'or')}"] if condition.until else []
        parts += [f"lasts {lasting}"] if (lasting := self.lasting(condition.lasts)) else []
        return " ".join(map(sentence, parts))

    def upgrade(self, action: Action, name: str, upgrade: Upgrade) -> str:
        base = action.steps_with(upgrade.needs)
        kept = upgrade.applied_to(base)[len(upgrade.first) :]
        kept = kept[: len(kept) - len(upgrade.then)]
        parts = [f"first {self.clause(upgrade.first)}"] if upgrade.first else []
        if changed := tuple(step for step in kept if step not in base):
            parts.append(f"instead, {self.clause(changed)}")
        dropped = tuple(step for step in base if step.verb.word in upgrade.drop)
        parts += [f"do not {self.clause(dropped)}"] if dropped else []
        parts += [f"then {self.clause(upgrade.then)}"] if upgrade.then else []
        needs = "".join(f", with {action.upgrades[other].name}" for other in upgrade.needs)
        return f"{upgrade.name} (+{counted(upgrade.beats, 'Beat')}{needs}): {' '.join(map(sentence, parts))}"

    def glossary(self) -> dict[str, str]:
        explained: dict[str, str] = {}
        while fresh := [key for key in self.mentioned if key not in explained]:
            explained |= {key: self.rules(self.mentioned[key]) for key in fresh}
        return {self.mentioned[key].name: text for key, text in explained.items() if text}


def sentence(text: str) -> str:
    return re.sub(r"^\w", lambda first: first[0].upper(), text) + ("" if text.endswith(".") else ".")


def limit_text(limit: Limit) -> str:
    times = "once" if limit.times == 1 else f"{limit.times} {plural('time')}"
    return f"{times} per {_PERIODS[limit.per]}" + " for each fighter" * limit.each


def action_card(content: Content, action: Action) -> Card:
    writer = Writer(content)
    parts = [sentence(f"only if {action.needs}")] if action.needs else []
    parts += ["At any time."] * action.anytime + [writer.sentences(action.do)]
    parts += [sentence(limit_text(action.limit))] if action.limit else []
    if passive := getattr(action, "passive", None):
        parts.append(f"While equipped: {writer.rules(content.condition(passive))}")
    for key in getattr(action, "also", ()):
        other = content.action(key)
        parts.append(f"{other.name} ({counted(other.beats, 'Beat')}): {action_card(content, other).body}")
    upgrades = {name: writer.upgrade(action, name, upgrade) for name, upgrade in action.upgrades.items()}
    return Card(action.name, " ".join(filter(None, parts)), upgrades, writer.glossary())


def condition_card(content: Content, condition: Condition) -> Card:
    writer = Writer(content)
    body = writer.rules(condition)
    return Card(
        condition.name,
        body,
        {},
        {name: text for name, text in writer.glossary().items() if name != condition.name},
    )
