"""What a list of steps would be worth, if run now with the best choices. It never touches the dice."""

from __future__ import annotations

from functools import singledispatchmethod
from typing import NamedTuple

from msgspec.structs import replace

from rules.battle import actions
from rules.battle.fighter import Fighter
from rules.battle.forcing import is_rooted, struck_by
from rules.battle.foresight import first_cast
from rules.battle.hooks import has, hooks_for
from rules.battle.moving import BRINK_CHANCE, CHASM_HITS
from rules.battle.triggers import performers
from rules.board.paths import Path
from rules.board.shoves import Shove
from rules.board.squares import distance
from rules.effects.definitions import Action, Condition, Step, Verb
from rules.effects.scope import Scope
from rules.effects.terms.registry import fighters_in
from rules.effects.verbs import attacks, battlefield, bodies, conditions, flow, health, movement, reactions
from rules.effects.verbs.base import Directed, ground_of
from rules.gambits import footwork, targeting
from rules.gambits.stakes import Stakes

_DEEPEST = 4
_UNKNOWN = 0.3
"""What a verb is worth when nothing here knows better: enough to be tried."""
_WELCOME = ("healing", "acting", "moving", "leaving")


class Shoving(NamedTuple):
    worth: float
    path: Path = ()
    why: str = ""


class Appraiser:
    def __init__(self, stakes: Stakes) -> None:
        self.stakes, self.battle = stakes, stakes.battle
        self.depth = 0

    def action(self, fighter: Fighter, action: Action, upgrades: tuple[str, ...] = (), **granted: object) -> float:
        scope = actions.scope_for(self.battle, fighter, action, **granted)
        return self.steps(action.steps_with(upgrades), scope) if action.worth is None else action.worth

    def steps(self, steps: tuple[Step, ...], scope: Scope) -> float:
        if self.depth >= _DEEPEST or not steps:
            return 0
        self.depth += 1
        try:
            return self._steps(steps, replace(scope, names=dict(scope.names)))
        finally:
            self.depth -= 1

    def _steps(self, steps: tuple[Step, ...], scope: Scope) -> float:
        worth, queue = 0.0, list(steps)
        while queue:
            step = queue.pop(0)
            for inner in performers(step, scope):
                verb = step.verb
                if step.if_ and not step.if_.of(inner):
                    worth += self.steps(step.else_, inner)
                elif isinstance(verb, flow.Stop) or (isinstance(verb, flow.Ask) and not verb.unattended):
                    return worth
                elif isinstance(verb, conditions.Spend):
                    if verb.hindrance(inner):
                        return worth
                    inner.names["spent"] = max(verb.purse(inner)[2])
                    worth -= 0.2 * inner.names["spent"]
                elif inner is scope and footwork.moves_self(verb) and inner.me.team == self.stakes.team:
                    return worth + footwork.appraise_move(self, verb, scope, tuple(queue))
                else:
                    gain = self._step(verb, inner, queue if inner is scope else [])
                    worth += max(0, gain) if step.may else gain
        return worth

    def _step(self, verb: Verb, scope: Scope, queue: list[Step]) -> float:
        """Takes off the `queue` the steps that it counts along with its own."""
        if isinstance(verb, Directed) and (verb.target or (isinstance(verb, flow.Choose) and verb.count)):
            best = targeting.Targeting(self, verb, scope, tuple(queue))
            plan = best.plan()
            queue[:] = best.later
            scope.targets = plan.things
            scope.names["area"] = plan.area.shape if plan.area else ()
            return plan.worth
        return self.effect(verb, scope)

    @singledispatchmethod
    def effect(self, verb: Verb, scope: Scope) -> float:
        """What one verb is worth, its targets being settled."""
        return _UNKNOWN

    def _on_each(self, verb: Directed, scope: Scope) -> list[tuple[Fighter, Scope]]:
        return list(verb.each(scope, verb.settled(scope)))

    @effect.register
    def _attack(self, verb: attacks.MakeAttack, scope: Scope) -> float:
        attack = verb.declare(scope)
        attack.origin, attack.targets = scope.names.get(" origin"), fighters_in(verb.settled(scope))
        scope.attack = attack
        return sum(
            self.stakes.attack(target, first_cast(scope, attack, target).pool)
            for target in attack.targets
            if target.in_play and self.stakes.care(target)
        )

    @effect.register
    def _use(self, verb: attacks.Use, scope: Scope) -> float:
        content, terms = self.battle.content, verb.terms(scope)
        return max(
            (self.action(scope.me, content.action(deed.action), **terms) for deed in verb.deeds(scope)),
            default=0,
        )

    @effect.register
    def _hits(self, verb: health.Hits, scope: Scope) -> float:
        return sum(
            self.stakes.harm(each, max(verb.count.of(inner), verb.count.fixed is None))
            for each, inner in self._on_each(verb, scope)
        )

    @effect.register
    def _heal(self, verb: health.Heal, scope: Scope) -> float:
        return sum(
            self.stakes.healing(each, max(1, verb.amount.of(inner))) for each, inner in self._on_each(verb, scope)
        )

    @effect.register
    def _set_hp(self, verb: health.SetHp, scope: Scope) -> float:
        changes = (
            (
                each,
                (verb.to.of(inner) - each.hp if verb.to else 0) - (verb.lose.of(inner) if verb.lose else 0),
            )
            for each, inner in self._on_each(verb, scope)
        )
        return sum(
            self.stakes.healing(each, change) if change > 0 else self.stakes.harm(each, -change)
            for each, change in changes
        )

    @effect.register
    def _grant(self, verb: health.Grant, scope: Scope) -> float:
        worth = 0.0
        for each, inner in self._on_each(verb, scope):
            block, more, defends, tokens, beats = (amount.of(inner) if amount else 0 for amount in verb.amounts())
            guard = 0.6 * (max(0.1 * bool(block), block - each.block) + more) + 0.45 * defends
            worth += self.stakes.care(each) * (guard * self.stakes.danger(each) + 0.7 * tokens + 1.2 * beats)
        return worth

    @effect.register
    def _defeat(self, verb: health.Defeat, scope: Scope) -> float:
        worths = (self.stakes.harm(each, each.hp + each.block + 1, True) for each, _ in self._on_each(verb, scope))
        # Whoever wrote an entry that spends its own side meant the price to be paid.
        return sum(worth if worth > 0 else worth * 0.1 for worth in worths)

    def holding(self, fighter: Fighter, condition: Condition, stacks: int) -> float:
        """What it is worth to this side that a fighter gains a condition."""
        if fighter.is_object:
            return 0
        fresh = (
            1
            if not fighter.held(condition.key)
            else 0.03
            if condition.sort == "stance" or condition.most == 1
            else 0.35
        )
        worth = condition.worth * fresh * (1 + 0.4 * (min(stacks, 4) - 1)) * 0.8
        return self.stakes.care(fighter) * (
            -worth if condition.is_harmful else worth * max(0.4, self.stakes.danger(fighter))
        )

    @effect.register
    def _inflict(self, verb: conditions.Inflict, scope: Scope) -> float:
        given = [self.battle.content.condition(key) for key in verb.keys(scope)][: 1 if verb.one_of else None]
        return sum(
            self.holding(each, condition, max(1, verb.stacks.of(inner)))
            for each, inner in self._on_each(verb, scope)
            for condition in given
        )

    def losing(self, fighter: Fighter, key: str) -> float:
        condition = self.battle.content.condition(key)
        return self.stakes.care(fighter) * condition.worth * (1 if condition.is_harmful else -0.3)

    @effect.register
    def _remove(self, verb: conditions.Remove, scope: Scope) -> float:
        losses = [
            self.losing(each, key) for each, _ in self._on_each(verb, scope) for key in verb.matching(each, scope)
        ]
        return sum(max(0, loss) if verb.pick else loss for loss in losses)

    def shoving(self, fighter: Fighter, shove: Shove, by: Fighter) -> Shoving:
        """The best way to force a body."""
        if is_rooted(self.battle, fighter, by) or (
            fighter.team != by.team and has(self.battle, fighter, "stands-firm")
        ):
            return Shoving(0)
        return max(
            (self._shoved(fighter, shove, shove.route(end)) for end in shove.ends()),
            default=Shoving(0),
            key=lambda way: way.worth,
        )

    def _shoved(self, fighter: Fighter, shove: Shove, path: Path) -> Shoving:
        stakes, outcome = self.stakes, shove.outcome(path)
        fall = sum(move.fall for move in outcome.moves)
        hazards = sum(move.burning for move in outcome.moves) + any(move.dangerous for move in outcome.moves)
        chasm = bool(outcome.moves) and outcome.moves[-1].into_chasm
        struck = struck_by(self.battle, fighter, outcome.struck) if outcome.struck else ()
        damage = fall + hazards + bool(outcome.struck)
        worth = stakes.harm(fighter, damage) + sum(stakes.harm(other, 1) for other in struck)
        worth += chasm * (1 - BRINK_CHANCE / 100) * stakes.harm(fighter, damage + CHASM_HITS)
        if outcome.path and not chasm:
            end, care = outcome.path[-1], stakes.care(fighter)
            worth += care * (stakes.ground(fighter, end) - stakes.ground(fighter, fighter.at))
            worth += 0.2 if care < 0 else 0.02
            if contested := self.battle.scenario and self.battle.scenario.contested():
                worth += 1.5 * care * ((end in contested) - (fighter.at in contested))
        reasons = [f"a fall of {fall}"] * bool(fall) + ["toward a chasm"] * chasm + ["through a hazard"] * bool(hazards)
        reasons += [f"into {struck[0].name}" if struck else "into something solid"] if outcome.struck else []
        return Shoving(worth + 0.001 * len(path), path, ", ".join(reasons))

    @effect.register
    def _push(self, verb: movement.Push, scope: Scope) -> float:
        worth = 0.0
        for each, inner in self._on_each(verb, scope):
            shove = verb.shove(each, inner) if self.stakes.care(each) else None
            # A long slide has too many ways to weigh for every plan; the real one is weighed in full.
            rough = shove and shove.force != "push" and shove.squares > 1 and self.depth > 2
            worth += (
                0
                if not shove
                else -0.4 * self.stakes.care(each)
                if rough
                else max(0, self.shoving(each, shove, scope.me).worth)
            )
        return worth

    @effect.register(movement.Rush)
    @effect.register(movement.Teleport)
    @effect.register(movement.Swap)
    @effect.register(bodies.Carry)
    def _moves_another(self, verb: Directed, scope: Scope) -> float:
        return sum(
            _UNKNOWN * abs(self.stakes.care(each)) * (each.team == scope.me.team or verb.word != "rush")
            for each, _ in self._on_each(verb, scope)
        )

    @effect.register
    def _on_ground(self, verb: battlefield.OnGround, scope: Scope) -> float:
        squares = ground_of(verb.settled(scope))
        helpful = isinstance(verb, battlefield.Field) and not self.battle.content.condition(verb.kind).is_harmful
        wanted = self.stakes.friends if helpful else self.stakes.foes
        nearness = (
            sum(0.5 / (1 + min(distance(each.at, square) for square in squares[:30])) for each in wanted)
            if squares
            else 0
        )
        return min(1.5, nearness) / max(1, len(scope.targets))

    @effect.register
    def _summon(self, verb: bodies.Summon, scope: Scope) -> float:
        role = self.battle.content.kind(verb.kind[0]).role
        already = sum(each.owner == scope.me.id for each in self.battle.in_play())
        return 0 if verb.hindrance(scope) else {"npc": 2.5, "summon": 1.2}.get(role, 0.8) / (1 + already)

    @effect.register
    def _leave(self, verb: bodies.Leave, scope: Scope) -> float:
        if verb.until != "escaped":
            return _UNKNOWN
        stranded = any("escort" in each.tags for each in self.stakes.friends)
        return sum(50 if each is not scope.me else -10 if stranded else 10 for each, _ in self._on_each(verb, scope))

    @effect.register
    def _return(self, verb: bodies.Return, scope: Scope) -> float:
        return sum(4 * self.stakes.care(each) for each in fighters_in(verb.settled(scope)) if not each.in_play)

    @effect.register
    def _interact(self, verb: bodies.Interact, scope: Scope) -> float:
        worth = 0.0
        for thing in fighters_in(verb.settled(scope)):
            worth += 8 * (thing in self.stakes.to_interact())
            for hook in hooks_for(self.battle, "interacted", thing):
                about = Scope(self.battle, thing, (scope.me,), held=hook.held, chooser=scope.me)
                worth += self.steps(getattr(hook.rule, "do", ()), about) - _UNKNOWN
        return worth

    @effect.register
    def _cancel(self, verb: reactions.Cancel, scope: Scope) -> float:
        moment = scope.moment
        if not moment or not moment.subject:
            return 0
        care = self.stakes.care(moment.subject)
        if moment.when == "being-forced" and moment.other and moment.other.team == moment.subject.team:
            return -1
        return -care * 0.1 if moment.when in _WELCOME else -care if moment.when == "attacking" else care

    @effect.register
    def _redirect(self, verb: reactions.Redirect, scope: Scope) -> float:
        first, others = scope.moment and scope.moment.subject, fighters_in(verb.settled(scope))
        return self.stakes.harm(others[0], 2, True) - self.stakes.harm(first, 2, True) + 0.3 if first and others else 0

    @effect.register(reactions.Modify)
    @effect.register(reactions.Adjust)
    def _tweak(self, verb: Verb, scope: Scope) -> float:
        return 0.8 * max(1, scope.names.get("spent", 1))

    @effect.register
    def _dice(self, verb: reactions.Dice, scope: Scope) -> float:
        if not (cast := scope.cast):
            return 0
        lands = bool(cast.pool.settle(cast.rolled_hits, cast.rolled_defends).left)
        wanted = not lands if cast.attack.attacker.team == self.stakes.team else lands
        return 0.8 * max(1, scope.names.get("spent", 1)) if wanted or verb.hits else -1

    @effect.register
    def _choose(self, verb: flow.Choose, scope: Scope) -> float:
        scope.targets = scope.targets if verb.count else verb.settled(scope)
        scope.names[verb.as_] = scope.targets
        return 0

    @effect.register
    def _let(self, verb: flow.Let, scope: Scope) -> float:
        scope.names[verb.name] = verb.be.of(scope)
        return 0

    @effect.register
    def _roll(self, verb: flow.RollDice, scope: Scope) -> float:
        count = min(20, verb.count.of(scope))
        scope.names[" faces"] = tuple(1 + (2 * index + 1) * verb.die // (2 * count) for index in range(count))
        return 0.1

    @effect.register
    def _do(self, verb: flow.Do, scope: Scope) -> float:
        return self._steps(verb.steps, scope)

    @effect.register
    def _each(self, verb: flow.Each, scope: Scope) -> float:
        return sum(self._steps(verb.do, scope.on(thing)) for thing in verb.of.of(scope)[:8])

    @effect.register
    def _repeat(self, verb: flow.Repeat, scope: Scope) -> float:
        return min(4, verb.times.of(scope)) * self._steps(verb.do, scope)

    @effect.register
    def _either(self, verb: flow.Either, scope: Scope) -> float:
        return max(self.steps(steps, scope) for steps in verb.options.values())

    @effect.register
    def _end(self, verb: flow.End, scope: Scope) -> float:
        return 0 if verb.what == "fulmination" else 20
