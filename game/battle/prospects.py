"""Whom a fighter could attack from where it stands."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial

from rules.battle import actions
from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.harm import has_room
from rules.battle.reach import Thing, apart, within
from rules.battle.story import Line
from rules.battle.triggers import answering
from rules.board.areas import Area
from rules.board.squares import Square, around_any
from rules.effects.aim import Aiming
from rules.effects.definitions import Step, Verb, parts_of
from rules.effects.scope import Scope
from rules.effects.taking_aim import about_to_aim
from rules.effects.terms.registry import fighters_in
from rules.effects.verbs.attacks import MakeAttack, Use
from rules.effects.verbs.base import Directed
from rules.effects.verbs.flow import Do, Either, Repeat
from rules.effects.verbs.movement import Rush, Teleport
from rules.effects.words import listed
from rules.gambits.purposes import moves_self
from rules.pausing import Pausing

_DEEPEST = 4


def _add_within_reach(aiming: Aiming, found: set[Fighter]) -> Pausing[None]:
    """The foes that could be picked, or caught by the area placed some way or other."""
    me = aiming.me
    if not aiming.shape:
        others = fighters_in(tuple(aiming.first_offer()))
        found.update([each for each in others if each not in found and me.opposes(each) and aiming.can_pick(each)])
        return
    span = aiming.size + (aiming.farthest if aiming.aim.range else 0)
    for foe in within(aiming.battle, aiming.origin, span):
        for start in _starts_near(aiming, foe) if foe not in found and me.opposes(foe) else ():
            if any(foe in aiming.caught(area) for area in _areas_over(aiming, start, foe)):
                found.add(foe)
                break
            yield


def _starts_near(aiming: Aiming, foe: Fighter) -> Iterable[Thing]:
    if not aiming.aim.range:
        return [aiming.origin]
    near = aiming.battle.board.ground.keys() & around_any(foe.squares, aiming.size)
    return filter(aiming.can_reach, sorted(near, key=partial(apart, foe)))


def _areas_over(aiming: Aiming, start: Thing, foe: Fighter) -> Iterator[Area]:
    if aiming.shape != "path":
        return (area for area in aiming.areas_from(start) if any(at in area.shape for at in foe.squares))
    snake = aiming.snake_from(start)
    # Finding the ways is the slow part, and none is of use if the foe is too high or hidden from the start.
    ends = snake.ends() if foe in aiming.caught(snake.area(foe.squares)) else ()
    return (snake.area(snake.route(end)) for end in ends if end in foe.squares)


@lru_cache(1024)
def _attacks_of(step: Step) -> list[MakeAttack | Use]:
    return [] if step.by else [part for part in parts_of(step) if isinstance(part, MakeAttack | Use)]


def _branches(verb: Verb, scope: Scope) -> list[tuple[Step, ...]]:
    match verb:
        case Either():
            return list(verb.options.values())
        case Do():
            return [verb.steps]
        case Repeat():
            return [verb.do]
        case Use() if not verb.against:
            return [scope.battle.content.action(deed.action).do for deed in verb.deeds(scope)]
    return []


class _Search:
    """Through an action's steps as far as its first attack, past any price, choice or move of the fighter's own."""

    def __init__(self, scope: Scope) -> None:
        self.scope, self.foes = scope, set[Fighter]()

    def follow(self, steps: tuple[Step, ...], depth: int = 0) -> Pausing[None]:
        attacks = [attack for step in steps for attack in _attacks_of(step)]
        if not attacks or depth > _DEEPEST or steps[0].by:
            return
        verb, rest = steps[0].verb, steps[1:]
        if branches := _branches(verb, self.scope):
            for branch in branches:
                yield from self.follow(branch if _attacks_of(steps[0]) else branch + rest, depth + 1)
            if not _attacks_of(steps[0]) or not (steps[0].may or steps[0].if_):
                return
        elif moves_self(verb):
            on_the_way = (*verb.midway, *verb.each_square) if isinstance(verb, Rush) else ()
            for _ in self._wherever(verb):
                yield from self.follow(on_the_way + rest, depth + 1)
            return
        elif isinstance(verb, Directed) and verb.target:
            if verb is attacks[0] or (isinstance(attacks[0], MakeAttack) and not attacks[0].target):
                yield from self._aim(verb)
            return
        yield from self.follow(rest, depth)

    def _aim(self, verb: Directed) -> Pausing[None]:
        assert verb.target
        scope = self.scope
        attack = verb.declare(scope) if isinstance(verb, MakeAttack) else None
        reactions = answering(scope.battle, about_to_aim(attack)) if attack else ()
        steps = [step.verb for trigger, own in reactions if own.me is scope.me for step in trigger.do]
        for _ in self._wherever(next(filter(moves_self, steps), None)):
            aiming = Aiming(verb.target, scope, attack)
            for origin in aiming.origins():
                yield from _add_within_reach(aiming.from_(origin), self.foes)
                yield

    def _wherever(self, move: Verb | None) -> Iterator[None]:
        """Stand the fighter on each square where the move could leave it, and at last where it was."""
        battle, me, ends = self.scope.battle, self.scope.me, list[Square]()
        if isinstance(move, Rush):
            ends = [at for at in move.walk(me, self.scope).ends() if has_room(battle, me, at, climbs=True)]
        elif isinstance(move, Teleport):
            ends = move.options(me, self.scope)
        for square in (*ends, me.at):
            if square != me.at:
                battle.place(me, square)
            yield


def prospects(battle: Battle, fighter: Fighter, lines: list[Line]) -> Pausing[None]:
    """Add the attacks that would reach an enemy, in one line where they reach the same. The battle is a copy."""
    first, reaching = len(lines), defaultdict[str, list[str]](list)
    for key in (*fighter.violences, *fighter.techniques) if fighter.in_play else ():
        action = battle.content.action(key)
        search = _Search(actions.scope_for(battle, fighter, action))
        yield from search.follow(action.do)
        if names := [each.name for each in battle.fighters.values() if each in search.foes]:
            told = len(reaching)
            reaching[listed(names)].append(action.name)
            lines[first : first + told] = [
                Line(f"{listed(attacks, 'or')} would reach {foes}", "help") for foes, attacks in reaching.items()
            ]
