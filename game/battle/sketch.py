"""What a preview draws on the battlefield, taken from the Events of a trial."""

from dataclasses import dataclass, field

from rules.battle import events
from rules.battle.battle import Battle
from rules.board.paths import Path
from rules.board.squares import Square
from rules.board.steps import Span, entered_by


@dataclass
class Sketch:
    ghosts: dict[str, Square] = field(default_factory=dict)
    collisions: list[tuple[Square, Square]] = field(default_factory=list)
    """A square of a body, and the next one that it would be driven against."""
    path: Path = ()
    """Of a push that is still to be aimed, from the square that it starts on."""

    def watch(self, event: events.Event, battle: Battle) -> None:
        if isinstance(event, events.Stepped):
            self.ghosts[event.who] = event.to
        elif isinstance(event, events.Collided) and (body := battle[event.who]).in_play and event.direction:
            against = foremost(battle, body.at, event.direction, body.span)
            self.collisions.append((against - event.direction, against))

    def add(self, other: "Sketch") -> None:
        self.ghosts |= other.ghosts
        self.collisions += other.collisions
        self.path = self.path or other.path


def foremost(battle: Battle, start: Square, way: int, span: Span) -> Square:
    """Of the squares that a step enters, the one that the table would point to."""
    bodies, terrain = battle.bodies, battle.board.terrain
    return max(entered_by(start, way, span), key=lambda square: (square in bodies, square in terrain))
