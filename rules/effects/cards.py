"""Card text, written from the effects themselves so that it cannot drift from what happens."""

import re
from typing import NamedTuple

from rules.effects.definitions import Action, Condition, Step, Upgrade
from rules.effects.entries import Content, Technique
from rules.effects.wording.conditions import action_parts, price_of, rules
from rules.effects.wording.grammar import sentence
from rules.effects.wording.writer import Writer
from rules.effects.words import counted, listed

_LONGEST_CHANGE = 7
_AMOUNTS = r" x?\d+"
_MEASURES = ("burst", "blast", "line", "path", "range", "rush", "teleport", "size")


class Card(NamedTuple):
    title: str
    body: str
    """Paragraphs, a line to each."""
    upgrades: dict[str, str]
    terms: dict[str, str]
    """What the entry's own conditions and summons do, by name."""

    def __str__(self) -> str:
        parts = [self.body, *self.upgrades.values(), *(f"{name}: {text}" for name, text in self.terms.items())]
        return " ".join(parts).replace("\n", " ")


def action_card(content: Content, action: Action) -> Card:
    writer = Writer(content)
    parts = [_body(writer, action)]
    if isinstance(action, Technique):
        parts += [f"While equipped: {rules(writer, content.condition(action.passive))}"] if action.passive else []
        for other in map(content.action, action.also):
            parts.append(f"{other.name} ({price_of(other)}): {_body(writer, other)}")
    upgrades = {name: _upgrade(writer, action, upgrade) for name, upgrade in action.upgrades.items()}
    return Card(action.name, "\n".join(filter(None, parts)), upgrades, _glossary(writer))


def condition_card(content: Content, condition: Condition) -> Card:
    writer = Writer(content)
    body = rules(writer, condition)
    return Card(
        condition.name, body, {}, {name: text for name, text in _glossary(writer).items() if name != condition.name}
    )


def _body(writer: Writer, action: Action) -> str:
    with writer.speaking(writer.afresh()):
        return " ".join(map(sentence, (*[action.note] * bool(action.note), *action_parts(writer, action))))


def _glossary(writer: Writer) -> dict[str, str]:
    explained: dict[str, str] = {}
    while fresh := [key for key in writer.mentioned if key not in explained]:
        explained |= {key: rules(writer, writer.mentioned[key]) for key in fresh}
    return {_headword(writer, key): text.replace("\n", " ") for key, text in explained.items() if text}


def _headword(writer: Writer, key: str) -> str:
    """A summon's trait says whose it is, unless several share it."""
    name, bearers = writer.mentioned[key].name, writer.bearers[key]
    return f"{name} ({min(bearers)})" if len(bearers) == 1 else name


def _worded(writer: Writer, steps: tuple[Step, ...]) -> list[str]:
    """Each step's words, in the light of those before it."""
    with writer.speaking(writer.afresh()):
        return [writer.step(step) for step in steps]


def _verbs(steps: tuple[Step, ...]) -> list[str]:
    return [step.verb.word for step in steps]


def _upgrade(writer: Writer, action: Action, upgrade: Upgrade) -> str:
    base = action.steps_with(upgrade.needs)
    steps = upgrade.applied_to(base)
    before, after = dict(zip(base, _worded(writer, base), strict=True)), _worded(writer, steps)
    start, end = len(upgrade.first), len(steps) - len(upgrade.then)
    # A plain choice of targets has no words of its own, and shows in the steps after it.
    retargeted = bool(upgrade.first) and not any(after[:start])
    parts = [f"{'then' if index else 'first'} {text}" for index, text in enumerate(filter(None, after[:start]))]
    if upgrade.instead is not None and _verbs(upgrade.instead) != _verbs(base):
        parts += [text if index else f"instead, {text}" for index, text in enumerate(filter(None, after[start:end]))]
    else:
        kept = [step for step in base if step.verb.word not in upgrade.drop]
        parts += [
            _difference(before[old], new) or _replacement(before[old], new, len(base) > 1)
            for old, new in zip(kept, after[start:end], strict=True)
            if before[old] != new and (old not in steps or retargeted)
        ]
    dropped = [text for step, text in before.items() if step.verb.word in upgrade.drop and text and not retargeted]
    added = list(filter(None, after[end:]))
    if dropped:
        parts.append(
            f'replace "{listed(dropped)}" with: {added.pop(0)}' if added else f"do not {listed(dropped, 'or')}"
        )
    elif added and not added[0].startswith(("if ", "for ", "you", "until ", "from ", "the ", "each ")):
        parts.append(f"also {added.pop(0)}")
    parts += added
    needs = "".join(f", with {action.upgrades[other].name}" for other in upgrade.needs)
    return f"{upgrade.name} (+{counted(upgrade.beats, 'Beat')}{needs}): {' '.join(map(sentence, parts))}"


def _difference(old: str, new: str) -> str | None:
    """A small change to a step, if it can be told apart from the rest.

    >>> _difference("attack all in line 2, with Skewering", "attack all in line 3, with Skewering")
    'line 3 instead of line 2'
    """
    olds, news = (re.findall(r"[,;]|[^ ,;]+", text) for text in (old, new))
    shared = min(len(olds), len(news))
    start = next((index for index in range(shared) if olds[index] != news[index]), shared)
    tail = next((index for index in range(shared - start) if olds[-1 - index] != news[-1 - index]), shared - start)
    # A size or a range belongs with the word before it.
    tail -= bool(tail and olds[-tail].isdecimal())
    was, now = olds[start : len(olds) - tail], news[start : len(news) - tail]
    if (
        not (was and now and start)
        or max(len(was), len(now)) > _LONGEST_CHANGE
        or {",", ";"} & {*was, *now}
        or "placed" in now[-1:]
    ):
        return None
    if olds[0] == "give" and ("to" in was) != ("to" in now):
        # "Give X to Y" has turned into "give Y X".
        return None
    if was[-1] in ("square", "squares") and was[0].isdecimal():
        # "2 squares instead of 1 square" does not say what is moved.
        return None
    if len(was) == 1 == len(now) or (
        was[0].isdecimal() and now[0].isdecimal() and olds[start - 1].lower() in _MEASURES
    ):
        if olds[start - 1].lower() not in _MEASURES:
            return None
        was, now = [olds[start - 1], *was], [olds[start - 1], *now]
    return f"{' '.join(now)} instead of {' '.join(was)}"


def _replacement(old: str, new: str, among_others: bool) -> str:
    """The old step is quoted where it is short, and it would not be plain which is meant."""
    is_plain = not among_others or not old or old.count(" ") > _LONGEST_CHANGE
    if is_plain:
        return f"instead, {new}"
    if re.sub(_AMOUNTS, "", old) == re.sub(_AMOUNTS, "", new):
        return f"{new} instead"
    return f'replace "{old}" with: {new}'
