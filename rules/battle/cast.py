"""The Violence Cast, from the declared attack to the last Hit."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from rules.battle.attack import Attack, Cast, carries, reckon
from rules.battle.battle import Battle
from rules.battle.choices import Pick, Roll
from rules.battle.events import Attacked, CastSettled, Die, Granted, Noted
from rules.battle.fighter import Fighter
from rules.battle.ground import work_element
from rules.battle.harm import hit_side, suffer
from rules.battle.index import hooks_for
from rules.battle.pool import ATTACK_DIE, DEFENSE_DIE, LONGEST_CHAIN, Pool
from rules.battle.triggers import fire
from rules.board.squares import Side, Square
from rules.effects.scope import Moment, Resolving, Scope

_Faces = TypeVar("_Faces", bound=Sequence[int])


def make_attack(scope: Scope, attack: Attack, sides: Sequence[Side], ground: Sequence[Square]) -> Resolving[None]:
    """Attack `attack.targets`, then the walls on `sides`; the element also works on the bare `ground`."""
    battle, attacker = scope.battle, attack.attacker
    if battle.turn and battle.turn.who == attacker.id:
        battle.count("fulmination", f"attacks {attacker.id}")
    moment = yield from fire(battle, Moment("attacking", attacker, words=attack.words, attack=attack))
    if moment.cancelled or not attacker.in_play:
        battle.emit(Noted(text=f"{attacker.name}'s attack comes to nothing", who=attacker.id))
        return
    squares = (*ground, *(square for side in sides for square in side if square not in attacker.squares))
    names = tuple(target.id for target in attack.targets)
    battle.emit(
        Attacked(
            who=attacker.id,
            targets=names,
            reach=attack.reach,
            element=attack.element,
            squares=squares,
            cause=attack.name,
        )
    )
    untouched = list(ground)
    for named in list(attack.targets):
        under = named.squares
        if cast := (yield from _declare(battle, attack, named)):
            assert cast.target
            under = cast.target.squares
            yield from _cast(scope, cast)
            yield from work_element(battle, attack.element, under, attacker)
            untouched = [square for square in untouched if square not in under]
            yield from fire(battle, moment_of("struck", cast, cast.damage))
        elif named.defeated:
            untouched += [square for square in under if square not in untouched]
    for side in sides:
        cast = Cast(attack, None)
        yield from _cast(scope, cast)
        hit_side(battle, side, cast.damage)
    yield from work_element(battle, attack.element, untouched, attacker)
    attack.targets = [cast.target for cast in attack.casts if cast.target]
    if attack.casts and not any(cast.left for cast in attack.casts):
        attacker.thunderbolts += 1
        battle.emit(Granted(who=attacker.id, what="Thunderbolt Token", amount=1))
    yield from fire(battle, Moment("attack-ends", attacker, words=attack.words, attack=attack))
    scope.attacks.unanswered = attack


def moment_of(when: str, cast: Cast, amount: int = 0) -> Moment:
    attack = cast.attack
    return Moment(when, cast.target, attack.attacker, amount, attack.words, None, attack, cast)


def _declare(battle: Battle, attack: Attack, target: Fighter) -> Resolving[Cast | None]:
    """Follow an attack through every redirection. Each fighter can turn it aside only once."""
    cast, asked = Cast(attack, target), set()
    while cast.target and cast.target.in_play and cast.target not in asked:
        asked.add(cast.target)
        moment = yield from fire(battle, moment_of("targeted", cast))
        if moment.cancelled:
            if moment.subject is cast.target:
                battle.emit(Noted(text=f"The attack on {cast.target.name} comes to nothing", who=cast.target.id))
                return None
            cast.target = moment.subject
    return cast if cast.target and cast.target.in_play and attack.attacker.is_standing else None


def _cast(scope: Scope, cast: Cast) -> Resolving[None]:
    battle, attack, target = scope.battle, cast.attack, cast.target
    attack.casts.append(cast)
    reckon(scope, cast)
    yield from roll_teeth(scope, cast)
    yield from roll_guard(scope, cast)
    if target and hooks_for(battle, "rolled", target):
        yield from fire(battle, moment_of("rolled", cast))
        reckon(scope, cast)
    cast.turned_hits += yield from _spend_tokens(battle, attackers_offer(scope, cast))
    cast.turned_defends += yield from _spend_tokens(battle, defenders_offer(scope, cast))
    outcome = cast.as_it_lies
    cast.left, cast.damage = outcome.left, outcome.damage
    if battle.listener:
        attack_dice, defense_dice = shown_dice(cast)
        battle.emit(
            CastSettled(
                who=attack.attacker.id,
                target=target.id if target else None,
                attack_dice=attack_dice,
                defense_dice=defense_dice,
                hits=outcome.hits,
                defends=outcome.defends,
                damage=outcome.damage,
                reasons=tuple(cast.reasons),
                cause=attack.name,
            )
        )
    if target:
        target.defends -= outcome.banked_spent
        if outcome.damage:
            yield from land(scope, cast)


def is_blockable(scope: Scope, cast: Cast) -> bool:
    return not (cast.target and cast.target.block and carries(scope, "ignores-block", cast))


def land(scope: Scope, cast: Cast) -> Resolving[None]:
    blow = moment_of("suffering", cast, cast.damage)
    cast.damage = yield from suffer(scope.battle, blow, is_blockable(scope, cast), cast.attack.name)


def _recount_teeth(roll: Roll) -> None:
    assert roll.scope and roll.cast
    roll.count = reckon(roll.scope, roll.cast).pool.teeth


def _recount_guard(scope: Scope, cast: Cast, _: Roll) -> None:
    reckon(scope, cast)


def _recount_tokens(scope: Scope, cast: Cast, owner: Fighter, misses: int, pick: Pick) -> None:
    reckon(scope, cast)
    pick.options = range(min(owner.thunderbolts, misses) + 1)


def roll_teeth(scope: Scope, cast: Cast) -> Resolving[None]:
    attacker, rolls = cast.attack.attacker, []
    for _ in range(1 + cast.pool.rolls_twice):
        roll = Roll(by=attacker, prompt="Attack Teeth", sides=ATTACK_DIE, count=cast.pool.teeth, cast=cast)
        roll.scope, roll.refresh = scope, _recount_teeth
        faces = yield roll
        pool = cast.pool
        kept = [face for face in faces if face > pool.reroll_up_to]
        if again := len(faces) - len(kept):
            kept += yield Roll(by=attacker, prompt="Attack Teeth again", sides=ATTACK_DIE, count=again, cast=cast)
        fresh = kept
        for _ in range(LONGEST_CHAIN):
            if more := sum(face >= pool.explode_on for face in fresh):
                fresh = yield Roll(by=attacker, prompt="More Attack Teeth", sides=ATTACK_DIE, count=more, cast=cast)
                kept = [*kept, *fresh]
        rolls.append(kept)
    cast.faces = better_of(pool, rolls)


def better_of(pool: Pool, rolls: Iterable[_Faces]) -> _Faces:
    return max(rolls, key=lambda faces: sum(map(pool.hits_from, faces)))


def roll_guard(scope: Scope, cast: Cast) -> Resolving[None]:
    if count := cast.pool.guard:
        roll = Roll(by=cast.target, prompt="Defense Teeth", sides=DEFENSE_DIE, count=count, cast=cast)
        roll.refresh = partial(_recount_guard, scope, cast)
        cast.guard_faces = list((yield roll))


def attackers_offer(scope: Scope, cast: Cast) -> Pick | None:
    return _offer(scope, cast, cast.attack.attacker, cast.misses, "Hits")


def defenders_offer(scope: Scope, cast: Cast) -> Pick | None:
    if cast.target and cast.target.thunderbolts and cast.as_it_lies.left:
        return _offer(scope, cast, cast.target, cast.failed_guards, "Defends")
    return None


def _offer(scope: Scope, cast: Cast, owner: Fighter, misses: int, into: str) -> Pick | None:
    if not (most := min(owner.thunderbolts, misses)):
        return None
    about = Scope(scope.battle, owner, attack=cast.attack, cast=cast)
    prompt = f"Spend Thunderbolt Tokens to turn misses into {into}"
    pick = Pick(by=owner, prompt=prompt, kind="tokens", options=range(most + 1), scope=about)
    pick.refresh = partial(_recount_tokens, scope, cast, owner, misses)
    return pick


def _spend_tokens(battle: Battle, offer: Pick | None) -> Resolving[int]:
    if not (offer and offer.by):
        return 0
    spent: int = yield offer
    if spent:
        offer.by.thunderbolts -= spent
        battle.emit(Granted(who=offer.by.id, what="Thunderbolt Token", amount=-spent))
    return spent


def dice_of(faces: Sequence[int], worth_of: Callable[[int], int], turned: int, lost: int = 0) -> tuple[Die, ...]:
    """With the misses that were turned shown as worth 1, and what is discarded taken from the least.

    >>> [die.lost for die in dice_of([10, 2, 7], lambda face: (face > 5) + (face > 9), 0, lost=2)]
    [1, 0, 1]
    """
    lucky = [index for index, face in enumerate(faces) if not worth_of(face)][:turned]
    dice = [Die(face, worth_of(face) or int(index in lucky)) for index, face in enumerate(faces)]
    for index, die in sorted(enumerate(dice), key=lambda each: each[1].worth) if lost > 0 else ():
        dice[index] = Die(die.face, die.worth, min(die.worth, lost))
        lost -= dice[index].lost
    return tuple(dice)


def shown_dice(cast: Cast) -> tuple[tuple[Die, ...], tuple[Die, ...]]:
    pool = cast.pool
    attack = dice_of(cast.faces, pool.hits_from, cast.turned_hits, pool.lost_hits)
    return attack, dice_of(cast.guard_faces, pool.defends_from, cast.turned_defends, pool.lost_defends)
