"""Changes to the battlefield in the middle of a battle, and what the elements do to a square."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.battle.battle import Battle
from rules.battle.choices import Roll
from rules.battle.conditions import clear_fields, gain, new_held, remove
from rules.battle.events import GroundChanged, Rolled, WeatherChanged
from rules.battle.fighter import Fighter, Held
from rules.battle.hooks import stands_in
from rules.board.board import BARE, Terrain
from rules.board.squares import Square
from rules.effects.definitions import Verb
from rules.effects.scope import Resolving, Scope
from rules.effects.words import Element

FREEZING_CHANCE = 45
_FROZEN_STOP = 2
_ICEBOUND = "icebound"
"""Counts the stacks of Stop that ice gave, so that fire takes only those."""

_KINDLING: tuple[Terrain, ...] = ("tall-grass", "flammable")
_WATERS: tuple[Terrain, ...] = ("water", "swimmable")
_CLEARED_BY: dict[Element, tuple[Terrain, ...]] = {
    "fire": ("frozen",),
    "air": ("burning", "hazy"),
    "water": ("burning",),
}
_REPLACED_BY: dict[Terrain, tuple[Terrain, ...]] = {
    "burning": _KINDLING,
    "frozen": (*_WATERS, "burning"),
    "water": ("burning",),
}


def roll(battle: Battle, asked: Roll) -> Resolving[tuple[int, ...]]:
    """Any roll but a Cast or a Gambit."""
    faces = tuple((yield asked)) if asked.count > 0 else ()
    assert asked.by
    battle.emit(Rolled(who=asked.by.id, sides=asked.sides, faces=faces, cause=asked.prompt))
    return faces


def roll_for(verb: Verb, scope: Scope, by: Fighter, sides: int, count: int) -> Resolving[tuple[int, ...]]:
    return roll(scope.battle, Roll(by=by, prompt=scope.battle.cause, sides=sides, count=count, scope=scope, verb=verb))


def lay_terrain(battle: Battle, squares: Iterable[Square], terrain: Terrain) -> Resolving[None]:
    board = battle.board
    ousted = _REPLACED_BY.get(terrain, ())
    fresh = tuple(
        square for square in squares if square in board and board.terrain_at(square) & {terrain, *ousted} != {terrain}
    )
    if terrain in ("blocking", "hindering", "chasm"):
        taken = {square for fighter in battle.in_play() for square in fighter.squares}
        fresh = tuple(square for square in fresh if square not in taken)
    if not fresh:
        return
    battle.board = board.with_terrain(fresh, add=[terrain], remove=ousted)
    battle.emit(GroundChanged(squares=fresh, change=terrain, cause=battle.cause))
    for fighter in battle.on(fresh) if terrain == "frozen" else ():
        if stands_in(battle, fighter, "frozen") and not any(each.carries for each in battle.on(fighter.squares)):
            before = fighter.stacks("stop")
            yield from gain(battle, fighter, new_held(battle, "stop", _FROZEN_STOP, None, None))
            yield from gain(battle, fighter, new_held(battle, _ICEBOUND, fighter.stacks("stop") - before, None, None))


def clear_terrain(battle: Battle, squares: Iterable[Square], kinds: Iterable[Terrain]) -> None:
    board, going = battle.board, frozenset(kinds)
    propped = {square for thing in battle.in_play() if thing.height is not None for square in thing.squares}
    cleared = tuple(square for square in squares if board.terrain_at(square) & going and square not in propped)
    if cleared:
        change = "no " + min(going & BARE.union(*map(board.terrain_at, cleared)))
        board = board.with_blocks(cleared, None) if "blocking" in going else board
        battle.board = board.with_terrain(cleared, remove=going)
        battle.emit(GroundChanged(squares=cleared, change=change, cause=battle.cause))


def worked_by(battle: Battle, element: Element, squares: Iterable[Square]) -> list[Square]:
    """Those that an attack of that element could change."""
    touched = (*_CLEARED_BY.get(element, ()), *{"fire": _KINDLING, "water": _WATERS}.get(element, ()))
    terrain_at = battle.board.terrain_at
    return [square for square in squares if not terrain_at(square).isdisjoint(touched)] if touched else []


def work_element(battle: Battle, element: Element, squares: Iterable[Square], by: Fighter) -> Resolving[None]:
    if not (worked := worked_by(battle, element, squares)):
        return
    terrain_at = battle.board.terrain_at
    clear_terrain(battle, worked, _CLEARED_BY[element])
    if element == "fire":
        for fighter in battle.on(square for square in worked if "frozen" in terrain_at(square)):
            thawed = yield from remove(battle, fighter, _ICEBOUND)
            yield from remove(battle, fighter, "stop", thawed)
        kindling = [square for square in worked if not terrain_at(square).isdisjoint(_KINDLING)]
        yield from lay_terrain(battle, kindling, "burning")
    elif element == "water" and (wet := [square for square in worked if not terrain_at(square).isdisjoint(_WATERS)]):
        freezing = Roll(by=by, prompt="freezing water", sides=100, count=len(wet), chance=FREEZING_CHANCE)
        faces = yield from roll(battle, freezing)
        icy = [square for square, face in zip(wet, faces, strict=True) if face <= FREEZING_CHANCE]
        yield from lay_terrain(battle, icy, "frozen")


def lay_field(battle: Battle, squares: Iterable[Square], held: Held) -> None:
    """A newer field takes each square from an older one."""
    covered = tuple(square for square in squares if square in battle.board)
    same = [other for other in battle.fields.values() if (other.key, other.source) == (held.key, held.source)]
    # `stacks` numbers the fields of one maker, so that each stays a thing of its own.
    held = replace(held, stacks=1 + max((other.stacks for other in same), default=0))
    if most := battle.content.condition(held.key).most:
        older = sorted({other.stacks for other in same}, reverse=True)[most - 1 :]
        clear_fields(battle, lambda other: other in same and other.stacks in older)
    battle.fields = battle.fields | dict.fromkeys(covered, held)
    battle.reindex()
    battle.emit(GroundChanged(squares=covered, change=held.key, cause=battle.cause))


def set_weather(battle: Battle, weather: str) -> None:
    if weather != battle.weather:
        battle.weather = weather
        battle.reindex()
        battle.emit(WeatherChanged(weather=weather, cause=battle.cause))
