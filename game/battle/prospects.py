"""Whom a fighter could attack from where it stands."""

from collections.abc import Sequence
from functools import partial

from rules.battle import actions
from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.reach import Thing, apart
from rules.battle.story import Line
from rules.board.areas import Area
from rules.effects.aim import Aiming
from rules.effects.verbs.attacks import MakeAttack
from rules.effects.words import listed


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


def prospects(battle: Battle, fighter: Fighter) -> list[Line]:
    """A line for each attack that would reach an enemy."""
    lines = []
    for key in (*fighter.violences, *fighter.techniques) if fighter.in_play else ():
        action = battle.content.action(key)
        verb = action.do[0].verb if action.do else None
        if isinstance(verb, MakeAttack) and verb.target:
            scope = actions.scope_for(battle, fighter, action)
            picks = _within_reach(Aiming(verb.target, scope, verb.declare(scope)))
            if names := [each.name for each in picks if isinstance(each, Fighter) and fighter.opposes(each)]:
                lines.append(Line(f"{action.name} would reach {listed(names)}", "help"))
    return lines
