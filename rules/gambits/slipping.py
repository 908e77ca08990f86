"""Where a walk could lead one who teleports on entering a square, as an Apumbukid does in tall grass."""

from collections.abc import Iterator
from dataclasses import replace

from rules.battle.abilities import ability
from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.index import hooks_for
from rules.battle.triggers import answering
from rules.board.paths import Walk
from rules.board.squares import Square
from rules.effects.definitions import Trigger
from rules.effects.scope import Moment
from rules.effects.verbs.movement import Teleport
from rules.effects.words import Manner

_AT_A_TIME = 60
"""Landings. A vast map has thousands, and whoever asks must be able to pause."""


def _teleport_in(rule: object) -> Teleport | None:
    verb = rule.do[0].verb if isinstance(rule, Trigger) and rule.do else None
    return verb if isinstance(verb, Teleport) and verb.is_on_self else None


def _nearest_slip(battle: Battle, walker: Fighter, walk: Walk, manner: Manner) -> tuple[int, list[Square]]:
    """The least Speed that sets one off, and where it could land. Only the nearest of like squares is tried."""
    if any(_teleport_in(hook.rule) for hook in hooks_for(battle, "enters", walker)):
        twin, nearest = battle.copy(), dict[object, Square]()
        walker = twin[walker.id]
        for at in filter(walk.can_stay, walk.costs):
            nearest.setdefault((battle.board.terrain_at(at), at in battle.fields and battle.fields[at].key), at)
        for at in nearest.values():
            twin.place(walker, at)
            for rule, scope in answering(twin, Moment("enters", walker, words=(manner,))):
                if scope.me is walker and (teleport := _teleport_in(rule)):
                    return walk.costs[at], teleport.options(walker, scope)
    return 0, []


def by_slipping(battle: Battle, walker: Fighter, walk: Walk, manner: Manner) -> Iterator[dict[Square, int]]:
    """The landings, and each ring of squares round them, with the Speed spent. The rest of that Stride is lost."""
    spent, landings = _nearest_slip(battle, walker, walk, manner)
    if not landings:
        return
    resumed = spent + -spent % max(1, ability(battle, walker, "spd"))
    for first in range(0, len(landings), _AT_A_TIME):
        onward = replace(walk, start=landings[first], speed=max(0, walk.speed - resumed))
        for farther, ring in onward.rings(landings[first : first + _AT_A_TIME]):
            yield dict.fromkeys(filter(walk.can_stay, ring), resumed + farther if farther else spent)
