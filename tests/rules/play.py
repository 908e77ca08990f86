"""Small battles on open ground, played through the Table."""

import yaml

from rules.battle.choices import Act, Pick
from rules.battle.conditions import hold
from rules.battle.events import Began, StrikeBegan
from rules.battle.fighter import Held
from rules.battle.muster import Kadungganan
from rules.board.squares import parse_square
from rules.files.library import shipped
from rules.files.staging import Lineup, read_map, stage

FIELD = "0 0 0 0 0 0 0 0\n" * 8


def staged(enemies=("raider",), warband=1, seed=0, **keys):
    """The Kadungganan, `mender`, `mender-2` and so on, stand along the north edge, and the enemies the south."""
    recruits = [{"type": each} if isinstance(each, str) else each for each in enemies]
    recruits = [{"at": f"{column}8"} | each for column, each in zip("abcdefgh", recruits, strict=False)]
    keys = {key.replace("_", "-"): value for key, value in keys.items()}
    map_ = read_map(yaml.dump({"elevation": FIELD, "enemies": recruits} | keys).encode(), "map", shipped())
    sheets = [Kadungganan(name=f"Hero {number}", discipline="mender") for number in range(warband)]
    battle = stage(map_, Lineup(sheets), seed)
    heroes = [fighter for fighter in battle.fighters.values() if fighter.role == "kadungganan"]
    for fighter in heroes:
        battle.place(fighter, None)
    for column, fighter in zip("abcdefgh", heroes, strict=False):
        battle.place(fighter, parse_square(f"{column}1"))
    return battle


def put(battle, **squares):
    for name, square in squares.items():
        battle.place(battle[name.replace("_", "-")], parse_square(square))
    return battle


def afflict(battle, name, key, stacks=9):
    hold(battle, battle[name], Held(key, stacks, "stacks"))
    return battle


def idle(table):
    """Everyone who can do nothing does nothing."""
    choice = table.choice
    table.answer(None if choice.optional else choice.options[0] if isinstance(choice, Pick) else False)


def idle_until(table, is_time=lambda: False):
    while table.choice and not is_time():
        idle(table)
    return table


def to_strike(table, strike):
    return idle_until(table, lambda: table.battle.rhythm.strike >= strike)


def to_turn(table, name):
    def is_its_turn():
        return isinstance(table.choice, Act) and table.choice.kind != "pause" and table.choice.by.id == name

    return idle_until(table, is_its_turn)


def first_strike(table):
    """Who Fulminates in it, in order."""
    events = to_strike(table, 2).events
    end = next(index for index, event in enumerate(events) if isinstance(event, StrikeBegan) and event.strike == 2)
    return [event.who for event in events[:end] if isinstance(event, Began)]
