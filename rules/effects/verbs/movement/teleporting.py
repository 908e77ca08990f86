"""Vanishing from one square and appearing on another."""

from functools import partial
from itertools import product

from rules.battle.battle import Battle
from rules.battle.events import Noted
from rules.battle.fighter import Fighter
from rules.battle.harm import crowds, has_room
from rules.battle.moving import displace, teleport
from rules.battle.triggers import fire
from rules.battle.ways import anchors, landings
from rules.board.squares import Square, distance, footprint
from rules.effects.definitions import Verb
from rules.effects.scope import Group, Moment, Number, Resolving, Scope, Things
from rules.effects.terms.registry import fighters_in
from rules.effects.verbs.base import Directed, ground_of, pick_square
from rules.effects.wording.writer import Writer


def teleport_to_one_of(
    scope: Scope, verb: Verb, mover: Fighter, options: list[Square], must: bool = False
) -> Resolving[None]:
    square = yield from pick_square(scope, verb, f"Teleport {mover.name}", options, mover)
    square = options[0] if must and options and square is None else square
    if square is not None:
        scope.names["vacated"] = mover.squares
        yield from teleport(scope.battle, mover, square)


class Teleport(Directed):
    """Vanish, and appear on a free square within `squares`, or among `to`, or both. Binds `vacated`."""

    word = "teleport"
    shorthand = "squares"
    reflexive = True

    squares: Number | None = None
    to: Group | None = None
    lifts: bool = False
    """Whether it also moves an object that is blocking terrain, so long as nobody is on top."""
    must: bool = False
    """Whether it has to go if it can: declining takes the first square."""

    def options(self, mover: Fighter, scope: Scope) -> list[Square]:
        is_fixed = mover.height is not None and (not self.lifts or len(scope.battle.on(mover.squares)) > 1)
        if not mover.in_play or is_fixed:
            return []
        among = set(ground_of(self.to.of(scope))) if self.to else None
        return landings(scope.battle, mover, self.squares.of(scope) if self.squares else None, among)

    def hindrance(self, scope: Scope) -> str | None:
        if self.target or scope.rest or any(self.options(*each) for each in self.each(scope, self.settled(scope))):
            return super().hindrance(scope)
        return "there is nowhere to teleport"

    def affect(self, fighter: Fighter, scope: Scope) -> Resolving[None]:
        yield from teleport_to_one_of(scope, self, fighter, self.options(fighter, scope), self.must)

    def text(self, writer: Writer) -> str:
        text = "teleport" + ("" if self.is_on_self else f" {self.whom(writer)}")
        if self.squares:
            text = (
                writer.squares(text, self.squares)
                if self.is_on_self
                else f"{text} up to {writer.counted(self.squares, 'square')}"
            )
        return text + (f" to {writer.group(self.to, 'some')}" if self.to else "" if self.squares else " anywhere")


def _onto(mover: Fighter, other: Fighter) -> list[Square]:
    """Where it could go in the other's stead, the nearest to the other's own square first."""
    places = [other.at] if mover.span == other.span else anchors(mover, other.squares)
    return sorted(places, key=lambda at: (distance(at, other.at), at))


def _is_room_for_both(battle: Battle, ends: dict[Fighter, Square]) -> bool:
    one, other = ends
    taken = {mover: footprint(to, mover.span) for mover, to in ends.items()}
    fits = one.span == other.span or (
        set(taken[one]).isdisjoint(taken[other])
        and has_room(battle, one, ends[one], climbs=True, leaving=other)
        and has_room(battle, other, ends[other], climbs=True, leaving=one)
    )
    # A rider, or one of Size 1/2, leaves behind a square that is still taken.
    return fits and not any(
        mover.solid and crowds(mover, [each for each in battle.on(squares) if each not in ends])
        for mover, squares in taken.items()
    )


def _swapped(battle: Battle, me: Fighter, fighter: Fighter) -> dict[Fighter, Square] | None:
    """Where each would land, if they can change places."""
    if fighter is me or not (fighter.in_play and me.in_play) or fighter.height is not None:
        return None
    larger, smaller = sorted((me, fighter), key=lambda mover: -len(mover.squares))
    ways = ({larger: one, smaller: other} for one, other in product(_onto(larger, smaller), _onto(smaller, larger)))
    return next(filter(partial(_is_room_for_both, battle), ways), None)


class Swap(Directed):
    """Change places, which is teleporting. A swap that finds no room drops the steps that follow."""

    word = "swap"
    shorthand = "who"

    def _finds_no_room(self, scope: Scope, things: Things) -> bool:
        others = [each for each in fighters_in(things) if each.in_play and each is not scope.me]
        return bool(others) and not any(_swapped(scope.battle, scope.me, each) for each in others)

    def hindrance(self, scope: Scope) -> str | None:
        if not self.target and self._finds_no_room(scope, self.settled(scope)):
            return "there is no room to swap places"
        return super().hindrance(scope)

    def run(self, scope: Scope) -> Resolving[bool]:
        things = yield from self.subjects(scope)
        if self._finds_no_room(scope, things):
            scope.battle.emit(Noted(text=f"{scope.me.name} has no room to swap places", who=scope.me.id))
            return False
        for fighter, inner in self.each(scope, things):
            yield from self.affect(fighter, inner)
        return True

    def affect(self, fighter: Fighter, scope: Scope) -> Resolving[None]:
        battle, me = scope.battle, scope.me
        if not (ends := _swapped(battle, me, fighter)):
            return
        starts = {me: me.at, fighter: fighter.at}
        for mover in starts:
            mover.rides = None
            displace(battle, mover, ends[mover], "teleport")
        for mover, start in starts.items():
            yield from fire(battle, Moment("teleported", mover, names={"last-square": (start,)}))

    def text(self, writer: Writer) -> str:
        return f"swap places with {self.whom(writer)}"
