"""Answers any Choice but a Roll."""

from collections.abc import Callable
from copy import copy
from functools import cached_property
from math import fsum
from typing import Any

from msgspec.structs import replace

from rules.battle.attack import first_cast
from rules.battle.choices import Act, Choice, Confirm, Deed, Pick, PickKind, Roll, Trace
from rules.battle.fighter import Fighter
from rules.battle.reach import Thing, apart
from rules.battle.rhythm import enemy_order
from rules.battle.story import is_announced
from rules.board.paths import Path, Walk
from rules.board.shoves import Shove
from rules.board.squares import Side, Square, around_any, distance
from rules.effects.aim import name_for
from rules.effects.scope import MIDWAY, PLACING, Scope
from rules.effects.terms.registry import fighters_in
from rules.effects.verbs import conditions, flow, reactions, story
from rules.effects.verbs.attacks import MakeAttack
from rules.effects.verbs.base import Directed
from rules.effects.verbs.movement import Push, Rush
from rules.effects.words import Element
from rules.gambits import deeds, shoving
from rules.gambits.appraisal import A_STACK, Appraiser
from rules.gambits.approach import goals_of
from rules.gambits.footwork import Footwork
from rules.gambits.passing import in_passing
from rules.gambits.posts import ground
from rules.gambits.purposes import intent_of, moves_self
from rules.gambits.stakes import Stakes, Temperament
from rules.gambits.targeting import Plan, Targeting

__all__ = ["Autopilot", "Temperament"]

_A_THUNDERBOLT = 0.8
_FOES_MINDED, _NEAR = 6, 2
_FORCED = {"push": "pushes", "pull": "pulls", "slide": "slides"}


class Autopilot:
    """The same Choice always gets the same answer. `why` then says what led to it, if anything is worth saying.

    The temperament is the enemies'. The Kadungganan's side is always fair.
    """

    def __init__(self, temperament: Temperament = "fair") -> None:
        self.temperament: Temperament = temperament
        self.why = ""

    def answer(self, choice: Choice) -> Any:
        assert choice.scope and not isinstance(choice, Roll), "the dice are not the autopilot's to answer"
        team, style = (choice.by.team, choice.by.style) if choice.by else ("kadungganan", choice.scope.me.style)
        stakes = Stakes(choice.scope.battle, team, self.temperament if team == "enemy" else "fair", style)
        decision = _Decision(stakes, choice.scope)
        answer = decision.answer(choice)
        self.why = decision.why or "stays put" * (answer is None and _is_an_announced_move(choice))
        return answer


def _is_an_announced_move(choice: Choice) -> bool:
    scope = choice.scope
    if not (scope and scope.action and choice.verb and moves_self(choice.verb)):
        return False
    action = scope.battle.content.action(scope.action)
    return is_announced(action) and len(action.do) == 1 and action.do[0].verb is choice.verb


class _Decision:
    def __init__(self, stakes: Stakes, scope: Scope) -> None:
        self.stakes, self.scope, self.battle = stakes, scope, scope.battle
        self.appraiser = Appraiser(stakes)
        self.why = ""

    def answer(self, choice: Choice) -> Any:
        match choice:
            case Act():
                return self.act(choice)
            case Confirm():
                return self.confirm(choice)
            case Trace():
                return self.trace(choice) or None
            case Pick():
                return _PICKERS[choice.kind](self, choice)
        raise TypeError(f"the autopilot cannot answer a {type(choice).__name__}")

    def act(self, choice: Act) -> Deed | None:
        if choice.kind == "gambit":
            deed, self.why = deeds.follow_gambit(self.appraiser, choice, self.scope)
            return deed
        choose = deeds.best_granted if choice.kind == "granted" else deeds.best_deed
        return choose(self.appraiser, choice, self.scope)

    def confirm(self, choice: Confirm) -> bool:
        if isinstance(choice.verb, story.Ask):
            return choice.verb.unattended
        if choice.steps:
            worth = self.appraiser.steps(tuple(replace(step, may=False) for step in choice.steps), self.scope)
            return worth >= 0
        if forcer := self.scope.actor:
            return forcer.team == self.stakes.team
        return self._is_worth_sustaining(choice.key)

    def _is_worth_sustaining(self, key: str) -> bool:
        is_harmful, fields = self.battle.content.condition(key).is_harmful, self.battle.fields
        meant_for = self.stakes.foes if is_harmful else self.stakes.friends
        return any(each.at in fields and fields[each.at].key == key for each in meant_for)

    def trace(self, choice: Trace) -> Path:
        way, mover = choice.way, choice.mover
        if isinstance(way, Shove) and mover:
            return self._shove(mover, way)
        if isinstance(way, Walk) and mover:
            return self._walk(choice, mover, way) if mover.team == self.stakes.team else ()
        area = self._plan(choice).area
        return area.shape if area and not way.fault(area.shape) else ()

    def _shove(self, body: Fighter, shove: Shove) -> Path:
        worth, path = shoving.best_shove(self.appraiser, body, shove, self.scope.me)
        if worth > 0 and (reason := shoving.reason_for(self.appraiser, body, shove, path)):
            self.why = f"{_FORCED[shove.force]} {body.name}: {reason}"
        return path if worth > 0 or shove.only else ()

    def _walk(self, choice: Trace, mover: Fighter, walk: Walk) -> Path:
        assert choice.verb
        footwork = Footwork(self.appraiser, mover, intent_of(mover, self.scope))
        footing = footwork.walk(walk, in_passing(self.appraiser, choice.verb, mover, self.scope))
        if mover is choice.by and (reason := footwork.reason_for(footing)):
            self.why = f"moves {reason}"
        return footing.path

    def _targeting(self, choice: Choice) -> Targeting:
        assert isinstance(choice.verb, Directed)
        return Targeting(self.appraiser, choice.verb, self.scope, self.scope.rest)

    def _plan(self, choice: Choice) -> Plan:
        assert choice.aiming
        return self._targeting(choice).plan_from(choice.aiming)

    def _from_foes(self, square: Square) -> int:
        return min([distance(square, mark) for mark in self._near_foes], default=0)

    @cached_property
    def _near_foes(self) -> list[Square]:
        return [foe.at for foe in sorted(self.stakes.foes, key=lambda foe: apart(foe, self.scope.me))[:_FOES_MINDED]]

    def who_is_next(self, choice: Pick) -> Any:
        return min(choice.options, key=lambda name: enemy_order(self.battle, self.battle[name]))

    def side(self, choice: Pick) -> Any:
        return min(choice.options, key=lambda side: sum(map(self._from_foes, side)))

    def origin(self, choice: Pick) -> Any:
        origin = self._targeting(choice).plan().origin
        return name_for(origin) if origin and name_for(origin) in choice.options else choice.options[0]

    def area(self, choice: Pick) -> Any:
        plan = self._plan(choice)
        if plan.area not in choice.options or plan.worth < 0:
            return None
        caught = sum(thing in self.stakes.foes for thing in plan.things)
        self.why = f"catches {caught} foes at once" if caught > 1 else ""
        return plan.area

    def square(self, choice: Pick) -> Any:
        names = self.scope.names
        if PLACING in names:
            return self._placing(names[PLACING], list(choice.options))
        if MIDWAY in names:
            return self._midway(choice, names[MIDWAY])
        start = self._plan(choice).start
        return start if start in choice.options else None

    def _placing(self, subject: Fighter, squares: list[Square]) -> Square | None:
        """A summon goes toward the fight, a foe to the worst ground, and a friend where it can do the most."""
        if not subject.in_play:
            near = around_any(self._near_foes, _NEAR)
            return min([square for square in squares if square in near] or squares, key=self._from_foes)
        if subject.team != self.stakes.team:
            return min(squares, key=lambda square: ground(self.battle, subject, square))
        footwork = Footwork(self.appraiser, subject, intent_of(subject, self.scope))
        footing, errand = footwork.choose(squares), footwork.posts.errand
        if footing.gain or (errand and footing.square in errand.squares):
            return footing.square if footing.square in squares else None
        goals = goals_of(self.stakes, subject, errand)
        goal = min(sorted(goals), key=lambda square: distance(square, subject.at), default=subject.at)
        return min(squares, key=lambda square: distance(square, goal) - ground(self.battle, subject, square))

    def _midway(self, choice: Pick, mover: Fighter) -> Any:
        verb = choice.verb
        assert isinstance(verb, Rush | Push)
        scope = self.scope.on(mover) if isinstance(verb, Push) else self.scope

        def worth(square: Square) -> float:
            with self.appraiser.imagining(mover, square):
                return self.appraiser.steps(verb.midway, scope)

        return max((at for at in choice.options if not self.battle.board.is_chasm(at)), key=worth, default=None)

    def target(self, choice: Pick) -> Any:
        targeting, verb, aiming = self._targeting(choice), choice.verb, choice.aiming
        named = (each for each in choice.options if not isinstance(each, tuple))
        things: list[Thing] = [self.battle[each] if isinstance(each, str) else each for each in named]
        gain, best = next(iter(targeting.ranked(things, aiming.origin if aiming else None)), (-1, None))
        # A pick whose use the scorer cannot see is still made, so long as it does no visible harm.
        is_owed = not choice.picked or (isinstance(verb, flow.Choose) and verb.count not in (None, "chosen"))
        is_blind = is_owed and not isinstance(verb, MakeAttack)
        if best is not None and (gain > 0 or (is_blind and gain == 0)):
            self._say_why(best, things)
            return name_for(best)
        if self.scope.granted and isinstance(verb, MakeAttack) and not choice.picked:
            self.why = "has nothing worth attacking"
        obstacle = aiming and targeting.obstacle_for(aiming)
        return self._breaking(obstacle, choice) if obstacle else None

    def _say_why(self, target: Thing, among: list[Thing]) -> None:
        foes = self.stakes.foes
        if not isinstance(target, Fighter):
            return
        is_a_choice = sum(each in foes for each in among) > 1
        if target in self.stakes.objective.prizes:
            self.why = f"goes for {target.name}: the objective"
        elif target in foes and target.hp < target.max_hp and target.is_staggered and is_a_choice:
            self.why = f"goes for {target.name}, who is {'Critical' if target.is_critical else 'Staggered'}"

    def _breaking(self, obstacle: Side | Fighter, choice: Pick) -> Side | str | None:
        option, name = (obstacle.id, obstacle.name) if isinstance(obstacle, Fighter) else (obstacle, "the wall")
        if option not in choice.options:
            return None
        self.why = f"attacks {name}: there is no way round"
        return option

    def amount(self, choice: Pick) -> Any:
        def worth(spent: int) -> float:
            scope = replace(self.scope, names={**self.scope.names, "spent": spent})
            return self.appraiser.steps(scope.rest, scope) - A_STACK * spent if spent else 0

        return max(choice.options, key=worth)

    def tokens(self, choice: Pick) -> Any:
        cast = self.scope.cast
        assert cast
        is_attacker = choice.by is cast.attack.attacker

        def worth(spent: int) -> float:
            hits, defends = (spent, 0) if is_attacker else (0, spent)
            damage = cast.pool.settle(cast.rolled_hits + hits, cast.rolled_defends + defends).damage
            return (self.stakes.harm(cast.target, damage, True) if cast.target else 0) - _A_THUNDERBOLT * spent

        return max(choice.options, key=worth)

    def option(self, choice: Pick) -> Any:
        verb, scope = choice.verb, self.scope
        if isinstance(verb, flow.Either):
            return max(choice.options, key=lambda name: self.appraiser.steps(verb.options[name], scope))
        if isinstance(verb, conditions.Remove) and isinstance(bearer := scope.it[0], Fighter):
            best = max(choice.options, key=lambda key: self.stakes.losing(bearer, key))
            return None if choice.optional and self.stakes.losing(bearer, best) <= 0 else best
        if isinstance(verb, reactions.ChooseElement) and scope.moment and scope.moment.when == "attacking":
            return max(choice.options, key=self._worth_of_element)
        options = list(choice.options)
        if isinstance(verb, conditions.Inflict):
            bearers = fighters_in(verb.settled(scope))
            options = [key for key in options if not all(each.held(key) for each in bearers)] or options
        # Options that cannot be told apart are taken in turn, as the battle goes on.
        return options[self.battle.rolls % len(options)]

    def _worth_of_element(self, element: Element) -> float:
        assert self.scope.attack
        attack = copy(self.scope.attack)
        attack.element = element
        return fsum(self.stakes.attack(each, first_cast(self.scope, attack, each).pool) for each in attack.targets)


_PICKERS: dict[PickKind, Callable[[_Decision, Pick], Any]] = {
    "next": _Decision.who_is_next,
    "target": _Decision.target,
    "origin": _Decision.origin,
    "square": _Decision.square,
    "side": _Decision.side,
    "area": _Decision.area,
    "option": _Decision.option,
    "amount": _Decision.amount,
    "tokens": _Decision.tokens,
}
