"""Words triggers: the moment, who is who in it, and what is done."""

import re
from typing import Any

from rules.effects.definitions import Limit, Trigger
from rules.effects.moments import ATTACK_WORDS, HAPPENINGS, WHENS
from rules.effects.scope import Formula
from rules.effects.syntax import Tree
from rules.effects.wording import unsaid
from rules.effects.wording.grammar import YOU, clause, indefinite, possessive
from rules.effects.wording.shortcuts import shortened
from rules.effects.wording.writer import Writer, in_turn
from rules.effects.words import SORT_WORDS, listed

_PREVENTING = "prevent that"
_PERIODS = {"action": "action", "fulmination": "Fulmination", "strike": "Strike", "battle": "battle"}
_MANNERS = {
    ("stride",): " in a Stride",
    ("rush",): " in a Rush",
    ("forced",): " by force",
    ("rush", "stride"): " by choice",
    ("forced", "stride"): " (other than in a Rush)",
    ("forced", "rush"): " (other than in a Stride)",
}


def limit_text(limit: Limit) -> str:
    times = {1: "once", 2: "twice"}.get(limit.times, f"{limit.times} times")
    each = " for each fighter" if limit.each else ""
    shared = " between all who have this" if limit.shared else ""
    return f"{times} per {_PERIODS[limit.per]}{each}{shared}"


def _happening(writer: Writer, word: str) -> str:
    if word in HAPPENINGS:
        return HAPPENINGS[word]
    if word in SORT_WORDS:
        return indefinite(SORT_WORDS[word])
    try:
        return writer.condition(word, explained=False)
    except LookupError:
        return writer.action(word)


def _what(writer: Writer, words: tuple[str, ...]) -> str:
    """`a ranged or area attack`, `Bleed or a Stance`."""
    kinds = [ATTACK_WORDS[word] for word in words if word in ATTACK_WORDS]
    attack = [indefinite(f"{listed(kinds, 'or')} attack")] if kinds else []
    return listed([*attack, *(_happening(writer, word) for word in words if word not in ATTACK_WORDS)], "or")


def moment(writer: Writer, trigger: Trigger) -> str:
    when = WHENS[trigger.when]
    who = writer.group(trigger.who, "some") if trigger.who else "anyone" if trigger.by else writer.voice.me
    who = "anyone" if trigger.who and trigger.who.tree.op == "subject" else who
    by = writer.group(trigger.by, "some") if trigger.by and trigger.by.tree.op != "other" else ""
    template = when.phrase if by or not when.alone else when.alone
    if trigger.when in ("enters", "leaving") and trigger.who:
        # Where the mover is says which square it enters or leaves.
        (noun, *others), me = writer.voice.nouns(trigger.who.tree), writer.voice.me
        places = {"is adjacent": f"a square adjacent to {me}", f"is on {me}": f"{possessive(me)} square"}
        place = noun.facts[-1] if noun.facts and not (others or noun.proper) else ""
        if place in places or place.startswith("is in burst"):
            who = noun._replace(facts=noun.facts[:-1]).meant("some")
            template = template.replace("a square", places.get(place, f"a square {place[3:]}"))
    what = _what(writer, trigger.of)
    if trigger.when == "lost" and not (trigger.of or trigger.who):
        return "this ends"
    if what and "{what}" not in template:
        template += " ({what})"
    template = re.sub(r"\[(.*?)\]", r"\1" if what else "", template)
    first, predicate = re.findall(r"^(?:\{(who|by)\} )?(.*)", template)[0]
    how = _MANNERS.get(tuple(sorted(trigger.moves)), "")
    text = predicate.format(who=who, by=by, what=what or when.thing, how=how)
    if who == YOU:
        text = text.replace("its Fulmination", "your Fulmination")
    text = text.removesuffix(" against anyone")
    return clause(by if first == "by" else who, text) if first else text


def _party(writer: Writer, group: Formula[Any] | None, default: str) -> str:
    if not group:
        return default
    nouns = writer.voice.nouns(group.tree)
    if len(nouns) > 1:
        return "that fighter"
    return nouns[0].head if nouns[0].proper else f"that {nouns[0].head.split(' or ')[0]}"


def _parties(writer: Writer, trigger: Trigger) -> dict[str, str]:
    """What the moment's parties are called. It follows `triggers._about`, which says who the targets are."""
    when, me = WHENS[trigger.when], writer.voice.me
    in_attack = when.thing == "an attack"
    subject = _party(writer, trigger.who, ("the target" if in_attack else "that fighter") if trigger.by else me)
    other = _party(writer, trigger.by, when.other)
    other = when.other if other == subject != me else other
    names = {"subject": subject, "other": other, "amount": when.amount}
    if in_attack and "{by}" not in when.phrase:
        return names | {"attacker": subject, "target": "each target", "targets": "the targets"}
    target = subject if in_attack or subject != me else other
    return names | {"target": target, "targets": target} | ({"attacker": other} if in_attack else {})


def _is_implied(trigger: Trigger, test: Tree) -> bool:
    """Whether the moment's own words say as much: one who has been moved has moved, and one about to move can."""
    if trigger.when == "moving" and test.op == "not" and test.parts[0].op == "is-granted":
        return test.parts[0].parts[1].key == "cannot-move"
    if trigger.when == "defeated":
        return test.op == "defeated" and test.parts[0].op == "self"
    return trigger.when == "forced" and test.op == "amount"


def premise(writer: Writer, trigger: Trigger) -> str:
    tests = unsaid.worth_saying(trigger.if_.tree, trigger.do) if trigger.if_ else []
    tests = [test for test in tests if not _is_implied(trigger, test)]
    kinds = [test for test in tests if test.op.startswith("attack.") and test.op[7:] in ATTACK_WORDS]
    text = moment(writer, trigger)
    if kinds and "an attack" in text:
        text = text.replace(
            "an attack", indefinite(" ".join([*(ATTACK_WORDS[each.op[7:]] for each in kinds), "attack"]))
        )
        tests = [test for test in tests if test not in kinds]
    with writer.speaking(**_parties(writer, trigger)):
        text += f" and {writer.claims(tests)}" if tests else ""
    text = text.replace("this ends and it is running out", "this runs out")
    text = text.replace(" or Defends and the Block gained is more than 0", "")
    return shortened(re.sub(r"a Strike (starts|ends) and it is (Strike \d+(?: or later)?)", r"\2 \1", text))


def outcome(writer: Writer, trigger: Trigger) -> str:
    """Empty where the trigger only keeps track of something."""
    text = writer.unless_typed(trigger.reads, lambda: _deeds(writer, trigger))
    if trigger.may and text:
        text = f"you may do this: {text}" if text.startswith(("if ", "for ", "you ", "the ")) else f"you may {text}"
    return text


def _deeds(writer: Writer, trigger: Trigger) -> str:
    with writer.speaking(**_parties(writer, trigger)):
        parts = writer.parts(trigger.do)
    if trigger.when in ("attacking", "targeted"):
        parts = [part.replace(_PREVENTING, "cancel the attack") for part in parts]
    elif trigger.when == "gaining":
        parts = [
            part.replace("take the attack", "take it").replace("turn the attack on", "pass it on to") for part in parts
        ]
    if parts[:1] == [_PREVENTING] and parts[1:] and not parts[1].startswith(("if ", "go on ")):
        return f"instead {in_turn(parts[1:])}"
    return in_turn(parts)


def reactions(writer: Writer, triggers: tuple[Trigger, ...]) -> list[str]:
    """A sentence for each outcome, with every moment that brings it about."""
    moments: dict[tuple[str, str], list[str]] = {}
    for trigger in triggers:
        limit = f"{limit_text(trigger.limit)}, " if trigger.limit else ""
        if deed := outcome(writer, trigger):
            moments.setdefault((limit, deed), []).append(premise(writer, trigger))
    return [f"{limit}when {_either(premises)}, {deed}" for (limit, deed), premises in moments.items()]


def _either(premises: list[str]) -> str:
    if premises == ["you start your Fulmination", "you end your Fulmination"]:
        return "you start or end your Fulmination"
    pending = [each.removeprefix("you would ") for each in premises if each.startswith("you would ")]
    if len(pending) == len(premises) > 2:
        return shortened(f"you would {', '.join(pending[:-1])}, or {pending[-1]}")
    if len(premises) > 1 and all(
        each.startswith("you ") and " and " not in each and " or " not in each for each in premises
    ):
        return f"you {listed([each.removeprefix('you ') for each in premises], 'or')}"
    return (", or when " if any(" and " in each or " or " in each for each in premises) else " or ").join(premises)


def endings(writer: Writer, until: tuple[Trigger, ...]) -> str:
    return _either([premise(writer, trigger) for trigger in until]).replace(", or when ", ", or until ")
