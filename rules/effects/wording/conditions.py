"""Words all that a condition does."""

import re

from rules.effects.definitions import Action, Condition, Modifier
from rules.effects.moments import ATTACK_WORDS
from rules.effects.wording import modifiers, triggers, unsaid
from rules.effects.wording.grammar import YOU, clause, sentence
from rules.effects.wording.shortcuts import shortened
from rules.effects.wording.writer import Writer
from rules.effects.words import SORT_WORDS, Lasts, counted, listed, plural

_LONGEST_CHOICE, _ONE_PARAGRAPH = 200, 240
_ONE_ATTACK = r"^When you make (an? [\w ]*attack), ([^.]*)\. Lasts until you finish \1\.$"


def _terms(writer: Writer, action: Action) -> list[str]:
    """When it can be taken."""
    terms = ["at any time"] if action.anytime else []
    terms += ["the warband's one Enlightenment in this battle"] * action.ultimate
    if action.limit:
        terms.append(triggers.limit_text(action.limit))
    if action.needs:
        terms.append(shortened(f"only if {writer.test(action.needs)}"))
    return terms


def action_parts(writer: Writer, action: Action) -> list[str]:
    terms = _terms(writer, action)
    deeds = _menu(writer, action) or writer.parts(action.do)
    return [", ".join(terms), *deeds] if terms else deeds


def _menu(writer: Writer, action: Action) -> list[str]:
    """An action that is one long choice has a sentence for each option, under the name on its button."""
    if len(action.do) != 1 or (step := action.do[0]).if_ or step.by or step.may or not unsaid.options_of(step.verb):
        return []
    if len(writer.step(step)) < _LONGEST_CHOICE:
        return []
    options = unsaid.options_of(step.verb).items()
    return ["choose one", *(f"{name}: {writer.clause(steps, writer.targets)}" for name, steps in options)]


def price_of(action: Action) -> str:
    return counted(action.beats, "Beat") if action.beats else "free"


def _offer(writer: Writer, action: Action) -> str:
    terms = [price_of(action), *_terms(writer, action)]
    with writer.speaking(writer.afresh()):
        return f"{action.name} ({', '.join(terms)}): {writer.clause(action.do)}"


def _names(writer: Writer, words: tuple[str, ...], joint: str) -> str:
    return listed(
        [plural(SORT_WORDS[word]) if word in SORT_WORDS else writer.condition(word, False) for word in words], joint
    )


def is_for_one_attack(condition: Condition) -> bool:
    """Whether it is only a gift to the bearer's next attack."""
    ends = [(each.when, each.who, each.by, each.if_) for each in condition.until]
    return (
        ends == [("attack-ends", None, None, None)]
        and not condition.triggers
        and modifiers.spends_itself(condition.modifiers)
    )


def _workings(writer: Writer, condition: Condition, plain: list[Modifier]) -> list[str]:
    me, once = writer.voice.me, is_for_one_attack(condition)
    parts = [condition.note] if condition.note else []
    parts += [shortened(modifiers.standing(writer, modifier, once)) for modifier in plain]
    parts += [clause(me, f"cannot have {_names(writer, condition.bars, 'or')}")] if condition.bars else []
    parts += [clause(me, f"is immune to {_names(writer, condition.immune_to, 'and')}")] if condition.immune_to else []
    parts += [clause(me, f"gets no effect from {_names(writer, condition.mutes, 'or')}")] if condition.mutes else []
    return parts + triggers.reactions(writer, condition.triggers)


def _gist(writer: Writer, condition: Condition, plain: list[Modifier]) -> list[str]:
    return [writer.unless_typed(condition.gist, lambda: " ".join(_workings(writer, condition, plain)))]


def _only_reminds(writer: Writer, condition: Condition, modifier: Modifier) -> bool:
    """Whether it grants only notes that are named after the condition's actions, and offer them when timely."""
    notes = [writer.content.condition(key) for key in modifier.grants if "/" in key]
    offered = set(map(writer.action, condition.actions))
    is_bare = not modifier.changes and len(notes) == len(modifier.grants)
    return is_bare and all(each.sort == "note" and each.name in offered for each in notes)


def effects(writer: Writer, condition: Condition) -> list[str]:
    """What it does while it lasts."""
    writer.unfolding.append(condition.key)
    sets = {modifier: modifiers.set_bonus(writer, modifier) for modifier in condition.modifiers}
    plain = [each for each, bonus in sets.items() if not (bonus or _only_reminds(writer, condition, each))]
    with writer.speaking(**({"this": condition.name} if condition.sort == "counter" else {})):
        parts = (_gist if condition.gist else _workings)(writer, condition, plain)
    action = writer.content.action
    parts += [
        f"in place of {writer.action(old)}, use {_offer(writer, action(new))}"
        for old, new in condition.replaces.items()
    ]
    parts += [f"{writer.voice.me} can use {_offer(writer, action(key))}" for key in condition.actions]
    writer.unfolding.pop()
    return parts + list(filter(None, sets.values()))


def duration(
    writer: Writer, condition: Condition, lasts: Lasts | None, bearer: str = YOU, giver: str = "the giver"
) -> str:
    """`until your next Fulmination starts or you are hurt`"""
    ends = [writer.lasting(lasts, bearer, giver)] if lasts not in (None, "stacks", "battle") else []
    # That another of its own kind replaces it goes without saying.
    until = tuple(each for each in condition.until if not (each.when == "gaining" and condition.key in each.of))
    with writer.speaking(self=bearer):
        ends += [f"until {triggers.endings(writer, until)}"] if until and not is_for_one_attack(condition) else []
    ends += [f"until {writer.condition(condition.part_of, explained=False)} ends"] if condition.part_of else []
    return " or ".join([*ends[:1], *(end.removeprefix("until ") for end in ends[1:])])


def rules(writer: Writer, condition: Condition) -> str:
    known = set(writer.mentioned)
    with writer.speaking(writer.afresh()):
        parts = effects(writer, condition)
        if condition.sustain:
            parts.append(f"its maker must spend {counted(condition.sustain, 'Beat')} each Fulmination to sustain it")
        if condition.most and condition.most > 1:
            parts.append(f"at most {condition.most}")
        bearer = "its maker" if condition.sort == "field" else YOU
        lasting = "" if condition.gist else duration(writer, condition, condition.lasts, bearer)
        parts += [f"lasts {lasting}"] if lasting else []
    text = re.sub(_ONE_ATTACK, r"When you next make \1, \2.", _laid_out(list(map(sentence, parts))))
    # A glossary leaves out the card's own name, so a counter that is called after its trait is explained here.
    namesakes = [
        each
        for key, each in writer.mentioned.items()
        if key not in known and key != condition.key and each.name == condition.name and each.sort == "counter"
    ]
    return _laid_out([text, *(rules(writer, each) for each in namesakes)])


def _laid_out(sentences: list[str]) -> str:
    """Where there is much to read, each rule has a paragraph to itself."""
    return ("\n" if sum(map(len, sentences)) > _ONE_PARAGRAPH else " ").join(sentences)


def _is_hidden(condition: Condition) -> bool:
    """Whether its name would tell a player less than its rules do."""
    if condition.note or condition.gist:
        return False
    is_passing = is_for_one_attack(condition) or (condition.sort == "modifier" and bool(condition.lasts))
    return condition.sort == "note" or ("/" not in condition.key and is_passing)


def _gift(condition: Condition, gift: str, whom: str, lasting: str) -> str:
    """`gain +1d on your next attack`"""
    if is_for_one_attack(condition):
        kind = "".join(f"{ATTACK_WORDS.get(word, word)} " for word in condition.until[0].of)
        span = f"on {'your' if whom == YOU else 'its'} next {kind}attack {lasting}".strip()
    else:
        span = lasting or "for the rest of the battle"
    if whom == YOU:
        return f"gain {gift} {span}"
    return f"give {gift} to {whom} {span}" if whom.count(" ") > 1 else f"give {whom} {gift} {span}"


def in_place(writer: Writer, condition: Condition, whom: str, stacks: int, lasts: Lasts | None) -> str | None:
    """The rules of a hidden note or a gift for one attack, to stand where it is given; None where it is named."""
    passive, once = not (condition.triggers or condition.actions or condition.replaces), is_for_one_attack(condition)
    if not _is_hidden(condition) or (not condition.modifiers if passive else writer.unfolding):
        return None
    if condition.key in writer.unfolding or (stacks > 1 and not once):
        return None
    mine, giver = whom == YOU, writer.voice.me
    bearer = YOU if mine else "it"
    with writer.speaking(writer.afresh(), source=giver if mine or passive else "the giver"):
        lasting = duration(writer, condition, lasts or condition.lasts, bearer, giver)
        if passive:
            with writer.speaking(self=bearer, stacks=str(stacks)):
                gift = modifiers.gifts(writer, condition.modifiers)
            if gift and not (condition.bars or condition.immune_to or condition.mutes):
                return _gift(condition, gift, whom, lasting)
        if mine or (passive and whom.startswith(("the ", "each ", "that ", "it")) and whom.count(" ") < 3):
            with writer.speaking(self=whom, **({"stacks": str(stacks)} if once else {})):
                text = "; ".join(effects(writer, condition))
            lasting = lasting or ("" if once else "from now on")
            return f"{lasting}, {text}" if lasting else text
        text = " ".join(map(sentence, effects(writer, condition)))
        return f'give {whom} this {lasting}: "{text}"' if lasting else f'give {whom} this: "{text}"'
