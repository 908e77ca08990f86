"""As much English as a card needs. A predicate is written as it follows "it": `has Bleed`, `cannot move`."""

import re
from collections.abc import Iterable

from rules.effects.words import listed

YOU = "you"
_AFTER_YOU = {"is": "are", "has": "have", "does": "do", "was": "were", "flies": "fly"}
_PERFECT = re.compile(r"has (not )?(already|been|cut|dealt|done|hurt|lost|(?!unlimited)[a-z]+ed)\b")
_SHARED_NOUNS = ("terrain", "conditioning", "vulnerability")
_UNCHANGING = ("can", "cannot", "must", "may", "would")


def bare(predicate: str) -> str:
    """
    >>> bare("has Bleed"), bare("passes by"), bare("cannot move")
    ('have Bleed', 'pass by', 'cannot move')
    """
    verb, space, rest = predicate.partition(" ")
    return (_AFTER_YOU.get(verb) or re.sub(r"(?<=ss|sh|go)es$|(?<!s)s$", "", verb)) + space + rest


def denied(predicate: str) -> str:
    """
    >>> denied("is adjacent"), denied("ignores cover"), denied("is not adjacent")
    ('is not adjacent', 'does not ignore cover', 'is adjacent')
    """
    verb, _, rest = predicate.partition(" ")
    if verb == "cannot":
        return f"can {rest}"
    if verb in ("is", "was", *_UNCHANGING) or _PERFECT.match(predicate):
        return f"{verb} {rest[4:]}" if rest.startswith("not ") else f"{verb} not {rest}".replace("can not", "cannot")
    return f"does not {bare(predicate)}"


def attributive(predicate: str) -> str:
    """As it follows a noun.

    >>> attributive("has Bleed"), attributive("is in sight"), attributive("ignores cover")
    ('with Bleed', 'in sight', 'ignoring cover')
    """
    verb, _, rest = predicate.partition(" ")
    if predicate.startswith("does not have "):
        return predicate.replace("does not have", "without", 1)
    if _PERFECT.match(predicate) or re.match(r"is (not )?(an?|the|you)\b", predicate):
        return f"that {predicate}"
    if verb == "does":
        return f"not {attributive(rest.removeprefix('not '))}"
    lead = {"is": "", "was": "", "has": "with", "can": "able to", "cannot": "unable to", "must": "bound to"}
    return f"{lead.get(verb, re.sub('(?<!e)e$', '', bare(verb)) + 'ing')} {rest}".strip()


def factored(phrases: list[str], joint: str = "and") -> str:
    """A list that says once the words with which all of its parts begin and end.

    >>> factored(["a square of water terrain", "a square of burning terrain"], "or")
    'a square of water or burning terrain'
    """
    if len(phrases) < 2:
        return listed(phrases, joint)
    words = [phrase.split(" ") for phrase in phrases]
    most = min(map(len, words)) - 1
    start = min(_alike(words), most)
    noun = words[0][-1]
    if noun in _SHARED_NOUNS and all(each[-1] == noun and start < len(each) - 1 <= start + 2 for each in words):
        return " ".join([*words[0][:start], listed([" ".join(each[start:-1]) for each in words], joint), noun])
    if start > 2 and words[0][start - 1] == "from":
        return " ".join([*words[0][: start - 1], listed([" ".join(each[start - 1 :]) for each in words], joint)])
    return listed(phrases, joint)


def _alike(words: list[list[str]]) -> int:
    """With how many of the same words the phrases begin."""
    columns = enumerate(zip(*words, strict=False))
    return next((index for index, column in columns if len(set(column)) > 1), min(map(len, words)))


def alternatives(phrases: list[str]) -> str | None:
    """Phrases as one, where they differ only by a few words in the same place.

    >>> alternatives(["make a Bravery attack", "make a Faith attack"]), alternatives(["Rush 1", "heal 1 HP"])
    ('make a Bravery or Faith attack', None)
    """
    words = [phrase.split(" ") for phrase in phrases]
    start = _alike(words)
    end = _alike([each[start:][::-1] for each in words])
    middles = [each[start : len(each) - end] for each in words]
    if start < 2 or not all(0 < len(each) <= 3 and each[0][0].isupper() and "," not in each[-1] for each in middles):
        return None
    shared = words[0]
    return " ".join([*shared[:start], listed(list(map(" ".join, middles)), "or"), *shared[len(shared) - end :]])


def merged(phrases: Iterable[str], joint: str = "and") -> str:
    """A list that says a shared opening once.

    >>> merged(["has Bleed", "has Stop"]), merged(["is in water", "is in fire"], "or")
    ('has Bleed and Stop', 'is in water or fire')
    """
    runs: dict[str, list[str]] = {}
    for phrase in dict.fromkeys(phrases):
        match = re.match(r"((?:do|does) not have|(?:is|are)(?: not)?(?: in)?|has|have|with|cannot|ignor\w+) ", phrase)
        match = match or re.match(r"pass\w* through ", phrase)
        opening = match[0] if match and not _PERFECT.match(phrase.replace("have", "has", 1)) else phrase
        runs.setdefault(opening, []).append(phrase.removeprefix(opening))
    denying = {"and": "or"}.get(joint, joint)
    said = [
        opening + factored(rests, denying if "not" in opening else joint)
        if joint == "and" or "not" not in opening
        else listed([opening + rest for rest in rests], joint)
        for opening, rests in runs.items()
    ]
    crowded = len(said) > 1 and any(f" {joint} " in part for part in said)
    return f"{', '.join(said[:-1])}, {joint} {said[-1]}" if crowded else listed(said, joint)


def clause(subject: str, *predicates: str, joint: str = "and", many: bool = False) -> str:
    """
    >>> clause("you", "is Staggered", "has Stop"), clause("the target", "has Stop")
    ('you are Staggered and have Stop', 'the target has Stop')
    """
    return f"{subject} {merged(map(bare, predicates) if many or subject in (YOU, 'they') else predicates, joint)}"


def possessive(noun: str) -> str:
    return {YOU: "your", "it": "its", "them": "their"}.get(noun) or noun + ("'" if noun.endswith("s") else "'s")


def filled(template: str, *parts: str, **named: str) -> str:
    """A template's words, with `{0}'s` and `{0} has` made to agree."""

    def fill(match: re.Match[str]) -> str:
        part = parts[int(match[1])] if match[1].isdecimal() else named[match[1]]
        if match[2] == "'s":
            return possessive(part)
        return clause(part, match[2].strip()) if match[2] else part

    return re.sub(r"\{(\w+)\}('s\b| has\b| is\b)?", fill, template)


def indefinite(noun: str) -> str:
    """
    >>> indefinite("object"), indefinite("other ally"), indefinite("Kadungganan other than you")
    ('an object', 'another ally', 'a Kadungganan other than you')
    """
    if noun.startswith("other "):
        return f"an{noun}"
    return f"{'an' if re.match(r'(?!un[ia]|one)(npc|[aeiou8])', noun.lower()) else 'a'} {noun}"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", '."', '?"')) else ".")
