"""Small positions in which one fighter is left to the autopilot."""

from dataclasses import dataclass, field

import yaml

from rules.battle import fulmination
from rules.battle.choices import Roll, resolve
from rules.battle.events import Attacked, Stepped, Used
from rules.battle.muster import ready_made
from rules.board.squares import name_of, parse_square
from rules.effects.words import short
from rules.files.library import shipped
from rules.files.staging import Lineup, read_map, stage
from rules.gambits.autopilot import Autopilot

HEROES = ("hero", "second", "third")


def flat(columns, rows):
    return ("0 " * columns + "\n") * rows


def arena(elevation, enemies, heroes, discipline="kawal", seed=0, **keys):
    """`enemies` are `type@square`, and `heroes` squares. The heroes are named as in `HEROES`."""
    recruits = [dict(zip(("type", "at"), each.split("@"), strict=True)) for each in enemies.split()]
    keys = {key.replace("_", "-"): value for key, value in keys.items()}
    map_ = read_map(yaml.dump({"elevation": elevation, "enemies": recruits} | keys).encode(), "map", shipped())
    battle = stage(map_, Lineup([ready_made(shipped(), discipline) for _ in heroes.split()]), seed)
    warband = [fighter for fighter in battle.fighters.values() if fighter.role == "kadungganan"]
    for fighter, name, square in zip(warband, HEROES, heroes.split(), strict=False):
        battle.discharge(fighter)
        fighter.id = fighter.name = name
        fighter.thunderbolts = 0
        battle.add(fighter, parse_square(square))
    return battle


@dataclass
class Record:
    events: list = field(default_factory=list)
    whys: list = field(default_factory=list)

    def of(self, kind, who):
        return [event for event in self.events if isinstance(event, kind) and event.who == who]

    def used(self, who):
        return [short(event.action) for event in self.of(Used, who)]

    def trail(self, who):
        return [name_of(event.to) for event in self.of(Stepped, who)]

    def attacked(self, who):
        return [target for event in self.of(Attacked, who) for target in event.targets]


def fulminate(battle, who, face=1, temperament="fair", teeth=1):
    """One whole Fulmination. The Gambit Die shows `face`, and every other die `teeth`, or as near as it can."""
    record, autopilot, fighter = Record(), Autopilot(temperament), battle[who]
    battle.listener = record.events.append

    def answer(choice):
        if isinstance(choice, Roll):
            return [face if choice.prompt == "Gambit Die" else min(teeth, choice.sides)] * choice.count
        given = autopilot.answer(choice)
        record.whys += [autopilot.why] if autopilot.why else []
        return given

    resolve(fulmination.begin(battle, fighter), answer)
    while battle.turn:
        resolve(fulmination.carry_on(battle), answer)
    return record


def where(battle, who):
    return name_of(battle[who].at)
