"""The Rhythm: who Fulminates next, and the one loop that moves a battle on."""

from itertools import takewhile

from rules.battle import fulmination
from rules.battle.battle import Battle
from rules.battle.choices import Pick
from rules.battle.conditions import lapse
from rules.battle.events import StrikeBegan
from rules.battle.fighter import Fighter
from rules.battle.hooks import has
from rules.battle.triggers import fire
from rules.effects.scope import Moment, Resolving, Scope
from rules.effects.words import STYLES, Team


def advance(battle: Battle) -> Resolving[None]:
    """Resolve the next thing: one action, or a Fulmination's or a Strike's start or end.

    A snapshot taken between two calls holds the whole battle.
    """
    rhythm = battle.rhythm
    battle.tallies.pop("action", None)
    if battle.turn:
        yield from fulmination.carry_on(battle)
    elif not rhythm.open:
        yield from begin_strike(battle)
    elif rhythm.queue:
        fighter, rhythm.queue, rhythm.sent = battle[rhythm.queue[0]], rhythm.queue[1:], ""
        if fighter.is_standing:
            yield from fulmination.begin(battle, fighter)
    elif rhythm.team == "enemy" and not waiting(battle):
        yield from end_strike(battle)
    else:
        yield from _send(battle)
    if battle.scenario and not battle.result:
        battle.scenario.judge(battle)
    if battle.result:
        yield from end_battle(battle)


def end_battle(battle: Battle) -> Resolving[None]:
    # No step runs while there is a result, so it is set aside for those that wait for the end.
    result, battle.result = battle.result, None
    yield from _tell_everyone(battle, "battle-ends")
    battle.result = result


def _band(fighter: Fighter) -> str:
    """Minions of one type wait as one."""
    return f"{fighter.team} {fighter.kind} minions" if fighter.rank == "minion" else fighter.id


def in_rhythm(battle: Battle) -> list[Fighter]:
    return [fighter for fighter in battle.fighters.values() if fighter.takes_turns and fighter.is_standing]


def times_gone(battle: Battle, fighter: Fighter) -> int:
    return battle.rhythm.gone.count(_band(fighter))


def _turns(battle: Battle, fighter: Fighter) -> int:
    return max(1, len(kadungganan(battle))) if fighter.rank == "chief" else 1 + (fighter.rank == "brave")


def turns_left(battle: Battle, fighter: Fighter) -> int:
    turns = _turns(battle, fighter)
    if turns > 1 and has(battle, fighter, "goes-last"):
        turns = 1
    return max(0, turns - times_gone(battle, fighter))


def kadungganan(battle: Battle) -> list[Fighter]:
    """All who came to the battle, Defeated or not."""
    return [fighter for fighter in battle.fighters.values() if fighter.role == "kadungganan"]


def waiting(battle: Battle) -> list[Fighter]:
    return [fighter for fighter in in_rhythm(battle) if turns_left(battle, fighter)]


def can_be_sent(battle: Battle, team: Team) -> list[Fighter]:
    """Those who wait; or, on a side with none who can go yet, anyone who is not Slow."""
    everyone, still_to_go = in_rhythm(battle), waiting(battle)
    bands = {_band(fighter) for fighter in everyone if has(battle, fighter, "goes-last")}
    slow = {fighter for fighter in everyone if _band(fighter) in bands} if bands else set()
    ready = [fighter for fighter in still_to_go if fighter not in slow] or still_to_go
    return [fighter for fighter in ready if fighter.team == team] or [
        fighter for fighter in everyone if fighter.team == team and fighter not in slow
    ]


def enemy_order(battle: Battle, fighter: Fighter) -> tuple[int, int]:
    return times_gone(battle, fighter), STYLES.index(fighter.style)


def _send(battle: Battle) -> Resolving[None]:
    rhythm = battle.rhythm
    options = can_be_sent(battle, rhythm.team)
    if len(options) > 1 and rhythm.team == "kadungganan":
        names = [fighter.id for fighter in options]
        scope = Scope(battle, options[0])
        options = [
            battle[(yield Pick(by=None, prompt="Who Fulminates next?", kind="next", options=names, scope=scope))]
        ]
    rhythm.team = "kadungganan" if rhythm.team == "enemy" else "enemy"
    if options:
        line_up(battle, min(options, key=lambda fighter: enemy_order(battle, fighter)))


def _turns_spent(battle: Battle, fighter: Fighter) -> int:
    """One that is Slow spends all its turns on one Fulmination, though the Slow may wear off with it."""
    return _turns(battle, fighter) if has(battle, fighter, "goes-last") else 1


def line_up(battle: Battle, fighter: Fighter) -> None:
    """Have a fighter, with the rest of its band, take its place in this Strike next."""
    rhythm, band = battle.rhythm, _band(fighter)
    rhythm.gone += (band,) * _turns_spent(battle, fighter)
    rhythm.queue += tuple(other.id for other in in_rhythm(battle) if _band(other) == band)
    rhythm.shared = None


def send_next(battle: Battle, fighter: Fighter) -> None:
    """Ahead of the queue, and in place of anyone else so sent who has not yet begun."""
    rhythm = battle.rhythm
    if rhythm.sent:
        _call_back(battle, battle[rhythm.sent])
    behind, rhythm.queue = rhythm.queue, ()
    line_up(battle, fighter)
    rhythm.queue, rhythm.sent = rhythm.queue + behind, fighter.id
    rhythm.team = "enemy" if fighter.team == "kadungganan" else "kadungganan"


def _call_back(battle: Battle, fighter: Fighter) -> None:
    rhythm, band = battle.rhythm, _band(fighter)
    lined_up = set(takewhile(lambda name: _band(battle[name]) == band, rhythm.queue))
    spent = [index for index, gone in enumerate(rhythm.gone) if gone == band][-_turns_spent(battle, fighter) :]
    rhythm.queue = rhythm.queue[len(lined_up) :]
    rhythm.gone = tuple(gone for index, gone in enumerate(rhythm.gone) if index not in spent)


def _tell_everyone(battle: Battle, when: str) -> Resolving[None]:
    for fighter in [each for each in battle.fighters.values() if not each.is_double]:
        yield from fire(battle, Moment(when, fighter))


def begin_strike(battle: Battle) -> Resolving[None]:
    rhythm = battle.rhythm
    rhythm.strike, rhythm.open, rhythm.team, rhythm.gone = rhythm.strike + 1, True, "enemy", ()
    battle.tallies.pop("strike", None)
    battle.emit(StrikeBegan(strike=rhythm.strike))
    if rhythm.strike == 1:
        deployed = list(battle.fighters.values())
        for when in ("arrives", "battle-starts"):
            for fighter in deployed:
                yield from fire(battle, Moment(when, fighter))
    yield from lapse(battle, lambda _, held: held.lasts == "next-strike-start" and held.since < rhythm.strike)
    if battle.scenario:
        yield from battle.scenario.begin_strike(battle)
    yield from _tell_everyone(battle, "strike-starts")
    for fighter in in_rhythm(battle):
        if has(battle, fighter, "goes-first"):
            line_up(battle, fighter)


def end_strike(battle: Battle) -> Resolving[None]:
    now = battle.rhythm.strike
    yield from _tell_everyone(battle, "strike-ends")
    yield from lapse(
        battle,
        lambda _, held: held.lasts == "this-strike" or (held.lasts == "next-strike" and held.since < now),
    )
    battle.rhythm.open = False
    if battle.scenario:
        battle.scenario.end_strike(battle)
