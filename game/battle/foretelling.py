"""The lines in which a preview tells what happened on its copy."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import dropwhile

from game.battle.seating import Seating
from rules.battle import events
from rules.battle.battle import Battle
from rules.battle.choices import Choice, Confirm, Pick
from rules.battle.story import Line, tell
from rules.effects.wording.grammar import possessive
from rules.effects.words import listed

_TELLING = (
    events.Hurt, events.Healed, events.Gained, events.Collided, events.Defeated, events.WallHit, events.Granted,
    events.Noted, events.Prevented,
)  # fmt: skip


def offer_in(seats: Seating, choice: Choice) -> Line | None:
    """What the table could add before the dice, which a forecast takes it not to."""
    can_add = isinstance(choice, Confirm) or (isinstance(choice, Pick) and choice.kind == "amount")
    return Line(f"Can add: {choice.prompt}", "help") if can_add and choice.by and not seats.is_piloted(choice) else None


def foretell(event: events.Event, battle: Battle) -> Line | None:
    if isinstance(event, events.Triggered) and battle.active and battle[event.who].team != battle.active.team:
        whose, name = possessive(battle[event.who].name), battle.content.condition(event.condition).name
        return None if event.is_upkeep else Line(f"Sets off {whose} {name}", "harm")
    return tell(event, battle) if isinstance(event, _TELLING) else None


def even_on_a_miss(happened: Sequence[events.Event], battle: Battle) -> Iterator[Line]:
    """The damage besides the Casts' own, which is all that their odds count."""
    by_cause, landing = defaultdict[str, Counter[str]](Counter), None
    for event in dropwhile(lambda event: not isinstance(event, events.CastSettled), happened):
        if isinstance(event, events.CastSettled):
            landing = (event.target, event.cause) if event.damage else None
        elif isinstance(event, events.Hurt) and (event.who, event.cause) == landing:
            landing = None
        elif isinstance(event, events.Hurt) and event.damage:
            by_cause[event.cause][battle[event.who].name] += event.damage
    for cause, damage in by_cause.items():
        amounts = listed([f"{amount} to {name}" for name, amount in damage.items()])
        yield Line(f"Even on a miss: {amounts}" + f" from {cause}" * bool(cause), "harm")
