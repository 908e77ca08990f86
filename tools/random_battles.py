"""Whole battles made from a seed: any weather, scenario, warband, Legend, enemies, ranks and templates."""

from random import Random
from typing import Any, get_args, get_type_hints

from msgspec.structs import replace

from rules.battle import hand
from rules.battle.battle import Battle
from rules.battle.goals import Goal
from rules.battle.harm import has_room
from rules.battle.muster import Kadungganan, Recruit, ready_made
from rules.battle.scenario import WARD, Reinforcement, ScenarioKind
from rules.board.board import Terrain
from rules.board.squares import Square, around
from rules.effects.words import Rank, Team
from rules.files.deploying import NoRoom
from rules.files.giving import conditions_to_give
from rules.files.library import Library, shipped
from rules.files.maps import Light, Map, Placed
from rules.files.staging import Lineup, bring, stage
from rules.warband.legality import MOST_LEGEND
from tools.random_maps import random_map

_SIDES = (8, 10, 12, 16, 20)
_RANKS: tuple[Rank | None, ...] = (None, None, None, None, "minion", "brave")
_ZONES = {"capture": "capture", "escort": "escape", "last-stand": "last-stand", "skirmish": "goal"}
_ADDITIONS: tuple[tuple[str, Team], ...] = (
    ("enemies", "enemy"),
    ("enemies", "kadungganan"),
    ("field-traits", "neutral"),
)
_NUMBERS = get_args(get_type_hints(hand.SetNumber)["what"])
_TEMPLATED, _SOMETIMES = 0.25, 0.3


def random_battle(chance: Random, library: Library | None = None) -> Battle:
    """Raises NoRoom where the fighters drawn do not fit on the map drawn."""
    library, legend = library or shipped(), chance.randint(0, MOST_LEGEND)
    warband = [_kadungganan(chance, library, legend) for _ in range(chance.randint(1, 5))]
    consumables = list(library.items("consumables"))
    satchel = chance.sample(consumables, min(2, len(consumables)))
    map_ = _furnished(chance, library, random_map(chance, chance.choice(_SIDES)))
    return stage(map_, Lineup(warband, (), legend, satchel), chance.randrange(10**6), library)


def _kadungganan(chance: Random, library: Library, legend: int) -> Kadungganan:
    sheet = ready_made(library, chance.choice(library.names("disciplines")), legend)
    charms = list(library.items("anting-anting"))
    return replace(sheet, anting_anting=tuple(chance.sample(charms, min(chance.randint(0, 2), len(charms)))))


def _recruit(chance: Random, library: Library) -> dict[str, Any]:
    templates = (chance.choice(library.names("templates")),) if chance.random() < _TEMPLATED else ()
    return {"type": chance.choice(library.names("enemies")), "rank": chance.choice(_RANKS), "templates": templates}


def _furnished(chance: Random, library: Library, map_: Map) -> Map:
    board = map_.board()
    free = [square for square in board.ground if board.is_open(square)]

    def patch() -> tuple[Square, ...]:
        return tuple(square for square in around(chance.choice(free), 1) if board.is_open(square))

    def some(most: int) -> range:
        return range(chance.randint(1, most) if chance.random() < _SOMETIMES else 0)

    scenario: ScenarioKind = chance.choice(get_args(ScenarioKind))
    needed = [WARD] if scenario == "defense" else []
    kinds = [*needed, "gong", *chance.choices(library.names("field-traits"), k=4)]
    lesser = [key for key in library.names("enemies") if library.kind(key).rank != "chief"]
    goals = (Goal(reach="goal"), Goal(interact=("gong",)), Goal(destroy=("gong",)), Goal(survive=4))
    return replace(
        map_,
        scenario=scenario,
        zones={_ZONES[scenario]: patch()} if scenario in _ZONES else {},
        objectives=tuple(chance.choice(goals) for _ in some(1) if scenario == "skirmish"),
        weather=chance.choice(library.names("weather")),
        weather_changes={chance.randint(2, 4): chance.choice(library.names("weather")) for _ in some(1)},
        edges=chance.choice(("wall", "wall", "chasm")),
        edge_durability=chance.choice((None, None, 2)),
        fields={chance.choice(library.names("fields")): patch() for _ in some(2)},
        roofs=patch(),
        lights=(Light(at=chance.choice(free)),),
        objects=_set_down(chance, Battle(content=library, board=board), kinds, free),
        enemies=tuple(Recruit(**_recruit(chance, library)) for _ in range(chance.randint(1, 6))),
        reinforcements=tuple(Reinforcement(**_recruit(chance, library)) for _ in some(3)),
        companions=tuple(Recruit(type=chance.choice(lesser), rank="companion") for _ in some(1)),
    )


def _set_down(chance: Random, battle: Battle, kinds: list[str], free: list[Square]) -> tuple[Placed, ...]:
    placed = []
    for kind in kinds:
        thing = bring(battle, Placed(kind=kind, at=free[0]), "neutral", 1)
        if not (room := [square for square in free if has_room(battle, thing, square) and not battle.on([square])]):
            raise NoRoom(f"the map has no room for {thing.name}")
        placed.append(Placed(kind=kind, at=chance.choice(room)))
        battle.place(thing, placed[-1].at)
    return tuple(placed)


def random_edit(chance: Random, battle: Battle) -> hand.AnyEdit:
    """One of the changes that the Umalagad is offered. It may have a fault."""
    library, at = shipped(), chance.choice(list(battle.board.ground))
    fighter, giver = chance.choices(list(battle.fighters.values()), k=2)
    who, condition = fighter.id, chance.choice(conditions_to_give(library, battle))
    shelf, team = chance.choice(_ADDITIONS)
    recruit = Recruit(type=chance.choice(library.names(shelf)), rank="companion" if team == "kadungganan" else None)
    edits: list[hand.AnyEdit] = [
        hand.Place(who=who, at=at),
        hand.Add(recruit=recruit, team=team, at=at),
        hand.SetNumber(who=who, what=chance.choice(_NUMBERS), value=chance.randint(0, 6)),
        hand.SetCondition(
            who=who, key=condition.key, stacks=chance.randint(0, 3), source=chance.choice((giver.id, None))
        ),
        hand.Paint(at=at, terrain=chance.choice(get_args(Terrain))),
        hand.Elevate(at=at, by=chance.choice((-1, 1))),
        hand.SetWeather(weather=chance.choice(library.names("weather"))),
        hand.SetLastStrike(strike=battle.rhythm.strike + chance.randint(0, 2)),
    ]
    if fighter.in_play or fighter.returns:
        edits.append(hand.Remove(who=who))
    if fighter.takes_turns and fighter.is_standing:
        edits += [hand.SendNext(who=who), hand.Waive(who=who)]
    if fighter.takes_turns and fighter.role == "npc":
        edits.append(hand.TakeOver(who=who, played=fighter.self_running))
    if battle.turn and battle.turn.face:
        edits.append(hand.ChooseRow(face=1))
    return chance.choice(edits)
