"""One fighter's Fulmination: its start, each of its actions, and its end."""

from functools import partial

from rules.battle import actions
from rules.battle.abilities import base_beats, beats
from rules.battle.battle import Battle, Turn
from rules.battle.choices import Act, Confirm, Deed, Roll
from rules.battle.conditions import clear_fields, lapse, timekeeper, wear_down
from rules.battle.events import Began, Ended, GambitRolled
from rules.battle.fighter import Fighter, Held
from rules.battle.hooks import offered_actions, versions
from rules.battle.loans import borrowed_actions
from rules.battle.moving import come_back
from rules.battle.triggers import fire
from rules.effects.entries import Gambits
from rules.effects.scope import Moment, Resolving, Scope
from rules.effects.words import counted

_MOST_DEEDS = 60
"""Free actions cost nothing, so nothing else would end a Fulmination that keeps taking them."""


def begin(battle: Battle, fighter: Fighter) -> Resolving[None]:
    battle.rhythm.fulminations += 1
    battle.tallies.pop("fulmination", None)
    battle.turn = Turn(fighter.id)
    battle.emit(Began(who=fighter.id))
    for other in battle.fighters.values():
        # Those with no Fulmination of their own climb back when their side next moves.
        if other.returns and (other is fighter or (not other.takes_turns and other.team == fighter.team)):
            come_back(battle, other)
    battle[fighter.soul].defends = 0

    def runs_out(bearer: Fighter | None, held: Held) -> bool:
        return held.lasts.endswith("next-start") and timekeeper(bearer, held) == fighter.id

    yield from lapse(battle, runs_out)
    yield from fire(battle, Moment("starts", fighter))
    for key in sorted({held.key for held in battle.fields.values() if held.source == fighter.id}):
        if battle.content.condition(key).sustain:
            yield from _sustain(battle, fighter, key)


def _sustain(battle: Battle, fighter: Fighter, key: str) -> Resolving[None]:
    field = battle.content.condition(key)
    prompt = f"Spend {counted(field.sustain, 'Beat')} to sustain {field.name}"
    asking = Confirm(by=fighter, prompt=prompt, key=key, scope=Scope(battle, fighter))
    if battle.turn and field.sustain <= beats(battle, fighter) and (yield asking):
        battle.turn.spent += field.sustain
    else:
        clear_fields(battle, lambda held: (held.key, held.source) == (key, fighter.id))


def end(battle: Battle, fighter: Fighter) -> Resolving[None]:
    now = battle.rhythm.fulminations

    def runs_out(bearer: Fighter | None, held: Held) -> bool:
        next_end = held.lasts.endswith("next-end") and held.since < now and timekeeper(bearer, held) == fighter.id
        return next_end or held.lasts == "this-fulmination"

    if fighter.is_standing:
        yield from fire(battle, Moment("ends", fighter))
        pets = [each for each in battle.in_play() if each.owner == fighter.id and not each.takes_turns]
        # A double's conditions are its maker's, and would wear down twice.
        for bearer in (fighter, *(pet for pet in pets if not pet.is_object and fighter.id not in pet.other_bodies)):
            yield from wear_down(battle, bearer)
    yield from lapse(battle, runs_out)
    battle.turn = None
    battle.tallies.pop("fulmination", None)
    battle.emit(Ended(who=fighter.id))


def carry_on(battle: Battle) -> Resolving[None]:
    """The next action of the Fulmination under way, or its end."""
    fighter, turn = battle.active, battle.turn
    assert fighter and turn
    if turn.over or not fighter.in_play or battle.tally("fulmination", "deeds") >= _MOST_DEEDS:
        yield from end(battle, fighter)
    elif not fighter.self_running:
        yield from _play(battle, fighter, turn)
    elif turn.face is None:
        yield from _roll_gambit(battle, fighter, turn)
    elif not (yield from _pause(battle)):
        yield from _follow_gambit(battle, fighter, turn)


def _do(battle: Battle, deed: Deed) -> Resolving[None]:
    battle.count("fulmination", "deeds")
    battle.count("fulmination", f"took {deed.action}")
    yield from actions.take(battle, battle[deed.who], battle.content.action(deed.action), deed.upgrades)


def _play(battle: Battle, fighter: Fighter, turn: Turn) -> Resolving[None]:
    deeds = actions.deeds_of(battle, fighter) + actions.anytime_deeds(battle)
    hindrance = partial(actions.deed_hindrance, battle)
    scope = Scope(battle, fighter)
    deed = yield Act(
        by=fighter, prompt="Choose an action", optional=True, deeds=deeds, hindrance=hindrance, scope=scope
    )
    if deed:
        yield from _do(battle, deed)
    else:
        yield from end(battle, fighter)


def _pause(battle: Battle) -> Resolving[bool]:
    """Let the Kadungganan cut in before an enemy's action, and say whether one did."""
    if not (deeds := actions.anytime_deeds(battle)):
        return False
    hindrance = partial(actions.deed_hindrance, battle)
    scope = Scope(battle, battle[deeds[0].who])
    deed = yield Act(
        by=None, prompt="Cut in?", optional=True, deeds=deeds, hindrance=hindrance, kind="pause", scope=scope
    )
    if deed:
        yield from _do(battle, deed)
    return bool(deed)


def gambits_of(battle: Battle, fighter: Fighter) -> Gambits | None:
    tables = battle.content.kind(fighter.kind).gambits if fighter.role != "kadungganan" and fighter.kind else ()
    return tables[min(fighter.phase, len(tables)) - 1] if tables else None


def _roll_gambit(battle: Battle, fighter: Fighter, turn: Turn) -> Resolving[None]:
    table, shared = gambits_of(battle, fighter), battle.rhythm.shared
    if table is None:
        turn.over = True
        return
    scope = Scope(battle, fighter)
    barred = {face for (low, high), test in table.barred.items() if test.of(scope) for face in range(low, high + 1)}
    face = shared[1] if shared and shared[0] == fighter.kind and fighter.rank == "minion" else None
    while face is None or (face in barred and len(barred) < table.die):
        (face,) = yield Roll(by=fighter, prompt="Gambit Die", sides=table.die, count=1)
    if fighter.rank == "minion":
        battle.rhythm.shared = (fighter.kind, face)
    follow_row(battle, fighter, face)


def follow_row(battle: Battle, fighter: Fighter, face: int, cause: str = "") -> None:
    table, turn = gambits_of(battle, fighter), battle.turn
    assert table and turn
    turn.face = face
    turn.row = next(steps for (low, high), steps in table.rows.items() if low <= face <= high)
    turn.spare = max(0, base_beats(fighter) - sum(battle.content.action(step[0]).beats for step in turn.row))
    battle.emit(GambitRolled(who=fighter.id, face=face, phase=fighter.phase, cause=cause))


def spelled_out(fighter: Fighter, step: tuple[str, ...]) -> list[str]:
    """The actions that a step of a Gambit allows."""
    return [key for name in step for key in (fighter.violences if name == actions.VIOLENCE else (name,))]


def _extras(battle: Battle, fighter: Fighter) -> list[str]:
    """What it could do besides its row: borrowed actions, and those that its conditions offer."""
    offered = (key for key in offered_actions(battle, fighter) if not battle.content.action(key).anytime)
    return [*offered, *borrowed_actions(fighter)]


def _offer(battle: Battle, fighter: Fighter, step: list[str], others: list[str]) -> Act:
    return Act(
        by=fighter,
        prompt="Follow the Gambit",
        optional=True,
        deeds=[Deed(fighter.id, key) for key in dict.fromkeys((*step, *others))],
        hindrance=partial(actions.deed_hindrance, battle),
        kind="gambit",
        scope=Scope(battle, fighter, names={"step": step}),
    )


def _follow_gambit(battle: Battle, fighter: Fighter, turn: Turn) -> Resolving[None]:
    """An extra action is paid for from the row's spare Beats if it can be, and otherwise takes a step's place."""
    extras = _extras(battle, fighter)
    if not turn.row and beats(battle, fighter) <= turn.spare:
        usable = [key for key in extras if not actions.deed_hindrance(battle, Deed(fighter.id, key))]
        deed = (yield _offer(battle, fighter, [], usable)) if usable else None
        yield from _do(battle, deed) if deed else end(battle, fighter)
        return
    # Beats beyond the row's go to Inflict Violence.
    row, turn.row = turn.row, turn.row[1:]
    step = row[0] if row else (actions.VIOLENCE,)
    cost, spent = battle.content.action(step[0]).beats, turn.spent
    if cost > beats(battle, fighter):
        turn.spare += cost
        return
    printed = versions(battle, fighter, spelled_out(fighter, step))
    deed = yield _offer(battle, fighter, printed, [*extras, *versions(battle, fighter, [actions.STRIDE])])
    if deed:
        yield from _do(battle, deed)
    price = battle.content.action(deed.action).beats if deed else 0
    if deed and deed.action in extras and deed.action not in printed and price <= turn.spare:
        turn.row, turn.spare = row, turn.spare - price
    elif turn.spent < spent + cost and (not deed or price < cost):
        turn.spent += cost - price
