"""How a line of the log came about: the dice behind it, and the rule that caused it."""

from collections.abc import Iterator, Sequence

from game.battle.glossary import KEYWORDS
from game.battle.sheets import card_of_action, card_of_condition
from rules.battle import events as ev
from rules.battle.battle import Battle
from rules.battle.fulmination import spelled_out
from rules.battle.story import tell
from rules.board.squares import name_of
from rules.board.steps import SHORTEST_FALL
from rules.effects.cards import Card
from rules.effects.entries import Gambits
from rules.effects.words import listed

_LOOKS_BACK = 400
_PLAIN_CAUSES = {
    "a collision": "Forced movement that is stopped short is 1 Hit to whoever was moved, and 1 to whoever stopped it.",
    "a fall": f"A drop of {SHORTEST_FALL} levels or more takes 1 HP for each, and Block does not soak it up.",
}


def workings(events: Sequence[ev.Event], battle: Battle) -> str:
    """Of the last of the Events. `battle` supplies the names and the content."""
    event, before = events[-1], events[-_LOOKS_BACK:-1][::-1]
    return "\n".join(dict.fromkeys((*_own(event, before, battle), *_rule_behind(event, before, battle))))


def _in_words(card: Card, upgrades: Sequence[str] = ()) -> str:
    return " ".join((f"{card.title}: {card.body}", *(card.upgrades.get(name, "") for name in upgrades)))


def _own(event: ev.Event, before: Sequence[ev.Event], battle: Battle) -> Iterator[str]:
    content, line = battle.content, tell(event, battle)
    yield from line.details if line else ()
    match event:
        case ev.Hurt():
            casts = (each for each in before if isinstance(each, ev.CastSettled) and each.target == event.who)
            if (cast := next(casts, None)) and cast.cause == event.cause and (rolled := tell(cast, battle)):
                yield from (rolled.text, *rolled.details)
            yield from [f"Block soaked up {event.blocked}."] * bool(event.blocked)
        case ev.GambitRolled() if tables := _tables(battle, event.who):
            table, fighter = tables[min(event.phase, len(tables)) - 1], battle[event.who]
            for (low, high), steps in table.rows.items():
                if low <= event.face <= high:
                    names = (" or ".join(content.action(key).name for key in spelled_out(fighter, s)) for s in steps)
                    yield f"On a d{table.die}, {f'{low} to {high}' if high > low else low} is: {', '.join(names)}."
        case ev.Used():
            yield _in_words(card_of_action(content, event.action), event.upgrades)
        case ev.Gained() | ev.Lost():
            yield _in_words(card_of_condition(content, event.condition))
        case ev.Granted(what="Thunderbolt Token", cause=""):
            yield "An attack that gets no Hit through earns one." if event.amount > 0 else KEYWORDS[event.what]
        case ev.GroundChanged():
            yield listed(list(map(name_of, event.squares[:60])))


def _tables(battle: Battle, who: str) -> tuple[Gambits, ...]:
    fighter = battle[who]
    return battle.content.kind(fighter.kind).gambits if fighter.kind and fighter.role != "kadungganan" else ()


def _rule_behind(event: ev.Event, before: Sequence[ev.Event], battle: Battle) -> Iterator[str]:
    """An Event names its cause, and the action or condition of that name has lately been used or set off."""
    content, cause = battle.content, event.cause
    if not cause or isinstance(event, ev.Used) or (isinstance(event, ev.Noted) and cause in ("hand", "why")):
        return
    for each in before:
        if isinstance(each, ev.Used) and content.action(each.action).name == cause:
            yield _in_words(card_of_action(content, each.action), each.upgrades)
            return
        if isinstance(each, ev.Triggered) and content.condition(each.condition).name == cause:
            yield _in_words(card_of_condition(content, each.condition))
            return
    yield next((rule for name, rule in _PLAIN_CAUSES.items() if cause.startswith(name)), f"From {cause}.")
