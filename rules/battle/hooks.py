"""Which of the rules in a fighter's index apply to it now, and what they come to."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from rules.battle.battle import Battle
from rules.battle.fighter import Fighter, Held
from rules.battle.index import INCOMING, TERRAINS, Hook, bearing_on, hooks_for, is_parting
from rules.battle.runaway import ponder
from rules.board.board import WATERS, Terrain
from rules.board.squares import Square
from rules.effects.definitions import Condition, Modifier
from rules.effects.scope import Scope, Things


def stands_in(battle: Battle, fighter: Fighter, terrain: Terrain) -> bool:
    """Whether the terrain under a fighter has any hold on it."""
    if battle.board.squares_with(terrain).isdisjoint(fighter.squares):
        return False
    spared = ("floats", "flies", "ignores-water") if terrain in WATERS else ("floats", "flies")
    return not any(has(battle, fighter, switch) for switch in spared)


def _surrounds(battle: Battle, hook: Hook, fighter: Fighter) -> Held | None:
    key, sort = hook.condition.key, hook.condition.sort
    if sort == "terrain":
        return hook.held if key in TERRAINS and stands_in(battle, fighter, TERRAINS[key]) else None
    if sort == "weather":
        exposed = fighter.squares and not fighter.is_object and not has(battle, fighter, "ignores-weather")
        return hook.held if exposed else None
    fields = (battle.fields.get(square) for square in fighter.squares)
    return next((held for held in fields if held and held.key == key), None)


def bind(hook: Hook, fighter: Fighter, about: Scope) -> Scope | None:
    """The scope in which the hook's rule is read for this fighter, or None if it does not reach it."""
    battle = about.battle
    if hook.via:
        giver = _giver(hook, fighter, about)
        if giver is None or is_muted(battle, fighter, hook.condition):
            return None
        source = giver.held.source if giver.me is fighter and giver.held else giver.me.id
        return replace(about, me=fighter, it=(fighter,), held=Held(hook.held.key, source=source))
    if hook.bearer is None:
        held = _surrounds(battle, hook, fighter)
        return replace(about, me=fighter, it=(fighter,), held=held) if held else None
    return replace(about, me=battle.fighters[hook.bearer], it=(fighter,), held=hook.held)


def _giver(hook: Hook, fighter: Fighter, about: Scope) -> Scope | None:
    """The scope of the modifier that grants the hook's condition, if the fighter does get it."""
    assert hook.via
    battle, giver = about.battle, applies(hook.via, fighter, about)
    if giver is None or barred_by(battle, fighter, hook.condition):
        return None
    is_an_aura = hook.condition.sort == "bane" and giver.me is not fighter
    return None if is_an_aura and has(battle, fighter, "shuns-auras") else giver


def applies(hook: Hook, fighter: Fighter, about: Scope) -> Scope | None:
    """As `bind`, for a modifier whose own `for` and `if` must hold too."""
    scope, rule = bind(hook, fighter, about), hook.rule
    if scope is None or not isinstance(rule, Modifier):
        return scope
    if not (scope.me.squares and rule.for_.includes(scope, fighter) if rule.for_ else scope.me is fighter):
        return None
    if (rule.for_ and eludes(fighter, scope)) or (rule.immunity and has(scope.battle, fighter, "no-immunity")):
        return None
    return scope if rule.if_ is None or rule.if_.of(scope) else None


def eludes(fighter: Fighter, scope: Scope) -> bool:
    """Whether it escapes an aura, or an effect that picks no target, of the enemy whose scope this is."""
    if not (scope.me.opposes(fighter) and hooks_for(scope.battle, "elusive", fighter)):
        return False
    return has(scope.battle, fighter, "elusive", Scope(scope.battle, fighter, actor=scope.me, origin=(scope.me,)))


def is_muted(battle: Battle, fighter: Fighter, condition: Condition) -> bool:
    holding = battle.content.condition
    return any(word in condition.words for held in fighter.conditions for word in holding(held.key).mutes)


def barred_by(battle: Battle, fighter: Fighter, condition: Condition) -> Condition | None:
    """What the fighter holds that keeps the condition off it."""
    for held in fighter.conditions:
        holding = battle.content.condition(held.key)
        bars = holding.bars and any(word in holding.bars for word in condition.words)
        if bars and not is_muted(battle, fighter, holding):
            return holding
        if holding.immune_to and any(word in holding.immune_to for word in condition.words):
            return None if has(battle, fighter, "no-immunity") else holding
    return None


def changes(name: str, fighter: Fighter, about: Scope, target: Fighter | None = None) -> list[tuple[str, Any]]:
    """Each modifier's name and value for a knob or switch of what `fighter` does to `target`.

    One modifier counts once, however many ways it reaches them.
    """
    battle = about.battle
    found: dict[int, tuple[str, Any]] = {}
    for hook in bearing_on(battle, fighter).get(name, ()):
        _weigh(hook, name, fighter, about, found)
    if target:
        for hook in bearing_on(battle, target).get(INCOMING + name, ()):
            _weigh(hook, name, target, about, found)
    return list(found.values())


def _weigh(hook: Hook, name: str, fighter: Fighter, about: Scope, found: dict[int, tuple[str, Any]]) -> None:
    outer = ponder(about.battle, (hook.via or hook).condition.name)
    try:
        if scope := applies(hook, fighter, about):
            formula = hook.rule.changes.get(name) if isinstance(hook.rule, Modifier) else None
            value = formula.of(scope) if formula else True
            if isinstance(value, tuple) and id(hook.rule) in found:
                value += found[id(hook.rule)][1]
            found[id(hook.rule)] = (hook.condition.name, value)
    finally:
        about.battle.pondering = outer


def values(battle: Battle, fighter: Fighter, name: str, about: Scope | None = None) -> list[Any]:
    if name not in bearing_on(battle, fighter):
        return []
    return [value for _, value in changes(name, fighter, about or Scope(battle, fighter, actor=fighter))]


def has(battle: Battle, fighter: Fighter, switch: str, about: Scope | None = None) -> bool:
    return switch in bearing_on(battle, fighter) and bool(values(battle, fighter, switch, about))


def aimed_at(battle: Battle, fighter: Fighter, name: str, about: Scope) -> list[Any]:
    """The values that `incoming` modifiers give to whatever is aimed at the fighter."""
    found: dict[int, tuple[str, Any]] = {}
    for hook in hooks_for(battle, INCOMING + name, fighter):
        _weigh(hook, name, fighter, about, found)
    return [value for _, value in found.values()]


def total(battle: Battle, fighter: Fighter, knob: str, about: Scope | None = None) -> int:
    return sum(values(battle, fighter, knob, about)) if knob in bearing_on(battle, fighter) else 0


def group(battle: Battle, fighter: Fighter, knob: str, about: Scope | None = None) -> Things:
    if knob not in bearing_on(battle, fighter):
        return ()
    return tuple(dict.fromkeys(thing for things in values(battle, fighter, knob, about) for thing in things))


def has_condition(battle: Battle, fighter: Fighter, word: str) -> bool:
    """Whether it holds, or is granted, a condition of that key or sort."""
    if any(word in battle.content.condition(held.key).words for held in fighter.conditions):
        return True
    return bool(granted(battle, fighter, word))


def granted(battle: Battle, fighter: Fighter, word: str) -> list[Hook]:
    """How it has a condition without holding it, muted or not. Only a Boon or a Bane is found by its sort."""
    found = []
    for hook in hooks_for(battle, f"has {word}", fighter):
        outer = ponder(battle, (hook.via or hook).condition.name)
        try:
            found += [hook] if _giver(hook, fighter, Scope(battle, fighter, actor=fighter)) else []
        finally:
            battle.pondering = outer
    return found


def _held_through(hook: Hook, battle: Battle, fighter: Fighter) -> Held | None:
    scope = bind(hook, fighter, Scope(battle, fighter, actor=fighter))
    return scope.held if scope else None


def offered_actions(battle: Battle, fighter: Fighter) -> list[str]:
    """Those that its conditions let it take."""
    hooks = hooks_for(battle, "actions", fighter)
    return [key for hook in hooks if _held_through(hook, battle, fighter) for key in hook.condition.actions]


def offerer_of(battle: Battle, fighter: Fighter, action: str) -> Held | None:
    """The condition that lets it take an action, if one does."""
    for hook in hooks_for(battle, "actions", fighter):
        if action in hook.condition.actions and (held := _held_through(hook, battle, fighter)):
            return held
    return None


def versions(battle: Battle, fighter: Fighter, keys: Iterable[str]) -> list[str]:
    """The actions, each once, or whatever the fighter's conditions put in their place."""
    swaps: dict[str, str] = {}
    for hook in hooks_for(battle, "replaces", fighter):
        if bind(hook, fighter, Scope(battle, fighter, actor=fighter)):
            swaps |= hook.condition.replaces
    return list(dict.fromkeys(swaps.get(key, key) for key in keys))


def dying_hooks(battle: Battle, squares: Iterable[Square], fighter: Fighter) -> list[Hook]:
    """The triggers with which fields answer a Defeat on those squares, though the fighter has left them by then."""
    fields = [(held, battle.content.condition(held.key)) for held in filter(None, map(battle.fields.get, squares))]
    return [
        Hook(rule, field, fighter.id, held)
        for held, field in fields
        for rule in field.triggers
        if rule.when == "defeated" and not (rule.who or rule.by)
    ]


def parting_hooks(battle: Battle, fighter: Fighter, held: Held) -> list[Hook]:
    """The triggers with which a condition answers its own loss."""
    condition = battle.content.condition(held.key)
    return [Hook(rule, condition, fighter.id, held) for rule in condition.triggers if is_parting(rule)]
