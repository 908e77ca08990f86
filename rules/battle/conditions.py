"""Gaining conditions, losing them, and their running out."""

from collections.abc import Callable
from typing import cast, get_args

from msgspec.structs import replace

from rules.battle.battle import Battle
from rules.battle.events import Gained, GroundChanged, Lost, Preventable, Prevented
from rules.battle.fighter import Fighter, Held, Memory
from rules.battle.hooks import barred_by, has, is_muted, parting_hooks
from rules.battle.triggers import fire
from rules.effects.definitions import Condition
from rules.effects.scope import Moment, Resolving
from rules.effects.words import Lasts

BEING_GIVEN = "being given"
"""Names the Held at `gaining`. It has a space, so that no name in a formula can clash with it."""


def new_held(
    battle: Battle,
    key: str,
    stacks: int,
    source: Fighter | None,
    lasts: Lasts | None,
    memory: Memory | None = None,
) -> Held:
    lasts = lasts or battle.content.condition(key).duration
    since = battle.rhythm.strike if "strike" in lasts else battle.rhythm.fulminations
    return Held(key, stacks, lasts, source.id if source else None, since, memory)


def hold(battle: Battle, fighter: Fighter, new: Held) -> int:
    """Add to a fighter's conditions and set nothing off. Returns the stacks that it took."""
    condition = battle.content.condition(new.key)
    alike = [held for held in fighter.conditions if held.key == new.key]
    alike = [held for held in alike if held.source == new.source] if condition.per_giver else alike
    room = new.stacks if condition.most is None else condition.most - sum([held.stacks for held in alike])
    stacks, old = min(new.stacks, room), next((held for held in alike if held.lasts == new.lasts), None)
    if old:
        merged = replace(new, stacks=old.stacks + stacks, memory=new.memory or old.memory)
        fighter.conditions = tuple(merged if held is old else held for held in fighter.conditions)
    elif stacks > 0:
        fighter.conditions += (replace(new, stacks=stacks),)
    battle.reindex(fighter)
    return stacks


def gain(battle: Battle, fighter: Fighter, new: Held, by: Fighter | None = None) -> Resolving[Fighter]:
    """Returns whom it came to, whether or not it took hold. Each fighter can redirect it only once."""
    condition, asked = battle.content.condition(new.key), []
    while fighter.is_standing and new.stacks > 0:
        asked.append(fighter)
        moment = Moment("gaining", fighter, by, new.stacks, condition.words, {BEING_GIVEN: new})
        if (barrier := barred_by(battle, fighter, condition)) and by and by is not fighter:
            tell_of_prevention(battle, moment, barrier.name)
        is_open = not barrier and _can_take(battle, fighter, condition)
        is_taken = is_open and not (yield from fire(battle, moment)).cancelled
        new = replace(new, stacks=moment.amount)
        if moment.subject and moment.subject not in asked:
            fighter = moment.subject
            continue
        if is_taken and new.stacks > 0:
            yield from _take_on(battle, fighter, new, by)
        elif not fighter.held(new.key):
            # Its parts can be given before it or after.
            battle.count("action", f"refused {fighter.id} {new.key}")
            yield from _remove_parts(battle, fighter, new.key)
        break
    return fighter


def tell_of_prevention(battle: Battle, moment: Moment, cause: str) -> None:
    """Lest a table wonder why nothing happened."""
    given: Held | None = (moment.names or {}).get(BEING_GIVEN)
    is_unseen = given and battle.content.condition(given.key).sort == "note"
    if moment.subject and moment.when in get_args(Preventable) and not is_unseen:
        what = cast(Preventable, moment.when)
        battle.emit(Prevented(who=moment.subject.id, what=what, condition=given.key if given else "", cause=cause))


def _take_on(battle: Battle, fighter: Fighter, new: Held, by: Fighter | None) -> Resolving[None]:
    condition = battle.content.condition(new.key)
    for held in fighter.conditions:
        if is_ousted(battle, fighter, battle.content.condition(held.key), condition):
            yield from remove(battle, fighter, held.key)
    if fighter.held(new.key) and condition.sort in ("mark", "stance"):
        yield from _renew(battle, fighter, condition)
    stacks = 1 - fighter.stacks(new.key) if condition.sort == "stance" else new.stacks
    if (stacks := hold(battle, fighter, replace(new, stacks=stacks))) > 0:
        battle.emit(Gained(who=fighter.id, condition=new.key, stacks=stacks, cause=battle.cause))
        yield from fire(battle, Moment("gained", fighter, by, stacks, condition.words))


def _can_take(battle: Battle, fighter: Fighter, condition: Condition) -> bool:
    if fighter.is_object and condition.sort in ("boon", "bane"):
        return False
    whole = condition.part_of
    return not whole or bool(fighter.held(whole)) or not battle.tally("action", f"refused {fighter.id} {whole}")


def _renew(battle: Battle, fighter: Fighter, condition: Condition) -> Resolving[None]:
    """The new one takes the place of the old. An indefinite Mark has no duration to renew, and its stacks add up."""
    if condition.sort == "mark" and not condition.coexists and condition.duration != "battle":
        yield from remove(battle, fighter, condition.key, expired=True)
    elif condition.sort == "stance":
        yield from _remove_parts(battle, fighter, condition.key)


def is_ousted(battle: Battle, fighter: Fighter, old: Condition, new: Condition) -> bool:
    if any(word in old.words for word in (*new.bars, *new.immune_to)):
        return not is_muted(battle, fighter, new)
    if old is new or old.sort != new.sort:
        return False
    if new.sort == "mark":
        return not (new.coexists or old.coexists)
    return new.sort == "stance" and not has(battle, fighter, "many-stances")


def remove(
    battle: Battle,
    fighter: Fighter,
    key: str,
    stacks: int | None = None,
    expired: bool = False,
    only: Held | None = None,
) -> Resolving[int]:
    """Take off some stacks, or all. Returns how many went."""
    gone, last, kept = 0, None, []
    for held in fighter.conditions:
        if held.key == key and only in (None, held):
            taken = held.stacks if stacks is None else min(held.stacks, stacks - gone)
            gone, last, held = gone + taken, held, replace(held, stacks=held.stacks - taken)
        if held.stacks > 0:
            kept.append(held)
    if not gone or last is None:
        return 0
    was_exposed = battle.content.condition(key).mutes or has(battle, fighter, "no-immunity")
    fighter.conditions = tuple(kept)
    battle.reindex(fighter)
    battle.emit(Lost(who=fighter.id, condition=key, stacks=gone, expired=expired, cause=battle.cause))
    if not fighter.held(key):
        if was_exposed:
            yield from _shed_what_is_barred(battle, fighter)
        words = (*battle.content.condition(key).words, *(("expired",) if expired else ()))
        yield from fire(battle, Moment("lost", fighter, None, gone, words), also=parting_hooks(battle, fighter, last))
        yield from _remove_parts(battle, fighter, key)
    return gone


def _shed_what_is_barred(battle: Battle, fighter: Fighter) -> Resolving[None]:
    """An Immunity that comes back ends what was gained without it."""
    for held in fighter.conditions:
        if (bar := barred_by(battle, fighter, battle.content.condition(held.key))) and bar.key != held.key:
            yield from remove(battle, fighter, held.key)


def given_by(battle: Battle, fighter: Fighter, key: str, giver: Fighter) -> Held | None:
    """The giver's own, of a condition that is held for each giver."""
    return fighter.held(key, giver.id) if battle.content.condition(key).per_giver else None


def _remove_parts(battle: Battle, fighter: Fighter, whole: str) -> Resolving[None]:
    for other in fighter.conditions:
        if battle.content.condition(other.key).part_of == whole:
            yield from remove(battle, fighter, other.key, expired=True)


def lapse(battle: Battle, is_over: Callable[[Fighter | None, Held], bool]) -> Resolving[None]:
    """End every condition and field for which `is_over(bearer, held)`; a field has no bearer."""
    for fighter in list(battle.fighters.values()):
        for held in fighter.conditions:
            if is_over(fighter, held):
                yield from remove(battle, fighter, held.key, expired=True, only=held)
    clear_fields(battle, lambda held: is_over(None, held))


def clear_fields(battle: Battle, is_over: Callable[[Held], bool]) -> None:
    if over := tuple(square for square, held in battle.fields.items() if is_over(held)):
        battle.fields = {square: held for square, held in battle.fields.items() if not is_over(held)}
        battle.reindex()
        battle.emit(GroundChanged(squares=over, change="field-ends"))


def wear_down(battle: Battle, fighter: Fighter) -> Resolving[None]:
    for held in fighter.conditions:
        if held.lasts == "stacks":
            yield from remove(battle, fighter, held.key, 1, expired=True, only=held)


def timekeeper(bearer: Fighter | None, held: Held) -> str | None:
    """Whose Fulminations a duration counts."""
    if bearer is None or held.lasts.startswith("source-"):
        return held.source
    return bearer.id if bearer.takes_turns or not bearer.owner else bearer.owner
