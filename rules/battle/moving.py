"""Striding, Rushing and teleporting, and what a fighter meets on entering a square."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any, NamedTuple

from rules.battle.battle import Battle
from rules.battle.choices import Roll
from rules.battle.events import Arrived, Left, Moved, Noted, Stepped, Travel
from rules.battle.fighter import Fighter
from rules.battle.ground import roll
from rules.battle.harm import crowds, deal_hits, defeat, has_room, nearest_room, suffer_fall, take_out_of_play
from rules.battle.hooks import has
from rules.battle.reach import apart
from rules.battle.triggers import fell, fire
from rules.battle.ways import FLYING, anchors, bound_to, switches_for
from rules.board.paths import Gait, Move, Path, Walk
from rules.board.squares import Square, footprint, gap, name_of
from rules.effects.scope import Moment, Resolving
from rules.effects.words import Manner

BRINK_CHANCE = 65
CHASM_HITS = 6


class Journey(NamedTuple):
    start: Square
    trail: Path
    passed: tuple[Fighter, ...]
    rammed: tuple[Fighter, ...]
    spent: int
    left: int
    """Of its Speed."""


StepHook = Callable[[Square, list[Fighter]], Resolving[None]]
"""Called on each square reached, with the bodies newly moved through."""


def travel(
    battle: Battle,
    mover: Fighter,
    manner: Manner,
    walk: Walk,
    path: Path,
    on_step: StepHook | None = None,
    so_far: Journey | None = None,
) -> Resolving[Journey]:
    """Walk a path that has no fault. Whatever displaces or resizes the mover, or bars its way, ends the move early.

    A move that is resumed is one move with its earlier legs, `so_far`.
    """
    so_far = so_far or Journey(walk.start, (), (), (), 0, walk.speed)
    trail: list[Square] = []
    passed = list(so_far.passed)
    rammed: tuple[Fighter, ...] = ()
    spent, known = 0, battle.bodies
    for to, move in zip(path, walk.moves(path), strict=True):
        start, ahead = mover.at, footprint(to, mover.span)
        if to in walk.dead_ends and mover.span == walk.gait.span:
            rammed, spent = (
                tuple(other for other in battle.on(ahead) if mover.opposes(other)),
                spent + move.cost,
            )
            break
        words = (manner, FLYING) if walk.gait.flies else (manner,)
        leaving = yield from fire(battle, Moment("leaving", mover, None, move.cost, words, {"next-square": ahead}))
        if leaving.cancelled or mover.squares[:1] != (start,):
            break
        is_held = "cannot-move" in switches_for(battle, mover, manner) or _strains_a_leash(battle, mover, ahead)
        if is_held or _is_newly_shut(battle, mover, ahead, known, walk) or spent + leaving.amount > walk.speed:
            battle.emit(Noted(text=f"{mover.name} is stopped short of {name_of(path[-1])}", who=mover.id))
            break
        spent += leaving.amount
        if (yield from enter(battle, mover, to, move, manner, walk.gait)):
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
        tell_of_move(battle, mover, "stride" if manner == "stride" else "rush", [walk.start, *trail])
    left = walk.speed - spent
    whole = Journey(so_far.start, (*so_far.trail, *trail), tuple(passed), rammed, so_far.spent + spent, left)
    goes_on = left > 0 and battle.tally("action", _wish_to_resume(mover))
    if whole.trail and mover.in_play and not goes_on:
        names = {**tracks(mover, whole.start, whole.trail), "speed-spent": whole.spent, "speed-left": left}
        yield from fire(battle, Moment("moved", mover, None, len(whole.trail), (manner,), names))
    return whole


def tell_of_move(battle: Battle, mover: Fighter, how: Travel, trail: list[Square]) -> None:
    was_displaced = mover.at not in trail
    to = trail[-1] if was_displaced else mover.at
    battle.emit(Moved(who=mover.id, to=to, how=how, was_displaced=was_displaced, cause=battle.cause))


def tracks(mover: Fighter, start: Square, trail: Sequence[Square]) -> dict[str, tuple[Square, ...]]:
    """The squares that a body has left, crossed and come to in a move, by the names that formulas know."""
    before, *during = [footprint(at, mover.span) for at in (start, *trail)]
    end = during[-1] if during else ()
    vacated = tuple([square for square in before if square not in end]) or before
    return {"vacated": vacated, "trail": tuple(chain.from_iterable(during)), "trail-end": end}


def _wish_to_resume(mover: Fighter) -> str:
    return f"resume {mover.id}"


def ask_to_resume(battle: Battle, mover: Fighter) -> None:
    battle.count("action", _wish_to_resume(mover))


def is_resumed(battle: Battle, mover: Fighter) -> bool:
    """Whether a move that was cut short is to go on. Asking clears the wish."""
    return bool(battle.tallies.get("action", {}).pop(_wish_to_resume(mover), 0)) and mover.in_play


def _strains_a_leash(battle: Battle, mover: Fighter, ahead: tuple[Square, ...]) -> bool:
    """The path was checked against those that it set out with, but it can be Provoked on the way."""
    return any(gap(ahead, other.squares) > apart(mover, other) for other in bound_to(battle, mover, "leashed-to"))


def _is_newly_shut(
    battle: Battle, mover: Fighter, ahead: tuple[Square, ...], known: dict[Square, str], walk: Walk
) -> bool:
    if mover.span != walk.gait.span:
        return True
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
            text = f"{mover.name} cannot stay on {name_of(mover.at)}, and ends on {name_of(square)}"
            displace(battle, mover, square, "rush")
            battle.emit(Noted(text=text, who=mover.id))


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
        if rider.rides:
            displace(battle, rider, seat_on(battle, mover, rider, seat), how)
        elif has_room(battle, rider, seat):
            displace(battle, rider, seat, how)


def seat_on(battle: Battle, carrier: Fighter, rider: Fighter, wanted: Square) -> Square:
    """The whole rider stays on the map, though it be larger than its carrier or the carrier hang over the edge."""
    seats = (wanted, *sorted(anchors(rider, carrier.squares)))
    return next((at for at in seats if all(map(battle.board.__contains__, footprint(at, rider.span)))), wanted)


def enter(
    battle: Battle, mover: Fighter, to: Square, move: Move, manner: Manner, gait: Gait, by: Fighter | None = None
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
        words = (manner, "aloft") if gait.flies or gait.floats else (manner,)
        yield from fire(battle, Moment("enters", mover, by, words=words, names={"last-square": start}))
    return True


def brave_chasm(battle: Battle, mover: Fighter, chasm: Square, by: Fighter | None) -> Resolving[None]:
    brink = Roll(by=mover, prompt="the brink of a chasm", sides=100, count=1, chance=BRINK_CHANCE)
    is_safe = has(battle, mover, "ignores-chasms")
    if is_safe or (not mover.is_object and (yield from roll(battle, brink))[0] <= BRINK_CHANCE):
        battle.emit(Noted(text=f"{mover.name} stops at the brink", who=mover.id))
        return
    take_out_of_play(battle, mover)
    mover.returns = True
    battle.count("action", fell(mover))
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


def teleport(battle: Battle, mover: Fighter, to: Square) -> Resolving[None]:
    start, mover.rides = mover.squares, None
    displace(battle, mover, to, "teleport")
    yield from fire(battle, Moment("teleported", mover, names={"last-square": start}))
