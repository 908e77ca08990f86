"""Letting one body take what was meant for another."""

from msgspec.structs import replace

from rules.battle.harm import deal_hits, heal, set_hp
from rules.effects.scope import Resolving, Scope, fixed
from rules.effects.terms.registry import fighters_in
from rules.effects.verbs.base import Directed
from rules.effects.verbs.movement import Pull, Push, Slide
from rules.effects.wording.writer import Writer

_FORCES = {verb.word: verb for verb in (Push, Pull, Slide)}


class PassOn(Directed):
    """At `suffering`, `losing-hp`, `healing` or `being-forced`: it happens to `who` instead, and still comes from
    whoever did it."""

    word = "pass-on"
    shorthand = "who"

    def run(self, scope: Scope) -> Resolving[None]:
        if not (moment := scope.moment):
            return
        battle, amount, by = scope.battle, moment.amount, moment.other
        for body in fighters_in((yield from self.subjects(scope)))[:1]:
            match moment.when:
                case "suffering":
                    yield from deal_hits(battle, body, amount, by, *["true"] * ("true" in moment.words))
                case "losing-hp":
                    yield from set_hp(battle, body, body.hp - amount, by)
                case "healing":
                    yield from heal(battle, body, amount, by)
                case "being-forced" if by:
                    force = _FORCES[moment.words[0]](squares=fixed(amount))
                    yield from force.run(replace(scope, me=by, targets=(body,)))
                case _:
                    return
            moment.cancelled = True

    def text(self, writer: Writer) -> str:
        return f"pass it on to {self.whom(writer)}"
