"""A battle as the view draws it."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import partial, reduce
from operator import or_

from game.art.icons import has_icon
from game.tidying import kept
from game.ui.paint import FOE, FRIEND, GOLD, VIOLET
from game.view.scene import Badge, Piece, Scene, Zone
from game.view.scene import Team as Allegiance
from rules.battle.auras import auras_of, statuses_from_auras
from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.hooks import has
from rules.board.board import Board
from rules.board.squares import Square, column_row, distance
from rules.effects.definitions import Condition
from rules.effects.words import Look, Team, short, titled

_STANDING = frozenset(("blocking", "hindering", "cover", "tall-grass", "flammable"))
ALLEGIANCE: dict[Team, Allegiance] = {"kadungganan": "friend", "enemy": "foe", "neutral": "neutral"}
TEAM_COLOUR: dict[Team, str] = {"kadungganan": FRIEND, "enemy": FOE, "neutral": GOLD}
UNSHOWN = ("trait", "item", "note")
_AURA = "#b04cf5"
"""Unlike any ground, and any tint that can lie under it."""
_RIDING = 0.5
"""The Size at which one who is carried is drawn, so as not to hide its carrier."""
_DEPLOYMENT = ("kadungganan", "enemies", "reinforcements")


def icon_of(condition: Condition) -> str:
    return next((name for name in (condition.icon, short(condition.key), condition.sort) if has_icon(name)), "token")


def shown_conditions(battle: Battle, fighter: Fighter) -> list[tuple[Condition, int]]:
    conditions = map(battle.content.condition, dict.fromkeys(held.key for held in fighter.conditions))
    return [(each, fighter.stacks(each.key)) for each in conditions if each.sort not in UNSHOWN]


def look_of(battle: Battle, fighter: Fighter) -> Look:
    guises = (battle.content.condition(held.key).look for held in fighter.conditions)
    return reduce(or_, filter(None, guises), fighter.look)


def _badges(battle: Battle, fighter: Fighter) -> tuple[Badge, ...]:
    lent = ((each, 1) for each in statuses_from_auras(battle, fighter))
    badges = [
        Badge(icon_of(each), stacks, "bad" if each.is_harmful else "neutral" if each.sort == "counter" else "good")
        for each, stacks in (*shown_conditions(battle, fighter), *lent)
    ]
    return (*dict.fromkeys(badges), *[Badge("defend", fighter.defends, "good")] * bool(fighter.defends))


@kept(1024)
def _facing(at: Square, foes: tuple[Square, ...]) -> tuple[float, float]:
    if not foes:
        return 1, 0
    (column, row), (foe_column, foe_row) = column_row(at), column_row(min(foes, key=partial(distance, at)))
    return foe_column - column, foe_row - row


def _piece_of(battle: Battle, fighter: Fighter, foes: tuple[Square, ...]) -> Piece:
    flies, floats = has(battle, fighter, "flies"), has(battle, fighter, "floats")
    terrain = battle.board.terrain_at(fighter.at) if not (flies or floats or fighter.carries) else frozenset[str]()
    diving = 0.25 * bool(fighter.held("diving"))
    return Piece(
        fighter.id,
        *column_row(fighter.at),
        battle.level(fighter),
        fighter.span,
        _RIDING if fighter.rides and fighter.size <= 1 else fighter.size,
        look=None if fighter.art else look_of(battle, fighter),
        art=fighter.art,
        team=ALLEGIANCE[fighter.team],
        letter=fighter.letter,
        hp=fighter.hp,
        max_hp=fighter.max_hp,
        block=fighter.block,
        badges=_badges(battle, fighter),
        facing=(1, 0) if fighter.art else _facing(fighter.at, foes),
        lift=1.6 * flies or 0.5 * (floats and not any(other.carries for other in battle.on(fighter.squares))),
        sunk=0.42 + diving if "swimmable" in terrain else 0.16 * ("water" in terrain),
        alpha=0.6 if fighter.held("stealth") else 1,
        active=battle.active is fighter,
        critical=fighter.is_critical,
    )


def ghost_of(piece: Piece, battle: Battle, square: Square) -> Piece:
    """Where a body would end up."""
    column, row = column_row(square)
    level = battle.board.top(square) if square in battle.board else piece.level
    return replace(
        piece,
        column=column,
        row=row,
        level=level,
        alpha=0.55,
        max_hp=0,
        badges=(),
        letter="",
        active=False,
    )


def zones_of(zones: Mapping[str, tuple[Square, ...]], deploying: bool = False) -> list[Zone]:
    colours = {"kadungganan": FRIEND, "enemies": FOE, "reinforcements": VIOLET}
    return [
        Zone(frozenset(squares), colours.get(name.partition("-")[0], GOLD), titled(name))
        for name, squares in zones.items()
        if squares and (deploying or not name.startswith(_DEPLOYMENT))
    ]


@kept(8)
def aura_zones(battle: Battle, name: str) -> list[Zone]:
    """A battle that is shown is a snapshot. Auras that cover the same ground share a banner."""
    names = defaultdict[frozenset[Square], list[str]](list)
    for aura, squares in auras_of(battle, battle[name]).items():
        names[squares].append(aura)
    return [Zone(squares, _AURA, " · ".join(auras)) for squares, auras in names.items()]


def _prizes(battle: Battle) -> list[Zone]:
    """An object that an objective names gets a border, and a banner until the battle begins."""
    goals = (*battle.scenario.objectives, *battle.scenario.sub_objectives) if battle.scenario else ()
    named = {name for goal in goals for name in goal.named}
    prizes = (each for each in battle.in_play() if each.is_object and each.id in named)
    return [Zone(frozenset(each.squares), GOLD, each.name * (not battle.rhythm.strike)) for each in prizes]


def scenery_left(scenery: Mapping[Square, str], first: Board, board: Board) -> Mapping[Square, str]:
    """A tree or a clump of reeds goes when the terrain that it stood for does."""
    if board.terrain is first.terrain:
        return scenery
    stood_for = {square: first.terrain_at(square) & _STANDING for square in scenery}
    return {at: name for at, name in scenery.items() if not stood_for[at] or stood_for[at] & board.terrain_at(at)}


def scene_of(battle: Battle, scenery: Mapping[Square, str], picture: bytes = b"") -> Scene:
    fields = {
        square: battle.content.condition(held.key).icon or short(held.key) for square, held in battle.fields.items()
    }
    everyone = battle.in_play()
    one_of_each = {fighter.team: fighter for fighter in everyone}
    foes = {team: tuple(other.at for other in everyone if one.opposes(other)) for team, one in one_of_each.items()}
    pieces = [_piece_of(battle, fighter, foes[fighter.team]) for fighter in everyone]
    weather = battle.content.condition(battle.weather).icon or battle.weather
    zones = zones_of(battle.scenario.zones if battle.scenario else {})
    return Scene(battle.board, pieces, weather, fields, [*zones, *_prizes(battle)], scenery, picture=picture)
