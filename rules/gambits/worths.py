"""What each verb is worth once its targets are settled. A verb with no entry here is worth trying."""

from __future__ import annotations

from collections.abc import Iterator
from functools import singledispatch
from math import fsum
from typing import TYPE_CHECKING

from rules.battle.attack import Attack, first_cast
from rules.battle.conditions import hold, new_held
from rules.battle.fighter import Fighter
from rules.battle.forcing import plan_shove, struck_by
from rules.battle.scenario import ESCORT
from rules.board.squares import AROUND, Square, footprint, gap
from rules.board.steps import Obstacle
from rules.effects.definitions import Verb
from rules.effects.scope import FACES, Moment, Scope
from rules.effects.terms.registry import fighters_in
from rules.effects.verbs import attacks, battlefield, bodies, conditions, flow, health, movement, passing_on, reactions
from rules.effects.verbs.base import Directed, ground_of
from rules.gambits.posts import HURTFUL
from rules.gambits.shoving import best_shove
from rules.gambits.stakes import odds_of

if TYPE_CHECKING:
    from rules.gambits.appraisal import Appraiser

ORIGIN = " origin"
"""In `Scope.names`, where the attack being appraised comes from."""

_UNKNOWN, _BOOKKEEPING = 0.3, 0.1
_BLOCK, _DEFEND, _THUNDERBOLT, _BEAT = 0.6, 0.45, 0.7, 1.2
_TWEAK = 0.8
_PRICE_MEANT = 0.1
"""The share that counts of a side's own, when an entry spends it: whoever wrote it meant the price to be paid."""
_ROUGH_SHOVE = 0.3
_ON_THE_GROUND, _NEAR_THE_GROUND, _SQUARES_COUNTED = 0.6, 0.4, 30
_SUMMONS, _AN_OBJECT = {"npc": 2.5, "summon": 1.2}, 0.8
_RETURNING, _OBJECTIVE, _WINNING = 4, 8, 50
_WELCOME = ("healing", "acting", "moving", "leaving")
"""Moments whose subject would rather that they went ahead."""
_MOST_REPEATS, _MOST_EACH, _MOST_DICE, _LONGEST_ROLL = 4, 8, 20, 12


@singledispatch
def worth_of(verb: Verb, appraiser: Appraiser, scope: Scope) -> float:
    return _UNKNOWN


def _subjects(verb: Directed, scope: Scope) -> Iterator[tuple[Fighter, Scope]]:
    return verb.each(scope, verb.settled(scope))


@worth_of.register(attacks.MakeAttack)
def _attack(verb: attacks.MakeAttack, appraiser: Appraiser, scope: Scope) -> float:
    attack = scope.attack = verb.declare(scope)
    attack.origin, attack.targets = scope.names.get(ORIGIN), fighters_in(verb.settled(scope))
    return fsum([_cast(appraiser, scope, attack, target) for target in attack.targets if target.in_play])


def _cast(appraiser: Appraiser, scope: Scope, attack: Attack, target: Fighter) -> float:
    def worth() -> float:
        pool = first_cast(scope, attack, target).pool
        if not pool.most:
            return 0
        if not target.is_object:
            return appraiser.stakes.attack(target, pool)
        odds = odds_of(pool)
        hurt, broken = (Moment(when, target, attack.attacker, 1, attack.words) for when in ("hurt", "defeated"))
        chained = (1 - odds[0]) * appraiser.consequences(hurt) + fsum(odds[target.hp :]) * appraiser.consequences(
            broken
        )
        return chained + appraiser.stakes.attack(target, pool)

    if attack.riders:
        return worth()
    likeness = attack.attacker, attack.origin, attack.reach, attack.element, attack.might, attack.switches, target
    return appraiser.once(likeness, worth)


@worth_of.register(attacks.Use)
def _use(verb: attacks.Use, appraiser: Appraiser, scope: Scope) -> float:
    content, terms = scope.battle.content, verb.terms(scope)
    worths = (appraiser.action(scope.me, content.action(deed.action), **terms) for deed in verb.deeds(scope))
    return max(worths, default=0)


@worth_of.register(health.Hits)
def _hits(verb: health.Hits, appraiser: Appraiser, scope: Scope) -> float:
    # A count that depends on dice not yet rolled reads as 0.
    least = 1 if verb.count.fixed is None else 0
    harm = appraiser.stakes.harm
    return fsum(harm(each, max(least, verb.count.of(inner))) for each, inner in _subjects(verb, scope))


@worth_of.register(health.Heal)
def _heal(verb: health.Heal, appraiser: Appraiser, scope: Scope) -> float:
    healing = appraiser.stakes.healing
    return fsum(healing(each, max(1, verb.amount.of(inner))) for each, inner in _subjects(verb, scope))


@worth_of.register(health.SetHp)
def _set_hp(verb: health.SetHp, appraiser: Appraiser, scope: Scope) -> float:
    worth, stakes = 0.0, appraiser.stakes
    for each, inner in _subjects(verb, scope):
        change = (verb.to.of(inner) - each.hp if verb.to else 0) - (verb.lose.of(inner) if verb.lose else 0)
        worth += stakes.healing(each, change) if change > 0 else stakes.harm(each, -change)
    return worth


@worth_of.register(health.Grant)
def _grant(verb: health.Grant, appraiser: Appraiser, scope: Scope) -> float:
    worth, stakes = 0.0, appraiser.stakes
    for each, inner in _subjects(verb, scope):
        block, more_block, defends, tokens, beats = (amount.of(inner) if amount else 0 for amount in verb.amounts())
        new_block = max(_BOOKKEEPING if block else 0, block - each.block) + more_block
        guard = (_BLOCK * new_block + _DEFEND * defends) * stakes.need(each)
        worth += stakes.care(each) * (guard + _THUNDERBOLT * tokens + _BEAT * beats)
    return worth


@worth_of.register(health.Defeat)
def _defeat(verb: health.Defeat, appraiser: Appraiser, scope: Scope) -> float:
    worth = 0.0
    for each, _ in _subjects(verb, scope):
        harm = appraiser.stakes.harm(each, each.hp + each.block + 1, by_attack=True)
        worth += harm if harm > 0 else _PRICE_MEANT * harm
        if appraiser.rehearsing and not appraiser.stakes.care(each):
            each.defeated = True
            scope.battle.place(each, None)
    return worth


@worth_of.register(conditions.Inflict)
def _inflict(verb: conditions.Inflict, appraiser: Appraiser, scope: Scope) -> float:
    worth, battle = 0.0, scope.battle
    keys = verb.keys(scope)[: 1 if verb.one_of else None]
    for each, inner in _subjects(verb, scope):
        stacks = max(1, verb.stacks.of(inner))
        for key in keys:
            worth += appraiser.stakes.gaining(each, battle.content.condition(key), stacks)
            if appraiser.rehearsing and each.is_object:
                hold(battle, each, new_held(battle, key, stacks, scope.me, None))
    return worth


@worth_of.register(conditions.Remove)
def _remove(verb: conditions.Remove, appraiser: Appraiser, scope: Scope) -> float:
    losing = appraiser.stakes.losing
    losses = [losing(each, key) for each, _ in _subjects(verb, scope) for key in verb.matching(each, scope)]
    return fsum(max(0, loss) if verb.pick else loss for loss in losses)


@worth_of.register(movement.Push)
def _push(verb: movement.Push, appraiser: Appraiser, scope: Scope) -> float:
    return fsum(_shove(verb, appraiser, inner, each) for each, inner in _subjects(verb, scope))


def _shove(verb: movement.Push, appraiser: Appraiser, scope: Scope, body: Fighter) -> float:
    # A slide has too many ways to weigh from every square. The real one is weighed in full.
    if appraiser.is_weary or (appraiser.imagined and verb.force == "slide"):
        return max(0, -_ROUGH_SHOVE * appraiser.stakes.care(body))
    if not (shove := verb.shove(body, scope)):
        return 0
    likeness = body, shove.force, shove.squares, shove.source, verb.to
    return max(0, appraiser.once(likeness, lambda: best_shove(appraiser, body, shove, scope.me)).worth)


@worth_of.register(movement.Hurtle)
def _hurtle(verb: movement.Hurtle, appraiser: Appraiser, scope: Scope) -> float:
    battle, me, way = scope.battle, scope.me, verb.heading.of(scope)
    if not me.in_play or way not in AROUND:
        return 0

    def level(square: Square) -> int:
        return battle.board.footing(footprint(square, me.span))

    shove, at, worth = plan_shove(battle, me, "slide", 1, me.squares), me.at, 0.0
    for _ in range(_LONGEST_ROLL):
        if all(map(battle.board.is_chasm, footprint(at, me.span))):
            break
        move = shove.step(at, way, 1)
        if isinstance(move, Obstacle) and move.kind == "body":
            worth += fsum(appraiser.steps(verb.plough, scope.on(body)) for body in struck_by(battle, me, move))
        elif isinstance(move, Obstacle) or move.into_chasm or level(at + way) > level(at):
            break
        at += way
    return worth


@worth_of.register(movement.Rush)
@worth_of.register(movement.Teleport)
@worth_of.register(movement.Swap)
@worth_of.register(bodies.Carry)
def _move_another(verb: Directed, appraiser: Appraiser, scope: Scope) -> float:
    """A foe who is made to Rush picks its own way, so that is worth nothing."""
    moved = (each for each, _ in _subjects(verb, scope))
    steered = (each for each in moved if each.team == scope.me.team or not isinstance(verb, movement.Rush))
    return fsum(_UNKNOWN * abs(appraiser.stakes.care(each)) for each in steered)


@worth_of.register(battlefield.OnGround)
def _on_ground(verb: battlefield.OnGround, appraiser: Appraiser, scope: Scope) -> float:
    """By who stands on the squares, where it is plain whether that is good for them, and by who is near."""
    stakes, squares = appraiser.stakes, ground_of(verb.settled(scope))
    if not squares:
        return 0
    boon = 0.0
    if isinstance(verb, battlefield.Field):
        field = scope.battle.content.condition(verb.kind)
        boon = -field.worth if field.is_harmful else field.worth
    elif isinstance(verb, battlefield.LayTerrain) and not HURTFUL.isdisjoint(verb.add):
        boon = -1
    wanted, some = stakes.friends if boon > 0 else stakes.foes, tuple(squares[:_SQUARES_COUNTED])
    away = min((gap(each.squares[:1], some) for each in wanted if each.in_play), default=_SQUARES_COUNTED)
    cares = [stakes.care(each) for each in scope.battle.on(squares) if not each.is_object]
    if isinstance(verb, battlefield.Field):
        # Most fields pick out their maker's friends or foes.
        cares = [care for care in cares if care * boon > 0]
    return _ON_THE_GROUND * boon * fsum(cares) + _NEAR_THE_GROUND / (1 + away)


@worth_of.register(bodies.Summon)
def _summon(verb: bodies.Summon, appraiser: Appraiser, scope: Scope) -> float:
    if verb.hindrance(scope):
        return 0
    already = sum(each.owner == scope.me.id for each in scope.battle.in_play())
    return _SUMMONS.get(scope.battle.content.kind(verb.kind[0]).role, _AN_OBJECT) / (1 + already)


@worth_of.register(bodies.Leave)
def _leave(verb: bodies.Leave, appraiser: Appraiser, scope: Scope) -> float:
    stakes, leaving = appraiser.stakes, [each for each, _ in _subjects(verb, scope)]
    if verb.until != "escaped" or stakes.objective.scenario.kind != "escort" or stakes.team != "kadungganan":
        return _UNKNOWN * len(leaving)
    waits = any(ESCORT in each.tags for each in scope.battle.in_play())
    return fsum(_WINNING if ESCORT in each.tags else -_OBJECTIVE if waits else _OBJECTIVE for each in leaving)


@worth_of.register(bodies.Return)
def _return(verb: bodies.Return, appraiser: Appraiser, scope: Scope) -> float:
    away = (each for each in fighters_in(verb.settled(scope)) if not each.in_play)
    return fsum(_RETURNING * appraiser.stakes.care(each) for each in away)


@worth_of.register(bodies.Interact)
def _interact(verb: bodies.Interact, appraiser: Appraiser, scope: Scope) -> float:
    wanted = appraiser.stakes.objective.to_interact
    return fsum(
        _OBJECTIVE * (thing in wanted) + appraiser.consequences(Moment("interacted", thing, scope.me))
        for thing in fighters_in(verb.settled(scope))
    )


@worth_of.register(reactions.Cancel)
def _cancel(verb: reactions.Cancel, appraiser: Appraiser, scope: Scope) -> float:
    moment = scope.moment
    if not moment or not moment.subject:
        return 0
    care = appraiser.stakes.care(moment.subject)
    if moment.when == "attacking" or (moment.other and moment.other.sides_with(moment.subject)):
        return -care
    return -_BOOKKEEPING * care if moment.when in _WELCOME else care


@worth_of.register(reactions.Redirect)
@worth_of.register(passing_on.PassOn)
def _redirect(verb: reactions.Redirect | passing_on.PassOn, appraiser: Appraiser, scope: Scope) -> float:
    spared, others = scope.moment and scope.moment.subject, fighters_in(verb.settled(scope))
    if not (spared and others):
        return 0
    return _UNKNOWN + appraiser.stakes.blow(others[0]) - appraiser.stakes.blow(spared)


@worth_of.register(reactions.Modify)
@worth_of.register(reactions.Adjust)
def _tweak(verb: Verb, appraiser: Appraiser, scope: Scope) -> float:
    spent: int = scope.names.get("spent", 1)
    return _TWEAK * max(1, spent)


@worth_of.register(reactions.Dice)
def _dice(verb: reactions.Dice, appraiser: Appraiser, scope: Scope) -> float:
    """The dice lie on the table by now, so they may be looked at."""
    if not (cast := scope.cast):
        return 0
    lands = cast.as_it_lies.left > 0
    is_welcome = not cast.target or appraiser.stakes.care(cast.target) <= 0
    is_of_use = is_welcome if verb.hits else lands != is_welcome
    return _tweak(verb, appraiser, scope) if is_of_use else -_TWEAK


@worth_of.register(flow.Choose)
def _choose(verb: flow.Choose, appraiser: Appraiser, scope: Scope) -> float:
    if not verb.count:
        scope.targets = verb.settled(scope)
    scope.names[verb.as_] = scope.targets
    return 0


@worth_of.register(flow.Let)
def _let(verb: flow.Let, appraiser: Appraiser, scope: Scope) -> float:
    scope.names[verb.name] = verb.be.of(scope)
    return 0


@worth_of.register(flow.RollDice)
def _roll(verb: flow.RollDice, appraiser: Appraiser, scope: Scope) -> float:
    """The faces are taken to be spread evenly."""
    count = min(_MOST_DICE, verb.count.of(scope))
    scope.names[FACES] = tuple(1 + (2 * index + 1) * verb.die // (2 * count) for index in range(count))
    return _BOOKKEEPING


@worth_of.register(flow.Do)
def _do(verb: flow.Do, appraiser: Appraiser, scope: Scope) -> float:
    return appraiser.run(verb.steps, scope)


@worth_of.register(flow.Each)
def _each(verb: flow.Each, appraiser: Appraiser, scope: Scope) -> float:
    return fsum(appraiser.run(verb.do, scope.on(thing)) for thing in verb.of.of(scope)[:_MOST_EACH])


@worth_of.register(flow.Repeat)
def _repeat(verb: flow.Repeat, appraiser: Appraiser, scope: Scope) -> float:
    times = min(_MOST_REPEATS, verb.times.of(scope))
    if appraiser.rehearsing:
        return fsum(appraiser.run(verb.do, scope) for _ in range(times))
    return times * appraiser.run(verb.do, scope) if times > 0 else 0


@worth_of.register(flow.Either)
def _either(verb: flow.Either, appraiser: Appraiser, scope: Scope) -> float:
    return max(appraiser.steps(steps, scope) for steps in verb.options.values())


@worth_of.register(flow.Worth)
def _stated(verb: flow.Worth, appraiser: Appraiser, scope: Scope) -> float:
    return verb.amount.of(scope)


@worth_of.register(flow.End)
def _end(verb: flow.End, appraiser: Appraiser, scope: Scope) -> float:
    if verb.what in ("fulmination", "stalemate"):
        return 0
    return _WINNING if (verb.what == "victory") == (appraiser.stakes.team == "kadungganan") else -_WINNING
