"""Which way to push, pull or slide a body."""

from __future__ import annotations

from math import fsum
from typing import TYPE_CHECKING, NamedTuple

from rules.battle.fighter import Fighter
from rules.battle.forcing import is_rooted, struck_by
from rules.battle.hooks import has
from rules.battle.index import hooks_for
from rules.battle.moving import BRINK_CHANCE, CHASM_HITS
from rules.battle.reach import apart
from rules.battle.triggers import answering
from rules.board.paths import Path
from rules.board.shoves import Outcome, Shove
from rules.board.squares import Square
from rules.effects.scope import Moment
from rules.gambits.posts import ground
from rules.gambits.resisting import would_resist

if TYPE_CHECKING:
    from rules.gambits.appraisal import Appraiser

_FALLS_IN = 1 - BRINK_CHANCE / 100
_UNSETTLING_A_FOE, _NUDGING_A_FRIEND, _A_SQUARE_FARTHER = 0.2, 0.02, 0.001
_CONTESTED = 1.5
_SPOILS_THE_ROW = 0.25
"""What is left of the worth of sending a foe out of the next step's reach."""


class Shoving(NamedTuple):
    worth: float = 0
    path: Path = ()


def best_shove(appraiser: Appraiser, body: Fighter, shove: Shove, by: Fighter) -> Shoving:
    battle = appraiser.battle
    if is_rooted(battle, body, by) or (body.team != by.team and has(battle, body, "stands-firm")):
        return Shoving()
    if body.team == by.team and not body.is_object and would_resist(battle, body, by, shove.force):
        return Shoving()
    paths = list(map(shove.route, shove.ends()))
    if not (worths := [_worth(appraiser, body, shove, path, by) for path in paths]):
        return Shoving()
    path = paths[worths.index(most := max(worths))]
    could_backfire = most > 0 and appraiser.stakes.care(body) and hooks_for(battle, "forced", body)
    return Shoving(most + min(0, _backlash(appraiser, body, shove, path, by)) if could_backfire else most, path)


def _backlash(appraiser: Appraiser, body: Fighter, shove: Shove, path: Path, by: Fighter) -> float:
    """What the rules of either cannot help doing to the other, such as a crocodile's bite or a Devil Idol's."""
    moved = shove.outcome(path).path
    if appraiser.battle.board.is_chasm(end := moved[-1] if moved else body.at):
        return 0
    with appraiser.imagining(body, end):
        set_off = answering(appraiser.battle, Moment("forced", body, by, len(moved), (shove.force,)))
        bound = ((rule, scope) for rule, scope in set_off if scope.me in (by, body) and not rule.may)
        return fsum(appraiser.steps(rule.do, scope) for rule, scope in bound)


def _damage(outcome: Outcome) -> int:
    damage, dangerous = int(outcome.struck is not None), False
    for move in outcome.moves:
        damage += move.fall + move.burning
        dangerous |= move.dangerous
    return damage + dangerous


def _ends_in_chasm(outcome: Outcome) -> bool:
    return bool(outcome.moves) and outcome.moves[-1].into_chasm


def _is_toward_a_foe(appraiser: Appraiser, body: Fighter, shove: Shove, end: Square) -> bool:
    """Whether it ends nearer to one than it was to any."""

    def survey() -> tuple[int, list[Fighter]]:
        gaps = {foe: apart(body, foe) for foe in appraiser.stakes.foes}
        least = min(gaps.values(), default=0)
        return least, [foe for foe, gap in gaps.items() if gap < least + shove.squares]

    least, nearest = appraiser.once(("nearest foes", body, shove.squares), survey)
    return any(apart(end, foe) < least for foe in nearest)


def _worth(appraiser: Appraiser, body: Fighter, shove: Shove, path: Path, by: Fighter) -> float:
    stakes, battle, outcome = appraiser.stakes, appraiser.battle, shove.outcome(path)
    care, damage = stakes.care(body), _damage(outcome)
    parts = [stakes.harm(body, damage), _A_SQUARE_FARTHER * len(path) * bool(care)]
    if outcome.struck:
        parts += [stakes.harm(other, 1) for other in struck_by(battle, body, outcome.struck)]
    if not care:
        forced = Moment("being-forced", body, by, words=(shove.force,), names={"heading": path[0] - body.at})
        return fsum([*parts, appraiser.consequences(forced)])
    end = outcome.path[-1] if outcome.path else body.at
    if _ends_in_chasm(outcome):
        parts.append(_FALLS_IN * stakes.harm(body, damage + CHASM_HITS))
    elif outcome.path:
        contested = stakes.objective.contested
        parts.append(care * (ground(battle, body, end) - ground(battle, body, body.at)))
        parts.append(care * _CONTESTED * ((end in contested) - (body.at in contested)))
        is_nudged_on = care > 0 and _is_toward_a_foe(appraiser, body, shove, end)
        parts.append(_UNSETTLING_A_FOE if care < 0 else _NUDGING_A_FRIEND * is_nudged_on)
    worth = fsum(parts) * stakes.habits.shoving
    return worth * _SPOILS_THE_ROW if worth > 0 > care and apart(end, by) > appraiser.reach_needed(by) else worth


def reason_for(appraiser: Appraiser, body: Fighter, shove: Shove, path: Path) -> str:
    """What the log can say of a shove, if it does more than move."""
    outcome, reasons = shove.outcome(path), []
    if fall := sum(move.fall for move in outcome.moves):
        reasons.append(f"a fall of {fall}")
    if any(move.burning for move in outcome.moves):
        reasons.append("through fire")
    if any(move.dangerous for move in outcome.moves):
        reasons.append("over dangerous ground")
    if _ends_in_chasm(outcome):
        reasons.append("toward a chasm")
    if outcome.struck:
        struck = struck_by(appraiser.battle, body, outcome.struck)
        reasons.append(f"into {struck[0].name if struck else 'something solid'}")
    return ", ".join(reasons)
