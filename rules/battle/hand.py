"""The Umalagad's hand: changes that no rule allows or forbids. Each is logged, and sets off no trigger."""

from typing import ClassVar, Literal

from msgspec.structs import replace

from rules.battle.abilities import beats
from rules.battle.attack import Cast
from rules.battle.battle import Battle
from rules.battle.choices import Choice, Confirm, Pick, Roll
from rules.battle.conditions import hold
from rules.battle.events import Arrived, Noted
from rules.battle.fighter import Fighter, Held
from rules.battle.fulmination import follow_row
from rules.battle.ground import set_weather
from rules.battle.harm import has_room, take_out_of_play
from rules.battle.muster import MOST_FIGHTERS, Recruit, enlist
from rules.battle.rhythm import send_next
from rules.battle.scenario import finish
from rules.board.board import Terrain
from rules.board.squares import Square, name_of
from rules.effects.words import Result, Team, titled
from rules.frozen import Frozen
from rules.teeth import Casting

WAIVED = "waived"


def _cast_awaiting(choice: Choice) -> Cast | None:
    match choice:
        case Roll():
            return choice.cast
        case Pick(kind="tokens") if choice.scope:
            return choice.scope.cast
        case Confirm() if choice.scope and choice.scope.moment:
            return choice.scope.moment.cast
    return None


class Edit(Frozen, tag=True):
    restarts: ClassVar[bool] = False
    """Whether it overrules an enemy's pending step."""
    interrupts: ClassVar[bool] = False
    """Whether it cuts short an action under way, whose paths and targets were worked out before it."""

    def fault(self, battle: Battle) -> str | None:
        return None

    def cuts_short(self, choice: Choice) -> bool:
        """A Cast that only waits for its dice, its Tokens or a reaction is none the worse for a change to another."""
        if not (self.interrupts and (cast := _cast_awaiting(choice))):
            return self.interrupts
        parties = cast.attack.attacker, cast.target, choice.by
        return any(each and each.id == getattr(self, "who", "") for each in parties)

    def apply(self, battle: Battle) -> str:
        """Make the change, and return its words for the log."""
        raise NotImplementedError


class Place(Edit):
    """Move a fighter or object, or bring back one that is out of play."""

    interrupts = True

    who: str
    at: Square

    def fault(self, battle: Battle) -> str | None:
        fighter = battle[self.who]
        return None if has_room(battle, fighter, self.at, climbs=fighter.height is None) else "there is no room there"

    def apply(self, battle: Battle) -> str:
        fighter = battle[self.who]
        if fighter.defeated:
            fighter.hp = max(1, fighter.hp)
        fighter.defeated = fighter.gone_for_good = fighter.escaped = fighter.returns = False
        fighter.rides = None
        battle.place(fighter, self.at)
        return f"puts {fighter.name} on {name_of(self.at)}"


class Add(Edit):
    interrupts = True

    recruit: Recruit
    team: Team
    at: Square

    def _enlisted(self, battle: Battle) -> Fighter:
        return enlist(battle, self.recruit, self.team, battle.scenario.arc if battle.scenario else 1)

    def fault(self, battle: Battle) -> str | None:
        if sum(not each.is_object for each in battle.in_play()) >= MOST_FIGHTERS:
            return f"a battle holds at most {MOST_FIGHTERS} fighters"
        trial = battle.copy()
        return Place(who=self._enlisted(trial).id, at=self.at).fault(trial)

    def apply(self, battle: Battle) -> str:
        fighter = self._enlisted(battle)
        battle.place(fighter, self.at)
        battle.emit(Arrived(who=fighter.id, at=self.at))
        return f"adds {fighter.name}"


class Remove(Edit):
    restarts = interrupts = True

    who: str

    def apply(self, battle: Battle) -> str:
        fighter = battle[self.who]
        take_out_of_play(battle, fighter)
        fighter.defeated, fighter.returns, fighter.hp = True, False, 0
        return f"removes {fighter.name}"


class SetNumber(Edit):
    who: str
    what: Literal["hp", "max_hp", "block", "defends", "thunderbolts", "beats"]
    value: int

    def fault(self, battle: Battle) -> str | None:
        if self.what == "beats" and battle.active is not battle[self.who]:
            return "only the one who is Fulminating has Beats"
        least = self.what == "max_hp" or (self.what == "hp" and not battle[self.who].is_hardy)
        return None if self.value >= least else "that is too low; remove the fighter instead"

    def apply(self, battle: Battle) -> str:
        fighter = battle[self.who]
        if self.what == "beats" and battle.turn:
            battle.turn.over = False
            for _ in range(self.value + 1):
                battle.turn.spent += beats(battle, fighter) - self.value
        else:
            setattr(fighter, self.what, self.value)
            fighter.hp = min(fighter.hp, fighter.max_hp)
        name = {"hp": "HP", "max_hp": "full HP", "thunderbolts": "Thunderbolt Tokens"}.get(
            self.what, self.what.capitalize()
        )
        return f"sets {fighter.name}'s {name} to {self.value}"


class SetCondition(Edit):
    who: str
    key: str
    stacks: int
    source: str | None = None

    def apply(self, battle: Battle) -> str:
        fighter, condition = battle[self.who], battle.content.condition(self.key)
        old = fighter.held(self.key) or Held(self.key, lasts=condition.duration, since=battle.rhythm.fulminations)
        fighter.conditions = tuple(held for held in fighter.conditions if held.key != self.key)
        hold(battle, fighter, Held(self.key, self.stacks, old.lasts, self.source or old.source, old.since, old.memory))
        giver = f", given by {battle[self.source].name}" if self.source and self.stacks else ""
        return f"sets {fighter.name}'s {condition.name} to {self.stacks}{giver}"


class Waive(Edit):
    """Let a fighter's next action ignore range, sight, terrain, Banes and limits on its uses."""

    who: str

    def apply(self, battle: Battle) -> str:
        fighter = battle[self.who]
        hold(battle, fighter, Held(WAIVED))
        known = (*fighter.techniques, *battle.content.names("basic-actions"), "enlightenment")
        for counts in battle.tallies.values():
            for key in [
                key for key in counts if key.split(" ")[0] in known and key.split(" ")[1:2] in ([], [fighter.id])
            ]:
                del counts[key]
        return f"lets {fighter.name} break the rules in its next action"


class Paint(Edit):
    """Add a terrain to a square, or take it off if it is there."""

    at: Square
    terrain: Terrain

    def fault(self, battle: Battle) -> str | None:
        bars = self.terrain in ("blocking", "hindering", "chasm") and battle.on([self.at])
        return "move whoever stands there first" if bars else None

    def apply(self, battle: Battle) -> str:
        board, name = battle.board, self.terrain.replace("-", " ")
        if self.terrain not in board.terrain_at(self.at):
            battle.board = board.with_terrain([self.at], add=[self.terrain])
            return f"makes {name_of(self.at)} {name}"
        board = board.with_blocks([self.at], None) if self.terrain == "blocking" else board
        battle.board = board.with_terrain([self.at], remove=[self.terrain])
        return f"clears {name} from {name_of(self.at)}"


class Elevate(Edit):
    at: Square
    by: int

    def apply(self, battle: Battle) -> str:
        battle.board = battle.board.with_ground({self.at: battle.board.ground[self.at] + self.by})
        return f"sets {name_of(self.at)} to Elevation {battle.board.ground[self.at]}"


class SetWeather(Edit):
    weather: str

    def apply(self, battle: Battle) -> str:
        set_weather(battle, self.weather)
        return f"calls up {titled(self.weather)}"


class SetLastStrike(Edit):
    strike: int

    def fault(self, battle: Battle) -> str | None:
        if not battle.scenario:
            return "this battle has no last Strike"
        return None if self.strike >= max(1, battle.rhythm.strike) else "that Strike is over"

    def apply(self, battle: Battle) -> str:
        assert battle.scenario
        battle.scenario = replace(battle.scenario, last_strike=self.strike)
        return f"has the battle end with Strike {self.strike}"


class SendNext(Edit):
    who: str

    def apply(self, battle: Battle) -> str:
        fighter = battle[self.who]
        send_next(battle, fighter)
        return f"sends {fighter.name} next"


class ChooseRow(Edit):
    restarts = True

    face: int

    def fault(self, battle: Battle) -> str | None:
        return None if battle.active and battle.active.self_running else "no one is following a Gambit now"

    def apply(self, battle: Battle) -> str:
        assert battle.active
        follow_row(battle, battle.active, self.face, cause="hand")
        return f"chooses {battle.active.name}'s Gambit"


class TakeOver(Edit):
    """Play an enemy's Beats outright, or hand it back to its Gambits."""

    restarts = True

    who: str
    played: bool

    def apply(self, battle: Battle) -> str:
        battle[self.who].self_running = not self.played
        return f"{'takes over' if self.played else 'lets go of'} {battle[self.who].name}"


class Declare(Edit):
    goal: str

    def apply(self, battle: Battle) -> str:
        battle.count("battle", f"declared {self.goal}")
        return f"declares it done: {self.goal}"


class CastTeeth(Edit):
    """A Cast of the Crocodile's Teeth; or, if it has Tokens on it, the last of them being spent."""

    who: str
    casting: Casting

    @property
    def _gain(self) -> int:
        casting = self.casting
        return casting.gain - (casting._replace(tokens=casting.tokens - 1).gain if casting.tokens else 0)

    def fault(self, battle: Battle) -> str | None:
        return None if battle[self.who].thunderbolts + self._gain >= 0 else "no Thunderbolt Token is left"

    def apply(self, battle: Battle) -> str:
        caster, casting = battle[self.who], self.casting
        caster.thunderbolts += self._gain
        dice = " against ".join(" ".join(map(str, faces)) for faces in (casting.faces, casting.difficulty_faces))
        deed = "spend a Token on that Cast" if casting.tokens else f"cast the Teeth, {dice}"
        return f"has {caster.name} {deed}: {casting.reading}" + ", which earns a Token" * casting.fails


class Remark(Edit):
    """A line for the log."""

    text: str

    def apply(self, battle: Battle) -> str:
        return f"notes: {self.text}"


class EndBattle(Edit):
    result: Result

    def apply(self, battle: Battle) -> str:
        finish(battle, self.result, "By the Umalagad's word")
        return "ends the battle"


AnyEdit = (
    Place | Add | Remove | SetNumber | SetCondition | Waive | Paint | Elevate | SetWeather | SetLastStrike | SendNext
    | ChooseRow | TakeOver | Declare | CastTeeth | Remark | EndBattle
)  # fmt: skip


def make(battle: Battle, edit: Edit) -> str:
    words = f"The Umalagad {edit.apply(battle)}"
    battle.emit(Noted(text=words, cause="hand"))
    return words
