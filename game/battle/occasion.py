"""What a reaction is being offered against."""

import re

from game.battle.tokens import cast_awaiting_tokens
from rules.battle.attack import Cast
from rules.battle.choices import Choice, Roll
from rules.battle.fighter import Fighter
from rules.effects.moments import WHENS
from rules.effects.scope import Moment


def _moment_of(choice: Choice) -> Moment | None:
    return choice.scope.moment if choice.scope else None


def cast_on_the_table(choice: Choice) -> Cast | None:
    """The Cast whose dice lie there while the question is asked."""
    moment = _moment_of(choice)
    return moment.cast if moment and moment.when == "rolled" else None


def has_struck_its_last(choice: Choice | None, fighter: Fighter) -> bool:
    """Whether the Choice comes of the fighter's attack, too late for anything to add to it."""
    moment = _moment_of(choice) if choice else None
    if not (moment and (attack := moment.attack) and attack.attacker is fighter and moment.cast):
        return False
    return moment.when not in ("targeted", "rolled", "attacked") and len(attack.casts) >= len(attack.targets)


def concerned_by(choice: Choice) -> list[Fighter]:
    """The target of the Cast that it asks about, or else those whose moment it answers."""
    cast = choice.cast if isinstance(choice, Roll) else cast_awaiting_tokens(choice) or cast_on_the_table(choice)
    moment = _moment_of(choice)
    return list(filter(None, [cast.target] if cast else [moment.subject, moment.other] if moment else []))


def occasion(choice: Choice) -> str:
    """`Raider A has rolled Flurry against Dagna: 2 damage`; empty if the Choice answers no one's moment."""
    moment = _moment_of(choice)
    if not (moment and moment.subject):
        return ""
    when = WHENS[moment.when]
    phrase = re.sub(r"\[.*?\]", "", when.phrase if moment.other or not when.alone else when.alone)
    text = phrase.format(
        who=moment.subject.name,
        by=moment.other.name if moment.other else "",
        what=moment.attack.name if moment.attack else when.thing,
        how="",
    )
    if cast := cast_on_the_table(choice):
        text += f": {cast.as_it_lies.damage} damage"
    elif moment.when in ("suffering", "losing-hp"):
        text += f": {moment.amount} damage"
    return text[0].upper() + text[1:] if phrase[0] != "{" else text
