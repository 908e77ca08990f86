"""What a fighter can do, why it cannot, and doing it."""

from typing import Any

from rules.battle.abilities import beats
from rules.battle.battle import Battle
from rules.battle.choices import Deed
from rules.battle.events import Used
from rules.battle.fighter import Fighter
from rules.battle.hooks import has, offered_actions, offerer_of, versions
from rules.battle.index import hooks_for
from rules.battle.runaway import ponder, resolving
from rules.battle.triggers import fire, hindrance, limit_key, run_through, within_limit
from rules.effects.definitions import Action
from rules.effects.scope import Moment, Resolving, Scope
from rules.effects.words import counted, short

STRIDE = "stride"
VIOLENCE = "inflict-violence"
"""Stands for whichever Inflict Violences a fighter has."""
_CONSUMABLES = "consumables/"


def _enlightened(fighter: Fighter) -> str:
    """The tally of Enlightenments used: a warband has one between them, and a thief one of its own."""
    return "enlightenment" if fighter.team == "kadungganan" else f"enlightenment {fighter.id}"


def own_actions(battle: Battle, fighter: Fighter) -> list[str]:
    """All but the basic actions."""
    return list(dict.fromkeys((*fighter.violences, *fighter.techniques, *offered_actions(battle, fighter))))


def deeds_of(battle: Battle, fighter: Fighter) -> list[Deed]:
    basic = (key for key in battle.content.names("basic-actions") if key not in (STRIDE, VIOLENCE))
    satchel = battle.satchel if fighter.role == "kadungganan" else ()
    keys = (STRIDE, *own_actions(battle, fighter), *basic, *(_CONSUMABLES + name for name in satchel))
    return [Deed(fighter.id, key) for key in versions(battle, fighter, keys)]


def anytime_deeds(battle: Battle) -> list[Deed]:
    """What the Kadungganan could do between other fighters' actions."""
    return [
        Deed(fighter.id, key)
        for fighter in battle.fighters.values()
        if fighter.role == "kadungganan" and fighter.in_play and fighter is not battle.active
        for key in own_actions(battle, fighter)
        if battle.content.action(key).anytime
    ]


def scope_for(battle: Battle, fighter: Fighter, action: Action, **granted: Any) -> Scope:
    return Scope(battle, fighter, action=action.key, held=offerer_of(battle, fighter, action.key), **granted)


def words_for(battle: Battle, fighter: Fighter, action: Action) -> tuple[str, ...]:
    """What a trigger can call it: its key, that of any action that it stands in for, and its sort."""
    hooks = hooks_for(battle, "replaces", fighter)
    keys = (action.key, *(old for hook in hooks for old, new in hook.condition.replaces.items() if new == action.key))
    if any(key in fighter.violences for key in keys):
        return (*keys, "violence")
    return (*keys, "technique") if any(key in fighter.techniques for key in keys) else keys


def why_not(
    battle: Battle,
    fighter: Fighter,
    action: Action,
    upgrades: tuple[str, ...] = (),
    free: bool = False,
    **granted: Any,
) -> str | None:
    """Why the action cannot be taken now. A `free` one needs no Beats."""
    if reason := why_barred(battle, fighter, action, upgrades, free, **granted):
        return reason
    outer = ponder(battle, action.name)
    try:
        return hindrance(action.steps_with(upgrades), scope_for(battle, fighter, action, **granted))
    finally:
        battle.pondering = outer


def why_barred(
    battle: Battle, fighter: Fighter, action: Action, upgrades: tuple[str, ...] = (), free: bool = False, **granted: Any
) -> str | None:
    """The quick part of `why_not`: every reason that does not look at the action's steps."""
    if not fighter.in_play:
        return f"{fighter.name} is out of play"
    if fault := upgrade_fault(action, upgrades):
        return fault
    if not free and (cost := action.cost(upgrades)) > beats(battle, fighter):
        return f"needs {counted(cost, 'Beat')}"
    if not within_limit(battle, action.limit, limit_key(action.limit, action.key, fighter)):
        return f"already used in this {action.limit and action.limit.per.capitalize()}".replace("Battle", "battle")
    if action.ultimate and battle.tally("battle", _enlightened(fighter)):
        return "the warband has used an Enlightenment in this battle"
    if action.needs and not action.needs.of(scope_for(battle, fighter, action, **granted)):
        return f"only if {action.needs}"
    if hooks_for(battle, "cannot-act", fighter) and has(
        battle,
        fighter,
        "cannot-act",
        Scope(battle, fighter, moment=Moment("acting", fighter, words=words_for(battle, fighter, action))),
    ):
        return f"{fighter.name} cannot act"
    return None


def upgrade_fault(action: Action, upgrades: tuple[str, ...]) -> str | None:
    for name in upgrades:
        upgrade = action.upgrades.get(name)
        if upgrade is None or upgrades.count(name) > 1:
            return f"{action.name} has no upgrade '{name}' to take"
        if missing := [other for other in upgrade.needs if other not in upgrades]:
            return f"{upgrade.name} needs {action.upgrades[missing[0]].name}"
        if clashing := [other for other in upgrade.excludes if other in upgrades]:
            return f"{upgrade.name} cannot go with {action.upgrades[clashing[0]].name}"
    return None


def deed_hindrance(battle: Battle, deed: Deed, free: bool = False, **granted: Any) -> str | None:
    return why_not(battle, battle[deed.who], battle.content.action(deed.action), deed.upgrades, free, **granted)


def take(
    battle: Battle,
    fighter: Fighter,
    action: Action,
    upgrades: tuple[str, ...] = (),
    free: bool = False,
    **granted: Any,
) -> Resolving[Scope]:
    """Pay for an action and resolve it. Returns its scope, with all that it bound."""
    cost = 0 if free else action.cost(upgrades)
    if battle.turn and battle.turn.who == fighter.id:
        battle.turn.spent += cost
    if action.limit:
        battle.count(action.limit.per, limit_key(action.limit, action.key, fighter))
    if action.ultimate:
        battle.count("battle", _enlightened(fighter))
    if action.key.startswith(_CONSUMABLES) and short(action.key) in battle.satchel:
        index = battle.satchel.index(short(action.key))
        battle.satchel = battle.satchel[:index] + battle.satchel[index + 1 :]
    battle.count("battle", f"used {fighter.id} {action.key}")
    scope, words = scope_for(battle, fighter, action, **granted), words_for(battle, fighter, action)
    scope.granted = free and bool(battle.resolving)
    battle.emit(Used(who=fighter.id, action=action.key, upgrades=upgrades, cause=battle.cause))
    with resolving(battle, action, fighter, action.name):
        if not (yield from fire(battle, Moment("acting", fighter, None, cost, words))).cancelled:
            yield from run_through(action.steps_with(upgrades), scope)
    if battle.turn and battle.turn.who == fighter.id and not battle.resolving:
        battle.turn.last_targets = tuple(thing.id for thing in scope.targets if isinstance(thing, Fighter))
    attacked = ("attack",) if scope.attacks.made else ()
    yield from fire(battle, Moment("acted", fighter, None, cost, (*words, *attacked)))
    return scope
