"""The Choices that aim a step: its origin, its area and its targets."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from rules.battle.attack import Attack
from rules.battle.choices import Pick, PickKind, Trace
from rules.battle.fighter import Fighter
from rules.battle.index import hooks_for
from rules.battle.reach import Thing
from rules.battle.triggers import answering, fire
from rules.board.areas import Area
from rules.board.squares import Side, Square
from rules.effects.aim import FEW_ORIGINS, Aiming, name_for
from rules.effects.definitions import Verb
from rules.effects.scope import Moment, Resolving, Scope
from rules.effects.targets import NOUNS, Aim


class Aimed(NamedTuple):
    things: tuple[Thing, ...] = ()
    sides: tuple[Side, ...] = ()
    squares: tuple[Square, ...] = ()
    """All that the area reaches."""


def take_aim(aim: Aim, scope: Scope, verb: Verb, attack: Attack | None = None) -> Resolving[Aimed]:
    """Ask for whatever the Aim leaves open. Declining gives no targets."""
    aiming = yield from _choose_origin(Aiming(aim, scope, attack), verb)
    if aiming is None:
        return Aimed()
    if attack:
        attack.origin = aiming.origin
        if hooks_for(scope.battle, "aiming", scope.me):
            yield from fire(scope.battle, about_to_aim(attack))
            if not scope.me.in_play:
                return Aimed()
            aiming = Aiming(aim, scope, attack, aiming.origin)
    if not aim.shape:
        if attack:
            attack.reaches = lambda thing: Aiming(aim, scope, attack, aiming.origin).can_still_strike(thing)
        return (yield from _choose_targets(aiming, verb, aiming.candidates(), aiming.scenery()))
    if not (area := (yield from _place_area(aiming, verb))):
        return Aimed()
    if attack:
        attack.reaches = lambda thing: thing in aiming.caught(area)
    board = scope.battle.board
    squares = tuple(aiming.covered(area))
    aimed = (yield from _choose_targets(aiming, verb, aiming.caught(area), []))._replace(squares=squares)
    strikes_walls = attack and aiming.most() is None and not aiming.is_unstoppable
    return aimed._replace(sides=tuple(area.walls(board))) if strikes_walls else aimed


def about_to_aim(attack: Attack) -> Moment:
    lender = attack.origin if isinstance(attack.origin, Fighter) and attack.origin is not attack.attacker else None
    return Moment("aiming", attack.attacker, lender, words=attack.words, attack=attack)


def may_shift(aiming: Aiming, origin: Thing) -> bool:
    """Whether something could happen before the attack is aimed, and bring a target into reach."""
    if not aiming.attack or not hooks_for(aiming.battle, "aiming", aiming.me):
        return False
    return any(answering(aiming.battle, about_to_aim(replace(aiming.attack, origin=origin))))


def _pick(aiming: Aiming, verb: Verb, kind: PickKind, prompt: str, options: Sequence[Any], *picked: Any) -> Pick:
    return Pick(prompt=prompt, kind=kind, options=options, picked=picked, **_about(aiming, verb))


def _about(aiming: Aiming, verb: Verb) -> dict[str, Any]:
    return {"by": aiming.scope.seat, "optional": True, "scope": aiming.scope, "verb": verb, "aiming": aiming}


def _choose_origin(aiming: Aiming, verb: Verb) -> Resolving[Aiming | None]:
    def serves(origin: Thing) -> bool:
        return bool(aiming.shape) or aiming.from_(origin).can_pick_any() or may_shift(aiming, origin)

    origins = aiming.origins()
    if len(origins) > FEW_ORIGINS and aiming.aim.noun == "square":
        # Whole terrains can be origins, and nearly all have a square in reach, so only the one chosen is tried.
        chosen = yield from _pick_origin(aiming, verb, origins)
        if chosen is None or serves(chosen.origin):
            return chosen
    if len(origins) > 1:
        origins = list(filter(serves, origins)) or origins[:1]
    return (yield from _pick_origin(aiming, verb, origins))


def _pick_origin(aiming: Aiming, verb: Verb, origins: list[Thing]) -> Resolving[Aiming | None]:
    if len(origins) > 1:
        answer = yield _pick(aiming, verb, "origin", "Choose the origin", list(map(name_for, origins)))
        origins = [origin for origin in origins if name_for(origin) == answer]
    return aiming.from_(origins[0]) if origins else None


def _place_area(aiming: Aiming, verb: Verb) -> Resolving[Area | None]:
    shape = aiming.shape
    start: Thing | None = aiming.origin
    if aiming.aim.range and shape == "burst":
        bursts = [aiming.areas_from(square)[0] for square in aiming.squares_in_reach()]
        return (yield from _pick_area(aiming, verb, bursts))
    if aiming.aim.range:
        start = yield _pick(aiming, verb, "square", f"Choose where the {shape} starts from", aiming.squares_in_reach())
    if start is None:
        return None
    if shape == "path":
        snake = aiming.snake_from(start)
        path = yield Trace(prompt="Lay the path", way=snake, **_about(aiming, verb))
        return snake.area(path) if path and aiming.is_allowed(snake.area(path)) else None
    return (yield from _pick_area(aiming, verb, aiming.areas_from(start)))


def _pick_area(aiming: Aiming, verb: Verb, options: list[Area]) -> Resolving[Area | None]:
    options = list(filter(aiming.is_allowed, options))
    if not options or (aiming.aim.toward and len(options) == 1):
        return next(iter(options), None)
    area: Area | None = yield _pick(aiming, verb, "area", f"Place the {aiming.shape}", options)
    return area


def _choose_targets(aiming: Aiming, verb: Verb, things: list[Thing], scenery: list[Side | Square]) -> Resolving[Aimed]:
    if (most := aiming.most()) is None:
        return Aimed(tuple(things))
    picked: list[str | Square | Side] = []
    owed = aiming.owed()
    while len(picked) < most:
        allowed = [thing for thing in things if picked or not owed or thing in owed]
        options = [option for option in (*map(name_for, allowed), *scenery) if option not in picked]
        prompt = f"Choose {'another' if picked else 'the'} {NOUNS[aiming.aim.noun]}"
        if not options or (answer := (yield _pick(aiming, verb, "target", prompt, options, *picked))) is None:
            break
        picked.append(answer)
    chosen = [aiming.battle[each] if isinstance(each, str) else each for each in picked if not isinstance(each, tuple)]
    return Aimed(tuple(chosen), tuple(each for each in picked if isinstance(each, tuple)))
