"""What a fighter is moving for: the steps that come after the move, and roughly how far they reach."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from rules.battle import actions
from rules.battle.abilities import beats
from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.fulmination import spelled_out
from rules.battle.hooks import versions
from rules.effects.aim import Aiming
from rules.effects.definitions import Action, Step, Verb
from rules.effects.scope import Formula, Scope
from rules.effects.targets import Aim
from rules.effects.verbs.attacks import MakeAttack, Use
from rules.effects.verbs.base import Directed
from rules.effects.verbs.conditions import Inflict
from rules.effects.verbs.flow import Do, Each, Either, Repeat
from rules.effects.verbs.health import Grant, Heal
from rules.effects.verbs.movement import Push, Rush, Teleport
from rules.gambits.stakes import Sought

FAR = 20
"""The reach of whatever has no range to speak of."""
_NOVELTY, _FANCY = 0.5, 3.5
"""What is added to a Technique's worth for each Beat until its first use, and to that of the one in favour."""
_DEEPEST = 4
_USUAL_TELEPORT = 4
_LATER_STEP, _NEXT_FULMINATION = 0.7, 0.4
_MOVES = Rush, Teleport
_TRACKS = frozenset(("vacated", "trail"))
_FRIENDLY = frozenset(("allies", "friends"))
_HOSTILE = frozenset(("enemies", "fighters"))


class Extent(NamedTuple):
    """How far off the first aimed step of a list can work."""

    reach: int
    seeks: Sought = "foes"
    in_line: bool = False
    gains_from_height: bool = False
    is_boundless: bool = False
    """Whether it reaches the whole battlefield, seen or not."""
    is_unblocked: bool = False
    """Whether it needs no sight."""
    spread: int = 0
    """The part of its reach that is the size of a thrown area, which goes on by the sight from where it lands."""


class Purpose(NamedTuple):
    steps: tuple[Step, ...]
    scope: Scope
    extent: Extent
    bonus: float = 0
    """Added to its worth wherever it has any."""
    stated: float | None = None
    """Its worth wherever something is in reach, if its entry gives one."""

    @property
    def pushes(self) -> bool:
        return any(isinstance(step.verb, Push) and step.verb.force == "push" for step in self.steps)


class Intent(NamedTuple):
    stages: list[tuple[float, list[Purpose]]]
    """Each is one of several purposes, with how much it counts."""
    further: int = 0
    """The Speed of the moves that come between this one and the first stage."""
    is_restless: bool = False
    """Whether staying put would forfeit a step that happens only after a move."""

    def without_fancies(self) -> "Intent":
        stages = [(weight, [each for each in purposes if not each.bonus]) for weight, purposes in self.stages]
        return self._replace(stages=stages)


def moves_self(verb: Verb) -> bool:
    return isinstance(verb, _MOVES) and verb.is_on_self


def acts_in_passing(verb: Verb) -> bool:
    return isinstance(verb, Rush) and bool(verb.through or verb.rams or verb.midway or verb.each_square)


def is_only_movement(action: Action) -> bool:
    return bool(action.do) and all(moves_self(step.verb) and not acts_in_passing(step.verb) for step in action.do)


def distance_of(verb: Verb, scope: Scope) -> int:
    """How far a verb that moves the fighter itself can take it."""
    if isinstance(verb, Rush):
        return verb.speed(scope.me, scope)
    return verb.squares.of(scope) if isinstance(verb, Teleport) and verb.squares else _USUAL_TELEPORT


def radius_of(group: Formula[Any]) -> int | None:
    """How far from the fighter the members of a group can be, going by the words of its formula."""
    words = group.mentions
    if numbers := [int(word) for word in words if word.isdecimal()]:
        return max(numbers)
    return 1 if words & {"adjacent", "close", "around"} else 0 if "on" in words else None


def extent_of(steps: tuple[Step, ...], scope: Scope, depth: int = 0) -> Extent | None:
    """None where it makes no difference where the fighter stands."""
    lead, hunts = 0, False
    for step in steps if depth < _DEEPEST else ():
        verb = step.verb
        if moves_self(verb):
            lead += distance_of(verb, scope)
            hunts = isinstance(verb, Teleport) and not verb.squares and bool(verb.to and "enemies" in verb.to.mentions)
            if isinstance(verb, Rush) and (verb.through or verb.rams):
                return Extent(lead - (not verb.rams), in_line=verb.straight)
        if step.by:
            extent = _extent_of_group(step.by)
        else:
            extent = extent_of(_nested(verb, scope), scope, depth + 1) or _extent_of_verb(verb, scope)
        if extent:
            is_boundless = hunts or extent.is_boundless
            return (
                extent._replace(reach=lead + extent.reach, in_line=False, is_boundless=is_boundless) if lead else extent
            )
    return None


def _nested(verb: Verb, scope: Scope) -> tuple[Step, ...]:
    match verb:
        case Use():
            return next((scope.battle.content.action(deed.action).do for deed in verb.deeds(scope)), ())
        case Do():
            return verb.steps
        case Repeat():
            return verb.do
        case Either():
            return next(iter(verb.options.values()))
        case Rush():
            return verb.midway or verb.each_square
    return ()


def _extent_of_verb(verb: Verb, scope: Scope) -> Extent | None:
    if isinstance(verb, Each):
        return _extent_of_group(verb.of)
    if not isinstance(verb, Directed):
        return None
    if not (aim := verb.target):
        return _extent_of_group(verb.who) if verb.who else None
    attack = verb.declare(scope) if isinstance(verb, MakeAttack) else None
    aiming = Aiming(aim, scope, attack)
    thrown = aiming.reach if aim.range or not aiming.shape else 0
    size = min(aiming.size, (aim.over and radius_of(aim.over)) or aiming.size)
    return Extent(
        min(FAR, thrown + size),
        seeks="objects" if aim.noun == "object" else "friends" if _is_for_friends(verb, aim, scope) else "foes",
        in_line=aim.range == "close" or (aiming.shape == "line" and not aim.range),
        gains_from_height=isinstance(aim.range, Formula) and not (attack and attack.reach == "melee"),
        is_boundless=aim.range == "battlefield",
        is_unblocked=attack is not None and "ignores-blocking" in attack.switches,
        spread=size if thrown else 0,
    )


def _is_for_friends(verb: Verb, aim: Aim, scope: Scope) -> bool:
    if aim.noun != "enemy" and isinstance(verb, Inflict):
        return not any(scope.battle.content.condition(key).is_harmful for key in verb.keys(scope))
    return aim.noun in ("ally", "friend") or isinstance(verb, Heal | Grant)


def _extent_of_group(group: Formula[Any]) -> Extent | None:
    radius, words = radius_of(group), group.mentions
    if not radius or words.isdisjoint(_FRIENDLY | _HOSTILE):
        return None
    return Extent(min(FAR, radius), "friends" if words.isdisjoint(_HOSTILE) else "foes")


def purpose_of(steps: tuple[Step, ...], scope: Scope) -> Purpose | None:
    extent = extent_of(steps, scope)
    return Purpose(steps, scope, extent) if extent else None


def _purposes_of(battle: Battle, fighter: Fighter, keys: list[str]) -> list[Purpose]:
    return [
        purpose._replace(stated=action.worth)
        for action in map(battle.content.action, keys)
        if (purpose := purpose_of(action.do, actions.scope_for(battle, fighter, action)))
    ]


def _is_untried(battle: Battle, fighter: Fighter, key: str) -> bool:
    return not battle.tally("battle", f"used {fighter.id} {key}")


def in_favour(battle: Battle, fighter: Fighter) -> Action | None:
    """One of its Techniques for each Fulmination, so that over some battles they all have their turn."""
    known = list(map(battle.content.action, fighter.techniques))
    if ultimate := next((each for each in known if each.ultimate and _is_ready(battle, fighter, each)), None):
        return ultimate
    action = known[(battle.seed + battle.rhythm.fulminations) % len(known)] if known else None
    return action if action and _is_ready(battle, fighter, action) else None


def _is_ready(battle: Battle, fighter: Fighter, action: Action) -> bool:
    return _is_untried(battle, fighter, action.key) and not actions.why_barred(battle, fighter, action, free=True)


def novelty(battle: Battle, fighter: Fighter, action: Action) -> float:
    """Added to the worth of a Technique not yet used, since the scorer sees only part of what many are for."""
    if action.key not in fighter.techniques or not _is_untried(battle, fighter, action.key):
        return 0
    return (_FANCY if action is in_favour(battle, fighter) else _NOVELTY) * max(1, action.beats)


def intent_of(mover: Fighter, scope: Scope) -> Intent:
    """Why a fighter is making the move that `scope` is in the middle of."""
    battle = scope.battle
    if purpose := purpose_of(scope.rest, scope):
        intent = Intent([(1, [purpose])])
    elif mover.self_running and mover is battle.active:
        intent = intent_of_row(battle, mover)
    else:
        intent = intent_with(battle, mover, beats(battle, mover))
    return intent._replace(is_restless=bool(scope.rest) and _follows_in_its_tracks(scope.rest[0]))


def _follows_in_its_tracks(step: Step) -> bool:
    if step.if_:
        return step.if_.tree.op == "moved"
    places = (getattr(step.verb, field, None) for field in ("to", "who"))
    return any(not _TRACKS.isdisjoint(getattr(place, "mentions", ())) for place in places)


def intent_with(battle: Battle, fighter: Fighter, beats_left: int) -> Intent:
    """For one with no row to follow: its Inflict Violences, and the Technique in favour."""
    purposes = _violences(battle, fighter)
    if not beats_left:
        return Intent([(_NEXT_FULMINATION, purposes[:1])])
    if (action := in_favour(battle, fighter)) and action.beats <= beats_left:
        purposes += [each._replace(bonus=_FANCY) for each in _purposes_of(battle, fighter, [action.key])]
    return Intent([(1, purposes)])


def _violences(battle: Battle, fighter: Fighter) -> list[Purpose]:
    """The first that is aimed at foes, and the longest too if the first is for melee."""
    purposes = _purposes_of(battle, fighter, versions(battle, fighter, fighter.violences))
    if not (hostile := [purpose for purpose in purposes if purpose.extent.seeks == "foes"]):
        return []
    first, longest = hostile[0], max(hostile, key=lambda purpose: purpose.extent.reach)
    return [first, longest] if first.extent.reach <= 1 < longest.extent.reach else [first]


def _rest_of_row(battle: Battle, fighter: Fighter) -> Iterator[list[Action]]:
    """The options at each step still to come that there are Beats for."""
    left = beats(battle, fighter)
    for step in battle.turn.row if battle.turn else ():
        options = list(map(battle.content.action, versions(battle, fighter, spelled_out(fighter, step))))
        if options and options[0].beats <= left:
            left -= options[0].beats
            yield options


def intent_of_row(battle: Battle, fighter: Fighter) -> Intent:
    """Every aimed step up to the next move; or, with none for a foe, the Inflict Violence of a later Fulmination."""
    stages: dict[tuple[str, ...], tuple[float, list[Purpose]]] = {}
    further = 0
    for options in _rest_of_row(battle, fighter):
        moves = [action for action in options if is_only_movement(action)]
        if moves and stages:
            break
        keys = tuple(action.key for action in options)
        if moves:
            further += distance_of(moves[0].do[0].verb, Scope(battle, fighter))
        elif keys in stages:
            stages[keys] = stages[keys][0] + _LATER_STEP, stages[keys][1]
        elif purposes := _purposes_of(battle, fighter, list(keys)):
            stages[keys] = _LATER_STEP if stages else 1, purposes
    is_hostile = any(each.extent.seeks == "foes" for _, purposes in stages.values() for each in purposes)
    later = [] if is_hostile else intent_with(battle, fighter, 0).stages
    return Intent([*stages.values(), *later], further if stages else 0)
