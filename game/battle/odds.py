"""The odds of an attack, as the side panel gives them."""

from dataclasses import dataclass, field

from game.battle.reasons import Sources
from game.battle.supposing import answer_without_moving
from game.battle.tokens import defenders_reply
from rules.battle.attack import Cast
from rules.battle.choices import Roll
from rules.battle.foresight import chances_of
from rules.battle.story import Line
from rules.battle.throws import Way
from rules.effects.words import listed
from rules.pausing import Pausing


@dataclass
class Odds:
    title: str
    teeth: int
    guard: int
    reasons: list[str]
    sources: Sources = field(compare=False)
    chances: list[float] = field(default_factory=list)
    """Of each amount of damage. Empty while they are being counted."""
    fates: list[tuple[float, str]] = field(default_factory=list)
    """The chance of each way in which the target could fall, and what to call it."""

    @classmethod
    def uncounted(cls, cast: Cast, sources: Sources) -> "Odds":
        title = f"{cast.attack.name} on {cast.target.name if cast.target else 'the wall'}"
        return cls(title, cast.pool.teeth, cast.pool.guard, list(cast.reasons), sources)

    def count(self, cast: Cast, ways: list[Way[Roll]]) -> Pausing[list[Line]]:
        """Returns what else the table should know of them."""
        chances, target = (yield from chances_of(ways, answer_without_moving)), cast.target
        downing = "make Critical" if target and target.is_hardy else "bring to 0 HP"
        self.fates = [fate for fate in ((chances.defeat, "Defeat"), (chances.downed, downing)) if fate[0]]
        self.chances = chances.damage
        self.reasons += chances.changed_by
        notes = [f"The odds leave out {listed(list(chances.uncounted))}"] if chances.uncounted else []
        notes += [defenders_reply(cast)] if target and target.team != "enemy" else []
        return [Line(note, "harm") for note in notes if note]
