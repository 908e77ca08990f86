"""Whom a fighter could attack from where it stands."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from rules.battle import actions
from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.reach import Thing, apart
from rules.battle.story import Line
from rules.board.areas import Area
from rules.effects.aim import Aiming
from rules.effects.definitions import Step
from rules.effects.scope import Scope
from rules.effects.terms.registry import fighters_in
from rules.effects.verbs.attacks import MakeAttack
from rules.effects.verbs.flow import Either
from rules.effects.words import listed
from rules.gambits.purposes import moves_self

_ORIGINS_TRIED = 8
"""The nearest, where a whole terrain can be one. More would take over a frame."""


def _within_reach(aiming: Aiming) -> list[Thing]:
    """Whatever could be picked, or caught by the area placed some way or other."""
    if not aiming.shape:
        return aiming.first_picks()
    me, span = aiming.me, aiming.size + (aiming.reach if aiming.aim.range else 0)
    foes = [each for each in aiming.battle.in_play() if me.opposes(each) and apart(aiming.origin, each) <= span]
    caught: list[Thing] = []
    starts: Sequence[Thing] = aiming.squares_in_reach() if foes and aiming.aim.range else [aiming.origin]
    for foe in foes:
        near = sorted((start for start in starts if apart(start, foe) <= aiming.size), key=partial(apart, foe))
        areas = (area for start in near for area in _areas_over(aiming, start, foe))
        caught += [foe] * any(each is foe for area in areas for each in aiming.caught(area))
    return caught


def _areas_over(aiming: Aiming, start: Thing, foe: Fighter) -> list[Area]:
    if aiming.shape != "path":
        return [area for area in aiming.areas_from(start) if any(square in area.shape for square in foe.squares)]
    snake = aiming.snake_from(start)
    return [snake.area(snake.route(end)) for end in snake.ends() if end in foe.squares]


def _openings(steps: tuple[Step, ...]) -> Iterator[MakeAttack]:
    """The attacks that the steps could begin with, past any price or choice but no move and no other aim."""
    for step in steps:
        verb = step.verb
        if isinstance(verb, Either):
            yield from chain.from_iterable(map(_openings, verb.options.values()))
        elif isinstance(verb, MakeAttack) and verb.target:
            yield verb
        if step.by or isinstance(verb, Either) or getattr(verb, "target", None) or (moves_self(verb) and not step.may):
            return


def _foes_reached(verb: MakeAttack, scope: Scope) -> Iterator[Fighter]:
    assert verb.target
    aiming = Aiming(verb.target, scope, verb.declare(scope))
    for origin in sorted(aiming.origins(), key=partial(apart, scope.me))[:_ORIGINS_TRIED]:
        yield from filter(scope.me.opposes, fighters_in(tuple(_within_reach(aiming.from_(origin)))))


def prospects(battle: Battle, fighter: Fighter) -> list[Line]:
    """A line for each attack that would reach an enemy."""
    lines = []
    for key in (*fighter.violences, *fighter.techniques) if fighter.in_play else ():
        action = battle.content.action(key)
        scope = actions.scope_for(battle, fighter, action)
        if foes := dict.fromkeys(foe for verb in _openings(action.do) for foe in _foes_reached(verb, scope)):
            lines.append(Line(f"{action.name} would reach {listed([foe.name for foe in foes])}", "help"))
    return lines
