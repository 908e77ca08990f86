"""Finds the modifiers and triggers that bear on a fighter, wherever they come from."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, get_args

from msgspec.structs import replace

from rules.battle.battle import Battle
from rules.battle.fighter import Fighter, Held
from rules.battle.runaway import ponder
from rules.board.board import Terrain
from rules.effects.definitions import Condition, Modifier, Trigger
from rules.effects.knobs import SWITCHES
from rules.effects.scope import Scope, Things

_INCOMING = "incoming "
_TERRAINS: dict[str, Terrain] = {terrain: terrain for terrain in get_args(Terrain)}
_WATER = ("water", "swimmable")


class Hook(NamedTuple):
    rule: Modifier | Trigger | None
    """None where the hook only says that a condition or an action is had."""
    condition: Condition
    bearer: str | None
    """None for weather, terrain and fields, which bear on whoever is in them."""
    held: Held
    via: Hook | None = None
    """The modifier that grants the condition, where it is not held outright."""


Index = dict[str, list[Hook]]


class _Indexes(NamedTuple):
    own: Index
    wide: Index
    """Rules that can bear on someone other than the bearer."""


def _file(battle: Battle, hook: Hook, indexes: _Indexes, wide: bool, chain: tuple[str, ...] = ()) -> None:
    """Enter every rule of the hook's condition, and of those that it grants."""
    condition = hook.condition
    near = indexes.wide if wide else indexes.own
    if hook.via:
        near.setdefault(f"has {condition.key}", []).append(hook)
    if condition.actions:
        near.setdefault("actions", []).append(hook)
    if condition.replaces:
        near.setdefault("replaces", []).append(hook)
    for trigger in (*condition.triggers, *condition.until):
        if not _is_parting(trigger):
            index = indexes.wide if trigger.who or trigger.by else near
            index.setdefault(trigger.when, []).append(hook._replace(rule=trigger))
    for modifier in condition.modifiers:
        entry = hook._replace(rule=modifier)
        index = indexes.wide if modifier.for_ else near
        for name in (*modifier.changes, *modifier.grants):
            if name in modifier.changes or name in SWITCHES:
                index.setdefault(name, [])
                index.setdefault(_INCOMING * modifier.incoming + name, []).append(entry)
            elif name not in chain:
                granted = Hook(None, battle.content.condition(name), hook.bearer, Held(name), entry)
                _file(battle, granted, indexes, index is indexes.wide, (*chain, name))


def _indexes(battle: Battle, fighter: Fighter) -> _Indexes:
    indexes: _Indexes | None = battle.hooks.get(fighter.id)
    if indexes is None:
        indexes = battle.hooks[fighter.id] = _Indexes({}, {})
        conditions = [(held, battle.content.condition(held.key)) for held in fighter.conditions]
        muted = {word for _, condition in conditions for word in condition.mutes}
        for held, condition in conditions:
            if not muted or muted.isdisjoint(condition.words):
                _file(battle, Hook(None, condition, fighter.id, held), indexes, wide=False)
    return indexes


def _surroundings(battle: Battle) -> Index:
    keys = (*sorted({held.key for held in battle.fields.values()}), battle.weather)
    known: tuple[tuple[str, ...], Index] | None = battle.hooks.get(" surroundings")
    if known is None or known[0] != keys:
        indexes = _Indexes({}, {})
        for key in (*battle.content.names("terrain"), *keys):
            _file(battle, Hook(None, battle.content.condition(key), None, Held(key)), indexes, wide=True)
        known = battle.hooks[" surroundings"] = (keys, indexes.wide)
    return known[1]


def _wide(battle: Battle) -> Index:
    wide: Index | None = battle.hooks.get(None)
    if wide is None:
        wide = battle.hooks[None] = dict(_surroundings(battle))
        for fighter in reversed(battle.fighters.values()):
            for name, hooks in _indexes(battle, fighter).wide.items():
                wide[name] = hooks + wide[name] if name in wide else hooks
    return wide


def hooks_for(battle: Battle, name: str, fighter: Fighter | None) -> list[Hook]:
    """Those that might bear on the fighter: its own, then other fighters', then its surroundings'."""
    cache = battle.hooks
    wide = (cache.get(None) or _wide(battle)).get(name)
    own = fighter and (cache.get(fighter.id) or _indexes(battle, fighter)).own.get(name)
    return own + wide if own and wide else own or wide or []


def hooked_names(battle: Battle, *fighters: Fighter | None) -> set[str]:
    """Every knob and switch that anything could change for these fighters, so that the rest can be skipped."""
    names = set(_wide(battle))
    for fighter in filter(None, fighters):
        names.update(_indexes(battle, fighter).own)
    return names


def stands_in(battle: Battle, fighter: Fighter, terrain: Terrain) -> bool:
    """Whether the terrain under a fighter has any hold on it."""
    if battle.board.squares_with(terrain).isdisjoint(fighter.squares):
        return False
    spared = ("floats", "flies", "ignores-water") if terrain in _WATER else ("floats", "flies")
    return not any(has(battle, fighter, switch) for switch in spared)


def _surrounds(battle: Battle, hook: Hook, fighter: Fighter) -> Held | None:
    key, sort = hook.condition.key, hook.condition.sort
    if sort == "terrain":
        return hook.held if key in _TERRAINS and stands_in(battle, fighter, _TERRAINS[key]) else None
    if sort == "weather":
        exposed = fighter.squares and not fighter.is_object and not has(battle, fighter, "ignores-weather")
        return hook.held if exposed else None
    fields = (battle.fields.get(square) for square in fighter.squares)
    return next((held for held in fields if held and held.key == key), None)


def bind(hook: Hook, fighter: Fighter, about: Scope) -> Scope | None:
    """The scope in which the hook's rule is read for this fighter, or None if it does not reach it."""
    battle = about.battle
    if hook.via:
        giver = applies(hook.via, fighter, about)
        if giver is None or is_barred(battle, fighter, hook.condition, granted=True):
            return None
        source = giver.held.source if giver.me is fighter and giver.held else giver.me.id
        return replace(about, me=fighter, it=(fighter,), held=Held(hook.held.key, source=source))
    if hook.bearer is None:
        held = _surrounds(battle, hook, fighter)
        return replace(about, me=fighter, it=(fighter,), held=held) if held else None
    return replace(about, me=battle.fighters[hook.bearer], it=(fighter,), held=hook.held)


def applies(hook: Hook, fighter: Fighter, about: Scope) -> Scope | None:
    """As `bind`, for a modifier whose own `for` and `if` must hold too."""
    scope, rule = bind(hook, fighter, about), hook.rule
    if scope is None or not isinstance(rule, Modifier):
        return scope
    if not (scope.me.squares and fighter in rule.for_.of(scope) if rule.for_ else scope.me is fighter):
        return None
    if rule.for_ and eludes(fighter, scope):
        return None
    return scope if rule.if_ is None or rule.if_.of(scope) else None


def eludes(fighter: Fighter, scope: Scope) -> bool:
    """Whether it escapes an aura, or an effect that picks no target, of the enemy whose scope this is."""
    if not (scope.me.opposes(fighter) and hooks_for(scope.battle, "elusive", fighter)):
        return False
    return has(scope.battle, fighter, "elusive", Scope(scope.battle, fighter, actor=scope.me, origin=(scope.me,)))


def is_barred(battle: Battle, fighter: Fighter, condition: Condition, granted: bool = False) -> bool:
    """Whether something that the fighter holds keeps the condition off it."""
    for held in fighter.conditions:
        holding = battle.content.condition(held.key)
        if granted and holding.mutes and any(word in holding.mutes for word in condition.words):
            return True
        if holding.bars and any(word in holding.bars for word in condition.words):
            return True
        if holding.immune_to and any(word in holding.immune_to for word in condition.words):
            return not has(battle, fighter, "no-immunity")
    return False


def changes(name: str, fighter: Fighter, about: Scope, target: Fighter | None = None) -> list[tuple[str, Any]]:
    """Each modifier's name and value for a knob or switch of what `fighter` does to `target`.

    One modifier counts once, however many ways it reaches them.
    """
    battle = about.battle
    found: dict[int, tuple[str, Any]] = {}
    for hook in hooks_for(battle, name, fighter):
        _weigh(hook, name, fighter, about, found)
    if target:
        for hook in hooks_for(battle, _INCOMING + name, target):
            _weigh(hook, name, target, about, found)
    return list(found.values())


def _is_far_terrain(hook: Hook, fighter: Fighter, battle: Battle) -> bool:
    """Terrain is hooked to everyone, and most stand on none."""
    is_terrain = hook.condition.sort == "terrain" and not (hook.bearer or hook.via)
    return is_terrain and battle.board.terrain.keys().isdisjoint(fighter.squares)


def _weigh(hook: Hook, name: str, fighter: Fighter, about: Scope, found: dict[int, tuple[str, Any]]) -> None:
    if _is_far_terrain(hook, fighter, about.battle):
        return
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
    if not hooks_for(battle, name, fighter):
        return []
    return [value for _, value in changes(name, fighter, about or Scope(battle, fighter, actor=fighter))]


def has(battle: Battle, fighter: Fighter, switch: str, about: Scope | None = None) -> bool:
    return bool(hooks_for(battle, switch, fighter) and values(battle, fighter, switch, about))


def aimed_at(battle: Battle, fighter: Fighter, name: str, about: Scope) -> list[Any]:
    """The values that `incoming` modifiers give to whatever is aimed at the fighter."""
    found: dict[int, tuple[str, Any]] = {}
    for hook in hooks_for(battle, _INCOMING + name, fighter):
        _weigh(hook, name, fighter, about, found)
    return [value for _, value in found.values()]


def total(battle: Battle, fighter: Fighter, knob: str, about: Scope | None = None) -> int:
    return sum(values(battle, fighter, knob, about)) if hooks_for(battle, knob, fighter) else 0


def group(battle: Battle, fighter: Fighter, knob: str, about: Scope | None = None) -> Things:
    if not hooks_for(battle, knob, fighter):
        return ()
    return tuple(dict.fromkeys(thing for things in values(battle, fighter, knob, about) for thing in things))


def has_condition(battle: Battle, fighter: Fighter, word: str) -> bool:
    """Whether it holds, or is granted, a condition of that key or sort."""
    if any(word in battle.content.condition(held.key).words for held in fighter.conditions):
        return True
    return has(battle, fighter, f"has {word}")


def offered_actions(battle: Battle, fighter: Fighter) -> Iterator[tuple[str, Held]]:
    """The actions that its conditions let it take, each with the condition that does."""
    for hook in hooks_for(battle, "actions", fighter):
        if _is_far_terrain(hook, fighter, battle):
            continue
        if (scope := bind(hook, fighter, Scope(battle, fighter, actor=fighter))) and scope.held:
            yield from ((key, scope.held) for key in hook.condition.actions)


def versions(battle: Battle, fighter: Fighter, keys: Iterable[str]) -> list[str]:
    """The actions, each once, or whatever the fighter's conditions put in their place."""
    swaps: dict[str, str] = {}
    for hook in hooks_for(battle, "replaces", fighter):
        if bind(hook, fighter, Scope(battle, fighter, actor=fighter)):
            swaps |= hook.condition.replaces
    return list(dict.fromkeys(swaps.get(key, key) for key in keys))


def _is_parting(trigger: Trigger) -> bool:
    return trigger.when == "lost" and not (trigger.of or trigger.who)


def parting_hooks(battle: Battle, fighter: Fighter, held: Held) -> list[Hook]:
    """The triggers with which a condition answers its own loss."""
    condition = battle.content.condition(held.key)
    return [Hook(rule, condition, fighter.id, held) for rule in condition.triggers if _is_parting(rule)]
