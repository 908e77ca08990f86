"""What the objective asks of a side: whom to keep or break, whom to drive off, and where to be."""

from functools import cached_property
from itertools import product
from typing import NamedTuple

from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.goals import ALL, Goal
from rules.battle.reach import apart
from rules.battle.scenario import ESCORT, Scenario, tagged
from rules.board.squares import Square, around_any, gap
from rules.effects.words import Team

_CAPTURING, _GUARDING, _RUNNING, _DECISIVE = 2.5, 0.6, 3, 6
_HURRY = 3
"""What running for the objective gains in worth between the first Strike and the last."""
_LAST_STRIKES = 2
"""How long before the end a fighter sets out for a zone that counts only then."""
_WATCH, _POST = 6, 2
"""How near to what is guarded a foe is an intruder, and a guard on station."""


class Errand(NamedTuple):
    """Squares that the objective wants a fighter on."""

    squares: frozenset[Square]
    worth: float
    why: str


class Objective:
    def __init__(self, battle: Battle, team: Team) -> None:
        self.battle, self.team = battle, team
        self.scenario = battle.scenario or Scenario()
        self.goals = self.scenario.every_goal
        self.contested = frozenset(self.scenario.contested())

    def _serves(self, goal: Goal) -> Team:
        """The side that wants a goal met."""
        return "enemy" if goal in self.scenario.losses else "kadungganan"

    @cached_property
    def keepers(self) -> dict[str, Team]:
        """Those that the objective turns on, and the side that wants each kept whole."""
        keepers: dict[str, Team] = {}
        for goal in self.goals:
            keeper: Team = "enemy" if self._serves(goal) == "kadungganan" else "kadungganan"
            keepers |= {name: keeper for name in (*goal.defeat, *goal.destroy) if name != ALL}
        keepers |= dict.fromkeys(self.scenario.protected(self.battle), "kadungganan")
        return keepers

    @cached_property
    def prizes(self) -> list[Fighter]:
        """Those in play that this side is to break."""
        return [each for each in self.battle.in_play() if self.keepers.get(each.id, self.team) != self.team]

    @cached_property
    def _guarded(self) -> tuple[Square, ...]:
        """What this side has to keep the other away from."""
        scenario = self.scenario
        squares = [
            at for each in self.battle.in_play() if self.keepers.get(each.id) == self.team for at in each.squares
        ]
        if scenario.kind == "last-stand" and self.team == "kadungganan":
            squares += scenario.contested()
        for goal in self.goals:
            if goal.reach and self._serves(goal) != self.team:
                squares += scenario.zones[goal.reach]
        return tuple(squares)

    @cached_property
    def intruders(self) -> list[Fighter]:
        """The foes that stand on contested ground or near to what is guarded."""
        contested, guarded = self.contested, self._guarded
        if not (contested or guarded):
            return []
        foes = (
            each for each in self.battle.in_play() if each.team not in (self.team, "neutral") and not each.is_object
        )
        return [
            foe
            for foe in foes
            if not contested.isdisjoint(foe.squares) or (guarded and gap(foe.squares, guarded) <= _WATCH)
        ]

    @cached_property
    def to_interact(self) -> list[Fighter]:
        battle = self.battle
        names = {name for goal in self.goals if self._serves(goal) == self.team for name in goal.interact}
        waiting = (thing for thing in battle.in_play() if thing.id in names)
        return [thing for thing in waiting if not battle.tally("battle", f"interacted {thing.id}")]

    def errand(self, fighter: Fighter) -> Errand | None:
        if not (fighter.takes_turns or ESCORT in fighter.tags):
            return None
        if self.scenario.kind == "escort" and self.team == "kadungganan":
            return self._escorting(fighter)
        reaching = (self._reaching(fighter, goal) for goal in self.goals)
        return self._interacting(fighter) or next(filter(None, reaching), None) or self._holding()

    def calls_away(self, fighter: Fighter) -> bool:
        """Whether it is wanted somewhere else, and urgently."""
        errand = self.errand(fighter)
        return errand is not None and errand.worth > _GUARDING and fighter.at not in errand.squares

    @property
    def _is_late(self) -> bool:
        return self.scenario.last_strike - self.battle.rhythm.strike < _LAST_STRIKES

    @property
    def _urgency(self) -> float:
        return _RUNNING + _HURRY * self.battle.rhythm.strike / self.scenario.last_strike

    def _reaching(self, fighter: Fighter, goal: Goal) -> Errand | None:
        battle, scenario = self.battle, self.scenario
        if not (goal.reach and self._serves(goal) == self.team and fighter in (runners := goal.runners(battle))):
            return None
        zone = frozenset(scenario.zones[goal.reach])
        if goal.who != ALL and any(other is not fighter and not zone.isdisjoint(other.squares) for other in runners):
            return None
        # A zone counts only while it is stood in, so whatever else is wanted comes first.
        others = tuple(each for each in scenario.objectives if each.defeat or each.destroy or each.survive)
        is_all_that_is_left = goal in scenario.losses or all(each.met for each in scenario.standings(battle, others))
        if is_all_that_is_left and goal not in scenario.sub_objectives:
            return Errand(zone, _DECISIVE, "for the objective")
        return Errand(zone, self._urgency, "for the objective") if self._is_late else None

    def _interacting(self, fighter: Fighter) -> Errand | None:
        if not self.to_interact:
            return None
        battle = self.battle
        hands = [each for each in battle.standing(self.team) if each.in_play and not each.self_running]
        taken = set[str]()
        for hand, thing in sorted(product(hands, self.to_interact), key=lambda pair: apart(*pair)):
            if not taken.isdisjoint((hand.id, thing.id)):
                continue
            taken |= {hand.id, thing.id}
            if hand is fighter:
                level, board = battle.level(thing), battle.board
                beside = (at for at in around_any(thing.squares, 1) if at in board and abs(board.top(at) - level) <= 1)
                return Errand(frozenset(beside), self._urgency, f"for {thing.name}")
        return None

    def _holding(self) -> Errand | None:
        scenario = self.scenario
        if scenario.kind == "capture":
            return Errand(self.contested, _CAPTURING, "to hold a zone")
        if scenario.kind == "last-stand" and self.team == "enemy":
            return Errand(self.contested, _DECISIVE, "to storm the zone") if self._is_late else None
        if scenario.kind in ("last-stand", "defense") and self.team == "kadungganan" and not self.intruders:
            return Errand(around_any(self._guarded, _POST), _GUARDING, "to stand guard")
        return None

    def _escorting(self, fighter: Fighter) -> Errand | None:
        """The Escort moves only as its guards do, and not at all with a foe beside it."""
        way_out = frozenset(self.scenario.zones.get("escape", ()))
        escort = next((each for each in tagged(self.battle, ESCORT) if each.in_play), None)
        if escort is None or escort is fighter:
            return Errand(way_out, _DECISIVE, "for the Escape Zone")
        if any(apart(foe, escort) <= 1 for foe in self.intruders):
            return None
        if doorway := way_out & around_any(escort.squares, 1):
            return Errand(doorway, _DECISIVE, "to lead the Escort out")
        if fighter.at in way_out:
            return Errand(around_any(escort.squares, 1), self._urgency, "back for the Escort")
        return Errand(way_out, self._urgency, "for the Escape Zone")
