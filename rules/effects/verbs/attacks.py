"""Attacking, and having someone take an action."""

from collections.abc import Iterable
from typing import Annotated, Any

from rules.battle import actions
from rules.battle.attack import Attack
from rules.battle.cast import make_attack
from rules.battle.choices import Act, Deed
from rules.battle.conditions import hold, new_held
from rules.battle.fighter import Fighter
from rules.battle.fulmination import spelled_out
from rules.battle.hooks import has, versions
from rules.battle.triggers import answer_attacks
from rules.battle.ways import owed_targets
from rules.battle.wholes import counted_once
from rules.effects.aim import Aiming, is_valid_target
from rules.effects.definitions import Modifier, Verb
from rules.effects.moments import ATTACK_WORDS
from rules.effects.scope import Group, Resolving, Scope
from rules.effects.taking_aim import Aimed, may_shift, take_aim
from rules.effects.terms.registry import fighters_in
from rules.effects.verbs.base import Directed, ground_of
from rules.effects.wording.grammar import clause, indefinite
from rules.effects.wording.modifiers import riders
from rules.effects.wording.writer import Writer
from rules.effects.words import ActionKey, Element, Might, Reach

Switch = Annotated[str, "switch"]

OVERDUE = "overdue "
"""With an action's key, names the condition of one who is waiting to take it."""


class MakeAttack(Directed):
    """A Violence Cast against each target. `with` and `modifiers` apply to this attack alone."""

    word = "attack"

    reach: Reach = "melee"
    element: Element = "metal"
    ability: Might = "bravery"
    with_: tuple[Switch, ...] = ()
    modifiers: tuple[Modifier, ...] = ()

    def declare(self, scope: Scope) -> Attack:
        carried = (*self.modifiers, *scope.riders)
        switches = frozenset(self.with_).union(*[rider.grants for rider in carried if not rider.if_])
        earlier = scope.battle.tally("fulmination", f"attacks {scope.me.id}")
        name = scope.battle.cause or "Attack"
        return Attack(
            scope.me,
            self.reach,
            self.element,
            self.ability,
            name,
            switches,
            carried,
            earlier=earlier,
            is_violence=scope.action in scope.me.violences,
        )

    def named_targets(self, scope: Scope, attack: Attack) -> list[Fighter]:
        """Those of a `who` that can be attacked."""
        about = Scope(scope.battle, scope.me, attack=attack)
        valid = [each for each in fighters_in(self.settled(scope)) if each.in_play and is_valid_target(about, each)]
        owed = owed_targets(scope.battle, scope.me) if self.reach != "area" else []
        return valid if not owed or any(each in owed for each in valid) else []

    def is_forbidden(self, scope: Scope) -> bool:
        return not scope.me.in_play or has(scope.battle, scope.me, "cannot-attack")

    def hindrance(self, scope: Scope) -> str | None:
        attack = self.declare(scope)
        if self.is_forbidden(scope):
            return f"{scope.me.name} cannot attack"
        if self.target:
            aiming = Aiming(self.target, scope, attack)
            reason = aiming.hindrance()
            return None if reason and any(may_shift(aiming, origin) for origin in aiming.origins()) else reason
        return None if self.named_targets(scope, attack) else "there is no valid target"

    def run(self, scope: Scope) -> Resolving[None]:
        yield from answer_attacks(scope)
        attack = self.declare(scope)
        if self.is_forbidden(scope):
            aimed = Aimed()
        elif self.target:
            aimed = yield from take_aim(self.target, scope, self, attack)
        else:
            aimed = Aimed(tuple(self.named_targets(scope, attack)))
        attack.targets = fighters_in(counted_once(scope.battle, aimed.things, scope.me))
        whole = self.target and self.target.count in (None, "all") and self.target.noun == "any"
        ground = [
            *(thing for thing in aimed.things if isinstance(thing, int)),
            *(square for square in aimed.squares if whole and square not in scope.me.squares),
        ]
        scope.attack, scope.cast = attack, None
        scope.names |= {"area": aimed.squares, "struck-ground": tuple(ground_of(aimed.things))}
        bare = has(scope.battle, scope.me, "bare-attack")
        if attack.targets or aimed.sides or ground:
            scope.attacks.made = True
            yield from make_attack(scope, attack, aimed.sides, ground)
        scope.targets = tuple(cast.target for cast in attack.casts if cast.target and not bare)

    def text(self, writer: Writer) -> str:
        kind = indefinite(f"{self.reach} {self.element} {ATTACK_WORDS[self.ability]} attack")
        text = f"make {kind} on {self.whom(writer)}{riders(writer, self.with_, self.modifiers)}"
        if self.who:
            writer.aim_at("each target" if text.count("each ") else "the target")
        return text


class Use(Verb):
    """Take an action without paying Beats; `inflict-violence` means any of the fighter's own. Put `by` on the
    step to have another fighter do it. Its targets become the targets. Binds `obeyed`, how many did it."""

    word = "use"
    shorthand = "action"

    action: ActionKey
    against: Group | None = None
    """The only targets that it may pick."""
    chosen_by: Group | None = None
    """Who makes its choices."""
    with_: tuple[Switch, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    waits: bool = False
    """Whether one who is out of play takes it as its next Fulmination starts instead."""

    def faults(self) -> Iterable[str]:
        if self.waits and (self.against or self.chosen_by or self.with_ or self.modifiers):
            yield "a `use` that waits can have only an `action`; move the rest into the action"

    def _is_put_off(self, scope: Scope) -> bool:
        return self.waits and scope.me.is_standing and not scope.me.in_play

    def terms(self, scope: Scope) -> dict[str, Any]:
        choosers = fighters_in(self.chosen_by.of(scope)) if self.chosen_by else []
        return {
            "chooser": choosers[0] if choosers else scope.chooser,
            "confined": self.against.of(scope) if self.against else None,
            "riders": (*self.modifiers, *((Modifier(grants=self.with_),) if self.with_ else ())),
        }

    def deeds(self, scope: Scope) -> list[Deed]:
        return [
            Deed(scope.me.id, key) for key in versions(scope.battle, scope.me, spelled_out(scope.me, (self.action,)))
        ]

    def hindrance(self, scope: Scope) -> str | None:
        if self._is_put_off(scope):
            return None
        terms = self.terms(scope)
        reasons = [actions.deed_hindrance(scope.battle, deed, free=True, **terms) for deed in self.deeds(scope)]
        return None if None in reasons else next(iter(reasons), "it has no Inflict Violence")

    def run(self, scope: Scope) -> Resolving[None]:
        yield from answer_attacks(scope)
        battle, terms = scope.battle, self.terms(scope)
        if self._is_put_off(scope):
            hold(battle, scope.me, new_held(battle, OVERDUE + self.action, 1, scope.me, None))

        def hindrance(deed: Deed) -> str | None:
            return actions.deed_hindrance(battle, deed, free=True, **terms)

        deeds = [deed for deed in self.deeds(scope) if not hindrance(deed)]
        deed = next(iter(deeds), None)
        if len(deeds) > 1:
            by, prompt = terms["chooser"] or scope.me, f"Choose {scope.me.name}'s Inflict Violence"
            deed = yield Act(
                by=by,
                prompt=prompt,
                optional=True,
                deeds=deeds,
                hindrance=hindrance,
                kind="granted",
                scope=scope,
                verb=self,
            )
        scope.targets = ()
        if deed:
            scope.names["obeyed"] = scope.names.get("obeyed", 0) + 1
            done = yield from actions.take(battle, scope.me, battle.content.action(deed.action), free=True, **terms)
            scope.targets, scope.attack, scope.cast = done.targets, done.attack, None
            scope.attacks.made |= done.attacks.made

    def text(self, writer: Writer) -> str:
        name = writer.action(self.action)
        text = name if self.action == actions.VIOLENCE else f"use {name}"
        text += f" on {writer.group(self.against, 'some')}" if self.against else ""
        text += riders(writer, self.with_, self.modifiers)
        text += f", as {clause(writer.group(self.chosen_by), 'chooses')}" if self.chosen_by else ""
        writer.aim_at("each target")
        return text + " (if out of play, on returning)" * self.waits
