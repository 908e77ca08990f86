"""What a list of steps would be worth, if run now with the best choices. It never touches the dice."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cache
from math import fsum
from typing import Any, TypeVar

from msgspec.structs import replace

from rules.battle import actions
from rules.battle.fighter import Fighter
from rules.battle.index import hooks_for
from rules.battle.triggers import answering, performers
from rules.board.squares import Side, Square
from rules.effects.definitions import Action, Step, Verb
from rules.effects.scope import Moment, Scope
from rules.effects.verbs import conditions, flow, story
from rules.effects.verbs.base import Directed
from rules.gambits.approach import obstacle_before
from rules.gambits.footwork import appraise_move
from rules.gambits.purposes import FAR, intent_of_row, moves_self
from rules.gambits.stakes import Stakes
from rules.gambits.targeting import Targeting
from rules.gambits.worths import worth_of

T = TypeVar("T")

A_STACK = 0.2
"""What is given up with each stack that is spent."""
_DEEPEST = 4
_PATIENCE = 150
"""How many verbs are appraised for one Choice before every search is cut to its likeliest option."""
_DOUBT = 0.6
"""Taken off what a Field Trait promises, so that only a real gain is worth an action."""
_worth_by_verb = cache(worth_of.dispatch)


class Appraiser:
    """Serves one Choice. One that is `rehearsing` has a copy of the battle, and may change the objects in it."""

    def __init__(self, stakes: Stakes, rehearsing: bool = False) -> None:
        self.stakes, self.battle, self.rehearsing = stakes, stakes.battle, rehearsing
        self.depth = 0
        self.imagined: tuple[tuple[str, Square], ...] = ()
        """Who has been put where, for the sake of argument."""
        self._effort = 0
        self._known: dict[Hashable, Any] = {}

    @property
    def is_weary(self) -> bool:
        return self._effort > _PATIENCE

    @contextmanager
    def imagining(self, fighter: Fighter, square: Square) -> Iterator[None]:
        """Stand a fighter on a square, and then put it back."""
        at, left_from, before = fighter.at, fighter.left_from, self.imagined
        if square == at:
            yield
            return
        self.imagined += ((fighter.id, square),)
        self.battle.place(fighter, square)
        try:
            yield
        finally:
            self.battle.place(fighter, at)
            fighter.left_from, self.imagined = left_from, before

    def once(self, question: Hashable, answer: Callable[[], T]) -> T:
        """Work something out only the first time that it is asked with everyone where they are."""
        key = question, self.imagined
        if key not in self._known:
            self._known[key] = answer()
        known: T = self._known[key]
        return known

    def action(self, fighter: Fighter, action: Action, upgrades: tuple[str, ...] = (), **granted: object) -> float:
        steps, scope = action.steps_with(upgrades), actions.scope_for(self.battle, fighter, action, **granted)
        if action.worth is None:
            return self.steps(steps, scope)
        return 0 if steps and self._is_idle(steps[0], scope) else action.worth

    def _is_idle(self, first: Step, scope: Scope) -> bool:
        """What an entry says that it is worth supposes that its first step has something to do."""
        verb = first.verb
        if isinstance(verb, conditions.Inflict) and verb.is_on_self:
            given = map(self.battle.content.condition, verb.keys(scope))
            return all(each.sort == "stance" and scope.me.held(each.key) for each in given)
        if not (isinstance(verb, Directed) and (aim := verb.target)):
            return False
        if aim.noun == "square":
            return bool(aim.shape) and not Targeting(self, verb, scope, ()).plan().area
        # A `choose` only names a fighter for the steps that follow, so it shows no worth of its own.
        return not isinstance(verb, flow.Choose) and self.steps((first,), scope) <= 0

    def steps(self, steps: tuple[Step, ...], scope: Scope) -> float:
        """The scope is left as it was."""
        if not steps or self.depth >= _DEEPEST:
            return 0
        self.depth += 1
        try:
            return self.run(steps, replace(scope, names=dict(scope.names)))
        finally:
            self.depth -= 1

    def run(self, steps: tuple[Step, ...], scope: Scope) -> float:
        """The scope keeps what the steps bind."""
        worth, ahead = 0.0, deque(steps)
        while ahead:
            step = ahead.popleft()
            verb = step.verb
            for inner in performers(step, scope):
                if step.if_ and not step.if_.of(inner):
                    worth += self.steps(step.else_, inner)
                elif _drops_the_rest(verb, inner):
                    return worth
                elif isinstance(verb, conditions.Spend):
                    inner.names["spent"] = max(verb.purse(inner)[2])
                    worth -= A_STACK * inner.names["spent"]
                elif inner is scope and moves_self(verb) and scope.me.team == self.stakes.team:
                    return worth + appraise_move(self, verb, scope, tuple(ahead))
                else:
                    gain = self._step(verb, inner, ahead if inner is scope else deque())
                    worth += max(0, gain) if step.may else gain
        return worth

    def _step(self, verb: Verb, scope: Scope, ahead: deque[Step]) -> float:
        """An aimed step is counted with those that follow from it, and takes them out of `ahead`."""
        if not (isinstance(verb, Directed) and (verb.target or (isinstance(verb, flow.Choose) and verb.count))):
            return self.verb(verb, scope)
        targeting = Targeting(self, verb, scope, tuple(ahead))
        plan = targeting.plan()
        for step in targeting.following:
            ahead.remove(step)
        scope.targets, scope.names["area"] = plan.things, plan.area.shape if plan.area else ()
        return plan.worth

    def verb(self, verb: Verb, scope: Scope) -> float:
        """What one verb is worth, its targets being settled."""
        self._effort += 1
        return _worth_by_verb(type(verb))(verb, self, scope)

    def consequences(self, moment: Moment) -> float:
        """What would come of something that happens to an object: a jar set alight, a boulder set rolling."""
        thing = moment.subject
        if self.rehearsing or not (thing and self._listens(thing, moment.when)):
            return 0
        question = moment.when, thing.id, moment.words, *(moment.names or {}).values()
        worth = self.once(question, lambda: self._rehearse(moment, thing))
        return max(0, worth - _DOUBT) if worth > 0 else worth

    def _listens(self, thing: Fighter, when: str) -> bool:
        return any(hook.bearer == thing.id for hook in hooks_for(self.battle, when, thing))

    def _rehearse(self, moment: Moment, thing: Fighter) -> float:
        stakes, stage = self.stakes, self.battle.copy()
        understudy = Appraiser(Stakes(stage, stakes.team, stakes.temperament, stakes.style), rehearsing=True)
        staged = replace(moment, subject=stage[thing.id], other=moment.other and stage[moment.other.id])
        own = [(trigger, scope) for trigger, scope in answering(stage, staged) if scope.me is staged.subject]
        return fsum(understudy.steps(trigger.do, scope) for trigger, scope in own)

    def obstacle(self, fighter: Fighter) -> Side | Fighter | None:
        """What a fighter has to break to get anywhere. It is not looked for from imagined squares."""
        if self.imagined or not (fighter.takes_turns and fighter.in_play and fighter.team == self.stakes.team):
            return None
        return self.once(("obstacle", fighter.id), lambda: obstacle_before(self.stakes, fighter))

    def reach_needed(self, fighter: Fighter) -> int:
        """How near a foe has to stay for the next step of the fighter's row."""
        turn = self.battle.turn
        if self.imagined or not (turn and turn.who == fighter.id and turn.row and fighter.in_play):
            return FAR

        def reach() -> int:
            intent = intent_of_row(self.battle, fighter)
            reaches = (purpose.extent.reach for purpose in intent.stages[0][1] if purpose.extent.seeks == "foes")
            return intent.further + max(reaches, default=FAR)

        return self.once(("reach", fighter.id), reach)


def _drops_the_rest(verb: Verb, scope: Scope) -> bool:
    if isinstance(verb, conditions.Spend):
        return verb.hindrance(scope) is not None
    return isinstance(verb, flow.Stop) or (isinstance(verb, story.Ask) and not verb.unattended)
