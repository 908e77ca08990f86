"""Answers any Choice for a fighter that runs itself. A Gambit's row says what to do; this says where and to whom."""

from typing import Any

from rules.battle import actions
from rules.battle.abilities import ability, beats
from rules.battle.choices import Act, Choice, Confirm, Deed, Pick, Trace
from rules.battle.fighter import Fighter
from rules.battle.foresight import first_cast
from rules.battle.fulmination import spelled_out
from rules.battle.moving import plan_walk
from rules.battle.reach import Thing
from rules.battle.rhythm import enemy_order
from rules.board.paths import Walk
from rules.board.shoves import Shove
from rules.board.squares import Square, distance
from rules.effects.aim import name_for
from rules.effects.definitions import Action
from rules.effects.scope import Scope
from rules.effects.verbs import conditions, flow, reactions
from rules.effects.verbs.base import Directed
from rules.effects.verbs.movement import Push, Rush
from rules.gambits import footwork
from rules.gambits.appraisal import Appraiser
from rules.gambits.footwork import Footing, Purpose
from rules.gambits.stakes import Stakes, Temperament
from rules.gambits.targeting import Targeting

_WORTH_A_FREE_ACTION = 0.9
_WORTH_A_TOKEN = 0.8
_NOVELTY = 0.5
"""A nudge toward Techniques not yet used, since the scorer sees only part of what many are good for."""


class Autopilot:
    """The same Choice always gets the same answer. `why` then says what led to it, if anything is worth saying."""

    def __init__(self, temperament: Temperament = "fair") -> None:
        self.temperament: Temperament = temperament
        self.why = ""

    def answer(self, choice: Choice) -> Any:
        assert choice.scope, "the dice are not the autopilot's to answer"
        battle = choice.scope.battle
        team = choice.by.team if choice.by else "kadungganan"
        deciding = _Deciding(Stakes(battle, team, self.temperament if team == "enemy" else "fair"), choice.scope)
        answer = deciding.answer(choice)
        self.why = deciding.why
        return answer


def is_only_movement(action: Action) -> bool:
    plain = (footwork.moves_self(step.verb) and not getattr(step.verb, "through", ()) for step in action.do)
    return bool(action.do) and all(plain)


class _Deciding:
    def __init__(self, stakes: Stakes, scope: Scope) -> None:
        self.stakes, self.scope, self.battle = stakes, scope, scope.battle
        self.appraiser = Appraiser(stakes)
        self.why = ""

    def answer(self, choice: Choice) -> Any:
        if isinstance(choice, Act):
            return {"turn": self.deed, "gambit": self.gambit, "granted": self.granted}.get(choice.kind, lambda _: None)(
                choice
            )
        if isinstance(choice, Confirm):
            return self.confirm(choice)
        if isinstance(choice, Trace):
            return self.trace(choice) or None
        assert isinstance(choice, Pick)
        if choice.kind == "next":
            return min(choice.options, key=lambda name: enemy_order(self.battle, self.battle[name]))
        if choice.kind == "side":
            return min(choice.options, key=lambda side: self._from_foes(side[0]) + self._from_foes(side[1]))
        return {"tokens": self.tokens, "amount": self.amount, "option": self.option}.get(choice.kind, self.aim)(choice)

    def _worth(self, deed: Deed) -> float:
        return self.appraiser.action(self.battle[deed.who], self.battle.content.action(deed.action), deed.upgrades)

    def granted(self, choice: Act) -> Deed | None:
        terms = choice.verb.terms(self.scope)  # type: ignore[union-attr]
        worths = {
            deed: self.appraiser.action(self.scope.me, self.battle.content.action(deed.action), **terms)
            for deed in choice.deeds
        }
        return max(worths, key=worths.__getitem__)

    def gambit(self, choice: Act) -> Deed | None:
        """The step as printed if it would do anything, or else a Stride."""
        step, content = self.scope.names["step"], self.battle.content
        worths = {}
        for deed in choice.deeds:
            if not choice.hindrance(deed):
                printed = deed.action in step
                if is_only_movement(content.action(deed.action)):
                    worths[deed] = 0.1 if printed else 0.01
                else:
                    worths[deed] = self._worth(deed) + (0 if printed else -1)
        best = max(worths, key=worths.__getitem__, default=None)
        if best and best.action == actions.STRIDE and best.action not in step:
            self.why = f"Strides instead: {content.action(step[0]).name} would do nothing"
        return best if best and worths[best] > 0 else None

    def deed(self, choice: Act) -> Deed | None:
        """The most worth for a Beat, with a Stride counted by how much it betters the next action."""
        me, content = self.scope.me, self.battle.content
        left, rates = beats(self.battle, me), dict[Deed, float]()
        for plain in choice.deeds:
            action = content.action(plain.action)
            if (
                plain.who != me.id
                or (is_only_movement(action) and not action.upgrades and "/" not in action.key)
                or choice.hindrance(plain)
            ):
                continue
            novel = action.key in me.techniques and not self.battle.tally("battle", f"used {me.id} {action.key}")
            for upgrades in self._upgrades(action, left):
                worth, cost = self._worth(deed := plain._replace(upgrades=upgrades)), action.cost(upgrades)
                worth += _NOVELTY * cost * (novel and worth > 0.1) - 0.5 * bool(
                    action.limit and action.limit.per == "battle" and cost
                )
                if any(isinstance(step.verb, flow.End) for step in action.do):
                    cost = left
                if cost or (worth >= _WORTH_A_FREE_ACTION and self.battle.tally("fulmination", " deeds") < 8):
                    rates[deed] = worth / cost if cost else 100 + worth
        ranked = sorted(rates, key=lambda deed: -rates[deed])
        best = next((deed for deed in ranked if rates[deed] > 0.05 and not choice.hindrance(deed)), None)
        stride = Deed(me.id, actions.STRIDE)
        if left and (best is None or rates[best] < 100) and not choice.hindrance(stride):
            purposes = self._purposes(me, left - 1)
            footing = footwork.plan_walk(
                self.appraiser,
                me,
                plan_walk(self.battle, me, "stride", ability(self.battle, me, "spd")),
                purposes,
            )
            here = max([0, *(purpose.worth() for purpose in purposes)]) if footing.path and not footing.why else 0
            # The last attack of a Fulmination is the weakest, so that is the one a Stride replaces.
            if footing.path and footing.worth - here > (rates[best] * (0.45 if left > 1 else 1) if best else 0.05):
                return stride
        return best

    @staticmethod
    def _upgrades(action: Action, beats_left: int) -> list[tuple[str, ...]]:
        names = list(action.upgrades)
        sets = [(), *((*action.upgrades[name].needs, name) for name in names), tuple(names[:2])]
        return [
            each
            for each in dict.fromkeys(sets)
            if action.cost(each) <= beats_left and not actions.upgrade_fault(action, each)
        ]

    def _purposes(self, me: Fighter, beats_left: int) -> list[Purpose]:
        """What a Kadungganan moves for: its longest and its shortest Inflict Violence."""
        purposes = [self._purpose(me, key) for key in me.violences if beats_left]
        hostile = [purpose for purpose in purposes if purpose.reach < 99 and not purpose.for_allies]
        return (
            hostile[:1]
            + [max(hostile, key=lambda purpose: purpose.reach)]
            * (len(hostile) > 1 and hostile[0].reach < 2 < max(each.reach for each in hostile))
            if hostile
            else []
        )

    def _purpose(self, me: Fighter, key: str) -> Purpose:
        action = self.battle.content.action(key)
        return footwork.purpose_of(self.appraiser, action.do, actions.scope_for(self.battle, me, action))

    def _intent(self, mover: Fighter) -> tuple[list[Purpose], int]:
        """What the mover is moving for, and the Speed of further moves before that."""
        scope, turn, content = self.scope, self.battle.turn, self.battle.content
        if scope.rest and (purpose := footwork.purpose_of(self.appraiser, scope.rest, scope)).reach < 99:
            return [purpose], 0
        if not turn or turn.who != mover.id:
            return [self._purpose(mover, key) for key in mover.violences[:1]], 0
        left = beats(self.battle, mover)
        if not mover.self_running:
            return self._purposes(mover, left), 0
        further = 0
        for step in turn.row:
            options = [content.action(key) for key in spelled_out(mover, step)]
            if not options or (left := left - options[0].beats) < 0:
                break
            if all(map(is_only_movement, options)):
                squares = getattr(options[0].do[0].verb, "squares", None)
                further += squares.of(Scope(self.battle, mover)) if squares else ability(self.battle, mover, "spd")
            elif aimed := [each for action in options if (each := self._purpose(mover, action.key)).reach < 99]:
                return aimed, further
        return [], 0

    def trace(self, choice: Trace) -> Any:
        way, mover = choice.way, choice.mover
        if isinstance(way, Shove) and mover:
            shoving = self.appraiser.shoving(mover, way, self.scope.me)
            assert isinstance(choice.verb, Push)
            self.why = (
                shoving.why
                and shoving.worth > 0
                and f"{choice.verb.word}{'es' if way.force == 'push' else 's'} {mover.name}: {shoving.why}"
            ) or ""
            # What an object does when it is moved is for its own triggers to say.
            return shoving.path if shoving.worth > 0 or mover.team == "neutral" or way.only else None
        if isinstance(way, Walk) and mover:
            assert choice.verb
            if mover.team != self.stakes.team:
                return None
            passing = footwork.on_the_way(self.appraiser, choice.verb, mover, self.scope)
            return self._told(footwork.plan_walk(self.appraiser, mover, way, *self._intent(mover), passing)).path
        area = self._targeting(choice).plan_from(self.scope.names[" aiming"]).area
        return area.shape if area and not way.fault(area.shape) else None

    def _told(self, footing: Footing) -> Footing:
        self.why = footing.why and f"moves {footing.why}"
        return footing

    def _targeting(self, choice: Choice) -> Targeting:
        assert isinstance(choice.verb, Directed)
        return Targeting(self.appraiser, choice.verb, self.scope, self.scope.rest)

    def _from_foes(self, square: Square) -> int:
        return min((distance(square, foe.at) for foe in self.stakes.foes), default=0)

    def aim(self, choice: Pick) -> Any:
        names = self.scope.names
        if " placing" in names:
            return self.placing(names[" placing"], list(choice.options))
        if " midway" in names:
            return self.midway(choice, names[" midway"])
        targeting = self._targeting(choice)
        if choice.kind == "target":
            return self.target(choice, targeting)
        plan = targeting.plan() if choice.kind == "origin" else targeting.plan_from(names[" aiming"])
        wanted = {"origin": plan.origin and name_for(plan.origin), "square": plan.start, "area": plan.area}[choice.kind]
        return wanted if wanted in choice.options else choice.options[0] if choice.kind == "origin" else None

    def target(self, choice: Pick, targeting: Targeting) -> Any:
        things: list[Thing] = [
            self.battle[each] if isinstance(each, str) else each
            for each in choice.options
            if not isinstance(each, tuple)
        ]
        origin = self.scope.names[" aiming"].origin if targeting.aiming else None
        best = max(targeting.shortlist(things), key=lambda thing: targeting.gain(thing, origin), default=None)
        # A pick whose use the scorer cannot see is still made, so long as it does no visible harm.
        blind = not choice.picked and isinstance(choice.verb, flow.Choose | reactions.Redirect)
        if best is None or targeting.gain(best, origin) <= (-1e-9 if blind else 0):
            return None
        if isinstance(best, Fighter) and best.team != self.stakes.team and best.is_staggered and len(things) > 1:
            self.why = f"goes for {best.name}, who is {'Critical' if best.is_critical else 'Staggered'}"
        return name_for(best)

    def placing(self, subject: Fighter, squares: list[Square]) -> Square | None:
        if not subject.in_play:
            return min(squares, key=self._from_foes)
        if subject.team != self.stakes.team:
            return min(
                squares,
                key=lambda square: self.stakes.ground(subject, square) - 0.05 * self._from_foes(square),
            )
        footing, served = footwork.choose_footing(self.stakes, subject, squares, self._intent(subject)[0])
        if not served and not footing.why and self._from_foes(subject.at) > 3:
            return min(squares, key=lambda square: self._from_foes(square) - self.stakes.ground(subject, square))
        return footing.square if footing.square in squares else None

    def midway(self, choice: Pick, mover: Fighter) -> Any:
        assert isinstance(choice.verb, Rush | Push)
        steps, scope = (
            choice.verb.midway,
            self.scope.on(mover) if isinstance(choice.verb, Push) else self.scope,
        )

        def worth(square: Square) -> float:
            with footwork.standing_on(self.battle, mover, square):
                return self.appraiser.steps(steps, scope)

        return max(
            (square for square in choice.options if not self.battle.board.is_chasm(square)),
            key=worth,
            default=choice.options[0],
        )

    def confirm(self, choice: Confirm) -> bool:
        if isinstance(choice.verb, flow.Ask):
            return choice.verb.unattended
        if choice.steps:
            return self.appraiser.steps(choice.steps, self.scope) > 0
        if self.scope.actor:
            return self.scope.actor.team == self.stakes.team
        return any(held.key == choice.key for each in self.stakes.foes if (held := self.battle.fields.get(each.at)))

    def amount(self, choice: Pick) -> Any:
        def worth(amount: int) -> float:
            self.scope.names["spent"] = amount
            return self.appraiser.steps(self.scope.rest, self.scope) - 0.2 * amount if amount else 0

        return max(choice.options, key=worth)

    def tokens(self, choice: Pick) -> Any:
        cast = self.scope.cast
        assert cast
        attacking = choice.prompt.endswith("Hits")

        def worth(spent: int) -> float:
            outcome = cast.pool.settle(
                cast.rolled_hits + spent * attacking, cast.rolled_defends + spent * (not attacking)
            )
            return (self.stakes.harm(cast.target, outcome.damage, True) if cast.target else 0) - _WORTH_A_TOKEN * spent

        return max(choice.options, key=worth)

    def option(self, choice: Pick) -> Any:
        verb, scope = choice.verb, self.scope
        if isinstance(verb, flow.Either):
            return max(choice.options, key=lambda name: self.appraiser.steps(verb.options[name], scope))
        if isinstance(verb, conditions.Remove) and isinstance(bearer := scope.it[0], Fighter):
            best = max(choice.options, key=lambda key: self.appraiser.losing(bearer, key))
            return None if choice.optional and self.appraiser.losing(bearer, best) <= 0 else best
        if (
            isinstance(verb, reactions.ChooseElement)
            and (attack := scope.attack)
            and scope.moment
            and scope.moment.when == "attacking"
        ):
            printed = attack.element

            def worth(element: Any) -> float:
                attack.element = element
                total = sum(self.stakes.attack(each, first_cast(scope, attack, each).pool) for each in attack.targets)
                attack.element = printed
                return total

            return max(choice.options, key=worth)
        return choice.options[self.battle.rolls % len(choice.options)]
