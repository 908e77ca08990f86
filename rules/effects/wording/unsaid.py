"""What a card leaves unsaid: the notes that only keep track, and tests that go without saying.

A hidden note with no rules of its own is a flag. One whose `note` is a predicate, such as `has dealt damage`, is
worded by that where it is tested, and gaining or losing it is not mentioned. One that is `part-of` a condition is
worded by its `note` where it is given, and the steps that wait on it are not mentioned.
"""

from collections.abc import Iterator

from rules.effects.definitions import Condition, Step, Verb
from rules.effects.scope import Formula
from rules.effects.syntax import Tree

_PAYING_OR_PICKING = ("spend", "choose")


def _is_flag(condition: Condition) -> bool:
    rules = (condition.modifiers, condition.triggers, condition.actions, condition.bars, condition.replaces)
    return condition.sort == "note" and not any(rules)


def predicate_of(condition: Condition) -> str:
    return condition.note if _is_flag(condition) and condition.note.startswith(("has ", "is ")) else ""


def is_rider(condition: Condition) -> bool:
    return _is_flag(condition) and bool(condition.part_of and condition.note) and not predicate_of(condition)


def statuses_of(verb: Verb) -> tuple[str, ...]:
    status: tuple[str, ...] | str | None = getattr(verb, "status", ())
    return (status,) if isinstance(status, str) else status or ()


def options_of(verb: Verb) -> dict[str, tuple[Step, ...]]:
    return getattr(verb, "options", {}) if verb.word == "either" else {}


def _trees_of(verb: Verb) -> Iterator[Tree]:
    values = (getattr(verb, name) for name in verb.__struct_fields__)
    return (value.tree for value in values if isinstance(value, Formula))


def _asks_for(test: Tree, key: str) -> bool:
    return test.op == "has" and test.parts[0].op == "self" and test.parts[1].key == key


def _implies(verb: Verb, test: Tree) -> bool:
    if test in _trees_of(verb):
        # Setting HP to 0 is not the same as doing nothing.
        return verb.word != "set-hp"
    if verb.word == "gain" and test.op == "not":
        return all(_asks_for(test.parts[0], key) for key in statuses_of(verb))
    return verb.word in ("spend", "remove") and any(_asks_for(test, key) for key in statuses_of(verb))


def worth_saying(test: Tree, steps: tuple[Step, ...]) -> list[Tree]:
    """The parts of a test, but for those that only ask whether the steps have anything to work on."""
    if len(steps) == 1 and steps[0].verb.word == "do" and not (steps[0].if_ or steps[0].by):
        return worth_saying(test, steps[0].verb.steps)  # type: ignore[attr-defined]
    deeds = [step for step in steps if step.verb.word not in _PAYING_OR_PICKING]
    gates = [step for step in steps[:1] if step not in deeds] + (deeds if len(deeds) == 1 else [])
    verbs = [step.verb for step in gates if not (step.by or step.else_)]
    parts = [part for part in test.flattened("and") if part.reads != ""]
    return [part for part in parts if not any(_implies(verb, part) for verb in verbs)]
