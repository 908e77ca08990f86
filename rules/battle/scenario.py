"""What a battle is fought for: the book's four Scenarios, a mapmaker's own objectives, and reinforcements."""

import random
from collections.abc import Iterable
from functools import partial
from typing import Literal

from msgspec import Struct, field

from rules.battle.battle import Battle
from rules.battle.events import Arrived, Finished, Noted
from rules.battle.fighter import Fighter
from rules.battle.goals import ALL, Goal, Standing, Zones, strikes_ended
from rules.battle.ground import set_weather
from rules.battle.harm import has_room
from rules.battle.muster import Recruit, enlist
from rules.battle.triggers import fire
from rules.board.squares import Square, column_row
from rules.effects.scope import Moment, Resolving
from rules.effects.words import Result, Team, Word, listed

ScenarioKind = Literal["skirmish", "capture", "escort", "defense", "last-stand"]

LAST_STRIKE: dict[ScenarioKind, int] = {
    "skirmish": 8,
    "capture": 5,
    "escort": 6,
    "defense": 8,
    "last-stand": 6,
}
FIRST_REINFORCEMENTS: dict[ScenarioKind, int] = {"defense": 3, "last-stand": 3}
LAST_STAND_POINTS = 4
CAP_OVER_WARBAND = 3
_VAST_ZONE, _SQUARES_DRAWN = 1000, 30
_UNSAFE = ("burning", "dangerous", "swimmable")
"""Deep water is, since its bank can be more than one Stride climbs."""
_SEEDS_APART = 7919
ESCORT, WARD = "escort", "ward"


class Reinforcement(Recruit):
    strike: int | None = None
    """The earliest that it comes."""
    zone: Word = ""


class Scenario(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str = ""
    kind: ScenarioKind = "skirmish"
    arc: int = 1
    last_strike: int = 8
    zones: Zones = field(default_factory=dict)
    objectives: tuple[Goal, ...] = ()
    sub_objectives: tuple[Goal, ...] = ()
    losses: tuple[Goal, ...] = ()
    reinforcements: tuple[Reinforcement, ...] = ()
    cap: int | None = None
    """The most enemies that reinforcements bring the field up to."""
    weather_changes: dict[int, str] = field(default_factory=dict)

    @property
    def every_goal(self) -> tuple[Goal, ...]:
        return (*self.objectives, *self.sub_objectives, *self.losses)

    def protected(self, battle: Battle) -> list[str]:
        """The ids of those that the Kadungganan are to keep standing."""
        wards = (*tagged(battle, WARD), *tagged(battle, ESCORT)) if self.kind in ("defense", "escort") else ()
        return [*(each.id for each in wards), *(name for goal in self.every_goal for name in goal.protect)]

    def contested(self) -> list[Square]:
        """The squares that are worth holding in Capture and Last Stand."""
        return [square for name, zone in self.zones.items() if name.startswith(self.kind) for square in zone]

    def holders(self, battle: Battle, team: Team) -> int:
        zone = set(self.contested())
        return sum(not zone.isdisjoint(fighter.squares) for fighter in battle.standing(team))

    def to_come(self, battle: Battle) -> list[int]:
        in_time = (index for index, due in enumerate(self.reinforcements) if self.first_strike(due) <= self.last_strike)
        return [index for index in in_time if not battle.tally("battle", f"sent {index}")]

    def first_strike(self, due: Reinforcement) -> int:
        return due.strike or FIRST_REINFORCEMENTS.get(self.kind, 2)

    def begin_strike(self, battle: Battle) -> Resolving[None]:
        if weather := self.weather_changes.get(battle.rhythm.strike):
            set_weather(battle, weather)
        warband = sum(fighter.role == "kadungganan" for fighter in battle.fighters.values())
        for index in self.to_come(battle):
            due = self.reinforcements[index]
            full = len(battle.standing("enemy")) >= (self.cap or warband + CAP_OVER_WARBAND)
            if not full and battle.rhythm.strike >= self.first_strike(due):
                yield from self._send_in(battle, index, due)

    def _send_in(self, battle: Battle, index: int, due: Reinforcement) -> Resolving[None]:
        fighter = enlist(battle, due, "enemy", self.arc)
        zones = [zone for name, zone in self.zones.items() if name.startswith(due.zone or "reinforcements")]
        wanted = [[due.at]] if due.at is not None else []
        places = [
            *wanted,
            [square for zone in zones for square in zone],
            rim(battle),
            list(battle.board.ground),
        ]
        if place_by_seed(battle, fighter, places):
            battle.count("battle", f"sent {index}")
            battle.emit(Arrived(who=fighter.id, at=fighter.at, cause="Reinforcements"))
            yield from fire(battle, Moment("arrives", fighter))
        else:
            battle.discharge(fighter)

    def end_strike(self, battle: Battle) -> None:
        if self.kind == "capture":
            teams: tuple[Team, ...] = ("kadungganan", "enemy")
            ours, theirs = scored = [self.holders(battle, team) for team in teams]
            for team, points in zip(teams, scored, strict=True):
                battle.count("battle", f"points {team}", points)
            cause = f"a point for each fighter in a zone: {ours} to the Kadungganan and {theirs} to the enemy"
            battle.emit(Noted(text=self.standings(battle)[0].text, cause=cause))

    def goals(self) -> tuple[Goal, ...]:
        """A skirmish with nothing to win is won by Defeating everyone."""
        winnable = self.kind != "skirmish" or any(not goal.protect for goal in self.objectives)
        return self.objectives if winnable else (Goal(defeat=(ALL,)), *self.objectives)

    def standings(self, battle: Battle, goals: tuple[Goal, ...] | None = None) -> list[Standing]:
        """How the objectives stand, the Scenario's own first; or how the given goals do."""
        to_come = len(self.to_come(battle))
        wanted = self.goals() if goals is None else goals
        rest = [goal.standing(battle, self.zones, to_come, goal in self.losses) for goal in wanted]
        return rest if goals is not None or self.kind == "skirmish" else [self._own_standing(battle), *rest]

    def _own_standing(self, battle: Battle) -> Standing:
        over = strikes_ended(battle) >= self.last_strike
        unopposed = not battle.standing("enemy") and not self.to_come(battle)
        if self.kind == "capture":
            ours, theirs = self._points(battle)
            return Standing(f"Capture {ours} : {theirs}", (over or unopposed) and ours > theirs)
        if self.kind == "last-stand":
            points = LAST_STAND_POINTS - self.holders(battle, "enemy")
            return Standing(
                f"Hold the zone: {points} of {LAST_STAND_POINTS} points", (over or unopposed) and points > 0
            )
        if self.kind == "defense":
            wards = tagged(battle, WARD)
            left, whole = sum(ward.hp for ward in wards), sum(ward.max_hp for ward in wards)
            return Standing(
                f"Defend the Ward: {left} of {whole} Durability", (over or unopposed) and left > 0, not left
            )
        safe = all(escort.escaped for escort in tagged(battle, ESCORT))
        text = "The Escort is safe: follow it out" if safe else "Bring the Escort to the Escape Zone"
        return Standing(text, safe and (over or unopposed or not _warband(battle)))

    @staticmethod
    def _points(battle: Battle) -> tuple[int, int]:
        return battle.tally("battle", "points kadungganan"), battle.tally("battle", "points enemy")

    def judge(self, battle: Battle) -> None:
        if battle.rhythm.strike and (verdict := self._verdict(battle)):
            finish(battle, *verdict)

    def _verdict(self, battle: Battle) -> tuple[Result, str] | None:
        standings = self.standings(battle)
        if failed := [standing.text for standing in standings if standing.failed]:
            return "defeat", f"Failed: {failed[0]}"
        if lost := [standing.text for standing in self.standings(battle, self.losses) if standing.met]:
            return "defeat", f"Lost: {lost[0]}"
        if all(standing.met for standing in standings):
            left = [fighter.name for fighter in _warband(battle)] if self.kind == "escort" else []
            behind = f", with {listed(left)} left behind" if left and battle.standing("enemy") else ""
            return "victory", f"The objective is met{behind}"
        if self.kind == "escort" and any(escort.defeated for escort in tagged(battle, ESCORT)):
            return "stalemate", "The Escort has fallen"
        if not _warband(battle):
            return "stalemate" if self.kind == "defense" else "defeat", "No Kadungganan is left on the field"
        if strikes_ended(battle) < self.last_strike:
            return None
        if self.kind == "capture" and len(set(self._points(battle))) == 1:
            return "stalemate", f"{standings[0].text}: the points are even"
        return "defeat", f"Strike {self.last_strike} has ended without Victory"


def finish(battle: Battle, result: Result, why: str) -> None:
    battle.result = result
    battle.emit(Finished(result=result, why=why))


def tagged(battle: Battle, tag: str) -> list[Fighter]:
    return [fighter for fighter in battle.fighters.values() if tag in fighter.tags]


def _warband(battle: Battle) -> list[Fighter]:
    return [fighter for fighter in battle.standing("kadungganan") if fighter.role == "kadungganan"]


def rim(battle: Battle) -> list[Square]:
    board = battle.board
    places = ((square, *column_row(square)) for square in board.ground)
    return [square for square, column, row in places if column in (0, board.columns - 1) or row in (0, board.rows - 1)]


def place_by_seed(battle: Battle, fighter: Fighter, zones: Iterable[list[Square]], attempt: int = 0) -> bool:
    """Put it in the first zone that has room, on safe ground if there is any, and say whether one did."""
    chance = random.Random(f"{battle.seed + attempt * _SEEDS_APART} places {fighter.id}").random
    for zone in zones:
        some = [zone[int(chance() * len(zone))] for _ in range(_SQUARES_DRAWN)] if len(zone) > _VAST_ZONE else []
        has_it = partial(has_room, battle, fighter)
        free = list(filter(has_it, some)) or list(filter(has_it, zone))
        safe = [square for square in free if battle.board.terrain_at(square).isdisjoint(_UNSAFE)]
        if free := safe or free:
            battle.place(fighter, free[int(chance() * len(free))])
            return True
    return False
