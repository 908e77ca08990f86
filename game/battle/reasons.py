"""What the modifiers named beside an attack's odds mean."""

import re
from collections.abc import Callable, Iterable
from functools import partial

from game.battle.glossary import KEYWORDS
from game.ui.ui import Glossary
from rules.battle.attack import Cast
from rules.battle.events import Event, Lost, Triggered
from rules.battle.index import bearing_on
from rules.effects.cards import Card, action_card, condition_card
from rules.effects.scope import Scope

_PLAIN = {
    "Too near": "A ranged attack on an adjacent target has Dullness.",
    "Cover": "Something stands between them, so the attack has Dullness.",
    "Banked": KEYWORDS["Defend"],
    "Immune": "This attack can do the target no harm.",
    "Tokens": "The odds count the Thunderbolt Tokens that an enemy would spend, and yours if you always do.",
}
Sources = dict[str, Callable[[], Card]]


def sources_of(cast: Cast, scope: Scope, events: Iterable[Event]) -> Sources:
    """By name, whatever could modify a Cast. What has been spent on it is found only among the `events`."""
    content = scope.battle.content
    conditions = [content.condition(event.condition) for event in events if isinstance(event, Triggered | Lost)]
    for fighter in filter(None, (cast.target, cast.attack.attacker)):
        conditions += (hook.condition for hooks in bearing_on(scope.battle, fighter).values() for hook in hooks)
    named = {each.name: each for each in conditions}
    sources: Sources = {name: partial(condition_card, content, each) for name, each in named.items()}
    if scope.action:
        sources[cast.attack.name] = partial(action_card, content, content.action(scope.action))
    return sources


class Reasons:
    """A glossary for one line of reasons. Its pattern holds only what is in the line, to be quick to compile."""

    def __init__(self, text: str, sources: Sources, glossary: Glossary) -> None:
        self._sources, self._glossary = sources, glossary
        terms = {name for name in (*sources, *_PLAIN) if name in text} | {*glossary.pattern.findall(text)}
        choices = "|".join(map(re.escape, sorted(terms, key=lambda term: (-len(term), term))))
        self.pattern = re.compile(rf"(?<!\w)(?:{choices or '(?!)'})(?!\w)")

    def meaning(self, term: str) -> str:
        if term in self._sources:
            return str(self._sources[term]())
        return _PLAIN.get(term) or self._glossary.meaning(term)
