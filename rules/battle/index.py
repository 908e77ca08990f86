"""Files every modifier and trigger under the knob, switch or moment that it answers to, for each fighter."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from rules.battle.battle import Battle
from rules.battle.fighter import Fighter, Held
from rules.board.board import BARE, Board, Terrain
from rules.board.squares import Square
from rules.effects.definitions import Condition, Modifier, Trigger
from rules.effects.knobs import SWITCHES

INCOMING = "incoming "
TERRAINS: dict[str, Terrain] = {terrain: terrain for terrain in get_args(Terrain)}


class Hook(Struct, frozen=True, gc=False):
    rule: Modifier | Trigger | None
    """None where the hook only says that a condition or an action is had."""
    condition: Condition
    bearer: str | None
    """None for weather, terrain and fields, which bear on whoever is in them."""
    held: Held
    via: Hook | None = None
    """The modifier that grants the condition, where it is not held outright."""


Index = dict[str, tuple[Hook, ...]]


class Filed(Struct, gc=False):
    """The rules of some conditions."""

    near: Index
    wide: Index
    """Those that can bear on someone other than the bearer."""


class Bearing(Struct, gc=False):
    """All that bears on one fighter, and what has to stay the same for that to hold."""

    index: Index
    wide: Index
    board: Board
    squares: tuple[Square, ...]
    underfoot: frozenset[str]


def is_parting(trigger: Trigger) -> bool:
    return trigger.when == "lost" and not (trigger.of or trigger.who)


def _enter(index: Index, name: str, *hooks: Hook) -> None:
    index[name] = index.get(name, ()) + hooks


def _file(battle: Battle, hook: Hook, filed: Filed, wide: bool = False, chain: tuple[str, ...] = ()) -> None:
    """Enter every rule of the hook's condition, and of those that it grants."""
    condition = hook.condition
    near = filed.wide if wide else filed.near
    if hook.via:
        for word in (condition.key, condition.sort, "status") if "status" in condition.words else (condition.key,):
            _enter(near, f"has {word}", hook)
    if condition.actions:
        _enter(near, "actions", hook)
    if condition.replaces:
        _enter(near, "replaces", hook)
    for trigger in (*condition.triggers, *condition.until):
        if not is_parting(trigger):
            _enter(filed.wide if trigger.who or trigger.by else near, trigger.when, replace(hook, rule=trigger))
    for modifier in condition.modifiers:
        entry = replace(hook, rule=modifier)
        index = filed.wide if modifier.for_ else near
        for name in (*modifier.changes, *modifier.grants):
            if name in modifier.changes or name in SWITCHES:
                # The bare name is there even for an incoming one, so that one look says whether to look further.
                _enter(index, name)
                _enter(index, INCOMING * modifier.incoming + name, entry)
            elif name not in chain:
                granted = Hook(None, battle.content.condition(name), hook.bearer, Held(name), entry)
                _file(battle, granted, filed, index is filed.wide, (*chain, name))


def _merged(indexes: Iterable[Index]) -> Index:
    merged: Index = {}
    for index in filter(None, indexes):
        merged |= index | {name: merged[name] + index[name] for name in merged.keys() & index.keys()}
    return merged


def _own(battle: Battle, fighter: Fighter) -> Filed:
    filed = battle.indexes.filed.get(fighter.id)
    if filed is None:
        filed = battle.indexes.filed[fighter.id] = Filed({}, {})
        conditions = [(held, battle.content.condition(held.key)) for held in fighter.conditions]
        muted = {word for _, condition in conditions for word in condition.mutes}
        for held, condition in conditions:
            if not muted or muted.isdisjoint(condition.words):
                _file(battle, Hook(None, condition, fighter.id, held), filed)
    return filed


def _around(battle: Battle, key: str) -> Filed:
    """Of a terrain, a field or a weather."""
    filed = battle.indexes.surroundings.get(key)
    if filed is None:
        filed = battle.indexes.surroundings[key] = Filed({}, {})
        condition = battle.content.condition(key)
        _file(battle, Hook(None, condition, None, Held(key)), filed, wide=condition.sort == "weather")
    return filed


def _wide(battle: Battle) -> Index:
    indexes = battle.indexes
    if indexes.wide is None:
        now = {name: _own(battle, battle[name]).wide if name in battle.fighters else {} for name in indexes.changed}
        if indexes.last_wide is None or now != indexes.changed:
            keys = (*battle.content.names("terrain"), *sorted({held.key for held in battle.fields.values()}))
            filed = [_own(battle, fighter) for fighter in battle.fighters.values()]
            filed += [_around(battle, key) for key in (*keys, battle.weather)]
            indexes.last_wide = _merged(each.wide for each in filed)
        indexes.wide, indexes.changed = indexes.last_wide, {}
    return indexes.wide


def bearing_on(battle: Battle, fighter: Fighter) -> Index:
    """What might: its own rules, then other fighters' and the weather's, then those of what it stands in."""
    known = battle.indexes.bearing.get(fighter.id)
    if known and known.squares is fighter.squares and known.wide is battle.indexes.wide and known.board is battle.board:
        return known.index
    wide, board, squares = _wide(battle), battle.board, fighter.squares
    underfoot: frozenset[str] = reduce(or_, map(board.terrain_at, squares)) if squares else BARE
    if battle.fields:
        underfoot |= {battle.fields[square].key for square in squares if square in battle.fields}
    if known and known.wide is wide and known.underfoot == underfoot:
        index = known.index
    else:
        index = _merged([_own(battle, fighter).near, wide, *[_around(battle, key).near for key in sorted(underfoot)]])
    battle.indexes.bearing[fighter.id] = Bearing(index, wide, board, squares, underfoot)
    return index


def hooks_for(battle: Battle, name: str, fighter: Fighter | None) -> Sequence[Hook]:
    return (bearing_on(battle, fighter) if fighter else _wide(battle)).get(name, ())
