"""What a side cares about: whom to hurt, whom to keep, and where to stand. Worth is counted in HP."""

from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.goals import ALL, Goal
from rules.battle.pool import Pool
from rules.battle.scenario import ESCORT, WARD, tagged
from rules.board.sight import squares_between
from rules.board.squares import Square, around, distance
from rules.effects.words import Team

Temperament = Literal["merciful", "fair", "ruthless"]


class Temper(NamedTuple):
    focus: float
    """How much more a wound is worth on one who is already hurt."""
    knock_out: float
    deathblow: float


TEMPERS: dict[Temperament, Temper] = {
    "merciful": Temper(focus=-0.6, knock_out=0, deathblow=0.05),
    "fair": Temper(focus=0.6, knock_out=2.5, deathblow=2.5),
    "ruthless": Temper(focus=1.2, knock_out=3, deathblow=7),
}
_KEEPS_AWAY = ("sharpshooter", "witch", "medium")
_PRIZE = 1.8


class Errand(NamedTuple):
    """Squares that the objective wants a fighter on."""

    squares: frozenset[Square]
    worth: float
    why: str


@lru_cache(maxsize=4096)
def _odds(pool: Pool) -> tuple[float, ...]:
    return tuple(pool.odds())


class Stakes:
    def __init__(self, battle: Battle, team: Team, temperament: Temperament = "fair") -> None:
        self.battle, self.team, self.temper = battle, team, TEMPERS[temperament]

    @cached_property
    def goals(self) -> tuple[Goal, ...]:
        scenario = self.battle.scenario
        return (*scenario.objectives, *scenario.sub_objectives, *scenario.losses) if scenario else ()

    @cached_property
    def _prizes(self) -> dict[str, Team]:
        """Those that the objective names, and the side that wants each kept whole."""
        scenario, prizes = self.battle.scenario, dict[str, Team]()
        for goal in self.goals:
            kept: Team = "kadungganan" if scenario and goal in scenario.losses else "enemy"
            prizes |= dict.fromkeys((name for name in (*goal.defeat, *goal.destroy) if name != ALL), kept)
            prizes |= dict.fromkeys(goal.protect, "kadungganan")
        return prizes

    def care(self, fighter: Fighter) -> float:
        """How much this side wants it kept whole; below 0, broken."""
        keeper = self._prizes.get(fighter.id)
        if keeper or WARD in fighter.tags or ESCORT in fighter.tags:
            weight = 0.9 if WARD in fighter.tags else _PRIZE
            return weight if (keeper or fighter.team) == self.team else -weight
        if fighter.team == "neutral":
            return 0
        weight = {"object": 0.15, "summon": 0.4}.get(fighter.role, 1)
        return 1.2 * weight if fighter.team == self.team else -weight

    @cached_property
    def foes(self) -> list[Fighter]:
        return [fighter for fighter in self.battle.in_play() if self.care(fighter) <= -0.4]

    @cached_property
    def friends(self) -> list[Fighter]:
        return [fighter for fighter in self.battle.in_play() if fighter.team == self.team and not fighter.is_object]

    def harm(self, fighter: Fighter, damage: float, by_attack: bool = False) -> float:
        """What that much damage to a fighter is worth to this side."""
        if damage <= 0:
            return 0
        temper, room = self.temper, fighter.hp + fighter.block
        if fighter.is_critical:
            loss = temper.deathblow if by_attack and damage > room else 0.02
        else:
            wounds = min(damage, room) * (1 + temper.focus * (1 - fighter.hp / fighter.max_hp))
            loss = wounds + temper.knock_out * (damage >= room)
        return -self.care(fighter) * loss

    def attack(self, fighter: Fighter, pool: Pool) -> float:
        chances = enumerate(_odds(pool))
        return sum(
            [chance * self.harm(fighter, damage, True) for damage, chance in chances if damage and chance > 0.004]
        )

    def healing(self, fighter: Fighter, amount: int) -> float:
        missing = fighter.max_hp - fighter.hp
        urgency = 0.4 + missing / fighter.max_hp + 1.5 * fighter.is_critical
        return self.care(fighter) * min(amount, missing) * urgency

    def danger(self, fighter: Fighter) -> float:
        """From 0.2, with no foe near, to 1."""
        near = (
            any(not foe.is_object and distance(foe.at, fighter.at) <= 6 for foe in self.foes)
            if fighter.in_play
            else False
        )
        return 1 if near else 0.2

    def errand(self, fighter: Fighter) -> Errand | None:
        battle, scenario = self.battle, self.battle.scenario
        if not scenario or not (fighter.takes_turns or ESCORT in fighter.tags):
            return None
        lateness = battle.rhythm.strike / scenario.last_strike
        if scenario.kind == "capture":
            return Errand(frozenset(scenario.contested()), 2.5, "to hold a zone")
        if scenario.kind == "last-stand":
            worth = 0.5 + 5 * (lateness > 0.8) if self.team == "enemy" else 0.6
            return Errand(frozenset(scenario.contested()), worth, "to hold the zone")
        if scenario.kind == "escort" and self.team == "kadungganan":
            return self._escort_errand(fighter, frozenset(scenario.zones["escape"]), lateness)
        for goal in self.goals:
            if goal.reach and fighter in goal.runners(battle) and (goal in scenario.losses) == (self.team == "enemy"):
                return Errand(frozenset(scenario.zones[goal.reach]), 1.5 + 3 * lateness, "for the objective")
        errands = [thing for thing in self.to_interact() if thing.in_play]
        if errands and fighter is min(
            self.friends, key=lambda friend: min(distance(friend.at, each.at) for each in errands)
        ):
            beside = frozenset(near for thing in errands for square in thing.squares for near in around(square, 1))
            return Errand(beside, 2 + 3 * lateness, "for the objective")
        return None

    def _escort_errand(self, fighter: Fighter, way_out: frozenset[Square], lateness: float) -> Errand | None:
        escort = next((each for each in tagged(self.battle, ESCORT) if each.in_play), None)
        if escort and escort is not fighter:
            beside = frozenset(around(escort.at, 1))
            if any(foe.at in beside for foe in self.foes):
                return None
            if way_out & beside:
                return Errand(way_out & beside, 6, "to lead the Escort out")
        return Errand(way_out, 6 if escort in (None, fighter) else 1.5 + 3 * lateness, "for the Escape Zone")

    def to_interact(self) -> list[Fighter]:
        battle = self.battle
        names = (name for goal in self.goals for name in goal.interact if self.team == "kadungganan")
        return [
            battle[name]
            for name in names
            if name in battle.fighters and not battle.tally("battle", f"interacted {name}")
        ]

    def ground(self, fighter: Fighter, square: Square) -> float:
        """What standing on a square does to a fighter, for good or ill, by its own lights."""
        battle, worth = self.battle, 0.0
        if terrain := battle.board.terrain.get(square):
            worth += 0.25 * ("cover" in terrain) + 0.15 * ("tall-grass" in terrain) + 0.3 * ("hazy" in terrain)
            worth -= 1.2 * ("burning" in terrain) + 0.2 * ("water" in terrain) + 0.5 * ("swimmable" in terrain)
        if held := battle.fields.get(square):
            field, maker = battle.content.condition(held.key), battle.fighters.get(held.source or "")
            if maker is None or field.is_harmful == (maker.team != fighter.team):
                worth += -field.worth if field.is_harmful else field.worth / 2
        return worth

    def spots(self, fighter: Fighter, squares: list[Square], errand: Errand | None) -> dict[Square, float]:
        """How well each square suits one of this side's fighters, by its Style."""
        foes = sorted((foe for foe in self.foes if not foe.is_object), key=lambda foe: distance(foe.at, fighter.at))[:4]
        friends = [friend for friend in self.friends if friend is not fighter]
        friends = sorted(friends, key=lambda friend: distance(friend.at, fighter.at))[:4]
        pressed, company = _crowding(foes, 1), _crowding(friends, 2)
        threatened, shy = _crowding(foes, 3), fighter.style in _KEEPS_AWAY
        frail = [friend for friend in friends if friend.style in _KEEPS_AWAY] if fighter.style == "sentinel" else []
        screens = {square for friend in frail for foe in foes[:2] for square in squares_between(foe.at, friend.at)}
        board, height = self.battle.board, 0.15 if fighter.style == "sharpshooter" else 0.06
        worths = {}
        for square in squares:
            worth = self.ground(fighter, square) + height * board.top(square)
            if shy:
                worth -= 0.6 * pressed.get(square, 0) + 0.12 * threatened.get(square, 0)
                worth += 0.15 * company.get(square, 0) * (fighter.style == "medium")
            elif fighter.style == "sentinel":
                worth += 0.25 * pressed.get(square, 0) + 0.08 * company.get(square, 0) + 0.2 * (square in screens)
            else:
                worth -= 0.15 * max(0, pressed.get(square, 0) - 1)
            worths[square] = worth + (errand.worth if errand and square in errand.squares else 0)
        return worths


def _crowding(fighters: list[Fighter], radius: int) -> dict[Square, int]:
    counts: dict[Square, int] = {}
    for fighter in fighters:
        for square in around(fighter.at, radius):
            counts[square] = counts.get(square, 0) + 1
    return counts
