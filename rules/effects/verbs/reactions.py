"""Changing the moment that a trigger answers."""

from typing import Literal

from rules.battle.attack import tweaks_of
from rules.battle.cast import roll_guard, roll_teeth
from rules.battle.conditions import tell_of_prevention
from rules.battle.events import Noted
from rules.battle.fighter import Fighter
from rules.battle.ground import roll_for
from rules.battle.moving import ask_to_resume
from rules.battle.pool import ATTACK_DIE, DEFENSE_DIE
from rules.effects.definitions import Modifier, Verb
from rules.effects.knobs import OF_ATTACKS
from rules.effects.moments import WHENS
from rules.effects.scope import Number, Resolving, Scope
from rules.effects.terms.registry import fighters_in
from rules.effects.verbs.base import Directed, pick_word
from rules.effects.verbs.conditions import Inflict, Remove, Spend
from rules.effects.wording.modifiers import change
from rules.effects.wording.writer import Writer
from rules.effects.words import ELEMENTS, Element, element_number, listed

_PENDING = tuple(name for name, when in WHENS.items() if when.pending)


class Cancel(Verb):
    """Stop a pending thing from happening."""

    word = "cancel"
    only_at = _PENDING

    def run(self, scope: Scope) -> Resolving[None]:
        if moment := scope.moment:
            moment.cancelled = True
            # Where other steps take the thing's place, they tell what happened.
            if all(isinstance(step.verb, Inflict | Remove | Spend) for step in scope.rest):
                tell_of_prevention(scope.battle, moment, scope.battle.cause)
        yield from ()

    def text(self, writer: Writer) -> str:
        return "prevent that"


class Adjust(Verb):
    """Change the `amount` of a pending thing."""

    word = "adjust"
    only_at = _PENDING
    shorthand = "by"

    by: Number

    def run(self, scope: Scope) -> Resolving[None]:
        if scope.moment:
            scope.moment.amount = max(0, scope.moment.amount + self.by.of(scope))
        yield from ()

    def text(self, writer: Writer) -> str:
        amount, what = writer.number(self.by), writer.voice.names.get("amount", "the amount")
        if self.by.tree.op == "-" and self.by.tree.parts[1].op == "amount":
            return f"set {what} to {writer.voice.number(self.by.tree.parts[0])}"
        less = amount.removeprefix("-").removeprefix("minus ")
        return f"increase {what} by {amount}" if less == amount else f"lessen {what} by {less}"


class Redirect(Directed):
    """At `targeted`, make someone else the target of the Cast; at `gaining`, pass the condition on. Either way, the
    steps that follow the attack or the `inflict` take the new one as their target. What other triggers added to
    the first target's defence is dropped."""

    word = "redirect"
    only_at = ("targeted", "gaining")
    shorthand = "who"

    def run(self, scope: Scope) -> Resolving[None]:
        others = [each for each in fighters_in((yield from self.subjects(scope))) if self._can_take(each, scope)]
        moment, cause = scope.moment, scope.battle.cause
        if moment and others and others[0] is not moment.subject:
            moment.subject, moment.cancelled = others[0], True
            if cast := moment.cast if moment.when == "targeted" else None:
                # What guarded the first target stays with it.
                cast.tweaks = [tweak for tweak in cast.tweaks if tweak[0] == cause or tweak[1] in OF_ATTACKS]
                scope.battle.emit(Noted(text=f"{cause} turns the attack on {others[0].name}", who=others[0].id))

    @staticmethod
    def _can_take(fighter: Fighter, scope: Scope) -> bool:
        """A condition reaches even one who is down a chasm."""
        return fighter.is_standing if scope.moment and scope.moment.when == "gaining" else fighter.in_play

    def text(self, writer: Writer) -> str:
        return "take the attack instead" if self.is_on_self else f"turn the attack on {self.whom(writer)}"


class Modify(Verb):
    """At `attacking`, add a modifier to every Cast of the attack; at `targeted` or `rolled`, to that one."""

    word = "modify"
    shorthand = "modifiers"

    modifiers: tuple[Modifier, ...]

    def run(self, scope: Scope) -> Resolving[None]:
        changed = scope.moment and (scope.moment.cast or scope.moment.attack)
        if changed:
            changed.tweaks += (tweak for each in self.modifiers for tweak in tweaks_of(each, scope.battle.cause, scope))
        yield from ()

    def text(self, writer: Writer) -> str:
        return listed([change(writer, modifier) for modifier in self.modifiers])


class ChooseElement(Verb):
    """Pick an element, for `vulnerability` and `conditioning`; at `attacking`, the attack becomes it.
    Binds `chosen-element`, which can be remembered and compared with `attack.element`."""

    word = "element"
    shorthand = "of"

    of: tuple[Element, ...] = ELEMENTS

    def run(self, scope: Scope) -> Resolving[None]:
        attack = scope.moment.attack if scope.moment and scope.moment.when == "attacking" else None
        options = sorted(self.of, key=lambda element: not attack or element != attack.element)
        element = (yield from pick_word(scope, self, "Choose an element", options)) or options[0]
        scope.names["chosen-element"] = element_number(element)
        if attack:
            attack.element = element

    def elements_given(self) -> tuple[Element, ...]:
        return self.of

    def text(self, writer: Writer) -> str:
        return "choose an element" if self.of == ELEMENTS else f"make the element {listed(list(self.of), 'or')}"


class Dice(Verb):
    """At `rolled`: `reroll` a pool, or `count` of its dice (the roller's worst, or the other side's best);
    or turn misses into `hits` or `defends`."""

    word = "dice"

    reroll: Literal["attack", "defense"] | None = None
    count: Number | None = None
    hits: Number | None = None
    defends: Number | None = None

    def run(self, scope: Scope) -> Resolving[None]:
        if not (cast := scope.moment and scope.moment.cast):
            return
        attacking = self.reroll == "attack"
        roller = cast.attack.attacker if attacking else cast.target
        if self.reroll and roller and self.count:
            faces = cast.faces if attacking else cast.guard_faces
            faces.sort(reverse=roller.team != scope.me.team)
            count = min(len(faces), self.count.of(scope))
            faces[:count] = yield from roll_for(self, scope, roller, ATTACK_DIE if attacking else DEFENSE_DIE, count)
        elif self.reroll and roller:
            text = f"{roller.name} rerolls the {self.reroll.capitalize()} Teeth for {scope.battle.cause}"
            scope.battle.emit(Noted(text=text, who=roller.id))
            yield from roll_teeth(scope, cast) if attacking else roll_guard(scope, cast)
        cast.turned_hits += min(cast.misses, self.hits.of(scope)) if self.hits else 0
        cast.turned_defends += min(cast.failed_guards, self.defends.of(scope)) if self.defends else 0

    def text(self, writer: Writer) -> str:
        count = f"{writer.number(self.count)} of " if self.count else ""
        parts = [f"reroll {count}the {self.reroll.capitalize()} Teeth"] if self.reroll else []
        for amount, die, into in ((self.hits, "Attack Tooth", "Hit"), (self.defends, "Defense Tooth", "Defend")):
            if amount:
                into = f"a {into}" if amount.fixed == 1 else f"{into}s"
                parts.append(f"turn {writer.counted(amount, f'failed {die}')} into {into}")
        return listed(parts)


class Resume(Verb):
    """At `leaving` or `enters`, after moving the subject: its interrupted move goes on from where it now stands."""

    word = "resume"

    def run(self, scope: Scope) -> Resolving[None]:
        if scope.moment and scope.moment.subject and scope.moment.when in ("leaving", "enters"):
            ask_to_resume(scope.battle, scope.moment.subject)
        yield from ()

    def text(self, writer: Writer) -> str:
        return "carry on with the rest of the move"
