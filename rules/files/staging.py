"""From a map file to a battle that is ready to begin."""

import random
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace
from yaml import Node, safe_load

from rules.battle.battle import Battle
from rules.battle.conditions import hold
from rules.battle.fighter import Fighter, Held
from rules.battle.goals import GOAL_LISTS
from rules.battle.harm import has_room
from rules.battle.muster import MOST_FIGHTERS, Kadungganan, Recruit, arc_of, enlist, ready_made, reserve, welcome
from rules.battle.record import write_down
from rules.battle.scenario import ESCORT, WARD, Reinforcement, Scenario, tagged
from rules.board.board import Board
from rules.board.squares import Square, name_of
from rules.effects.definitions import Form
from rules.effects.words import STYLES, Team
from rules.files.deploying import NoRoom, deploy
from rules.files.faults import BadFile, Fault, remedy
from rules.files.library import SHIPPED, Library, shipped
from rules.files.maps import MOST_OBJECTS, TOO_MANY, Map, MapReader, Placed, by_square, find_map
from rules.files.nodes import compose, line_of, read_bytes
from rules.files.paths import printable
from rules.files.pictures import with_contents

USUAL_WARBAND: tuple[str, ...] = tuple(safe_load((SHIPPED / "usual-warband.yaml").read_bytes()))
_NEEDED_ZONE = {"capture": "capture", "escort": "escape", "last-stand": "last-stand"}


class Lineup(NamedTuple):
    """Who fights, where that is not what the map says."""

    warband: Sequence[Kadungganan] = ()
    enemies: Sequence[Recruit] = ()
    legend: int | None = None
    consumables: Sequence[str] = ()
    record: Mapping[str, int] = {}


def load_map(name: str | Path, library: Library | None = None) -> Map:
    """Read a map by its path, or by its id if it ships. Raises BadFile."""
    path = find_map(str(name))
    map_ = read_map(read_bytes(path), str(path), library or shipped(), path.parent)
    return map_ if map_.name else replace(map_, name=printable(path.stem))


def read_map(data: bytes, file: str, library: Library, folder: Path | None = None) -> Map:
    """Its picture is read too, if the map's `folder` is given. Raises BadFile."""
    reader, root = MapReader(file, library), compose(data, file)
    try:
        map_ = reader.document(root, Map)
    except BadFile as bad:
        raise BadFile(*bad.faults, *(_misplaced(root, file, library) if reader.faults else ())) from None
    for part, key, problem in map_faults(map_, library):
        reader.note(reader.node_of(part, key), problem)
    if (picture := map_.picture) and folder:
        try:
            map_ = with_picture(map_, folder)
        except BadFile as bad:
            reader.note(reader.node_of(map_, "picture"), f"the picture '{picture.file}' {bad.faults[0].problem}")
    reader.raise_faults()
    return map_


def with_picture(map_: Map, folder: Path) -> Map:
    """A map that is in that folder, with its picture read and found sound. Raises BadFile."""
    map_ = replace(map_, picture=with_contents(map_.picture, folder)) if map_.picture else map_
    map_.ground_picture()
    return map_


def _misplaced(root: Node, file: str, library: Library) -> list[Fault]:
    """Who has no room on a map that has other faults too, so that one reading reports them all."""
    reader = MapReader(file, library)
    try:
        remains = reader.remains(root)
        faults = [fault for fault in map_faults(remains, library) if fault[1] == "at"] if remains else []
    except BadFile:
        return []
    return [Fault(file, line_of(reader.node_of(part, key)), problem) for part, key, problem in faults]


def map_faults(map_: Map, library: Library) -> Iterator[tuple[Form, str, str]]:
    """What keeps a map from being played: the part at fault, its key, and the problem."""
    recruits: list[Placed | Recruit] = [*map_.objects, *map_.companions, *map_.enemies, *map_.reinforcements]
    if len(recruits) - len(map_.objects) > MOST_FIGHTERS or len(map_.objects) > MOST_OBJECTS:
        yield map_, "objects" if len(map_.objects) > MOST_OBJECTS else "enemies", TOO_MANY
        return
    battle = Battle(content=library, board=map_.board())
    ids: list[str] = []
    for part in recruits:
        if part.id and part.id in ids:
            yield part, "id", f"the id '{part.id}' is used twice; give each its own"
            continue
        fighter = bring(battle, part, "enemy", 1)
        ids.append(fighter.id)
        if part.at is not None and not isinstance(part, Reinforcement):
            if has_room(battle, fighter, part.at, climbs=fighter.height is None):
                battle.place(fighter, part.at)
            else:
                yield part, "at", f"there is no room for {fighter.name} on {name_of(part.at)}; move it to free ground"
    yield from _scenario_faults(map_, battle, {part.id for part in recruits if part.id})


def _scenario_faults(map_: Map, battle: Battle, ids: set[str]) -> Iterator[tuple[Form, str, str]]:
    """The zones, ids and objects that are asked for and not there."""
    for due in map_.reinforcements:
        if due.zone and due.zone not in map_.zones:
            yield due, "zone", f"there is no zone '{due.zone}'; {remedy(due.zone, map_.zones)}"
    named = ids | {ESCORT} if map_.scenario == "escort" else ids
    for goal in (*map_.objectives, *map_.sub_objectives, *map_.losses):
        if goal.reach and goal.reach not in map_.zones:
            yield goal, "reach", f"there is no zone '{goal.reach}'; {remedy(goal.reach, map_.zones)}"
        for name in (name for name in goal.named if name not in named):
            yield goal, "", f"nothing on the map has the id '{name}'; {remedy(name, named)}"
    needed = _NEEDED_ZONE.get(map_.scenario)
    if needed and not any(name == needed or (name.startswith(needed) and needed != "escape") for name in map_.zones):
        yield map_, "scenario", f"this scenario needs a zone named '{needed}'; add it under 'zones'"
    if map_.scenario == "defense" and not tagged(battle, WARD):
        yield map_, "scenario", "this scenario needs an object of the kind 'ward'; add it under 'objects'"


def bring(battle: Battle, part: Placed | Recruit, team: Team, arc: int) -> Fighter:
    """Enlist what a map lists, not yet in play."""
    if isinstance(part, Recruit):
        is_plain_ally = team == "kadungganan" and not part.rank and battle.content.kind(part.type).rank == "standard"
        return enlist(battle, replace(part, rank="companion") if is_plain_ally else part, team, arc)
    fighter = enlist(battle, Recruit(type=part.kind, id=part.id, name=part.name, size=part.size), "neutral", arc)
    fighter.team = "kadungganan" if WARD in fighter.tags else "neutral"
    fighter.hp = fighter.max_hp = part.durability or fighter.max_hp
    fighter.span = (fighter.span[1], fighter.span[0]) if part.turned else fighter.span
    return fighter


def set_out(map_: Map, library: Library, seed: int = 0, board: Board | None = None) -> Battle:
    """The battlefield with its fields and objects, and no fighters."""
    fields = {square: Held(key) for square, key in by_square(map_.fields).items()}
    battle = Battle(content=library, board=board or map_.board(), weather=map_.weather, fields=fields, seed=seed)
    for placed in map_.objects:
        battle.place(bring(battle, placed, "neutral", 1), placed.at)
    return battle


def stage(
    map_: Map,
    lineup: Lineup | None = None,
    seed: int = 0,
    library: Library | None = None,
    board: Board | None = None,
) -> Battle:
    """A battle with everyone deployed. Battles that share a `board` share what it has worked out.

    >>> battle = stage(load_map("river-ford"), seed=1)
    >>> len(battle.standing("kadungganan")), len(battle.standing("enemy"))
    (4, 5)
    """
    library, lineup = library or shipped(), lineup or Lineup()
    legend = map_.usual_legend if lineup.legend is None else lineup.legend
    sheets = lineup.warband or [ready_made(library, key, legend) for key in map_.warband or USUAL_WARBAND]
    arc = map_.arc if map_.arc and lineup.legend is None else arc_of(max(sheet.legend for sheet in sheets))
    battle = set_out(map_, library, seed, board)
    battle.scenario = _without_own_enemies(map_.stakes(arc), map_) if lineup.enemies else map_.stakes(arc)
    battle.satchel = tuple(lineup.consumables)
    write_down(battle, lineup.record)
    enemies = lineup.enemies or map_.enemies or (() if map_.reinforcements else _average_fight(len(sheets), seed))
    if len(sheets) + len(enemies) + len(map_.companions) > MOST_FIGHTERS:
        raise NoRoom(f"a battle holds at most {MOST_FIGHTERS} fighters")
    listed: list[Placed | Recruit] = [*map_.objects, *map_.companions, *enemies, *battle.scenario.reinforcements]
    for name in (part.id for part in listed if part.id):
        if any(sheet.id == name for sheet in sheets):
            raise NoRoom(f"a Kadungganan and something on the map both have the id '{name}'; change one of them")
        reserve(battle, name)
    warband = [welcome(battle, sheet) for sheet in sheets]
    for fighter in warband:
        fighter.thunderbolts = 1
        if library.resolve("condition", f"{map_.scenario}-scenario"):
            hold(battle, fighter, Held(f"{map_.scenario}-scenario"))
    companions = list(map_.companions)
    if map_.scenario == "escort" and not any(recruit.type == ESCORT for recruit in companions):
        companions.append(Recruit(type=ESCORT))
    waiting: list[tuple[Fighter, Square | None]] = [(fighter, None) for fighter in warband]
    waiting += [(bring(battle, recruit, "kadungganan", arc), recruit.at) for recruit in companions]
    waiting += [(enlist(battle, recruit, "enemy", arc), recruit.at) for recruit in enemies]
    deploy(battle, map_, waiting)
    return battle


def _without_own_enemies(scenario: Scenario, map_: Map) -> Scenario:
    """The map's reinforcements, and goals about its enemies, go when other enemies take their place."""
    gone = {recruit.id for recruit in (*map_.enemies, *map_.reinforcements)}
    return replace(
        scenario,
        reinforcements=(),
        **{name: tuple(goal for goal in getattr(scenario, name) if gone.isdisjoint(goal.named)) for name in GOAL_LISTS},
    )


def _average_fight(warband: int, seed: int) -> list[Recruit]:
    """A Violence Score of N + 1, from the basic type of each Style."""
    chance = random.Random(f"{seed} enemies").random
    return [Recruit(type=STYLES[int(chance() * len(STYLES))]) for _ in range(warband + 1)]
