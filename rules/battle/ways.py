"""Every way that a fighter could Stride, Rush or teleport, as the battle stands."""

from collections.abc import Iterable, Set
from copy import copy
from typing import Any

from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.harm import crowds, has_room
from rules.battle.hooks import barred_by, group, has, total
from rules.battle.index import bearing_on, hooks_for
from rules.battle.reach import apart, chain_from, squares_of
from rules.battle.walks import BoundWalk
from rules.battle.wholes import whole_of
from rules.board.board import BARE, WATERS, Board, Terrain
from rules.board.gaits import DIFFICULT
from rules.board.paths import Gait, Walk
from rules.board.squares import Square, around, distance, footprint, gap, square_at
from rules.effects.knobs import OF_MOVES
from rules.effects.scope import Moment, Scope
from rules.effects.words import Manner

FLYING = "flying"
_BOARDS_KEPT = 4
_IGNORED: dict[str, frozenset[Terrain]] = {
    "ignores-difficult": DIFFICULT,
    "ignores-dangerous": frozenset(["dangerous"]),
    "ignores-water": WATERS,
}


def switches_for(battle: Battle, mover: Fighter, manner: Manner, granted: Iterable[str] = ()) -> set[str]:
    """Those of `OF_MOVES` that one move has: the ones that its verb grants, and the mover's own."""
    switches = set(granted)
    if hooked := OF_MOVES & bearing_on(battle, mover).keys():
        about = Scope(battle, mover, moment=Moment("moving", mover, words=(manner,)), actor=mover)
        switches.update([switch for switch in hooked if has(battle, mover, switch, about)])
    if "flies" in switches and _is_grounded(battle, mover):
        switches.remove("flies")
    return switches


def _is_grounded(battle: Battle, mover: Fighter) -> bool:
    bar = barred_by(battle, mover, battle.content.condition(FLYING))
    return bar is not None and FLYING in bar.bars


def _squares(battle: Battle, mover: Fighter, knob: str) -> frozenset[Square]:
    things = group(battle, mover, knob)
    return frozenset([square for thing in things for square in squares_of(thing)] if things else ())


def gait_of(battle: Battle, mover: Fighter, manner: Manner, switches: Set[str]) -> Gait:
    return Gait(
        span=mover.span,
        free_climb=(int(mover.size) if mover.size >= 2 else 0) + total(battle, mover, "free-climb"),
        pays_surcharges=manner == "stride",
        floats="floats" in switches,
        ignores_height="ignores-height" in switches,
        flies="flies" in switches or (manner != "forced" and "ignores-terrain" in switches),
        cuts_corners="no-diagonals" not in switches,
        also_difficult=_squares(battle, mover, "difficult"),
        also_dangerous=_squares(battle, mover, "dangerous"),
        dry=_decks(battle, mover) if manner == "stride" else frozenset(),
        ignored=BARE.union(*[_IGNORED[switch] for switch in switches if switch in _IGNORED]),
    )


def anchors(mover: Fighter, squares: Iterable[Square]) -> set[Square]:
    """Where the mover would be named from if it overlapped any of the squares."""
    if mover.span == (1, 1):
        return set(squares)
    corner = square_at(0, 0)
    return {square + corner - part for square in squares for part in footprint(corner, mover.span)}


def bound_to(battle: Battle, fighter: Fighter, knob: str) -> list[Fighter]:
    """Those in play that a Provoke or the like ties it to."""
    return [other for other in group(battle, fighter, knob) if isinstance(other, Fighter) and other.in_play]


def owed_targets(battle: Battle, attacker: Fighter) -> list[Fighter]:
    """Those of whom its attacks must include one. Any body of a provoker will do."""
    if not (bound := bound_to(battle, attacker, "must-target")):
        return []
    wholes = [whole_of(battle, body) for body in bound]
    return [*bound, *(body for body in battle.in_play() if body not in bound and whole_of(battle, body) in wholes)]


def holding_formation(battle: Battle, mover: Fighter, formation: list[Fighter], speed: int) -> set[Square]:
    """The squares from which the mover would still be joined to all of a formation that it is joined to now."""
    joined, twin = chain_from(battle, [mover], formation), copy(mover)
    found = set()
    for at in around(mover.at, speed):
        twin.squares = footprint(at, mover.span)
        if all(part in battle.board for part in twin.squares) and len(chain_from(battle, [twin], joined)) == len(
            joined
        ):
            found.add(at)
    return found


def lets_pass(battle: Battle, body: Fighter, mover: Fighter) -> bool:
    if not hooks_for(battle, "passable", body):
        return False
    return has(battle, body, "passable", Scope(battle, body, moment=Moment("passes", mover, body), actor=mover))


def _decks(battle: Battle, mover: Fighter) -> frozenset[Square]:
    """The squares of boats and the like, which are dry ground to all but themselves."""
    carriers = (other for other in battle.fighters.values() if other.carries and other is not mover)
    return frozenset(square for carrier in carriers for square in carrier.squares)


def _as_felt(board: Board, passable: frozenset[Square]) -> Board:
    """The board as a mover finds it. A few are kept, with the paths that they have worked out."""
    if not passable:
        return board
    kept: dict[object, Board] = board.memo.setdefault("felt", {})
    if passable not in kept:
        if len(kept) >= _BOARDS_KEPT:
            kept.clear()
        kept[passable] = board.with_blocks(passable, None).with_terrain(passable, remove=["hindering"])
    return kept[passable]


def bodies_in_the_way(battle: Battle, mover: Fighter) -> dict[Square, str]:
    """A hull that is not solid still meets whoever is not aboard."""
    if mover.solid or not mover.carries:
        return battle.bodies if mover.solid else {}
    aboard = {other.id for other in battle.on(mover.squares)}
    return {square: name for square, name in battle.bodies.items() if name not in aboard}


def plan_walk(
    battle: Battle,
    mover: Fighter,
    manner: Manner,
    speed: int,
    granted: Iterable[str] = (),
    rams: bool = False,
    **limits: Any,
) -> Walk:
    """Every way that a fighter could move by choice. One that `rams` may end by running into an enemy."""
    switches = switches_for(battle, mover, manner, granted)
    gait = gait_of(battle, mover, manner, switches)
    passes_enemies, passes_objects = (
        "flies" in switches or "passes-enemies" in switches,
        "flies" in switches or "passes-objects" in switches,
    )
    closed: set[Square] = set()
    taken: set[Square] = set()
    foes: set[Square] = set()
    overrun = bound_to(battle, mover, "overruns")
    for square, name in bodies_in_the_way(battle, mover).items():
        other = battle.fighters[name]
        if other is mover or other in overrun or (mover.size < 1 and not crowds(mover, battle.on([square]))):
            continue
        if rams and mover.opposes(other) and not (passes_enemies and "collides" in switches):
            foes.add(square)
            continue
        taken.add(square)
        if other.is_object or not mover.solid:
            if not passes_objects and not lets_pass(battle, other, mover):
                closed.add(square)
        elif other.team != mover.team and not passes_enemies and not lets_pass(battle, other, mover):
            closed.add(square)
    board, solid = battle.board, frozenset[Square]()
    if "passes-terrain" in switches:
        solid = (board.squares_with("blocking") | board.squares_with("hindering")) - set(mover.squares)
        taken |= solid
    board = _as_felt(board, solid)
    unfit = anchors(mover, taken)
    for feared in bound_to(battle, mover, "shuns"):
        room = apart(mover, feared)
        near = around(mover.at, speed) if speed < 20 else battle.board.ground
        unfit |= {at for at in near if gap(footprint(at, mover.span), feared.squares) < room}
    rules = {
        "no_retracing": "no-retracing" in switches,
        "spared": "ignores-first-hazard" in switches,
    }
    if is_bound := any(rules.values()):
        limits |= rules
    return (BoundWalk if is_bound else Walk)(
        board,
        mover.at,
        0 if "cannot-move" in switches or mover.rides else speed,
        gait,
        anchors(mover, closed),
        unfit,
        anchors(mover, foes),
        leashes=tuple(other.squares for other in bound_to(battle, mover, "leashed-to")),
        clinging=_squares(battle, mover, "clinging") if manner == "stride" else frozenset(),
        hardened=bool(battle.tally("fulmination", f"dangerous {mover.id}")),
        **limits,
    )


def landings(battle: Battle, mover: Fighter, squares: int | None, among: Set[Square] | None = None) -> list[Square]:
    """Where a teleport could go: within `squares`, overlapping `among`, or both."""
    if among is not None:
        near = sorted(at for at in anchors(mover, among) if squares is None or distance(at, mover.at) <= squares)
    else:
        near = list(battle.board.ground) if squares is None else around(mover.at, squares)
    here = mover.squares[:1]
    return [square for square in near if square not in here and has_room(battle, mover, square)]
