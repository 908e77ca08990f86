"""Events in plain words, for the log."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from rules.battle import events as ev
from rules.battle.actions import STRIDE
from rules.battle.battle import Battle
from rules.board.board import Terrain
from rules.board.squares import name_of
from rules.effects.definitions import Action
from rules.effects.words import counted, listed

Tone = Literal["heading", "turn", "action", "harm", "help", "quiet"]

_MOVED = {"stride": "Strides", "rush": "Rushes", "push": "is pushed", "pull": "is pulled", "slide": "slides"}
_OBSTACLES = {
    "wall": "a wall",
    "corner": "a corner",
    "edge": "the edge",
    "terrain": "the terrain",
    "rise": "higher ground",
}
_LEFT = {"chasm": "falls into the chasm", "banished": "leaves play", "escaped": "escapes"}
_PREVENTED = {
    "gaining": "{cause} keeps {condition} off {who}",
    "granting": "{cause} denies {who} Block and Defends",
    "healing": "{cause} keeps {who} from healing",
    "being-forced": "{cause} holds {who} in place",
    "leaving": "{cause} holds {who} in place",
    "falling": "{cause} keeps {who} from Defeat",
    "collides": "{cause} softens the collision",
}
_GROUND = {
    "burning": "Fire takes {}",
    "frozen": "Ice forms on {}",
    "water": "Water covers {}",
    "chasm": "A chasm opens at {}",
    "no burning": "The fire goes out on {}",
    "no frozen": "The ice melts on {}",
    "no hazy": "The haze clears from {}",
    "elevation": "The ground shifts at {}",
    "wall": "A wall rises between {}",
    "field-ends": "A field fades from {}",
}
_TERRAIN_NAMES = {"tall-grass": "tall grass", "hazy": "haze", "swimmable": "deep water", "water": "water"}


class Change(NamedTuple):
    who: str
    verb: Literal["gain", "suffer", "lose", "spend", "appear"]
    what: str

    def told(self, tone: Tone) -> "Line":
        return Line(f"{self.who} {self.verb}s {self.what}", tone, change=self)


class Line(NamedTuple):
    text: str
    tone: Tone = "quiet"
    details: tuple[str, ...] = ()
    """How its numbers came about."""
    change: Change | None = None
    """Its parts, where it can be told together with its neighbours."""


def name_struck(names: list[str], obstacle: str) -> str:
    return listed(names) or _OBSTACLES.get(obstacle, "something")


def is_announced(action: Action) -> bool:
    """Of a Stride, or a Rush that costs nothing, the log tells only where it ended."""
    return action.key != STRIDE and (action.beats > 0 or [step.verb.word for step in action.do] != ["rush"])


def tell(event: ev.Event, battle: Battle) -> Line | None:
    """An Event's line in the log, if it has one. `battle` supplies the names."""
    fighter = battle.fighters.get(getattr(event, "who", ""))
    who = fighter.name if fighter else ""
    match event:
        case ev.StrikeBegan():
            return Line(f"Strike {event.strike}", "heading")
        case ev.Began():
            return Line(f"{who} Fulminates", "turn")
        case ev.GambitRolled():
            return Line(f"{who} {'is given' if event.cause == 'hand' else 'rolls'} {event.face} on its Gambit")
        case ev.Used() if is_announced(action := battle.content.action(event.action)):
            upgrades = listed([action.upgrades[name].name for name in event.upgrades if name in action.upgrades])
            return Line(f"{who} uses {action.name}" + f" with {upgrades}" * bool(upgrades), "action")
        case ev.Stepped(how="teleport"):
            return Line(f"{who} teleports to {name_of(event.to)}")
        case ev.Moved():
            return Line("Before that, " * event.was_displaced + f"{who} {_MOVED[event.how]} to {name_of(event.to)}")
        case ev.Collided():
            struck = name_struck([battle[name].name for name in event.struck], event.obstacle)
            return Line(f"{who} collides with {struck}", "harm")
        case ev.CastSettled():
            return _cast(event, battle[event.target].name if event.target else "the wall")
        case ev.Rolled() if event.faces:
            return Line(f"{who} rolls {listed(list(map(str, event.faces)))} on a d{event.sides} for {event.cause}")
        case ev.Defeated() if event.saying:
            return Line(f"{who} {event.saying}", "action")
        case ev.Defeated():
            return Line(f"{who} is {'destroyed' if fighter and fighter.is_object else 'Defeated'}", "harm")
        case ev.Left():
            return Line(f"{who} {_LEFT[event.how]}", "harm" if event.how == "chasm" else "action")
        case ev.Arrived():
            return Change(who, "appear", f"on {name_of(event.at)}").told("action")
        case ev.Noted():
            return Line(event.text, "quiet" if event.cause == "why" else "action")
        case ev.Finished():
            return Line(f"{event.result.capitalize()}. {event.why}", "heading")
    return _state(event, battle, who) or _battlefield(event, battle)


def tell_all(events: Sequence[ev.Event], battle: Battle) -> list[Line | None]:
    """The Events that led up to `battle`, with everyone under the name that it had at the time."""
    lines = []
    for event in reversed(events):
        lines.append(tell(event, battle))
        if isinstance(event, ev.Noted) and event.was:
            battle = battle.copy()
            battle[event.who].name = event.was
    return lines[::-1]


def _cast(event: ev.CastSettled, target: str) -> Line:
    faces = (" ".join(str(die.face) for die in dice) or "none" for dice in (event.attack_dice, event.defense_dice))
    dice = "Attack Teeth {}; Defense Teeth {}".format(*faces)
    text = (
        f"{counted(event.hits, 'Hit')}, {counted(event.defends, 'Defend')}: {event.damage or 'no'} damage to {target}"
    )
    return Line(text, "action", (dice, *event.reasons))


def _state(event: ev.Event, battle: Battle, who: str) -> Line | None:
    cause = f" from {event.cause}" * bool(event.cause)
    match event:
        case ev.Hurt(damage=0):
            return Line(f"{who} shrugs off {event.cause or 'the blow'}")
        case ev.Hurt():
            blocked = f" ({event.blocked} on Block)" * bool(event.blocked)
            left = "Critical" if not event.hp and battle[event.who].is_hardy else f"{event.hp} left"
            return Line(f"{who} takes {event.damage}{blocked}{cause}: {left}", "harm")
        case ev.Healed():
            return Line(f"{who} heals {event.amount}, to {event.hp} HP", "help")
        case ev.Granted():
            amount = f"{abs(event.amount)} Block" if event.what == "Block" else counted(abs(event.amount), event.what)
            is_a_gift = event.amount > 0
            return Change(who, "gain" if is_a_gift else "spend", amount).told("help" if is_a_gift else "quiet")
        case ev.Prevented():
            name = event.condition and battle.content.condition(event.condition).name
            return Line(_PREVENTED[event.what].format(cause=event.cause, who=who, condition=name), "action")
        case ev.Gained() | ev.Lost():
            condition = battle.content.condition(event.condition)
            name = condition.name + f" x{event.stacks}" * (event.stacks > 1)
            if condition.sort == "note" or (isinstance(event, ev.Lost) and event.expired):
                return None
            if isinstance(event, ev.Lost):
                return Change(who, "lose", name).told("quiet")
            is_suffered = condition.is_harmful and condition.sort != "counter"
            change = Change(who, "suffer" if is_suffered else "gain", name)
            return change.told("harm" if condition.is_harmful else "help")
    return None


def _ground_change(change: str, where: str, battle: Battle) -> str:
    """Any change that is not of the ground itself is a field's key."""
    if change in _GROUND:
        return _GROUND[change].format(where)
    if (terrain := change.removeprefix("no ")) not in get_args(Terrain):
        return f"{battle.content.condition(change).name} covers {where}"
    name = _TERRAIN_NAMES.get(terrain, f"{terrain} terrain").capitalize()
    return f"{name} {'now lies on' if terrain == change else 'is cleared from'} {where}"


def _battlefield(event: ev.Event, battle: Battle) -> Line | None:
    match event:
        case ev.GroundChanged() if event.squares:
            where = (
                listed(list(map(name_of, event.squares))) if len(event.squares) < 4 else f"{len(event.squares)} squares"
            )
            return Line(_ground_change(event.change, where, battle), "action")
        case ev.WallHit():
            where = name_of(max(event.side, key=battle.board.__contains__))
            return Line(f"The {event.what} at {where} {'breaks' if event.broke else 'cracks'}", "action")
        case ev.WeatherChanged():
            return Line(f"The weather turns: {battle.content.condition(event.weather).name}", "heading")
    return None
