"""What a push or pull that is still to be aimed could send its target into."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.forcing import is_rooted, struck_by
from rules.battle.pool import ATTACK_DIE
from rules.battle.story import Line, name_struck
from rules.board.paths import Path
from rules.board.shoves import Shove
from rules.board.squares import name_of
from rules.effects.scope import Scope
from rules.effects.verbs.movement.forced import Push

_MOST_TOLD = 3
_CHASM, _FALL, _BODY, _GROUND, _OBSTACLE = range(5)


class Peril(NamedTuple):
    rank: int
    """The gravest is the lowest."""
    squares: int
    """The least that the push must be."""
    text: str
    path: Path
    """Up to the square that is struck, fallen to or burnt on."""


def _with_the_best_dice(verb: Push, scope: Scope) -> int:
    """It spoils the scope's Casts, so it is only for a trial."""
    for cast in scope.attack.casts if scope.attack else ():
        cast.faces = [ATTACK_DIE] * cast.pool.teeth
        cast.left = cast.damage = cast.pool.settle(cast.rolled_hits, 0).damage
    return verb.squares.of(scope)


def _along(battle: Battle, mover: Fighter, shove: Shove, path: Path) -> Iterator[Peril]:
    outcome = shove.outcome(path)
    spent = list(accumulate((move.cost for move in outcome.moves), initial=0))
    for taken, move in enumerate(outcome.moves, 1):
        for is_met, rank, text in (
            (move.into_chasm, _CHASM, "to the brink of a chasm"),
            (move.fall and not move.into_chasm, _FALL, f"falls {move.fall} levels"),
            (move.burning, _GROUND, "into fire"),
            (move.dangerous, _GROUND, "into dangerous terrain"),
        ):
            if is_met:
                yield Peril(rank, spent[taken], text, path[:taken])
    if obstacle := outcome.struck:
        struck = struck_by(battle, mover, obstacle)
        text = f"collides with {name_struck([each.name for each in struck], obstacle.kind)}"
        yield Peril(_BODY if struck else _OBSTACLE, spent[-1] + 1, text, path)


class Shoving(NamedTuple):
    lines: list[Line]
    shove: Shove | None = None
    path: Path = ()
    """To the likeliest of the perils told."""


def foresee_shove(verb: Push, scope: Scope, mover: Fighter, shove: Shove, after_dice: bool) -> Shoving:
    """The shove is what the worst dice would give. A slide goes too many ways to tell of."""
    battle, least, force = scope.battle, shove.squares, shove.force.capitalize()
    if is_rooted(battle, mover, scope.me):
        return Shoving([Line(f"{mover.name} will not budge")])
    most = max(least, _with_the_best_dice(verb, scope)) if after_dice else least
    lines = [Line(f"Then: {force} {mover.name} up to {least}" + f", or {most} with the best dice" * (most > least))]
    longest = replace(shove, squares=most)
    paths = map(longest.route, longest.ends()) if shove.force != "slide" else ()
    nearest: dict[str, Peril] = {}
    for peril in sorted(peril for path in paths for peril in _along(battle, mover, longest, path)):
        nearest.setdefault(peril.text, peril)
    gravest = list(nearest.values())[:_MOST_TOLD]
    told = sorted(gravest, key=lambda peril: max(least, peril.squares))
    for peril in told:
        toward = f" toward {name_of(peril.path[-1])}" * (peril.path[-1] in battle.board)
        lines.append(
            Line(f"{force} {peril.squares}{' or more' * (peril.squares < most)}{toward}: {peril.text}", "harm")
        )
    return Shoving(lines, longest, told[0].path) if told else Shoving(lines)
