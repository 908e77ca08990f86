"""Letting one body take what was meant for another."""

from msgspec.structs import replace

from rules.battle.harm import deal_hits, heal, set_hp
from rules.effects.scope import Resolving, Scope, fixed
from rules.effects.terms.registry import fighters_in
from rules.effects.verbs.base import Directed
from rules.effects.verbs.movement import Pull, Push, Slide
from rules.effects.wording.writer import Writer
from rules.effects.words import ELEMENTS

_FORCES = {verb.word: verb for verb in (Push, Pull, Slide)}


class PassOn(Directed):
    """At `suffering`, `losing-hp`, `healing` or `being-forced`: it happens to `who` instead, and still comes from
    whoever did it. Nothing passes to one who is Defeated."""

    word = "pass-on"
    only_at = ("suffering", "losing-hp", "healing", "being-forced")
    shorthand = "who"

    def run(self, scope: Scope) -> Resolving[None]:
        if not (moment := scope.moment):
            return
        battle, amount, by = scope.battle, moment.amount, moment.other
        bodies = fighters_in((yield from self.subjects(scope)))
        for body in [each for each in bodies if each.is_standing][:1]:
            match moment.when:
                case "suffering":
                    words = (word for word in moment.words if word in ("true", *ELEMENTS))
                    yield from deal_hits(battle, body, amount, by, *words)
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
