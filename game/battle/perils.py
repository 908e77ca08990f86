"""What a push or pull that is still to be aimed could send its target into.

The lie of the land suggests a few ways to send it. What is told of each comes from making it on a copy.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from copy import copy
from dataclasses import replace
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from msgspec import structs

from game.battle.seating import Seating
from game.battle.sketch import Sketch, foremost
from game.battle.supposing import answer_without_moving, is_for_a_chasm, left_to_chance, supposed_by
from rules.battle import events
from rules.battle.battle import Battle
from rules.battle.choices import Roll, Trace, until_a_roll
from rules.battle.fighter import Fighter
from rules.battle.forcing import force_along
from rules.battle.index import Hook
from rules.battle.pool import ATTACK_DIE
from rules.battle.rehearsal import Supposed
from rules.battle.story import Line, name_struck
from rules.board.paths import Path
from rules.board.shoves import Shove
from rules.board.squares import name_of
from rules.effects.definitions import Trigger
from rules.effects.scope import Scope
from rules.effects.verbs.movement.forced import Push
from rules.effects.words import listed
from rules.pausing import Pausing

_CHASM, _FALL, _BODY, _GROUND, _OBSTACLE = range(5)


class _Way(NamedTuple):
    rank: int
    """The gravest is the lowest."""
    least: int
    """How long the push must be."""
    what: Hashable
    path: Path
    """Up to the square that is struck, fallen to or burnt on."""
    shove: Shove


def _with_the_best_dice(verb: Push, scope: Scope, mover: Fighter) -> int:
    if not scope.attack:
        return verb.squares.of(scope)
    attack = structs.replace(scope.attack, casts=list(map(copy, scope.attack.casts)))
    for cast in attack.casts:
        cast.faces = [ATTACK_DIE] * cast.pool.teeth
        cast.left = cast.damage = cast.pool.settle(cast.rolled_hits, 0).damage
    return verb.squares.of(structs.replace(scope, attack=attack, cast=attack.cast_against(mover)))


def _ways(battle: Battle, shove: Shove) -> Iterator[_Way]:
    for path in map(shove.route, shove.ends()):
        outcome = shove.outcome(path)
        spent = list(accumulate((move.cost for move in outcome.moves), initial=0))
        for taken, (to, move) in enumerate(zip(path, outcome.moves, strict=False), 1):
            barged = battle.bodies.get(to) if to not in shove.bodies else None
            for rank, what in (
                (_CHASM, "chasm" * move.into_chasm),
                (_FALL, move.fall),
                (_BODY, barged if barged and battle[barged].at != shove.start else None),
                (_GROUND, "fire" * move.burning),
                (_GROUND, "danger" * move.dangerous),
            ):
                if what:
                    yield _Way(rank, spent[taken], what, path[:taken], shove)
        if struck := outcome.struck:
            body = battle.bodies.get(struck.squares[0]) if struck.kind == "body" else None
            yield _Way(_BODY if body else _OBSTACLE, spent[-1] + 1, body or struck.kind, path, shove)


def _gravest(battle: Battle, shoves: list[Shove], count: int) -> list[_Way]:
    """One way for each thing that could be met, those that the worst dice allow first."""
    found: dict[Hashable, _Way] = {}
    for way in sorted((way for shove in shoves for way in _ways(battle, shove)), key=lambda way: way[:2]):
        found.setdefault(way.what, way)
    return sorted(list(found.values())[:count], key=lambda way: max(shoves[-1].squares, way.least))


def _is_part_of_the_push(supposed: Supposed, hook: Hook, bearer: Fighter) -> bool:
    """What a fall stirs in the onlookers is not."""
    is_stirred = isinstance(hook.rule, Trigger) and hook.rule.who and hook.rule.when in ("downed", "defeated")
    return not (is_stirred or supposed.declines(hook, bearer))


class _Rehearsal:
    """It goes as far as the first Roll."""

    def __init__(self, seats: Seating, scope: Scope, mover: Fighter, shove: Shove, path: Path) -> None:
        self.battle, self.mover = scope.battle.copy(), mover
        self.sketch, self.events = Sketch(path=(shove.start, *path)), list[events.Event]()
        self.battle.listener, self.battle.heeds = self._note, partial(_is_part_of_the_push, supposed_by(seats))
        forcing = force_along(self.battle, self.battle[mover.id], self.battle[scope.me.id], shove, path)
        end = until_a_roll(forcing, partial(answer_without_moving, seats))
        self.roll: Roll | None = end if isinstance(end, Roll) else None
        self.held_firm: bool = not isinstance(end, Roll) and end.held_firm
        if self.roll and is_for_a_chasm(self.roll):
            self.sketch.ghosts[mover.id] = path[-1]
        self.battle.listener = None

    def _note(self, event: events.Event) -> None:
        self.events.append(event)
        self.sketch.watch(event, self.battle)

    @property
    def hindrance(self) -> str:
        """What keeps the target from being moved at all, or could."""
        if self.sketch.ghosts or self.sketch.collisions or not (self.held_firm or self.roll):
            return ""
        for event in self.events:
            if isinstance(event, events.Triggered):
                name = self.battle.content.condition(event.condition).name
                return f"{self.battle[event.who].name}'s {name} {'stops' if self.held_firm else 'may stop'} that"
        return f"{self.mover.name} will not budge" * self.held_firm

    @property
    def harm(self) -> str:
        battle, causes, damage, named = self.battle, list[str](), Counter[str](), {self.mover.id}
        for event in self.events:
            if isinstance(event, events.Collided):
                struck = name_struck([battle[each].name for each in event.struck], event.obstacle)
                causes.append(f"collides with {struck}")
                named.update(event.struck)
            elif isinstance(event, events.Left) and event.how == "chasm":
                causes.append("into the chasm")
            elif isinstance(event, events.Hurt) and event.damage:
                causes += [event.cause] * (event.cause not in ("", "a collision") and not self.held_firm)
                damage[event.who] += event.damage
        if self.mover.id in damage and named >= damage.keys() and len(set(damage.values())) == 1:
            amounts = f"{damage[self.mover.id]} damage{' each' * (len(damage) > 1)}"
        else:
            amounts = listed([f"{amount} to {battle[name].name}" for name, amount in damage.items()])
        certain = listed(list(dict.fromkeys(causes))) + f" ({amounts})" * bool(amounts) if causes else amounts
        return ", then ".join(filter(None, (certain, left_to_chance(self.roll) if self.roll else "")))


def foresee_shove(seats: Seating, trace: Trace, after_dice: bool, most_told: int) -> Pausing[tuple[list[Line], Sketch]]:
    """The Choice is what the worst dice would give. A slide goes too many ways to tell of."""
    verb, scope, mover, shove = trace.verb, trace.scope, trace.mover, trace.way
    assert isinstance(verb, Push) and scope and mover and isinstance(shove, Shove)
    battle, least, force = scope.battle, shove.squares, shove.force.capitalize()
    most = max(least, _with_the_best_dice(verb, scope, mover)) if after_dice else least
    lines = [Line(f"Then: {force} {mover.name} up to {least}" + f", or {most} with the best dice" * (most > least))]
    # A long push climbs a rise that a short one would collide with.
    shoves = [replace(shove, squares=most), shove] if most > least else [shove]
    ways = _gravest(battle, shoves, most_told) if shove.force != "slide" else []
    sketch = None
    for way in ways or [_Way(_OBSTACLE, 1, "", shove.route(shove.ends()[0])[:1], shove)]:
        yield
        rehearsal = _Rehearsal(seats, scope, mover, way.shove, way.path)
        if why := rehearsal.hindrance:
            return [lines[0], Line(why)], Sketch()
        if ways and (harm := rehearsal.harm):
            start = (shove.start, *way.path)[-2]
            square = foremost(battle, start, way.path[-1] - start, mover.span)
            length = f"{way.least}{' or more' * (way.least < most)}" if way.shove is shoves[0] else least
            toward = f" toward {name_of(square)}" if square in battle.board else ""
            # A boulder takes no notice of how far it is pushed.
            making = f"Any {shove.force}" if rehearsal.held_firm else f"{force} {length}"
            lines.append(Line(f"{making}{toward}: {harm}", "harm"))
            sketch = sketch or rehearsal.sketch
    return lines, sketch or Sketch()
