"""What a fighter's own rules would turn aside."""

from collections.abc import Iterator

from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.triggers import answering
from rules.board.shoves import Force
from rules.effects.definitions import Trigger
from rules.effects.scope import Moment
from rules.effects.verbs.passing_on import PassOn
from rules.effects.verbs.reactions import Cancel


def _cancelling(battle: Battle, moment: Moment) -> Iterator[Trigger]:
    own = (trigger for trigger, scope in answering(battle, moment) if scope.me is moment.subject and not trigger.may)
    return (trigger for trigger in own if any(isinstance(step.verb, Cancel | PassOn) for step in trigger.do))


def would_resist(battle: Battle, body: Fighter, by: Fighter, force: Force) -> bool:
    """As a Chief does, at the price of its Poise."""
    return any(_cancelling(battle, Moment("being-forced", body, by, words=(force,))))


def is_unbreakable(battle: Battle, thing: Fighter) -> bool:
    """Whether damage to it comes to nothing, and is not passed on either."""
    answers = _cancelling(battle, Moment("suffering", thing, amount=1))
    return any(all(isinstance(step.verb, Cancel) for step in trigger.do) for trigger in answers)
