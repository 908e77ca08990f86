"""Striding, Rushing and teleporting, and what a fighter meets on entering a square."""

from collections.abc import Callable, Iterable, Set
from copy import copy
from typing import Any, NamedTuple

from rules.battle.battle import Battle
from rules.battle.events import Arrived, Left, Moved, Stepped
from rules.battle.fighter import Fighter
from rules.battle.ground import roll
from rules.battle.harm import crowds, deal_hits, defeat, has_room, nearest_room, suffer_fall, take_out_of_play
from rules.battle.hooks import group, has, total
from rules.battle.index import bearing_on, hooks_for
from rules.battle.reach import apart, chain_from, squares_of
from rules.battle.triggers import fire
from rules.battle.walks import BoundWalk
from rules.board.board import BARE, Board, Terrain
from rules.board.paths import SLOW_GOING, Gait, Move, Path, Walk
from rules.board.squares import Square, around, footprint, gap, square_at
from rules.effects.knobs import OF_MOVES
from rules.effects.scope import Moment, Resolving, Scope
from rules.effects.words import Manner

BRINK_CHANCE = 65
CHASM_HITS = 6
_BOARDS_KEPT = 4
_IGNORED: dict[str, frozenset[Terrain]] = {
    "ignores-difficult": SLOW_GOING - {"water", "swimmable", "frozen", "tall-grass"},
    "ignores-dangerous": frozenset(["dangerous"]),
    "ignores-water": frozenset(["water", "swimmable"]),
}


def switches_for(battle: Battle, mover: Fighter, manner: Manner, granted: Iterable[str] = ()) -> set[str]:
    """Those of `OF_MOVES` that one move has: the ones that its verb grants, and the mover's own."""
    if not (hooked := OF_MOVES & bearing_on(battle, mover).keys()):
        return set(granted)
    about = Scope(battle, mover, moment=Moment("moving", mover, words=(manner,)), actor=mover)
    return {*granted, *[switch for switch in hooked if has(battle, mover, switch, about)]}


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


def _as_felt(board: Board, passable: frozenset[Square], dry: frozenset[Square]) -> Board:
    """The board as a mover finds it. A few are kept, with the paths that they have worked out."""
    if not (passable or dry):
        return board
    kept: dict[object, Board] = board.memo.setdefault("felt", {})
    if (passable, dry) not in kept:
        if len(kept) >= _BOARDS_KEPT:
            kept.clear()
        opened = board.with_blocks(passable, None).with_terrain(passable, remove=["hindering"])
        kept[passable, dry] = opened.with_terrain(dry, remove=["water", "swimmable"])
    return kept[passable, dry]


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
    board = _as_felt(board, solid, _decks(battle, mover))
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


class Journey(NamedTuple):
    trail: Path
    passed: tuple[Fighter, ...]
    rammed: tuple[Fighter, ...]
    spent: int


StepHook = Callable[[Square, list[Fighter]], Resolving[None]]
"""Called on each square reached, with the bodies newly moved through."""


def travel(
    battle: Battle, mover: Fighter, manner: Manner, walk: Walk, path: Path, on_step: StepHook | None = None
) -> Resolving[Journey]:
    """Walk a path that has no fault. Whatever displaces the mover or bars its way ends the move early."""
    trail: list[Square] = []
    passed: list[Fighter] = []
    rammed: tuple[Fighter, ...] = ()
    spent, known = 0, battle.bodies
    for to, move in zip(path, walk.moves(path), strict=True):
        start, ahead = mover.at, footprint(to, mover.span)
        if to in walk.dead_ends:
            rammed, spent = (
                tuple(other for other in battle.on(ahead) if mover.opposes(other)),
                spent + move.cost,
            )
            break
        leaving = yield from fire(battle, Moment("leaving", mover, None, move.cost, (manner,), {"next-square": ahead}))
        if leaving.cancelled or mover.squares[:1] != (start,) or "cannot-move" in switches_for(battle, mover, manner):
            break
        if _is_newly_shut(battle, mover, ahead, known, walk) or spent + leaving.amount > walk.speed:
            break
        spent += leaving.amount
        if (yield from enter(battle, mover, to, move, manner)):
            trail.append(to)
            fresh = [
                other
                for other in battle.on(ahead)
                if other is not mover and other not in passed and other.rides != mover.id
            ]
            passed += fresh
            for other in fresh:
                yield from fire(battle, Moment("passes", mover, other, words=(manner,)))
            if on_step:
                yield from on_step(to, fresh)
        if mover.squares[:1] != (to,) or battle.result:
            break
    step_clear(battle, mover, [walk.start, *trail])
    if trail and mover.in_play:
        battle.count("fulmination", f"moved {mover.id}", len(trail))
        battle.emit(
            Moved(who=mover.id, to=mover.at, how="stride" if manner == "stride" else "rush", cause=battle.cause)
        )
        names = {
            "trail": tuple(trail),
            "vacated": (walk.start,),
            "speed-spent": spent,
            "speed-left": walk.speed - spent,
        }
        yield from fire(battle, Moment("moved", mover, None, len(trail), (manner,), names))
    return Journey(tuple(trail), tuple(passed), rammed, spent)


def ask_to_resume(battle: Battle, mover: Fighter) -> None:
    battle.count("action", f"resume {mover.id}")


def is_resumed(battle: Battle, mover: Fighter) -> bool:
    """Whether a move that was cut short is to go on. Asking clears the wish."""
    return bool(battle.tallies.get("action", {}).pop(f"resume {mover.id}", 0)) and mover.in_play


def _is_newly_shut(
    battle: Battle, mover: Fighter, ahead: tuple[Square, ...], known: dict[Square, str], walk: Walk
) -> bool:
    if battle.board is not walk.board and not walk.gait.flies and not has(battle, mover, "passes-terrain"):
        now = Walk(battle.board, mover.at, walk.speed, walk.gait)
        if ahead[0] not in dict(now.moves_from(mover.at)):
            return True
    bodies = battle.bodies if mover.solid else {}
    return any(square in bodies and bodies[square] not in (mover.id, known.get(square)) for square in ahead)


def step_clear(battle: Battle, mover: Fighter, trail: list[Square]) -> None:
    """A move cut short on someone else's square ends on the last free one behind it."""
    if not mover.in_play or mover.rides:
        return
    embedded = has(battle, mover, "passes-terrain") and not has_room(battle, mover, mover.at, climbs=True)
    if embedded or (mover.solid and crowds(mover, battle.on(mover.squares))):
        behind = (square for square in reversed(trail) if has_room(battle, mover, square, climbs=True))
        if (square := next(behind, None) or nearest_room(battle, mover, mover.at)) is not None:
            displace(battle, mover, square, "rush")


def displace(battle: Battle, mover: Fighter, to: Square, how: Any) -> None:
    """Move a body, with whoever it carries, and set nothing off."""
    start = mover.at
    aboard = [
        other
        for other in battle.on(mover.squares)
        if other is not mover and (other.rides == mover.id or (mover.carries and not other.carries and not other.rides))
    ]
    battle.place(mover, to)
    battle.emit(Stepped(who=mover.id, start=start, to=to, how=how))
    for rider in sorted(aboard, key=lambda rider: rider.at * (start - to)):
        seat = rider.at + to - start
        if rider.rides or has_room(battle, rider, seat):
            displace(battle, rider, seat, how)


def enter(
    battle: Battle, mover: Fighter, to: Square, move: Move, manner: Manner, by: Fighter | None = None
) -> Resolving[bool]:
    """Take one step: its fall, then dangerous terrain, then fire. Says whether the square was reached."""
    start = mover.squares
    if move.into_chasm:
        yield from brave_chasm(battle, mover, to, by)
        return False
    displace(battle, mover, to, manner)
    if move.fall:
        yield from suffer_fall(battle, mover, move.fall, by)
    if move.dangerous and not battle.tally("fulmination", f"dangerous {mover.id}"):
        battle.count("fulmination", f"dangerous {mover.id}")
        yield from deal_hits(battle, mover, 1, None, "true", "terrain", cause="dangerous terrain")
    if move.burning:
        yield from deal_hits(battle, mover, 1, None, "true", "terrain", "burning", cause="burning terrain")
    if mover.in_play:
        yield from fire(battle, Moment("enters", mover, by, words=(manner,), names={"last-square": start}))
    return True


def brave_chasm(battle: Battle, mover: Fighter, chasm: Square, by: Fighter | None) -> Resolving[None]:
    if has(battle, mover, "ignores-chasms"):
        return
    if not mover.is_object and (yield from roll(battle, mover, 100, 1, "the brink of a chasm"))[0] <= BRINK_CHANCE:
        return
    take_out_of_play(battle, mover)
    mover.returns = True
    battle.emit(Left(who=mover.id, at=chasm, how="chasm"))
    if mover.is_object or (not mover.takes_turns and mover.role == "summon"):
        yield from defeat(battle, mover, by)
    else:
        yield from deal_hits(battle, mover, CHASM_HITS, None, "true", "terrain", cause="the chasm")


def come_back(battle: Battle, fighter: Fighter, at: Square | None = None) -> None:
    """Return to play where it left, or on the nearest free square."""
    wanted = fighter.left_from if at is None else at
    if wanted is not None and (square := nearest_room(battle, fighter, wanted)) is not None:
        fighter.returns = False
        battle.place(fighter, square)
        battle.emit(Arrived(who=fighter.id, at=square, cause=battle.cause))


def landings(battle: Battle, mover: Fighter, squares: int | None, among: Set[Square] | None = None) -> list[Square]:
    """Where a teleport could go: within `squares`, overlapping `among`, or both."""
    if among is not None:
        near = sorted(anchors(mover, among))
    else:
        near = list(battle.board.ground) if squares is None else around(mover.at, squares)
    return [
        square
        for square in near
        if (squares is None or apart(square, mover.at) <= squares)
        and (square,) != mover.squares[:1]
        and has_room(battle, mover, square)
    ]


def teleport(battle: Battle, mover: Fighter, to: Square) -> Resolving[None]:
    start, mover.rides = mover.squares, None
    displace(battle, mover, to, "teleport")
    yield from fire(battle, Moment("teleported", mover, names={"last-square": start}))
