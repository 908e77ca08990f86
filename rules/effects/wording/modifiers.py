"""Words modifiers: who has what, in which attacks, and when."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from rules.effects.definitions import Modifier
from rules.effects.knobs import KNOBS, OF_ATTACKS, SWITCHES
from rules.effects.moments import ATTACK_WORDS
from rules.effects.scope import Formula
from rules.effects.syntax import Tree
from rules.effects.wording.grammar import YOU, attributive, bare, clause, merged, possessive
from rules.effects.wording.voice import Voice, said_together
from rules.effects.wording.writer import Writer
from rules.effects.words import counted, listed

_OFFENSIVE = (
    "brv",
    "fth",
    "origins",
    "origin-range",
    "harmless",
    "ignores-screens",
    "ignores-blocking",
    "endless-range",
)
"""What is had in one's own attacks, where the rest is had against others'."""


class _Occasion(NamedTuple):
    attacks: str | None
    """The kind of attack that a test asks for, as adjectives; None where it asks for no attack."""
    rest: list[Tree]


def _occasion(test: Formula[Any] | None) -> _Occasion:
    kinds, rest = [], []
    for part in test.tree.flattened("and") if test else ():
        words = [leaf.op.removeprefix("attack.") for leaf in part.flattened("or") if leaf.op.startswith("attack.")]
        if part.op == "attack":
            kinds.append("")
        elif len(words) == len(part.flattened("or")) and all(word in ATTACK_WORDS for word in words):
            kinds.append(listed([ATTACK_WORDS[word] for word in words], "or") + " ")
        else:
            rest.append(part)
    return _Occasion("".join(kinds) if kinds else None, rest)


def _knob(writer: Writer, name: str, value: Formula[Any]) -> str:
    knob = KNOBS[name]
    if knob.holds == "group":
        return knob.phrase.format(
            writer.group(value, "plural" if "terrain" in knob.phrase or "Stride" in knob.phrase else "some")
        )
    if knob.holds == "number":
        return knob.phrase.format(writer.number(value)).replace("HP HP", "HP")
    if "{}" in knob.phrase:
        said = writer.voice.amount(value.tree, lambda count: knob.phrase.format(f"{count:+}"), "")
        if said.startswith("has "):
            return said
        return f"has extra Attack Teeth equal to {said}" if name == "attack-teeth" else knob.phrase.format(f"+({said})")
    said = writer.voice.amount(
        value.tree, lambda count: counted(f"{count:+}", knob.phrase), f"extra {counted(2, knob.phrase)[2:]}"
    )
    return f"has {said}"


def _predicates(writer: Writer, modifier: Modifier) -> dict[str, str]:
    with writer.speaking(it="it"):
        knobs = {name: _knob(writer, name, value) for name, value in modifier.changes.items()}
    return knobs | {name: SWITCHES.get(name) or f"has {writer.condition(name)}" for name in modifier.grants}


def riders(writer: Writer, switches: Iterable[str], modifiers: Iterable[Modifier] = ()) -> str:
    """What one attack or move has: `, with Skewering and ignoring cover`."""
    said = [attributive(SWITCHES[switch]) for switch in switches]
    for modifier in modifiers:
        with writer.speaking(target="the target", targets="the targets"):
            parts = [attributive(predicate) for predicate in _predicates(writer, modifier).values()]
            said += [f"{merged(parts)} if {writer.test(modifier.if_)}"] if modifier.if_ else parts
    return f", {merged(said)}" if said else ""


def change(writer: Writer, modifier: Modifier) -> str:
    """What a trigger does to one Cast: `give the attack +1 Hit`."""
    predicates = _predicates(writer, modifier)
    whom = "the attack" if OF_ATTACKS & set(predicates) else writer.targets
    if all(predicate.startswith("has ") for predicate in predicates.values()):
        had = merged(predicates.values()).removeprefix("has ")
        text = f"gain {had} against it" if whom == YOU else f"give {whom} {had}"
    else:
        deeds = re.sub(r"\bare ", "", merged(map(bare, predicates.values())))
        text = f"{deeds} against it" if whom == YOU else f"make {whom} {deeds.replace('cannot', 'unable to')}"
    return text + (f" if {writer.test(modifier.if_)}" if modifier.if_ else "")


def _proviso(voice: Voice, tests: list[Tree]) -> str:
    """` if you are Staggered`, ` unless you have Bleed`, ` in a Rush`"""

    def all_of(parts: list[Tree]) -> str:
        return said_together([claim for part in parts for claim in voice.claims(part)])

    if not (tests := [test for test in tests if test.reads != ""]):
        return ""
    *others, last = tests
    if last.reads:
        return f" if {all_of(tests)}"
    if not others and last.op in ("not", "!="):
        return f" unless {voice.test(last, holds=False)}"
    if last.op == "not" and last.parts[0].op == "and":
        return f" if {all_of(others)}, unless {voice.test(last, holds=False)}"
    return re.sub(r"^ if it is (a (?:Rush|Stride))$", r" in \1", f" if {all_of(tests)}")


def standing(writer: Writer, modifier: Modifier, once: bool = False) -> str:
    """A condition's modifier. With `once`, the condition ends with the bearer's next attack."""
    who = writer.group(modifier.for_, "plural") if modifier.for_ else writer.voice.me
    nouns = writer.voice.nouns(modifier.for_.tree) if modifier.for_ else []
    many = len(nouns) > 1 or any(not noun.proper for noun in nouns)
    occasion, predicates = _occasion(modifier.if_), _predicates(writer, modifier)
    kind = occasion.attacks or ""
    attacks = f"{kind}attacks" if occasion.attacks is not None else ""
    doer = "the attacker" if attacks or not predicates.keys().isdisjoint(OF_ATTACKS) else "the doer"
    with writer.speaking(it="they" if many else "it", attacker=doer):
        proviso = _proviso(writer.voice, occasion.rest) + " (an Immunity)" * modifier.immunity
    if modifier.incoming and list(predicates) == ["cannot-target"]:
        return clause(who, f"cannot be targeted by {attacks}" if attacks else "cannot be targeted", many=many) + proviso
    if modifier.incoming:
        return clause(f"{kind}attacks against {who}", *predicates.values(), many=True) + proviso
    if list(predicates) == ["cannot-target"] and len(occasion.rest) == 1:
        with writer.speaking(target="it", it=who):
            proviso = writer.voice.test(occasion.rest[0], holds=False)
        return f"{who} can {f'aim {attacks} at' if attacks else 'target'} something only if {proviso}"
    theirs = [
        name for name in predicates if name in OF_ATTACKS or (attacks and name in ("range", "area", "cannot-target"))
    ]
    said = []
    if own := [predicate for name, predicate in predicates.items() if name not in theirs]:
        defensive = any(name not in _OFFENSIVE for name in predicates if name not in theirs)
        joint = "from" if "immune" in predicates else "against" if defensive else "in"
        said.append(clause(who, *own, many=many) + (f" {joint} {attacks}" if attacks else ""))
    if theirs:
        subject = f"{kind}attacks by {who}" if modifier.for_ else f"{possessive(who)} {kind}attacks"
        subject = f"{possessive(who)} next {kind}attack" if once else subject
        said.append(clause(subject, *(predicates[name] for name in theirs), many=not once))
    return ", and ".join(said) + proviso


def set_bonus(writer: Writer, modifier: Modifier) -> str | None:
    """`set: Flower Cape and Flower Bracers together give Flower Set`, where the modifier is what makes a set."""
    keys = [key for key in modifier.grants if key not in SWITCHES and writer.content.condition(key).sort == "item"]
    if not (keys and modifier.if_) or len(modifier.grants) > 1 or modifier.changes or modifier.for_:
        return None
    pieces = re.fullmatch(r"you have (?:(\d+) or more of )?((?:(?! or ).)*)", writer.test(modifier.if_))
    if not pieces:
        return None
    which = f"any {pieces[1]} of {pieces[2]}" if pieces[1] else f"{pieces[2]} together"
    return f"set: {which} give {writer.condition(keys[0])}"


def gifts(writer: Writer, modifiers: tuple[Modifier, ...]) -> str | None:
    """`+1d and Sharpness`, where the modifiers are nothing but things that are had."""
    predicates = [predicate for modifier in modifiers for predicate in _predicates(writer, modifier).values()]
    if any(each.if_ or each.for_ or each.incoming or each.immunity for each in modifiers) or not all(
        each.startswith("has ") for each in predicates
    ):
        return None
    return merged(predicates).removeprefix("has ")


def spends_itself(modifiers: tuple[Modifier, ...]) -> bool:
    """Whether all that they do is to the bearer's own attacks."""
    names = (name for each in modifiers for name in (*each.changes, *each.grants))
    return all(name in OF_ATTACKS for name in names) and not any(each.for_ or each.incoming for each in modifiers)
